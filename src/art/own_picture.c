#include "art/own_picture.h"

#include "art/png_image.h"

/* Tiles are stretched over their cell; all else keeps its shape, and stands on its footprint. */
static void paint(cairo_t *cr, cairo_surface_t *image, double width, double height, bool stretch)
{
    double across = width / cairo_image_surface_get_width(image);
    double down = height / cairo_image_surface_get_height(image);
    if (!stretch)
        across = down = MIN(across, down);
    cairo_translate(cr, (width - across * cairo_image_surface_get_width(image)) / 2,
                    height - down * cairo_image_surface_get_height(image));
    cairo_scale(cr, across, down);
    cairo_rectangle(cr, 0, 0, cairo_image_surface_get_width(image),
                    cairo_image_surface_get_height(image));
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    /* Pixel art stays crisp when it is enlarged. */
    double x = 1;
    double y = 0;
    cairo_user_to_device_distance(cr, &x, &y);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             x * x + y * y >= 4 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_fill(cr);
}

bool st_draw_own_picture(cairo_t *cr, StRegistry registry, const StFigure *figure)
{
    cairo_surface_t *image = figure->picture != NULL ? st_png_decode(figure->picture, NULL) : NULL;
    if (image == NULL)
        return false;
    cairo_save(cr);
    if (registry == ST_REGISTRY_TERRAIN || registry == ST_REGISTRY_FLOORS) {
        /* The ground is opaque. */
        st_pen_set(cr, figure->color);
        cairo_rectangle(cr, 0, 0, 1, 1);
        cairo_fill(cr);
    }
    /* A thing's picture faces south, and turns with it. */
    int turns = registry == ST_REGISTRY_THINGS && figure->width != figure->height
                    ? (int)figure->pose - ST_POSE_SOUTH
                    : registry == ST_REGISTRY_CREATURES && figure->pose == ST_POSE_LYING;
    double width = turns % 2 != 0 ? figure->height : figure->width;
    double height = turns % 2 != 0 ? figure->width : figure->height;
    cairo_translate(cr, figure->width / 2, figure->height / 2);
    cairo_rotate(cr, turns * G_PI / 2);
    cairo_translate(cr, -width / 2, -height / 2);
    paint(cr, image, width, height, registry <= ST_REGISTRY_WALLS);
    cairo_restore(cr);
    cairo_surface_destroy(image);
    return true;
}
