#include "app/map/map_input.h"

#include "app/map/order_menu.h"
#include "world/lookup.h"

#include <math.h>

#define WHEEL_ZOOM 1.25
#define ARROW_PIXELS 96.0
#define CLICK_SLACK_PIXELS 4.0

typedef struct {
    StMapArea *area;
    StEditor *editor;
    StGesture *gesture;
    StCamera *camera;
    StPoint pointer;
    bool pointer_inside;
    bool shift;
    StPoint pressed;
    bool selecting; /* The left button went down with the select tool. */
    StPoint panned; /* How far the present drag has moved the map. */
    double pinched;
} Input;

static void follow_pointer(Input *input)
{
    bool tracked = input->pointer_inside || st_gesture_is_dragging(input->gesture);
    StCell cell = tracked ? st_camera_cell_at(input->camera, input->pointer) : ST_NO_CELL;
    st_editor_set_hovered(input->editor, cell);
    if (st_gesture_move(input->gesture, cell, input->shift))
        st_map_area_gesture_changed(input->area);
}

static void move_pointer(Input *input, GtkEventController *controller, StPoint point)
{
    input->pointer = point;
    input->shift = gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK;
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

/* A second click on a pawn gets at the cell beneath it. */
static void select_at(Input *input, StCell cell)
{
    const StWorld *world = st_editor_get_world(input->editor);
    if (!st_world_contains(world, cell)) {
        st_editor_select(input->editor, ST_NO_SELECTION);
        return;
    }
    const StPawn *pawn = st_world_pawn_at(world, cell);
    if (pawn == NULL) {
        /* A walking pawn is drawn on its way to the next cell. */
        ST_ENTITIES_FOREACH (StPawn, walker, world, ST_POOL_PAWNS)
            if (st_cell_equal(st_pawn_next_cell(world, walker), cell))
                pawn = walker;
    }
    bool fresh = pawn != NULL && pawn->entity.key != st_editor_get_selection(input->editor).pawn;
    st_editor_select(input->editor, (StSelection){cell, fresh ? pawn->entity.key : 0});
}

static void on_press(GtkEventController *controller, double x, double y, Input *input)
{
    gtk_widget_grab_focus(GTK_WIDGET(input->area));
    input->pressed = (StPoint){x, y};
    input->panned = (StPoint){0};
    on_motion(controller, x, y, input);
    input->selecting =
        st_toolbox_get_settings(st_editor_get_toolbox(input->editor))->tool == ST_TOOL_SELECT;
    if (input->selecting)
        return;
    st_gesture_begin(input->gesture, st_camera_cell_at(input->camera, input->pressed),
                     input->shift);
    st_map_area_gesture_changed(input->area);
}

static bool has_panned(const Input *input)
{
    return input->panned.x != 0 || input->panned.y != 0;
}

static void on_drag(GtkEventController *controller, double dx, double dy, Input *input)
{
    if (input->selecting && (has_panned(input) || hypot(dx, dy) > CLICK_SLACK_PIXELS))
        pan_with_drag(input, dx, dy);
    move_pointer(input, controller, (StPoint){input->pressed.x + dx, input->pressed.y + dy});
}

static void on_release(Input *input, double dx, double dy)
{
    if (input->selecting) {
        if (!has_panned(input))
            select_at(input, st_camera_cell_at(input->camera, input->pressed));
        return;
    }
    if (!st_gesture_is_dragging(input->gesture))
        return;
    input->pointer = (StPoint){input->pressed.x + dx, input->pressed.y + dy};
    follow_pointer(input);
    st_gesture_end(input->gesture);
    input->pointer_inside =
        gtk_widget_contains(GTK_WIDGET(input->area), input->pointer.x, input->pointer.y);
    follow_pointer(input);
    st_map_area_gesture_changed(input->area);
}

static void cancel_gesture(Input *input)
{
    st_gesture_cancel(input->gesture);
    st_map_area_gesture_changed(input->area);
}

static void on_right_click(Input *input, int presses G_GNUC_UNUSED, double x, double y)
{
    if (st_gesture_is_dragging(input->gesture))
        cancel_gesture(input);
    else
        st_order_menu_show(input->area, (StPoint){x, y});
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

static gboolean glide(Input *input, double across, double down)
{
    st_camera_glide(input->camera, across * ARROW_PIXELS, down * ARROW_PIXELS);
    st_map_area_camera_changed(input->area);
    return GDK_EVENT_STOP;
}

/* One step back each time: the gesture, then the tool, then the selection. */
static void escape(Input *input)
{
    StToolbox *toolbox = st_editor_get_toolbox(input->editor);
    if (st_gesture_is_dragging(input->gesture))
        cancel_gesture(input);
    else if (st_toolbox_get_settings(toolbox)->tool != ST_TOOL_SELECT)
        g_object_set(toolbox, "tool", ST_TOOL_SELECT, NULL);
    else
        st_editor_select(input->editor, ST_NO_SELECTION);
}

static gboolean on_key(Input *input, guint key)
{
    switch (key) {
    case GDK_KEY_Left:
        return glide(input, 1, 0);
    case GDK_KEY_Right:
        return glide(input, -1, 0);
    case GDK_KEY_Up:
        return glide(input, 0, 1);
    case GDK_KEY_Down:
        return glide(input, 0, -1);
    case GDK_KEY_Escape:
        escape(input);
        return GDK_EVENT_STOP;
    case GDK_KEY_Tab: {
        bool design = st_document_get_mode(st_editor_get_document(input->editor)) == ST_MODE_DESIGN;
        st_editor_set_mode(input->editor, design ? ST_MODE_PLAY : ST_MODE_DESIGN);
        return GDK_EVENT_STOP;
    }
    default:
        return GDK_EVENT_PROPAGATE;
    }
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
    };
    g_object_set_data_full(G_OBJECT(area), "st-input", input, g_free);
    g_signal_connect_swapped(area, "camera-moved", G_CALLBACK(follow_pointer), input);

    GtkEventController *motion = add(input, gtk_event_controller_motion_new());
    g_signal_connect(motion, "enter", G_CALLBACK(on_enter), input);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), input);

    GtkEventController *use = add_for_button(input, gtk_gesture_drag_new(), GDK_BUTTON_PRIMARY);
    g_signal_connect(use, "drag-begin", G_CALLBACK(on_press), input);
    g_signal_connect(use, "drag-update", G_CALLBACK(on_drag), input);
    /* A drag that GTK cancels ends here too, and counts: it cancels one whose release comes in the
     * middle of a slow frame. */
    g_signal_connect_swapped(use, "drag-end", G_CALLBACK(on_release), input);

    GtkEventController *pan = add_for_button(input, gtk_gesture_drag_new(), GDK_BUTTON_MIDDLE);
    g_signal_connect_swapped(pan, "drag-begin", G_CALLBACK(on_pan_begin), input);
    g_signal_connect_swapped(pan, "drag-update", G_CALLBACK(pan_with_drag), input);

    GtkEventController *order =
        add_for_button(input, gtk_gesture_click_new(), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(order, "pressed", G_CALLBACK(on_right_click), input);

    GtkEventController *wheel =
        add(input, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), input);

    GtkEventController *pinch = add(input, GTK_EVENT_CONTROLLER(gtk_gesture_zoom_new()));
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), input);

    g_signal_connect_swapped(add(input, gtk_event_controller_key_new()), "key-pressed",
                             G_CALLBACK(on_key), input);
}
