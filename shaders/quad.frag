// A sprite, dyed, washed and tinted. Colours are premultiplied.

uniform sampler2D sheet;

in vec2 point;
flat in vec4 limits;
flat in vec4 color;
flat in vec4 dye;
flat in float wash;

out vec4 result;

void main()
{
    vec4 texel = textureLod(sheet, clamp(point, limits.xy, limits.zw), 0.0).bgra;
    float pale = texel.a - (texel.r + texel.g) / 3.0;
    result = vec4(mix(dyed(texel, dye), vec3(pale), wash), texel.a) * color;
}
