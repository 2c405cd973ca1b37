#include "io/import_support.h"

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"

static void test_open_cells_are_grass_and_the_rest_rock(void)
{
    static const char *const spellings[] = {
        HEADER ".GS\n@TW\n",
        HEADER ".GS\n@TW",
        "\xef\xbb\xbfType octile\r\n Width\t3 \r\nHEIGHT  2\r\nmap\r\n.GS \r\n@TW\r\n\r\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_auto(Imported) imported = import_text(spellings[i], NULL);
        assert_layer(imported.world, ST_LAYER_TERRAIN, "grass grass grass / grass grass grass");
        assert_layer(imported.world, ST_LAYER_WALL, "- - - / rock rock rock");
        g_assert_cmpstr(imported.report, ==, "");
    }
}

static void test_legend_maps_characters(void)
{
    g_auto(Imported) imported =
        import_text(HEADER ".GS\n@TW\n", "{'rules':[{'characters':'T','thing':'tree'},"
                                         "{'characters':'SW','terrain':'shallow_water'}]}");
    assert_layer(imported.world, ST_LAYER_TERRAIN,
                 "grass grass shallow_water / grass grass shallow_water");
    assert_layer(imported.world, ST_LAYER_WALL, "- - - / rock - -");
    g_assert_cmpstr(thing_id_at(imported.world, 1, 1), ==, "tree");
}

static void test_bad_grids_are_refused(void)
{
    assert_refused("", NULL, "empty");
    assert_refused("hello", NULL, "isn't a Tiled map");
    assert_refused("type octile\nheight 2\n", NULL, "ends before the line \"map\"");
    assert_refused("type octile\nheight 2\nmap\n", NULL, "line 3: the height and width");
    assert_refused("type octile\nheight two\n", NULL, "line 2: height: expected a whole number");
    assert_refused("type octile\nheight 1025\nwidth 1\nmap\n", NULL, "1024");
    assert_refused(HEADER "...\n", NULL, "ends after 1 of its 2 rows");
    assert_refused(HEADER "...\n..\n", NULL, "line 6: the row is 2 cells long");
    assert_refused(HEADER "...\n...\n...\n", NULL, "line 7: there are more rows");
    assert_refused(HEADER "...\n.é\n", NULL, "line 6: column 2");
}

static void test_bad_legends_are_refused(void)
{
    static const char grid[] = HEADER "...\n...\n";
    assert_refused(grid, "{}", "rules");
    assert_refused(grid, "{'version':2,'rules':[]}", "version");
    assert_refused(grid, "{'rules':[{},{'terrain':'gras'}]}", "rules[1].terrain");
    assert_refused(grid, "{'rules':[{'terain':'grass'}]}", "terain");
    assert_refused(grid, "{'rules':[{'zone':'growing','crop':'wood'}]}", "can't be sown");
}

static void test_benchmark_maps_import(void)
{
    g_autofree char *path = st_test_shared_path("samples/movingai/brc202d.map");
    if (path == NULL)
        return;
    g_auto(Imported) imported = import_path(path, NULL);
    g_assert_no_error(imported.error);
    g_assert_cmpint(imported.world->globals.width, ==, 530);
    g_assert_cmpint(imported.world->globals.height, ==, 481);

    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    ST_RECT_FOREACH (cell, st_world_bounds(imported.world))
        g_assert_true(st_world_walkable(imported.world, cell) ==
                      (lines[4 + cell.y][cell.x] == '.'));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import/grid/open-cells-are-grass-and-the-rest-rock",
                    test_open_cells_are_grass_and_the_rest_rock);
    g_test_add_func("/import/grid/legend-maps-characters", test_legend_maps_characters);
    g_test_add_func("/import/grid/bad-grids-are-refused", test_bad_grids_are_refused);
    g_test_add_func("/import/grid/bad-legends-are-refused", test_bad_legends_are_refused);
    g_test_add_func("/import/grid/benchmark-maps-import", test_benchmark_maps_import);
    return g_test_run();
}
