/* Factions, their hostility and their raids. */
#include "edit/generate.h"
#include "sim/lab.h"
#include "world/state.h"

static StWorld *valley(void)
{
    StWorld *world = lab_meadow(ST_TEST_WILDLIFE, 40, 9);
    lab_define(world, "needs", "'id':'hunger','fall_per_day':0");
    return world;
}

static void add(StWorld *world, const char *what, const char *name, int32_t x)
{
    lab_do(world, "'do':'place','what':'%s','name':'%s','at':[%d,4]", what, name, x);
}

/* Ada is safe inside four walls. */
static StWorld *hideout(void)
{
    StWorld *world = valley();
    add(world, "colonist", "Ada", 2);
    lab_do(world, "'do':'paint','layer':'wall','with':'rock','rect':[1,3,3,3],'outline':true");
    return world;
}

static void test_hostile_creatures_attack_their_factions_enemies_alone(void)
{
    static const struct {
        const char *attacker, *other;
        bool attacks;
    } meetings[] = {
        {"wolf", "colonist", true},    {"wolf", "goat", true},      {"wolf", "raider", true},
        {"wolf", "rogue_boar", false}, {"wolf", "deer", false},     {"raider", "colonist", true},
        {"raider", "wolf", true},      {"raider", "raider", false}, {"boar", "colonist", false},
    };
    g_autoptr(StWorld) start = valley();
    for (size_t i = 0; i < G_N_ELEMENTS(meetings); i++) {
        g_autoptr(StWorld) world = lab_reseeded(start, 1);
        add(world, meetings[i].attacker, "One", 10);
        add(world, meetings[i].other, "Other", 30);
        st_test_run(world, 5);
        assert_equals(world, "job('One') == 'attack'", meetings[i].attacks);
    }
}

static void test_peace_is_made_by_data(void)
{
    g_autoptr(StWorld) world = valley();
    lab_define(world, "factions", "'id':'raiders','enemies':['predators']");
    add(world, "colonist", "Ada", 10);
    add(world, "raider", "Rolf", 12);
    st_test_run(world, 150);
    assert_holds(world, "hp('Ada') == 100 and hp('Rolf') == 50");
}

static void test_war_motivation_rises_until_it_brings_a_raid(void)
{
    g_autoptr(StWorld) world = hideout();
    lab_define(world, "factions", "'id':'raiders','war_per_day':50");
    st_test_run(world, DAY);
    assert_equals(world, "war('raiders')", 50);
    g_assert_cmpint(st_test_run_until(world, "fired('raid') == 1", 2 * DAY), ==, 2L * DAY);
    assert_holds(world, "count('raider') == 2 and war('raiders') == 0");
}

static void test_no_raid_comes_while_the_storyteller_is_off(void)
{
    g_autoptr(StWorld) world = hideout();
    lab_tune(world, "storyteller", "0");
    lab_define(world, "factions", "'id':'raiders','war_per_day':100");
    st_test_run(world, DAY + 2 * HOUR);
    assert_holds(world, "fired('raid') == 0 and war('raiders') == 100");
}

static void test_a_dead_raider_leaves_its_spear_and_a_grievance(void)
{
    g_autoptr(StWorld) world = valley();
    lab_define(world, "creatures", "'id':'colonist','base_damage':100");
    add(world, "colonist", "Ada", 10);
    add(world, "raider", "Rolf", 12);
    st_test_run_until(world, "count('raider') == 0", 300);
    assert_holds(world, "war('raiders') == 10 and total('corpse') == 1 and deaths == 0");
    st_test_run_until(world, "equipped('Ada','weapon') == 'spear'", 300);
}

static void test_a_raider_with_nobody_to_fight_carries_off_one_stack_of_loot(void)
{
    g_autoptr(StWorld) world = hideout();
    lab_do(world, "'do':'place','what':'wood','count':20,'at':[21,4]");
    lab_do(world, "'do':'place','what':'gold_ore','count':20,'at':[23,4]");
    lab_do(world, "'do':'place','what':'silver_ore','count':20,'at':[30,4]");
    add(world, "raider", "Rolf", 20);
    st_test_run_until(world, "count('raider') == 0", 400);
    assert_holds(world,
                 "total('gold_ore') == 0 and total('silver_ore') == 20 and total('wood') == 20");
    assert_equals(world, "total('spear')", 0);
}

static void test_a_raider_spares_the_downed_and_a_wolf_does_not(void)
{
    for (int wolf = 0; wolf <= 1; wolf++) {
        g_autoptr(StWorld) world = valley();
        add(world, "colonist", "Ada", 10);
        lab_set(world, "Ada", "hp", "0");
        add(world, wolf ? "wolf" : "raider", "It", 14);
        st_test_run(world, HOUR);
        assert_equals(world, "deaths", wolf);
    }
}

static void test_a_second_raider_holds_its_blow_when_the_first_downs_their_foe(void)
{
    g_autoptr(StWorld) world = valley();
    add(world, "colonist", "Ada", 10);
    lab_define(world, "creatures", "'id':'colonist','speed':0.1,'base_damage':0");
    add(world, "raider", "Rolf", 9);
    add(world, "raider", "Ulf", 11);
    st_test_run(world, HOUR);
    assert_holds(world, "downed == 1 and deaths == 0");
}

static void test_a_badly_hurt_raider_leaves_empty_handed(void)
{
    g_autoptr(StWorld) world = hideout();
    lab_do(world, "'do':'place','what':'gold_ore','count':20,'at':[21,4]");
    add(world, "raider", "Rolf", 20);
    lab_set(world, "Rolf", "hp", "39");
    st_test_run_until(world, "count('raider') == 0", 60);
    assert_equals(world, "total('gold_ore')", 20);
}

/* With the wolf's numbers, any row on its behaviour takes the very same steps. */
static void test_a_new_enemy_reuses_the_wolfs_hunt_by_data_alone(void)
{
    static const char *const kinds[] = {"wolf", "lynx", "rogue_boar"};
    g_autoptr(StWorld) start = valley();
    lab_define(start, "creatures", "'id':'lynx','mind':'animal','behaviour':'hunt','hostile':true");
    add(start, "colonist", "Ada", 5);
    StTick bitten[3];
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(StWorld) world = lab_reseeded(start, 1);
        lab_define(world, "creatures", "'id':'%s','speed':1.2,'base_damage':6,'flee_below':30",
                   kinds[i]);
        add(world, kinds[i], "It", 35);
        lab_tune(world, "hit_most", "1");
        lab_tune(world, "hit_least", "1");
        bitten[i] = st_test_run_until(world, "hp('Ada') == 94", 400);
        g_assert_cmpint(bitten[i], ==, bitten[0]);
        lab_set(world, "It", "hp", "29");
        st_test_run_until(world, "job('It') == 'leave'", 5);
    }
}

static StWorld *camp(uint64_t seed)
{
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_WILDLIFE | ST_TEST_FRONTIER);
    StGenerateOptions options = {ST_TEMPLATE_GENERATED, .width = 64, .height = 64, .seed = seed,
                                 .pawns = 3};
    return st_generate(defs, &options, NULL);
}

static void test_a_generated_camp_survives_most_raids(void)
{
    int seeds = g_test_thorough() ? 100 : 6;
    int unscathed = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        g_autoptr(StWorld) world = camp((uint64_t)seed);
        st_test_run(world, 4 * HOUR);
        lab_do(world, "'do':'fire','event':'raid'");
        st_test_run(world, 12 * HOUR);
        assert_equals(world, "count('raider')", 0);
        unscathed += st_test_ask(world, "deaths == 0") != 0;
    }
    g_test_message("%d of %d camps lost nobody", unscathed, seeds);
    g_assert_cmpint(unscathed * 2, >, seeds);
}

static void test_creatures_keep_their_ids_through_saves_and_new_ones_get_others(void)
{
    g_autoptr(StWorld) straight = camp(1);
    lab_do(straight, "'do':'fire','event':'raid'");
    lab_do(straight, "'do':'fire','event':'stray_goat'");
    for (int save = 0; save < 6; save++) {
        st_test_run(straight, 150);
        g_autoptr(StWorld) loaded = st_test_reloaded(straight);
        ST_ENTITIES_FOREACH (StPawn, pawn, straight, ST_POOL_PAWNS)
            g_assert_cmpuint(st_test_pawn(loaded, st_world_text(straight, pawn->name))->entity.key,
                             ==, pawn->entity.key);
        StWorld *both[] = {straight, loaded};
        for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
            lab_do(both[i], "'do':'fire','event':'raid'");
            st_test_run(both[i], 150);
        }
        g_assert_cmpuint(st_world_hash(loaded), ==, st_world_hash(straight));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/raids/hostile-creatures-attack-their-factions-enemies-alone",
                    test_hostile_creatures_attack_their_factions_enemies_alone);
    g_test_add_func("/raids/peace-is-made-by-data", test_peace_is_made_by_data);
    g_test_add_func("/raids/war-motivation-rises-until-it-brings-a-raid",
                    test_war_motivation_rises_until_it_brings_a_raid);
    g_test_add_func("/raids/no-raid-comes-while-the-storyteller-is-off",
                    test_no_raid_comes_while_the_storyteller_is_off);
    g_test_add_func("/raids/a-dead-raider-leaves-its-spear-and-a-grievance",
                    test_a_dead_raider_leaves_its_spear_and_a_grievance);
    g_test_add_func("/raids/a-raider-with-nobody-to-fight-carries-off-one-stack-of-loot",
                    test_a_raider_with_nobody_to_fight_carries_off_one_stack_of_loot);
    g_test_add_func("/raids/a-raider-spares-the-downed-and-a-wolf-does-not",
                    test_a_raider_spares_the_downed_and_a_wolf_does_not);
    g_test_add_func("/raids/a-second-raider-holds-its-blow-when-the-first-downs-their-foe",
                    test_a_second_raider_holds_its_blow_when_the_first_downs_their_foe);
    g_test_add_func("/raids/a-badly-hurt-raider-leaves-empty-handed",
                    test_a_badly_hurt_raider_leaves_empty_handed);
    g_test_add_func("/raids/a-new-enemy-reuses-the-wolfs-hunt-by-data-alone",
                    test_a_new_enemy_reuses_the_wolfs_hunt_by_data_alone);
    g_test_add_func("/raids/a-generated-camp-survives-most-raids",
                    test_a_generated_camp_survives_most_raids);
    g_test_add_func("/raids/creatures-keep-their-ids-through-saves-and-new-ones-get-others",
                    test_creatures_keep_their_ids_through_saves_and_new_ones_get_others);
    return g_test_run();
}
