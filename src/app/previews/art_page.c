/* A row's art on the ground, large and at the sizes at which maps show it. */
#include "app/previews/pages.h"
#include "app/texture.h"
#include "app/widgets.h"
#include "art/icon.h"

#include <glib/gi18n.h>

static const int sizes[] = {128, 64, 32, 16};

struct _StArtPage {
    StPanel parent_instance;
    StDefs *defs; /* These two say what is drawn. */
    StRowRef row;
    GtkImage *images[G_N_ELEMENTS(sizes)];
    GtkLabel *source;
};
G_DEFINE_FINAL_TYPE(StArtPage, st_art_page, ST_TYPE_PANEL)

static cairo_surface_t *draw_on_ground(const StDefs *defs, StRowRef row, int32_t pixels)
{
    cairo_surface_t *ground =
        st_icon_row(defs, (StRowRef){ST_REGISTRY_TERRAIN, st_defs_ground(defs)}, pixels);
    cairo_surface_t *icon = st_icon_row(defs, row, pixels);
    cairo_t *cr = cairo_create(ground);
    cairo_set_source_surface(cr, icon, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(icon);
    return ground;
}

static void st_art_page_refresh(StPanel *panel)
{
    StArtPage *self = ST_ART_PAGE(panel);
    const StDefs *defs = st_editor_get_world(st_panel_editor(self))->defs;
    StRowRef row = st_preview_row(GTK_WIDGET(self));
    if (row.row == 0 ||
        (defs == self->defs && row.registry == self->row.registry && row.row == self->row.row))
        return;
    g_clear_pointer(&self->defs, st_defs_unref);
    self->defs = st_defs_ref(defs);
    self->row = row;
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        st_image_take_icon(self->images[i],
                           draw_on_ground(defs, row, st_image_pixels(self->images[i])));
    StSpan image = st_defs_row(defs, row.registry, row.row)->cue.image;
    g_autofree char *source = image.size > 0
                                  ? g_strdup_printf(_("Its picture is “%s”, in the data folder."),
                                                    st_defs_text(defs, image))
                                  : g_strdup(_("Drawn from its shape and colours."));
    st_label_show(self->source, source);
}

static void st_art_page_finalize(GObject *object)
{
    g_clear_pointer(&ST_ART_PAGE(object)->defs, st_defs_unref);
    G_OBJECT_CLASS(st_art_page_parent_class)->finalize(object);
}

static void st_art_page_class_init(StArtPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_art_page_finalize;
    ST_PANEL_CLASS(klass)->refresh = st_art_page_refresh;
}

static void st_art_page_init(StArtPage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    st_preview_add_label(page, _("Art"), "st-heading");
    GtkWidget *line = st_preview_add(page, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        self->images[i] =
            g_object_new(GTK_TYPE_IMAGE, "pixel-size", sizes[i], "valign", GTK_ALIGN_END, NULL);
        g_autofree char *name = g_strdup_printf(_("At %d pixels"), sizes[i]);
        st_widget_set_accessible_name(GTK_WIDGET(self->images[i]), name);
        gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->images[i]));
    }
    self->source = st_preview_add_label(page, "", "dim-label");
}
