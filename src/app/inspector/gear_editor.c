#include "app/inspector/gear_editor.h"

#include "app/choice_label.h"
#include "app/widgets.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

typedef struct {
    GtkDropDown *item, *quality;
    GArray *rows; /* StRow: what `item` offers, beginning with 0. */
} SlotRow;

struct _StGearEditor {
    GtkGrid parent_instance;
    StEditor *editor;
    StKey pawn;
    bool refreshing;
    SlotRow slots[ST_SLOT_COUNT];
};
G_DEFINE_FINAL_TYPE(StGearEditor, st_gear_editor, GTK_TYPE_GRID)

static const StPawn *find_pawn(StGearEditor *self)
{
    return (const StPawn *)st_entities_find(&st_editor_get_world(self->editor)->entities,
                                            self->pawn);
}

static void on_picked(StGearEditor *self, GParamSpec *property G_GNUC_UNUSED, GtkDropDown *picked)
{
    const StPawn *pawn = find_pawn(self);
    if (self->refreshing || pawn == NULL)
        return;
    StSlot slot = ST_SLOT_WEAPON;
    while (self->slots[slot].item != picked && self->slots[slot].quality != picked)
        slot++;
    const SlotRow *row = &self->slots[slot];
    const StWorld *world = st_editor_get_world(self->editor);
    StRow item = g_array_index(row->rows, StRow, gtk_drop_down_get_selected(row->item));
    StValue *arguments =
        st_value_object_of("pawn", st_value_string(st_world_text(world, pawn->name)), NULL);
    if (item == 0)
        st_value_add(arguments, "slot", st_value_string(st_slot_names[slot]));
    else
        st_value_add(arguments, "what",
                     st_value_string(st_defs_id(world->defs, ST_REGISTRY_ITEMS, item)));
    if (item != 0 && st_defs_item(world->defs, item)->has_quality)
        st_value_add(arguments, "quality",
                     st_value_string(st_quality_names[gtk_drop_down_get_selected(row->quality)]));
    if (!st_editor_do(self->editor, "equip", NULL, arguments))
        st_gear_editor_refresh(self);
}

static GtkDropDown *add_drop_down(StGearEditor *self, GtkStringList *labels, const char *name,
                                  int line)
{
    GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    gtk_widget_set_hexpand(drop_down, TRUE);
    st_widget_set_accessible_name(drop_down, name);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_picked), self);
    gtk_grid_attach(GTK_GRID(self), drop_down, 1, line, 1, 1);
    return GTK_DROP_DOWN(drop_down);
}

static void add_slot(StGearEditor *self, const StDefs *defs, StSlot slot)
{
    SlotRow *row = &self->slots[slot];
    row->rows = g_array_new(FALSE, TRUE, sizeof(StRow));
    g_array_set_size(row->rows, 1);
    GtkStringList *items = gtk_string_list_new((const char *const[]){_("Nothing"), NULL});
    ST_ROWS_FOREACH (item, defs, ST_REGISTRY_ITEMS) {
        if (st_defs_item(defs, item)->slot != slot)
            continue;
        g_array_append_val(row->rows, item);
        gtk_string_list_append(items, st_defs_label(defs, ST_REGISTRY_ITEMS, item));
    }
    GtkStringList *qualities = gtk_string_list_new(NULL);
    for (StQuality quality = 0; quality < ST_QUALITY_COUNT; quality++)
        gtk_string_list_append(qualities, st_choice_label(st_quality_names[quality]));

    const char *name = st_choice_label(st_slot_names[slot]);
    g_autofree char *quality_name = g_strdup_printf(_("%s: quality"), name);
    GtkLabel *label = st_label_new(name, "dim-label");
    gtk_label_set_width_chars(label, 11);
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(label), 0, 2 * (int)slot, 1, 1);
    row->item = add_drop_down(self, items, name, 2 * (int)slot);
    row->quality = add_drop_down(self, qualities, quality_name, 2 * (int)slot + 1);
    gtk_widget_set_visible(GTK_WIDGET(label), row->rows->len > 1);
    gtk_widget_set_visible(GTK_WIDGET(row->item), row->rows->len > 1);
    gtk_widget_set_name(GTK_WIDGET(row->item), st_slot_names[slot]);
}

StGearEditor *st_gear_editor_new(StEditor *editor, StKey pawn)
{
    StGearEditor *self =
        g_object_new(ST_TYPE_GEAR_EDITOR, "row-spacing", 4, "column-spacing", 8, NULL);
    self->editor = g_object_ref(editor);
    self->pawn = pawn;
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(st_label_new(_("Gear"), "st-heading")), 0, 0, 2, 1);
    for (StSlot slot = ST_SLOT_WEAPON; slot < ST_SLOT_COUNT; slot++)
        add_slot(self, st_editor_get_world(editor)->defs, slot);
    return self;
}

void st_gear_editor_refresh(StGearEditor *self)
{
    const StWorld *world = st_editor_get_world(self->editor);
    self->refreshing = true;
    for (StSlot slot = ST_SLOT_WEAPON; slot < ST_SLOT_COUNT; slot++) {
        const SlotRow *row = &self->slots[slot];
        const StItem *worn = st_pawn_equipment(world, find_pawn(self), slot);
        StRow item = worn != NULL ? worn->row : 0;
        StQuality quality = worn != NULL ? worn->quality : ST_QUALITY_NORMAL;
        for (guint i = 0; i < row->rows->len; i++)
            if (g_array_index(row->rows, StRow, i) == item)
                gtk_drop_down_set_selected(row->item, i);
        gtk_drop_down_set_selected(row->quality, quality);
        st_widget_show_quality(GTK_WIDGET(row->quality), quality);
        gtk_widget_set_visible(GTK_WIDGET(row->quality),
                               st_defs_item(world->defs, item)->has_quality);
    }
    self->refreshing = false;
}

static void st_gear_editor_finalize(GObject *object)
{
    StGearEditor *self = ST_GEAR_EDITOR(object);
    g_object_unref(self->editor);
    for (StSlot slot = ST_SLOT_WEAPON; slot < ST_SLOT_COUNT; slot++)
        g_array_unref(self->slots[slot].rows);
    G_OBJECT_CLASS(st_gear_editor_parent_class)->finalize(object);
}

static void st_gear_editor_class_init(StGearEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_gear_editor_finalize;
}

static void st_gear_editor_init(StGearEditor *self G_GNUC_UNUSED)
{
}
