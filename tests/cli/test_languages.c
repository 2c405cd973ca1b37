/* What people read is translated, and what programs read never is. */
#include "cli/program.h"
#include "support/language.h"

#include <glib/gstdio.h>

static char *without(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL);
}

/* GLib's own headings and options, and what is typed: commands, options, their values, paths. */
static const char typed[] =
    "^(Usage|\\w+ Options):$|^  -h, --help.*|\\[OPTION…\\]|^ *(echo|cp) .*|^ {4,}--.*|"
    "^ +steading-cli .*|^steading-cli[\\w -]*:|^  [a-z-]+ +(?=⟦)|--[\\w-]+(=[^⟦ ]+)?|"
    "[\\w/.-]+\\.colony(: [\\w.]+(?=:))?";

static void check_marked(const char *line)
{
    g_autoptr(StOutcome) outcome = st_cli(line, NULL);
    g_autofree char *said = g_strconcat(outcome->out, outcome->err, NULL);
    g_autofree char *prose = without(typed, said);
    if (strstr(said, "⟦") == NULL || st_test_has_unmarked_word(prose))
        g_test_fail_printf("%s says something that is not marked for translation:\n%s", line,
                           prose);
}

static void test_help_and_errors_are_marked(void)
{
    st_cli_succeeds("new glen.colony --size 40x40", NULL, NULL);
    st_write_text("bad.colony", "{\"format\": 1,");
    g_autoptr(StOutcome) help = st_cli("--help", NULL);
    if (!st_test_speak(ST_PSEUDO_LANGUAGE))
        return;
    check_marked("--help");
    const char *list = strstr(help->out, "--help:\n");
    g_auto(GStrv) lines = g_strsplit(strchr(list, '\n') + 1, "\n", 0);
    g_assert_true(g_str_has_prefix(lines[0], "  new "));
    for (char **line = lines; **line != '\0'; line++) {
        g_autofree char *name = g_strndup(*line + 2, strcspn(*line + 2, " "));
        g_autofree char *asking = g_strconcat(name, " --help", NULL);
        check_marked(name);
        check_marked(asking);
    }
    static const char *const others[] = {
        "frobnicate",
        "new glen.colony",
        "new dale.colony --size 0x9999",
        "run bad.colony --days 1",
        "run glen.colony",
        "run glen.colony --ticks 600 --detect",
        "why glen.colony --tick 600 --pawn Nobody",
        "why glen.colony --tick 600 --event fever",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        check_marked(others[i]);
    st_test_speak_plainly();
}

static char *everything_for_programs(const char *folder)
{
    static const char *const lines[] = {
        "new glen.colony --size 40x40 --packs wildlife,industry",
        "edit glen.colony script",
        "run glen.colony --ticks 1500 --detect --json --save later.colony",
        "run glen.colony --ticks 600 --trace trace --save traced.colony --json",
        "check glen.colony --json",
        "why glen.colony --tick 600 --pawn Ada --json",
        "why glen.colony --tick 600 --event fever --json",
        "diff glen.colony later.colony --json",
        "uses glen.colony items wood --json",
        "query glen.colony --tick 600 weather 'job(\"Ada\")'",
        "balance glen.colony --seeds 1..2 --ticks 300 --csv",
        "balance glen.colony --seeds 1..2 --ticks 300 --json",
        "test glen.colony",
        "csv glen.colony events",
    };
    static const char *const files[] = {
        "glen.colony",   "later.colony",     "trace",
        "spoken.colony", "data/events.json", "schemas/items.schema.json"};
    g_assert_no_errno(g_mkdir(folder, 0700));
    g_assert_no_errno(g_chdir(folder));
    st_write_text("script", "{\"do\":\"fire\",\"event\":\"wolves_at_the_edge\",\"tick\":100}\n"
                            "{\"do\":\"fire\",\"event\":\"wanderer_arrival\",\"tick\":200}\n"
                            "{\"do\":\"fire\",\"event\":\"stray_goat\",\"tick\":300}\n"
                            "{\"do\":\"expect\",\"that\":\"pawns == 99\",\"by\":50}\n");
    GString *all = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(StOutcome) outcome = st_cli(lines[i], NULL);
        if (outcome->status > 1)
            g_error("%s: %s", lines[i], outcome->err);
        g_autofree char *untimed = without("\"seconds\": ?[\\d.]+", outcome->out);
        g_string_append(all, untimed);
    }
    /* These speak to people while they write files. */
    st_cli_succeeds("run glen.colony --ticks 1500 --save spoken.colony", NULL, NULL);
    st_cli_succeeds("folder data traced.colony", NULL, NULL);
    st_cli_succeeds("schemas schemas", NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = st_read_text(files[i]);
        g_string_append(all, text);
    }
    g_assert_no_errno(g_chdir(".."));
    return g_string_free(all, FALSE);
}

static void test_files_and_data_are_the_same_in_german(void)
{
    g_autofree char *plain = everything_for_programs("plain");
    if (!st_test_speak("de"))
        return;
    st_cli_fails("run plain/glen.colony", NULL, 2, "geben Sie die Laufzeit");
    g_autofree char *german = everything_for_programs("german");
    st_test_speak_plainly();
    g_auto(GStrv) wanted = g_strsplit(plain, "\n", 0);
    g_auto(GStrv) found = g_strsplit(german, "\n", 0);
    g_assert_cmpstrv(found, wanted);
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/languages/help-and-errors-are-marked", test_help_and_errors_are_marked);
    st_cli_test_add("/languages/files-and-data-are-the-same-in-german",
                    test_files_and_data_are_the_same_in_german);
    return g_test_run();
}
