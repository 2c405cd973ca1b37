#include "app/dock/workspace.h"

#include "app/dock/tabs.h"

enum {
    USUAL_HEIGHT = 226,
    LEAST_WIDTH = 180,
    WIDE_PERCENT = 45, /* Of the window, for a wide panel that the user hasn't sized. */
    MAXIMISED_PERCENT = 76,
    HANDLE = 1,
};

struct _StWorkspace {
    StPanel parent_instance;
    StLayout layout;
    const StPanelKind *current;
    const StPanelKind *maximised; /* Or NULL. It isn't remembered. */
    bool busy;                    /* Panes and notebooks are being set by us, not by the user. */

    GPtrArray *holders; /* In the table's order. */
    GMenuModel *panel_menu;
    GtkPaned *panes[ST_DOCK_COUNT];
    GtkWidget *docks[ST_DOCK_COUNT];
    GtkWidget *centre;
    GtkWidget *attic; /* Never shown: keeps hidden panels in the window. */
};
G_DEFINE_FINAL_TYPE(StWorkspace, st_workspace, ST_TYPE_PANEL)

static GtkWidget *holder_of(StWorkspace *self, const StPanelKind *kind)
{
    return g_ptr_array_index(self->holders, kind - st_panel_kinds);
}

static GtkNotebook *tabs_of(StWorkspace *self, const StPanelKind *kind)
{
    return GTK_NOTEBOOK(gtk_widget_get_ancestor(holder_of(self, kind), GTK_TYPE_NOTEBOOK));
}

static void make_current(StWorkspace *self, const StPanelKind *kind)
{
    if (kind == NULL || kind == self->current || self->busy)
        return;
    self->current = kind;
    g_signal_emit_by_name(self, "arranged");
}

StPanel *st_workspace_get_panel(StWorkspace *self, const StPanelKind *kind)
{
    return st_holder_get_panel(holder_of(self, kind));
}

/* A panel stays maximised only for as long as it is the current one, and in front. */
static void show_docks(StWorkspace *self)
{
    const StPlacement *large =
        self->maximised != NULL ? st_layout_find(&self->layout, self->maximised) : NULL;
    if (large == NULL || self->current != large->kind || !self->layout.docks[large->side].shown ||
        st_layout_front(&self->layout, large->side) != large)
        self->maximised = NULL;
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++)
        gtk_widget_set_visible(self->docks[side],
                               st_layout_front(&self->layout, side) != NULL &&
                                   self->layout.docks[side].shown &&
                                   (self->maximised == NULL || side == large->side));
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "arranged");
}

static void on_page_switched(StWorkspace *self, GtkWidget *holder)
{
    if (self->busy || self->holders == NULL)
        return;
    st_layout_reveal(&self->layout, st_panel_kind_at(holder));
    make_current(self, st_panel_kind_at(holder));
    if (self->maximised != NULL)
        show_docks(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static GtkNotebook *add_tabs(StWorkspace *self, StDockSide side, bool expands)
{
    GtkNotebook *tabs = st_tabs_new(self->panel_menu);
    gtk_widget_set_hexpand(GTK_WIDGET(tabs), side == ST_DOCK_BOTTOM);
    gtk_widget_set_vexpand(GTK_WIDGET(tabs), expands && side != ST_DOCK_BOTTOM);
    gtk_box_append(GTK_BOX(self->docks[side]), GTK_WIDGET(tabs));
    st_watch(self, tabs, "switch-page", on_page_switched);
    return tabs;
}

static void fill_dock(StWorkspace *self, StDockSide side)
{
    GtkNotebook *shared = NULL;
    for (guint i = 0; i < self->layout.placements->len; i++) {
        const StPlacement *each = &g_array_index(self->layout.placements, StPlacement, i);
        if (each->side != side)
            continue;
        GtkWidget *holder = holder_of(self, each->kind);
        if (each->hidden) {
            gtk_box_append(GTK_BOX(self->attic), holder);
        } else if (each->pinned) {
            st_tabs_add(add_tabs(self, side, !(each->kind->flags & ST_PANEL_COMPACT)), holder);
        } else {
            shared = shared != NULL ? shared : add_tabs(self, side, true);
            st_tabs_add(shared, holder);
        }
    }
    if (shared != NULL)
        gtk_box_reorder_child_after(GTK_BOX(self->docks[side]), GTK_WIDGET(shared),
                                    gtk_widget_get_last_child(self->docks[side]));
}

/* Without taking any panel out of its place. */
static void show_fronts(StWorkspace *self)
{
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++) {
        const StPlacement *front = st_layout_front(&self->layout, side);
        if (front == NULL)
            continue;
        GtkNotebook *tabs = tabs_of(self, front->kind);
        gtk_notebook_set_current_page(tabs,
                                      gtk_notebook_page_num(tabs, holder_of(self, front->kind)));
    }
    show_docks(self);
}

static void focus_centre(StWorkspace *self)
{
    gtk_root_set_focus(gtk_widget_get_root(self->centre), NULL);
    gtk_widget_child_focus(self->centre, GTK_DIR_TAB_FORWARD);
}

static void rebuild(StWorkspace *self)
{
    self->busy = true;
    for (GtkWidget *holder; (holder = gtk_widget_get_first_child(self->attic)) != NULL;)
        gtk_box_remove(GTK_BOX(self->attic), holder);
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++)
        for (GtkWidget *tabs; (tabs = gtk_widget_get_first_child(self->docks[side])) != NULL;)
            st_tabs_dismantle(GTK_NOTEBOOK(tabs));
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++)
        fill_dock(self, side);
    show_fronts(self);
    self->busy = false;
}

void st_workspace_arrange(StWorkspace *self)
{
    st_editor_finish_typing(st_panel_editor(self));
    focus_centre(self);
    rebuild(self);
    st_layout_save(&self->layout);
}

StLayout *st_workspace_get_layout(StWorkspace *self)
{
    return &self->layout;
}

GtkWidget *st_workspace_get_dock(StWorkspace *self, StDockSide side)
{
    return self->docks[side];
}

const StPanelKind *st_workspace_get_current(StWorkspace *self)
{
    return self->current;
}

void st_workspace_show_panel(StWorkspace *self, const StPanelKind *kind)
{
    bool was_hidden = st_layout_find(&self->layout, kind)->hidden;
    st_layout_reveal(&self->layout, kind);
    self->current = kind;
    if (was_hidden)
        st_workspace_arrange(self);
    else
        show_fronts(self);
}

void st_workspace_maximise(StWorkspace *self, const StPanelKind *kind)
{
    if (kind != NULL)
        st_workspace_show_panel(self, kind);
    self->maximised = kind;
    show_docks(self);
}

const StPanelKind *st_workspace_get_maximised(StWorkspace *self)
{
    return self->maximised;
}

void st_workspace_focus_panel(StWorkspace *self, const StPanelKind *kind)
{
    gtk_widget_grab_focus(GTK_WIDGET(tabs_of(self, kind)));
}

void st_workspace_focus_next(StWorkspace *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    const StPanelKind *from = st_panel_kind_at(focus);
    bool passed = from == NULL;
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++) {
        for (GtkWidget *tabs = gtk_widget_get_first_child(self->docks[side]); tabs != NULL;
             tabs = gtk_widget_get_next_sibling(tabs)) {
            if (passed && gtk_widget_get_mapped(tabs) && gtk_widget_grab_focus(tabs))
                return;
            passed |= st_panel_kind_at(tabs) == from;
        }
    }
    focus_centre(self);
}

static void on_focus_moved(StWorkspace *self, GParamSpec *property G_GNUC_UNUSED, GtkRoot *root)
{
    if (self->holders != NULL)
        make_current(self, st_panel_kind_at(gtk_root_get_focus(root)));
}

static int bottom_height(StWorkspace *self, int width)
{
    const StPlacement *front = st_layout_front(&self->layout, ST_DOCK_BOTTOM);
    if (front == NULL || front->height > 0)
        return front != NULL ? front->height : 0;
    if (!(front->kind->flags & ST_PANEL_COMPACT))
        return USUAL_HEIGHT;
    int tabs = 0;
    int panel = 0;
    GtkWidget *notebook = GTK_WIDGET(tabs_of(self, front->kind));
    gtk_widget_measure(gtk_widget_get_first_child(notebook), GTK_ORIENTATION_VERTICAL, -1, NULL,
                       &tabs, NULL, NULL);
    gtk_widget_measure(holder_of(self, front->kind), GTK_ORIENTATION_VERTICAL, width, NULL, &panel,
                       NULL, NULL);
    return MIN(tabs + panel, USUAL_HEIGHT);
}

/* A pane counts from its left or top, but the right and bottom docks keep their own sizes. */
static void st_workspace_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    StWorkspace *self = ST_WORKSPACE(widget);
    const StDockState *docks = self->layout.docks;
    int left = MIN(MAX(docks[ST_DOCK_LEFT].width, LEAST_WIDTH), width * 2 / 5);
    int rest = width - (gtk_widget_get_visible(self->docks[ST_DOCK_LEFT]) ? left + HANDLE : 0);
    int right = *st_layout_width(&self->layout, ST_DOCK_RIGHT);
    right = right > 0 ? right : width * WIDE_PERCENT / 100;
    int bottom = bottom_height(self, rest);
    if (self->maximised != NULL) {
        left = right = width * MAXIMISED_PERCENT / 100;
        bottom = height * MAXIMISED_PERCENT / 100;
    }
    self->busy = true;
    gtk_paned_set_position(self->panes[ST_DOCK_LEFT], left);
    gtk_paned_set_position(self->panes[ST_DOCK_RIGHT], MAX(rest - HANDLE - right, 0));
    gtk_paned_set_position(self->panes[ST_DOCK_BOTTOM], MAX(height - HANDLE - bottom, 0));
    gtk_widget_allocate(GTK_WIDGET(self->panes[ST_DOCK_LEFT]), width, height, baseline, NULL);
    self->busy = false;
}

static void st_workspace_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *least, int *natural, int *least_baseline G_GNUC_UNUSED,
                                 int *natural_baseline G_GNUC_UNUSED)
{
    gtk_widget_measure(GTK_WIDGET(ST_WORKSPACE(widget)->panes[ST_DOCK_LEFT]), orientation, for_size,
                       least, natural, NULL, NULL);
}

static void on_pane_moved(StWorkspace *self, GParamSpec *property G_GNUC_UNUSED, GtkPaned *pane)
{
    if (self->busy || self->maximised != NULL)
        return;
    int position = gtk_paned_get_position(pane);
    StPlacement *bottom = st_layout_front(&self->layout, ST_DOCK_BOTTOM);
    if (pane == self->panes[ST_DOCK_LEFT])
        self->layout.docks[ST_DOCK_LEFT].width = position;
    else if (pane == self->panes[ST_DOCK_RIGHT])
        *st_layout_width(&self->layout, ST_DOCK_RIGHT) =
            gtk_widget_get_width(GTK_WIDGET(pane)) - HANDLE - position;
    else if (bottom != NULL)
        bottom->height = gtk_widget_get_height(GTK_WIDGET(pane)) - HANDLE - position;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static GtkWidget *add_dock(StWorkspace *self, StDockSide side, GtkWidget *inner)
{
    bool bottom = side == ST_DOCK_BOTTOM;
    GtkWidget *dock = g_object_new(GTK_TYPE_BOX, "orientation",
                                   bottom ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
                                   "width-request", LEAST_WIDTH, "name", st_dock_names[side], NULL);
    gtk_widget_add_css_class(dock, "st-dock");
    self->docks[side] = dock;
    self->panes[side] = g_object_new(
        GTK_TYPE_PANED, "orientation",
        bottom ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, "start-child",
        side == ST_DOCK_LEFT ? dock : inner, "end-child", side == ST_DOCK_LEFT ? inner : dock,
        "resize-start-child", FALSE, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
    st_watch(self, self->panes[side], "notify::position", on_pane_moved);
    return GTK_WIDGET(self->panes[side]);
}

void st_workspace_set_up(StWorkspace *self, GtkWidget *centre, GMenuModel *panel_menu)
{
    self->centre = centre;
    self->panel_menu = g_object_ref(panel_menu);
    GtkWidget *above = add_dock(self, ST_DOCK_RIGHT, centre);
    GtkWidget *beside = add_dock(self, ST_DOCK_BOTTOM, above);
    adw_bin_set_child(ADW_BIN(self), add_dock(self, ST_DOCK_LEFT, beside));
    rebuild(self);
}

static void st_workspace_attach(StPanel *panel, StEditor *editor)
{
    StWorkspace *self = ST_WORKSPACE(panel);
    for (guint i = 0; i < self->holders->len; i++)
        st_panel_attach(st_holder_get_panel(g_ptr_array_index(self->holders, i)), editor);
    st_watch(self, gtk_widget_get_root(GTK_WIDGET(self)), "notify::focus-widget", on_focus_moved);
}

/* Sizes and open tabs change too often to be written each time. */
static void st_workspace_unmap(GtkWidget *widget)
{
    st_layout_save(&ST_WORKSPACE(widget)->layout);
    GTK_WIDGET_CLASS(st_workspace_parent_class)->unmap(widget);
}

static void st_workspace_dispose(GObject *object)
{
    StWorkspace *self = ST_WORKSPACE(object);
    self->busy = true;
    for (StDockSide side = 0; self->holders != NULL && side < ST_DOCK_COUNT; side++)
        for (GtkWidget *tabs; (tabs = gtk_widget_get_first_child(self->docks[side])) != NULL;)
            st_tabs_dismantle(GTK_NOTEBOOK(tabs));
    g_clear_pointer(&self->attic, gtk_widget_unparent);
    g_clear_pointer(&self->holders, g_ptr_array_unref);
    g_clear_object(&self->panel_menu);
    G_OBJECT_CLASS(st_workspace_parent_class)->dispose(object);
    st_layout_clear(&self->layout);
}

static void st_workspace_class_init(StWorkspaceClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_workspace_dispose;
    ST_PANEL_CLASS(klass)->attach = st_workspace_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->measure = st_workspace_measure;
    widget_class->size_allocate = st_workspace_size_allocate;
    widget_class->unmap = st_workspace_unmap;
    g_signal_new("arranged", ST_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_workspace_init(StWorkspace *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "st-workspace");
    self->attic = g_object_new(GTK_TYPE_BOX, "visible", FALSE, NULL);
    gtk_widget_set_parent(self->attic, GTK_WIDGET(self));
    self->holders = g_ptr_array_new_with_free_func(g_object_unref);
    for (size_t i = 0; i < st_panel_kind_count; i++)
        g_ptr_array_add(self->holders, g_object_ref_sink(st_holder_new(&st_panel_kinds[i])));
    st_layout_load(&self->layout);
    self->current = &st_panel_kinds[0];
}
