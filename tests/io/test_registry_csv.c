#include "base/value_print.h"
#include "io/csv.h"
#include "io/packs.h"
#include "io/registry_csv.h"
#include "io/schema.h"
#include "support/support.h"

static StDefs *import(const StDefs *defs, StRegistry registry, const char *text, GError **error)
{
    g_autoptr(StDataEdit) edit = st_data_edit_new(defs);
    StCsvCounts counts;
    return st_registry_csv_read(edit, registry, text, strlen(text), &counts, error)
               ? st_data_edit_finish(edit, error)
               : NULL;
}

/* In `expected`, ' stands for ". */
static void assert_own(const StDefs *defs, const char *expected)
{
    g_autoptr(StValue) wanted = st_test_json(expected);
    g_autofree char *got = st_value_to_json(defs->own);
    if (!st_value_equal(defs->own, wanted))
        g_assert_cmpstr(got, ==, expected);
}

static void test_an_untouched_table_changes_nothing(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        g_autoptr(GString) text = st_registry_csv_print(defs, registry, registry % 2 ? ';' : ',');
        g_autoptr(GError) error = NULL;
        g_autoptr(StDefs) same = import(defs, registry, text->str, &error);
        g_assert_no_error(error);
        assert_own(same, "{}");
    }
}

static void assert_no_formulas(const GString *text)
{
    g_auto(StCsvReader) reader = {0};
    g_assert_true(st_csv_open(&reader, text->str, text->len, NULL));
    while (st_csv_next(&reader, NULL) && reader.cells->len > 0) {
        for (guint i = 0; i < reader.cells->len; i++) {
            const char *cell = reader.cells->pdata[i];
            g_assert_false(g_regex_match_simple("^([=+@\t\r]|-.*[^0-9.,]|00)", cell, 0, 0));
        }
    }
}

static void test_texts_and_unknown_keys_reach_other_data_whole(void)
{
    static const char *const texts[] = {
        "=1+1", "+x",    "-x",  "@x", "\tx",  "007", "1,5", "TRUE", "'=x",   "'tis", "''1", "a;b,c",
        "a\nb", "\"q\"", " x ", " ",  "null", "[1]", "é ☃", "mar1", "1.250", "{",    ""};
    StValue *rows = st_value_list();
    g_autoptr(StValue) own = st_value_object_of("items", rows, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        StValue *row =
            st_test_json("{'category':'gold','beauty':-3,'base_damage':1.125,'=n':-2.125,"
                         "'cue':{'glow':true},'tags':['a',{'b':null}],'none':null}");
        st_value_add(row, "id", st_value_take_text(ST_VALUE_STRING, g_strdup_printf("%zu", i)));
        if (*texts[i] != '\0')
            st_value_add(row, "label", st_value_string(texts[i]));
        st_value_add(row, "note", st_value_string(texts[i]));
        st_value_append(rows, row);
    }
    g_autoptr(StDefs) defs = st_packs_load(NULL, own, NULL);
    g_autoptr(StDefs) plain = st_test_defs();
    for (const char *separator = ",;"; *separator != '\0'; separator++) {
        g_autoptr(GString) text = st_registry_csv_print(defs, ST_REGISTRY_ITEMS, *separator);
        assert_no_formulas(text);
        g_autoptr(GError) error = NULL;
        g_autoptr(StDefs) copy = import(plain, ST_REGISTRY_ITEMS, text->str, &error);
        g_assert_no_error(error);
        const StValue *read = st_value_get(copy->own, "items");
        g_assert_cmpuint(read->length, ==, rows->length);
        for (uint32_t i = 0; i < rows->length; i++) {
            const StValue *row = rows->members[i].value;
            g_assert_cmpuint(read->members[i].value->length, ==, row->length);
            for (uint32_t j = 0; j < row->length; j++) {
                g_autofree char *wanted = st_value_to_json(row->members[j].value);
                g_autofree char *got =
                    st_value_to_json(st_value_get(read->members[i].value, row->members[j].key));
                g_assert_cmpstr(got, ==, wanted);
            }
        }
    }
}

static void test_tables_read_as_spreadsheets_save_them(void)
{
    static const char *const tables[] = {
        "id,label,speed,fertile\nbog,\"Wet,\n\"\"soft\"\"\",0.5,true\n",
        "\xef\xbb\xbfid,label,speed,fertile\r\nbog,\"Wet,\r\n\"\"soft\"\"\",0.50,TRUE\r\n",
        "id;label;speed;fertile\r\nbog;\"Wet,\n\"\"soft\"\"\";0,5;WAHR\r\n;;;\r\n",
        "sep=;\nid;label;speed;fertile;;\nbog;\"Wet,\n\"\"soft\"\"\";,5;1;;",
        "\n,,,\n Fertile , SPEED,ID,Label\n\nyes,\"0,5\", bog ,\"Wet,\n\"\"soft\"\"\"",
        "id\tlabel\tspeed\tfertile\trole\rbog\t\"Wet,\n\"\"soft\"\"\"\t5.00E-01\tTrue\r",
    };
    g_autoptr(StDefs) defs = st_test_defs();
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(StDefs) read = import(defs, ST_REGISTRY_TERRAIN, tables[i], &error);
        g_assert_no_error(error);
        StRow row = st_defs_find(read, ST_REGISTRY_TERRAIN, "bog");
        g_assert_cmpint(row, ==, st_defs_count(defs, ST_REGISTRY_TERRAIN) + 1);
        g_assert_cmpstr(st_defs_label(read, ST_REGISTRY_TERRAIN, row), ==, "Wet,\n\"soft\"");
        g_assert_cmpint(st_defs_terrain(read, row)->speed_permille, ==, 500);
        g_assert_true(st_defs_terrain(read, row)->fertile);
    }
}

static void test_only_the_cells_that_differ_change(void)
{
    g_autoptr(StValue) own = st_test_json("{'recipes':[{'id':'cook_meal','sound':'hiss'}]}");
    g_autoptr(StDefs) defs = st_packs_load(NULL, own, NULL);
    g_autoptr(StDefs) read =
        import(defs, ST_REGISTRY_RECIPES,
               "Duration Ticks,id,skill\n250, Cook_Meal, cooking\n400,cremate,\n", NULL);
    assert_own(read, "{'recipes':[{'id':'cook_meal','sound':'hiss','duration_ticks':250},"
                     "{'id':'cremate','skill':null}]}");
}

static void test_a_bad_table_is_refused_by_place_and_cause(void)
{
    static const char *const cases[][2] = {
        {"", "it is empty"},
        {"PK\3\4...", "it is a workbook"},
        {"My recipes\nid,label\n", "line 1: the first row must hold the headings"},
        {"id,label\nx,Caf\xe9\n", "line 2, column B: this isn't UTF-8"},
        {"\xff\xfei", "line 1, column A: this isn't UTF-8"},
        {"id,label\nx,\"open\ny,z\n", "line 2, column B: its quotation mark is never closed"},
        {"id,label\nx,\"a\"b\n", "line 2, column B: text follows"},
        {"id,label\nx,a,b\n", "line 2, column C: \"b\" stands under no heading"},
        {"id,label,Label\n", "line 1, column C (Label): an earlier column"},
        {"id,label\nx,\"a\nb\"\nX,c\n", "line 4 (row 3), column A (id): line 2 is the row"},
        {"id,label\n,a\n", "line 2, column A (id): a row needs an id"},
        {"id,label,skill\ncremate,Burn", "line 2, column C (skill): the line ends"},
        {"id,duration_ticks\nx,\"1,200\"\n", "column B (duration_ticks): it isn't clear"},
        {"id;duration_ticks\nx;1.200\n", "column B (duration_ticks): it isn't clear"},
        {"id;duration_ticks\nx;1,000\n", "column B (duration_ticks): it isn't clear"},
        {"id,duration_ticks\nx,1.200.000\n", "column B (duration_ticks): it isn't clear"},
        {"id,duration_ticks\nx,50%\n", "\"50%\" isn't a number"},
        {"id,butchers\nx,maybe\n", "line 2, column B (butchers): \"maybe\" is neither"},
        {"id,inputs\nx,2 wood\n", "line 2, column B (inputs): write this cell as JSON"},
        {"id,duration_ticks\nx,1\ny,0\n",
         "line 3, column B: recipes.y.duration_ticks: 0 is too low"},
        {"skill,id\ncoking,x\n", "line 2, column A: recipes.x.skill: there is no \"coking\""},
        {"id,was\nx,[\"cremate\"]\n", "names the row \"cremate\""},
    };
    g_autoptr(StDefs) defs = st_test_defs();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(StDefs) read = import(defs, ST_REGISTRY_RECIPES, cases[i][0], &error);
        g_assert_null(read);
        st_assert_says(error, cases[i][1]);
    }
}

static void test_schemas_give_each_fields_type_and_range(void)
{
    g_autoptr(StValue) schema = st_schema_new(ST_REGISTRY_TERRAIN);
    const StValue *row = st_value_get(st_value_get(schema, "definitions"), "row");
    g_autofree char *required = st_value_to_json(st_value_get(row, "required"));
    g_assert_cmpstr(required, ==, "[\"id\"]");
    g_autofree char *speed =
        st_value_to_json(st_value_get(st_value_get(row, "properties"), "speed"));
    g_assert_true(g_str_has_prefix(speed, "{\"type\":\"number\",\"minimum\":0,\"maximum\":8,"));
    g_assert_true(g_str_has_suffix(speed, "\"default\":1}"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/csv/untouched", test_an_untouched_table_changes_nothing);
    g_test_add_func("/csv/texts-stay-text", test_texts_and_unknown_keys_reach_other_data_whole);
    g_test_add_func("/csv/as-saved", test_tables_read_as_spreadsheets_save_them);
    g_test_add_func("/csv/only-differences", test_only_the_cells_that_differ_change);
    g_test_add_func("/csv/refused", test_a_bad_table_is_refused_by_place_and_cause);
    g_test_add_func("/schema/types-and-ranges", test_schemas_give_each_fields_type_and_range);
    return g_test_run();
}
