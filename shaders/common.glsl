// What every shader may use.

// Turns what is green toward a season's colour; src/art/season.c does the same for pictures.
vec3 dyed(vec4 color, vec4 dye)
{
    float share = clamp(16.0 * (color.g - max(color.r, color.b)), 0.0, 1.0) * dye.a;
    return mix(color.rgb, min(dye.rgb * color.g * (255.0 / 160.0), color.a), share);
}
