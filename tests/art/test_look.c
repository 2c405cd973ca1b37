#include "art/daylight.h"
#include "art/ground.h"
#include "art/look.h"
#include "art/pawn_quads.h"
#include "art/scene.h"
#include "support/images.h"
#include "support/support.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/tiles.h"

static void test_walls_join_walls_doors_and_the_edge(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".#....\n"
                                                 ".#+R..\n"
                                                 "...#..\n"
                                                 "......\n");
    g_assert_cmpuint(st_look_wall_joins(world, (StCell){1, 0}), ==, ST_JOIN_NORTH | ST_JOIN_SOUTH);
    g_assert_cmpuint(st_look_wall_joins(world, (StCell){1, 1}), ==, ST_JOIN_NORTH | ST_JOIN_EAST);
    g_assert_cmpuint(st_look_wall_joins(world, (StCell){3, 1}), ==, ST_JOIN_WEST | ST_JOIN_SOUTH);
    g_assert_cmpuint(st_look_wall_joins(world, (StCell){3, 2}), ==, 0);
}

static void test_doors_turn_to_fit(void)
{
    g_autoptr(StWorld) world = st_test_scene_new();
    StRow door = st_defs_find(world->defs, ST_REGISTRY_THINGS, "door");
    g_assert_cmpint(st_look_facing(world, door, (StCell){10, 5}, ST_FACING_SOUTH), ==,
                    ST_FACING_WEST);
    g_assert_cmpint(st_look_facing(world, door, (StCell){8, 7}, ST_FACING_EAST), ==,
                    ST_FACING_SOUTH);
    g_assert_cmpint(st_look_facing(world, door, (StCell){3, 8}, ST_FACING_EAST), ==,
                    ST_FACING_EAST);
}

static void test_only_ripe_plants_look_ripe(void)
{
    g_autoptr(StWorld) world = st_test_world_new("...\n");
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    StRow bush = st_defs_find(world->defs, ST_REGISTRY_THINGS, "berry_bush");
    StThing *thing = st_world_add_thing(world, bush, (StCell){1, 0}, ST_FACING_SOUTH);
    StTile ripe = st_look_thing(atlas, world, thing).tile;
    st_world_set_growth(world, thing, 999);
    g_assert_cmpuint(st_look_thing(atlas, world, thing).tile, !=, ripe);
}

static StGround *ground_new(const StAtlas *atlas, const StWorld *world, StGhost ghost)
{
    StGround *ground = st_ground_new(atlas, world->globals.width, world->globals.height);
    st_ground_update(ground, world, st_world_bounds(world),
                     &(StGroundOptions){.show = ST_SHOW_ALL, .ghost = ghost});
    return ground;
}

static bool stack_has(StTileStack stack, StTile tile)
{
    for (int depth = 0; depth < ST_STACK_DEPTH; depth++) {
        if (stack.tiles[depth] == tile)
            return true;
    }
    return false;
}

static void test_the_ground_has_the_tiles_that_exports_get(void)
{
    g_autoptr(StWorld) world = st_test_scene_new();
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    g_autoptr(StGround) ground = ground_new(atlas, world, (StGhost){0});
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        StTileStack cover = st_ground_cover(ground, cell);
        g_assert_true(stack_has(st_ground_terrain(ground, cell),
                                st_look_tile(atlas, world, ST_LAYER_TERRAIN, cell)));
        for (StLayer layer = ST_LAYER_FLOOR; layer < ST_LAYER_COUNT; layer++)
            g_assert_true(stack_has(cover, st_look_tile(atlas, world, layer, cell)));
        g_assert_true(stack_has(cover, st_look_zone(atlas, world, cell)));
    }
    g_assert_cmpuint(st_look_tile(atlas, world, ST_LAYER_ROOF, (StCell){7, 5}), ==,
                     st_atlas_roof(atlas, ST_JOIN_MASKS - 1));
}

static void test_a_ghost_blends_and_joins_as_the_paint_will(void)
{
    for (StLayer layer = 0; (int)layer < ST_ROW_LAYER_COUNT; layer++) {
        g_autoptr(StWorld) world = st_test_scene_new();
        g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
        g_autoptr(StArea) area = st_area_new_rect((StRect){1, 3, 4, 1}, false);
        g_autoptr(StGround) ghosted = ground_new(
            atlas, world, (StGhost){area, ST_GHOST_TILES, layer, {(StRegistry)layer, 2}});
        st_world_paint(world, layer, area, 2);
        g_autoptr(StGround) painted = ground_new(atlas, world, (StGhost){0});
        ST_RECT_FOREACH (cell, st_world_bounds(world)) {
            StTileStack expected = st_ground_terrain(painted, cell);
            StTileStack actual = st_ground_terrain(ghosted, cell);
            g_assert_cmpmem(&actual, sizeof actual, &expected, sizeof expected);
            for (int depth = 0; depth < ST_STACK_DEPTH; depth++)
                g_assert_true(stack_has(st_ground_cover(ghosted, cell),
                                        st_ground_cover(painted, cell).tiles[depth]));
        }
    }
}

static int cells_changed(StGround *ground, const StWorld *world, StRect cells)
{
    const GArray *changed =
        st_ground_update(ground, world, cells, &(StGroundOptions){.show = ST_SHOW_ALL});
    int count = 0;
    for (guint i = 0; i < changed->len; i++)
        count += g_array_index(changed, StRect, i).width * g_array_index(changed, StRect, i).height;
    return count;
}

static void test_only_what_changed_in_view_is_given_out(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 1024, 1024, 1);
    g_autoptr(StAtlas) atlas = st_atlas_new(defs);
    g_autoptr(StGround) ground = st_ground_new(atlas, 1024, 1024);
    StRect here = {500, 500, 40, 30};
    StRect there = {900, 20, 40, 30};
    g_assert_cmpint(cells_changed(ground, world, here), <, 80 * 64);
    cells_changed(ground, world, there);
    g_assert_cmpint(cells_changed(ground, world, here), ==, 0);

    st_world_set_tile(world, ST_LAYER_WALL, (StCell){512, 512}, 1);
    st_world_set_tile(world, ST_LAYER_FLOOR, (StCell){910, 30}, 1);
    g_assert_cmpint(cells_changed(ground, world, here), ==, 9);
    g_assert_cmpint(cells_changed(ground, world, there), ==, 9);
}

static void test_a_scene_holds_what_is_near_and_shown(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 100, 100, 1);
    g_autoptr(StAtlas) atlas = st_atlas_new(defs);
    g_autoptr(GArray) quads = g_array_new(FALSE, FALSE, sizeof(StQuad));
    StSceneOptions options = {.show = ST_SHOW_ALL, .cell_pixels = 32};
    st_test_do(world, "{'do':'place','what':'table','at':[17,22]}");
    st_test_do(world, "{'do':'place','what':'tree','at':[22,21]}");
    /* With few things it walks the pool, and with many the cells. */
    for (int crowded = 0; crowded <= 1; crowded++) {
        st_scene_build(quads, atlas, world, (StRect){20, 20, 5, 5}, &options);
        g_assert_cmpuint(quads->len, ==, 2);
        g_assert_cmpuint(g_array_index(quads, StQuad, 0).owner, ==,
                         st_world_thing_at(world, (StCell){22, 21})->entity.key);
        if (!crowded)
            st_test_do(world, "{'do':'place','what':'tree','rect':[50,50,30,30]}");
    }
    options.show &= ~(unsigned)ST_SHOW_THINGS;
    st_scene_build(quads, atlas, world, (StRect){20, 20, 5, 5}, &options);
    g_assert_cmpuint(quads->len, ==, 0);
}

static void test_pawns_walk_evenly_and_face_their_way(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".....@\n");
    st_test_do(world, "{'do':'order','pawn':'Ada','job':'go','at':[0,0]}");
    st_test_run(world, 2);
    const StPawn *ada = st_test_pawn(world, "Ada");
    float start = st_pawn_place(world, ada, 0).x;
    /* On grass a step takes 10 ticks. */
    for (int tick = 0; tick < 25; tick++) {
        g_assert_cmpfloat_with_epsilon(st_pawn_place(world, ada, 0.5).x, start - (tick + 0.5) / 10,
                                       1e-4);
        g_assert_cmpint(st_look_pose(world, ada), ==, ST_POSE_WEST);
        st_test_run(world, 1);
    }
}

static void test_daylight_changes_smoothly(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_assert_cmpfloat(st_daylight(defs, 0, 0).darkness, ==, 0);
    g_assert_cmpfloat(st_daylight(defs, 6 * ST_TICKS_PER_HOUR, 0).blue, ==, 1);
    g_assert_cmpfloat(st_daylight(defs, 18 * ST_TICKS_PER_HOUR, 0).darkness, ==, 1);
    for (StTick tick = 0; tick < ST_TICKS_PER_DAY; tick++)
        g_assert_cmpfloat_with_epsilon(st_daylight(defs, tick, 0).red,
                                       st_daylight(defs, tick + 1, 0).red, 0.001);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/look/walls-join-walls-doors-and-the-edge",
                    test_walls_join_walls_doors_and_the_edge);
    g_test_add_func("/look/doors-turn-to-fit", test_doors_turn_to_fit);
    g_test_add_func("/look/only-ripe-plants-look-ripe", test_only_ripe_plants_look_ripe);
    g_test_add_func("/look/the-ground-has-the-tiles-that-exports-get",
                    test_the_ground_has_the_tiles_that_exports_get);
    g_test_add_func("/look/a-ghost-blends-and-joins-as-the-paint-will",
                    test_a_ghost_blends_and_joins_as_the_paint_will);
    g_test_add_func("/look/only-what-changed-in-view-is-given-out",
                    test_only_what_changed_in_view_is_given_out);
    g_test_add_func("/look/a-scene-holds-what-is-near-and-shown",
                    test_a_scene_holds_what_is_near_and_shown);
    g_test_add_func("/look/pawns-walk-evenly-and-face-their-way",
                    test_pawns_walk_evenly_and_face_their_way);
    g_test_add_func("/look/daylight-changes-smoothly", test_daylight_changes_smoothly);
    return g_test_run();
}
