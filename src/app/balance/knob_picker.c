#include "app/balance/knob_picker.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

struct _StKnobPicker {
    GtkBox parent_instance;
    GtkDropDown *registries, *rows, *fields;
    StDefs *defs;
    GPtrArray *knobs;   /* Of the chosen row. */
    GPtrArray *offered; /* Those of them that `fields` lists. */
    bool filling;
};
G_DEFINE_FINAL_TYPE(StKnobPicker, st_knob_picker, GTK_TYPE_BOX)

const StKnob *st_knob_picker_get(StKnobPicker *self)
{
    guint position = gtk_drop_down_get_selected(self->fields);
    return position < self->offered->len ? self->offered->pdata[position] : NULL;
}

static void fill(StKnobPicker *self, GtkDropDown *list, GPtrArray *labels, guint selected)
{
    g_ptr_array_add(labels, NULL);
    g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)labels->pdata);
    self->filling = true;
    gtk_drop_down_set_model(list, G_LIST_MODEL(model));
    gtk_drop_down_set_selected(list, selected);
    self->filling = false;
}

/* Not those that only change how the row reads or looks, nor those made of others. */
static bool is_worth_turning(const StKnob *knob)
{
    const StKnob *field = knob;
    while (field->parent->parent != NULL)
        field = field->parent;
    return !g_str_equal(field->key, "label") && !g_str_equal(field->key, "cue") &&
           knob->value->kind != ST_VALUE_LIST && knob->value->kind != ST_VALUE_OBJECT;
}

/* The field with that path if there is one, or else the first number. */
static void list_fields(StKnobPicker *self, const char *path)
{
    StRowRef row = {gtk_drop_down_get_selected(self->registries),
                    (StRow)(gtk_drop_down_get_selected(self->rows) + 1)};
    g_ptr_array_set_size(self->offered, 0);
    g_clear_pointer(&self->knobs, g_ptr_array_unref);
    self->knobs = row.row != 0 ? st_knobs_of_row(self->defs, row) : g_ptr_array_new();
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    guint selected = GTK_INVALID_LIST_POSITION;
    for (guint i = 1; i < self->knobs->len; i++) {
        StKnob *knob = self->knobs->pdata[i];
        if (!is_worth_turning(knob))
            continue;
        bool number = knob->kind == ST_KIND_INT || knob->kind == ST_KIND_DECIMAL;
        if (g_strcmp0(knob->path, path) == 0 || (number && selected == GTK_INVALID_LIST_POSITION))
            selected = labels->len;
        g_ptr_array_add(self->offered, knob);
        g_ptr_array_add(labels, knob->label);
    }
    fill(self, self->fields, labels, selected != GTK_INVALID_LIST_POSITION ? selected : 0);
    g_signal_emit_by_name(self, "chosen");
}

static void list_rows(StKnobPicker *self, const char *id, const char *path)
{
    StRegistry registry = gtk_drop_down_get_selected(self->registries);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    ST_ROWS_FOREACH (row, self->defs, registry)
        g_ptr_array_add(labels, (char *)st_defs_label(self->defs, registry, row));
    StRow row = id != NULL ? st_defs_find(self->defs, registry, id) : 0;
    fill(self, self->rows, labels, MAX(row, 1) - 1);
    list_fields(self, path);
}

void st_knob_picker_set_data(StKnobPicker *self, const StDefs *defs)
{
    if (self->defs == defs)
        return;
    const StKnob *knob = st_knob_picker_get(self);
    g_autofree char *path = knob != NULL ? g_strdup(knob->path) : NULL;
    g_autofree char *id =
        knob != NULL ? g_strdup(st_value_get_string(((StKnob *)self->knobs->pdata[0])->value, "id"))
                     : NULL;
    g_clear_pointer(&self->defs, st_defs_unref);
    self->defs = st_defs_ref(defs);
    list_rows(self, id, path);
}

static void on_selected(StKnobPicker *self, GParamSpec *property G_GNUC_UNUSED, GtkDropDown *list)
{
    if (self->filling || self->defs == NULL)
        return;
    if (list == self->registries)
        list_rows(self, NULL, NULL);
    else if (list == self->rows)
        list_fields(self, NULL);
    else
        g_signal_emit_by_name(self, "chosen");
}

static GtkDropDown *add_list(StKnobPicker *self, const char *name)
{
    GtkWidget *list = gtk_drop_down_new(
        NULL, gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    gtk_drop_down_set_enable_search(GTK_DROP_DOWN(list), TRUE);
    st_widget_set_accessible_name(list, name);
    gtk_widget_set_tooltip_text(list, name);
    g_signal_connect_object(list, "notify::selected", G_CALLBACK(on_selected), self,
                            G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(self), list);
    return GTK_DROP_DOWN(list);
}

static void st_knob_picker_finalize(GObject *object)
{
    StKnobPicker *self = ST_KNOB_PICKER(object);
    g_clear_pointer(&self->defs, st_defs_unref);
    g_clear_pointer(&self->knobs, g_ptr_array_unref);
    g_ptr_array_unref(self->offered);
    G_OBJECT_CLASS(st_knob_picker_parent_class)->finalize(object);
}

static void st_knob_picker_class_init(StKnobPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_knob_picker_finalize;
    g_signal_new("chosen", ST_TYPE_KNOB_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_knob_picker_init(StKnobPicker *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "linked");
    self->offered = g_ptr_array_new();
    self->registries = add_list(self, _("Registry"));
    self->rows = add_list(self, _("Row"));
    self->fields = add_list(self, _("Field"));
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        g_ptr_array_add(labels, _(st_registries[registry].label));
    fill(self, self->registries, labels, ST_REGISTRY_RECIPES);
}
