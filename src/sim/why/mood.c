/* A mood as the sum of its thoughts, and what gave each. */
#include "sim/notice.h"
#include "sim/why/explanation.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static bool gives_thought(const StDefs *defs, StSpan list, StRow thought)
{
    const StEffect *effects = ST_SPAN_ITEMS(const StEffect, &defs->arena, list);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StEffect, list); i++)
        if (effects[i].verb == ST_VERB_THOUGHT && effects[i].thought == thought)
            return true;
    return false;
}

/* Of the events that have fired and can give it, the latest; or NULL. */
static const StFiring *find_giver(const StWorld *world, StRow thought)
{
    const StDefs *defs = world->defs;
    const StFiring *firings = ST_SPAN_ITEMS(const StFiring, &world->arena, world->globals.fired);
    const StFiring *giver = NULL;
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StFiring, world->globals.fired); i++) {
        const StEventDef *event = st_defs_event(defs, firings[i].event);
        const StChoice *choices = ST_SPAN_ITEMS(const StChoice, &defs->arena, event->choices);
        bool gives = gives_thought(defs, event->effects, thought);
        for (uint32_t j = 0; j < ST_SPAN_LENGTH(StChoice, event->choices); j++)
            gives |= gives_thought(defs, choices[j].effects, thought);
        if (gives && (giver == NULL || firings[i].last_at > giver->last_at))
            giver = &firings[i];
    }
    return giver;
}

static char *word_notice(const StDefs *defs, const StThoughtDef *def)
{
    GString *cause = g_string_new(st_arena_text(&defs->arena, def->on));
    if (def->job.size > 0)
        g_string_append_printf(cause, _(", job %s"), st_arena_text(&defs->arena, def->job));
    if (def->item != 0)
        g_string_append_printf(cause, _(", item %s"),
                               st_defs_id(defs, ST_REGISTRY_ITEMS, def->item));
    if (def->when.size > 0)
        g_string_append_printf(cause, _(", when %s"), st_arena_text(&defs->arena, def->when));
    return g_string_free(cause, FALSE);
}

static char *word_source(const StWorld *world, const StThought *thought)
{
    const StDefs *defs = world->defs;
    const StThoughtDef *def = st_defs_thought(defs, thought->row);
    const char *when = st_arena_text(&defs->arena, def->when);
    StTick until = thought->expires_at;
    if (until == 0)
        return g_strdup_printf(_("lasts while %s"), when);
    const StFiring *giver = find_giver(world, thought->row);
    bool has_own_cause = def->on.size > 0 || def->when.size > 0;
    if (giver != NULL && (!has_own_cause || giver->last_at >= until - def->duration_ticks)) {
        g_autofree char *title =
            st_event_phrase(st_defs_label(defs, ST_REGISTRY_EVENTS, giver->event), NULL);
        return g_strdup_printf(_("from the event “%s”; until tick %d"), title, until);
    }
    if (def->on.size > 0) {
        g_autofree char *cause = word_notice(defs, def);
        return g_strdup_printf(_("from the notice %s; until tick %d"), cause, until);
    }
    return has_own_cause ? g_strdup_printf(_("lingers after %s; until tick %d"), when, until)
                         : g_strdup_printf(_("given by an edit; until tick %d"), until);
}

void st_explain_mood(StExplanation *explanation, const StWorld *world, const StPawn *pawn)
{
    if (!st_pawn_is_colonist(world, pawn))
        return;
    GArray *entries = explanation->entries;
    st_outline_add(entries, ST_ENTRY_SECTION, 0, "mood", g_strdup(_("Mood")))->figure =
        g_strdup_printf("%d", st_pawn_mood(world, pawn));
    st_outline_add(entries, ST_ENTRY_FACT, 1, "base_mood", g_strdup(_("Base")))->figure =
        g_strdup_printf("%d", world->defs->tuning.base_mood);
    const StThought *thoughts = ST_SPAN_ITEMS(const StThought, &world->arena, pawn->thoughts);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StThought, pawn->thoughts); i++) {
        const StThought *thought = &thoughts[i];
        if (st_pawn_thought(world, pawn, thought->row) != thought)
            continue;
        const char *label = st_defs_label(world->defs, ST_REGISTRY_THOUGHTS, thought->row);
        StEntry *entry = st_outline_add(
            entries, ST_ENTRY_FACT, 1, st_defs_id(world->defs, ST_REGISTRY_THOUGHTS, thought->row),
            thought->stacks > 1 ? g_strdup_printf(_("%s ×%d"), label, thought->stacks)
                                : g_strdup(label));
        entry->note = word_source(world, thought);
        entry->figure = g_strdup_printf("%+d", st_thought_mood(world, thought));
    }
}
