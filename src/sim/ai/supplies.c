#include "sim/ai/supplies.h"

#include "sim/ai/claimants.h"
#include "sim/ai/describe.h"
#include "sim/ai/reach.h"
#include "sim/corpses.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/prospects.h"

#include <glib/gi18n.h>

bool st_item_suits(const StWorld *world, const StItem *item, StWant want)
{
    const StItemDef *def = st_defs_item(world->defs, item->row);
    if (item->row != want.item || (def->has_quality && item->quality < want.min_quality))
        return false;
    switch (want.kind) {
    case ST_WANT_FRESH_GAME:
        return !def->remains ||
               (st_corpse_is_animal(world, item) && !st_corpse_is_rotting(world, item));
    case ST_WANT_PERSON:
        return !st_corpse_is_animal(world, item);
    case ST_WANT_CARCASS:
        return item->remains.size > 0 && !st_corpse_is_rotting(world, item) &&
               st_defs_creature(world->defs, st_world_remains(world, item->remains)->creature)
                       ->yields.size > 0;
    case ST_WANT_UNASSIGNED:
        return st_world_find_pawn(world, st_world_text(world, item->assigned)) == NULL;
    default:
        return true;
    }
}

static StReason obstacle_to(const StWorld *world, const StPawn *pawn, const StItem *stack,
                            StWant want)
{
    if (!st_item_suits(world, stack, want))
        return ST_REASON_UNSUITABLE;
    if (stack->forbidden)
        return ST_REASON_FORBIDDEN;
    if (st_item_available(stack) <= 0)
        return ST_REASON_CLAIMED;
    return st_can_reach_cell(world, pawn->entity.cell, stack->entity.cell) ? ST_REASON_NONE
                                                                           : ST_REASON_UNREACHABLE;
}

/* The first that can be had, and in `count` how many from all of them. */
static StItem *gather_at(const StWorld *world, const StPawn *pawn, StCell cell, StWant want,
                         int64_t *count, StRecorder *recorder)
{
    StReason reason = ST_REASON_NOTHING_TO_DO;
    StItem *first = NULL;
    ST_ITEMS_FOREACH (stack, world, st_world_item_at(world, cell)) {
        if (stack->row != want.item)
            continue;
        reason = obstacle_to(world, pawn, stack, want);
        if (reason != ST_REASON_NONE)
            continue;
        first = first != NULL ? first : stack;
        *count += st_item_available(stack);
    }
    if (first == NULL)
        st_recorder_reject_item(recorder, cell, reason, want.item);
    return first;
}

StItem *st_supplies_at(const StWorld *world, const StPawn *pawn, StCell cell, StWant want,
                       StRecorder *recorder)
{
    int64_t count = 0;
    return gather_at(world, pawn, cell, want, &count, recorder);
}

StItem *st_supplies_find(const StWorld *world, const StPawn *pawn, StWant want, int32_t count,
                         StRecorder *recorder)
{
    StCell here = pawn->entity.cell;
    g_auto(StProspects) stacks = st_prospects(world, here, here, recorder != NULL);
    for (int rank = ST_RANK_LOOSE; rank <= ST_RANK_BEST; rank++)
        st_prospects_include(&stacks, st_world_stacks(world, want.item, rank));
    StItem *nearest = NULL;
    int64_t found = 0;
    for (StCell cell; found < count && st_prospects_next(&stacks, &cell);) {
        StItem *stack = gather_at(world, pawn, cell, want, &found, recorder);
        nearest = nearest != NULL ? nearest : stack;
    }
    if (found >= count)
        return nearest;
    st_supplies_note_forbidden(world, pawn, want.item, recorder);
    return NULL;
}

const StItem *st_supplies_nearer(const StWorld *world, const StPawn *pawn, StWant want,
                                 const StItem *nearest, StRecorder *recorder)
{
    const StItem *stack = st_supplies_find(world, pawn, want, 1, recorder);
    return stack != NULL &&
                   st_entity_is_nearer(&stack->entity, (const StEntity *)nearest, pawn->entity.cell)
               ? stack
               : nearest;
}

void st_supplies_note_forbidden(const StWorld *world, const StPawn *pawn, StRow item,
                                StRecorder *recorder)
{
    if (recorder == NULL)
        return;
    g_auto(StNearest) stacks =
        st_nearest(st_world_stacks(world, item, ST_RANK_FORBIDDEN), pawn->entity.cell);
    for (StCell cell; st_nearest_next(&stacks, &cell);)
        st_recorder_reject_item(recorder, cell, ST_REASON_FORBIDDEN, item);
}

typedef struct {
    int64_t counts[ST_REASON_COUNT]; /* By what is in the way of them. */
    const StItem *claimed;           /* The nearest. */
} Tally;

static Tally take_tally(const StWorld *world, const StPawn *pawn, StWant want)
{
    Tally tally = {0};
    g_autoptr(GPtrArray) stacks = st_world_list_stacks(world, want.item);
    for (guint i = 0; i < stacks->len; i++) {
        const StItem *stack = stacks->pdata[i];
        StReason reason = obstacle_to(world, pawn, stack, want);
        int32_t claimed = reason == ST_REASON_NONE ? stack->entity.claimed : 0;
        tally.counts[reason] += stack->count - claimed;
        tally.counts[ST_REASON_CLAIMED] += claimed;
        if ((claimed > 0 || reason == ST_REASON_CLAIMED) &&
            (tally.claimed == NULL ||
             st_entity_is_nearer(&stack->entity, &tally.claimed->entity, pawn->entity.cell)))
            tally.claimed = stack;
    }
    return tally;
}

static char *word_share(const StWorld *world, const Tally *tally, StReason reason)
{
    int count = (int)MIN(tally->counts[reason], INT32_MAX);
    unsigned long n = (unsigned long)count;
    if (reason == ST_REASON_NONE)
        return g_strdup_printf(ngettext("only %d can be had", "only %d can be had", n), count);
    if (reason == ST_REASON_FORBIDDEN)
        return g_strdup_printf(ngettext("%d is forbidden", "%d are forbidden", n), count);
    if (reason == ST_REASON_UNREACHABLE)
        return g_strdup_printf(
            ngettext("%d is out of reach (no path)", "%d are out of reach (no path)", n), count);
    if (reason != ST_REASON_CLAIMED)
        return g_strdup_printf(ngettext("%d is not of the kind or quality wanted",
                                        "%d are not of the kind or quality wanted", n),
                               count);
    const StPawn *claimant = st_claimant_of(world, &tally->claimed->entity);
    const char *name = st_world_text(world, claimant->name);
    return claimant->job.count >= count
               ? g_strdup_printf(ngettext("%d is claimed by %s", "%d are claimed by %s", n), count,
                                 name)
               : g_strdup_printf(ngettext("%d is claimed by %s and others",
                                          "%d are claimed by %s and others", n),
                                 count, name);
}

void st_supplies_reject_needy(const StWorld *world, const StPawn *pawn, const StEntity *needy,
                              StWant want, int32_t count, StRecorder *recorder)
{
    if (!st_recorder_reject_entity(recorder, needy, ST_REASON_NO_MATERIAL))
        return;
    Tally tally = take_tally(world, pawn, want);
    g_autoptr(GString) shares = g_string_new(NULL);
    for (StReason reason = 0; reason < ST_REASON_COUNT; reason++) {
        if (tally.counts[reason] == 0)
            continue;
        g_autofree char *share = word_share(world, &tally, reason);
        g_string_append_printf(shares, "%s%s", shares->len > 0 ? _(", ") : "", share);
    }
    const char *none = st_world_count(world, (StRowRef){ST_REGISTRY_ITEMS, want.item}) > 0
                           ? _("all of it is being carried or used")
                           : _("there is none");
    g_autofree char *item =
        st_label_in_sentence(world->defs, (StRowRef){ST_REGISTRY_ITEMS, want.item});
    /* Translators: such as "needs 5 wood; 40 are forbidden". */
    st_recorder_word(recorder, _("needs %d %s; %s"), count, item,
                     shares->len > 0 ? shares->str : none);
}
