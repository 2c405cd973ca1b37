#include "sim/ai/walk.h"

#include "sim/dirt.h"
#include "sim/stamina.h"
#include "sim/weather.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/pawns.h"

void st_pawn_face(StPawn *pawn, StCell cell)
{
    int32_t across = cell.x - pawn->entity.cell.x;
    int32_t down = cell.y - pawn->entity.cell.y;
    if (across != 0 && ABS(across) >= ABS(down))
        pawn->facing = across > 0 ? ST_FACING_EAST : ST_FACING_WEST;
    else if (down != 0)
        pawn->facing = down > 0 ? ST_FACING_SOUTH : ST_FACING_NORTH;
}

void st_walk_stop(StWorld *world, StPawn *pawn)
{
    st_arena_release(&world->arena, &pawn->walk.path);
    pawn->walk = (StWalk){.remainder = pawn->walk.remainder};
}

bool st_can_stride(const StWorld *world, StCell from, int heading)
{
    if (heading < 0)
        return false;
    StCell to = st_cell_step(from, heading);
    return st_world_walkable(world, to) &&
           (heading % 2 == 0 || (st_world_walkable(world, (StCell){from.x, to.y}) &&
                                 st_world_walkable(world, (StCell){to.x, from.y})));
}

static bool wants_to_sprint(const StWorld *world, const StPawn *pawn)
{
    if (world->defs->tuning.sprint_permille == 1000 || !st_pawn_is_colonist(world, pawn))
        return false;
    const StPawn *foe = st_world_pawn(world, pawn->job.foe);
    return pawn->job.kind == ST_JOB_SPRINT || pawn->job.kind == ST_JOB_FLEE ||
           (foe != NULL && foe->job.kind == ST_JOB_FLEE);
}

static bool begin_stride(StWorld *world, StPawn *pawn)
{
    int heading = st_pawn_heading(world, pawn);
    if (!st_can_stride(world, pawn->entity.cell, heading)) {
        st_walk_stop(world, pawn);
        return false;
    }
    StCell to = st_cell_step(pawn->entity.cell, heading);
    int64_t cost = st_path_stride_cost(heading, st_grid_speed(st_world_grid(world), to));
    int64_t thousandths = cost * world->defs->tuning.step_ticks / ST_PATH_STRAIGHT_COST;
    thousandths = thousandths * 1000 / st_pawn_def(world, pawn)->speed_permille;
    thousandths = thousandths * 1000 / st_pawn_factor(world, pawn, ST_FACTOR_MOVE);
    int64_t sprinted = thousandths * 1000 / world->defs->tuning.sprint_permille;
    pawn->walk.sprints = wants_to_sprint(world, pawn) &&
                         st_stamina_sprint(world, pawn,
                                           (StTick)CLAMP((sprinted + pawn->walk.remainder) / 1000,
                                                         1, ST_TICKS_PER_DAY));
    thousandths = pawn->walk.sprints ? sprinted : thousandths;
    thousandths = MAX(thousandths + pawn->walk.remainder, 1000);
    pawn->walk.stride_began = world->globals.tick;
    pawn->walk.stride_ends = st_clock_after(world->globals.tick, thousandths / 1000);
    pawn->walk.remainder = (int32_t)(thousandths % 1000);
    st_pawn_face(pawn, to);
    return true;
}

void st_walk_begin(StSim *sim, StPawn *pawn, const StStands *stands, bool chasing)
{
    StWorld *world = sim->world;
    st_walk_stop(world, pawn);
    st_pathfinder_find(sim->pathfinder, st_world_grid(world), pawn->entity.cell, stands->cells,
                       stands->count, sim->path);
    if (chasing)
        g_string_truncate(sim->path, CLAMP(sim->path->len / 4, 1, 8));
    pawn->walk.path = st_arena_add_text(&world->arena, sim->path->str);
    bool walking = begin_stride(world, pawn);
    g_assert(walking);
}

bool st_walk_continue(StWorld *world, StPawn *pawn)
{
    int heading = st_pawn_heading(world, pawn);
    if (heading >= 0 && world->globals.tick < pawn->walk.stride_ends)
        return true;
    if (st_can_stride(world, pawn->entity.cell, heading)) {
        st_world_move_pawn(world, pawn, st_cell_step(pawn->entity.cell, heading));
        pawn->walk.strides_done++;
        st_dirt_track(world, pawn);
        st_weather_update_wetness(world, pawn);
        StPawn *burden = st_pawn_burden(world, pawn);
        if (burden != NULL)
            st_world_move_pawn(world, burden, pawn->entity.cell);
    }
    return begin_stride(world, pawn);
}
