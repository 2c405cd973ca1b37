#include "edit/command_type.h"
#include "world/entities.h"
#include "world/lookup.h"

static bool takes(const StCall *call, StRemoval kind)
{
    return call->only == ST_REMOVE_ALL || call->only == kind;
}

/* Pawns first, for what they drop; things last, or a crate would spill its items out of reach. */
static void remove_apply(StWorld *world, const StCall *call)
{
    ST_AREA_FOREACH (cell, call->area)
        for (StPawn *pawn; takes(call, ST_REMOVE_PAWNS) && (pawn = st_world_pawn_at(world, cell));)
            st_world_remove(world, &pawn->entity);
    ST_AREA_FOREACH (cell, call->area)
        for (StItem *item; takes(call, ST_REMOVE_ITEMS) && (item = st_world_item_at(world, cell));)
            st_world_remove(world, &item->entity);
    ST_AREA_FOREACH (cell, call->area) {
        StThing *thing = st_world_thing_at(world, cell);
        if (thing != NULL && takes(call, ST_REMOVE_THINGS))
            st_world_remove(world, &thing->entity);
    }
}

static const char *const removal_names[] = {"all", "things", "items", "pawns", NULL};

static const StField remove_arguments[] = {
    ST_ARGUMENT(CHOICE, only, "only", .choices = removal_names),
};

const StCommandType st_remove_command = {
    .arguments = ST_RECORD_TYPE("remove", StCall, remove_arguments),
    .area = ST_AREA_REQUIRED,
    .apply = remove_apply,
};
