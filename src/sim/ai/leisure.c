#include "sim/ai/leisure.h"

#include "sim/ai/job_types.h"
#include "sim/ai/needs.h"
#include "sim/ai/walk.h"
#include "world/candidates.h"
#include "world/lookup.h"
#include "world/outwards.h"

enum {
    QUIET_RADIUS = 2,
    QUIET_CELLS_TRIED = 300,
};

static bool is_pleasant(const StWorld *world, StCell cell)
{
    return st_world_thing_at(world, cell) == NULL &&
           st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell) == NULL &&
           st_grid_speed(st_world_grid(world), cell) >= 500;
}

/* In a straight line, so that a stroll never turns into a journey round a wall. */
static StCell stroll_from(const StWorld *world, const StPawn *pawn)
{
    StKey key = pawn->entity.key;
    int heading = st_roll(world, "stroll heading", key, ST_DIRECTION_COUNT);
    int32_t strides = 1 + st_roll(world, "stroll length", key, world->defs->tuning.wander_tiles);
    StCell end = ST_NO_CELL;
    for (StCell cell = pawn->entity.cell; strides > 0 && st_can_stride(world, cell, heading);
         strides--) {
        cell = st_cell_step(cell, heading);
        end = is_pleasant(world, cell) ? cell : end;
    }
    return end;
}

StJob st_idle_find_job(const StWorld *world, const StPawn *pawn)
{
    bool strolls =
        st_roll(world, "stroll", pawn->entity.key, 1000) < world->defs->tuning.wander_permille;
    return st_job_at(ST_JOB_IDLE, strolls ? stroll_from(world, pawn) : ST_NO_CELL);
}

static int32_t idle_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.idle_ticks;
}

const StJobType st_idle_job = {.stands = st_job_stands_on_cell_or_here,
                               .work_ticks = idle_ticks,
                               .finish = st_job_simply_ends};

static bool is_quiet(const StWorld *world, const StPawn *pawn, StCell middle)
{
    StRect around =
        st_rect_intersect(st_rect_grow(st_cell_rect(middle), QUIET_RADIUS), st_world_bounds(world));
    int32_t others = -st_rect_contains(around, pawn->entity.cell);
    ST_RECT_FOREACH (cell, around)
        others += st_world_pawns_at(world, cell);
    return others == 0;
}

static StCell find_quiet_cell(const StWorld *world, const StPawn *pawn)
{
    g_auto(StOutwards) outwards = st_outwards(world, pawn->entity.cell);
    StCell cell;
    for (int tried = 0; tried < QUIET_CELLS_TRIED && st_outwards_next(&outwards, &cell) &&
                        st_world_connected(world, pawn->entity.cell, cell);
         tried++)
        if (is_pleasant(world, cell) && is_quiet(world, pawn, cell))
            return cell;
    return ST_NO_CELL;
}

StJob st_break_find_job(const StWorld *world, const StPawn *pawn)
{
    if (pawn->mental_break == ST_BREAK_SULKING)
        return st_job_at(ST_JOB_SULK, find_quiet_cell(world, pawn));
    return pawn->mental_break == ST_BREAK_WANDERING
               ? st_job_at(ST_JOB_WANDER, stroll_from(world, pawn))
               : ST_NO_JOB;
}

static StReason check_break(const StWorld *world G_GNUC_UNUSED, const StPawn *pawn)
{
    return pawn->mental_break != ST_BREAK_NONE ? ST_REASON_NONE : ST_REASON_INTERRUPTED;
}

static int32_t break_ticks(const StWorld *world, const StPawn *pawn)
{
    return pawn->job.kind == ST_JOB_SULK ? world->defs->tuning.rest_ticks : ST_TICKS_PER_SECOND;
}

const StJobType st_break_job = {.check = check_break,
                                .stands = st_job_stands_on_cell_or_here,
                                .work_ticks = break_ticks,
                                .finish = st_job_simply_ends};

StJob st_relax_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder)
{
    StCell here = pawn->entity.cell;
    StCell cell = st_nearest_furniture(world, ST_SITES_FUN, here, here, recorder);
    return st_job_at(ST_JOB_RELAX,
                     st_world_contains(world, cell) ? cell : stroll_from(world, pawn));
}

static int32_t fun_at(const StWorld *world, StCell cell)
{
    const StThing *thing = st_world_find_thing(world, cell);
    return thing != NULL ? st_defs_thing(world->defs, thing->row)->fun_permille : 0;
}

int32_t st_relax_fun(const StWorld *world, const StPawn *pawn)
{
    if (pawn->job.kind != ST_JOB_RELAX || pawn->job.step != ST_STEP_WORK)
        return 0;
    int32_t fun = fun_at(world, pawn->job.cell);
    return fun > 0 ? fun : world->defs->tuning.stroll_fun_permille;
}

static StStands relax_stands(const StWorld *world, const StPawn *pawn)
{
    return fun_at(world, pawn->job.cell) > 0 ? st_job_stands_beside_furniture(world, pawn)
                                             : st_job_stands_on_cell_or_here(world, pawn);
}

static int32_t relax_ticks(const StWorld *world, const StPawn *pawn)
{
    return MIN(st_needs_ticks_until_full(world, pawn, ST_REMEDY_RECREATION),
               world->defs->tuning.relax_ticks);
}

const StJobType st_relax_job = {
    .stands = relax_stands, .work_ticks = relax_ticks, .finish = st_job_simply_ends};
