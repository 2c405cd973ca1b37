#include "base/failure.h"
#include "edit/command_type.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static StSlot slot_of(const StWorld *world, const StCall *call)
{
    return call->item != 0 ? st_defs_item(world->defs, call->item)->slot : call->slot;
}

static bool equip_check(const StWorld *world, const StCall *call, GError **error)
{
    if (st_world_find_pawn(world, st_call_text(call, call->name)) == NULL)
        return st_refuse(error, _("no colonist is named \"%s\""), st_call_text(call, call->name));
    if (slot_of(world, call) == ST_SLOT_NONE)
        return st_fail(error, _("give a weapon or armour as \"what\", or a \"slot\" to empty"));
    return st_world_check_room(world, call->item != 0, 0, error);
}

static void equip_apply(StWorld *world, const StCall *call)
{
    StPawn *pawn = st_world_find_pawn(world, st_call_text(call, call->name));
    StItem *old = st_pawn_equipment(world, pawn, slot_of(world, call));
    if (old != NULL)
        st_world_remove(world, &old->entity);
    if (call->item != 0)
        st_world_make_equipped(world, pawn, call->item, call->quality);
}

static const StField equip_arguments[] = {
    ST_ARGUMENT(TEXT, name, "pawn", .required = true),
    ST_ARGUMENT(ROW, item, "what", .registry = ST_REGISTRY_ITEMS),
    ST_ARGUMENT(CHOICE, quality, "quality", .choices = st_quality_names,
                .initial = ST_QUALITY_NORMAL),
    ST_ARGUMENT(CHOICE, slot, "slot", .choices = st_slot_names),
};

const StCommandType st_equip_command = {
    .arguments = ST_RECORD_TYPE("equip", StCall, equip_arguments),
    .check = equip_check,
    .apply = equip_apply,
};
