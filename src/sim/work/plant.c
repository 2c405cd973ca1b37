#include "sim/work/plant.h"

#include "sim/ai/hands.h"
#include "sim/ai/job_types.h"
#include "sim/health.h"
#include "sim/regrowth.h"
#include "sim/weather.h"
#include "world/entities.h"
#include "world/growth.h"
#include "world/inventory.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/rooms.h"

#include <glib/gi18n.h>

static const StThingDef *def_of(const StWorld *world, const StThing *plant)
{
    return st_defs_thing(world->defs, plant->row);
}

static StMark *gather_mark(const StWorld *world, const StThing *plant)
{
    StMark *mark = st_world_mark_at(world, ST_MARK_SLOT_ABOVE, plant->entity.cell);
    bool gathers = mark != NULL && mark->kind >= ST_MARK_MINE;
    return gathers ? mark : NULL;
}

static bool is_on_site(const StWorld *world, const StThing *plant)
{
    StRect rect = st_thing_rect(world, plant);
    ST_RECT_FOREACH (cell, rect) {
        for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++) {
            const StMark *mark = st_world_mark_at(world, slot, cell);
            if (mark != NULL && mark->kind == ST_MARK_BUILD)
                return true;
        }
    }
    return false;
}

/* The growing zone that is waiting for it to be reaped, or NULL. */
static const StZone *field_of(const StWorld *world, const StThing *plant)
{
    StRect rect = st_thing_rect(world, plant);
    ST_RECT_FOREACH (cell, rect)
        if (st_world_awaits_reaping(world, cell))
            return st_world_zone_at(world, cell);
    return NULL;
}

StJob st_plant_gather_job(StWorkSearch *search, const StThing *plant)
{
    const StWorld *world = search->world;
    const StThingDef *def = def_of(world, plant);
    if (!st_work_is_open(search, &plant->entity, st_thing_rect(world, plant), ST_REACH_BESIDE) ||
        !st_work_has_tool(search, plant->entity.cell, (StRowRef){ST_REGISTRY_THINGS, plant->row},
                          &def->yield.tool))
        return ST_NO_JOB;
    if (def->gather == ST_GATHER_HARVEST && st_weather_now(world)->stops_harvest)
        return st_work_reject(search, plant->entity.cell, ST_REASON_STORM);
    static const StJobKind kinds[] = {[ST_GATHER_CHOP] = ST_JOB_CHOP,
                                      [ST_GATHER_HARVEST] = ST_JOB_HARVEST,
                                      [ST_GATHER_MINE] = ST_JOB_QUARRY};
    return st_job_on(kinds[def->gather], &plant->entity);
}

StJob st_node_gather_job(StWorkSearch *search, const StThing *node)
{
    const StPawn *owner = st_thing_owner(search->world, node);
    if (st_thing_is_used_up(search->world, node))
        st_recorder_reject_entity(search->recorder, &node->entity, ST_REASON_USED_UP);
    else if (owner != NULL && owner != search->pawn)
        st_recorder_reject_entity(search->recorder, &node->entity, ST_REASON_OWNED);
    else
        return st_plant_gather_job(search, node);
    return ST_NO_JOB;
}

int32_t st_node_risk(const StWorld *world, const StThing *node)
{
    return CLAMP(def_of(world, node)->node.risk + node->node.risk, 0, 100);
}

static bool is_winter(const StWorld *world)
{
    return st_clock_season(world->globals.tick) == ST_SEASON_WINTER;
}

static StJob sow_job(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    if (is_winter(world))
        return st_work_reject(search, cell, ST_REASON_WINTER);
    if (st_world_cell_claimed(world, cell))
        return st_work_reject(search, cell, ST_REASON_CLAIMED);
    if (!st_world_connected(world, search->pawn->entity.cell, cell))
        return st_work_reject(search, cell, ST_REASON_UNREACHABLE);
    if (!st_world_check_room(world, 1, 0, NULL))
        return st_work_reject(search, cell, ST_REASON_ENTITY_LIMIT);
    return st_job_at(ST_JOB_SOW, cell);
}

static StJob plant_job_at(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    const StThing *plant = st_world_thing_at(world, cell);
    if (st_world_awaits_sowing(world, cell))
        return sow_job(search, cell);
    const StMark *mark = plant != NULL ? gather_mark(world, plant) : NULL;
    bool reaped = plant != NULL && field_of(world, plant) != NULL;
    if (!reaped && (mark == NULL || mark->kind == ST_MARK_MINE))
        return ST_NO_JOB;
    if (plant->growth_permille < ST_FULL_GROWTH && def_of(world, plant)->gather != ST_GATHER_CHOP) {
        if (st_recorder_reject_entity(search->recorder, &plant->entity, ST_REASON_UNRIPE))
            st_recorder_word(search->recorder, _("not ripe: %d%% grown"),
                             st_thing_growth(world, plant) / 10);
        return ST_NO_JOB;
    }
    return reaped ? st_plant_gather_job(search, plant) : st_node_gather_job(search, plant);
}

static StJob find_plant_job(StWorkSearch *search)
{
    const StWorld *world = search->world;
    unsigned sites = 1U << ST_SITES_FELLING | (unsigned)!st_weather_now(world)->stops_harvest
                                                  << ST_SITES_RIPE;
    if (search->recorder != NULL)
        sites = 1U << ST_SITES_GATHERING;
    if (!is_winter(world))
        sites |= 1U << ST_SITES_SOWING;
    else if (!st_cell_set_is_empty(st_world_sites(world, ST_SITES_SOWING)))
        st_work_reject(search, ST_NO_CELL, ST_REASON_WINTER);
    return st_work_nearest(search, plant_job_at, sites);
}

const StProvider st_plant_provider = {find_plant_job, plant_job_at};

static StThing *plant_of(const StWorld *world, const StPawn *pawn)
{
    return st_world_thing(world, pawn->job.target);
}

static StReason check_gathering(const StWorld *world, const StPawn *pawn)
{
    const StThing *plant = plant_of(world, pawn);
    bool wanted = plant != NULL && st_thing_is_plant(world, plant) &&
                  (gather_mark(world, plant) != NULL || field_of(world, plant) != NULL ||
                   is_on_site(world, plant) ||
                   (pawn->job.phase == ST_GATHERING_UNMARKED && !plant->off &&
                    !st_thing_is_used_up(world, plant)));
    const StToolDef *tool = st_job_tool(world, &pawn->job);
    if (wanted && tool != NULL && st_pawn_tool(world, pawn, tool) == NULL)
        return ST_REASON_NO_TOOL;
    if (wanted && pawn->job.kind == ST_JOB_HARVEST && st_weather_now(world)->stops_harvest)
        return ST_REASON_STORM;
    return wanted ? ST_REASON_NONE : ST_REASON_TARGET_GONE;
}

static int32_t gathering_ticks(const StWorld *world, const StPawn *pawn)
{
    return st_hands_gathering_ticks(world, pawn, &def_of(world, plant_of(world, pawn))->yield);
}

static StOutcome finish_gathering(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StThing *plant = plant_of(world, pawn);
    const StThingDef *def = def_of(world, plant);
    const StZone *field = field_of(world, plant);
    StCell cell = plant->entity.cell;
    bool gives = plant->growth_permille == ST_FULL_GROWTH && !st_thing_is_used_up(world, plant);
    bool mishap = st_roll(world, "risk", pawn->entity.key, 100) < st_node_risk(world, plant);
    bool in_the_way =
        is_on_site(world, plant) ||
        (field != NULL && st_defs_item(world->defs, field->crop)->plant != plant->row);
    st_job_release_target(world, pawn);
    /* A mark stands until the node is used up. */
    StMark *mark = gather_mark(world, plant);
    if (mark != NULL && (def->regrows || plant->node.taken + 1 >= def->node.capacity))
        st_world_remove(world, &mark->entity);
    if (in_the_way) {
        st_world_remove(world, &plant->entity);
    } else if (def->regrows) {
        plant->work_done = 0;
        st_world_set_growth(world, plant, 0);
    } else {
        st_node_take(world, plant);
    }
    if (gives)
        st_work_yield(world, def->yield.items, 1000,
                      st_world_walkable(world, cell) ? cell : pawn->entity.cell, ST_CAUSE_GATHERED);
    /* Never the last point, since the job still has to end. */
    int32_t damage = MIN(world->defs->tuning.risk_damage, (st_pawn_hp(world, pawn) - 1) * 1000);
    if (mishap && damage > 0)
        st_health_hurt(sim, pawn, damage, NULL);
    return ST_OUTCOME_DONE;
}

const StJobType st_gather_job = {check_gathering, st_job_stands_beside_thing, gathering_ticks,
                                 finish_gathering};

static StReason check_sowing(const StWorld *world, const StPawn *pawn)
{
    if (!st_world_contains(world, pawn->job.cell) || !st_world_awaits_sowing(world, pawn->job.cell))
        return ST_REASON_TARGET_GONE;
    return st_world_check_room(world, 1, 0, NULL) ? ST_REASON_NONE : ST_REASON_ENTITY_LIMIT;
}

static int32_t sowing_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.sow_ticks;
}

static StOutcome finish_sowing(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StCell cell = pawn->job.cell;
    StRow plant = st_defs_item(world->defs, st_world_zone_at(world, cell)->crop)->plant;
    st_world_set_growth(world, st_world_add_thing(world, plant, cell, ST_FACING_SOUTH), 0);
    return ST_OUTCOME_DONE;
}

const StJobType st_sow_job = {check_sowing, st_job_stands_on_cell, sowing_ticks, finish_sowing};
