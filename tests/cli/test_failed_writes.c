/* A full disk, a forbidden folder or a kill, in each kind of save and export, leaves every file as
 * it was. A limit on file size stands for the disk: its signal is the kill, unless it is ignored.
 */
#include "cli/program.h"

#include <glib/gstdio.h>
#include <linux/securebits.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

static const char rename_wood[] =
    "{\"do\":\"rename\",\"registry\":\"items\",\"id\":\"wood\",\"to\":\"timber\"}";

static const char *const writes[] = {
    "edit own.colony -",
    "edit shared.colony -",
    "run own.colony --ticks 5 --save saved.colony",
    "csv own.colony recipes -o recipes.csv",
    "export own.colony --format godot -o godot",
    "export own.colony --format save -o save.json",
    "export own.colony --format tmx -o map.tmx",
    "export own.colony --format png -o map.png",
};

/* A line for each file with its checksum, but none for the unfinished ones that a kill leaves. */
static void describe(const char *path, bool killed, GTree *lines)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        describe(child, killed, lines);
    }
    g_autofree char *text = NULL;
    gsize length = 0;
    if (g_str_has_suffix(path, ".stdin") || !g_file_get_contents(path, &text, &length, NULL) ||
        (killed && g_regex_match_simple("\\.(saving|[0-9A-Z]{6})$", path, 0, 0)))
        return;
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, (guchar *)text, length);
    g_tree_insert(lines, g_strdup_printf("%s %s\n", path, sum), NULL);
}

static char *describe_files(bool killed)
{
    g_autoptr(GTree) lines =
        g_tree_new_full((GCompareDataFunc)(GCallback)strcmp, NULL, g_free, NULL);
    describe(".", killed, lines);
    GString *text = g_string_new(NULL);
    for (GTreeNode *node = g_tree_node_first(lines); node != NULL; node = g_tree_node_next(node))
        g_string_append(text, g_tree_node_key(node));
    return g_string_free(text, FALSE);
}

static void kill_past(gpointer bytes)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){*(rlim_t *)bytes, *(rlim_t *)bytes});
}

static void fill_past(gpointer bytes)
{
    kill_past(bytes);
    (void)signal(SIGXFSZ, SIG_IGN);
}

/* Root ignores permissions, unless it gives that up. */
static void obey_permissions(gpointer unused G_GNUC_UNUSED)
{
    if (geteuid() == 0 && prctl(PR_SET_SECUREBITS, SECBIT_NOROOT) != 0)
        _exit(77);
}

static void set_up(void)
{
    st_cli_make_colony("own.colony", "{'do':'place','what':'wood','at':[1,1]}");
    st_cli_make_colony("shared.colony", "{'do':'place','what':'wood','at':[1,1]}");
    st_cli_succeeds("folder data shared.colony", NULL, NULL);
}

/* With more and more room, so that each file of several is the one that fails. */
static void try_with_little_room(const char *line)
{
    g_autofree char *before = describe_files(true);
    for (rlim_t bytes = 200;; bytes *= g_test_thorough() ? 2 : 6) {
        g_autofree char *exactly = describe_files(false);
        g_autoptr(StOutcome) full = st_cli_confined(line, rename_wood, fill_past, &bytes);
        if (full->status == 0) {
            g_assert_cmpuint(bytes, >, 200);
            return;
        }
        g_assert_cmpint(full->status, ==, 2);
        st_assert_finds("\\.[a-z]+: .*File too large", full->err);
        g_autofree char *after = describe_files(strstr(exactly, ".saving") != NULL);
        g_assert_cmpstr(after, ==, strstr(exactly, ".saving") != NULL ? before : exactly);

        g_autoptr(StOutcome) killed = st_cli_confined(line, rename_wood, kill_past, &bytes);
        g_assert_true(killed->killed);
        g_autofree char *left = describe_files(true);
        g_assert_cmpstr(left, ==, before);
    }
}

static void test_a_full_disk_or_a_kill_changes_nothing(void)
{
    set_up();
    for (size_t i = 0; i < (g_test_thorough() ? G_N_ELEMENTS(writes) : 4); i++) {
        bool exports = !g_str_has_prefix(writes[i], "edit");
        if (exports)
            st_cli_succeeds(writes[i], NULL, NULL);
        g_autofree char *change = g_strdup_printf(
            "{\"do\":\"paint\",\"layer\":\"wall\",\"with\":\"rock\",\"at\":[%zu,5]}", i);
        st_cli_succeeds("edit own.colony -", change, NULL);
        try_with_little_room(writes[i]);
    }
}

static void test_what_is_read_only_stays_as_it_is(void)
{
    static const struct {
        const char *locked, *line, *message;
    } cases[] = {
        {".", "edit own.colony -", "own.colony: .*Permission denied"},
        {"own.colony", "edit own.colony -", "own.colony: it is read-only"},
        {".", "edit shared.colony -", "shared.colony: .*Permission denied"},
        {"data", "edit shared.colony -", "json: .*Permission denied"},
        {"data/items.json", "edit shared.colony -", "items.json: it is read-only"},
        {".", "csv own.colony recipes -o recipes.csv", "recipes.csv: .*Permission denied"},
        {".", "export own.colony --format png -o map.png", "map.png: .*Permission denied"},
        {".", "export own.colony --format tmx -o map.tmx", "png: .*Permission denied"},
        {".", "export own.colony --format godot -o godot", "godot.*Permission denied"},
    };
    set_up();
    g_autofree char *before = describe_files(false);
    for (size_t i = 0; i < (g_test_thorough() ? G_N_ELEMENTS(cases) : 7); i++) {
        g_assert_no_errno(g_chmod(cases[i].locked, 0555));
        g_autoptr(StOutcome) outcome =
            st_cli_confined(cases[i].line, rename_wood, obey_permissions, NULL);
        g_assert_no_errno(g_chmod(cases[i].locked, 0755));
        if (outcome->status == 77) {
            g_test_skip("root can't give up its powers here");
            return;
        }
        g_assert_cmpint(outcome->status, ==, 2);
        st_assert_finds(cases[i].message, outcome->err);
        g_autofree char *after = describe_files(false);
        g_assert_cmpstr(after, ==, before);
    }
}

/* As a kill between two of its renames leaves it: the recipes name timber, and the items don't. */
static void test_a_half_committed_folder_is_finished(void)
{
    set_up();
    g_autofree char *colony = st_read_text("shared.colony");
    g_autofree char *items = st_read_text("data/items.json");
    st_cli_succeeds("edit shared.colony -", rename_wood, NULL);
    st_write_text("shared.colony", colony);
    g_autofree char *finished = describe_files(false);

    g_autofree char *renamed = st_read_text("data/items.json");
    st_write_text("data/items.json", items);
    st_write_text("data/items.json.saving", renamed);
    st_cli_fails("query shared.colony tick", NULL, 2, "timber");
    st_write_text("data/.saving", "");
    st_cli_succeeds("query shared.colony 'total(\"timber\")'", NULL, "1\n");
    g_autofree char *after = describe_files(false);
    g_assert_cmpstr(after, ==, finished);
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/failed-writes/a-full-disk-or-a-kill-changes-nothing",
                    test_a_full_disk_or_a_kill_changes_nothing);
    st_cli_test_add("/failed-writes/what-is-read-only-stays-as-it-is",
                    test_what_is_read_only_stays_as_it_is);
    st_cli_test_add("/failed-writes/a-half-committed-folder-is-finished",
                    test_a_half_committed_folder_is_finished);
    return g_test_run();
}
