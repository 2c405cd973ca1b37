/* Walking, needs, orders and the order of decisions. A pawn first acts at tick 1. */
#include "sim/sim.h"
#include "support/support.h"
#include "world/lookup.h"

static void test_a_stride_takes_ten_ticks_over_its_speed(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@.,.T.\n");
    st_test_do(world, "{'do':'paint','layer':'floor','with':'wood_floor','at':[5,0]}");
    st_test_do(world, "{'do':'order','pawn':'Ada','job':'go','at':[5,0]}");
    /* Grass, sand, grass, a tree and a floor: 10 + 20 + 10 + 33.3 + 8. */
    g_assert_cmpint(st_test_run_until(world, "pawn_x('Ada') == 5", 200), ==, 1 + 81);
}

static void test_diagonal_remainders_are_carried(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 11, 11, 1);
    st_test_do(world, "{'do':'place','what':'colonist','at':[0,0]}");
    st_test_do(world, "{'do':'order','pawn':'Ada','job':'go','at':[10,10]}");
    g_assert_cmpint(st_test_run_until(world, "pawn_x('Ada') == 10", 200), ==, 1 + 141);
}

static void test_finds_another_way_when_its_path_is_blocked(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@......\n"
                                                 ".......\n");
    st_test_do(world, "{'do':'order','pawn':'Ada','job':'go','at':[6,0]}");
    st_test_run(world, 15);
    st_test_do(world, "{'do':'paint','layer':'wall','with':'rock','at':[4,0]}");
    st_test_run_until(world, "pawn_x('Ada') == 4 and pawn_y('Ada') == 1", 100);
    st_test_run_until(world, "pawn_x('Ada') == 6 and pawn_y('Ada') == 0", 100);
}

static void test_steps_out_of_a_wall_painted_over_it(void)
{
    g_autoptr(StWorld) world = st_test_world_new("#@.\n");
    st_test_do(world, "{'do':'place','what':'wood','count':5,'at':[1,0]}");
    st_test_do(world, "{'do':'paint','layer':'wall','with':'rock','at':[1,0]}");
    st_test_run(world, 1);
    g_assert_cmpint(st_test_ask(world, "pawn_x('Ada')"), ==, 2);
    g_assert_cmpint(st_test_ask(world, "items_at(2,0,'wood')"), ==, 5);
}

static void test_needs_fall_at_their_daily_rates(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@\n");
    st_test_run(world, ST_TICKS_PER_DAY / 2);
    g_assert_cmpint(st_test_ask(world, "need('Ada','hunger')"), ==, 100 - 96 / 2);
    g_assert_cmpint(st_test_ask(world, "need('Ada','sleep')"), ==, 100 - 72 / 2);
}

static void test_eats_the_food_it_can_reach(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".#@.......\n");
    st_test_do(world, "{'do':'place','what':'meal','at':[0,0]}");
    st_test_do(world, "{'do':'place','what':'potato','count':10,'at':[9,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.hunger','value':20.9}");
    st_test_run_until(world, "need('Ada','hunger') > 30", 300);
    g_assert_cmpint(st_test_ask(world, "total('potato')"), ==, 10 - 3);
    g_assert_cmpint(st_test_ask(world, "need('Ada','hunger')"), ==, 20 + 3 * 25);
}

static void test_two_pawns_never_take_the_last_meal(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@@....\n");
    st_test_do(world, "{'do':'place','what':'meal','at':[5,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.hunger','value':20}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'needs.hunger','value':20}");
    st_test_run(world, 1);
    g_assert_true(st_test_ask(world, "(job('Ada') == 'eat') != (job('Bram') == 'eat')"));
}

static StWorld *long_mining_job(void)
{
    StWorld *world = st_test_world_new("..@R\n");
    st_test_do(world, "{'do':'define','registry':'walls','row':{'id':'rock','gather_ticks':9000}}");
    st_test_do(world, "{'do':'designate','order':'mine','at':[3,0]}");
    st_test_do(world, "{'do':'place','what':'meal','at':[2,0]}");
    return world;
}

static void test_critical_hunger_interrupts_work_and_progress_is_kept(void)
{
    g_autoptr(StWorld) world = long_mining_job();
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.hunger','value':31}");
    /* From 31 to below 5 at 96 a day. */
    g_assert_cmpint(st_test_run_until(world, "job('Ada') == 'eat'", 9000), ==, 1 + 26 * 300 + 1);
    g_assert_cmpint(st_test_run_until(world, "count('rock') == 0", 9000), ==, 1 + 9000 + 100);
}

static void test_an_order_interrupts_and_outranks_needs(void)
{
    g_autoptr(StWorld) world = long_mining_job();
    st_test_run(world, 50);
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.hunger','value':1}");
    st_test_do(world, "{'do':'order','pawn':'Ada','job':'go','at':[0,0]}");
    g_assert_cmpint(st_test_run_until(world, "pawn_x('Ada') == 0", 100), ==, 51 + 20);
    g_assert_true(st_test_ask(world, "job('Ada') == 'eat'"));
}

static void test_an_order_takes_a_job_from_another(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@..@T\n");
    st_test_do(world, "{'do':'designate','order':'chop','at':[4,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'work.plant','value':'off'}");
    st_test_run(world, 20);
    g_assert_true(st_test_ask(world, "job('Bram') == 'chop'"));
    st_test_do(world, "{'do':'order','pawn':'Ada','job':'chop','at':[4,0]}");
    st_test_run(world, 3);
    g_assert_true(st_test_ask(world, "job('Ada') == 'chop' and job('Bram') != 'chop'"));
}

static void test_an_order_is_taken_before_others_choose(void)
{
    static const char *const names[] = {"Ada", "Bram"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(StWorld) world = st_test_world_new("@T@\n");
        g_autofree char *order =
            g_strdup_printf("{'do':'order','pawn':'%s','job':'chop','at':[1,0]}", names[i]);
        st_test_do(world, order);
        st_test_run(world, 1);
        g_assert_cmpint(st_test_pawn(world, names[i])->job.kind, ==, ST_JOB_CHOP);
    }
}

static void test_one_sleeps_in_the_bed_and_one_in_the_zone(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@@.B..\n"
                                                 "......\n");
    st_test_do(world, "{'do':'zone','kind':'sleeping','at':[5,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.sleep','value':20}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'needs.sleep','value':20}");
    st_test_run(world, 200);
    g_assert_true(st_pawn_asleep(st_test_pawn(world, "Ada")));
    g_assert_true(st_pawn_asleep(st_test_pawn(world, "Bram")));
    g_assert_cmpint(st_test_ask(world, "min(pawn_x('Ada'), pawn_x('Bram'))"), ==, 3);
    g_assert_cmpint(st_test_ask(world, "max(pawn_x('Ada'), pawn_x('Bram'))"), ==, 5);
    /* 80 points at 240 a day take 8 hours, and a quarter more on the floor. */
    StTick woke =
        st_test_run_until(world, "job('Ada') != 'sleep' or job('Bram') != 'sleep'", 20000);
    g_assert_cmpint(woke / ST_TICKS_PER_HOUR, ==, 8);
    woke = st_test_run_until(world, "job('Ada') != 'sleep' and job('Bram') != 'sleep'", 20000);
    g_assert_cmpint(woke / ST_TICKS_PER_HOUR, ==, 10);
}

static void test_starves_at_two_an_hour_and_dies_six_hours_after_falling(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@.\n");
    st_test_do(world, "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':0}}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.hunger','value':0}");
    g_assert_cmpint(st_test_run_until(world, "downed == 1", 70000), ==, 1 + 50 * ST_TICKS_PER_HOUR);
    g_assert_cmpint(st_test_run_until(world, "deaths == 1", 70000), ==, 1 + 56 * ST_TICKS_PER_HOUR);
    g_assert_cmpint(st_test_ask(world, "total('corpse')"), ==, 1);
}

static void test_priorities_choose_between_kinds_of_work(void)
{
    g_autoptr(StWorld) world = st_test_world_new("T@...R\n");
    st_test_do(world, "{'do':'designate','order':'chop','at':[0,0]}");
    st_test_do(world, "{'do':'designate','order':'mine','at':[5,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'work.mining','value':2}");
    st_test_run(world, 1);
    g_assert_true(st_test_ask(world, "job('Ada') == 'mine'"));
}

static void test_the_recorder_gives_each_reason(void)
{
    g_autoptr(StWorld) world = st_test_world_new("T#@...T\n");
    st_test_do(world, "{'do':'designate','order':'chop','rect':[0,0,7,1]}");
    st_test_do(world, "{'do':'designate','order':'build','what':'crate','at':[4,0]}");
    st_test_do(world, "{'do':'place','what':'wood','count':40,'at':[3,0]}");
    st_test_do(world, "{'do':'forbid','at':[3,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'work.mining','value':'off'}");
    g_autoptr(StSim) sim = st_sim_new(world);
    g_autoptr(StRecorder) recorder = st_recorder_new(st_test_pawn(world, "Ada")->entity.key);
    sim->recorder = recorder;
    st_sim_run(sim, 1);

    g_autofree char *said = st_outline_to_string(recorder->entries);
    g_assert_nonnull(strstr(said, "  Mining\n"
                                  "    mining is off\n"));
    g_assert_nonnull(strstr(said, "  Construction, priority 3\n"
                                  "    Wood: forbidden (3,0)\n"
                                  "    Crate: needs 8 wood; 40 are forbidden (4,0)\n"
                                  "  Plant, priority 3\n"
                                  "    Tree: no path (0,0)\n"
                                  "    Chosen: Chopping: Tree (6,0)\n"));
}

static void test_waking_tells_a_bed_from_the_floor(void)
{
    g_autoptr(StWorld) world = st_test_world_new("B@....@\n"
                                                 ".......\n");
    st_test_do(world, "{'do':'set','target':[0,0],'field':'owner','value':'Ada'}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.sleep','value':20}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'needs.sleep','value':20}");
    /* 80 points at 240 a day take 8 hours in a bed, and 10 on the floor. */
    st_test_run(world, 11 * ST_TICKS_PER_HOUR);
    g_assert_true(st_test_ask(world, "has_thought('Ada', 'well_rested')"));
    g_assert_false(st_test_ask(world, "has_thought('Ada', 'slept_on_floor')"));
    g_assert_false(st_test_ask(world, "has_thought('Bram', 'well_rested')"));
    g_assert_true(st_test_ask(world, "has_thought('Bram', 'slept_on_floor')"));
}

static void test_a_wolf_turns_on_one_who_stands_in_its_way(void)
{
    g_autoptr(StWorld) world = st_test_world_new("......@.@...............................\n");
    st_test_do(world, "{'do':'order','pawn':'Ada','job':'go','at':[39,0]}");
    st_test_do(world, "{'do':'place','what':'wolf','at':[0,0]}");
    st_test_do(world, "{'do':'order','pawn':'Bram','job':'go','at':[8,0]}");
    st_test_run_until(world, "hp('Bram') < 100", 300);
    g_assert_cmpint(st_test_ask(world, "hp('Ada')"), ==, 100);
    g_assert_cmpint(st_test_ask(world, "pawn_x('Bram')"), <=, 8);
}

static void test_the_colonys_order_of_work_breaks_ties(void)
{
    g_autoptr(StWorld) world = st_test_world_new("T@...R\n");
    st_test_do(world, "{'do':'designate','order':'chop','at':[0,0]}");
    st_test_do(world, "{'do':'designate','order':'mine','at':[5,0]}");
    g_autoptr(StWorld) reordered = st_world_copy(world);
    st_test_do(reordered, "{'do':'set','target':null,'field':'work_order','value':['mining']}");
    st_test_run(world, 1);
    st_test_run(reordered, 1);
    g_assert_true(st_test_ask(world, "job('Ada') == 'chop'"));
    g_assert_true(st_test_ask(reordered, "job('Ada') == 'mine'"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pawns/a-stride-takes-ten-ticks-over-its-speed",
                    test_a_stride_takes_ten_ticks_over_its_speed);
    g_test_add_func("/pawns/diagonal-remainders-are-carried", test_diagonal_remainders_are_carried);
    g_test_add_func("/pawns/finds-another-way-when-its-path-is-blocked",
                    test_finds_another_way_when_its_path_is_blocked);
    g_test_add_func("/pawns/steps-out-of-a-wall-painted-over-it",
                    test_steps_out_of_a_wall_painted_over_it);
    g_test_add_func("/pawns/needs-fall-at-their-daily-rates", test_needs_fall_at_their_daily_rates);
    g_test_add_func("/pawns/eats-the-food-it-can-reach", test_eats_the_food_it_can_reach);
    g_test_add_func("/pawns/two-pawns-never-take-the-last-meal",
                    test_two_pawns_never_take_the_last_meal);
    g_test_add_func("/pawns/critical-hunger-interrupts-work-and-progress-is-kept",
                    test_critical_hunger_interrupts_work_and_progress_is_kept);
    g_test_add_func("/pawns/an-order-interrupts-and-outranks-needs",
                    test_an_order_interrupts_and_outranks_needs);
    g_test_add_func("/pawns/an-order-takes-a-job-from-another",
                    test_an_order_takes_a_job_from_another);
    g_test_add_func("/pawns/an-order-is-taken-before-others-choose",
                    test_an_order_is_taken_before_others_choose);
    g_test_add_func("/pawns/one-sleeps-in-the-bed-and-one-in-the-zone",
                    test_one_sleeps_in_the_bed_and_one_in_the_zone);
    g_test_add_func("/pawns/starves-at-two-an-hour-and-dies-six-hours-after-falling",
                    test_starves_at_two_an_hour_and_dies_six_hours_after_falling);
    g_test_add_func("/pawns/priorities-choose-between-kinds-of-work",
                    test_priorities_choose_between_kinds_of_work);
    g_test_add_func("/pawns/the-recorder-gives-each-reason", test_the_recorder_gives_each_reason);
    g_test_add_func("/pawns/waking-tells-a-bed-from-the-floor",
                    test_waking_tells_a_bed_from_the_floor);
    g_test_add_func("/pawns/a-wolf-turns-on-one-who-stands-in-its-way",
                    test_a_wolf_turns_on_one_who_stands_in_its_way);
    g_test_add_func("/pawns/the-colonys-order-of-work-breaks-ties",
                    test_the_colonys_order_of_work_breaks_ties);
    return g_test_run();
}
