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
#ifdef SMOOTH
// In the eye's frame.
out vec3 place;
out vec3 facing;
flat out mat2x3 alongCell;
// Above the side of the piece.
out float height;
#else
// Not "noperspective": Mesa divides by almost zero where it clips such a value along an upright edge.
out vec2 light;
#endif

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

    mat3 frame = mat3(normalize(right), normalize(up), outward);
    vec3 eyeNormal = normalize(mat3(modelToEye) * (frame * normal));
#ifdef SMOOTH
    place = eyePosition.xyz;
    facing = eyeNormal;
    alongCell = mat2x3(normalize(mat3(modelToEye) * right), normalize(mat3(modelToEye) * up));
    height = position.z;
#else
    light = lightAt(eyePosition.xyz, eyeNormal);
#endif

#ifdef TILE
    cell = position.xy;
    sticker = paint;
    inFacet = cells.xy + position.x * cells.zw + position.y * vec2(cells.w, -cells.z);
    inTile = depthInTile;
#else
    cell = cells.xy + cells.zw * vec2(0.5 + position.x, 0.5 - position.y);
#endif
}
