/* Bad usage and bad files end with status 2 and a message that names the cause. */
#include "base/bounds.h"
#include "cli/program.h"

#include <gio/gio.h>
#include <string.h>

static void test_explains_itself(void)
{
    static const char *const names[] = {"new",  "edit", "run",    "query", "why",
                                        "path", "test", "import", "export"};
    st_cli_succeeds("--version", NULL, "steading-cli " ST_VERSION "\n");
    g_autoptr(StOutcome) overview = st_cli("--help", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *listed = g_strdup_printf("^ +%s +[A-Z]", names[i]);
        g_autofree char *line = g_strconcat(names[i], " --help", NULL);
        g_autofree char *usage = g_strdup_printf("steading-cli %s .*(FILE|SOURCE)", names[i]);
        g_autoptr(StOutcome) help = st_cli(line, NULL);
        g_assert_cmpint(help->status, ==, 0);
        st_assert_finds(listed, overview->out);
        st_assert_finds(usage, help->out);
        st_cli_fails(names[i], NULL, 2, "expected (FILE|SOURCE)");
    }
}

static void test_refuses_bad_usage(void)
{
    st_cli_make_colony("a.colony", "");
    st_cli_fails("", NULL, 2, "name a subcommand");
    st_cli_fails("ran a.colony", NULL, 2, "ran.*run");
    st_cli_fails("run a.colony", NULL, 2, "--ticks and --days");
    st_cli_fails("run a.colony --ticks 1 --days 1", NULL, 2, "--ticks and --days");
    st_cli_fails("run a.colony --ticks ten", NULL, 2, "--ticks: .*\"ten\"");
    st_cli_fails("run a.colony --days 40000", NULL, 2, "--days: .*34722");
    st_cli_fails("run a.colony --tocks 1", NULL, 2, "--tocks");
    st_cli_fails("run a.colony b.colony --ticks 1", NULL, 2, "unexpected argument \"b.colony\"");
    st_cli_fails("why a.colony --tick 1", NULL, 2, "one of --pawn");
}

/* Every subcommand that reads a colony says the same, and writes nothing. */
static void assert_refused(const char *cause)
{
    static const char *const lines[] = {
        "edit bad.colony - -o out",
        "run bad.colony --ticks 1 --save out",
        "query bad.colony tick",
        "why bad.colony --tick 1 --pawn Ada",
        "path bad.colony",
        "test bad.colony",
        "export bad.colony --format godot -o out",
    };
    g_autofree char *pattern = g_strconcat("bad.colony: .*", cause, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        st_cli_fails(lines[i], NULL, 2, pattern);
    g_assert_false(g_file_test("out", G_FILE_TEST_EXISTS));
}

/* Writes bad.colony: a good file with the one match of `pattern` replaced. */
static void spoil(const char *pattern, const char *replacement)
{
    st_cli_succeeds("new good.colony --template blank --size 4x4 --force", NULL, "");
    g_autofree char *good = st_read_text("good.colony");
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DOTALL, 0, NULL);
    g_autofree char *bad = g_regex_replace_literal(regex, good, -1, 0, replacement, 0, NULL);
    g_assert_cmpstr(bad, !=, good);
    st_write_text("bad.colony", bad);
}

static void test_refuses_a_missing_file(void)
{
    assert_refused("No such file");
}

static void test_refuses_an_empty_file(void)
{
    st_write_text("bad.colony", "");
    assert_refused("empty");
}

static void test_refuses_a_truncated_file(void)
{
    spoil("\"height\".*", "\"hei");
    assert_refused("line [0-9]+");
}

static void test_refuses_wrong_types(void)
{
    spoil("\"width\": ?4", "\"width\": [4]");
    assert_refused("state.width: .*list");
    st_write_text("bad.colony", "[1, 2]");
    assert_refused("(list|colony file)");
}

static void test_refuses_deep_nesting(void)
{
    g_autofree char *brackets = g_strnfill(100000, '[');
    st_write_text("bad.colony", brackets);
    assert_refused("64");
}

static void test_refuses_what_is_too_large(void)
{
    spoil("\"width\": ?4", "\"width\": 1025");
    assert_refused("1024");

    g_autoptr(GFile) file = g_file_new_for_path("bad.colony");
    g_autoptr(GFileIOStream) stream = g_file_open_readwrite(file, NULL, NULL);
    g_assert_true(g_seekable_truncate(G_SEEKABLE(stream), ST_MAX_FILE_BYTES + 1, NULL, NULL));
    assert_refused("64 MiB");
}

static void test_refuses_a_newer_version(void)
{
    spoil("\"version\": ?1", "\"version\": 2");
    assert_refused("newer");
}

static void test_warns_of_other_rules(void)
{
    spoil("\"rules\": ?[0-9]+", "\"rules\": 9999");
    st_cli_fails("query bad.colony tick", NULL, 0, "warning: bad.colony: .*rules");
    g_autoptr(StOutcome) good = st_cli("query good.colony tick", NULL);
    g_assert_cmpstr(good->err, ==, "");
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/cli/explains-itself", test_explains_itself);
    st_cli_test_add("/cli/refuses/bad-usage", test_refuses_bad_usage);
    st_cli_test_add("/cli/refuses/a-missing-file", test_refuses_a_missing_file);
    st_cli_test_add("/cli/refuses/an-empty-file", test_refuses_an_empty_file);
    st_cli_test_add("/cli/refuses/a-truncated-file", test_refuses_a_truncated_file);
    st_cli_test_add("/cli/refuses/wrong-types", test_refuses_wrong_types);
    st_cli_test_add("/cli/refuses/deep-nesting", test_refuses_deep_nesting);
    st_cli_test_add("/cli/refuses/what-is-too-large", test_refuses_what_is_too_large);
    st_cli_test_add("/cli/refuses/a-newer-version", test_refuses_a_newer_version);
    st_cli_test_add("/cli/warns-of-other-rules", test_warns_of_other_rules);
    return g_test_run();
}
