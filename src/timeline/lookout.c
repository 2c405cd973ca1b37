#include "timeline/lookout.h"

#include "base/failure.h"
#include "base/value_print.h"
#include "sim/detect/detectors.h"
#include "sim/query.h"

#include <glib/gi18n.h>

typedef struct {
    guint number;
    StExpr *expr; /* Or NULL. */
    bool on_change;
    StSymptom symptom; /* Both members are -1 without one. */
    char *pawn;        /* Or NULL. */
    StRow event;

    bool known; /* The expression gave one of these at the last look. */
    int64_t value;
    char *text;
} Trap;

struct StLookout {
    StObserver observer;
    GArray *traps;
    StDetectors *detectors; /* NULL unless a trap needs them. */
    StTick first, seen;
    bool halts;
    GArray
        *pending; /* StHit, numbered by trap: this tick's, whose conditions are yet to be tried. */
    GArray *hits;
};

static bool is_given(const char *text)
{
    return text != NULL && *text != '\0';
}

static bool has_symptom(const Trap *trap)
{
    return trap->symptom.notice >= 0 || trap->symptom.detector >= 0;
}

static void trap_clear(gpointer data)
{
    Trap *trap = data;
    st_expr_free(trap->expr);
    g_free(trap->pawn);
    g_free(trap->text);
}

static void hit_clear(gpointer hit)
{
    g_free(((StHit *)hit)->text);
}

GArray *st_hits_new(void)
{
    GArray *hits = g_array_new(FALSE, FALSE, sizeof(StHit));
    g_array_set_clear_func(hits, hit_clear);
    return hits;
}

StBreakpoint st_breakpoint_of_pin(const StPins *pins, StPinKind kind, guint position)
{
    const StPin *pin = st_pins_get(pins, kind, position);
    return (StBreakpoint){st_pins_text(pins, pin->expression), st_pins_text(pins, pin->notice),
                          st_pins_text(pins, pin->pawn), st_pins_text(pins, pin->event),
                          kind != ST_PIN_BREAKPOINT};
}

static bool set_trap(Trap *trap, const StBreakpoint *breakpoint, const StDefs *defs, GError **error)
{
    if (is_given(breakpoint->notice)) {
        if (!st_symptom_find(breakpoint->notice, &trap->symptom, error))
            return false;
    } else if (is_given(breakpoint->pawn) || is_given(breakpoint->event)) {
        return st_fail(error, _("a pawn or an event needs a notice to go with it"));
    }
    if (is_given(breakpoint->event)) {
        if (trap->symptom.notice != ST_NOTICE_EVENT)
            return st_fail(error, _("only the notice “event” is about an event"));
        trap->event =
            st_name_table_require(&defs->names[ST_REGISTRY_EVENTS], breakpoint->event, error);
        if (trap->event == 0)
            return false;
    }
    if (is_given(breakpoint->expression) || !has_symptom(trap)) {
        const char *text = breakpoint->expression != NULL ? breakpoint->expression : "";
        trap->expr = breakpoint->on_change ? st_query_compile(defs, text, error)
                                           : st_query_compile_condition(defs, text, error);
        if (trap->expr == NULL)
            return false;
    }
    trap->on_change = breakpoint->on_change;
    trap->pawn = is_given(breakpoint->pawn) ? g_strdup(breakpoint->pawn) : NULL;
    return true;
}

bool st_lookout_add(StLookout *lookout, const StBreakpoint *breakpoint, guint number,
                    const StDefs *defs, GError **error)
{
    Trap trap = {number, .symptom = {-1, -1}};
    if (!set_trap(&trap, breakpoint, defs, error))
        return false;
    g_array_append_val(lookout->traps, trap);
    if (trap.symptom.detector >= 0 && lookout->detectors == NULL)
        lookout->detectors = st_detectors_new();
    return true;
}

bool st_breakpoint_check(const StBreakpoint *breakpoint, const StDefs *defs, GError **error)
{
    g_autoptr(StLookout) lookout = st_lookout_new();
    return st_lookout_add(lookout, breakpoint, 0, defs, error);
}

guint st_lookout_add_pinned(StLookout *lookout, const StScenario *scenario)
{
    const StPins *pins = &scenario->history->pins;
    guint added = 0;
    for (guint i = 0; i < st_pins_count(pins, ST_PIN_BREAKPOINT); i++) {
        StBreakpoint breakpoint = st_breakpoint_of_pin(pins, ST_PIN_BREAKPOINT, i);
        added += !st_pins_get(pins, ST_PIN_BREAKPOINT, i)->off &&
                 st_lookout_add(lookout, &breakpoint, i, scenario->start->defs, NULL);
    }
    return added;
}

void st_lookout_add_detectors(StLookout *lookout)
{
    for (guint i = 0; i < ST_DETECTOR_COUNT; i++)
        st_lookout_add(lookout, &(StBreakpoint){.notice = st_detector_names[i]}, i, NULL, NULL);
}

static bool is_about(const Trap *trap, const StWorld *world, const StPawn *pawn)
{
    return trap->pawn == NULL ||
           (pawn != NULL && st_name_equal(trap->pawn, st_world_text(world, pawn->name)));
}

/* Takes `text`. */
static void hold(StLookout *lookout, guint trap, const StPawn *pawn, StCell cell, char *text)
{
    StHit hit = {
        .number = trap, .pawn = pawn != NULL ? pawn->entity.key : 0, .cell = cell, .text = text};
    g_array_append_val(lookout->pending, hit);
}

static void hold_findings(StLookout *lookout, const StWorld *world, const GArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        const StFinding *finding = &g_array_index(findings, StFinding, i);
        for (guint j = 0; j < lookout->traps->len; j++) {
            const Trap *trap = &g_array_index(lookout->traps, Trap, j);
            if (trap->symptom.detector == (int)finding->detector &&
                is_about(trap, world, finding->pawn))
                hold(lookout, j, finding->pawn, finding->cell, g_strdup(finding->text));
        }
    }
}

static void hear(StListener *listener, const StWorld *world, const StNotice *notice)
{
    StLookout *lookout = (StLookout *)listener;
    for (guint i = 0; i < lookout->traps->len; i++) {
        const Trap *trap = &g_array_index(lookout->traps, Trap, i);
        if (trap->symptom.notice == (int)notice->kind && is_about(trap, world, notice->pawn) &&
            (trap->event == 0 || trap->event == notice->event))
            hold(lookout, i, notice->pawn, notice->cell, st_notice_describe(world, notice));
    }
    if (lookout->detectors != NULL)
        hold_findings(lookout, world, st_detectors_hear(lookout->detectors, world, notice));
}

/* Whether the expression's value differs from what it was at the last look. */
static bool update_value(Trap *trap, const StWorld *world)
{
    bool was_known = trap->known;
    if (st_expr_type(trap->expr) != ST_EXPR_STRING) {
        int64_t old = trap->value;
        trap->value = 0;
        trap->known = st_query_number_of(trap->expr, world, &trap->value, NULL);
        return trap->known != was_known || trap->value != old;
    }
    g_autoptr(StValue) value = st_query_evaluate(trap->expr, world, NULL);
    const char *text = value != NULL ? value->text : NULL;
    if (g_strcmp0(text, trap->text) == 0)
        return false;
    g_free(trap->text);
    trap->text = g_strdup(text);
    return true;
}

static char *describe_value(const Trap *trap, const StWorld *world)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StValue) value = st_query_evaluate(trap->expr, world, &error);
    if (value == NULL)
        return g_strdup_printf(_("%s fails: %s"), st_expr_text(trap->expr), error->message);
    g_autofree char *text = st_value_to_json(value);
    return g_strdup_printf(_("%s became %s"), st_expr_text(trap->expr), text);
}

static void try_expressions(StLookout *lookout, const StWorld *world)
{
    for (guint i = 0; i < lookout->traps->len; i++) {
        Trap *trap = &g_array_index(lookout->traps, Trap, i);
        if (!has_symptom(trap) && update_value(trap, world) &&
            (trap->on_change ? lookout->seen >= 0 : trap->value != 0))
            hold(lookout, i, NULL, ST_NO_CELL, describe_value(trap, world));
    }
}

static void confirm_pending(StLookout *lookout, const StWorld *world)
{
    for (guint i = 0; i < lookout->pending->len && lookout->seen >= lookout->first; i++) {
        StHit *held = &g_array_index(lookout->pending, StHit, i);
        const Trap *trap = &g_array_index(lookout->traps, Trap, held->number);
        if (has_symptom(trap) && trap->expr != NULL && !st_query_holds(trap->expr, world, NULL))
            continue;
        StHit hit = {lookout->seen, trap->number, held->pawn, held->cell,
                     g_steal_pointer(&held->text)};
        g_array_append_val(lookout->hits, hit);
        lookout->observer.listener.halt = lookout->halts;
    }
    g_array_set_size(lookout->pending, 0);
}

static void look(StObserver *observer, const StWorld *world)
{
    StLookout *lookout = (StLookout *)observer;
    if (lookout->detectors != NULL)
        hold_findings(lookout, world, st_detectors_look(lookout->detectors, world));
    try_expressions(lookout, world);
    lookout->seen = world->globals.tick;
    if (lookout->pending->len > 0)
        confirm_pending(lookout, world);
}

StLookout *st_lookout_new(void)
{
    StLookout *lookout = g_new(StLookout, 1);
    *lookout = (StLookout){.observer = {{.hear = hear}, look},
                           .traps = g_array_new(FALSE, FALSE, sizeof(Trap)),
                           .seen = -1,
                           .pending = st_hits_new(),
                           .hits = st_hits_new()};
    g_array_set_clear_func(lookout->traps, trap_clear);
    return lookout;
}

void st_lookout_free(StLookout *lookout)
{
    g_clear_pointer(&lookout->detectors, st_detectors_free);
    g_array_unref(lookout->traps);
    g_array_unref(lookout->pending);
    g_array_unref(lookout->hits);
    g_free(lookout);
}

StTick st_lookout_memory(const StLookout *lookout)
{
    return lookout->detectors != NULL ? ST_DETECTOR_MEMORY_TICKS : 0;
}

void st_lookout_begin(StLookout *lookout, StTick first, bool halts)
{
    if (lookout->detectors != NULL) {
        st_detectors_free(lookout->detectors);
        lookout->detectors = st_detectors_new();
    }
    for (guint i = 0; i < lookout->traps->len; i++) {
        Trap *trap = &g_array_index(lookout->traps, Trap, i);
        trap->known = false;
        trap->value = 0;
        g_clear_pointer(&trap->text, g_free);
    }
    g_array_set_size(lookout->pending, 0);
    g_array_unref(st_lookout_take_hits(lookout));
    lookout->first = first;
    lookout->seen = -1;
    lookout->halts = halts;
}

StTick st_lookout_seen(const StLookout *lookout)
{
    return lookout->seen;
}

StObserver *st_lookout_observer(StLookout *lookout)
{
    return &lookout->observer;
}

GArray *st_lookout_take_hits(StLookout *lookout)
{
    GArray *hits = lookout->hits;
    lookout->hits = st_hits_new();
    lookout->observer.listener.halt = false;
    return hits;
}
