#include "art/look.h"
#include "art/pawn_quads.h"
#include "art/scene.h"
#include "art/season.h"
#include "art/sky.h"
#include "support/support.h"
#include "world/items.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"

static GArray *build(const StAtlas *atlas, const StWorld *world, StSceneOptions options)
{
    GArray *quads = g_array_new(FALSE, FALSE, sizeof(StQuad));
    options.show = ST_SHOW_ALL;
    options.cell_pixels = 32;
    st_scene_build(quads, atlas, world, st_world_bounds(world), &options);
    return quads;
}

/* How many quads show that tile; the last goes to `found`. */
static int find(const GArray *quads, StTile tile, StQuad *found)
{
    int count = 0;
    for (guint i = 0; i < quads->len; i++) {
        if (g_array_index(quads, StQuad, i).sprite.tile != tile)
            continue;
        *found = g_array_index(quads, StQuad, i);
        count++;
    }
    return count;
}

static int props_in(const StWorld *world, StSceneOptions options, StProp prop, StQuad *found)
{
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    g_autoptr(GArray) quads = build(atlas, world, options);
    return find(quads, st_atlas_sign(atlas, ST_SIGN_PROP, (int32_t)prop), found);
}

static int props(const StWorld *world, StProp prop)
{
    StQuad found;
    return props_in(world, (StSceneOptions){0}, prop, &found);
}

static StItem *make(StWorld *world, const char *id, StCell cell)
{
    st_world_make_items(world, st_defs_find(world->defs, ST_REGISTRY_ITEMS, id), 1, cell,
                        ST_CAUSE_EDITED);
    return st_world_item_at(world, cell);
}

static void test_troubles_have_badges(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".@.\n");
    StPawn *ada = st_test_pawn(world, "Ada");
    for (StProp badge = ST_PROP_DOWNED; badge < ST_PROP_COUNT; badge++)
        g_assert_cmpint(props(world, badge), ==, 0);
    g_assert_cmpint(props(world, ST_PROP_SOLID), ==, 0);

    ada->health.level = ST_FULL_LEVEL / 2;
    StQuad bar = {0};
    g_assert_cmpint(props_in(world, (StSceneOptions){0}, ST_PROP_SOLID, &bar), ==, 2);
    g_assert_cmpfloat_with_epsilon(bar.width, 0.75 / 2, 0.001);

    ada->mental_break = ST_BREAK_SULKING;
    ada->statuses[st_defs_find(world->defs, ST_REGISTRY_STATUSES, "sick") - 1].until = 10;
    g_assert_cmpint(props(world, ST_PROP_SULKING), ==, 1);
    g_assert_cmpint(props(world, ST_PROP_SICK), ==, 1);
    g_assert_cmpint(props(world, ST_PROP_BLEEDING), ==, 0);
    world->globals.tick = 10;
    g_assert_cmpint(props(world, ST_PROP_SICK), ==, 0);
}

static void test_an_arrow_flies_to_its_mark(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@.......\n");
    StPawn *ada = st_test_pawn(world, "Ada");
    ada->strike = (StStrike){.at = 100, .ready_at = 140, .cell = {7, 0}, .hit = true};
    world->globals.tick = 101;
    g_assert_cmpint(props(world, ST_PROP_SLASH), ==, 1);
    g_assert_cmpint(props(world, ST_PROP_ARROW), ==, 0);

    st_world_give_items(world, make(world, "bow", (StCell){1, 0}), 1, &ada->entity);
    st_world_equip(world, ada, st_world_held_item(world, &ada->entity));
    float x = 0.5F;
    for (; world->globals.tick < 105; world->globals.tick++) {
        StQuad arrow = {0};
        g_assert_cmpint(props_in(world, (StSceneOptions){0}, ST_PROP_ARROW, &arrow), ==, 1);
        g_assert_cmpfloat(arrow.x, >, x);
        g_assert_cmpfloat(arrow.x, <, 7.5);
        x = arrow.x;
    }
    g_assert_cmpint(props(world, ST_PROP_SPARK), ==, 1);
    world->globals.tick = 110;
    g_assert_cmpint(props(world, ST_PROP_SPARK) + props(world, ST_PROP_ARROW), ==, 0);
}

static void test_a_corpse_keeps_its_face_then_rots(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@@@@.\n");
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        g_assert_cmpint(st_look_of_name(st_world_text(world, pawn->name)), ==,
                        st_look_of_key(pawn->entity.key));

    StRemains remains = {st_arena_add_text(&world->arena, "Edda"), st_test_pawn(world, "Ada")->row};
    make(world, "corpse", (StCell){4, 0})->remains =
        st_arena_add(&world->arena, &remains, sizeof remains);
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    g_autoptr(GArray) quads = build(atlas, world, (StSceneOptions){0});
    StQuad body;
    StSprite edda = st_atlas_pawn(atlas, remains.creature, st_look_of_name("Edda"), ST_POSE_LYING);
    g_assert_cmpint(find(quads, edda.tile, &body), ==, 1);
    g_assert_cmpint(props(world, ST_PROP_DOT), ==, 0);

    world->globals.tick = 2 * ST_TICKS_PER_DAY;
    g_assert_cmpint(props(world, ST_PROP_DOT), ==, 3);
    world->globals.tick = 3 * ST_TICKS_PER_DAY;
    g_assert_cmpint(props(world, ST_PROP_BONES), ==, 1);
}

static void test_the_rescued_move_with_their_bearer(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@@........B\n"
                                                 "...........\n");
    st_test_do(world, "{'do':'set','target':'Ada','field':'hp','value':0}");
    const StPawn *ada = st_test_pawn(world, "Ada");
    const StPawn *bram = st_test_pawn(world, "Bram");
    st_test_run_until(world, "pawn_x('Ada') == 4", 2000);
    st_test_run(world, 2);
    g_assert_true(st_pawn_burden(world, bram) == ada);
    g_assert_cmpfloat(st_pawn_place(world, ada, 0.5).x, >, 4.5);
    g_assert_cmpfloat(st_pawn_place(world, ada, 0.5).x, ==, st_pawn_place(world, bram, 0.5).x);

    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    g_autoptr(GArray) quads = build(atlas, world, (StSceneOptions){0});
    StQuad body = {0};
    g_assert_cmpint(find(quads, st_look_pawn(atlas, world, ada).tile, &body), ==, 1);
    g_assert_cmphex(body.owner, ==, bram->entity.key);
}

static void test_a_fire_that_is_out_looks_out(void)
{
    g_autoptr(StWorld) world = st_test_world_new("...\n");
    st_test_do(world, "{'do':'place','what':'hearth','at':[1,0]}");
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    StThing *hearth = st_world_thing_at(world, (StCell){1, 0});
    StTile lit = st_look_thing(atlas, world, hearth).tile;
    g_assert_cmpint(props(world, ST_PROP_FLAME), ==, 1);
    st_world_stoke(world, hearth, -ST_FULL_LEVEL);
    g_assert_cmpuint(st_look_thing(atlas, world, hearth).tile, !=, lit);
    g_assert_cmpint(props(world, ST_PROP_FLAME) + props(world, ST_PROP_GLOW), ==, 0);
}

static void test_benches_show_their_output_cell(void)
{
    g_autoptr(StWorld) world = st_test_world_new("....\n....\n....\n");
    st_test_do(world, "{'do':'place','what':'smithy','at':[1,0]}");
    g_assert_cmpint(props(world, ST_PROP_OUTPUT), ==, 0);
    g_autoptr(StArea) area = st_area_new_cell((StCell){2, 0});
    StQuad output = {0};
    g_assert_cmpint(
        props_in(world, (StSceneOptions){.selected_area = area}, ST_PROP_OUTPUT, &output), ==, 1);
    g_assert_true(output.x == 1.5F && output.y == 1.5F);

    StGhost ghost = {area, ST_GHOST_PLACE, .facing = ST_FACING_EAST,
                     .what = {ST_REGISTRY_THINGS, st_world_thing_at(world, (StCell){1, 0})->row}};
    g_assert_cmpint(props_in(world, (StSceneOptions){.ghost = ghost}, ST_PROP_OUTPUT, &output), ==,
                    1);
    g_assert_true(output.x == 3.5F && output.y == 0.5F);
}

static void test_quality_is_starred(void)
{
    g_autoptr(StWorld) world = st_test_world_new("..\n");
    StItem *sword = make(world, "sword", (StCell){0, 0});
    g_assert_cmpint(props(world, ST_PROP_STAR) + props(world, ST_PROP_SHODDY), ==, 0);
    sword->quality = ST_QUALITY_MASTERWORK;
    g_assert_cmpint(props(world, ST_PROP_STAR), ==, 2);
    sword->quality = ST_QUALITY_SHODDY;
    g_assert_cmpint(props(world, ST_PROP_SHODDY), ==, 1);
}

static void test_rain_falls_as_snow_in_winter(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".\n");
    g_assert_cmpfloat(st_sky(world, 0).rain, ==, 0);
    world->globals.weather = st_defs_find(world->defs, ST_REGISTRY_WEATHER, "rain");
    g_assert_cmpfloat(st_sky(world, 0).rain, ==, 0.5);
    g_assert_cmpfloat(st_sky(world, 0).snow, ==, 0);
    world->globals.tick = 3 * ST_DAYS_PER_SEASON * ST_TICKS_PER_DAY;
    g_assert_cmpfloat(st_sky(world, 0).rain, ==, 0);
    g_assert_cmpfloat(st_sky(world, 0).snow, ==, 0.5);
}

static void test_autumn_dyes_only_what_is_green(void)
{
    StTick autumn = 30 * ST_TICKS_PER_DAY;
    g_assert_cmphex(st_dye_pixel(0xff779c4e, st_season_turf_dye(0)), ==, 0xff779c4e);
    uint32_t turf = st_dye_pixel(0xff779c4e, st_season_turf_dye(autumn));
    g_assert_cmpuint(turf >> 16 & 0xff, >, 0x98);
    g_assert_cmphex(st_dye_pixel(0xff5c9fb8, st_season_turf_dye(autumn)), ==, 0xff5c9fb8);
    g_assert_cmphex(st_season_leaf_dye(autumn, (StCell){0}, true, false), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene/troubles-have-badges", test_troubles_have_badges);
    g_test_add_func("/scene/an-arrow-flies-to-its-mark", test_an_arrow_flies_to_its_mark);
    g_test_add_func("/scene/a-corpse-keeps-its-face-then-rots",
                    test_a_corpse_keeps_its_face_then_rots);
    g_test_add_func("/scene/the-rescued-move-with-their-bearer",
                    test_the_rescued_move_with_their_bearer);
    g_test_add_func("/scene/a-fire-that-is-out-looks-out", test_a_fire_that_is_out_looks_out);
    g_test_add_func("/scene/benches-show-their-output-cell", test_benches_show_their_output_cell);
    g_test_add_func("/scene/quality-is-starred", test_quality_is_starred);
    g_test_add_func("/scene/rain-falls-as-snow-in-winter", test_rain_falls_as_snow_in_winter);
    g_test_add_func("/scene/autumn-dyes-only-what-is-green", test_autumn_dyes_only_what_is_green);
    return g_test_run();
}
