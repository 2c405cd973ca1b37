#include "cli/options.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "base/names.h"
#include "cli/console.h"
#include "cli/examples.h"

#include <glib/gi18n.h>

static bool asks_for_data(const GOptionEntry *entries)
{
    static const char *const flags[] = {"json", "csv", NULL};
    for (; entries != NULL && entries->long_name != NULL; entries++)
        if (entries->arg == G_OPTION_ARG_NONE && g_strv_contains(flags, entries->long_name) &&
            *(const gboolean *)entries->arg_data)
            return true;
    return false;
}

GStrv st_options_parse(const StSubcommand *subcommand, const GOptionEntry *entries,
                       char **arguments, GError **error)
{
    g_auto(GStrv) operands = NULL;
    const GOptionEntry rest[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL,
         subcommand->operands},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _(subcommand->summary));
    g_autofree char *examples = st_examples_describe(subcommand->name);
    g_option_context_set_description(context, examples);
    g_option_context_add_main_entries(context, rest, GETTEXT_PACKAGE);
    if (entries != NULL)
        g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

    g_auto(GStrv) remaining = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &remaining, error))
        return NULL;

    guint count = operands != NULL ? g_strv_length(operands) : 0;
    if (count < subcommand->fewest_operands) {
        (void)st_fail(error, _("expected %s; see --help"), _(subcommand->operands));
        return NULL;
    }
    if (count > subcommand->most_operands) {
        (void)st_fail(error, _("unexpected argument \"%s\"; see --help"),
                      operands[subcommand->most_operands]);
        return NULL;
    }
    if (asks_for_data(entries))
        st_speak_to_programs();
    return g_steal_pointer(&operands);
}

bool st_option_require(const char *option, const char *text, GError **error)
{
    return text != NULL || st_fail(error, _("%s is required; see --help"), option);
}

bool st_option_number(const char *option, const char *text, int64_t least, int64_t most,
                      int64_t *number, GError **error)
{
    gint64 parsed;
    if (text == NULL)
        return true;
    if (!g_ascii_string_to_signed(text, 10, least, most, &parsed, NULL))
        return st_fail(error, _("%s: expected a whole number from %lld to %lld, not \"%s\""),
                       option, (long long)least, (long long)most, text);
    *number = parsed;
    return true;
}

bool st_option_choice(const char *option, const char *text, const char *const *choices, int *choice,
                      GError **error)
{
    if (text == NULL)
        return true;
    *choice = st_name_choose(choices, text, error);
    if (*choice < 0)
        g_prefix_error(error, "%s: ", option);
    return *choice >= 0;
}

bool st_option_end(const char *ticks, const char *days, StTick start, StTick *end, GError **error)
{
    if ((ticks == NULL) == (days == NULL))
        return st_fail(error, _("say how long to run, with one of --ticks and --days"));
    int64_t tick_count = 0;
    int64_t day_count = 0;
    int64_t left = ST_MAX_TICK - start;
    if (!st_option_number("--ticks", ticks, 0, left, &tick_count, error) ||
        !st_option_number("--days", days, 0, left / ST_TICKS_PER_DAY, &day_count, error))
        return false;
    *end = (StTick)(start + tick_count + day_count * ST_TICKS_PER_DAY);
    return true;
}
