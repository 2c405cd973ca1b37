#include "app/inspector/field_control.h"

#include "app/choice_label.h"
#include "app/play/roster.h"
#include "app/setting.h"
#include "app/widgets.h"
#include "base/value_print.h"
#include "io/json.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

struct StFieldControl {
    StEditor *editor;
    StKey entity;
    char *path;
    const StField *field;
    size_t offset;
    StRow recipe;
    uint32_t position;
    bool refreshing;
    bool typing;

    GtkWidget *widget;
    GtkEditable *entry; /* These are NULL where the kind has no use for them. */
    GtkLevelBar *bar;
    GArray *rows;          /* StRow: what a drop-down of rows offers. */
    StRosterModel *roster; /* What a drop-down of colonists offers, after "nobody". */
    GtkWidget *checks;     /* A box with a check button for each row of a set. */
};

bool st_field_is_gauge(const StField *field)
{
    return field->kind == ST_KIND_RECORD && field->type->size == sizeof(StGauge) &&
           g_str_equal(field->type->fields->name, st_gauge_type.fields->name);
}

bool st_field_has_control(const StField *field)
{
    return field->kind != ST_KIND_LIST && field->kind != ST_KIND_ID;
}

static bool names_a_colonist(const StField *field)
{
    return g_strcmp0(field->name, "owner") == 0 || g_strcmp0(field->name, "assigned") == 0;
}

/* NULL for the colony, and for an entity that is gone. */
static const StEntity *entity_of(const StFieldControl *control)
{
    const StWorld *world = st_editor_get_world(control->editor);
    return control->entity != 0 ? st_entities_find(&world->entities, control->entity) : NULL;
}

/* NULL once its entity or bill is gone. */
static const uint8_t *slot_of(const StFieldControl *control)
{
    const StWorld *world = st_editor_get_world(control->editor);
    const StEntity *entity = entity_of(control);
    if (control->entity == 0)
        return (const uint8_t *)&world->globals + control->offset;
    if (entity == NULL || control->recipe == 0)
        return entity != NULL ? (const uint8_t *)entity + control->offset : NULL;
    StSpan bills = ((const StThing *)entity)->bills;
    if (control->position >= ST_SPAN_LENGTH(StBill, bills))
        return NULL;
    const StBill *bill = &ST_SPAN_ITEMS(const StBill, &world->arena, bills)[control->position];
    return bill->recipe == control->recipe ? (const uint8_t *)bill + control->offset : NULL;
}

/* Takes `value`. */
static StCommand *new_setting(const StFieldControl *control, StValue *value)
{
    const StWorld *world = st_editor_get_world(control->editor);
    const StEntity *entity = entity_of(control);
    if (control->recipe == 0)
        return st_setting_new(world, entity, control->path, value);
    StValue *bills = st_bills_write(world, (const StThing *)entity);
    st_value_set(bills->members[control->position].value, control->path, value);
    return st_setting_new(world, entity, "bills", bills);
}

static void submit(StFieldControl *control, StValue *value)
{
    if (control->refreshing || slot_of(control) == NULL) {
        st_value_unref(value);
        return;
    }
    g_autoptr(StCommand) command = new_setting(control, value);
    if (!st_editor_submit(control->editor, command))
        st_field_control_refresh(control);
}

/* The field's type is known to its table alone. */
static StValue *value_of(const StFieldControl *control, const void *slot)
{
    StFieldContext context = st_world_context(st_editor_get_world(control->editor));
    return st_field_write(control->field, slot, &context);
}

static void finish_typing(GtkWidget *entry)
{
    StFieldControl *control = g_object_get_data(G_OBJECT(entry), "st-typed-for");
    if (!control->typing)
        return;
    control->typing = false;
    const char *typed = gtk_editable_get_text(control->entry);
    /* What isn't JSON goes as text, for `set` to say what it expected. */
    StValue *value =
        control->field->kind != ST_KIND_TEXT ? st_json_parse(typed, strlen(typed), NULL) : NULL;
    submit(control, value != NULL ? value : st_value_string(typed));
}

static void on_typed(StFieldControl *control)
{
    if (!control->refreshing)
        control->typing = true;
}

static GtkWidget *new_entry(StFieldControl *control)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, NULL);
    control->entry = GTK_EDITABLE(entry);
    g_object_set_data(G_OBJECT(entry), "st-typed-for", control);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typed), control);
    g_signal_connect(entry, "activate", G_CALLBACK(finish_typing), NULL);
    g_signal_connect_object(control->editor, "finish-typing", G_CALLBACK(finish_typing), entry,
                            G_CONNECT_SWAPPED);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(finish_typing), entry);
    gtk_widget_add_controller(entry, focus);
    return entry;
}

static GtkWidget *new_gauge(StFieldControl *control)
{
    control->bar = g_object_new(GTK_TYPE_LEVEL_BAR, "max-value", (double)ST_FULL_LEVEL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_level_bar_add_offset_value(control->bar, GTK_LEVEL_BAR_OFFSET_LOW, ST_FULL_LEVEL * 0.3);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(control->bar));
    gtk_box_append(GTK_BOX(box), new_entry(control));
    return box;
}

static void on_switched(StFieldControl *control)
{
    submit(control, st_value_bool(gtk_check_button_get_active(GTK_CHECK_BUTTON(control->widget))));
}

static void on_picked(StFieldControl *control)
{
    int32_t position = (int32_t)gtk_drop_down_get_selected(GTK_DROP_DOWN(control->widget));
    if (position < 0)
        return;
    submit(control, control->rows != NULL
                        ? value_of(control, &g_array_index(control->rows, StRow, position))
                        : value_of(control, &position));
}

static bool can_be_set_to(const StFieldControl *control, StRow row)
{
    g_autoptr(StCommand) command = new_setting(control, value_of(control, &row));
    return st_command_check(command, st_editor_get_world(control->editor), NULL);
}

static GtkWidget *new_drop_down(StFieldControl *control)
{
    const StField *field = control->field;
    const StDefs *defs = st_editor_get_world(control->editor)->defs;
    GtkStringList *labels = gtk_string_list_new(NULL);
    if (field->choices != NULL) {
        for (const char *const *choice = field->choices; *choice != NULL; choice++)
            gtk_string_list_append(labels, st_choice_label(*choice));
        /* A number's choices name the values from 0, and its range carries on from them. */
        for (int32_t number = field->min; field->kind == ST_KIND_INT && number <= field->max;
             number++)
            gtk_string_list_take(labels, g_strdup_printf("%d", number));
    } else {
        control->rows = g_array_new(FALSE, FALSE, sizeof(StRow));
        if (control->entity == 0) {
            g_array_append_val(control->rows, (StRow){0});
            gtk_string_list_append(labels, _("By chance"));
        }
        ST_ROWS_FOREACH (row, defs, (StRegistry)field->registry) {
            if (!can_be_set_to(control, row))
                continue;
            g_array_append_val(control->rows, row);
            gtk_string_list_append(labels, st_defs_label(defs, (StRegistry)field->registry, row));
        }
    }
    GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_picked), control);
    return drop_down;
}

static void on_colonist_picked(StFieldControl *control)
{
    GtkDropDown *drop_down = GTK_DROP_DOWN(control->widget);
    GtkStringObject *name = gtk_drop_down_get_selected_item(drop_down);
    bool nobody = name == NULL || gtk_drop_down_get_selected(drop_down) == 0;
    submit(control, st_value_string(nobody ? "" : gtk_string_object_get_string(name)));
}

static GtkWidget *new_colonist_drop_down(StFieldControl *control)
{
    control->roster = st_roster_model_new();
    g_autoptr(GtkStringList) nobody = gtk_string_list_new((const char *const[]){_("Nobody"), NULL});
    GListStore *parts = g_list_store_new(G_TYPE_LIST_MODEL);
    g_list_store_append(parts, nobody);
    g_list_store_append(parts, st_roster_model_get_names(control->roster));
    GtkWidget *drop_down =
        gtk_drop_down_new(G_LIST_MODEL(gtk_flatten_list_model_new(G_LIST_MODEL(parts))),
                          gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_colonist_picked),
                             control);
    return drop_down;
}

static void on_set_toggled(StFieldControl *control)
{
    StRowSet set = 1;
    StRow row = 1;
    for (GtkWidget *check = gtk_widget_get_first_child(control->checks); check != NULL;
         check = gtk_widget_get_next_sibling(check), row++)
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            set |= (StRowSet)1 << row;
    submit(control, value_of(control, &set));
}

static void accept_none(StFieldControl *control)
{
    submit(control, st_value_list());
}

static void accept_all(StFieldControl *control)
{
    submit(control, value_of(control, &(StRowSet){UINT64_MAX}));
}

static void add_button(GtkWidget *box, const char *label, GCallback run, StFieldControl *control)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);
    g_signal_connect_swapped(button, "clicked", run, control);
    gtk_box_append(GTK_BOX(box), button);
}

static GtkWidget *new_set_button(StFieldControl *control)
{
    const StDefs *defs = st_editor_get_world(control->editor)->defs;
    StRegistry registry = (StRegistry)control->field->registry;
    control->checks = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ST_ROWS_FOREACH (row, defs, registry) {
        GtkWidget *check = gtk_check_button_new_with_label(st_defs_label(defs, registry, row));
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_set_toggled), control);
        gtk_box_append(GTK_BOX(control->checks), check);
    }
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", control->checks,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, "max-content-height",
                                       440, "propagate-natural-height", TRUE, NULL);
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    add_button(buttons, _("All"), G_CALLBACK(accept_all), control);
    add_button(buttons, _("None"), G_CALLBACK(accept_none), control);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(content), buttons);
    gtk_box_append(GTK_BOX(content), scroller);
    return g_object_new(GTK_TYPE_MENU_BUTTON, "popover",
                        g_object_new(GTK_TYPE_POPOVER, "child", content, NULL), NULL);
}

static GtkWidget *new_widget(StFieldControl *control)
{
    if (st_field_is_gauge(control->field))
        return new_gauge(control);
    if (control->field->choices != NULL)
        return new_drop_down(control);
    if (names_a_colonist(control->field))
        return new_colonist_drop_down(control);
    switch (control->field->kind) {
    case ST_KIND_BOOL: {
        GtkWidget *check = gtk_check_button_new();
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_switched), control);
        return check;
    }
    case ST_KIND_ROW:
        return new_drop_down(control);
    case ST_KIND_ROW_SET:
        return new_set_button(control);
    default:
        return new_entry(control);
    }
}

static void free_control(StFieldControl *control)
{
    g_object_unref(control->editor);
    g_free(control->path);
    g_clear_pointer(&control->rows, g_array_unref);
    g_clear_object(&control->roster);
    g_free(control);
}

void st_field_control_set_name(StFieldControl *control, const char *name)
{
    st_widget_set_accessible_name(control->widget, name);
    if (control->bar == NULL)
        return;
    st_widget_set_accessible_name(GTK_WIDGET(control->bar), name);
    st_widget_set_accessible_name(GTK_WIDGET(control->entry), name);
}

StFieldControl *st_field_control_new(StEditor *editor, const StFieldPlace *place)
{
    StFieldControl *control = g_new(StFieldControl, 1);
    *control = (StFieldControl){.editor = g_object_ref(editor),
                                .entity = place->entity,
                                .path = g_strdup(place->path),
                                .field = place->field,
                                .offset = place->offset,
                                .recipe = place->recipe,
                                .position = place->position};
    control->widget = new_widget(control);
    gtk_widget_set_name(control->widget, place->path);
    if (place->field->label != NULL)
        st_field_control_set_name(control, _(place->field->label));
    g_object_set_data_full(G_OBJECT(control->widget), "st-control", control,
                           (GDestroyNotify)free_control);
    return control;
}

GtkWidget *st_field_control_get_widget(const StFieldControl *control)
{
    return control->widget;
}

static void show_text(const StFieldControl *control, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(control->entry), text))
        gtk_editable_set_text(control->entry, text);
}

static void show_gauge(const StFieldControl *control, const StGauge *gauge)
{
    int32_t level = st_gauge_level(gauge, st_editor_get_world(control->editor)->globals.tick);
    gtk_level_bar_set_value(control->bar, level);
    g_autoptr(StValue) tenths = st_value_thousandths(level - level % 100);
    g_autofree char *text = st_value_to_json(tenths);
    show_text(control, text);
}

static void show_row(const StFieldControl *control, StRow row)
{
    for (guint i = 0; i < control->rows->len; i++)
        if (g_array_index(control->rows, StRow, i) == row)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(control->widget), i);
}

static void show_colonist(const StFieldControl *control, StSpan name)
{
    const StWorld *world = st_editor_get_world(control->editor);
    st_roster_model_refresh(control->roster, world);
    const StPawn *pawn = st_world_find_pawn(world, st_world_text(world, name));
    guint position = st_roster_model_find(control->roster, pawn != NULL ? pawn->entity.key : 0);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(control->widget),
                               position != GTK_INVALID_LIST_POSITION ? position + 1 : 0);
}

static void show_set(const StFieldControl *control, StRowSet given)
{
    StRowSet set = given != 0 ? given : st_editor_get_world(control->editor)->defs->default_filter;
    int rows = 0;
    int members = 0;
    for (GtkWidget *check = gtk_widget_get_first_child(control->checks); check != NULL;
         check = gtk_widget_get_next_sibling(check)) {
        bool member = (set >> ++rows) & 1;
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check), member);
        members += member;
    }
    g_autofree char *label = g_strdup_printf(_("%d of %d"), members, rows);
    if (g_strcmp0(gtk_menu_button_get_label(GTK_MENU_BUTTON(control->widget)), label) != 0)
        gtk_menu_button_set_label(GTK_MENU_BUTTON(control->widget), label);
}

static void show_slot(const StFieldControl *control, const uint8_t *slot)
{
    if (control->bar != NULL) {
        show_gauge(control, (const StGauge *)slot);
    } else if (control->entry != NULL) {
        g_autoptr(StValue) value = value_of(control, slot);
        g_autofree char *json = st_value_to_json(value);
        show_text(control, value->kind == ST_VALUE_STRING ? value->text : json);
    } else if (control->rows != NULL) {
        show_row(control, *(const StRow *)slot);
    } else if (control->roster != NULL) {
        show_colonist(control, *(const StSpan *)slot);
    } else if (control->checks != NULL) {
        show_set(control, *(const StRowSet *)slot);
    } else if (control->field->kind == ST_KIND_BOOL) {
        gtk_check_button_set_active(GTK_CHECK_BUTTON(control->widget), *(const bool *)slot);
    } else {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(control->widget), *(const uint32_t *)slot);
        if (control->field->choices == st_quality_names && control->recipe == 0)
            st_widget_show_quality(control->widget, *(const StQuality *)slot);
    }
}

void st_field_control_refresh(StFieldControl *control)
{
    const uint8_t *slot = slot_of(control);
    if (slot == NULL || control->typing)
        return;
    control->refreshing = true;
    show_slot(control, slot);
    control->refreshing = false;
}
