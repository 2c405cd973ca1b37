#include "edit/command_type.h"
#include "world/entities.h"
#include "world/lookup.h"

static void forbid_apply(StWorld *world, const StCall *call)
{
    ST_AREA_FOREACH (cell, call->area) {
        ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell)) {
            st_world_begin_change(world, &item->entity);
            item->forbidden = call->forbidden;
            st_world_end_change(world, &item->entity);
        }
    }
}

static const StField forbid_arguments[] = {
    ST_ARGUMENT(BOOL, forbidden, "forbidden", .initial = true),
};

const StCommandType st_forbid_command = {
    .arguments = ST_RECORD_TYPE("forbid", StCall, forbid_arguments),
    .area = ST_AREA_REQUIRED,
    .apply = forbid_apply,
};
