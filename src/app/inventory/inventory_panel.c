#include "app/inventory/inventory_panel.h"

#include "app/fields/picker.h"
#include "app/inventory/crafting.h"
#include "app/inventory/mover.h"
#include "app/setting.h"
#include "app/widgets.h"
#include "world/inventory.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

struct _StInventoryPanel {
    StPanel parent_instance;
    StMover mover;
    StDefs *defs; /* That the hotbar and the recipes were made for. */

    GtkLabel *titles[ST_SIDE_COUNT], *hint;
    StSlotGrid *grids[ST_SIDE_COUNT];
    AdwBin *hotbar, *crafting;
    GtkWidget *giving, *deleting;
    GtkSpinButton *count;
};
G_DEFINE_FINAL_TYPE(StInventoryPanel, st_inventory_panel, ST_TYPE_PANEL)

static const StPawn *pawn_of(StInventoryPanel *self)
{
    return (const StPawn *)st_mover_owner(&self->mover, ST_SIDE_PACK);
}

/* Each side stays as it is until another that has slots is selected. */
static void follow_selection(StInventoryPanel *self)
{
    const StWorld *world = st_editor_get_world(st_panel_editor(self));
    const StPawn *pawn = st_editor_get_selected_pawn(st_panel_editor(self));
    StCell cell = st_editor_get_selection(st_panel_editor(self)).cell;
    const StThing *thing = pawn == NULL ? st_world_find_thing(world, cell) : NULL;
    if (pawn != NULL && st_inventory_slots(world, &pawn->entity) > 0)
        self->mover.owners[ST_SIDE_PACK] = pawn->entity.key;
    if (thing != NULL && st_inventory_slots(world, &thing->entity) > 0)
        self->mover.owners[ST_SIDE_CONTAINER] = thing->entity.key;
    st_panel_refresh_soon(ST_PANEL(self));
}

static void on_opened(StInventoryPanel *self)
{
    self->mover = (StMover){st_panel_editor(self)};
}

static void on_used(StInventoryPanel *self, int slot, int use, StSlotGrid *grid)
{
    st_mover_use(&self->mover, grid == self->grids[ST_SIDE_PACK] ? ST_SIDE_PACK : ST_SIDE_CONTAINER,
                 slot, (StSlotUse)use);
    st_panel_refresh_soon(ST_PANEL(self));
}

static gboolean let_go(GtkWidget *panel, GVariant *argument G_GNUC_UNUSED,
                       gpointer data G_GNUC_UNUSED)
{
    StMover *mover = &ST_INVENTORY_PANEL(panel)->mover;
    bool held = st_mover_lifted(mover) != NULL;
    mover->lifted = 0;
    st_panel_refresh_soon(ST_PANEL(panel));
    return held;
}

static void on_delete(StInventoryPanel *self)
{
    st_mover_delete(&self->mover);
    st_panel_refresh_soon(ST_PANEL(self));
}

static void on_hand_chosen(StInventoryPanel *self, GtkWidget *button)
{
    int32_t slot = 1;
    while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
        slot++;
    const StPawn *pawn = pawn_of(self);
    if (pawn != NULL)
        st_editor_set_field(st_panel_editor(self), &pawn->entity, "hand",
                            st_value_int(pawn->hand == slot ? 0 : slot));
}

static GtkWidget *new_hotbar(StInventoryPanel *self, int32_t slots)
{
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 2, "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "st-hotbar");
    for (int32_t i = 0; i < MAX(slots, ST_SLOT_COLUMNS); i++) {
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        g_autofree char *name = g_strdup_printf("hand-%d", i + 1);
        g_autofree char *help = g_strdup_printf(_("Hold slot %d in hand"), i + 1);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", number, "name", name,
                                         "tooltip-text", help, "has-frame", FALSE, NULL);
        st_widget_set_accessible_name(button, help);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_hand_chosen), self);
        gtk_grid_attach(grid, button, i % ST_SLOT_COLUMNS, i / ST_SLOT_COLUMNS, 1, 1);
        gtk_widget_set_child_visible(button, i < slots);
    }
    return GTK_WIDGET(grid);
}

static void list_items(StInventoryPanel *self, GtkStringList *names)
{
    st_list_row_ids(names, st_editor_get_world(st_panel_editor(self))->defs, ST_REGISTRY_ITEMS);
}

static void give(StInventoryPanel *self, const char *item)
{
    gtk_spin_button_update(self->count);
    const StWorld *world = st_editor_get_world(st_panel_editor(self));
    const StPawn *pawn = pawn_of(self);
    if (pawn != NULL)
        st_editor_do(st_panel_editor(self), "give", NULL,
                     st_value_object_of("pawn", st_value_string(st_world_text(world, pawn->name)),
                                        "what", st_value_string(item), "count",
                                        st_value_int(gtk_spin_button_get_value_as_int(self->count)),
                                        NULL));
}

static char *hint_for(StInventoryPanel *self, const StWorld *world)
{
    const StItem *lifted = st_mover_lifted(&self->mover);
    if (lifted != NULL)
        return g_strdup_printf(_("Picked up: %s ×%d. Click a slot, or press Esc."),
                               st_defs_label(world->defs, ST_REGISTRY_ITEMS, lifted->row),
                               MIN(self->mover.count, lifted->count));
    if (pawn_of(self) == NULL)
        return g_strdup(
            _("Select a colonist to see its pack. They have one with the Survival pack."));
    if (st_mover_owner(&self->mover, ST_SIDE_CONTAINER) == NULL)
        return g_strdup(_("Select a chest, crate or grave bag to open it here."));
    return g_strdup(_("Right click splits; Shift+click moves across."));
}

static const char *title_of(const StWorld *world, const StEntity *owner)
{
    const StThing *thing = st_world_thing(world, owner->id);
    if (thing == NULL)
        return st_world_text(world, ((const StPawn *)owner)->name);
    return thing->label.size > 0 ? st_world_text(world, thing->label)
                                 : st_defs_label(world->defs, ST_REGISTRY_THINGS, thing->row);
}

static void show_pawn(StInventoryPanel *self, const StPawn *pawn)
{
    GtkWidget *parts[] = {GTK_WIDGET(self->hotbar), self->giving, GTK_WIDGET(self->crafting)};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_widget_set_visible(parts[i], pawn != NULL);
    if (pawn == NULL)
        return;
    GtkWidget *button = gtk_widget_get_first_child(adw_bin_get_child(self->hotbar));
    for (int32_t slot = 1; button != NULL; button = gtk_widget_get_next_sibling(button), slot++)
        st_widget_set_style(button, "held", slot == pawn->hand);
    st_crafting_show(ST_CRAFTING(adw_bin_get_child(self->crafting)), pawn);
}

static void st_inventory_panel_refresh(StPanel *panel)
{
    StInventoryPanel *self = ST_INVENTORY_PANEL(panel);
    const StWorld *world = st_editor_get_world(st_panel_editor(self));
    if (world->defs != self->defs) {
        g_clear_pointer(&self->defs, st_defs_unref);
        self->defs = st_defs_ref(world->defs);
        adw_bin_set_child(self->hotbar, new_hotbar(self, world->defs->tuning.hotbar_slots));
        adw_bin_set_child(self->crafting, GTK_WIDGET(st_crafting_new(st_panel_editor(self))));
    }
    for (StSide side = 0; side < ST_SIDE_COUNT; side++) {
        const StEntity *owner = st_mover_owner(&self->mover, side);
        st_slot_grid_show(self->grids[side], world, owner, self->mover.lifted);
        st_label_show(self->titles[side], owner != NULL ? title_of(world, owner) : "");
        gtk_widget_set_visible(GTK_WIDGET(self->titles[side]), owner != NULL);
    }
    g_autofree char *hint = hint_for(self, world);
    st_label_show(self->hint, hint);
    gtk_widget_set_sensitive(self->deleting, st_mover_lifted(&self->mover) != NULL);
    show_pawn(self, pawn_of(self));
}

static GtkWidget *new_giving(StInventoryPanel *self, StEditor *editor)
{
    self->count = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(1, 9999, 1));
    st_widget_set_accessible_name(GTK_WIDGET(self->count), _("How many to add"));
    StPicker *picker = st_picker_new(editor, ST_REGISTRY_ITEMS, NULL, "");
    st_picker_show_text(picker, _("Add to the Pack"));
    gtk_widget_set_hexpand(GTK_WIDGET(picker), TRUE);
    st_widget_set_accessible_name(st_picker_get_button(picker), _("Add to the Pack"));
    g_signal_connect_swapped(picker, "listing", G_CALLBACK(list_items), self);
    g_signal_connect_swapped(picker, "picked", G_CALLBACK(give), self);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->count));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(picker));
    self->deleting =
        st_icon_button_new("user-trash-symbolic", _("Delete the stack that is picked up"));
    gtk_widget_set_name(self->deleting, "delete-stack");
    g_signal_connect_swapped(self->deleting, "clicked", G_CALLBACK(on_delete), self);
    gtk_box_append(GTK_BOX(box), self->deleting);
    return box;
}

static void st_inventory_panel_attach(StPanel *panel, StEditor *editor)
{
    StInventoryPanel *self = ST_INVENTORY_PANEL(panel);
    for (StSide side = 0; side < ST_SIDE_COUNT; side++) {
        self->titles[side] = st_label_new("", "st-heading");
        self->grids[side] = st_slot_grid_new(side == ST_SIDE_PACK ? "pack" : "container");
        g_signal_connect_swapped(self->grids[side], "used", G_CALLBACK(on_used), self);
    }
    self->hotbar = ADW_BIN(adw_bin_new());
    self->crafting = ADW_BIN(adw_bin_new());
    self->hint = st_paragraph_new("", "caption");
    gtk_widget_add_css_class(GTK_WIDGET(self->hint), "dim-label");
    self->giving = new_giving(self, editor);
    gpointer parts[] = {self->titles[ST_SIDE_PACK],
                        self->hotbar,
                        self->grids[ST_SIDE_PACK],
                        self->giving,
                        self->titles[ST_SIDE_CONTAINER],
                        self->grids[ST_SIDE_CONTAINER],
                        self->hint,
                        self->crafting};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_add_css_class(box, "st-panel");
    gtk_widget_add_css_class(box, "st-inspector");
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(box), parts[i]);
    adw_bin_set_child(ADW_BIN(self), st_scroller_new(box));

    st_watch(self, editor, "opened", on_opened);
    st_watch(self, editor, "selection-changed", follow_selection);
    on_opened(self);
    follow_selection(self);
}

static void st_inventory_panel_finalize(GObject *object)
{
    g_clear_pointer(&ST_INVENTORY_PANEL(object)->defs, st_defs_unref);
    G_OBJECT_CLASS(st_inventory_panel_parent_class)->finalize(object);
}

static void st_inventory_panel_class_init(StInventoryPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_inventory_panel_finalize;
    ST_PANEL_CLASS(klass)->attach = st_inventory_panel_attach;
    ST_PANEL_CLASS(klass)->refresh = st_inventory_panel_refresh;
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, let_go, NULL);
}

static void st_inventory_panel_init(StInventoryPanel *self G_GNUC_UNUSED)
{
}
