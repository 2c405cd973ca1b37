#include "base/failure.h"
#include "edit/command_type.h"
#include "sim/ai/orders.h"
#include "sim/work/equipping.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/marks.h"

#include <glib/gi18n.h>

static StPawn *find_pawn(const StWorld *world, const StCall *call)
{
    return st_world_find_pawn(world, st_call_text(call, call->name));
}

static StCell place_of(const StCall *call)
{
    StRect bounds = call->area != NULL ? st_area_bounds(call->area) : st_cell_rect(ST_NO_CELL);
    return (StCell){bounds.x, bounds.y};
}

/* ST_MARK_KIND_COUNT for jobs that need no mark. */
static StMarkKind mark_kind_of(StJobKind job)
{
    switch (job) {
    case ST_JOB_BUILD:
    case ST_JOB_DELIVER:
        return ST_MARK_BUILD;
    case ST_JOB_DECONSTRUCT:
        return ST_MARK_DECONSTRUCT;
    case ST_JOB_MINE:
    case ST_JOB_QUARRY:
        return ST_MARK_MINE;
    case ST_JOB_CHOP:
        return ST_MARK_CHOP;
    case ST_JOB_HARVEST:
        return ST_MARK_HARVEST;
    default:
        return ST_MARK_KIND_COUNT;
    }
}

static bool is_marked(const StWorld *world, StMarkKind kind, StCell cell)
{
    for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++) {
        const StMark *mark = st_world_mark_at(world, slot, cell);
        if (mark != NULL && mark->kind == kind)
            return true;
    }
    return false;
}

/* An order marks its own target, unless that would replace a blueprint. */
static bool can_mark(const StWorld *world, StMarkKind kind, StCell cell)
{
    StMark draft = st_mark_draft_for(world, kind, cell);
    return kind != ST_MARK_BUILD && st_mark_makes_sense(world, &draft) &&
           st_world_mark_at(world, st_mark_slot(&draft), draft.entity.cell) == NULL &&
           st_world_check_room(world, 1, 0, NULL);
}

static StItem *find_gear(const StWorld *world, StCell cell)
{
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell))
        if (st_defs_item(world->defs, item->row)->slot != ST_SLOT_NONE && !item->forbidden)
            return item;
    return NULL;
}

static bool has_subject(const StWorld *world, StJobKind job, StCell cell)
{
    StMarkKind kind = mark_kind_of(job);
    if (kind != ST_MARK_KIND_COUNT)
        return is_marked(world, kind, cell) || can_mark(world, kind, cell);
    if (job == ST_JOB_EQUIP)
        return find_gear(world, cell) != NULL;
    if (job == ST_JOB_DRINK || job == ST_JOB_WARM || job == ST_JOB_MAKE)
        return true;
    if (job == ST_JOB_RELAX || job == ST_JOB_VISIT)
        return st_world_walkable(world, cell) || st_world_thing_at(world, cell) != NULL;
    if (job == ST_JOB_SOW)
        return st_world_awaits_sowing(world, cell);
    if (job == ST_JOB_HAUL)
        return st_world_item_at(world, cell) != NULL;
    return st_world_walkable(world, cell);
}

static bool order_check(const StWorld *world, const StCall *call, GError **error)
{
    const StPawn *pawn = find_pawn(world, call);
    const char *job = st_job_names[call->job];
    if (pawn == NULL || st_defs_creature(world->defs, pawn->row)->mind != ST_MIND_COLONIST)
        return st_refuse(error, _("no colonist is named \"%s\""), st_call_text(call, call->name));
    if (call->job < ST_JOB_GO)
        return st_fail(error, _("\"%s\" can't be ordered"), job);
    if ((call->job == ST_JOB_MAKE) != (call->recipe != 0))
        return st_fail(error,
                       _("the order \"make\" needs \"recipe\", and no other order takes it"));
    if (call->area == NULL && call->job >= ST_JOB_EAT && call->job <= ST_JOB_RELAX)
        return true;
    if (call->area == NULL || st_area_size(call->area) != 1)
        return st_fail(error, _("the order \"%s\" needs one cell: give \"at\""), job);
    StCell cell = place_of(call);
    if (call->job == ST_JOB_ATTACK || call->job == ST_JOB_EAT ||
        (call->job >= ST_JOB_REFUEL && call->job != ST_JOB_EQUIP && call->job != ST_JOB_QUARRY)) {
        /* Whoever has claimed it will give way. */
        StReason reason = st_order_obstacle(world, pawn, (StOrder){call->job, cell});
        return reason == ST_REASON_NONE || reason == ST_REASON_CLAIMED ||
               st_refuse(error, _("the order \"%s\" can't be carried out at %d,%d: %s"), job,
                         cell.x, cell.y, st_reason_text(reason));
    }
    return has_subject(world, call->job, cell) ||
           st_refuse(error, _("the order \"%s\" can't be carried out at %d,%d"), job, cell.x,
                     cell.y);
}

static void order_apply(StWorld *world, const StCall *call)
{
    StCell cell = place_of(call);
    StMarkKind kind = mark_kind_of(call->job);
    if (kind != ST_MARK_KIND_COUNT && !is_marked(world, kind, cell)) {
        StMark draft = st_mark_draft_for(world, kind, cell);
        st_world_add_mark(world, kind, st_mark_subject(&draft), draft.entity.cell, draft.facing);
    }
    if (call->job == ST_JOB_EQUIP)
        st_item_assign(world, find_gear(world, cell), find_pawn(world, call));
    st_orders_add(world, find_pawn(world, call), (StOrder){call->job, cell, call->recipe});
}

static const StField order_arguments[] = {
    ST_ARGUMENT(TEXT, name, "pawn", .required = true),
    ST_ARGUMENT(CHOICE, job, "job", .choices = st_job_names, .required = true),
    ST_ARGUMENT(ROW, recipe, "recipe", .registry = ST_REGISTRY_RECIPES),
};

const StCommandType st_order_command = {
    .arguments = ST_RECORD_TYPE("order", StCall, order_arguments),
    .area = ST_AREA_OPTIONAL,
    .check = order_check,
    .apply = order_apply,
};
