/* Everything derived from a world's state. For this folder's own use. */
#pragma once

#include "world/candidates.h"
#include "world/components.h"
#include "world/items.h"
#include "world/pawns.h"
#include "world/rooms.h"

typedef struct {
    StCellSet *stacks[ST_RANK_COUNT];
    StCellSet *part_stacks[ST_RANK_COUNT];
    int64_t stock;
    int64_t at_hand; /* See st_world_supply. */
    int64_t pending;
    int32_t sites;                  /* Blueprints that cost some. */
    int64_t ledger[ST_CAUSE_COUNT]; /* Sums to the total; what was there at first is "edited". */
} StItemIndex;

typedef enum {
    ST_PLANE_MARKS, /* One for each StMarkSlot. */
    ST_PLANE_THINGS = ST_MARK_SLOT_COUNT,
    ST_PLANE_ITEMS,
    ST_PLANE_ZONES,
    ST_PLANE_COUNT,
} StPlane;

/* The last room asked about. */
typedef struct {
    uint32_t label;
    uint64_t revision;
    GArray *cells; /* StCell */
    StRoomFacts facts;
} StRoomSurvey;

struct StIndexes {
    StId *occupants[ST_PLANE_COUNT];
    StRow *thing_rows; /* Of the occupant, so that a pass over the map needn't visit each. */
    uint16_t *pawns_at;
    uint16_t *claims_at;
    int32_t *light;
    GPtrArray *rosters[ST_ROSTER_COUNT];
    GHashTable *names; /* To the bits of an StId. */
    int64_t *counts[ST_REGISTRY_DRAWN_COUNT];

    StGrid *grid;
    StComponents regions;
    StComponents rooms;
    StVisits visits;
    StCell opened[256]; /* A ring of the last cells to become walkable, */
    uint64_t openings;  /* and how many ever have. */
    StRoomSurvey survey;
    StCellSet *shores;
    bool shores_known;

    StCellSet *sites[ST_SITES_COUNT];
    StCellSet *vacancies[ST_MAX_CATEGORIES + 1][ST_RANK_COUNT];
    StItemIndex *items; /* By row. */
    StCellSet **nodes;  /* By thing. */
    uint64_t work_revision;

    StHeap agenda;
};

void st_indexes_rebuild(StWorld *world);
void st_indexes_free(StIndexes *indexes, const StDefs *defs);

/* An entity leaves the indexes before any indexed field changes, and joins them again after. */
void st_indexes_put(StWorld *world, StEntity *entity, bool member);
/* The same for one cell's tiles. */
void st_indexes_put_tiles(StWorld *world, StCell cell, bool member);
/* For a zone's cells, unless the indexes are being rebuilt. */
void st_indexes_put_zone_cells(StWorld *world, const StZone *zone, bool member);
/* And for the claims of a pawn's job. */
void st_indexes_put_claims(StWorld *world, StPawn *pawn, bool member);

/* Around many such changes. Meanwhile regions and rooms tell only which cells are in one. */
void st_indexes_begin_batch(StWorld *world);
void st_indexes_end_batch(StWorld *world);

/* New values for `count` cells of a plane, from `offset` on. */
typedef struct {
    size_t offset, count;
    const StRow *values;
} StPatch;

/* In a batch: writes patches (StPatch) that are in order and apart, and keeps the indexes up. */
void st_indexes_patch_tiles(StWorld *world, int plane, const GArray *patches);
/* For that: each goes over whole rows of cells again. */
void st_indexes_renew_passage(StWorld *world, int32_t first_y, int32_t end_y);
void st_indexes_renew_rooms(StWorld *world, int32_t first_y, int32_t end_y);
void st_indexes_count_tiles(const StRow *tiles, size_t cells, int sign, int64_t *counts);

/* Takes what there is of each item as what there was at first. */
void st_indexes_reset_ledgers(StWorld *world);

/* A world with tiles of 0 and no indexes, for the loaders to fill. */
StWorld *st_world_new_bare(const StDefs *defs, int32_t width, int32_t height);
void st_world_lay_ground(StWorld *world);

/* A record with its defaults, not yet in the indexes. Its key comes from `what`, which is its name
 * or its row's id, and never from a counter: adding one entity renames no other. */
StEntity *st_world_new_entity(StWorld *world, StPoolKind pool, const char *what, StCell cell);
/* Ends one that is out of the indexes and holds nothing. */
void st_world_discard(StWorld *world, StEntity *entity);

/* Of the floor, or else of the terrain. */
static inline int32_t st_ground_speed(const StWorld *world, size_t offset)
{
    StRow floor = world->tiles[ST_LAYER_FLOOR][offset];
    StRow terrain = world->tiles[ST_LAYER_TERRAIN][offset];
    return floor != 0 ? st_defs_floor(world->defs, floor)->speed_permille
                      : st_defs_terrain(world->defs, terrain)->speed_permille;
}
