in vec2 cell;

uniform sampler2D image; // premultiplied
uniform float opacity;

out vec4 fragment;

void main()
{
    fragment = opacity * texture(image, cell);
}
