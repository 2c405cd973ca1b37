#include "base/failure.h"
#include "edit/command_type.h"
#include "world/entities.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

static bool bill_check(const StWorld *world, const StCall *call, GError **error)
{
    const StDefs *defs = world->defs;
    StRow bench = st_defs_recipe(defs, call->bill.recipe)->workbench;
    if (st_area_size(call->area) != 1)
        return st_fail(error, _("a bill needs one cell: give \"at\""));
    ST_AREA_FOREACH (cell, call->area) {
        const StThing *thing = st_world_thing_at(world, cell);
        if (thing == NULL || thing->row != bench)
            return st_refuse(
                error, _("cell %d,%d has no %s, which that recipe is made at"), cell.x, cell.y,
                bench != 0 ? st_defs_label(defs, ST_REGISTRY_THINGS, bench) : _("workbench"));
    }
    return true;
}

static void bill_apply(StWorld *world, const StCall *call)
{
    ST_AREA_FOREACH (cell, call->area) {
        StThing *bench = st_world_thing_at(world, cell);
        st_world_begin_change(world, &bench->entity);
        st_arena_append(&world->arena, &bench->bills, &call->bill, sizeof call->bill);
        st_world_end_change(world, &bench->entity);
    }
}

static const StField bill_arguments[] = {ST_BILL_FIELDS(StCall, bill.)};

const StCommandType st_bill_command = {
    .arguments = ST_RECORD_TYPE("bill", StCall, bill_arguments),
    .area = ST_AREA_REQUIRED,
    .check = bill_check,
    .apply = bill_apply,
};
