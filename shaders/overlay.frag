// An overlay. Each texel is a colour, and in its alpha a pattern and the sides to outline, as
// src/art/overlay.h describes.

uniform sampler2D cells;
uniform vec4 cells_place; // Scales a pixel of the map to a point of that, then shifts it.
uniform vec2 cells_size;
uniform vec2 bottom_left; // Of the screen, in pixels from the map's top left.
uniform float line_share; // Of a texel's side; 0 where there is no room for lines.
uniform float pattern_pixels;
uniform float opacity;

out vec4 result;

void main()
{
    vec2 pixel = bottom_left + vec2(gl_FragCoord.x, -gl_FragCoord.y);
    vec2 point = (pixel * cells_place.xy + cells_place.zw) * cells_size;
    vec4 texel = texelFetch(cells, ivec2(point), 0).bgra;
    int bits = int(texel.a * 255.0 + 0.5);

    vec2 within = fract(point);
    int near = (within.y < line_share ? 1 : 0) | (within.x > 1.0 - line_share ? 2 : 0) |
               (within.y > 1.0 - line_share ? 4 : 0) | (within.x < line_share ? 8 : 0);
    vec2 stripes = fract(vec2(pixel.x + pixel.y, pixel.x - pixel.y) / pattern_pixels);
    int striped = (stripes.x < 0.22 ? 16 : 0) | (stripes.y < 0.22 ? 32 : 0);

    float alpha = bits == 0 ? 0.0 : (bits & (near | striped)) != 0 ? 0.85 : opacity;
    result = vec4(texel.rgb * ((bits & (near | striped)) != 0 ? 0.5 : 1.0), 1.0) * alpha;
}
