/* What json-glib would let through, and long JSON, whose parsing in pieces must not show. */
#include "base/value_print.h"
#include "io/json.h"
#include "support/support.h"

static StValue *random_value(GRand *rand, int depth, int *left)
{
    static const char *const texts[] = {"", "a\\", "\"],[{", "\\\"", "}:é", "\\\\"};
    int kind = g_rand_int_range(rand, 0, depth < 5 && *left > 0 ? 4 : 2);
    --*left;
    if (kind == 0 && depth > 0)
        return st_value_int(g_rand_int(rand));
    if (kind == 1 && depth > 0)
        return st_value_string(texts[g_rand_int_range(rand, 0, G_N_ELEMENTS(texts))]);
    StValue *value = kind % 2 == 0 ? st_value_list() : st_value_object();
    int length =
        g_rand_int_range(rand, 0, depth == 0 || g_rand_int_range(rand, 0, 400) == 0 ? 4000 : 5);
    for (int i = 0; i < length; i++) {
        g_autofree char *key = g_strdup_printf("%d%s", i, texts[i % G_N_ELEMENTS(texts)]);
        st_value_add(value, kind % 2 == 0 ? NULL : key, random_value(rand, depth + 1, left));
    }
    return value;
}

static void test_long_text_reads_back(void)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StValue) value = random_value(rand, 0, &(int){30000});
        g_autoptr(GString) text = g_string_new(seed % 3 == 0 ? "\xef\xbb\xbf\r\n" : "");
        st_value_print_lines(text, value);
        g_autoptr(StValue) read = st_json_parse(text->str, text->len, NULL);
        g_autofree char *expected = st_value_to_json(value);
        g_autofree char *found = st_value_to_json(read);
        g_assert_true(g_str_equal(found, expected));
    }
}

static void test_a_list_shared_among_threads_keeps_its_order(void)
{
    enum {
        LENGTH = 30000
    };
    g_autoptr(GString) text = g_string_new("[");
    for (int i = 0; i < LENGTH; i++)
        g_string_append_printf(text, "%80d%c", i, i < LENGTH - 1 ? ',' : ']');
    g_autoptr(StValue) list = st_json_parse(text->str, text->len, NULL);
    g_assert_cmpuint(list->length, ==, LENGTH);
    for (int i = 0; i < LENGTH; i++)
        g_assert_cmpint(list->members[i].value->number, ==, i);

    text->str[100] = '?';
    g_autoptr(GError) error = NULL;
    g_assert_null(st_json_parse(text->str, text->len, &error));
    st_assert_says(error, "line 1: this isn't valid JSON");
}

static void test_long_text_is_refused_by_line(void)
{
    static const struct {
        const char *ending, *cause;
    } cases[] = {
        {"1,]}", "line 5001: a comma follows the last item"},
        {"1 // one\n]}", "line 5001: JSON has no comments"},
        {"1,,2]}", "line 5001: this isn't valid JSON"},
        {"1 2]}", "line 5001: this isn't valid JSON"},
        {"1}]", "line 5001: this isn't valid JSON"},
        {"1] 2}", "line 5001: this isn't valid JSON"},
        {"1],\"list\":2}", "line 5001: the key \"list\" is given twice"},
        {"{\"a\":1,\"a\":2}]}", "line 5001: the key \"a\" is given twice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new("{\"list\":[");
        for (int line = 0; line < 5000; line++)
            g_string_append(text, "{\"at\":[1,2]},\n");
        g_string_append(text, cases[i].ending);
        g_autoptr(GError) error = NULL;
        g_assert_null(st_json_parse(text->str, text->len, &error));
        st_assert_says(error, cases[i].cause);
    }
}

static void test_a_second_value_is_refused(void)
{
    static const char *const refused[] = {"{}\n[]",   "[1]\n[2]", "\n[1]]",      "1\n2",
                                          "\n\"a\"1", "\n1[2]",   "true\nfalse", "{}\n,"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(st_json_parse(refused[i], strlen(refused[i]), &error));
        st_assert_says(error, "line 2: this isn't valid JSON");
    }
    static const char *const read[] = {" -1.5e3 \r\n", "\xef\xbb\xbf [1] ", "false\n", " \"a b\" "};
    for (size_t i = 0; i < G_N_ELEMENTS(read); i++) {
        g_autoptr(StValue) value = st_json_parse(read[i], strlen(read[i]), NULL);
        g_assert_nonnull(value);
    }
}

static void test_what_is_not_json_is_refused(void)
{
    static const char *const cases[][2] = {
        {"[\"C:\\dir\"]", "a string has an unknown escape"},
        {"[\"a\\0b\"]", "a string has an unknown escape"},
        {"[1 /* kept? */]", "JSON has no comments"},
        {"[1 / 2 /]", "“/” has no meaning here"},
        {"[0xFFFFFFFFFFFFFFFFFF]", "“x” has no meaning here"},
        {"[$ff]", "“$” has no meaning here"},
        {"[“a”]", "““” has no meaning here"},
        /* These would hide any depth of nesting from the limit. */
        {"['\"', [[]], '\"']", "“'” has no meaning here"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(st_json_parse(cases[i][0], strlen(cases[i][0]), &error));
        st_assert_says(error, cases[i][1]);
    }
    static const char escapes[] = "\"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u00e9\"";
    g_autoptr(StValue) text = st_json_parse(escapes, strlen(escapes), NULL);
    g_assert_cmpstr(text->text, ==, "\"\\/\b\f\n\r\té");
}

static void test_decimals_keep_their_digits(void)
{
    static const char typed[] = "[0.1,0.3333333333333333,0.30000000000000004,-1.0e-07]";
    g_autoptr(StValue) list = st_json_parse(typed, strlen(typed), NULL);
    g_autofree char *written = st_value_to_json(list);
    g_assert_cmpstr(written, ==, typed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/long-text-reads-back", test_long_text_reads_back);
    g_test_add_func("/json/a-list-shared-among-threads-keeps-its-order",
                    test_a_list_shared_among_threads_keeps_its_order);
    g_test_add_func("/json/long-text-is-refused-by-line", test_long_text_is_refused_by_line);
    g_test_add_func("/json/a-second-value-is-refused", test_a_second_value_is_refused);
    g_test_add_func("/json/what-is-not-json-is-refused", test_what_is_not_json_is_refused);
    g_test_add_func("/json/decimals-keep-their-digits", test_decimals_keep_their_digits);
    return g_test_run();
}
