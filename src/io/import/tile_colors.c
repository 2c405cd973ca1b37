#include "io/import/tile_colors.h"

#include "art/png_image.h"
#include "base/hash.h"
#include "io/files.h"
#include "io/import/tiled_tree.h"

enum {
    MAX_IMAGE_PIXELS = 8192 * 8192,
    /* A larger tile is sampled evenly, so that no tileset can make this slow. */
    SAMPLES_A_SIDE = 64,
};

struct StTileColors {
    StLosses *losses;
    GFile *file;
    cairo_surface_t *image; /* Of `file`; NULL if it couldn't be read. */
};

StTileColors *st_tile_colors_new(StLosses *losses)
{
    StTileColors *colors = g_new0(StTileColors, 1);
    colors->losses = losses;
    return colors;
}

void st_tile_colors_free(StTileColors *colors)
{
    g_clear_object(&colors->file);
    cairo_surface_destroy(colors->image);
    g_free(colors);
}

static cairo_surface_t *load_png(GFile *file)
{
    g_autoptr(GBytes) bytes = st_file_read(file, NULL);
    int64_t width = 0;
    int64_t height = 0;
    bool sane = bytes != NULL && st_png_read_size(bytes, &width, &height, NULL) &&
                (uint64_t)width * (uint64_t)height <= MAX_IMAGE_PIXELS;
    return sane ? st_png_decode(bytes, NULL) : NULL;
}

static cairo_surface_t *get_image(StTileColors *colors, const StTileset *tileset, const char *path)
{
    g_autoptr(GFile) file = st_tiled_resolve(tileset->file, path);
    if (colors->file == NULL || !g_file_equal(colors->file, file)) {
        g_set_object(&colors->file, file);
        cairo_surface_destroy(colors->image);
        colors->image = load_png(file);
        if (colors->image == NULL)
            st_losses_name(colors->losses, ST_LOSS_UNREAD_IMAGE, path);
    }
    return colors->image;
}

/* Empty if the image has no such tile. */
static StRect find_region(StTileRef tile, cairo_surface_t *image)
{
    const StTileset *set = tile.tileset;
    const StTiledTile *own = st_tileset_tile(tile);
    StRect whole = {0, 0, cairo_image_surface_get_width(image),
                    cairo_image_surface_get_height(image)};
    if (own->image != NULL)
        return own->region.width > 0 ? st_rect_intersect(own->region, whole) : whole;

    int32_t across = MAX(set->tile_width + set->spacing, 1);
    int32_t down = MAX(set->tile_height + set->spacing, 1);
    int32_t columns = (whole.width - set->margin + set->spacing) / across;
    int32_t id = (int32_t)tile.id;
    if (columns <= 0 || id / columns > whole.height / down)
        return (StRect){0};
    return st_rect_intersect((StRect){set->margin + id % columns * across,
                                      set->margin + id / columns * down, set->tile_width,
                                      set->tile_height},
                             whole);
}

static StTileColor mean_color(cairo_surface_t *image, StRect region, int64_t transparent)
{
    const unsigned char *data = cairo_image_surface_get_data(image);
    ptrdiff_t stride = cairo_image_surface_get_stride(image);
    int32_t columns = MIN(region.width, SAMPLES_A_SIDE);
    int32_t rows = MIN(region.height, SAMPLES_A_SIDE);
    StTileColor sum = {0};
    ST_RECT_FOREACH (sample, ((StRect){0, 0, columns, rows})) {
        const uint32_t *row =
            (const uint32_t *)(data + (region.y + sample.y * region.height / rows) * stride);
        uint32_t pixel = row[region.x + sample.x * region.width / columns];
        if ((pixel & 0xffffff) == transparent)
            continue;
        sum.alpha += pixel >> 24;
        sum.red += (pixel >> 16) & 0xff;
        sum.green += (pixel >> 8) & 0xff;
        sum.blue += pixel & 0xff;
    }
    double full = 255.0 * columns * rows;
    return (StTileColor){sum.red / full, sum.green / full, sum.blue / full, sum.alpha / full};
}

/* Mid tones, and not quite opaque, so that stacks with the same top still differ. */
static StTileColor made_up_color(StTileRef tile)
{
    const double alpha = 0.75;
    uint64_t hash = st_hash_mix(st_hash_text(tile.tileset->name), tile.id);
    double channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = alpha * (0.3 + 0.5 * (double)((hash >> (8 * i)) & 0xff) / 255);
    return (StTileColor){channels[0], channels[1], channels[2], alpha};
}

/* Where it is in the latest image, which this loads. Empty if it can't be read. */
static StRect locate(StTileColors *colors, StTileRef tile)
{
    const char *own_path = st_tileset_tile(tile)->image;
    const char *path = own_path != NULL ? own_path : tile.tileset->image;
    cairo_surface_t *image = path != NULL ? get_image(colors, tile.tileset, path) : NULL;
    StRect region = image != NULL ? find_region(tile, image) : (StRect){0};
    return region.width > 0 && region.height > 0 ? region : (StRect){0};
}

StTileColor st_tile_colors_get(StTileColors *colors, StTileRef tile)
{
    StRect region = locate(colors, tile);
    return region.width > 0 ? mean_color(colors->image, region, tile.tileset->transparent)
                            : made_up_color(tile);
}

cairo_surface_t *st_tile_colors_draw(StTileColors *colors, StTileRef tile, int32_t pixels)
{
    StRect region = locate(colors, tile);
    if (region.width == 0)
        return NULL;
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(picture);
    double scale = (double)pixels / MAX(region.width, region.height);
    cairo_translate(cr, pixels / 2.0, pixels / 2.0);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -region.width / 2.0, -region.height / 2.0);
    cairo_set_source_surface(cr, colors->image, -region.x, -region.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_rectangle(cr, 0, 0, region.width, region.height);
    cairo_fill(cr);
    cairo_destroy(cr);
    return picture;
}
