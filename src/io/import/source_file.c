#include "io/import/source_file.h"

#include "art/png_image.h"
#include "base/failure.h"
#include "io/byte_order_mark.h"
#include "io/files.h"
#include "io/import/picture.h"
#include "io/import/tiled_records.h"
#include "io/import/tiled_tree.h"

#include <glib/gi18n.h>

static bool read_picture(StSourceFile *source, GBytes *bytes, GError **error)
{
    source->picture = st_import_picture_decode(bytes, error);
    if (source->picture == NULL)
        return false;
    source->width = cairo_image_surface_get_width(source->picture);
    source->height = cairo_image_surface_get_height(source->picture);
    return true;
}

static bool read_map(StSourceFile *source, const char *text, size_t length, GFile *file,
                     GError **error)
{
    source->map = st_tiled_map_read(text, length, file, source->losses, error);
    if (source->map == NULL)
        return false;
    source->width = source->map->width;
    source->height = source->map->height;
    if (source->map->colony == NULL)
        return true;
    g_autoptr(StScenario) setting = st_tiled_records_setting(source->map, error);
    if (setting == NULL)
        return false;
    st_defs_unref(source->defs);
    source->defs = st_defs_ref(setting->start->defs);
    source->foreign = st_value_ref(setting->foreign);
    return true;
}

static bool read_grid(StSourceFile *source, const char *text, size_t length, GError **error)
{
    source->grid = st_moving_ai_read(text, length, error);
    if (source->grid == NULL)
        return false;
    source->width = source->grid->width;
    source->height = source->grid->height;
    return true;
}

static bool read_contents(StSourceFile *source, GBytes *bytes, GFile *file, GError **error)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    if (length == 0)
        return st_fail(error, _("the file is empty"));
    if (st_png_detect(bytes))
        return read_picture(source, bytes, error);
    if (st_tiled_tree_detect(text, length))
        return read_map(source, text, length, file, error);

    size_t skipped = st_byte_order_mark_length(text, length);
    if (st_moving_ai_detect(text + skipped, length - skipped))
        return read_grid(source, text + skipped, length - skipped, error);
    return st_fail(
        error, _("it isn't a Tiled map (XML or JSON), a PNG image or a Moving AI grid in UTF-8"));
}

StSourceFile *st_source_file_read(const StDefs *defs, GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = st_file_read(file, error);
    if (bytes == NULL)
        return NULL;
    g_autoptr(StSourceFile) source = g_new0(StSourceFile, 1);
    *source = (StSourceFile){st_defs_ref(defs), st_losses_new()};
    if (!read_contents(source, bytes, file, error)) {
        st_error_in_file(error, file);
        return NULL;
    }
    return g_steal_pointer(&source);
}

void st_source_file_free(StSourceFile *source)
{
    st_defs_unref(source->defs);
    st_value_unref(source->foreign);
    st_losses_free(source->losses);
    g_clear_pointer(&source->map, st_tiled_map_free);
    g_clear_pointer(&source->grid, st_grid_text_free);
    cairo_surface_destroy(source->picture);
    g_free(source);
}
