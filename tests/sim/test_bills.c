/* Workbenches and their bills. A pawn first acts at tick 1, and at skill 3 works at speed 1. */
#include "sim/lab.h"
#include "sim/work/bills.h"

/* A lathe at 2,0 faces 2,1. It turns 2 wood into a peg, or 1 into a dowel. */
static StWorld *workshop(void)
{
    StWorld *world = lab_new("............\n"
                             "..@.........\n"
                             "............\n");
    lab_define(world, "things", "'id':'lathe'");
    lab_define(world, "items", "'id':'peg','category':'tool'");
    lab_define(world, "items", "'id':'dowel','category':'tool'");
    const char *at_lathe = "'workbench_type':'lathe','skill':'crafting','duration_ticks':300";
    lab_define(world, "recipes", "'id':'peg','inputs':{'wood':2},'outputs':{'peg':1},%s", at_lathe);
    lab_define(world, "recipes", "'id':'dowel','inputs':{'wood':1},'outputs':{'dowel':1},%s",
               at_lathe);
    lab_place(world, "lathe", 2, 0);
    lab_do(world, "'do':'place','what':'wood','count':21,'at':[0,2]");
    return world;
}

static void bill(StWorld *world, const char *members)
{
    lab_do(world, "'do':'bill','at':[2,0],%s", members);
}

static guint bills_left(const StWorld *world)
{
    return ST_SPAN_LENGTH(StBill, st_world_thing_at(world, (StCell){2, 0})->bills);
}

static void test_a_counted_bill_runs_down_and_goes(void)
{
    g_autoptr(StWorld) world = workshop();
    bill(world, "'recipe':'peg','mode':'count','count':3");
    st_test_run_until(world, "total('peg') == 2", 2000);
    g_assert_cmpuint(bills_left(world), ==, 1);
    st_test_run(world, 3000);
    assert_equals(world, "items_at(2,1,'peg')", 3);
    assert_equals(world, "total('wood')", 21 - 3 * 2);
    g_assert_cmpuint(bills_left(world), ==, 0);
}

static void test_a_bill_for_ever_stops_only_for_want_of_ingredients(void)
{
    g_autoptr(StWorld) world = workshop();
    bill(world, "'recipe':'peg','mode':'forever'");
    st_test_run(world, 6000);
    assert_holds(world, "total('peg') == 10 and total('wood') == 1");
    lab_place(world, "wood", 9, 2);
    st_test_run_until(world, "total('peg') == 11 and total('wood') == 0", 1000);
}

static void test_an_until_bill_stops_at_its_stock_and_starts_again(void)
{
    g_autoptr(StWorld) world = workshop();
    lab_do(world, "'do':'zone','kind':'stockpile','at':[5,2],'accepts':['tool']");
    lab_place(world, "peg", 5, 2);
    bill(world, "'recipe':'peg','mode':'until','count':4");
    st_test_run(world, 4000);
    assert_holds(world, "stock('peg') == 4 and total('peg') == 4");
    lab_do(world, "'do':'set','target':[5,2],'field':'count','value':2");
    st_test_run(world, 4000);
    assert_equals(world, "total('peg')", 4);
    assert_equals(world, "total('wood')", 21 - (3 + 2) * 2);
}

static void test_the_first_bill_that_can_be_done_is_done_first(void)
{
    g_autoptr(StWorld) world = workshop();
    bill(world, "'recipe':'peg','mode':'forever','paused':true");
    bill(world, "'recipe':'dowel','mode':'count','count':2");
    bill(world, "'recipe':'peg','mode':'count','count':1");
    st_test_run_until(world, "total('peg') == 1", 2000);
    assert_equals(world, "total('dowel')", 2);
    st_test_run(world, 2000);
    assert_equals(world, "total('peg')", 1);
}

static void test_a_place_in_the_list_outweighs_distance_which_breaks_ties(void)
{
    for (int second = 0; second <= 1; second++) {
        g_autoptr(StWorld) world = workshop();
        lab_place(world, "lathe", 11, 0);
        lab_do(world, "'do':'bill','at':[11,0],'recipe':'dowel'");
        if (second)
            bill(world, "'recipe':'dowel','paused':true");
        bill(world, "'recipe':'peg'");
        st_test_run_until(world, "total('peg') + total('dowel') == 1", 1000);
        assert_equals(world, "total('dowel')", second);
    }
}

static void test_the_least_skill_of_a_bill_or_recipe_bars_it(void)
{
    g_autoptr(StWorld) world = workshop();
    lab_define(world, "recipes", "'id':'dowel','min_skill_required':5");
    bill(world, "'recipe':'dowel'");
    bill(world, "'recipe':'peg','min_skill':4");
    for (int skill = 3; skill <= 5; skill++) {
        lab_do(world, "'do':'set','target':'Ada','field':'skills.crafting','value':%d", skill);
        st_test_run(world, 2000);
        assert_equals(world, "total('peg')", skill >= 4);
        assert_equals(world, "total('dowel')", skill >= 5);
    }
}

static void test_ingredients_below_the_least_quality_are_left(void)
{
    g_autoptr(StWorld) world = workshop();
    lab_define(world, "items", "'id':'wood','quality':true");
    lab_do(world, "'do':'place','what':'wood','count':2,'quality':'excellent','at':[10,2]");
    lab_do(world, "'do':'place','what':'wood','count':2,'quality':'legendary','at':[11,2]");
    bill(world, "'recipe':'peg','mode':'forever','min_quality':'excellent'");
    st_test_run(world, 3000);
    assert_holds(world, "total('peg') == 2 and items_at(0,2,'wood') == 21");
}

static void test_the_recipes_own_skill_sets_the_time(void)
{
    g_autoptr(StWorld) world = workshop();
    lab_define(world, "recipes", "'id':'peg','inputs':{}");
    lab_set(world, "Ada", "skills.crafting", "8");
    lab_set(world, "Ada", "skills.cooking", "0");
    bill(world, "'recipe':'peg'");
    /* At a speed of 0.7 + 8 × 0.1. */
    g_assert_cmpint(st_test_run_until(world, "total('peg') == 1", 1000), ==, 1 + 200);
}

static void test_cooks_and_crafters_keep_to_their_own_recipes(void)
{
    for (int cooking = 0; cooking <= 1; cooking++) {
        g_autoptr(StWorld) world = workshop();
        lab_define(world, "recipes", "'id':'dowel','skill':'cooking'");
        lab_set(world, "Ada", cooking ? "work.crafting" : "work.cooking", "'off'");
        bill(world, "'recipe':'peg'");
        bill(world, "'recipe':'dowel'");
        st_test_run(world, 2000);
        assert_equals(world, "total('dowel')", cooking);
        assert_equals(world, "total('peg')", !cooking);
    }
}

static void test_ingredients_come_from_anywhere_but_a_forbidden_stack(void)
{
    g_autoptr(StWorld) world = workshop();
    lab_define(world, "recipes", "'id':'peg','inputs':{'wood':2,'cloth':80},'outputs':{'peg':5}");
    lab_do(world, "'do':'forbid','at':[0,2]");
    lab_place(world, "crate", 11, 0);
    lab_do(world, "'do':'place','what':'cloth','count':90,'at':[11,0]");
    lab_do(world, "'do':'place','what':'wood','rect':[7,2,2,1]");
    lab_set(world, "Ada", "work.hauling", "'off'");
    bill(world, "'recipe':'peg'");
    st_test_run_until(world, "total('peg') == 5", 3000);
    assert_holds(world, "total('cloth') == 10 and items_at(0,2,'wood') == 21");
}

static void test_the_product_lands_where_the_bench_faces(void)
{
    g_autoptr(StWorld) world = workshop();
    lab_do(world, "'do':'set','target':[2,0],'field':'facing','value':'east'");
    bill(world, "'recipe':'peg'");
    st_test_run_until(world, "items_at(3,0,'peg') == 1", 1000);
}

static void test_a_bill_withdrawn_midway_gives_back_its_ingredients(void)
{
    g_autoptr(StWorld) world = workshop();
    lab_do(world, "'do':'zone','kind':'stockpile','at':[0,2]");
    bill(world, "'recipe':'peg'");
    st_test_run_until(world, "job('Ada') == 'craft'", 1000);
    lab_do(world, "'do':'set','target':[2,0],'field':'bills','value':[]");
    st_test_run(world, 2000);
    assert_holds(world, "total('peg') == 0 and stock('wood') == 21");
}

static void assert_lack(const StWorld *world, const char *expected)
{
    const StThing *bench = st_world_thing_at(world, (StCell){2, 0});
    g_autofree char *lack = st_bill_describe_lack_of_workers(
        world, bench, ST_SPAN_ITEMS(const StBill, &world->arena, bench->bills));
    g_assert_cmpstr(lack, ==, expected);
}

static void test_a_lack_of_workers_is_judged_by_the_work_that_makes_it(void)
{
    static const char *const skills[] = {"null", "'labour'"};
    for (size_t i = 0; i < G_N_ELEMENTS(skills); i++) {
        g_autoptr(StWorld) world = workshop();
        lab_define(world, "recipes", "'id':'peg','skill':%s", skills[i]);
        lab_do(world, "'do':'set','target':'Ada','field':'skills.cooking','value':2");
        bill(world, "'recipe':'peg','mode':'forever'");
        assert_lack(world, NULL);
        st_test_run_until(world, "total('peg') == 1", 2000);
        lab_define(world, "recipes", "'id':'peg','min_skill_required':3");
        assert_lack(world, "it needs skill 3, and the best who does Cooking has 2");
        lab_do(world, "'do':'set','target':'Ada','field':'work.cooking','value':'off'");
        assert_lack(world, "nobody has Cooking switched on");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bills/a-counted-bill-runs-down-and-goes",
                    test_a_counted_bill_runs_down_and_goes);
    g_test_add_func("/bills/a-bill-for-ever-stops-only-for-want-of-ingredients",
                    test_a_bill_for_ever_stops_only_for_want_of_ingredients);
    g_test_add_func("/bills/an-until-bill-stops-at-its-stock-and-starts-again",
                    test_an_until_bill_stops_at_its_stock_and_starts_again);
    g_test_add_func("/bills/the-first-bill-that-can-be-done-is-done-first",
                    test_the_first_bill_that_can_be_done_is_done_first);
    g_test_add_func("/bills/a-place-in-the-list-outweighs-distance-which-breaks-ties",
                    test_a_place_in_the_list_outweighs_distance_which_breaks_ties);
    g_test_add_func("/bills/the-least-skill-of-a-bill-or-recipe-bars-it",
                    test_the_least_skill_of_a_bill_or_recipe_bars_it);
    g_test_add_func("/bills/ingredients-below-the-least-quality-are-left",
                    test_ingredients_below_the_least_quality_are_left);
    g_test_add_func("/bills/the-recipes-own-skill-sets-the-time",
                    test_the_recipes_own_skill_sets_the_time);
    g_test_add_func("/bills/cooks-and-crafters-keep-to-their-own-recipes",
                    test_cooks_and_crafters_keep_to_their_own_recipes);
    g_test_add_func("/bills/ingredients-come-from-anywhere-but-a-forbidden-stack",
                    test_ingredients_come_from_anywhere_but_a_forbidden_stack);
    g_test_add_func("/bills/the-product-lands-where-the-bench-faces",
                    test_the_product_lands_where_the_bench_faces);
    g_test_add_func("/bills/a-bill-withdrawn-midway-gives-back-its-ingredients",
                    test_a_bill_withdrawn_midway_gives_back_its_ingredients);
    g_test_add_func("/bills/a-lack-of-workers-is-judged-by-the-work-that-makes-it",
                    test_a_lack_of_workers_is_judged_by_the_work_that_makes_it);
    return g_test_run();
}
