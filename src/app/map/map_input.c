#include "app/map/map_input.h"

#include "app/map/order_menu.h"
#include "app/tools/selecting.h"

#include <math.h>

#define WHEEL_ZOOM 1.25
#define ARROW_PIXELS 96.0

enum {
    PAGE_CELLS = 8,
};

typedef struct {
    StMapArea *area;
    StEditor *editor;
    StGesture *gesture;
    StCamera *camera;
    StPoint pointer;
    bool pointer_inside;
    StCell cursor; /* Where the keyboard points, in the pointer's stead; or ST_NO_CELL. */
    GdkModifierType keys;
    StPoint pressed;
    guint button;   /* The one that began the gesture, or 0. */
    StPoint panned; /* How far the present drag has moved the map. */
    double pinched;
} Input;

static bool has_cursor(const Input *input)
{
    return input->cursor.x >= 0;
}

static void follow_pointer(Input *input)
{
    bool tracked = input->pointer_inside || st_gesture_is_dragging(input->gesture);
    StCell cell = has_cursor(input) ? input->cursor
                  : tracked         ? st_camera_cell_at(input->camera, input->pointer)
                                    : ST_NO_CELL;
    st_editor_set_hovered(input->editor, cell);
    if (st_gesture_move(input->gesture, cell, input->keys))
        st_map_area_gesture_changed(input->area);
}

static void move_pointer(Input *input, GtkEventController *controller, StPoint point)
{
    /* GTK also reports a pointer that lies still, which mustn't take over from the keyboard. */
    bool moved = fabs(point.x - input->pointer.x) >= 1 || fabs(point.y - input->pointer.y) >= 1;
    if (has_cursor(input) && (!moved || st_gesture_is_dragging(input->gesture)))
        return;
    input->cursor = ST_NO_CELL;
    input->pointer = point;
    if (gtk_event_controller_get_current_event(controller) != NULL)
        input->keys = gtk_event_controller_get_current_event_state(controller);
    follow_pointer(input);
}

static void on_motion(GtkEventController *controller, double x, double y, Input *input)
{
    input->pointer_inside = true;
    move_pointer(input, controller, (StPoint){x, y});
}

/* So that Space and the arrows reach the map after a visit to the palette. */
static void on_enter(GtkEventController *controller, double x, double y, Input *input)
{
    GtkWidget *widget = GTK_WIDGET(input->area);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (focus == NULL ||
        (!GTK_IS_EDITABLE(focus) && gtk_widget_get_native(focus) == gtk_widget_get_native(widget)))
        gtk_widget_grab_focus(widget);
    on_motion(controller, x, y, input);
}

static void on_leave(Input *input)
{
    input->pointer_inside = false;
    follow_pointer(input);
}

static void pan_with_drag(Input *input, double dx, double dy)
{
    st_camera_pan(input->camera, dx - input->panned.x, dy - input->panned.y);
    input->panned = (StPoint){dx, dy};
    st_map_area_camera_changed(input->area);
}

static void on_pan_begin(Input *input)
{
    input->panned = (StPoint){0};
}

static void cancel_gesture(Input *input)
{
    input->button = 0;
    st_gesture_cancel(input->gesture);
    st_map_area_gesture_changed(input->area);
}

static bool is_playing(const Input *input)
{
    return st_document_get_mode(st_editor_get_document(input->editor)) == ST_MODE_PLAY;
}

static void on_press(GtkEventController *controller, double x, double y, Input *input)
{
    gtk_widget_grab_focus(GTK_WIDGET(input->area));
    if (st_gesture_is_dragging(input->gesture)) {
        cancel_gesture(input);
        return;
    }
    input->pressed = (StPoint){x, y};
    input->cursor = ST_NO_CELL;
    on_motion(controller, x, y, input);
    input->button = gtk_gesture_single_get_button(GTK_GESTURE_SINGLE(controller));
    if (input->button == GDK_BUTTON_PRIMARY)
        st_gesture_begin(input->gesture);
    else if (!is_playing(input))
        st_gesture_begin_capture(input->gesture);
    else
        st_order_menu_show(input->area, input->pressed);
    st_map_area_gesture_changed(input->area);
}

static bool began_gesture(const Input *input, GtkEventController *controller)
{
    return st_gesture_is_dragging(input->gesture) &&
           input->button == gtk_gesture_single_get_button(GTK_GESTURE_SINGLE(controller));
}

static void on_drag(GtkEventController *controller, double dx, double dy, Input *input)
{
    if (began_gesture(input, controller))
        move_pointer(input, controller, (StPoint){input->pressed.x + dx, input->pressed.y + dy});
}

static void on_release(GtkEventController *controller, double dx, double dy, Input *input)
{
    if (!began_gesture(input, controller))
        return;
    input->button = 0;
    input->pointer = (StPoint){input->pressed.x + dx, input->pressed.y + dy};
    follow_pointer(input);
    st_gesture_end(input->gesture);
    input->pointer_inside =
        gtk_widget_contains(GTK_WIDGET(input->area), input->pointer.x, input->pointer.y);
    follow_pointer(input);
    st_map_area_gesture_changed(input->area);
}

static gboolean on_scroll(Input *input, double dx G_GNUC_UNUSED, double dy,
                          GtkEventControllerScroll *controller)
{
    /* Touchpads report pixels, and wheels notches. */
    bool wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    st_camera_zoom_at(input->camera, input->pointer, pow(WHEEL_ZOOM, wheel ? -dy : -dy / 30));
    st_map_area_camera_changed(input->area);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(Input *input)
{
    input->pinched = 1;
    cancel_gesture(input);
}

static void on_pinch(Input *input, double scale, GtkGesture *pinch)
{
    StPoint middle = input->pointer;
    gtk_gesture_get_bounding_box_center(pinch, &middle.x, &middle.y);
    st_camera_zoom_at(input->camera, middle, scale / input->pinched);
    st_camera_settle(input->camera);
    input->pinched = scale;
    st_map_area_camera_changed(input->area);
}

static void put_cursor(Input *input, StCell cell)
{
    StRect map = st_world_bounds(st_editor_get_world(input->editor));
    input->cursor = (StCell){CLAMP(cell.x, 0, map.width - 1), CLAMP(cell.y, 0, map.height - 1)};
    if (!st_rect_contains(st_rect_grow(st_camera_visible(input->camera), -2), input->cursor)) {
        st_camera_look_at(input->camera, (StPoint){input->cursor.x + 0.5, input->cursor.y + 0.5});
        st_map_area_camera_changed(input->area);
    }
    follow_pointer(input);
}

static Input *input_of(StMapArea *area)
{
    return g_object_get_data(G_OBJECT(area), "st-input");
}

void st_map_input_toggle_cursor(StMapArea *area)
{
    Input *input = input_of(area);
    gtk_widget_grab_focus(GTK_WIDGET(area));
    if (has_cursor(input)) {
        cancel_gesture(input);
        input->cursor = ST_NO_CELL;
        follow_pointer(input);
        return;
    }
    StCell hovered = st_editor_get_hovered(input->editor);
    StPoint middle = input->camera->goal.center;
    put_cursor(input, hovered.x >= 0 ? hovered : (StCell){(int32_t)middle.x, (int32_t)middle.y});
}

static void step(Input *input, StCell way, GdkModifierType keys)
{
    if (has_cursor(input)) {
        int32_t cells = keys & GDK_CONTROL_MASK ? PAGE_CELLS : 1;
        put_cursor(input,
                   (StCell){input->cursor.x + cells * way.x, input->cursor.y + cells * way.y});
        return;
    }
    st_camera_glide(input->camera, -way.x * ARROW_PIXELS, -way.y * ARROW_PIXELS);
    st_map_area_camera_changed(input->area);
}

/* As the left button going down, and the next time coming up. The keys held as it begins count for
 * the whole gesture, since Ctrl also hurries the cursor. */
static void press_at_cursor(Input *input, GdkModifierType keys)
{
    StTool tool = st_toolbox_get_settings(st_editor_get_toolbox(input->editor))->tool;
    bool ends = st_gesture_is_dragging(input->gesture);
    if (!ends) {
        input->keys = keys;
        follow_pointer(input);
        ends =
            !st_gesture_moves(input->gesture) && (tool == ST_TOOL_FILL || tool == ST_TOOL_WAND ||
                                                  tool == ST_TOOL_SAME || tool == ST_TOOL_PICKER);
        st_gesture_begin(input->gesture);
    }
    if (ends) {
        st_gesture_end(input->gesture);
        input->keys = 0;
        follow_pointer(input);
    }
    st_map_area_gesture_changed(input->area);
}

static void open_menu_at_cursor(Input *input)
{
    if (is_playing(input)) {
        StPoint middle = {input->cursor.x + 0.5, input->cursor.y + 0.5};
        st_order_menu_show(input->area, st_camera_to_screen(input->camera, middle));
    } else if (!st_gesture_is_dragging(input->gesture)) {
        st_gesture_begin_capture(input->gesture);
        st_gesture_end(input->gesture);
    }
}

/* One step back each time: the gesture, the tool, the selection, the cursor. */
static void escape(Input *input)
{
    StToolbox *toolbox = st_editor_get_toolbox(input->editor);
    const StToolSettings *settings = st_toolbox_get_settings(toolbox);
    StSelection inspected = st_editor_get_selection(input->editor);
    if (st_gesture_is_dragging(input->gesture))
        cancel_gesture(input);
    else if (settings->tool != ST_TOOL_SELECT)
        g_object_set(toolbox, "tool", ST_TOOL_SELECT, NULL);
    else if (settings->selection != NULL || inspected.cell.x >= 0 || !has_cursor(input))
        st_select_none(input->editor);
    else
        st_map_input_toggle_cursor(input->area);
}

/* The ghost follows Shift and Ctrl without waiting for the pointer to move. */
static void note_modifier(Input *input, guint key, bool down)
{
    GdkModifierType mask = key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R       ? GDK_SHIFT_MASK
                           : key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? GDK_CONTROL_MASK
                                                                                  : 0;
    if (mask == 0 || has_cursor(input))
        return;
    input->keys = down ? input->keys | mask : input->keys & ~mask;
    follow_pointer(input);
}

static void on_key_released(Input *input, guint key)
{
    note_modifier(input, key, false);
}

static gboolean on_key(Input *input, guint key, guint code G_GNUC_UNUSED, GdkModifierType keys)
{
    static const StCell ways[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}}; /* As the keys are numbered. */
    note_modifier(input, key, true);
    if (keys & GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    bool enters = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
        step(input, ways[key - GDK_KEY_Left], keys);
    else if (enters && has_cursor(input))
        press_at_cursor(input, keys);
    else if (enters)
        st_map_input_toggle_cursor(input->area);
    else if (key == GDK_KEY_Menu && has_cursor(input))
        open_menu_at_cursor(input);
    else if (key == GDK_KEY_Escape)
        escape(input);
    else if (key == GDK_KEY_Tab)
        st_editor_set_mode(input->editor, is_playing(input) ? ST_MODE_DESIGN : ST_MODE_PLAY);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static GtkEventController *add(Input *input, GtkEventController *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(input->area), controller);
    return controller;
}

static GtkEventController *add_for_button(Input *input, GtkGesture *gesture, guint button)
{
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(gesture), button);
    return add(input, GTK_EVENT_CONTROLLER(gesture));
}

void st_map_input_attach(StMapArea *area)
{
    Input *input = g_new(Input, 1);
    *input = (Input){
        .area = area,
        .editor = st_map_area_get_editor(area),
        .gesture = st_map_area_get_gesture(area),
        .camera = st_map_area_get_camera(area),
        .cursor = ST_NO_CELL,
    };
    g_object_set_data_full(G_OBJECT(area), "st-input", input, g_free);
    g_signal_connect_swapped(area, "camera-moved", G_CALLBACK(follow_pointer), input);

    GtkEventController *motion = add(input, gtk_event_controller_motion_new());
    g_signal_connect(motion, "enter", G_CALLBACK(on_enter), input);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), input);

    static const guint buttons[] = {GDK_BUTTON_PRIMARY, GDK_BUTTON_SECONDARY};
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        GtkEventController *use = add_for_button(input, gtk_gesture_drag_new(), buttons[i]);
        g_signal_connect(use, "drag-begin", G_CALLBACK(on_press), input);
        g_signal_connect(use, "drag-update", G_CALLBACK(on_drag), input);
        /* A drag that GTK cancels ends here too, and counts: it cancels one whose release comes in
         * the middle of a slow frame. */
        g_signal_connect(use, "drag-end", G_CALLBACK(on_release), input);
    }

    GtkEventController *pan = add_for_button(input, gtk_gesture_drag_new(), GDK_BUTTON_MIDDLE);
    g_signal_connect_swapped(pan, "drag-begin", G_CALLBACK(on_pan_begin), input);
    g_signal_connect_swapped(pan, "drag-update", G_CALLBACK(pan_with_drag), input);

    GtkEventController *wheel =
        add(input, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), input);

    GtkEventController *pinch = add(input, GTK_EVENT_CONTROLLER(gtk_gesture_zoom_new()));
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), input);

    GtkEventController *keys = add(input, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), input);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), input);
}
