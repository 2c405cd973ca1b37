#include "edit/brush.h"
#include "support/support.h"
#include "world/lookup.h"

static const StRect map = {0, 0, 40, 40};

/* `picture` has an x for each cell of the area, from the map's top left. */
static void assert_area(const StArea *area, const char *picture)
{
    size_t marked = 0;
    StCell cell = {0, 0};
    for (const char *at = picture; *at != '\0'; at++) {
        if (*at == '\n') {
            cell = (StCell){0, cell.y + 1};
            continue;
        }
        g_assert_cmpint(st_area_contains(area, cell), ==, *at == 'x');
        marked += *at == 'x';
        cell.x++;
    }
    g_assert_cmpuint(st_area_size(area), ==, marked);
}

static void test_dabs_are_round(void)
{
    g_autoptr(StArea) two = st_brush_stroke(NULL, (StCell){1, 1}, (StCell){1, 1}, 2, map);
    assert_area(two, "...\n"
                     ".xx\n"
                     ".xx\n");
    g_autoptr(StArea) five = st_brush_stroke(NULL, (StCell){2, 2}, (StCell){2, 2}, 5, map);
    assert_area(five, ".xxx.\n"
                      "xxxxx\n"
                      "xxxxx\n"
                      "xxxxx\n"
                      ".xxx.\n");
}

static void test_stroke_grows_and_stays_on_the_map(void)
{
    g_autoptr(StArea) first = st_brush_stroke(NULL, (StCell){-5, 0}, (StCell){3, 0}, 1, map);
    g_autoptr(StArea) both = st_brush_stroke(first, (StCell){3, 0}, (StCell){3, 2}, 1, map);
    assert_area(both, "xxxx\n"
                      "...x\n"
                      "...x\n");
    g_autoptr(StArea) outside = st_brush_stroke(NULL, (StCell){-5, -5}, (StCell){50, -5}, 3, map);
    g_assert_cmpuint(st_area_size(outside), ==, 0);
}

static void test_fast_strokes_leave_no_gaps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        StCell from = st_test_random_cell(random, map);
        StCell to = st_test_random_cell(random, map);
        g_autoptr(StArea) line = st_brush_stroke(NULL, from, to, 1, map);
        g_assert_cmpuint(st_area_size(line), ==, ABS(to.x - from.x) + ABS(to.y - from.y) + 1);
        ST_AREA_FOREACH (cell, line) {
            int neighbours = 0;
            for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2)
                neighbours += st_area_contains(line, st_cell_step(cell, direction));
            g_assert_cmpint(neighbours, ==,
                            2 - st_cell_equal(cell, from) - st_cell_equal(cell, to));
        }
    }
}

static const char hut[] = "#####..\n"
                          "#.,.+..\n"
                          "#.,.#..\n"
                          "####R..\n";

static void test_fill_stops_at_walls_and_doors(void)
{
    g_autoptr(StWorld) world = st_test_world_new(hut);
    g_autoptr(StArea) floor = st_brush_fill(world, ST_LAYER_FLOOR, (StCell){1, 1});
    assert_area(floor, "....\n"
                       ".xxx\n"
                       ".xxx\n");
    g_autoptr(StArea) door = st_brush_fill(world, ST_LAYER_FLOOR, (StCell){4, 1});
    assert_area(door, ".....\n"
                      "....x\n");
}

static void test_fill_keeps_to_like_tiles(void)
{
    g_autoptr(StWorld) world = st_test_world_new(hut);
    g_autoptr(StArea) grass = st_brush_fill(world, ST_LAYER_TERRAIN, (StCell){1, 1});
    assert_area(grass, "..\n"
                       ".x\n"
                       ".x\n");
    g_autoptr(StArea) wall = st_brush_fill(world, ST_LAYER_WALL, (StCell){0, 0});
    assert_area(wall, "xxxxx\n"
                      "x....\n"
                      "x....\n"
                      "xxxx.\n");
    g_autoptr(StArea) outside = st_brush_fill(world, ST_LAYER_WALL, (StCell){-1, 0});
    g_assert_cmpuint(st_area_size(outside), ==, 0);
}

/* Pawns can't cut corners, so on open ground a fill covers just what they can reach. */
static void test_fill_is_what_can_be_walked_to(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 30; round++) {
        g_autoptr(GString) text = g_string_new(".");
        for (int cell = 1; cell < 20 * 20; cell++) {
            g_string_append_c(text, g_rand_int_range(random, 0, 10) < 3 ? '#' : '.');
            if (cell % 20 == 19)
                g_string_append_c(text, '\n');
        }
        g_autoptr(StWorld) world = st_test_world_new(text->str);
        g_autoptr(StArea) area = st_brush_fill(world, ST_LAYER_FLOOR, (StCell){0, 0});
        StRect bounds = st_world_bounds(world);
        ST_RECT_FOREACH (cell, bounds)
            g_assert_cmpint(st_area_contains(area, cell), ==,
                            st_world_connected(world, (StCell){0, 0}, cell));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/brush/dabs-are-round", test_dabs_are_round);
    g_test_add_func("/brush/stroke-grows-and-stays-on-the-map",
                    test_stroke_grows_and_stays_on_the_map);
    g_test_add_func("/brush/fast-strokes-leave-no-gaps", test_fast_strokes_leave_no_gaps);
    g_test_add_func("/brush/fill-stops-at-walls-and-doors", test_fill_stops_at_walls_and_doors);
    g_test_add_func("/brush/fill-keeps-to-like-tiles", test_fill_keeps_to_like_tiles);
    g_test_add_func("/brush/fill-is-what-can-be-walked-to", test_fill_is_what_can_be_walked_to);
    return g_test_run();
}
