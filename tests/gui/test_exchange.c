/* Maps to and from other programs, through the window. */
#include "app/files/import_dialog.h"
#include "art/pen.h"
#include "gui/driver.h"
#include "support/images.h"
#include "support/support.h"
#include "world/lookup.h"
#include "world/state.h"

static void activate(StWindow *window, const char *action)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), action, NULL));
}

static GtkWindow *begin_import(StWindow *window, const char *path)
{
    activate(window, "win.import");
    gui_choose(window, path);
    return gui_dialog(ST_TYPE_IMPORT_DIALOG);
}

static void finish_import(StWindow *window)
{
    g_autoptr(StDocument) before = g_object_ref(gui_document(window));
    gui_click(gui_find_label(gui_dialog(ST_TYPE_IMPORT_DIALOG), "Import"));
    GUI_WAIT_FOR(gui_document(window) != before);
}

/* 6×4, and magenta but for one pixel. */
static char *write_picture(void)
{
    g_autoptr(StTestImage) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 6, 4);
    ST_RECT_FOREACH (cell, ((StRect){0, 0, 6, 4}))
        st_image_line(image, cell.y)[cell.x] = cell.x + cell.y > 0 ? 0xff00ff : 0x00ff00;
    cairo_surface_mark_dirty(image);
    char *path = gui_path("plan.png");
    g_assert_cmpint(cairo_surface_write_to_png(image, path), ==, CAIRO_STATUS_SUCCESS);
    return path;
}

static void test_assigns_colors_and_keeps_a_legend(void)
{
    StWindow *window = gui_open_window();
    g_autofree char *picture = write_picture();
    g_autofree char *legend = gui_path("plan-legend.json");
    GtkWindow *dialog = begin_import(window, picture);
    GUI_WAIT_FOR(gui_shows(dialog, "#ff00ff") && gui_shows(dialog, "23 cells"));

    GtkWidget *choice = gui_find_type(dialog, GTK_TYPE_DROP_DOWN);
    gui_click(choice);
    gui_click(gui_find_label(choice, "Sand (Terrain)"));
    gui_find_label(dialog, "Sand");
    gui_click(gui_find_label(dialog, "Save Legend…"));
    gui_choose(window, legend);
    GUI_WAIT_FOR(gui_shows(dialog, "Saved “plan-legend.json”"));
    gui_click(gui_find_label(gui_dialog(ST_TYPE_IMPORT_DIALOG), "Cancel"));
    GUI_WAIT_FOR(!gui_has_dialog(ST_TYPE_IMPORT_DIALOG));

    dialog = begin_import(window, picture);
    gui_click(gui_find_label(dialog, "Load Legend…"));
    gui_choose(window, legend);
    gui_find_label(dialog, "Sand (Terrain)");
    finish_import(window);
    const StWorld *world = gui_world(window);
    StRowRef sand = {ST_REGISTRY_TERRAIN, st_defs_find(world->defs, ST_REGISTRY_TERRAIN, "sand")};
    g_assert_cmpint(st_world_count(world, sand), ==, 23);
    gui_close_window(window);
}

static void test_exports_to_tiled_and_back(void)
{
    StWindow *window = gui_open_window();
    uint64_t hash = st_world_hash(gui_world(window));
    g_autofree char *name = g_strdup(st_editor_get_name(st_window_get_editor(window)));
    g_autofree char *stem = gui_path(name);
    g_autofree char *folder = g_path_get_dirname(stem);
    g_autofree char *xml = g_strconcat(stem, ".tmx", NULL);
    g_autofree char *json = g_strconcat(stem, ".tmj", NULL);
    g_assert_true(g_file_set_contents(xml, "theirs", -1, NULL));

    activate(window, "win.export-tmx");
    gui_choose(window, folder);
    gui_answer(window, "Cancel");
    activate(window, "win.export-tmj");
    gui_choose(window, folder);
    GUI_WAIT_FOR(g_file_test(json, G_FILE_TEST_EXISTS));
    g_autofree char *kept = NULL;
    g_assert_true(g_file_get_contents(xml, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, "theirs");

    activate(window, "win.export-tmx");
    gui_choose(window, folder);
    gui_answer(window, "Replace");
    begin_import(window, xml);
    finish_import(window);
    g_assert_cmpuint(st_world_hash(gui_world(window)), ==, hash);
    gui_close_window(window);
}

static void edit(StWindow *window, const char *text)
{
    g_autoptr(StCommand) command = st_test_command(text);
    g_assert_true(st_document_submit(gui_document(window), command, NULL));
}

static void test_godot_export_stops_and_warns(void)
{
    StWindow *window = gui_open_window();
    gui_new_blank_map(window);
    edit(window, "{'do':'place','what':'tree','rect':[2,0,25,20]}");
    edit(window, "{'do':'place','what':'colonist','name':'Ada','at':[0,0]}");
    edit(window, "{'do':'paint','layer':'wall','with':'rock','at':[0,0]}");
    g_autofree char *folder = gui_path("game");
    g_autofree char *project = g_build_filename(folder, "project.godot", NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    activate(window, "win.export-again");
    gui_choose(window, folder);
    g_assert_true(gui_shows(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "has 1 error"));
    gui_answer(window, "Close");
    g_assert_false(g_file_test(project, G_FILE_TEST_EXISTS));

    edit(window, "{'do':'paint','layer':'wall','with':null,'at':[0,0]}");
    gui_key("ctrl+e");
    g_assert_true(gui_shows(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "has 501 entities"));
    gui_answer(window, "Close");
    g_assert_true(g_file_test(project, G_FILE_TEST_EXISTS));
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/exchange/assigns-colors-and-keeps-a-legend",
                    test_assigns_colors_and_keeps_a_legend);
    g_test_add_func("/exchange/exports-to-tiled-and-back", test_exports_to_tiled_and_back);
    g_test_add_func("/exchange/godot-export-stops-and-warns", test_godot_export_stops_and_warns);
    return g_test_run();
}
