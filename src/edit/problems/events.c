/* Events that the storyteller never rolls, and that no event which it does roll leads to. */
#include "base/expr_range.h"
#include "edit/problems/audit.h"
#include "edit/problems/effects.h"
#include "sim/query.h"

#include <glib/gi18n.h>

typedef enum {
    CHANCE_NO_WEIGHT,
    CHANCE_NEVER_HOLDS,
    CHANCE_SOME,
} Chance;

static Chance chance_of_roll(const StDefs *defs, const StEventDef *event)
{
    g_autoptr(StExpr) when =
        event->when.size > 0
            ? st_query_compile_condition(defs, st_defs_text(defs, event->when), NULL)
            : NULL;
    const StSeason *seasons = ST_SPAN_ITEMS(const StSeason, &defs->arena, event->seasons);
    uint32_t count = ST_SPAN_LENGTH(StSeason, event->seasons);
    Chance best = CHANCE_NO_WEIGHT;
    for (uint32_t i = 0; i < (count > 0 ? count : ST_SEASON_COUNT) && best != CHANCE_SOME; i++) {
        StSeason season = count > 0 ? seasons[i] : (StSeason)i;
        const StExprKnown at_roll[] = {
            {"season", .text = st_season_names[season]},
            {"hour", defs->tuning.sunrise_hour, defs->tuning.sunrise_hour},
            {"day", MAX(event->min_day, defs->tuning.first_roll_day), INT64_MAX},
            {"pawns", event->min_pawns, INT64_MAX},
        };
        if (event->weight > 0 && event->season_weights.by_season[season] > 0)
            best = when == NULL || st_expr_may_hold(when, at_roll, G_N_ELEMENTS(at_roll))
                       ? CHANCE_SOME
                       : CHANCE_NEVER_HOLDS;
    }
    return best;
}

static bool is_raid(const StDefs *defs, StRow event)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_FACTIONS)
        if (st_defs_faction(defs, row)->raid == event)
            return true;
    return false;
}

void st_audit_events(StAudit *audit)
{
    const StDefs *defs = audit->world->defs;
    g_autofree Chance *chances = g_new0(Chance, st_defs_count(defs, ST_REGISTRY_EVENTS) + 1);
    g_autoptr(GArray) possible = g_array_new(FALSE, FALSE, sizeof(StRow));
    bool has_reviver = false;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS) {
        const StEventDef *event = st_defs_event(defs, row);
        /* Only the first is sent for. */
        chances[row] = (event->revives_ghost && !has_reviver) || is_raid(defs, row)
                           ? CHANCE_SOME
                           : chance_of_roll(defs, event);
        has_reviver |= event->revives_ghost;
        if (chances[row] == CHANCE_SOME)
            g_array_append_val(possible, row);
    }
    for (guint next = 0; next < possible->len; next++) {
        g_autoptr(GPtrArray) effects =
            st_event_list_effects(defs, g_array_index(possible, StRow, next));
        for (guint i = 0; i < effects->len; i++) {
            const StEffect *effect = effects->pdata[i];
            if (effect->verb != ST_VERB_EVENT || chances[effect->event] == CHANCE_SOME)
                continue;
            chances[effect->event] = CHANCE_SOME;
            g_array_append_val(possible, effect->event);
        }
    }
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS) {
        StRowRef event = {ST_REGISTRY_EVENTS, row};
        const char *id = st_defs_id(defs, ST_REGISTRY_EVENTS, row);
        if (chances[row] == CHANCE_NO_WEIGHT)
            st_audit_warn_of_row(audit, "event_never_fires", event,
                                 _("The event \"%s\" has no weight in any of its seasons, and no "
                                   "event that can happen fires it"),
                                 id);
        else if (chances[row] == CHANCE_NEVER_HOLDS)
            st_audit_warn_of_row(audit, "event_never_fires", event,
                                 _("The condition of the event \"%s\" can't hold when it is rolled "
                                   "for: at %d:00, in its seasons, from its first day"),
                                 id, defs->tuning.sunrise_hour);
    }
}
