/* The colony pack holds the numbers that the game's design fixes, and its events do something. */
#include "sim/lab.h"
#include "world/items.h"
#include "world/state.h"

typedef struct {
    const char *id;
    int32_t value;
} Expected;

static StRow find(const StDefs *defs, StRegistry registry, const char *id)
{
    StRow row = st_defs_find(defs, registry, id);
    if (row == 0)
        g_error("%s has no row %s", st_registries[registry].name, id);
    return row;
}

static void test_thoughts(void)
{
    static const Expected moods[] = {{"hungry", -6},
                                     {"tired", -4},
                                     {"well_rested", 5},
                                     {"slept_on_floor", -5},
                                     {"slept_in_room", 3},
                                     {"ate_meal", 3},
                                     {"ate_without_table", -3},
                                     {"damp", -3},
                                     {"soaked", -6},
                                     {"cold", -4},
                                     {"clean_room", 2},
                                     {"dirty", -3},
                                     {"filthy", -6},
                                     {"beautiful", 4},
                                     {"ugly", -3},
                                     {"in_darkness", -3},
                                     {"saw_corpse", -4}};
    g_autoptr(StDefs) defs = st_test_defs();
    g_assert_cmpint(st_defs_count(defs, ST_REGISTRY_THOUGHTS), >=, 25);
    for (const Expected *each = moods; each < moods + G_N_ELEMENTS(moods); each++)
        g_assert_cmpint(st_defs_thought(defs, find(defs, ST_REGISTRY_THOUGHTS, each->id))->mood, ==,
                        each->value);
}

static void test_damp_is_from_twenty_five_and_soaked_from_sixty(void)
{
    static const int levels[] = {24, 25, 59, 60};
    g_autoptr(StWorld) world = st_test_world_new("@\n");
    lab_tune(world, "outdoor_dry_per_hour", "0");
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        lab_do(world, "'do':'set','target':'Ada','field':'wet','value':%d", levels[i]);
        st_test_run(world, 101);
        assert_equals(world, "has_thought('Ada','damp')", i == 1 || i == 2);
        assert_equals(world, "has_thought('Ada','soaked')", i == 3);
    }
}

static void test_event_categories(void)
{
    static const Expected cooldowns[] = {{"nudge", 2},     {"threat", 3},    {"resource", 3},
                                         {"disease", 4},   {"wanderer", 5},  {"lore", 6},
                                         {"seasonal", 12}, {"milestone", 30}};
    static const char *const prompts[] = {"wanderer", "threat", "disease", "milestone", NULL};
    g_autoptr(StDefs) defs = st_test_defs();
    g_assert_cmpint(st_defs_count(defs, ST_REGISTRY_EVENTS), >=, 25);
    for (const Expected *each = cooldowns; each < cooldowns + G_N_ELEMENTS(cooldowns); each++) {
        StRow row = find(defs, ST_REGISTRY_EVENT_CATEGORIES, each->id);
        const StEventCategoryDef *category = st_defs_event_category(defs, row);
        g_assert_cmpint(category->cooldown_days, ==, each->value);
        g_assert_cmpint(category->prompt, ==, g_strv_contains(prompts, each->id));
        int events = 0;
        ST_ROWS_FOREACH (event, defs, ST_REGISTRY_EVENTS)
            events += st_defs_event(defs, event)->category == row;
        g_assert_cmpint(events, >, 0);
    }
}

static void test_food_the_wolf_the_pyre_and_the_grave(void)
{
    static const Expected foods[] = {{"meal", 60}, {"bread", 45}, {"potato", 25}, {"wheat", 10}};
    g_autoptr(StDefs) defs = st_test_defs();
    for (const Expected *each = foods; each < foods + G_N_ELEMENTS(foods); each++)
        g_assert_cmpint(st_defs_item(defs, find(defs, ST_REGISTRY_ITEMS, each->id))->nutrition, ==,
                        each->value);
    const StCreatureDef *wolf = st_defs_creature(defs, find(defs, ST_REGISTRY_CREATURES, "wolf"));
    g_assert_cmpint(wolf->attack.damage, ==, 6000);
    g_assert_cmpint(wolf->attack.per_second, ==, 1000);
    g_assert_cmpint(wolf->armor, ==, 2000);
    g_assert_cmpint(wolf->flee_below, ==, 30000);
    g_assert_cmpint(st_defs_count(defs, ST_REGISTRY_RECIPES), >=, 22);
    g_assert_cmpint(
        st_defs_recipe(defs, find(defs, ST_REGISTRY_RECIPES, "cremate"))->duration_ticks, ==, 400);
    g_assert_cmpint(st_defs_thing(defs, find(defs, ST_REGISTRY_THINGS, "grave"))->beauty, ==, 1);
    g_assert_cmpint(defs->tuning.ghost_speed_permille, ==, 500);
}

/* It has something for every verb to act on. */
static StWorld *stocked_farm(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StWorld *world = st_world_new(defs, 24, 24, 1);
    lab_tune(world, "storyteller", "0");
    lab_do(world, "'do':'place','what':'colonist','at':[12,12]");
    lab_set(world, "Ada", "needs.recreation", "40");
    lab_do(world, "'do':'zone','kind':'growing','crop':'potato','at':[20,20]");
    lab_place(world, "potato_plant", 20, 20);
    lab_do(world, "'do':'set','target':[20,20],'field':'growth_permille','value':100");
    ST_ROWS_FOREACH (item, world->defs, ST_REGISTRY_ITEMS)
        if (!st_defs_item(world->defs, item)->remains)
            st_world_make_items(world, item, MIN(st_defs_item(world->defs, item)->stack, 40),
                                (StCell){2, 2}, ST_CAUSE_EDITED);
    return world;
}

/* Against a twin in which the same event fires with its effects taken out. */
static void check_has_effect(const StWorld *farm, const char *event, const char *choice)
{
    g_autoptr(StWorld) world = st_world_copy(farm);
    g_autoptr(StWorld) twin = st_world_copy(farm);
    lab_define(twin, "events", "'id':'%s','effects':[],'choices':[]", event);
    lab_do(twin, "'do':'fire','event':'%s'", event);
    lab_do(world, "'do':'fire','event':'%s'", event);
    if (choice != NULL)
        lab_do(world, "'do':'answer','event':'%s','choice':'%s'", event, choice);
    while (world->globals.scheduled.size > 0)
        st_test_run(world, HOUR);
    st_test_run(twin, world->globals.tick);
    if (st_world_hash(world) == st_world_hash(twin))
        g_error("%s, answered %s, changes nothing", event, choice != NULL ? choice : "by nobody");
}

static void test_every_event_and_choice_has_an_effect(void)
{
    g_autoptr(StWorld) farm = stocked_farm();
    const StDefs *defs = farm->defs;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS) {
        const char *id = st_defs_id(defs, ST_REGISTRY_EVENTS, row);
        StSpan span = st_defs_event(defs, row)->choices;
        const StChoice *choices = ST_SPAN_ITEMS(const StChoice, &defs->arena, span);
        if (span.size == 0)
            check_has_effect(farm, id, NULL);
        for (size_t i = 0; i < ST_SPAN_LENGTH(StChoice, span); i++)
            check_has_effect(farm, id, st_defs_text(defs, choices[i].id));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pack-numbers/thoughts", test_thoughts);
    g_test_add_func("/pack-numbers/damp-is-from-twenty-five-and-soaked-from-sixty",
                    test_damp_is_from_twenty_five_and_soaked_from_sixty);
    g_test_add_func("/pack-numbers/event-categories", test_event_categories);
    g_test_add_func("/pack-numbers/food-the-wolf-the-pyre-and-the-grave",
                    test_food_the_wolf_the_pyre_and_the_grave);
    g_test_add_func("/pack-numbers/every-event-and-choice-has-an-effect",
                    test_every_event_and_choice_has_an_effect);
    return g_test_run();
}
