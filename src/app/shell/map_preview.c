#include "app/shell/map_preview.h"

#include "app/texture.h"
#include "art/picture.h"
#include "io/packs.h"
#include "io/samples.h"

enum {
    MOST_TILE_PIXELS = 32,
};

typedef struct {
    const char *sample; /* Interned, or NULL to generate. */
    StGenerateOptions options;
    int side_pixels;
} Wish;

struct _StMapPreview {
    AdwBin parent_instance;
    Wish wish;
    bool working, outdated;
    GtkPicture *picture;
    GtkLabel *failure;
};
G_DEFINE_FINAL_TYPE(StMapPreview, st_map_preview, ADW_TYPE_BIN)

static StScenario *make_scenario(const Wish *wish, GError **error)
{
    if (wish->sample != NULL)
        return st_samples_load(wish->sample, error);
    g_autoptr(StDefs) defs = st_packs_load_set(wish->options.packs, error);
    StWorld *world = defs != NULL ? st_generate(defs, &wish->options, error) : NULL;
    return world != NULL ? st_scenario_new(world) : NULL;
}

static void draw(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    const Wish *wish = data;
    GError *error = NULL;
    g_autoptr(StScenario) scenario = make_scenario(wish, &error);
    if (scenario == NULL) {
        g_task_return_error(task, error);
        return;
    }
    StRect map = st_world_bounds(scenario->start);
    int32_t pixels = MIN(wish->side_pixels / MAX(map.width, map.height) + 1, MOST_TILE_PIXELS);
    unsigned show = ST_SHOW_TERRAIN | ST_SHOW_FLOORS | ST_SHOW_WALLS | ST_SHOW_THINGS |
                    ST_SHOW_ITEMS | ST_SHOW_PAWNS;
    g_autoptr(StPicture) picture = st_picture_new(scenario->start, show, pixels);
    cairo_surface_t *drawn = st_picture_draw(picture, map);

    /* A texture reads the fourth byte, which RGB24 leaves undefined. */
    cairo_surface_t *opaque =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, map.width * pixels, map.height * pixels);
    cairo_t *cr = cairo_create(opaque);
    cairo_set_source_surface(cr, drawn, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(drawn);
    g_task_return_pointer(task, opaque, (GDestroyNotify)cairo_surface_destroy);
}

static void start(StMapPreview *self);

static void on_drawn(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(StMapPreview) self = data;
    self->working = false;
    if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
        return;
    g_autoptr(GError) error = NULL;
    cairo_surface_t *image = g_task_propagate_pointer(G_TASK(result), &error);
    g_autoptr(GdkTexture) texture = image != NULL ? st_texture_take_image(image) : NULL;
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(texture));
    gtk_label_set_text(self->failure, error != NULL ? error->message : "");
    if (self->outdated)
        start(self);
}

static void start(StMapPreview *self)
{
    self->outdated = self->working;
    if (self->working)
        return;
    self->working = true;
    gtk_widget_get_size_request(GTK_WIDGET(self), &self->wish.side_pixels, NULL);
    self->wish.side_pixels *= gtk_widget_get_scale_factor(GTK_WIDGET(self));
    /* The task doesn't own the widget, since its last reference may go on the worker thread. */
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_drawn, g_object_ref(self));
    g_task_set_task_data(task, g_memdup2(&self->wish, sizeof self->wish), g_free);
    g_task_run_in_thread(task, draw);
}

void st_map_preview_show_generated(StMapPreview *self, const StGenerateOptions *options)
{
    self->wish = (Wish){.options = *options};
    start(self);
}

void st_map_preview_show_sample(StMapPreview *self, const char *name)
{
    gtk_picture_set_content_fit(self->picture, GTK_CONTENT_FIT_COVER);
    self->wish = (Wish){g_intern_string(name)};
    start(self);
}

GdkTexture *st_map_preview_get_texture(StMapPreview *self)
{
    return self->working ? NULL : GDK_TEXTURE(gtk_picture_get_paintable(self->picture));
}

static void st_map_preview_class_init(StMapPreviewClass *klass)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

/* As overlays, neither has a say in its size. */
static void st_map_preview_init(StMapPreview *self)
{
    self->picture = GTK_PICTURE(gtk_picture_new());
    self->failure =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "margin-start",
                     12, "margin-end", 12, "css-classes", (const char *[]){"error", NULL}, NULL);
    GtkOverlay *overlay = GTK_OVERLAY(gtk_overlay_new());
    gtk_overlay_add_overlay(overlay, GTK_WIDGET(self->picture));
    gtk_overlay_add_overlay(overlay, GTK_WIDGET(self->failure));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(overlay));
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_widget_add_css_class(GTK_WIDGET(self), "st-preview");
}
