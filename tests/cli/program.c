#include "cli/program.h"

#include "io/json.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <string.h>

void st_outcome_free(StOutcome *outcome)
{
    g_free(outcome->out);
    g_free(outcome->err);
    g_free(outcome);
}

void st_cli_test_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
}

static void run_in_scratch_folder(gconstpointer data)
{
    g_autofree char *before = g_get_current_dir();
    g_assert_no_errno(g_chdir(st_test_scratch_folder()));
    (*(const GTestFunc *)data)();
    g_assert_no_errno(g_chdir(before));
}

void st_cli_test_add(const char *name, GTestFunc test)
{
    static GTestFunc tests[64];
    static size_t count;
    g_assert_cmpuint(count, <, G_N_ELEMENTS(tests));
    tests[count] = test;
    g_test_add_data_func(name, &tests[count++], run_in_scratch_folder);
}

StOutcome *st_cli_confined(const char *line, const char *input, GSpawnChildSetupFunc confine,
                           gpointer data)
{
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "..", "steading-cli", NULL);
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *whole = g_strconcat(quoted, " ", line, NULL);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments = NULL;
    g_shell_parse_argv(whole, NULL, &arguments, &error);
    g_assert_no_error(error);

    /* From a file, since a program that stops early would break a pipe. */
    st_write_text(".stdin", input != NULL ? input : "");
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_stdin_file_path(launcher, ".stdin");
    if (g_getenv("LOCPATH") == NULL) /* Or else st_test_speak has chosen the locale. */
        g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", TRUE);
    g_subprocess_launcher_set_child_setup(launcher, confine, data, NULL);
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)arguments, &error);
    g_assert_no_error(error);

    StOutcome *outcome = g_new0(StOutcome, 1);
    g_subprocess_communicate_utf8(process, NULL, NULL, &outcome->out, &outcome->err, &error);
    g_assert_no_error(error);
    outcome->killed = !g_subprocess_get_if_exited(process);
    outcome->status = outcome->killed ? g_subprocess_get_term_sig(process)
                                      : g_subprocess_get_exit_status(process);
    return outcome;
}

StOutcome *st_cli(const char *line, const char *input)
{
    StOutcome *outcome = st_cli_confined(line, input, NULL, NULL);
    if (outcome->killed)
        g_error("%s crashed: %s", line, outcome->err);
    return outcome;
}

static void assert_status(const StOutcome *outcome, const char *line, int status)
{
    /* A sanitizer ends with 1, which is also one of our own statuses. */
    if (outcome->status != status || strstr(outcome->err, "Sanitizer") != NULL)
        g_error("%s ended with %d, not %d: %s", line, outcome->status, status, outcome->err);
}

void st_cli_succeeds(const char *line, const char *input, const char *out)
{
    g_autoptr(StOutcome) outcome = st_cli(line, input);
    assert_status(outcome, line, 0);
    if (out != NULL)
        g_assert_cmpstr(outcome->out, ==, out);
}

void st_cli_fails(const char *line, const char *input, int status, const char *pattern)
{
    g_autoptr(StOutcome) outcome = st_cli(line, input);
    assert_status(outcome, line, status);
    st_assert_finds(pattern, outcome->err);
}

StValue *st_cli_json(const char *line)
{
    g_autoptr(StOutcome) outcome = st_cli(line, NULL);
    assert_status(outcome, line, 0);
    g_autoptr(GError) error = NULL;
    StValue *value = st_json_parse(outcome->out, strlen(outcome->out), &error);
    g_assert_no_error(error);
    return value;
}

void st_cli_make_colony(const char *path, const char *script)
{
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *make = g_strconcat("new --template blank --size 20x12 ", quoted, NULL);
    g_autofree char *edit = g_strconcat("edit ", quoted, " -", NULL);
    g_autofree char *commands = g_strdelimit(g_strdup(script), "'", '"');
    st_cli_succeeds(make, NULL, "");
    st_cli_succeeds(edit, commands, "");
}

void st_assert_finds(const char *pattern, const char *text)
{
    if (!g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0))
        g_error("expected /%s/ in: %s", pattern, text);
}

void st_assert_holds_text(const char *path, const char *text)
{
    g_autofree char *held = st_read_text(path);
    g_assert_cmpstr(held, ==, text);
}
