/* Each stated limit, met through each reader of the real program with 1 GiB of address space: input
 * at the limit loads, and one more is refused by name. The large ones need `-m thorough`, and
 * `--verbose` shows the seconds of CPU that each took. */
#include "base/bounds.h"
#include "cli/program.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>
#include <zlib.h>

/* A file's text is `head`, `item` many times, `closer` as many times, and `tail`. In them ' stands
 * for ", @ for the item's number, ^ and ~ for a cell's x and y, and $ for the count. */
typedef struct {
    const char *name;
    const char *path;
    const char *line;
    const char *head, *item, *tail;
    int most;
    const char *refusal; /* Part of the message. */
    bool large;
    const char *closer;
    const char *fault; /* Part of the message, if it is wrong even within the limit. */
} Limit;

#define COLONY "in.colony", "query in.colony tick"
#define SCRIPT "in.txt", "edit blank.colony in.txt -o out.colony"
#define TABLE "in.csv", "csv blank.colony thoughts --import in.csv -o out.colony"
#define SOURCE(suffix) "in." suffix, "import in." suffix " -o out.colony --force"
#define SHEET(registry) "data/" registry ".json", "query shared.colony tick"

#define HEADING "{'format':'steading-colony','version':1,"
#define STATE HEADING "'state':{'width':1024,'height':1024,"
#define SMALL HEADING "'state':{'width':4,'height':4},"
#define TMX "<map orientation='orthogonal' tilewidth='1' tileheight='1' "
#define OBJECTS TMX "width='1024' height='1024'><objectgroup>"
#define TMJ "{'type':'map','orientation':'orthogonal','tilewidth':1,'tileheight':1,"
#define TMJ_OBJECTS TMJ "'width':1024,'height':1024,'layers':[{'type':'objectgroup','objects':["
#define TEN_LISTS "[[[[[[[[[[]]]]]]]]]]"
#define SIXTY_FOUR "................................................................"

enum {
    LARGE = true,
    ROWS = ST_MAX_ROWS,
    SOME = 200, /* More than the rows that the pack has in a registry, or a heading's values. */
    VALUES = 6000000 - SOME,
    LINES = (ST_MAX_FILE_BYTES - SOME) / 64,
};

static const Limit limits[] = {
    {"colony/side", COLONY, HEADING "'state':{'height':$,'width':$}}", "", "", 1024, "1024"},
    {"colony/tick", COLONY, STATE "'tick':$}}", "", "", ST_MAX_TICK, "1000000000"},
    {"colony/pawns", COLONY, STATE "'pawns':[", "{'what':'colonist','name':'P@','at':[^,~]},",
     "]}}", ST_MAX_PAWNS, "2000 pawns"},
    {"colony/things", COLONY, STATE "'things':[", "{'what':'tree','at':[^,~]},", "]}}",
     ST_MAX_ENTITIES, "250000 entities", LARGE},
    {"colony/stacks", COLONY, STATE "'items':[", "{'what':'wood','at':[^,~]},", "]}}",
     ST_MAX_ENTITIES, "250000 entities", LARGE},
    {"colony/zones", COLONY, STATE "'zones':[",
     "{'name':'Z@','kind':'stockpile','rects':[[^,~,1,1]]},", "]}}", ST_MAX_ENTITIES,
     "250000 entities", LARGE},
    {"colony/marks", COLONY, STATE "'designations':[",
     "{'order':'build','wall':'wood_wall','at':[^,~]},", "]}}", ST_MAX_ENTITIES, "250000 entities",
     LARGE},
    {"colony/items", COLONY, SMALL "'data':{'items':[", "{'id':'r@','category':'wood'},", "]}}",
     ROWS - SOME, "10000", LARGE},
    {"colony/terrain", COLONY, SMALL "'data':{'terrain':[", "{'id':'r@'},", "]}}", ROWS - SOME,
     "10000"},
    {"colony/nesting", COLONY, SMALL "'mine':", "[", "}", ST_MAX_NESTING - 1, "64 levels",
     .closer = "]"},
    {"colony/expression", COLONY, SMALL "'data':{'thoughts':[{'id':'t','when':'true", " ", "'}]}}",
     ST_MAX_EXPRESSION_CHARS - 4, "4096"},
    {"colony/sums", COLONY, SMALL "'data':{'thoughts':[{'id':'t','when':'10>0", "+1", "'}]}}",
     ST_MAX_EXPRESSION_CHARS / 2 - 2, "4096"},
    {"colony/bytes", COLONY, SMALL "'mine':'", SIXTY_FOUR, "'}", LINES, "64 MiB", LARGE},
    {"colony/numbers", COLONY, SMALL "'mine':[", "1,", "]}", VALUES, "values", LARGE},
    {"colony/lists", COLONY, SMALL "'mine':[", TEN_LISTS ",", "]}", VALUES / 11, "values", LARGE},
    {"colony/objects", COLONY, SMALL "'mine':[", "{'a':{}},", "]}", VALUES / 3, "values", LARGE},
    {"colony/keys", COLONY, SMALL, "'k@':1,", "}", 20000 - 3, "20000 keys"},
    {"colony/keys-of-a-thing", COLONY, STATE "'things':[{'what':'tree','at':[0,0],", "'k@':1,",
     "}]}}", 20000 - 2, "20000 keys"},
    {"colony/keys-of-a-row", COLONY, SMALL "'data':{'items':[{'id':'wood',", "'k@':1,", "}]}}",
     20000 - 1, "20000 keys"},
    {"colony/late-slip", COLONY, SMALL "'mine':[", "{'a':{}},", "\n,oops]}", VALUES / 3, "values",
     LARGE, .fault = "line 2: this isn't valid JSON"},
    {"colony/late-repeat", COLONY, SMALL "'mine':[", "{'a':{}},", "\n,{'b':1,'b':2}]}", VALUES / 3,
     "values", LARGE, .fault = "line 2: the key \"b\" is given twice"},
    {"colony/commands", COLONY, SMALL "'history':{'commands':[",
     "{'do':'remove','at':[0,0],'tick':1@},", "]}}", VALUES / 6, "values", LARGE},

    {"folder/rows", SHEET("floors"), "[", "{'id':'r@'},", "]", ROWS, "10000"},
    {"folder/nesting", SHEET("floors"), "{'rows':[],'mine':", "[", "}", ST_MAX_NESTING - 1,
     "64 levels", .closer = "]"},
    {"folder/bytes", SHEET("floors"), "{'rows':[],'mine':'", SIXTY_FOUR, "'}", LINES, "64 MiB",
     LARGE},

    {"script/side", SCRIPT, "{'do':'resize','width':$,'height':$}", "", "", 1024, "1024"},
    {"script/pawns", SCRIPT, "{'do':'resize','width':1024,'height':4}\n",
     "{'do':'place','what':'colonist','at':[^,~]}\n", "", ST_MAX_PAWNS, "2000 pawns"},
    {"script/area", SCRIPT,
     "{'do':'resize','width':1000,'height':1000}\n{'do':'place','what':'tree','rect':[0,0,1000,$]}",
     "", "", 250, "250000 entities", LARGE},
    {"script/things", SCRIPT, "{'do':'resize','width':1024,'height':256}\n",
     "{'do':'place','what':'tree','at':[^,~]}\n", "", ST_MAX_ENTITIES, "250000 entities", LARGE},
    {"script/nesting", SCRIPT, "{'do':'define','registry':'floors','row':{'id':'r','mine':", "[",
     "}}", ST_MAX_NESTING - 4, "64 levels", .closer = "]"},
    {"script/expression", SCRIPT, "{'do':'expect','by':1,'that':'true", " ", "'}",
     ST_MAX_EXPRESSION_CHARS - 4, "4096"},
    {"script/bytes", SCRIPT, "", "\n", "", ST_MAX_FILE_BYTES, "64 MiB", LARGE},

    {"csv/rows", TABLE, "id,when\n", "r@,true\n", "", ROWS - SOME, "10000"},
    {"csv/columns", TABLE, "id,when", ",", "\nr,true\n", 16382, "16384 columns"},
    {"csv/named-columns", TABLE, "id,when", ",mine@", "\nr,true\n", 998, "1000 columns"},
    {"csv/expression", TABLE, "id,when\nr,1", " ", ">0", ST_MAX_EXPRESSION_CHARS - 3, "4096"},
    {"csv/bytes", TABLE, "id,when\nr,true\n", "\n", "", ST_MAX_FILE_BYTES - SOME + 1, "64 MiB",
     LARGE},

    {"tmx/side", SOURCE("tmx"), TMX "width='$' height='$'/>", "", "", 1024, "1024"},
    {"tmx/nesting", SOURCE("tmx"), TMX "width='4' height='4'>", "<group>", "</map>",
     ST_MAX_NESTING - 1, "nesting of 64", .closer = "</group>"},
    {"tmx/attributes", SOURCE("tmx"), TMX "width='4' height='4'><group", " a@=''", "/></map>", 64,
     "64 attributes"},
    {"tmx/pawns", SOURCE("tmx"), OBJECTS, "<object type='colonist' x='^' y='~'/>",
     "</objectgroup></map>", ST_MAX_PAWNS, "2000 pawns"},
    {"tmx/objects", SOURCE("tmx"), OBJECTS, "<object type='tree' x='^' y='~'/>",
     "</objectgroup></map>", ST_MAX_ENTITIES, "250000", LARGE},
    {"tmx/elements", SOURCE("tmx"), TMX "width='4' height='4'>", "<group a=''/>", "</map>",
     2000000 - SOME + 10, "2000000 elements", LARGE},
    {"tmx/all-attributes", SOURCE("tmx"), TMX "width='4' height='4'>",
     "<group a='' b='' c='' d=''/>", "</map>", 1000000 - SOME + 10, "4000000 attributes", LARGE},
    {"tmj/side", SOURCE("tmj"), TMJ "'width':$,'height':$,'layers':[]}", "", "", 1024, "1024"},
    {"tmj/objects", SOURCE("tmj"), TMJ_OBJECTS, "{'type':'tree','x':^,'y':~},", "]}]}",
     ST_MAX_ENTITIES, "250000", LARGE},
    {"grid/side", SOURCE("map"), "type octile\nheight $\nwidth 64\nmap\n", SIXTY_FOUR "\n", "",
     1024, "1024"},
};

static void append_filled(GString *text, const char *pattern, int number)
{
    for (const char *at = pattern; *at != '\0'; at++) {
        if (strchr("@$^~", *at) != NULL)
            g_string_append_printf(text, "%d",
                                   *at == '^'   ? number % ST_MAX_MAP_SIDE
                                   : *at == '~' ? number / ST_MAX_MAP_SIDE
                                                : number);
        else
            g_string_append_c(text, *at == '\'' ? '"' : *at);
    }
}

static void write_input(const Limit *limit, int count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_filled(text, limit->head, count);
    for (int i = 0; *limit->item != '\0' && i < count; i++)
        append_filled(text, limit->item, i);
    if (strlen(limit->item) > 1 && g_str_has_suffix(limit->item, ","))
        g_string_truncate(text, text->len - 1);
    for (int i = 0; limit->closer != NULL && i < count; i++)
        g_string_append(text, limit->closer);
    append_filled(text, limit->tail, count);
    st_write_text(limit->path, text->str);
}

static void cap(gpointer unused G_GNUC_UNUSED)
{
#ifndef __SANITIZE_ADDRESS__ /* It reserves terabytes. */
    setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
    setrlimit(RLIMIT_CPU, &(struct rlimit){10, 10}); /* Far past anything linear. */
#endif
}

static double seconds_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

/* With no `cause` it must succeed. */
static void try(const char *line, const char *cause)
{
    double before = seconds_of_children();
    g_autoptr(StOutcome) outcome = st_cli_confined(line, NULL, cap, NULL);
    g_test_message("%.2f s: %s %s", seconds_of_children() - before, g_test_get_path(),
                   cause != NULL ? "refused" : "loaded");
    if (outcome->killed || outcome->status != (cause != NULL ? 2 : 0) ||
        (cause != NULL && strstr(outcome->err, cause) == NULL))
        g_test_fail_printf("%s ended with %d: %.300s", line, outcome->status, outcome->err);
}

static void test_limit(gconstpointer data)
{
    const Limit *limit = data;
    g_assert_no_errno(g_chdir(st_test_scratch_folder()));
    st_write_text("blank.colony", "{\"format\":\"steading-colony\",\"version\":1,"
                                  "\"state\":{\"width\":4,\"height\":4}}");
    if (g_str_has_prefix(limit->path, "data/")) {
        st_cli_succeeds("new shared.colony --template blank --size 4x4", NULL, NULL);
        st_cli_succeeds("folder data shared.colony", NULL, NULL);
    }
    /* Where the count in the table is a little short of the limit, this is past it. */
    bool short_of_it = limit->most > 5000;
    write_input(limit, limit->most + (short_of_it ? SOME : 1));
    try(limit->line, limit->refusal);
    g_assert_false(g_file_test("out.colony", G_FILE_TEST_EXISTS));

    write_input(limit, limit->most);
    try(limit->line, limit->fault);
    if (g_file_test("out.colony", G_FILE_TEST_EXISTS))
        try("query out.colony tick", NULL);
}

/* A zlib stream, a thousandth of the size. It has no end, which nobody may reach. */
static GByteArray *deflated_zeros(int mebibytes)
{
    g_autoptr(GZlibCompressor) deflater = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 9);
    g_autofree guint8 *zeros = g_malloc0(1 << 20);
    GByteArray *stream = g_byte_array_new();
    guint8 block[1 << 12];
    gsize size = 0;
    for (int i = 0; i < mebibytes; i++) {
        if (i < 2) /* Each after the first is alike. */
            g_converter_convert(G_CONVERTER(deflater), zeros, 1 << 20, block, sizeof block,
                                G_CONVERTER_FLUSH, &(gsize){0}, &size, NULL);
        g_byte_array_append(stream, block, (guint)size);
    }
    return stream;
}

static void try_layer(const char *compression, const GByteArray *data)
{
    g_autofree char *encoded = g_base64_encode(data->data, data->len);
    g_autofree char *text =
        g_strdup_printf(TMX "width='4' height='4'><layer name='wall' width='4' height='4'><data "
                            "encoding='base64' compression='%s'>%s</data></layer></map>",
                        compression, encoded);
    st_write_text("in.tmx", text);
    try("import in.tmx -o out.colony", "more tiles than its 4");
}

static void test_layers_that_inflate(void)
{
    g_autoptr(GByteArray) zlib = deflated_zeros(2048);
    try_layer("zlib", zlib);
    g_byte_array_prepend(g_byte_array_remove_range(zlib, 0, 2), (guint8[10]){0x1f, 0x8b, 8}, 10);
    try_layer("gzip", zlib);

    /* A frame's header, then blocks that each repeat one byte 128 Ki times. */
    g_autoptr(GByteArray) zstd = g_byte_array_new();
    g_byte_array_append(zstd, (guint8[]){0x28, 0xb5, 0x2f, 0xfd, 0, 0x38}, 6);
    for (int left = 1 << 15; left >= 0; left--)
        g_byte_array_append(zstd, (guint8[]){left > 0 ? 2 : 3, 0, 0x10, 0}, 4);
    try_layer("zstd", zstd);
}

static void append_chunk(GByteArray *png, const char *type, const void *data, guint size)
{
    guint32 number = GUINT32_TO_BE(size);
    g_byte_array_append(png, (guint8 *)&number, 4);
    g_byte_array_append(g_byte_array_append(png, (const guint8 *)type, 4), data, size);
    number = GUINT32_TO_BE((guint32)crc32(0, png->data + png->len - size - 4, size + 4));
    g_byte_array_append(png, (guint8 *)&number, 4);
}

static GByteArray *compressed_zeros(const char *before, guint before_size, size_t count)
{
    g_autofree guint8 *zeros = g_malloc0(count);
    uLongf size = compressBound(count);
    g_autofree guint8 *packed = g_malloc(size);
    g_assert_cmpint(compress(packed, &size, zeros, count), ==, Z_OK);
    GByteArray *bytes =
        g_byte_array_append(g_byte_array_new(), (const guint8 *)before, before_size);
    return g_byte_array_append(bytes, packed, (guint)size);
}

/* A grey square, with so many comments that inflate to 4 MB each. */
static void try_picture(guint32 side, const GByteArray *pixels, int comments, const char *cause)
{
    g_autoptr(GByteArray) png = g_byte_array_new();
    g_byte_array_append(png, (const guint8 *)"\x89PNG\r\n\x1a\n", 8);
    guint32 header[4] = {GUINT32_TO_BE(side), GUINT32_TO_BE(side), GUINT32_TO_LE(8)};
    append_chunk(png, "IHDR", header, 13);
    g_autoptr(GByteArray) comment = compressed_zeros("Comment\0", 9, comments > 0 ? 4000000 : 1);
    for (int i = 0; i < comments; i++)
        append_chunk(png, "zTXt", comment->data, comment->len);
    append_chunk(png, "IDAT", pixels->data, pixels->len);
    append_chunk(png, "IEND", "", 0);
    g_assert_true(g_file_set_contents("in.png", (const char *)png->data, png->len, NULL));
    try("import in.png -o out.colony --force", cause);
}

static void test_pictures_that_inflate(void)
{
    g_autoptr(GByteArray) endless = deflated_zeros(16384);
    try_picture(100000, endless, 0, "1024");
    try_picture(1025, endless, 0, "1024");
    try_picture(4, endless, 0, "more pixels");
    g_autoptr(GByteArray) pixels = compressed_zeros("", 0, (size_t)1024 * 1025);
    try_picture(1024, pixels, 5000, NULL);
}

static void test_pictures_of_a_folder(void)
{
    st_cli_succeeds("new shared.colony --template blank --size 4x4", NULL, NULL);
    st_cli_succeeds("folder data shared.colony", NULL, NULL);
    g_autoptr(GByteArray) pixels = g_byte_array_new_take(g_malloc0(31 << 20), 31 << 20);
    try_picture(4, pixels, 0, "damaged");
    for (int i = 1; i <= 9; i++) {
        g_autofree char *path = g_strdup_printf("data/%d.png", i);
        g_assert_no_errno(link("in.png", path));
        if (i >= 8)
            try("query shared.colony tick", i == 9 ? "256 MiB" : NULL);
    }
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *path = g_strconcat("/limits/", limits[i].name, NULL);
        if (!limits[i].large || g_test_thorough())
            g_test_add_data_func(path, &limits[i], test_limit);
    }
    st_cli_test_add("/limits/layers-that-inflate", test_layers_that_inflate);
    st_cli_test_add("/limits/pictures-that-inflate", test_pictures_that_inflate);
    if (g_test_thorough())
        st_cli_test_add("/limits/pictures-of-a-folder", test_pictures_of_a_folder);
    return g_test_run();
}
