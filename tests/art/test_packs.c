/* How the packs' rows and their state look. */
#include "art/look.h"
#include "art/overlay_legend.h"
#include "art/scene.h"
#include "art/sky.h"
#include "sim/wild/spawning.h"
#include "support/support.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/runs.h"
#include "world/shelter.h"

static StWorld *meadow(void)
{
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_PACK_SETS - 1);
    StWorld *world = st_world_new(defs, 16, 12, 1);
    st_test_do(world, "{'do':'paint','layer':'terrain','with':'grass','rect':[0,0,16,12]}");
    return world;
}

static StThing *place(StWorld *world, const char *what, int32_t x, int32_t y)
{
    g_autofree char *command =
        g_strdup_printf("{'do':'place','what':'%s','at':[%d,%d]}", what, x, y);
    st_test_do(world, command);
    return st_world_thing_at(world, (StCell){x, y});
}

/* How many quads show that tile; the last goes to `found`. */
static int count_tile(const StAtlas *atlas, const StWorld *world, StTile tile, StQuad *found)
{
    g_autoptr(GArray) quads = g_array_new(FALSE, FALSE, sizeof(StQuad));
    st_scene_build(quads, atlas, world, st_world_bounds(world),
                   &(StSceneOptions){.show = ST_SHOW_ALL, .cell_pixels = 32});
    int count = 0;
    for (const StQuad *quad = (StQuad *)quads->data; quad < (StQuad *)quads->data + quads->len;
         quad++) {
        count += quad->sprite.tile == tile;
        if (quad->sprite.tile == tile && found != NULL)
            *found = *quad;
    }
    return count;
}

#define assert_props(prop, count)                                                                  \
    g_assert_cmpint(                                                                               \
        count_tile(atlas, world, st_atlas_sign(atlas, ST_SIGN_PROP, ST_PROP_##prop), NULL), ==,    \
        count)

static StRow item_row(const StWorld *world, const char *id)
{
    return st_defs_find(world->defs, ST_REGISTRY_ITEMS, id);
}

static void test_all_packs_keep_full_size_tiles(void)
{
    g_autoptr(StWorld) world = meadow();
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    g_assert_cmpint(st_atlas_tile_pixels(atlas), ==, ST_ATLAS_TILE_PIXELS);
}

static void test_a_node_shows_what_is_left(void)
{
    g_autoptr(StWorld) world = meadow();
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    st_test_do(world,
               "{'do':'define','registry':'things','row':{'id':'boulder','node':{'capacity':6}}}");
    StThing *boulder = place(world, "boulder", 2, 2);
    StFacing form = st_look_facing(world, boulder->row, boulder->entity.cell, boulder->facing);
    static const int32_t stages[] = {3, 2, 2, 2, 1, 1, 0};
    for (int32_t taken = 0; taken <= 6; taken++) {
        boulder->node.taken = taken;
        g_assert_cmpuint(st_look_thing(atlas, world, boulder).tile, ==,
                         st_atlas_thing(atlas, boulder->row, form, stages[taken]).tile);
    }
}

static void test_a_machine_shows_its_state(void)
{
    g_autoptr(StWorld) world = meadow();
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    StThing *mill = place(world, "sawmill", 2, 2);
    StTile idle = st_look_thing(atlas, world, mill).tile;
    assert_props(COG, 0);
    st_test_run(world, 600);
    StTile running = st_look_thing(atlas, world, mill).tile;
    g_assert_cmpuint(running, !=, idle);
    assert_props(COG, 1);
    assert_props(WAITING, 0);
    st_test_run(world, 1200);
    assert_props(WAITING, 1);

    st_test_do(world, "{'do':'set','target':[2,2],'field':'off','value':true}");
    st_test_run(world, 1);
    g_assert_cmpuint(st_look_thing(atlas, world, mill).tile, ==, idle);
    assert_props(COG, 0);
    assert_props(SWITCHED_OFF, 1);

    mill->machine.broken = true;
    mill->machine.upgrade = ST_UPGRADE_DONE;
    StTile broken = st_look_thing(atlas, world, mill).tile;
    g_assert_true(broken != idle && broken != running);
    assert_props(BROKEN, 1);
    assert_props(UPGRADED, 1);
}

static void test_only_what_is_in_hand_shows(void)
{
    g_autoptr(StWorld) world = meadow();
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    place(world, "survivor", 2, 2);
    place(world, "club", 3, 2);
    StPawn *pawn = st_world_pawn_at(world, (StCell){2, 2});
    g_assert_true(
        st_world_stow_items(world, st_world_item_at(world, (StCell){3, 2}), 1, &pawn->entity, 2));
    StTile club = st_atlas_item(atlas, item_row(world, "club"), ST_STACK_BARE).tile;
    g_assert_cmpint(count_tile(atlas, world, club, NULL), ==, 0);
    pawn->hand = 2;
    g_assert_cmpint(count_tile(atlas, world, club, NULL), ==, 1);

    /* A club has reach, but shoots nothing. */
    pawn->strike = (StStrike){.ready_at = 20, .cell = {4, 2}};
    assert_props(SLASH, 1);
    assert_props(ARROW, 0);
}

static void test_a_missile_flies_at_its_speed(void)
{
    g_autoptr(StWorld) world = meadow();
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    place(world, "survivor", 1, 2);
    st_world_pawn_at(world, (StCell){1, 2})->strike =
        (StStrike){.ready_at = 20, .cell = ST_NO_CELL};
    StMissile arrow = {.item = item_row(world, "flint_arrow"),
                       .from = {1, 2},
                       .to = {11, 2},
                       .speed = 2000 * ST_TICKS_PER_SECOND};
    st_arena_append(&world->arena, &world->globals.missiles, &arrow, sizeof arrow);
    world->globals.tick = 3;
    StQuad quad = {0};
    g_assert_cmpint(
        count_tile(atlas, world, st_atlas_item(atlas, arrow.item, ST_STACK_BARE).tile, &quad), ==,
        1);
    g_assert_cmpfloat_with_epsilon(quad.x, 7.5, 0.001);
    assert_props(SLASH, 0);
}

static void test_a_torchs_light_glides(void)
{
    g_autoptr(StWorld) world = meadow();
    place(world, "survivor", 5, 5);
    StPawn *pawn = st_world_pawn_at(world, (StCell){5, 5});
    st_world_set_glow(world, pawn, 4);
    pawn->walk = (StWalk){.path = st_arena_add_text(&world->arena, "2"), .stride_ends = 10};
    world->globals.tick = 5;
    g_autoptr(GArray) moving = st_moving_lights(world, st_world_bounds(world), 0);
    float behind = st_lamp_share_among(world, (StCell){3, 5}, moving);
    g_assert_cmpfloat(behind, <, st_lamp_share(world, (StCell){3, 5}));
    g_assert_cmpfloat_with_epsilon(behind, st_lamp_share_among(world, (StCell){8, 5}, moving),
                                   0.001);
}

static StSky sky_in(StWorld *world, const char *weather)
{
    world->globals.weather = st_defs_find(world->defs, ST_REGISTRY_WEATHER, weather);
    return st_sky(world, 0);
}

static void test_weather_and_the_snowline(void)
{
    g_autoptr(StWorld) world = meadow();
    g_assert_cmpfloat(sky_in(world, "cloudy").light.red, <, sky_in(world, "clear").light.red);
    StSky rain = sky_in(world, "rain");
    g_assert_true(rain.rain > 0 && rain.high_snow > 0 && rain.snow == 0);
    StSky snow = sky_in(world, "snow");
    g_assert_true(snow.rain == 0 && snow.snow > 0 && !snow.blizzard);
    g_assert_true(sky_in(world, "blizzard").blizzard);

    st_test_do(world, "{'do':'paint','layer':'terrain','with':'mountain','at':[1,1]}");
    g_assert_cmpint(st_look_snow(world, (StCell){1, 1}), ==, 1);
    g_assert_cmpint(st_look_snow(world, (StCell){2, 1}), ==, 0);
}

static uint32_t entry_at(const StWorld *world, StOverlay overlay, StCell cell)
{
    uint32_t entry = 0;
    st_overlay_classify(world, &(StOverlayQuery){overlay}, st_sampling(st_cell_rect(cell), 1),
                        &entry);
    return entry;
}

static void test_roofs_end_where_support_does(void)
{
    g_autoptr(StWorld) world = meadow();
    st_test_do(world,
               "{'do':'paint','layer':'wall','with':'wood_wall','rect':[1,1,9,9],'outline':true}");
    StRow roofs[7];
    st_world_roofs_along(world, (StRect){2, 5, 7, 1}, roofs);
    static const StRow expected[] = {1, 1, 0, 0, 0, 1, 1};
    g_assert_cmpmem(roofs, sizeof roofs, expected, sizeof expected);
    for (int32_t steps = 0; steps < 4; steps++)
        g_assert_cmpuint(entry_at(world, ST_OVERLAY_SUPPORT, (StCell){1 + steps, 5}), ==,
                         steps + 1);
    g_assert_cmpuint(entry_at(world, ST_OVERLAY_ROOFS, (StCell){5, 5}), ==, 0);
    g_assert_cmpuint(entry_at(world, ST_OVERLAY_SHELTER, (StCell){5, 5}), ==, 0);
    g_assert_cmpuint(entry_at(world, ST_OVERLAY_SHELTER, (StCell){2, 5}), ==, 2);
    place(world, "campfire", 3, 5);
    g_assert_cmpuint(entry_at(world, ST_OVERLAY_SHELTER, (StCell){2, 5}), ==, 1);
}

static void test_heat_and_habitat_follow_the_rules_at_any_zoom(void)
{
    g_autoptr(StWorld) world = meadow();
    place(world, "campfire", 14, 10);
    for (int32_t i = 0; i < 12; i++)
        place(world, "tree", 1 + i % 4, 2 + i / 4);
    for (int32_t stride = 1; stride <= 4; stride *= 2) {
        StSampling sampling = st_sampling((StRect){5, 1, 11, 11}, stride);
        g_autofree uint32_t *heat = g_new(uint32_t, st_sampling_count(sampling));
        g_autofree uint32_t *habitat = g_new(uint32_t, st_sampling_count(sampling));
        st_overlay_classify(world, &(StOverlayQuery){ST_OVERLAY_HEAT}, sampling, heat);
        st_overlay_classify(world, &(StOverlayQuery){ST_OVERLAY_HABITAT}, sampling, habitat);
        for (int32_t i = 0; i < sampling.columns * sampling.rows; i++) {
            StCell cell = st_sampling_cell(sampling, i % sampling.columns, i / sampling.columns);
            g_assert_cmpint(heat[i] > 0, ==, st_world_heat(world, cell) > 0);
            g_assert_cmpuint(habitat[i], ==,
                             st_world_walkable(world, cell) ? st_habitat_at(world, cell) : 0);
        }
    }
}

static void test_overlays_are_offered_by_the_data(void)
{
    static const int packs[] = {0, ST_TEST_WILDLIFE, ST_TEST_SURVIVAL};
    for (size_t i = 0; i < G_N_ELEMENTS(packs); i++) {
        g_autoptr(StDefs) defs = st_test_packs(packs[i]);
        for (StOverlay overlay = ST_OVERLAY_SUPPORT; overlay < ST_OVERLAY_COUNT; overlay++)
            g_assert_cmpint(
                st_overlay_applies(overlay, defs), ==,
                packs[i] == (overlay == ST_OVERLAY_HABITAT ? ST_TEST_WILDLIFE : ST_TEST_SURVIVAL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pack-art/all-packs-keep-full-size-tiles",
                    test_all_packs_keep_full_size_tiles);
    g_test_add_func("/pack-art/a-node-shows-what-is-left", test_a_node_shows_what_is_left);
    g_test_add_func("/pack-art/a-machine-shows-its-state", test_a_machine_shows_its_state);
    g_test_add_func("/pack-art/only-what-is-in-hand-shows", test_only_what_is_in_hand_shows);
    g_test_add_func("/pack-art/a-missile-flies-at-its-speed", test_a_missile_flies_at_its_speed);
    g_test_add_func("/pack-art/a-torchs-light-glides", test_a_torchs_light_glides);
    g_test_add_func("/pack-art/weather-and-the-snowline", test_weather_and_the_snowline);
    g_test_add_func("/pack-art/roofs-end-where-support-does", test_roofs_end_where_support_does);
    g_test_add_func("/pack-art/heat-and-habitat-follow-the-rules-at-any-zoom",
                    test_heat_and_habitat_follow_the_rules_at_any_zoom);
    g_test_add_func("/pack-art/overlays-are-offered-by-the-data",
                    test_overlays_are_offered_by_the_data);
    return g_test_run();
}
