// Puts the drawn ground on the screen, with all that changes from frame to frame.

uniform sampler2D canvas;
uniform vec2 texel_size;
uniform vec2 origin;      // Of this turn of the canvas, in pixels from the map's top left.
uniform vec2 bottom_left; // Of the screen, likewise.
uniform float cell_pixels;
uniform vec3 daylight;
uniform float grid_alpha;
uniform float grid_pixels;

#ifdef UNEVEN
uniform sampler2D cells;  // Blue is lamplight, green the open sky, and red above the snowline.
uniform vec4 cells_place; // Scales a pixel of the map to a point of that, then shifts it.
uniform vec3 lamplight;   // What a lamp adds to the daylight.
uniform float flash;
const vec3 FLASH_LIGHT = vec3(1.15, 1.2, 1.4);
#endif

out vec4 result;

void main()
{
    vec2 pixel = bottom_left + vec2(gl_FragCoord.x, -gl_FragCoord.y);
    vec3 light = daylight;
#ifdef UNEVEN
    vec2 here = textureLod(cells, pixel * cells_place.xy + cells_place.zw, 0.0).bg;
    light = mix(light + lamplight * here.r, FLASH_LIGHT, flash * here.g);
#endif
    vec3 color = textureLod(canvas, (pixel - origin) * texel_size, 0.0).rgb * light;

    vec2 into_cell = fract(pixel / cell_pixels) * cell_pixels;
    float line = min(into_cell.x, into_cell.y) < grid_pixels ? grid_alpha : 0.0;
    result = vec4(color * (1.0 - line), 1.0);
}
