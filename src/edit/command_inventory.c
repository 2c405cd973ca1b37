/* Moving stacks between the slots of packs and containers, and making or deleting them by hand. */
#include "base/failure.h"
#include "edit/command_type.h"
#include "sim/ai/hands.h"
#include "world/inventory.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

/* A pawn's name, or the cell of a container. */
static StEntity *find_owner(const StWorld *world, const StCall *call, const char *key,
                            GError **error)
{
    static const StField cell_field = {.kind = ST_KIND_CELL};
    const StValue *given = st_value_get(call->command->arguments, key);
    StEntity *owner = NULL;
    StCell cell = ST_NO_CELL;
    bool named = given->kind == ST_VALUE_STRING;
    bool valid = named || (st_field_read(&cell_field, &cell, given, NULL, error) &&
                           st_world_check_on_map(world, st_cell_rect(cell), error));
    if (valid)
        owner = named ? (StEntity *)st_world_find_pawn(world, given->text)
                      : (StEntity *)st_world_thing_at(world, cell);
    if (owner != NULL && st_inventory_slots(world, owner) > 0)
        return owner;
    if (valid)
        (void)st_refuse(error, _("there is no such container, or pawn with a pack"));
    st_error_in_member(error, key);
    return NULL;
}

static StItem *stack_in(const StWorld *world, const StEntity *owner, int32_t slot)
{
    g_autoptr(GPtrArray) layout = st_inventory_layout(world, owner);
    return slot > 0 && (guint)slot <= layout->len ? layout->pdata[slot - 1] : NULL;
}

static bool has_space(const StWorld *world, const StEntity *owner, const StItem *like)
{
    g_autoptr(GPtrArray) layout = st_inventory_layout(world, owner);
    for (guint i = 0; i < (guint)st_inventory_slots(world, owner); i++)
        if (layout->pdata[i] == NULL || st_item_space_on(world, layout->pdata[i], like) > 0)
            return true;
    return false;
}

static bool check_destination(const StWorld *world, const StCall *call, const StItem *item,
                              const StEntity *from, const StEntity *to, GError **error)
{
    if (call->to_slot > st_inventory_slots(world, to))
        return st_refuse(error, _("it has only %d slots"), st_inventory_slots(world, to));
    if (to == from && (call->to_slot == 0 || call->to_slot == call->stack))
        return st_refuse(error, _("it is there already; give another \"to_slot\""));
    if (call->to_slot == 0)
        return has_space(world, to, item) || st_refuse(error, _("there is no space for it"));
    const StItem *there = stack_in(world, to, call->to_slot);
    bool whole = call->count == 0 || call->count == item->count;
    return there == NULL || whole || st_item_space_on(world, there, item) > 0 ||
           st_refuse(error, _("slot %d has no space for it"), call->to_slot);
}

static bool deletes(const StCall *call)
{
    return st_value_get(call->command->arguments, "to")->kind == ST_VALUE_NULL;
}

static bool transfer_check(const StWorld *world, const StCall *call, GError **error)
{
    const StEntity *from = find_owner(world, call, "from", error);
    const StEntity *to =
        from == NULL || deletes(call) ? from : find_owner(world, call, "to", error);
    if (to == NULL)
        return false;
    const StItem *item = stack_in(world, from, call->stack);
    if (item == NULL)
        return st_refuse(error, _("slot %d is empty"), call->stack);
    if (call->count > item->count)
        return st_refuse(error, _("slot %d holds only %d"), call->stack, item->count);
    if (deletes(call))
        return true;
    return check_destination(world, call, item, from, to, error) &&
           st_world_check_room(world, call->count > 0 && call->count < item->count, 0, error);
}

/* So that the other stacks stay where they are seen to be. */
static void pin_slots(const StWorld *world, const StEntity *owner)
{
    g_autoptr(GPtrArray) layout = st_inventory_layout(world, owner);
    for (guint i = 0; i < layout->len; i++)
        if (layout->pdata[i] != NULL)
            ((StItem *)layout->pdata[i])->slot = (int32_t)i + 1;
}

static void review_hands(StWorld *world, const StEntity *owner)
{
    StPawn *pawn = st_world_pawn(world, owner->id);
    if (pawn != NULL)
        st_hands_review(world, pawn);
}

static void transfer_apply(StWorld *world, const StCall *call)
{
    StEntity *from = find_owner(world, call, "from", NULL);
    StEntity *to = deletes(call) ? from : find_owner(world, call, "to", NULL);
    pin_slots(world, from);
    pin_slots(world, to);
    StItem *item = stack_in(world, from, call->stack);
    StItem *there = stack_in(world, to, call->to_slot);
    int32_t count = call->count > 0 ? call->count : item->count;
    if (deletes(call))
        st_world_use_items(world, item, count, ST_CAUSE_EDITED);
    else if (there != NULL && st_item_space_on(world, there, item) == 0)
        st_world_swap_items(world, item, there);
    else
        st_world_stow_items(world, item, count, to, call->to_slot);
    review_hands(world, from);
    review_hands(world, to);
}

static const StField transfer_arguments[] = {
    ST_ARGUMENT(INT, stack, "slot", .min = 1, .max = ST_MAX_COUNT, .required = true),
    ST_ARGUMENT(INT, to_slot, "to_slot", .max = ST_MAX_COUNT),
    ST_ARGUMENT(INT, count, "count", .max = ST_MAX_COUNT),
};

const StCommandType st_transfer_command = {
    .arguments = ST_RECORD_TYPE("transfer", StCall, transfer_arguments),
    .free_keys = (const char *const[]){"from", "to", NULL},
    .check = transfer_check,
    .apply = transfer_apply,
};

static bool give_check(const StWorld *world, const StCall *call, GError **error)
{
    const StPawn *pawn = st_world_find_pawn(world, st_call_text(call, call->name));
    if (pawn == NULL)
        return st_refuse(error, _("no colonist is named \"%s\""), st_call_text(call, call->name));
    StItem like = {.row = call->item, .quality = call->quality};
    int32_t stack = st_defs_item(world->defs, call->item)->stack;
    int64_t space = 0;
    g_autoptr(GPtrArray) layout = st_inventory_layout(world, &pawn->entity);
    for (guint i = 0; i < (guint)st_pawn_def(world, pawn)->slots; i++)
        space +=
            layout->pdata[i] != NULL ? st_item_space_on(world, layout->pdata[i], &like) : stack;
    return (space >= call->count || st_refuse(error, _("%s has space in a pack for only %d"),
                                              st_call_text(call, call->name), (int)space)) &&
           st_world_check_room(world, (size_t)((call->count + stack - 1) / stack), 0, error);
}

static void give_apply(StWorld *world, const StCall *call)
{
    StPawn *pawn = st_world_find_pawn(world, st_call_text(call, call->name));
    pin_slots(world, &pawn->entity);
    st_world_make_packed(
        world, (StItem){.row = call->item, .count = call->count, .quality = call->quality}, pawn,
        ST_CAUSE_EDITED);
    st_hands_review(world, pawn);
}

static const StField give_arguments[] = {
    ST_ARGUMENT(TEXT, name, "pawn", .required = true),
    ST_ARGUMENT(ROW, item, "what", .registry = ST_REGISTRY_ITEMS, .required = true),
    ST_ARGUMENT(INT, count, "count", .min = 1, .max = ST_MAX_COUNT, .initial = 1),
    ST_ARGUMENT(CHOICE, quality, "quality", .choices = st_quality_names,
                .initial = ST_QUALITY_NORMAL),
};

const StCommandType st_give_command = {
    .arguments = ST_RECORD_TYPE("give", StCall, give_arguments),
    .check = give_check,
    .apply = give_apply,
};
