#include "edit/problems.h"
#include "sim/conditions.h"
#include "support/support.h"

/* "code id" for each problem of the built-in data under `own`, which it takes. */
static char *list(StValue *own)
{
    g_autoptr(StValue) taken = own;
    g_autoptr(StDefs) base = st_test_defs();
    g_autoptr(StDefs) defs = st_defs_assemble(&(StLayers){base->packs, .own = taken}, NULL);
    st_conditions_add_faults(defs);
    g_autoptr(StWorld) world = st_world_new(defs, 2, 2, 1);
    g_autoptr(GArray) problems = st_problems_list(world);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++) {
        const StProblem *problem = &g_array_index(problems, StProblem, i);
        const char *id = st_defs_id(defs, problem->row.registry, problem->row.row);
        g_string_append_printf(text, "%s %s\n", problem->code, id != NULL ? id : "-");
    }
    return g_string_free(text, FALSE);
}

#define ITEMS "'items':[{'id':'a','category':'gold'},{'id':'b','category':'gold'}]"
#define RECIPE(id, inputs, outputs)                                                                \
    "{'id':'" id "','workbench_type':'smithy','inputs':{" inputs "},'outputs':{" outputs "}}"
#define EVENT(id, rest) "{'id':'" id "','category':'lore'," rest "}"
#define FIRES(id) "'effects':[{'do':'event','event':'" id "'}]"

static void test_each_mistake_is_listed_with_its_row(void)
{
    static const char *const cases[][2] = {
        {"", ""},
        {"'recipes':[{'id':'cremate','inputs':{'wod':1}}]", "dangling_id cremate\n"},
        {"'recipes':[{'id':'cremate','duration_ticks':0}]", "invalid_row cremate\n"},
        {"'recipes':[{'id':'cremate','workbench_type':null}]", "recipe_without_bench cremate\n"},
        {"'things':[{'id':'pyre','build_ticks':0}]", "recipe_without_bench cremate\n"},
        {ITEMS ",'recipes':[" RECIPE("x", "'a':1", "'b':1") "," RECIPE("y", "'b':1", "") "]",
         "ingredient_unprovided x\n"},
        {ITEMS ",'recipes':[" RECIPE("x", "'a':1", "'b':1") "," RECIPE("y", "'b':1", "'a':1") "]",
         "ingredient_unprovided x\ningredient_unprovided y\n"},
        /* Ten wood give eight boards. */
        {"'recipes':[" RECIPE("x", "'boards':8", "'wood':10") "]", ""},
        {"'recipes':[" RECIPE("x", "'boards':8", "'wood':9") "]", ""},
        {"'recipes':[" RECIPE("x", "'boards':8", "'wood':11") "]",
         "items_from_nothing saw_boards\n"},
        {"'recipes':[" RECIPE("x", "'boards':4", "'wood':5,'meat':1") "]",
         "items_from_nothing saw_boards\n"},
        {"'recipes':[" RECIPE("x", "'boards':8,'flax':1", "'wood':99") "]", ""},
        {"'recipes':[" RECIPE("x", "'wood':999999", "'wood':1000000") "]",
         "items_from_nothing x\n"},
        {"'recipes':[" RECIPE("x", "", "'wood':1") "]", ""},
        {"'events':[" EVENT("x", "'weight':0," FIRES("y")) "," EVENT("y",
                                                                     "'weight':0," FIRES("x")) "]",
         "event_never_fires x\nevent_never_fires y\n"},
        {"'events':[" EVENT("x", "'weight':0") "," EVENT("y", FIRES("x")) "]", ""},
        {"'events':[" EVENT("x", "'when':'hour >= 22 and beds > 0'") "]", "event_never_fires x\n"},
        {"'events':[" EVENT("x", "'when':'hour >= 22 or beds > 0'") "]", ""},
        {"'events':[" EVENT("x", "'when':'day < 9','min_day':9") "]", "event_never_fires x\n"},
        {"'events':[" EVENT("x", "'when':'day <= 9','min_day':9") "]", ""},
        {"'events':[" EVENT("x", "'when':'season == \\'winter\\'','season_filter':['spring']") "]",
         "event_never_fires x\n"},
        {"'events':[" EVENT("x", "'when':'not (season != \\'winter\\')'") "]", ""},
        {"'events':[" EVENT("x", "'text':'%pawn% gets 5%, or 50%off% all'") "]", ""},
        {"'events':[" EVENT("x", "'choices':[{'id':'a','label':'Ask %Pawn%'}]") "]",
         "unknown_text_name x\n"},
        {"'items':[{'id':'wood','label':'%pawn% wood'}]", "unknown_text_name wood\n"},
        {"'items':[{'id':'wood','cue':{'colour':'#000000'}}]", "near_miss_key wood\n"},
        {"'recipies':[],'quests':[]", "near_miss_key -\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *json = g_strdup_printf("{%s}", cases[i][0]);
        g_test_message("%s", json);
        g_autofree char *listed = list(st_test_json(json));
        g_assert_cmpstr(listed, ==, cases[i][1]);
    }
}

enum {
    MOST_GOODS = 14,
};

static StValue *name_of(const char *stem, int number)
{
    return st_value_take_text(ST_VALUE_STRING, g_strdup_printf("%s%d", stem, number));
}

static void add_recipe(StValue *recipes, const int *takes, const int *gives, int goods)
{
    StValue *inputs = st_value_object();
    StValue *outputs = st_value_object();
    for (int good = 0; good < goods; good++) {
        g_autoptr(StValue) id = name_of("good", good);
        if (takes[good] > 0)
            st_value_add(inputs, id->text, st_value_int(takes[good]));
        if (gives[good] > 0)
            st_value_add(outputs, id->text, st_value_int(gives[good]));
    }
    st_value_append(recipes, st_value_object_of("id", name_of("step", (int)recipes->length),
                                                "inputs", inputs, "outputs", outputs, NULL));
}

/* Good n has the price n + 1, and no recipe adds to the worth, so no loop gains. A last recipe
 * undoes the first three together; with `gaining`, it gives one more. */
static StValue *priced_economy(GRand *luck, bool gaining)
{
    int goods = g_rand_int_range(luck, 2, MOST_GOODS + 1);
    StValue *items = st_value_list();
    StValue *recipes = st_value_list();
    for (int good = 0; good < goods; good++)
        st_value_append(items, st_value_object_of("id", name_of("good", good), "category",
                                                  st_value_string("gold"), NULL));
    int taken[MOST_GOODS] = {0};
    int given[MOST_GOODS] = {0};
    for (int step = 0, steps = g_rand_int_range(luck, 3, 4 * goods); step < steps; step++) {
        int takes[MOST_GOODS] = {0};
        int gives[MOST_GOODS] = {0};
        int worth = 0;
        for (int i = 0; i < 4; i++) {
            int good = g_rand_int_range(luck, 0, goods);
            int count = g_rand_int_range(luck, 1, 6);
            (i < 2 ? takes : gives)[good] += count;
            worth += (i < 2 ? -count : count) * (good + 1);
        }
        takes[0] += MAX(worth, 0) + (step >= 3 ? g_rand_int_range(luck, 0, 2) : 0);
        gives[0] += MAX(-worth, 0);
        add_recipe(recipes, takes, gives, goods);
        for (int good = 0; good < goods && step < 3; good++) {
            taken[good] += takes[good];
            given[good] += gives[good];
        }
    }
    taken[goods - 1] += gaining;
    add_recipe(recipes, given, taken, goods); /* NOLINT(readability-suspicious-call-argument) */
    return st_value_object_of("items", items, "recipes", recipes, NULL);
}

static void test_loops_are_listed_just_when_they_gain(void)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(6);
    for (int round = 0; round < (g_test_thorough() ? 4000 : 60); round++) {
        bool gaining = round % 2 == 1;
        g_autofree char *listed = list(priced_economy(luck, gaining));
        g_assert_cmpint(strstr(listed, "items_from_nothing") != NULL ? round : -1, ==,
                        gaining ? round : -1);
        g_assert_null(strstr(listed, "loops_unchecked"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/data-checks/each-mistake", test_each_mistake_is_listed_with_its_row);
    g_test_add_func("/data-checks/loops", test_loops_are_listed_just_when_they_gain);
    return g_test_run();
}
