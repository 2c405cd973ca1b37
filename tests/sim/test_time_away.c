/* The `catch_up` command. Machines work for half of the time away, unless the data says otherwise.
 */
#include "sim/works.h"

static void go_away(StWorld *world, StTick ticks)
{
    lab_do(world, "'do':'catch_up','ticks':%d", ticks);
}

static void test_machines_work_and_burn_on_the_idle_clock(void)
{
    g_autoptr(StWorld) world = works_new(8, 14);
    works_paint(world, "wall", "rock", (StRect){0, 1, 1, 13});
    works_paint(world, "terrain", "shallow_water", (StRect){7, 13, 1, 1});
    lab_place(world, "drill", 0, 0);
    lab_place(world, "sawmill", 2, 0);
    lab_place(world, "pump", 6, 13);
    lab_place(world, "well", 4, 13);
    go_away(world, 9600);
    assert_equals(world, "tick", 0);
    /* 4,800 ticks: of 48,000 of fuel and 1,200 a batch; of 12,000 and 600; and 1,200 a batch. */
    assert_holds(world, "gained('wood') == 40 and total('wood') == 40 and fuel_at(2, 0) == 90");
    assert_holds(world,
                 "gained('stone_chunk') == 80 and count('rock') == 5 and fuel_at(0, 0) == 60");
    assert_holds(world, "gained('water') == 8 and items_at(4, 13, 'water') == 8");
    go_away(world, 1200);
    assert_holds(world, "gained('wood') == 0 and gained('stone_chunk') == 10");
    /* The sawmill is halfway through a batch. */
    g_assert_cmpint(st_test_run_until(world, "total('wood') == 50", HOUR), ==, 600);
}

static void test_processors_wait_and_the_still_has_the_full_clock(void)
{
    g_autoptr(StWorld) world = works_new(8, 4);
    lab_place(world, "furnace", 0, 0);
    works_set(world, 0, 0, "machine.auto", "true");
    works_load(world, 0, 0, "iron_ore", 30);
    lab_place(world, "apothecary_still", 4, 0);
    works_load(world, 4, 0, "herb", 10);
    works_load(world, 4, 0, "water", 5);
    st_test_run(world, 1);
    go_away(world, 9600);
    assert_holds(world, "total('iron_ingot') == 0 and fuel_at(0, 0) == 100");
    assert_holds(world, "gained('medicine') == 4 and fuel_at(4, 0) == 20");
    st_test_run(world, 1);
}

static void test_fuel_and_targets_cap_the_gains_and_nobody_dies(void)
{
    g_autoptr(StWorld) world = works_new(8, 4);
    lab_define(world, "things",
               "'id':'hunting_lodge','machine':{'kind':'producer','recipe':'lodge_hunt',"
               "'rest_ticks':2400,'death_chance':1}");
    lab_place(world, "hunting_lodge", 0, 0);
    works_set(world, 0, 0, "machine.target", "12");
    lab_place(world, "sawmill", 4, 0);
    works_set(world, 4, 0, "fuel", "8");
    lab_place(world, "colonist", 7, 3);
    go_away(world, 48 * DAY);
    /* Two hunts and a rest are 7,200 of 24,000 ticks; 8% of 48,000 is three batches and a bit. */
    assert_holds(world, "gained('meat') == 12 and fuel_at(0, 0) == 70 and pawns == 1");
    assert_holds(world, "gained('wood') == 30 and fuel_at(4, 0) == 0");
    g_autofree char *report = st_notice_describe(world, &(StNotice){.kind = ST_NOTICE_CAUGHT_UP});
    g_assert_nonnull(strstr(report, "30"));
    g_assert_nonnull(strstr(report, "Wood"));
    g_assert_nonnull(strstr(report, "Meat"));
    st_test_run(world, 1);
}

static void test_a_pump_makes_up_for_the_water_that_a_still_uses(void)
{
    g_autoptr(StWorld) world = works_new(8, 4);
    works_paint(world, "terrain", "shallow_water", (StRect){7, 0, 1, 1});
    lab_place(world, "pump", 6, 0);
    works_set(world, 6, 0, "machine.target", "3");
    lab_place(world, "well", 4, 0);
    lab_place(world, "apothecary_still", 0, 0);
    works_load(world, 0, 0, "herb", 8);
    works_load(world, 0, 0, "water", 4);
    go_away(world, DAY);
    assert_holds(world, "gained('medicine') == 4 and gained('water') == 4");
}

static const struct {
    const char *what;
    StCell cell;
} plant[] = {
    {"sawmill", {0, 0}},       {"sawmill", {4, 0}},
    {"hunting_lodge", {8, 0}}, {"apothecary_still", {0, 3}},
    {"pump", {10, 5}},         {"pump", {10, 7}},
    {"drill", {1, 6}},         {"steam_excavator", {0, 8}},
};

static void set_number(StWorld *world, StCell cell, const char *field, int32_t value)
{
    lab_do(world, "'do':'set','target':[%d,%d],'field':'%s','value':%d", cell.x, cell.y, field,
           value);
}

/* Its machines compete for a target, a pool, a well and a seam. */
static StWorld *random_works(const StWorld *ground, GRand *rand)
{
    StWorld *world = lab_reseeded(ground, g_rand_int(rand));
    for (size_t i = 0; i < G_N_ELEMENTS(plant); i++) {
        StCell cell = plant[i].cell;
        lab_place(world, plant[i].what, cell.x, cell.y);
        set_number(world, cell, "fuel", g_rand_int_range(rand, 0, 101));
        if (g_rand_boolean(rand))
            set_number(world, cell, "machine.target", g_rand_int_range(rand, 1, 400));
        if (g_rand_boolean(rand))
            works_set(world, cell.x, cell.y, "machine.upgrade", "'done'");
    }
    works_load(world, 0, 3, "herb", g_rand_int_range(rand, 1, 20));
    works_load(world, 0, 3, "water", g_rand_int_range(rand, 1, 10));
    st_test_run(world, g_rand_int_range(rand, 1, 3000));
    return world;
}

static void test_time_away_burns_and_yields_what_live_play_would(void)
{
    g_autoptr(StWorld) ground = works_new(12, 40);
    lab_define(ground, "things",
               "'id':'apothecary_still','machine':{'kind':'producer','recipe':'brew_medicine'}");
    lab_define(ground, "things",
               "'id':'pump','machine':{'kind':'pump','recipe':'pump_water','fills':'well',"
               "'wears_away':true,'durability_min':5,'durability_max':40}");
    works_paint(ground, "terrain", "shallow_water", (StRect){11, 5, 1, 3});
    works_paint(ground, "wall", "rock", (StRect){0, 10, 3, 30});
    lab_place(ground, "well", 6, 6);
    g_autoptr(GRand) rand = g_rand_new_with_seed(8);
    int64_t batches = 0;
    for (int trial = 0; trial < (g_test_thorough() ? 3000 : 60); trial++) {
        g_autoptr(StWorld) live = random_works(ground, rand);
        g_autoptr(StWorld) away = st_world_copy(live);
        StTick ticks = g_rand_int_range(rand, 1, 2 * DAY);
        st_test_run(live, ticks);
        go_away(away, 2 * ticks);
        for (size_t i = 0; i < G_N_ELEMENTS(plant); i++) {
            const StThing *played = st_world_thing_at(live, plant[i].cell);
            const StThing *caught = st_world_thing_at(away, plant[i].cell);
            if (played == NULL || caught == NULL)
                continue;
            batches += played->machine.uses;
            assert_between(caught->machine.uses - played->machine.uses, -1, 1);
            /* No batch burns less than 1% of a load. */
            assert_between(st_gauge_level(&caught->fuel, away->globals.tick) -
                               st_gauge_level(&played->fuel, live->globals.tick),
                           -ST_FULL_LEVEL / 100, ST_FULL_LEVEL / 100);
        }
        assert_between(st_test_ask(away, "total('water')") - st_test_ask(live, "total('water')"),
                       -2, 2);
        assert_between(st_test_ask(away, "count('rock')") - st_test_ask(live, "count('rock')"), -2,
                       2);
        st_test_run(away, 1);
    }
    g_assert_cmpint(batches, >, 1000);
}

static void test_a_batch_that_is_overdue_is_among_the_gains(void)
{
    g_autoptr(StWorld) world = works_new(8, 4);
    lab_place(world, "sawmill", 2, 0);
    st_test_run(world, 1000);
    lab_define(world, "recipes", "'id':'saw_wood','duration_ticks':600");
    go_away(world, 2);
    assert_holds(world, "total('wood') == 10 and gained('wood') == 10");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/time-away/machines-work-and-burn-on-the-idle-clock",
                    test_machines_work_and_burn_on_the_idle_clock);
    g_test_add_func("/time-away/processors-wait-and-the-still-has-the-full-clock",
                    test_processors_wait_and_the_still_has_the_full_clock);
    g_test_add_func("/time-away/fuel-and-targets-cap-the-gains-and-nobody-dies",
                    test_fuel_and_targets_cap_the_gains_and_nobody_dies);
    g_test_add_func("/time-away/time-away-burns-and-yields-what-live-play-would",
                    test_time_away_burns_and_yields_what_live_play_would);
    g_test_add_func("/time-away/a-pump-makes-up-for-the-water-that-a-still-uses",
                    test_a_pump_makes_up_for_the_water_that_a_still_uses);
    g_test_add_func("/time-away/a-batch-that-is-overdue-is-among-the-gains",
                    test_a_batch_that_is_overdue_is_among_the_gains);
    return g_test_run();
}
