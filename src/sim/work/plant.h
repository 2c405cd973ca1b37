/* Chopping, harvesting and sowing. */
#pragma once

#include "sim/work/providers.h"

enum {
    ST_GATHERING_UNMARKED = 1, /* The phase of a forager's job. */
};

/* The job of clearing that plant or node away, whatever it would give. */
StJob st_plant_gather_job(StWorkSearch *search, const StThing *plant);
/* The job of gathering from it, if it has anything to give to this pawn. */
StJob st_node_gather_job(StWorkSearch *search, const StThing *node);
/* The chance of getting hurt at it, from 0 to 100. */
int32_t st_node_risk(const StWorld *world, const StThing *node);
