/* Chopping, harvesting and sowing. */
#pragma once

#include "sim/work/providers.h"

/* The job of chopping or harvesting that plant, ripe or not. */
StJob st_plant_gather_job(StWorkSearch *search, const StThing *plant);
