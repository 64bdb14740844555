// Places one mesh many times. See Patch in ui/viewport/scene.h.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec3 centre;
layout(location = 3) in vec3 right;
layout(location = 4) in vec3 up;
layout(location = 5) in vec4 cells;

uniform mat4 modelToEye;
uniform mat4 projection;

out vec2 cell;
out vec3 normal;
out vec3 sight;

void main()
{
    vec3 outward = normalize(cross(right, up));
    vec4 eyePosition = modelToEye * vec4(centre + mat3(right, up, outward) * position, 1.0);
    gl_Position = projection * eyePosition;
    cell = cells.xy + cells.zw * vec2(0.5 + position.x, 0.5 - position.y);
    normal = normalize(mat3(modelToEye) * (mat3(normalize(right), normalize(up), outward) * meshNormal));
    sight = normalize(eyePosition.xyz);
}
