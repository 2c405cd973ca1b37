#include "art/picture.h"
#include "edit/shapes.h"
#include "support/images.h"
#include "support/support.h"
#include "world/lookup.h"
#include "world/tiles.h"

static char *draw(const StArea *area, StRect rect)
{
    GString *text = g_string_new(NULL);
    ST_RECT_FOREACH (cell, rect) {
        g_string_append_c(text, st_area_contains(area, cell) ? '#' : '.');
        if (cell.x == rect.x + rect.width - 1)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static void test_a_circle_is_round(void)
{
    StRect rect = {-2, 3, 7, 7};
    g_autoptr(StArea) ring = st_shape_ellipse(rect, true);
    g_autofree char *text = draw(ring, rect);
    g_assert_cmpstr(text, ==,
                    "..###..\n"
                    ".##.##.\n"
                    "##...##\n"
                    "#.....#\n"
                    "##...##\n"
                    ".##.##.\n"
                    "..###..\n");
}

static void test_ellipses_fill_their_box_and_enclose(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    ST_RECT_FOREACH (size, ((StRect){1, 1, 24, 24})) {
        StRect rect = {1, 1, size.x, size.y};
        g_autoptr(StArea) disc = st_shape_ellipse(rect, false);
        g_autoptr(StArea) ring = st_shape_ellipse(rect, true);
        StRect bounds = st_area_bounds(ring);
        g_assert_cmpmem(&bounds, sizeof bounds, &rect, sizeof rect);
        g_autoptr(StWorld) world = st_world_new(defs, 26, 26, 1);
        st_world_paint(world, ST_LAYER_WALL, ring, 1);
        g_autoptr(StArea) inside = st_area_subtract(disc, ring);
        ST_AREA_FOREACH (cell, inside)
            g_assert_false(st_world_connected(world, cell, (StCell){0, 0}));
    }
}

static void test_scatter_keeps_its_share_and_its_cells(void)
{
    g_autoptr(StArea) field = st_area_new_rect((StRect){0, 0, 100, 100}, false);
    g_autoptr(StArea) corner = st_area_clip(field, (StRect){0, 0, 30, 30});
    g_autoptr(StArea) all = st_shape_scatter(field, 20, 7);
    g_autoptr(StArea) some = st_shape_scatter(corner, 20, 7);
    g_autoptr(StArea) expected = st_area_intersect(all, corner);
    g_assert_cmpfloat_with_epsilon((double)st_area_size(all), 2000, 160);
    g_assert_cmpmem(some->runs->data, some->runs->len * sizeof(StRect), expected->runs->data,
                    expected->runs->len * sizeof(StRect));
}

static void test_area_algebra_agrees_cell_by_cell(void)
{
    StRect rect = {-3, -3, 17, 9};
    g_autoptr(StArea) field = st_area_new_rect(rect, false);
    for (uint64_t seed = 0; seed < 32; seed++) {
        g_autoptr(StArea) a = st_shape_scatter(field, 70, seed);
        g_autoptr(StArea) b = st_shape_scatter(field, 40, seed + 100);
        g_autoptr(StArea) either = st_area_union(a, b);
        g_autoptr(StArea) both = st_area_intersect(a, b);
        g_autoptr(StArea) only = st_area_subtract(a, b);
        StOrientation first = {seed & 1, (int32_t)(seed >> 1 & 3)};
        StOrientation second = {seed >> 3 & 1, (int32_t)(seed >> 4) + 1};
        StTransform there = {rect, first, {5, 6}};
        StTransform on = {st_transform_rect(&there, rect), second, {-9, 1}};
        StTransform direct = {rect, st_orientation_then(first, second), on.to};
        g_autoptr(StArea) carried = st_transform_area(&direct, a);
        ST_RECT_FOREACH (cell, rect) {
            bool in_a = st_area_contains(a, cell);
            bool in_b = st_area_contains(b, cell);
            bool next_in_a = st_area_contains(a, (StCell){cell.x + 1, cell.y});
            g_assert_cmpint(st_area_contains(either, cell), ==, in_a || in_b);
            g_assert_cmpint(st_area_contains(both, cell), ==, in_a && in_b);
            g_assert_cmpint(st_area_contains(only, cell), ==, in_a && !in_b);
            g_assert_cmpint(st_area_covers(a, (StRect){cell.x, cell.y, 2, 1}), ==,
                            in_a && next_in_a);
            g_assert_cmpint(st_area_touches(a, (StRect){cell.x, cell.y, 2, 1}), ==,
                            in_a || next_in_a);
            StCell landed = st_transform_cell(&on, st_transform_cell(&there, cell));
            g_assert_cmpint(st_area_contains(carried, landed), ==, in_a);
        }
    }
}

static void test_same_tile_reaches_across_the_map(void)
{
    g_autoptr(StWorld) world = st_test_world_new(",,.#,\n"
                                                 ".T,.T\n");
    g_autoptr(StArea) sand = st_shape_same_tile(world, ST_LAYER_TERRAIN, (StCell){0, 0});
    g_autofree char *text = draw(sand, st_world_bounds(world));
    g_assert_cmpstr(text, ==, "##..#\n..#..\n");
    g_autoptr(StArea) trees =
        st_shape_same_thing(world, st_world_thing_at(world, (StCell){1, 1})->row);
    g_autofree char *woods = draw(trees, st_world_bounds(world));
    g_assert_cmpstr(woods, ==, ".....\n.#..#\n");
}

static StTestImage *picture_of(const StWorld *world)
{
    g_autoptr(StPicture) picture = st_picture_new(world, ST_SHOW_ALL, 16);
    return st_picture_draw(picture, st_world_bounds(world));
}

static void test_the_order_of_painting_changes_no_join(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StArea) ring = st_shape_ellipse((StRect){1, 1, 9, 7}, true);
    g_autoptr(StArea) pond = st_shape_ellipse((StRect){3, 3, 8, 5}, false);
    StRow wall = st_defs_find(defs, ST_REGISTRY_WALLS, "wood_wall");
    StRow water = st_defs_find(defs, ST_REGISTRY_TERRAIN, "shallow_water");
    g_autoptr(StWorld) at_once = st_world_new(defs, 12, 9, 1);
    st_world_paint(at_once, ST_LAYER_WALL, ring, wall);
    st_world_paint(at_once, ST_LAYER_TERRAIN, pond, water);

    g_autoptr(StWorld) piecemeal = st_world_new(defs, 12, 9, 1);
    for (int32_t step = 0; step < 12 * 9; step++) {
        /* 41 and 108 have no common factor, so this visits every cell, in a jumble. */
        StCell cell = {step * 41 % 108 % 12, step * 41 % 108 / 12};
        if (st_area_contains(pond, cell))
            st_world_set_tile(piecemeal, ST_LAYER_TERRAIN, cell, water);
        if (st_area_contains(ring, cell))
            st_world_set_tile(piecemeal, ST_LAYER_WALL, cell, wall);
    }
    g_autoptr(StTestImage) expected = picture_of(at_once);
    g_autoptr(StTestImage) painted = picture_of(piecemeal);
    g_assert_cmpint(st_test_difference(expected, painted, 0).width, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shapes/a-circle-is-round", test_a_circle_is_round);
    g_test_add_func("/shapes/ellipses-fill-their-box-and-enclose",
                    test_ellipses_fill_their_box_and_enclose);
    g_test_add_func("/shapes/scatter-keeps-its-share-and-its-cells",
                    test_scatter_keeps_its_share_and_its_cells);
    g_test_add_func("/shapes/area-algebra-agrees-cell-by-cell",
                    test_area_algebra_agrees_cell_by_cell);
    g_test_add_func("/shapes/same-tile-reaches-across-the-map",
                    test_same_tile_reaches_across_the_map);
    g_test_add_func("/shapes/the-order-of-painting-changes-no-join",
                    test_the_order_of_painting_changes_no_join);
    return g_test_run();
}
