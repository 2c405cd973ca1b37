/* The export in real Godot. That is slow to start, so every map goes into one project, which is
 * packed for Android and asked everything at once; the tests look at parts of the answer. */
#include "base/value_print.h"
#include "io/colony_file.h"
#include "io/godot/export.h"
#include "io/packs.h"
#include "io/samples.h"
#include "sim/luck.h"
#include "sim/path/pathfinder.h"
#include "sim/query/scope.h"
#include "support/godot.h"
#include "support/godot_expressions.h"
#include "support/scratch.h"
#include "support/support.h"
#include "world/lookup.h"
#include "world/state.h"
#include "world/tiles.h"

#include <inttypes.h>

#define AWKWARD "Zoë's \"x\" \\n\n[node] ;#%s 木🌲"

enum {
    RANDOM_COUNT = 1000,
    PATH_COUNT = 30,
    MID_GAME_TICKS = ST_TICKS_PER_DAY + 3000,
    /* More than Godot has alternative tiles for. */
    LOOK_ALIKES = 4200,
};

typedef struct {
    char *name;
    StScenario *scenario;
    StValue *question;
    const StValue *reply;
    StScenario *written; /* By the add-on. */
} Case;

static GArray *cases;
static StValue *answer;
static StScenario *played;

static const StValue *element(const StValue *list, size_t position)
{
    g_assert_cmpuint(position, <, list->length);
    return list->members[position].value;
}

static void expect_json(const StValue *got, const char *expected)
{
    g_autoptr(StValue) value = st_test_json(expected);
    g_autofree char *ours = st_value_to_json(value);
    g_autofree char *theirs = st_value_to_json(got);
    g_assert_cmpstr(theirs, ==, ours);
}

static StScenario *load(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    StScenario *scenario = st_colony_load(file, &error);
    g_assert_no_error(error);
    return scenario;
}

/* The questions. */

static StValue *random_bits(GRand *random)
{
    uint64_t bits = (uint64_t)g_rand_int(random) << 32;
    bits |= g_rand_int(random);
    bits >>= g_rand_int_range(random, 1, 64);
    return st_value_take_text(ST_VALUE_STRING, g_strdup_printf("%" PRIu64, bits));
}

static StValue *ask_draws(GRand *random)
{
    static const char *const purposes[] = {"weather", "cold day", "", AWKWARD};
    StValue *draws = st_value_list();
    for (size_t i = 0; i < RANDOM_COUNT; i++) {
        StValue *draw = st_value_list();
        st_value_append(draw, random_bits(random));
        st_value_append(draw, st_value_string(purposes[i % G_N_ELEMENTS(purposes)]));
        st_value_append(draw, random_bits(random));
        st_value_append(draw, random_bits(random));
        st_value_append(draw, st_value_int(g_rand_int(random) >> i % 32));
        st_value_append(draws, draw);
    }
    return draws;
}

static StValue *ask_paths(const StWorld *world, GRand *random)
{
    StRect map = st_world_bounds(world);
    StValue *paths = st_value_list();
    while (paths->length < PATH_COUNT) {
        int32_t ends[4];
        for (size_t i = 0; i < G_N_ELEMENTS(ends); i++)
            ends[i] = g_rand_int_range(random, 0, i % 2 == 0 ? map.width : map.height);
        if (st_world_walkable(world, (StCell){ends[0], ends[1]}))
            st_value_append(paths, st_value_ints(ends, G_N_ELEMENTS(ends)));
    }
    return paths;
}

/* Takes `scenario`. */
static void add_case(const char *name, StScenario *scenario, bool every_call)
{
    const StWorld *world = scenario->start;
    g_autoptr(GRand) random = g_rand_new_with_seed(cases->len);
    StValue *expressions = st_value_list();
    if (every_call)
        st_test_add_every_call(expressions, world);
    else
        st_test_add_random_expressions(expressions, world, random, RANDOM_COUNT);
    st_test_add_conditions(expressions, world);
    char *written = g_strdup_printf("%s/%u.colony", st_test_scratch_folder(), cases->len);
    Case added = {g_strdup(name), scenario,
                  st_value_object_of("expressions", expressions, "written",
                                     st_value_take_text(ST_VALUE_STRING, written), NULL)};
    st_value_add(added.question, "draws", ask_draws(random));
    st_value_add(added.question, "paths", ask_paths(world, random));
    g_array_append_val(cases, added);
}

static bool someone_is_mid_job(const StWorld *world)
{
    ST_ENTITIES_FOREACH (const StPawn, pawn, world, ST_POOL_PAWNS)
        if (pawn->job.kind > ST_JOB_IDLE && st_pawn_heading(world, pawn) >= 0)
            return true;
    return false;
}

static void add_samples(void)
{
    g_auto(GStrv) names = st_samples_list();
    for (char **name = names; *name != NULL; name++) {
        add_case(*name, st_samples_load(*name, NULL), false);
        StScenario *later = st_samples_load(*name, NULL);
        st_test_run(later->start, MID_GAME_TICKS);
        while (!someone_is_mid_job(later->start)) {
            g_assert_cmpint(later->start->globals.tick, <, 3L * ST_TICKS_PER_DAY);
            st_test_run(later->start, 50);
        }
        g_autofree char *later_name = g_strconcat(*name, " later", NULL);
        add_case(later_name, later, false);
    }
}

static void add_look_alikes(void)
{
    StValue *rows = st_value_list();
    for (int i = 0; i < LOOK_ALIKES; i++) {
        char *id = g_strdup_printf("tile_%d", i);
        st_value_append(rows,
                        st_value_object_of("id", st_value_take_text(ST_VALUE_STRING, id), NULL));
    }
    g_autoptr(StValue) own = st_value_object_of("terrain", rows, NULL);
    g_autoptr(StDefs) defs = st_packs_load(NULL, own, NULL);
    StWorld *world = st_world_new(defs, 70, 60, 1);
    for (int i = 0; i < LOOK_ALIKES; i++)
        world->tiles[ST_LAYER_TERRAIN][i] = (StRow)(st_defs_count(defs, ST_REGISTRY_TERRAIN) - i);
    st_world_tiles_replaced(world);
    st_test_do(world, "{'do':'place','what':'colonist','name':'Ada','at':[1,1]}");
    add_case("look-alikes", st_scenario_new(world), false);
}

static StGodotMap map_of(guint position)
{
    const Case *each = &g_array_index(cases, Case, position);
    return (StGodotMap){each->name, each->scenario->start, each->scenario};
}

static void export_cases(guint first, guint end, GFile *folder)
{
    g_autofree StGodotMap *maps = g_new(StGodotMap, end - first);
    for (guint i = first; i < end; i++)
        maps[i - first] = map_of(i);
    g_autoptr(GError) error = NULL;
    g_autoptr(StGodotReport) report = st_godot_export(maps, end - first, folder, &error);
    g_assert_no_error(error);
    for (guint i = first; i < end; i++) {
        st_value_add(g_array_index(cases, Case, i).question, "scene",
                     st_value_string(g_ptr_array_index(report->scenes, i - first)));
    }
}

#define CASES_FOREACH(each)                                                                        \
    for (Case *each = (Case *)cases->data; (each) < (Case *)cases->data + cases->len; (each)++)

/* The first case is the one that the viewer shows. The last lies deep in the project, with an
 * add-on of its own. */
static void make_cases(void)
{
    const char *oddities = g_test_get_filename(G_TEST_DIST, "io", "godot_oddities.colony", NULL);
    cases = g_array_new(false, false, sizeof(Case));
    add_case(AWKWARD, load(oddities), true);
    add_samples();
    if (g_test_thorough())
        add_look_alikes();
    StScenario *later = load(oddities);
    st_test_run(later->start, 300);
    add_case("oddities later", later, true);
}

static void ask_godot(void)
{
    make_cases();
    const char *scratch = st_test_scratch_folder();
    g_autoptr(GFile) project = g_file_new_build_filename(scratch, "l'été \"2\"", NULL);
    g_autoptr(GFile) within = g_file_resolve_relative_path(project, "levels/act one");
    g_autoptr(GFile) save = g_file_new_build_filename(scratch, "save.json", NULL);
    export_cases(0, cases->len - 1, project);
    export_cases(cases->len - 1, cases->len, within);
    StGodotMap first = map_of(0);
    st_godot_report_free(st_godot_export_save(&first, save, NULL));

    StValue *maps = st_value_list();
    CASES_FOREACH(each)
    st_value_append(maps, st_value_ref(each->question));
    g_autofree char *played_path = g_build_filename(scratch, "played.colony", NULL);
    g_autoptr(StValue) question =
        st_value_object_of("maps", maps, "save", st_value_string(g_file_peek_path(save)), "played",
                           st_value_string(played_path), NULL);
    answer = st_test_godot_ask_packed(g_file_peek_path(project), "io/godot_addon.gd", question);

    played = load(played_path);
    CASES_FOREACH(each)
    {
        each->reply = element(st_value_get(answer, "maps"), (size_t)(each - (Case *)cases->data));
        each->written = load(st_value_get_string(each->question, "written"));
    }
}

static bool has_answer(void)
{
    if (answer == NULL && st_test_godot_at_hand())
        ask_godot();
    return answer != NULL;
}

/* The tests. */

static void check_cells_and_entities(const Case *each)
{
    g_assert_cmpstr(st_value_get_string(each->reply, "title"), ==, each->name);
    st_test_godot_check_dump(st_value_get(each->reply, "dump"), each->scenario->start);
}

static void check_expressions(const Case *each)
{
    const StValue *asked = st_value_get(each->question, "expressions");
    for (uint32_t i = 0; i < asked->length; i++) {
        const StValue *theirs = element(st_value_get(each->reply, "values"), i);
        if (!st_value_equal(theirs, st_value_get(element(asked, i), "value")))
            g_error("%s, but %s in Godot", st_value_to_json(element(asked, i)),
                    st_value_to_json(theirs));
    }
}

static uint64_t bits_at(const StValue *list, size_t position)
{
    return g_ascii_strtoull(element(list, position)->text, NULL, 10);
}

static void check_draws(const Case *each)
{
    for (size_t i = 0; i < RANDOM_COUNT; i++) {
        const StValue *asked = element(st_value_get(each->question, "draws"), i);
        uint64_t draw = st_random(bits_at(asked, 0), element(asked, 1)->text, bits_at(asked, 2),
                                  bits_at(asked, 3));
        g_autofree char *ours =
            g_strdup_printf("%" PRId64 " %" PRIu32, (int64_t)draw,
                            st_random_below(draw, (uint32_t)element(asked, 4)->number));
        g_assert_cmpstr(element(st_value_get(each->reply, "draws"), i)->text, ==, ours);
    }
    const StWorld *world = each->scenario->start;
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    const StEntity *first = g_ptr_array_index(pawns, 0);
    g_assert_cmpint(st_value_get(each->reply, "rolled")->number, ==,
                    st_roll(world, "dodge", first->key, 1000));
}

static StCell cell_at(const StValue *numbers, size_t first)
{
    return (StCell){(int32_t)element(numbers, first)->number,
                    (int32_t)element(numbers, first + 1)->number};
}

/* By our rules, which every stride must keep. */
static int64_t walk(const StWorld *world, const StValue *cells)
{
    int64_t cost = 0;
    for (uint32_t i = 1; i < cells->length; i++) {
        StCell from = cell_at(element(cells, i - 1), 0);
        StCell to = cell_at(element(cells, i), 0);
        g_assert_cmpint(MAX(ABS(to.x - from.x), ABS(to.y - from.y)), ==, 1);
        g_assert_true(st_world_walkable(world, to) &&
                      st_world_walkable(world, (StCell){from.x, to.y}) &&
                      st_world_walkable(world, (StCell){to.x, from.y}));
        cost += st_path_stride_cost(from.x != to.x && from.y != to.y,
                                    st_grid_speed(st_world_grid(world), to));
    }
    return cost;
}

static void check_paths(const Case *each)
{
    const StWorld *world = each->scenario->start;
    g_autoptr(StPathfinder) pathfinder = st_pathfinder_new();
    for (size_t i = 0; i < PATH_COUNT; i++) {
        const StValue *ends = element(st_value_get(each->question, "paths"), i);
        const StValue *found = element(st_value_get(each->reply, "paths"), i);
        const StValue *cells = st_value_get(found, "cells");
        StCell from = cell_at(ends, 0);
        StCell to = cell_at(ends, 2);
        g_assert_cmpint(cells->length > 0, ==, st_world_connected(world, from, to));
        if (cells->length == 0)
            continue;
        g_assert_true(st_cell_equal(cell_at(element(cells, 0), 0), from) &&
                      st_cell_equal(cell_at(element(cells, cells->length - 1), 0), to));
        /* To a thousandth of a stride, since Godot adds up floats. */
        int64_t best = st_pathfinder_find(pathfinder, st_world_grid(world), from, &to, 1, NULL);
        g_assert_cmpint(ABS(walk(world, cells) - best), <=, 1000);
        g_assert_cmpint(ABS(st_value_get(found, "cost")->number * 1000 - best), <=, 1000);
    }
}

static void check_round_trip(const Case *each)
{
    g_assert_cmpuint(st_world_hash(each->written->start), ==, st_world_hash(each->scenario->start));
    /* This has the game's own keys too. */
    g_autoptr(StValue) before = st_state_write(each->scenario->start);
    g_autoptr(StValue) after = st_state_write(each->written->start);
    g_autofree char *before_text = st_value_to_json(before);
    g_autofree char *after_text = st_value_to_json(after);
    g_assert_cmpstr(after_text, ==, before_text);
    g_assert_true(st_value_equal(each->written->foreign, each->scenario->foreign));
    g_assert_true(
        st_value_equal(each->written->history->foreign, each->scenario->history->foreign));
    g_assert_true(
        st_value_equal(each->written->start->defs->own, each->scenario->start->defs->own));

    g_autoptr(StWorld) ours = st_world_copy(each->scenario->start);
    g_autoptr(StWorld) theirs = st_world_copy(each->written->start);
    st_test_run(ours, 600);
    st_test_run(theirs, 600);
    g_assert_cmpuint(st_world_hash(theirs), ==, st_world_hash(ours));
}

typedef struct {
    const char *path;
    void (*check)(const Case *each);
} Check;

static void test_every_case(gconstpointer check)
{
    if (!has_answer())
        return;
    CASES_FOREACH(each)
    {
        g_autofree char *name = g_strescape(each->name, NULL);
        g_test_message("%s", name);
        ((const Check *)check)->check(each);
    }
}

static bool is_call_of(const char *text, const char *name)
{
    return g_str_has_prefix(text, name) && strchr("(", text[strlen(name)]) != NULL;
}

/* A name that always gave 0 or false would agree with an add-on that got it wrong. */
static void test_every_name_is_exercised(void)
{
    if (!has_answer())
        return;
    const StValue *asked = st_value_get(g_array_index(cases, Case, 0).question, "expressions");
    for (const StExprName *name = st_thought_query_names; name->name != NULL;
         name = st_expr_next_name(name)) {
        bool telling = false;
        for (uint32_t i = 0; i < asked->length && !telling; i++) {
            const StValue *value = st_value_get(element(asked, i), "value");
            telling = is_call_of(st_value_get_string(element(asked, i), "text"), name->name) &&
                      value->kind != ST_VALUE_NULL &&
                      (value->kind == ST_VALUE_STRING ? *value->text != '\0' : value->number != 0);
        }
        if (!telling)
            g_test_fail_printf("give %s something to find in godot_oddities.colony", name->name);
    }
}

static void test_game_changes_come_back(void)
{
    if (!has_answer())
        return;
    expect_json(st_value_get(answer, "played"), "[2,true,false,{'gold':[1,2.5]},2,1,false,0]");
    const StWorld *world = played->start;
    g_assert_cmpint(world->globals.tick, ==,
                    g_array_index(cases, Case, 0).scenario->start->globals.tick + 50);
    g_assert_true(st_test_ask(world,
                              "wall_at(2, 0) == \"\" and floor_at(11, 0) == \"stone_floor\" and "
                              "snow_at(11, 7) == 2 and items_at(11, 1, \"iron_ore\") == 7"));
    g_assert_true(st_world_tile(world, ST_LAYER_FOG, (StCell){0, 7}));
    g_assert_cmpuint(st_test_pawn(world, "Dara")->job.target.bits, ==, 0);
    StRow hauling = st_defs_find(world->defs, ST_REGISTRY_WORK, "hauling");
    g_assert_cmpint(st_test_pawn(world, "Zed\v\1\\v")->work[hauling - 1], ==, 0);
    const StPawn *ada = st_test_pawn(world, "Ada");
    g_assert_cmpint(ada->skills[st_defs_find(world->defs, ST_REGISTRY_SKILLS, "cooking") - 1], ==,
                    7250);
    g_autoptr(StValue) written = st_entity_write(world, &ada->entity);
    expect_json(st_value_get(written, "pet"), "{'name':'Мурка','weight':0.1234567890123}");
    expect_json(played->foreign, "{'chapter':4}");
}

static void test_godot_joins_walls(void)
{
    /* East; east, south and west; west; north. */
    if (has_answer())
        expect_json(st_value_get(answer, "autotiled"), "[2,14,8,1]");
}

static void test_viewer_follows_fingers(void)
{
    if (!has_answer())
        return;
    g_assert_cmpstr(st_value_get_string(answer, "project"), ==, AWKWARD);
    g_assert_cmpstr(st_value_get_string(answer, "renderer"), ==, "mobile");
    const StValue *seen = st_value_get(answer, "viewer");
    expect_json(st_value_get(seen, "panned"), "[170,220]");
    expect_json(st_value_get(seen, "pinched"), "[170,220,2]");
    expect_json(st_value_get(seen, "inspected_unasked"), "false");
    g_assert_true(
        g_str_has_prefix(st_value_get_string(seen, "inspected"), "Ada (Colonist): sleep"));
}

int main(int argc, char **argv)
{
    static const Check checks[] = {
        {"/godot/cells-and-entities-match", check_cells_and_entities},
        {"/godot/expressions-agree", check_expressions},
        {"/godot/draws-agree", check_draws},
        {"/godot/paths-agree", check_paths},
        {"/godot/round-trip-keeps-the-hash", check_round_trip},
    };
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++)
        g_test_add_data_func(checks[i].path, &checks[i], test_every_case);
    g_test_add_func("/godot/every-name-is-exercised", test_every_name_is_exercised);
    g_test_add_func("/godot/game-changes-come-back", test_game_changes_come_back);
    g_test_add_func("/godot/godot-joins-walls", test_godot_joins_walls);
    g_test_add_func("/godot/viewer-follows-fingers", test_viewer_follows_fingers);
    return g_test_run();
}
