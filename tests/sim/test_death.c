/* Corpses, and the three ways to be rid of one. */
#include "sim/lab.h"

static StWorld *with_adas_corpse(void)
{
    StWorld *world = lab_new("@.......\n"
                             "........\n");
    lab_set(world, "Ada", "skills.cooking", "7");
    lab_set(world, "Ada", "backstory", "'Kept bees.'");
    st_test_run(world, 2 * DAY);
    lab_kill_colonist(world);
    return world;
}

static const StRemains *corpse(const StWorld *world)
{
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS)
        if (item->remains.size > 0)
            return st_world_remains(world, item->remains);
    g_assert_not_reached();
}

static void check_is_ada(const StWorld *world, const StRemains *remains)
{
    g_assert_nonnull(remains);
    StRow cooking = st_defs_find(world->defs, ST_REGISTRY_SKILLS, "cooking");
    g_assert_cmpstr(st_world_text(world, remains->name), ==, "Ada");
    g_assert_cmpstr(st_world_text(world, remains->backstory), ==, "Kept bees.");
    g_assert_cmpint(remains->skills[cooking - 1], ==, 7000);
    g_assert_cmpint(remains->days_lived, ==, 2);
    assert_between(remains->died_at, 2 * DAY + 6 * HOUR, 2 * DAY + 6 * HOUR + 1);
}

static void test_a_corpse_keeps_its_record(void)
{
    g_autoptr(StWorld) world = with_adas_corpse();
    check_is_ada(world, corpse(world));
}

static void test_the_cause_is_recorded(void)
{
    g_autoptr(StWorld) starved = lab_new("@.\n");
    lab_set(starved, "Ada", "needs.hunger", "0");
    st_test_run_until(starved, "deaths == 1", 3 * DAY);
    g_assert_cmpint(corpse(starved)->cause, ==, ST_HARM_STARVATION);

    g_autoptr(StWorld) mauled = lab_new("@.\n");
    lab_set(mauled, "Ada", "hp", "1");
    lab_place(mauled, "wolf", 1, 0);
    st_test_run_until(mauled, "deaths == 1", DAY);
    g_assert_cmpint(corpse(mauled)->cause, ==, ST_HARM_ATTACK);
    g_assert_cmpstr(st_defs_id(mauled->defs, ST_REGISTRY_CREATURES, corpse(mauled)->killer), ==,
                    "wolf");
}

static void test_decay_is_thirty_three_a_day(void)
{
    g_autoptr(StWorld) world = with_adas_corpse();
    g_assert_cmpint(st_remains_decay(world, corpse(world)), ==, 0);
    st_test_run(world, 8 * HOUR);
    g_assert_cmpint(st_remains_decay(world, corpse(world)), ==, 11000);
    st_test_run(world, 3 * DAY - 8 * HOUR);
    g_assert_cmpint(st_remains_decay(world, corpse(world)), ==, 99000);
}

static void test_a_corpse_is_seen_once_and_not_from_afar(void)
{
    g_autoptr(StWorld) world = with_adas_corpse();
    lab_tune(world, "corpse_sight_tiles", "5");
    lab_place(world, "colonist", 2, 0);
    lab_place(world, "colonist", 7, 0);
    g_autoptr(GArray) sightings = lab_listen(world, 1000, ST_NOTICE_SAW_CORPSE);
    g_assert_cmpuint(sightings->len, ==, 1);
}

static void test_burial_takes_six_hundred_ticks_over_labour_and_leaves_a_marker(void)
{
    g_autoptr(StWorld) world = with_adas_corpse();
    lab_do(world, "'do':'zone','kind':'stockpile','accepts':['corpse'],'at':[1,0]");
    lab_do(world, "'do':'place','what':'colonist','name':'Sexton','at':[0,0]");
    lab_set(world, "Sexton", "skills.labour", "8");
    StTick began = world->globals.tick;
    /* At a speed of 0.7 + 8 × 0.1, after at most one step. */
    assert_between(st_test_run_until(world, "graves == 1", 2000) - began, 1 + 400, 1 + 410);
    assert_holds(world, "total('corpse') == 0 and thing_at(1,0) == 'grave'");
    st_test_run(world, 20 * DAY);
    check_is_ada(world, st_world_remains(world, st_world_thing_at(world, (StCell){1, 0})->remains));
}

static void test_a_stockpile_that_takes_more_than_corpses_is_no_graveyard(void)
{
    g_autoptr(StWorld) world = with_adas_corpse();
    lab_do(world, "'do':'zone','kind':'stockpile','accepts':['corpse','wood'],'at':[6,0]");
    lab_place(world, "colonist", 1, 1);
    st_test_run(world, 2000);
    assert_holds(world, "items_at(6,0,'corpse') == 1 and graves == 0");
}

static void test_cremation_takes_five_wood_and_leaves_nothing(void)
{
    g_autoptr(StWorld) world = with_adas_corpse();
    lab_place(world, "pyre", 6, 0);
    lab_do(world, "'do':'place','what':'wood','count':5,'at':[3,1]");
    lab_do(world, "'do':'bill','at':[6,0],'recipe':'cremate','mode':'forever'");
    lab_place(world, "colonist", 1, 1);
    st_test_run_until(world, "total('corpse') + total('wood') == 0", 1000);
    assert_equals(world, "graves", 0);
}

static void start_butchering(StWorld *world)
{
    lab_define(world, "things", "'id':'block'");
    lab_define(world, "recipes",
               "'id':'joint','workbench_type':'block','inputs':{'corpse':1},'outputs':{'meat':8},"
               "'skill':'cooking','duration_ticks':20,'butchers':true");
    lab_place(world, "block", 6, 0);
    lab_do(world, "'do':'bill','at':[6,0],'recipe':'joint','mode':'forever'");
    st_test_run(world, 1000);
}

static void test_a_beast_is_butchered_only_until_it_rots(void)
{
    /* Decay reaches 50 after 36.4 hours. */
    for (int hours = 36; hours <= 37; hours++) {
        g_autoptr(StWorld) world = lab_new("@.......\n"
                                           "........\n");
        lab_define(world, "creatures", "'id':'wolf','hp':1,'base_damage':0");
        lab_place(world, "wolf", 1, 0);
        st_test_run_until(world, "total('corpse') == 1", 1000);
        st_test_run(world, hours * HOUR);
        start_butchering(world);
        assert_equals(world, "total('meat')", hours == 36 ? 8 : 0);
    }
}

static void test_a_colonist_is_never_butchered(void)
{
    g_autoptr(StWorld) world = with_adas_corpse();
    lab_place(world, "colonist", 1, 1);
    start_butchering(world);
    assert_holds(world, "total('meat') == 0 and total('corpse') == 1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/death/a-corpse-keeps-its-record", test_a_corpse_keeps_its_record);
    g_test_add_func("/death/the-cause-is-recorded", test_the_cause_is_recorded);
    g_test_add_func("/death/decay-is-thirty-three-a-day", test_decay_is_thirty_three_a_day);
    g_test_add_func("/death/a-corpse-is-seen-once-and-not-from-afar",
                    test_a_corpse_is_seen_once_and_not_from_afar);
    g_test_add_func("/death/burial-takes-six-hundred-ticks-over-labour-and-leaves-a-marker",
                    test_burial_takes_six_hundred_ticks_over_labour_and_leaves_a_marker);
    g_test_add_func("/death/a-stockpile-that-takes-more-than-corpses-is-no-graveyard",
                    test_a_stockpile_that_takes_more_than_corpses_is_no_graveyard);
    g_test_add_func("/death/cremation-takes-five-wood-and-leaves-nothing",
                    test_cremation_takes_five_wood_and_leaves_nothing);
    g_test_add_func("/death/a-beast-is-butchered-only-until-it-rots",
                    test_a_beast_is_butchered_only_until_it_rots);
    g_test_add_func("/death/a-colonist-is-never-butchered", test_a_colonist_is_never_butchered);
    return g_test_run();
}
