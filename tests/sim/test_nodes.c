/* The wildlife pack's resource nodes and named stores. */
#include "sim/lab.h"

static StWorld *orchard(const char *node)
{
    StWorld *world = lab_meadow(ST_TEST_WILDLIFE, 41, 5);
    lab_define(world, "needs", "'id':'hunger','fall_per_day':0");
    lab_define(world, "needs", "'id':'sleep','fall_per_day':0");
    lab_define(world, "things",
               "'id':'vein','speed':1,'gather':'harvest','gather_ticks':20,'yields':{'gold_ore':2},"
               "'node':{%s}",
               node);
    lab_do(world, "'do':'place','what':'colonist','name':'Ada','at':[20,2]");
    return world;
}

#define OPEN "'access':'open','gather_below':1000,"

static void set_node(StWorld *world, int32_t x, const char *field, const char *value)
{
    lab_do(world, "'do':'set','target':[%d,2],'field':'%s','value':%s", x, field, value);
}

static void test_a_node_gives_its_capacity_and_is_gone(void)
{
    g_autoptr(StWorld) world = orchard(OPEN "'capacity':3");
    lab_place(world, "vein", 22, 2);
    st_test_run(world, HOUR);
    assert_holds(world, "total('gold_ore') == 6 and count('vein') == 0");
}

static void test_it_grows_back_one_gathering_at_a_time(void)
{
    g_autoptr(StWorld) world = orchard(OPEN "'capacity':3,'regrow_ticks':2000");
    lab_place(world, "vein", 22, 2);
    StTick first = st_test_run_until(world, "total('gold_ore') == 2", 100);
    for (int regrown = 0; regrown < 3; regrown++) {
        st_test_run(world, first + 2000 * (regrown + 1) - 1 - world->globals.tick);
        assert_equals(world, "total('gold_ore')", 6 + 2 * regrown);
    }
}

static void test_foragers_stop_when_there_is_enough(void)
{
    g_autoptr(StWorld) world = orchard("'access':'open','gather_below':5,'capacity':10");
    lab_place(world, "vein", 22, 2);
    st_test_run(world, HOUR);
    assert_equals(world, "total('gold_ore')", 6);
}

static void test_a_node_for_marking_waits_for_its_mark(void)
{
    g_autoptr(StWorld) world = orchard("'access':'marked','gather_below':1000,'capacity':2");
    lab_place(world, "vein", 22, 2);
    st_test_run(world, HOUR);
    assert_equals(world, "total('gold_ore')", 0);
    lab_do(world, "'do':'designate','order':'harvest','at':[22,2]");
    st_test_run_until(world, "total('gold_ore') == 4", 300);
}

static void test_a_daytime_node_waits_for_sunrise(void)
{
    g_autoptr(StWorld) world = orchard("'access':'daytime','gather_below':1000");
    st_test_run(world, 18 * HOUR);
    lab_place(world, "vein", 22, 2);
    assert_between(st_test_run_until(world, "total('gold_ore') == 2", 7 * HOUR), DAY,
                   DAY + HOUR / 2);
}

static void test_one_that_is_off_or_anothers_is_left(void)
{
    g_autoptr(StWorld) world = orchard(OPEN "'capacity':1");
    lab_do(world, "'do':'place','what':'colonist','name':'Bram','at':[0,2]");
    lab_set(world, "Bram", "work.foraging", "'off'");
    lab_place(world, "vein", 22, 2);
    lab_place(world, "vein", 18, 2);
    set_node(world, 22, "off", "true");
    set_node(world, 18, "owner", "'Bram'");
    st_test_run(world, HOUR);
    assert_equals(world, "count('vein')", 2);
    lab_set(world, "Bram", "work.foraging", "1");
    st_test_run_until(world, "thing_at(18,2) == ''", 400);
    set_node(world, 22, "off", "false");
    st_test_run_until(world, "count('vein') == 0", 400);
}

static void test_a_node_is_reserved_by_one_pawn(void)
{
    g_autoptr(StWorld) world = orchard(OPEN "'capacity':5");
    lab_do(world, "'do':'place','what':'colonist','name':'Bram','at':[20,3]");
    lab_place(world, "vein", 35, 2);
    st_test_run(world, 100);
    assert_holds(world, "(job('Ada') == 'harvest') != (job('Bram') == 'harvest')");
}

/* One node is 4 tiles to the left, and one 10 to the right. */
static void test_risk_comfort_and_priority_are_weighed_against_distance(void)
{
    static const struct {
        const char *field, *value;
        int32_t x, chosen;
    } cases[] = {
        {"node.risk", "5", 16, 16},          {"node.risk", "7", 16, 30},
        {"node.comfort", "5", 30, 16},       {"node.comfort", "7", 30, 30},
        {"priority", "'preferred'", 30, 30}, {"priority", "'low'", 16, 30},
    };
    g_autoptr(StWorld) start = orchard(OPEN "'capacity':1");
    lab_place(start, "vein", 16, 2);
    lab_place(start, "vein", 30, 2);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StWorld) world = lab_reseeded(start, 1);
        set_node(world, cases[i].x, cases[i].field, cases[i].value);
        st_test_run_until(world, "count('vein') == 1", 200);
        g_assert_null(st_world_thing_at(world, (StCell){cases[i].chosen, 2}));
    }
}

static void test_risk_is_the_chance_of_getting_hurt(void)
{
    g_autoptr(StWorld) world = orchard(OPEN "'capacity':300,'risk':25");
    lab_tune(world, "risk_damage", "0.01");
    lab_place(world, "vein", 21, 2);
    g_autoptr(GArray) hurts = lab_listen(world, 8 * HOUR, ST_NOTICE_PAWN_HURT);
    assert_equals(world, "total('gold_ore')", 600);
    assert_chance(hurts->len, 300, 25);
}

static void test_each_named_store_takes_its_own_before_a_stockpile(void)
{
    g_autoptr(StWorld) world = orchard("");
    lab_do(world, "'do':'zone','name':'Yard','kind':'stockpile','rect':[18,0,5,1]");
    static const char *const stores[] = {"pantry", "woodpile", "apothecary"};
    for (int32_t i = 0; i < 3; i++)
        lab_place(world, stores[i], 10 + 2 * i, 4);
    static const char *const goods[] = {"meal", "apple", "wood", "medicine", "gold_ore"};
    for (int32_t i = 0; i < 5; i++)
        lab_do(world, "'do':'place','what':'%s','count':5,'at':[%d,2]", goods[i], 18 + i);
    st_test_run(world, 2 * HOUR);
    assert_holds(world, "items_at(10,4,'meal') == 5 and items_at(10,4,'apple') == 5");
    assert_holds(world, "items_at(12,4,'wood') == 5 and items_at(14,4,'medicine') == 5");
    assert_holds(
        world,
        "stock('gold_ore') == 5 and "
        "items_at(10,4,'gold_ore') + items_at(12,4,'gold_ore') + items_at(14,4,'gold_ore') == 0");
}

static void test_a_full_store_takes_no_more(void)
{
    g_autoptr(StWorld) world = orchard("");
    lab_place(world, "woodpile", 20, 4);
    lab_do(world, "'do':'place','what':'wood','count':75,'rect':[16,1,9,1]");
    st_test_run(world, 2 * HOUR);
    assert_equals(world, "items_at(20,4,'wood')", 8 * 75);
}

static void test_owning_a_node_costs_nobody_a_bed(void)
{
    g_autoptr(StWorld) world = orchard(OPEN "'capacity':1");
    lab_place(world, "bed", 10, 2);
    lab_place(world, "vein", 22, 2);
    set_node(world, 10, "owner", "'Ada'");
    set_node(world, 22, "owner", "'Ada'");
    g_assert_cmpstr(st_world_text(world, st_world_thing_at(world, (StCell){10, 2})->owner), ==,
                    "Ada");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nodes/a-node-gives-its-capacity-and-is-gone",
                    test_a_node_gives_its_capacity_and_is_gone);
    g_test_add_func("/nodes/it-grows-back-one-gathering-at-a-time",
                    test_it_grows_back_one_gathering_at_a_time);
    g_test_add_func("/nodes/foragers-stop-when-there-is-enough",
                    test_foragers_stop_when_there_is_enough);
    g_test_add_func("/nodes/a-node-for-marking-waits-for-its-mark",
                    test_a_node_for_marking_waits_for_its_mark);
    g_test_add_func("/nodes/a-daytime-node-waits-for-sunrise",
                    test_a_daytime_node_waits_for_sunrise);
    g_test_add_func("/nodes/one-that-is-off-or-anothers-is-left",
                    test_one_that_is_off_or_anothers_is_left);
    g_test_add_func("/nodes/a-node-is-reserved-by-one-pawn", test_a_node_is_reserved_by_one_pawn);
    g_test_add_func("/nodes/risk-comfort-and-priority-are-weighed-against-distance",
                    test_risk_comfort_and_priority_are_weighed_against_distance);
    g_test_add_func("/nodes/risk-is-the-chance-of-getting-hurt",
                    test_risk_is_the_chance_of_getting_hurt);
    g_test_add_func("/nodes/each-named-store-takes-its-own-before-a-stockpile",
                    test_each_named_store_takes_its_own_before_a_stockpile);
    g_test_add_func("/nodes/a-full-store-takes-no-more", test_a_full_store_takes_no_more);
    g_test_add_func("/nodes/owning-a-node-costs-nobody-a-bed",
                    test_owning_a_node_costs_nobody_a_bed);
    return g_test_run();
}
