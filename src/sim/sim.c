#include "sim/sim.h"

#include "base/bounds.h"
#include "sim/ai/pawn.h"
#include "sim/settle.h"
#include "sim/shortages.h"
#include "world/agenda.h"
#include "world/entities.h"

StSim *st_sim_new(StWorld *world)
{
    StSim *sim = g_new(StSim, 1);
    *sim = (StSim){.world = world, .pathfinder = st_pathfinder_new(), .path = g_string_new(NULL)};
    return sim;
}

void st_sim_free(StSim *sim)
{
    st_pathfinder_free(sim->pathfinder);
    g_string_free(sim->path, TRUE);
    g_free(sim);
}

void st_sim_notify(const StSim *sim, StNotice notice)
{
    notice.tick = sim->world->globals.tick;
    if (sim->listener != NULL)
        sim->listener->hear(sim->listener, sim->world, &notice);
}

static void wake(StSim *sim, StEntity *entity)
{
    StWorld *world = sim->world;
    switch (st_id_pool(entity->id)) {
    case ST_POOL_PAWNS:
        st_pawn_wake(sim, (StPawn *)entity);
        break;
    case ST_POOL_THINGS:
        st_world_set_growth(world, (StThing *)entity, ST_FULL_GROWTH);
        break;
    case ST_POOL_MARKS:
        st_world_postpone_mark(world, (StMark *)entity, 0);
        break;
    default:
        g_assert_not_reached();
    }
}

void st_sim_run(StSim *sim, StTick tick)
{
    StWorld *world = sim->world;
    StGlobals *globals = &world->globals;
    tick = MIN(tick, ST_MAX_TICK);
    while (globals->tick < tick) {
        StTick next_pass = st_shortages_next_pass(world);
        StTick due = globals->settled ? MIN(st_agenda_next_tick(world), next_pass) : 0;
        globals->tick = CLAMP(due, globals->tick + 1, tick);

        if (!globals->settled)
            st_settle(sim);
        if (globals->tick == next_pass)
            st_shortages_pass(sim);
        for (StEntity *entity; (entity = st_agenda_take(world)) != NULL;)
            wake(sim, entity);
    }
}
