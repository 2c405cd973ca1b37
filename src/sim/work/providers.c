#include "sim/work/providers.h"

const StProvider *const st_providers[ST_PROVIDER_COUNT] = {
    [ST_PROVIDER_CONSTRUCTION] = &st_construction_provider,
    [ST_PROVIDER_MINING] = &st_mining_provider,
    [ST_PROVIDER_HAULING] = &st_hauling_provider,
    [ST_PROVIDER_PLANT] = &st_plant_provider,
};

static StJob find_at_priority(StWorkSearch *search, int32_t priority)
{
    const StDefs *defs = search->world->defs;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_WORK) {
        const StProvider *provider = st_providers[st_defs_work(defs, row)->provider];
        if (provider == NULL || search->pawn->work[row - 1] != priority)
            continue;
        st_recorder_topic(search->recorder, (StRowRef){ST_REGISTRY_WORK, row}, priority);
        StJob job = priority == ST_WORK_OFF ? st_work_reject(search, ST_NO_CELL, ST_REASON_WORK_OFF)
                                            : provider->find_job(search);
        job.work = row;
        if (job.kind != ST_JOB_NONE)
            return job;
        st_recorder_nothing_found(search->recorder);
    }
    return ST_NO_JOB;
}

StJob st_work_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder)
{
    StWorkSearch search = {.world = world, .pawn = pawn, .recorder = recorder};
    StJob job = ST_NO_JOB;
    for (int32_t priority = ST_WORK_OFF;
         priority <= ST_LAST_WORK_PRIORITY && job.kind == ST_JOB_NONE; priority++)
        job = find_at_priority(&search, priority);
    return job;
}

StJob st_work_nearest(StWorkSearch *search, const StProvider *provider, const StCellSet *sites,
                      const StCellSet *more_sites)
{
    g_auto(StNearest) nearest = st_nearest(sites, search->pawn->entity.cell);
    st_nearest_include(&nearest, more_sites);
    for (StCell cell; st_nearest_next(&nearest, &cell);) {
        StJob job = provider->job_at(search, cell);
        if (job.kind != ST_JOB_NONE)
            return job;
    }
    return ST_NO_JOB;
}

StJob st_work_reject(StWorkSearch *search, StCell cell, StReason reason)
{
    st_recorder_reject(search->recorder, cell, reason);
    return ST_NO_JOB;
}

bool st_work_is_open(StWorkSearch *search, const StEntity *target, StRect rect, StReach reach)
{
    const StMark *mark = st_world_mark(search->world, target->id);
    if (target->claimed > 0)
        st_work_reject(search, target->cell, ST_REASON_CLAIMED);
    else if (mark != NULL && mark->retry_at != 0)
        st_work_reject(search, target->cell, ST_REASON_RETRY_LATER);
    else if (!st_can_reach(search->world, search->pawn->entity.cell, rect, reach))
        st_work_reject(search, target->cell, ST_REASON_UNREACHABLE);
    else
        return true;
    return false;
}

StMark *st_work_mark(const StWorld *world, const StPawn *pawn, StMarkKind kind)
{
    StMark *mark = st_world_mark(world, pawn->job.target);
    return mark != NULL && mark->kind == kind ? mark : NULL;
}

void st_work_yield(StWorld *world, StSpan amounts, int32_t permille, StCell cell, StCause cause)
{
    StAmounts yields = st_defs_amounts(world->defs, amounts);
    for (uint32_t i = 0; i < yields.length; i++)
        st_world_make_items(world, yields.items[i].row,
                            (int32_t)((int64_t)yields.items[i].count * permille / 1000), cell,
                            cause);
}
