#include "art/picture.h"

#include "art/ground.h"
#include "art/pen.h"
#include "art/scene.h"
#include "art/season.h"

#include <math.h>

enum {
    /* Smaller than this, tiles can't be split in halves or show any detail. */
    DETAIL_MIN_PIXELS = 4,
    /* Up to this, cairo takes longer to set out to draw a sprite than to draw it, and there are few
     * enough sizes to keep each. */
    STAMP_MAX_PIXELS = 16,
    STAMP_SIZES_A_PIXEL = 4,
};

struct StPicture {
    const StWorld *world;
    unsigned show;
    int32_t pixels;
    StAtlas *atlas;
    StGround *ground;
    GArray *quads;
    cairo_surface_t **images; /* By tile, each drawn when first used. */
    GHashTable *likenesses;   /* Images, by Likeness. */
};

typedef struct {
    StTile tile;
    uint32_t tint, dye, washed;
    int32_t width, height; /* Of a stamp, in parts of a pixel. 0 for the sprite's own size. */
} Likeness;

static size_t tile_count(const StAtlas *atlas)
{
    return (size_t)st_atlas_columns(atlas) * (size_t)st_atlas_rows(atlas);
}

StPicture *st_picture_new(const StWorld *world, unsigned show, int32_t tile_pixels)
{
    StAtlas *atlas = st_atlas_new(world->defs);
    StPicture *picture = g_new(StPicture, 1);
    *picture = (StPicture){
        .world = world,
        .show = show,
        .pixels = tile_pixels,
        .atlas = atlas,
        .ground = st_ground_new(atlas, world->globals.width, world->globals.height),
        .quads = g_array_new(FALSE, FALSE, sizeof(StQuad)),
        .images = g_new0(cairo_surface_t *, tile_count(atlas)),
        .likenesses =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                  (GDestroyNotify)cairo_surface_destroy),
    };
    return picture;
}

void st_picture_free(StPicture *picture)
{
    for (size_t tile = 0; tile < tile_count(picture->atlas); tile++)
        cairo_surface_destroy(picture->images[tile]);
    g_free(picture->images);
    g_hash_table_unref(picture->likenesses);
    g_array_unref(picture->quads);
    st_ground_free(picture->ground);
    st_atlas_free(picture->atlas);
    g_free(picture);
}

static cairo_surface_t *image_of(StPicture *picture, StSprite sprite)
{
    if (picture->images[sprite.tile] == NULL)
        picture->images[sprite.tile] =
            st_atlas_draw_sprite(picture->atlas, sprite, picture->pixels);
    return picture->images[sprite.tile];
}

/* Tiles are packed: their lines follow one another with no gap. */
static const uint32_t *tile_pixels(StPicture *picture, StTile tile)
{
    return st_image_line(image_of(picture, st_tile_sprite(tile)), 0);
}

/* All four channels times `factor` / 255, rounded. */
static inline uint32_t scale_pixel(uint32_t pixel, uint32_t factor)
{
    uint32_t even = (pixel & 0xff00ff) * factor + 0x800080;
    uint32_t odd = (pixel >> 8 & 0xff00ff) * factor + 0x800080;
    return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) |
           ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

static void lay_through(uint32_t *restrict line, const uint32_t *restrict mask,
                        const uint32_t *restrict terrain, int32_t width)
{
    /* Rounding can add one to a channel, so the mask hides a little more than it says. */
    for (int32_t x = 0; x < width; x++) {
        uint32_t white = mask[x] >> 8 & 0xff;
        uint32_t hidden = MIN(255, (mask[x] >> 24) + (white != 0));
        line[x] = scale_pixel(line[x], 255 - hidden) +
                  scale_pixel(terrain[x], mask[x] >> 16 & 0xff) + white * 0x010101;
    }
}

static void lay_over(uint32_t *restrict line, const uint32_t *restrict tile, int32_t width)
{
    for (int32_t x = 0; x < width; x++)
        line[x] = tile[x] + scale_pixel(line[x], 255 - (tile[x] >> 24));
}

typedef struct {
    uint32_t *pixels;
    int32_t width, height;
} Canvas;

/* Lays a stack with its top left at that pixel, which may be off the canvas. */
static void lay_stack(StPicture *picture, Canvas canvas, StCell at, StTileStack stack, bool terrain)
{
    int32_t side = picture->pixels;
    StRect part = st_rect_intersect((StRect){at.x, at.y, side, side},
                                    (StRect){0, 0, canvas.width, canvas.height});
    for (int depth = 0; depth < ST_STACK_DEPTH && stack.tiles[depth] != 0; depth++) {
        const uint32_t *tile = tile_pixels(picture, stack.tiles[depth]);
        const uint32_t *masked = NULL;
        if (terrain && depth > 0)
            masked = tile_pixels(picture, stack.tiles[++depth]);
        for (int32_t y = part.y; y < part.y + part.height; y++) {
            uint32_t *line = canvas.pixels + (size_t)y * (size_t)canvas.width + part.x;
            int32_t from = (y - at.y) * side + part.x - at.x;
            if (masked != NULL)
                lay_through(line, tile + from, masked + from, part.width);
            else if (terrain)
                memcpy(line, tile + from, (size_t)part.width * sizeof *line);
            else
                lay_over(line, tile + from, part.width);
        }
    }
}

static void dye_turf(const StPicture *picture, Canvas canvas)
{
    uint32_t dye = st_season_turf_dye(picture->world->globals.tick);
    for (size_t i = 0; dye >> 24 != 0 && i < (size_t)canvas.width * (size_t)canvas.height; i++)
        canvas.pixels[i] = st_dye_pixel(canvas.pixels[i] | 0xff000000, dye);
}

static void draw_ground(StPicture *picture, Canvas canvas, StRect cells)
{
    int32_t side = picture->pixels;
    StRect corners = {cells.x, cells.y, cells.width + 1, cells.height + 1};
    ST_RECT_FOREACH (corner, corners) {
        StCell at = {(corner.x - cells.x) * side - side / 2,
                     (corner.y - cells.y) * side - side / 2};
        lay_stack(picture, canvas, at, st_ground_terrain(picture->ground, corner), true);
    }
    dye_turf(picture, canvas);
    ST_RECT_FOREACH (cell, cells) {
        StCell at = {(cell.x - cells.x) * side, (cell.y - cells.y) * side};
        lay_stack(picture, canvas, at, st_ground_cover(picture->ground, cell), false);
    }
}

static void draw_overview(const StPicture *picture, Canvas canvas, StRect cells)
{
    g_autofree uint32_t *colors = g_new(uint32_t, (size_t)cells.width);
    for (int32_t y = 0; y < canvas.height; y++) {
        if (y % picture->pixels == 0)
            st_ground_colors(picture->ground,
                             (StRect){cells.x, cells.y + y / picture->pixels, cells.width, 1},
                             colors);
        for (int32_t x = 0; x < canvas.width; x++)
            canvas.pixels[(size_t)y * (size_t)canvas.width + (size_t)x] =
                colors[x / picture->pixels];
    }
    dye_turf(picture, canvas);
}

/* As shaders/quad.frag does. */
static uint32_t tint_pixel(uint32_t pixel, const StQuad *quad)
{
    uint32_t alpha = pixel >> 24;
    uint32_t pale = alpha - ((pixel >> 16 & 0xff) + (pixel >> 8 & 0xff)) / 3;
    uint32_t tinted = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        tinted |= (quad->washed ? pale : pixel >> shift & 0xff) * (quad->tint >> shift & 0xff) / 255
                  << shift;
    return scale_pixel(tinted, quad->tint >> 24);
}

static GBytes *likeness_of(const StQuad *quad, int32_t width, int32_t height)
{
    Likeness likeness = {quad->sprite.tile, quad->tint, quad->dye, quad->washed, width, height};
    return g_bytes_new(&likeness, sizeof likeness);
}

static cairo_surface_t *tinted_image(StPicture *picture, const StQuad *quad)
{
    cairo_surface_t *plain = image_of(picture, quad->sprite);
    if (quad->tint == ST_UNTINTED && !quad->washed && quad->dye >> 24 == 0)
        return plain;
    g_autoptr(GBytes) key = likeness_of(quad, 0, 0);
    cairo_surface_t *image = g_hash_table_lookup(picture->likenesses, key);
    if (image != NULL)
        return image;

    int width = cairo_image_surface_get_width(plain);
    int height = cairo_image_surface_get_height(plain);
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    const uint32_t *from = st_image_line(plain, 0);
    uint32_t *to = st_image_line(image, 0);
    for (int i = 0; i < width * height; i++)
        to[i] = tint_pixel(st_dye_pixel(from[i], quad->dye), quad);
    cairo_surface_mark_dirty(image);
    g_hash_table_insert(picture->likenesses, g_steal_pointer(&key), image);
    return image;
}

/* Where a quad goes, in pixels. */
typedef struct {
    StRect own; /* The sprite at its own size; it is scaled and turned about the middle of this. */
    double width, height;
} Placing;

static void paint_quad(StPicture *picture, cairo_t *cr, const StQuad *quad, Placing placing)
{
    StRect own = placing.own;
    cairo_save(cr);
    cairo_translate(cr, own.x + own.width / 2.0, own.y + own.height / 2.0);
    cairo_rotate(cr, quad->angle);
    cairo_scale(cr, placing.width / own.width, placing.height / own.height);
    cairo_set_source_surface(cr, tinted_image(picture, quad), -own.width / 2.0, -own.height / 2.0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
}

/* The same for a small quad that isn't turned. */
static void stamp_quad(StPicture *picture, Canvas canvas, const StQuad *quad, Placing placing)
{
    int32_t width = (int32_t)lround(placing.width * STAMP_SIZES_A_PIXEL);
    int32_t height = (int32_t)lround(placing.height * STAMP_SIZES_A_PIXEL);
    StRect own = placing.own;
    int32_t margin = MAX(ABS(width) / STAMP_SIZES_A_PIXEL - own.width,
                         ABS(height) / STAMP_SIZES_A_PIXEL - own.height);
    margin = MAX(margin, 0) / 2 + 2;
    StRect whole = st_rect_grow(own, margin);

    g_autoptr(GBytes) key = likeness_of(quad, width, height);
    cairo_surface_t *stamp = g_hash_table_lookup(picture->likenesses, key);
    if (stamp == NULL) {
        stamp = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, whole.width, whole.height);
        cairo_t *cr = cairo_create(stamp);
        paint_quad(picture, cr, quad,
                   (Placing){{margin, margin, own.width, own.height},
                             (double)width / STAMP_SIZES_A_PIXEL,
                             (double)height / STAMP_SIZES_A_PIXEL});
        cairo_destroy(cr);
        g_hash_table_insert(picture->likenesses, g_steal_pointer(&key), stamp);
    }
    const uint32_t *pixels = st_image_line(stamp, 0);
    StRect part = st_rect_intersect(whole, (StRect){0, 0, canvas.width, canvas.height});
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        int32_t from = (y - whole.y) * whole.width + part.x - whole.x;
        lay_over(canvas.pixels + (size_t)y * (size_t)canvas.width + part.x, pixels + from,
                 part.width);
    }
}

static void draw_quad(StPicture *picture, cairo_t *cr, Canvas canvas, StRect cells,
                      const StQuad *quad)
{
    int32_t side = picture->pixels;
    if (fabsf(quad->width) * (float)side < 0.5 || fabsf(quad->height) * (float)side < 0.5)
        return;
    /* Whole pixels keep it sharp, and the same in every piece that it reaches into. */
    StRect own = {.width = quad->sprite.columns * side, .height = quad->sprite.rows * side};
    own.x = (int32_t)lround((double)quad->x * side - own.width / 2.0) - cells.x * side;
    own.y = (int32_t)lround((double)quad->y * side - own.height / 2.0) - cells.y * side;
    Placing placing = {own, (double)(quad->width / quad->crop) * side,
                       (double)(quad->height / quad->crop) * side};
    double largest = MAX(fabs(placing.width), fabs(placing.height));
    if (quad->angle != 0 || MAX(largest, MAX(own.width, own.height)) > STAMP_MAX_PIXELS) {
        paint_quad(picture, cr, quad, placing);
        return;
    }
    cairo_surface_flush(cairo_get_target(cr));
    stamp_quad(picture, canvas, quad, placing);
    cairo_surface_mark_dirty(cairo_get_target(cr));
}

cairo_surface_t *st_picture_draw(StPicture *picture, StRect cells)
{
    bool overview = picture->pixels < DETAIL_MIN_PIXELS;
    Canvas canvas = {.width = cells.width * picture->pixels,
                     .height = cells.height * picture->pixels};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, canvas.width, canvas.height);
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
        return image;
    canvas.pixels = st_image_line(image, 0);
    st_ground_update(picture->ground, picture->world, cells,
                     &(StGroundOptions){.show = picture->show, .overview = overview});
    if (overview)
        draw_overview(picture, canvas, cells);
    else
        draw_ground(picture, canvas, cells);
    cairo_surface_mark_dirty(image);

    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    /* Pawns' dots are kept within the margin that a scene allows for. */
    StSceneOptions options = {.show = picture->show,
                              .cell_pixels = (float)MAX(picture->pixels, DETAIL_MIN_PIXELS),
                              .overview = overview};
    st_scene_build(picture->quads, picture->atlas, picture->world, cells, &options);
    for (guint i = 0; i < picture->quads->len; i++)
        draw_quad(picture, cr, canvas, cells, &g_array_index(picture->quads, StQuad, i));
    return st_pen_finish(cr);
}
