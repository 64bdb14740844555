uniform vec3 plastic;

out vec4 fragment;

void main()
{
    fragment = vec4(lit(plastic, 0.62), 1.0);
}
