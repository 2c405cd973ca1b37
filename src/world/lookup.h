/* Questions about a world, answered from its indexes. Unless said otherwise a cell must be on the
 * map, and NULL means that there is none. */
#pragma once

#include "world/components.h"
#include "world/world.h"

StThing *st_world_thing_at(const StWorld *world, StCell cell);
/* The same for a cell that may be none, or off the map. */
StThing *st_world_find_thing(const StWorld *world, StCell cell);
StZone *st_world_zone_at(const StWorld *world, StCell cell);
StMark *st_world_mark_at(const StWorld *world, StMarkSlot slot, StCell cell);
/* The first stack on a cell or in its container; `next` leads to the others. */
StItem *st_world_item_at(const StWorld *world, StCell cell);
/* The first stack that a pawn carries or a site holds. */
StItem *st_world_held_item(const StWorld *world, const StEntity *holder);
/* That stack and those after it. */
#define ST_ITEMS_FOREACH(item, world, first)                                                       \
    for (StItem *item = (first); (item) != NULL; (item) = st_world_item(world, (item)->next))
/* Of several, the one with the lowest key. */
StPawn *st_world_pawn_at(const StWorld *world, StCell cell);
int32_t st_world_pawns_at(const StWorld *world, StCell cell);
/* A job means to haul to it, sow it or sleep on it. */
bool st_world_cell_claimed(const StWorld *world, StCell cell);
/* Something that the job claims is claimed beyond what there is of it. */
bool st_world_job_overclaims(const StWorld *world, const StJob *job);
/* The pawn or zone with that name; they share one set of names. */
StEntity *st_world_find_named(const StWorld *world, const char *name);
StPawn *st_world_find_pawn(const StWorld *world, const char *name);

const StGrid *st_world_grid(const StWorld *world);
/* By its tiles, whatever stands there. */
bool st_world_ground_blocked(const StWorld *world, StCell cell);
/* False off the map. */
bool st_world_walkable(const StWorld *world, StCell cell);
/* No wall lies between the two. */
bool st_world_in_sight(const StWorld *world, StCell from, StCell to);
/* Whether a pawn could walk from one to the other, in constant time. False off the map. */
bool st_world_connected(const StWorld *world, StCell a, StCell b);
/* All that can be walked to from there: no cells, if it is blocked. */
StPiece st_world_region_at(const StWorld *world, StCell cell);
/* Whether a pawn there can reach neither the edge of the map nor its largest region. */
bool st_world_seals_in(const StWorld *world, StCell cell);
/* The cells that would be cut off from the larger part of `from`'s region if `blocked` were. */
StArea *st_world_cut_off(const StWorld *world, StRect blocked, StCell from);

typedef struct {
    int32_t cells; /* 0 outdoors, and on walls and doors. */
    bool roofed;   /* Automatically. */
    bool too_large;
} StRoom;

StRoom st_world_room_at(const StWorld *world, StCell cell);
/* Equal for cells of one room. It differs between equal worlds. */
uint32_t st_world_room_label(const StWorld *world, StCell cell);
/* The same for the regions that can be walked. */
uint32_t st_world_region_label(const StWorld *world, StCell cell);
int32_t st_world_room_count(const StWorld *world);
/* Painted or automatic. */
bool st_world_roofed(const StWorld *world, StCell cell);

/* In a growing zone: bare fertile ground, or a ripe plant. */
bool st_world_awaits_sowing(const StWorld *world, StCell cell);
bool st_world_awaits_reaping(const StWorld *world, StCell cell);

/* Cells of a terrain, floor or wall; things or creatures of a row; items anywhere. */
int64_t st_world_count(const StWorld *world, StRowRef what);
/* Items in a stockpile or container that accepts them. */
int64_t st_world_stock(const StWorld *world, StRow item);
int64_t st_world_bed_count(const StWorld *world);
/* Creatures with a colonist's mind. */
int32_t st_world_colonist_count(const StWorld *world);

/* The footprint of that row, turned to `facing`, with its top left at `cell`. */
StRect st_footprint(const StDefs *defs, StRow thing, StCell cell, StFacing facing);
StRect st_thing_rect(const StWorld *world, const StThing *thing);
bool st_thing_is_plant(const StWorld *world, const StThing *thing);
/* A node with nothing to give until it regrows. */
bool st_thing_is_used_up(const StWorld *world, const StThing *thing);
bool st_thing_is_machine(const StWorld *world, const StThing *thing); /* Accepts NULL. */
bool st_thing_is_bed(const StWorld *world, const StThing *thing);     /* Accepts NULL. */
/* The end away from where it faces: a bed's pillow. */
StCell st_thing_head_cell(const StWorld *world, const StThing *thing);
/* In front of a bench; it may be off the map. */
StCell st_thing_output_cell(const StWorld *world, const StThing *thing);
/* From a corpse's or grave's `remains`. It is good until the arena next changes. */
const StRemains *st_world_remains(const StWorld *world, StSpan remains);
/* 0 to ST_FULL_LEVEL. */
int32_t st_remains_decay(const StWorld *world, const StRemains *remains);

StRect st_mark_rect(const StWorld *world, const StMark *mark);
StMarkSlot st_mark_slot(const StMark *mark);
/* What it builds or takes down; the row is 0 for other marks. */
StRowRef st_mark_subject(const StMark *mark);

/* Empty for a zone and for a held item. */
StRect st_entity_rect(const StWorld *world, const StEntity *entity);

/* The direction of its present stride, or -1. */
int st_pawn_heading(const StWorld *world, const StPawn *pawn);
/* The next cell of a walking pawn, which it enters at walk.stride_ends; else its own. */
StCell st_pawn_next_cell(const StWorld *world, const StPawn *pawn);
bool st_pawn_asleep(const StPawn *pawn);
