#include "world/admit.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

enum {
    /* Well past any container, so that data can shrink one, yet short enough to walk. */
    MAX_STACKS_IN_ONE_PLACE = 1024,
};

static bool check_optional_cell(const StWorld *world, StCell cell, GError **error)
{
    return st_cell_equal(cell, ST_NO_CELL) ||
           st_world_check_on_map(world, st_cell_rect(cell), error);
}

static bool check_item(const StWorld *world, const StItem *item, GError **error)
{
    bool placed = !st_cell_equal(item->entity.cell, ST_NO_CELL);
    if (placed == (item->holder.bits != 0))
        return st_fail(error, _("give it either \"at\" or \"holder\""));
    if (!placed && st_world_pawn(world, item->holder) == NULL &&
        st_world_mark(world, item->holder) == NULL && st_world_thing(world, item->holder) == NULL)
        return st_fail(error, _("its holder must be a pawn, a thing or a designation"));
    if (item->equipped && st_world_pawn(world, item->holder) == NULL)
        return st_fail(error, _("only a pawn can have it equipped"));
    return check_optional_cell(world, item->entity.cell, error);
}

static bool check_pawn(const StWorld *world, const StPawn *pawn, GError **error)
{
    const char *path = st_world_text(world, pawn->walk.path);
    if (path[strspn(path, "01234567")] != '\0')
        return st_fail(error, _("its path may hold only the digits 0 to 7"));
    if (pawn->job.item.bits != 0 &&
        (st_world_item(world, pawn->job.item) == NULL || pawn->job.count == 0))
        return st_fail(error, _("its job must fetch a count of an item"));
    if (st_world_item(world, pawn->job.target) != NULL)
        return st_fail(error, _("its job's target can't be an item"));
    if (pawn->job.foe.bits != 0 && st_world_pawn(world, pawn->job.foe) == NULL)
        return st_fail(error, _("its job's foe must be a pawn"));
    const StOrder *orders = ST_SPAN_ITEMS(const StOrder, &world->arena, pawn->orders);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StOrder, pawn->orders); i++)
        if (!check_optional_cell(world, orders[i].cell, error))
            return false;
    return st_world_check_on_map(world, st_cell_rect(pawn->entity.cell), error) &&
           check_optional_cell(world, pawn->job.cell, error);
}

bool st_globals_check(const StWorld *world, GError **error)
{
    StSpan list = world->globals.scheduled;
    const StScheduled *scheduled = ST_SPAN_ITEMS(const StScheduled, &world->arena, list);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StScheduled, list); i++)
        if (!st_effect_check(&scheduled[i].effect, error))
            return st_error_in_element(error, i) || st_error_in_member(error, "scheduled");
    const StMissile *missiles =
        ST_SPAN_ITEMS(const StMissile, &world->arena, world->globals.missiles);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StMissile, world->globals.missiles); i++) {
        StRect largest = {0, 0, ST_MAX_MAP_SIDE, ST_MAX_MAP_SIDE};
        if (!st_rect_contains(largest, missiles[i].from) ||
            !st_rect_contains(largest, missiles[i].to))
            return st_fail(error, _("it flies from or to a cell that no map has")) ||
                   st_error_in_element(error, i) || st_error_in_member(error, "missiles");
    }
    return true;
}

bool st_crop_check(const StDefs *defs, StRow crop, GError **error)
{
    return crop == 0 || st_defs_item(defs, crop)->plant != 0 ||
           st_fail(error, _("\"%s\" can't be grown; choose an item that has a plant"),
                   st_defs_id(defs, ST_REGISTRY_ITEMS, crop));
}

static bool check_zone(const StWorld *world, const StZone *zone, GError **error)
{
    /* Under repair, it may be the crop's row that is at fault. */
    if (world->defs->faults->len == 0 && !st_crop_check(world->defs, zone->crop, error))
        return false;
    const StRect *rects = ST_SPAN_ITEMS(const StRect, &world->arena, zone->rects);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StRect, zone->rects); i++)
        if (!st_world_check_on_map(world, rects[i], error))
            return false;
    return true;
}

static bool check_mark(const StWorld *world, const StMark *mark, GError **error)
{
    int subjects = (mark->floor != 0) + (mark->wall != 0) + (mark->thing != 0);
    if (subjects != (mark->kind == ST_MARK_BUILD || mark->kind == ST_MARK_DECONSTRUCT))
        return st_fail(error, _("build and deconstruct take one of \"floor\", \"wall\" and "
                                "\"thing\", and other orders take none"));
    return st_world_check_on_map(world, st_mark_rect(world, mark), error);
}

bool st_entity_check(const StWorld *world, const StEntity *entity, GError **error)
{
    switch (st_id_pool(entity->id)) {
    case ST_POOL_THINGS:
        return st_world_check_on_map(world, st_thing_rect(world, (const StThing *)entity), error);
    case ST_POOL_ITEMS:
        return check_item(world, (const StItem *)entity, error);
    case ST_POOL_PAWNS:
        return check_pawn(world, (const StPawn *)entity, error);
    case ST_POOL_ZONES:
        return check_zone(world, (const StZone *)entity, error);
    default:
        return check_mark(world, (const StMark *)entity, error);
    }
}

/* `taken` has a count for each mark slot of each cell. */
static bool take_cells(const StWorld *world, uint16_t *taken, StRect rect, int slot, int capacity,
                       GError **error)
{
    ST_RECT_FOREACH (cell, rect)
        if (++taken[st_world_offset(world, cell) * ST_MARK_SLOT_COUNT + slot] > capacity)
            return st_fail(error, _("cell %d,%d is taken by another"), cell.x, cell.y);
    return true;
}

static bool take_place(const StWorld *world, uint16_t *taken, const StEntity *entity,
                       GError **error)
{
    const StThing *thing = st_world_thing(world, entity->id);
    const StMark *mark = st_world_mark(world, entity->id);
    const StItem *item = st_world_item(world, entity->id);
    const StZone *zone = st_world_zone(world, entity->id);
    if (thing != NULL)
        return take_cells(world, taken, st_thing_rect(world, thing), 0, 1, error);
    if (mark != NULL)
        return take_cells(world, taken, st_mark_rect(world, mark), st_mark_slot(mark), 1, error);
    if (item != NULL) {
        const StEntity *holder = st_entities_get(&world->entities, item->holder);
        StCell cell = holder != NULL ? holder->cell : entity->cell;
        return take_cells(world, taken, st_cell_rect(cell), 0, MAX_STACKS_IN_ONE_PLACE, error);
    }
    for (uint32_t i = 0; zone != NULL && i < ST_SPAN_LENGTH(StRect, zone->rects); i++)
        if (!take_cells(world, taken, ST_SPAN_ITEMS(StRect, &world->arena, zone->rects)[i], 0, 1,
                        error))
            return false;
    return true;
}

bool st_entities_check_apart(const StWorld *world, const GPtrArray *entities, GError **error)
{
    g_autofree uint16_t *taken = g_new0(uint16_t, st_world_cell_count(world) * ST_MARK_SLOT_COUNT);
    for (guint i = 0; i < entities->len; i++)
        if (!take_place(world, taken, g_ptr_array_index(entities, i), error))
            return st_error_in_element(error, i);
    return true;
}

static bool take_name(GHashTable *names, const char *name, GError **error)
{
    return g_hash_table_add(names, g_strdup(name)) ||
           st_fail(error, _("two pawns or zones have the name \"%s\""), name);
}

bool st_entities_check_names(const StWorld *world, GError **error)
{
    g_autoptr(GHashTable) names = st_name_map_new();
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (!take_name(names, st_world_text(world, pawn->name), error))
            return false;
    ST_ENTITIES_FOREACH (StZone, zone, world, ST_POOL_ZONES)
        if (!take_name(names, st_world_text(world, zone->name), error))
            return false;
    return true;
}
