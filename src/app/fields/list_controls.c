/* The controls for lists, and for amounts and tables, which are lists with a row for each line.
 * Lines are kept and shown other values, never rebuilt, so the focus stays where it is. */
#include "app/fields/control_kinds.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

static const char position_key[] = "st-position";

static guint position_of(GObject *part)
{
    return GPOINTER_TO_UINT(g_object_get_data(part, position_key));
}

static void connect_part(StFieldControl *self, GtkWidget *part, const char *signal, GCallback run)
{
    g_object_set_data(G_OBJECT(part), position_key, GUINT_TO_POINTER(self->parts->len));
    g_signal_connect_swapped(part, signal, run, self);
}

static bool is_keyed(const StFieldControl *self)
{
    return self->kind == &st_amounts_control;
}

static uint32_t length_of(const StFieldControl *self)
{
    StValueKind wanted = is_keyed(self) ? ST_VALUE_OBJECT : ST_VALUE_LIST;
    return self->value->kind == wanted ? self->value->length : 0;
}

/* To be changed, without the member at `omitted`. */
static StValue *copy_without(StFieldControl *self, guint omitted)
{
    StValue *copy = is_keyed(self) ? st_value_object() : st_value_list();
    for (uint32_t i = 0; i < length_of(self); i++) {
        const StMember *member = &self->value->members[i];
        if (i != omitted && is_keyed(self))
            st_value_add(copy, member->key, st_value_ref(member->value));
        else if (i != omitted)
            st_value_append(copy, st_value_ref(member->value));
    }
    return copy;
}

static void on_part_edited(StFieldControl *self, StFieldControl *part)
{
    guint position = position_of(G_OBJECT(part));
    if (position >= length_of(self))
        return;
    StValue *list = st_value_copy(self->value);
    st_value_unref(list->members[position].value);
    list->members[position].value = st_value_ref(part->value);
    st_control_change(self, list);
}

static void on_remove(StFieldControl *self, GObject *button)
{
    st_editor_finish_typing(self->editor);
    st_control_change(self, copy_without(self, position_of(button)));
}

static void swap_with_next(StFieldControl *self, guint position)
{
    st_editor_finish_typing(self->editor);
    if (position >= length_of(self) || position + 1 >= length_of(self))
        return;
    StValue *list = st_value_copy(self->value);
    StMember moved = list->members[position];
    list->members[position] = list->members[position + 1];
    list->members[position + 1] = moved;
    st_control_change(self, list);
}

static void on_raise(StFieldControl *self, GObject *button)
{
    swap_with_next(self, position_of(button) - 1);
}

static GtkWidget *add_button(StFieldControl *self, GtkWidget *box, const char *icon,
                             const char *name, GCallback run)
{
    GtkWidget *button = st_icon_button_new(icon, name);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_valign(button, GTK_ALIGN_START);
    connect_part(self, button, "clicked", run);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

/* Ends a line with `part` and its buttons. */
static void finish_line(StFieldControl *self, GtkWidget *line, StFieldControl *part)
{
    connect_part(self, GTK_WIDGET(part), "edited", G_CALLBACK(on_part_edited));
    g_autofree char *name = g_strdup_printf("%s[%u]", self->field->name, self->parts->len);
    gtk_widget_set_name(line, name);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(part));
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_widget_add_css_class(buttons, "st-line-buttons");
    gtk_widget_set_name(
        add_button(self, buttons, "window-close-symbolic", _("Remove"), G_CALLBACK(on_remove)),
        "remove");
    if (!is_keyed(self) && self->parts->len > 0)
        gtk_widget_set_name(
            add_button(self, buttons, "go-up-symbolic", _("Move Up"), G_CALLBACK(on_raise)),
            "raise");
    gtk_box_append(GTK_BOX(line), buttons);
    gtk_box_append(GTK_BOX(self->aside), line);
    g_ptr_array_add(self->parts, part);
}

static GtkWidget *build_lines(StFieldControl *self, GtkWidget *adder)
{
    self->aside = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_set_halign(adder, GTK_ALIGN_START);
    gtk_widget_add_css_class(adder, "st-adder");
    g_autofree char *name = g_strconcat("add-", self->field->name, NULL);
    gtk_widget_set_name(adder, name);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(box), self->aside);
    gtk_box_append(GTK_BOX(box), adder);
    return box;
}

static void show_lines(StFieldControl *self, void (*add_line)(StFieldControl *self))
{
    while (self->parts->len < length_of(self))
        add_line(self);
    gtk_widget_set_visible(self->aside, length_of(self) > 0);
    for (guint i = 0; i < self->parts->len; i++) {
        gtk_widget_set_visible(gtk_widget_get_parent(self->parts->pdata[i]), i < length_of(self));
        if (i < length_of(self))
            st_field_control_show(self->parts->pdata[i], self->value->members[i].value);
    }
}

static const char *adder_text(const StFieldControl *self)
{
    return st_control_is_mixed(self) ? _("Mixed: replace in every row…") : _("Add…");
}

static bool has_id(const StValue *list, const char *id)
{
    for (uint32_t i = 0; i < list->length; i++)
        if (g_strcmp0(st_value_get_string(list->members[i].value, "id"), id) == 0)
            return true;
    return false;
}

static void on_add(StFieldControl *self)
{
    st_editor_finish_typing(self->editor);
    StValue *list = copy_without(self, G_MAXUINT);
    const StField *element = self->field->element;
    StValue *added = st_field_blank(element, st_control_defs(self));
    for (guint number = list->length + 1; st_value_get(added, "id") != NULL; number++) {
        g_autofree char *id = g_strdup_printf("%s_%u", element->type->name, number);
        st_value_set(added, "id", st_value_string(id));
        if (!has_id(list, id))
            break;
    }
    st_value_append(list, added);
    guint position = list->length - 1;
    st_control_change(self, list);
    if (position < self->parts->len)
        gtk_widget_child_focus(self->parts->pdata[position], GTK_DIR_TAB_FORWARD);
}

static void add_element(StFieldControl *self)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    StFieldControl *part = st_field_control_new(self->editor, self->field->element, NULL);
    st_field_control_set_name(part, _(self->field->label));
    gtk_widget_set_hexpand(GTK_WIDGET(part), TRUE);
    st_widget_set_style(line, "st-element", part->kind == &st_record_control);
    finish_line(self, line, part);
}

static GtkWidget *build_list(StFieldControl *self)
{
    self->input = g_object_new(GTK_TYPE_BUTTON, "label", adder_text(self), NULL);
    g_signal_connect_swapped(self->input, "clicked", G_CALLBACK(on_add), self);
    return build_lines(self, self->input);
}

static void show_list(StFieldControl *self)
{
    show_lines(self, add_element);
    /* Lists lie within lists, so each says which it is. */
    g_autofree char *add = g_strdup_printf(_("Add to %s"), _(self->field->label));
    const char *text = st_control_is_mixed(self) ? adder_text(self) : add;
    if (!g_str_equal(gtk_button_get_label(GTK_BUTTON(self->input)), text))
        gtk_button_set_label(GTK_BUTTON(self->input), text);
}

static StFieldControl *find_element(StFieldControl *self, const char **place)
{
    char *end = NULL;
    guint64 position = **place == '[' ? g_ascii_strtoull(*place + 1, &end, 10) : G_MAXUINT;
    if (position >= length_of(self) || end == NULL || *end != ']')
        return NULL;
    *place = end + 1;
    return self->parts->pdata[position];
}

const StControlKind st_list_control = {build_list, show_list, find_element, .wide = true};

static const StField *amount_field(const StFieldControl *self)
{
    static const StField count = {.kind = ST_KIND_INT, .label = N_("Count"), .initial = 1};
    return self->field->kind == ST_KIND_TABLE ? self->field->element : &count;
}

static void list_unused(StFieldControl *self, GtkStringList *names)
{
    const StDefs *defs = st_control_defs(self);
    StRegistry registry = (StRegistry)self->field->registry;
    ST_ROWS_FOREACH (row, defs, registry)
        if (st_value_get(self->value, st_defs_id(defs, registry, row)) == NULL)
            gtk_string_list_append(names, st_defs_id(defs, registry, row));
}

static StPicker *new_row_picker(StFieldControl *self)
{
    StPicker *picker = st_picker_new(self->editor, (StRegistry)self->field->registry, NULL, "");
    g_signal_connect_swapped(picker, "listing", G_CALLBACK(list_unused), self);
    st_widget_set_accessible_name(st_picker_get_button(picker), _(self->field->label));
    return picker;
}

static void on_row_replaced(StFieldControl *self, const char *id, GObject *picker)
{
    if (position_of(picker) >= length_of(self))
        return;
    StValue *amounts = st_value_object();
    for (uint32_t i = 0; i < self->value->length; i++) {
        const StMember *member = &self->value->members[i];
        st_value_add(amounts, i == position_of(picker) ? id : member->key,
                     st_value_ref(member->value));
    }
    st_control_change(self, amounts);
}

static void on_row_added(StFieldControl *self, const char *id)
{
    StValue *amounts = copy_without(self, G_MAXUINT);
    st_value_set(amounts, id, st_field_blank(amount_field(self), st_control_defs(self)));
    guint position = amounts->length - 1;
    st_control_change(self, amounts);
    if (position < self->parts->len)
        gtk_widget_grab_focus(ST_FIELD_CONTROL(self->parts->pdata[position])->input);
}

static void add_amount(StFieldControl *self)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *picker = GTK_WIDGET(new_row_picker(self));
    g_object_set(picker, "hexpand", TRUE, "valign", GTK_ALIGN_START, NULL);
    connect_part(self, picker, "picked", G_CALLBACK(on_row_replaced));
    gtk_box_append(GTK_BOX(line), picker);
    StFieldControl *part = st_field_control_new(self->editor, amount_field(self), NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(part), FALSE);
    finish_line(self, line, part);
}

static GtkWidget *build_amounts(StFieldControl *self)
{
    StPicker *adder = new_row_picker(self);
    g_signal_connect_swapped(adder, "picked", G_CALLBACK(on_row_added), self);
    self->input = st_picker_get_button(adder);
    return build_lines(self, GTK_WIDGET(adder));
}

static void show_amounts(StFieldControl *self)
{
    show_lines(self, add_amount);
    for (guint i = 0; i < length_of(self); i++)
        st_picker_show(ST_PICKER(gtk_widget_get_prev_sibling(self->parts->pdata[i])),
                       self->value->members[i].key);
    st_picker_show_text(ST_PICKER(gtk_widget_get_parent(self->input)), adder_text(self));
}

/* A count's line is too narrow for a sentence. */
static StFieldControl *find_no_part(StFieldControl *self G_GNUC_UNUSED,
                                    const char **place G_GNUC_UNUSED)
{
    return NULL;
}

const StControlKind st_amounts_control = {build_amounts, show_amounts, find_no_part, .wide = true};
