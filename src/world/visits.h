/* Which cells a search has been to, without clearing a plane for each search. */
#pragma once

#include "base/cell.h"

#include <string.h>

typedef struct {
    uint32_t *stamps; /* One a cell. */
    size_t cells;
    uint32_t unused; /* No cell bears this stamp or a higher one. */
} StVisits;

/* The first of `count` stamps in a row that no cell bears. It ends the search before. */
static inline uint32_t st_visits_begin(StVisits *visits, uint32_t count)
{
    if (visits->stamps == NULL || visits->unused > UINT32_MAX - count) {
        g_free(visits->stamps);
        visits->stamps = g_new0(uint32_t, visits->cells);
        visits->unused = 1;
    }
    visits->unused += count;
    return visits->unused - count;
}
