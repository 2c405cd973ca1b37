#include "app/panels/palette.h"

#include "app/texture.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    ICON_PIXELS = 36,
};

struct _StPalette {
    StPanel parent_instance;
    StToolbox *toolbox;
    GtkFilter *filter; /* The grid's model owns these two. */
    GtkSingleSelection *showing;
    StShelf shelf;
    StAisle group;  /* Of that shelf; none shows it all. */
    bool following; /* The selection is being made to match the toolbox, not the other way. */

    GtkEditable *search;
    GtkMenuButton *groups;
    GtkGridView *grid;
    GtkWidget *no_match;
};
G_DEFINE_FINAL_TYPE(StPalette, st_palette, ST_TYPE_PANEL)

static gboolean is_shown(gpointer item, gpointer palette)
{
    StPalette *self = palette;
    const StMaterial *material = item;
    const char *typed = gtk_editable_get_text(self->search);
    return *typed != '\0' ? g_str_match_string(typed, material->label, TRUE)
                          : material->shelf == self->shelf &&
                                (self->group == ST_AISLE_NONE || material->group == self->group);
}

static gboolean scroll_to_material(gpointer palette)
{
    StPalette *self = palette;
    guint position = gtk_widget_get_mapped(GTK_WIDGET(self))
                         ? gtk_single_selection_get_selected(self->showing)
                         : GTK_INVALID_LIST_POSITION;
    if (position != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(GTK_WIDGET(self->grid), "list.scroll-to-item", "u", position);
    return G_SOURCE_REMOVE;
}

static void highlight_material(StPalette *self)
{
    GListModel *model = G_LIST_MODEL(self->showing);
    guint count = g_list_model_get_n_items(model);
    guint found = GTK_INVALID_LIST_POSITION;
    for (guint position = 0; position < count; position++) {
        g_autoptr(StMaterial) material = g_list_model_get_item(model, position);
        if (material == st_toolbox_get_settings(self->toolbox)->material)
            found = position;
    }
    self->following = true;
    gtk_single_selection_set_selected(self->showing, found);
    self->following = false;
    gtk_widget_set_visible(self->no_match, count == 0);
    /* Once the grid has laid out its new entries. */
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, scroll_to_material, g_object_ref(self),
                    g_object_unref);
}

static void show_groups(StPalette *self)
{
    static const char *const titles[ST_AISLE_COUNT] = {
        N_("All"),    N_("Furniture"), N_("Stores"), N_("Workstations"), N_("Machines"),
        N_("Nature"), N_("Materials"), N_("Food"),   N_("Gear")};
    GListModel *all = st_toolbox_get_materials(self->toolbox);
    bool present[ST_AISLE_COUNT] = {true};
    for (guint position = 0; position < g_list_model_get_n_items(all); position++) {
        g_autoptr(StMaterial) material = g_list_model_get_item(all, position);
        present[material->group] |= material->shelf == self->shelf;
    }
    GMenu *menu = G_MENU(gtk_menu_button_get_menu_model(self->groups));
    g_menu_remove_all(menu);
    for (StAisle group = 0; group < ST_AISLE_COUNT; group++) {
        g_autofree char *action = g_strdup_printf("palette.group(%d)", group);
        if (present[group])
            g_menu_append(menu, _(titles[group]), action);
    }
    gtk_menu_button_set_label(self->groups, _(titles[self->group]));
    gtk_widget_set_visible(GTK_WIDGET(self->groups),
                           g_menu_model_get_n_items(G_MENU_MODEL(menu)) > 1);
}

static void refilter(StPalette *self)
{
    self->following = true;
    self->shelf = st_toolbox_get_settings(self->toolbox)->shelf;
    /* With its model in place the grid would follow its old entries, and end up at the bottom. */
    g_autoptr(GtkSelectionModel) model = g_object_ref(GTK_SELECTION_MODEL(self->showing));
    gtk_grid_view_set_model(self->grid, NULL);
    gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
    gtk_grid_view_set_model(self->grid, model);
    highlight_material(self);
}

static void on_material_changed(StPalette *self)
{
    const StToolSettings *settings = st_toolbox_get_settings(self->toolbox);
    bool searching = *gtk_editable_get_text(self->search) != '\0';
    bool from_search = gtk_single_selection_get_selected_item(self->showing) == settings->material;
    bool leaves_group = self->group != ST_AISLE_NONE &&
                        (settings->material == NULL || settings->material->group != self->group);
    self->group = leaves_group ? ST_AISLE_NONE : self->group;
    if (searching && !from_search)
        gtk_editable_set_text(self->search, "");
    else if (!searching && (settings->shelf != self->shelf || leaves_group))
        refilter(self);
    else
        highlight_material(self);
    show_groups(self);
}

static void on_group_chosen(GtkWidget *palette, const char *action G_GNUC_UNUSED, GVariant *group)
{
    StPalette *self = ST_PALETTE(palette);
    self->group = (StAisle)CLAMP(g_variant_get_int32(group), 0, ST_AISLE_COUNT - 1);
    gtk_editable_set_text(self->search, "");
    refilter(self);
    show_groups(self);
}

static void on_selected(StPalette *self)
{
    StMaterial *material = gtk_single_selection_get_selected_item(self->showing);
    if (!self->following && material != NULL)
        st_toolbox_choose(self->toolbox, material);
}

/* Clicking what is chosen already selects nothing new, but must still take up the brush. */
static void on_entry_pressed(GtkGestureClick *click, int presses G_GNUC_UNUSED,
                             double x G_GNUC_UNUSED, double y G_GNUC_UNUSED, GtkListItem *item)
{
    GtkWidget *entry = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
    StPalette *self = ST_PALETTE(gtk_widget_get_ancestor(entry, ST_TYPE_PALETTE));
    if (gtk_list_item_get_selected(item))
        on_selected(self);
}

static void end_search(StPalette *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
}

/* "Wood" must be within reach although "Wood floor" comes before it. */
static guint find_best_match(StPalette *self)
{
    g_autofree char *typed = g_utf8_casefold(gtk_editable_get_text(self->search), -1);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->showing)); i++) {
        g_autoptr(StMaterial) material = g_list_model_get_item(G_LIST_MODEL(self->showing), i);
        g_autofree char *label = g_utf8_casefold(material->label, -1);
        if (st_name_equal(label, typed))
            return i;
    }
    return 0;
}

static void choose_best_match(StPalette *self)
{
    g_autoptr(StMaterial) best =
        g_list_model_get_item(G_LIST_MODEL(self->showing), find_best_match(self));
    if (best == NULL)
        return;
    st_toolbox_choose(self->toolbox, best);
    end_search(self);
}

static void set_up_entry(StPalette *self G_GNUC_UNUSED, GtkListItem *item)
{
    GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_box_append(GTK_BOX(entry), g_object_new(GTK_TYPE_IMAGE, "pixel-size", ICON_PIXELS, NULL));
    gtk_box_append(GTK_BOX(entry), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                                "width-chars", 10, "max-width-chars", 10, NULL));
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "pressed", G_CALLBACK(on_entry_pressed), item);
    gtk_widget_add_controller(entry, GTK_EVENT_CONTROLLER(click));
    gtk_list_item_set_child(item, entry);
}

static void bind_entry(StPalette *self G_GNUC_UNUSED, GtkListItem *item)
{
    const StMaterial *material = gtk_list_item_get_item(item);
    GtkWidget *entry = gtk_list_item_get_child(item);
    GtkImage *icon = GTK_IMAGE(gtk_widget_get_first_child(entry));
    st_image_take_icon(icon, st_material_draw_icon(material, st_image_pixels(icon)));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(entry)), material->label);
    gtk_widget_set_tooltip_text(entry, material->label);
}

static void st_palette_attach(StPanel *panel, StEditor *editor)
{
    StPalette *self = ST_PALETTE(panel);
    self->toolbox = st_editor_get_toolbox(editor);
    self->filter = GTK_FILTER(gtk_custom_filter_new(is_shown, self, NULL));
    g_autoptr(GtkFilterListModel) matches = gtk_filter_list_model_new(
        g_object_ref(st_toolbox_get_materials(self->toolbox)), self->filter);
    g_autoptr(GtkSingleSelection) showing =
        g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, "model",
                     matches, NULL);
    self->showing = showing;

    g_autoptr(GtkListItemFactory) factory =
        st_row_factory_new(G_CALLBACK(set_up_entry), G_CALLBACK(bind_entry), self);
    gtk_grid_view_set_factory(self->grid, factory);

    st_watch(self, showing, "selection-changed", on_selected);
    st_watch(self, self->toolbox, "notify::material", on_material_changed);
    st_watch(self, self->search, "changed", refilter);
    st_watch(self, self->search, "activate", choose_best_match);
    st_watch(self, self->search, "stop-search", end_search);
    refilter(self);
    show_groups(self);
}

static void st_palette_class_init(StPaletteClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_palette_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/palette.ui");
    gtk_widget_class_bind_template_child(widget_class, StPalette, search);
    gtk_widget_class_install_action(widget_class, "palette.group", "i", on_group_chosen);
    gtk_widget_class_bind_template_child(widget_class, StPalette, groups);
    gtk_widget_class_bind_template_child(widget_class, StPalette, grid);
    gtk_widget_class_bind_template_child(widget_class, StPalette, no_match);
}

static void st_palette_init(StPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GMenu) menu = g_menu_new();
    gtk_menu_button_set_menu_model(self->groups, G_MENU_MODEL(menu));
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(self->groups), FALSE);
}
