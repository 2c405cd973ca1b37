/* The control for a record: a line for each field that matters, made when it is first needed. */
#include "app/fields/control_kinds.h"
#include "app/widgets.h"
#include "base/value_print.h"

#include <glib/gi18n.h>

enum {
    MOST_UNFOLDED_FIELDS = 24,
};

static const char reset_key[] = "st-reset";
/* What a folded form shows even of a row that doesn't give it. */
static const char *const basic_fields[] = {
    "label", "width", "height", "speed", "cost", "build_ticks", "stack", "mind", "hp", "cue", NULL};

/* A registry's row, whose ids change only by renaming and whose fields have room for their help. */
static bool is_row(const StFieldControl *self)
{
    return st_record_find_field(self->field->type, "was", NULL) != NULL;
}

static StValue *copy_record(const StFieldControl *self)
{
    const StRecordType *type = self->field->type;
    if (self->value->kind == ST_VALUE_OBJECT)
        return st_value_copy(self->value);
    StValue *record = st_value_object();
    if (type->shorthand)
        st_value_add(record, type->fields->name, st_value_ref(self->value));
    return record;
}

static void on_part_edited(StFieldControl *self, StFieldControl *part)
{
    StValue *record = copy_record(self);
    g_autoptr(StValue) initial = st_field_default(part->field, st_control_defs(self));
    if (!part->field->required && st_value_equal(part->value, initial))
        st_value_remove(record, part->field->name);
    else
        st_value_set(record, part->field->name, st_value_ref(part->value));
    st_record_follow(self->field->type, record, part->field, st_control_defs(self));
    st_control_change(self, record);
}

static void on_reset(StFieldControl *part)
{
    st_editor_finish_typing(part->editor);
    g_signal_emit_by_name(
        gtk_widget_get_ancestor(gtk_widget_get_parent(GTK_WIDGET(part)), ST_TYPE_FIELD_CONTROL),
        "reset", part->field->name);
}

static GtkWidget *new_reset_button(StFieldControl *part)
{
    g_autofree char *name = g_strdup_printf(_("Reset %s"), _(part->field->label));
    g_autofree char *id = g_strconcat("reset-", part->field->name, NULL);
    GtkWidget *button = st_icon_button_new("edit-undo-symbolic", name);
    g_object_set(button, "name", id, "visible", FALSE, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_reset), part);
    g_object_set_data(G_OBJECT(part), reset_key, button);
    return button;
}

static GtkWidget *new_caption(const StFieldControl *self, StFieldControl *part)
{
    GtkLabel *label = st_paragraph_new(_(part->field->label), NULL);
    g_object_set(label, "max-width-chars", 1, "hexpand", TRUE, NULL);
    GtkWidget *caption =
        g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_START, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(caption, "st-caption");
    gtk_box_append(GTK_BOX(caption), GTK_WIDGET(label));
    if (is_row(self))
        gtk_box_append(GTK_BOX(caption), new_reset_button(part));
    else if (part->field->help != NULL)
        gtk_widget_set_tooltip_text(caption, _(part->field->help));
    return caption;
}

static void add_line(StFieldControl *self, guint position)
{
    const StField *field = &self->field->type->fields[position];
    StFieldControl *part = st_field_control_new(self->editor, field, self->field->type);
    g_signal_connect_swapped(part, "edited", G_CALLBACK(on_part_edited), self);
    g_object_set(part, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    if (field->help != NULL && is_row(self))
        gtk_box_append(GTK_BOX(part), GTK_WIDGET(st_paragraph_new(_(field->help), "st-hint")));
    st_widget_set_style(GTK_WIDGET(part), "st-element", part->kind == &st_record_control);

    /* Two fifths for the caption, so that the controls of all lines begin together. */
    bool wide = part->kind->wide;
    GtkWidget *line =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6, NULL);
    gtk_grid_attach(GTK_GRID(line), new_caption(self, part), 0, 0, wide ? 1 : 2, 1);
    gtk_grid_attach(GTK_GRID(line), GTK_WIDGET(part), wide ? 0 : 2, wide, wide ? 1 : 3, 1);
    GtkWidget *above = NULL;
    for (guint i = 0; i < position; i++)
        if (self->parts->pdata[i] != NULL)
            above = gtk_widget_get_parent(self->parts->pdata[i]);
    gtk_box_insert_child_after(GTK_BOX(self->input), line, above);
    self->parts->pdata[position] = part;
}

static void on_unfolder_toggled(StFieldControl *self)
{
    st_editor_finish_typing(self->editor);
    g_clear_pointer(&self->row_id, st_value_unref);
    g_signal_emit_by_name(self, "refolded");
}

static GtkWidget *new_fold(StFieldControl *self)
{
    self->unfolder = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Show all fields"), "name",
                                  "all-fields", "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(self->unfolder, "toggled", G_CALLBACK(on_unfolder_toggled), self);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->unfolder));
    gtk_box_append(GTK_BOX(box), self->input);
    return box;
}

static GtkWidget *build_record(StFieldControl *self)
{
    g_ptr_array_set_size(self->parts, (int)self->field->type->field_count);
    self->input = gtk_box_new(GTK_ORIENTATION_VERTICAL, is_row(self) ? 8 : 4);
    self->aside = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_box_append(GTK_BOX(self->input), self->aside);
    bool folds = is_row(self) && self->field->type->field_count > MOST_UNFOLDED_FIELDS;
    return folds ? new_fold(self) : self->input;
}

static void on_key_removed(StFieldControl *self, GtkWidget *button)
{
    g_autofree char *key = g_strdup(gtk_widget_get_name(button));
    st_editor_finish_typing(self->editor);
    StValue *record = copy_record(self);
    st_value_remove(record, key);
    st_control_change(self, record);
}

/* They are the user's game's, or slips of the pen. */
static void show_unknown_keys(StFieldControl *self, const StValue *record)
{
    for (GtkWidget *line; (line = gtk_widget_get_first_child(self->aside)) != NULL;)
        gtk_box_remove(GTK_BOX(self->aside), line);
    for (uint32_t i = 0; i < record->length; i++) {
        const StMember *member = &record->members[i];
        if (st_record_find_field(self->field->type, member->key, NULL) != NULL)
            continue;
        g_autofree char *json = st_value_to_json(member->value);
        g_autofree char *text = g_strdup_printf(_("Unknown key “%s”: %s"), member->key, json);
        GtkWidget *label = GTK_WIDGET(st_label_new(text, "dim-label"));
        gtk_widget_set_hexpand(label, TRUE);
        GtkWidget *button = st_icon_button_new("window-close-symbolic", _("Remove"));
        g_object_set(button, "name", member->key, "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_key_removed), self);
        GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
        gtk_box_append(GTK_BOX(line), label);
        gtk_box_append(GTK_BOX(line), button);
        gtk_box_append(GTK_BOX(self->aside), line);
    }
    gtk_widget_set_visible(self->aside, gtk_widget_get_first_child(self->aside) != NULL);
}

static bool is_shown(const StFieldControl *self, const StField *field, const StValue *record)
{
    bool given = st_value_get(record, field->name) != NULL;
    if (is_row(self) && g_str_equal(field->name, "was"))
        return given;
    if (field->internal || (is_row(self) && g_str_equal(field->name, "id")))
        return false;
    return given || st_field_matters(self->field->type, field, record);
}

static bool has_line(const StFieldControl *self, guint position)
{
    GtkWidget *part = self->parts->pdata[position];
    return part != NULL && gtk_widget_get_visible(gtk_widget_get_parent(part));
}

static bool is_folded(const StFieldControl *self, const StField *field, const StValue *record)
{
    return self->unfolder != NULL && !gtk_check_button_get_active(self->unfolder) &&
           !field->required && st_value_get(record, field->name) == NULL &&
           !st_name_is_among(basic_fields, field->name);
}

static void show_line(StFieldControl *self, guint position, const StValue *record, bool shown)
{
    if (shown && self->parts->pdata[position] == NULL)
        add_line(self, position);
    StFieldControl *part = self->parts->pdata[position];
    if (part == NULL)
        return;
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(part)), shown);
    g_autoptr(StValue) value = st_field_value_in(part->field, record, st_control_defs(self));
    st_field_control_show(part, value);
}

static void show_record(StFieldControl *self)
{
    g_autoptr(StValue) record = copy_record(self);
    const StValue *id = st_value_get(record, "id");
    g_autoptr(StValue) last_id = self->row_id;
    self->row_id = id != NULL ? st_value_ref(id) : NULL;
    for (guint i = 0; i < self->parts->len; i++) {
        const StField *field = &self->field->type->fields[i];
        /* A field that is set back to its default mustn't vanish from under the pointer. */
        bool stays = has_line(self, i) && st_value_equal(id, last_id);
        show_line(self, i, record,
                  is_shown(self, field, record) && (stays || !is_folded(self, field, record)));
    }
    show_unknown_keys(self, record);
}

static StFieldControl *find_field(StFieldControl *self, const char **place)
{
    if (**place != '.')
        return NULL;
    g_autofree char *name = g_strndup(*place + 1, strcspn(*place + 1, ".[:"));
    const StField *field = st_record_find_field(self->field->type, name, NULL);
    if (field == NULL || !has_line(self, (guint)(field - self->field->type->fields)))
        return NULL;
    *place += 1 + strlen(name);
    return self->parts->pdata[field - self->field->type->fields];
}

const StControlKind st_record_control = {build_record, show_record, find_field, .wide = true};

void st_field_control_mark_changes(StFieldControl *self, const StValue *originals)
{
    for (guint i = 0; i < self->parts->len; i++) {
        const StField *field = &self->field->type->fields[i];
        const StValue *original = st_value_get(originals, field->name);
        if (original != NULL && !has_line(self, i) && is_shown(self, field, self->value))
            show_line(self, i, self->value, true);
        StFieldControl *part = self->parts->pdata[i];
        GtkWidget *button = part != NULL ? g_object_get_data(G_OBJECT(part), reset_key) : NULL;
        if (button == NULL)
            continue;
        gtk_widget_set_visible(button, original != NULL);
        st_widget_set_style(gtk_widget_get_parent(button), "st-changed", original != NULL);
        if (original == NULL)
            continue;
        g_autofree char *text = st_field_text(part->field, original, st_control_defs(self));
        g_autofree char *tip = original == st_value_mixed() || text[0] == '\0'
                                   ? g_strdup(_("Reset to the pack’s value"))
                                   : g_strdup_printf(_("Reset to the pack’s value: %s"), text);
        gtk_widget_set_tooltip_text(button, tip);
    }
}
