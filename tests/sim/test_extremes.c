/* Whatever a file may hold must also run: the village with numbers at their limits, and with its
 * pawns' and things' bookkeeping scrambled; and the same for a map with every pack.
 * STEADING_SEEDS=N tries more seeds. */
#include "edit/generate.h"
#include "io/samples.h"
#include "sim/lab.h"
#include "support/monkey.h"
#include "world/state.h"

static guint32 seed_count(void)
{
    return st_test_seed_count(10);
}

static StWorld *map_with_everything(GRand *rand)
{
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_PACK_SETS - 1);
    StGenerateOptions options = ST_GENERATE_DEFAULTS;
    options.width = options.height = 48;
    options.seed = g_rand_int(rand);
    StWorld *world = st_generate(defs, &options, NULL);
    for (StRegistry registry = ST_REGISTRY_THINGS; registry <= ST_REGISTRY_CREATURES; registry++) {
        ST_ROWS_FOREACH (row, defs, registry) {
            int x = g_rand_int_range(rand, 0, 44);
            g_autofree char *text =
                g_strdup_printf("{'do':'place','what':'%s','at':[%d,%d]}",
                                st_defs_id(defs, registry, row), x, g_rand_int_range(rand, 0, 44));
            g_autoptr(StCommand) command = st_test_command(text);
            st_command_run(command, world, NULL);
        }
    }
    lab_do(world, "'do':'designate','order':'hunt','rect':[0,0,48,48]");
    return world;
}

static StWorld *village_under_attack(GRand *rand)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StScenario) village = st_samples_load("village", &error);
    g_assert_no_error(error);
    StWorld *world = lab_reseeded(village->start, g_rand_int(rand));
    lab_cause(world, "{'do':'spawn','creature':'wolf','amount':3},{'do':'heal','amount':-100}");
    return world;
}

static StWorld *busy_world(GRand *rand, guint32 seed)
{
    return seed % 2 == 0 ? village_under_attack(rand) : map_with_everything(rand);
}

/* NULL if a file that held it would be refused. */
static StWorld *reloaded(const StWorld *world, GError **error)
{
    g_autoptr(StValue) state = st_state_write(world);
    return st_state_read(world->defs, state, error);
}

/* Its copy has been through a file, and so has none of its caches. */
static void run_beside_a_copy(StWorld *world, StTick ticks)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StWorld) copy = reloaded(world, &error);
    g_assert_no_error(error);
    st_test_run(world, ticks);
    st_test_run(copy, ticks);
    g_assert_cmphex(st_world_hash(copy), ==, st_world_hash(world));
}

static const StField *any_field(GRand *rand, const StRecordType *type)
{
    return &type->fields[g_rand_int_range(rand, 0, (int)type->field_count)];
}

/* As JSON; NULL for a field that is no number, flag or choice. */
static char *limit_of(GRand *rand, const StField *field)
{
    if (field->kind == ST_KIND_RECORD) {
        const StField *member = any_field(rand, field->type);
        g_autofree char *inner = limit_of(rand, member);
        return inner != NULL ? g_strdup_printf("{'%s':%s}", member->name, inner) : NULL;
    }
    if (field->kind == ST_KIND_CHOICE)
        return g_strdup_printf(
            "'%s'",
            field->choices[g_rand_int_range(rand, 0, (int)g_strv_length((char **)field->choices))]);
    int32_t limit = g_rand_boolean(rand) ? field->min : field->max;
    if (field->kind == ST_KIND_BOOL)
        return g_strdup(g_rand_boolean(rand) ? "true" : "false");
    if (field->kind == ST_KIND_DECIMAL)
        return g_strdup_printf("%de-3", limit);
    return field->kind == ST_KIND_INT ? g_strdup_printf("%d", limit) : NULL;
}

static void push_a_number(GRand *rand, StWorld *world)
{
    StRegistry registry = g_rand_int_range(rand, 0, 2 * ST_REGISTRY_COUNT);
    if (registry > ST_REGISTRY_TUNING || st_defs_count(world->defs, registry) == 0)
        registry = ST_REGISTRY_TUNING;
    bool tuning = registry == ST_REGISTRY_TUNING;
    const StField *field = any_field(rand, tuning ? &st_tuning_type : st_registries[registry].type);
    StRow row = (StRow)g_rand_int_range(rand, 1, st_defs_count(world->defs, registry) + 1);
    g_autofree char *limit = limit_of(rand, field);
    if (limit == NULL)
        return;
    g_autofree char *text = g_strdup_printf(
        "{'do':'define','registry':'%s','row':{'id':'%s','%s':%s}}", st_registries[registry].name,
        tuning ? field->name : st_defs_id(world->defs, registry, row),
        tuning ? "value" : field->name, limit);
    g_test_message("%s", text);
    g_autoptr(StCommand) command = st_test_command(text);
    st_command_run(command, world, NULL);
}

static void test_numbers_at_their_limits(void)
{
    for (guint32 seed = 0; seed < seed_count(); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StWorld) world = busy_world(rand, seed);
        for (int round = 0; round < 4; round++) {
            for (int i = 0; i < 10; i++) {
                push_a_number(rand, world);
                g_autoptr(StCommand) command = st_monkey_command(rand, world);
                st_command_run(command, world, NULL);
            }
            st_test_run(world, g_rand_int_range(rand, 1, 300));
            run_beside_a_copy(world, 1500);
        }
    }
}

static void scramble(GRand *rand, const StRecordType *type, uint8_t *record)
{
    const StField *field = any_field(rand, type);
    uint8_t *slot = record + field->offset;
    if (field->kind == ST_KIND_RECORD)
        scramble(rand, field->type, slot);
    else if (field->kind == ST_KIND_BOOL)
        *(bool *)slot = g_rand_boolean(rand);
    else if (field->kind == ST_KIND_INT || field->kind == ST_KIND_DECIMAL)
        *(int32_t *)slot = g_rand_boolean(rand) ? field->min : field->max;
    else if (field->kind == ST_KIND_CHOICE)
        *(int32_t *)slot = g_rand_int_range(rand, 0, (int)g_strv_length((char **)field->choices));
}

static void scramble_in_place(GRand *rand, StThing *thing)
{
    StFacing facing = thing->facing;
    scramble(rand, st_pools[ST_POOL_THINGS].type, (uint8_t *)thing);
    thing->facing = facing;
}

static void test_scrambled_records(void)
{
    guint32 accepted = 0;
    for (guint32 seed = 0; seed < seed_count(); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StWorld) start = busy_world(rand, seed);
        for (int round = 0; round < 8; round++) {
            g_test_message("seed %u, round %d", seed, round);
            st_test_run(start, g_rand_int_range(rand, 1, 300));
            g_autoptr(StWorld) edited = st_world_copy(start);
            ST_ENTITIES_FOREACH (StPawn, pawn, edited, ST_POOL_PAWNS) {
                for (int i = 0; i < 3; i++) {
                    scramble(rand, st_pools[ST_POOL_PAWNS].type, (uint8_t *)pawn);
                    scramble(rand, &st_job_type, (uint8_t *)&pawn->job);
                }
            }
            ST_ENTITIES_FOREACH (StThing, thing, edited, ST_POOL_THINGS)
                for (int i = 0; i < (st_thing_is_machine(edited, thing) ? 20 : 1); i++)
                    scramble_in_place(rand, thing);
            g_autoptr(StWorld) world = reloaded(edited, NULL);
            accepted += world != NULL;
            if (world != NULL)
                run_beside_a_copy(world, 400);
        }
    }
    g_assert_cmpuint(accepted, >=, seed_count());
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/extremes/numbers-at-their-limits", test_numbers_at_their_limits);
    g_test_add_func("/extremes/scrambled-records", test_scrambled_records);
    return g_test_run();
}
