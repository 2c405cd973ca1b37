#include "edit/generate.h"
#include "io/colony_file.h"
#include "io/godot/export.h"
#include "io/packs.h"
#include "io/samples.h"
#include "support/godot.h"
#include "support/support.h"
#include "world/amounts.h"
#include "world/entities.h"
#include "world/state.h"
#include "world/tiles.h"

#include <glib/gstdio.h>

static char *scratch;

/* A path of the running test's own, at which there is nothing yet. */
static char *scratch_path(const char *name)
{
    return g_build_filename(scratch, g_test_get_path(), name, NULL);
}

static char *read_text(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

static bool exists(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void write_text(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void expect_text(const char *folder, const char *name, const char *expected)
{
    g_autofree char *text = read_text(folder, name);
    g_assert_cmpstr(text, ==, expected);
}

static StGodotReport *export_maps(const char *folder, const StGodotMap *maps, size_t count)
{
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_autoptr(GError) error = NULL;
    StGodotReport *report = st_godot_export(maps, count, file, &error);
    g_assert_no_error(error);
    return report;
}

static void export_quietly(const char *folder, const char *name, const StWorld *world)
{
    g_autoptr(StGodotReport) report = export_maps(folder, &(StGodotMap){name, world}, 1);
    g_assert_cmpuint(report->warnings->len, ==, 0);
}

static void expect_refused(const char *folder, const StWorld *world, const char *culprit)
{
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_autoptr(GError) error = NULL;
    g_assert_null(st_godot_export(&(StGodotMap){"glen", world}, 1, file, &error));
    g_assert_nonnull(strstr(error->message, culprit));
    g_assert_false(exists(folder, "project.godot"));
    g_assert_false(exists(folder, "addons"));
}

static StWorld *generate(uint64_t seed, int32_t width, int32_t height)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StGenerateOptions options = {ST_TEMPLATE_GENERATED, width, height, seed, .pawns = 5};
    StWorld *world = st_generate(defs, &options, NULL);
    g_assert_nonnull(world);
    return world;
}

/* Something of every kind on every layer. */
static StWorld *hut_new(void)
{
    StWorld *world = st_test_world_new("..........\n"
                                       ".#####..RR\n"
                                       ".#...+..RR\n"
                                       ".#...#@.,~\n"
                                       ".#####.@T.\n"
                                       "...C......\n"
                                       "..........\n");
    static const char *const commands[] = {
        "{'do':'place','what':'bed','at':[2,2],'facing':'west'}",
        "{'do':'place','what':'wolf','at':[9,6]}",
        "{'do':'place','what':'wood','count':40,'at':[0,0]}",
        "{'do':'place','what':'meal','count':3,'at':[3,5]}",
        "{'do':'forbid','at':[3,5],'forbidden':true}",
        "{'do':'paint','layer':'floor','with':'carpet','rect':[2,3,3,1]}",
        "{'do':'paint','layer':'roof','with':true,'rect':[0,5,2,2]}",
        "{'do':'paint','layer':'no_roof','with':true,'at':[7,0]}",
        "{'do':'paint','layer':'fog','with':true,'rect':[8,0,2,3]}",
        "{'do':'zone','name':'Pile','kind':'stockpile','cells':[[4,6],[5,6],[5,5]]}",
        "{'do':'set','target':'Pile','field':'accepts','value':['meal']}",
        "{'do':'zone','name':'Field','kind':'growing','rect':[2,0,3,1],'crop':'potato'}",
        "{'do':'designate','order':'mine','rect':[8,1,1,2]}",
        "{'do':'designate','order':'chop','at':[8,4]}",
        "{'do':'designate','order':'deconstruct','at':[1,4]}",
        "{'do':'designate','order':'build','what':'table','at':[6,6]}",
        "{'do':'designate','order':'build','what':'wood_floor','rect':[7,5,1,2]}",
        "{'do':'set','target':'Ada','field':'work.hauling','value':'off'}",
        "{'do':'set','target':'Bram','field':'skills.cooking','value':7}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        st_test_do(world, commands[i]);
    return world;
}

static bool someone_carries(const StWorld *world)
{
    ST_ENTITIES_FOREACH (const StItem, item, world, ST_POOL_ITEMS) {
        if (st_world_pawn(world, item->holder) != NULL)
            return true;
    }
    return false;
}

static void test_worlds_match_in_godot(void)
{
    g_autoptr(StWorld) hut = hut_new();
    g_autoptr(StWorld) start = generate(1, 80, 80);
    g_autoptr(StWorld) busy = generate(INT64_MAX - 5, 61, 47);
    st_test_run(busy, 3000);
    for (int ticks = 0; !someone_carries(busy); ticks++) {
        g_assert_cmpint(ticks, <, ST_TICKS_PER_DAY);
        st_test_run(busy, 1);
    }

    g_autofree char *folder = scratch_path("game");
    const StGodotMap maps[] = {{"hut", hut}, {"start", start}, {"busy", busy}};
    g_autoptr(StGodotReport) report = export_maps(folder, maps, G_N_ELEMENTS(maps));
    g_assert_true(report->own_project);
    g_assert_cmpuint(report->warnings->len, ==, 0);
    g_assert_false(exists(folder, "steading/data_2"));
    st_test_godot_compare(folder, NULL, hut);
    st_test_godot_compare(folder, "res://steading/maps/start.tscn", start);
    st_test_godot_compare(folder, "res://steading/maps/busy.tscn", busy);
}

#define AWKWARD "Zoë's \"x\" \\n\n[node] ;#%s 🌲"

static StWorld *awkward_world_new(void)
{
    StValue *twin = st_test_json("{'cue':{'shape':'grass','color':'#6f9a4a','accent':'#8db55c'},"
                                 "'loot':{'gold':[1,2.5]}}");
    st_value_add(twin, "id", st_value_string("prés \"A\\B\""));
    st_value_add(twin, "label", st_value_string(AWKWARD));
    StValue *rows = st_value_list();
    st_value_append(rows, twin);
    g_autoptr(StValue) own = st_value_object_of("terrain", rows, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(StDefs) defs = st_packs_load(NULL, own, &error);
    g_assert_no_error(error);

    StWorld *world = st_world_new(defs, 4, 3, 1);
    StRow row = st_defs_count(defs, ST_REGISTRY_TERRAIN);
    st_world_set_tile(world, ST_LAYER_TERRAIN, (StCell){2, 1}, row);
    st_world_add_pawn(world, st_defs_find(defs, ST_REGISTRY_CREATURES, "colonist"), AWKWARD,
                      (StCell){1, 1});
    return world;
}

static void test_samples_match_in_godot(void)
{
    g_auto(GStrv) names = st_samples_list();
    for (char **name = names; *name != NULL; name++) {
        g_autoptr(StScenario) sample = st_samples_load(*name, NULL);
        st_test_run(sample->start, 9000);
        for (StAmountKind kind = 0; kind < ST_AMOUNT_COUNT; kind++)
            st_world_set_amount(sample->start, kind, (StCell){3, 5}, ST_DEEP_SNOW - (int)kind);
        g_autofree char *folder = scratch_path(*name);
        export_quietly(folder, *name, sample->start);
        st_test_godot_compare(folder, NULL, sample->start);
    }
}

static void test_text_stays_text(void)
{
    g_autoptr(StWorld) world = awkward_world_new();
    g_autofree char *folder = scratch_path("l'été \"2\"");
    const StGodotMap maps[] = {{AWKWARD, world}, {"../a:b", world}, {"Glen", world},
                               {"glen", world},  {"", world},       {"caf\xe9", world}};
    static const char *const scenes[] = {
        "res://steading/maps/Zoë's _x_ _n_[node] ;#_s 🌲.tscn",
        "res://steading/maps/_._a_b.tscn",
        "res://steading/maps/Glen.tscn",
        "res://steading/maps/glen 2.tscn",
        "res://steading/maps/map.tscn",
        "res://steading/maps/caf\uFFFD.tscn",
    };
    g_autoptr(StGodotReport) report = export_maps(folder, maps, G_N_ELEMENTS(maps));
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++)
        g_assert_cmpstr(g_ptr_array_index(report->scenes, i), ==, scenes[i]);

    const StGodotMap reordered[] = {maps[0], maps[3], maps[2]};
    g_autoptr(StGodotReport) again = export_maps(folder, reordered, G_N_ELEMENTS(reordered));
    g_assert_cmpstr(g_ptr_array_index(again->scenes, 1), ==, scenes[3]);

    if (!st_test_godot_at_hand())
        return;
    st_test_godot_compare(folder, NULL, world);

    g_autoptr(StValue) question = st_value_string(scenes[0]);
    g_autoptr(StValue) texts = st_test_godot_ask(folder, "io/godot_texts.gd", question);
    g_assert_cmpstr(st_value_get_string(texts, "title"), ==, AWKWARD);
    g_assert_cmpstr(st_value_get_string(texts, "project"), ==, AWKWARD);
    g_autoptr(StValue) loot = st_test_json("{'gold':[1,2.5]}");
    g_assert_cmpuint(st_value_hash(st_value_get(texts, "loot")), ==, st_value_hash(loot));
}

/* More than Godot has alternative tiles for. */
static void test_thousands_of_rows_that_look_alike(void)
{
    StValue *rows = st_value_list();
    for (int i = 0; i < 4200; i++) {
        char *id = g_strdup_printf("tile_%d", i);
        st_value_append(rows,
                        st_value_object_of("id", st_value_take_text(ST_VALUE_STRING, id), NULL));
    }
    g_autoptr(StValue) own = st_value_object_of("terrain", rows, NULL);
    g_autoptr(StDefs) defs = st_packs_load(NULL, own, NULL);
    g_autoptr(StWorld) world = st_world_new(defs, 70, 60, 1);
    for (StRow i = 0; i < 4200; i++)
        world->tiles[ST_LAYER_TERRAIN][i] = st_defs_count(defs, ST_REGISTRY_TERRAIN) - i;
    st_world_tiles_replaced(world);

    g_autofree char *folder = scratch_path("game");
    export_quietly(folder, "many", world);
    st_test_godot_compare(folder, NULL, world);
}

static void test_inside_another_project(void)
{
    g_autoptr(StWorld) world = hut_new();
    g_autofree char *project = scratch_path("theirs");
    g_autofree char *folder = scratch_path("theirs/levels/act one");
    write_text(project, "project.godot", "config_version=5\n");
    const char *const places[][2] = {
        {project, "res://steading/maps/glen.tscn"},
        {folder, "res://levels/act one/steading/maps/glen.tscn"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(StGodotReport) report =
            export_maps(places[i][0], &(StGodotMap){"glen", world}, 1);
        g_assert_false(report->own_project);
        g_assert_cmpstr(g_ptr_array_index(report->scenes, 0), ==, places[i][1]);
        g_assert_false(exists(places[i][0], "viewer"));
    }
    g_assert_false(exists(folder, "project.godot"));
    expect_text(project, "project.godot", "config_version=5\n");
    st_test_godot_compare(project, places[1][1], world);
}

static void test_earlier_maps_keep_their_data(void)
{
    g_autoptr(StWorld) hut = hut_new();
    g_autoptr(StWorld) other = awkward_world_new();
    g_autofree char *folder = scratch_path("game");
    export_quietly(folder, "hut", hut);
    export_quietly(folder, "hut again", hut);
    g_assert_false(exists(folder, "steading/data_2"));
    export_quietly(folder, "other", other);
    export_quietly(folder, "hut again", other);
    g_assert_false(exists(folder, "steading/data_3"));
    st_test_godot_compare(folder, "res://steading/maps/hut.tscn", hut);
    st_test_godot_compare(folder, NULL, other);
}

static guint64 inode_of(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    return status.st_ino;
}

static void test_same_input_same_bytes(void)
{
    g_autoptr(StWorld) world = generate(3, 40, 40);
    st_test_run(world, 2000);
    g_autoptr(StValue) state = st_state_write(world);
    g_autoptr(StWorld) reloaded = st_state_read(world->defs, state, NULL);
    g_autofree char *first = scratch_path("first");
    g_autofree char *second = scratch_path("second");
    export_quietly(first, "glen", world);
    export_quietly(second, "glen", reloaded);

    /* It holds every other file's checksum. */
    g_autofree char *manifest = read_text(first, "steading/manifest.json");
    g_assert_nonnull(strstr(manifest, "steading/data/atlas.png"));
    expect_text(second, "steading/manifest.json", manifest);

    guint64 atlas = inode_of(first, "steading/data/atlas.png");
    guint64 save = inode_of(first, "steading/maps/glen.json");
    st_test_run(world, 100);
    export_quietly(first, "glen", world);
    g_assert_cmpuint(inode_of(first, "steading/data/atlas.png"), ==, atlas);
    g_assert_cmpuint(inode_of(first, "steading/maps/glen.json"), !=, save);
}

static void test_others_files_are_never_overwritten(void)
{
    g_autoptr(StWorld) world = hut_new();
    static const char *const obstacles[][2] = {
        {"steading/maps/glen.tscn", "mine"},
        {"viewer/viewer.tscn", "mine"},
        {"steading/manifest.json", "{\"mine\": true}"},
        {"steading/manifest.json", "{\"format\": \"steading-godot-export\", \"version\": 2}"},
        {"steading/manifest.json", "{\"format\": \"steading-godot-export\", \"vers"},
        {"steading/maps", "mine"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(obstacles); i++) {
        g_autofree char *name = g_strdup_printf("game%zu", i);
        g_autofree char *folder = scratch_path(name);
        write_text(folder, obstacles[i][0], obstacles[i][1]);
        expect_refused(folder, world, obstacles[i][0]);
        expect_text(folder, obstacles[i][0], obstacles[i][1]);
    }
}

static void test_edits_to_our_files_are_kept(void)
{
    g_autoptr(StWorld) world = hut_new();
    g_autofree char *folder = scratch_path("game");
    export_quietly(folder, "glen", world);
    g_autofree char *scene = read_text(folder, "steading/maps/glen.tscn");
    write_text(folder, "project.godot", "my settings");

    static const char *const edits[] = {"first", "second"};
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        write_text(folder, "steading/maps/glen.tscn", edits[i]);
        g_autoptr(StGodotReport) report = export_maps(folder, &(StGodotMap){"glen", world}, 1);
        g_assert_true(report->own_project);
        g_assert_cmpuint(report->warnings->len, ==, 1);
    }
    expect_text(folder, "steading/maps/glen.tscn", scene);
    expect_text(folder, "steading/maps/glen.tscn.1.bak", "first");
    expect_text(folder, "steading/maps/glen.tscn.2.bak", "second");
    expect_text(folder, "project.godot", "my settings");
}

static void test_large_maps_get_a_warning(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) fits = st_world_new(defs, 120, 120, 1);
    g_autoptr(StWorld) tall = st_world_new(defs, 4, 121, 1);
    g_autofree char *folder = scratch_path("game");
    const StGodotMap maps[] = {{"fits", fits}, {"tall", tall}};
    g_autoptr(StGodotReport) report = export_maps(folder, maps, G_N_ELEMENTS(maps));
    g_assert_cmpuint(report->warnings->len, ==, 1);
    g_assert_nonnull(strstr(g_ptr_array_index(report->warnings, 0), "“tall” is 4×121"));
    g_assert_true(exists(folder, "steading/maps/tall.tscn"));
}

static void test_save_is_a_colony_file(void)
{
    g_autoptr(StWorld) world = hut_new();
    st_test_run(world, 150);
    g_autofree char *folder = scratch_path("game");
    export_quietly(folder, "glen", world);

    g_autoptr(GFile) file = g_file_new_build_filename(folder, "alone.json", NULL);
    g_autoptr(GError) error = NULL;
    st_godot_export_save(world, file, &error);
    g_assert_no_error(error);
    g_autofree char *beside_scene = read_text(folder, "steading/maps/glen.json");
    expect_text(folder, "alone.json", beside_scene);

    g_autoptr(StScenario) scenario = st_colony_load(file, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(st_world_hash(scenario->start), ==, st_world_hash(world));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/godot/worlds-match-in-godot", test_worlds_match_in_godot);
    g_test_add_func("/godot/samples-match-in-godot", test_samples_match_in_godot);
    g_test_add_func("/godot/text-stays-text", test_text_stays_text);
    g_test_add_func("/godot/thousands-of-rows-that-look-alike",
                    test_thousands_of_rows_that_look_alike);
    g_test_add_func("/godot/inside-another-project", test_inside_another_project);
    g_test_add_func("/godot/earlier-maps-keep-their-data", test_earlier_maps_keep_their_data);
    g_test_add_func("/godot/same-input-same-bytes", test_same_input_same_bytes);
    g_test_add_func("/godot/others-files-are-never-overwritten",
                    test_others_files_are_never_overwritten);
    g_test_add_func("/godot/edits-to-our-files-are-kept", test_edits_to_our_files_are_kept);
    g_test_add_func("/godot/large-maps-get-a-warning", test_large_maps_get_a_warning);
    g_test_add_func("/godot/save-is-a-colony-file", test_save_is_a_colony_file);

    scratch = g_dir_make_tmp("steading-export-XXXXXX", NULL);
    int status = g_test_run();
    const char *remove[] = {"rm", "-r", scratch, NULL};
    g_spawn_sync(NULL, (char **)remove, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                 NULL);
    g_free(scratch);
    return status;
}
