#include "sim/shortages.h"

#include "defs/ids.h"
#include "world/candidates.h"

StTick st_shortages_next_pass(const StWorld *world)
{
    int32_t interval = world->defs->tuning.storage_pass_ticks;
    return st_clock_after(world->globals.tick, interval - world->globals.tick % interval);
}

static bool has_nowhere_to_go(const StWorld *world, StRow item)
{
    return !st_cell_set_is_empty(st_world_stacks(world, item, ST_RANK_LOOSE)) &&
           st_world_best_rank_with_space(world, item) == ST_RANK_LOOSE;
}

static int32_t passes_of(const StWorld *world, StRow item)
{
    StSpan span = world->globals.shortages;
    const StShortage *shortages = ST_SPAN_ITEMS(const StShortage, &world->arena, span);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StShortage, span); i++)
        if (shortages[i].item == item)
            return shortages[i].passes;
    return 0;
}

bool st_shortage_alerted(const StWorld *world, StRow item)
{
    return has_nowhere_to_go(world, item) &&
           passes_of(world, item) >= world->defs->tuning.storage_alert_passes;
}

static int compare_ids(gconstpointer a, gconstpointer b, gpointer defs)
{
    return strcmp(st_defs_first_id(defs, ST_REGISTRY_ITEMS, ((const StShortage *)a)->item),
                  st_defs_first_id(defs, ST_REGISTRY_ITEMS, ((const StShortage *)b)->item));
}

void st_shortages_pass(StSim *sim)
{
    StWorld *world = sim->world;
    int32_t alert_at = world->defs->tuning.storage_alert_passes;
    g_autoptr(GArray) shortages = g_array_new(FALSE, FALSE, sizeof(StShortage));
    ST_ROWS_FOREACH (item, world->defs, ST_REGISTRY_ITEMS) {
        if (!has_nowhere_to_go(world, item))
            continue;
        int32_t passes = passes_of(world, item) + 1;
        StShortage shortage;
        memset(&shortage, 0, sizeof shortage);
        shortage.item = item;
        shortage.passes = MIN(passes, alert_at);
        g_array_append_val(shortages, shortage);
        if (passes == alert_at)
            st_sim_notify(
                sim, (StNotice){.kind = ST_NOTICE_NO_STORAGE, .cell = ST_NO_CELL, .item = item});
    }
    g_array_sort_with_data(shortages, compare_ids, world->defs);
    st_arena_release(&world->arena, &world->globals.shortages);
    world->globals.shortages =
        st_arena_add(&world->arena, shortages->data, shortages->len * sizeof(StShortage));
}
