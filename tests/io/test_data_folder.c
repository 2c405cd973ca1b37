#include "art/atlas.h"
#include "art/icon.h"
#include "base/value_print.h"
#include "defs/merge.h"
#include "edit/problems.h"
#include "io/colony_file.h"
#include "io/data_folder.h"
#include "io/json.h"
#include "io/json_splice.h"
#include "io/png_bands.h"
#include "io/samples.h"
#include "support/scratch.h"
#include "support/support.h"
#include "timeline/document_data.h"
#include "world/state.h"

static void test_merges(void)
{
    /* The base, mine, theirs, the result where mine wins, and the clashes. */
    static const char *const cases[][5] = {
        {"{'id':'a','x':1,'y':1}", "{'id':'a','x':2,'y':1}", "{'id':'a','x':1}", "{'id':'a','x':2}",
         ""},
        {"{'id':'a','x':1}", "{'id':'a','x':2}", "{'id':'a','x':3}", "{'id':'a','x':2}",
         "items.a.x"},
        {"{'id':'a'}", "{'id':'a'},{'id':'m'}", "{'id':'t'}", "{'id':'t'},{'id':'m'}", ""},
        {"{'id':'a'}", "{'id':'a','x':1}", "", "{'id':'a','x':1}", "items.a"},
        {"", "{'id':'n','x':1}", "{'id':'n','y':1}", "{'id':'n','y':1,'x':1}", ""},
        {"{'id':'a'}", "{'id':'b','was':['a']}", "{'id':'a','x':1}", "{'id':'b','x':1,'was':['a']}",
         ""},
        {"{'id':'a'},{'id':'b'}", "{'id':'b','was':['b','a']}", "{'id':'a'},{'id':'b','x':1}",
         "{'id':'b','x':1,'was':['b','a']}", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StValue) sides = st_value_list();
        for (size_t side = 0; side < 4; side++) {
            g_autofree char *text = g_strdup_printf("{'items':[%s]}", cases[i][side]);
            st_value_append(sides, st_test_json(text));
        }
        const StMember *side = sides->members;
        g_autoptr(GPtrArray) clashes = g_ptr_array_new_null_terminated(1, g_free, TRUE);
        g_autoptr(StValue) merged =
            st_data_merge(side[0].value, side[1].value, side[2].value, true, clashes);
        g_autofree char *got = st_value_to_json(merged);
        g_autofree char *wanted = st_value_to_json(side[3].value);
        g_assert_cmpstr(got, ==, wanted);
        g_autofree char *named = g_strjoinv(" ", (char **)clashes->pdata);
        g_assert_cmpstr(named, ==, cases[i][4]);
    }
}

static void test_splicing_keeps_the_layout(void)
{
    /* The text, the new value, and the new text. */
    static const char *const cases[][3] = {
        {"\xef\xbb\xbf[\r\n\t{\r\n\t\t'id': 'a,]\\'',\r\n\t\t'x': 1.50,\r\n\t\t'y': "
         "5.0\r\n\t}\r\n]\r\n",
         "[{'id':'a,]\\'','x':1.5,'y':6}]",
         "\xef\xbb\xbf[\r\n\t{\r\n\t\t'id': 'a,]\\'',\r\n\t\t'x': 1.50,\r\n\t\t'y': "
         "6\r\n\t}\r\n]\r\n"},
        {"[\n  { 'id': 'a' },\n  { 'id': 'b' }\n]", "[{'id':'b'}]", "[\n  { 'id': 'b' }\n]"},
        {"[\n  { 'id': 'a' }\n]", "[{'id':'a'},{'id':'b'}]",
         "[\n  { 'id': 'a' },\n  {'id':'b'}\n]"},
        {"[{'id': 'a', 'x': [1, 2]}]", "[{'id':'b','x':[1,3],'y':{}}]",
         "[{'id': 'b', 'x': [1, 3], 'y':{}}]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdelimit(g_strdup(cases[i][0]), "'", '"');
        g_autoptr(StValue) old = st_json_parse(text, strlen(text), NULL);
        g_autoptr(StValue) value = st_test_json(cases[i][1]);
        g_autoptr(GString) spliced = st_json_splice(text, strlen(text), old, value);
        g_assert_cmpstr(g_strdelimit(spliced->str, "\"", '\''), ==, cases[i][2]);
    }
}

static StValue *random_value(GRand *rand, int depth)
{
    static const char *const words[] = {"id", "a", "b\",", "[", "\\", ":}"};
    int kind = g_rand_int_range(rand, 0, depth > 0 ? 5 : 2);
    if (kind < 2)
        return kind == 0 ? st_value_int(g_rand_int_range(rand, 0, 2))
                         : st_value_string(words[g_rand_int_range(rand, 0, G_N_ELEMENTS(words))]);
    StValue *value = kind == 2 ? st_value_list() : st_value_object();
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_rand_boolean(rand))
            st_value_add(value, kind == 2 ? NULL : words[i], random_value(rand, depth - 1));
    return value;
}

static void test_spliced_text_reads_as_the_value(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 500; i++) {
        g_autoptr(StValue) old = random_value(rand, 3);
        g_autoptr(StValue) value = random_value(rand, 3);
        g_autoptr(GString) text = g_string_new(NULL);
        st_value_print_lines(text, old);
        g_autoptr(GString) spliced = st_json_splice(text->str, text->len, old, value);
        g_autoptr(StValue) read = st_json_parse(spliced->str, spliced->len, NULL);
        g_assert_true(st_value_equal(read, value));
    }
}

static StDocument *document_with_folder(void)
{
    g_autoptr(StWorld) world = st_test_world_new("B..\n...\n");
    g_autofree char *path = g_build_filename(st_test_scratch_folder(), "data", NULL);
    bool made = false;
    g_autoptr(StFolder) folder = st_data_folder_obtain(world->defs, path, &made, NULL);
    return st_document_new(st_scenario_new(st_data_folder_adopt(world, folder, made, NULL)));
}

static const StDefs *defs_of(StDocument *document)
{
    return st_document_get_world(document)->defs;
}

static StDataEdit *edit_of(StDocument *document, StRegistry registry, const char *row)
{
    g_autoptr(StValue) value = st_test_json(row);
    StDataEdit *edit = st_document_begin_data_edit(document);
    st_data_edit_put(edit, registry, value);
    return edit;
}

static void put(StDocument *document, StRegistry registry, const char *row)
{
    g_autoptr(StDataEdit) edit = edit_of(document, registry, row);
    g_assert_true(st_document_edit_data(document, edit, "Edit", NULL));
}

/* As another window would. */
static StFolder *changed_elsewhere(StDocument *document, const char *recipe)
{
    g_autoptr(StDataEdit) edit = edit_of(document, ST_REGISTRY_RECIPES, recipe);
    g_autoptr(StDefs) defs = st_data_edit_finish(edit, NULL);
    return st_folder_ref(defs->folder);
}

static void follow(StDocument *document, const char *recipe)
{
    g_autoptr(StFolder) folder = changed_elsewhere(document, recipe);
    g_assert_true(st_document_follow_folder(document, folder, NULL));
}

static void assert_meal(StDocument *document, const char *label, int duration_ticks)
{
    const StDefs *defs = defs_of(document);
    StRow meal = st_defs_find(defs, ST_REGISTRY_RECIPES, "cook_meal");
    g_assert_cmpstr(st_defs_label(defs, ST_REGISTRY_RECIPES, meal), ==, label);
    g_assert_cmpint(st_defs_recipe(defs, meal)->duration_ticks, ==, duration_ticks);
}

static void test_undo_spares_what_others_changed(void)
{
    g_autoptr(StDocument) document = document_with_folder();
    g_autoptr(StCommand) paint =
        st_test_command("{'do':'paint','layer':'wall','with':'rock','at':[2,1]}");
    g_assert_true(st_document_submit(document, paint, NULL));
    put(document, ST_REGISTRY_RECIPES, "{'id':'cook_meal','duration_ticks':7}");
    follow(document, "{'id':'cook_meal','label':'Theirs'}");
    g_assert_cmpuint(st_document_count_steps(document), ==, 3);

    st_document_undo(document);
    assert_meal(document, "Theirs", 300);
    st_document_undo(document);
    assert_meal(document, "Theirs", 300);
    g_assert_cmpint(st_test_ask(st_document_get_world(document), "count('rock')"), ==, 0);
    g_assert_false(st_document_is_edited(document));
    st_document_go_to_step(document, 2);
    assert_meal(document, "Theirs", 7);

    follow(document, "{'id':'cook_meal','duration_ticks':8}");
    st_document_undo(document);
    assert_meal(document, "Theirs", 8);
}

static void test_saving_never_replaces_unseen_changes(void)
{
    g_autoptr(StDocument) document = document_with_folder();
    g_autoptr(StFolder) theirs = changed_elsewhere(document, "{'id':'cook_meal','label':'Theirs'}");
    put(document, ST_REGISTRY_RECIPES, "{'id':'cook_meal','duration_ticks':7}");
    put(document, ST_REGISTRY_TUNING, "{'id':'step_ticks','value':7}");
    g_assert_true(st_data_folder_save(theirs, NULL));

    g_autoptr(GError) error = NULL;
    g_assert_false(st_data_folder_save(defs_of(document)->folder, &error));
    st_assert_says(error, "recipes.json: another program has changed it");
    g_autoptr(StFolder) disk = st_data_folder_read(theirs->path, NULL);
    g_assert_true(st_folder_equal(disk, theirs));
}

static void test_a_row_shows_its_own_picture(void)
{
    g_autoptr(StDocument) document = document_with_folder();
    put(document, ST_REGISTRY_ITEMS, "{'id':'wood','cue':{'image':'log.png'}}");
    g_autoptr(GArray) problems = st_problems_list(st_document_get_world(document));
    guint missing = 0;
    for (guint i = 0; i < problems->len; i++)
        missing += g_str_equal(g_array_index(problems, StProblem, i).code, "picture_missing");
    g_assert_cmpuint(missing, ==, 1);

    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    *(uint32_t *)cairo_image_surface_get_data(image) = 0xff123456;
    cairo_surface_mark_dirty(image);
    g_autoptr(GBytes) png = st_png_encode(image);
    const StFolder *folder = defs_of(document)->folder;
    g_autofree char *path = g_build_filename(folder->path, "log.png", NULL);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(png, NULL),
                                      (gssize)g_bytes_get_size(png), NULL));
    g_assert_true(st_data_folder_save(folder, NULL));
    g_autoptr(StFolder) disk = st_data_folder_read(folder->path, NULL);
    g_assert_true(st_document_follow_folder(document, disk, NULL));

    const StDefs *defs = defs_of(document);
    StRowRef wood = {ST_REGISTRY_ITEMS, st_defs_find(defs, ST_REGISTRY_ITEMS, "wood")};
    g_autoptr(StAtlas) atlas = st_atlas_new(defs);
    cairo_surface_t *drawn[] = {st_icon_row(defs, wood, 8),
                                st_atlas_draw_sprite(atlas, st_atlas_item(atlas, wood.row, 2), 8)};
    for (size_t i = 0; i < G_N_ELEMENTS(drawn); i++) {
        g_assert_cmphex(*(uint32_t *)cairo_image_surface_get_data(drawn[i]), ==, 0xff123456);
        cairo_surface_destroy(drawn[i]);
    }
}

/* `world` after somebody has taken that row out of the data behind its back. */
static StWorld *without_row(const StWorld *world, StRegistry registry, StRow row)
{
    g_autoptr(StDataEdit) edit = st_data_edit_new(world->defs);
    st_data_edit_remove(edit, registry, st_defs_id(world->defs, registry, row));
    g_autoptr(StDefs) defs = st_data_edit_finish(edit, NULL);
    g_autoptr(GError) error = NULL;
    StWorld *broken =
        st_world_with_layers(world, &(StLayers){defs->packs, NULL, defs->own}, &error);
    g_assert_no_error(error);
    return broken;
}

static void assert_repairable(const StWorld *world, StRegistry registry, StRow row)
{
    g_autoptr(StWorld) broken = without_row(world, registry, row);
    g_autoptr(StWorld) restored =
        st_world_with_layers(broken, &(StLayers){world->defs->packs, NULL, world->defs->own}, NULL);
    g_assert_cmphex(st_world_hash(restored), ==, st_world_hash(world));

    g_autoptr(GArray) problems = st_problems_list(broken);
    for (guint i = 0; broken->defs->faults->len > 0 && i < problems->len; i++) {
        const StCommand *purge = g_array_index(problems, StProblem, i).other_fix;
        g_autoptr(GError) error = NULL;
        if (purge != NULL)
            st_command_run(purge, broken, &error);
        g_assert_no_error(error);
    }
    for (guint i = 0; i < broken->defs->faults->len; i++)
        g_assert_cmpint(((StFault *)broken->defs->faults->pdata[i])->kind, !=, ST_FAULT_ID);
    if (broken->defs->faults->len == 0)
        st_test_run(broken, 100);
}

static void test_a_lost_row_loses_no_state_and_can_be_purged(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(StScenario) village = st_samples_load("village", NULL);
    st_test_run(village->start, 6000);
    const StDefs *defs = village->start->defs;
    for (StRegistry registry = 0; registry < ST_REGISTRY_TUNING; registry++) {
        int count = st_defs_count(defs, registry);
        int chosen = count > 0 ? g_rand_int_range(rand, 1, count + 1) : 0;
        ST_ROWS_FOREACH (row, defs, registry)
            if (g_test_thorough() || row == chosen)
                assert_repairable(village->start, registry, row);
    }
}

static void test_repair_keeps_to_design_mode(void)
{
    g_autoptr(StDocument) document = document_with_folder();
    st_document_seek(document, 10);
    follow(document, "{'id':'cook_meal','duration_ticks':-1}");
    g_assert_true(st_document_needs_repair(document));
    g_assert_cmpint(st_document_get_mode(document), ==, ST_MODE_DESIGN);
    g_assert_cmpint(st_document_advance(document, 5, G_USEC_PER_SEC), ==, 0);

    g_autoptr(StDataEdit) worse =
        edit_of(document, ST_REGISTRY_RECIPES, "{'id':'cook_meal','duration_ticks':-2}");
    g_assert_false(st_data_edit_check(worse, NULL));
    put(document, ST_REGISTRY_RECIPES, "{'id':'cook_meal','duration_ticks':5}");
    g_assert_cmpint(st_document_advance(document, 5, G_USEC_PER_SEC), ==, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/data-folder/merges", test_merges);
    g_test_add_func("/data-folder/splicing-keeps-the-layout", test_splicing_keeps_the_layout);
    g_test_add_func("/data-folder/spliced-text-reads-as-the-value",
                    test_spliced_text_reads_as_the_value);
    g_test_add_func("/data-folder/undo-spares-what-others-changed",
                    test_undo_spares_what_others_changed);
    g_test_add_func("/data-folder/saving-never-replaces-unseen-changes",
                    test_saving_never_replaces_unseen_changes);
    g_test_add_func("/data-folder/a-row-shows-its-own-picture", test_a_row_shows_its_own_picture);
    g_test_add_func("/repair/a-lost-row-loses-no-state-and-can-be-purged",
                    test_a_lost_row_loses_no_state_and_can_be_purged);
    g_test_add_func("/repair/keeps-to-design-mode", test_repair_keeps_to_design_mode);
    return g_test_run();
}
