/* What a building site lacks, and what finishing it would shut in. */
#pragma once

#include "sim/ai/reach.h"

StAmounts st_site_cost(const StWorld *world, const StMark *site);
/* Of one item of its cost. */
int32_t st_site_missing(const StWorld *world, const StMark *site, StRow item);
bool st_site_is_supplied(const StWorld *world, const StMark *site);
/* A plant that must be cleared first, or NULL. */
const StThing *st_site_plant(const StWorld *world, const StMark *site);

bool st_site_is_solid(const StWorld *world, const StMark *site);
/* The cells that finishing it would cut off from `from`'s region, or NULL. */
StArea *st_site_pocket(const StWorld *world, const StMark *site, StCell from);
/* Whether finishing it would put another designation out of reach. */
bool st_site_would_seal(const StWorld *world, const StMark *site, StCell from);
