/* A source adds 1 − distance / radius to each cell within its radius. */
#include "sim/lab.h"
#include "world/light.h"

static StWorld *field_with_lamp(int radius)
{
    StWorld *world = lab_new("..........\n"
                             "..........\n"
                             "..........\n"
                             "..........\n"
                             "..........\n");
    lab_define(world, "things", "'id':'glow','speed':1,'light_radius':%d", radius);
    lab_place(world, "glow", 0, 0);
    return world;
}

static int32_t light(const StWorld *world, int32_t x, int32_t y)
{
    return st_world_light(world, (StCell){x, y});
}

static void test_it_falls_off_in_a_straight_line(void)
{
    g_autoptr(StWorld) world = field_with_lamp(8);
    for (int32_t x = 0; x < 10; x++)
        g_assert_cmpint(light(world, x, 0), ==, MAX(1000 - x * 125, 0));
    g_assert_cmpint(light(world, 3, 4), ==, 1000 - 5 * 125);
    /* 1 − √2 / 8 is 0.8232, and √65 is past the radius. */
    assert_between(light(world, 1, 1), 823, 824);
    g_assert_cmpint(light(world, 7, 4), ==, 0);
    assert_equals(world, "light_at(2,0)", 75);
}

static void test_sources_add_up_to_one_and_go_singly(void)
{
    g_autoptr(StWorld) world = field_with_lamp(4);
    lab_place(world, "glow", 5, 0);
    g_assert_cmpint(light(world, 2, 0), ==, 500 + 250);
    lab_place(world, "glow", 1, 0);
    g_assert_cmpint(light(world, 2, 0), ==, 1000);
    assert_equals(world, "lights", 3);
    lab_do(world, "'do':'remove','rect':[0,0,2,1]");
    g_assert_cmpint(light(world, 2, 0), ==, 250);
}

static void test_lit_is_more_than_a_fifth(void)
{
    g_autoptr(StWorld) world = field_with_lamp(5);
    lab_place(world, "colonist", 4, 0);
    lab_place(world, "colonist", 3, 2);
    /* 1 − 4 / 5 is 0.2 exactly; 1 − √13 / 5 is 0.28. */
    assert_holds(world, "not lit('Ada') and lit('Bram')");
}

static void test_darkness_is_felt_in_unlit_cells_at_night(void)
{
    g_autoptr(StWorld) world = field_with_lamp(4);
    lab_define(world, "thoughts", "'id':'gloom','modifier':-3,'when':'night and not lit(me)'");
    lab_place(world, "colonist", 9, 4);
    lab_place(world, "colonist", 1, 0);
    assert_between(st_test_run_until(world, "mood('Ada') == 47", DAY), 14 * HOUR, 14 * HOUR + 99);
    st_test_run(world, 100);
    assert_equals(world, "mood('Bram')", 50);
    assert_between(st_test_run_until(world, "mood('Ada') == 50", DAY), DAY, DAY + 99);
}

static StWorld *field_with_burner(void)
{
    StWorld *world = field_with_lamp(4);
    lab_define(world, "things", "'id':'glow','fuel':'wood','fuel_capacity':10,'burn_ticks':2400");
    return world;
}

/* It is lit at the next tick, and its level is rounded when it runs low. */
static void test_it_goes_out_with_its_fuel(void)
{
    g_autoptr(StWorld) world = field_with_burner();
    assert_between(st_test_run_until(world, "light_at(1,0) != 75", 3000), 2400, 2402);
    assert_holds(world, "light_at(0,0) == 0 and lights == 0");
    lab_do(world, "'do':'set','target':[0,0],'field':'fuel','value':50");
    StTick filled = world->globals.tick;
    assert_equals(world, "light_at(1,0)", 75);
    assert_between(st_test_run_until(world, "lights == 0", 3000) - filled, 1200, 1202);
}

static void test_haulers_keep_it_burning(void)
{
    g_autoptr(StWorld) world = field_with_burner();
    lab_place(world, "colonist", 2, 0);
    lab_do(world, "'do':'place','what':'wood','count':40,'at':[3,0]");
    /* Its own filling and four more, less at most one piece lost to rounding at each of 6 trips. */
    assert_between(st_test_run_until(world, "lights == 0", 20000), 5 * 2400 - 6 * 240,
                   5 * 2400 + 10);
    assert_equals(world, "total('wood')", 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/light/it-falls-off-in-a-straight-line", test_it_falls_off_in_a_straight_line);
    g_test_add_func("/light/sources-add-up-to-one-and-go-singly",
                    test_sources_add_up_to_one_and_go_singly);
    g_test_add_func("/light/lit-is-more-than-a-fifth", test_lit_is_more_than_a_fifth);
    g_test_add_func("/light/darkness-is-felt-in-unlit-cells-at-night",
                    test_darkness_is_felt_in_unlit_cells_at_night);
    g_test_add_func("/light/it-goes-out-with-its-fuel", test_it_goes_out_with_its_fuel);
    g_test_add_func("/light/haulers-keep-it-burning", test_haulers_keep_it_burning);
    return g_test_run();
}
