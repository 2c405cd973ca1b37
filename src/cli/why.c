#include "base/failure.h"
#include "base/names.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "timeline/question.h"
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

typedef struct {
    char *tick, *pawn, *at, *event;
    gboolean json;
} Options;

static void options_clear(Options *options)
{
    g_free(options->tick);
    g_free(options->pawn);
    g_free(options->at);
    g_free(options->event);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static bool read_cell(const StWorld *world, const char *text, StCell *cell, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    if (g_strv_length(parts) != 2)
        return st_fail(error, _("--at: expected a cell such as 12,7, not \"%s\""), text);
    int64_t x = 0;
    int64_t y = 0;
    if (!st_option_number("--at X", g_strstrip(parts[0]), 0, world->globals.width - 1, &x, error) ||
        !st_option_number("--at Y", g_strstrip(parts[1]), 0, world->globals.height - 1, &y, error))
        return false;
    *cell = (StCell){(int32_t)x, (int32_t)y};
    return true;
}

static bool read_question(const Options *options, const StWorld *world, StQuestion *question,
                          GError **error)
{
    *question = (StQuestion){.tick = world->globals.tick};
    if (options->at != NULL)
        return read_cell(world, options->at, &question->cell, error);
    if (options->event != NULL) {
        question->event =
            st_name_table_require(&world->defs->names[ST_REGISTRY_EVENTS], options->event, error);
        return question->event != 0;
    }
    const StPawn *pawn = find_pawn(world, options->pawn, error);
    question->pawn = pawn != NULL ? pawn->entity.key : 0;
    return pawn != NULL;
}

static void print_explanation(const StExplanation *explanation, bool json)
{
    if (json) {
        g_autoptr(StValue) written = st_explanation_write(explanation);
        st_print_json(written);
        return;
    }
    g_autofree char *detail = st_outline_to_string(explanation->entries);
    st_print("%s\n%s", explanation->title, explanation->answer->str);
    if (*detail != '\0')
        st_print("\n%s", g_strchomp(detail));
}

static StExit explain_file(const char *path, const Options *options, GError **error)
{
    g_autoptr(StScenario) scenario = st_cli_load(path, error);
    g_autoptr(StReplay) replay =
        scenario != NULL ? st_cli_replay(scenario, path, options->tick, true, error) : NULL;
    if (replay == NULL)
        return ST_EXIT_BAD_INPUT;
    StQuestion question;
    if (!read_question(options, st_replay_world(replay), &question, error)) {
        g_prefix_error(error, "%s: ", path);
        return ST_EXIT_BAD_INPUT;
    }
    g_autoptr(StExplanation) explanation = st_replay_answer(replay, question, NULL);
    print_explanation(explanation, options->json);
    if (!g_str_equal(explanation->code, ST_UNANSWERED))
        return ST_EXIT_DONE;
    (void)st_refuse(error, "%s: %s", path, explanation->answer->str);
    return ST_EXIT_NO;
}

static StExit explain(char **arguments, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        ST_OPTION("tick", 0, &options.tick, N_("The tick to ask about"), "N"),
        ST_OPTION("pawn", 0, &options.pawn, N_("Why this pawn has its job"), N_("NAME")),
        ST_OPTION("at", 0, &options.at, N_("Or why each pawn isn't doing the work on this cell"),
                  "X,Y"),
        ST_OPTION("event", 0, &options.event,
                  N_("Or why this event did or didn't fire at the last roll"), "ID"),
        ST_FLAG("json", &options.json, N_("Print the answer as JSON")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_why_subcommand, entries, arguments, error);
    if (operands == NULL || !st_option_require("--tick", options.tick, error))
        return ST_EXIT_BAD_INPUT;
    if ((options.pawn != NULL) + (options.at != NULL) + (options.event != NULL) != 1) {
        (void)st_fail(error, _("say what to explain, with one of --pawn, --at and --event"));
        return ST_EXIT_BAD_INPUT;
    }
    return explain_file(operands[0], &options, error);
}

const StSubcommand st_why_subcommand = {
    .name = "why",
    .operands = N_("FILE"),
    .summary = N_("Explain a pawn's job, work left undone, or an event's roll"),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = explain,
};
