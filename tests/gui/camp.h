/* The small colony that the tests of playing share. */
#pragma once

#include "gui/driver.h"
#include "support/support.h"

static const StCell hearth = {8, 2};
static const StCell crate = {1, 5};
static const StCell bed = {10, 4};

static inline StEditor *editor_of(StWindow *window)
{
    return st_window_get_editor(window);
}

static inline void run(StWindow *window, const char *text)
{
    st_test_submit(gui_document(window), text);
}

/* Ada and Bram, with no events but those that a test fires. */
static inline void pitch_camp(StWindow *window)
{
    StWorld *world = st_test_world_new("............\n"
                                       "............\n"
                                       "..@..@......\n"
                                       "............\n"
                                       "..........B.\n"
                                       ".C..........\n"
                                       "............\n"
                                       "............\n");
    st_test_do(world, "{'do':'place','what':'hearth','at':[8,2]}");
    st_editor_open(editor_of(window), st_scenario_new(world), "camp", NULL);
    run(window, "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':0}}");
    gui_key("s");
}

static inline StWindow *open_camp(void)
{
    StWindow *window = gui_open_window();
    pitch_camp(window);
    return window;
}

static inline bool is_playing(StWindow *window)
{
    return st_player_is_playing(st_editor_get_player(editor_of(window)));
}

static inline StTick playhead(StWindow *window)
{
    return st_document_get_playhead(gui_document(window));
}

static inline void choose_from_menu(StWindow *window, StCell cell, const char *entry)
{
    gui_point_at_cell(window, cell);
    gui_button("click", GDK_BUTTON_SECONDARY);
    gui_click(gui_find_label(gui_find_type(window, GTK_TYPE_POPOVER_MENU), entry));
}
