/* What a released version stored opens whole, and means what it meant. tests/fixtures has a folder
 * for each format version, which never changes. New fields and other pack values don't matter. */
#include "base/value_print.h"
#include "edit/command.h"
#include "io/colony_file.h"
#include "io/data_folder.h"
#include "io/files.h"
#include "io/godot/describe.h"
#include "io/json.h"
#include "support/scratch.h"
#include "support/support.h"

/* In the fixtures, all the keys of the game's own begin so. */
#define GAME_PREFIX "game_"

static GFile *fixture(const char *name)
{
    return g_file_new_for_path(
        g_test_get_filename(G_TEST_DIST, "fixtures", "format-1", name, NULL));
}

static StValue *read_stored(const char *name)
{
    g_autoptr(GFile) file = fixture(name);
    g_autoptr(GError) error = NULL;
    StValue *root = st_file_read_json(file, &error);
    g_assert_no_error(error);
    return root;
}

static StScenario *load(const char *name)
{
    g_autoptr(GFile) file = fixture(name);
    g_autoptr(GError) error = NULL;
    StScenario *scenario = st_colony_load(file, &error);
    g_assert_no_error(error);
    return scenario;
}

/* Among the descriptions of fields, the one that has the name of `wanted`, or is equal to it. */
static const StValue *counterpart(const StValue *list, const StValue *wanted)
{
    for (uint32_t i = 0; i < list->length; i++) {
        const StValue *each = list->members[i].value;
        if (wanted->kind == ST_VALUE_OBJECT
                ? st_value_equal(st_value_get(each, "name"), st_value_get(wanted, "name"))
                : st_value_equal(each, wanted))
            return each;
    }
    return NULL;
}

/* Objects may have gained members, and so may lists unless they are `ordered`. */
static void assert_kept(const StValue *stored, const StValue *now, bool ordered, const char *place)
{
    if (now == NULL || now->kind != stored->kind ||
        (stored->length == 0 && stored->kind < ST_VALUE_LIST && !st_value_equal(stored, now)) ||
        (ordered && stored->kind == ST_VALUE_LIST && stored->length != now->length))
        g_error("%s was stored as %.200s and is now %.200s", place, st_value_to_json(stored),
                now != NULL ? st_value_to_json(now) : "gone");
    for (uint32_t i = 0; i < stored->length; i++) {
        const StMember *member = &stored->members[i];
        /* Other pack values may unsettle a save, and a field may become optional. */
        if (g_strcmp0(member->key, "settled") == 0 || g_strcmp0(member->key, "required") == 0)
            continue;
        g_autofree char *inner = member->key != NULL ? g_strconcat(place, ".", member->key, NULL)
                                                     : g_strdup_printf("%s[%u]", place, i);
        assert_kept(member->value,
                    member->key != NULL ? st_value_get(now, member->key)
                    : ordered           ? now->members[i].value
                                        : counterpart(now, member->value),
                    ordered, inner);
    }
}

/* A field that we forgot would be saved all the same, as one of the game's. */
static void assert_understood(const StValue *written, bool all_foreign)
{
    for (uint32_t i = 0; i < written->length; i++) {
        const StMember *member = &written->members[i];
        if (!all_foreign && member->value->kind != ST_VALUE_FOREIGN)
            assert_understood(member->value, false);
        else if (!g_str_has_prefix(member->key, GAME_PREFIX))
            g_error("the stored key \"%s\" is no longer understood", member->key);
    }
}

static void test_opens_whole(gconstpointer name)
{
    g_autoptr(StValue) stored = read_stored(name);
    g_autoptr(StScenario) scenario = load(name);
    g_autoptr(StValue) written = st_colony_write(scenario);
    g_autoptr(StValue) rows = st_defs_write(scenario->start->defs);
    assert_understood(written, false);
    assert_understood(rows, false);
    assert_understood(scenario->foreign, true);
    assert_understood(scenario->history->foreign, true);

    g_autoptr(GString) text = st_colony_print(scenario);
    g_autoptr(StValue) saved = st_json_parse(text->str, text->len, NULL);
    st_value_remove(stored, "data_folder");
    assert_kept(stored, saved, true, name);
}

/* Its expectations of its own tick record what the numbers in it stood for. */
static void test_means_the_same_and_runs_on(gconstpointer name)
{
    g_autoptr(StScenario) scenario = load(name);
    const GPtrArray *expectations = scenario->history->expectations;
    int asked = 0;
    for (guint i = 0; i < expectations->len; i++) {
        const StCommand *command = expectations->pdata[i];
        const StValue *by = st_value_get(command->arguments, "by");
        if (by == NULL || by->number != scenario->start->globals.tick)
            continue;
        const char *that = st_value_get_string(command->arguments, "that");
        if (!st_test_ask(scenario->start, that))
            g_error("%s held when the file was stored", that);
        asked++;
    }
    g_assert_cmpint(asked, >, 30);
    int64_t jobs = scenario->start->globals.jobs_done;
    st_test_run(scenario->start, 2400);
    g_assert_cmpint(scenario->start->globals.jobs_done, >, jobs);
}

static void test_the_folder_keeps_its_rows_and_pictures(void)
{
    g_autoptr(StScenario) scenario = load("folder.colony");
    const StDefs *defs = scenario->start->defs;
    g_autoptr(GFile) folder = fixture("data");
    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(folder), 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        if (g_str_has_suffix(name, ".png")) {
            g_assert_true(g_hash_table_contains(defs->folder->pictures, name));
            continue;
        }
        g_autofree char *path = g_build_filename("data", name, NULL);
        g_autofree char *stem = g_strndup(name, strcspn(name, "."));
        g_autoptr(StValue) sheet = read_stored(path);
        StRegistry registry = st_registry_find(stem, NULL);
        g_assert_cmpint(registry, !=, ST_REGISTRY_COUNT);
        const StValue *rows = st_value_get(sheet, "rows");
        for (uint32_t i = 0; i < rows->length; i++) {
            const StValue *row = rows->members[i].value;
            StRow found = st_defs_find(defs, registry, st_value_get_string(row, "id"));
            g_assert_cmpuint(found, !=, 0);
            assert_kept(row, st_defs_source(defs, registry, found), true, path);
        }
    }
}

/* Files leave defaults out, and the fixtures can't use every field and choice. */
static void test_fields_keep_their_kinds_and_defaults(void)
{
    g_autoptr(StScenario) scenario = load("folder.colony");
    g_autoptr(StValue) stored = read_stored("fields.json");
    g_autoptr(StValue) described = st_godot_describe_all(scenario->start->defs);
    g_autofree char *text = st_value_to_json(described);
    g_autoptr(StValue) now = st_json_parse(text, strlen(text), NULL);
    assert_kept(stored, now, false, "fields");
}

static void test_a_newer_data_file_is_refused(void)
{
    g_autofree char *path = g_build_filename(st_test_scratch_folder(), "terrain.json", NULL);
    g_assert_true(g_file_set_contents(path, "{\"version\": 2, \"rows\": []}", -1, NULL));
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_null(st_data_folder_read(folder, &error));
    st_assert_says(error, "terrain.json: it has format version 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/stored/packs/opens-whole", "packs.colony", test_opens_whole);
    g_test_add_data_func("/stored/folder/opens-whole", "folder.colony", test_opens_whole);
    g_test_add_data_func("/stored/packs/means-the-same-and-runs-on", "packs.colony",
                         test_means_the_same_and_runs_on);
    g_test_add_data_func("/stored/folder/means-the-same-and-runs-on", "folder.colony",
                         test_means_the_same_and_runs_on);
    g_test_add_func("/stored/folder/keeps-its-rows-and-pictures",
                    test_the_folder_keeps_its_rows_and_pictures);
    g_test_add_func("/stored/fields-keep-their-kinds-and-defaults",
                    test_fields_keep_their_kinds_and_defaults);
    g_test_add_func("/stored/a-newer-data-file-is-refused", test_a_newer_data_file_is_refused);
    return g_test_run();
}
