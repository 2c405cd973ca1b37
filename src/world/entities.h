/* Adding, changing and removing things, pawns, zones and marks. Callers check first, including
 * st_world_check_room; these cannot fail. */
#pragma once

#include "world/world.h"

/* Why that thing can't stand there: off the map, a wall, blocked ground or another thing. A door
 * may take a wall's place. */
bool st_world_check_thing(const StWorld *world, StRow row, StCell cell, StFacing facing,
                          GError **error);
bool st_world_check_move(const StWorld *world, const StThing *thing, StCell cell, StFacing facing,
                         GError **error);
/* Plants are added fully grown. */
StThing *st_world_add_thing(StWorld *world, StRow row, StCell cell, StFacing facing);
void st_world_set_growth(StWorld *world, StThing *thing, int32_t growth_permille);
/* 0 for never. */
void st_world_wake_thing(StWorld *world, StThing *thing, StTick tick);
/* Whether the map may have `more` of them; blueprints count, and broken machines don't. */
bool st_world_check_max_placed(const StWorld *world, StRow row, size_t more, GError **error);
/* The row of thing towards whose limit it counts, or 0. */
StRow st_entity_limited_row(const StWorld *world, const StEntity *entity);
/* Fails if that row of thing must stand on rock, and the cell has none. */
bool st_world_check_footing(const StWorld *world, StRow row, StCell cell, GError **error);
/* Whether the terrain suits where that thing stands; row 0 is a wall or floor. */
bool st_world_ground_suits(const StWorld *world, StRow thing, StCell cell);

bool st_world_check_name(const StWorld *world, const char *name, GError **error);

/* One of the creature's own that is free. */
char *st_world_pick_name(const StWorld *world, StRow creature);
/* The name must be free; with NULL it takes a free one from the creature's row. */
StPawn *st_world_add_pawn(StWorld *world, StRow creature, const char *name, StCell cell);
void st_world_move_pawn(StWorld *world, StPawn *pawn, StCell cell);
void st_world_set_glow(StWorld *world, StPawn *pawn, int32_t radius);
void st_world_wake_pawn(StWorld *world, StPawn *pawn, StTick tick);
/* Trades the claims of its old job for those of `job`. */
void st_world_set_job(StWorld *world, StPawn *pawn, StJob job);

/* The name must be free. A zone starts with no cells. */
StZone *st_world_add_zone(StWorld *world, const char *name, StZoneKind kind);
/* The cells must be free of other zones. */
void st_world_grow_zone(StWorld *world, StZone *zone, const StArea *area);
/* Takes the cells out of whichever zones hold them; a zone left with none is removed. */
void st_world_unzone(StWorld *world, const StArea *area);
StArea *st_zone_area(const StWorld *world, const StZone *zone);
/* "stem", or else "stem 2", "stem 3" and so on. */
char *st_world_free_name(const StWorld *world, const char *stem);

/* Replaces the marks in its way. `subject` is for building and deconstructing. */
StMark *st_world_add_mark(StWorld *world, StMarkKind kind, StRowRef subject, StCell cell,
                          StFacing facing);

/* Nobody takes it on for that many ticks; 0 ends the wait. */
void st_world_postpone_mark(StWorld *world, StMark *mark, StTick ticks);

/* Any entity. What it held is dropped, and jobs that named it are woken to find it gone. */
void st_world_remove(StWorld *world, StEntity *entity);

/* The same for the jobs alone. */
void st_world_revoke_claims(StWorld *world, const StEntity *entity);

/* Bracket any direct change to a record's indexed fields. */
void st_world_begin_change(StWorld *world, StEntity *entity);
void st_world_end_change(StWorld *world, StEntity *entity);
