#include "art/icon.h"
#include "art/shapes.h"
#include "support/images.h"
#include "support/support.h"

static StTestImage *draw_cue(StRegistry registry, StCue cue)
{
    cairo_t *cr = st_pen_begin(1, 1, 32);
    StFigure figure = st_figure(&cue);
    st_draw_row(cr, registry, &figure, 0);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    return st_pen_finish(cr);
}

static int count_opaque(StTestImage *image)
{
    int opaque = 0;
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(image); x++)
            opaque += st_image_line(image, y)[x] >> 24 == 255;
    }
    return opaque;
}

static void test_every_shape_is_distinct_in_every_registry(void)
{
    for (StRegistry registry = 0; (int)registry < ST_REGISTRY_DRAWN_COUNT; registry++) {
        g_autoptr(GPtrArray) seen =
            g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
        for (StShape shape = 0; shape < ST_SHAPE_COUNT; shape++) {
            StTestImage *image = draw_cue(registry, (StCue){shape, 0x8060a0, 0x40c080});
            for (guint i = 0; i < seen->len; i++)
                g_assert_cmpint(st_test_difference(image, seen->pdata[i], 2).width, >, 0);
            g_ptr_array_add(seen, image);
            if (registry <= ST_REGISTRY_FLOORS)
                g_assert_cmpint(count_opaque(image), ==, 32 * 32);
        }
    }
}

static void test_every_shape_takes_the_rows_colours(void)
{
    for (StShape shape = 0; shape < ST_SHAPE_COUNT; shape++) {
        g_autoptr(StTestImage) image =
            draw_cue(ST_REGISTRY_TERRAIN, (StCue){shape, 0x8060a0, 0x40c080});
        g_autoptr(StTestImage) recolored =
            draw_cue(ST_REGISTRY_TERRAIN, (StCue){shape, 0xf06010, 0x40c080});
        g_autoptr(StTestImage) accented =
            draw_cue(ST_REGISTRY_TERRAIN, (StCue){shape, 0x8060a0, 0xf01010});
        g_assert_cmpint(st_test_difference(image, recolored, 20).width, >, 0);
        g_assert_cmpint(st_test_difference(image, accented, 4).width > 0, ==,
                        shape != ST_SHAPE_PLAIN);
    }
}

static void test_the_same_data_gives_the_same_pixels(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StDefs) again = st_test_defs();
    g_autoptr(StAtlas) first = st_atlas_new(defs);
    g_autoptr(StAtlas) second = st_atlas_new(again);
    g_autoptr(StTestImage) a = st_atlas_draw(first);
    g_autoptr(StTestImage) b = st_atlas_draw(second);
    g_assert_cmpint(st_atlas_tile_pixels(first), ==, ST_ATLAS_TILE_PIXELS);
    g_assert_cmpint(st_test_difference(a, b, 0).width, ==, 0);
}

static void test_things_have_their_footprints_and_never_overlap(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StAtlas) atlas = st_atlas_new(defs);
    int32_t columns = st_atlas_columns(atlas);
    g_autofree bool *taken = g_new0(bool, (size_t)columns *(size_t)st_atlas_rows(atlas));
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS) {
        for (StFacing facing = 0; facing <= ST_FACING_EAST; facing++) {
            StSprite sprite = st_atlas_thing(atlas, row, facing, 0);
            StCell place = st_atlas_place(atlas, sprite.tile);
            g_assert_cmpint(place.x + sprite.columns, <=, columns);
            g_assert_cmpint(place.y + sprite.rows, <=, st_atlas_rows(atlas));
            StRect block = {place.x, place.y, sprite.columns, sprite.rows};
            ST_RECT_FOREACH (cell, block) {
                g_assert_false(taken[cell.y * columns + cell.x]);
                taken[cell.y * columns + cell.x] = true;
            }
        }
    }
    StRow bed = st_defs_find(defs, ST_REGISTRY_THINGS, "bed");
    g_assert_cmpint(st_atlas_thing(atlas, bed, ST_FACING_SOUTH, 0).rows, ==, 2);
    g_assert_cmpint(st_atlas_thing(atlas, bed, ST_FACING_EAST, 0).rows, ==, 1);
    g_assert_cmpint(st_atlas_thing(atlas, bed, ST_FACING_EAST, 0).columns, ==, 2);
}

static void test_full_registries_fit_a_texture(void)
{
    static const struct {
        StRegistry registry;
        const char *shape;
    } cases[] = {
        {ST_REGISTRY_TERRAIN, "plain"},    {ST_REGISTRY_TERRAIN, "grass"},
        {ST_REGISTRY_WALLS, "rock"},       {ST_REGISTRY_THINGS, "tree"},
        {ST_REGISTRY_CREATURES, "person"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        StRegistry registry = cases[i].registry;
        g_autoptr(StDefs) defs = st_test_defs_with_extras(registry, cases[i].shape, 9950);
        g_autoptr(StAtlas) atlas = st_atlas_new(defs);
        int32_t pixels = st_atlas_tile_pixels(atlas);
        g_assert_cmpint(pixels, >=, 8);
        g_assert_cmpint(pixels * MAX(st_atlas_columns(atlas), st_atlas_rows(atlas)), <=, 4096);
        if (registry <= ST_REGISTRY_WALLS) {
            StRowRef last = {registry, st_defs_count(defs, registry)};
            StTile tile = st_atlas_tile(atlas, last, 0, ST_JOIN_MASKS - 1);
            g_assert_cmpuint(tile, <=, UINT16_MAX);
            g_autoptr(StTestImage) image = st_atlas_draw_sprite(atlas, st_tile_sprite(tile), 16);
            g_assert_cmpint(st_test_color_gap(st_test_pixel(image, 8, 4), 995000), <, 60);
        }
    }
}

static void test_cells_use_every_variant(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StAtlas) atlas = st_atlas_new(defs);
    StRowRef grass = {ST_REGISTRY_TERRAIN, st_defs_find(defs, ST_REGISTRY_TERRAIN, "grass")};
    unsigned used = 0;
    StRect field = {0, 0, 16, 16};
    ST_RECT_FOREACH (cell, field)
        used |= 1U << st_atlas_variant_at(atlas, grass, cell);
    g_assert_cmpint(st_atlas_variant_count(atlas, grass), >, 1);
    g_assert_cmphex(used, ==, (1U << st_atlas_variant_count(atlas, grass)) - 1);
}

static void test_every_drawn_row_has_an_icon(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        for (StRow row = 0; row <= st_defs_count(defs, registry); row++) {
            g_autoptr(StTestImage) icon = st_icon_row(defs, (StRowRef){registry, row}, 48);
            g_assert_cmpint(cairo_image_surface_get_width(icon), ==, 48);
            g_assert_cmpint(count_opaque(icon) > 100, ==,
                            row != 0 && (int)registry < ST_REGISTRY_DRAWN_COUNT);
        }
    }
}

static void test_redrawing_gives_what_drawing_does(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".\n");
    g_autoptr(StAtlas) old = st_atlas_new(world->defs);
    g_autoptr(StTestImage) old_image = st_atlas_draw(old);
    st_test_do(world, "{'do':'define','registry':'needs','row':{'id':'hunger','fall_per_day':1}}");
    g_autoptr(StAtlas) alike = st_atlas_new(world->defs);
    g_autoptr(StTestImage) kept = st_atlas_redraw(alike, old, old_image);
    g_assert_true(kept == old_image);

    st_test_do(world, "{'do':'define','registry':'terrain','row':{'id':'sand',"
                      "'cue':{'shape':'sand','color':'#aa2200'}}}");
    st_test_do(world, "{'do':'define','registry':'floors','row':{'id':'mat',"
                      "'cue':{'color':'#123456'}}}");
    st_test_do(world, "{'do':'define','registry':'things','row':{'id':'table','width':3}}");
    g_autoptr(StAtlas) changed = st_atlas_new(world->defs);
    g_autoptr(StTestImage) redrawn = st_atlas_redraw(changed, old, old_image);
    g_autoptr(StTestImage) drawn = st_atlas_draw(changed);
    g_assert_cmpint(st_test_difference(redrawn, drawn, 0).width, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/atlas/every-shape-is-distinct-in-every-registry",
                    test_every_shape_is_distinct_in_every_registry);
    g_test_add_func("/atlas/every-shape-takes-the-rows-colours",
                    test_every_shape_takes_the_rows_colours);
    g_test_add_func("/atlas/the-same-data-gives-the-same-pixels",
                    test_the_same_data_gives_the_same_pixels);
    g_test_add_func("/atlas/things-have-their-footprints-and-never-overlap",
                    test_things_have_their_footprints_and_never_overlap);
    g_test_add_func("/atlas/redrawing-gives-what-drawing-does",
                    test_redrawing_gives_what_drawing_does);
    g_test_add_func("/atlas/full-registries-fit-a-texture", test_full_registries_fit_a_texture);
    g_test_add_func("/atlas/cells-use-every-variant", test_cells_use_every_variant);
    g_test_add_func("/atlas/every-drawn-row-has-an-icon", test_every_drawn_row_has_an_icon);
    return g_test_run();
}
