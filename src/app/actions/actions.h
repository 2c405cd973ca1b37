/* A window's actions, a file for each menu. ui/window.ui has their menu entries. */
#pragma once

#include "app/dock/workspace.h"
#include "app/map/map_area.h"
#include "app/window.h"

void st_file_actions_add(StWindow *window);
void st_edit_actions_add(StWindow *window);
void st_tool_actions_add(StWindow *window, StMapArea *map);
void st_time_actions_add(StWindow *window);
void st_pack_actions_add(StWindow *window);
void st_branch_actions_add(StWindow *window);
void st_breakpoint_actions_add(StWindow *window);
void st_timeline_actions_add(StWindow *window, StMapArea *map);
void st_view_actions_add(StWindow *window, StMapArea *map);
/* Also fills `panel_list` with an entry for each panel. */
void st_dock_actions_add(StWindow *window, StWorkspace *workspace, GMenu *panel_list);
/* Only those whose actions are in `menu`, unless that is NULL. The window owns the controller. */
GtkEventController *st_shortcuts_add(StWindow *window, GMenuModel *menu);
/* As GTK writes accelerators, or NULL. The action is detailed, like "win.tool::brush". */
const char *st_shortcut_keys(const char *action);
GtkShortcut *st_shortcut_new(const char *keys, const char *action);

/* An action without argument or state. `run` gets `subject`, which must last as the window does. */
#define st_action_add(window, name, run, subject)                                                  \
    st_action_add_callback(window, name, G_CALLBACK(run), G_OBJECT(subject))
GSimpleAction *st_action_add_callback(StWindow *window, const char *name, GCallback run,
                                      GObject *subject);
/* The same with a string argument, which `run` gets next, as a GVariant. */
#define st_action_add_with_text(window, name, run, subject)                                        \
    st_action_add_text_callback(window, name, G_CALLBACK(run), G_OBJECT(subject))
void st_action_add_text_callback(StWindow *window, const char *name, GCallback run,
                                 GObject *subject);
void st_action_add_property(StWindow *window, const char *name, GObject *object,
                            const char *property);
