#include "app/inspector/entity_card.h"

#include "app/choice_label.h"
#include "app/inspector/bills_editor.h"
#include "app/inspector/entity_buttons.h"
#include "app/inspector/entity_facts.h"
#include "app/inspector/entity_form.h"
#include "app/inspector/gear_editor.h"
#include "app/setting.h"
#include "app/texture.h"
#include "app/widgets.h"
#include "art/icon.h"
#include "sim/ai/describe.h"
#include "sim/why/doings.h"
#include "sim/work/bills.h"
#include "world/growth.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

/* All that decides a card's picture and the fields of its form. */
typedef struct {
    StRowRef what; /* The row is 0 for zones, and for most marks. */
    int kind;      /* Of a zone or mark. */
} Sort;

struct _StEntityCard {
    GtkBox parent_instance;
    StEditor *editor;
    StDefs *defs;
    StKey key;
    Sort sort;
    bool refreshing;
    StFacts *facts;
    StEntityForm *form; /* Each of these is NULL where the entity has no use for it. */
    StGearEditor *gear;
    StBillsEditor *bills;
    StEntityButtons *buttons;

    GtkImage *icon;
    GtkLabel *title, *subtitle;
    GtkCheckButton *forbidden;
};
G_DEFINE_FINAL_TYPE(StEntityCard, st_entity_card, GTK_TYPE_BOX)

static Sort sort_of(const StEntity *entity)
{
    switch (st_id_pool(entity->id)) {
    case ST_POOL_THINGS:
        return (Sort){{ST_REGISTRY_THINGS, ((const StThing *)entity)->row}};
    case ST_POOL_ITEMS:
        return (Sort){{ST_REGISTRY_ITEMS, ((const StItem *)entity)->row}};
    case ST_POOL_PAWNS:
        return (Sort){{ST_REGISTRY_CREATURES, ((const StPawn *)entity)->row}};
    case ST_POOL_ZONES:
        return (Sort){.kind = (int)((const StZone *)entity)->kind};
    default:
        return (Sort){st_mark_subject((const StMark *)entity), (int)((const StMark *)entity)->kind};
    }
}

static cairo_surface_t *draw_icon(const StEntityCard *self, unsigned pool)
{
    int32_t pixels = st_image_pixels(self->icon);
    if (pool == ST_POOL_PAWNS)
        return st_icon_pawn(self->defs, self->sort.what.row, self->key, pixels);
    if (pool == ST_POOL_ZONES)
        return st_icon_zone((StZoneKind)self->sort.kind, pixels);
    if (pool == ST_POOL_MARKS && self->sort.kind != ST_MARK_BUILD)
        return st_icon_mark((StMarkKind)self->sort.kind, pixels);
    return st_icon_row(self->defs, self->sort.what, pixels);
}

static const char *row_label(const StEntityCard *self)
{
    return st_defs_label(self->defs, self->sort.what.registry, self->sort.what.row);
}

static const char *title_of(const StEntityCard *self, const StWorld *world, const StEntity *entity)
{
    switch (st_id_pool(entity->id)) {
    case ST_POOL_PAWNS:
        return st_world_text(world, ((const StPawn *)entity)->name);
    case ST_POOL_ZONES:
        return st_world_text(world, ((const StZone *)entity)->name);
    case ST_POOL_MARKS:
        return st_choice_label(st_mark_kind_names[self->sort.kind]);
    case ST_POOL_THINGS: {
        StSpan label = ((const StThing *)entity)->label;
        return label.size > 0 ? st_world_text(world, label) : row_label(self);
    }
    default:
        return row_label(self);
    }
}

static char *describe_mark(const StEntityCard *self, const StWorld *world, const StEntity *mark)
{
    if (self->sort.what.row == 0)
        return g_strdup(mark->claimed > 0 ? _("Taken by a pawn") : _("Waiting for a pawn"));
    GString *text = g_string_new(row_label(self));
    const StBuild *build = st_defs_build(self->defs, self->sort.what);
    if (self->sort.kind != ST_MARK_BUILD || build == NULL)
        return g_string_free(text, FALSE);
    StAmounts cost = st_defs_amounts(self->defs, build->cost);
    for (uint32_t i = 0; i < cost.length; i++) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("%s: %d of %d delivered"),
                               st_defs_label(self->defs, ST_REGISTRY_ITEMS, cost.items[i].row),
                               st_world_held_count(world, mark, cost.items[i].row),
                               cost.items[i].count);
    }
    return g_string_free(text, FALSE);
}

static StQuality quality_of(const StWorld *world, const StEntity *entity)
{
    const StThing *thing = st_world_thing(world, entity->id);
    const StItem *item = st_world_item(world, entity->id);
    return thing != NULL ? thing->quality : item != NULL ? item->quality : ST_QUALITY_NORMAL;
}

static char *subtitle_of(const StEntityCard *self, const StWorld *world, const StEntity *entity)
{
    const StPawn *pawn = st_world_pawn(world, entity->id);
    const StThing *thing = st_world_thing(world, entity->id);
    const StItem *item = st_world_item(world, entity->id);
    if (pawn != NULL)
        return pawn->job.kind != ST_JOB_NONE ? st_job_describe(world, &pawn->job)
                                             : g_strdup(row_label(self));
    if (st_thing_is_machine(world, thing))
        return st_machine_doings(world, thing);
    if (quality_of(world, entity) != ST_QUALITY_NORMAL)
        return g_strdup(st_choice_label(st_quality_names[quality_of(world, entity)]));
    if (item != NULL && st_defs_item(self->defs, item->row)->stack == 1)
        return g_strdup("");
    if (item != NULL)
        return g_strdup_printf(_("Stack of %'d"), item->count);
    if (thing != NULL && st_defs_thing(self->defs, thing->row)->grow_ticks > 0)
        return g_strdup_printf(_("%d%% grown"),
                               st_thing_growth(world, thing) * 100 / ST_FULL_GROWTH);
    if (thing != NULL)
        return g_strdup("");
    return st_id_pool(entity->id) == ST_POOL_ZONES
               ? g_strdup(st_choice_label(st_zone_kind_names[self->sort.kind]))
               : describe_mark(self, world, entity);
}

static void on_forbidden_toggled(StEntityCard *self)
{
    const StEntity *item =
        st_entities_find(&st_editor_get_world(self->editor)->entities, self->key);
    if (self->refreshing || item == NULL)
        return;
    StValue *forbidden = st_value_bool(gtk_check_button_get_active(self->forbidden));
    if (!st_editor_set_field(self->editor, item, "forbidden", forbidden))
        st_entity_card_refresh(self, item);
}

/* Other machines have but one thing to make. */
static bool takes_bills(const StWorld *world, const StThing *thing)
{
    StMachineKind kind = st_defs_thing(world->defs, thing->row)->machine.kind;
    return st_thing_is_bench(world, thing) &&
           (kind <= ST_MACHINE_PROCESSOR || thing->bills.size > 0);
}

StEntityCard *st_entity_card_new(StEditor *editor, const StEntity *entity)
{
    StEntityCard *self = g_object_new(ST_TYPE_ENTITY_CARD, NULL);
    self->editor = g_object_ref(editor);
    self->defs = st_defs_ref(st_editor_get_world(editor)->defs);
    self->key = entity->key;
    self->sort = sort_of(entity);

    unsigned pool = st_id_pool(entity->id);
    st_image_take_icon(self->icon, draw_icon(self, pool));
    gtk_widget_set_visible(GTK_WIDGET(self->forbidden), pool == ST_POOL_ITEMS);
    const StWorld *world = st_editor_get_world(editor);
    const StPawn *pawn = st_world_pawn(world, entity->id);
    const StThing *thing = st_world_thing(world, entity->id);
    self->facts = st_facts_new();
    if (thing != NULL && takes_bills(world, thing))
        self->bills = st_bills_editor_new(editor, thing);
    if (pool != ST_POOL_MARKS)
        self->form = st_entity_form_new(editor, entity);
    if (pawn != NULL && st_pawn_is_colonist(world, pawn))
        self->gear = st_gear_editor_new(editor, self->key);
    self->buttons = st_entity_buttons_new(editor, entity);
    GtkWidget *parts[] = {GTK_WIDGET(self->facts), GTK_WIDGET(self->bills), GTK_WIDGET(self->form),
                          GTK_WIDGET(self->gear), GTK_WIDGET(self->buttons)};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] != NULL)
            gtk_box_append(GTK_BOX(self), parts[i]);
    /* A pawn's card is long. */
    if (pawn != NULL)
        gtk_box_reorder_child_after(GTK_BOX(self), GTK_WIDGET(self->buttons),
                                    GTK_WIDGET(self->facts));
    return self;
}

bool st_entity_card_shows(StEntityCard *self, const StEntity *entity)
{
    Sort sort = sort_of(entity);
    return entity->key == self->key && st_editor_get_world(self->editor)->defs == self->defs &&
           sort.kind == self->sort.kind && sort.what.registry == self->sort.what.registry &&
           sort.what.row == self->sort.what.row;
}

void st_entity_card_refresh(StEntityCard *self, const StEntity *entity)
{
    const StWorld *world = st_editor_get_world(self->editor);
    st_widget_show_quality(GTK_WIDGET(self->title), quality_of(world, entity));
    st_label_show(self->title, title_of(self, world, entity));
    g_autofree char *subtitle = subtitle_of(self, world, entity);
    st_label_show(self->subtitle, subtitle);
    gtk_widget_set_visible(GTK_WIDGET(self->subtitle), *subtitle != '\0');

    const StItem *item = st_world_item(world, entity->id);
    self->refreshing = true;
    gtk_check_button_set_active(self->forbidden, item != NULL && item->forbidden);
    self->refreshing = false;
    st_facts_begin(self->facts);
    st_facts_add_entity(self->facts, world, entity);
    st_facts_end(self->facts);
    st_entity_buttons_refresh(self->buttons, entity);
    if (self->bills != NULL)
        st_bills_editor_refresh(self->bills, (const StThing *)entity);
    if (self->gear != NULL)
        st_gear_editor_refresh(self->gear);
    if (self->form != NULL)
        st_entity_form_refresh(self->form);
}

static void st_entity_card_finalize(GObject *object)
{
    g_object_unref(ST_ENTITY_CARD(object)->editor);
    st_defs_unref(ST_ENTITY_CARD(object)->defs);
    G_OBJECT_CLASS(st_entity_card_parent_class)->finalize(object);
}

static void st_entity_card_class_init(StEntityCardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_entity_card_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/entity_card.ui");
    gtk_widget_class_bind_template_child(widget_class, StEntityCard, icon);
    gtk_widget_class_bind_template_child(widget_class, StEntityCard, title);
    gtk_widget_class_bind_template_child(widget_class, StEntityCard, subtitle);
    gtk_widget_class_bind_template_child(widget_class, StEntityCard, forbidden);
}

static void st_entity_card_init(StEntityCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->forbidden, "toggled", G_CALLBACK(on_forbidden_toggled), self);
}
