/* Smooth random fields over the map, in integers. */
#pragma once

#include "base/cell.h"

enum {
    ST_NOISE_RANGE = 4096,
};

typedef struct {
    uint64_t key;
    int32_t wavelength; /* In cells, of the coarsest octave. */
    int32_t octaves;
} StNoise;

StNoise st_noise(uint64_t seed, const char *purpose, int32_t wavelength, int32_t octaves);

/* From 0 to ST_NOISE_RANGE - 1, and mostly near the middle. `cell` must not be negative. */
int32_t st_noise_at(const StNoise *noise, StCell cell);

/* From 0 to `bound` - 1, evenly and unrelated to the cell's neighbours. */
int32_t st_noise_roll(const StNoise *noise, StCell cell, int32_t bound);

/* Eases `part` of `whole` along an S curve, to 0 … ST_NOISE_RANGE. */
int32_t st_noise_ease(int32_t part, int32_t whole);
