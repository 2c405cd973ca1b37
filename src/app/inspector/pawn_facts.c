#include "app/choice_label.h"
#include "app/inspector/entity_facts.h"
#include "app/time_text.h"
#include "defs/translation.h"
#include "sim/ai/describe.h"
#include "world/inventory.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static char *time_left(const StWorld *world, StTick until)
{
    return until > world->globals.tick && until != ST_NEVER
               ? st_duration_text(until - world->globals.tick)
               : g_strdup("");
}

static void add_thought(StFacts *facts, const StWorld *world, const StThought *thought)
{
    const char *label = st_defs_label(world->defs, ST_REGISTRY_THOUGHTS, thought->row);
    int32_t mood = st_thought_mood(world, thought);
    g_autofree char *name = thought->stacks > 1
                                ? g_strdup_printf(_("%s ×%d"), label, thought->stacks)
                                : g_strdup(label);
    g_autofree char *left = time_left(world, thought->expires_at);
    g_autofree char *value = g_strdup_printf("%s%d", mood < 0 ? "−" : "+", ABS(mood));
    st_facts_add_entry(facts, name, left, value);
    st_facts_style(facts, mood < 0 ? "error" : "success");
}

static void add_mood(StFacts *facts, const StWorld *world, const StPawn *pawn)
{
    const StTuning *tuning = &world->defs->tuning;
    int32_t mood = st_pawn_mood(world, pawn);
    g_autofree char *value = g_strdup_printf("%d", mood);
    st_facts_add_heading(facts, _("Mood"), value);
    st_facts_style(facts, mood < tuning->break_below ? "error" : NULL);

    const StThought *thoughts = ST_SPAN_ITEMS(const StThought, &world->arena, pawn->thoughts);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StThought, pawn->thoughts); i++)
        if (st_pawn_thought(world, pawn, thoughts[i].row) == &thoughts[i])
            add_thought(facts, world, &thoughts[i]);

    if (pawn->mental_break != ST_BREAK_NONE) {
        g_autofree char *until = g_strdup_printf(_("until mood %d"), tuning->break_ends_at);
        st_facts_add_entry(facts, _("Mental break"), until,
                           st_choice_label(st_break_names[pawn->mental_break]));
        st_facts_style(facts, "error");
    } else if (pawn->low_since != 0) {
        g_autofree char *left =
            time_left(world, st_clock_after(pawn->low_since, tuning->break_after_ticks));
        st_facts_add_entry(facts, _("Close to a break"), left, "");
    }
}

static void add_condition(StFacts *facts, const StWorld *world, const StPawn *pawn)
{
    bool any = pawn->downed;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES)
        any |= st_pawn_has_status(world, pawn, row);
    if (!any)
        return;
    st_facts_add_heading(facts, C_("health", "Condition"), "");
    if (pawn->downed) {
        g_autofree char *left = time_left(world, pawn->dies_at);
        g_autofree char *fate = *left != '\0' ? g_strdup_printf(_("dies in %s"), left) : NULL;
        st_facts_add_entry(facts, _("Down"), pawn->tended ? _("tended") : "",
                           fate != NULL ? fate : "");
        st_facts_style(facts, "error");
    }
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES) {
        if (!st_pawn_has_status(world, pawn, row))
            continue;
        const StStatus *status = &pawn->statuses[row - 1];
        g_autofree char *left = time_left(world, status->until);
        st_facts_add_entry(
            facts, st_defs_label(world->defs, ST_REGISTRY_STATUSES, row),
            status->treated && !st_defs_status(world->defs, row)->benign ? _("treated") : "", left);
    }
}

void st_facts_add_pawn(StFacts *facts, const StWorld *world, const StPawn *pawn)
{
    if (pawn->backstory.size > 0)
        st_facts_add_paragraph(facts,
                               st_defs_translate(world->defs, ST_REGISTRY_CREATURES, pawn->row,
                                                 st_world_text(world, pawn->backstory)));
    const StItem *carried = st_world_held_item(world, &pawn->entity);
    if (carried != NULL)
        st_facts_add(facts, _("Carries"), _("%s ×%d"),
                     st_defs_label(world->defs, ST_REGISTRY_ITEMS, carried->row), carried->count);
    const StOrder *orders = ST_SPAN_ITEMS(const StOrder, &world->arena, pawn->orders);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StOrder, pawn->orders); i++)
        st_facts_add(facts, i == 0 ? _("Ordered") : "", "%s",
                     orders[i].recipe != 0
                         ? st_defs_label(world->defs, ST_REGISTRY_RECIPES, orders[i].recipe)
                         : st_job_kind_text(orders[i].job));
    const StItem *held = st_pawn_in_hand(world, pawn);
    if (held != NULL)
        st_facts_add(facts, _("In hand"), "%s",
                     st_defs_label(world->defs, ST_REGISTRY_ITEMS, held->row));
    if (st_pawn_is_colonist(world, pawn)) {
        add_mood(facts, world, pawn);
        st_facts_add_warmth(facts, world, pawn);
    } else {
        st_facts_add_animal(facts, world, pawn);
    }
    add_condition(facts, world, pawn);
}
