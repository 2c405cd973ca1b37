/* The content of the colony pack: none of it is a dead end. Its amounts and stated numbers are
 * checked in sim/test_pack_numbers.c. */
#include "io/samples.h"
#include "support/support.h"
#include "world/state.h"

static StRow find(const StDefs *defs, StRegistry registry, const char *id)
{
    StRow row = st_defs_find(defs, registry, id);
    if (row == 0)
        g_error("there is no \"%s\" in %s", id, st_registries[registry].name);
    return row;
}

static void test_events_span_every_trigger(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    unsigned triggers = 0;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS) {
        triggers |= 1U << st_defs_event(defs, row)->trigger;
        g_assert_cmpuint(st_defs_event(defs, row)->text.size, >, 0);
    }
    g_assert_cmphex(triggers, ==, 0xf);
}

static void test_recipes_span_every_bench(void)
{
    static const char *const benches[] = {"carpenter_bench", "smelter", "millstone",
                                          "hearth",          "smithy",  "pyre"};
    g_autoptr(StDefs) defs = st_test_defs();
    for (size_t i = 0; i < G_N_ELEMENTS(benches); i++) {
        StRow bench = find(defs, ST_REGISTRY_THINGS, benches[i]);
        int recipes = 0;
        ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES)
            recipes += st_defs_recipe(defs, row)->workbench == bench;
        g_assert_cmpint(recipes, >, 0);
    }
    g_assert_cmpint(st_defs_item(defs, find(defs, ST_REGISTRY_ITEMS, "bow"))->attack.range_tiles,
                    ==, 8);
}

static void mark(const StDefs *defs, StSpan items, bool *marked)
{
    StAmounts amounts = st_defs_amounts(defs, items);
    for (uint32_t i = 0; i < amounts.length; i++)
        marked[amounts.items[i].row] = true;
}

static bool all_marked(const StDefs *defs, StSpan items, const bool *marked)
{
    StAmounts amounts = st_defs_amounts(defs, items);
    for (uint32_t i = 0; i < amounts.length; i++)
        if (!marked[amounts.items[i].row])
            return false;
    return true;
}

/* From the land alone, building each bench on the way, and with no help from events. */
static void test_every_item_can_be_had(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autofree bool *had = g_new0(bool, st_defs_count(defs, ST_REGISTRY_ITEMS) + 1U);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_WALLS)
        if (st_defs_wall(defs, row)->role != ST_ROLE_NONE)
            mark(defs, st_defs_wall(defs, row)->yield.items, had);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
        if (st_defs_thing(defs, row)->role != ST_ROLE_NONE)
            mark(defs, st_defs_thing(defs, row)->yield.items, had);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ITEMS)
        mark(defs, st_defs_thing(defs, st_defs_item(defs, row)->plant)->yield.items, had);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_CREATURES)
        had[st_defs_creature(defs, row)->corpse] = true;

    for (StRow pass = 0; pass < st_defs_count(defs, ST_REGISTRY_RECIPES); pass++) {
        ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES) {
            const StRecipeDef *recipe = st_defs_recipe(defs, row);
            const StBuild *bench = &st_defs_thing(defs, recipe->workbench)->build;
            if (bench->work_ticks > 0 && all_marked(defs, bench->cost, had) &&
                all_marked(defs, recipe->inputs, had))
                mark(defs, recipe->outputs, had);
        }
    }
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ITEMS)
        if (!had[row])
            g_error("nothing provides %s", st_defs_id(defs, ST_REGISTRY_ITEMS, row));
}

static void test_every_item_has_a_use(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autofree bool *needed = g_new0(bool, st_defs_count(defs, ST_REGISTRY_ITEMS) + 1U);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES)
        mark(defs, st_defs_recipe(defs, row)->inputs, needed);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        ST_ROWS_FOREACH (row, defs, registry) {
            const StBuild *build = st_defs_build(defs, (StRowRef){registry, row});
            if (build != NULL)
                mark(defs, build->cost, needed);
        }
    }
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ITEMS) {
        const StItemDef *item = st_defs_item(defs, row);
        bool gear = item->slot != ST_SLOT_NONE && item->attack.damage + item->armor > 0;
        if (!needed[row] && !gear && item->nutrition == 0 && item->heals == 0)
            g_error("nothing uses %s", st_defs_id(defs, ST_REGISTRY_ITEMS, row));
    }
}

static bool gives_thought(const StDefs *defs, StSpan effects, StRow thought)
{
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StEffect, effects); i++)
        if (ST_SPAN_ITEMS(const StEffect, &defs->arena, effects)[i].thought == thought)
            return true;
    return false;
}

static void test_every_thought_has_a_cause(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    ST_ROWS_FOREACH (thought, defs, ST_REGISTRY_THOUGHTS) {
        bool caused =
            st_defs_thought(defs, thought)->when.size + st_defs_thought(defs, thought)->on.size > 0;
        ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS) {
            const StEventDef *event = st_defs_event(defs, row);
            const StChoice *choices = ST_SPAN_ITEMS(const StChoice, &defs->arena, event->choices);
            caused |= gives_thought(defs, event->effects, thought);
            for (uint32_t i = 0; i < ST_SPAN_LENGTH(StChoice, event->choices); i++)
                caused |= gives_thought(defs, choices[i].effects, thought);
        }
        if (!caused)
            g_error("nothing causes %s", st_defs_id(defs, ST_REGISTRY_THOUGHTS, thought));
    }
}

/* An event with one of its choices, or with NULL if it has none. */
typedef struct {
    const char *event, *choice;
    const StValue *effects, *choice_effects; /* Lists, or NULL. */
} Path;

static uint32_t length_of(const StValue *list)
{
    return list != NULL ? list->length : 0;
}

static StValue *first_of(const StValue *list, uint32_t count)
{
    StValue *first = st_value_list();
    for (uint32_t i = 0; i < MIN(count, length_of(list)); i++)
        st_value_append(first, st_value_ref(list->members[i].value));
    return first;
}

static void run_command(StWorld *world, const char *name, StValue *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StCommand) command = st_command_new(name, NULL, arguments, &error);
    g_assert_no_error(error);
    st_command_run(command, world, &error);
    g_assert_no_error(error);
}

/* The state `ticks` after the event, had it only its first `kept` effects. */
static uint64_t outcome(const StWorld *start, Path path, uint32_t kept, StTick ticks)
{
    StValue *row = st_value_object_of("id", st_value_string(path.event), "effects",
                                      first_of(path.effects, kept), NULL);
    if (path.choice != NULL) {
        StValue *effects = first_of(path.choice_effects, kept - MIN(kept, length_of(path.effects)));
        StValue *choices = st_value_list();
        st_value_append(choices, st_value_object_of("id", st_value_string(path.choice), "effects",
                                                    effects, NULL));
        st_value_add(row, "choices", choices);
    }
    g_autoptr(StWorld) world = st_world_copy(start);
    run_command(world, "define",
                st_value_object_of("registry", st_value_string("events"), "row", row, NULL));
    run_command(world, "fire", st_value_object_of("event", st_value_string(path.event), NULL));
    if (path.choice != NULL)
        run_command(world, "answer",
                    st_value_object_of("event", st_value_string(path.event), "choice",
                                       st_value_string(path.choice), NULL));
    st_test_run(world, ticks);
    return st_world_hash(world);
}

static StTick ticks_of(const StValue *effect, const char *key)
{
    const StValue *ticks = st_value_get(effect, key);
    return ticks != NULL ? (StTick)ticks->number : 0;
}

/* Both runs fire the event and outlast the effect's delay, so the storyteller's own records are
 * alike in them, and only the effect can tell them apart. */
static void assert_each_effect_tells(const StWorld *start, Path path)
{
    uint32_t own = length_of(path.effects);
    g_test_message("%s %s", path.event, path.choice != NULL ? path.choice : "");
    g_assert_cmpuint(own + length_of(path.choice_effects), >, 0);
    for (uint32_t i = 0; i < own + length_of(path.choice_effects); i++) {
        const StValue *effect =
            i < own ? path.effects->members[i].value : path.choice_effects->members[i - own].value;
        StTick ticks = MAX(ticks_of(effect, "delay_ticks"), ticks_of(effect, "max_delay_ticks"));
        if (outcome(start, path, i, ticks) == outcome(start, path, i + 1, ticks))
            g_error("%s: the effect \"%s\" changes nothing", path.event,
                    st_value_get_string(effect, "do"));
    }
}

static void test_every_effect_of_every_event_changes_the_colony(void)
{
    static const char *const preparations[] = {
        "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':0}}",
        "{'do':'remove','at':[43,45]}", /* Cora, to leave room for a wanderer. */
        "{'do':'place','what':'meat','count':10,'at':[53,24]}",
        "{'do':'set','target':null,'field':'tension','value':50}",
    };
    g_autoptr(StScenario) village = st_samples_load("village", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(preparations); i++)
        st_test_do(village->start, preparations[i]);
    st_test_run(village->start, 1);
    g_assert_cmpint(st_test_ask(village->start, "pawns"), ==, 5);

    g_autoptr(StValue) data = st_defs_write(village->start->defs);
    const StValue *events = st_value_get(data, "events");
    for (uint32_t i = 0; i < events->length; i++) {
        const StValue *event = events->members[i].value;
        const StValue *choices = st_value_get(event, "choices");
        Path path = {.event = st_value_get_string(event, "id"),
                     .effects = st_value_get(event, "effects")};
        if (length_of(choices) == 0)
            assert_each_effect_tells(village->start, path);
        for (uint32_t j = 0; j < length_of(choices); j++) {
            path.choice = st_value_get_string(choices->members[j].value, "id");
            path.choice_effects = st_value_get(choices->members[j].value, "effects");
            assert_each_effect_tells(village->start, path);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/colony-pack/events-span-every-trigger", test_events_span_every_trigger);
    g_test_add_func("/colony-pack/recipes-span-every-bench", test_recipes_span_every_bench);
    g_test_add_func("/colony-pack/every-item-can-be-had", test_every_item_can_be_had);
    g_test_add_func("/colony-pack/every-item-has-a-use", test_every_item_has_a_use);
    g_test_add_func("/colony-pack/every-thought-has-a-cause", test_every_thought_has_a_cause);
    g_test_add_func("/colony-pack/every-effect-of-every-event-changes-the-colony",
                    test_every_effect_of_every_event_changes_the_colony);
    return g_test_run();
}
