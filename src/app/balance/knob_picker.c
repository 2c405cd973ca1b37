#include "app/balance/knob_picker.h"

#include "app/data/row_form.h"
#include "app/fields/picker.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _StKnobPicker {
    GtkBox parent_instance;
    StEditor *editor; /* Borrowed; NULL until it first follows. */
    StPicker *registries, *rows, *fields;
    StDefs *defs;
    StRegistry registry;
    char *id;
    GPtrArray *knobs; /* Of the chosen row. */
    const StKnob *chosen;
};
G_DEFINE_FINAL_TYPE(StKnobPicker, st_knob_picker, GTK_TYPE_BOX)

const StKnob *st_knob_picker_get(StKnobPicker *self)
{
    return self->chosen;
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

static void list_fields(StKnobPicker *self, GtkStringList *labels)
{
    for (guint i = 1; i < self->knobs->len; i++)
        if (is_worth_turning(self->knobs->pdata[i]))
            gtk_string_list_append(labels, ((const StKnob *)self->knobs->pdata[i])->label);
}

/* The one with that label if there is one, or else the first number. */
static void pick_field(StKnobPicker *self, const char *label)
{
    self->chosen = NULL;
    for (guint i = 1; i < self->knobs->len; i++) {
        const StKnob *knob = self->knobs->pdata[i];
        bool number = knob->kind == ST_KIND_INT || knob->kind == ST_KIND_DECIMAL;
        if (is_worth_turning(knob) &&
            (g_strcmp0(knob->label, label) == 0 || (number && self->chosen == NULL)))
            self->chosen = knob;
    }
    st_picker_show(self->fields, self->chosen != NULL ? self->chosen->label : "");
    g_signal_emit_by_name(self, "chosen");
}

static void list_rows(StKnobPicker *self, GtkStringList *ids)
{
    st_list_row_ids(ids, self->defs, self->registry);
}

/* Or the first, if there is none with that id. */
static void pick_row(StKnobPicker *self, const char *id)
{
    StRow row = id != NULL ? st_defs_find(self->defs, self->registry, id) : 0;
    row = MIN(MAX(row, 1), st_defs_count(self->defs, self->registry));
    g_free(self->id);
    self->id = g_strdup(st_defs_id(self->defs, self->registry, row));
    st_picker_show(self->rows, row != 0 ? self->id : "");
    g_autoptr(GPtrArray) last G_GNUC_UNUSED = self->knobs;
    self->knobs =
        row != 0 ? st_knobs_of_row(self->defs, (StRowRef){self->registry, row}) : g_ptr_array_new();
    pick_field(self, self->chosen != NULL ? self->chosen->label : NULL);
}

typedef void (*Listing)(StKnobPicker *self, GtkStringList *names);
typedef void (*Picking)(StKnobPicker *self, const char *name);

static StPicker *add(StKnobPicker *self, StPicker *picker, StPicker *after, const char *name,
                     Listing list, Picking pick)
{
    st_widget_set_accessible_name(st_picker_get_button(picker), name);
    g_signal_connect_swapped(picker, "listing", G_CALLBACK(list), self);
    g_signal_connect_swapped(picker, "picked", G_CALLBACK(pick), self);
    g_object_set(picker, "hexpand", FALSE, "width-request", 130, NULL);
    gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(picker), (GtkWidget *)after);
    return picker;
}

static void list_registries(StKnobPicker *self G_GNUC_UNUSED, GtkStringList *names)
{
    st_list_registries(names);
}

static void pick_registry(StKnobPicker *self, const char *name)
{
    self->registry = st_registry_find(name, NULL);
    st_picker_show(self->registries, name);
    if (self->rows != NULL)
        gtk_box_remove(GTK_BOX(self), GTK_WIDGET(self->rows));
    self->rows = add(self, st_picker_new(self->editor, self->registry, NULL, _("No rows")),
                     self->registries, _("Row"), list_rows, pick_row);
    pick_row(self, NULL);
}

void st_knob_picker_follow(StKnobPicker *self, StEditor *editor)
{
    const StDefs *defs = st_editor_get_data(editor);
    if (self->defs == defs)
        return;
    g_clear_pointer(&self->defs, st_defs_unref);
    self->defs = st_defs_ref(defs);
    if (self->editor != NULL) {
        pick_row(self, self->id);
        return;
    }
    self->editor = editor;
    self->registries = add(self, st_picker_new(editor, ST_REGISTRY_COUNT, st_registry_label, ""),
                           NULL, _("Registry"), list_registries, pick_registry);
    self->fields = add(self, st_picker_new(editor, ST_REGISTRY_COUNT, NULL, _("Field")),
                       self->registries, _("Field"), list_fields, pick_field);
    pick_registry(self, st_registries[ST_REGISTRY_RECIPES].name);
}

static void st_knob_picker_finalize(GObject *object)
{
    StKnobPicker *self = ST_KNOB_PICKER(object);
    g_clear_pointer(&self->defs, st_defs_unref);
    g_clear_pointer(&self->knobs, g_ptr_array_unref);
    g_free(self->id);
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
    gtk_box_set_spacing(GTK_BOX(self), 4);
}
