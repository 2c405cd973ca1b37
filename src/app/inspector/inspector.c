#include "app/inspector/inspector.h"

#include "app/inspector/entity_card.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

enum {
    /* Faster than this can't be read, and costs frames. */
    REFRESH_WHILE_PLAYING_MS = 150,
};

struct _StInspector {
    StPanel parent_instance;
    guint refresh_source;

    GtkStack *pages;
    GtkBox *cards;
    GtkLabel *place, *terrain, *floor, *wall, *roof, *room;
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

static void show_tile(GtkLabel *label, const StWorld *world, StLayer layer, StCell cell)
{
    StRow row = st_world_tile(world, layer, cell);
    gtk_label_set_text(label,
                       row != 0 ? st_defs_label(world->defs, (StRegistry)layer, row) : _("None"));
}

static const char *roof_text(const StWorld *world, StCell cell)
{
    if (st_world_roofed(world, cell))
        return st_world_tile(world, ST_LAYER_ROOF, cell) != 0 ? _("Painted") : _("Automatic");
    return st_world_tile(world, ST_LAYER_NO_ROOF, cell) != 0 ? _("Kept open") : _("None");
}

static char *room_text(StRoom room)
{
    if (room.cells == 0)
        return g_strdup(_("None"));
    unsigned long count = (unsigned long)room.cells;
    if (room.too_large)
        return g_strdup_printf(
            ngettext("%'d cell, too large to roof", "%'d cells, too large to roof", count),
            room.cells);
    return g_strdup_printf(ngettext("%'d cell", "%'d cells", count), room.cells);
}

static void show_cell(StInspector *self, const StWorld *world, StCell cell)
{
    g_autofree char *place = g_strdup_printf(_("Cell (%d, %d)"), cell.x, cell.y);
    gtk_label_set_text(self->place, place);
    show_tile(self->terrain, world, ST_LAYER_TERRAIN, cell);
    show_tile(self->floor, world, ST_LAYER_FLOOR, cell);
    show_tile(self->wall, world, ST_LAYER_WALL, cell);
    gtk_label_set_text(self->roof, roof_text(world, cell));
    g_autofree char *room = room_text(st_world_room_at(world, cell));
    gtk_label_set_text(self->room, room);
}

static void refresh(StInspector *self)
{
    g_clear_handle_id(&self->refresh_source, g_source_remove);
    StEditor *editor = st_panel_editor(self);
    const StWorld *world = st_editor_get_world(editor);
    const StPawn *pawn = st_editor_get_selected_pawn(editor);
    StCell cell = pawn != NULL ? pawn->entity.cell : st_editor_get_selection(editor).cell;
    bool any = st_world_contains(world, cell);
    gtk_stack_set_visible_child_name(self->pages, any ? "selection" : "nothing");

    g_autoptr(GPtrArray) entities = g_ptr_array_new();
    if (any)
        show_cell(self, world, cell);
    if (pawn != NULL)
        add_if_any(entities, pawn);
    else if (any)
        add_entities_at(entities, world, cell);
    show_entities(self, entities);
}

static void on_refresh_due(gpointer inspector)
{
    ST_INSPECTOR(inspector)->refresh_source = 0;
    refresh(inspector);
}

/* Never at once: the change may have come from a widget that refreshing would destroy. */
static void refresh_soon(StInspector *self)
{
    bool playing = st_player_is_playing(st_editor_get_player(st_panel_editor(self)));
    if (self->refresh_source == 0)
        self->refresh_source =
            g_timeout_add_once(playing ? REFRESH_WHILE_PLAYING_MS : 0, on_refresh_due, self);
}

static void on_opened(StInspector *self)
{
    remove_cards_after(self, NULL);
}

static void st_inspector_attach(StPanel *panel, StEditor *editor)
{
    st_panel_watch(panel, editor, "opened", on_opened);
    st_panel_watch(panel, editor, "selection-changed", refresh);
    st_panel_watch(panel, editor, "view-changed", refresh_soon);
}

static void st_inspector_dispose(GObject *object)
{
    g_clear_handle_id(&ST_INSPECTOR(object)->refresh_source, g_source_remove);
    G_OBJECT_CLASS(st_inspector_parent_class)->dispose(object);
}

static void st_inspector_class_init(StInspectorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_inspector_dispose;
    ST_PANEL_CLASS(klass)->attach = st_inspector_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, StInspector, pages);
    gtk_widget_class_bind_template_child(widget_class, StInspector, cards);
    gtk_widget_class_bind_template_child(widget_class, StInspector, place);
    gtk_widget_class_bind_template_child(widget_class, StInspector, terrain);
    gtk_widget_class_bind_template_child(widget_class, StInspector, floor);
    gtk_widget_class_bind_template_child(widget_class, StInspector, wall);
    gtk_widget_class_bind_template_child(widget_class, StInspector, roof);
    gtk_widget_class_bind_template_child(widget_class, StInspector, room);
}

static void st_inspector_init(StInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
