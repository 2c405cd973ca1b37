#include "fuzz/readers.h"

#include "edit/problems.h"
#include "edit/rebinding.h"
#include "io/colony_file.h"
#include "io/import/import.h"
#include "io/json.h"
#include "io/registry_csv.h"
#include "io/script.h"
#include "sim/query.h"
#include "support/support.h"
#include "timeline/replay.h"
#include "world/state.h"
#include "world/verify.h"

enum {
    TICKS_RUN = 260,
    /* Larger maps only make each try slower. */
    MOST_CELLS_RUN = 64 * 64,
};

/* A small map on which most systems of every pack are at work. It lasts as long as the program. */
static const StScenario *stage(void)
{
    static const char *const commands[] = {
        "'paint','layer':'wall','with':'rock','rect':[0,10,6,2]",
        "'paint','layer':'terrain','with':'shallow_water','rect':[10,10,2,2]",
        "'place','what':'colonist','name':'Ada','at':[2,2]",
        "'place','what':'survivor','name':'Ash','at':[3,2]",
        "'place','what':'deer','at':[10,2]",
        "'place','what':'goat','at':[9,4]",
        "'place','what':'bed','at':[1,4]",
        "'place','what':'hearth','at':[4,4]",
        "'place','what':'furnace','at':[6,6]",
        "'place','what':'drill','at':[2,9]",
        "'place','what':'pump','at':[9,10]",
        "'place','what':'well','at':[8,9]",
        "'place','what':'tree','at':[7,1]",
        "'place','what':'chest','at':[0,0]",
        "'place','what':'potato','count':9,'at':[4,2]",
        "'place','what':'wood','count':30,'at':[5,2]",
        "'give','pawn':'Ada','what':'stone_axe'",
        "'give','pawn':'Ash','what':'wooden_spear'",
        "'bill','at':[4,4],'recipe':'cook_meal','mode':'forever'",
        "'designate','order':'hunt','at':[10,2]",
        "'designate','order':'build','what':'wood_wall','at':[0,7]",
        "'zone','name':'Field','kind':'growing','crop':'potato','rect':[3,7,2,1]",
    };
    static StScenario *scenario;
    if (scenario != NULL)
        return scenario;
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_PACK_SETS - 1);
    scenario = st_scenario_new(st_world_new(defs, 12, 12, 1));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *command = g_strdup_printf("{'do':%s}", commands[i]);
        st_test_do(scenario->start, command);
    }
    return scenario;
}

static void assert_reopens_the_same(const StWorld *world)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StValue) state = st_state_write(world);
    g_autoptr(StWorld) again = st_state_read(world->defs, state, &error);
    g_assert_no_error(error);
    g_assert_cmphex(st_world_hash(again), ==, st_world_hash(world));
}

static bool try_out(const StScenario *scenario)
{
    if (scenario == NULL)
        return false;
    if (st_world_cell_count(scenario->start) > MOST_CELLS_RUN)
        return true;
    g_array_unref(st_problems_list(scenario->start));
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = st_colony_print(scenario);
    g_autoptr(StValue) root = st_json_parse(text->str, text->len, &error);
    g_assert_no_error(error);
    g_assert_nonnull(root);
    if (!st_defs_check_sound(scenario->start->defs, NULL))
        return true;
    assert_reopens_the_same(scenario->start);
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, scenario->start->globals.tick + TICKS_RUN);
    st_world_verify(st_replay_world(replay), &error);
    g_assert_no_error(error);
    assert_reopens_the_same(st_replay_world(replay));
    return true;
}

/* Takes `start`, which may be NULL. */
static bool try_out_world(StWorld *start)
{
    g_autoptr(StScenario) scenario = start != NULL ? st_scenario_new(start) : NULL;
    return try_out(scenario);
}

static GFile *write_scratch(const char *bytes, size_t size, const char *scratch)
{
    GFile *file = g_file_new_build_filename(scratch, "input", NULL);
    gboolean written = g_file_set_contents_full(g_file_peek_path(file), bytes, (gssize)size,
                                                G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
    g_assert_true(written);
    return file;
}

static bool read_colony(const char *bytes, size_t size, const char *scratch)
{
    g_autoptr(GFile) file = write_scratch(bytes, size, scratch);
    g_autoptr(GError) error = NULL;
    g_autoptr(StScenario) scenario = st_colony_open(file, NULL, &error);
    g_assert_true((scenario == NULL) == (error != NULL));
    return try_out(scenario);
}

/* Rows by registry, as in a file's `data` or the files of a folder. */
static bool read_data(const char *bytes, size_t size, const char *scratch G_GNUC_UNUSED)
{
    g_autoptr(StValue) own = st_json_parse(bytes, size, NULL);
    if (own == NULL)
        return false;
    StLayers layers = {.packs = stage()->start->defs->packs, .own = own};
    g_autoptr(GError) error = NULL;
    return try_out_world(st_world_with_layers(stage()->start, &layers, &error));
}

/* Each line is a script, so that one refusal doesn't end the try. A lone CR joins lines into one.
 */
static bool read_commands(const char *bytes, size_t size, const char *scratch G_GNUC_UNUSED)
{
    g_autoptr(StScenario) scenario = st_scenario_copy(stage());
    g_autofree char *script = g_strndup(bytes, size);
    g_auto(GStrv) lines = g_strsplit(script, "\n", -1);
    bool any = false;
    for (guint i = 0; lines[i] != NULL && st_world_cell_count(scenario->start) <= MOST_CELLS_RUN;
         i++) {
        g_autoptr(GError) error = NULL;
        any |= lines[i][0] != '\0' && st_script_apply(scenario, lines[i], strlen(lines[i]), &error);
    }
    return any && try_out(scenario);
}

static bool read_expression(const char *bytes, size_t size, const char *scratch G_GNUC_UNUSED)
{
    const StWorld *world = stage()->start;
    g_autofree char *text = g_strndup(bytes, size);
    /* It comes from JSON or a text field, and so is UTF-8; but not from the command line. */
    int begun = 0;
    if (g_utf8_validate(text, -1, NULL))
        g_array_unref(st_query_complete(world, text, true, &begun));
    g_autoptr(GError) error = NULL;
    g_autoptr(StExpr) expr = st_query_compile(world->defs, text, &error);
    g_autoptr(StValue) value = expr != NULL ? st_query_evaluate(expr, world, &error) : NULL;
    g_assert_true((value == NULL) == (error != NULL));
    return expr != NULL;
}

/* The first line names the registry. */
static bool read_csv(const char *bytes, size_t size, const char *scratch G_GNUC_UNUSED)
{
    const char *table = memchr(bytes, '\n', size);
    g_autofree char *name = table != NULL ? g_strndup(bytes, (size_t)(table++ - bytes)) : NULL;
    StRegistry registry = name != NULL ? st_registry_find(name, NULL) : ST_REGISTRY_COUNT;
    if (registry == ST_REGISTRY_COUNT)
        return false;
    g_autoptr(StDataEdit) edit = st_data_edit_new(stage()->start->defs);
    g_autoptr(GError) error = NULL;
    StCsvCounts counts;
    return st_registry_csv_read(edit, registry, table, size - (size_t)(table - bytes), &counts,
                                &error) &&
           try_out_world(st_data_edit_apply(edit, stage()->start, NULL, &error));
}

static bool read_foreign_map(const char *bytes, size_t size, const char *scratch)
{
    g_autoptr(GFile) file = write_scratch(bytes, size, scratch);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) report = NULL;
    g_autoptr(StScenario) scenario = st_import(stage()->start->defs, file, NULL, &report, &error);
    g_assert_true((scenario == NULL) == (error != NULL));
    return try_out(scenario);
}

const StReader st_readers[] = {
    {"colony", read_colony},     {"data", read_data},
    {"commands", read_commands}, {"expressions", read_expression},
    {"csv", read_csv},           {"tiled", read_foreign_map},
    {"grid", read_foreign_map},  {NULL},
};
