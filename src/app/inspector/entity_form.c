#include "app/inspector/entity_form.h"

#include "app/inspector/entity_field.h"
#include "app/inspector/need_buttons.h"
#include "app/widgets.h"
#include "sim/why/doings.h"
#include "sim/work/work_order.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

struct _StEntityForm {
    GtkGrid parent_instance;
    GPtrArray *controls; /* StEntityField, which their widgets own. */
    int lines;
};
G_DEFINE_FINAL_TYPE(StEntityForm, st_entity_form, GTK_TYPE_GRID)

typedef struct {
    StEntityForm *form;
    StEditor *editor;
    const StWorld *world;
    const StEntity *entity;
} Builder;

#define WITHIN(offset, Record, member)                                                             \
    ((offset)-offsetof(Record, member) < sizeof(((Record *)NULL)->member))

static bool matters_to_machine(const StMachineDef *def, size_t offset)
{
    if (WITHIN(offset, StMachine, automatic))
        return def->kind == ST_MACHINE_PROCESSOR;
    if (WITHIN(offset, StMachine, target))
        return def->kind == ST_MACHINE_PROCESSOR || def->kind == ST_MACHINE_PRODUCER;
    if (WITHIN(offset, StMachine, upgrade))
        return def->upgrade_cost.size > 0;
    return def->durability_max > 0 && !def->wears_away;
}

static bool matters_to_thing(const StThingDef *def, size_t offset)
{
    bool is_node = st_thing_def_is_node(def);
    bool foraged = is_node && def->node.access != ST_ACCESS_MARKED;
    if (WITHIN(offset, StThing, machine))
        return matters_to_machine(&def->machine, offset - offsetof(StThing, machine));
    if (WITHIN(offset, StThing, node))
        return is_node;
    if (WITHIN(offset, StThing, off))
        return foraged || def->machine.kind != ST_MACHINE_NONE;
    if (WITHIN(offset, StThing, storage.priority) && foraged)
        return true;
    if (WITHIN(offset, StThing, storage) && def->temporary)
        return false;
    if (WITHIN(offset, StThing, storage) || WITHIN(offset, StThing, label))
        return def->slots > 0;
    if (WITHIN(offset, StThing, growth_permille))
        return def->grow_ticks > 0;
    if (WITHIN(offset, StThing, quality))
        return def->has_quality;
    if (WITHIN(offset, StThing, owner))
        return def->rest_permille > 0 || def->shelter || foraged;
    if (WITHIN(offset, StThing, fuel))
        return def->fuel != 0;
    return !WITHIN(offset, StThing, facing) || def->gather == ST_GATHER_NONE;
}

static bool matters_to_item(const StItemDef *def, size_t offset)
{
    if (WITHIN(offset, StItem, quality))
        return def->has_quality;
    if (WITHIN(offset, StItem, assigned))
        return def->slot != ST_SLOT_NONE;
    return WITHIN(offset, StItem, count) && def->stack > 1;
}

static bool matters_to_zone(const StZone *zone, size_t offset)
{
    if (WITHIN(offset, StZone, storage))
        return zone->kind == ST_ZONE_STOCKPILE;
    if (WITHIN(offset, StZone, crop))
        return zone->kind == ST_ZONE_GROWING;
    return !WITHIN(offset, StZone, kind);
}

static bool matters_to_pawn(const StDefs *defs, const StCreatureDef *def, size_t offset)
{
    if (WITHIN(offset, StPawn, hunted))
        return def->mind == ST_MIND_ANIMAL && st_work_row(defs, ST_PROVIDER_HUNTING) != 0;
    if (WITHIN(offset, StPawn, needs) && def->mind != ST_MIND_COLONIST) {
        size_t row = (offset - offsetof(StPawn, needs)) / sizeof(StGauge) + 1;
        return def->hunger_per_day > 0 && row == defs->digest.need_with[ST_REMEDY_FOOD];
    }
    /* The work grid has the priorities and the Inventory the hand, and the card's facts say the
     * statuses better. */
    if (WITHIN(offset, StPawn, hand) || WITHIN(offset, StPawn, work) ||
        WITHIN(offset, StPawn, statuses) || WITHIN(offset, StPawn, mental_break) ||
        WITHIN(offset, StPawn, facing))
        return false;
    return def->mind == ST_MIND_COLONIST || WITHIN(offset, StPawn, entity) ||
           WITHIN(offset, StPawn, name) || WITHIN(offset, StPawn, health);
}

static bool matters_to_colony(const StDefs *defs, size_t offset)
{
    if (WITHIN(offset, StGlobals, war)) {
        StRow faction = (StRow)((offset - offsetof(StGlobals, war)) / sizeof(int32_t) + 1);
        return st_defs_faction(defs, faction)->raid != 0;
    }
    return !WITHIN(offset, StGlobals, seed) &&
           (!WITHIN(offset, StGlobals, tomorrow) || defs->tuning.front_ticks == 0);
}

/* One record type serves crates and trees alike. */
static bool matters(const Builder *builder, size_t offset)
{
    const StWorld *world = builder->world;
    if (builder->entity == NULL)
        return matters_to_colony(world->defs, offset);
    const StItem *item = st_world_item(world, builder->entity->id);
    if (item != NULL)
        return matters_to_item(st_defs_item(world->defs, item->row), offset);
    const StThing *thing = st_world_thing(world, builder->entity->id);
    const StZone *zone = st_world_zone(world, builder->entity->id);
    if (thing != NULL)
        return matters_to_thing(st_defs_thing(world->defs, thing->row), offset);
    if (zone != NULL)
        return matters_to_zone(zone, offset);
    return matters_to_pawn(world->defs, st_pawn_def(world, (const StPawn *)builder->entity),
                           offset);
}

static GtkWidget *new_label(const char *text, const char *style)
{
    GtkLabel *label = st_label_new(text, style);
    gtk_label_set_width_chars(label, 11);
    return GTK_WIDGET(label);
}

static void add_control(const Builder *builder, const char *text, const StFieldPlace *place)
{
    const StField *field = place->field;
    GtkWidget *label = new_label(text, "dim-label");
    if (field->help != NULL)
        gtk_widget_set_tooltip_text(label, _(field->help));

    StEntityField *control = st_entity_field_new(builder->editor, place);
    GtkWidget *widget = st_entity_field_get_widget(control);
    gtk_widget_set_hexpand(widget, TRUE);
    st_entity_field_set_name(control, text);
    StEntityForm *form = builder->form;
    gtk_grid_attach(GTK_GRID(form), label, 0, form->lines, 1, 1);
    gtk_grid_attach(GTK_GRID(form), widget, 1, form->lines++, 1, 1);
    g_ptr_array_add(form->controls, control);
}

static void add_field(const Builder *builder, const char *label, StFieldPlace place);

static void add_fields(const Builder *builder, const StRecordType *type, const char *path,
                       size_t offset, bool tables)
{
    StKey key = builder->entity != NULL ? builder->entity->key : 0;
    for (size_t i = 0; i < type->field_count; i++) {
        const StField *field = &type->fields[i];
        if (field->internal || (field->kind == ST_KIND_TABLE) != tables)
            continue;
        g_autofree char *inner =
            path != NULL ? g_strconcat(path, ".", field->name, NULL) : g_strdup(field->name);
        add_field(builder, _(field->label),
                  (StFieldPlace){key, inner, field, offset + field->offset});
    }
}

/* Tables come last, since whatever follows a heading seems to belong to it. */
static void add_record(const Builder *builder, const StRecordType *type, const char *path,
                       size_t offset)
{
    add_fields(builder, type, path, offset, false);
    add_fields(builder, type, path, offset, true);
}

static void add_heading(StEntityForm *form, const char *label, StFieldPlace table)
{
    GtkWidget *heading = new_label(label, "st-heading");
    if (table.field->help != NULL)
        gtk_widget_set_tooltip_text(heading, _(table.field->help));
    gtk_grid_attach(GTK_GRID(form), heading, 0, form->lines++, 2, 1);
}

static void add_table(const Builder *builder, const char *label, StFieldPlace table)
{
    StEntityForm *form = builder->form;
    int first_line = form->lines;
    const StDefs *defs = builder->world->defs;
    StRegistry registry = (StRegistry)table.field->registry;
    const StField *element = table.field->element;
    ST_ROWS_FOREACH (row, defs, registry) {
        g_autofree char *path = g_strconcat(table.path, ".", st_defs_id(defs, registry, row), NULL);
        size_t offset = table.offset + (size_t)(row - 1) * st_field_size(element);
        if (form->lines == first_line && matters(builder, offset))
            add_heading(form, label, table);
        add_field(builder, st_defs_label(defs, registry, row),
                  (StFieldPlace){table.entity, path, element, offset});
    }
    GtkWidget *errands =
        registry == ST_REGISTRY_NEEDS && builder->entity != NULL &&
                st_pawn_is_colonist(builder->world, (const StPawn *)builder->entity)
            ? st_need_buttons_new(builder->editor, table.entity)
            : NULL;
    if (errands != NULL)
        gtk_grid_attach(GTK_GRID(form), errands, 0, form->lines++, 2, 1);
}

static void add_field(const Builder *builder, const char *label, StFieldPlace place)
{
    if (place.field->kind == ST_KIND_TABLE)
        add_table(builder, label, place);
    else if (place.field->kind == ST_KIND_RECORD && !st_field_is_gauge(place.field))
        add_record(builder, place.field->type, place.path, place.offset);
    else if (st_field_has_control(place.field) && matters(builder, place.offset))
        add_control(builder, label, &place);
}

StEntityForm *st_entity_form_new(StEditor *editor, const StEntity *entity)
{
    StEntityForm *self =
        g_object_new(ST_TYPE_ENTITY_FORM, "row-spacing", 4, "column-spacing", 8, NULL);
    Builder builder = {self, editor, st_editor_get_world(editor), entity};
    add_record(&builder, entity != NULL ? st_pools[st_id_pool(entity->id)].type : &st_globals_type,
               NULL, 0);
    gtk_widget_set_visible(GTK_WIDGET(self), self->lines > 0);
    return self;
}

void st_entity_form_refresh(StEntityForm *self)
{
    for (guint i = 0; i < self->controls->len; i++)
        st_entity_field_refresh(g_ptr_array_index(self->controls, i));
}

static void st_entity_form_finalize(GObject *object)
{
    g_ptr_array_unref(ST_ENTITY_FORM(object)->controls);
    G_OBJECT_CLASS(st_entity_form_parent_class)->finalize(object);
}

static void st_entity_form_class_init(StEntityFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_entity_form_finalize;
}

static void st_entity_form_init(StEntityForm *self)
{
    self->controls = g_ptr_array_new();
}
