/* Times every panel, maximised and with a pawn selected, in the CPU time of the window's thread:
 * from bringing it into view, and from a step in time, until nothing is left to do. */
#include "app/dock/workspace.h"
#include "bench/window_timing.h"

#include <stdio.h>

enum {
    STEPS = 3,
};

typedef struct {
    double showing, step;
} Cost;

static Cost time_panel(StWindow *window, StWorkspace *workspace, const StPanelKind *kind)
{
    double began = clock_ms(CLOCK_THREAD_CPUTIME_ID);
    st_workspace_show_panel(workspace, kind);
    st_workspace_maximise(workspace, kind);
    wait_for_quiet();
    double showing = clock_ms(CLOCK_THREAD_CPUTIME_ID) - began;
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(st_workspace_get_panel(workspace, kind))));

    double steps[STEPS];
    for (int i = 0; i < STEPS; i++) {
        began = clock_ms(CLOCK_THREAD_CPUTIME_ID);
        st_editor_step(st_window_get_editor(window), ST_TICKS_PER_SECOND);
        wait_for_quiet();
        steps[i] = clock_ms(CLOCK_THREAD_CPUTIME_ID) - began;
    }
    return (Cost){showing, percentile(steps, STEPS, 50)};
}

static Cost *time_panels(StWindow *window, StTick tick)
{
    StEditor *editor = st_window_get_editor(window);
    StWorkspace *workspace = ST_WORKSPACE(gui_find_type(window, ST_TYPE_WORKSPACE));
    /* Or the first panel would be charged for all that a maximised one hid. */
    st_workspace_maximise(workspace, NULL);
    st_editor_seek(editor, tick);
    GUI_WAIT_FOR(!st_document_is_stale(gui_document(window)));
    const StEntity *pawn = &st_test_pawn(gui_world(window), "Ada")->entity;
    st_editor_select(editor, (StSelection){pawn->cell, pawn->key});
    wait_for_quiet();
    Cost *costs = g_new(Cost, st_panel_kind_count);
    for (size_t i = 0; i < st_panel_kind_count; i++)
        costs[i] = time_panel(window, workspace, &st_panel_kinds[i]);
    return costs;
}

static void run(void)
{
    StWindow *window = gui_open_window();
    g_autofree Cost *small = time_panels(window, ST_TICKS_PER_DAY);
    st_editor_open(st_window_get_editor(window), st_scenario_new(crowd(200)), "large", NULL);
    g_autofree Cost *large = time_panels(window, ST_TICKS_PER_HOUR);
    printf("%-12s %-23s %s\n", "", "The village", "200 busy pawns on 1024×1024");
    printf("%-12s %11s %11s %11s %11s\n", "Panel", "Showing it", "A step", "Showing it", "A step");
    for (size_t i = 0; i < st_panel_kind_count; i++)
        printf("%-12s %8.1f ms %8.1f ms %8.1f ms %8.1f ms\n", st_panel_kinds[i].title,
               small[i].showing, small[i].step, large[i].showing, large[i].step);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/panels", run);
    return g_test_run();
}
