#include "sim/regrowth.h"

#include "world/entities.h"
#include "world/lookup.h"
#include "world/marks.h"

/* Of what it grows back into. */
static const StThingDef *grown_def(const StWorld *world, const StThing *node)
{
    return st_defs_thing(world->defs, node->node.origin != 0 ? node->node.origin : node->row);
}

void st_node_review(StWorld *world, StThing *node)
{
    int32_t ticks = grown_def(world, node)->node.regrow_ticks;
    if (node->due_at == 0 && ticks > 0 && (node->node.taken > 0 || node->node.origin != 0))
        st_world_wake_thing(world, node, world->globals.tick + ticks);
}

static void become(StWorld *world, StThing *node, StRow row, StRow origin, int32_t taken)
{
    st_world_begin_change(world, &node->entity);
    node->row = row;
    node->node.origin = origin;
    node->node.taken = taken;
    node->work_done = 0;
    st_world_end_change(world, &node->entity);
    st_world_prune_marks(world, st_thing_rect(world, node));
    st_node_review(world, node);
}

bool st_node_outlasts_taking(const StWorld *world, const StThing *node)
{
    const StNodeDef *def = &st_defs_thing(world->defs, node->row)->node;
    return node->node.taken + 1 < def->capacity || def->leaves != 0 || def->regrow_ticks > 0;
}

void st_node_take(StWorld *world, StThing *node)
{
    const StNodeDef *def = &st_defs_thing(world->defs, node->row)->node;
    if (!st_node_outlasts_taking(world, node)) {
        st_world_remove(world, &node->entity);
    } else if (node->node.taken + 1 < def->capacity || def->leaves == 0) {
        become(world, node, node->row, node->node.origin, node->node.taken + 1);
    } else {
        node->due_at = 0;
        become(world, node, def->leaves, node->row, 0);
    }
}

static bool is_taken(const StWorld *world, StCell cell, bool solid)
{
    const StMark *mark = st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell);
    return st_world_pawns_at(world, cell) > 0 || st_world_tile(world, ST_LAYER_FLOOR, cell) != 0 ||
           st_world_mark_at(world, ST_MARK_SLOT_FLOOR, cell) != NULL ||
           (mark != NULL && mark->kind == ST_MARK_BUILD) ||
           (solid && (st_world_item_at(world, cell) != NULL || st_world_cell_claimed(world, cell)));
}

static bool must_wait(const StWorld *world, const StThing *node)
{
    if (node->node.origin == 0 && !st_thing_is_used_up(world, node))
        return false;
    const StThingDef *def = grown_def(world, node);
    StRect rect = st_thing_rect(world, node);
    ST_RECT_FOREACH (cell, rect)
        if (is_taken(world, cell, def->speed_permille == 0))
            return true;
    /* A file or an edit of the data may have left it too little room. */
    const StThingDef *own = st_defs_thing(world->defs, node->row);
    return node->entity.claimed > 0 || def->width != own->width || def->height != own->height;
}

void st_node_regrow(StWorld *world, StThing *node)
{
    if (must_wait(world, node)) {
        st_world_wake_thing(world, node,
                            world->globals.tick + world->defs->tuning.regrow_retry_ticks);
        return;
    }
    node->due_at = 0;
    if (node->node.origin != 0)
        become(world, node, node->node.origin, 0, 0);
    else
        become(world, node, node->row, 0, MAX(node->node.taken - 1, 0));
}
