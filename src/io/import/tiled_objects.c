/* The half of the conversion that turns objects into things, creatures, zones and painted areas. */
#include "io/import/tiled_import.h"

#include "base/failure.h"
#include "world/lookup.h"

#include <cairo.h>
#include <glib/gi18n.h>
#include <math.h>

/* In cells. Cairo's coordinates are fixed point, and wrap not far beyond this. */
#define FARTHEST 1e6
/* In cells: an object snapped to the grid must not fall short of it by rounding. */
#define SLACK 1e-6

typedef struct {
    StTiledPoint low, high;
} Box;

/* An object as it lies on the new map. */
typedef struct {
    const StTiledObject *object;
    Box own;               /* In its own pixels. */
    cairo_matrix_t matrix; /* From those to cells. */
    Box extent;            /* In cells. */
} Figure;

static void box_add(Box *box, StTiledPoint point)
{
    box->low = (StTiledPoint){MIN(box->low.x, point.x), MIN(box->low.y, point.y)};
    box->high = (StTiledPoint){MAX(box->high.x, point.x), MAX(box->high.y, point.y)};
}

static Box own_box(const StTiledObject *object)
{
    if (object->points != NULL) {
        const StTiledPoint *points = &g_array_index(object->points, StTiledPoint, 0);
        Box box = {points[0], points[0]};
        for (guint i = 1; i < object->points->len; i++)
            box_add(&box, points[i]);
        return box;
    }
    const StTileset *tileset = object->tile.tileset;
    if (tileset == NULL)
        return (Box){.high = {object->width, object->height}};

    /* Early versions of Tiled wrote no size for a tile object. */
    double width = object->width > 0 ? object->width : tileset->tile_width;
    double height = object->height > 0 ? object->height : tileset->tile_height;
    StTiledPoint low = {-tileset->anchor_x * width, -tileset->anchor_y * height};
    return (Box){low, {low.x + width, low.y + height}};
}

static Figure lay_out(const StTiledImport *import, const StTiledObject *object)
{
    Figure figure = {object, own_box(object)};
    cairo_matrix_init_translate(&figure.matrix, -import->origin.x, -import->origin.y);
    cairo_matrix_scale(&figure.matrix, 1.0 / import->map->tile_width,
                       1.0 / import->map->tile_height);
    cairo_matrix_translate(&figure.matrix, object->position.x, object->position.y);
    cairo_matrix_rotate(&figure.matrix, object->degrees * G_PI / 180);

    figure.extent = (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int corner = 0; corner < 4; corner++) {
        StTiledPoint point = {corner % 2 == 0 ? figure.own.low.x : figure.own.high.x,
                              corner < 2 ? figure.own.low.y : figure.own.high.y};
        cairo_matrix_transform_point(&figure.matrix, &point.x, &point.y);
        box_add(&figure.extent, point);
    }
    return figure;
}

/* The top left of `size` cells centred on that span. A point gives the cell that holds it. */
static int32_t first_cell(double low, double high, int32_t size)
{
    double first = high - low < SLACK ? low : (low + high - (size - 1)) / 2;
    return (int32_t)floor(first + SLACK);
}

static StCell anchor_cell(const Figure *figure, StRect footprint)
{
    const Box *extent = &figure->extent;
    return (StCell){first_cell(extent->low.x, extent->high.x, footprint.width),
                    first_cell(extent->low.y, extent->high.y, footprint.height)};
}

static void trace(cairo_t *cr, const Figure *figure)
{
    const StTiledObject *object = figure->object;
    double width = figure->own.high.x - figure->own.low.x;
    double height = figure->own.high.y - figure->own.low.y;
    cairo_save(cr);
    cairo_transform(cr, &figure->matrix);
    if (object->points != NULL) {
        for (guint i = 0; i < object->points->len; i++) {
            StTiledPoint point = g_array_index(object->points, StTiledPoint, i);
            cairo_line_to(cr, point.x, point.y);
        }
    } else if (object->outline == ST_OUTLINE_ELLIPSE && width > 0 && height > 0) {
        cairo_scale(cr, width / 2, height / 2);
        cairo_arc(cr, 1, 1, 1, 0, 2 * G_PI);
    } else {
        cairo_rectangle(cr, figure->own.low.x, figure->own.low.y, width, height);
    }
    cairo_restore(cr);
}

/* One byte for each cell of `rect`: not 0 where the figure covers the cell's centre. A polyline is
 * a cell wide. */
static cairo_surface_t *raster(const Figure *figure, StRect rect)
{
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, rect.width, rect.height);
    cairo_t *cr = cairo_create(mask);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_translate(cr, -rect.x, -rect.y);
    trace(cr, figure);
    if (figure->object->outline == ST_OUTLINE_POLYLINE) {
        cairo_set_line_width(cr, 1);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
        cairo_stroke(cr);
    } else {
        cairo_fill(cr);
    }
    cairo_destroy(cr);
    cairo_surface_flush(mask);
    return mask;
}

/* The cells of the map that it might touch. */
static StRect reach(const StTiledImport *import, const Figure *figure)
{
    const Box *extent = &figure->extent;
    StCell low = {(int32_t)floor(extent->low.x), (int32_t)floor(extent->low.y)};
    StCell high = {(int32_t)floor(extent->high.x), (int32_t)floor(extent->high.y)};
    StRect rect = {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    return st_rect_intersect(st_rect_grow(rect, 1), import->draft->bounds);
}

/* False if none of it is on the map. One too small to cover a cell's centre gets its own cell. */
static bool paint(StTiledImport *import, const Figure *figure, const StMeaning *meaning,
                  const char *name)
{
    StRect rect = reach(import, figure);
    if (rect.width <= 0 || rect.height <= 0)
        return false;

    uint32_t zone = st_draft_add_zone(import->draft, meaning, name);
    cairo_surface_t *mask = raster(figure, rect);
    const unsigned char *covered = cairo_image_surface_get_data(mask);
    ptrdiff_t stride = cairo_image_surface_get_stride(mask);
    bool painted = false;
    ST_RECT_FOREACH (cell, rect) {
        if (covered[(cell.y - rect.y) * stride + cell.x - rect.x] != 0) {
            st_draft_paint(import->draft, meaning, zone, cell);
            painted = true;
        }
    }
    cairo_surface_destroy(mask);

    StCell centre = anchor_cell(figure, (StRect){.width = 1, .height = 1});
    bool on_map = painted || st_rect_contains(import->draft->bounds, centre);
    if (on_map && !painted)
        st_draft_paint(import->draft, meaning, zone, centre);
    return on_map;
}

static bool charge_for(StTiledImport *import, const Figure *figure, GError **error)
{
    StRect rect = reach(import, figure);
    guint points = figure->object->points != NULL ? figure->object->points->len : 0;
    import->object_cells += (int64_t)rect.height * (rect.width + (int64_t)points) + points;
    return import->object_cells <= ST_TILED_MAX_CELLS ||
           st_exceed(error, _("the objects pass the limit of %d cells in all"), ST_TILED_MAX_CELLS);
}

static StMeaning with_properties(StTiledImport *import, const StTiledObject *object,
                                 StMeaning meaning)
{
    if (object->count > 0 && meaning.item != 0)
        meaning.count = object->count;
    else if (object->count > 0)
        st_losses_name(import->losses, ST_LOSS_PROPERTY, "count");

    if (object->crop != NULL) {
        StRow crop = st_defs_find(import->defs, ST_REGISTRY_ITEMS, object->crop);
        if (meaning.zone == ST_ZONE_GROWING && st_defs_item(import->defs, crop)->plant != 0)
            meaning.crop = crop;
        else
            st_losses_name(import->losses, ST_LOSS_PROPERTY, "crop");
    }
    return meaning;
}

static bool is_near(const Figure *figure)
{
    return figure->extent.low.x > -FARTHEST && figure->extent.low.y > -FARTHEST &&
           figure->extent.high.x < FARTHEST && figure->extent.high.y < FARTHEST;
}

static int quarter_turns(const StTiledObject *object)
{
    return (int)((llround(object->degrees / 90) % 4 + 4) % 4);
}

static bool add_record(StTiledImport *import, const StTiledObject *object, GError **error)
{
    Figure figure = lay_out(import, object);
    StRect cells = {-1, -1, 1, 1};
    if (is_near(&figure)) {
        if (!charge_for(import, &figure, error))
            return false;
        cells.x = (int32_t)lround(figure.extent.low.x);
        cells.y = (int32_t)lround(figure.extent.low.y);
        cells.width = MAX((int32_t)lround(figure.extent.high.x) - cells.x, 1);
        cells.height = MAX((int32_t)lround(figure.extent.high.y) - cells.y, 1);
    }
    st_tiled_records_add(import->records, object, cells, quarter_turns(object));
    return true;
}

/* `on_map` is left true unless it was to be put down and none of it could be. */
static bool put_down(StTiledImport *import, const StTiledObject *object, const StMeaning *meaning,
                     const char *name, bool *on_map, GError **error)
{
    Figure figure = lay_out(import, object);
    *on_map = is_near(&figure);
    bool paints = meaning->terrain != 0 || meaning->floor != 0 || meaning->wall != 0 ||
                  meaning->roof || meaning->no_roof || meaning->fog || meaning->zone != ST_NO_ZONE;
    if (*on_map && paints) {
        if (!charge_for(import, &figure, error))
            return false;
        *on_map = paint(import, &figure, meaning, name);
    }
    if (!*on_map || (meaning->thing == 0 && meaning->item == 0 && meaning->creature == 0))
        return true;

    /* Facings run clockwise from south, as rotation does. */
    StFacing facing = (StFacing)quarter_turns(object);
    StRect footprint = meaning->thing != 0
                           ? st_footprint(import->defs, meaning->thing, (StCell){0}, facing)
                           : (StRect){.width = 1, .height = 1};
    StCell cell = anchor_cell(&figure, footprint);
    *on_map = st_rect_contains(import->draft->bounds, cell);
    return !*on_map || st_draft_place(import->draft, meaning, cell, facing, name, error);
}

static const char *first_given(const char *text, const char *otherwise)
{
    return text != NULL && *text != '\0' ? text : otherwise;
}

StSource st_tiled_object_source(const StTiledLayer *layer, const StTiledObject *object)
{
    StSource source = st_tiled_tile_source(layer, object->tile);
    source.class_name = first_given(object->class_name, source.class_name);
    source.name = first_given(object->name, source.name);
    return source;
}

bool st_tiled_import_object(StTiledImport *import, const StTiledLayer *layer,
                            const StTiledObject *object, GError **error)
{
    if (object->record != NULL)
        return add_record(import, object, error);
    StSource source = st_tiled_object_source(layer, object);
    const char *title = first_given(source.class_name, first_given(source.name, ""));
    const StMeaning *found = st_legend_find(import->legend, &source);
    if (found == NULL || !object->visible) {
        st_losses_name(import->losses,
                       found == NULL ? ST_LOSS_UNKNOWN_OBJECT : ST_LOSS_HIDDEN_OBJECT, title);
        return true;
    }

    /* An object called "colonist" says what it is, not who. */
    bool name_is_kind = st_legend_find_name(import->legend, object->name) == found;
    StMeaning meaning = with_properties(import, object, *found);
    bool on_map = true;
    if (!put_down(import, object, &meaning, name_is_kind ? NULL : object->name, &on_map, error))
        return false;
    if (!on_map)
        st_losses_name(import->losses, ST_LOSS_OFF_MAP, title);
    else if (object->flipped)
        st_losses_count(import->losses, ST_LOSS_FLIP, 1);
    return true;
}
