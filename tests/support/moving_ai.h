/* The Moving AI benchmark maps and their routes, read without the importer so that the pathfinder
 * is judged alone. Aborts on failure. */
#pragma once

#include "world/grid.h"

typedef struct {
    StCell from, to;
    double optimum; /* As published, in strides. */
} StRoute;

/* The maps' file names, NULL-terminated. */
extern const char *const st_moving_ai_maps[];

StGrid *st_moving_ai_grid(const char *map_path);
/* StRoute, from the .scen file beside the map. */
GArray *st_moving_ai_routes(const char *map_path);
/* Allows for the six digits of the published figure, and for three decimals in ours. */
bool st_route_is_optimal(const StRoute *route, double strides);
