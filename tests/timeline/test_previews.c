/* What the previews of rows say, against the rules and against the simulation itself. */
#include "edit/chain.h"
#include "sim/work/recipe_outlook.h"
#include "support/support.h"
#include "timeline/question.h"
#include "timeline/thought_record.h"

static StWorld *camp_new(void)
{
    StWorld *world = st_test_world_new("........\n"
                                       ".@....@.\n"
                                       "........\n"
                                       "........\n");
    st_test_do(
        world,
        "{'do':'define','registry':'recipes','row':{'id':'carve','workbench_type':'smithy',"
        "'outputs':{'sword':1},'skill':'crafting','duration_ticks':500,'min_skill_required':2}}");
    return world;
}

static StRow row_of(const StWorld *world, StRegistry registry, const char *id)
{
    StRow row = st_defs_find(world->defs, registry, id);
    g_assert_cmpint(row, !=, 0);
    return row;
}

static void test_a_recipe_takes_as_long_as_it_says(void)
{
    g_autoptr(StWorld) world = camp_new();
    StRow carve = row_of(world, ST_REGISTRY_RECIPES, "carve");
    g_assert_false(st_recipe_outlook(world, carve, 1).allowed);
    g_assert_true(st_recipe_outlook(world, carve, 2).allowed);
    /* At a speed of 0.7, and 0.1 more a level. */
    g_assert_cmpint(st_recipe_outlook(world, carve, 3).ticks, ==, 500);
    g_assert_cmpint(st_recipe_outlook(world, carve, 8).ticks, ==, 334);

    st_test_do(world, "{'do':'place','what':'smithy','at':[3,1]}");
    st_test_do(world, "{'do':'bill','at':[3,1],'recipe':'carve'}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'work.crafting','value':'off'}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'skills.crafting','value':8}");
    st_test_run(world, 200);
    const StJob *job = &st_test_pawn(world, "Ada")->job;
    g_assert_cmpint(job->kind, ==, ST_JOB_CRAFT);
    g_assert_cmpint(job->work_ends - job->step_began, ==, 334);
}

static void test_legendary_needs_a_bonus(void)
{
    g_autoptr(StWorld) world = camp_new();
    StRow carve = row_of(world, ST_REGISTRY_RECIPES, "carve");
    g_assert_true(st_recipe_has_quality(world->defs, carve));
    const StTuning *tuning = &world->defs->tuning;
    StOutlook master = st_recipe_outlook(world, carve, 10);
    g_assert_cmpint(master.odds_permille[ST_QUALITY_LEGENDARY], ==, 0);
    g_assert_cmpint(master.odds_permille[ST_QUALITY_MASTERWORK], ==,
                    1000 + 10 * tuning->quality_per_level -
                        tuning->quality_above[ST_QUALITY_MASTERWORK]);
    g_assert_cmpint(st_recipe_outlook(world, carve, 0).odds_permille[ST_QUALITY_SHODDY], ==,
                    tuning->quality_above[ST_QUALITY_NORMAL]);
}

static char *describe_chain(const StWorld *world, const char *recipe, guint breadth)
{
    g_auto(StChain) chain =
        st_chain_of(world->defs, row_of(world, ST_REGISTRY_RECIPES, recipe), breadth);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < chain.links->len; i++) {
        StChainLink link = g_array_index(chain.links, StChainLink, i);
        StRowRef from = g_array_index(chain.nodes, StChainNode, link.from).row;
        StRowRef to = g_array_index(chain.nodes, StChainNode, link.to).row;
        g_string_append_printf(text, "%s>%d>%s ", st_defs_id(world->defs, from.registry, from.row),
                               link.count, st_defs_id(world->defs, to.registry, to.row));
    }
    g_string_append_printf(text, "+%u", chain.left_out);
    return g_string_free(text, FALSE);
}

static void test_a_chain_follows_sources_uses_and_loops(void)
{
    g_autoptr(StWorld) world = camp_new();
    st_test_do(world, "{'do':'define','registry':'items','row':{'id':'sap','category':'wood'}}");
    st_test_do(world, "{'do':'define','registry':'items','row':{'id':'glue','category':'wood'}}");
    st_test_do(world, "{'do':'define','registry':'walls','row':{'id':'resin',"
                      "'yields':{'sap':6},'gather_ticks':10}}");
    st_test_do(world,
               "{'do':'define','registry':'recipes','row':{'id':'boil','workbench_type':'hearth',"
               "'inputs':{'sap':3},'outputs':{'glue':2},'duration_ticks':5}}");
    g_autofree char *plain = describe_chain(world, "boil", 4);
    g_assert_cmpstr(plain, ==, "sap>3>boil boil>2>glue resin>6>sap +0");

    st_test_do(world,
               "{'do':'define','registry':'recipes','row':{'id':'melt','workbench_type':'hearth',"
               "'inputs':{'glue':5},'outputs':{'sap':1},'duration_ticks':5}}");
    g_autofree char *loop = describe_chain(world, "boil", 1);
    g_assert_cmpstr(loop, ==, "sap>3>boil boil>2>glue melt>1>sap glue>5>melt +1");
}

static void test_a_thought_is_had_while_its_condition_holds(void)
{
    g_autoptr(StWorld) world = camp_new();
    st_test_do(world, "{'do':'define','registry':'thoughts','row':{'id':'musing','modifier':7,"
                      "'when':'me == \\'Bram\\' and tick >= 1000 and tick < 3000'}}");
    g_autoptr(StSnapshot) start = st_snapshot_new(world, NULL);
    g_autoptr(GPtrArray) commands =
        g_ptr_array_new_with_free_func((GDestroyNotify)st_command_unref);
    g_autoptr(StRun) run = st_run_new(start, commands);
    g_autoptr(StThoughtRecord) record =
        st_thought_record_new(run, row_of(world, ST_REGISTRY_THOUGHTS, "musing"), 10000, NULL);

    const StThinker *thinkers = &g_array_index(record->thinkers, StThinker, 0);
    g_assert_cmpuint(record->thinkers->len, ==, 2);
    g_assert_cmpuint(thinkers[0].spells->len, ==, 0);
    g_assert_cmpstr(thinkers[1].name, ==, "Bram");
    g_assert_cmpuint(thinkers[1].spells->len, ==, 1);
    StThoughtSpell spell = g_array_index(thinkers[1].spells, StThoughtSpell, 0);
    /* Conditions are tried every 100 ticks. */
    g_assert_true(spell.from == 1000 || spell.from == 1100);
    g_assert_cmpint(spell.until - spell.from, ==, 2000);
    g_assert_cmpint(spell.mood, ==, 7);
    g_assert_cmpfloat_with_epsilon(record->share, 0.1, 1e-9);

    st_test_run(world, 2000);
    StMoodSample sample = g_array_index(record->moods, StMoodSample, 20);
    g_assert_cmpint(sample.tick, ==, 2000);
    g_assert_cmpint((int64_t)(2 * sample.mean), ==,
                    st_test_ask(world, "mood(\"Ada\") + mood(\"Bram\")"));
}

static void test_the_next_roll_lies_ahead(void)
{
    g_autoptr(StScenario) scenario = st_scenario_new(camp_new());
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    StQuestion question = {.tick = ST_TICKS_PER_DAY, .event = 1, .next_roll = true};
    g_autoptr(StExplanation) answer = st_replay_answer(replay, question, NULL);
    g_assert_cmpint(st_value_get(answer->facts, "tick")->number, ==, 2L * ST_TICKS_PER_DAY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/previews/a-recipe-takes-as-long-as-it-says",
                    test_a_recipe_takes_as_long_as_it_says);
    g_test_add_func("/previews/legendary-needs-a-bonus", test_legendary_needs_a_bonus);
    g_test_add_func("/previews/a-chain-follows-sources-uses-and-loops",
                    test_a_chain_follows_sources_uses_and_loops);
    g_test_add_func("/previews/a-thought-is-had-while-its-condition-holds",
                    test_a_thought_is_had_while_its_condition_holds);
    g_test_add_func("/previews/the-next-roll-lies-ahead", test_the_next_roll_lies_ahead);
    return g_test_run();
}
