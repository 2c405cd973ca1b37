#include "sim/ai/orders.h"

#include "sim/ai/job_kinds.h"
#include "sim/ai/leisure.h"
#include "sim/ai/making.h"
#include "sim/ai/needs.h"
#include "sim/combat/threats.h"
#include "sim/combat/weapons.h"
#include "sim/work/providers.h"
#include "sim/work/work_order.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/pawns.h"

static StJob attack_near(const StWorld *world, const StPawn *pawn, StCell cell,
                         StRecorder *recorder)
{
    if (!st_pawn_is_armed(world, pawn)) {
        st_recorder_reject(recorder, cell, ST_REASON_NO_WEAPON);
        return ST_NO_JOB;
    }
    const StPawn *animal = st_animal_near(world, cell, true);
    return animal != NULL ? st_attack_job_on(world, animal) : ST_NO_JOB;
}

static StJob visit_for(const StWorld *world, const StPawn *pawn, StCell cell, StRecorder *recorder)
{
    const StThing *named = st_world_find_thing(world, cell);
    if (named != NULL)
        return st_job_at(ST_JOB_VISIT, cell);
    StRow need = world->defs->digest.need_with[ST_REMEDY_VISIT];
    return need != 0
               ? st_visit_find_job(world, pawn, st_defs_need(world->defs, need)->thing, recorder)
               : ST_NO_JOB;
}

StJob st_order_find_job(const StWorld *world, const StPawn *pawn, StOrder order,
                        StRecorder *recorder)
{
    if (order.job == ST_JOB_EAT)
        return st_eat_find_job(world, pawn, order.cell, recorder);
    if (order.job == ST_JOB_DRINK)
        return st_drink_find_job(world, pawn, recorder);
    if (order.job == ST_JOB_VISIT)
        return visit_for(world, pawn, order.cell, recorder);
    if (order.job == ST_JOB_WARM)
        return st_warm_find_job(world, pawn, recorder);
    if (order.job == ST_JOB_MAKE)
        return st_make_find_job(world, pawn, order.recipe, recorder);
    if (order.job == ST_JOB_SLEEP || order.job == ST_JOB_REST)
        return st_lie_down_find_job(world, pawn, order.job, order.cell, recorder);
    if (order.job == ST_JOB_RELAX)
        return st_world_contains(world, order.cell) ? st_job_at(ST_JOB_RELAX, order.cell)
                                                    : st_relax_find_job(world, pawn, recorder);
    if (!st_world_contains(world, order.cell))
        return ST_NO_JOB;
    if (order.job == ST_JOB_ATTACK)
        return attack_near(world, pawn, order.cell, recorder);
    if (order.job == ST_JOB_GO || order.job == ST_JOB_SPRINT) {
        if (st_can_reach_cell(world, pawn->entity.cell, order.cell))
            return st_job_at(order.job, order.cell);
        st_recorder_reject(recorder, order.cell, ST_REASON_UNREACHABLE);
    }
    StProviderKind provider = st_job_kinds[order.job].provider;
    if (provider == ST_PROVIDER_NONE)
        return ST_NO_JOB;
    StWorkSearch search = {.world = world, .pawn = pawn, .recorder = recorder};
    StJob job = st_providers[provider]->job_at(&search, order.cell);
    /* The provider offers whatever errand that cell has, which may not be the one ordered. */
    if ((order.job == ST_JOB_REFUEL || order.job == ST_JOB_BURY) && job.kind != order.job)
        return ST_NO_JOB;
    job.work = job.work != 0 ? job.work : st_work_row(world->defs, provider);
    return job;
}

StReason st_order_obstacle(const StWorld *world, const StPawn *pawn, StOrder order)
{
    g_autoptr(StRecorder) asked = st_recorder_new(pawn->entity.key);
    st_recorder_begin(asked, world);
    if (st_order_find_job(world, pawn, order, asked).kind != ST_JOB_NONE)
        return ST_REASON_NONE;
    st_recorder_nothing_found(asked);
    return asked->reason;
}

/* An order to build or make something stands while the site is cleared and supplied. */
static bool only_prepares(StOrder order, StJobKind job)
{
    if (order.job == ST_JOB_BUILD)
        return job != ST_JOB_NONE && job != ST_JOB_BUILD && job != ST_JOB_DECONSTRUCT;
    if (st_job_kinds[order.job].provider == ST_PROVIDER_MACHINES && order.job != ST_JOB_LOAD)
        return job == ST_JOB_LOAD || (job == ST_JOB_COLLECT && order.job == ST_JOB_OPERATE);
    return (order.job == ST_JOB_CRAFT && job == ST_JOB_SUPPLY) ||
           (order.job == ST_JOB_MAKE && job == ST_JOB_STOW);
}

StJob st_orders_take_job(StSim *sim, StPawn *pawn, StRecorder *recorder)
{
    StWorld *world = sim->world;
    while (pawn->orders.size > 0) {
        StOrder order = *ST_SPAN_ITEMS(StOrder, &world->arena, pawn->orders);
        StJob job = st_order_find_job(world, pawn, order, recorder);
        if (!only_prepares(order, job.kind))
            st_arena_cut(&world->arena, &pawn->orders, 0, sizeof order);
        if (job.kind != ST_JOB_NONE)
            return job;
        st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_ORDER_REFUSED,
                                      .cell = order.cell,
                                      .pawn = pawn,
                                      .job = order.job,
                                      .reason = st_order_obstacle(world, pawn, order)});
    }
    return ST_NO_JOB;
}

void st_orders_add(StWorld *world, StPawn *pawn, StOrder order)
{
    st_arena_append(&world->arena, &pawn->orders, &order, sizeof order);
    st_world_wake_pawn(world, pawn, MIN(pawn->wakes_at, world->globals.tick + 1));
}
