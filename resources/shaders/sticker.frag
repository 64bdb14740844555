// Draws the stickers on a side of a cube's box or, with TILE, one tile. With SQUARE, a sticker's outline is worked
// out here; without, its mesh has it. DETAILED adds pictures and marks.
in vec2 cell;
#ifdef SMOOTH
in vec3 place;
in vec3 facing;
flat in mat2x3 alongCell;
#else
in vec2 light;
#endif

#ifdef TILE
flat in vec4 sticker; // its colour, and 8 × its facet + its Mark
in vec2 inFacet;
in float inTile;
#else
uniform sampler2D colours; // with the Mark as alpha
uniform sampler2D homes; // the column, row and face when solved, and the rotation
uniform float cubeSize;
#endif

uniform vec2 tile; // half width and corner radius
uniform vec3 plastic;

out vec4 fragment;

#ifdef DETAILED
uniform sampler2DArray facets;
uniform float hasPictures;
uniform vec3 ringColours[2];

// Without anisotropy, the level that the true footprint picks looks blurred on a slanted facet.
const float sharpening = 0.6;

vec4 pictureAt(vec2 local)
{
#ifdef TILE
    return textureGrad(facets, vec3(inFacet, floor(sticker.a / 8.0)), sharpening * dFdx(inFacet),
                       sharpening * dFdy(inFacet));
#else
    vec4 home = floor(texelFetch(homes, ivec2(cell), 0) * 255.0 + 0.5);
    float cosine = abs(home.w - 2.0) - 1.0;
    float sine = 1.0 - abs(home.w - 1.0);
    mat2 toHome = mat2(cosine, -sine, sine, cosine) / cubeSize;
    vec3 atHome = vec3((home.xy + 0.5) / cubeSize + toHome * local, home.z);
    return textureGrad(facets, atHome, sharpening * toHome * dFdx(cell), sharpening * toHome * dFdy(cell));
#endif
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
    vec2 change = fwidth(cell);
    float pixel = max(change.x, change.y);
#ifdef TILE
    vec2 local = cell;
    float mark = mod(sticker.a, 8.0);
#else
    vec2 local = fract(cell) - 0.5;
    vec4 sticker = texelFetch(colours, ivec2(cell), 0);
    float mark = floor(sticker.a * 255.0 + 0.5);
#endif

#ifdef SQUARE
    vec2 corner = abs(local) - tile.x + tile.y;
    float inside = tile.y - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
#ifdef TILE
    inside -= 0.04 * tile.y; // keeps the round outline within the mesh's polygon
#endif
#else
    float inside = inTile;
#endif

    vec3 colour = sticker.rgb;
#ifdef DETAILED
    vec4 picture = hasPictures * pictureAt(local);
    float ringWidth = mix(0.13, 0.05, picture.a); // a wide ring would hide the picture
    colour = withMark(colour * (1.0 - picture.a) + picture.rgb, mark, (ringWidth - inside) / pixel);
#endif

#ifdef SMOOTH
    // A sticker bulges a little and rounds off at its rim, where its neighbours shade it. Tiny ones would only glitter.
    float detail = clamp(1.6 - 14.0 * pixel, 0.0, 1.0);
    float rim = 1.0 - smoothstep(0.0, 0.05, inside);
    float shade = 1.0 - smoothstep(0.0, 0.2, inside);
#ifdef TILE
    vec2 slope = local;
#else
    vec2 slope = vec2(local.x, -local.y);
#endif
    vec2 light = lightAt(place, normalize(facing + alongCell * slope * detail * (0.16 + 0.75 * rim * rim)));
    light.x *= 1.02 - 0.1 * detail * shade * shade;
#endif

    // Gaps that are much thinner than a pixel would only make moiré, so they fade to their average.
    float cover = mix(clamp(inside / pixel + 0.25, 0.0, 1.0), 0.92, clamp(5.0 * pixel - 0.7, 0.0, 1.0));
    fragment = vec4(mix(plastic, colour, cover) * light.x + light.y * mix(0.6, 1.0, cover), 1.0);
}
