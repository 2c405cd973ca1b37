#include "app/play/work_grid.h"

#include "app/play/roster.h"
#include "app/setting.h"
#include "app/widgets.h"
#include "sim/work/work_order.h"

#include <glib/gi18n.h>

struct _StWorkGrid {
    StPanel parent_instance;
    StRosterModel *roster;
    StDefs *defs; /* That the columns were made for. */
    GtkColumnView *view;
    GtkColumnViewColumn *names;
    GtkColumnViewColumn *columns[ST_MAX_WORK + 1]; /* By row. */
    bool arranging; /* The columns are being moved by us, not by the user. */
    bool dragged;   /* The user has moved one, and the colony doesn't know yet. */
};
G_DEFINE_FINAL_TYPE(StWorkGrid, st_work_grid, ST_TYPE_PANEL)

typedef struct {
    StWorkGrid *grid;
    StRow work;
    GtkLabel *priority, *skill;
    StKey pawn; /* These three are what it shows. */
    int32_t shown_priority, shown_skill;
} Cell;

static const char cell_key[] = "st-cell";
static const char work_key[] = "st-work";

static StRow work_of(gpointer column_or_factory)
{
    return (StRow)GPOINTER_TO_UINT(g_object_get_data(column_or_factory, work_key));
}

/* NULL too while the columns belong to other data than the world's. */
static const StPawn *pawn_of(GtkListItem *item)
{
    StWorkGrid *self = ((const Cell *)g_object_get_data(G_OBJECT(item), cell_key))->grid;
    const StWorld *world = st_editor_get_world(st_panel_editor(self));
    return world->defs == self->defs
               ? st_roster_model_get_pawn(self->roster, world, gtk_list_item_get_position(item))
               : NULL;
}

static char *describe_cell(const Cell *cell, const StPawn *pawn)
{
    const char *name = st_world_text(st_editor_get_world(st_panel_editor(cell->grid)), pawn->name);
    const StDefs *defs = cell->grid->defs;
    const char *work = st_defs_label(defs, ST_REGISTRY_WORK, cell->work);
    GString *text = g_string_new(NULL);
    if (cell->shown_priority == ST_WORK_OFF)
        g_string_printf(text, _("%s, %s: off"), name, work);
    else
        g_string_printf(text, _("%s, %s: priority %d"), name, work, cell->shown_priority);
    if (cell->shown_skill >= 0)
        g_string_append_printf(text, _(", skill %d"), cell->shown_skill);
    return g_string_free(text, FALSE);
}

/* Only when asked: setting a tooltip's text costs a round trip to the display. */
static gboolean explain_cell(GtkListItem *item, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                             gboolean by_keys G_GNUC_UNUSED, GtkTooltip *tooltip)
{
    const StPawn *pawn = pawn_of(item);
    if (pawn == NULL)
        return FALSE;
    g_autofree char *text = describe_cell(g_object_get_data(G_OBJECT(item), cell_key), pawn);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void show_cell(GtkListItem *item)
{
    static const char *const styles[] = {"st-off", "st-first", "st-second", "st-third",
                                         "st-fourth"};
    Cell *cell = g_object_get_data(G_OBJECT(item), cell_key);
    const StPawn *pawn = pawn_of(item);
    if (pawn == NULL)
        return;
    StRow skill = st_defs_work(cell->grid->defs, cell->work)->skill;
    int32_t level = skill != 0 ? pawn->skills[skill - 1] / 1000 : -1;
    int32_t priority = pawn->work[cell->work - 1];
    if (cell->pawn == pawn->entity.key && cell->shown_priority == priority &&
        cell->shown_skill == level)
        return;
    cell->pawn = pawn->entity.key;
    cell->shown_priority = priority;
    cell->shown_skill = level;

    GtkWidget *button = gtk_list_item_get_child(item);
    g_autofree char *number = g_strdup_printf("%d", priority);
    g_autofree char *points = g_strdup_printf("★%d", level);
    st_label_show(cell->priority, priority == ST_WORK_OFF ? "–" : number);
    st_label_show(cell->skill, level >= 0 ? points : "");
    for (int32_t each = 0; each <= ST_LAST_WORK_PRIORITY; each++)
        st_widget_set_style(button, styles[each], each == priority);
    const char *name = st_world_text(st_editor_get_world(st_panel_editor(cell->grid)), pawn->name);
    g_autofree char *description = describe_cell(cell, pawn);
    st_widget_set_accessible_name(button, description);
    g_autofree char *widget_name =
        g_strconcat(name, ".", st_defs_id(cell->grid->defs, ST_REGISTRY_WORK, cell->work), NULL);
    gtk_widget_set_name(button, widget_name);
}

static void set_priority(GtkListItem *item, int32_t priority)
{
    const Cell *cell = g_object_get_data(G_OBJECT(item), cell_key);
    const StPawn *pawn = pawn_of(item);
    if (pawn == NULL || pawn->work[cell->work - 1] == priority)
        return;
    g_autofree char *path =
        g_strconcat("work.", st_defs_id(cell->grid->defs, ST_REGISTRY_WORK, cell->work), NULL);
    st_editor_set_field(st_panel_editor(cell->grid), &pawn->entity, path,
                        priority == ST_WORK_OFF ? st_value_string("off") : st_value_int(priority));
    show_cell(item);
}

static void turn_priority(GtkListItem *item, int32_t by)
{
    const Cell *cell = g_object_get_data(G_OBJECT(item), cell_key);
    int32_t choices = ST_LAST_WORK_PRIORITY + 1;
    /* The row took the focus when the click began, but the keys belong to the cell. */
    gtk_widget_grab_focus(gtk_list_item_get_child(item));
    set_priority(item, (cell->shown_priority + by + choices) % choices);
}

static void raise_priority(GtkListItem *item)
{
    turn_priority(item, -1);
}

static void lower_priority(GtkListItem *item)
{
    turn_priority(item, 1);
}

static void set_order(StWorkGrid *self, const StWorkOrder *order)
{
    StWorkOrder present = st_work_order(st_editor_get_world(st_panel_editor(self)));
    if (memcmp(present.rows, order->rows, sizeof present.rows) == 0)
        return;
    StValue *ids = st_value_list();
    for (uint32_t i = 0; i < order->count; i++)
        st_value_append(ids,
                        st_value_string(st_defs_id(self->defs, ST_REGISTRY_WORK, order->rows[i])));
    st_editor_set_field(st_panel_editor(self), NULL, "work_order", ids);
}

static void move_work(StWorkGrid *self, StRow work, int by)
{
    StWorkOrder order = st_work_order(st_editor_get_world(st_panel_editor(self)));
    for (uint32_t i = 0; i < order.count; i++) {
        uint32_t other = i + (uint32_t)by;
        if (order.rows[i] == work && other < order.count) {
            order.rows[i] = order.rows[other];
            order.rows[other] = work;
            set_order(self, &order);
            return;
        }
    }
}

static gboolean on_key(GtkListItem *item, guint key, guint code G_GNUC_UNUSED, GdkModifierType held)
{
    const Cell *cell = g_object_get_data(G_OBJECT(item), cell_key);
    int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
    bool control = (held & GDK_CONTROL_MASK) != 0;
    if (pawn_of(item) == NULL)
        return GDK_EVENT_PROPAGATE;
    if (!control && digit >= 0 && digit <= ST_LAST_WORK_PRIORITY)
        set_priority(item, digit);
    else if (control && (key == GDK_KEY_Left || key == GDK_KEY_Right))
        move_work(cell->grid, cell->work, key == GDK_KEY_Left ? -1 : 1);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void set_up_cell(GtkListItemFactory *factory, GtkListItem *item, StWorkGrid *self)
{
    Cell *cell = g_new(Cell, 1);
    *cell = (Cell){.grid = self,
                   .work = work_of(factory),
                   .priority = GTK_LABEL(gtk_label_new("")),
                   .skill = GTK_LABEL(gtk_label_new(""))};
    g_object_set_data_full(G_OBJECT(item), cell_key, cell, g_free);
    gtk_widget_add_css_class(GTK_WIDGET(cell->skill), "st-skill");
    GtkWidget *both = g_object_new(GTK_TYPE_CENTER_BOX, NULL);
    gtk_center_box_set_center_widget(GTK_CENTER_BOX(both), GTK_WIDGET(cell->priority));
    gtk_center_box_set_end_widget(GTK_CENTER_BOX(both), GTK_WIDGET(cell->skill));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", both, "has-tooltip", TRUE, NULL);
    gtk_list_item_set_child(item, button);

    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *right =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    st_watch(item, button, "clicked", raise_priority);
    st_watch(item, button, "query-tooltip", explain_cell);
    st_watch(item, right, "released", lower_priority);
    st_watch(item, keys, "key-pressed", on_key);
    st_watch(item, self->roster, "refreshed", show_cell);
    gtk_widget_add_controller(button, keys);
    gtk_widget_add_controller(button, right);
}

static void bind_cell(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    ((Cell *)g_object_get_data(G_OBJECT(item), cell_key))->pawn = 0;
    show_cell(item);
}

static void bind_name(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    GtkLabel *name = st_label_new(gtk_string_object_get_string(gtk_list_item_get_item(item)), NULL);
    gtk_list_item_set_child(item, GTK_WIDGET(name));
}

static void remove_columns(StWorkGrid *self)
{
    for (StRow row = 1; row <= ST_MAX_WORK && self->columns[row] != NULL; row++) {
        gtk_column_view_remove_column(self->view, self->columns[row]);
        self->columns[row] = NULL;
    }
    g_clear_pointer(&self->defs, st_defs_unref);
}

static void add_columns(StWorkGrid *self, const StDefs *defs)
{
    self->defs = st_defs_ref(defs);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_WORK) {
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
        g_object_set_data(G_OBJECT(factory), work_key, GUINT_TO_POINTER(row));
        g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_cell), self, 0);
        g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), NULL);
        g_autoptr(GtkColumnViewColumn) column =
            gtk_column_view_column_new(st_defs_label(defs, ST_REGISTRY_WORK, row), factory);
        g_object_set_data(G_OBJECT(column), work_key, GUINT_TO_POINTER(row));
        gtk_column_view_column_set_expand(column, TRUE);
        gtk_column_view_append_column(self->view, column);
        self->columns[row] = column;
    }
}

static StWorkOrder order_of_columns(StWorkGrid *self)
{
    GListModel *columns = gtk_column_view_get_columns(self->view);
    StWorkOrder order = {0};
    for (guint i = 0; i < g_list_model_get_n_items(columns); i++) {
        g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(columns, i);
        if (column != self->names)
            order.rows[order.count++] = work_of(column);
    }
    return order;
}

static void put_column(StWorkGrid *self, GtkColumnViewColumn *column, guint position)
{
    g_autoptr(GtkColumnViewColumn) there =
        g_list_model_get_item(gtk_column_view_get_columns(self->view), position);
    if (there != column)
        gtk_column_view_insert_column(self->view, position, column);
}

static void st_work_grid_refresh(StPanel *panel)
{
    StWorkGrid *self = ST_WORK_GRID(panel);
    StEditor *editor = st_panel_editor(self);
    if (self->dragged && st_editor_get_world(editor)->defs == self->defs) {
        StWorkOrder dragged = order_of_columns(self);
        set_order(self, &dragged);
    }
    self->dragged = false;

    const StWorld *world = st_editor_get_world(editor);
    self->arranging = true;
    if (world->defs != self->defs) {
        remove_columns(self);
        add_columns(self, world->defs);
    }
    StWorkOrder order = st_work_order(world);
    put_column(self, self->names, 0);
    for (uint32_t i = 0; i < order.count; i++)
        put_column(self, self->columns[order.rows[i]], i + 1);
    self->arranging = false;
    st_roster_model_refresh(self->roster, world);
}

/* A drag takes a column out and puts it back, so its outcome is read later. */
static void on_columns_changed(StWorkGrid *self)
{
    if (self->arranging)
        return;
    self->dragged = true;
    st_panel_refresh_soon(ST_PANEL(self));
}

static void st_work_grid_finalize(GObject *object)
{
    g_object_unref(ST_WORK_GRID(object)->roster);
    g_clear_pointer(&ST_WORK_GRID(object)->defs, st_defs_unref);
    G_OBJECT_CLASS(st_work_grid_parent_class)->finalize(object);
}

static void st_work_grid_class_init(StWorkGridClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_work_grid_finalize;
    ST_PANEL_CLASS(klass)->refresh = st_work_grid_refresh;
}

static void st_work_grid_init(StWorkGrid *self)
{
    self->roster = st_roster_model_new();
    GListModel *names = g_object_ref(st_roster_model_get_names(self->roster));
    self->view =
        GTK_COLUMN_VIEW(gtk_column_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(names))));
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "st-work");
    st_widget_set_accessible_name(GTK_WIDGET(self->view), _("Work priorities"));

    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(bind_name), NULL);
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(_("Colonist"), factory);
    gtk_column_view_column_set_fixed_width(column, 110);
    gtk_column_view_append_column(self->view, column);
    self->names = column;
    st_watch(self, gtk_column_view_get_columns(self->view), "items-changed", on_columns_changed);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                              "vexpand", TRUE, NULL));
    GtkLabel *help =
        st_label_new(_("1 comes first, and ties go from the left. Click, right-click or type "
                       "0 to 4. Drag a heading, or press Ctrl+← or Ctrl+→, to reorder."),
                     "st-help");
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(help));
    adw_bin_set_child(ADW_BIN(self), box);
}
