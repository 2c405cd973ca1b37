#include "sim/ai/job_types.h"
#include "sim/ai/orders.h"
#include "sim/machines/machine.h"
#include "sim/work/delivery.h"
#include "sim/work/plant.h"
#include "sim/work/roofing.h"
#include "sim/work/site.h"
#include "world/entities.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/tiles.h"

static bool must_be_emptied(const StWorld *world, const StMark *mark)
{
    return world->defs->tuning.dismantle_empty &&
           st_defs_thing(world->defs, mark->thing)->slots > 0 &&
           st_world_item_at(world, mark->entity.cell) != NULL;
}

static StJob job_for_mark(StWorkSearch *search, const StMark *mark)
{
    const StWorld *world = search->world;
    if (mark == NULL || mark->kind > ST_MARK_DECONSTRUCT ||
        !st_work_is_open(search, &mark->entity, st_mark_rect(world, mark), ST_REACH_AROUND))
        return ST_NO_JOB;
    if (mark->kind == ST_MARK_DECONSTRUCT)
        return must_be_emptied(world, mark)
                   ? st_work_reject(search, mark->entity.cell, ST_REASON_NOT_EMPTY)
                   : st_job_on(ST_JOB_DECONSTRUCT, &mark->entity);

    const StThing *plant = st_site_plant(world, mark);
    if (plant != NULL)
        return st_plant_gather_job(search, plant);
    if (!st_site_is_supplied(world, mark))
        return st_delivery_job(search, mark);
    if (st_site_would_seal(world, mark, search->pawn->entity.cell))
        return st_work_reject(search, mark->entity.cell, ST_REASON_WOULD_SEAL);
    return st_job_on(ST_JOB_BUILD, &mark->entity);
}

static StJob construction_job_at(StWorkSearch *search, StCell cell)
{
    StJob job = job_for_mark(search, st_world_mark_at(search->world, ST_MARK_SLOT_FLOOR, cell));
    return job.kind != ST_JOB_NONE
               ? job
               : job_for_mark(search, st_world_mark_at(search->world, ST_MARK_SLOT_ABOVE, cell));
}

static bool can_deliver(StWorkSearch *search)
{
    ST_ROWS_FOREACH (item, search->world->defs, ST_REGISTRY_ITEMS)
        if (st_world_is_building_with(search->world, item) &&
            st_work_find_material(search, item) != NULL)
            return true;
    return false;
}

/* With no material to be had, bare blueprints aren't looked at, however many they are. */
static StJob find_construction_job(StWorkSearch *search)
{
    if (st_cell_set_is_empty(st_world_sites(search->world, ST_SITES_CONSTRUCTION)))
        return ST_NO_JOB;
    bool all = search->recorder != NULL || can_deliver(search);
    return st_work_nearest(search, construction_job_at,
                           1U << (all ? ST_SITES_CONSTRUCTION : ST_SITES_BEGUN));
}

const StProvider st_construction_provider = {find_construction_job, construction_job_at};

static const StBuild *build_of(const StWorld *world, const StPawn *pawn)
{
    return st_defs_build(world->defs, st_mark_subject(st_world_mark(world, pawn->job.target)));
}

static StReason check_building(const StWorld *world, const StPawn *pawn)
{
    const StMark *site = st_work_mark(world, pawn, ST_MARK_BUILD);
    if (site == NULL || st_site_plant(world, site) != NULL)
        return ST_REASON_TARGET_GONE;
    if (!st_site_is_supplied(world, site))
        return ST_REASON_NO_MATERIAL;
    /* Others may have built nearby since the job was chosen. */
    bool seals =
        pawn->job.step == ST_STEP_FINISH && st_site_would_seal(world, site, pawn->entity.cell);
    return seals ? ST_REASON_WOULD_SEAL : ST_REASON_NONE;
}

/* On the side that stays open. */
static StStands building_stands(const StWorld *world, const StPawn *pawn)
{
    const StMark *site = st_world_mark(world, pawn->job.target);
    g_autoptr(StArea) pocket = st_site_pocket(world, site, pawn->entity.cell);
    return st_stands(world, pawn->entity.cell, st_mark_rect(world, site), ST_REACH_AROUND, pocket);
}

static int32_t building_ticks(const StWorld *world, const StPawn *pawn)
{
    return build_of(world, pawn)->work_ticks;
}

/* Whether anyone who matters is in `rect`: an animal may be penned in, but not built over.
 * Colonists with nothing to do are called over to the builder. */
static bool call_out(StWorld *world, StRect rect, const StPawn *builder, bool animals_matter)
{
    int32_t present = 0;
    ST_RECT_FOREACH (cell, rect)
        present += st_world_pawns_at(world, cell);
    if (present == 0)
        return false;
    bool occupied = false;
    ST_ENTITIES_FOREACH (StPawn, other, world, ST_POOL_PAWNS) {
        if (!st_rect_contains(rect, other->entity.cell))
            continue;
        bool colonist = st_pawn_is_colonist(world, other);
        occupied |= colonist || animals_matter;
        if (colonist && other->job.kind == ST_JOB_IDLE && other->orders.size == 0)
            st_orders_add(world, other, (StOrder){ST_JOB_GO, builder->entity.cell});
    }
    return occupied;
}

static StOutcome make_way(StWorld *world, const StMark *site, const StPawn *builder)
{
    g_autoptr(StArea) pocket = st_site_pocket(world, site, builder->entity.cell);
    if (pocket != NULL && st_area_contains(pocket, builder->entity.cell))
        return ST_OUTCOME_AGAIN;
    bool occupied = call_out(world, st_mark_rect(world, site), builder, true);
    for (guint i = 0; pocket != NULL && i < pocket->runs->len; i++)
        occupied |= call_out(world, g_array_index(pocket->runs, StRect, i), builder, false);
    return occupied ? ST_OUTCOME_BLOCKED : ST_OUTCOME_DONE;
}

static void raise_thing(StWorld *world, const StMark *plan, const StPawn *builder)
{
    const StThingDef *def = st_defs_thing(world->defs, plan->thing);
    StThing *thing = st_world_add_thing(world, plan->thing, plan->entity.cell, plan->facing);
    thing->quality = st_work_roll_quality(world, builder, def->has_quality);
    if (def->fuel != 0)
        st_world_stoke(world, thing, 0);
    if (st_thing_is_machine(world, thing))
        st_machine_nudge(world, thing);
}

static StOutcome finish_building(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StMark *site = st_world_mark(world, pawn->job.target);
    StOutcome way = st_site_is_solid(world, site) ? make_way(world, site, pawn) : ST_OUTCOME_DONE;
    if (way != ST_OUTCOME_DONE)
        return way;

    StMark plan = *site;
    StRect rect = st_mark_rect(world, site);
    StCell too_large = st_roofing_find_too_large(world, rect);
    st_work_use_held(world, &site->entity, build_of(world, pawn)->cost, ST_CAUSE_BUILT);
    st_job_release_target(world, pawn);
    st_world_remove(world, &site->entity);
    if (plan.thing != 0)
        raise_thing(world, &plan, pawn);
    else
        st_world_set_tile(world, (StLayer)st_mark_subject(&plan).registry, plan.entity.cell,
                          st_mark_subject(&plan).row);
    ST_RECT_FOREACH (cell, rect)
        st_world_spill(world, cell, pawn->entity.cell);
    st_roofing_report(sim, rect, too_large);
    return ST_OUTCOME_DONE;
}

const StJobType st_build_job = {check_building, building_stands, building_ticks, finish_building};

static StReason check_deconstruction(const StWorld *world, const StPawn *pawn)
{
    const StMark *mark = st_work_mark(world, pawn, ST_MARK_DECONSTRUCT);
    if (mark == NULL)
        return ST_REASON_TARGET_GONE;
    return must_be_emptied(world, mark) ? ST_REASON_NOT_EMPTY : ST_REASON_NONE;
}

static int32_t deconstruction_ticks(const StWorld *world, const StPawn *pawn)
{
    return (int32_t)((int64_t)build_of(world, pawn)->work_ticks *
                     world->defs->tuning.deconstruct_permille / 1000);
}

static StOutcome finish_deconstruction(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StMark plan = *st_world_mark(world, pawn->job.target);
    StCell cell = plan.entity.cell;
    StRect rect = st_mark_rect(world, &plan);
    /* Taking up a floor that bridges deep water leaves nothing to stand on. */
    StRow terrain = st_world_tile(world, ST_LAYER_TERRAIN, cell);
    if (plan.floor != 0 && st_defs_terrain(world->defs, terrain)->speed_permille == 0 &&
        call_out(world, rect, pawn, true))
        return ST_OUTCOME_BLOCKED;

    StSpan cost = build_of(world, pawn)->cost;
    StCell too_large = st_roofing_find_too_large(world, rect);
    st_job_release_target(world, pawn);
    if (plan.thing != 0)
        st_world_remove(world, &st_world_thing_at(world, cell)->entity);
    else
        st_world_set_tile(world, (StLayer)st_mark_subject(&plan).registry, cell, 0);
    st_world_spill(world, cell, pawn->entity.cell);
    st_work_yield(world, cost, world->defs->tuning.refund_permille,
                  st_world_connected(world, cell, pawn->entity.cell) ? cell : pawn->entity.cell,
                  ST_CAUSE_REFUNDED);
    st_roofing_report(sim, rect, too_large);
    return ST_OUTCOME_DONE;
}

const StJobType st_deconstruct_job = {check_deconstruction, st_job_stands_around_mark,
                                      deconstruction_ticks, finish_deconstruction};
