#include "base/bounds.h"
#include "base/failure.h"
#include "edit/generate.h"
#include "io/packs.h"
#include "sim/sim.h"
#include "support/support.h"
#include "world/lookup.h"
#include "world/state.h"
#include "world/verify.h"

static StWorld *generate_from(const StDefs *defs, int32_t width, int32_t height, uint64_t seed,
                              int32_t pawns)
{
    g_autoptr(GError) error = NULL;
    StWorld *world = st_generate(
        defs, &(StGenerateOptions){ST_TEMPLATE_GENERATED, width, height, seed, pawns}, &error);
    g_assert_no_error(error);
    st_world_verify(world, &error);
    g_assert_no_error(error);
    g_assert_cmpint(st_world_colonist_count(world), ==, pawns);
    return world;
}

static StWorld *generate(int32_t width, int32_t height, uint64_t seed, int32_t pawns)
{
    g_autoptr(StDefs) defs = st_test_defs();
    return generate_from(defs, width, height, seed, pawns);
}

static int64_t count(const StWorld *world, StRegistry registry, const char *id)
{
    return st_world_count(world, (StRowRef){registry, st_defs_find(world->defs, registry, id)});
}

static int32_t count_marks(const StWorld *world, StMarkKind kind)
{
    int32_t marks = 0;
    ST_ENTITIES_FOREACH (StMark, mark, world, ST_POOL_MARKS)
        marks += mark->kind == kind;
    return marks;
}

static void assert_playable(const StWorld *world, int32_t pawns)
{
    StCell start = st_test_pawn(world, "Ada")->entity.cell;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        g_assert_true(st_world_connected(world, start, pawn->entity.cell));
        g_assert_cmpstr(st_world_text(world, pawn->backstory), !=, "");
    }
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS)
        if (st_defs_thing(world->defs, thing->row)->rest_permille > 0)
            g_assert_true(st_world_connected(world, start, thing->entity.cell));
    ST_ENTITIES_FOREACH (StMark, mark, world, ST_POOL_MARKS)
        if (mark->kind == ST_MARK_CHOP)
            g_assert_true(st_world_connected(world, start, mark->entity.cell));

    int32_t sown = 0;
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        const StZone *zone = st_world_zone_at(world, cell);
        g_assert_true(zone == NULL || st_world_connected(world, start, cell));
        sown += zone != NULL && zone->kind == ST_ZONE_GROWING;
    }
    /* A pawn eats 96 a day, and a cell of potatoes gives 150 in the four days that it grows. */
    g_assert_cmpint(sown * 150 / 4, >=, 2 * 96 * pawns);
    g_assert_cmpint(count(world, ST_REGISTRY_THINGS, "bed"), ==, pawns);
    StRow wood = st_defs_find(world->defs, ST_REGISTRY_ITEMS, "wood");
    g_assert_cmpint(st_world_stock(world, wood), ==, 50 * pawns);
    g_assert_cmpint(count(world, ST_REGISTRY_ITEMS, "meal"), ==, 8 * pawns);
    g_assert_cmpint(count(world, ST_REGISTRY_ITEMS, "spear"), ==, pawns);
    g_assert_cmpint(count(world, ST_REGISTRY_THINGS, "hearth"), ==, (pawns + 5) / 6);
    g_assert_cmpint(count(world, ST_REGISTRY_THINGS, "table"), ==, (pawns + 5) / 6);
    g_assert_cmpint(count(world, ST_REGISTRY_THINGS, "torch"), >, (pawns + 2) / 3);
    g_assert_cmpint(count_marks(world, ST_MARK_CHOP), >=, pawns);
    g_assert_cmpint(count_marks(world, ST_MARK_MINE), >=, pawns);
}

static void test_blank_is_bare_grass(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world =
        st_generate(defs, &(StGenerateOptions){ST_TEMPLATE_BLANK, 7, 5, 9, 3}, NULL);
    g_assert_cmpint(count(world, ST_REGISTRY_TERRAIN, "grass"), ==, 35);
    g_assert_cmpuint(st_entities_total(&world->entities), ==, 0);
    g_assert_cmpuint(world->globals.seed, ==, 9);
}

static void test_the_seed_decides_the_map(void)
{
    g_autoptr(StWorld) first = generate(60, 40, 1, 3);
    g_autoptr(StWorld) again = generate(60, 40, 1, 3);
    g_autoptr(StWorld) other = generate(60, 40, 2, 3);
    g_assert_cmphex(st_world_hash(first), ==, st_world_hash(again));
    g_assert_true(memcmp(first->tiles[ST_LAYER_WALL], other->tiles[ST_LAYER_WALL],
                         sizeof(StRow) * 60 * 40) != 0);
}

static void test_every_seed_has_a_landscape_and_a_playable_start(void)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        g_test_message("seed %d", (int)seed);
        int32_t pawns = 1 + (int32_t)seed % 8;
        g_autoptr(StWorld) world = generate(80, 80, seed, pawns);
        assert_playable(world, pawns);
        g_assert_cmpint(count(world, ST_REGISTRY_TERRAIN, "deep_water"), >, 0);
        g_assert_cmpint(count(world, ST_REGISTRY_TERRAIN, "sand"), >, 0);
        g_assert_cmpint(count(world, ST_REGISTRY_WALLS, "iron_vein"), >, 0);
        g_assert_cmpint(count(world, ST_REGISTRY_THINGS, "berry_bush"), >, 0);

        StCell start = st_test_pawn(world, "Ada")->entity.cell;
        StRow rock = st_defs_find(world->defs, ST_REGISTRY_WALLS, "rock");
        StRow stone = st_defs_find(world->defs, ST_REGISTRY_TERRAIN, "stone");
        int32_t reached = 0;
        ST_RECT_FOREACH (cell, st_world_bounds(world)) {
            reached += st_world_connected(world, start, cell);
            if (st_world_tile(world, ST_LAYER_WALL, cell) == rock)
                g_assert_cmpint(st_world_tile(world, ST_LAYER_TERRAIN, cell), ==, stone);
        }
        g_assert_cmpint(reached, >, 80 * 80 / 2);
    }
}

static void test_work_starts_at_once(void)
{
    g_autoptr(StWorld) world = generate(80, 80, 1, 3);
    int32_t trees = count_marks(world, ST_MARK_CHOP);
    int32_t rocks = count_marks(world, ST_MARK_MINE);
    g_assert_true(memcmp(st_test_pawn(world, "Ada")->skills, st_test_pawn(world, "Bram")->skills,
                         sizeof(int32_t) * ST_MAX_SKILLS) != 0);

    st_test_run(world, 4 * ST_TICKS_PER_HOUR);
    g_assert_cmpint(count_marks(world, ST_MARK_CHOP), <, trees);
    g_assert_cmpint(count_marks(world, ST_MARK_MINE), <, rocks);
    g_assert_cmpint(count(world, ST_REGISTRY_THINGS, "potato_plant"), >, 0);
}

static void test_any_size_takes_any_crowd_that_fits(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        int32_t longest = round < 100 ? 5 : 48;
        int32_t width = g_rand_int_range(random, 1, longest);
        int32_t height = g_rand_int_range(random, 1, longest);
        int32_t most = round % 4 == 0 ? MIN(width * height, 200) : MIN(width * height, 8);
        int32_t pawns = g_rand_int_range(random, 0, most + 1);
        g_test_message("%d×%d with %d pawns", width, height, pawns);
        g_autoptr(StWorld) world = generate_from(defs, width, height, (uint64_t)round, pawns);
        ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
            g_assert_true(st_world_walkable(world, pawn->entity.cell));
            g_assert_true(st_world_pawn_at(world, pawn->entity.cell) == pawn);
        }
    }
}

static void test_the_largest_colony_is_playable(void)
{
    g_autoptr(StWorld) world = generate(ST_MAX_MAP_SIDE, ST_MAX_MAP_SIDE, 5, ST_MAX_PAWNS);
    assert_playable(world, ST_MAX_PAWNS);
    g_assert_cmpuint(st_entities_total(&world->entities), <, ST_MAX_ENTITIES / 2);
}

static void test_rows_are_chosen_by_role(void)
{
    g_autoptr(StValue) own =
        st_test_json("{'walls':[{'id':'rock','removed':true},{'id':'iron_vein','removed':true},"
                     "{'id':'chalk','role':'rock'}],'terrain':[{'id':'deep_water','removed':true}],"
                     "'things':[{'id':'bed','removed':true},{'id':'tree','role':'none'},"
                     "{'id':'pine','role':'none'}],'items':[{'id':'cloth','supply':7}]}");
    g_autoptr(StDefs) defs = st_packs_load(NULL, own, NULL);
    g_autoptr(StWorld) world = generate_from(defs, 60, 60, 1, 3);
    g_assert_cmpint(count(world, ST_REGISTRY_WALLS, "chalk"), >, 100);
    g_assert_cmpint(count(world, ST_REGISTRY_ITEMS, "cloth"), ==, 21);
}

static void test_limits_are_refused(void)
{
    static const StGenerateOptions refused[] = {
        {ST_TEMPLATE_BLANK, 1025, 1},
        {ST_TEMPLATE_GENERATED, 0, 10},
        {ST_TEMPLATE_GENERATED, 100, 100, .pawns = 2001},
        {ST_TEMPLATE_GENERATED, 100, 100, .pawns = -1},
        {ST_TEMPLATE_GENERATED, 2, 2, .pawns = 5},
    };
    g_autoptr(StDefs) defs = st_test_defs();
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(st_generate(defs, &refused[i], &error));
        g_assert_nonnull(error);
    }
}

static int64_t count_with(StGenerateOptions amounts, StRegistry registry, const char *id)
{
    g_autoptr(StDefs) defs = st_test_defs();
    amounts.template_kind = ST_TEMPLATE_GENERATED;
    amounts.width = amounts.height = 120;
    amounts.pawns = 3;
    g_autoptr(StWorld) world = st_generate(defs, &amounts, NULL);
    g_assert_true(st_world_verify(world, NULL));
    return count(world, registry, id);
}

static void test_each_amount_gives_more_of_its_own(void)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        int64_t water = -1, rock = -1, trees = -1;
        for (int32_t amount = -100; amount <= 100; amount += 100) {
            int64_t wet = count_with((StGenerateOptions){.seed = seed, .water = amount},
                                     ST_REGISTRY_TERRAIN, "deep_water");
            int64_t stony = count_with((StGenerateOptions){.seed = seed, .rock = amount},
                                       ST_REGISTRY_WALLS, "rock");
            int64_t wooded = count_with((StGenerateOptions){.seed = seed, .woods = amount},
                                        ST_REGISTRY_THINGS, "tree");
            g_assert_true(wet > water && stony > rock && wooded > trees);
            water = wet, rock = stony, trees = wooded;
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generate/blank-is-bare-grass", test_blank_is_bare_grass);
    g_test_add_func("/generate/the-seed-decides-the-map", test_the_seed_decides_the_map);
    g_test_add_func("/generate/every-seed-has-a-landscape-and-a-playable-start",
                    test_every_seed_has_a_landscape_and_a_playable_start);
    g_test_add_func("/generate/work-starts-at-once", test_work_starts_at_once);
    g_test_add_func("/generate/any-size-takes-any-crowd-that-fits",
                    test_any_size_takes_any_crowd_that_fits);
    g_test_add_func("/generate/the-largest-colony-is-playable",
                    test_the_largest_colony_is_playable);
    g_test_add_func("/generate/rows-are-chosen-by-role", test_rows_are_chosen_by_role);
    g_test_add_func("/generate/limits-are-refused", test_limits_are_refused);
    g_test_add_func("/generate/each-amount-gives-more-of-its-own",
                    test_each_amount_gives_more_of_its_own);
    return g_test_run();
}
