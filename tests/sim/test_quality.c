/* The roll is a number from 0 to 1, plus 0.04 a skill level and any bonus. Above 0.3 it is normal,
 * above 0.7 excellent, above 1.1 masterwork and above 1.4 legendary. */
#include "sim/lab.h"

enum {
    ROLLS = 1500,
};

static StWorld *workshop(const char *skill, bool has_quality)
{
    StWorld *world = lab_new(".....\n"
                             ".@...\n"
                             ".....\n");
    lab_define(world, "things", "'id':'lathe'");
    lab_define(world, "items", "'id':'bead','category':'tool','stack':9999,'quality':%s",
               has_quality ? "true" : "false");
    lab_define(world, "recipes",
               "'id':'turn','workbench_type':'lathe','outputs':{'bead':1},'skill':'crafting',"
               "'duration_ticks':2");
    lab_place(world, "lathe", 1, 0);
    lab_set(world, "Ada", "skills.crafting", skill);
    lab_do(world, "'do':'bill','at':[1,0],'recipe':'turn','mode':'count','count':%d", ROLLS);
    return world;
}

static void check_odds(StWorld *world, const double percents[ST_QUALITY_COUNT])
{
    st_test_run(world, ROLLS * 10);
    assert_equals(world, "total('bead')", ROLLS);
    int64_t made[ST_QUALITY_COUNT] = {0};
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS)
        made[item->quality] += item->count;
    for (StQuality quality = 0; quality < ST_QUALITY_COUNT; quality++)
        assert_chance(made[quality], ROLLS, percents[quality]);
}

static void test_a_novice_makes_nothing_above_excellent(void)
{
    g_autoptr(StWorld) world = workshop("0", true);
    check_odds(world, (const double[]){30, 40, 30, 0, 0});
}

static void test_skill_five_adds_a_fifth(void)
{
    g_autoptr(StWorld) world = workshop("5", true);
    check_odds(world, (const double[]){10, 40, 40, 10, 0});
}

static void test_a_master_makes_nothing_shoddy_or_legendary(void)
{
    g_autoptr(StWorld) world = workshop("10", true);
    check_odds(world, (const double[]){0, 30, 40, 30, 0});
}

static void test_legendary_needs_a_bonus(void)
{
    g_autoptr(StWorld) world = workshop("10", true);
    lab_tune(world, "quality_bonus", "0.2");
    check_odds(world, (const double[]){0, 10, 40, 30, 20});
}

static void test_plain_goods_are_always_normal(void)
{
    g_autoptr(StWorld) world = workshop("10", false);
    check_odds(world, (const double[]){0, 100, 0, 0, 0});
}

static void test_furniture_is_rolled_from_its_builders_labour(void)
{
    g_autoptr(StWorld) start = lab_new("@.\n");
    lab_define(start, "things", "'id':'stool','build_ticks':10,'quality':true");
    lab_set(start, "Ada", "skills.labour", "10");
    lab_do(start, "'do':'designate','order':'build','what':'stool','at':[1,0]");
    int masterworks = 0;
    for (uint64_t seed = 1; seed <= 400; seed++) {
        g_autoptr(StWorld) world = lab_reseeded(start, seed);
        st_test_run(world, 30);
        masterworks += st_world_thing_at(world, (StCell){1, 0})->quality == ST_QUALITY_MASTERWORK;
    }
    assert_chance(masterworks, 400, 30);
}

static void test_hauling_keeps_qualities_apart(void)
{
    g_autoptr(StWorld) world = lab_new("@.....\n");
    lab_define(world, "items", "'id':'bead','category':'tool','quality':true");
    lab_do(world, "'do':'place','what':'bead','count':3,'quality':'shoddy','at':[1,0]");
    lab_do(world, "'do':'place','what':'bead','count':4,'quality':'legendary','at':[2,0]");
    lab_do(world, "'do':'zone','kind':'stockpile','rect':[4,0,2,1]");
    st_test_run_until(world, "stock('bead') == 7", 500);
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS)
        g_assert_cmpint(item->count, ==, item->quality == ST_QUALITY_SHODDY ? 3 : 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quality/a-novice-makes-nothing-above-excellent",
                    test_a_novice_makes_nothing_above_excellent);
    g_test_add_func("/quality/skill-five-adds-a-fifth", test_skill_five_adds_a_fifth);
    g_test_add_func("/quality/a-master-makes-nothing-shoddy-or-legendary",
                    test_a_master_makes_nothing_shoddy_or_legendary);
    g_test_add_func("/quality/legendary-needs-a-bonus", test_legendary_needs_a_bonus);
    g_test_add_func("/quality/plain-goods-are-always-normal", test_plain_goods_are_always_normal);
    g_test_add_func("/quality/furniture-is-rolled-from-its-builders-labour",
                    test_furniture_is_rolled_from_its_builders_labour);
    g_test_add_func("/quality/hauling-keeps-qualities-apart", test_hauling_keeps_qualities_apart);
    return g_test_run();
}
