/* A colony whose last pawn has died, and the wanderer who finds it. */
#include "sim/lab.h"

static StWorld *last_pawn(void)
{
    StWorld *world = lab_new("...\n"
                             ".@.\n"
                             "...\n");
    lab_tune(world, "storyteller", "0");
    lab_tune(world, "downed_ticks", "10");
    lab_define(world, "events",
               "'id':'knock','category':'wanderer','requires_pawn_count':0,'revives_ghost':true,"
               "'subject':'stranger','choices':[{'id':'no'},"
               "{'id':'yes','effects':[{'do':'spawn','creature':'colonist'}]}]");
    return world;
}

static void test_it_begins_with_the_last_death_only(void)
{
    g_autoptr(StWorld) world = last_pawn();
    lab_cause(world, "{'do':'heal','amount':-100}");
    lab_place(world, "colonist", 0, 0);
    st_test_run_until(world, "deaths == 1", 100);
    assert_holds(world, "not ghost");
    lab_cause(world, "{'do':'heal','amount':-100}");
    g_autoptr(GArray) fell_silent = lab_listen(world, 1000, ST_NOTICE_GHOST_COLONY);
    g_assert_cmpuint(fell_silent->len, ==, 1);
    assert_holds(world, "ghost and pawns == 0");
}

static void test_a_wanderer_comes_every_three_to_five_days_until_welcomed(void)
{
    g_autoptr(StWorld) world = last_pawn();
    lab_kill_colonist(world);
    StTick last = world->globals.tick;
    g_autoptr(GArray) visits = lab_listen(world, 600 * DAY, ST_NOTICE_EVENT);
    g_assert_cmpuint(visits->len, >=, 600 / 5 - 1);
    int early = 0;
    for (guint i = 0; i < visits->len; i++) {
        StTick wait = lab_heard(visits, i)->tick - last;
        assert_between(wait, 3 * DAY, 5 * DAY + 1);
        early += wait < 4 * DAY;
        last += wait;
    }
    assert_chance(early, visits->len, 50);
    assert_holds(world, "ghost");
}

static void test_welcoming_one_revives_it(void)
{
    g_autoptr(StWorld) world = last_pawn();
    lab_kill_colonist(world);
    st_test_run_until(world, "fired('knock') == 1", 5 * DAY + 1);
    g_assert_cmpuint(ST_SPAN_LENGTH(StPrompt, world->globals.prompts), ==, 1);
    const StPrompt *prompt = ST_SPAN_ITEMS(const StPrompt, &world->arena, world->globals.prompts);
    g_autofree char *name = g_strdup(st_world_text(world, prompt->subject));
    lab_do(world, "'do':'answer','event':'knock','choice':'yes'");
    st_test_run(world, 1);
    assert_holds(world, "not ghost and pawns == 1");
    g_assert_nonnull(st_world_find_pawn(world, name));
    st_test_run(world, 20 * DAY);
    assert_equals(world, "fired('knock')", 1);
}

static void test_cooldowns_do_not_keep_the_wanderer_away(void)
{
    g_autoptr(StWorld) world = last_pawn();
    lab_define(world, "events", "'id':'knock','cooldown_days':100,'min_day':100");
    lab_do(world, "'do':'fire','event':'knock'");
    lab_kill_colonist(world);
    st_test_run_until(world, "fired('knock') == 2", 5 * DAY + 1);
}

static void test_a_pawn_placed_by_hand_revives_it_too(void)
{
    g_autoptr(StWorld) world = last_pawn();
    lab_kill_colonist(world);
    lab_place(world, "colonist", 0, 0);
    st_test_run(world, 1);
    assert_holds(world, "not ghost");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ghost/it-begins-with-the-last-death-only",
                    test_it_begins_with_the_last_death_only);
    g_test_add_func("/ghost/a-wanderer-comes-every-three-to-five-days-until-welcomed",
                    test_a_wanderer_comes_every_three_to_five_days_until_welcomed);
    g_test_add_func("/ghost/welcoming-one-revives-it", test_welcoming_one_revives_it);
    g_test_add_func("/ghost/cooldowns-do-not-keep-the-wanderer-away",
                    test_cooldowns_do_not_keep_the_wanderer_away);
    g_test_add_func("/ghost/a-pawn-placed-by-hand-revives-it-too",
                    test_a_pawn_placed_by_hand_revives_it_too);
    return g_test_run();
}
