/* What a room is like inside. */
#pragma once

#include "world/world.h"

typedef struct {
    StRow type;     /* 0 outdoors, and where more than `max_room_cells` are enclosed. */
    int32_t beauty; /* These two are in thousandths. */
    int32_t dirt;
    int32_t doors;
} StRoomFacts;

StRoomFacts st_world_room_facts(const StWorld *world, StCell cell);
/* StPawn: those who own a bed there, by name. */
GPtrArray *st_world_room_owners(const StWorld *world, StCell cell);

/* What its floor and whatever stands on it give to a room, in thousandths. */
int32_t st_world_cell_beauty(const StWorld *world, StCell cell);
/* What it takes from the chance of a shot across it, in thousandths. */
int32_t st_world_cover(const StWorld *world, StCell cell);
/* NULL if it has no owner, or that pawn is gone. */
StPawn *st_thing_owner(const StWorld *world, const StThing *thing);
