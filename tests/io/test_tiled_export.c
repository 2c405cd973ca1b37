#include "base/value_print.h"
#include "io/colony_file.h"
#include "io/import_support.h"
#include "io/samples.h"
#include "io/tiled/export.h"
#include "support/images.h"
#include "support/monkey.h"
#include "world/state.h"

static const char *const names[] = {[ST_TILED_XML] = "map.tmx", [ST_TILED_JSON] = "map.tmj"};

static char *export_to_scratch(const StWorld *world, StTiledSyntax syntax)
{
    char *path = scratch_path(names[syntax]);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    st_tiled_export(world, NULL, file, syntax, &error);
    g_assert_no_error(error);
    return path;
}

/* Its own data, and every entity with the keys of the user's game, which the hash leaves out. */
static char *print_unhashed(const StWorld *world)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_world_copy(world));
    g_autoptr(StValue) colony = st_colony_write(scenario);
    g_autoptr(StValue) state = st_value_copy(st_value_get(colony, "state"));
    st_value_remove(state, "layers");
    st_value_set(colony, "state", g_steal_pointer(&state));
    return st_value_to_json(colony);
}

static void assert_imports_as(const char *path, const StWorld *world)
{
    g_auto(Imported) imported = import_path(path, NULL);
    g_assert_no_error(imported.error);
    g_assert_cmpstr(imported.report, ==, "");
    g_autofree char *expected = print_unhashed(world);
    g_autofree char *found = print_unhashed(imported.world);
    g_assert_cmpstr(found, ==, expected);
    g_assert_cmpuint(st_world_hash(imported.world), ==, st_world_hash(world));
}

static void assert_comes_back(const StWorld *world)
{
    for (StTiledSyntax syntax = ST_TILED_XML; syntax <= ST_TILED_JSON; syntax++) {
        g_autofree char *path = export_to_scratch(world, syntax);
        assert_imports_as(path, world);
    }
}

/* Every layer and kind of entity, rows of its own that look like others, and awkward text. */
static StWorld *awkward_world(void)
{
    g_autoptr(StValue) root = st_test_json(
        "{'format':'steading-colony','version':1,'data':{"
        "'terrain':[{'id':'wood','label':'<b>&amp;%s "
        "\\'x\\'','mod':[1.5,null]},{'id':'deepwater'}]},"
        "'state':{'seed':'9007199254740993','width':8,'height':6,'weather_mod':{'z':1},'layers':{"
        "'terrain':{'legend':{'g':'grass','w':'wood','d':'deepwater'},'rows':"
        "['wdgggggg','gggggggg','gggggggg','gggggggg','gggggggg','gggggggg']}},"
        "'things':[{'what':'bed','at':[1,1],'facing':'east','z':1e-7,'a':null,'name':5,'':'[1]'}],"
        "'items':[{'what':'wood','at':[0,2],'count':7,'forbidden':true}],"
        "'pawns':[{'what':'colonist','at':[0,3],'name':'</object> & \\'Al\\' ]]> é😀','hp':33.5},"
        "{'what':'colonist','at':[1,3],'name':'[1]','facing':'north'},"
        "{'what':'colonist','at':[2,3],'name':'a\\nb\\u0001\\uffff'}]}}");
    g_autoptr(GError) error = NULL;
    g_autoptr(StScenario) scenario = st_colony_read(root, &error);
    g_assert_no_error(error);
    static const char *const commands[] = {
        "{'do':'paint','layer':'wall','with':'wood_wall','rect':[7,0,1,3]}",
        "{'do':'place','what':'door','at':[7,1]}",
        "{'do':'place','what':'tree','at':[6,5]}",
        "{'do':'paint','layer':'floor','with':'carpet','at':[4,0]}",
        "{'do':'paint','layer':'roof','with':true,'at':[4,0]}",
        "{'do':'paint','layer':'no_roof','with':true,'at':[5,0]}",
        "{'do':'paint','layer':'fog','with':true,'rect':[4,0,2,2]}",
        "{'do':'zone','name':'Pantry','kind':'stockpile','cells':[[0,4],[1,4],[0,5]]}",
        "{'do':'set','target':'Pantry','field':'accepts','value':['meal']}",
        "{'do':'zone','name':'Field','kind':'growing','rect':[3,4,2,2],'crop':'potato'}",
        "{'do':'designate','order':'build','what':'wood_wall','at':[5,2]}",
        "{'do':'designate','order':'build','what':'carpet','at':[4,2]}",
        "{'do':'designate','order':'build','what':'bed','at':[4,3],'facing':'west'}",
        "{'do':'designate','order':'deconstruct','at':[7,0]}",
        "{'do':'designate','order':'chop','at':[6,5]}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        st_test_do(scenario->start, commands[i]);
    return st_world_copy(scenario->start);
}

static StWorld *busy_world(void)
{
    g_autoptr(StScenario) sample = st_samples_load(ST_DEFAULT_SAMPLE, NULL);
    st_test_run(sample->start, 1500);
    return st_world_copy(sample->start);
}

static void test_comes_back_whole(void)
{
    g_autoptr(StWorld) awkward = awkward_world();
    assert_comes_back(awkward);
    g_autoptr(StWorld) busy = busy_world();
    assert_comes_back(busy);
}

static void test_samples_come_back_mid_run(void)
{
    g_auto(GStrv) samples = st_samples_list();
    for (char **name = samples; *name != NULL; name++) {
        g_autoptr(StScenario) sample = st_samples_load(*name, NULL);
        st_test_run(sample->start, 2 * ST_TICKS_PER_DAY + 9000);
        assert_comes_back(sample->start);
    }
}

static void test_random_maps_come_back(void)
{
    for (guint32 seed = 1; seed <= 4; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        for (int i = 0; i < 150; i++) {
            g_autoptr(StCommand) command = st_monkey_command(rand, scenario->start);
            st_scenario_apply(scenario, command, NULL);
        }
        if (seed > 2)
            st_test_run(scenario->start, 3000);
        g_autofree char *path = export_to_scratch(scenario->start, (StTiledSyntax)(seed % 2));
        assert_imports_as(path, scenario->start);
    }
}

/* Is false, and skips the test, if the program isn't installed. */
static bool run_tiled(const char *const *arguments)
{
    g_autofree char *program = g_find_program_in_path(arguments[0]);
    if (program == NULL) {
        g_test_skip("Tiled isn't installed");
        return false;
    }
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_setenv(launcher, "QT_QPA_PLATFORM", "offscreen", TRUE);
    static const char *const homes[] = {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                        "XDG_RUNTIME_DIR"};
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++)
        g_subprocess_launcher_setenv(launcher, homes[i], st_test_scratch_folder(), TRUE);
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process = g_subprocess_launcher_spawnv(launcher, arguments, &error);
    g_assert_no_error(error);
    g_subprocess_wait_check(process, NULL, &error);
    g_assert_no_error(error);
    return true;
}

static void test_comes_back_through_tiled(void)
{
    g_autoptr(StWorld) awkward = awkward_world();
    g_autoptr(StWorld) busy = busy_world();
    const StWorld *worlds[] = {awkward, busy};
    for (int i = 0; i < 4; i++) {
        StTiledSyntax syntax = (StTiledSyntax)(i % 2);
        g_autofree char *ours = export_to_scratch(worlds[i / 2], syntax);
        g_autofree char *theirs = scratch_path(syntax == ST_TILED_XML ? "saved.tmj" : "saved.tmx");
        if (!run_tiled((const char *[]){"tiled", "--export-map",
                                        syntax == ST_TILED_XML ? "json" : "tmx", ours, theirs,
                                        NULL}))
            return;
        assert_imports_as(theirs, worlds[i / 2]);
    }
}

static void test_tiled_draws_it(void)
{
    g_autoptr(StWorld) world = st_test_world_new("~,,\n"
                                                 ",T,\n");
    uint32_t water = st_defs_row(world->defs, ST_REGISTRY_TERRAIN,
                                 st_world_tile(world, ST_LAYER_TERRAIN, (StCell){0, 0}))
                         ->cue.color;
    uint32_t sand = st_defs_row(world->defs, ST_REGISTRY_TERRAIN,
                                st_world_tile(world, ST_LAYER_TERRAIN, (StCell){1, 0}))
                        ->cue.color;
    for (StTiledSyntax syntax = ST_TILED_XML; syntax <= ST_TILED_JSON; syntax++) {
        g_autofree char *map = export_to_scratch(world, syntax);
        g_autofree char *with = scratch_path("with.png");
        g_autofree char *without = scratch_path("without.png");
        if (!run_tiled((const char *[]){"tmxrasterizer", map, with, NULL}))
            return;
        run_tiled((const char *[]){"tmxrasterizer", "--hide-layer", "things", map, without, NULL});
        g_autoptr(StTestImage) whole = cairo_image_surface_create_from_png(with);
        g_autoptr(StTestImage) ground = cairo_image_surface_create_from_png(without);
        g_assert_cmpint(st_test_color_gap(st_test_pixel(whole, 32, 32), water), <, 40);
        g_assert_cmpint(st_test_color_gap(st_test_pixel(whole, 96, 32), sand), <, 40);
        StRect tree = st_test_difference(whole, ground, 8);
        g_assert_cmpint(tree.width, >, 32);
        StRect inside = st_rect_intersect(tree, (StRect){64, 64, 64, 64});
        g_assert_cmpmem(&tree, sizeof tree, &inside, sizeof inside);
    }
}

/* Exports `world` as XML, and imports it with each match of `pattern` replaced. */
static Imported import_edited(const StWorld *world, const char *pattern, const char *replacement)
{
    g_autofree char *path = export_to_scratch(world, ST_TILED_XML);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DOTALL, 0, NULL);
    g_autofree char *edited = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
    g_assert_true(strcmp(edited, text) != 0);
    g_assert_true(g_file_set_contents(path, edited, -1, NULL));
    return import_path(path, NULL);
}

#define OBJECT(rest) "(<object id=\"\\d+\" gid=\"\\d+\") x=\"\\d+\"(" rest ".*?</object>)"

static void test_follows_edits_made_in_tiled(void)
{
    g_autoptr(StWorld) world = st_test_world_new("C@..\n");

    /* A copy shares its original's key and name, and may be a little off the grid. */
    g_auto(Imported) copied =
        import_edited(world, OBJECT("[^>]*name=\"Ada\""), "\\0\\1 x=\"185.5\"\\2");
    g_assert_no_error(copied.error);
    g_assert_cmpint(st_test_pawn(copied.world, "Ada 2")->entity.cell.x, ==, 3);
    g_assert_cmpuint(st_test_pawn(copied.world, "Ada")->entity.key, ==,
                     st_test_pawn(world, "Ada")->entity.key);

    g_auto(Imported) piled = import_edited(world, OBJECT(""), "\\0\\0\\1 x=\"640\"\\2");
    g_assert_no_error(piled.error);
    assert_mentions(piled.report, "off the map: crate, colonist.");
    assert_mentions(piled.report, "blocked: crate.");

    g_auto(Imported) hidden = import_edited(world, "<(objectgroup|layer) ", "<\\1 visible=\"0\" ");
    g_assert_cmpuint(st_world_hash(hidden.world), ==, st_world_hash(world));

    g_auto(Imported) turned =
        import_edited(world, "x=\"0\" y=\"0\"", "x=\"64\" y=\"0\" rotation=\"90\"");
    g_assert_cmpint(st_world_thing_at(turned.world, (StCell){0, 0})->facing, ==, ST_FACING_WEST);

    g_auto(Imported) wrong = import_edited(world, "<property name=\"key\"",
                                           "<property name=\"facing\" value=\"up\"/>\\0");
    st_assert_says(wrong.error, "things[0].facing");

    g_auto(Imported) newer = import_edited(world, "version&quot;:1", "version&quot;:99");
    st_assert_says(newer.error, "property \"steading\": it has format version 99");
}

static void test_deleting_leaves_nothing_dangling(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@..........\n");
    st_test_do(world, "{'do':'place','what':'wood','count':5,'at':[1,0]}");
    st_test_do(world, "{'do':'zone','name':'Pile','kind':'stockpile','at':[10,0]}");
    st_test_run_until(world, "job(\"Ada\") == \"haul\"", 200);
    g_auto(Imported) unfetched =
        import_edited(world, "(name=\"items\"[^>]*>).*?(</objectgroup>)", "\\1\\2");
    g_assert_no_error(unfetched.error);
    g_assert_cmpint(st_test_pawn(unfetched.world, "Ada")->job.kind, ==, ST_JOB_NONE);

    st_test_run_until(world, "pawn_x(\"Ada\") == 5", 600);
    g_auto(Imported) unheld =
        import_edited(world, "(name=\"pawns\"[^>]*>).*?(</objectgroup>)", "\\1\\2");
    g_assert_no_error(unheld.error);
    g_assert_cmpstr(unheld.report, ==, "Items left out with whoever or whatever held them: wood.");
}

/* In XML, Tiled gives neither of these a "value". */
static void test_keeps_properties_of_many_lines_or_members(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@.\n");
    g_auto(Imported) imported = import_edited(
        world, "<property name=\"key\"",
        "<property name=\"backstory\">Born &amp; raised\nhere</property>"
        "<property name=\"loot\" type=\"class\" propertytype=\"Loot\">\n<properties>\n"
        "<property name=\"gold\" type=\"int\" value=\"3\"/>\n</properties>\n</property>\\0");
    g_assert_no_error(imported.error);
    g_assert_cmpstr(st_world_text(imported.world, st_test_pawn(imported.world, "Ada")->backstory),
                    ==, "Born & raised\nhere");
    g_autofree char *written = print_unhashed(imported.world);
    assert_mentions(written, "\"loot\":{\"gold\":3}");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tiled-export/comes-back-whole", test_comes_back_whole);
    g_test_add_func("/tiled-export/samples-come-back-mid-run", test_samples_come_back_mid_run);
    g_test_add_func("/tiled-export/random-maps-come-back", test_random_maps_come_back);
    g_test_add_func("/tiled-export/comes-back-through-tiled", test_comes_back_through_tiled);
    g_test_add_func("/tiled-export/tiled-draws-it", test_tiled_draws_it);
    g_test_add_func("/tiled-export/follows-edits-made-in-tiled", test_follows_edits_made_in_tiled);
    g_test_add_func("/tiled-export/deleting-leaves-nothing-dangling",
                    test_deleting_leaves_nothing_dangling);
    g_test_add_func("/tiled-export/keeps-properties-of-many-lines-or-members",
                    test_keeps_properties_of_many_lines_or_members);
    return g_test_run();
}
