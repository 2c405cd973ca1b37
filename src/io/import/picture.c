#include "io/import/picture.h"

#include "art/pen.h"
#include "art/png_image.h"

#include <glib/gi18n.h>

enum {
    LEAST_ALPHA = 128,
};

cairo_surface_t *st_import_picture_decode(GBytes *png, GError **error)
{
    int64_t width = 0;
    int64_t height = 0;
    if (!st_png_read_size(png, &width, &height, error))
        return NULL;
    if (!st_world_check_size(width, height, error)) {
        g_prefix_error(error, _("each pixel becomes a cell, and "));
        return NULL;
    }
    return st_png_decode(png, error);
}

uint32_t st_import_picture_color(cairo_surface_t *image, StCell cell)
{
    uint32_t pixel = st_image_line(image, cell.y)[cell.x];
    return pixel >> 24 < LEAST_ALPHA ? ST_NO_COLOR : st_pixel_unmultiply(pixel) & 0xffffff;
}

StWorld *st_import_picture(cairo_surface_t *image, const StDefs *defs, const StLegend *legend,
                           StLosses *losses, GError **error)
{
    g_autoptr(StDraft) draft = st_draft_new(cairo_image_surface_get_width(image),
                                            cairo_image_surface_get_height(image), error);
    if (draft == NULL)
        return NULL;

    uint32_t latest = ST_NO_COLOR;
    const StMeaning *meaning = NULL;
    ST_RECT_FOREACH (cell, draft->bounds) {
        uint32_t color = st_import_picture_color(image, cell);
        if (color != latest)
            meaning = color != ST_NO_COLOR ? st_legend_find_color(legend, color) : NULL;
        latest = color;
        if (meaning != NULL && !st_draft_put_tile(draft, meaning, cell, error)) {
            g_prefix_error(error, _("pixel %d,%d: "), cell.x, cell.y);
            return NULL;
        }
    }
    return st_draft_finish(draft, defs, losses, error);
}
