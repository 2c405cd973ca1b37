#include "art/png_image.h"

#include "base/failure.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
    SIZE_OFFSET = 16,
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

cairo_surface_t *st_png_decode(GBytes *png, GError **error)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(png);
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

static cairo_status_t append_bytes(void *png, const unsigned char *data, unsigned length)
{
    g_byte_array_append(png, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *st_png_encode(cairo_surface_t *image)
{
    GByteArray *png = g_byte_array_new();
    cairo_status_t status = cairo_surface_write_to_png_stream(image, append_bytes, png);
    g_assert(status == CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(image);
    return g_byte_array_free_to_bytes(png);
}
