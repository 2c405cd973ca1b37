#include "view/atlas_image.h"

#include "art/atlas.h"

/* The first two are `preparer`'s while there is one. */
static StAtlas *last;
static cairo_surface_t *last_image;
static GThread *preparer;

/* Takes `atlas`. */
static gpointer draw(gpointer atlas)
{
    g_autoptr(StAtlas) old = last;
    cairo_surface_t *old_image = last_image;
    last = atlas;
    last_image = st_atlas_redraw(last, old, old_image);
    cairo_surface_destroy(old_image);
    return NULL;
}

void st_atlas_image_prepare(const StDefs *defs)
{
    st_atlas_image_wait();
    preparer = g_thread_new("atlas", draw, st_atlas_new(defs));
}

void st_atlas_image_wait(void)
{
    if (preparer != NULL)
        g_thread_join(g_steal_pointer(&preparer));
}

cairo_surface_t *st_atlas_image_obtain(const StDefs *defs)
{
    st_atlas_image_wait();
    draw(st_atlas_new(defs));
    return cairo_surface_reference(last_image);
}
