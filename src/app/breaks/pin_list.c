#include "app/breaks/pin_list.h"

#include "app/breaks/hunter.h"
#include "app/breaks/pin_dialog.h"
#include "app/choice_label.h"
#include "app/expression_entry.h"
#include "app/pinning.h"
#include "app/widgets.h"
#include "sim/detect/detectors.h"
#include "sim/query.h"

#include <glib/gi18n.h>

struct _StPinList {
    StPanel parent_instance;
    StPinKind kind;
    GtkListBox *list;
    GArray *rows; /* Row */
    bool filling;
};
G_DEFINE_FINAL_TYPE(StPinList, st_pin_list, ST_TYPE_PANEL)

typedef struct {
    GtkCheckButton *on; /* NULL for a watch. */
    GtkLabel *title, *value;
} Row;

static const StPins *pins_of(StPinList *self)
{
    return st_editor_get_pins(st_panel_editor(self));
}

/* -1 if the row is out of date, or the list itself is setting its controls. */
static int position_of(StPinList *self, GtkWidget *widget)
{
    int position = gtk_list_box_row_get_index(
        GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW)));
    return !self->filling && (guint)position < st_pins_count(pins_of(self), self->kind) ? position
                                                                                        : -1;
}

static void seek(StPinList *self, GtkWidget *button, bool forwards)
{
    int position = position_of(self, button);
    if (position >= 0)
        st_hunter_seek(st_hunter_of(st_panel_editor(self)), self->kind, position, forwards);
}

static void seek_last(StPinList *self, GtkWidget *button)
{
    seek(self, button, false);
}

static void seek_next(StPinList *self, GtkWidget *button)
{
    seek(self, button, true);
}

static void remove_pin(StPinList *self, GtkWidget *button)
{
    int position = position_of(self, button);
    if (position >= 0)
        st_editor_put_pin(st_panel_editor(self), self->kind, (guint)position, NULL);
}

static void switch_pin(StPinList *self, GtkCheckButton *on)
{
    int position = position_of(self, GTK_WIDGET(on));
    if (position < 0)
        return;
    StValue *pin = st_pins_write_one(pins_of(self), self->kind, (guint)position);
    st_value_set(pin, "off", st_value_bool(!gtk_check_button_get_active(on)));
    st_editor_put_pin(st_panel_editor(self), self->kind, (guint)position, pin);
}

static void edit_pin(StPinList *self, GtkWidget *row)
{
    int position = position_of(self, row);
    if (position >= 0)
        st_pin_dialog_show(ST_WINDOW(gtk_widget_get_root(row)), self->kind, (guint)position);
}

static void add_button(StPinList *self, GtkBox *line, const char *icon, const char *name,
                       GCallback run)
{
    GtkWidget *button = st_icon_button_new(icon, name);
    st_watch(self, button, "clicked", run);
    gtk_box_append(line, button);
}

static void add_row(StPinList *self)
{
    bool watch = self->kind == ST_PIN_WATCH;
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    Row row = {.title = st_label_new("", NULL), .value = st_label_new("", "st-value")};
    if (!watch) {
        row.on = GTK_CHECK_BUTTON(gtk_check_button_new());
        st_widget_set_accessible_name(GTK_WIDGET(row.on), _("Stop Here"));
        st_watch(self, row.on, "toggled", switch_pin);
        gtk_box_append(line, GTK_WIDGET(row.on));
    }
    g_object_set(row.title, "hexpand", TRUE, "max-width-chars", 1, NULL);
    gtk_label_set_max_width_chars(row.value, 10);
    gtk_box_append(line, GTK_WIDGET(row.title));
    gtk_box_append(line, GTK_WIDGET(row.value));
    add_button(self, line, "st-step-back-symbolic",
               watch ? _("Go to the Last Change") : _("Go to the Last Hit"), G_CALLBACK(seek_last));
    add_button(self, line, "st-step-forward-symbolic",
               watch ? _("Go to the Next Change") : _("Go to the Next Hit"), G_CALLBACK(seek_next));
    add_button(self, line, "user-trash-symbolic",
               watch ? _("Remove Watch") : _("Remove Breakpoint"), G_CALLBACK(remove_pin));
    gtk_list_box_append(self->list, GTK_WIDGET(line));
    g_array_append_val(self->rows, row);
}

static char *title_of(const StBreakpoint *breakpoint)
{
    StSymptom symptom;
    GString *title = g_string_new(breakpoint->notice);
    if (st_symptom_find(breakpoint->notice, &symptom, NULL))
        g_string_assign(title, symptom.detector >= 0
                                   ? st_detector_label((StDetector)symptom.detector)
                                   : st_choice_label(st_notice_names[symptom.notice]));
    const char *const parts[] = {breakpoint->pawn, breakpoint->event, breakpoint->expression};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (*parts[i] != '\0')
            g_string_append_printf(title, "%s%s", title->len > 0 ? " · " : "", parts[i]);
    return g_string_free(title, FALSE);
}

static void fill_row(StPinList *self, guint position)
{
    const Row *row = &g_array_index(self->rows, Row, position);
    const StWorld *world = st_editor_get_world(st_panel_editor(self));
    StBreakpoint breakpoint = st_breakpoint_of_pin(pins_of(self), self->kind, position);
    g_autoptr(GError) error = NULL;
    bool sound = st_breakpoint_check(&breakpoint, world->defs, &error);
    g_autoptr(StExpr) expr = sound && *breakpoint.expression != '\0'
                                 ? st_query_compile(world->defs, breakpoint.expression, NULL)
                                 : NULL;
    g_autofree char *value = expr != NULL ? st_expression_value_text(expr, world, &error) : NULL;
    g_autofree char *title = title_of(&breakpoint);
    st_label_show(row->title, title);
    if (error != NULL)
        st_label_show(row->value, sound ? _("fails") : _("broken"));
    else
        st_label_show(row->value, value != NULL && row->on == NULL ? value : "");
    st_widget_set_style(GTK_WIDGET(row->value), "error", error != NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row->title), title);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row->value), error != NULL ? error->message : value);
    if (row->on != NULL)
        gtk_check_button_set_active(row->on,
                                    !st_pins_get(pins_of(self), self->kind, position)->off);
}

static void st_pin_list_refresh(StPanel *panel)
{
    StPinList *self = ST_PIN_LIST(panel);
    guint count = st_pins_count(pins_of(self), self->kind);
    for (; self->rows->len > count; g_array_set_size(self->rows, self->rows->len - 1))
        gtk_list_box_remove(self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(
                                            self->list, (int)self->rows->len - 1)));
    while (self->rows->len < count)
        add_row(self);
    self->filling = true;
    for (guint i = 0; i < count; i++)
        fill_row(self, i);
    self->filling = false;
}

static void st_pin_list_finalize(GObject *object)
{
    g_array_unref(ST_PIN_LIST(object)->rows);
    G_OBJECT_CLASS(st_pin_list_parent_class)->finalize(object);
}

static void st_pin_list_class_init(StPinListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_pin_list_finalize;
    ST_PANEL_CLASS(klass)->refresh = st_pin_list_refresh;
}

static void st_pin_list_init(StPinList *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    st_watch(self, self->list, "row-activated", edit_pin);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}

StPanel *st_pin_list_new(StPinKind kind)
{
    StPinList *self = g_object_new(ST_TYPE_PIN_LIST, NULL);
    self->kind = kind;
    bool watch = kind == ST_PIN_WATCH;
    st_widget_set_accessible_name(GTK_WIDGET(self->list), watch ? _("Watches") : _("Breakpoints"));
    GtkLabel *hint =
        st_paragraph_new(watch ? _("Follow the value of an expression")
                               : _("Stop at a notice, or when an expression comes true"),
                         "st-hint");
    gtk_label_set_max_width_chars(hint, 1);
    gtk_list_box_set_placeholder(self->list, GTK_WIDGET(hint));
    return ST_PANEL(self);
}
