#include "base/bounds.h"
#include "base/failure.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/output_guard.h"
#include "edit/generate.h"
#include "io/packs.h"

#include <glib/gi18n.h>

static bool read_size(const char *text, StGenerateOptions *options, GError **error)
{
    if (text == NULL)
        return true;
    g_auto(GStrv) sides = g_regex_split_simple("\\s*(?:[xX]|×)\\s*", text, G_REGEX_RAW, 0);
    gint64 width, height;
    if (g_strv_length(sides) != 2 ||
        !g_ascii_string_to_signed(sides[0], 10, 0, G_MAXINT64, &width, NULL) ||
        !g_ascii_string_to_signed(sides[1], 10, 0, G_MAXINT64, &height, NULL))
        return st_fail(error, _("--size: expected a width and height such as 80x80, not \"%s\""),
                       text);
    if (!st_world_check_size(width, height, error)) {
        g_prefix_error(error, "--size: ");
        return false;
    }
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    return true;
}

static bool read_amount(const char *option, const char *text, int32_t *amount, GError **error)
{
    int64_t number = *amount;
    bool read = st_option_number(option, text, -100, 100, &number, error);
    *amount = (int32_t)number;
    return read;
}

static StDefs *load_packs(const char *list, GError **error)
{
    g_auto(GStrv) names = list != NULL ? g_strsplit(list, ",", -1) : NULL;
    StDefs *defs = st_packs_load((const char *const *)names, NULL, error);
    /* The message begins with the name of the file's key, which is the option's too. */
    if (defs == NULL)
        g_prefix_error(error, "--");
    return defs;
}

static StExit make_colony(char **arguments, GError **error)
{
    g_autofree char *size = NULL;
    g_autofree char *seed_text = NULL;
    g_autofree char *template_name = NULL;
    g_autofree char *pawns_text = NULL;
    g_autofree char *water = NULL;
    g_autofree char *rock = NULL;
    g_autofree char *woods = NULL;
    g_autofree char *packs = NULL;
    gboolean force = FALSE;
    const GOptionEntry entries[] = {
        ST_OPTION("size", 0, &size, N_("Width and height in cells (80x80)"), N_("WxH")),
        ST_OPTION("seed", 0, &seed_text, N_("Decides the map and its luck (1)"), "N"),
        ST_OPTION("template", 0, &template_name, N_("What is on the map (generated)"),
                  "blank|generated"),
        ST_OPTION("pawns", 0, &pawns_text, N_("Colonists on a generated map (3)"), "N"),
        ST_OPTION("water", 0, &water, N_("More or less water, from -100 to 100 (0)"), "N"),
        ST_OPTION("rock", 0, &rock, N_("More or less rock, from -100 to 100 (0)"), "N"),
        ST_OPTION("woods", 0, &woods, N_("More or less woodland, from -100 to 100 (0)"), "N"),
        ST_OPTION("packs", 0, &packs, N_("Built-in data packs to use (colony)"), "A,B"),
        ST_FLAG("force", &force, N_("Replace FILE if it exists")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_new_subcommand, entries, arguments, error);

    StGenerateOptions options = ST_GENERATE_DEFAULTS;
    int64_t seed = (int64_t)options.seed;
    int64_t pawns = options.pawns;
    int template_kind = (int)options.template_kind;
    if (operands == NULL || !read_size(size, &options, error) ||
        !st_option_number("--seed", seed_text, 0, INT64_MAX, &seed, error) ||
        !st_option_number("--pawns", pawns_text, 0, ST_MAX_PAWNS, &pawns, error) ||
        !read_amount("--water", water, &options.water, error) ||
        !read_amount("--rock", rock, &options.rock, error) ||
        !read_amount("--woods", woods, &options.woods, error) ||
        !st_option_choice("--template", template_name, st_template_names, &template_kind, error) ||
        !st_output_check(operands[0], ST_OUTPUT_FRESH_COLONY, NULL, force, error))
        return ST_EXIT_BAD_INPUT;
    options.seed = (uint64_t)seed;
    options.pawns = (int32_t)pawns;
    options.template_kind = (StTemplate)template_kind;
    if (template_kind == ST_TEMPLATE_BLANK && pawns_text != NULL && pawns > 0)
        st_warn(operands[0], _("a blank map has no pawns, so --pawns is ignored"));

    g_autoptr(StDefs) defs = load_packs(packs, error);
    StWorld *world = defs != NULL ? st_generate(defs, &options, error) : NULL;
    if (world == NULL)
        return ST_EXIT_BAD_INPUT;
    g_autoptr(StScenario) scenario = st_scenario_new(world);
    return st_cli_save(scenario, operands[0], error) ? ST_EXIT_DONE : ST_EXIT_BAD_INPUT;
}

const StSubcommand st_new_subcommand = {
    .name = "new",
    .operands = N_("FILE"),
    .summary = N_("Make a colony file"),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = make_colony,
};
