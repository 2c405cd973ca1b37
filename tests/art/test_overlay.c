#include "art/overlay_legend.h"
#include "art/thumbnail.h"
#include "support/support.h"
#include "world/amounts.h"
#include "world/lookup.h"
#include "world/tiles.h"

#include <math.h>

/* What the legend says of that cell; "" where it is clear. */
static const char *reads(const StWorld *world, StOverlayQuery query, int32_t x, int32_t y)
{
    uint32_t entry = 0;
    st_overlay_classify(world, &query, st_sampling(st_cell_rect((StCell){x, y}), 1), &entry);
    g_autoptr(GArray) legend = st_overlay_legend(query.kind, world->defs);
    g_assert_cmpuint(entry, <=, legend->len);
    return entry == 0 ? "" : g_array_index(legend, StLegendEntry, entry - 1).label;
}

#define assert_reads(overlay, x, y, label)                                                         \
    g_assert_cmpstr(reads(world, (StOverlayQuery){ST_OVERLAY_##overlay}, x, y), ==, label)

static StWorld *two_rooms(void)
{
    return st_test_world_new("..............\n"
                             ".#########....\n"
                             ".#B..#.@.#.,~T\n"
                             ".#...#...#....\n"
                             ".##+######..C.\n"
                             "@.............\n");
}

static void test_rooms_and_roofs(void)
{
    g_autoptr(StWorld) world = two_rooms();
    assert_reads(ROOMS, 4, 3, "Bedroom");
    assert_reads(ROOMS, 6, 3, "Room");
    assert_reads(ROOMS, 5, 3, "");
    assert_reads(ROOMS, 0, 0, "");
    st_world_set_tile(world, ST_LAYER_ROOF, (StCell){0, 0}, 1);
    st_world_set_tile(world, ST_LAYER_NO_ROOF, (StCell){1, 0}, 1);
    assert_reads(ROOFS, 4, 3, "Automatic roof");
    assert_reads(ROOFS, 0, 0, "Painted roof");
    assert_reads(ROOFS, 1, 0, "No-roof area");
    assert_reads(ROOFS, 2, 0, "");
}

static void test_a_hall_is_too_large(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 70, 70, 1);
    g_autoptr(StArea) walls = st_area_new_rect((StRect){1, 1, 68, 68}, true);
    st_world_paint(world, ST_LAYER_WALL, walls, 1);
    assert_reads(ROOMS, 5, 5, "Too large");
    assert_reads(ROOFS, 5, 5, "Too large to roof");
}

static void test_move_cost_and_cover(void)
{
    g_autoptr(StWorld) world = two_rooms();
    st_test_do(world, "{'do':'paint','layer':'floor','with':'wood_floor','at':[1,0]}");
    st_test_do(world, "{'do':'paint','layer':'terrain','with':'shallow_water','at':[2,0]}");
    assert_reads(MOVE_COST, 0, 0, "");
    assert_reads(MOVE_COST, 1, 0, "Under 1×");
    assert_reads(MOVE_COST, 11, 2, "Up to 2×");
    assert_reads(MOVE_COST, 13, 2, "Up to 4×");
    assert_reads(MOVE_COST, 2, 0, "Over 4×");
    assert_reads(MOVE_COST, 12, 2, "Blocked");
    assert_reads(COVER, 0, 0, "");
    assert_reads(COVER, 1, 1, "25 to 49%");
    assert_reads(COVER, 13, 2, "Under 25%");
}

static void test_reach_is_the_selected_pawns(void)
{
    g_autoptr(StWorld) world = two_rooms();
    assert_reads(REACH, 6, 3, "Can be reached");
    assert_reads(REACH, 4, 3, "Can be reached");
    assert_reads(REACH, 5, 3, "Blocked");
    StOverlayQuery outside = {ST_OVERLAY_REACH, st_test_pawn(world, "Bram")->entity.key};
    g_assert_cmpstr(reads(world, outside, 6, 3), ==, "Cut off");
    g_assert_cmpstr(reads(world, outside, 4, 3), ==, "Can be reached");
}

static void test_light_falls_off(void)
{
    g_autoptr(StWorld) world = two_rooms();
    assert_reads(LIGHT, 0, 0, "Dark");
    st_test_do(world, "{'do':'place','what':'torch','at':[0,0]}");
    assert_reads(LIGHT, 0, 0, "80% or more");
    assert_reads(LIGHT, 13, 0, "Dark");
}

static void test_dirt_beauty_and_priority(void)
{
    g_autoptr(StWorld) world = two_rooms();
    st_world_set_amount(world, ST_AMOUNT_DIRT, (StCell){1, 0}, 25);
    st_world_set_amount(world, ST_AMOUNT_DIRT, (StCell){2, 0}, 100);
    assert_reads(DIRT, 0, 0, "");
    assert_reads(DIRT, 1, 0, "25 to 49");
    assert_reads(DIRT, 2, 0, "75 or more");
    st_world_set_amount(world, ST_AMOUNT_BLOOD, (StCell){2, 0}, 51);
    assert_reads(DIRT, 2, 0, "Mostly blood");

    st_test_do(world, "{'do':'place','what':'gold_statue','at':[4,0]}");
    st_test_do(world, "{'do':'place','what':'corpse','at':[5,0]}");
    assert_reads(BEAUTY, 3, 0, "");
    assert_reads(BEAUTY, 4, 0, "5 or more");
    assert_reads(BEAUTY, 5, 0, "Ugly, below 0");

    st_test_do(world, "{'do':'zone','kind':'stockpile','priority':'critical','at':[7,0]}");
    assert_reads(PRIORITY, 7, 0, "Critical");
    assert_reads(PRIORITY, 12, 4, "Normal");
    assert_reads(PRIORITY, 8, 0, "");
}

static void test_paths_and_claims(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@........\n");
    st_test_do(world, "{'do':'place','what':'wood','count':5,'at':[4,0]}");
    st_test_do(world, "{'do':'zone','kind':'stockpile','at':[8,0]}");
    assert_reads(CLAIMS, 4, 0, "");
    st_test_run(world, 3);
    assert_reads(CLAIMS, 4, 0, "Items");
    assert_reads(CLAIMS, 8, 0, "Place");
    assert_reads(CLAIMS, 2, 0, "");

    st_test_do(world, "{'do':'order','pawn':'Ada','job':'go','at':[6,0]}");
    st_test_run_until(world, "job('Ada') == 'go'", 100);
    assert_reads(PATHS, 5, 0, "Colonist");
    assert_reads(PATHS, 6, 0, "Destination");
    assert_reads(PATHS, 7, 0, "");
}

/* As one with no cones for green sees it (Viénot, Brettel and Mollon's projection). */
static double confused_distance(uint32_t first, uint32_t second)
{
    double seen[2][2];
    for (int i = 0; i < 2; i++) {
        uint32_t color = i == 0 ? first : second;
        double red = pow((color >> 16) / 255.0, 2.2);
        double green = pow((color >> 8 & 0xff) / 255.0, 2.2);
        seen[i][0] = 255 * pow(0.29 * red + 0.71 * green, 1 / 2.2);
        seen[i][1] = color & 0xff;
    }
    return hypot(seen[0][0] - seen[1][0], seen[0][1] - seen[1][1]);
}

static void test_no_legend_needs_red_told_from_green(void)
{
    g_assert_cmpfloat(confused_distance(0xd04030, 0x409030), <, 40);
    g_autoptr(StDefs) defs = st_test_defs();
    for (StOverlay overlay = 1; overlay < ST_OVERLAY_COUNT; overlay++) {
        g_assert_cmpint(st_overlay_find(st_overlay_name(overlay)), ==, overlay);
        g_autoptr(GArray) legend = st_overlay_legend(overlay, defs);
        const StLegendEntry *entries = (const StLegendEntry *)legend->data;
        g_assert_cmpuint(legend->len, >=, 3);
        for (guint i = 0; i < legend->len; i++)
            for (guint j = 0; j < i; j++)
                if (entries[i].pattern == entries[j].pattern)
                    g_assert_cmpfloat(confused_distance(entries[i].color, entries[j].color), >=,
                                      40);
    }
}

static void test_a_trail_shows_from_far_away(void)
{
    g_autoptr(StWorld) world = two_rooms();
    uint32_t footfalls[14 * 6] = {[5 * 14 + 13] = 25};
    StOverlayQuery query = {ST_OVERLAY_TRAFFIC, .footfalls = footfalls};
    g_assert_cmpstr(reads(world, query, 13, 5), ==, "25 to 99");
    uint32_t entries[8];
    st_overlay_classify(world, &query, st_sampling(st_world_bounds(world), 4), entries);
    static const uint32_t expected[8] = {[7] = 3};
    g_assert_cmpmem(entries, sizeof entries, expected, sizeof expected);
}

static void test_thumbnail_has_the_rows_colors(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".~\n");
    uint32_t pixels[4 * 2];
    st_thumbnail_draw(world, 4, 2, pixels);
    for (int i = 0; i < 8; i++) {
        StRow row =
            st_defs_find(world->defs, ST_REGISTRY_TERRAIN, i % 4 < 2 ? "grass" : "deep_water");
        g_assert_cmphex(pixels[i], ==,
                        0xff000000 | st_defs_terrain(world->defs, row)->def.cue.color);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/overlay/rooms-and-roofs", test_rooms_and_roofs);
    g_test_add_func("/overlay/a-hall-is-too-large", test_a_hall_is_too_large);
    g_test_add_func("/overlay/move-cost-and-cover", test_move_cost_and_cover);
    g_test_add_func("/overlay/reach-is-the-selected-pawns", test_reach_is_the_selected_pawns);
    g_test_add_func("/overlay/light-falls-off", test_light_falls_off);
    g_test_add_func("/overlay/dirt-beauty-and-priority", test_dirt_beauty_and_priority);
    g_test_add_func("/overlay/paths-and-claims", test_paths_and_claims);
    g_test_add_func("/overlay/no-legend-needs-red-told-from-green",
                    test_no_legend_needs_red_told_from_green);
    g_test_add_func("/overlay/a-trail-shows-from-far-away", test_a_trail_shows_from_far_away);
    g_test_add_func("/overlay/thumbnail-has-the-rows-colors", test_thumbnail_has_the_rows_colors);
    return g_test_run();
}
