#include "io/godot/atlas_png.h"

#include "art/atlas.h"
#include "io/png_bands.h"

GBytes *st_godot_atlas_png(const StDefs *defs)
{
    static GMutex mutex;
    static StAtlas *last_atlas;
    static cairo_surface_t *last_image;
    static GBytes *last_png;

    StAtlas *atlas = st_atlas_new(defs);
    g_mutex_lock(&mutex);
    cairo_surface_t *image = st_atlas_redraw(atlas, last_atlas, last_image);
    if (image != last_image) {
        g_bytes_unref(last_png);
        last_png = st_png_encode(cairo_surface_reference(image));
    }
    st_atlas_free(last_atlas);
    cairo_surface_destroy(last_image);
    last_atlas = atlas;
    last_image = image;
    GBytes *png = g_bytes_ref(last_png);
    g_mutex_unlock(&mutex);
    return png;
}
