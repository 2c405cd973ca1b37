/* Makes docs/fields.md from the field tables. With --write it saves the page; as a test, it fails
 * if the page is out of date. */
#include "base/value_print.h"
#include "defs/tuning.h"
#include "io/schema.h"

#include <glib/gi18n.h>

static void append_number(GString *out, const StField *field, int32_t number)
{
    g_autoptr(StValue) value =
        field->kind == ST_KIND_DECIMAL ? st_value_thousandths(number) : st_value_int(number);
    st_value_print(out, value);
}

static void append_choices(GString *out, const char *const *choices)
{
    for (size_t i = 0; choices[i] != NULL; i++)
        g_string_append_printf(out, i > 0 ? ", `%s`" : "`%s`", choices[i]);
}

static void append_link(GString *out, const char *before, const char *section)
{
    g_string_append_printf(out, "%s[%s](#%s)", before, section, section);
}

/* The record types that it meets join `parts`, to get sections of their own. */
static void append_type(GString *out, const StField *field, GPtrArray *parts)
{
    const char *registry = st_registries[field->registry].name;
    switch (field->kind) {
    case ST_KIND_INT:
    case ST_KIND_DECIMAL:
        g_string_append(out, field->kind == ST_KIND_INT ? "whole, " : "decimal, ");
        append_number(out, field, field->min);
        append_number(g_string_append(out, " to "), field, field->max);
        if (field->choices != NULL)
            append_choices(g_string_append(out, ", or "), field->choices);
        break;
    case ST_KIND_BOOL:
        g_string_append(out, "`true`, `false`");
        break;
    case ST_KIND_CHOICE:
        append_choices(out, field->choices);
        break;
    case ST_KIND_COLOR:
        g_string_append(out, "`#rrggbb`");
        break;
    case ST_KIND_CELL:
    case ST_KIND_RECT:
        g_string_append(out, field->kind == ST_KIND_CELL ? "`[x, y]`" : "`[x, y, width, height]`");
        break;
    case ST_KIND_TEXT:
        g_string_append(out,
                        field->text == ST_TEXT_EXPRESSION || field->text == ST_TEXT_PAWN_EXPRESSION
                            ? "[expression](expressions.md)"
                            : "text");
        break;
    case ST_KIND_ROW:
    case ST_KIND_ROW_SET:
        append_link(out, field->kind == ST_KIND_ROW ? "id in " : "list of ids in ", registry);
        break;
    case ST_KIND_AMOUNTS:
        append_link(out, "counts by id in ", registry);
        break;
    case ST_KIND_RECORD:
        append_link(out, "", field->type->name);
        if (!g_ptr_array_find(parts, field->type, NULL))
            g_ptr_array_add(parts, (StRecordType *)field->type);
        break;
    case ST_KIND_LIST:
        append_type(g_string_append(out, "list of "), field->element, parts);
        break;
    case ST_KIND_TABLE:
        append_type(out, field->element, parts);
        append_link(out, ", by id in ", registry);
        break;
    case ST_KIND_TICK:
    case ST_KIND_SEED:
    case ST_KIND_ID:
        g_error("%s is of a kind that belongs to the state, not to data", field->name);
    }
}

static void append_field(GString *out, const StField *field, GPtrArray *parts)
{
    g_string_append_printf(out, "| `%s` | ", field->name);
    append_type(out, field, parts);
    g_string_append(out, " | ");
    g_autoptr(StValue) initial = st_field_plain_default(field);
    if (initial != NULL && initial->kind == ST_VALUE_STRING)
        g_string_append_printf(out, "`%s`", initial->text);
    else if (initial != NULL)
        st_value_print(out, initial);
    else if (field->required)
        g_string_append(out, "required");
    g_autofree char *description = st_field_describe(field);
    g_autoptr(GString) meaning = g_string_new(field->label);
    if (description != NULL)
        g_string_append_printf(meaning, meaning->len > 0 ? ". %s" : "%s", description);
    g_string_replace(meaning, "|", "\\|", 0);
    g_string_append_printf(out, " | %s |\n", meaning->str);
}

static void append_table(GString *out, const StRecordType *type, size_t first, size_t end,
                         GPtrArray *parts)
{
    g_string_append(out, "\n| Key | Holds | Default | Meaning |\n|---|---|---|---|\n");
    for (size_t i = first; i < end; i++)
        append_field(out, &type->fields[i], parts);
}

static GString *make_page(void)
{
    static const StField common[] = {ST_DEF_FIELDS(StTuningDef)};
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    GString *out = g_string_new(
        "# Field reference\n\n"
        "The fields of each registry; [data.md](data.md) says how to edit them. `scripts/fields` "
        "makes this\npage from the field tables. A decimal has at most three places. With no "
        "default given, a field is empty.\n\n## Every row\n");
    append_table(out, st_registries[0].type, 0, G_N_ELEMENTS(common), parts);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const StRegistryInfo *info = &st_registries[registry];
        g_string_append_printf(out, "\n## %s\n\nUp to %d rows.\n", info->name, info->max_rows);
        append_table(out, info->type, G_N_ELEMENTS(common), info->type->field_count, parts);
    }
    g_string_append(out, "\n## Tuning rows\n\nThe ids in [tuning](#tuning) that the simulation "
                         "reads, and the range of each `value`.\n\n| Id | Holds |\n|---|---|\n");
    for (size_t i = 0; i < st_tuning_type.field_count; i++) {
        g_string_append_printf(out, "| `%s` | ", st_tuning_type.fields[i].name);
        append_type(out, &st_tuning_type.fields[i], parts);
        g_string_append(out, " |\n");
    }
    g_string_append(out, "\n## Parts of rows\n");
    for (guint i = 0; i < parts->len; i++) {
        const StRecordType *type = parts->pdata[i];
        g_string_append_printf(out, "\n### %s\n", type->name);
        append_table(out, type, 0, type->field_count, parts);
    }
    return out;
}

static void test_the_page_is_up_to_date(void)
{
    g_autoptr(GString) page = make_page();
    g_autofree char *saved = NULL;
    g_file_get_contents(g_test_get_filename(G_TEST_DIST, "..", "docs", "fields.md", NULL), &saved,
                        NULL, NULL);
    if (g_strcmp0(saved, page->str) != 0)
        g_test_fail_printf("docs/fields.md is out of date; run scripts/fields");
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--write")) {
        g_autoptr(GString) page = make_page();
        g_autoptr(GError) error = NULL;
        g_file_set_contents(argv[2], page->str, (gssize)page->len, &error);
        g_assert_no_error(error);
        return 0;
    }
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/field-reference/up-to-date", test_the_page_is_up_to_date);
    return g_test_run();
}
