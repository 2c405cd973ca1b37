/* The main job from end to end, as a user does it. */
#include "app/files/import_dialog.h"
#include "app/inspector/inspector.h"
#include "app/timeline/lanes_view.h"
#include "gui/driver.h"
#include "io/colony_file.h"
#include "support/godot.h"
#include "support/support.h"
#include "timeline/replay.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/state.h"

#include <glib/gstdio.h>

enum {
    SIDE = 40, /* Of the imported map. */
};

static const StRect hut = {10, 10, 5, 5};
static const StCell door = {12, 14};
static const StCell bed = {11, 11};
static const StCell stockpile = {17, 10}; /* The top left of 4×4. */
static const StCell tree = {17, 17};      /* The first of three in a row. */
static const StCell rock = {10, 19};      /* The first of two. */
static const StCell site = {15, 21};
static const StCell food = {15, 17};
static const StCell homes[] = {{12, 16}, {13, 16}, {14, 16}};

static StCell moved(StCell cell, int32_t across, int32_t down)
{
    return (StCell){cell.x + across, cell.y + down};
}

static StRowRef row(const StWorld *world, StRegistry registry, const char *id)
{
    return (StRowRef){registry, st_defs_find(world->defs, registry, id)};
}

static int64_t count(StWindow *window, StRegistry registry, const char *id)
{
    return st_world_count(gui_world(window), row(gui_world(window), registry, id));
}

/* Tiled's own example where it is at hand; the walk-through goes on without it. */
static char *tiled_map(void)
{
    char *real = st_test_find_shared("samples/tiled/examples/desert.tmx");
    if (real != NULL)
        return real;
    g_autoptr(GString) text = g_string_new(
        "<map version='1.10' orientation='orthogonal' width='40' height='40' tilewidth='32' "
        "tileheight='32'><tileset firstgid='1' name='plain' tilewidth='32' tileheight='32' "
        "tilecount='2' columns='2'/><layer name='Ground' width='40' height='40'>"
        "<data encoding='csv'>1");
    for (int cell = 1; cell < SIDE * SIDE; cell++)
        g_string_append(text, cell % 7 == 0 ? ",2" : ",1");
    g_string_append(text, "</data></layer></map>");
    char *path = gui_path("desert.tmx");
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
    return path;
}

static void import_map(StWindow *window)
{
    g_autofree char *path = tiled_map();
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    gui_key("ctrl+i");
    gui_choose(window, absolute);
    gui_click(gui_find_label(gui_dialog(ST_TYPE_IMPORT_DIALOG), "Import"));
    GUI_WAIT_FOR(g_str_equal(gtk_window_get_title(GTK_WINDOW(window)), "desert"));
    if (gui_has_dialog(ADW_TYPE_MESSAGE_DIALOG))
        gui_answer(window, "Close");
    g_assert_cmpint(gui_world(window)->globals.width, ==, SIDE);
    g_assert_cmpint(gui_world(window)->globals.height, ==, SIDE);
}

static void paint_hut(StWindow *window)
{
    StCell corner = {hut.x, hut.y};
    gui_pick(window, "walls", "Wood wall");
    gui_key("r");
    gui_click(gui_find_action(window, "win.outline"));
    gui_drag_cells(window, corner, moved(corner, hut.width - 1, hut.height - 1));
    gui_click(gui_find_action(window, "win.outline"));
    gui_pick(window, "things", "Door");
    gui_click_cell(window, door);
    gui_pick(window, "floors", "Wood floor");
    gui_key("f");
    gui_click_cell(window, bed);
    gui_pick(window, "things", "Bed");
    gui_key("b");
    gui_click_cell(window, bed);

    GUI_WAIT_FOR(count(window, ST_REGISTRY_THINGS, "bed") == 1);
    g_assert_cmpint(count(window, ST_REGISTRY_WALLS, "wood_wall"), ==, 15);
    g_assert_cmpint(count(window, ST_REGISTRY_FLOORS, "wood_floor"), ==, 9);
    g_assert_true(st_world_roofed(gui_world(window), bed));
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "• desert");
}

static void search_and_pick(StWindow *window, const char *text)
{
    gui_click(gui_find_type(window, GTK_TYPE_SEARCH_ENTRY));
    gui_type(text);
    gui_key("Return");
}

static void lay_out_work(StWindow *window)
{
    gui_pick(window, "zones", "Stockpile");
    gui_key("r");
    gui_drag_cells(window, stockpile, moved(stockpile, 3, 3));
    search_and_pick(window, "tree");
    gui_drag_cells(window, tree, moved(tree, 2, 0));
    gui_pick(window, "walls", "Rock");
    gui_drag_cells(window, rock, moved(rock, 1, 0));
    search_and_pick(window, "meal");
    gui_click_cell(window, food);
    gui_pick(window, "creatures", "Colonist");
    gui_drag_cells(window, homes[0], homes[2]);

    /* Both drags cover more than they can mark. */
    gui_pick(window, "orders", "Chop");
    gui_drag_cells(window, moved(tree, -1, -1), moved(tree, 3, 1));
    gui_pick(window, "orders", "Mine");
    gui_drag_cells(window, moved(rock, -1, -1), moved(rock, 2, 1));
    gui_pick(window, "walls", "Wood wall");
    gui_click(gui_find_action(window, "win.blueprint"));
    gui_click_cell(window, site);

    GUI_WAIT_FOR(gui_world(window)->entities.pools[ST_POOL_MARKS].count == 3 + 2 + 1);
    g_assert_cmpint(st_world_colonist_count(gui_world(window)), ==, 3);
    g_assert_cmpint(count(window, ST_REGISTRY_ITEMS, "meal"), ==, 20);
    g_assert_nonnull(st_world_zone_at(gui_world(window), moved(stockpile, 3, 3)));
}

static void lower_need(StWindow *window, StCell pawn, const char *field)
{
    gui_click_cell(window, pawn);
    gui_click(gui_find_type(gui_find_named(window, field), GTK_TYPE_ENTRY));
    gui_key("ctrl+a 1 0 Return");
}

typedef struct {
    StListener listener;
    bool done[ST_JOB_KIND_COUNT];
} Watcher;

static void hear(StListener *listener, const StWorld *world G_GNUC_UNUSED, const StNotice *notice)
{
    if (notice->kind == ST_NOTICE_JOB_DONE)
        ((Watcher *)listener)->done[notice->job] = true;
}

static bool is_slept_in(const StWorld *world, StCell cell)
{
    StRect footprint = st_thing_rect(world, st_world_thing_at(world, cell));
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_pawn_asleep(pawn) && st_rect_contains(footprint, pawn->entity.cell))
            return true;
    return false;
}

static int64_t stock(StWindow *window, const char *id)
{
    return st_world_stock(gui_world(window), row(gui_world(window), ST_REGISTRY_ITEMS, id).row);
}

static void play(StWindow *window)
{
    Watcher watcher = {{hear}};
    st_document_set_listener(gui_document(window), &watcher.listener);
    gui_click_cell(window, homes[2]);
    gui_key("3 space");
    gui_find_label(window, "Play · edits are recorded at the playhead");

    GUI_WAIT_FOR(is_slept_in(gui_world(window), bed));
    GUI_WAIT_FOR(watcher.done[ST_JOB_EAT] && watcher.done[ST_JOB_CHOP] &&
                 watcher.done[ST_JOB_MINE] && watcher.done[ST_JOB_HAUL] &&
                 watcher.done[ST_JOB_BUILD]);
    /* Three trees of 20 less a wall of 5, and two rocks of 10. */
    GUI_WAIT_FOR(stock(window, "wood") == 55 && stock(window, "stone_chunk") == 20);
    gui_key("space");
    st_document_set_listener(gui_document(window), NULL);

    g_assert_false(st_player_is_playing(st_editor_get_player(st_window_get_editor(window))));
    g_assert_cmpint(count(window, ST_REGISTRY_THINGS, "tree"), ==, 0);
    g_assert_cmpint(count(window, ST_REGISTRY_WALLS, "rock"), ==, 0);
    g_assert_cmpint(count(window, ST_REGISTRY_WALLS, "wood_wall"), ==, 16);
    g_assert_cmpint(count(window, ST_REGISTRY_ITEMS, "meal"), <, 20);
}

/* The map must show what a straight run to that tick gives. */
static void assert_shows_tick(StWindow *window, StTick tick)
{
    GUI_WAIT_FOR(gui_world(window)->globals.tick == tick);
    g_autoptr(StReplay) straight =
        st_replay_new(st_document_get_scenario(gui_document(window)), NULL);
    st_replay_seek(straight, tick);
    g_assert_cmphex(st_world_hash(gui_world(window)), ==, st_world_hash(st_replay_world(straight)));
    g_autofree char *text = g_strdup_printf("· tick %d", tick);
    g_assert_true(gui_shows(window, text));
}

static void go_back_in_time(StWindow *window)
{
    StDocument *document = gui_document(window);
    GtkWidget *timeline = gui_find_type(window, ST_TYPE_LANES_VIEW);
    const StAxis *axis = st_canvas_get_axis(ST_CANVAS(timeline));
    gui_point(timeline, axis->start + axis->length / 2, 10);
    gui_button("mousedown", GDK_BUTTON_PRIMARY);
    /* The strip is a day long. */
    GUI_WAIT_FOR(ABS(st_document_get_playhead(document) - ST_TICKS_PER_DAY / 2) < 100);
    gui_point(timeline, axis->start + 4, 10);
    gui_button("mouseup", GDK_BUTTON_PRIMARY);
    GUI_WAIT_FOR(st_document_get_playhead(document) < 200);

    StTick tick = st_document_get_playhead(document);
    assert_shows_tick(window, tick);
    g_assert_cmpint(count(window, ST_REGISTRY_THINGS, "tree"), ==, 3);
    gui_key("period");
    assert_shows_tick(window, tick + 1);
    gui_click(gui_find_action(window, "win.step-forward"));
    assert_shows_tick(window, tick + 2);
    gui_key("comma");
    assert_shows_tick(window, tick + 1);
}

static void save(StWindow *window)
{
    g_autofree char *path = gui_path("oasis & <dunes>.colony");
    gui_key("ctrl+s");
    gui_choose(window, path);
    GUI_WAIT_FOR(g_str_equal(gtk_window_get_title(GTK_WINDOW(window)), "oasis & <dunes>"));

    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(StScenario) saved = st_colony_load(file, &error);
    g_assert_no_error(error);
    /* The start, and not what had become of it. */
    g_assert_cmpint(saved->start->globals.tick, ==, 0);
    g_assert_cmpuint(saved->start->entities.pools[ST_POOL_MARKS].count, ==, 6);
    g_assert_cmphex(st_world_hash(saved->start), ==,
                    st_world_hash(st_document_get_scenario(gui_document(window))->start));
}

static void export(StWindow *window)
{
    g_autofree char *folder = gui_path("game");
    g_autofree char *project = g_build_filename(folder, "project.godot", NULL);
    g_assert_no_errno(g_mkdir(folder, 0700));
    gui_click(gui_find_label(window, "Export"));
    gui_choose(window, folder);
    GUI_WAIT_FOR(gui_shows(window, "Exported to “game”"));
    g_assert_true(g_file_test(project, G_FILE_TEST_IS_REGULAR));

    /* Again, with no question, from where the work is done. */
    GtkWidget *timeline = gui_find_type(window, ST_TYPE_LANES_VIEW);
    gui_click(timeline);
    StTick tick = st_document_get_playhead(gui_document(window));
    assert_shows_tick(window, tick);
    gui_key("ctrl+e");
    g_autofree char *hour = g_strdup_printf("as of Day 1 %02d", st_clock_hour(tick));
    GUI_WAIT_FOR(gui_shows(window, hour));
    st_test_godot_compare(folder, NULL, gui_world(window));
}

static void test_walk_through(void)
{
    StWindow *window = gui_open_window();
    g_assert_cmpint(st_world_colonist_count(gui_world(window)), >, 0);
    g_assert_false(gui_shows(window, "The Map Can’t Be Drawn"));

    import_map(window);
    paint_hut(window);
    lay_out_work(window);
    gui_key("s");
    lower_need(window, homes[0], "needs.hunger");
    lower_need(window, homes[1], "needs.sleep");
    play(window);
    go_back_in_time(window);
    save(window);
    export(window);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/window/walk-through", test_walk_through);
    return g_test_run();
}
