/* A seeded random walk of editing in the real window. STEADING_SEEDS=N tries more of them, and
 * `-m thorough` adds an hour's worth, watching the heap. */
#include "app/dock/panel_table.h"
#include "app/settings.h"
#include "gui/editing.h"
#include "support/monkey.h"
#include "world/verify.h"

#include <malloc.h>

enum {
    STEPS = 150,
};

static const char *const keys[] = {
    "b",
    "l",
    "r",
    "c",
    "f",
    "a",
    "e",
    "s",
    "s",
    "w",
    "shift+w",
    "i",
    "v",
    "o",
    "o",
    "z",
    "x",
    "y",
    "t",
    "m",
    "h",
    "bracketright",
    "bracketleft",
    "ctrl+c ctrl+v",
    "ctrl+x",
    "ctrl+v",
    "Delete",
    "shift+f",
    "ctrl+shift+a",
    "ctrl+shift+a",
    "ctrl+z",
    "ctrl+shift+z",
    "Escape",
    "k Return Right Down Down Return",
};

static const char *const switches[] = {"outline",      "blueprint",  "bedroom",
                                       "lock-terrain", "show-items", "select-inverse"};

#define ANY(rand, list) ((list)[g_rand_int_range(rand, 0, G_N_ELEMENTS(list))])

static StCell any_cell(GRand *rand, StWindow *window)
{
    StRect map = st_world_bounds(gui_world(window));
    int32_t x = g_rand_int_range(rand, 0, map.width);
    return (StCell){x, g_rand_int_range(rand, 0, map.height)};
}

/* Often from within the selection, and now and then with a key struck on the way. */
static void drag(GRand *rand, StWindow *window)
{
    const StArea *selection = tools_of(window)->selection;
    StRect first = selection != NULL ? g_array_index(selection->runs, StRect, 0) : (StRect){0};
    StCell from = selection != NULL && g_rand_boolean(rand) ? (StCell){first.x, first.y}
                                                            : any_cell(rand, window);
    bool designs = st_document_get_mode(gui_document(window)) == ST_MODE_DESIGN;
    int button =
        designs && g_rand_int_range(rand, 0, 8) == 0 ? GDK_BUTTON_SECONDARY : GDK_BUTTON_PRIMARY;
    /* Or the press might miss the map, and land on some button. */
    g_action_group_activate_action(G_ACTION_GROUP(window), "zoom-fit", NULL);
    gui_point_at_cell(window, from);
    gui_button("mousedown", button);
    if (g_rand_int_range(rand, 0, 5) == 0)
        gui_key(ANY(rand, keys));
    int32_t across = g_rand_int_range(rand, -7, 8);
    gui_point_at_cell(window, (StCell){from.x + across, from.y + g_rand_int_range(rand, -7, 8)});
    gui_button("mouseup", button);
}

static void take_step(GRand *rand, StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    StToolbox *toolbox = st_editor_get_toolbox(editor);
    GListModel *materials = st_toolbox_get_materials(toolbox);
    int32_t draw = g_rand_int_range(rand, 0, 100);
    if (draw < 40) {
        drag(rand, window);
    } else if (draw < 78) {
        gui_key(ANY(rand, keys));
    } else if (draw < 88) {
        g_autoptr(StMaterial) material = g_list_model_get_item(
            materials, g_rand_int(rand) % g_list_model_get_n_items(materials));
        st_toolbox_choose(toolbox, material);
    } else if (draw < 94) {
        g_action_group_activate_action(G_ACTION_GROUP(window), ANY(rand, switches), NULL);
    } else if (draw < 97) {
        st_editor_do(
            editor, "resize", NULL,
            st_test_json(g_rand_boolean(rand)
                             ? "{'width':24,'height':21,'anchor':'center','drop':true}"
                             : "{'width':36,'height':30,'anchor':'bottom_right','drop':true}"));
    } else if (g_rand_boolean(rand)) {
        st_editor_step(editor, 20);
        GUI_WAIT_FOR(!st_document_is_stale(gui_document(window)));
    } else {
        st_editor_set_mode(editor, ST_MODE_DESIGN);
    }
}

static void test_undoes_back_to_the_same_bytes(void)
{
    guint32 seeds = st_test_seed_count(2);
    for (guint32 seed = 0; seed < seeds; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        StWindow *window = open_on(st_world_copy(scenario->start));
        StDocument *document = gui_document(window);
        g_autofree char *first = gui_document_text(window);
        for (int step = 0; step < STEPS; step++) {
            take_step(rand, window);
            g_autoptr(GError) error = NULL;
            st_world_verify(gui_world(window), &error);
            g_assert_no_error(error);
        }

        g_autofree char *last = gui_document_text(window);
        int edits = 0;
        for (; st_document_can_undo(document); edits++)
            g_action_group_activate_action(G_ACTION_GROUP(window), "undo", NULL);
        g_test_message("seed %u made %d edits", seed, edits);
        g_assert_cmpint(edits, >, 5);
        g_autofree char *undone = gui_document_text(window);
        g_assert_cmpstr(undone, ==, first);
        for (; edits > 0; edits--)
            g_action_group_activate_action(G_ACTION_GROUP(window), "redo", NULL);
        g_autofree char *redone = gui_document_text(window);
        g_assert_cmpstr(redone, ==, last);
        gui_close_window(window);
    }
}

static void test_every_tool_bears_a_click_beside_the_map(void)
{
    StWindow *window = open_meadow();
    gui_key("ctrl+minus ctrl+minus");
    g_autofree char *before = gui_document_text(window);
    for (const char *key = "blrcfaeswivoz"; *key != '\0'; key++) {
        gui_point_at_cell(window, (StCell){-2, -2});
        gui_key((const char[]){*key, '\0'});
        gui_click_cell(window, (StCell){-3, -3});
    }
    g_autofree char *after = gui_document_text(window);
    g_assert_cmpstr(after, ==, before);
    gui_close_window(window);
}

static double heap_mebibytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/* Five minutes: some gestures and data edits, then a look at each panel while time runs at 12×. */
static void use_for_a_while(GRand *rand, StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    for (int step = 0; step < 15; step++)
        take_step(rand, window);
    gui_key("Escape");
    /* Far quicker than the pointer. Half are recorded in Play mode. */
    for (int step = 0; step < 200; step++) {
        if (step % 100 == 0)
            st_editor_set_mode(editor, step == 0 ? ST_MODE_DESIGN : ST_MODE_PLAY);
        GUI_WAIT_FOR(!st_document_is_stale(gui_document(window)));
        g_autoptr(StCommand) command = st_monkey_command(rand, gui_world(window));
        st_document_submit(gui_document(window), command, NULL);
        if (step % 25 == 0)
            gui_settle();
    }
    st_editor_set_mode(editor, ST_MODE_DESIGN);
    for (int i = 0; i < 10; i++) {
        g_autoptr(StCommand) command = st_monkey_data_command(rand, gui_world(window));
        st_document_submit(gui_document(window), command, NULL);
    }
    st_editor_seek(editor, 0);
    for (size_t i = 0; i < st_panel_kind_count; i++) {
        const char *panel = st_panel_kinds[st_panel_kind_count - 1 - i].id;
        g_action_group_activate_action(G_ACTION_GROUP(window), "panel",
                                       g_variant_new_string(panel));
        st_editor_step(editor, 150 * 20 * 12 / (StTick)st_panel_kind_count);
        GUI_WAIT_FOR(!st_document_is_stale(gui_document(window)));
        gui_settle();
    }
    st_editor_set_mode(editor, ST_MODE_DESIGN);
}

/* Undo steps and keyframes have budgets of their own, so they are let go before each reading. */
static void test_an_hour_leaves_the_heap_as_it_was(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
    StWindow *window = open_on(st_world_copy(scenario->start));
    /* A prompt would take the clicks that are meant for the map. */
    g_settings_set_boolean(st_settings(), "pause-on-prompt", FALSE);
    /* The lowest readings of the first and the last third: GTK's and GL's caches come and go. */
    double lowest[3] = {G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE};
    for (int minute = 5; minute <= 60; minute += 5) {
        use_for_a_while(rand, window);
        double in_use = heap_mebibytes();
        guint steps = st_document_get_step(gui_document(window));
        st_document_go_to_step(gui_document(window), 0);
        st_editor_do(st_window_get_editor(window), "resize", NULL,
                     st_test_json("{'width':40,'height':40}"));
        gui_settle();
        g_test_message("minute %d: %u edits, %.1f MiB, and %.1f once they are undone", minute,
                       steps, in_use, heap_mebibytes());
        /* The preview's texture and a second atlas, 70 MiB, are made once, by the second round. */
        if (minute >= 10)
            lowest[(minute - 1) / 20] = MIN(lowest[(minute - 1) / 20], heap_mebibytes());
    }
    g_assert_cmpfloat(lowest[2], <, lowest[0] + 16);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/random-edits/undoes-back-to-the-same-bytes",
                    test_undoes_back_to_the_same_bytes);
    g_test_add_func("/random-edits/every-tool-bears-a-click-beside-the-map",
                    test_every_tool_bears_a_click_beside_the_map);
    if (g_test_thorough())
        g_test_add_func("/random-edits/an-hour-leaves-the-heap-as-it-was",
                        test_an_hour_leaves_the_heap_as_it_was);
    return g_test_run();
}
