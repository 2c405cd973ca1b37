#include "sim/camp.h"

StWorld *camp_new(StTick tick)
{
    /* Layering the data takes far longer than a test does. */
    static StWorld *field;
    if (field == NULL) {
        g_autoptr(StDefs) defs = st_test_packs(ST_TEST_SURVIVAL);
        field = st_world_new(defs, 24, 12, 1);
        lab_tune(field, "storyteller", "0");
        lab_tune(field, "wander_chance", "0");
        lab_tune(field, "break_below", "0");
        lab_tune(field, "front_ticks", "0");
        lab_tune(field, "cold_day_share", "0");
        lab_tune(field, "hit_least", "1");
        lab_tune(field, "hit_most", "1");
        lab_tune(field, "skill_speed_base", "1");
        lab_tune(field, "skill_speed_per_level", "0");
        static const char *const needs[] = {"hunger", "sleep", "recreation"};
        for (size_t i = 0; i < G_N_ELEMENTS(needs); i++)
            lab_define(field, "needs", "'id':'%s','fall_per_day':0", needs[i]);
        static const char *const skies[] = {"rain", "storm", "cold_snap"};
        for (size_t i = 0; i < G_N_ELEMENTS(skies); i++)
            lab_define(field, "weather",
                       "'id':'%s','odds':{'spring':0,'summer':0,'autumn':0,'winter':0}", skies[i]);
    }
    StWorld *world = st_world_copy(field);
    world->globals.tick = tick;
    lab_do(world, "'do':'place','what':'survivor','name':'Ada','at':[1,1]");
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WORK)
        st_test_pawn(world, "Ada")->work[row - 1] = ST_WORK_OFF;
    return world;
}

void camp_give(StWorld *world, const char *item, int32_t count)
{
    lab_do(world, "'do':'give','pawn':'Ada','what':'%s','count':%d", item, count);
}

void camp_order(StWorld *world, const char *job, int32_t x, int32_t y)
{
    lab_do(world, "'do':'order','pawn':'Ada','job':'%s','at':[%d,%d]", job, x, y);
}

void camp_move(StWorld *world, int32_t x, int32_t y)
{
    lab_do(world, "'do':'set','target':'Ada','field':'at','value':[%d,%d]", x, y);
}

void camp_add_hut(StWorld *world)
{
    lab_do(world,
           "'do':'paint','layer':'wall','with':'wood_wall','rect':[10,2,5,5],'outline':true");
    lab_place(world, "door", 12, 6);
}

void camp_add_fire(StWorld *world, int32_t x, int32_t y)
{
    lab_place(world, "campfire", x, y);
    lab_do(world, "'do':'set','target':[%d,%d],'field':'fuel','value':100", x, y);
}

StTick camp_wait(StWorld *world, const char *condition)
{
    StTick start = world->globals.tick;
    return st_test_run_until(world, condition, 5 * DAY / 2 + HOUR) - start;
}
