#include "world/verify.h"

#include "base/failure.h"
#include "world/agenda.h"
#include "world/indexes.h"
#include "world/lookup.h"
#include "world/marks.h"

#include <glib/gi18n.h>

static bool verify_items(const StWorld *world, GError **error)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        int64_t unexplained = st_world_count(world, (StRowRef){ST_REGISTRY_ITEMS, row});
        for (StCause cause = 0; cause < ST_CAUSE_COUNT; cause++)
            unexplained -= st_world_item_changes(world, row, cause);
        if (unexplained != 0)
            return st_fail(error, _("the total of %s changed by %lld with no cause"),
                           st_defs_id(world->defs, ST_REGISTRY_ITEMS, row), (long long)unexplained);
    }
    return true;
}

static bool resolves(const StWorld *world, StId id)
{
    return id.bits == 0 || st_entities_get(&world->entities, id) != NULL;
}

static bool verify_ids(const StWorld *world, GError **error)
{
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (!resolves(world, pawn->job.target) || !resolves(world, pawn->job.item) ||
            !resolves(world, pawn->job.foe))
            return st_fail(error, _("%s's job names an entity that is gone"),
                           st_world_text(world, pawn->name));
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS)
        if (!resolves(world, item->holder))
            return st_fail(error, _("an item's holder is gone"));
    return true;
}

static bool verify_pawn(const StWorld *world, const StPawn *pawn, GError **error)
{
    const char *name = st_world_text(world, pawn->name);
    /* On a map with no open ground at all, there is nowhere to move it to. */
    bool open_ground =
        world->indexes->regions.pieces->len - 1 > world->indexes->regions.free_labels->len;
    if (!st_world_walkable(world, pawn->entity.cell) && open_ground)
        return st_fail(error, _("%s stands in a blocked cell"), name);
    if (st_world_job_overclaims(world, &pawn->job))
        return st_fail(error, _("%s's job claims more than there is"), name);
    return true;
}

bool st_world_verify_settled(const StWorld *world, GError **error)
{
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (!verify_pawn(world, pawn, error))
            return false;
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS) {
        StCell cell = item->entity.cell;
        if (item->holder.bits == 0 && st_world_overflows(world, cell))
            return st_fail(error, _("cell %d,%d holds more than it can"), cell.x, cell.y);
    }
    ST_ENTITIES_FOREACH (StMark, mark, world, ST_POOL_MARKS)
        if (!st_mark_makes_sense(world, mark))
            return st_fail(error, _("the designation at %d,%d has nothing to act on"),
                           mark->entity.cell.x, mark->entity.cell.y);
    return true;
}

static bool same_links(const StWorld *world, const StWorld *fresh)
{
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        const StPool *records = &world->entities.pools[pool];
        for (const StEntity *each = NULL; (each = st_pool_next(records, each)) != NULL;) {
            const StEntity *twin = st_entities_get(&fresh->entities, each->id);
            if (each->claimed != twin->claimed || !st_id_equal(each->first_held, twin->first_held))
                return false;
            if (pool == ST_POOL_PAWNS && !st_id_equal(((const StPawn *)each)->first_equipped,
                                                      ((const StPawn *)twin)->first_equipped))
                return false;
            if (pool == ST_POOL_ITEMS &&
                !st_id_equal(((const StItem *)each)->next, ((const StItem *)twin)->next))
                return false;
        }
    }
    return true;
}

static bool same_occupancy(const StWorld *world, const StIndexes *a, const StIndexes *b)
{
    size_t cells = st_world_cell_count(world);
    for (int plane = 0; plane < ST_PLANE_COUNT; plane++)
        if (memcmp(a->occupants[plane], b->occupants[plane], cells * sizeof(StId)) != 0)
            return false;
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        if (memcmp(a->counts[registry], b->counts[registry],
                   (st_defs_count(world->defs, registry) + 1U) * sizeof(int64_t)) != 0)
            return false;
    for (int roster = 0; roster < ST_ROSTER_COUNT; roster++)
        if (a->rosters[roster]->len != b->rosters[roster]->len)
            return false;
    return memcmp(a->light, b->light, cells * sizeof(int32_t)) == 0 &&
           memcmp(a->pawns_at, b->pawns_at, cells * sizeof(uint16_t)) == 0 &&
           memcmp(a->claims_at, b->claims_at, cells * sizeof(uint16_t)) == 0;
}

static bool same_names(const StIndexes *a, const StIndexes *b)
{
    GHashTableIter names;
    g_hash_table_iter_init(&names, a->names);
    for (gpointer name, id; g_hash_table_iter_next(&names, &name, &id);)
        if (g_hash_table_lookup(b->names, name) != id)
            return false;
    return g_hash_table_size(a->names) == g_hash_table_size(b->names);
}

static bool same_sets(StCellSet *const *a, StCellSet *const *b, int count)
{
    for (int i = 0; i < count; i++)
        if (!st_cell_set_equal(a[i], b[i]))
            return false;
    return true;
}

static bool same_candidates(const StDefs *defs, const StIndexes *a, const StIndexes *b)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CATEGORIES)
        if (!same_sets(a->vacancies[row], b->vacancies[row], ST_RANK_COUNT))
            return false;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ITEMS)
        if (a->items[row].stock != b->items[row].stock ||
            a->items[row].at_hand != b->items[row].at_hand ||
            a->items[row].pending != b->items[row].pending ||
            a->items[row].sites != b->items[row].sites ||
            !same_sets(a->items[row].stacks, b->items[row].stacks, ST_RANK_COUNT) ||
            !same_sets(a->items[row].part_stacks, b->items[row].part_stacks, ST_RANK_COUNT))
            return false;
    return same_sets(a->sites, b->sites, ST_SITES_COUNT) &&
           same_sets(a->nodes, b->nodes, st_defs_count(defs, ST_REGISTRY_THINGS) + 1);
}

static bool verify_indexes(const StWorld *world, GError **error)
{
    g_autoptr(StWorld) fresh = st_world_copy(world);
    const StIndexes *kept = world->indexes;
    const StIndexes *rebuilt = fresh->indexes;
    const struct {
        const char *name;
        bool same;
    } indexes[] = {
        {"claims", same_links(world, fresh)},
        {"occupancy", same_occupancy(world, kept, rebuilt)},
        {"names", same_names(kept, rebuilt)},
        {"speeds", st_grid_equal(kept->grid, rebuilt->grid)},
        {"regions", st_components_equal(&kept->regions, &rebuilt->regions)},
        {"rooms", st_components_equal(&kept->rooms, &rebuilt->rooms)},
        {"candidates", same_candidates(world->defs, kept, rebuilt)},
        {"agenda", st_agenda_is_complete(world)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(indexes); i++)
        if (!indexes[i].same)
            return st_fail(error, _("the index \"%s\" differs from a fresh one"), indexes[i].name);
    return true;
}

bool st_world_verify(const StWorld *world, GError **error)
{
    if (verify_ids(world, error) && verify_items(world, error) && verify_indexes(world, error) &&
        (!world->globals.settled || st_world_verify_settled(world, error)))
        return true;
    g_prefix_error(error, _("an invariant is broken at tick %d: "), world->globals.tick);
    return false;
}
