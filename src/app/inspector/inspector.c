#include "app/inspector/inspector.h"

#include "app/inspector/cell_facts.h"
#include "app/inspector/entity_card.h"
#include "world/lookup.h"

struct _StInspector {
    StPanel parent_instance;

    GtkStack *pages;
    GtkBox *cards;
    StFacts *cell;
};
G_DEFINE_FINAL_TYPE(StInspector, st_inspector, ST_TYPE_PANEL)

static void add_if_any(GPtrArray *entities, gconstpointer entity)
{
    if (entity != NULL)
        g_ptr_array_add(entities, (gpointer)entity);
}

static void add_entities_at(GPtrArray *entities, const StWorld *world, StCell cell)
{
    add_if_any(entities, st_world_thing_at(world, cell));
    for (const StItem *item = st_world_item_at(world, cell); item != NULL;
         item = st_world_item(world, item->next))
        add_if_any(entities, item);
    for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++)
        add_if_any(entities, st_world_mark_at(world, slot, cell));
    add_if_any(entities, st_world_zone_at(world, cell));
}

static StEntityCard *find_card(StInspector *self, const StEntity *entity)
{
    for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->cards)); card != NULL;
         card = gtk_widget_get_next_sibling(card))
        if (st_entity_card_shows(ST_ENTITY_CARD(card), entity))
            return ST_ENTITY_CARD(card);
    return NULL;
}

/* Removing a card may submit what was being typed in it, so no entity is held across this. */
static void remove_cards_after(StInspector *self, GtkWidget *last_kept)
{
    for (GtkWidget *card; (card = gtk_widget_get_last_child(GTK_WIDGET(self->cards))) != last_kept;)
        gtk_box_remove(self->cards, card);
}

/* Cards that stay are kept, with their focus, as stacks come and go around them. */
static void show_entities(StInspector *self, const GPtrArray *entities)
{
    GtkWidget *previous = NULL;
    for (guint i = 0; i < entities->len; i++) {
        const StEntity *entity = g_ptr_array_index(entities, i);
        StEntityCard *card = find_card(self, entity);
        if (card == NULL) {
            card = st_entity_card_new(st_panel_editor(self), entity);
            gtk_box_append(self->cards, GTK_WIDGET(card));
        }
        gtk_box_reorder_child_after(self->cards, GTK_WIDGET(card), previous);
        st_entity_card_refresh(card, entity);
        previous = GTK_WIDGET(card);
    }
    remove_cards_after(self, previous);
}

static void st_inspector_refresh(StPanel *panel)
{
    StInspector *self = ST_INSPECTOR(panel);
    StEditor *editor = st_panel_editor(self);
    const StWorld *world = st_editor_get_world(editor);
    const StPawn *pawn = st_editor_get_selected_pawn(editor);
    StCell cell = pawn != NULL ? pawn->entity.cell : st_editor_get_selection(editor).cell;
    bool any = st_world_contains(world, cell);
    gtk_stack_set_visible_child_name(self->pages, any ? "selection" : "nothing");

    g_autoptr(GPtrArray) entities = g_ptr_array_new();
    st_facts_begin(self->cell);
    if (any)
        st_facts_add_cell(self->cell, world, cell);
    st_facts_end(self->cell);
    if (pawn != NULL)
        add_if_any(entities, pawn);
    else if (any)
        add_entities_at(entities, world, cell);
    show_entities(self, entities);
}

static void on_opened(StInspector *self)
{
    remove_cards_after(self, NULL);
}

static void st_inspector_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, editor, "opened", on_opened);
    st_watch(panel, editor, "selection-changed", st_inspector_refresh);
}

static void st_inspector_class_init(StInspectorClass *klass)
{
    g_type_ensure(ST_TYPE_FACTS);
    ST_PANEL_CLASS(klass)->refresh = st_inspector_refresh;
    ST_PANEL_CLASS(klass)->attach = st_inspector_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, StInspector, pages);
    gtk_widget_class_bind_template_child(widget_class, StInspector, cards);
    gtk_widget_class_bind_template_child(widget_class, StInspector, cell);
}

static void st_inspector_init(StInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
