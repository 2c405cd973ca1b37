#include "art/png_image.h"

#include "base/failure.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
    SIGNATURE_BYTES = 8,
    SIZE_OFFSET = 16,
    CHUNK_FRAME_BYTES = 12, /* Its length, type and checksum. */
    SPARE_BYTES = 1 << 20,
};

bool st_png_detect(GBytes *bytes)
{
    static const char signature[] = "\x89PNG";
    const void *start = g_bytes_get_region(bytes, strlen(signature), 0, 1);
    return start != NULL && memcmp(start, signature, strlen(signature)) == 0;
}

static bool fail_as_damaged(GError **error)
{
    return st_fail(error, _("the PNG image is damaged or cut short"));
}

bool st_png_read_size(GBytes *png, int64_t *width, int64_t *height, GError **error)
{
    uint32_t size[2];
    const char *header = g_bytes_get_region(png, SIZE_OFFSET + sizeof size, 0, 1);
    if (header == NULL || memcmp(header + SIZE_OFFSET - 4, "IHDR", 4) != 0)
        return fail_as_damaged(error);
    memcpy(size, header + SIZE_OFFSET, sizeof size);
    *width = GUINT32_FROM_BE(size[0]);
    *height = GUINT32_FROM_BE(size[1]);
    return true;
}

static cairo_status_t read_stream(void *stream, unsigned char *data, unsigned int length)
{
    return g_input_stream_read(stream, data, length, NULL, NULL) == (gssize)length
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_READ_ERROR;
}

/* Takes what `bytes` inflate to off `room`, and stops when there is none. */
static void measure_inflated(GConverter *inflater, const guint8 *bytes, size_t size, int64_t *room)
{
    for (GConverterResult result = G_CONVERTER_CONVERTED;
         result == G_CONVERTER_CONVERTED && size > 0 && *room >= 0;) {
        guint8 block[1 << 15];
        gsize read = 0;
        gsize written = 0;
        result = g_converter_convert(inflater, bytes, size, block, sizeof block, 0, &read, &written,
                                     NULL);
        bytes += read;
        size -= read;
        *room -= (int64_t)written;
    }
}

/* Just the chunks that make the picture. libpng would inflate and keep any amount of comments, and
 * inflate pixels past the last for as long as they go on. */
static GInputStream *strip(GBytes *png, GError **error)
{
    static const char *const needed[] = {"IHDR", "PLTE", "tRNS", "IDAT", "IEND", NULL};
    int64_t width = 0;
    int64_t height = 0;
    if (!st_png_read_size(png, &width, &height, error))
        return NULL;
    /* At most 8 bytes a pixel, and one more for each row of each interlaced pass. */
    int64_t room = (MIN(width, G_MAXUINT16) + 1) * MIN(height, G_MAXUINT16) * 8 + SPARE_BYTES;
    g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    g_autoptr(GByteArray) kept = g_byte_array_new();
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(png, &size);
    g_byte_array_append(kept, bytes, SIGNATURE_BYTES);
    for (size_t at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= size && room >= 0;) {
        uint32_t length = 0;
        char type[5] = {0};
        memcpy(&length, bytes + at, 4);
        memcpy(type, bytes + at + 4, 4);
        size_t whole = MIN((size_t)GUINT32_FROM_BE(length) + CHUNK_FRAME_BYTES, size - at);
        if (g_str_equal(type, "IDAT"))
            measure_inflated(G_CONVERTER(inflater), bytes + at + 8, whole - CHUNK_FRAME_BYTES,
                             &room);
        if (g_strv_contains(needed, type))
            g_byte_array_append(kept, bytes + at, (guint)whole);
        at += whole;
    }
    if (room < 0) {
        (void)st_fail(error, _("the PNG image holds more pixels than its size has room for"));
        return NULL;
    }
    g_autoptr(GBytes) stripped = g_byte_array_free_to_bytes(g_steal_pointer(&kept));
    return g_memory_input_stream_new_from_bytes(stripped);
}

cairo_surface_t *st_png_decode(GBytes *png, GError **error)
{
    g_autoptr(GInputStream) stream = strip(png, error);
    if (stream == NULL)
        return NULL;
    cairo_surface_t *decoded = cairo_image_surface_create_from_png_stream(read_stream, stream);
    cairo_surface_t *image = NULL;
    if (cairo_surface_status(decoded) == CAIRO_STATUS_SUCCESS) {
        image =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(decoded),
                                       cairo_image_surface_get_height(decoded));
        cairo_t *cr = cairo_create(image);
        cairo_set_source_surface(cr, decoded, 0, 0);
        cairo_paint(cr);
        cairo_destroy(cr);
        cairo_surface_flush(image);
    } else {
        fail_as_damaged(error);
    }
    cairo_surface_destroy(decoded);
    return image;
}
