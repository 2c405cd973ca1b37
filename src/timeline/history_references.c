#include "timeline/history_references.h"

#include <glib/gi18n.h>

typedef struct {
    StRefWalk *walk;
    StHistoryVisitor visit;
    gpointer data;
    const char *path, *title; /* Of the list being walked. */
} Tour;

static bool has_news(const StRefWalk *walk)
{
    return walk->found > 0 || (walk->dangling != NULL && *walk->dangling != NULL);
}

static void report(const Tour *tour, guint position, const char *detail, StTick tick)
{
    g_autofree char *path = g_strdup_printf("history.%s[%u]", tour->path, position);
    tour->visit(tour->walk, &(StHistoryPlace){path, tour->title, detail, tick}, tour->data);
    tour->walk->found = 0;
    g_clear_error(tour->walk->dangling);
}

static char *describe_expectation(StExpectation expected)
{
    return expected.no != NULL ? st_expectation_title(&expected) : g_strdup(expected.that);
}

static void visit_commands(const Tour *tour, const GPtrArray *commands, bool present)
{
    for (guint i = 0; i < commands->len; i++) {
        const StCommand *command = commands->pdata[i];
        g_autoptr(StCommand) rewritten = st_refs_in_command(tour->walk, command);
        if (!has_news(tour->walk))
            continue;
        g_autofree char *detail =
            st_command_is_expectation(command)
                ? describe_expectation(st_command_expectation(command))
                : g_strdup_printf(_("%s at tick %d"), st_command_name(command), command->tick);
        report(tour, i, detail, present ? command->tick : ST_UNTIMED);
    }
}

static void visit_pins(Tour *tour, const StPins *pins, StPinKind kind)
{
    const StField *list = &st_pins_type.fields[kind];
    tour->path = list->name;
    tour->title = _(list->label);
    for (guint i = 0; i < st_pins_count(pins, kind); i++) {
        g_autoptr(StValue) value = st_pins_write_one(pins, kind, i);
        st_value_unref(st_refs_in_field(tour->walk, list->element, value));
        const StPin *pin = st_pins_get(pins, kind, i);
        if (has_news(tour->walk))
            report(tour, i,
                   st_pins_text(pins, pin->expression.size > 0 ? pin->expression : pin->event),
                   ST_UNTIMED);
    }
}

void st_history_visit_refs(const StHistory *history, StRefWalk *walk, StHistoryVisitor visit,
                           gpointer data)
{
    walk->found = 0;
    visit_commands(&(Tour){walk, visit, data, "commands", _("Recorded command")}, history->commands,
                   true);
    for (guint i = 0; i < history->branches->len; i++) {
        const StBranch *branch = history->branches->pdata[i];
        g_autofree char *path = g_strdup_printf("branches[%u].commands", i);
        visit_commands(&(Tour){walk, visit, data, path, branch->name}, branch->commands, false);
    }
    Tour tour = {walk, visit, data, "expectations", _("Expectation")};
    visit_commands(&tour, history->expectations, false);
    for (StPinKind kind = 0; kind < ST_PIN_KIND_COUNT; kind++)
        visit_pins(&tour, &history->pins, kind);
}

/* A branch's list is shared with the histories that undo keeps, so each is replaced. */
static void rewrite_commands(GPtrArray **commands, StRefWalk *walk)
{
    g_autoptr(GPtrArray) old = *commands;
    *commands = st_commands_copy(old);
    for (guint i = 0; i < old->len; i++) {
        StCommand *rewritten = st_refs_in_command(walk, old->pdata[i]);
        if (rewritten == NULL)
            continue;
        st_command_unref(old->pdata[i]);
        (*commands)->pdata[i] = rewritten;
    }
}

void st_history_rewrite_refs(StHistory *history, StRefWalk *walk)
{
    rewrite_commands(&history->commands, walk);
    rewrite_commands(&history->expectations, walk);
    for (guint i = 0; i < history->branches->len; i++)
        rewrite_commands(&((StBranch *)history->branches->pdata[i])->commands, walk);
    for (StPinKind kind = 0; kind < ST_PIN_KIND_COUNT; kind++) {
        for (guint i = 0; i < st_pins_count(&history->pins, kind); i++) {
            g_autoptr(StValue) pin = st_pins_write_one(&history->pins, kind, i);
            StValue *rewritten = st_refs_in_field(walk, st_pins_type.fields[kind].element, pin);
            if (rewritten != NULL)
                st_pins_put(&history->pins, kind, i, rewritten, NULL);
        }
    }
}
