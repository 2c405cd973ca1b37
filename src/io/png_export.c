#include "io/png_export.h"

#include "art/crew.h"
#include "art/picture.h"
#include "base/failure.h"
#include "io/files.h"
#include "io/png_bands.h"
#include "io/progress.h"

#include <glib/gi18n.h>

enum {
    BAND_PIXELS = 1 << 20,
};

typedef struct {
    const StWorld *world;
    int32_t tile_pixels;
    int32_t band_cells; /* How high each is. */
    int band_count;
    StPngBand *bands;
    StProgress *progress;
    int next_band; /* Atomic. */
} Export;

static gpointer draw_bands(gpointer data)
{
    Export *export = data;
    g_autoptr(StPicture) picture = st_picture_new(export->world, ST_SHOW_ALL, export->tile_pixels);
    StRect map = st_world_bounds(export->world);
    for (int band; (band = g_atomic_int_add(&export->next_band, 1)) < export->band_count;) {
        if (!st_progress_check(export->progress, NULL))
            break;
        st_progress_report(export->progress, band, export->band_count);
        StRect cells = {0, band * export->band_cells, map.width, export->band_cells};
        cairo_surface_t *image = st_picture_draw(picture, st_rect_intersect(cells, map));
        if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
            g_error("out of memory");
        export->bands[band] = st_png_band_deflate(image, 0, cairo_image_surface_get_height(image),
                                                  band == export->band_count - 1);
        cairo_surface_destroy(image);
    }
    return NULL;
}

int32_t st_png_max_tile_pixels(const StWorld *world)
{
    return MIN(ST_PNG_MAX_TILE_PIXELS,
               ST_PNG_MAX_SIDE_PIXELS / MAX(world->globals.width, world->globals.height));
}

bool st_png_export(const StWorld *world, GFile *file, int32_t tile_pixels, GError **error)
{
    StRect map = st_world_bounds(world);
    if (tile_pixels < 1 || tile_pixels > st_png_max_tile_pixels(world)) {
        g_set_error(error, ST_ERROR, ST_ERROR_LIMIT,
                    _("a %d×%d map can't be drawn at %d pixels a tile; use 1 to %d"), map.width,
                    map.height, tile_pixels, st_png_max_tile_pixels(world));
        return st_error_in_file(error, file);
    }

    int32_t band_cells = MAX(1, BAND_PIXELS / (map.width * tile_pixels * tile_pixels));
    int band_count = (map.height + band_cells - 1) / band_cells;
    g_autofree StPngBand *bands = g_new0(StPngBand, (size_t)band_count);
    Export export = {world, tile_pixels, band_cells, band_count, bands, st_progress_get_current()};
    st_crew_run(draw_bands, &export, band_count);

    if (!st_progress_check(export.progress, error)) {
        for (int i = 0; i < band_count; i++)
            g_clear_pointer(&bands[i].deflated, g_byte_array_unref);
        return false;
    }
    g_autoptr(GBytes) png = st_png_bands_join(bands, band_count, CAIRO_FORMAT_RGB24,
                                              map.width * tile_pixels, map.height * tile_pixels);
    return st_file_write(file, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error);
}
