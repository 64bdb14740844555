// Draws the stickers on a side of a box or, with ONE_STICKER, on a tile. DETAILED adds pictures and marks.
in vec2 cell;
in vec2 light;

// The sticker's colour with its Mark as alpha; and its column, row and face when solved, with its rotation.
#ifdef ONE_STICKER
flat in vec4 sticker;
flat in vec4 home;
#else
uniform sampler2D colours;
uniform sampler2D homes;
#endif

uniform vec2 tile; // half width and corner radius
uniform vec3 plastic;

out vec4 fragment;

#ifdef DETAILED
uniform sampler2DArray faces;
uniform float cubeSize;
uniform vec3 ringColours[2];

vec4 pictureAt(vec4 home, vec2 local)
{
    float cosine = abs(home.w - 2.0) - 1.0;
    float sine = 1.0 - abs(home.w - 1.0);
    mat2 toHome = mat2(cosine, -sine, sine, cosine) / cubeSize;
    vec3 place = vec3((home.xy + 0.5) / cubeSize + toHome * local, home.z);
    // Without anisotropy, the level that the true footprint picks looks blurred on a slanted face.
    mat2 footprint = 0.6 * toHome;
    return textureGrad(faces, place, footprint * dFdx(cell), footprint * dFdy(cell));
}

vec3 withMark(vec3 colour, float mark, float intoRing)
{
    colour = mix(colour, vec3(0.30, 0.31, 0.34), mark == 1.0 ? 0.76 : mark == 2.0 ? 1.0 : 0.0);
    float ring = mark < 3.0 ? 0.0 : clamp(intoRing + 0.5, 0.0, 1.0);
    return mix(colour, mark == 3.0 ? ringColours[0] : ringColours[1], ring);
}
#endif

void main()
{
    vec2 local = fract(cell) - 0.5;
    vec2 corner = abs(local) - tile.x + tile.y;
    float inside = tile.y - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    vec2 change = fwidth(cell);
    float pixel = max(change.x, change.y);

#ifdef ONE_STICKER
    inside -= 0.04 * tile.y; // keeps the round outline within the mesh's polygon
#else
    vec4 sticker = texelFetch(colours, ivec2(cell), 0);
    vec4 home = texelFetch(homes, ivec2(cell), 0);
#endif
    vec3 colour = sticker.rgb;
#ifdef DETAILED
    vec4 picture = pictureAt(floor(home * 255.0 + 0.5), local);
    float ringWidth = mix(0.13, 0.05, picture.a); // a wide ring would hide the picture
    colour = withMark(colour * (1.0 - picture.a) + picture.rgb, floor(sticker.a * 255.0 + 0.5),
                      (ringWidth - inside) / pixel);
#endif

    // Gaps that are much thinner than a pixel would only make moiré, so they fade to their average.
    float cover = mix(clamp(inside / pixel + 0.25, 0.0, 1.0), 0.92, clamp(5.0 * pixel - 0.7, 0.0, 1.0));
    fragment = vec4(mix(plastic, colour, cover) * light.x + light.y, 1.0);
}
