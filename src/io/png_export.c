/* Nearly all of the time goes into compression, so the picture is cut into bands that are drawn and
 * deflated on every core. libpng can't do that, hence the few lines of PNG framing here. */
#include "io/png_export.h"

#include "art/crew.h"
#include "art/pen.h"
#include "art/picture.h"
#include "base/failure.h"
#include "io/files.h"
#include "io/progress.h"

#include <glib/gi18n.h>
#include <zlib.h>

enum {
    BAND_PIXELS = 1 << 20,
    FILTER_UP = 2,
    COLOR_RGB = 2,
};

typedef struct {
    GByteArray *deflated;
    uLong adler;
    size_t raw_size;
} Band;

typedef struct {
    const StWorld *world;
    int32_t tile_pixels;
    int32_t band_cells; /* How high each is. */
    int band_count;
    Band *bands;
    StProgress *progress;
    int next_band; /* Atomic. */
} Export;

/* The first line is left as it is, so that a band doesn't depend on the one above. */
static void filter_lines(cairo_surface_t *image, uint8_t *restrict raw)
{
    int width = cairo_image_surface_get_width(image);
    int height = cairo_image_surface_get_height(image);
    for (int y = 0; y < height; y++) {
        const uint32_t *line = st_image_line(image, y);
        const uint32_t *above = st_image_line(image, MAX(y - 1, 0));
        uint32_t used = y > 0 ? 0xffffff : 0;
        *raw++ = y > 0 ? FILTER_UP : 0;
        for (int x = 0; x < width; x++) {
            uint32_t prior = above[x] & used;
            raw[3 * x] = (uint8_t)((line[x] >> 16) - (prior >> 16));
            raw[3 * x + 1] = (uint8_t)((line[x] >> 8) - (prior >> 8));
            raw[3 * x + 2] = (uint8_t)(line[x] - prior);
        }
        raw += (size_t)3 * (size_t)width;
    }
}

/* Raw deflate streams that end on a byte can be joined end to end. */
static Band deflate_band(cairo_surface_t *image, bool last)
{
    size_t size = (size_t)cairo_image_surface_get_height(image) *
                  (1 + 3 * (size_t)cairo_image_surface_get_width(image));
    g_autofree uint8_t *raw = g_malloc(size);
    filter_lines(image, raw);

    z_stream stream = {.next_in = raw, .avail_in = (uInt)size};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        g_error("out of memory");
    /* The bound allows for finishing a stream; flushing one takes a few bytes more. */
    stream.avail_out = (uInt)deflateBound(&stream, size) + 16;
    uint8_t *deflated = stream.next_out = g_malloc(stream.avail_out);
    deflate(&stream, last ? Z_FINISH : Z_SYNC_FLUSH);
    g_assert(stream.avail_in == 0 && stream.avail_out > 0);
    size_t length = stream.total_out;
    deflateEnd(&stream);
    return (Band){g_byte_array_new_take(g_realloc(deflated, length), length),
                  adler32_z(1, raw, size), size};
}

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
        export->bands[band] = deflate_band(image, band == export->band_count - 1);
        cairo_surface_destroy(image);
    }
    return NULL;
}

static void append_number(GByteArray *bytes, uint32_t number)
{
    uint32_t big_endian = GUINT32_TO_BE(number);
    g_byte_array_append(bytes, (const uint8_t *)&big_endian, sizeof big_endian);
}

static void append_chunk(GByteArray *png, const char *type, const uint8_t *data, guint size)
{
    append_number(png, size);
    g_byte_array_append(png, (const uint8_t *)type, 4);
    g_byte_array_append(png, data, size);
    append_number(png, (uint32_t)crc32_z(0, png->data + png->len - size - 4, size + 4));
}

/* Frees the bands. */
static GByteArray *frame(const Export *export)
{
    GByteArray *png = g_byte_array_new();
    g_byte_array_append(png, (const uint8_t *)"\x89PNG\r\n\x1a\n", 8);
    g_autoptr(GByteArray) header = g_byte_array_new();
    append_number(header, (uint32_t)(export->world->globals.width * export->tile_pixels));
    append_number(header, (uint32_t)(export->world->globals.height * export->tile_pixels));
    g_byte_array_append(header, (const uint8_t[]){8, COLOR_RGB, 0, 0, 0}, 5);
    append_chunk(png, "IHDR", header->data, header->len);

    append_chunk(png, "IDAT", (const uint8_t[]){0x78, 0x01}, 2); /* A zlib stream begins. */
    uLong adler = 1;
    for (int i = 0; i < export->band_count; i++) {
        Band *band = &export->bands[i];
        adler = adler32_combine(adler, band->adler, (z_off_t)band->raw_size);
        if (i == export->band_count - 1)
            append_number(band->deflated, (uint32_t)adler);
        append_chunk(png, "IDAT", band->deflated->data, band->deflated->len);
        g_byte_array_unref(band->deflated);
    }
    append_chunk(png, "IEND", (const uint8_t *)"", 0);
    return png;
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
    g_autofree Band *bands = g_new0(Band, (size_t)band_count);
    Export export = {world, tile_pixels, band_cells, band_count, bands, st_progress_get_current()};
    st_crew_run(draw_bands, &export, band_count);

    if (!st_progress_check(export.progress, error)) {
        for (int i = 0; i < band_count; i++)
            g_clear_pointer(&bands[i].deflated, g_byte_array_unref);
        return false;
    }
    g_autoptr(GByteArray) png = frame(&export);
    return st_file_write(file, (const char *)png->data, png->len, error);
}
