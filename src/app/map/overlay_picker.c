#include "app/map/overlay_picker.h"

#include "app/texture.h"
#include "art/overlay_legend.h"

#include <glib/gi18n.h>

enum {
    PROP_OVERLAY = 1,
    SWATCH_PIXELS = 16,
    /* While playing, the count is always a little behind; less than this goes unsaid. */
    NOTICEABLE_LAG_TICKS = ST_TICKS_PER_HOUR,
};

struct _StOverlayPicker {
    AdwBin parent_instance;
    StMapArea *area;
    StOverlay overlay;
    StTraffic *traffic; /* While that is the overlay. */
    StDefs *defs;       /* That the legend was made from. */
    GMenu *optional;    /* The overlays that only some data has a use for. */

    GtkMenuButton *button;
    GtkWidget *legend, *counting;
    GtkLabel *note;
    GtkScrolledWindow *entries;
};
G_DEFINE_FINAL_TYPE(StOverlayPicker, st_overlay_picker, ADW_TYPE_BIN)

static void fill_legend(StOverlayPicker *self)
{
    g_autoptr(GArray) legend = st_overlay_legend(self->overlay, self->defs);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 3, NULL);
    gtk_scrolled_window_set_child(self->entries, GTK_WIDGET(grid));
    for (int i = 0; i < (int)legend->len; i++) {
        const StLegendEntry *entry = &g_array_index(legend, StLegendEntry, i);
        GtkImage *swatch = g_object_new(GTK_TYPE_IMAGE, "pixel-size", SWATCH_PIXELS,
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_grid_attach(grid, GTK_WIDGET(swatch), 0, i, 1, 1);
        st_image_take_icon(swatch, st_legend_swatch(entry, st_image_pixels(swatch)));
        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_LABEL, "label", entry->label, "xalign", 0.0,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 24,
                                     "hexpand", TRUE, NULL),
                        1, i, 1, 1);
    }
}

static void add_choice(GMenu *menu, StOverlay overlay)
{
    g_autofree char *action = g_strconcat("win.overlay::", st_overlay_name(overlay), NULL);
    g_menu_append(menu, st_overlay_title(overlay), action);
}

static void offer_optional(StOverlayPicker *self)
{
    g_menu_remove_all(self->optional);
    for (StOverlay overlay = ST_OVERLAY_SUPPORT; overlay < ST_OVERLAY_COUNT; overlay++)
        if (st_overlay_applies(overlay, self->defs))
            add_choice(self->optional, overlay);
}

static void on_view_changed(StOverlayPicker *self)
{
    const StWorld *world = st_editor_get_world(st_map_area_get_editor(self->area));
    if (!st_overlay_applies(self->overlay, world->defs)) {
        g_object_set(self, "overlay", st_overlay_name(ST_OVERLAY_NONE), NULL);
        return;
    }
    if (self->defs != world->defs) {
        g_clear_pointer(&self->defs, st_defs_unref);
        self->defs = st_defs_ref(world->defs);
        fill_legend(self);
        offer_optional(self);
    }
    bool counting = false;
    if (self->traffic != NULL) {
        bool playing =
            st_player_is_playing(st_editor_get_player(st_map_area_get_editor(self->area)));
        st_traffic_count(self->traffic, world);
        counting = st_traffic_get_lag(self->traffic) > (playing ? NOTICEABLE_LAG_TICKS : 0);
        gtk_widget_queue_draw(GTK_WIDGET(self->area));
    }
    gtk_widget_set_visible(self->counting, counting);
}

static void show_overlay(StOverlayPicker *self)
{
    g_clear_object(&self->traffic);
    if (self->overlay == ST_OVERLAY_TRAFFIC) {
        self->traffic = st_traffic_new(st_editor_get_document(st_map_area_get_editor(self->area)));
        g_signal_connect_object(self->traffic, "counted", G_CALLBACK(on_view_changed), self,
                                G_CONNECT_SWAPPED);
    }
    st_map_area_set_overlay(self->area, self->overlay, self->traffic);
    bool any = self->overlay != ST_OVERLAY_NONE;
    gtk_menu_button_set_label(self->button, any ? st_overlay_title(self->overlay) : _("Overlay"));
    gtk_label_set_text(self->note, st_overlay_note(self->overlay));
    gtk_widget_set_visible(self->legend, any);
    g_clear_pointer(&self->defs, st_defs_unref);
    on_view_changed(self);
}

void st_overlay_picker_attach(StOverlayPicker *self, StMapArea *area)
{
    StEditor *editor = st_map_area_get_editor(area);
    self->area = g_object_ref(area);
    g_signal_connect_object(editor, "opened", G_CALLBACK(show_overlay), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "view-changed", G_CALLBACK(on_view_changed), self,
                            G_CONNECT_SWAPPED);
    show_overlay(self);
}

GMenuModel *st_overlay_picker_get_optional(StOverlayPicker *self)
{
    return G_MENU_MODEL(self->optional);
}

static void st_overlay_picker_get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                           GParamSpec *spec G_GNUC_UNUSED)
{
    g_value_set_static_string(value, st_overlay_name(ST_OVERLAY_PICKER(object)->overlay));
}

static void st_overlay_picker_set_property(GObject *object, guint id G_GNUC_UNUSED,
                                           const GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    StOverlayPicker *self = ST_OVERLAY_PICKER(object);
    self->overlay = st_overlay_find(g_value_get_string(value));
    show_overlay(self);
}

static void st_overlay_picker_dispose(GObject *object)
{
    StOverlayPicker *self = ST_OVERLAY_PICKER(object);
    if (self->area != NULL)
        st_map_area_set_overlay(self->area, ST_OVERLAY_NONE, NULL);
    g_clear_object(&self->traffic);
    g_clear_object(&self->area);
    g_clear_object(&self->optional);
    g_clear_pointer(&self->defs, st_defs_unref);
    G_OBJECT_CLASS(st_overlay_picker_parent_class)->dispose(object);
}

static void st_overlay_picker_class_init(StOverlayPickerClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = st_overlay_picker_get_property;
    object_class->set_property = st_overlay_picker_set_property;
    object_class->dispose = st_overlay_picker_dispose;
    g_object_class_install_property(
        object_class, PROP_OVERLAY,
        g_param_spec_string("overlay", NULL, NULL, "none",
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/overlay_picker.ui");
    gtk_widget_class_bind_template_child(widget_class, StOverlayPicker, button);
    gtk_widget_class_bind_template_child(widget_class, StOverlayPicker, legend);
    gtk_widget_class_bind_template_child(widget_class, StOverlayPicker, counting);
    gtk_widget_class_bind_template_child(widget_class, StOverlayPicker, note);
    gtk_widget_class_bind_template_child(widget_class, StOverlayPicker, entries);
}

static void st_overlay_picker_init(StOverlayPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GMenu) menu = g_menu_new();
    for (StOverlay overlay = 0; overlay < ST_OVERLAY_SUPPORT; overlay++)
        add_choice(menu, overlay);
    self->optional = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(self->optional));
    gtk_menu_button_set_menu_model(self->button, G_MENU_MODEL(menu));
}
