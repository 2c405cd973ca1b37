#include "app/compare/preview_area.h"

#include "app/compare/compared.h"
#include "app/widgets.h"
#include "view/renderer.h"

#include <adwaita.h>
#include <epoxy/gl.h>
#include <glib/gi18n.h>

struct _StPreviewArea {
    GtkGLArea parent_instance;
    StMapArea *map; /* Borrowed. */
    StComparison *comparison;
    StRenderer *renderer;
};
G_DEFINE_FINAL_TYPE(StPreviewArea, st_preview_area, GTK_TYPE_GL_AREA)

/* About the map's middle, and from a little further off if it is the narrower. */
static StCamera camera_of(StPreviewArea *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    StCamera camera = *st_map_area_get_camera(self->map);
    double share = (double)gtk_widget_get_width(widget) / MAX(camera.width, 1);
    st_camera_set_viewport(&camera, gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                           gtk_widget_get_scale_factor(widget));
    camera.now.zoom = MAX(camera.now.zoom * CLAMP(share, 0.66, 1), ST_CAMERA_MIN_ZOOM);
    return camera;
}

static gboolean st_preview_area_render(GtkGLArea *area, GdkGLContext *context G_GNUC_UNUSED)
{
    StPreviewArea *self = ST_PREVIEW_AREA(area);
    const StContrast *contrast = st_comparison_get(self->comparison);
    if (self->renderer == NULL || contrast == NULL) {
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        return TRUE;
    }
    StEditor *editor = st_map_area_get_editor(self->map);
    StCompared *compared = st_compared_of(editor);
    StShown shown = st_editor_get_shown(editor);
    StRenderOptions options = st_render_options_default();
    options.show = shown.layers;
    options.day_and_night = shown.night;
    options.backdrop = st_map_backdrop();
    options.selected = st_editor_get_selection(editor).pawn;
    options.other = st_compared_get_ghosts(compared);
    StCamera camera = camera_of(self);
    st_renderer_draw(self->renderer, contrast->ours, &camera, &options);
    return TRUE;
}

/* Where there is no GL, the map says so. */
static void st_preview_area_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(st_preview_area_parent_class)->realize(widget);
    if (gtk_gl_area_get_error(GTK_GL_AREA(widget)) != NULL)
        return;
    gtk_gl_area_make_current(GTK_GL_AREA(widget));
    ST_PREVIEW_AREA(widget)->renderer = st_renderer_new(NULL);
}

static void st_preview_area_unrealize(GtkWidget *widget)
{
    StPreviewArea *self = ST_PREVIEW_AREA(widget);
    if (self->renderer != NULL) {
        gtk_gl_area_make_current(GTK_GL_AREA(widget));
        g_clear_pointer(&self->renderer, st_renderer_free);
    }
    GTK_WIDGET_CLASS(st_preview_area_parent_class)->unrealize(widget);
}

static void st_preview_area_finalize(GObject *object)
{
    g_object_unref(ST_PREVIEW_AREA(object)->comparison);
    G_OBJECT_CLASS(st_preview_area_parent_class)->finalize(object);
}

static void st_preview_area_class_init(StPreviewAreaClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_preview_area_finalize;
    GTK_WIDGET_CLASS(klass)->realize = st_preview_area_realize;
    GTK_WIDGET_CLASS(klass)->unrealize = st_preview_area_unrealize;
    GTK_GL_AREA_CLASS(klass)->render = st_preview_area_render;
}

/* Painting on the map beside it mustn't draw it again. */
static void st_preview_area_init(StPreviewArea *self)
{
    gtk_gl_area_set_auto_render(GTK_GL_AREA(self), FALSE);
    st_widget_set_accessible_name(GTK_WIDGET(self), _("The map at the playhead"));
}

static void redraw_on(StPreviewArea *self, GObject *object, const char *signal)
{
    g_signal_connect_object(object, signal, G_CALLBACK(gtk_gl_area_queue_render), self,
                            G_CONNECT_SWAPPED);
}

static void on_compared(StPreviewArea *self)
{
    if (!st_comparison_is_stale(self->comparison))
        gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

GtkWidget *st_preview_area_new(StMapArea *map, StComparison *comparison)
{
    StPreviewArea *self = g_object_new(ST_TYPE_PREVIEW_AREA, NULL);
    self->map = map;
    self->comparison = g_object_ref(comparison);
    StEditor *editor = st_map_area_get_editor(map);
    redraw_on(self, G_OBJECT(map), "camera-moved");
    redraw_on(self, G_OBJECT(editor), "shown-changed");
    redraw_on(self, G_OBJECT(editor), "selection-changed");
    redraw_on(self, G_OBJECT(adw_style_manager_get_default()), "notify::dark");
    g_signal_connect_object(comparison, "changed", G_CALLBACK(on_compared), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(st_compared_of(editor), "changed", G_CALLBACK(on_compared), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
