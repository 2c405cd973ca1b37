#include "base/hash.h"

/* FNV-1a. */
uint64_t st_hash_text(const char *text)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (; *text != '\0'; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    return hash;
}

uint64_t st_random(uint64_t seed, const char *purpose, StKey subject, uint64_t counter)
{
    return st_hash_mix(st_hash_mix(st_hash_mix(seed, st_hash_text(purpose)), subject), counter);
}
