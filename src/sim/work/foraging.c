/* Gathering from resource nodes that nobody has marked, while the colony is short of their yield.
 */
#include "sim/work/outfitting.h"
#include "sim/work/plant.h"
#include "sim/work/work_order.h"
#include "world/light.h"
#include "world/lookup.h"

enum {
    /* Of each kind, only the nearest that are open are weighed against each other. */
    NODES_SCORED = 16,
};

/* A by-product is wanted in proportion, or a forest would be felled for its sticks. */
static bool is_wanted(const StWorkSearch *search, const StThingDef *def)
{
    StAmounts yields = st_defs_amounts(search->world->defs, def->yield.items);
    int64_t most = 0;
    for (uint32_t i = 0; i < yields.length; i++)
        most = MAX(most, yields.items[i].count);
    for (uint32_t i = 0; i < yields.length; i++) {
        StAmount yield = yields.items[i];
        if (search->sought != 0 ? yield.row == search->sought
                                : st_world_supply(search->world, yield.row) * most <
                                      (int64_t)def->node.gather_below * yield.count)
            return true;
    }
    return false;
}

static StReason obstacle_to_kind(const StWorkSearch *search, const StThingDef *def)
{
    const StWorld *world = search->world;
    if (!is_wanted(search, def))
        return ST_REASON_ENOUGH;
    return def->node.access == ST_ACCESS_DAYTIME && st_world_is_night(world)
               ? ST_REASON_DAYTIME_ONLY
               : ST_REASON_NONE;
}

static StJob foraging_job_at(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    const StThing *node = st_world_thing_at(world, cell);
    const StThingDef *def = st_defs_thing(world->defs, node != NULL ? node->row : 0);
    if (node == NULL || def->node.access == ST_ACCESS_MARKED || def->gather == ST_GATHER_NONE)
        return ST_NO_JOB;
    StReason reason = node->off ? ST_REASON_SWITCHED_OFF : obstacle_to_kind(search, def);
    if (reason == ST_REASON_NONE && node->growth_permille < ST_FULL_GROWTH)
        reason = ST_REASON_UNRIPE;
    if (reason != ST_REASON_NONE) {
        st_recorder_reject_entity(search->recorder, &node->entity, reason);
        return ST_NO_JOB;
    }
    StJob job = st_node_gather_job(search, node);
    job.phase = job.kind != ST_JOB_NONE ? ST_GATHERING_UNMARKED : 0;
    return job;
}

static int32_t score_of(const StWorld *world, const StThing *node, StCell from)
{
    return ((int32_t)node->storage.priority - ST_PRIORITY_NORMAL) *
               world->defs->tuning.node_priority_score +
           st_defs_thing(world->defs, node->row)->node.comfort + node->node.comfort -
           st_node_risk(world, node) - st_cell_distance(from, node->entity.cell) / 10;
}

static void consider_kind(StWorkSearch *search, StRow row, StJob *best, int32_t *best_score)
{
    const StWorld *world = search->world;
    StCell here = search->pawn->entity.cell;
    int32_t reach = world->defs->tuning.forage_tiles * 10;
    int scored = 0;
    g_auto(StNearest) nodes = st_nearest(st_world_nodes(world, row), here);
    for (StCell cell; scored < NODES_SCORED && st_nearest_next(&nodes, &cell) &&
                      st_cell_distance(here, cell) <= reach;) {
        StJob job = foraging_job_at(search, cell);
        if (job.kind == ST_JOB_NONE)
            continue;
        scored++;
        int32_t score = score_of(world, st_world_thing_at(world, cell), here);
        st_recorder_score(search->recorder, cell, (StRowRef){ST_REGISTRY_THINGS, row}, score);
        if (best->kind == ST_JOB_NONE || score > *best_score) {
            *best = job;
            *best_score = score;
        }
    }
}

static StJob find_foraging_job(StWorkSearch *search)
{
    const StWorld *world = search->world;
    StJob best = ST_NO_JOB;
    int32_t best_score = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_THINGS) {
        if (st_cell_set_is_empty(st_world_nodes(world, row)))
            continue;
        const StThingDef *def = st_defs_thing(world->defs, row);
        StRowRef kind = {ST_REGISTRY_THINGS, row};
        StReason reason = obstacle_to_kind(search, def);
        if (reason != ST_REASON_NONE)
            st_recorder_reject_row(search->recorder, ST_NO_CELL, reason, kind);
        else if (st_work_has_tool(search, ST_NO_CELL, kind, &def->yield.tool))
            consider_kind(search, row, &best, &best_score);
    }
    return best;
}

const StProvider st_foraging_provider = {find_foraging_job, foraging_job_at};

StJob st_forage_for(StWorkSearch *search, StRow item)
{
    StRow work = st_work_row(search->world->defs, ST_PROVIDER_FORAGING);
    if (work == 0 || search->pawn->work[work - 1] == ST_WORK_OFF)
        return ST_NO_JOB;
    StWorkSearch seeking = {
        .world = search->world, .pawn = search->pawn, .work = work, .sought = item};
    StJob job = find_foraging_job(&seeking);
    job.work = job.kind != ST_JOB_NONE ? work : 0;
    return job;
}
