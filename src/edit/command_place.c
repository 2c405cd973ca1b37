#include "base/failure.h"
#include "defs/ids.h"
#include "edit/command_type.h"
#include "edit/footprints.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/outwards.h"

#include <glib/gi18n.h>

static StRowRef find_what(const StWorld *world, const StCall *call, GError **error)
{
    return st_defs_find_in(world->defs, &st_placed_registries, st_call_text(call, call->what),
                           error);
}

/* What doesn't fit on a single cell spreads to those nearby. */
static bool map_has_space(const StWorld *world, StCell from, StRow item, int64_t count)
{
    count -= st_world_walkable(world, from) ? 0 : st_world_space_at(world, from, item);
    g_auto(StOutwards) outwards = st_outwards(world, from);
    for (StCell cell; count > 0 && st_outwards_next(&outwards, &cell);)
        count -= st_world_space_at(world, cell, item);
    return count <= 0;
}

static bool check_cell(const StWorld *world, const StCall *call, StRowRef what, StCell cell,
                       StFootprints *footprints, GError **error)
{
    if (what.registry == ST_REGISTRY_THINGS) {
        return st_world_check_thing(world, what.row, cell, call->facing, error) &&
               (st_footprints_take(footprints,
                                   st_footprint(world->defs, what.row, cell, call->facing)) ||
                st_refuse(error, _("cell %d,%d is covered by the one placed before it"), cell.x,
                          cell.y));
    }
    bool is_item = what.registry == ST_REGISTRY_ITEMS;
    if (is_item ? st_world_slots_at(world, cell) == 0 : !st_world_walkable(world, cell))
        return st_refuse(error, _("cell %d,%d is blocked"), cell.x, cell.y);
    if (!is_item || st_world_space_at(world, cell, what.row) >= call->count)
        return true;
    bool one_cell = call->area->runs->len == 1 && st_area_size(call->area) == 1;
    return (one_cell && map_has_space(world, cell, what.row, call->count)) ||
           st_refuse(error, _("cell %d,%d has no space for %d more"), cell.x, cell.y, call->count);
}

static bool check_arguments(const StWorld *world, const StCall *call, StRowRef what, GError **error)
{
    size_t cells = st_area_size(call->area);
    bool is_creature = what.registry == ST_REGISTRY_CREATURES;
    if (call->name.size > 0 && (!is_creature || cells != 1))
        return st_fail(error, _("\"name\" is for one creature on one cell"));
    if (call->name.size > 0 && !st_world_check_name(world, st_call_text(call, call->name), error))
        return false;
    if (what.registry != ST_REGISTRY_ITEMS && call->count != 1)
        return st_fail(error, _("\"count\" is for items; for several of these, give an area"));
    int32_t stack =
        what.registry == ST_REGISTRY_ITEMS ? st_defs_item(world->defs, what.row)->stack : 1;
    size_t each = (size_t)((call->count + stack - 1) / stack);
    return st_world_check_room(world, cells * each, is_creature ? cells : 0, error) &&
           (what.registry != ST_REGISTRY_THINGS ||
            st_world_check_max_placed(world, what.row, cells, error));
}

static bool place_check(const StWorld *world, const StCall *call, GError **error)
{
    StRowRef what = find_what(world, call, error);
    if (what.row == 0)
        return st_error_in_member(error, "what");
    if (!check_arguments(world, call, what, error))
        return false;
    StFootprints footprints = {0};
    ST_AREA_FOREACH (cell, call->area)
        if (!check_cell(world, call, what, cell, &footprints, error))
            return false;
    return true;
}

/* The first creature to leave that item when it dies, if that is an animal; else 0. */
static StRow animal_of(const StDefs *defs, StRow item)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CREATURES)
        if (st_defs_creature(defs, row)->corpse == item)
            return st_defs_creature(defs, row)->mind == ST_MIND_ANIMAL ? row : 0;
    return 0;
}

/* A carcass has to be some animal's, or it could never be butchered. */
static void place_items(StWorld *world, StItem draft, StCell cell)
{
    StRow animal =
        st_defs_item(world->defs, draft.row)->remains ? animal_of(world->defs, draft.row) : 0;
    if (animal == 0) {
        st_world_make_like(world, draft, cell, ST_CAUSE_EDITED);
        return;
    }
    StFieldContext context = st_world_context(world);
    for (int32_t left = draft.count; left > 0; left--) {
        StRemains remains;
        st_record_init(&st_remains_type, &remains, &context);
        remains.creature = animal;
        remains.died_at = world->globals.tick;
        draft.count = 1;
        draft.remains = st_arena_add(&world->arena, &remains, sizeof remains);
        st_world_make_like(world, draft, cell, ST_CAUSE_EDITED);
    }
}

static void place_apply(StWorld *world, const StCall *call)
{
    StRowRef what = find_what(world, call, NULL);
    const char *name = call->name.size > 0 ? st_call_text(call, call->name) : NULL;
    ST_AREA_FOREACH (cell, call->area) {
        if (what.registry == ST_REGISTRY_THINGS)
            st_world_add_thing(world, what.row, cell, call->facing)->quality = call->quality;
        else if (what.registry == ST_REGISTRY_ITEMS)
            place_items(world,
                        (StItem){.row = what.row, .count = call->count, .quality = call->quality},
                        cell);
        else
            st_world_add_pawn(world, what.row, name, cell)->facing = call->facing;
    }
}

static StArea *place_usable_area(const StWorld *world, const StCall *call)
{
    StRowRef what = find_what(world, call, NULL);
    StArea *usable = st_area_new(NULL, 0);
    StFootprints footprints = {0};
    ST_AREA_FOREACH (cell, call->area)
        if (what.row != 0 && check_cell(world, call, what, cell, &footprints, NULL))
            st_area_append(usable, cell);
    return usable;
}

static const StField place_arguments[] = {
    ST_ARGUMENT(TEXT, what, "what", .required = true),
    ST_ARGUMENT(INT, count, "count", .min = 1, .max = ST_MAX_COUNT, .initial = 1),
    ST_ARGUMENT(CHOICE, facing, "facing", .choices = st_facing_names),
    ST_ARGUMENT(CHOICE, quality, "quality", .choices = st_quality_names,
                .initial = ST_QUALITY_NORMAL),
    ST_ARGUMENT(TEXT, name, "name", .required = false),
};

const StCommandType st_place_command = {
    .arguments = ST_RECORD_TYPE("place", StCall, place_arguments),
    .area = ST_AREA_REQUIRED,
    .check = place_check,
    .apply = place_apply,
    .usable_area = place_usable_area,
};
