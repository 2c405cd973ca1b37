// A drop, flake, ripple or stretch of a bolt. None shows over a roof or off the map.

uniform sampler2D cells; // As in light.frag.
uniform vec4 cells_place;
uniform vec2 map_pixels;
uniform vec4 color;
uniform float highland; // 0 to fall only below the snowline, 1 only above it, 0.5 on both sides.

in vec2 within;
in vec2 pixel;
flat in vec2 style;

out vec4 result;

void main()
{
    vec4 cell = textureLod(cells, pixel * cells_place.xy + cells_place.zw, 0.0);
    float open = abs(cell.r - highland) < 0.55 ? cell.g : 0.0;
    bool on_map = all(greaterThanEqual(pixel, vec2(0.0))) && all(lessThan(pixel, map_pixels));
    float reach = length(within);
    float body = mix(2.0 * (1.0 - reach), 1.0 - 4.0 * abs(reach - 0.75), style.y);
    float alpha = on_map && open > 0.75 ? clamp(body, 0.0, 1.0) * style.x * color.a : 0.0;
    result = vec4(color.rgb, 1.0) * alpha;
}
