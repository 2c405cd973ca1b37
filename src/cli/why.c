#include "base/failure.h"
#include "base/names.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "sim/ai/describe.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

static const StPawn *find_pawn(const StWorld *world, const char *name, GError **error)
{
    const StEntity *named = st_world_find_named(world, name);
    const StPawn *pawn = named != NULL ? st_world_pawn(world, named->id) : NULL;
    if (pawn != NULL)
        return pawn;

    StSuggestion suggestion = {.typed = name};
    ST_ENTITIES_FOREACH (StPawn, each, world, ST_POOL_PAWNS) {
        if (*st_world_text(world, each->name) != '\0')
            st_suggestion_offer(&suggestion, st_world_text(world, each->name));
    }
    if (suggestion.nearest == NULL)
        (void)st_fail(error, _("there is no pawn \"%s\" at tick %d"), name, world->globals.tick);
    else
        (void)st_fail(error, _("there is no pawn \"%s\" at tick %d; did you mean \"%s\"?"), name,
                      world->globals.tick, suggestion.nearest);
    return NULL;
}

static void print_decision(const StWorld *world, const StPawn *pawn, const StRecorder *recorder,
                           bool json)
{
    if (json) {
        g_autoptr(StValue) decision = st_recorder_write(recorder);
        st_value_set(decision, "pawn", st_value_string(st_world_text(world, pawn->name)));
        st_print_json(decision);
        return;
    }
    g_autofree char *job = st_job_describe(world, &pawn->job);
    g_autofree char *reasons = st_recorder_to_string(recorder);
    st_print(_("%s at tick %d: %s"), st_world_text(world, pawn->name), world->globals.tick, job);
    st_print(_("Chosen at tick %d:"), recorder->tick);
    st_print("%s", g_strchomp(reasons));
}

static StExit explain(char **arguments, GError **error)
{
    g_autofree char *tick = NULL;
    g_autofree char *name = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        ST_OPTION("tick", 0, &tick, N_("The tick to ask about"), "N"),
        ST_OPTION("pawn", 0, &name, N_("The pawn to ask about"), N_("NAME")),
        ST_FLAG("json", &json, N_("Print the decision as JSON")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_why_subcommand, entries, arguments, error);
    if (operands == NULL || !st_option_require("--tick", tick, error) ||
        !st_option_require("--pawn", name, error))
        return ST_EXIT_BAD_INPUT;

    const char *path = operands[0];
    g_autoptr(StScenario) scenario = st_cli_load(path, error);
    g_autoptr(StReplay) replay =
        scenario != NULL ? st_cli_replay(scenario, path, tick, true, error) : NULL;
    if (replay == NULL)
        return ST_EXIT_BAD_INPUT;

    const StWorld *world = st_replay_world(replay);
    const StPawn *pawn = find_pawn(world, name, error);
    g_autoptr(StRecorder) recorder =
        pawn != NULL ? st_replay_explain(replay, pawn->entity.key, error) : NULL;
    if (recorder == NULL) {
        g_prefix_error(error, "%s: ", path);
        return pawn == NULL ? ST_EXIT_BAD_INPUT : ST_EXIT_NO;
    }
    print_decision(world, pawn, recorder, json);
    return ST_EXIT_DONE;
}

const StSubcommand st_why_subcommand = {
    .name = "why",
    .operands = N_("FILE"),
    .summary = N_("Explain how a pawn chose the job that it has at a tick"),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = explain,
};
