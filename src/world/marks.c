#include "world/marks.h"

#include "world/entities.h"
#include "world/lookup.h"

StMark st_mark_draft(StMarkKind kind, StRowRef subject, StCell cell, StFacing facing)
{
    return (StMark){
        .entity.cell = cell,
        .kind = kind,
        .floor = subject.registry == ST_REGISTRY_FLOORS ? subject.row : 0,
        .wall = subject.registry == ST_REGISTRY_WALLS ? subject.row : 0,
        .thing = subject.registry == ST_REGISTRY_THINGS ? subject.row : 0,
        .facing = subject.registry == ST_REGISTRY_THINGS ? facing : ST_FACING_SOUTH,
    };
}

StMark st_mark_draft_for(const StWorld *world, StMarkKind kind, StCell cell)
{
    bool wall = st_world_tile(world, ST_LAYER_WALL, cell) != 0;
    const StThing *thing = kind != ST_MARK_MINE || !wall ? st_world_thing_at(world, cell) : NULL;
    if (kind != ST_MARK_DECONSTRUCT)
        return st_mark_draft(kind, (StRowRef){0}, thing != NULL ? thing->entity.cell : cell, 0);
    if (thing != NULL && !st_thing_is_plant(world, thing))
        return st_mark_draft(kind, (StRowRef){ST_REGISTRY_THINGS, thing->row}, thing->entity.cell,
                             thing->facing);
    StLayer layer = wall ? ST_LAYER_WALL : ST_LAYER_FLOOR;
    return st_mark_draft(kind, (StRowRef){(StRegistry)layer, st_world_tile(world, layer, cell)},
                         cell, 0);
}

/* Plants are no obstacle: the builder clears them. */
static bool can_build_on(const StWorld *world, const StMark *mark, StCell cell)
{
    const StDefs *defs = world->defs;
    if (!st_world_ground_suits(world, mark->thing, cell))
        return false;
    StRow wall = st_world_tile(world, ST_LAYER_WALL, cell);
    bool door_in_built_wall = st_defs_thing(defs, mark->thing)->door &&
                              st_defs_build(defs, (StRowRef){ST_REGISTRY_WALLS, wall}) != NULL;
    if (wall != 0 && !door_in_built_wall)
        return false;
    if (mark->floor != 0)
        return st_world_tile(world, ST_LAYER_FLOOR, cell) != mark->floor;
    const StThing *thing = st_world_thing_at(world, cell);
    return thing == NULL || st_thing_is_plant(world, thing);
}

static bool can_build(const StWorld *world, const StMark *mark)
{
    StRect rect = st_mark_rect(world, mark);
    ST_RECT_FOREACH (cell, rect)
        if (!can_build_on(world, mark, cell))
            return false;
    return true;
}

static bool subject_is_there(const StWorld *world, const StMark *mark)
{
    StCell cell = mark->entity.cell;
    if (mark->floor != 0)
        return st_world_tile(world, ST_LAYER_FLOOR, cell) == mark->floor;
    if (mark->wall != 0)
        return st_world_tile(world, ST_LAYER_WALL, cell) == mark->wall;
    const StThing *thing = st_world_thing_at(world, cell);
    return thing != NULL && thing->row == mark->thing && thing->facing == mark->facing &&
           st_cell_equal(thing->entity.cell, cell);
}

bool st_mark_makes_sense(const StWorld *world, const StMark *mark)
{
    if (!st_world_check_on_map(world, st_mark_rect(world, mark), NULL))
        return false;
    StCell cell = mark->entity.cell;
    if (mark->kind == ST_MARK_BUILD || mark->kind == ST_MARK_DECONSTRUCT) {
        return st_defs_build(world->defs, st_mark_subject(mark)) != NULL &&
               (mark->kind == ST_MARK_BUILD ? can_build(world, mark)
                                            : subject_is_there(world, mark));
    }
    StRow wall = st_world_tile(world, ST_LAYER_WALL, cell);
    if (mark->kind == ST_MARK_MINE && wall != 0)
        return st_defs_wall(world->defs, wall)->yield.work_ticks > 0;
    static const StGather gathering[] = {[ST_MARK_MINE] = ST_GATHER_MINE,
                                         [ST_MARK_CHOP] = ST_GATHER_CHOP,
                                         [ST_MARK_HARVEST] = ST_GATHER_HARVEST};
    const StThing *plant = st_world_thing_at(world, cell);
    return plant != NULL && st_cell_equal(plant->entity.cell, cell) &&
           st_defs_thing(world->defs, plant->row)->gather == gathering[mark->kind];
}

void st_world_prune_marks(StWorld *world, StRect rect)
{
    ST_RECT_FOREACH (cell, rect) {
        for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++) {
            StMark *mark = st_world_mark_at(world, slot, cell);
            if (mark != NULL && !st_mark_makes_sense(world, mark))
                st_world_remove(world, &mark->entity);
        }
    }
}

void st_world_prune_all_marks(StWorld *world)
{
    g_autoptr(GPtrArray) marks = st_entities_sorted(&world->entities, ST_POOL_MARKS);
    for (guint i = 0; i < marks->len; i++) {
        StMark *mark = g_ptr_array_index(marks, i);
        if (!st_mark_makes_sense(world, mark))
            st_world_remove(world, &mark->entity);
    }
}
