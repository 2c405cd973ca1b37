#include "edit/generate_noise.h"

#include "base/hash.h"

StNoise st_noise(uint64_t seed, const char *purpose, int32_t wavelength, int32_t octaves)
{
    return (StNoise){st_random(seed, purpose, 0, 0), wavelength, octaves};
}

static int32_t draw(uint64_t key, int32_t x, int32_t y, int32_t bound)
{
    return (int32_t)st_random_below(st_hash_mix(key, (uint64_t)y << 32 | (uint64_t)x),
                                    (uint32_t)bound);
}

int32_t st_noise_roll(const StNoise *noise, StCell cell, int32_t bound)
{
    return draw(~noise->key, cell.x, cell.y, bound);
}

int32_t st_noise_ease(int32_t part, int32_t whole)
{
    int64_t share = CLAMP(part, 0, whole) * ST_NOISE_RANGE / whole;
    return (int32_t)(share * share * (3 * ST_NOISE_RANGE - 2 * share) / ST_NOISE_RANGE /
                     ST_NOISE_RANGE);
}

static int32_t blend(int32_t from, int32_t to, int32_t share)
{
    return from + (to - from) * share / ST_NOISE_RANGE;
}

static int32_t octave_at(uint64_t key, int32_t wavelength, StCell cell)
{
    /* Each octave's lattice is shifted, so that their edges don't line up. */
    int32_t x = cell.x + (int32_t)(key & 0xff);
    int32_t y = cell.y + (int32_t)(key >> 8 & 0xff);
    int32_t left = x / wavelength;
    int32_t top = y / wavelength;
    int32_t across = st_noise_ease(x % wavelength, wavelength);
    int32_t above = blend(draw(key, left, top, ST_NOISE_RANGE),
                          draw(key, left + 1, top, ST_NOISE_RANGE), across);
    int32_t below = blend(draw(key, left, top + 1, ST_NOISE_RANGE),
                          draw(key, left + 1, top + 1, ST_NOISE_RANGE), across);
    return blend(above, below, st_noise_ease(y % wavelength, wavelength));
}

int32_t st_noise_at(const StNoise *noise, StCell cell)
{
    int32_t sum = 0;
    for (int32_t octave = 0; octave < noise->octaves; octave++)
        sum += octave_at(st_hash_mix(noise->key, (uint64_t)octave),
                         MAX(noise->wavelength >> octave, 1), cell)
               << (noise->octaves - 1 - octave);
    return sum / MAX((1 << noise->octaves) - 1, 1);
}
