#include "app/inspector/entity_field.h"

#include "app/fields/field_control.h"
#include "app/play/roster.h"
#include "app/setting.h"
#include "app/widgets.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

struct StEntityField {
    StEditor *editor;
    StKey entity;
    char *path;
    const StField *field;
    size_t offset;
    StRow recipe;
    uint32_t position;

    GtkWidget *widget;
    StFieldControl *control;
    GtkLevelBar *bar; /* A gauge's, or NULL. */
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
static const StEntity *entity_of(const StEntityField *self)
{
    const StWorld *world = st_editor_get_world(self->editor);
    return self->entity != 0 ? st_entities_find(&world->entities, self->entity) : NULL;
}

/* NULL once its entity or bill is gone. */
static const uint8_t *slot_of(const StEntityField *self)
{
    const StWorld *world = st_editor_get_world(self->editor);
    const StEntity *entity = entity_of(self);
    if (self->entity == 0)
        return (const uint8_t *)&world->globals + self->offset;
    if (entity == NULL || self->recipe == 0)
        return entity != NULL ? (const uint8_t *)entity + self->offset : NULL;
    StSpan bills = ((const StThing *)entity)->bills;
    if (self->position >= ST_SPAN_LENGTH(StBill, bills))
        return NULL;
    const StBill *bill = &ST_SPAN_ITEMS(const StBill, &world->arena, bills)[self->position];
    return bill->recipe == self->recipe ? (const uint8_t *)bill + self->offset : NULL;
}

/* Takes `value`. */
static StCommand *new_setting(const StEntityField *self, StValue *value)
{
    const StWorld *world = st_editor_get_world(self->editor);
    const StEntity *entity = entity_of(self);
    if (self->recipe == 0)
        return st_setting_new(world, entity, self->path, value);
    StValue *bills = st_bills_write(world, (const StThing *)entity);
    st_value_set(bills->members[self->position].value, self->path, value);
    return st_setting_new(world, entity, "bills", bills);
}

static void on_edited(StEntityField *self)
{
    if (slot_of(self) == NULL)
        return;
    g_autoptr(StCommand) command =
        new_setting(self, st_value_ref(st_field_control_get_value(self->control)));
    if (!st_editor_submit(self->editor, command))
        st_entity_field_refresh(self);
}

static void list_rows(StEntityField *self, GtkStringList *names)
{
    const StWorld *world = st_editor_get_world(self->editor);
    StRegistry registry = (StRegistry)self->field->registry;
    if (self->entity == 0)
        gtk_string_list_append(names, "");
    for (StRow row = 1; slot_of(self) != NULL && row <= st_defs_count(world->defs, registry);
         row++) {
        const char *id = st_defs_id(world->defs, registry, row);
        g_autoptr(StCommand) command = new_setting(self, st_value_string(id));
        if (st_command_check(command, world, NULL))
            gtk_string_list_append(names, id);
    }
}

static void list_livestock(const StWorld *world, GtkStringList *names)
{
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    for (guint i = 0; i < pawns->len; i++) {
        const StPawn *pawn = pawns->pdata[i];
        if (st_pawn_def(world, pawn)->behaviour == ST_BEHAVIOUR_GRAZE)
            gtk_string_list_append(names, st_world_text(world, pawn->name));
    }
}

static void list_owners(StEntityField *self, GtkStringList *names)
{
    const StWorld *world = st_editor_get_world(self->editor);
    const StEntity *entity = entity_of(self);
    const StThing *thing = entity != NULL ? st_world_thing(world, entity->id) : NULL;
    gtk_string_list_append(names, "");
    if (thing != NULL && st_defs_thing(world->defs, thing->row)->shelter) {
        list_livestock(world, names);
        return;
    }
    g_autoptr(StRosterModel) roster = st_roster_model_new();
    st_roster_model_refresh(roster, world);
    GListModel *colonists = st_roster_model_get_names(roster);
    for (guint i = 0; i < g_list_model_get_n_items(colonists); i++)
        gtk_string_list_append(names, gtk_string_list_get_string(GTK_STRING_LIST(colonists), i));
}

static StFieldControl *new_control(StEntityField *self)
{
    const StField *field = self->field;
    bool of_rows = field->kind == ST_KIND_ROW;
    if (!of_rows && !names_a_colonist(field))
        return st_field_control_new(self->editor,
                                    st_field_is_gauge(field) ? field->type->fields : field, NULL);
    bool fronts = st_editor_get_data(self->editor)->tuning.front_ticks > 0;
    const char *unset_weather = fronts ? _("By the front") : _("By chance");
    const char *none = self->entity == 0 ? unset_weather : _("None");
    StPicker *picker =
        st_picker_new(self->editor, of_rows ? (StRegistry)field->registry : ST_REGISTRY_COUNT, NULL,
                      of_rows ? none : _("Nobody"));
    g_signal_connect_swapped(picker, "listing",
                             of_rows ? G_CALLBACK(list_rows) : G_CALLBACK(list_owners), self);
    return st_field_control_new_picked(self->editor, field, picker);
}

static GtkWidget *new_gauge(StEntityField *self)
{
    self->bar = g_object_new(GTK_TYPE_LEVEL_BAR, "max-value", (double)ST_FULL_LEVEL, "hexpand",
                             TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_level_bar_add_offset_value(self->bar, GTK_LEVEL_BAR_OFFSET_LOW, ST_FULL_LEVEL * 0.3);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->bar));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->control));
    return box;
}

static void free_field(StEntityField *self)
{
    g_object_unref(self->editor);
    g_free(self->path);
    g_free(self);
}

void st_entity_field_set_name(StEntityField *self, const char *name)
{
    st_field_control_set_name(self->control, name);
    if (self->bar != NULL)
        st_widget_set_accessible_name(GTK_WIDGET(self->bar), name);
}

StEntityField *st_entity_field_new(StEditor *editor, const StFieldPlace *place)
{
    StEntityField *self = g_new(StEntityField, 1);
    *self = (StEntityField){.editor = g_object_ref(editor),
                            .entity = place->entity,
                            .path = g_strdup(place->path),
                            .field = place->field,
                            .offset = place->offset,
                            .recipe = place->recipe,
                            .position = place->position};
    self->control = new_control(self);
    g_signal_connect_swapped(self->control, "edited", G_CALLBACK(on_edited), self);
    self->widget = st_field_is_gauge(self->field) ? new_gauge(self) : GTK_WIDGET(self->control);
    gtk_widget_set_name(self->widget, place->path);
    if (place->field->label != NULL)
        st_entity_field_set_name(self, _(place->field->label));
    g_object_set_data_full(G_OBJECT(self->control), "st-entity-field", self,
                           (GDestroyNotify)free_field);
    return self;
}

GtkWidget *st_entity_field_get_widget(const StEntityField *self)
{
    return self->widget;
}

static StValue *value_in(const StEntityField *self, const uint8_t *slot)
{
    const StWorld *world = st_editor_get_world(self->editor);
    StFieldContext context = st_world_context(world);
    if (self->bar != NULL) {
        int32_t level = st_gauge_level((const StGauge *)slot, world->globals.tick);
        gtk_level_bar_set_value(self->bar, level);
        return st_value_thousandths(level - level % 100);
    }
    if (self->field->kind == ST_KIND_ROW_SET && *(const StRowSet *)slot == 0)
        return st_field_write(self->field, &world->defs->default_filter, &context);
    return st_field_write(self->field, slot, &context);
}

void st_entity_field_refresh(StEntityField *self)
{
    const uint8_t *slot = slot_of(self);
    if (slot == NULL)
        return;
    g_autoptr(StValue) value = value_in(self, slot);
    st_field_control_show(self->control, value);
    if (self->field->choices == st_quality_names && self->recipe == 0)
        st_widget_show_quality(self->widget, *(const StQuality *)slot);
}
