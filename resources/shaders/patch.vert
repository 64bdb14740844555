// Places one mesh many times, and lights it. See Patch in ui/viewport/patch.h.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in float depthInTile;
layout(location = 3) in vec3 centre;
layout(location = 4) in vec3 right;
layout(location = 5) in vec3 up;
layout(location = 6) in vec4 cells;
layout(location = 7) in vec4 paint;

uniform mat4 modelToEye;
uniform mat4 projection;

out vec2 cell;
// A surface's colour is multiplied by x, and y is added. In software, lighting each pixel would double the cost.
// Not "noperspective": Mesa divides by almost zero where it clips such a value along an upright edge.
out vec2 light;

// Fixed to the camera: a key light at the upper left, a soft box above and behind, and a faint one at the right.
const vec3 keyLight = vec3(-0.36, 0.62, 0.70);
const vec3 softBox = vec3(-0.34, 0.77, -0.54);
const vec3 sideBox = vec3(0.80, 0.20, -0.56);

float glow(vec3 direction, vec3 source, float sharpness)
{
    return pow(max(dot(direction, source), 0.0), sharpness);
}

#ifdef TILE
flat out vec4 sticker;
out vec2 inFacet;
out float inTile;
#endif

void main()
{
    vec3 outward = normalize(cross(right, up));
    vec4 eyePosition = modelToEye * vec4(centre + mat3(right, up, outward) * position, 1.0);
    gl_Position = projection * eyePosition;

    vec3 facing = normalize(mat3(modelToEye) * (mat3(normalize(right), normalize(up), outward) * normal));
    vec3 mirrored = reflect(normalize(eyePosition.xyz), facing);
    float gloss = 0.42 * glow(mirrored, keyLight, 7.0) + 0.20 * glow(mirrored, softBox, 14.0) +
                  0.13 * glow(mirrored, sideBox, 12.0);
    light = vec2((0.79 + 0.27 * dot(facing, keyLight)) * (1.0 - gloss), gloss);

#ifdef TILE
    cell = position.xy;
    sticker = paint;
    inFacet = cells.xy + position.x * cells.zw + position.y * vec2(cells.w, -cells.z);
    inTile = depthInTile;
#else
    cell = cells.xy + cells.zw * vec2(0.5 + position.x, 0.5 - position.y);
#endif
}
