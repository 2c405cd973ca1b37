#include "cli/examples.h"

#include <glib/gi18n.h>

typedef struct {
    const char *subcommand;
    const char *purpose;
    const char *lines; /* For the shell. */
} Example;

/* A subcommand's examples may use glen.colony, as the first of all makes it, and each other's
 * files. */
static const Example examples[] = {
    {"", N_("Make the colony that the other examples use"),
     "steading-cli new glen.colony --seed 7"},
    {"", N_("See how a day goes"), "steading-cli run glen.colony --days 1"},
    {"new", N_("A larger map, with six colonists"),
     "steading-cli new dale.colony --size 120x120 --pawns 6"},
    {"new", N_("Nothing but grass"), "steading-cli new lawn.colony --template blank"},
    {"edit", N_("Make a colonist hungry, in a copy"),
     "echo '{\"do\":\"set\",\"target\":\"Ada\",\"field\":\"needs.hunger\",\"value\":10}' |\n"
     "steading-cli edit glen.colony - -o hungry.colony"},
    {"check", N_("List the problems of every colony here"), "steading-cli check *.colony"},
    {"run", N_("Save the state after a day"),
     "steading-cli run glen.colony --days 1 --save later.colony"},
    {"run", N_("Stop as soon as something is true"),
     "steading-cli run glen.colony --days 1 --until 'hour == 12' --json"},
    {"query", N_("Count the wood and the colonists after five hours"),
     "steading-cli query glen.colony --tick 6000 'stock(\"wood\")' pawns"},
    {"why", N_("Explain a colonist's job"), "steading-cli why glen.colony --tick 600 --pawn Ada"},
    {"path", N_("The cost of one route"), "echo 38 40 42 40 | steading-cli path glen.colony"},
    {"diff", N_("Check that a copy is the same, and stays so for an hour"),
     "cp glen.colony copy.colony\n"
     "steading-cli diff glen.colony copy.colony --ticks 1200"},
    {"balance", N_("A day on each of five seeds"),
     "steading-cli balance glen.colony --seeds 1..5 --days 1"},
    {"balance", N_("See what a change to the data does"),
     "steading-cli balance glen.colony --seeds 1..5 --days 1 \\\n"
     "  --change items.meal.nutrition=50"},
    {"test", N_("Expect everybody to live through the first day"),
     "echo '{\"do\":\"expect\",\"that\":\"deaths == 0\",\"through\":28800}' |\n"
     "steading-cli edit glen.colony - -o alive.colony\n"
     "steading-cli test alive.colony"},
    {"import", N_("Take a map to Tiled and back"),
     "steading-cli export glen.colony --format tmx -o glen.tmx\n"
     "steading-cli import glen.tmx -o back.colony"},
    {"export", N_("Make a Godot project"),
     "steading-cli export glen.colony --format godot -o game"},
    {"export", N_("Draw the map as it is after an hour"),
     "steading-cli export glen.colony --format png --tick 1200 -o glen.png"},
    {"folder", N_("Move the colony's data into a folder"), "steading-cli folder data glen.colony"},
    {"uses", N_("Find what uses wood"), "steading-cli uses glen.colony items wood"},
    {"csv", N_("Take the recipes to a spreadsheet and back"),
     "steading-cli csv glen.colony recipes -o recipes.csv\n"
     "steading-cli csv glen.colony recipes --import recipes.csv"},
    {"schemas", N_("Write them for a text editor to use"), "steading-cli schemas schemas"},
};

char *st_examples_describe(const char *subcommand)
{
    GString *text = g_string_new(_("Examples:"));
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++)
        if (g_str_equal(examples[i].subcommand, subcommand))
            g_string_append_printf(text, "\n# %s\n%s", _(examples[i].purpose), examples[i].lines);
    g_string_replace(text, "\n", "\n  ", 0);
    return g_string_free(text, FALSE);
}
