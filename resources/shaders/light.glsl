// The studio's lights, which every shader begins with. A surface's colour is multiplied by x, and y is added.
// With SMOOTH, each pixel is lit. In software that doubles the cost, so passing frames light only the vertices.

// Fixed to the camera: a key light at the upper left, a soft box above and behind, and one at either side.
const vec3 keyLight = vec3(-0.36, 0.62, 0.70);
const vec3 softBox = vec3(-0.34, 0.77, -0.54);
const vec3 rightBox = vec3(0.83, 0.08, -0.55);
const vec3 leftBox = vec3(-0.92, -0.22, 0.32);

float glow(vec3 direction, vec3 source, float sharpness)
{
    return pow(max(dot(direction, source), 0.0), sharpness);
}

// Both are in the eye's frame.
vec2 lightAt(vec3 place, vec3 facing)
{
    vec3 mirrored = reflect(normalize(place), facing);
    float diffuse = 0.76 + 0.25 * dot(facing, keyLight) + 0.035 * dot(place.xy, keyLight.xy);
#ifdef SMOOTH
    // Each light is mirrored with an edge of its own, in a faint halo.
    vec4 nearness = mirrored * mat4x3(keyLight, softBox, rightBox, leftBox);
    vec4 halo = max(nearness, 0.0);
    halo *= halo;
    halo *= halo;
    float gloss = dot(smoothstep(0.965, 0.99, nearness), vec4(0.42, 0.27, 0.24, 0.27)) +
                  dot(halo * halo, vec4(0.16, 0.07, 0.04, 0.03));
#else
    float gloss = 0.42 * glow(mirrored, keyLight, 7.0) + 0.20 * glow(mirrored, softBox, 14.0) +
                  0.13 * glow(mirrored, rightBox, 12.0);
#endif
    return vec2(diffuse * (1.0 - gloss), gloss);
}
