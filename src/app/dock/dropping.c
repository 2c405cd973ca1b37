#include "app/dock/dropping.h"

#include "app/dock/tabs.h"

enum {
    /* Of the mark for a dock that isn't in view. */
    EDGE = 140,
};

typedef struct {
    StWorkspace *workspace;
    GtkWidget *mark;
    const StPanelKind *kind, *next; /* Of a drop that waits for its drag to finish. */
    StDockSide side;
    guint idle;
} Dropping;

static bool dock_bounds(StWorkspace *workspace, StDockSide side, graphene_rect_t *bounds)
{
    GtkWidget *dock = st_workspace_get_dock(workspace, side);
    return gtk_widget_get_mapped(dock) &&
           gtk_widget_compute_bounds(dock, GTK_WIDGET(workspace), bounds);
}

static StDockSide side_at(StWorkspace *workspace, double x, double y)
{
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++) {
        graphene_rect_t bounds;
        if (dock_bounds(workspace, side, &bounds) &&
            graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT((float)x, (float)y)))
            return side;
    }
    double across = x / gtk_widget_get_width(GTK_WIDGET(workspace));
    double up = 1 - y / gtk_widget_get_height(GTK_WIDGET(workspace));
    if (up < MIN(across, 1 - across))
        return ST_DOCK_BOTTOM;
    return across < 0.5 ? ST_DOCK_LEFT : ST_DOCK_RIGHT;
}

static GdkDragAction on_motion(Dropping *dropping, double x, double y)
{
    float width = (float)gtk_widget_get_width(GTK_WIDGET(dropping->workspace));
    float height = (float)gtk_widget_get_height(GTK_WIDGET(dropping->workspace));
    StDockSide side = side_at(dropping->workspace, x, y);
    graphene_rect_t bounds;
    if (!dock_bounds(dropping->workspace, side, &bounds))
        bounds = side == ST_DOCK_BOTTOM
                     ? GRAPHENE_RECT_INIT(0, height - EDGE, width, EDGE)
                     : GRAPHENE_RECT_INIT(side == ST_DOCK_LEFT ? 0 : width - EDGE, 0, EDGE, height);
    g_object_set(dropping->mark, "margin-start", (int)bounds.origin.x, "margin-top",
                 (int)bounds.origin.y, "width-request", (int)bounds.size.width, "height-request",
                 (int)bounds.size.height, "visible", TRUE, NULL);
    return GDK_ACTION_MOVE;
}

static void move_panel(gpointer data)
{
    Dropping *dropping = data;
    dropping->idle = 0;
    st_layout_move(st_workspace_get_layout(dropping->workspace), dropping->kind, dropping->side,
                   dropping->next);
    st_workspace_arrange(dropping->workspace);
    st_workspace_show_panel(dropping->workspace, dropping->kind);
}

/* The move waits, since it destroys the tab that is the drag's source. */
static gboolean on_drop(Dropping *dropping, const GValue *kind, double x, double y)
{
    gtk_widget_hide(dropping->mark);
    dropping->kind = g_value_get_pointer(kind);
    dropping->side = side_at(dropping->workspace, x, y);
    dropping->next = st_panel_kind_of_tab(
        gtk_widget_pick(GTK_WIDGET(dropping->workspace), x, y, GTK_PICK_DEFAULT));
    if (dropping->idle == 0)
        dropping->idle = g_idle_add_once(move_panel, dropping);
    return TRUE;
}

static void free_dropping(gpointer data)
{
    Dropping *dropping = data;
    g_clear_handle_id(&dropping->idle, g_source_remove);
    g_free(dropping);
}

void st_dropping_attach(StWorkspace *workspace, GtkOverlay *overlay)
{
    GtkWidget *mark = g_object_new(ADW_TYPE_BIN, "visible", FALSE, "can-target", FALSE, "halign",
                                   GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(mark, "st-drop-mark");
    gtk_overlay_add_overlay(overlay, mark);

    Dropping *dropping = g_new(Dropping, 1);
    *dropping = (Dropping){workspace, mark};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_POINTER, GDK_ACTION_MOVE);
    g_object_set_data_full(G_OBJECT(target), "st-dropping", dropping, free_dropping);
    g_signal_connect_swapped(target, "enter", G_CALLBACK(on_motion), dropping);
    g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), dropping);
    g_signal_connect_swapped(target, "leave", G_CALLBACK(gtk_widget_hide), mark);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), dropping);
    gtk_widget_add_controller(GTK_WIDGET(workspace), GTK_EVENT_CONTROLLER(target));
}
