#ifdef SMOOTH
in vec3 place;
in vec3 facing;
in float height;
#else
in vec2 light;
#endif

uniform vec3 plastic;

out vec4 fragment;

void main()
{
#ifdef SMOOTH
    // Less light reaches down between the pieces.
    vec2 light = lightAt(place, normalize(facing)) * (0.35 + 0.65 * smoothstep(-0.07, 0.0, height));
#endif
    fragment = vec4(plastic * light.x + 0.7 * light.y, 1.0);
}
