#include "io/import_support.h"

#include "base/bounds.h"
#include "world/items.h"

#include <cairo.h>
#include <zstd.h>

/* Global ids 1 to 6 have classes; 7 and up have none. */
#define XML_TILES                                                                                  \
    "<tile id='0' type='sand'/><tile id='1' class='Deep Water'/><tile id='2' type='DIRT'/>"        \
    "<tile id='3' type='wood_wall'/><tile id='4' type='tree'/><tile id='5' type='stockpile'/>"
#define XML_TILESET                                                                                \
    "<tileset firstgid='1' name='Set' tilewidth='16' tileheight='16'>" XML_TILES "</tileset>"
#define XML_OPEN(attributes)                                                                       \
    "<map orientation='orthogonal' tilewidth='16' tileheight='16' " attributes ">"
#define XML_MAP(body) XML_OPEN("width='3' height='2'") XML_TILESET body "</map>"
#define XML_YARD(body) XML_OPEN("width='8' height='8'") XML_TILESET body "</map>"
#define XML_INFINITE(body) XML_OPEN("width='3' height='2' infinite='1'") XML_TILESET body "</map>"
#define XML_LAYER(attributes, csv)                                                                 \
    "<layer " attributes "><data encoding='csv'>" csv "</data></layer>"
#define XML_BASE64(compression, text)                                                              \
    "<layer name='L'><data encoding='base64' compression='" compression "'>\n " text               \
    "\n</data></layer>"

#define JSON_TILES                                                                                 \
    "'tiles':[{'id':0,'type':'sand'},{'id':1,'class':'deep-water'},{'id':2,'type':'dirt'}]"
#define JSON_OPEN "{'type':'map','width':3,'height':2.0,'tilewidth':16,'tileheight':16,"
#define JSON_MAP(layer)                                                                            \
    JSON_OPEN "'tilesets':[{'firstgid':1,'name':'Set'," JSON_TILES "}],"                           \
              "'layers':[{'type':'tilelayer','name':'L','width':3,'height':2," layer "}]}"
#define JSON_BASE64(compression, text)                                                             \
    JSON_MAP("'encoding':'base64','compression':'" compression "','data':'" text "'")

/* The same six tiles, the last two flipped, as Python and the zstd program encode them. */
#define CSV "1,2,3,\n0,2147483649,1610612738"
#define PLAIN "AQAAAAIAAAADAAAAAAAAAAEAAIACAABg"
#define ZLIB "eJxjZGBgYAJiZgYIYGRgaADyEwADeADq"
#define GZIP "H4sIAAAAAAACA2NkYGBgAmJmBghgZGBoAPITAKZ0FVsYAAAA"
#define ZSTD "KLUv/QRopQAAggEECPA5G33XpUwpUkxXVaNCPQCVV757"
#define TERRAIN "sand deep_water dirt / grass sand deep_water"

static void test_every_encoding_reads_alike(void)
{
    static const char *const maps[] = {
        XML_MAP(XML_LAYER("", CSV)),
        XML_MAP(XML_BASE64("", PLAIN)),
        XML_MAP(XML_BASE64("zlib", ZLIB)),
        XML_MAP(XML_BASE64("gzip", GZIP)),
        XML_MAP(XML_BASE64("zstd", ZSTD)),
        XML_MAP("<layer><data><tile gid='1'/><tile gid='2'/><tile gid='3'/><tile/>"
                "<tile gid='2147483649'/>\n<tile gid='1610612738'/></data></layer>"),
        "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'absent.dtd'>\r\n" XML_MAP(
            XML_LAYER("", CSV)),
        JSON_MAP("'data':[" CSV "]"),
        "\xef\xbb\xbf" JSON_MAP("'data' :\r\n[ 1.0, 2,\t3,\r\n0, 2147483649, 1610612738 ]"),
        JSON_BASE64("", PLAIN),
        JSON_BASE64("zlib", ZLIB),
        JSON_BASE64("gzip", GZIP),
        JSON_BASE64("zstd", ZSTD),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_test_message("map %zu", i);
        g_auto(Imported) imported = import_text(maps[i], NULL);
        assert_layer(imported.world, ST_LAYER_TERRAIN, TERRAIN);
        g_assert_cmpstr(imported.report, ==, "Flipped or turned tiles that now lie straight: 2.");
    }
}

static void test_external_tilesets_of_either_syntax(void)
{
    write_scratch("sets/a & b.tsx", "<tileset name='A'>" XML_TILES "</tileset>");
    write_scratch("sets/b.tsj", "{'type':'tileset','name':'B'," JSON_TILES "}");
    g_auto(Imported) from_xml = import_text(
        XML_OPEN(
            "width='2' height='1'") "<tileset firstgid='11' source='sets/b.tsj'/>"
                                    "<tileset firstgid='1' source='sets/a &amp; b.tsx'/>" XML_LAYER(
                                        "", "3,11") "</map>",
        NULL);
    assert_layer(from_xml.world, ST_LAYER_TERRAIN, "dirt sand");

    g_auto(Imported) from_json =
        import_text(JSON_OPEN "'tilesets':[{'firstgid':1,'source':'sets/a & b.tsx'}],"
                              "'layers':[{'type':'tilelayer','data':[" CSV "]}]}",
                    NULL);
    assert_layer(from_json.world, ST_LAYER_TERRAIN, TERRAIN);
}

static void test_missing_tileset_is_reported_and_a_broken_one_refused(void)
{
    static const char map[] =
        XML_OPEN("width='2' height='1'") "<tileset firstgid='1' source='moor.tsx'/>" XML_LAYER(
            "", "1,2") "</map>";
    g_auto(Imported) imported = import_text(map, NULL);
    assert_layer(imported.world, ST_LAYER_TERRAIN, "moor_0 moor_1");
    assert_mentions(imported.report, "classes are unknown: moor.tsx.");

    write_scratch("moor.tsx", "<tileset>\n<tile>");
    assert_refused(map, NULL, "moor.tsx: line 2");
}

static void test_classes_fill_each_layer(void)
{
    g_auto(Imported) imported =
        import_text(XML_MAP(XML_LAYER("", "1,1,1,3,2,7") "<group>" XML_LAYER(
                        "", "4,5,6,6,7,4") "</group>" XML_LAYER("", "5,0,0,0,0,0")),
                    NULL);
    const StWorld *world = imported.world;
    assert_layer(world, ST_LAYER_TERRAIN, "sand sand sand / dirt deep_water set_6");
    assert_layer(world, ST_LAYER_WALL, "wood_wall - - / - - wood_wall");
    g_assert_cmpstr(thing_id_at(world, 1, 0), ==, "tree");
    g_assert_nonnull(st_world_zone_at(world, (StCell){2, 0}));
    g_assert_true(st_world_zone_at(world, (StCell){2, 0}) ==
                  st_world_zone_at(world, (StCell){0, 1}));
    assert_mentions(imported.report, "lie on matched terrain: 1.");
    assert_mentions(imported.report, "blocked: tree.");
}

static void test_tile_names_come_from_a_property_or_the_image(void)
{
    g_auto(Imported) imported = import_text(
        XML_OPEN(
            "width='2' height='1'") "<tileset firstgid='1' name='Set'>"
                                    "<tile id='0'><properties><property name='name' "
                                    "value='Sand'/></properties></tile>"
                                    "<tile id='1'><image "
                                    "source='art/shallow-water.png'/></tile></tileset>" XML_LAYER(
                                        "", "1,2") "</map>",
        NULL);
    assert_layer(imported.world, ST_LAYER_TERRAIN, "sand shallow_water");
}

static uint32_t color_at(const StWorld *world, int32_t x)
{
    StRow row = st_world_tile(world, ST_LAYER_TERRAIN, (StCell){x, 0});
    return st_defs_terrain(world->defs, row)->def.cue.color;
}

/* Tiles of 2×2 with a margin and spacing of 1, on green: all red, and half blue. */
static void write_sheet(void)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 7, 4);
    cairo_t *cr = cairo_create(image);
    cairo_set_source_rgb(cr, 0, 1, 0);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 200 / 255.0, 0, 0);
    cairo_rectangle(cr, 1, 1, 2, 2);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 0, 0, 100 / 255.0);
    cairo_rectangle(cr, 4, 1, 1, 2);
    cairo_fill(cr);
    g_autofree char *path = scratch_path("sheet.png");
    g_assert_cmpint(cairo_surface_write_to_png(image, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

static void test_each_stack_becomes_a_terrain_of_its_colour(void)
{
    static const char map[] = XML_OPEN(
        "width='5' height='1'") "<tileset firstgid='1' name='Été' tilewidth='2' tileheight='2' "
                                "margin='1' spacing='1'>"
                                "<image source='sheet.png' trans='00ff00'/></tileset>" XML_LAYER(
                                    "", "1,1,2,0,1") XML_LAYER("", "0,2,0,1,0")
                                    XML_LAYER("opacity='0.4'", "0,0,0,0,2") "</map>";
    g_auto(Imported) blind = import_text(map, NULL);
    g_auto(Imported) again = import_text(map, NULL);
    assert_mentions(blind.report, "made-up colours: sheet.png.");
    g_assert_cmphex(color_at(blind.world, 0), ==, color_at(again.world, 0));
    g_assert_cmphex(color_at(blind.world, 0), !=, color_at(blind.world, 2));

    write_sheet();
    g_auto(Imported) imported = import_text(map, NULL);
    assert_layer(imported.world, ST_LAYER_TERRAIN, "ete_0 ete_0_1 ete_1 ete_0 ete_0_1_v2");
    g_assert_cmphex(color_at(imported.world, 0), ==, 0xc80000);
    g_assert_cmphex(color_at(imported.world, 1), ==, 0x640032);
    g_assert_cmphex(color_at(imported.world, 2), ==, 0x000064);
    g_assert_cmphex(color_at(imported.world, 4), ==, 0xa00014);
    g_assert_cmpstr(imported.report, ==,
                    "Stacks of tiles that matched no row and became walkable terrain: 4.");
}

static void test_legend_comes_before_classes(void)
{
    g_auto(Imported) imported = import_text(
        XML_MAP(XML_LAYER("", "1,2,3,7,8,9") XML_LAYER("name='Decor'", "9,9,9,9,9,9")
                    XML_LAYER("name='Solid' visible='0'", "0,0,0,0,0,9")),
        "{'format':'steading-legend','version':1,'rules':[{'layer':'decor'},"
        "{'layer':'Solid','wall':'rock'},{'class':'sand','terrain':'stone','floor':'carpet'},"
        "{'tileset':'Other','terrain':'sand'},{'tileset':'Set','tiles':[6,7],'terrain':'mountain'}]"
        "}");
    assert_layer(imported.world, ST_LAYER_TERRAIN,
                 "stone deep_water dirt / mountain mountain set_8");
    assert_layer(imported.world, ST_LAYER_FLOOR, "carpet - - / - - -");
    assert_layer(imported.world, ST_LAYER_WALL, "- - - / - - rock");
}

static void test_infinite_map_is_cropped_to_its_tiles(void)
{
    static const char *const maps[] = {
        XML_INFINITE(
            "<layer><data encoding='csv'><chunk x='-2' y='-2' width='2' "
            "height='2'>0,0,0,1</chunk>\n"
            "<chunk x='0' y='0' width='2' height='2'>0,3,0,0</chunk></data></layer>" XML_LAYER(
                "", "\n")),
        JSON_OPEN "'infinite':true,'tilesets':[{'firstgid':1," JSON_TILES
                  "}],'layers':[{'type':'tilelayer','chunks':["
                  "{'x':-2,'y':-2,'width':2,'height':2,'data':[0,0,0,1]},{'x':0,'y':0,'width':2,'"
                  "height':2,'data':[0,3,0,0]}]}]}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_auto(Imported) imported = import_text(maps[i], NULL);
        assert_layer(imported.world, ST_LAYER_TERRAIN, "sand grass grass / grass grass dirt");
        assert_mentions(imported.report, "top left cell was: -1,-1.");
    }
}

static void test_objects_become_entities(void)
{
    g_auto(Imported) imported = import_text(
        XML_YARD(
            "<group offsetx='16'><objectgroup offsety='16'>"
            "<object type='colonist' name='Ada' x='0' y='0'><point/></object></objectgroup></group>"
            "<objectgroup><object type='colonist' name='Ada' x='40' y='24'/>"
            "<object name='Wolf' x='56' y='24'/>"
            "<object gid='5' x='64' y='16' width='16' height='16'/>"
            "<object class='bed' x='32' y='48' width='16' height='32' rotation='90'/>"
            "<object type='wood' x='112' y='0' width='16' height='16'><properties>"
            "<property name='count' type='int' value='40'/></properties></object>"
            "<object type='growing' name='Plot' x='64' y='96' width='48' height='32'><properties>"
            "<property name='crop' value='corn'/></properties></object></objectgroup>"),
        NULL);
    const StWorld *world = imported.world;
    g_assert_cmpstr(imported.report, ==, "");
    g_assert_true(st_test_pawn(world, "Ada") == st_world_pawn_at(world, (StCell){1, 1}));
    g_assert_true(st_test_pawn(world, "Ada 2") == st_world_pawn_at(world, (StCell){2, 1}));
    g_assert_nonnull(st_world_pawn_at(world, (StCell){3, 1}));
    g_assert_cmpstr(thing_id_at(world, 4, 0), ==, "tree");
    g_assert_cmpstr(thing_id_at(world, 0, 3), ==, "bed");
    g_assert_cmpint(st_world_thing_at(world, (StCell){1, 3})->facing, ==, ST_FACING_WEST);
    g_assert_cmpint(st_world_items_at(world, (StCell){7, 0},
                                      st_defs_find(world->defs, ST_REGISTRY_ITEMS, "wood")),
                    ==, 40);

    const StZone *plot = (const StZone *)st_world_find_named(world, "Plot");
    g_assert_cmpstr(st_defs_id(world->defs, ST_REGISTRY_ITEMS, plot->crop), ==, "corn");
    ST_RECT_FOREACH (cell, st_world_bounds(world))
        g_assert_true((st_world_zone_at(world, cell) == plot) ==
                      st_rect_contains((StRect){4, 6, 3, 2}, cell));
}

static void test_shapes_paint_the_cells_that_they_cover(void)
{
    g_auto(Imported) imported = import_text(
        XML_OPEN(
            "width='4' height='4'") "<objectgroup>"
                                    "<object type='sand' width='64' height='64'><ellipse/></object>"
                                    "<object type='carpet'><polygon points='0,0 56,0 "
                                    "0,56'/></object>"
                                    "<object type='rock' x='56' y='8'><polyline points='0,0 0,48 "
                                    "-16,48'/></object>"
                                    "<object type='rock' x='1' y='1' width='2' "
                                    "height='2'/></objectgroup></map>",
        NULL);
    assert_layer(imported.world, ST_LAYER_TERRAIN,
                 "grass sand sand grass / sand sand sand sand / sand sand sand sand / grass sand "
                 "sand grass");
    assert_layer(imported.world, ST_LAYER_FLOOR,
                 "carpet carpet carpet - / carpet carpet - - / carpet - - - / - - - -");
    assert_layer(imported.world, ST_LAYER_WALL,
                 "rock - - rock / - - - rock / - - - rock / - - rock rock");
}

static void test_templates_of_either_syntax(void)
{
    write_scratch("kit/set.tsx",
                  "<tileset name='Kit' objectalignment='topleft'>" XML_TILES "</tileset>");
    write_scratch("kit/tree.tx", "<template><tileset firstgid='101' source='set.tsx'/>"
                                 "<object gid='105' width='16' height='16'/></template>");
    write_scratch("kit/crate.tj",
                  "{'type':'template','object':{'type':'crate','width':16,'height':16}}");
    g_auto(Imported) imported =
        import_text(XML_YARD("<objectgroup><object template='kit/tree.tx' x='16' y='16'/>"
                             "<object template='kit/crate.tj' x='32' y='16'/>"
                             "<object template='kit/crate.tj' type='torch' x='48' y='16'/>"
                             "<object template='kit/gone.tx'/></objectgroup>"),
                    NULL);
    g_assert_cmpstr(thing_id_at(imported.world, 1, 1), ==, "tree");
    g_assert_cmpstr(thing_id_at(imported.world, 2, 1), ==, "crate");
    g_assert_cmpstr(thing_id_at(imported.world, 3, 1), ==, "torch");
    assert_mentions(imported.report, "kit/gone.tx");
}

static void test_report_names_what_was_left_out(void)
{
    g_auto(Imported) imported = import_text(
        XML_MAP(
            "<properties><property name='music' value='x'/></properties><imagelayer name='Sky'/>"
            "<group visible='0'>" XML_LAYER("name='Draft'", "4,4,4,4,4,4") "</group>" XML_LAYER(
                "name='Shifted' offsetx='3'",
                "0,0,0,0,0,0") "<objectgroup><object type='Warp %s'/><object type='Warp "
                               "%s'/><object/>"
                               "<object type='bed' visible='0'/><object type='tree' x='-5'/>"
                               "<object type='stockpile' x='9e9'/></objectgroup>"),
        NULL);
    assert_layer(imported.world, ST_LAYER_WALL, "- - - / - - -");
    g_assert_cmpstr(imported.report, ==,
                    "Hidden layers left out: Draft.\n"
                    "Image layers left out: Sky.\n"
                    "Tile layers whose offset was ignored: Shifted.\n"
                    "Objects left out because they matched no row: Warp %s ×2, (unnamed).\n"
                    "Hidden objects left out: bed.\n"
                    "Objects left out because they lie off the map: tree, stockpile.\n"
                    "Custom properties left out: music.");
}

static void test_bad_maps_are_refused_by_place_and_cause(void)
{
    static const char *const cases[][2] = {
        {"<map orientation='staggered'/>", "is staggered"},
        {"{'type':'map','orientation':'hexagonal'}", "is hexagonal"},
        {"<tileset/>", "expected a Tiled map, but it is a \"tileset\""},
        {"{'format':'steading-colony'}", "isn't a Tiled map"},
        {"<map>\n<layer>", "line 2: the file ends"},
        {"<map>\n\n</mop>", "line 3"},
        {"{'data':[1,\n2,\n3], oops}", "line 3"},
        {"<!DOCTYPE map [<!ENTITY a SYSTEM 'source.txt'>]><map>&a;</map>",
         "entities aren't supported"},
        {XML_OPEN("width='3'") "</map>", "has no \"height\""},
        {XML_OPEN("width='3' height='tall'") "</map>", "height: expected a whole number"},
        {XML_OPEN("width='1025' height='1'") "</map>", "1024"},
        {XML_OPEN("width='1' height='1'") XML_LAYER("name='L'", "7") "</map>",
         "layer \"L\": cell 0,0: tile 7 belongs to no tileset"},
        {XML_MAP(XML_LAYER("name='L'", "1,2,3")),
         "layer \"L\": it has tiles for only 3 of its 3×2"},
        {XML_MAP(XML_LAYER("", CSV ",1")), "more tiles than its 3×2"},
        {XML_MAP(XML_LAYER("", "1,2,x,0,0,0")), "tile 3: expected"},
        {XML_MAP(XML_LAYER("", "1,4294967296,0,0,0,0")), "tile 2: expected"},
        {XML_MAP(XML_LAYER("width='4'", CSV)), "outside the map"},
        {XML_MAP("<layer><data encoding='hex'>0</data></layer>"), "encoding"},
        {XML_MAP(XML_BASE64("lzma", ZLIB)), "lzma"},
        {XML_MAP(XML_BASE64("zlib", GZIP)), "zlib data is damaged"},
        {XML_MAP(XML_BASE64("gzip", "H4sIAAAAAAAC")), "gzip data is damaged"},
        {XML_MAP(XML_BASE64("zstd", ZLIB)), "zstd data is damaged"},
        {XML_MAP("<objectgroup name='O'><object id='9' x='left'/></objectgroup>"),
         "layer \"O\": object 9: x: expected a number"},
        {JSON_MAP("'data':[1,2,3,0,-1,0]"), "data: expected tile ids"},
        {JSON_MAP("'data':[1\n2,3,0,0,0,0]"), "isn't valid JSON"},
        {JSON_MAP("'data':[1,2.5,3,0,0,0]"), "tile 2: expected"},
        {JSON_OPEN "'layers':7}", "layers: expected a list"},
        {XML_INFINITE("<layer><data><chunk width='1' height='1'>1</chunk>"
                      "<chunk x='1024' width='1' height='1'>1</chunk></data></layer>"),
         "1024"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], NULL, cases[i][1]);
}

static void test_every_truncation_is_refused(void)
{
    static const char *const maps[] = {XML_MAP(XML_LAYER("", CSV)), JSON_MAP("'data':[" CSV "]")};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        for (size_t length = 1; length < strlen(maps[i]); length += 7) {
            g_autofree char *part = g_strndup(maps[i], length);
            assert_refused(part, NULL, "");
        }
    }
}

static char *repeat(const char *before, const char *each, int times, const char *after)
{
    GString *text = g_string_new(before);
    for (int i = 0; i < times; i++)
        g_string_append(text, each);
    return g_string_free(g_string_append(text, after), FALSE);
}

/* A whole layer of the largest map, with the ids 1 + i % kinds + offset. */
static char *largest_layer(uint32_t kinds, uint32_t offset)
{
    size_t count = (size_t)ST_MAX_MAP_SIDE * ST_MAX_MAP_SIDE;
    g_autofree uint32_t *gids = g_new(uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        gids[i] = GUINT32_TO_LE(1 + i % kinds + offset);
    size_t capacity = ZSTD_compressBound(count * sizeof *gids);
    g_autofree guchar *packed = g_malloc(capacity);
    size_t size = ZSTD_compress(packed, capacity, gids, count * sizeof *gids, 1);
    g_autofree char *text = g_base64_encode(packed, size);
    return g_strdup_printf(XML_BASE64("zstd", "%s"), text);
}

static void test_limits_are_refused(void)
{
    static const char largest[] = XML_OPEN("width='1024' height='1024'") XML_TILESET;
    g_autofree char *sand = largest_layer(1, 0);
    g_autofree char *trees = largest_layer(1, 4);
    g_autofree char *motley = largest_layer(ST_MAX_ROWS, 6);
    char *const cases[][2] = {
        {repeat(XML_OPEN("width='3' height='2'"), sand, 1, "</map>"), "more tiles than its 3×2"},
        {repeat(largest, sand, 65, "</map>"), "limit of 67108864 cells"},
        {repeat(largest, trees, 1, "</map>"), "limit of 250000 entities"},
        {repeat(largest, motley, 1, "</map>"), "limit of 10000 terrain rows"},
        {repeat("<map>", "<group>", ST_MAX_NESTING, ""), "nesting of 64"},
        {repeat(XML_OPEN("width='3' height='2'") "<objectgroup>", "<object type='wolf'/>",
                ST_MAX_PAWNS + 1, "</objectgroup></map>"),
         "2000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_refused(cases[i][0], NULL, cases[i][1]);
        g_free(cases[i][0]);
    }
}

static void test_tileds_own_maps(void)
{
    static const struct {
        const char *path;
        int32_t width, height;
        const char *said; /* In the report, or in the error if the size is 0. */
    } maps[] = {
        {"examples/desert.tmx", 40, 40, "became walkable terrain"},
        {"examples/orthogonal-outside.tmx", 45, 31, "now lie straight: 51."},
        {"examples/forest/forest.tmx", 40, 16, "squirrel ×13"},
        {"examples/sticker-knight/ui/title.json", 38, 26, "matched no row"},
        {"tests/automapping/infinite-target-map/map.tmx", 6, 6, "cropped"},
        {"tests/automapping/ignore-flip/map.tmx", 4, 2, "now lie straight: 7."},
        {"tests/data/mapobject.tmx", 100, 80, "matched no row: WARP."},
        {"examples/isometric_grass_and_water.tmx", 0, 0, "is isometric"},
        {"examples/hexagonal-mini.tmx", 0, 0, "is hexagonal"},
    };
    g_autofree char *folder = st_test_shared_path("samples/tiled");
    for (size_t i = 0; folder != NULL && i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *path = g_build_filename(folder, maps[i].path, NULL);
        g_auto(Imported) imported = import_path(path, NULL);
        assert_mentions(imported.error != NULL ? imported.error->message : imported.report,
                        maps[i].said);
        g_assert_cmpint(imported.world != NULL ? imported.world->globals.width : 0, ==,
                        maps[i].width);
        g_assert_cmpint(imported.world != NULL ? imported.world->globals.height : 0, ==,
                        maps[i].height);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import/tiled/every-encoding-reads-alike", test_every_encoding_reads_alike);
    g_test_add_func("/import/tiled/external-tilesets-of-either-syntax",
                    test_external_tilesets_of_either_syntax);
    g_test_add_func("/import/tiled/missing-tileset-is-reported-and-a-broken-one-refused",
                    test_missing_tileset_is_reported_and_a_broken_one_refused);
    g_test_add_func("/import/tiled/classes-fill-each-layer", test_classes_fill_each_layer);
    g_test_add_func("/import/tiled/tile-names-come-from-a-property-or-the-image",
                    test_tile_names_come_from_a_property_or_the_image);
    g_test_add_func("/import/tiled/each-stack-becomes-a-terrain-of-its-colour",
                    test_each_stack_becomes_a_terrain_of_its_colour);
    g_test_add_func("/import/tiled/legend-comes-before-classes", test_legend_comes_before_classes);
    g_test_add_func("/import/tiled/infinite-map-is-cropped-to-its-tiles",
                    test_infinite_map_is_cropped_to_its_tiles);
    g_test_add_func("/import/tiled/objects-become-entities", test_objects_become_entities);
    g_test_add_func("/import/tiled/shapes-paint-the-cells-that-they-cover",
                    test_shapes_paint_the_cells_that_they_cover);
    g_test_add_func("/import/tiled/templates-of-either-syntax", test_templates_of_either_syntax);
    g_test_add_func("/import/tiled/report-names-what-was-left-out",
                    test_report_names_what_was_left_out);
    g_test_add_func("/import/tiled/bad-maps-are-refused-by-place-and-cause",
                    test_bad_maps_are_refused_by_place_and_cause);
    g_test_add_func("/import/tiled/every-truncation-is-refused", test_every_truncation_is_refused);
    g_test_add_func("/import/tiled/limits-are-refused", test_limits_are_refused);
    g_test_add_func("/import/tiled/tileds-own-maps", test_tileds_own_maps);
    return g_test_run();
}
