#include "base/failure.h"
#include "edit/command_type.h"
#include "world/admit.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/runs.h"

#include <glib/gi18n.h>

static StZone *named_zone(const StWorld *world, const StCall *call)
{
    const StEntity *named = st_world_find_named(world, st_call_text(call, call->name));
    return named != NULL ? st_world_zone(world, named->id) : NULL;
}

static bool check_identity(const StWorld *world, const StCall *call, GError **error)
{
    const StZone *zone = named_zone(world, call);
    if (zone != NULL) {
        return call->zone_kind == ST_NOT_GIVEN || call->zone_kind == (int32_t)zone->kind ||
               st_refuse(error, _("\"%s\" is a %s zone"), st_world_text(world, zone->name),
                         st_zone_kind_names[zone->kind]);
    }
    if (call->zone_kind == ST_NOT_GIVEN)
        return st_fail(error, _("a new zone needs a \"kind\""));
    if (call->area->runs->len == 0)
        return st_fail(error, _("a new zone needs at least one cell"));
    return st_world_check_room(world, 1, 0, error) &&
           (call->name.size == 0 ||
            st_world_check_name(world, st_call_text(call, call->name), error));
}

static bool zone_check(const StWorld *world, const StCall *call, GError **error)
{
    if (!check_identity(world, call, error) || !st_crop_check(world->defs, call->crop, error))
        return false;
    const StZone *zone = named_zone(world, call);
    for (guint i = 0; i < call->area->runs->len; i++) {
        StRect run = g_array_index(call->area->runs, StRect, i);
        if (!st_world_zoned_along(world, run))
            continue;
        ST_RECT_FOREACH (cell, run) {
            const StZone *other = st_world_zone_at(world, cell);
            if (other != NULL && other != zone)
                return st_refuse(error, _("cell %d,%d is in the zone \"%s\" already"), cell.x,
                                 cell.y, st_world_text(world, other->name));
        }
    }
    return true;
}

static StRow first_crop(const StDefs *defs)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ITEMS)
        if (st_defs_item(defs, row)->plant != 0)
            return row;
    return 0;
}

static StZone *add_zone(StWorld *world, const StCall *call)
{
    /* Not translated: a name is state, and a replay must give the same one in any language. */
    static const char *const stems[] = {"Stockpile", "Field", "Sleeping area"};
    g_autofree char *name = st_world_free_name(
        world, call->name.size > 0 ? st_call_text(call, call->name) : stems[call->zone_kind]);
    StZone *zone = st_world_add_zone(world, name, (StZoneKind)call->zone_kind);
    zone->crop = zone->kind == ST_ZONE_GROWING ? first_crop(world->defs) : 0;
    return zone;
}

static void zone_apply(StWorld *world, const StCall *call)
{
    StZone *zone = named_zone(world, call);
    if (zone == NULL)
        zone = add_zone(world, call);
    st_world_begin_change(world, &zone->entity);
    if (call->priority != ST_NOT_GIVEN)
        zone->storage.priority = (StPriority)call->priority;
    if (call->accepts != 0)
        zone->storage.accepts = call->accepts;
    if (call->crop != 0)
        zone->crop = call->crop;
    st_world_end_change(world, &zone->entity);
    st_world_grow_zone(world, zone, call->area);
}

static StArea *zone_usable_area(const StWorld *world, const StCall *call)
{
    const StZone *zone = named_zone(world, call);
    StArea *usable = st_area_new(NULL, 0);
    ST_AREA_FOREACH (cell, call->area) {
        const StZone *other = st_world_zone_at(world, cell);
        if (other == NULL || other == zone)
            st_area_append(usable, cell);
    }
    return usable;
}

static const StField zone_arguments[] = {
    ST_ARGUMENT(TEXT, name, "name", .required = false),
    ST_ARGUMENT(CHOICE, zone_kind, "kind", .choices = st_zone_kind_names, .initial = ST_NOT_GIVEN),
    ST_ARGUMENT(CHOICE, priority, "priority", .choices = st_priority_names,
                .initial = ST_NOT_GIVEN),
    ST_ARGUMENT(ROW_SET, accepts, "accepts", .registry = ST_REGISTRY_CATEGORIES),
    ST_ARGUMENT(ROW, crop, "crop", .registry = ST_REGISTRY_ITEMS),
};

const StCommandType st_zone_command = {
    .arguments = ST_RECORD_TYPE("zone", StCall, zone_arguments),
    .area = ST_AREA_REQUIRED,
    .check = zone_check,
    .apply = zone_apply,
    .usable_area = zone_usable_area,
};

static void unzone_apply(StWorld *world, const StCall *call)
{
    st_world_unzone(world, call->area);
}

const StCommandType st_unzone_command = {
    .arguments = {.name = "unzone"},
    .area = ST_AREA_REQUIRED,
    .apply = unzone_apply,
};
