/* The lanes, stepping, following, bookmarks, the log and the charts. */
#include "app/charts/plot.h"
#include "app/compare/compared.h"
#include "app/expression_entry.h"
#include "app/map/map_area.h"
#include "app/timeline/charts_panel.h"
#include "app/timeline/chronicle.h"
#include "app/timeline/job_family.h"
#include "app/timeline/lane_painter.h"
#include "app/timeline/lanes_view.h"
#include "app/timeline/log_panel.h"
#include "gui/camp.h"

#include <math.h>

/* Played to tick 2,000. At 600 some ore is placed, and Bram is ordered across the map. */
static StWindow *open_played_camp(void)
{
    StWindow *window = open_camp();
    gui_seek(window, 600);
    run(window, "{'do':'order','pawn':'Bram','job':'go','at':[11,2]}");
    run(window, "{'do':'place','what':'iron_ore','count':11,'at':[0,7]}");
    run(window, "{'do':'set','target':[0,7],'field':'forbidden','value':true}");
    st_editor_seek(editor_of(window), 2000);
    return window;
}

static bool is_selected(StWindow *window, const char *name)
{
    return st_editor_get_selection(editor_of(window)).pawn ==
           st_test_pawn(gui_world(window), name)->entity.key;
}

static void point_at_tick(GtkWidget *canvas, StTick tick, double y)
{
    gui_point(canvas, st_axis_pixel(st_canvas_get_axis(ST_CANVAS(canvas)), tick), y);
}

static bool describes(GtkWidget *canvas, StTick tick, double y, const char *part)
{
    double x = st_axis_pixel(st_canvas_get_axis(ST_CANVAS(canvas)), tick);
    g_autofree char *text = ST_CANVAS_GET_CLASS(canvas)->describe(ST_CANVAS(canvas), x, y);
    return text != NULL && strstr(text, part) != NULL;
}

static void use_the_lanes(StWindow *window)
{
    GtkWidget *lanes = gui_find_type(window, ST_TYPE_LANES_VIEW);
    GtkAdjustment *view = st_chronicle_get_view(st_chronicle_of(editor_of(window)));
    const double brams_lane = ST_LANES_TOP + 30;
    gui_find_action(window, "win.next-decision");
    gui_key("alt+equal alt+equal alt+equal");
    GUI_WAIT_FOR(gtk_adjustment_get_page_size(view) == ST_TICKS_PER_DAY / 8.0);
    GUI_WAIT_FOR(describes(lanes, 620, brams_lane, "Bram · Walking"));

    point_at_tick(lanes, 620, brams_lane);
    gui_button("click", GDK_BUTTON_PRIMARY);
    GUI_WAIT_FOR(ABS(playhead(window) - 620) < 10 && is_selected(window, "Bram"));
    gui_key("less");
    GUI_WAIT_FOR(playhead(window) == 601);
    gui_key("alt+period");
    GUI_WAIT_FOR(playhead(window) > 601 && !st_document_is_stale(gui_document(window)));
    g_assert_cmpint(st_test_ask(gui_world(window), "pawn_x(\"Bram\")"), ==, 11);

    /* A click near a recorded command goes to its very tick. */
    point_at_tick(lanes, 612, ST_LANDMARKS_TOP + 10);
    gui_button("click", GDK_BUTTON_PRIMARY);
    GUI_WAIT_FOR(playhead(window) == 600);
    gui_hold("keydown", "ctrl");
    gui_button("click", 4);
    gui_hold("keyup", "ctrl");
    GUI_WAIT_FOR(gtk_adjustment_get_page_size(view) < ST_TICKS_PER_DAY / 8.0);
    gui_click(gui_find_action(window, "win.time-zoom-fit"));
    GUI_WAIT_FOR(gtk_adjustment_get_page_size(view) == ST_TICKS_PER_DAY);
}

static bool is_following(StWindow *window)
{
    g_autoptr(GVariant) on = g_action_group_get_action_state(G_ACTION_GROUP(window), "follow-pawn");
    return g_variant_get_boolean(on);
}

static void follow_bram(StWindow *window)
{
    const StCamera *camera =
        st_map_area_get_camera(ST_MAP_AREA(gui_find_type(window, ST_TYPE_MAP_AREA)));
    gui_key("g greater greater");
    GUI_WAIT_FOR(fabs(camera->now.center.x - 11.5) < 0.1);
    g_assert_true(is_following(window));
    gui_point_at_cell(window, (StCell){10, 2});
    gui_button("mousedown", GDK_BUTTON_MIDDLE);
    gui_point_at_cell(window, (StCell){11, 3});
    gui_button("mouseup", GDK_BUTTON_MIDDLE);
    GUI_WAIT_FOR(!is_following(window));
}

static bool would_save(StWindow *window, const char *part)
{
    g_autofree char *text = gui_document_text(window);
    return strstr(text, part) != NULL;
}

static void keep_bookmarks(StWindow *window)
{
    /* A seek drops the steps that were still waiting. */
    st_editor_seek(editor_of(window), 20 * ST_TICKS_PER_DAY);
    gui_act(window, "next-decision");
    gui_act(window, "next-decision");
    st_editor_seek(editor_of(window), 1500);
    gui_key("ctrl+d Home");
    GUI_WAIT_FOR(playhead(window) == 0);
    gui_key("ctrl+bracketright");
    GUI_WAIT_FOR(playhead(window) == 1500);

    g_action_group_activate_action(G_ACTION_GROUP(window), "bookmarks", NULL);
    GtkWidget *popover =
        gtk_widget_get_ancestor(gui_find_named(window, "delete-bookmark"), GTK_TYPE_POPOVER);
    gui_click(gui_find_type(popover, GTK_TYPE_ENTRY));
    gui_key("ctrl+a");
    gui_type("<b>Raid");
    gui_key("Return");
    GUI_WAIT_FOR(would_save(window, "<b>Raid"));
    gui_click(gui_find_named(popover, "delete-bookmark"));
    GUI_WAIT_FOR(!would_save(window, "bookmarks"));
    gui_key("Escape");
    st_document_undo(gui_document(window));
    g_assert_true(would_save(window, "<b>Raid"));
}

static void test_lanes_stepping_and_bookmarks(void)
{
    StWindow *window = open_played_camp();
    use_the_lanes(window);
    follow_bram(window);
    keep_bookmarks(window);
    gui_close_window(window);
}

static void use_the_log(StWindow *window)
{
    st_window_show_panel(window, "log");
    GtkWidget *log = gui_find_type(window, ST_TYPE_LOG_PANEL);
    gui_click(gui_find_type(log, GTK_TYPE_SEARCH_ENTRY));
    gui_type("walking");
    GUI_WAIT_FOR(gui_shows(log, "2 of") || gui_shows(log, "2 rows"));
    GtkDropDown *pawn = GTK_DROP_DOWN(gui_find_named(log, "log-pawn"));
    gtk_drop_down_set_selected(pawn, 1);
    GUI_WAIT_FOR(gui_shows(log, "Nothing in the log passes"));
    gtk_drop_down_set_selected(pawn, 2);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(gui_find_named(log, "log-kind")), 3);
    GUI_WAIT_FOR(gui_shows(log, "1 of"));
    /* The list was hidden, so its row lies where it was until the next layout. */
    gui_settle();
    gui_click(gui_find_type(log, GTK_TYPE_INSCRIPTION));
    GUI_WAIT_FOR(playhead(window) == 601 && is_selected(window, "Bram"));
}

static void use_the_charts(StWindow *window)
{
    st_editor_seek(editor_of(window), 0);
    st_window_show_panel(window, "charts");
    GtkWidget *charts = gui_find_type(window, ST_TYPE_CHARTS_PANEL);
    gui_click(gui_find_type(gui_find_type(charts, ST_TYPE_EXPRESSION_ENTRY), GTK_TYPE_TEXT));
    gui_type("total(\"iron_ore\") + 100");
    gui_key("Return");
    GtkWidget *plot = gui_find_type(charts, ST_TYPE_PLOT);
    gui_find_label(charts, "100");
    g_assert_true(would_save(window, "+ 100"));
    GUI_WAIT_FOR(describes(plot, 800, 50, "100: 111"));

    st_compared_choose(st_compared_of(editor_of(window)), ST_COMPARED_NO_COMMANDS);
    GUI_WAIT_FOR(describes(plot, 800, 50, "in No recorded commands: 100"));
    point_at_tick(plot, 900, 50);
    gui_button("click", GDK_BUTTON_PRIMARY);
    gui_find_label(charts, "111");

    gui_click(gui_find_type(charts, GTK_TYPE_CHECK_BUTTON));
    GUI_WAIT_FOR(!describes(plot, 800, 50, "100"));
    gui_click(gui_find_named(charts, "remove-chart"));
    GUI_WAIT_FOR(!would_save(window, "charts"));
}

static void test_log_and_charts(void)
{
    StWindow *window = open_played_camp();
    use_the_log(window);
    use_the_charts(window);
    /* Space still plays after a click on a tab, whatever its panel's first control is. */
    for (const char *const *tab = (const char *[]){"Log", "Balance", "Data", "Inspector", NULL};
         *tab != NULL; tab++) {
        gui_click(gui_find_label(window, *tab));
        gui_key("space");
        GUI_WAIT_FOR(is_playing(window));
        st_editor_set_playing(editor_of(window), false);
    }
    gui_close_window(window);
}

static void test_the_legend_names_work_truly(void)
{
    g_assert_cmpstr(st_family_looks[st_job_family(ST_JOB_BUILD)].title, ==, "Construction");
    g_assert_cmpstr(st_family_looks[st_job_family(ST_JOB_MINE)].title, ==, "Mining");
    g_assert_cmpstr(st_family_looks[st_job_family(ST_JOB_QUARRY)].title, ==, "Mining");
    g_assert_cmpstr(st_family_looks[st_job_family(ST_JOB_CRAFT)].title, ==, "Benches");
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/timeline/lanes-stepping-and-bookmarks", test_lanes_stepping_and_bookmarks);
    g_test_add_func("/timeline/log-and-charts", test_log_and_charts);
    g_test_add_func("/timeline/the-legend-names-work-truly", test_the_legend_names_work_truly);
    return g_test_run();
}
