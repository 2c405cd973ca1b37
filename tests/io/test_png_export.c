#include "art/picture.h"
#include "art/png_image.h"
#include "base/failure.h"
#include "io/png_bands.h"
#include "io/png_export.h"
#include "support/images.h"
#include "support/support.h"
#include "world/tiles.h"

static GFile *scratch_file(void)
{
    g_autoptr(GFileIOStream) stream = NULL;
    GFile *file = g_file_new_tmp("the glen é XXXXXX.png", &stream, NULL);
    g_assert_nonnull(file);
    return file;
}

/* Read back by libpng, which checks every checksum. */
static StTestImage *export(const StWorld *world, int32_t tile_pixels)
{
    g_autoptr(GFile) file = scratch_file();
    g_autoptr(GError) error = NULL;
    st_png_export(world, file, tile_pixels, &error);
    g_assert_no_error(error);
    StTestImage *image = cairo_image_surface_create_from_png(g_file_peek_path(file));
    g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
    g_file_delete(file, NULL, NULL);
    return image;
}

static void test_bands_join_into_the_whole_picture(void)
{
    static const int32_t sizes[] = {1, 3, 4, 7, 32, 129};
    g_autoptr(StWorld) world = st_test_scene_new();
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(StTestImage) image = export(world, sizes[i]);
        g_autoptr(StPicture) picture = st_picture_new(world, ST_SHOW_ALL, sizes[i]);
        g_autoptr(StTestImage) whole = st_picture_draw(picture, st_world_bounds(world));
        g_assert_cmpint(cairo_image_surface_get_width(image), ==, 20 * sizes[i]);
        /* Scaled sprites are sampled in fixed point, from wherever a band starts. */
        g_assert_cmpint(st_test_difference(image, whole, 4).width, ==, 0);
    }
}

static void test_plain_terrain_keeps_its_colour_and_its_corners(void)
{
    g_autoptr(StDefs) defs = st_test_defs_with_extras(ST_REGISTRY_TERRAIN, "plain", 6);
    g_autoptr(StWorld) world = st_world_new(defs, 3, 2, 1);
    StRow first = st_defs_find(defs, ST_REGISTRY_TERRAIN, "extra1");
    ST_RECT_FOREACH (cell, st_world_bounds(world))
        st_world_set_tile(world, ST_LAYER_TERRAIN, cell, (StRow)(first + 3 * cell.y + cell.x));
    for (int32_t pixels = 1; pixels <= 9; pixels++) {
        g_autoptr(StTestImage) image = export(world, pixels);
        StRect whole = {0, 0, 3 * pixels, 2 * pixels};
        ST_RECT_FOREACH (pixel, whole)
            g_assert_cmpint(st_test_pixel(image, pixel.x, pixel.y), ==,
                            100 * (1 + 3 * (pixel.y / pixels) + pixel.x / pixels));
    }
}

static void test_an_impossible_size_is_refused_and_the_file_kept(void)
{
    static const int32_t sizes[] = {0, -4, 17, INT32_MAX};
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 1000, 2, 1);
    g_autoptr(GFile) file = scratch_file();
    g_assert_true(g_file_set_contents(g_file_peek_path(file), "old", -1, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(st_png_export(world, file, sizes[i], &error));
        g_assert_error(error, ST_ERROR, ST_ERROR_LIMIT);
        g_assert_true(g_pattern_match_simple("*the glen*1000×2*use 1 to 16", error->message));
    }
    g_autofree char *contents = NULL;
    g_assert_true(g_file_get_contents(g_file_peek_path(file), &contents, NULL, NULL));
    g_assert_cmpstr(contents, ==, "old");
    g_file_delete(file, NULL, NULL);
}

static void test_bands_keep_what_is_see_through(void)
{
    enum {
        SIDE = 150
    };
    g_autoptr(StTestImage) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        uint32_t alpha = i % 256;
        pixels[i] = alpha << 24 | alpha << 16 | (i / 256 % (alpha + 1)) << 8 | alpha / 3;
    }
    cairo_surface_mark_dirty(image);
    g_autoptr(GBytes) png = st_png_encode(cairo_surface_reference(image));
    g_autoptr(StTestImage) back = st_png_decode(png, NULL);
    g_assert_nonnull(back);
    size_t size = sizeof *pixels * SIDE * SIDE;
    g_assert_cmpmem(cairo_image_surface_get_data(back), size, pixels, size);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/png/bands-join-into-the-whole-picture",
                    test_bands_join_into_the_whole_picture);
    g_test_add_func("/png/plain-terrain-keeps-its-colour-and-its-corners",
                    test_plain_terrain_keeps_its_colour_and_its_corners);
    g_test_add_func("/png/an-impossible-size-is-refused-and-the-file-kept",
                    test_an_impossible_size_is_refused_and_the_file_kept);
    g_test_add_func("/png/bands-keep-what-is-see-through", test_bands_keep_what_is_see_through);
    return g_test_run();
}
