#include "app/actions/actions.h"
#include "app/map/map_input.h"
#include "app/panels/stamps_panel.h"
#include "app/tools/clipboard.h"
#include "app/tools/resize_dialog.h"
#include "app/tools/selecting.h"

static void shrink_brush(StToolbox *toolbox)
{
    st_toolbox_resize_brush(toolbox, -1);
}

static void grow_brush(StToolbox *toolbox)
{
    st_toolbox_resize_brush(toolbox, 1);
}

static void draw_zones(StToolbox *toolbox)
{
    g_object_set(toolbox, "shelf", ST_SHELF_ZONES, "tool", ST_TOOL_RECTANGLE, "outline", FALSE,
                 NULL);
}

static void next_mirror(StToolbox *toolbox)
{
    StMirror mirror = st_toolbox_get_settings(toolbox)->mirror;
    g_object_set(toolbox, "mirror", (mirror + 1) % (ST_MIRROR_BOTH + 1), NULL);
}

static void orient(StMapArea *map, StOrientation orientation)
{
    st_gesture_orient(st_map_area_get_gesture(map), orientation);
    st_map_area_gesture_changed(map);
}

static void flip_across(StMapArea *map)
{
    orient(map, ST_FLIPPED_ACROSS);
}

static void flip_down(StMapArea *map)
{
    orient(map, ST_FLIPPED_DOWN);
}

static void turn(StMapArea *map)
{
    orient(map, ST_TURNED);
}

void st_tool_actions_add(StWindow *window, StMapArea *map)
{
    static const char *const properties[] = {"tool",    "shelf",  "outline", "blueprint",
                                             "bedroom", "mirror", "dim"};
    StEditor *editor = st_window_get_editor(window);
    StToolbox *toolbox = st_editor_get_toolbox(editor);
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++)
        st_action_add_property(window, properties[i], G_OBJECT(toolbox), properties[i]);
    st_action_add(window, "draw-zones", draw_zones, toolbox);
    st_action_add(window, "next-mirror", next_mirror, toolbox);
    st_action_add(window, "smaller-brush", shrink_brush, toolbox);
    st_action_add(window, "larger-brush", grow_brush, toolbox);
    st_action_add(window, "flip-across", flip_across, map);
    st_action_add(window, "flip-down", flip_down, map);
    st_action_add(window, "turn", turn, map);
    st_action_add(window, "cell-cursor", st_map_input_toggle_cursor, map);

    st_action_add(window, "cut", st_clipboard_cut, window);
    st_action_add(window, "copy", st_clipboard_copy, window);
    st_action_add(window, "paste", st_clipboard_paste, window);
    st_action_add(window, "delete", st_selection_delete, editor);
    st_action_add(window, "fill-selection", st_selection_fill, editor);
    st_action_add(window, "select-all", st_select_all, editor);
    st_action_add(window, "select-none", st_select_none, editor);
    st_action_add(window, "select-inverse", st_select_inverse, editor);
    st_action_add(window, "keep-stamp", st_stamps_panel_ask_name, window);
    st_action_add(window, "resize", st_resize_dialog_show, window);
    st_action_add(window, "crop", st_resize_dialog_show_crop, window);
}
