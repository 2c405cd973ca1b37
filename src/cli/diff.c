#include "timeline/diff.h"
#include "base/bounds.h"
#include "base/value_print.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "timeline/parting.h"

#include <glib/gi18n.h>

static void print_differences(const GArray *differences, const char *indent)
{
    for (guint i = 0; i < differences->len; i++) {
        const StDifference *each = &g_array_index(differences, StDifference, i);
        g_autofree char *a = each->ours != NULL ? st_value_to_json(each->ours) : NULL;
        g_autofree char *b = each->theirs != NULL ? st_value_to_json(each->theirs) : NULL;
        g_autofree char *subject = st_difference_subject(each);
        if (a != NULL && b != NULL)
            st_print("%s%s: %s → %s", indent, subject, a, b);
        else if (a != NULL)
            st_print(_("%s%s: only in A: %s"), indent, subject, a);
        else
            st_print(_("%s%s: only in B: %s"), indent, subject, b);
    }
}

static StValue *write_differences(const GArray *differences)
{
    StValue *list = st_value_list();
    for (guint i = 0; differences != NULL && i < differences->len; i++) {
        const StDifference *each = &g_array_index(differences, StDifference, i);
        StValue *written = st_value_object_of("path", st_value_string(each->path), NULL);
        if (each->ours != NULL)
            st_value_add(written, "a", st_value_ref(each->ours));
        if (each->theirs != NULL)
            st_value_add(written, "b", st_value_ref(each->theirs));
        if (each->cells > 0) {
            st_value_add(written, "cells", st_value_int(each->cells));
            st_value_add(written, "rect", st_value_rect(each->place));
        }
        st_value_append(list, written);
    }
    return list;
}

typedef struct {
    StTick first, last;
    StTick tick;         /* Or ST_NEVER. */
    GArray *differences; /* At that tick, or NULL. */
} Parting;

static void print_parting(const Parting *parting)
{
    if (parting->tick == ST_NEVER) {
        st_print(_("The runs are the same from tick %d through tick %d."), parting->first,
                 parting->last);
        return;
    }
    st_print(_("The runs part at tick %d:"), parting->tick);
    print_differences(parting->differences, "  ");
}

/* `parting` may be NULL. */
static void print_json(const GArray *differences, const Parting *parting)
{
    g_autoptr(StValue) report =
        st_value_object_of("differences", write_differences(differences), NULL);
    if (parting != NULL) {
        st_value_add(report, "through", st_value_int(parting->last));
        st_value_add(report, "parts_at",
                     parting->tick != ST_NEVER ? st_value_int(parting->tick) : st_value_null());
        st_value_add(report, "parting", write_differences(parting->differences));
    }
    st_print_json(report);
}

static StExit diff_colonies(char **arguments, GError **error)
{
    g_autofree char *ticks_text = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        ST_OPTION("ticks", 0, &ticks_text, N_("Also run both this long, and say where they part"),
                  "N"),
        ST_FLAG("json", &json, N_("Print one JSON object")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_diff_subcommand, entries, arguments, error);
    g_autoptr(StScenario) a = operands != NULL ? st_cli_load(operands[0], error) : NULL;
    g_autoptr(StScenario) b = a != NULL ? st_cli_load(operands[1], error) : NULL;
    if (b == NULL)
        return ST_EXIT_BAD_INPUT;
    StTick first = MAX(a->start->globals.tick, b->start->globals.tick);
    int64_t ticks = 0;
    if (!st_option_number("--ticks", ticks_text, 0, ST_MAX_TICK - first, &ticks, error))
        return ST_EXIT_BAD_INPUT;

    g_autoptr(GArray) differences = st_diff_scenarios(a, b);
    Parting parting = {first, first + (StTick)ticks, ST_NEVER};
    if (ticks_text != NULL && differences->len > 0)
        parting.tick = st_parting_find(a, b, parting.last, NULL, &parting.differences);
    if (json) {
        print_json(differences, ticks_text != NULL ? &parting : NULL);
    } else {
        print_differences(differences, "");
        if (ticks_text != NULL)
            print_parting(&parting);
    }
    g_clear_pointer(&parting.differences, g_array_unref);
    return differences->len > 0 ? ST_EXIT_NO : ST_EXIT_DONE;
}

const StSubcommand st_diff_subcommand = {
    .name = "diff",
    .operands = N_("A B"),
    .summary = N_("Say what differs between two files, and where their runs part"),
    .fewest_operands = 2,
    .most_operands = 2,
    .run = diff_colonies,
};
