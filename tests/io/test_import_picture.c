#include "art/pen.h"
#include "io/import/survey.h"
#include "io/import_support.h"
#include "support/images.h"

#define OPAQUE 0xff000000U

/* One row of premultiplied 0xAARRGGBB pixels, repeated `height` times. */
static char *write_picture(const uint32_t *pixels, int32_t width, int32_t height)
{
    g_autoptr(StTestImage) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    for (int32_t y = 0; y < height; y++)
        memcpy(st_image_line(image, y), pixels, (size_t)width * sizeof *pixels);
    cairo_surface_mark_dirty(image);
    char *path = scratch_path("picture.png");
    g_assert_cmpint(cairo_surface_write_to_png(image, path), ==, CAIRO_STATUS_SUCCESS);
    return path;
}

static uint32_t cue_of(StRegistry registry, const char *id)
{
    g_autoptr(StDefs) defs = st_test_defs();
    return OPAQUE | st_defs_row(defs, registry, st_defs_find(defs, registry, id))->cue.color;
}

static void test_takes_the_nearest_cue(void)
{
    const uint32_t pixels[] = {
        cue_of(ST_REGISTRY_TERRAIN, "sand"), cue_of(ST_REGISTRY_TERRAIN, "deep_water") ^ 0x010101,
        cue_of(ST_REGISTRY_FLOORS, "carpet"), cue_of(ST_REGISTRY_WALLS, "rock"), 0};
    g_autofree char *path = write_picture(pixels, G_N_ELEMENTS(pixels), 1);
    g_auto(Imported) imported = import_path(path, NULL);
    assert_layer(imported.world, ST_LAYER_TERRAIN, "sand deep_water grass grass grass");
    assert_layer(imported.world, ST_LAYER_FLOOR, "- - carpet - -");
    assert_layer(imported.world, ST_LAYER_WALL, "- - - rock -");
}

static void test_follows_a_legend(void)
{
    const uint32_t pixels[] = {0xffff00ff, 0xfffa04fa, 0xc0c000c0, 0xff00ffff};
    g_autofree char *path = write_picture(pixels, G_N_ELEMENTS(pixels), 1);
    g_auto(Imported) near = import_path(path, "{'rules':[{'colors':['#FF00ff'],'terrain':'sand'},"
                                              "{'colors':['#00ffff'],'thing':'tree'}]}");
    assert_layer(near.world, ST_LAYER_TERRAIN, "sand sand sand grass");
    g_assert_cmpstr(thing_id_at(near.world, 3, 0), ==, "tree");

    g_auto(Imported) exact =
        import_path(path, "{'rules':[{'colors':['#ff00ff'],'terrain':'sand'},{'terrain':'dirt'}]}");
    assert_layer(exact.world, ST_LAYER_TERRAIN, "sand dirt sand dirt");
}

static void test_refuses_bad_pictures(void)
{
    g_autofree char *path = write_picture((uint32_t[]){OPAQUE}, 1, 1);
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    for (gsize kept = 4; kept < length - 12; kept += 7) {
        g_assert_true(g_file_set_contents(path, bytes, (gssize)kept, NULL));
        g_auto(Imported) cut = import_path(path, NULL);
        st_assert_says(cut.error, "picture.png: the PNG image is damaged or cut short");
    }

    /* Only the header says so, which decoding would find damaged. */
    bytes[17] = 1;
    g_assert_true(g_file_set_contents(path, bytes, (gssize)length, NULL));
    g_auto(Imported) wide = import_path(path, NULL);
    g_assert_error(wide.error, ST_ERROR, ST_ERROR_LIMIT);
    st_assert_says(wide.error, "65537×1 is past the limit of 1024×1024");
}

/* Such as "#ff0000 ×2, #0000ff ×1". A rule made from each part must fit it. */
static void assert_survey(const char *path, const char *expected)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(StSurvey) survey = st_survey_new(defs, file, NULL);
    g_autoptr(GString) found = g_string_new(NULL);
    StValue *rules = st_value_list();
    for (guint i = 0; i < survey->parts->len; i++) {
        const StPart *part = &g_array_index(survey->parts, StPart, i);
        g_autofree char *label = st_part_label(part);
        g_string_append_printf(found, "%s%s ×%zu", i > 0 ? ", " : "", label, part->count);
        StValue *rule = st_part_rule(part);
        st_value_add(rule, "count", st_value_int(100 + i));
        st_value_append(rules, rule);
    }
    g_assert_cmpstr(found->str, ==, expected);

    g_autoptr(StValue) written = st_legend_write(rules);
    g_autoptr(StLegend) legend = st_legend_new(defs, written, NULL);
    for (guint i = 0; i < survey->parts->len; i++)
        g_assert_cmpint(st_part_meaning(&g_array_index(survey->parts, StPart, i), legend)->count,
                        ==, 100 + i);
}

static void test_surveys_each_format(void)
{
    g_autofree char *picture =
        write_picture((uint32_t[]){0xff0000ff, 0xffff0000, 0, 0xffff0000}, 4, 2);
    assert_survey(picture, "#ff0000 ×4, #0000ff ×2");

    g_autofree char *path = scratch_path("source.txt");
    write_scratch("source.txt", "type octile\nheight 1\nwidth 3\nmap\n@TT\n");
    assert_survey(path, "“T” ×2, “@” ×1");

    write_scratch("source.txt",
                  "<map width='4' height='1' tilewidth='8' tileheight='8'>"
                  "<tileset firstgid='1' name='Desert'><tile id='1' type='Cactus'/></tileset>"
                  "<layer name='a'><data encoding='csv'>2,1,2147483650,2</data></layer>"
                  "<objectgroup name='Marks'><object/><object type='spawn' name='a'/>"
                  "<object type='spawn' name='b'/><object name='exit'/></objectgroup></map>");
    assert_survey(path, "Desert 1 (Cactus) ×3, spawn ×2, Desert 0 ×1, Marks ×1, exit ×1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import-picture/takes-the-nearest-cue", test_takes_the_nearest_cue);
    g_test_add_func("/import-picture/follows-a-legend", test_follows_a_legend);
    g_test_add_func("/import-picture/refuses-bad-pictures", test_refuses_bad_pictures);
    g_test_add_func("/import-picture/surveys-each-format", test_surveys_each_format);
    return g_test_run();
}
