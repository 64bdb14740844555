in vec2 light;

uniform vec3 plastic;

out vec4 fragment;

void main()
{
    fragment = vec4(plastic * light.x + 0.6 * light.y, 1.0);
}
