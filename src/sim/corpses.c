#include "sim/corpses.h"

#include "sim/dirt.h"
#include "world/candidates.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

bool st_corpse_is_animal(const StWorld *world, const StItem *item)
{
    const StRemains *remains = st_world_remains(world, item->remains);
    return remains != NULL &&
           st_defs_creature(world->defs, remains->creature)->mind == ST_MIND_ANIMAL;
}

static int32_t decay_of(const StWorld *world, const StItem *item)
{
    const StRemains *remains = st_world_remains(world, item->remains);
    return remains != NULL ? st_remains_decay(world, remains) : 0;
}

bool st_corpse_is_rotting(const StWorld *world, const StItem *item)
{
    return decay_of(world, item) >= world->defs->tuning.rotting_from;
}

static bool any_lie_about(const StWorld *world, StRow row)
{
    return st_defs_item(world->defs, row)->remains &&
           st_world_count(world, (StRowRef){ST_REGISTRY_ITEMS, row}) > 0;
}

static const StItem *person_at(const StWorld *world, StCell cell, StRow row)
{
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell))
        if (item->row == row && !st_corpse_is_animal(world, item))
            return item;
    return NULL;
}

const StItem *st_corpse_in_sight(const StWorld *world, const StPawn *pawn)
{
    StCell eye = pawn->entity.cell;
    int32_t sight = world->defs->tuning.corpse_sight_tiles * 10;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        if (!any_lie_about(world, row) || st_pawn_asleep(pawn))
            continue;
        g_auto(StNearest) corpses = st_world_all_stacks(world, row, eye);
        for (StCell cell; st_nearest_next(&corpses, &cell) && st_cell_distance(eye, cell) <= sight;)
            if (person_at(world, cell, row) != NULL && st_world_in_sight(world, eye, cell))
                return person_at(world, cell, row);
    }
    return NULL;
}

static void rot(StWorld *world, StItem *corpse)
{
    StRect around = st_rect_intersect(st_rect_grow(st_cell_rect(corpse->entity.cell), 1),
                                      st_world_bounds(world));
    ST_RECT_FOREACH (cell, around)
        st_dirt_add(world, cell, world->defs->tuning.corpse_dirt_per_hour);
    if (st_corpse_is_animal(world, corpse) && decay_of(world, corpse) == ST_FULL_LEVEL)
        st_world_use_items(world, corpse, corpse->count, ST_CAUSE_ROTTED);
}

void st_corpses_pass_hour(StWorld *world)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        g_autoptr(GPtrArray) corpses =
            any_lie_about(world, row) ? st_world_list_stacks(world, row) : NULL;
        for (guint i = 0; corpses != NULL && i < corpses->len; i++)
            if (st_corpse_is_rotting(world, corpses->pdata[i]))
                rot(world, corpses->pdata[i]);
    }
}
