#include "support/support.h"
#include "world/lookup.h"

static void test_refusals_name_their_cause(void)
{
    static const char *const cases[][2] = {
        {"{'do':'pain'}", "\"pain\" is unknown; use one of: paint,"},
        {"{'do':'pack'}", "catch_up, packs"},
        {"{'do':'packs','use':[]}", "can't be recorded"},
        {"{'do':'paint','layer':'wall','with':'rock'}", "it needs an area"},
        {"{'do':'paint','layer':'wall','at':[0,0]}", "\"with\" is missing"},
        {"{'do':'paint','layer':'wall','with':'wod_wall','at':[0,0]}",
         "the nearest is \"wood_wall\""},
        {"{'do':'paint','layer':'roof','with':'rock','at':[0,0]}", "expected true or false"},
        {"{'do':'paint','layer':'wall','with':'rock','rect':[3,0,3,1]}", "cell 5,0 is off the map"},
        {"{'do':'paint','layer':'wall','with':'rock','at':[0,0],'rect':[0,0,1,1]}", "one of"},
        {"{'do':'place','what':'bed','at':[0,1]}", "cell 0,2 is off the map"},
        {"{'do':'place','what':'crate','at':[1,0]}", "cell 1,0 is blocked by Wood wall"},
        {"{'do':'place','what':'crate','at':[2,0]}", "cell 2,0 is blocked by Tree"},
        {"{'do':'place','what':'table','rect':[0,1,2,1]}", "covered by the one placed before"},
        {"{'do':'place','what':'wood','at':[3,0]}", "cell 3,0 is blocked"},
        {"{'do':'place','what':'wood','count':9999,'at':[0,0]}", "no space"},
        {"{'do':'place','what':'wood','cuont':3,'at':[0,0]}", "the nearest is \"count\""},
        {"{'do':'place','what':'colonist','name':'ada','at':[0,1]}", "has the name"},
        {"{'do':'zone','name':'Ada','kind':'stockpile','at':[0,1]}", "has the name"},
        {"{'do':'zone','kind':'stockpile','at':[4,1]}", "in the zone \"Pantry\" already"},
        {"{'do':'zone','kind':'growing','crop':'wood','at':[0,1]}", "can't be grown"},
        {"{'do':'designate','order':'build','what':'rock','at':[0,1]}", "can't build Rock"},
        {"{'do':'set','target':'Ada','field':'needs.hunger','value':101}",
         "101 is too high; use 0 to 100"},
        {"{'do':'set','target':'Ada','field':'work.mining','value':5}", "use 1 to 4"},
        {"{'do':'set','target':'Ada','field':'job','value':{}}", "can't be set"},
        {"{'do':'set','target':'Ada','field':'name','value':'Pantry'}", "has the name"},
        {"{'do':'set','target':'Eve','field':'hp','value':1}", "no pawn or zone is named"},
        {"{'do':'set','target':[2,0],'field':'at','value':[1,0]}", "blocked by Wood wall"},
        {"{'do':'order','pawn':'Ada','job':'mine','at':[1,0]}", "can't be carried out"},
        {"{'do':'define','registry':'things','row':{'id':'tree','removed':true}}",
         "there is no \"tree\""},
        {"{'do':'define','registry':'tuning','row':{'id':'step_ticks','value':0}}",
         "step_ticks: 0 is too low"},
        {"{'do':'define','registry':'items','row':{'id':'x'},'tick':3}", "takes no \"tick\""},
        {"{'do':'expect','that':'tick','by':3}", "that"},
        {"{'do':'expect','that':'true'}", "either \"by\" or \"through\""},
    };
    g_autoptr(StWorld) world = st_test_world_new("@#T~.\n"
                                                 ".....\n");
    st_test_do(world, "{'do':'zone','name':'Pantry','kind':'stockpile','at':[4,1]}");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        st_test_refused(world, cases[i][0], cases[i][1]);
}

static void test_an_order_is_not_taken_for_another_errand(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@..\n");
    st_test_do(world, "{'do':'place','what':'wood','count':9,'at':[1,0]}");
    st_test_do(world, "{'do':'place','what':'hearth','at':[2,0]}");
    st_test_do(world, "{'do':'set','target':[2,0],'field':'fuel','value':0}");
    st_test_refused(world, "{'do':'order','pawn':'Ada','job':'bury','at':[2,0]}",
                    "can't be carried out");
    st_test_do(world, "{'do':'order','pawn':'Ada','job':'refuel','at':[2,0]}");
}

static void test_reads_as_people_type(void)
{
    g_autoptr(StWorld) world = st_test_world_new("...\n");
    st_test_do(world, "{'AT':[1.0,0],'Count':5.0,'what':' Wood ','Do':'Place'}");
    g_assert_cmpint(st_test_ask(world, "items_at(1,0,'wood')"), ==, 5);
}

static void test_a_door_replaces_a_wall_and_a_wall_a_tree(void)
{
    g_autoptr(StWorld) world = st_test_world_new("#TC\n");
    st_test_do(world, "{'do':'place','what':'door','at':[0,0]}");
    st_test_do(world, "{'do':'paint','layer':'wall','with':'rock','rect':[1,0,2,1]}");
    g_assert_true(st_test_ask(world, "wall_at(0,0) == '' and thing_at(0,0) == 'door'"));
    g_assert_true(st_test_ask(world, "count('tree') == 0 and count('crate') == 1"));
}

static void test_facing_turns_a_footprint(void)
{
    g_autoptr(StWorld) world = st_test_world_new("..\n"
                                                 "..\n");
    st_test_do(world, "{'do':'place','what':'bed','at':[0,0],'facing':'east'}");
    g_assert_true(st_test_ask(world, "thing_at(1,0) == 'bed' and thing_at(0,1) == ''"));
    st_test_do(world, "{'do':'set','target':[1,0],'field':'facing','value':'north'}");
    g_assert_true(st_test_ask(world, "thing_at(1,0) == '' and thing_at(0,1) == 'bed'"));
}

static void test_a_moved_crate_takes_its_contents(void)
{
    g_autoptr(StWorld) world = st_test_world_new("C..\n");
    st_test_do(world, "{'do':'place','what':'wood','count':200,'at':[0,0]}");
    st_test_do(world, "{'do':'set','target':[0,0],'field':'label','value':'Timber'}");
    st_test_do(world, "{'do':'set','target':[0,0],'field':'at','value':[2,0]}");
    g_assert_cmpstr(st_world_text(world, st_world_thing_at(world, (StCell){2, 0})->label), ==,
                    "Timber");
    g_assert_cmpint(st_test_ask(world, "items_at(2,0,'wood')"), ==, 200);
}

static void test_remove_takes_entities_and_leaves_tiles_and_zones(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@#TC\n");
    st_test_do(world, "{'do':'zone','kind':'sleeping','at':[0,0]}");
    st_test_do(world, "{'do':'place','what':'wood','count':200,'at':[3,0]}");
    st_test_do(world, "{'do':'designate','order':'chop','at':[2,0]}");
    st_test_do(world, "{'do':'remove','rect':[0,0,4,1]}");
    g_assert_cmpint(st_test_ask(world, "count('wood_wall')"), ==, 1);
    g_assert_nonnull(st_world_zone_at(world, (StCell){0, 0}));
    g_assert_cmpuint(st_entities_total(&world->entities), ==, 1);
}

static void test_a_named_zone_grows_and_keeps_its_settings(void)
{
    g_autoptr(StWorld) world = st_test_world_new("...\n");
    st_test_do(world,
               "{'do':'zone','name':'P','kind':'stockpile','at':[0,0],'priority':'critical'}");
    st_test_do(world, "{'do':'zone','name':'P','at':[2,0]}");
    const StZone *zone = st_world_zone_at(world, (StCell){2, 0});
    g_assert_true(zone == st_world_zone_at(world, (StCell){0, 0}));
    g_assert_cmpint(zone->storage.priority, ==, ST_PRIORITY_CRITICAL);
    st_test_do(world, "{'do':'unzone','rect':[0,0,3,1]}");
    g_assert_null(st_world_find_named(world, "P"));
}

static void test_the_limits_on_entities_hold(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 501, 500, 1);
    st_test_refused(world, "{'do':'place','what':'tree','rect':[0,0,501,500]}", "250000 entities");
    st_test_refused(world, "{'do':'place','what':'colonist','rect':[0,0,69,29]}", "2000 pawns");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/commands/refusals-name-their-cause", test_refusals_name_their_cause);
    g_test_add_func("/commands/an-order-is-not-taken-for-another-errand",
                    test_an_order_is_not_taken_for_another_errand);
    g_test_add_func("/commands/reads-as-people-type", test_reads_as_people_type);
    g_test_add_func("/commands/a-door-replaces-a-wall-and-a-wall-a-tree",
                    test_a_door_replaces_a_wall_and_a_wall_a_tree);
    g_test_add_func("/commands/facing-turns-a-footprint", test_facing_turns_a_footprint);
    g_test_add_func("/commands/a-moved-crate-takes-its-contents",
                    test_a_moved_crate_takes_its_contents);
    g_test_add_func("/commands/remove-takes-entities-and-leaves-tiles-and-zones",
                    test_remove_takes_entities_and_leaves_tiles_and_zones);
    g_test_add_func("/commands/a-named-zone-grows-and-keeps-its-settings",
                    test_a_named_zone_grows_and_keeps_its_settings);
    g_test_add_func("/commands/the-limits-on-entities-hold", test_the_limits_on_entities_hold);
    return g_test_run();
}
