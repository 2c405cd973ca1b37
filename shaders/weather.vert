// Raindrops, snowflakes and bolts, with no attributes. The map is cut into square patches, each
// with `per_patch` of them; six vertices make one, and its place follows from its patch and the time.

uniform int kind;
uniform ivec2 first_patch;
uniform int patches_across;
uniform int per_patch;
uniform float patch_pixels;
uniform vec4 view; // Its top left and size, in pixels from the map's top left.
uniform float ticks;
uniform uint strike;

out vec2 within; // From -1 to 1 each way.
out vec2 pixel;
flat out vec2 style; // Opacity, and 1 for a ring.

const int RAIN = 0;
const int SNOW = 1;
const int DRIVEN_SNOW = 3;

// Four numbers from 0 to 1.
vec4 luck(ivec2 place, uint index)
{
    uint bits = uint(place.x) * 0x9e3779b1u ^ uint(place.y) * 0x85ebca77u ^ index * 0xc2b2ae3du;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    bits ^= bits >> 15;
    return vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 256.0;
}

// A stroke from one point to the other, in patches.
vec2 stroke(vec2 from, vec2 to, float half_width)
{
    vec2 along = normalize(to - from);
    return mix(from, to, 0.5 + 0.5 * within.y) + vec2(-along.y, along.x) * half_width * within.x;
}

vec2 raindrop(ivec2 place, uint index)
{
    float falls = ticks / 12.0 + luck(place, index).x;
    vec4 own = luck(place, index + 16u * uint(falls + 1.0));
    float age = fract(falls) / 0.7;
    if (age > 1.0) {
        float spread = (age - 1.0) / 0.43;
        style = vec2(own.z < 0.4 ? 0.6 * (1.0 - spread) : 0.0, 1.0);
        return own.xy + within * vec2(1.0, 0.55) * (own.z < 0.4 ? 0.04 + 0.1 * spread : 0.0);
    }
    vec2 way = vec2(-0.22, 1.0);
    vec2 tip = own.xy - way * 2.0 * (1.0 - age);
    style = vec2((0.4 + 0.4 * own.w) * min(4.0 * age, 1.0), 0.0);
    return stroke(tip - way * (0.3 + 0.25 * own.z), tip, max(0.018, 0.9 / patch_pixels));
}

vec2 snowflake(ivec2 place, uint index)
{
    float falls = ticks / 60.0 + luck(place, index).x;
    vec4 own = luck(place, index + 16u * uint(falls + 1.0));
    float age = fract(falls);
    style = vec2(min(1.0, 6.0 * min(age, 1.0 - age)), 0.0);
    vec2 drift = vec2(0.5 * (1.0 - age) + 0.13 * sin(7.0 * age + 6.3 * own.w), 2.0 * (age - 1.0));
    return own.xy + drift + within * (0.04 + 0.05 * own.z * own.z);
}

vec2 streak(ivec2 place, uint index)
{
    float gusts = ticks / 9.0 + luck(place, index + 8u).x;
    vec4 own = luck(place, index + 8u + 16u * uint(gusts + 1.0));
    float age = fract(gusts);
    vec2 way = vec2(-1.0, 0.25);
    vec2 tip = own.xy - way * 1.6 * (0.6 - age);
    style = vec2((0.35 + 0.4 * own.w) * min(1.0, 5.0 * min(age, 1.0 - age)), 0.0);
    return stroke(tip - way * (0.5 + 0.6 * own.z), tip, 0.035);
}

// Where a bolt's stretch begins, counting from the ground.
vec2 kink(ivec2 place, uint index)
{
    float sway = index == 0u ? 0.0 : luck(place, strike + index).x - 0.5;
    return luck(place, strike).xy + vec2(0.03 * sway + 0.004 * float(index), -0.024 * float(index));
}

vec2 bolt(ivec2 place, uint index)
{
    style = vec2(1.0 - float(index) / float(per_patch), 0.0);
    vec2 from = kink(place, index);
    vec2 to = kink(place, index + 1u);
    return stroke(mix(from, to, -0.3), mix(from, to, 1.3), 0.003);
}

void main()
{
    int corner = gl_VertexID % 6;
    corner = corner < 3 ? corner : corner - 2;
    within = 2.0 * vec2(corner & 1, corner >> 1) - 1.0;

    int number = gl_VertexID / 6 / per_patch;
    ivec2 place = first_patch + ivec2(number % patches_across, number / patches_across);
    uint index = uint(gl_VertexID / 6 % per_patch);
    vec2 point;
    if (kind == RAIN)
        point = raindrop(place, index);
    else if (kind == SNOW)
        point = snowflake(place, index);
    else if (kind == DRIVEN_SNOW)
        point = streak(place, index);
    else
        point = bolt(place, index);

    pixel = (vec2(place) + point) * patch_pixels;
    gl_Position = vec4((2.0 * (pixel - view.xy) / view.zw - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
