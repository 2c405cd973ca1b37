#include "base/failure.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "io/byte_order_mark.h"
#include "world/lookup.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_LINE_BYTES = 1024,
};

static bool read_route(const char *line, const StWorld *world, StCell ends[2], GError **error)
{
    gint64 numbers[4];
    const char *rest = line;
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        char *end;
        numbers[i] = g_ascii_strtoll(rest, &end, 10);
        bool last = i + 1 == G_N_ELEMENTS(numbers);
        if (end == rest || (last ? *end != '\0' : !g_ascii_isspace(*end)))
            return st_fail(error, _("expected four whole numbers, \"x1 y1 x2 y2\""));
        rest = end;
    }
    for (size_t i = 0; i < 2; i++) {
        gint64 x = numbers[2 * i];
        gint64 y = numbers[2 * i + 1];
        if (x < 0 || y < 0 || x >= world->globals.width || y >= world->globals.height)
            return st_fail(error, _("cell %lld,%lld is off the %dx%d map"), (long long)x,
                           (long long)y, world->globals.width, world->globals.height);
        ends[i] = (StCell){(int32_t)x, (int32_t)y};
    }
    return true;
}

static bool answer(StPathfinder *pathfinder, const StWorld *world, char *line, GError **error)
{
    if (strlen(line) > MAX_LINE_BYTES)
        return st_exceed(error, _("a line may have at most %d bytes"), MAX_LINE_BYTES);
    g_strstrip(line);
    if (*line == '\0')
        return true;
    StCell ends[2];
    if (!read_route(line, world, ends, error))
        return false;

    if (st_world_connected(world, ends[0], ends[1])) {
        int64_t cost =
            st_pathfinder_find(pathfinder, st_world_grid(world), ends[0], &ends[1], 1, NULL);
        g_assert(cost != ST_PATH_NONE);
        st_print("%.3f", (double)cost / ST_PATH_STRAIGHT_COST);
    } else {
        st_print("none");
    }
    /* The other end of a pipe may wait for each answer before it asks again. */
    fflush(stdout);
    return true;
}

static StExit find_paths(char **arguments, GError **error)
{
    g_auto(GStrv) operands = st_options_parse(&st_path_subcommand, NULL, arguments, error);
    g_autoptr(StScenario) scenario = operands != NULL ? st_cli_load(operands[0], error) : NULL;
    g_autoptr(StReplay) replay =
        scenario != NULL ? st_cli_replay(scenario, operands[0], NULL, false, error) : NULL;
    if (replay == NULL)
        return ST_EXIT_BAD_INPUT;

    g_autoptr(StPathfinder) pathfinder = st_pathfinder_new();
    char line[MAX_LINE_BYTES + 2];
    for (size_t number = 1; fgets(line, sizeof line, stdin) != NULL; number++) {
        size_t mark = number == 1 ? st_byte_order_mark_length(line, strlen(line)) : 0;
        memset(line, ' ', mark);
        if (!answer(pathfinder, st_replay_world(replay), line, error)) {
            g_prefix_error(error, _("stdin: line %zu: "), number);
            return ST_EXIT_BAD_INPUT;
        }
    }
    if (ferror(stdin)) {
        (void)st_fail(error, "stdin: %s", g_strerror(errno));
        return ST_EXIT_BAD_INPUT;
    }
    return ST_EXIT_DONE;
}

const StSubcommand st_path_subcommand = {
    .name = "path",
    .operands = N_("FILE"),
    .summary = N_("Print the cost of each route on stdin, given as \"x1 y1 x2 y2\""),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = find_paths,
};
