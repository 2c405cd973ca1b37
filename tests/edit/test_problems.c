#include "edit/problems.h"
#include "io/samples.h"
#include "support/support.h"

/* "code x,y" for each, a line each. */
static char *list(const StWorld *world)
{
    g_autoptr(GArray) problems = st_problems_list(world);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++) {
        const StProblem *problem = &g_array_index(problems, StProblem, i);
        g_string_append_printf(text, "%s %d,%d\n", problem->code, problem->cell.x, problem->cell.y);
    }
    return g_string_free(text, FALSE);
}

static StWorld *sound_colony(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StWorld *world = st_world_new(defs, 30, 30, 1);
    st_test_do(world, "{'do':'place','what':'colonist','at':[1,1]}");
    st_test_do(world, "{'do':'place','what':'bed','rect':[3,0,2,1]}");
    st_test_do(world, "{'do':'place','what':'crate','at':[6,0]}");
    st_test_do(world, "{'do':'place','what':'meal','at':[6,0]}");
    return world;
}

#define RING(rect) "{'do':'paint','layer':'wall','with':'wood_wall','outline':true,'rect':" rect "}"

static void test_each_mistake_is_listed_at_its_place_and_its_fix_mends_it(void)
{
    static const struct {
        const char *commands[3];
        const char *listed;
        bool has_fix;
    } cases[] = {
        {{"{'do':'paint','layer':'wall','with':'rock','at':[1,1]}"}, "pawn_blocked 1,1\n", true},
        {{"{'do':'paint','layer':'wall','with':'rock','at':[3,1]}"}, "thing_blocked 3,0\n", true},
        {{"{'do':'place','what':'colonist','at':[11,11]}",
          "{'do':'paint','layer':'wall','with':'rock','outline':true,'rect':[10,10,3,3]}"},
         "sealed_in 11,11\n",
         true},
        {{RING("[10,10,3,3]")}, "room_without_door 11,11\n", true},
        {{RING("[10,10,11,10]"), "{'do':'place','what':'door','at':[15,10]}"},
         "room_too_large 11,11\n",
         true},
        {{"{'do':'place','what':'hearth','at':[9,9]}", "{'do':'place','what':'table','at':[9,10]}"},
         "bench_blocked 9,9\n",
         true},
        {{"{'do':'place','what':'crate','at':[0,29]}",
          "{'do':'paint','layer':'wall','with':'rock','cells':[[0,28],[1,29]]}"},
         "crate_blocked 0,29\n",
         false},
        {{"{'do':'paint','layer':'terrain','with':'sand','at':[9,9]}",
          "{'do':'zone','kind':'growing','rect':[8,8,3,3]}"},
         "barren_field 9,9\n",
         true},
        {{"{'do':'paint','layer':'wall','with':'rock','rect':[10,10,3,3]}",
          "{'do':'designate','order':'mine','at':[11,11]}"},
         "designation_unreachable 11,11\n",
         true},
        {{"{'do':'paint','layer':'wall','with':'rock','rect':[10,10,3,3]}",
          "{'do':'designate','order':'mine','rect':[10,11,2,1]}"},
         "",
         false},
        {{"{'do':'designate','order':'build','what':'bed','at':[9,9]}",
          "{'do':'set','target':'Ada','field':'work.construction','value':'off'}"},
         "designation_unworked 9,9\n",
         false},
        {{"{'do':'place','what':'hearth','at':[9,9]}",
          "{'do':'bill','at':[9,9],'recipe':'cook_meal','min_skill':10}"},
         "bill_unworked 9,9\n",
         false},
        {{"{'do':'place','what':'hearth','at':[9,9]}",
          "{'do':'bill','at':[9,9],'recipe':'cook_meal'}",
          "{'do':'set','target':'Ada','field':'work.cooking','value':'off'}"},
         "bill_unworked 9,9\n",
         false},
        {{"{'do':'place','what':'hearth','at':[9,9]}",
          "{'do':'bill','at':[9,9],'recipe':'cook_meal','min_skill':10,'paused':true}"},
         "",
         false},
        {{"{'do':'forbid','at':[6,0]}"}, "no_food 1,1\n", false},
        {{"{'do':'remove','at':[6,0],'only':'things'}"}, "no_storage 1,1\n", true},
        {{"{'do':'remove','rect':[3,0,2,1]}"}, "too_few_beds -1,-1\n", false},
        {{"{'do':'define','registry':'items','row':{'id':'myrrh','category':'gold'}}",
          "{'do':'define','registry':'recipes','row':{'id':'cook_meal','inputs':{'myrrh':1}}}"},
         "ingredient_unprovided -1,-1\n",
         false},
        {{"{'do':'define','registry':'events','row':{'id':'x','category':'lore','weight':0}}"},
         "event_never_fires -1,-1\n",
         false},
        {{"{'do':'define','registry':'recipes','row':{'id':'cook_meal','duration_tick':9,'sound':1}"
          "}"},
         "near_miss_key -1,-1\n",
         false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StWorld) world = sound_colony();
        for (size_t j = 0; j < G_N_ELEMENTS(cases[i].commands) && cases[i].commands[j] != NULL; j++)
            st_test_do(world, cases[i].commands[j]);
        g_autofree char *listed = list(world);
        g_assert_cmpstr(listed, ==, cases[i].listed);

        g_autoptr(GArray) problems = st_problems_list(world);
        const StCommand *fix = problems->len > 0 ? g_array_index(problems, StProblem, 0).fix : NULL;
        g_assert_cmpint(fix != NULL, ==, cases[i].has_fix);
        if (fix == NULL)
            continue;
        g_assert_true(st_command_run(fix, world, NULL));
        g_autofree char *left = list(world);
        g_assert_cmpstr(left, ==, "");
    }
}

static void test_a_flood_of_one_problem_is_summed_up(void)
{
    g_autoptr(StWorld) world = sound_colony();
    st_test_do(world, "{'do':'paint','layer':'wall','with':'rock','rect':[10,10,12,12]}");
    st_test_do(world, "{'do':'designate','order':'mine','rect':[11,11,10,10]}");
    g_autoptr(GArray) problems = st_problems_list(world);
    g_assert_cmpuint(problems->len, ==, 51);
    g_assert_cmpstr(g_array_index(problems, StProblem, 50).message, ==, "50 more like this");
}

static void test_the_samples_list_none(void)
{
    g_auto(GStrv) names = st_samples_list();
    g_assert_nonnull(names[0]);
    for (char **name = names; *name != NULL; name++) {
        g_autoptr(StScenario) sample = st_samples_load(*name, NULL);
        g_autofree char *listed = list(sample->start);
        g_assert_cmpstr(listed, ==, "");
    }
}

static void test_a_large_room_is_listed_until_all_of_it_has_a_roof(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 14, 14, 1);
    st_test_do(
        world,
        "{'do':'paint','layer':'wall','with':'wood_wall','rect':[1,1,11,11],'outline':true}");
    st_test_do(world, "{'do':'place','what':'door','at':[5,11]}");
    st_test_do(world, "{'do':'paint','layer':'roof','with':true,'rect':[2,2,9,9]}");
    g_autoptr(GArray) roofed = st_problems_list(world);
    g_assert_cmpuint(roofed->len, ==, 0);
    st_test_do(world, "{'do':'paint','layer':'roof','with':null,'at':[10,10]}");
    g_autoptr(GArray) leaky = st_problems_list(world);
    g_assert_cmpuint(leaky->len, ==, 1);
    g_assert_cmpstr(g_array_index(leaky, StProblem, 0).code, ==, "room_too_large");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/problems/each-mistake-is-listed-at-its-place-and-its-fix-mends-it",
                    test_each_mistake_is_listed_at_its_place_and_its_fix_mends_it);
    g_test_add_func("/problems/a-flood-of-one-problem-is-summed-up",
                    test_a_flood_of_one_problem_is_summed_up);
    g_test_add_func("/problems/the-samples-list-none", test_the_samples_list_none);
    g_test_add_func("/problems/a-large-room-is-listed-until-all-of-it-has-a-roof",
                    test_a_large_room_is_listed_until_all_of_it_has_a_roof);
    return g_test_run();
}
