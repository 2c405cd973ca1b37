/* --help, and the completion that reads it. */
#include "cli/program.h"

#include <glib/gstdio.h>
#include <string.h>

/* What a script prints, with the built programs on its path. It must succeed. */
static char *run_bash(const char *script)
{
    g_autofree char *built = g_test_build_filename(G_TEST_BUILT, "..", NULL);
    g_autofree char *path = g_strconcat(built, ":", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
    const char *arguments[] = {"bash", "-e", "-o", "pipefail", "-c", script, NULL};
    char *out = NULL;
    g_autofree char *err = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char **)arguments, environment, G_SPAWN_SEARCH_PATH, NULL,
                               NULL, &out, &err, &status, NULL));
    if (!g_spawn_check_wait_status(status, NULL))
        g_error("%s\nfailed: %s%s", script, out, err);
    return out;
}

/* The words that completion offers for the last of `words`, with spaces between them. */
static char *complete(const char *words)
{
    g_autofree char *file =
        g_test_build_filename(G_TEST_DIST, "..", "data", "help", "completion.bash", NULL);
    g_autofree char *quoted = g_shell_quote(file);
    g_autofree char *script = g_strdup_printf(
        "set +e; source %s; COMP_WORDS=(steading-cli %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
        "_steading steading-cli \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
        "printf %%s \"${COMPREPLY[*]}\"",
        quoted, words);
    return run_bash(script);
}

static void run_examples(const char *subcommand)
{
    g_autofree char *line = g_strconcat(subcommand, " --help", NULL);
    g_autoptr(StOutcome) help = st_cli(line, NULL);
    const char *examples = strstr(help->out, "Examples:\n");
    g_assert_nonnull(examples);
    g_autofree char *use = g_strconcat("steading-cli ", subcommand, NULL);
    st_assert_finds(use, examples);
    g_free(run_bash(strchr(examples, '\n')));
}

static void test_every_subcommand_has_examples_that_run(void)
{
    run_examples("");
    g_autofree char *glen = st_read_text("glen.colony");
    g_autofree char *names = complete("''");
    g_auto(GStrv) subcommands = g_strsplit(names, " ", 0);
    g_assert_true(g_strv_contains((const char *const *)subcommands, "export"));
    for (char **name = subcommands; *name != NULL; name++) {
        g_assert_no_errno(g_mkdir(*name, 0700));
        g_assert_no_errno(g_chdir(*name));
        st_write_text("glen.colony", glen);
        run_examples(*name);
        g_assert_no_errno(g_chdir(".."));
    }
}

static void test_completes(void)
{
    static const char *const cases[][2] = {
        {"e", "edit export"},
        {"--v", "--version"},
        {"run glen.colony --t", "--ticks --trace"},
        {"export --o", "--output"},
        {"export --format t", "tmx tmj"},
        {"new --template =", "blank generated"},
        {"new --template = b", "blank"},
        {"run gl", ""},
        {"run --save ''", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *offered = complete(cases[i][0]);
        g_assert_cmpstr(offered, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/help/every-subcommand-has-examples-that-run",
                    test_every_subcommand_has_examples_that_run);
    st_cli_test_add("/help/completes", test_completes);
    return g_test_run();
}
