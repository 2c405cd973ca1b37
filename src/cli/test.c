#include "base/failure.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "timeline/expectations.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static gint compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Links to folders aren't followed, since they may lead in a circle. */
static bool collect_folder(const char *folder, GPtrArray *paths, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    if (dir == NULL)
        return false;
    for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (name[0] == '.')
            continue;
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (g_str_has_suffix(name, ".colony"))
                g_ptr_array_add(paths, g_steal_pointer(&path));
        } else if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
                   !collect_folder(path, paths, error)) {
            return false;
        }
    }
    return true;
}

static bool collect(const char *operand, GPtrArray *paths, GError **error)
{
    if (!g_file_test(operand, G_FILE_TEST_IS_DIR)) {
        g_ptr_array_add(paths, g_strdup(operand));
        return true;
    }
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    if (!collect_folder(operand, found, error))
        return false;
    if (found->len == 0)
        return st_fail(error, _("%s: there are no .colony files in this folder"), operand);
    g_ptr_array_sort(found, compare_paths);
    g_ptr_array_extend_and_steal(paths, g_steal_pointer(&found));
    return true;
}

/* Users' text must not end the line or begin a directive. */
static char *tap_escape(const char *text)
{
    GString *escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "#", "\\#", 0);
    return g_strdelimit(g_string_free(escaped, FALSE), "\r\n", ' ');
}

static void print_point(guint *count, const char *path, const char *title, bool passed,
                        const char *detail)
{
    g_autofree char *name = g_strconcat(path, ": ", title, NULL);
    g_autofree char *description = tap_escape(name);
    st_print("%s %u - %s", passed ? "ok" : "not ok", ++*count, description);
    if (!passed && detail != NULL) {
        g_autofree char *comment = g_strdelimit(g_strdup(detail), "\r\n", ' ');
        st_print("# %s", comment);
    }
}

static StExit test_file(const char *path, guint *count)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StScenario) scenario = st_cli_load(path, &error);
    if (scenario == NULL) {
        print_point(count, path, "can't be read", false, NULL);
        st_complain("%s", error->message);
        return ST_EXIT_BAD_INPUT;
    }

    g_autoptr(GArray) verdicts = st_expectations_run(scenario, NULL);
    if (verdicts->len == 0) {
        g_autofree char *description = tap_escape(path);
        st_print("ok %u - %s # SKIP no expectations", ++*count, description);
    }
    StExit status = ST_EXIT_DONE;
    for (guint i = 0; i < verdicts->len; i++) {
        const StVerdict *verdict = &g_array_index(verdicts, StVerdict, i);
        print_point(count, path, verdict->title, verdict->passed, verdict->detail);
        if (!verdict->passed)
            status = ST_EXIT_NO;
    }
    return status;
}

static StExit test_colonies(char **arguments, GError **error)
{
    g_auto(GStrv) operands = st_options_parse(&st_test_subcommand, NULL, arguments, error);
    if (operands == NULL)
        return ST_EXIT_BAD_INPUT;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (char **operand = operands; *operand != NULL; operand++) {
        if (!collect(*operand, paths, error))
            return ST_EXIT_BAD_INPUT;
    }

    st_speak_to_programs();
    st_print("TAP version 13");
    StExit worst = ST_EXIT_DONE;
    guint count = 0;
    for (guint i = 0; i < paths->len; i++) {
        StExit status = test_file(g_ptr_array_index(paths, i), &count);
        worst = MAX(worst, status);
        fflush(stdout);
    }
    st_print("1..%u", count);
    return worst;
}

const StSubcommand st_test_subcommand = {
    .name = "test",
    .operands = N_("FILE|FOLDER..."),
    .summary = N_("Run each file's expectations, and print TAP"),
    .fewest_operands = 1,
    .most_operands = G_MAXUINT,
    .run = test_colonies,
};
