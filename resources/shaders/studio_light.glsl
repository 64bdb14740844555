// Lights that are fixed to the camera: a key light at the upper left, and a soft box above and behind.
in vec3 normal;
in vec3 sight;

const vec3 keyLight = vec3(-0.36, 0.62, 0.70);
const vec3 softBox = vec3(-0.30, 0.78, -0.55);

float power8(float x)
{
    x *= x;
    x *= x;
    return x * x;
}

vec3 lit(vec3 colour, float gloss)
{
    vec3 facing = normalize(normal);
    vec3 mirrored = reflect(sight, facing);
    float diffuse = 0.77 + 0.29 * dot(facing, keyLight);
    float glint = power8(max(dot(mirrored, keyLight), 0.0));
    float sheen = power8(max(dot(mirrored, softBox), 0.0));
    return mix(colour * diffuse, vec3(1.0), gloss * (0.42 * glint * glint + 0.2 * sheen * sheen));
}
