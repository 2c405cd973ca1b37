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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layers/a-row-overrides-only-the-fields-it-gives",
                    test_a_row_overrides_only_the_fields_it_gives);
    g_test_add_func("/layers/removed-withdraws-and-was-renames",
                    test_removed_withdraws_and_was_renames);
    g_test_add_func("/layers/bad-rows-are-named", test_bad_rows_are_named);
    return g_test_run();
}
