#include "sim/sim.h"

#include "base/bounds.h"
#include "sim/ai/pawn.h"
#include "sim/combat/missiles.h"
#include "sim/corpses.h"
#include "sim/fronts.h"
#include "sim/machines/machine.h"
#include "sim/mood.h"
#include "sim/query.h"
#include "sim/regrowth.h"
#include "sim/returning.h"
#include "sim/settle.h"
#include "sim/shortages.h"
#include "sim/story/storyteller.h"
#include "sim/weather.h"
#include "sim/wild/factions.h"
#include "sim/wild/spawning.h"
#include "world/agenda.h"
#include "world/candidates.h"
#include "world/entities.h"
#include "world/growth.h"
#include "world/items.h"
#include "world/light.h"
#include "world/lookup.h"

StSim *st_sim_new(StWorld *world)
{
    StSim *sim = g_new(StSim, 1);
    *sim = (StSim){.world = world, .pathfinder = st_pathfinder_new(), .path = g_string_new(NULL)};
    return sim;
}

void st_sim_free(StSim *sim)
{
    st_conditions_free(sim->conditions);
    st_pathfinder_free(sim->pathfinder);
    g_string_free(sim->path, TRUE);
    g_free(sim);
}

const StConditions *st_sim_conditions(StSim *sim)
{
    if (sim->conditions == NULL || sim->conditions->defs != sim->world->defs) {
        st_conditions_free(sim->conditions);
        sim->conditions = st_conditions_new(sim->world->defs, NULL);
    }
    return sim->conditions;
}

void st_sim_notify(StSim *sim, StNotice notice)
{
    notice.tick = sim->world->globals.tick;
    if (sim->listener != NULL)
        sim->listener->hear(sim->listener, sim->world, &notice);
    if (st_sim_conditions(sim)->notices_heeded >> notice.kind & 1)
        st_mood_hear(sim, &notice);
}

bool st_sim_holds(StSim *sim, const StExpr *condition, const StPawn *me)
{
    g_autoptr(GError) error = NULL;
    bool holds = condition == NULL || st_query_holds_for(condition, sim->world, me, &error);
    if (error != NULL)
        st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_EXPRESSION_FAILED,
                                      .cell = ST_NO_CELL,
                                      .pawn = me,
                                      .detail = error->message});
    return holds;
}

static void wake_thing(StSim *sim, StThing *thing)
{
    StWorld *world = sim->world;
    StTick now = world->globals.tick;
    if (st_thing_ripens_at(world, thing) <= now)
        st_world_set_growth(world, thing, ST_FULL_GROWTH);
    else if (st_thing_is_machine(world, thing))
        st_machine_review(sim, thing);
    else if (st_thing_fuel_matters_at(world, thing) <= now)
        st_world_stoke(world, thing, 0);
    else if (st_defs_thing(world->defs, thing->row)->temporary)
        st_bag_review(world, thing);
    else
        st_node_regrow(world, thing);
}

static void spoil(StSim *sim, StItem *item)
{
    const StEntity *holder = st_entities_get(&sim->world->entities, item->holder);
    st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_ITEM_SPOILED,
                                  .cell = holder != NULL ? holder->cell : item->entity.cell,
                                  .item = item->row,
                                  .amount = item->count * 1000});
    st_world_use_items(sim->world, item, item->count, ST_CAUSE_ROTTED);
}

static void wake(StSim *sim, StEntity *entity)
{
    switch (st_id_pool(entity->id)) {
    case ST_POOL_PAWNS:
        st_pawn_wake(sim, (StPawn *)entity);
        break;
    case ST_POOL_THINGS:
        wake_thing(sim, (StThing *)entity);
        break;
    case ST_POOL_ITEMS:
        spoil(sim, (StItem *)entity);
        break;
    case ST_POOL_MARKS:
        st_world_postpone_mark(sim->world, (StMark *)entity, 0);
        break;
    default:
        g_assert_not_reached();
    }
}

static void pass_hour(StSim *sim)
{
    StWorld *world = sim->world;
    st_corpses_pass_hour(world);
    st_story_pass_hour(sim);
    st_factions_pass_hour(sim);
    if (st_clock_hour(world->globals.tick) == world->defs->tuning.sunrise_hour) {
        st_world_touch_work(world); /* Some nodes are open only by day. */
        st_weather_pass_sunrise(sim);
        st_story_pass_sunrise(sim);
    }
}

static bool has_pulse(const StDefs *defs)
{
    return defs->digest.spawns || defs->tuning.front_ticks > 0;
}

static void pulse(StSim *sim)
{
    if (sim->world->defs->tuning.front_ticks > 0)
        st_fronts_pulse(sim);
    if (sim->world->defs->digest.spawns)
        st_spawning_pulse(sim->world);
}

/* Systems run in this order, and then the entities that are due. */
static void run_tick(StSim *sim, bool storage_due, bool story_due)
{
    StWorld *world = sim->world;
    if (story_due)
        st_story_run_due(sim);
    if (!world->globals.settled)
        st_settle(sim);
    if (world->globals.tick % ST_TICKS_PER_HOUR == 0)
        pass_hour(sim);
    if (has_pulse(world->defs) && world->globals.tick % world->defs->tuning.pulse_ticks == 0)
        pulse(sim);
    if (world->globals.missiles.size > 0)
        st_missiles_fly(sim);
    if (storage_due)
        st_shortages_pass(sim);
    for (StEntity *entity; (entity = st_agenda_take(world)) != NULL;)
        wake(sim, entity);
}

static StTick next_due(const StWorld *world, StTick storage_pass, StTick story)
{
    StTick now = world->globals.tick;
    StTick hour = now + ST_TICKS_PER_HOUR - now % ST_TICKS_PER_HOUR;
    StTick due = MIN(MIN(st_agenda_next_tick(world), hour), MIN(storage_pass, story));
    if (has_pulse(world->defs))
        due =
            MIN(due, now + world->defs->tuning.pulse_ticks - now % world->defs->tuning.pulse_ticks);
    return MAX(world->globals.settled && world->globals.missiles.size == 0 ? due : 0, now + 1);
}

StTick st_sim_next_due(const StWorld *world)
{
    return next_due(world, st_shortages_next_pass(world), st_story_next_due(world));
}

void st_sim_run(StSim *sim, StTick tick)
{
    StWorld *world = sim->world;
    StGlobals *globals = &world->globals;
    tick = MIN(tick, ST_MAX_TICK);
    while (globals->tick < tick && !st_listener_halts(sim->listener)) {
        StTick storage_pass = st_shortages_next_pass(world);
        StTick story = st_story_next_due(world);
        StTick due = next_due(world, storage_pass, story);
        globals->tick = MIN(due, tick);
        run_tick(sim, globals->tick == storage_pass, globals->tick >= story);
    }
}
