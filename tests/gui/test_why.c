#include "app/map/map_area.h"
#include "app/why/why_panel.h"
#include "gui/camp.h"
#include "support/faults.h"
#include "world/state.h"

static void plant(StWindow *window, const char *script)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StScenario *scenario = st_scenario_new(st_world_new(defs, 20, 12, 1));
    g_auto(GStrv) lines = g_strsplit(script, "\n", -1);
    for (char **line = lines; *line != NULL && **line != '\0'; line++) {
        g_autoptr(StCommand) command = st_test_command(*line);
        g_assert_true(st_scenario_apply(scenario, command, NULL));
    }
    st_editor_open(editor_of(window), scenario, "fault", NULL);
    /* The view is framed at the next layout. */
    const StCamera *camera =
        st_map_area_get_camera(ST_MAP_AREA(gui_find_type(window, ST_TYPE_MAP_AREA)));
    GUI_WAIT_FOR(camera->now.center.x == 10 && camera->now.center.y == 6);
}

static GtkWidget *open_panel(StWindow *window)
{
    gui_key("s");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.panel", "s", "why");
    return gui_find_type(window, ST_TYPE_WHY_PANEL);
}

static void test_each_planted_fault_is_named(void)
{
    StWindow *window = gui_open_window();
    GtkWidget *panel = open_panel(window);
    for (const StPlantedFault *fault = st_faults; fault < st_faults + G_N_ELEMENTS(st_faults);
         fault++) {
        plant(window, fault->script);
        GUI_WAIT_FOR(gui_shows(panel, "Select a pawn"));
        gui_seek(window, fault->tick);
        if (fault->event != NULL)
            gtk_drop_down_set_selected(
                GTK_DROP_DOWN(gui_find_type(panel, GTK_TYPE_DROP_DOWN)),
                st_defs_find(gui_world(window)->defs, ST_REGISTRY_EVENTS, fault->event));
        else
            gui_click_cell(window, fault->cell);
        g_autofree char *answer =
            g_strconcat(fault->event != NULL ? "It can't fire: " : "• Ada: ", fault->words, NULL);
        GUI_WAIT_FOR(gui_shows(panel, answer));
    }
    gui_close_window(window);
}

static bool lights_only(StWindow *window, StCell cell)
{
    const GArray *lit = st_editor_get_pointed(editor_of(window));
    return lit->len == 1 && st_cell_equal(g_array_index(lit, StCell, 0), cell);
}

static void test_the_start_is_explained_and_follows_edits(void)
{
    StWindow *window = gui_open_window();
    GtkWidget *panel = open_panel(window);
    plant(window, st_faults[0].script);
    st_editor_select(editor_of(window), (StSelection){.cell = {9, 5}});
    GUI_WAIT_FOR(gui_shows(panel, "Ada: needs 5 wood; 40 are forbidden"));
    gui_click(gui_find_label(panel, "Construction"));
    gui_click(gui_find_label(panel, "Ada"));
    gui_point(gui_find_label(panel, "forbidden"), 4, 4);
    GUI_WAIT_FOR(lights_only(window, (StCell){5, 5}));
    gui_point_at_cell(window, (StCell){1, 1});
    GUI_WAIT_FOR(st_editor_get_pointed(editor_of(window))->len == 0);

    run(window, "{'do':'place','what':'wood','count':5,'at':[3,3]}");
    GUI_WAIT_FOR(gui_shows(panel, "Ada: is doing it (Delivering: Wood ×5)"));
    g_assert_cmpint(st_document_get_mode(gui_document(window)), ==, ST_MODE_DESIGN);
    gui_close_window(window);
}

static void test_a_pawn_shows_its_decision_job_and_mood(void)
{
    StWindow *window = gui_open_window();
    GtkWidget *panel = open_panel(window);
    plant(
        window, FAULT_ADA
        "{'do':'place','what':'tree','at':[12,2]}\n{'do':'designate','order':'chop','at':[12,2]}");
    gui_seek(window, 35);
    uint64_t hash = st_world_hash(gui_world(window));
    st_editor_select(editor_of(window),
                     (StSelection){ST_NO_CELL, st_test_pawn(gui_world(window), "Ada")->entity.key});
    gui_find_label(panel, "Ada at tick 35: Chopping: Tree");
    /* Nine strides of ten ticks, of which three are over. */
    gui_point(gui_find_label(panel, "6 steps left"), 4, 4);
    GUI_WAIT_FOR(st_editor_get_pointed(editor_of(window))->len >= 6);
    gui_click(gui_find_label(panel, "Mood"));
    gui_find_label(panel, "Base");
    gui_click(gui_find_label(panel, "Decision"));
    gui_find_label(panel, "Plant, priority 3");
    g_assert_cmphex(st_world_hash(gui_world(window)), ==, hash);

    gui_click(gui_find_named(panel, "go"));
    gui_find_label(panel, "Ada at tick 1: Chopping: Tree");
    gui_find_label(panel, "Plant, priority 3");
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/why/each-planted-fault-is-named", test_each_planted_fault_is_named);
    g_test_add_func("/why/the-start-is-explained-and-follows-edits",
                    test_the_start_is_explained_and_follows_edits);
    g_test_add_func("/why/a-pawn-shows-its-decision-job-and-mood",
                    test_a_pawn_shows_its_decision_job_and_mood);
    return g_test_run();
}
