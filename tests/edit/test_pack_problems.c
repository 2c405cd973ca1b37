#include "edit/problems.h"
#include "edit/room.h"
#include "support/support.h"
#include "timeline/question.h"
#include "world/shelter.h"

#define PLACE(what, at) "{'do':'place','what':'" what "','at':" at "}"
#define PAINT(layer, with, rect)                                                                   \
    "{'do':'paint','layer':'" layer "','with':" with ",'rect':" rect "}"
#define POND PAINT("terrain", "'deep_water'", "[20,20,3,3]")

static StWorld *sound_colony(int packs)
{
    g_autoptr(StDefs) defs = st_test_packs(packs);
    StWorld *world = st_world_new(defs, 30, 30, 1);
    const char *const commands[] = {
        PLACE("colonist", "[1,1]"), PLACE("bed", "[3,0]"),
        PLACE("crate", "[6,0]"),    PLACE("meal", "[6,0]"),
        PLACE("brazier", "[8,0]"),  PAINT("terrain", "'shallow_water'", "[0,9,1,1]")};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        st_test_do(world, commands[i]);
    return world;
}

static void assert_listed(const GArray *problems, const char *expected)
{
    g_autoptr(GString) codes = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++)
        g_string_append(codes, g_array_index(problems, StProblem, i).code);
    g_assert_cmpstr(codes->str, ==, expected);
}

static void test_each_mistake_is_listed_and_its_fix_mends_it(void)
{
    static const struct {
        int packs;
        bool has_fix;
        const char *listed;
        const char *commands[4];
    } cases[] = {
        {ST_TEST_PACK_SETS - 1, false, "", {NULL}},
        {ST_TEST_FRONTIER, false, "no_water", {PAINT("terrain", "null", "[0,9,1,1]")}},
        {ST_TEST_FRONTIER,
         false,
         "",
         {"{'do':'remove','at':[3,0]}", "{'do':'zone','kind':'sleeping','at':[5,5]}"}},
        {ST_TEST_WILDLIFE,
         false,
         "",
         {"{'do':'remove','at':[6,0],'only':'items'}", PLACE("apple_tree", "[9,9]")}},
        {ST_TEST_WILDLIFE,
         false,
         "",
         {PLACE("goat", "[11,11]"),
          "{'do':'paint','layer':'wall','with':'rock','outline':true,'rect':[10,10,3,3]}"}},
        {ST_TEST_SURVIVAL, false, "no_warmth", {"{'do':'remove','at':[8,0]}"}},
        {ST_TEST_SURVIVAL,
         false,
         "",
         {"{'do':'remove','at':[8,0]}",
          "{'do':'designate','order':'build','what':'campfire','at':[5,5]}"}},
        {ST_TEST_SURVIVAL,
         false,
         "no_tool",
         {PLACE("tree", "[9,9]"), PLACE("loose_stone", "[9,7]")}},
        {ST_TEST_SURVIVAL,
         false,
         "",
         {PLACE("tree", "[9,9]"), PLACE("loose_stone", "[9,7]"), PLACE("loose_stick", "[9,5]")}},
        {ST_TEST_SURVIVAL,
         true,
         "roof_unsupported",
         {PAINT("wall", "'wood_wall'", "[9,9,1,1]"), PAINT("roof", "true", "[10,9,2,1]"),
          PAINT("wall", "null", "[9,9,1,1]")}},
        {ST_TEST_INDUSTRY,
         true,
         "machine_no_rock",
         {PLACE("drill", "[9,9]"), PAINT("wall", "'rock'", "[11,9,1,1]")}},
        {ST_TEST_INDUSTRY,
         false,
         "machine_no_water",
         {PLACE("pump", "[9,9]"), PLACE("well", "[9,7]")}},
        {ST_TEST_INDUSTRY, false, "machine_no_vessel", {POND, PLACE("pump", "[20,20]")}},
        {ST_TEST_INDUSTRY,
         false,
         "machine_water_claimed",
         {POND, PLACE("pump", "[19,20]"), PLACE("pump", "[23,20]"), PLACE("well", "[9,7]")}},
        {ST_TEST_INDUSTRY,
         false,
         "machine_unreachable",
         {POND, PLACE("pump", "[21,21]"), PLACE("well", "[9,7]")}},
        {ST_TEST_INDUSTRY,
         false,
         "machine_wrong_ground",
         {PAINT("terrain", "'stone'", "[9,9,3,2]"), PLACE("blast_furnace", "[9,9]"),
          PAINT("terrain", "null", "[9,9,1,1]")}},
        {ST_TEST_INDUSTRY,
         false,
         "too_many_placed",
         {PLACE("kiln", "[9,9]"), PLACE("kiln", "[9,12]"),
          "{'do':'define','registry':'things','row':{'id':'kiln','max_placed':1}}"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %zu", i);
        g_autoptr(StWorld) world = sound_colony(cases[i].packs);
        for (size_t j = 0; j < G_N_ELEMENTS(cases[i].commands) && cases[i].commands[j] != NULL; j++)
            st_test_do(world, cases[i].commands[j]);
        g_autoptr(GArray) problems = st_problems_list(world);
        assert_listed(problems, cases[i].listed);
        if (!cases[i].has_fix)
            continue;
        g_assert_true(st_command_run(g_array_index(problems, StProblem, 0).fix, world, NULL));
        g_autoptr(GArray) left = st_problems_list(world);
        assert_listed(left, "");
    }
}

/* Support falls 25% a tile and a roof takes 30%, so it reaches two tiles from a wall. */
static void test_a_rooms_preview_leaves_out_what_the_walls_cannot_bear(void)
{
    g_autoptr(StWorld) world = sound_colony(ST_TEST_SURVIVAL);
    StRoomWish wish = {{10, 10, 9, 8}, st_defs_find(world->defs, ST_REGISTRY_WALLS, "wood_wall")};
    g_autoptr(StRoomLayout) layout = st_room_lay_out(world, &wish, NULL);
    g_assert_cmpuint(st_area_size(layout->unsupported), ==, 6);
    st_test_do(
        world,
        "{'do':'paint','layer':'wall','with':'wood_wall','outline':true,'rect':[10,10,9,8]}");
    ST_RECT_FOREACH (cell, wish.rect)
        g_assert_cmpint(st_area_contains(layout->unsupported, cell), ==,
                        !st_world_can_bear_roof(world, cell));
}

static void assert_answers(const StWorld *world, StQuestion question, const char *words)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_world_copy(world));
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    question.tick = 5;
    g_autoptr(StExplanation) explanation = st_replay_answer(replay, question, NULL);
    if (strstr(explanation->answer->str, words) == NULL)
        g_assert_cmpstr(explanation->answer->str, ==, words);
}

static void test_why_speaks_of_machines_nodes_and_hunts(void)
{
    g_autoptr(StWorld) world = sound_colony(ST_TEST_WILDLIFE | ST_TEST_INDUSTRY);
    st_test_do(world, PLACE("kiln", "[9,9]"));
    st_test_do(world, PLACE("sawmill", "[9,12]"));
    st_test_do(world, PLACE("apple_tree", "[15,9]"));
    st_test_do(world, "{'do':'place','what':'rabbit','name':'Bun','at':[25,25]}");
    assert_answers(world, (StQuestion){.cell = {9, 9}}, "Kiln — Stopped: needs 4 more wood");
    assert_answers(world, (StQuestion){.cell = {9, 12}}, "Sawmill — Saw wood, 0% done");
    assert_answers(world, (StQuestion){.cell = {15, 9}}, "gathered 4 more times");
    StQuestion of_rabbit = {.pawn = st_test_pawn(world, "Bun")->entity.key};
    assert_answers(world, of_rabbit, "isn't marked for hunting");
    st_test_do(world, "{'do':'designate','order':'hunt','at':[25,25]}");
    assert_answers(world, of_rabbit, "Ada: is doing it");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pack-problems/each-mistake-is-listed-and-its-fix-mends-it",
                    test_each_mistake_is_listed_and_its_fix_mends_it);
    g_test_add_func("/pack-problems/a-rooms-preview-leaves-out-what-the-walls-cannot-bear",
                    test_a_rooms_preview_leaves_out_what_the_walls_cannot_bear);
    g_test_add_func("/pack-problems/why-speaks-of-machines-nodes-and-hunts",
                    test_why_speaks_of_machines_nodes_and_hunts);
    return g_test_run();
}
