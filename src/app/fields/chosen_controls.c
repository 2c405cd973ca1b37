/* The controls whose value is chosen: a check, a colour, one name of many, or some of many. */
#include "app/choice_label.h"
#include "app/fields/control_kinds.h"
#include "app/fields/shape_choice.h"
#include "app/widgets.h"
#include "base/value_print.h"
#include "sim/work/bills.h"

#include <glib/gi18n.h>
#include <math.h>

static void on_checked(StFieldControl *self)
{
    st_control_change(self,
                      st_value_bool(gtk_check_button_get_active(GTK_CHECK_BUTTON(self->input))));
}

static GtkWidget *build_check(StFieldControl *self)
{
    self->input = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(self->input, "toggled", G_CALLBACK(on_checked), self);
    return self->input;
}

static void show_check(StFieldControl *self)
{
    bool valid = self->value->kind == ST_VALUE_BOOL;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->input), valid && self->value->number);
    gtk_check_button_set_inconsistent(GTK_CHECK_BUTTON(self->input), !valid);
}

const StControlKind st_check_control = {build_check, show_check};

static void on_color_set(StFieldControl *self, GtkColorChooser *chooser)
{
    GdkRGBA color;
    gtk_color_chooser_get_rgba(chooser, &color);
    st_control_change(
        self,
        st_value_take_text(ST_VALUE_STRING,
                           g_strdup_printf("#%02lx%02lx%02lx", lroundf(color.red * 255),
                                           lroundf(color.green * 255), lroundf(color.blue * 255))));
}

static GtkWidget *build_color(StFieldControl *self)
{
    GtkWidget *line = st_line_control.build(self);
    self->aside = g_object_new(GTK_TYPE_COLOR_BUTTON, "show-editor", TRUE, "modal", TRUE, NULL);
    st_widget_set_accessible_name(gtk_widget_get_first_child(self->aside), _("Choose a Colour"));
    g_signal_connect_swapped(self->aside, "color-set", G_CALLBACK(on_color_set), self);
    gtk_box_prepend(GTK_BOX(line), self->aside);
    return line;
}

static void show_color(StFieldControl *self)
{
    st_line_control.show(self);
    GdkRGBA color = {.alpha = 1};
    if (self->value->kind == ST_VALUE_STRING)
        gdk_rgba_parse(&color, self->value->text);
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->aside), &color);
}

const StControlKind st_color_control = {build_color, show_color};

static void list_benches_first(GtkStringList *names, const StDefs *defs)
{
    for (int benches = 1; benches >= 0; benches--)
        ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
            if (st_row_is_bench(defs, row) == benches)
                gtk_string_list_append(names, st_defs_id(defs, ST_REGISTRY_THINGS, row));
}

static void list_names(StFieldControl *self, GtkStringList *names)
{
    const StField *field = self->field;
    const char *const *words = st_control_words(self);
    if (field->choices == NULL && !field->required)
        gtk_string_list_append(names, "");
    if (self->within == st_registries[ST_REGISTRY_RECIPES].type &&
        field->offset == offsetof(StRecipeDef, workbench))
        list_benches_first(names, st_control_defs(self));
    else if (words == NULL)
        st_list_row_ids(names, st_control_defs(self), (StRegistry)field->registry);
    else
        gtk_string_list_splice(names, g_list_model_get_n_items(G_LIST_MODEL(names)), 0, words);
    /* A number's choices name the values from 0, and its range carries on from them. */
    for (int32_t number = field->min; field->kind == ST_KIND_INT && number <= field->max; number++)
        gtk_string_list_take(names, g_strdup_printf("%d", number));
}

static void on_picked(StFieldControl *self, const char *name)
{
    if (self->field->kind == ST_KIND_INT && g_ascii_isdigit(name[0]))
        st_control_change(self, st_value_int(g_ascii_strtoll(name, NULL, 10)));
    else
        st_control_change(self, self->field->kind == ST_KIND_ROW && name[0] == '\0'
                                    ? st_value_null()
                                    : st_value_string(name));
}

static GtkWidget *build_picked(StFieldControl *self)
{
    if (self->aside == NULL) {
        StRegistry registry = self->field->kind == ST_KIND_ROW ? (StRegistry)self->field->registry
                                                               : ST_REGISTRY_COUNT;
        self->aside = GTK_WIDGET(st_picker_new(
            self->editor, registry,
            self->field->choices == st_verb_names ? st_verb_label : st_choice_label, _("None")));
        if (self->within == &st_cue_type)
            st_shape_choice_attach(self, ST_PICKER(self->aside));
        else
            g_signal_connect_swapped(self->aside, "listing", G_CALLBACK(list_names), self);
    }
    g_signal_connect_swapped(self->aside, "picked", G_CALLBACK(on_picked), self);
    self->input = st_picker_get_button(ST_PICKER(self->aside));
    return self->aside;
}

static void show_picked(StFieldControl *self)
{
    const StValue *value = self->value;
    g_autofree char *json = value->kind != ST_VALUE_NULL ? st_value_to_json(value) : g_strdup("");
    if (st_control_is_mixed(self))
        st_picker_show_text(ST_PICKER(self->aside), _("Mixed"));
    else
        st_picker_show(ST_PICKER(self->aside), value->kind == ST_VALUE_STRING ? value->text : json);
}

const StControlKind st_picked_control = {build_picked, show_picked};

static void list_pictures(StFieldControl *self, GtkStringList *names)
{
    const StFolder *folder = st_control_defs(self)->folder;
    gtk_string_list_append(names, "");
    g_autoptr(GList) files =
        folder != NULL ? g_list_sort(g_hash_table_get_keys(folder->pictures), (GCompareFunc)strcmp)
                       : NULL;
    for (const GList *file = files; file != NULL; file = file->next)
        gtk_string_list_append(names, file->data);
}

static GtkWidget *build_picture(StFieldControl *self)
{
    self->aside = GTK_WIDGET(st_picker_new(self->editor, ST_REGISTRY_COUNT, NULL, _("None")));
    g_signal_connect_swapped(self->aside, "listing", G_CALLBACK(list_pictures), self);
    gtk_widget_set_hexpand(self->aside, TRUE);
    GtkWidget *button = st_icon_button_new("document-open-symbolic", _("Choose a PNG File"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.choose-picture");
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(line), build_picked(self));
    gtk_box_append(GTK_BOX(line), button);
    return line;
}

const StControlKind st_picture_control = {build_picture, show_picked};

/* Each check button of a set is named for its member. */

static bool holds(const StValue *set, const char *name)
{
    for (uint32_t i = 0; i < set->length; i++)
        if (set->members[i].value->kind == ST_VALUE_STRING &&
            st_name_equal(set->members[i].value->text, name))
            return true;
    return false;
}

static void take_checks(StFieldControl *self, bool all)
{
    StValue *set = st_value_list();
    for (GtkWidget *check = gtk_widget_get_first_child(self->aside); check != NULL;
         check = gtk_widget_get_next_sibling(check))
        if (all || gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            st_value_append(set, st_value_string(gtk_widget_get_name(check)));
    st_control_change(self, set);
}

static void on_member_toggled(StFieldControl *self)
{
    take_checks(self, false);
}

static void take_all(StFieldControl *self)
{
    take_checks(self, true);
}

static void take_none(StFieldControl *self)
{
    st_control_change(self, st_value_list());
}

static void add_check(StFieldControl *self, const char *name, const char *label)
{
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "name", name, "active",
                                    holds(self->value, name), NULL);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_member_toggled), self);
    gtk_box_append(GTK_BOX(self->aside), check);
}

static void add_button(GtkWidget *box, const char *label, GCallback run, StFieldControl *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);
    g_signal_connect_swapped(button, "clicked", run, self);
    gtk_box_append(GTK_BOX(box), button);
}

static void on_set_opening(GtkMenuButton *button, gpointer control)
{
    StFieldControl *self = control;
    const StDefs *defs = st_control_defs(self);
    self->aside = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    StRegistry registry = (StRegistry)self->field->registry;
    if (self->field->kind == ST_KIND_ROW_SET)
        ST_ROWS_FOREACH (row, defs, registry)
            add_check(self, st_defs_id(defs, registry, row), st_defs_label(defs, registry, row));
    else
        for (const char *const *name = self->field->element->choices; *name != NULL; name++)
            add_check(self, *name, st_choice_label(*name));

    GtkWidget *scroller = st_scroller_new(self->aside);
    g_object_set(scroller, "max-content-height", 440, "propagate-natural-height", TRUE, NULL);
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    add_button(buttons, _("All"), G_CALLBACK(take_all), self);
    add_button(buttons, _("None"), G_CALLBACK(take_none), self);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(content), buttons);
    gtk_box_append(GTK_BOX(content), scroller);
    if (gtk_menu_button_get_popover(button) == NULL)
        gtk_menu_button_set_popover(button, gtk_popover_new());
    gtk_popover_set_child(gtk_menu_button_get_popover(button), content);
}

static GtkWidget *build_set(StFieldControl *self)
{
    self->input = GTK_WIDGET(st_drop_button_new(GTK_WIDGET(st_label_new("", NULL))));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->input), on_set_opening, self, NULL);
    return self->input;
}

static char *set_text(const StFieldControl *self)
{
    if (st_control_is_mixed(self))
        return g_strdup(_("Mixed"));
    if (self->field->kind == ST_KIND_ROW_SET)
        return g_strdup_printf(_("%d of %d"), (int)self->value->length,
                               st_defs_count(st_control_defs(self), self->field->registry));
    return self->value->length > 0 ? st_field_text(self->field, self->value, st_control_defs(self))
                                   : g_strdup(_("None"));
}

static void show_set(StFieldControl *self)
{
    for (GtkWidget *check = self->aside != NULL ? gtk_widget_get_first_child(self->aside) : NULL;
         check != NULL; check = gtk_widget_get_next_sibling(check))
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                                    holds(self->value, gtk_widget_get_name(check)));
    g_autofree char *text = set_text(self);
    st_label_show(GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->input))), text);
}

const StControlKind st_set_control = {build_set, show_set};
