#include "cli/program.h"

static void test_uses_lists_each_place(void)
{
    st_cli_make_colony("a.colony",
                       "{'do':'paint','layer':'floor','with':'carpet','rect':[2,1,3,1]}\n"
                       "{'do':'expect','that':'count(\\'carpet\\') > 0','by':5}");
    st_cli_succeeds("uses a.colony floors carpet", NULL,
                    "state.layers.floor\t3\nhistory.expectations[0]\t1\n");
    g_autoptr(StOutcome) listed = st_cli("uses a.colony floors carpet --json", NULL);
    st_assert_finds("\"in\":\"start\",\"path\":\"state.layers.floor\",\"count\":3,\"at\":\\[2,1\\]",
                    listed->out);
    g_autoptr(StOutcome) none = st_cli("uses a.colony recipes cremate", NULL);
    g_assert_cmpint(none->status, ==, 1);
    st_cli_fails("uses a.colony floors carpe", NULL, 2, "the nearest is \"carpet\"");
}

static void test_other_maps_follow_a_rename_and_a_replacement(void)
{
    st_cli_make_colony("a.colony", "");
    st_cli_make_colony("b.colony", "{'do':'place','what':'wood','count':3,'at':[1,1]}\n"
                                   "{'do':'paint','layer':'floor','with':'carpet','at':[0,0]}\n"
                                   "{'do':'place','what':'wood','count':4,'at':[2,1],'tick':5}\n"
                                   "{'do':'expect','that':'total(\\'wood\\') == 7','by':6}");
    st_cli_succeeds("folder game a.colony b.colony", NULL, NULL);
    st_cli_succeeds(
        "edit b.colony -",
        "{\"do\":\"define\",\"registry\":\"items\",\"row\":{\"id\":\"wood\",\"stack\":9}}\n"
        "{\"do\":\"define\",\"registry\":\"events\",\"row\":{\"id\":\"x\",\"category\":"
        "\"lore\",\"when\":\"floor_at(0,0) == \\\"carpet\\\"\"}}",
        NULL);
    st_cli_succeeds("edit a.colony -",
                    "{\"do\":\"rename\",\"registry\":\"items\",\"id\":\"wood\",\"to\":\"timber\"}\n"
                    "{\"do\":\"delete\",\"registry\":\"floors\",\"id\":\"carpet\",\"replacement\":"
                    "\"wood_floor\"}",
                    NULL);
    g_autofree char *walls = st_read_text("game/walls.json");
    st_assert_finds("\"cost\":\\{\"timber\":5\\}", walls);
    st_cli_succeeds("query b.colony --tick 5 'total(\"timber\")' 'floor_at(0,0)'", NULL,
                    "7\nwood_floor\n");
    st_cli_succeeds("test b.colony", NULL, NULL);
    g_autoptr(StOutcome) items = st_cli("csv b.colony items", NULL);
    st_assert_finds("\ntimber,Wood,\"\\[\"\"wood\"\"\\]\",\\w+,9,", items->out);

    st_cli_succeeds("export b.colony --format save -o b.json", NULL, NULL);
    g_autofree char *save = st_read_text("b.json");
    st_assert_finds("floor_at\\(0,0\\) == \\\\\"wood_floor", save);
}

static void test_a_table_goes_out_and_in(void)
{
    st_cli_make_colony("a.colony", "");
    g_autofree char *before = st_read_text("a.colony");
    st_cli_succeeds("csv a.colony terrain --semicolons -o t.csv", NULL, "");
    st_cli_succeeds("csv a.colony terrain --import t.csv", NULL, NULL);
    st_write_text("t.csv", "id;speed\nsand;0,25\nbog;9\n");
    st_cli_fails("csv a.colony terrain --import t.csv", NULL, 2, "t.csv: line 3, column B: .*high");
    st_cli_fails("csv a.colony terrain -o a.colony", NULL, 2, "a.colony");
    st_assert_holds_text("a.colony", before);

    st_write_text("t.csv", "id;speed\nsand;0,25\nbog;0,5\n");
    st_cli_succeeds("csv a.colony terrain --import t.csv", NULL,
                    "Rows added: 1; changed: 1; unchanged: 0\n");
    g_autofree char *after = st_read_text("a.colony");
    st_assert_finds("\\{\"id\":\"sand\",\"speed\":0.25\\}", after);
}

static void test_schemas_are_written(void)
{
    st_cli_succeeds("schemas out/schemas", NULL, "");
    g_autofree char *schema = st_read_text("out/schemas/recipes.schema.json");
    st_assert_finds("\"duration_ticks\": \\{\\s+\"type\": \"integer\"", schema);
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/rows/uses", test_uses_lists_each_place);
    st_cli_test_add("/rows/other-maps-follow", test_other_maps_follow_a_rename_and_a_replacement);
    st_cli_test_add("/rows/csv", test_a_table_goes_out_and_in);
    st_cli_test_add("/rows/schemas", test_schemas_are_written);
    return g_test_run();
}
