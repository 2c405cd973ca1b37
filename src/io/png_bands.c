#include "io/png_bands.h"

#include "art/crew.h"
#include "art/pen.h"

#include <zlib.h>

enum {
    BAND_LINES = 64,
    FILTER_NONE = 0,
    FILTER_SUB = 1,
    FILTER_UP = 2,
    COLOR_RGB = 2,
    COLOR_RGBA = 6,
};

/* A band's first line has none `above`, so that it doesn't depend on the band before. */
static void put_opaque(const uint32_t *line, const uint32_t *above, int width,
                       uint8_t *restrict raw)
{
    *raw++ = above != NULL ? FILTER_UP : FILTER_NONE;
    uint32_t used = above != NULL ? 0xffffff : 0;
    above = above != NULL ? above : line;
    for (int x = 0; x < width; x++, raw += 3) {
        uint32_t prior = above[x] & used;
        raw[0] = (uint8_t)((line[x] >> 16) - (prior >> 16));
        raw[1] = (uint8_t)((line[x] >> 8) - (prior >> 8));
        raw[2] = (uint8_t)(line[x] - prior);
    }
}

static void put_with_alpha(const uint32_t *line, int width, uint8_t *restrict raw)
{
    *raw++ = FILTER_SUB;
    uint32_t prior = 0;
    for (int x = 0; x < width; x++, raw += 4) {
        uint32_t pixel = st_pixel_unmultiply(line[x]);
        raw[0] = (uint8_t)((pixel >> 16) - (prior >> 16));
        raw[1] = (uint8_t)((pixel >> 8) - (prior >> 8));
        raw[2] = (uint8_t)(pixel - prior);
        raw[3] = (uint8_t)((pixel >> 24) - (prior >> 24));
        prior = pixel;
    }
}

/* Raw deflate streams that end on a byte can be joined end to end. */
StPngBand st_png_band_deflate(cairo_surface_t *image, int first, int count, bool last)
{
    int width = cairo_image_surface_get_width(image);
    bool opaque = cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24;
    size_t line_size = 1 + (opaque ? 3 : 4) * (size_t)width;
    size_t size = line_size * (size_t)count;
    g_autofree uint8_t *raw = g_malloc(size);
    for (int y = 0; y < count; y++) {
        const uint32_t *line = st_image_line(image, first + y);
        if (opaque)
            put_opaque(line, y > 0 ? st_image_line(image, first + y - 1) : NULL, width,
                       raw + line_size * (size_t)y);
        else
            put_with_alpha(line, width, raw + line_size * (size_t)y);
    }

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
    return (StPngBand){g_byte_array_new_take(g_realloc(deflated, length), length),
                       adler32_z(1, raw, size), size};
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

GBytes *st_png_bands_join(StPngBand *bands, int count, cairo_format_t format, int width, int height)
{
    GByteArray *png = g_byte_array_new();
    g_byte_array_append(png, (const uint8_t *)"\x89PNG\r\n\x1a\n", 8);
    g_autoptr(GByteArray) header = g_byte_array_new();
    append_number(header, (uint32_t)width);
    append_number(header, (uint32_t)height);
    g_byte_array_append(
        header,
        (const uint8_t[]){8, format == CAIRO_FORMAT_RGB24 ? COLOR_RGB : COLOR_RGBA, 0, 0, 0}, 5);
    append_chunk(png, "IHDR", header->data, header->len);

    append_chunk(png, "IDAT", (const uint8_t[]){0x78, 0x01}, 2); /* A zlib stream begins. */
    uLong adler = 1;
    for (int i = 0; i < count; i++) {
        StPngBand *band = &bands[i];
        adler = adler32_combine(adler, band->adler, (z_off_t)band->raw_size);
        if (i == count - 1)
            append_number(band->deflated, (uint32_t)adler);
        append_chunk(png, "IDAT", band->deflated->data, band->deflated->len);
        g_byte_array_unref(band->deflated);
    }
    append_chunk(png, "IEND", (const uint8_t *)"", 0);
    return g_byte_array_free_to_bytes(png);
}

typedef struct {
    cairo_surface_t *image;
    int height, band_count;
    StPngBand *bands;
    int next_band; /* Atomic. */
} Encoding;

static gpointer deflate_bands(gpointer data)
{
    Encoding *encoding = data;
    for (int band; (band = g_atomic_int_add(&encoding->next_band, 1)) < encoding->band_count;) {
        int first = band * BAND_LINES;
        encoding->bands[band] =
            st_png_band_deflate(encoding->image, first, MIN(BAND_LINES, encoding->height - first),
                                band == encoding->band_count - 1);
    }
    return NULL;
}

GBytes *st_png_encode(cairo_surface_t *image)
{
    int height = cairo_image_surface_get_height(image);
    int count = (height + BAND_LINES - 1) / BAND_LINES;
    g_autofree StPngBand *bands = g_new0(StPngBand, (size_t)count);
    st_crew_run(deflate_bands, &(Encoding){image, height, count, bands}, count);
    GBytes *png = st_png_bands_join(bands, count, cairo_image_surface_get_format(image),
                                    cairo_image_surface_get_width(image), height);
    cairo_surface_destroy(image);
    return png;
}
