#include "app/inventory/slot_grid.h"

#include "app/inspector/entity_facts.h"
#include "app/inventory/variant.h"
#include "app/texture.h"
#include "app/widgets.h"
#include "art/icon.h"
#include "world/inventory.h"

#include <glib/gi18n.h>

enum {
    ICON_PIXELS = 26,
};

typedef struct {
    GtkWidget *button;
    GtkImage *icon;
    GtkLabel *count;
    StRow row; /* That the icon shows. */
} Slot;

struct _StSlotGrid {
    GtkGrid parent_instance;
    GArray *slots; /* Slot. Those past the owner's last are hidden. */
    StDefs *defs;  /* Of the icons. */
};
G_DEFINE_FINAL_TYPE(StSlotGrid, st_slot_grid, GTK_TYPE_GRID)

static int number_of(GtkWidget *button)
{
    int column, line;
    gtk_grid_query_child(GTK_GRID(gtk_widget_get_parent(button)), button, &column, &line, NULL,
                         NULL);
    return line * ST_SLOT_COLUMNS + column + 1;
}

static void report(GtkWidget *button, StSlotUse use)
{
    g_signal_emit_by_name(gtk_widget_get_parent(button), "used", number_of(button), (int)use);
}

static void on_clicked(GtkWidget *button)
{
    report(button, ST_SLOT_USE_WHOLE);
}

static void on_split(GtkWidget *button)
{
    report(button, ST_SLOT_USE_SPLIT);
}

static void on_quick(GtkWidget *button)
{
    report(button, ST_SLOT_USE_QUICK);
}

static GdkContentProvider *on_drag_prepare(GtkWidget *button, double x G_GNUC_UNUSED,
                                           double y G_GNUC_UNUSED, GtkDragSource *source)
{
    StSlotGrid *self = ST_SLOT_GRID(gtk_widget_get_parent(button));
    const Slot *slot = &g_array_index(self->slots, Slot, number_of(button) - 1);
    if (slot->row == 0)
        return NULL;
    gtk_drag_source_set_icon(source, gtk_image_get_paintable(slot->icon), -4, -4);
    return gdk_content_provider_new_typed(ST_TYPE_SLOT_GRID, self);
}

static void on_drag_begin(GtkWidget *button)
{
    report(button, ST_SLOT_USE_DRAG);
}

static void on_drag_end(GtkWidget *button)
{
    report(button, ST_SLOT_USE_END);
}

static gboolean on_drop(GtkWidget *button)
{
    report(button, ST_SLOT_USE_DROP);
    return TRUE;
}

static void make_draggable(GtkWidget *button)
{
    GtkEventController *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE,
                                              "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag_prepare), button);
    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(on_drag_begin), button);
    g_signal_connect_swapped(source, "drag-end", G_CALLBACK(on_drag_end), button);
    gtk_widget_add_controller(button, source);
    GtkDropTarget *target = gtk_drop_target_new(ST_TYPE_SLOT_GRID, GDK_ACTION_MOVE);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), button);
    gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(target));
}

static void add_slot(StSlotGrid *self)
{
    int position = (int)self->slots->len;
    g_autofree char *name =
        g_strdup_printf("%s-%d", gtk_widget_get_name(GTK_WIDGET(self)), position + 1);
    Slot slot = {
        .icon = g_object_new(GTK_TYPE_IMAGE, "pixel-size", ICON_PIXELS, NULL),
        .count =
            g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL),
    };
    GtkWidget *face = g_object_new(GTK_TYPE_OVERLAY, "child", slot.icon, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(face), GTK_WIDGET(slot.count));
    slot.button = g_object_new(GTK_TYPE_BUTTON, "child", face, "name", name, NULL);
    g_signal_connect(slot.button, "clicked", G_CALLBACK(on_clicked), NULL);
    make_draggable(slot.button);
    st_button_add_variant(slot.button, ST_VARIANT_SECONDARY, on_split);
    st_button_add_variant(slot.button, ST_VARIANT_SHIFT, on_quick);
    gtk_grid_attach(GTK_GRID(self), slot.button, position % ST_SLOT_COLUMNS,
                    position / ST_SLOT_COLUMNS, 1, 1);
    g_array_append_val(self->slots, slot);
}

static char *describe(const StWorld *world, const StItem *item, int number)
{
    if (item == NULL)
        return g_strdup_printf(_("Slot %d: empty"), number);
    const char *label = st_defs_label(world->defs, ST_REGISTRY_ITEMS, item->row);
    g_autofree char *keeps = st_spoilage_text(world, item);
    return keeps != NULL ? g_strdup_printf(_("Slot %d: %s ×%d, spoils in %s"), number, label,
                                           item->count, keeps)
                         : g_strdup_printf(_("Slot %d: %s ×%d"), number, label, item->count);
}

static void show_stack(Slot *slot, const StWorld *world, const StItem *item, bool new_data)
{
    StRow row = item != NULL ? item->row : 0;
    if (row != slot->row || new_data)
        st_image_take_icon(slot->icon, st_icon_row(world->defs, (StRowRef){ST_REGISTRY_ITEMS, row},
                                                   st_image_pixels(slot->icon)));
    slot->row = row;
    g_autofree char *count = g_strdup_printf("%d", item != NULL ? item->count : 0);
    st_label_show(slot->count, count);
    gtk_widget_set_visible(GTK_WIDGET(slot->count), item != NULL && item->count > 1);
    g_autofree char *text = describe(world, item, number_of(slot->button));
    if (g_strcmp0(text, gtk_widget_get_tooltip_text(slot->button)) == 0)
        return;
    gtk_widget_set_tooltip_text(slot->button, text);
    st_widget_set_accessible_name(slot->button, text);
}

void st_slot_grid_show(StSlotGrid *self, const StWorld *world, const StEntity *owner, StKey lifted)
{
    g_autoptr(GPtrArray) layout =
        owner != NULL ? st_inventory_layout(world, owner) : g_ptr_array_new();
    g_autoptr(StDefs) before = self->defs;
    self->defs = st_defs_ref(world->defs);
    while (self->slots->len < MAX(layout->len, ST_SLOT_COLUMNS))
        add_slot(self);
    for (guint i = 0; i < self->slots->len; i++) {
        Slot *slot = &g_array_index(self->slots, Slot, i);
        const StItem *item = i < layout->len ? layout->pdata[i] : NULL;
        show_stack(slot, world, item, before != self->defs);
        st_widget_set_style(slot->button, "lifted", item != NULL && item->entity.key == lifted);
        /* The first line keeps its width, so that a small container's slots stay square. */
        gtk_widget_set_visible(slot->button, i < MAX(layout->len, ST_SLOT_COLUMNS));
        gtk_widget_set_child_visible(slot->button, i < layout->len);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), layout->len > 0);
}

static void st_slot_grid_finalize(GObject *object)
{
    g_array_unref(ST_SLOT_GRID(object)->slots);
    g_clear_pointer(&ST_SLOT_GRID(object)->defs, st_defs_unref);
    G_OBJECT_CLASS(st_slot_grid_parent_class)->finalize(object);
}

static void st_slot_grid_class_init(StSlotGridClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_slot_grid_finalize;
    g_signal_new("used", ST_TYPE_SLOT_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_INT, G_TYPE_INT);
}

static void st_slot_grid_init(StSlotGrid *self)
{
    self->slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    gtk_widget_add_css_class(GTK_WIDGET(self), "st-slots");
}

StSlotGrid *st_slot_grid_new(const char *name)
{
    return g_object_new(ST_TYPE_SLOT_GRID, "name", name, "row-spacing", 2, "column-spacing", 2,
                        "column-homogeneous", TRUE, NULL);
}
