/* Plain folders stand in for the document portal's; flatpak/check uses the real one. */
#include "io/portal.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/xattr.h>

static char *make_grant(const char *id, const char *name)
{
    char *path = g_build_filename(g_get_user_runtime_dir(), "doc", id, name, NULL);
    g_assert_no_errno(g_mkdir_with_parents(path, 0700));
    return path;
}

static void assert_unmasks(const char *text, const char *expected)
{
    g_autofree char *shown = st_portal_unmask(text);
    g_assert_cmpstr(shown, ==, expected);
}

static void test_names_begin_at_the_grant(void)
{
    g_autofree char *game = make_grant("1a2b", "game");
    g_autofree char *text =
        g_strdup_printf("%s/data/items.json: no; nor “/run/flatpak/doc/77/a.colony”", game);
    assert_unmasks(text, "game/data/items.json: no; nor “a.colony”");
    assert_unmasks("/home/ada/doc/1a2b/game: no", "/home/ada/doc/1a2b/game: no");

    g_autoptr(GFile) file = g_file_new_for_path(game);
    g_assert_null(st_portal_locate(file));
    g_assert_true(st_path_is_in_portal(game));
    g_assert_false(st_path_is_in_portal("/home/run/flatpak/doc/77/a.colony"));
}

static void test_tells_the_real_place(void)
{
    static const char real[] = "/home/ada/100% Spaß\\x41/game";
    g_autofree char *game = make_grant("3c4d", "game");
    if (setxattr(game, "user.document-portal.host-path", real, strlen(real), 0) != 0) {
        g_test_skip("the temporary folder takes no extended attributes");
        return;
    }
    g_autofree char *text = g_strconcat(game, "/a.colony: no", NULL);
    assert_unmasks(text, "/home/ada/100% Spaß\\x41/game/a.colony: no");

    g_autoptr(GFile) file = g_file_new_build_filename(game, "a.colony", NULL);
    g_autoptr(GFile) located = st_portal_locate(file);
    g_assert_cmpstr(g_file_peek_path(located), ==, "/home/ada/100% Spaß\\x41/game/a.colony");
}

static void test_portal(void)
{
    test_names_begin_at_the_grant();
    test_tells_the_real_place();
}

int main(int argc, char **argv)
{
    /* One case, since each gets a runtime folder of its own, and a program reads that once. */
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/portal/shows-names-as-people-know-them", test_portal);
    return g_test_run();
}
