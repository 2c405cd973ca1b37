/* One event at one roll of the storyteller. The recorder holds its gates, a score for each entrant
 * of the lottery, and what was chosen. */
#include "sim/story/effects.h"
#include "sim/story/storyteller.h"
#include "sim/why/explanation.h"

#include <glib/gi18n.h>

typedef struct {
    const char *id;
    const StEntry *shut; /* The first gate that was. */
    const char *winner;  /* The id of the last event chosen, or NULL. */
    bool fired;
    int64_t weight, total;
} Roll;

static Roll read_roll(const StRecorder *recorder)
{
    Roll roll = {.id = st_defs_id(recorder->defs, ST_REGISTRY_EVENTS, recorder->event)};
    for (guint i = 0; i < recorder->entries->len; i++) {
        const StEntry *entry = st_outline_at(recorder->entries, i);
        if (entry->kind == ST_ENTRY_REJECTED && roll.shut == NULL)
            roll.shut = entry;
        if (entry->kind == ST_ENTRY_CHOSEN) {
            roll.winner = entry->code;
            roll.fired |= entry->code == roll.id;
        }
        if (entry->kind == ST_ENTRY_SCORED) {
            roll.total += entry->score;
            roll.weight = entry->code == roll.id ? entry->score : roll.weight;
        }
    }
    return roll;
}

/* To the nearest, in parts of `whole`, which is at most a million. */
static int64_t share_of(int64_t weight, int64_t total, int64_t whole)
{
    int64_t scale = total / (INT64_MAX / 2 / whole) + 1;
    return (weight / scale * whole + total / scale / 2) / (total / scale);
}

static char *word_odds(int64_t weight, int64_t total)
{
    int permille = (int)share_of(weight, total, 1000);
    /* Translators: a percentage with one decimal. */
    return permille > 0 ? g_strdup_printf(_("%d.%d%%"), permille / 10, permille % 10)
                        : g_strdup(_("under 0.1%"));
}

static char *title_of(const StDefs *defs, const char *id)
{
    return st_event_phrase(
        st_defs_label(defs, ST_REGISTRY_EVENTS, st_defs_find(defs, ST_REGISTRY_EVENTS, id)), NULL);
}

static void say_outcome(StExplanation *explanation, const Roll *roll)
{
    g_autofree char *odds = roll->weight > 0 ? word_odds(roll->weight, roll->total) : NULL;
    if (roll->shut != NULL) {
        st_explanation_say(explanation, roll->shut->code, _("It can't fire: %s."),
                           roll->shut->note);
    } else if (roll->weight == 0) {
        st_explanation_say(explanation, "fired",
                           _("It fires, since its date has come. It needs no luck."));
    } else if (roll->fired) {
        st_explanation_say(explanation, "fired", _("It fires: it wins the roll, with odds of %s."),
                           odds);
    } else {
        g_autofree char *winner = title_of(explanation->defs, roll->winner);
        st_explanation_say(explanation, "lost",
                           _("It could fire, with odds of %s, but “%s” wins the roll."), odds,
                           winner);
    }
}

static void add_gates(GArray *entries, const GArray *recorded)
{
    st_outline_add(entries, ST_ENTRY_SECTION, 0, "gates", g_strdup(_("Gates")))->unfolded = true;
    for (guint i = 0; i < recorded->len; i++) {
        StEntry *gate = st_outline_at(recorded, i);
        if (gate->kind != ST_ENTRY_PASSED && gate->kind != ST_ENTRY_REJECTED)
            continue;
        StEntry *entry = st_outline_add(entries, gate->kind, 1, gate->code, NULL);
        entry->note = g_steal_pointer(&gate->note);
        entry->figure = g_strdup(gate->kind == ST_ENTRY_PASSED ? _("open") : _("shut"));
    }
}

static int likeliest_first(gconstpointer a, gconstpointer b)
{
    int64_t gap = ((const StEntry *)b)->score - ((const StEntry *)a)->score;
    return (gap > 0) - (gap < 0);
}

static void add_entrants(StExplanation *explanation, GArray *recorded, const Roll *roll)
{
    if (roll->total == 0)
        return;
    st_outline_add(explanation->entries, ST_ENTRY_SECTION, 0, "odds",
                   g_strdup(_("Odds at this roll")));
    g_array_sort(recorded, likeliest_first);
    for (guint i = 0; i < recorded->len && st_outline_at(recorded, i)->score > 0; i++) {
        const StEntry *entrant = st_outline_at(recorded, i);
        StEntry *entry = st_outline_add(explanation->entries, ST_ENTRY_SCORED, 1, entrant->code,
                                        title_of(explanation->defs, entrant->code));
        entry->score = entrant->score;
        entry->figure = word_odds(entrant->score, roll->total);
        entry->note = entrant->code == roll->winner ? g_strdup(_("won")) : NULL;
    }
}

/* A command or another event's effect fires it whatever its gates say. */
static void say_record(StExplanation *explanation, const StWorld *world, const StRecorder *roll)
{
    const StFiring *firing = st_event_firing(world, roll->event);
    if (firing != NULL)
        st_explanation_say(explanation, NULL,
                           ngettext("It has fired %d time so far, last at tick %d.",
                                    "It has fired %d times so far, last at tick %d.",
                                    (unsigned long)firing->times),
                           firing->times, firing->last_at);
    if (st_effects_will_fire(world, roll->event))
        st_explanation_say(explanation, NULL, _("It is scheduled to fire, whatever the roll."));
}

void st_explain_roll(StExplanation *explanation, const StWorld *world, StRecorder *roll)
{
    Roll read = read_roll(roll);
    say_outcome(explanation, &read);
    say_record(explanation, world, roll);
    int millionths =
        read.weight > 0 ? (int)share_of(read.weight, read.total, 1000000) : read.fired * 1000000;
    StValue *facts = explanation->facts;
    st_value_add(facts, "tick", st_value_int(roll->tick));
    st_value_add(facts, "event", st_value_string(read.id));
    st_value_add(facts, "fired", st_value_bool(read.fired));
    st_value_add(
        facts, "odds",
        st_value_take_text(ST_VALUE_DECIMAL,
                           g_strdup_printf("%d.%06d", millionths / 1000000, millionths % 1000000)));
    add_gates(explanation->entries, roll->entries);
    add_entrants(explanation, roll->entries, &read);
    g_array_set_size(roll->entries, 0);
}
