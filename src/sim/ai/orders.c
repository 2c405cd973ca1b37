#include "sim/ai/orders.h"

#include "sim/ai/needs.h"
#include "sim/work/providers.h"
#include "world/entities.h"
#include "world/lookup.h"

static StProviderKind provider_of(StJobKind job)
{
    switch (job) {
    case ST_JOB_HAUL:
        return ST_PROVIDER_HAULING;
    case ST_JOB_DELIVER:
    case ST_JOB_BUILD:
    case ST_JOB_DECONSTRUCT:
        return ST_PROVIDER_CONSTRUCTION;
    case ST_JOB_MINE:
        return ST_PROVIDER_MINING;
    case ST_JOB_CHOP:
    case ST_JOB_HARVEST:
    case ST_JOB_SOW:
        return ST_PROVIDER_PLANT;
    default:
        return ST_PROVIDER_NONE;
    }
}

StJob st_order_find_job(const StWorld *world, const StPawn *pawn, StOrder order,
                        StRecorder *recorder)
{
    if (order.job == ST_JOB_EAT)
        return st_eat_find_job(world, pawn, order.cell, recorder);
    if (order.job == ST_JOB_SLEEP)
        return st_sleep_find_job(world, pawn, order.cell, recorder);
    if (!st_world_contains(world, order.cell))
        return ST_NO_JOB;
    if (order.job == ST_JOB_GO) {
        if (st_can_reach_cell(world, pawn->entity.cell, order.cell))
            return st_job_at(ST_JOB_GO, order.cell);
        st_recorder_reject(recorder, order.cell, ST_REASON_UNREACHABLE);
    }
    StProviderKind provider = provider_of(order.job);
    if (provider == ST_PROVIDER_NONE)
        return ST_NO_JOB;
    StWorkSearch search = {.world = world, .pawn = pawn, .recorder = recorder};
    StJob job = st_providers[provider]->job_at(&search, order.cell);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WORK)
        if (job.work == 0 && st_defs_work(world->defs, row)->provider == provider)
            job.work = row;
    return job;
}

static void report_refusal(StSim *sim, const StPawn *pawn, StOrder order)
{
    if (sim->listener == NULL)
        return;
    g_autoptr(StRecorder) asked = st_recorder_new(pawn->entity.key);
    st_recorder_begin(asked, sim->world);
    st_order_find_job(sim->world, pawn, order, asked);
    st_recorder_nothing_found(asked);
    st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_ORDER_REFUSED,
                                  .cell = order.cell,
                                  .pawn = pawn,
                                  .job = order.job,
                                  .reason = asked->reason});
}

StJob st_orders_take_job(StSim *sim, StPawn *pawn, StRecorder *recorder)
{
    StWorld *world = sim->world;
    while (pawn->orders.size > 0) {
        StOrder order = *ST_SPAN_ITEMS(StOrder, &world->arena, pawn->orders);
        StJob job = st_order_find_job(world, pawn, order, recorder);
        /* An order to build stands while the site is cleared and supplied. */
        bool prepares = order.job == ST_JOB_BUILD && job.kind != ST_JOB_NONE &&
                        job.kind != ST_JOB_BUILD && job.kind != ST_JOB_DECONSTRUCT;
        if (!prepares)
            st_arena_cut(&world->arena, &pawn->orders, 0, sizeof order);
        if (job.kind != ST_JOB_NONE)
            return job;
        report_refusal(sim, pawn, order);
    }
    return ST_NO_JOB;
}

void st_orders_add(StWorld *world, StPawn *pawn, StOrder order)
{
    st_arena_append(&world->arena, &pawn->orders, &order, sizeof order);
    st_world_wake_pawn(world, pawn, MIN(pawn->wakes_at, world->globals.tick + 1));
}
