/* Hashes and random draws that are the same on every compiler and machine. */
#pragma once

#include <stdint.h>

/* An entity's saved identity: 63 bits, so that it fits a Godot integer, and never 0. */
typedef uint64_t StKey;

static inline uint64_t st_hash_mix(uint64_t hash, uint64_t value)
{
    uint64_t mixed = (hash ^ value) * 0x9e3779b97f4a7c15U + value + 0x632be59bd9b4e019U;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

uint64_t st_hash_text(const char *text);

/* A draw depends on these four alone, never on the draws before it. `counter` is the tick, or a
 * count that the subject keeps. */
uint64_t st_random(uint64_t seed, const char *purpose, StKey subject, uint64_t counter);

/* Scales a draw to 0 … bound - 1. */
static inline uint32_t st_random_below(uint64_t draw, uint32_t bound)
{
    return (uint32_t)(((draw >> 32) * bound) >> 32);
}
