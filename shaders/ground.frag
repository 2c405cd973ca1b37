// The tile layers: lays down each cell's stacks of tiles, which src/art/ground.h describes.
// Loops, unlike branches, let software GL skip the work that no pixel nearby needs.

uniform sampler2D atlas;
uniform usampler2D terrain;
uniform usampler2D cover;
uniform vec2 origin; // Of the target, in pixels from the map's top left.
uniform float cell_pixels;
uniform uint column_bits;
uniform vec2 tile_size;
uniform vec4 dye;
uniform float half_texel; // As a share of a tile.

out vec4 result;

// The lowest 16 bits of `id` are the tile.
vec4 tile(uint id, vec2 within)
{
    uvec2 place = uvec2(id & ((1u << column_bits) - 1u), (id & 0xffffu) >> column_bits);
    return textureLod(atlas, (vec2(ivec2(place)) + within) * tile_size, 0.0).bgra;
}

vec2 within_tile(vec2 point)
{
    return clamp(fract(point), half_texel, 1.0 - half_texel);
}

uvec4 pop(uvec4 stack)
{
    return stack >> 16 | uvec4(stack.yzw << 16, 0u);
}

void main()
{
    vec2 point = (gl_FragCoord.xy + origin) / cell_pixels;

    vec2 within = within_tile(point + 0.5);
    uvec4 stack = texelFetch(terrain, ivec2(point + 0.5), 0);
    vec3 color = tile(stack.x, within).rgb;
    for (stack = pop(stack); stack.x != 0u; stack = uvec4(stack.yzw, 0u)) {
        vec4 mask = tile(stack.x, within);
        color = color * (1.0 - mask.a) + tile(stack.x >> 16, within).rgb * mask.r + mask.g;
    }
    color = dyed(vec4(color, 1.0), dye);

    within = within_tile(point);
    for (stack = texelFetch(cover, ivec2(point), 0); stack.x != 0u; stack = pop(stack)) {
        vec4 layer = tile(stack.x, within);
        color = color * (1.0 - layer.a) + layer.rgb;
    }
    result = vec4(color, 1.0);
}
