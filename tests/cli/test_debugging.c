#include "cli/program.h"

static char *read_doc(const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", name, NULL);
    return st_read_text(path);
}

static void fetch_hut(void)
{
    g_autofree char *hut = read_doc("debugging/hut.colony");
    st_write_text("hut.colony", hut);
}

/* In `shown`, a line of … stands for any lines, or none. */
static void follow(const char *input, const char *arguments, const char *shown)
{
    g_autoptr(StOutcome) outcome = st_cli(arguments, input);
    g_autofree char *escaped = g_regex_escape_string(shown, -1);
    g_autoptr(GString) pattern = g_string_new(escaped);
    g_string_replace(pattern, "…\n", "(.*\n)*", 0);
    g_string_append(g_string_prepend(pattern, "\\A"), "\\z");
    st_assert_finds(pattern->str, outcome->out);
    g_assert_cmpstr(outcome->err, ==, "");
    bool says_no = strstr(shown, "not ok") != NULL || strstr(shown, "Findings: 1") != NULL;
    g_assert_cmpint(outcome->status, ==, says_no);
}

static void test_the_page_is_true(void)
{
    fetch_hut();
    g_autofree char *page = read_doc("debugging.md");
    g_autoptr(GRegex) step =
        g_regex_new("^\\$ (?:echo '(.*)' \\| )?steading-cli (.*)\n((?:[^$`].*\n)*)",
                    G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    guint steps = 0;
    for (g_regex_match(step, page, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), steps++) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        follow(parts[1], parts[2], parts[3]);
    }
    g_auto(GStrv) pieces = g_strsplit(page, "\n$ ", 0);
    g_assert_cmpuint(steps, >, 0);
    g_assert_cmpuint(steps, ==, g_strv_length(pieces) - 1);
}

static void test_detect_prints_json_and_changes_nothing(void)
{
    fetch_hut();
    g_autoptr(StValue) plain = st_cli_json("run hut.colony --ticks 1988 --json --trace a.jsonl");
    g_autoptr(StValue) watched =
        st_cli_json("run hut.colony --ticks 1988 --json --trace b.jsonl --detect");
    g_assert_cmpstr(st_value_get_string(watched, "hash"), ==, st_value_get_string(plain, "hash"));
    g_assert_cmpuint(st_value_get(watched, "findings")->length, ==, 0);
    g_autofree char *trace = st_read_text("a.jsonl");
    st_assert_holds_text("b.jsonl", trace);

    g_autoptr(StOutcome) found = st_cli("run hut.colony --ticks 1989 --json --detect", NULL);
    g_assert_cmpint(found->status, ==, 1);
    st_assert_finds("\"findings\":\\[\\{\"detector\":\"thrashing\",\"tick\":1989,\"at\":\\[9,\\d\\]"
                    ",\"message\":\"Bram gave up",
                    found->out);
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/debugging/the-page-is-true", test_the_page_is_true);
    st_cli_test_add("/debugging/detect-prints-json-and-changes-nothing",
                    test_detect_prints_json_and_changes_nothing);
    return g_test_run();
}
