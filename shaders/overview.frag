// The tile layers from far away: one colour a cell.

uniform sampler2D colors;
uniform vec2 origin; // Of the target, in pixels from the map's top left.
uniform float cell_pixels;
uniform vec2 map_size;
uniform vec4 dye;

out vec4 result;

void main()
{
    // Cells stay square, and blend only over the one pixel where they meet.
    vec2 point = (gl_FragCoord.xy + origin) / cell_pixels;
    vec2 seam = floor(point + 0.5);
    point = seam + clamp((point - seam) * max(cell_pixels, 1.0), -0.5, 0.5);
    result = vec4(dyed(textureLod(colors, point / map_size, 0.0).bgra, dye), 1.0);
}
