/* Falling, bleeding, sickness, and the doctor's work. */
#include "sim/lab.h"

/* Ada lies down at 0,0 from tick 0. */
static StWorld *after_a_fall(void)
{
    StWorld *world = lab_new("@.........\n"
                             "..........\n");
    lab_define(world, "things", "'id':'cot','speed':1,'rest':1");
    lab_define(world, "items",
               "'id':'arm','category':'weapon','slot':'weapon','stack':1,'base_damage':9");
    lab_do(world, "'do':'equip','pawn':'Ada','what':'arm'");
    lab_cause(world, "{'do':'heal','amount':-100}");
    return world;
}

static void test_at_no_health_a_pawn_falls_drops_its_weapon_and_has_six_hours(void)
{
    g_autoptr(StWorld) world = after_a_fall();
    st_test_run(world, 1);
    assert_holds(world, "downed == 1 and pawns == 1 and job('Ada') == 'downed'");
    assert_holds(world, "equipped('Ada','weapon') == '' and items_at(0,0,'arm') == 1");
    assert_between(st_test_run_until(world, "deaths == 1", DAY), 6 * HOUR, 6 * HOUR + 1);
}

static void test_a_blow_kills_a_pawn_who_is_down(void)
{
    g_autoptr(StWorld) world = after_a_fall();
    lab_define(world, "creatures", "'id':'biter','mind':'animal','hostile':true,'base_damage':1");
    lab_place(world, "biter", 1, 0);
    st_test_run_until(world, "deaths == 1", 400);
}

static void test_the_nearest_free_bed_stops_the_clock_and_heals(void)
{
    g_autoptr(StWorld) world = after_a_fall();
    lab_tune(world, "bed_heal_per_day", "48");
    lab_tune(world, "rise_at_health", "25");
    lab_do(world, "'do':'place','what':'cot','cells':[[4,0],[9,0]]");
    lab_place(world, "colonist", 9, 1);
    st_test_run_until(world, "in_bed('Ada')", 400);
    assert_holds(world, "pawn_x('Ada') == 4 and has_status('Ada','resting')");
    st_test_run(world, 10 * HOUR + 10);
    assert_holds(world, "downed == 1 and deaths == 0");
    assert_equals(world, "hp('Ada')", 10 * 2);
    st_test_run_until(world, "downed == 0", 3 * HOUR);
    assert_equals(world, "hp('Ada')", 25);
}

static void test_nobody_is_rescued_with_doctoring_off(void)
{
    g_autoptr(StWorld) world = after_a_fall();
    lab_place(world, "cot", 4, 0);
    lab_place(world, "colonist", 9, 1);
    lab_set(world, "Bram", "work.doctor", "'off'");
    st_test_run(world, 6 * HOUR + 1);
    assert_equals(world, "deaths", 1);
}

static void test_a_rescue_comes_before_a_nearer_treatment(void)
{
    g_autoptr(StWorld) world = after_a_fall();
    lab_do(world, "'do':'place','what':'cot','cells':[[4,0],[9,0]]");
    lab_place(world, "colonist", 9, 0);
    lab_set(world, "Bram", "work.doctor", "'off'");
    lab_set(world, "Bram", "statuses.sick", "50000");
    st_test_run(world, 50);
    lab_place(world, "colonist", 9, 1);
    st_test_run(world, 1);
    assert_holds(world, "job('Cora') == 'rescue'");
}

static void test_a_patient_is_fed_in_bed(void)
{
    g_autoptr(StWorld) world = after_a_fall();
    lab_place(world, "cot", 4, 0);
    lab_place(world, "meal", 9, 0);
    lab_place(world, "colonist", 9, 1);
    lab_set(world, "Ada", "needs.hunger", "20");
    st_test_run_until(world, "need('Ada','hunger') == 20 + 60", 1500);
    assert_holds(world, "downed == 1 and in_bed('Ada') and total('meal') == 0");
}

static StWorld *with_status(const char *status)
{
    StWorld *world = lab_new("@R...\n"
                             ".....\n");
    lab_tune(world, "heal_per_day", "0");
    lab_tune(world, "bed_heal_per_day", "0");
    lab_tune(world, "treat_ticks", "200");
    lab_define(world, "statuses",
               "'id':'bleeding','duration_ticks':6000,'damage_per_hour':4,'treated_share':0");
    lab_define(world, "statuses",
               "'id':'sick','duration_ticks':12000,'damage_per_hour':1,'work_speed':0.5,"
               "'treated_share':0.5");
    lab_set(world, "Ada", "work.doctor", "'off'");
    g_autofree char *effect = g_strdup_printf("{'do':'status','status':'%s'}", status);
    lab_cause(world, effect);
    return world;
}

static void test_a_wound_bleeds_at_its_rate_until_it_closes(void)
{
    g_autoptr(StWorld) world = with_status("bleeding");
    lab_tune(world, "treat_ticks", "100000");
    g_assert_cmpint(st_test_run_until(world, "not has_status('Ada','bleeding')", DAY), ==, 6000);
    st_test_run(world, DAY);
    assert_equals(world, "hp('Ada')", 100 - 5 * 4);
}

static void test_a_doctor_stops_the_bleeding_with_medicine(void)
{
    g_autoptr(StWorld) world = with_status("bleeding");
    lab_define(world, "items", "'id':'medicine','heals':10");
    lab_set(world, "Ada", "hp", "60");
    lab_do(world, "'do':'place','what':'medicine','count':2,'at':[4,1]");
    lab_place(world, "colonist", 3, 1);
    /* A wound costs a point every 300 ticks. */
    assert_between(st_test_run_until(world, "not has_status('Ada','bleeding')", DAY), 200, 600);
    st_test_run(world, DAY);
    assert_between(st_test_ask(world, "hp('Ada')"), 60 + 10 - 2, 60 + 10);
    assert_equals(world, "total('medicine')", 1);
}

static void test_treating_oneself_takes_twice_as_long(void)
{
    g_autoptr(StWorld) world = with_status("bleeding");
    g_assert_cmpint(st_test_run_until(world, "not has_status('Ada','bleeding')", DAY), ==, 1 + 400);
}

static void test_medicine_halves_what_is_left_of_an_illness(void)
{
    g_autoptr(StWorld) world = with_status("sick");
    lab_place(world, "colonist", 0, 1);
    lab_place(world, "medicine", 0, 1);
    g_autoptr(GArray) treated = lab_listen(world, 3000, ST_NOTICE_PAWN_TREATED);
    g_assert_cmpuint(treated->len, ==, 1);
    StTick at = lab_heard(treated, 0)->tick;
    g_assert_cmpint(st_test_run_until(world, "sick == 0", DAY), ==, at + (12000 - at) / 2);
}

static void test_a_patient_who_walks_off_is_not_treated_from_afar(void)
{
    g_autoptr(StWorld) world = with_status("sick");
    lab_place(world, "colonist", 0, 1);
    st_test_run_until(world, "job('Bram') == 'treat'", 200);
    lab_do(world, "'do':'order','pawn':'Ada','job':'mine','at':[1,0]");
    g_autoptr(GArray) treated = lab_listen(world, 500, ST_NOTICE_PAWN_TREATED);
    g_assert_cmpuint(treated->len, ==, 0);
}

static void test_the_sick_work_slowly(void)
{
    g_autoptr(StWorld) world = with_status("sick");
    lab_define(world, "walls", "'id':'rock','gather_ticks':300");
    lab_do(world, "'do':'order','pawn':'Ada','job':'mine','at':[1,0]");
    g_assert_cmpint(st_test_run_until(world, "count('rock') == 0", DAY), ==, 1 + 600);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/health/at-no-health-a-pawn-falls-drops-its-weapon-and-has-six-hours",
                    test_at_no_health_a_pawn_falls_drops_its_weapon_and_has_six_hours);
    g_test_add_func("/health/a-blow-kills-a-pawn-who-is-down",
                    test_a_blow_kills_a_pawn_who_is_down);
    g_test_add_func("/health/the-nearest-free-bed-stops-the-clock-and-heals",
                    test_the_nearest_free_bed_stops_the_clock_and_heals);
    g_test_add_func("/health/nobody-is-rescued-with-doctoring-off",
                    test_nobody_is_rescued_with_doctoring_off);
    g_test_add_func("/health/a-rescue-comes-before-a-nearer-treatment",
                    test_a_rescue_comes_before_a_nearer_treatment);
    g_test_add_func("/health/a-patient-is-fed-in-bed", test_a_patient_is_fed_in_bed);
    g_test_add_func("/health/a-wound-bleeds-at-its-rate-until-it-closes",
                    test_a_wound_bleeds_at_its_rate_until_it_closes);
    g_test_add_func("/health/a-doctor-stops-the-bleeding-with-medicine",
                    test_a_doctor_stops_the_bleeding_with_medicine);
    g_test_add_func("/health/treating-oneself-takes-twice-as-long",
                    test_treating_oneself_takes_twice_as_long);
    g_test_add_func("/health/medicine-halves-what-is-left-of-an-illness",
                    test_medicine_halves_what_is_left_of_an_illness);
    g_test_add_func("/health/a-patient-who-walks-off-is-not-treated-from-afar",
                    test_a_patient_who_walks_off_is_not_treated_from_afar);
    g_test_add_func("/health/the-sick-work-slowly", test_the_sick_work_slowly);
    return g_test_run();
}
