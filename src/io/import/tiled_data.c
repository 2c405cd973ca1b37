#include "io/import/tiled_data.h"

#include "base/failure.h"
#include "base/names.h"

#include <glib/gi18n.h>
#include <zstd.h>
#include <zstd_errors.h>

typedef enum {
    ENCODING_CSV,
    ENCODING_BASE64,
} Encoding;

typedef enum {
    COMPRESSION_ZLIB,
    COMPRESSION_GZIP,
    COMPRESSION_ZSTD,
} Compression;

static const char *const encoding_names[] = {"csv", "base64", NULL};
static const char *const compression_names[] = {"zlib", "gzip", "zstd", NULL};

/* Decoders stop when it is full, which is one tile past the right length. */
typedef struct {
    uint32_t *gids;
    size_t capacity; /* In bytes, like `size`. */
    size_t size;
} Output;

static const char *skip_space(const char *c)
{
    while (*c == ' ' || *c == '\n' || *c == '\r' || *c == '\t')
        c++;
    return c;
}

static bool decode_csv(const char *text, Output *output, GError **error)
{
    for (const char *c = skip_space(text); *c != '\0' && output->size < output->capacity;) {
        const char *first = c;
        uint64_t gid = 0;
        while (*c >= '0' && *c <= '9' && gid <= UINT32_MAX)
            gid = gid * 10 + (uint64_t)(*c++ - '0');
        bool has_digits = c > first;
        if (*c == '.')
            c += 1 + strspn(c + 1, "0");
        c = skip_space(c);

        size_t position = output->size / sizeof(uint32_t);
        if (!has_digits || gid > UINT32_MAX || (*c != ',' && *c != '\0'))
            return st_fail(error, _("tile %zu: expected a whole number below 2^32, then a comma"),
                           position + 1);
        output->gids[position] = GUINT32_TO_LE((uint32_t)gid);
        output->size += sizeof(uint32_t);
        c = skip_space(c + (*c == ','));
    }
    return true;
}

static bool inflate(const guchar *bytes, size_t size, Compression compression, Output *output,
                    GError **error)
{
    g_autoptr(GZlibDecompressor) inflater =
        g_zlib_decompressor_new(compression == COMPRESSION_GZIP ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    GConverterResult result = G_CONVERTER_CONVERTED;
    for (size_t used = 0; result != G_CONVERTER_FINISHED && output->size < output->capacity;) {
        gsize read = 0;
        gsize written = 0;
        result = g_converter_convert(
            G_CONVERTER(inflater), bytes + used, size - used, (guchar *)output->gids + output->size,
            output->capacity - output->size, G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
        if (result == G_CONVERTER_ERROR)
            return st_fail(error, _("the %s data is damaged or cut short"),
                           compression_names[compression]);
        used += read;
        output->size += written;
    }
    return true;
}

static bool inflate_zstd(const guchar *bytes, size_t size, Output *output, GError **error)
{
    size_t result = ZSTD_decompress(output->gids, output->capacity, bytes, size);
    if (ZSTD_isError(result) && ZSTD_getErrorCode(result) != ZSTD_error_dstSize_tooSmall)
        return st_fail(error, _("the %s data is damaged or cut short"),
                       compression_names[COMPRESSION_ZSTD]);
    output->size = ZSTD_isError(result) ? output->capacity : result;
    return true;
}

static bool decode_base64(const char *text, const char *compression_name, Output *output,
                          GError **error)
{
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(text, &size);
    if (*compression_name == '\0' || size == 0) {
        output->size = MIN(size, output->capacity);
        if (size > 0)
            memcpy(output->gids, bytes, output->size);
        return true;
    }

    int compression = st_name_choose(compression_names, compression_name, error);
    if (compression < 0)
        return st_error_in_member(error, "compression");
    return compression == COMPRESSION_ZSTD ? inflate_zstd(bytes, size, output, error)
                                           : inflate(bytes, size, compression, output, error);
}

static bool decode(const StTiledLayer *layer, const StTiledChunk *chunk, Output *output,
                   GError **error)
{
    int encoding = st_name_choose(encoding_names, layer->encoding, error);
    if (encoding < 0)
        return st_error_in_member(error, "encoding");
    if (encoding == ENCODING_CSV ? !decode_csv(chunk->data, output, error)
                                 : !decode_base64(chunk->data, layer->compression, output, error))
        return false;

    size_t expected = output->capacity - sizeof(uint32_t);
    if (output->size > expected)
        return st_fail(error, _("it has more tiles than its %d×%d cells"), chunk->rect.width,
                       chunk->rect.height);
    if (output->size < expected)
        return st_fail(error, _("it has tiles for only %zu of its %d×%d cells"),
                       output->size / sizeof(uint32_t), chunk->rect.width, chunk->rect.height);
    return true;
}

uint32_t *st_tiled_data_decode(const StTiledLayer *layer, const StTiledChunk *chunk, GError **error)
{
    size_t count = (size_t)chunk->rect.width * (size_t)chunk->rect.height;
    g_autofree uint32_t *gids = g_new0(uint32_t, count + 1);
    if (!decode(layer, chunk, &(Output){gids, (count + 1) * sizeof(uint32_t)}, error))
        return NULL;
    for (size_t i = 0; i < count; i++)
        gids[i] = GUINT32_FROM_LE(gids[i]);
    return g_steal_pointer(&gids);
}
