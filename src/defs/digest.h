/* What the simulation would otherwise look up in the registries again and again. */
#pragma once

#include "defs/rows.h"

typedef struct {
    StRow need_with[ST_REMEDY_COUNT];        /* The first with that remedy, or 0. */
    StRowSet statuses_with[ST_FACTOR_COUNT]; /* Those whose factor isn't 1. */
    StRow work_order[ST_MAX_WORK];
    StRow settlers; /* The faction of the creature whose role that is. */
    bool *sought;   /* By thing: a recipe, need or machine has pawns or output go to it. */
    bool spawns;    /* Some creature has a population. */
} StDigest;
