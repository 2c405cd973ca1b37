#include "app/actions/actions.h"
#include "app/breaks/hunter.h"
#include "app/breaks/pin_dialog.h"
#include "app/breaks/stopper.h"
#include "app/breaks/test_dialog.h"

static void add_pin(StWindow *window, StPinKind kind)
{
    StDocument *document = st_editor_get_document(st_window_get_editor(window));
    st_window_show_panel(window, "breakpoints");
    st_pin_dialog_show(window, kind,
                       st_pins_count(&st_document_get_scenario(document)->history->pins, kind));
}

static void add_breakpoint(StWindow *window)
{
    add_pin(window, ST_PIN_BREAKPOINT);
}

static void add_watch(StWindow *window)
{
    add_pin(window, ST_PIN_WATCH);
}

static void seek_next_hit(StHunter *hunter)
{
    st_hunter_seek(hunter, ST_PIN_BREAKPOINT, ST_ALL_BREAKPOINTS, true);
}

static void seek_last_hit(StHunter *hunter)
{
    st_hunter_seek(hunter, ST_PIN_BREAKPOINT, ST_ALL_BREAKPOINTS, false);
}

/* A long search brings up the panel that shows its progress. */
static void on_progressed(StWindow *window, StHunter *hunter)
{
    GAction *stop = g_action_map_lookup_action(G_ACTION_MAP(window), "stop-searching");
    bool searching = st_hunter_get_progress(hunter) >= 0;
    if (searching && !g_action_get_enabled(stop))
        st_window_show_panel(window, "breakpoints");
    g_simple_action_set_enabled(G_SIMPLE_ACTION(stop), searching);
}

void st_breakpoint_actions_add(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    StHunter *hunter = st_hunter_of(editor);
    st_stopper_attach(editor);
    st_action_add(window, "add-breakpoint", add_breakpoint, window);
    st_action_add(window, "add-watch", add_watch, window);
    st_action_add(window, "next-hit", seek_next_hit, hunter);
    st_action_add(window, "last-hit", seek_last_hit, hunter);
    st_action_add(window, "save-test", st_test_dialog_show, window);
    g_simple_action_set_enabled(st_action_add(window, "stop-searching", st_hunter_cancel, hunter),
                                FALSE);
    g_signal_connect_object(hunter, "progressed", G_CALLBACK(on_progressed), window,
                            G_CONNECT_SWAPPED);
}
