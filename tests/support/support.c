#include "support/support.h"

#include "io/json.h"
#include "io/packs.h"
#include "sim/query.h"
#include "sim/sim.h"
#include "world/lookup.h"
#include "world/state.h"
#include "world/verify.h"

char *st_test_find_shared(const char *relative)
{
    const char *shared = g_getenv("STEADING_SHARED");
    g_autofree char *path =
        shared != NULL ? g_build_filename(shared, relative, NULL)
                       : g_test_build_filename(G_TEST_DIST, "..", "..", "shared", relative, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

char *st_test_shared_path(const char *relative)
{
    char *path = st_test_find_shared(relative);
    if (path == NULL)
        g_test_skip_printf("the outside file %s isn't at hand", relative);
    return path;
}

StValue *st_test_json(const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    g_autoptr(GError) error = NULL;
    StValue *value = st_json_parse(json, strlen(json), &error);
    g_assert_no_error(error);
    return value;
}

StCommand *st_test_command(const char *text)
{
    g_autoptr(StValue) value = st_test_json(text);
    g_autoptr(GError) error = NULL;
    StCommand *command = st_command_read(value, &error);
    g_assert_no_error(error);
    return command;
}

StDefs *st_test_defs(void)
{
    g_autoptr(GError) error = NULL;
    StDefs *defs = st_packs_load(NULL, NULL, &error);
    g_assert_no_error(error);
    return defs;
}

void st_test_do(StWorld *world, const char *command)
{
    g_autoptr(StCommand) parsed = st_test_command(command);
    g_autoptr(GError) error = NULL;
    st_command_run(parsed, world, &error);
    g_assert_no_error(error);
}

static const char *command_for(char letter)
{
    static const char letters[] = ",~#R+TCB@";
    static const char *const commands[] = {
        "'paint','layer':'terrain','with':'sand'",
        "'paint','layer':'terrain','with':'deep_water'",
        "'paint','layer':'wall','with':'wood_wall'",
        "'paint','layer':'wall','with':'rock'",
        "'place','what':'door'",
        "'place','what':'tree'",
        "'place','what':'crate'",
        "'place','what':'bed'",
        "'place','what':'colonist'",
    };
    const char *found = strchr(letters, letter);
    g_assert_nonnull(found);
    return commands[found - letters];
}

StWorld *st_test_world_new(const char *map)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(map));
    g_auto(GStrv) lines = g_strsplit(trimmed, "\n", -1);
    g_autoptr(StDefs) defs = st_test_defs();
    StWorld *world =
        st_world_new(defs, (int32_t)strlen(lines[0]), (int32_t)g_strv_length(lines), 1);
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        char letter = lines[cell.y][cell.x];
        if (letter == '.')
            continue;
        g_autofree char *command =
            g_strdup_printf("{'do':%s,'at':[%d,%d]}", command_for(letter), cell.x, cell.y);
        st_test_do(world, command);
    }
    return world;
}

StPawn *st_test_pawn(const StWorld *world, const char *name)
{
    const StEntity *named = st_world_find_named(world, name);
    g_assert_nonnull(named);
    return st_world_pawn(world, named->id);
}

void st_test_run(StWorld *world, StTick ticks)
{
    g_autoptr(StSim) sim = st_sim_new(world);
    st_sim_run(sim, world->globals.tick + ticks);
    st_test_verify(world);
}

static StExpr *compile(const StWorld *world, const char *expression)
{
    g_autofree char *text = g_strdelimit(g_strdup(expression), "'", '"');
    g_autoptr(GError) error = NULL;
    StExpr *expr = st_query_compile(world->defs, text, &error);
    g_assert_no_error(error);
    return expr;
}

StTick st_test_run_until(StWorld *world, const char *condition, StTick limit)
{
    g_autoptr(StExpr) expr = compile(world, condition);
    g_autoptr(StSim) sim = st_sim_new(world);
    g_autoptr(GError) error = NULL;
    for (StTick last = world->globals.tick + limit; !st_query_holds(expr, world, &error);) {
        g_assert_no_error(error);
        if (world->globals.tick == last)
            g_error("%s is still false at tick %d", condition, last);
        st_sim_run(sim, world->globals.tick + 1);
    }
    st_test_run(world, 0);
    return world->globals.tick;
}

int64_t st_test_ask(const StWorld *world, const char *expression)
{
    g_autoptr(StExpr) expr = compile(world, expression);
    g_autoptr(GError) error = NULL;
    g_autoptr(StValue) value = st_query_evaluate(expr, world, &error);
    g_assert_no_error(error);
    g_assert_cmpint(value->kind, !=, ST_VALUE_STRING);
    return value->number;
}

void st_test_refused(StWorld *world, const char *command, const char *cause)
{
    uint64_t before = st_world_hash(world);
    g_autoptr(StValue) value = st_test_json(command);
    g_autoptr(GError) error = NULL;
    g_autoptr(StCommand) parsed = st_command_read(value, &error);
    g_assert_false(parsed != NULL && st_command_run(parsed, world, &error));
    st_assert_says(error, cause);
    g_assert_cmpuint(st_world_hash(world), ==, before);
}

StDefs *st_test_packs(int packs)
{
    static const char *const optional[] = {"frontier", "wildlife", "survival", "industry"};
    const char *names[G_N_ELEMENTS(optional) + 1] = {0};
    for (size_t i = 0, count = 0; i < G_N_ELEMENTS(optional); i++)
        if (packs >> i & 1)
            names[count++] = optional[i];
    g_autoptr(GError) error = NULL;
    StDefs *defs = st_packs_load(names, NULL, &error);
    g_assert_no_error(error);
    return defs;
}

void st_test_verify(const StWorld *world)
{
    g_autoptr(GError) error = NULL;
    st_world_verify(world, &error);
    g_assert_no_error(error);
}

StWorld *st_test_reloaded(const StWorld *world)
{
    g_autoptr(StValue) state = st_state_write(world);
    g_autoptr(GError) error = NULL;
    StWorld *loaded = st_state_read(world->defs, state, &error);
    g_assert_no_error(error);
    return loaded;
}

guint32 st_test_seed_count(guint32 usual)
{
    const char *wanted = g_getenv("STEADING_SEEDS");
    return wanted != NULL ? (guint32)g_ascii_strtoull(wanted, NULL, 10) : usual;
}

StCell st_test_random_cell(GRand *rand, StRect within)
{
    int32_t x = within.x + g_rand_int_range(rand, 0, within.width);
    return (StCell){x, within.y + g_rand_int_range(rand, 0, within.height)};
}

void st_test_apply(StScenario *scenario, const char *command)
{
    g_autoptr(StCommand) parsed = st_test_command(command);
    g_autoptr(GError) error = NULL;
    st_scenario_apply(scenario, parsed, &error);
    g_assert_no_error(error);
}

void st_test_submit(StDocument *document, const char *command)
{
    g_autoptr(StCommand) parsed = st_test_command(command);
    g_autoptr(GError) error = NULL;
    st_document_submit(document, parsed, &error);
    g_assert_no_error(error);
}

void st_test_seek(StDocument *document, StTick tick)
{
    st_document_seek(document, tick);
    while (st_document_is_stale(document))
        g_main_context_iteration(NULL, TRUE);
}
