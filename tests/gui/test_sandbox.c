/* Links in plain folders stand in for the portal's views; flatpak/check uses the real one. */
#include "app/files/opening.h"
#include "gui/driver.h"
#include "io/colony_file.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void open_path(StWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    st_open_file(window, file);
}

static StWindow *open_window_on(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return gui_open_file(file);
}

static char *write_colony(const char *grant)
{
    char *path = gui_portal_path(grant, "glen.colony");
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("T.T...\n"));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_assert_true(st_colony_save(scenario, file, NULL));
    return path;
}

static void test_an_import_asks_until_it_has_the_tileset(void)
{
    g_autofree char *wide = gui_portal_path("1/tiled", NULL);
    g_autofree char *narrow = gui_portal_path("2/maps", NULL);
    g_autofree char *tileset = gui_portal_path("1/tiled", "ground.tsx");
    g_autofree char *map = gui_portal_path("1/tiled/maps", "beach.tmx");
    g_autofree char *in_narrow = gui_portal_path("2/maps", "beach.tmx");
    g_autofree char *alone = gui_portal_path("3", "beach.tmx");
    g_assert_true(g_file_set_contents(tileset,
                                      "<tileset name='g' tilewidth='8' tileheight='8' "
                                      "tilecount='1'><tile id='0' type='sand'/></tileset>",
                                      -1, NULL));
    g_assert_true(g_file_set_contents(
        map,
        "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' source='../ground.tsx'/>"
        "<layer name='a' width='1' height='1'><data encoding='csv'>1</data></layer></map>",
        -1, NULL));
    g_assert_no_errno(link(map, alone));
    g_assert_no_errno(link(map, in_narrow));

    StWindow *window = gui_open_start_page();
    open_path(window, alone);
    gui_answer(window, "Choose Folder…");
    gui_choose(window, narrow);
    gui_answer(window, "Choose Folder…");
    gui_choose(window, wide);
    GUI_WAIT_FOR(st_window_has_document(window));
    g_autofree char *text = gui_document_text(window);
    g_assert_nonnull(strstr(text, "\"sand\""));
    gui_close_window(window);

    gui_close_window(open_window_on(alone));
}

static void test_export_again_outlasts_the_window(void)
{
    g_autofree char *map = write_colony("4");
    g_autofree char *game = gui_portal_path("5/game", NULL);
    g_autofree char *scene = g_build_filename(game, "steading", "maps", "glen.tscn", NULL);
    StWindow *window = open_window_on(map);
    g_assert_false(gui_shows(window, map));
    g_assert_true(gui_shows(window, "glen.colony"));
    gui_act(window, "export-again");
    gui_choose(window, game);
    gui_answer(window, "Make Project");
    GUI_WAIT_FOR(gui_shows(window, "Exported to “game”"));
    gui_close_window(window);

    g_assert_no_errno(g_remove(scene));
    window = open_window_on(map);
    gui_act(window, "export-again");
    GUI_WAIT_FOR(gui_shows(window, "Exported to “game”"));
    g_assert_true(g_file_test(scene, G_FILE_TEST_EXISTS));
    gui_close_window(window);
}

static void test_a_withdrawn_file_is_saved_elsewhere(void)
{
    g_autofree char *map = write_colony("6");
    g_autofree char *grant = g_path_get_dirname(map);
    g_autofree char *other = gui_portal_path("7", "dale.colony");
    StWindow *window = open_window_on(map);
    g_assert_no_errno(g_remove(map));
    g_assert_no_errno(g_rmdir(grant));
    gui_act(window, "save");
    gui_choose(window, other);
    GUI_WAIT_FOR(g_file_test(other, G_FILE_TEST_EXISTS));
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/sandbox/an-import-asks-until-it-has-the-tileset",
                    test_an_import_asks_until_it_has_the_tileset);
    g_test_add_func("/sandbox/export-again-outlasts-the-window",
                    test_export_again_outlasts_the_window);
    g_test_add_func("/sandbox/a-withdrawn-file-is-saved-elsewhere",
                    test_a_withdrawn_file_is_saved_elsewhere);
    return g_test_run();
}
