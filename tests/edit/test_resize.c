#include "base/value_print.h"
#include "edit/resize.h"
#include "io/colony_file.h"
#include "support/support.h"
#include "timeline/document.h"
#include "world/lookup.h"
#include "world/state.h"

static StWorld *yard(void)
{
    StWorld *world = st_test_world_new("#....@\n"
                                       ".@.B..\n"
                                       ".....T\n"
                                       "......\n");
    st_test_do(world, "{'do':'zone','name':'Pantry','kind':'stockpile','rect':[2,3,4,1]}");
    st_test_do(world, "{'do':'place','what':'wood','count':5,'at':[5,3]}");
    return world;
}

static void test_growing_keeps_all_at_its_anchor(void)
{
    g_autoptr(StWorld) world = yard();
    uint64_t before = st_world_hash(world);
    st_test_do(world, "{'do':'resize','width':10,'height':6,'anchor':'center'}");
    g_assert_cmpint(
        st_test_ask(world, "wall_at(2,1) == \"wood_wall\" and thing_at(5,3) == \"bed\""), ==, 1);
    g_assert_cmpint(st_test_ask(world, "pawn_x(\"Bram\") * 10 + pawn_y(\"Bram\")"), ==, 32);
    g_assert_cmpint(st_test_ask(world, "stock(\"wood\")"), ==, 5);
    g_assert_cmpint(st_test_ask(world, "count(\"grass\")"), ==, 60);
    st_test_do(world, "{'do':'resize','width':6,'height':4,'offset':[-2,-1]}");
    g_assert_cmphex(st_world_hash(world), ==, before);
}

static void test_shrinking_says_what_it_drops(void)
{
    g_autoptr(StWorld) world = yard();
    st_test_refused(world, "{'do':'resize','width':4,'height':4}",
                    "it would drop Ada, part of the zone “Pantry”, 1 thing, 1 stack;");
    st_test_refused(world, "{'do':'resize','width':6,'height':2}", "the zone “Pantry”, 2 things");
    st_test_refused(world, "{'do':'resize','width':1025,'height':2}", "too high");
    st_test_refused(world, "{'do':'resize','width':9,'height':9,'anchor':'top','offset':[0,0]}",
                    "either");
    st_test_do(world, "{'do':'resize','width':4,'height':4,'drop':true}");
    g_assert_cmpint(st_test_ask(world, "pawns"), ==, 1);
    g_assert_cmpint(st_test_ask(world, "count(\"bed\") * 10 + count(\"tree\")"), ==, 10);
    g_assert_nonnull(st_world_zone_at(world, (StCell){3, 3}));
    st_test_run(world, 500);
}

static void test_an_errand_to_a_lost_cell_is_called_off(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@...........\n");
    st_test_do(world, "{'do':'order','pawn':'Ada','job':'go','at':[11,0]}");
    st_test_run(world, 5);
    st_test_do(world, "{'do':'resize','width':6,'height':1}");
    st_test_run(world, 1000);
    g_assert_cmpint(st_test_pawn(world, "Ada")->job.kind, !=, ST_JOB_GO);
}

static void record(StDocument *document, StTick tick, const char *text)
{
    st_test_seek(document, tick);
    st_test_submit(document, text);
}

static void test_recorded_commands_keep_their_cells(void)
{
    g_autoptr(StDocument) document = st_document_new(st_scenario_new(yard()));
    record(document, 9, "{'do':'paint','layer':'wall','with':'rock','at':[1,0]}");
    record(document, 1, "{'do':'place','what':'crate','at':[0,3]}");
    record(document, 2, "{'do':'set','target':[0,3],'field':'at','value':[0,2]}");
    record(document, 3, "{'do':'resize','width':8,'height':4,'anchor':'right'}");
    record(document, 4, "{'do':'place','what':'torch','at':[0,0]}");
    st_document_set_mode(document, ST_MODE_DESIGN);
    g_autoptr(GString) before = st_colony_print(st_document_get_scenario(document));
    g_autoptr(StCommand) grow =
        st_test_command("{'do':'resize','width':9,'height':9,'offset':[3,2]}");
    g_assert_true(st_document_submit(document, grow, NULL));

    const StScenario *scenario = st_document_get_scenario(document);
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, 2);
    g_assert_cmpint(st_test_ask(st_replay_world(replay), "thing_at(3,4) == \"crate\""), ==, 1);
    st_replay_seek(replay, 4);
    g_assert_cmpint(st_test_ask(st_replay_world(replay),
                                "thing_at(2,2) == \"crate\" and thing_at(0,0) == \"torch\""),
                    ==, 1);
    const StBranch *branch = scenario->history->branches->pdata[0];
    g_assert_true(
        st_area_contains(((StCommand *)branch->commands->pdata[0])->area, (StCell){4, 2}));

    st_document_undo(document);
    g_autoptr(GString) undone = st_colony_print(st_document_get_scenario(document));
    g_assert_cmpstr(undone->str, ==, before->str);
}

static void test_stranded_commands_are_counted(void)
{
    g_autoptr(GPtrArray) commands =
        g_ptr_array_new_with_free_func((GDestroyNotify)st_command_unref);
    g_ptr_array_add(commands, st_test_command("{'do':'remove','rect':[0,0,3,3],'tick':1}"));
    g_ptr_array_add(commands, st_test_command("{'do':'remove','at':[2,2],'tick':2}"));
    g_assert_cmpuint(st_commands_reframe(commands, (StRect){0, 0, 6, 4}, (StRect){1, 1, 3, 3}), ==,
                     1);
    g_assert_cmpint(((StCommand *)commands->pdata[1])->tick, ==, 2);
}

static void test_a_script_is_told_of_stranded_commands(void)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("....\n"));
    g_autoptr(StCommand) recorded =
        st_test_command("{'do':'place','what':'crate','at':[3,0],'tick':5}");
    g_autoptr(StCommand) shrink = st_test_command("{'do':'resize','width':3,'height':1}");
    g_autoptr(GError) error = NULL;
    g_assert_true(st_scenario_apply(scenario, recorded, NULL));
    g_assert_false(st_scenario_apply(scenario, shrink, &error));
    st_assert_says(error, "1 recorded command would be off the map");
    g_assert_cmpint(scenario->start->globals.width, ==, 4);
}

static void test_a_recorded_transfer_keeps_its_containers(void)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("CCC\n"));
    st_test_apply(scenario, "{'do':'place','what':'wood','count':5,'at':[1,0]}");
    st_test_apply(scenario, "{'do':'transfer','from':[1,0],'slot':1,'to':[2,0],'tick':5}");
    st_test_apply(scenario, "{'do':'resize','width':4,'height':1,'anchor':'right'}");
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, 5);
    g_assert_cmpint(st_test_ask(st_replay_world(replay), "items_at(3,0,\"wood\")"), ==, 5);
}

static void test_cells_among_the_arguments_can_be_stranded(void)
{
    g_autoptr(GPtrArray) commands =
        g_ptr_array_new_with_free_func((GDestroyNotify)st_command_unref);
    static const char *const texts[] = {
        "{'do':'set','target':'Ada','field':'at','value':[5,0],'tick':1}",
        "{'do':'transfer','from':[5,0],'slot':1,'to':'Ada','tick':1}",
        "{'do':'transfer','from':'Ada','slot':1,'to':[5,0],'tick':1}",
        "{'do':'transfer','from':[2,2],'slot':1,'to':null,'tick':1}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_ptr_array_add(commands, st_test_command(texts[i]));
    g_assert_cmpuint(st_commands_reframe(commands, (StRect){0, 0, 6, 4}, (StRect){0, 0, 3, 3}), ==,
                     3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/resize/growing-keeps-all-at-its-anchor",
                    test_growing_keeps_all_at_its_anchor);
    g_test_add_func("/resize/shrinking-says-what-it-drops", test_shrinking_says_what_it_drops);
    g_test_add_func("/resize/an-errand-to-a-lost-cell-is-called-off",
                    test_an_errand_to_a_lost_cell_is_called_off);
    g_test_add_func("/resize/recorded-commands-keep-their-cells",
                    test_recorded_commands_keep_their_cells);
    g_test_add_func("/resize/stranded-commands-are-counted", test_stranded_commands_are_counted);
    g_test_add_func("/resize/a-script-is-told-of-stranded-commands",
                    test_a_script_is_told_of_stranded_commands);
    g_test_add_func("/resize/a-recorded-transfer-keeps-its-containers",
                    test_a_recorded_transfer_keeps_its_containers);
    g_test_add_func("/resize/cells-among-the-arguments-can-be-stranded",
                    test_cells_among_the_arguments_can_be_stranded);
    return g_test_run();
}
