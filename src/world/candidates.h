/* The candidate lists that pawns search: where there is work, what lies where, and which storage
 * has space. */
#pragma once

#include "world/cell_set.h"
#include "world/world.h"

typedef enum {
    ST_SITES_CONSTRUCTION, /* Marked to be built or taken down. */
    ST_SITES_BEGUN,        /* Those less the blueprints that surely need a delivery first. */
    ST_SITES_MINING,
    ST_SITES_GATHERING, /* Marked plants, and ripe ones in growing zones. */
    ST_SITES_FELLING,   /* Of those, the ones that any weather allows, */
    ST_SITES_RIPE,      /* and the rest that have something to give. */
    ST_SITES_SOWING,
    ST_SITES_BEDS,
    ST_SITES_SLEEPING, /* Cells of sleeping zones. */
    ST_SITES_TABLES,
    ST_SITES_FUN,
    ST_SITES_FUEL,    /* Burners that are running low. */
    ST_SITES_BENCHES, /* With bills. */
    ST_SITES_DIRTY,
    ST_SITES_GRAVES,   /* Free cells of graveyards. */
    ST_SITES_ASSIGNED, /* Items that lie waiting for one pawn to equip them. */
    ST_SITES_FIRES,    /* Giving heat. */
    ST_SITES_SOUGHT,   /* See StDigest. */
    ST_SITES_SHELTERS, /* For animals. */
    ST_SITES_MACHINES,
    ST_SITES_COUNT,
} StSites;

/* How well a stack is stored: loose, or one more than the priority of storage that accepts it. */
enum {
    ST_RANK_LOOSE,
    ST_RANK_BEST = ST_PRIORITY_COUNT,
    ST_RANK_FORBIDDEN, /* Wherever it lies. */
    ST_RANK_COUNT,
};

const StCellSet *st_world_sites(const StWorld *world, StSites sites);
/* The StThing on each of those cells, by key. The list stays good while they change. */
GPtrArray *st_world_things_among(const StWorld *world, StSites sites);
/* The resource nodes of that row that foragers may gather from. */
const StCellSet *st_world_nodes(const StWorld *world, StRow thing);
const StCellSet *st_world_stacks(const StWorld *world, StRow item, int rank);
/* Wherever they lie, forbidden or not. */
StNearest st_world_all_stacks(const StWorld *world, StRow item, StCell near);
/* The same as a list of StItem, which stays good while they change. */
GPtrArray *st_world_list_stacks(const StWorld *world, StRow item);
/* Stored stacks that aren't full. */
const StCellSet *st_world_part_stacks(const StWorld *world, StRow item, int rank);
/* Storage that accepts the item and has a free slot. */
const StCellSet *st_world_vacancies(const StWorld *world, StRow item, int rank);

/* ST_RANK_LOOSE if no storage has space for it, in reach or not. */
int st_world_best_rank_with_space(const StWorld *world, StRow item);
/* The rank that the item has, or would have, on that cell. */
int st_world_rank_at(const StWorld *world, StCell cell, StRow item);

/* What a bill counts: all that is neither forbidden, worn nor given over to a bench or site,
 * and all that jobs in progress will make. */
int64_t st_world_supply(const StWorld *world, StRow item);
/* The same without what is being made, or is inside machines. */
int64_t st_world_at_hand(const StWorld *world, StRow item);
/* Whether any blueprint costs some. */
bool st_world_is_building_with(const StWorld *world, StRow item);
/* The nutrition of all that is at hand. */
int64_t st_world_food(const StWorld *world);
bool st_world_awaits_burial(const StWorld *world, StCell cell);

/* Changes whenever a search for work might turn out otherwise. Never 0, and never saved. */
uint64_t st_world_work_revision(const StWorld *world);
void st_world_touch_work(StWorld *world);

/* For the indexes: takes a cell out of the lists before it changes, or puts it back after. */
void st_candidates_put(StWorld *world, StCell cell, bool member);
