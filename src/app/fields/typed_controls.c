/* The controls that are typed into. A value counts at Enter, when the focus leaves, and when the
 * editor asks, so no keystroke waits for the document. */
#include "app/expression_entry.h"
#include "app/fields/control_kinds.h"
#include "app/fields/duration.h"
#include "app/widgets.h"
#include "base/value_print.h"
#include "io/json.h"

#include <glib/gi18n.h>
#include <math.h>

static char *get_text(const StFieldControl *self)
{
    if (GTK_IS_EDITABLE(self->input))
        return g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->input)));
    char *text;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->input)), "text", &text, NULL);
    return text;
}

static StValue *read_lines(const char *text)
{
    StValue *list = st_value_list();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        if (g_strstrip(*line)[0] != '\0')
            st_value_append(list, st_value_string(*line));
    return list;
}

/* As people type them and JSON doesn't allow: "+5", ".5", or with the locale's comma. */
static StValue *read_number(const char *text)
{
    char *end;
    double thousandths = 1000 * g_strtod(text, &end);
    bool exact = fabs(thousandths) < 1e15 && fabs(thousandths - round(thousandths)) < 1e-3;
    return end != text && *end == '\0' && exact ? st_value_thousandths(llround(thousandths)) : NULL;
}

/* What can't be read goes as text, for whoever takes it to say what was expected. */
static StValue *read_typed(const StField *field, char *text)
{
    if (field->kind == ST_KIND_LIST)
        return read_lines(text);
    if (field->kind == ST_KIND_TEXT)
        return st_value_string(text);
    g_strstrip(text);
    int64_t ticks;
    if (st_field_is_duration(field))
        return st_duration_read(text, &ticks, NULL) ? st_value_int(ticks) : st_value_string(text);
    StValue *value = st_json_parse(text, strlen(text), NULL);
    if (value == NULL)
        value = read_number(text);
    return value != NULL ? value : st_value_string(text);
}

static void finish_typing(StFieldControl *self)
{
    if (!self->typing)
        return;
    self->typing = false;
    g_autofree char *text = get_text(self);
    st_control_change(self, read_typed(self->field, text));
}

static void on_typed(StFieldControl *self)
{
    if (!self->showing)
        self->typing = true;
}

static gboolean on_key(StFieldControl *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    bool shifted = (modifiers & GDK_SHIFT_MASK) != 0;
    /* With nothing typed, the last change is the document's to undo. */
    if (!self->typing && (modifiers & GDK_CONTROL_MASK) != 0 &&
        gdk_keyval_to_lower(key) == GDK_KEY_z)
        return gtk_widget_activate_action(self->input, shifted ? "win.redo" : "win.undo", NULL);
    if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && !shifted &&
        GTK_IS_TEXT_VIEW(self->input) && self->field->kind == ST_KIND_TEXT) {
        finish_typing(self);
        return TRUE;
    }
    return FALSE;
}

static gboolean on_unused_key(StFieldControl *self, guint key)
{
    if (key != GDK_KEY_Escape || !self->typing)
        return FALSE;
    self->typing = false;
    st_field_control_show(self, self->value);
    return TRUE;
}

static void add_keys(StFieldControl *self, GtkPropagationPhase phase, GCallback run)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, phase);
    g_signal_connect_swapped(keys, "key-pressed", run, self);
    gtk_widget_add_controller(self->input, keys);
}

static void watch_typing(StFieldControl *self, GObject *text)
{
    g_signal_connect_swapped(text, "changed", G_CALLBACK(on_typed), self);
    if (GTK_IS_EDITABLE(text))
        g_signal_connect_swapped(text, "activate", G_CALLBACK(finish_typing), self);
    g_signal_connect_object(self->editor, "finish-typing", G_CALLBACK(finish_typing), self,
                            G_CONNECT_SWAPPED);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(finish_typing), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->input, focus);
    add_keys(self, GTK_PHASE_CAPTURE, G_CALLBACK(on_key));
    add_keys(self, GTK_PHASE_BUBBLE, G_CALLBACK(on_unused_key));
}

static char *write_typed(const StFieldControl *self)
{
    const StValue *value = self->value;
    if (st_control_is_mixed(self))
        return g_strdup("");
    if (value->kind == ST_VALUE_STRING)
        return g_strdup(value->text);
    if (value->kind == ST_VALUE_INT && st_field_is_duration(self->field))
        return st_duration_write(value->number);
    if (value->kind != ST_VALUE_LIST || self->field->kind != ST_KIND_LIST)
        return st_value_to_json(value);
    GString *lines = g_string_new(NULL);
    for (uint32_t i = 0; i < value->length; i++) {
        g_autofree char *line =
            st_field_text(self->field->element, value->members[i].value, st_control_defs(self));
        g_string_append_printf(lines, i > 0 ? "\n%s" : "%s", line);
    }
    return g_string_free(lines, FALSE);
}

static void show_typed(StFieldControl *self)
{
    g_autofree char *shown = get_text(self);
    g_autofree char *text = write_typed(self);
    if (g_str_equal(shown, text))
        return;
    if (GTK_IS_EDITABLE(self->input))
        gtk_editable_set_text(GTK_EDITABLE(self->input), text);
    else
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->input)), text, -1);
}

static GtkWidget *build_line(StFieldControl *self)
{
    self->input =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, "hexpand", TRUE, NULL);
    watch_typing(self, G_OBJECT(self->input));
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 6, "hexpand", FALSE, NULL);
    gtk_box_append(GTK_BOX(line), self->input);
    if (self->field->unit != NULL) {
        GtkWidget *unit = gtk_label_new(_(self->field->unit));
        gtk_widget_add_css_class(unit, "st-hint");
        gtk_box_append(GTK_BOX(line), unit);
    }
    return line;
}

static void show_line(StFieldControl *self)
{
    show_typed(self);
    const char *placeholder = st_control_is_mixed(self) ? _("Mixed") : NULL;
    if (g_strcmp0(gtk_entry_get_placeholder_text(GTK_ENTRY(self->input)), placeholder) != 0)
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->input), placeholder);
    if (!st_field_is_duration(self->field))
        return;
    int count = self->value->kind == ST_VALUE_INT ? (int)MIN(self->value->number, INT32_MAX) : 0;
    g_autofree char *ticks =
        g_strdup_printf(ngettext("%'d tick", "%'d ticks", (unsigned long)count), count);
    GtkWidget *unit = gtk_widget_get_next_sibling(self->input);
    st_label_show(GTK_LABEL(unit), ticks);
    gtk_widget_set_visible(unit, count > 0);
}

const StControlKind st_line_control = {build_line, show_line};

static GtkWidget *build_text(StFieldControl *self)
{
    self->input = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                               FALSE, "top-margin", 6, "bottom-margin", 6, "left-margin", 8,
                               "right-margin", 8, NULL);
    watch_typing(self, G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->input))));
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->input, "min-content-height", 88,
                     "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(scroller, "st-prose");
    self->aside = GTK_WIDGET(st_paragraph_new("", "st-hint"));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_box_append(GTK_BOX(box), scroller);
    gtk_box_append(GTK_BOX(box), self->aside);
    return box;
}

static void show_text(StFieldControl *self)
{
    show_typed(self);
    bool mixed = st_control_is_mixed(self);
    st_label_show(GTK_LABEL(self->aside), mixed ? _("Mixed") : _("One on each line"));
    gtk_widget_set_visible(self->aside, mixed || self->field->kind == ST_KIND_LIST);
}

const StControlKind st_text_control = {build_text, show_text, .wide = true};

static GtkWidget *build_expression(StFieldControl *self)
{
    StExpressionUse use = self->field->text == ST_TEXT_PAWN_EXPRESSION ? ST_EXPRESSION_OF_PAWN
                                                                       : ST_EXPRESSION_CONDITION;
    self->input = st_expression_entry_new(self->editor, use, _(self->field->label));
    watch_typing(self, G_OBJECT(self->input));
    /* It keeps "activate" to itself unless the text is valid, but Enter clears a condition too. */
    g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(self->input)), "activate",
                             G_CALLBACK(finish_typing), self);
    return self->input;
}

static void show_expression(StFieldControl *self)
{
    show_typed(self);
    st_expression_entry_set_placeholder(ST_EXPRESSION_ENTRY(self->input),
                                        st_control_is_mixed(self) ? _("Mixed") : _("Always"));
}

const StControlKind st_expression_control = {build_expression, show_expression, .wide = true};
