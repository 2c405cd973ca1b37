#include "app/inspector/entity_buttons.h"

#include "world/entities.h"
#include "world/inventory.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

struct _StEntityButtons {
    GtkBox parent_instance;
    StEditor *editor;
    StKey key;
};
G_DEFINE_FINAL_TYPE(StEntityButtons, st_entity_buttons, GTK_TYPE_BOX)

static bool can_empty(const StWorld *world, const StEntity *entity)
{
    const StThing *thing = st_world_thing(world, entity->id);
    return thing != NULL && st_defs_thing(world->defs, thing->row)->slots > 0 &&
           st_world_item_at(world, entity->cell) != NULL;
}

static bool can_demolish(const StWorld *world, const StEntity *entity)
{
    const StThing *thing = st_world_thing(world, entity->id);
    return thing != NULL &&
           st_defs_build(world->defs, (StRowRef){ST_REGISTRY_THINGS, thing->row}) != NULL &&
           st_world_mark_at(world, ST_MARK_SLOT_ABOVE, entity->cell) == NULL;
}

static bool is_mark(const StWorld *world, const StEntity *entity)
{
    return st_world_mark(world, entity->id) != NULL;
}

static bool is_zone(const StWorld *world, const StEntity *entity)
{
    return st_world_zone(world, entity->id) != NULL;
}

/* Where nobody has a pack, a container's stacks are only the cards below it. */
static bool has_inventory(const StWorld *world, const StEntity *entity)
{
    return st_inventory_slots(world, entity) > 0 &&
           st_defs_creature(world->defs,
                            st_defs_find_role(world->defs, ST_REGISTRY_CREATURES, ST_ROLE_SETTLER))
                   ->slots > 0;
}

static const struct {
    const char *label, *help;
    bool (*applies)(const StWorld *world, const StEntity *entity);
    const char *command; /* Or NULL, to show the Inventory. */
    const char *order;   /* Or NULL. */
} deeds[] = {
    {N_("Inventory"), N_("Show its slots"), has_inventory},
    {N_("Empty"), N_("Tip what it holds onto the ground"), can_empty, "empty"},
    {N_("Demolish"), N_("Have a pawn take it down"), can_demolish, "designate", "deconstruct"},
    {N_("Cancel"), N_("Withdraw the orders on this cell"), is_mark, "designate", "cancel"},
    {N_("Delete Zone"), N_("What lies in it stays"), is_zone, "unzone"},
};

static void on_clicked(StEntityButtons *self, GtkWidget *button)
{
    size_t deed = 0;
    while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
        deed++;
    st_editor_finish_typing(self->editor);
    const StWorld *world = st_editor_get_world(self->editor);
    const StEntity *entity = st_entities_find(&world->entities, self->key);
    if (entity == NULL || deed >= G_N_ELEMENTS(deeds))
        return;
    if (deeds[deed].command == NULL) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.panel", "s", "inventory");
        return;
    }
    g_autoptr(StArea) area = is_zone(world, entity) ? st_zone_area(world, (const StZone *)entity)
                                                    : st_area_new_cell(entity->cell);
    const char *order = deeds[deed].order;
    st_editor_do(self->editor, deeds[deed].command, area,
                 order != NULL ? st_value_object_of("order", st_value_string(order), NULL) : NULL);
}

StEntityButtons *st_entity_buttons_new(StEditor *editor, const StEntity *entity)
{
    StEntityButtons *self =
        g_object_new(ST_TYPE_ENTITY_BUTTONS, "spacing", 6, "homogeneous", TRUE, NULL);
    self->editor = g_object_ref(editor);
    self->key = entity->key;
    for (size_t i = 0; i < G_N_ELEMENTS(deeds); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _(deeds[i].label),
                                         "tooltip-text", _(deeds[i].help), NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
        gtk_box_append(GTK_BOX(self), button);
    }
    return self;
}

void st_entity_buttons_refresh(StEntityButtons *self, const StEntity *entity)
{
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self));
    bool any = false;
    for (size_t i = 0; i < G_N_ELEMENTS(deeds); i++, button = gtk_widget_get_next_sibling(button)) {
        bool applies = deeds[i].applies(st_editor_get_world(self->editor), entity);
        gtk_widget_set_visible(button, applies);
        any |= applies;
    }
    gtk_widget_set_visible(GTK_WIDGET(self), any);
}

static void st_entity_buttons_finalize(GObject *object)
{
    g_object_unref(ST_ENTITY_BUTTONS(object)->editor);
    G_OBJECT_CLASS(st_entity_buttons_parent_class)->finalize(object);
}

static void st_entity_buttons_class_init(StEntityButtonsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_entity_buttons_finalize;
}

static void st_entity_buttons_init(StEntityButtons *self G_GNUC_UNUSED)
{
}
