#include "base/failure.h"
#include "defs/ids.h"
#include "edit/command_type.h"
#include "edit/footprints.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/marks.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

enum {
    HUNT = ST_MARK_KIND_COUNT, /* Animals move, so they bear this mark themselves. */
    CANCEL,
};

static StRowRef find_what(const StWorld *world, const StCall *call, GError **error)
{
    return st_defs_find_in(world->defs, &st_built_registries, st_call_text(call, call->what),
                           error);
}

/* A blueprint may replace another; the same one again would only lose its materials. */
static bool is_new(const StWorld *world, const StMark *draft)
{
    const StMark *old = st_world_mark_at(world, st_mark_slot(draft), draft->entity.cell);
    if (old == NULL)
        return true;
    bool same = old->kind == draft->kind && old->floor == draft->floor &&
                old->wall == draft->wall && old->thing == draft->thing &&
                old->facing == draft->facing && st_cell_equal(old->entity.cell, draft->entity.cell);
    return draft->kind == ST_MARK_BUILD && !same;
}

/* Goes through an area, giving the mark that each cell would get. */
typedef struct {
    const StCall *call;
    StRowRef what;
    StFootprints footprints;
} Marking;

static Marking marking_new(const StWorld *world, const StCall *call)
{
    bool builds = call->order == ST_MARK_BUILD;
    return (Marking){.call = call, .what = builds ? find_what(world, call, NULL) : (StRowRef){0}};
}

static bool draft_at(const StWorld *world, Marking *marking, StCell cell, StMark *draft)
{
    const StCall *call = marking->call;
    /* Most cells of a large fill are bare. */
    if ((call->order == ST_MARK_CHOP || call->order == ST_MARK_HARVEST) &&
        st_world_thing_at(world, cell) == NULL)
        return false;
    *draft = call->order == ST_MARK_BUILD
                 ? st_mark_draft(ST_MARK_BUILD, marking->what, cell, call->facing)
                 : st_mark_draft_for(world, (StMarkKind)call->order, cell);
    if (!st_mark_makes_sense(world, draft) || !is_new(world, draft))
        return false;
    return call->order != ST_MARK_BUILD ||
           st_footprints_take(&marking->footprints, st_mark_rect(world, draft));
}

static bool is_marked(const StWorld *world, StCell cell)
{
    return st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell) != NULL ||
           st_world_mark_at(world, ST_MARK_SLOT_FLOOR, cell) != NULL;
}

static bool would_change(const StCall *call, const StPawn *animal)
{
    return call->order >= HUNT && animal->hunted != (call->order == HUNT) &&
           st_area_contains(call->area, animal->entity.cell);
}

static bool changes_animal_at(const StWorld *world, const StCall *call, StCell cell)
{
    const GPtrArray *animals = st_world_roster(world, ST_ROSTER_ANIMALS);
    for (guint i = 0; st_world_pawns_at(world, cell) > 0 && i < animals->len; i++) {
        const StPawn *animal = animals->pdata[i];
        if (st_cell_equal(animal->entity.cell, cell) && would_change(call, animal))
            return true;
    }
    return false;
}

static StArea *designate_usable_area(const StWorld *world, const StCall *call)
{
    Marking marking = marking_new(world, call);
    StArea *usable = st_area_new(NULL, 0);
    StMark draft;
    ST_AREA_FOREACH (cell, call->area)
        if (call->order >= HUNT ? (call->order == CANCEL && is_marked(world, cell)) ||
                                      changes_animal_at(world, call, cell)
                                : draft_at(world, &marking, cell, &draft))
            st_area_append(usable, cell);
    return usable;
}

static bool check_what(const StWorld *world, const StCall *call, GError **error)
{
    if ((call->order == ST_MARK_BUILD) != (call->what.size > 0))
        return st_fail(error, _("the order \"build\" needs \"what\", and no other order takes it"));
    if (call->order != ST_MARK_BUILD)
        return true;
    StRowRef what = find_what(world, call, error);
    if (what.row == 0)
        return st_error_in_member(error, "what");
    return st_defs_build(world->defs, what) != NULL ||
           st_refuse(error, _("pawns can't build %s, which has no build_ticks"),
                     st_defs_label(world->defs, what.registry, what.row));
}

static bool designate_check(const StWorld *world, const StCall *call, GError **error)
{
    if (!check_what(world, call, error))
        return false;
    StRowRef what = marking_new(world, call).what;
    StRow thing = what.registry == ST_REGISTRY_THINGS ? what.row : 0;
    if (call->order >= HUNT || (st_defs_thing(world->defs, thing)->max_placed == 0 &&
                                st_world_check_room(world, st_area_size(call->area), 0, NULL)))
        return true;
    g_autoptr(StArea) usable = designate_usable_area(world, call);
    return st_world_check_room(world, st_area_size(usable), 0, error) &&
           st_world_check_max_placed(world, thing, st_area_size(usable), error);
}

static void cancel(StWorld *world, StCell cell)
{
    for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++) {
        StMark *mark = st_world_mark_at(world, slot, cell);
        if (mark != NULL)
            st_world_remove(world, &mark->entity);
    }
}

static void mark_animals(StWorld *world, const StCall *call)
{
    const GPtrArray *animals = st_world_roster(world, ST_ROSTER_ANIMALS);
    for (guint i = 0; i < animals->len; i++) {
        StPawn *animal = animals->pdata[i];
        if (!would_change(call, animal))
            continue;
        animal->hunted = !animal->hunted;
        if (!animal->hunted && animal->entity.claimed > 0)
            st_world_revoke_claims(world, &animal->entity);
    }
}

static void designate_apply(StWorld *world, const StCall *call)
{
    Marking marking = marking_new(world, call);
    StMark draft;
    mark_animals(world, call);
    ST_AREA_FOREACH (cell, call->area) {
        if (call->order == CANCEL)
            cancel(world, cell);
        else if (call->order != HUNT && draft_at(world, &marking, cell, &draft))
            st_world_add_mark(world, draft.kind, st_mark_subject(&draft), draft.entity.cell,
                              draft.facing);
    }
}

static const char *const order_names[] = {"build",   "deconstruct", "mine",   "chop",
                                          "harvest", "hunt",        "cancel", NULL};

static const StField designate_arguments[] = {
    ST_ARGUMENT(CHOICE, order, "order", .choices = order_names, .required = true),
    ST_ARGUMENT(TEXT, what, "what", .required = false),
    ST_ARGUMENT(CHOICE, facing, "facing", .choices = st_facing_names),
};

const StCommandType st_designate_command = {
    .arguments = ST_RECORD_TYPE("designate", StCall, designate_arguments),
    .area = ST_AREA_REQUIRED,
    .check = designate_check,
    .apply = designate_apply,
    .usable_area = designate_usable_area,
};
