#include "io/packs.h"
#include "support/support.h"

static StDefs *load(const char *own, GError **error)
{
    g_autoptr(StValue) rows = st_test_json(own);
    return st_packs_load(NULL, rows, error);
}

static void test_a_row_overrides_only_the_fields_it_gives(void)
{
    g_autoptr(StDefs) defs = load("{'terrain':[{'id':'sand','fertile':true}]}", NULL);
    const StTerrainDef *sand =
        st_defs_terrain(defs, st_defs_find(defs, ST_REGISTRY_TERRAIN, "sand"));
    g_assert_true(sand->fertile);
    g_assert_cmpint(sand->speed_permille, ==, 500);
}

static void test_removed_withdraws_and_was_renames(void)
{
    g_autoptr(StDefs) defs = load("{'floors':[{'id':'carpet','removed':true}],"
                                  " 'items':[{'id':'timber','was':['wood']}]}",
                                  NULL);
    g_assert_cmpint(st_defs_find(defs, ST_REGISTRY_FLOORS, "carpet"), ==, 0);
    const StThingDef *tree = st_defs_thing(defs, st_defs_find(defs, ST_REGISTRY_THINGS, "tree"));
    StRow yielded = st_defs_amounts(defs, tree->yield.items).items[0].row;
    g_assert_cmpstr(st_defs_id(defs, ST_REGISTRY_ITEMS, yielded), ==, "timber");
}

static void test_bad_rows_are_named(void)
{
    static const char *const cases[][2] = {
        {"{'terrain':[{'id':'sand','speed':-1}]}",
         "data.terrain.sand.speed: -1 is too low; use 0 to 8"},
        {"{'terrain':[{'id':'sand','speed':0.0004}]}", "use at most three decimals"},
        {"{'terrain':[{'id':'a'},{'id':'A'}]}", "two rows have the id"},
        {"{'terrain':[{'label':'x'}]}", "data.terrain[0].id: is missing"},
        {"{'terrain':{}}", "data.terrain: expected a list, not an object"},
        {"{'walls':[{'id':'rock','yields':{'stone':1}}]}",
         "rock.yields: there is no \"stone\" in items"},
        {"{'items':[{'id':'wood','removed':true}]}", "there is no \"wood\" in items"},
        {"{'things':[{'id':'bed','speed':0}]}", "data.things.bed: nobody could get into"},
        {"{'tuning':[{'id':'step_ticks','removed':true}]}", "data.tuning.step_ticks: is missing"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(load(cases[i][0], &error));
        st_assert_says(error, cases[i][1]);
    }
}

/* Each suggestion compares its id with every row's. */
static void test_only_the_first_faults_suggest_an_id(void)
{
    g_autoptr(GString) own = g_string_new("{'recipes':[");
    for (int i = 0; i < 101; i++)
        g_string_append_printf(own, "%s{'id':'r%d','inputs':{'wod':1}}", i > 0 ? "," : "", i);
    g_autoptr(StValue) rows = st_test_json(g_string_append(own, "]}")->str);
    g_autoptr(StValue) packs = st_packs_read(NULL, NULL);
    g_autoptr(StDefs) defs = st_defs_assemble(&(StLayers){.packs = packs, .own = rows}, NULL);
    g_assert_cmpstr(st_defs_find_fault(defs, ST_REGISTRY_RECIPES, "r99", NULL)->message, ==,
                    "recipes.r99.inputs: there is no \"wod\" in items; the nearest is \"wood\"");
    g_assert_cmpstr(st_defs_find_fault(defs, ST_REGISTRY_RECIPES, "r100", NULL)->message, ==,
                    "recipes.r100.inputs: there is no \"wod\" in items");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layers/a-row-overrides-only-the-fields-it-gives",
                    test_a_row_overrides_only_the_fields_it_gives);
    g_test_add_func("/layers/removed-withdraws-and-was-renames",
                    test_removed_withdraws_and_was_renames);
    g_test_add_func("/layers/bad-rows-are-named", test_bad_rows_are_named);
    g_test_add_func("/layers/only-the-first-faults-suggest-an-id",
                    test_only_the_first_faults_suggest_an_id);
    return g_test_run();
}
