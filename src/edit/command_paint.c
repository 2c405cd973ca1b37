#include "base/failure.h"
#include "edit/command_type.h"
#include "world/amounts.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/shelter.h"
#include "world/tiles.h"

#include <glib/gi18n.h>

static bool read_paint(const StWorld *world, const StCall *call, StRow *row, GError **error)
{
    const StValue *with = st_value_get(call->command->arguments, "with");
    *row = 0;
    if (with->kind == ST_VALUE_NULL) {
        *row = call->layer == ST_LAYER_TERRAIN ? st_defs_ground(world->defs) : 0;
        return true;
    }
    if (call->layer >= ST_LAYER_COUNT) {
        StField amount = {.kind = ST_KIND_INT,
                          .max = st_amount_limits[call->layer - ST_LAYER_COUNT]};
        int32_t number = 0;
        bool read = st_field_read(&amount, &number, with, NULL, error);
        *row = (StRow)number;
        return read;
    }
    if ((int)call->layer >= ST_ROW_LAYER_COUNT) {
        *row = with->kind == ST_VALUE_BOOL && with->number != 0;
        return st_value_expect(with, ST_VALUE_BOOL, error);
    }
    if (st_value_expect(with, ST_VALUE_STRING, error))
        *row = st_name_table_require(&world->defs->names[call->layer], with->text, error);
    return *row != 0;
}

static bool needs_support(const StWorld *world, const StCall *call)
{
    StRow row = 0;
    return call->layer == ST_LAYER_ROOF && world->defs->tuning.support_loss_permille > 0 &&
           read_paint(world, call, &row, NULL) && row != 0;
}

static bool check_support(const StWorld *world, const StArea *area, GError **error)
{
    ST_AREA_FOREACH (cell, area)
        if (!st_world_can_bear_roof(world, cell))
            return st_refuse(error, _("cell %d,%d is too far from a wall to hold up a roof"),
                             cell.x, cell.y);
    return true;
}

static bool paint_check(const StWorld *world, const StCall *call, GError **error)
{
    StRow row = 0;
    if (!read_paint(world, call, &row, error))
        return st_error_in_member(error, "with");
    return !needs_support(world, call) || check_support(world, call->area, error);
}

static StArea *paint_usable_area(const StWorld *world, const StCall *call)
{
    if (!needs_support(world, call))
        return st_area_new((const StRect *)call->area->runs->data, call->area->runs->len);
    StArea *usable = st_area_new(NULL, 0);
    ST_AREA_FOREACH (cell, call->area)
        if (st_world_can_bear_roof(world, cell))
            st_area_append(usable, cell);
    return usable;
}

/* Plants and doors give way to what blocks them. Furniture stays, for the user to move. */
static void clear_buried(StWorld *world, const StArea *area)
{
    ST_AREA_FOREACH (cell, area) {
        StThing *thing = st_world_thing_at(world, cell);
        if (thing != NULL && st_world_ground_blocked(world, cell) &&
            (st_thing_is_plant(world, thing) || st_defs_thing(world->defs, thing->row)->door))
            st_world_remove(world, &thing->entity);
    }
}

static bool can_bury(const StDefs *defs, StLayer layer, StRow row)
{
    if (layer == ST_LAYER_TERRAIN)
        return st_defs_terrain(defs, row)->speed_permille == 0;
    /* Taking a floor away may bare deep water. */
    if (layer == ST_LAYER_FLOOR)
        return st_defs_floor(defs, row)->speed_permille == 0;
    return layer == ST_LAYER_WALL && row != 0;
}

static void paint_apply(StWorld *world, const StCall *call)
{
    StRow row = 0;
    read_paint(world, call, &row, NULL);
    st_world_paint(world, call->layer, call->area, row);
    if (can_bury(world->defs, call->layer, row))
        clear_buried(world, call->area);
}

static const char *const plane_names[ST_TILE_PLANE_COUNT + 1] = {
    "terrain", "floor", "wall", "roof", "no_roof", "fog", "dirt", "blood", "snow"};

static const StField paint_arguments[] = {
    ST_ARGUMENT(CHOICE, layer, "layer", .choices = plane_names, .required = true),
};

const StCommandType st_paint_command = {
    .arguments = ST_RECORD_TYPE("paint", StCall, paint_arguments),
    .free_keys = (const char *const[]){"with", NULL},
    .area = ST_AREA_REQUIRED,
    .check = paint_check,
    .apply = paint_apply,
    .usable_area = paint_usable_area,
};
