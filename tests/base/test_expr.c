#include "base/bounds.h"
#include "base/expr.h"
#include "base/failure.h"
#include "base/value_print.h"
#include "support/godot.h"

/* The names here are twins of those in expr.gd. */

static StExprValue name_seven(const StExprCall *call G_GNUC_UNUSED)
{
    return (StExprValue){.number = 7};
}

static StExprValue name_fruit(const StExprCall *call G_GNUC_UNUSED)
{
    return (StExprValue){.text = "pear"};
}

static StExprValue name_letters(const StExprCall *call)
{
    return (StExprValue){.number = g_utf8_strlen(call->arguments[0].text, -1)};
}

static StExprValue name_pick(const StExprCall *call)
{
    return call->arguments[call->arguments[0].number != 0 ? 1 : 2];
}

static StExprValue name_broken(const StExprCall *call)
{
    return (StExprValue){.number = st_fail(call->error, "it broke")};
}

static const char *spell_fruit(const StExprScope *scope G_GNUC_UNUSED, const char *literal,
                               GError **error)
{
    if (g_ascii_strcasecmp(literal, "pear") == 0)
        return "pear";
    (void)st_fail(error, "no such fruit");
    return NULL;
}

static const StExprKind fruit_id = {ST_EXPR_STRING, "fruit", spell_fruit};

static const StExprName names[] = {
    {"seven", name_seven, &st_expr_int},
    {"word", name_fruit, &st_expr_string},
    {"fruit", name_fruit, &fruit_id},
    {"letters", name_letters, &st_expr_int, {&st_expr_string}},
    {"price", name_letters, &st_expr_int, {&fruit_id}},
    {"pick", name_pick, &st_expr_int, {&st_expr_bool, &st_expr_int, &st_expr_int}},
    {"broken", name_broken, &st_expr_int},
    {NULL},
};

/* The value as JSON, or "refused: " or "failed: " and the message. */
static char *outcome(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StExpr) expr = st_expr_compile(text, names, NULL, &error);
    if (expr == NULL)
        return g_strconcat("refused: ", error->message, NULL);
    g_autoptr(StValue) value = st_expr_evaluate(expr, NULL, &error);
    return value != NULL ? st_value_to_json(value) : g_strconcat("failed: ", error->message, NULL);
}

static void expect(const char *text, const char *expected)
{
    g_autofree char *got = outcome(text);
    g_assert_cmpstr(got, ==, expected);
}

static void expect_refused(const char *text, int column, const char *words)
{
    g_autofree char *got = outcome(text);
    g_autofree char *pattern = g_strdup_printf("refused: column %d: *%s*", column, words);
    if (!g_pattern_match_simple(pattern, got))
        g_error("%s gave “%s”, not “%s”", text, got, pattern);
}

#define LOWEST "(-9223372036854775807 - 1)"

static void test_arithmetic(void)
{
    expect("1 + 2 * 3", "7");
    expect("(1 + 2) * 3", "9");
    expect("10 - 3 - 2", "5");
    expect("-7 / 2", "-3");
    expect("-7 % 3", "-1");
    expect("7 % -3", "1");
    expect("2--3", "5");
    expect("min(4, seven, -2) + max(1, 2) * abs(-5)", "8");
    expect("\t010\r\n", "10");
}

static void test_overflow_wraps(void)
{
    expect("9223372036854775807 + 1 == " LOWEST, "true");
    expect("4294967296 * 4294967296", "0");
    expect("-" LOWEST " == " LOWEST, "true");
    expect("abs(" LOWEST ") < 0", "true");
    expect(LOWEST " / -1", "failed: column 28: the quotient is too large");
    expect(LOWEST " % -1", "failed: column 28: the quotient is too large");
}

static void test_logic(void)
{
    expect("not 1 == 2", "true");
    expect("true or false and false", "true");
    expect("not true and false", "false");
    expect("seven and not 0", "true");
    expect("false < true", "true");
    expect("not \"\"", "true");
    expect("not word", "false");
}

static void test_strings(void)
{
    expect("\"a\" + word + \"\\\"\\\\\"", "\"apear\\\"\\\\\"");
    expect("\"\\n\" == \"\n\"", "true");
    expect("\"B\" < \"a\"", "true");
    expect("\"é\" > \"z\"", "true");
    expect("letters(\"Zoë\")", "3");
    expect("\"not\" == \"not\"", "true");
}

static void test_both_sides_run(void)
{
    expect("false and 1 / 0 == 0", "failed: column 13: division by zero");
    expect("true or broken > 0", "failed: column 9: it broke");
    expect("broken + 1 % 0", "failed: column 1: it broke");
}

static void test_mixed_types_are_refused(void)
{
    expect_refused("1 == true", 3, "a number on its left and true or false on its right");
    expect_refused("\"a\" + 1", 5, "a string on its left");
    expect_refused("true + true", 6, "“+”");
    expect_refused("1 < 2 < 3", 7, "“<”");
    expect_refused("true <= false", 6, "“<=”");
    expect_refused("word and true", 6, "“and”");
    expect_refused("-true", 1, "takes a number");
    expect_refused("letters(1 + 1)", 9, "takes a string here");
}

static void test_bad_syntax_names_the_column(void)
{
    expect_refused("", 1, "expected a value");
    expect_refused("1 +", 4, "the expression ends");
    expect_refused("+3", 1, "expected a value");
    expect_refused("(1", 3, "“)”");
    expect_refused("1 2", 3, "expected an operator");
    expect_refused("1 )", 3, "expected an operator");
    expect_refused("1 if true else 2", 3, "expected an operator");
    expect_refused("true == not false", 9, "parentheses");
    expect_refused("\"é\" + 1_000", 7, "isn't a whole number");
    expect_refused("1.5", 1, "isn't a whole number");
    expect_refused("9223372036854775808", 1, "too large");
    expect_refused("1 + \"abc\\", 5, "never closed");
    expect_refused("\"\\t\"", 1, "unknown escape");
    expect_refused("seven = 7", 7, "write == instead");
    expect_refused("true && true", 6, "write and instead");
    expect_refused("2 × 3", 3, "U+00D7");
    expect_refused("min(1)", 1, "two or more");
    expect_refused("abs(1, 2)", 6, "“)”");
}

static void test_names_are_checked(void)
{
    expect_refused("1 + sevne", 5, "the nearest is “seven”");
    expect_refused("True", 1, "the nearest is “true”");
    expect_refused("seven()", 6, "without parentheses");
    expect_refused("price", 6, "price(fruit)");
    expect_refused("price()", 7, "price(fruit)");
    expect_refused("pick(true, 1)", 13, "pick(truth, number, number)");
    expect_refused("pick(true, 1, 2, 3)", 16, "pick(truth, number, number)");
}

static void test_literal_ids_are_checked(void)
{
    expect("price(\"PEAR\")", "4");
    expect("fruit == \"pear\" and fruit != \"\"", "true");
    expect_refused("price(\"plum\")", 7, "no such fruit");
    expect_refused("\"plum\" != fruit", 1, "no such fruit");
    expect_refused("fruit == \"Pear\"", 10, "write \"pear\"");
}

static char *repeat(const char *before, const char *middle, const char *after, int times)
{
    GString *text = g_string_new(middle);
    for (int i = 0; i < times; i++)
        g_string_append(g_string_prepend(text, before), after);
    return g_string_free(text, false);
}

static void test_limits(void)
{
    static const char *const wrappers[][2] = {{"(", ")"}, {"-", ""}, {"abs(", ")"}};
    for (size_t i = 0; i < G_N_ELEMENTS(wrappers); i++) {
        g_autofree char *deep = repeat(wrappers[i][0], "1", wrappers[i][1], ST_MAX_NESTING);
        g_autofree char *deeper = repeat(wrappers[i][0], deep, wrappers[i][1], 1);
        expect(deep, "1");
        expect_refused(deeper, (int)strlen(wrappers[i][0]) * 65 + 1, "more than 64 deep");
    }

    g_autofree char *longest = repeat("", "10", "+1", (ST_MAX_EXPRESSION_CHARS - 2) / 2);
    g_autofree char *too_long = g_strconcat(longest, " ", NULL);
    expect(longest, "2057");
    expect(too_long, "refused: the expression is longer than the limit of 4096 characters");
    expect("\"\xff\"", "refused: the expression isn't UTF-8 text");
}

/* A rule is a list of forms, in which I, B and S stand for a number, a truth and a string. Forms
 * are pasted together without parentheses, so that precedence decides what they mean. */
static const char *const int_leaves[] = {
    "0",    "1", "2", "3", "17", "007", "1000", "seven", "4294967296", "9223372036854775807",
    LOWEST, NULL};
static const char *const int_forms[] = {
    "I + I",  "I-I",       "I * I",      "I / I",       "I%I",           "-I", "(I)",
    "abs(I)", "min(I, I)", "max(I,I,I)", "letters (S)", "pick(B, I, I)", NULL};
static const char *const bool_leaves[] = {"true", "false", NULL};
static const char *const bool_forms[] = {
    "I < I",     "I<=I",  "I > I",   "I >= I", "I == I",  "I!=I",     "S < S",
    "S <= S",    "S > S", "S >= S",  "S == S", "S != S",  "(B) == B", "B != (B)",
    "(B) < (B)", "B > B", "B and B", "B or B", "I and B", "B or I",   "I or I",
    "not B",     "not I", "not S",   "not(B)", "(\nB\t)", NULL};
static const char *const string_leaves[] = {"\"\"",       "\"a\"", "\"Z\"", "\"ab\"",
                                            "\"é\"",      "\"�\"", "\"🌲\"", "\"\\\"\\\\\\n\"",
                                            "\"%d'\n#\"", "word",  NULL};
static const char *const string_forms[] = {"S + S", "(S)", NULL};

static void grow(GString *text, char rule, int depth, GRand *random)
{
    bool leaf = depth == 0 || g_rand_int_range(random, 0, 6) == 0;
    const char *const *forms = rule == 'I'   ? (leaf ? int_leaves : int_forms)
                               : rule == 'B' ? (leaf ? bool_leaves : bool_forms)
                                             : (leaf ? string_leaves : string_forms);
    const char *form = forms[g_rand_int_range(random, 0, (gint32)g_strv_length((char **)forms))];
    for (; *form != '\0'; form++) {
        if (strchr("IBS", *form) != NULL)
            grow(text, *form, depth - 1, random);
        else
            g_string_append_c(text, *form);
    }
}

/* As expr.gd words it: the value as Godot prints it, after its type. */
static char *godot_outcome(const StValue *value)
{
    if (value == NULL)
        return g_strdup("failed");
    if (value->kind == ST_VALUE_STRING)
        return g_strconcat("String ", value->text, NULL);
    g_autofree char *text = st_value_to_json(value);
    return g_strconcat(value->kind == ST_VALUE_BOOL ? "bool " : "int ", text, NULL);
}

static void test_agrees_with_godot(void)
{
    if (!st_test_godot_at_hand())
        return;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(StValue) texts = st_value_list();
    g_autoptr(GPtrArray) ours = g_ptr_array_new_with_free_func(g_free);
    while (ours->len < 5000) {
        g_autoptr(GString) text = g_string_new(NULL);
        grow(text, "IIBBBS"[ours->len % 6], g_rand_int_range(random, 1, 5), random);
        /* Damage finds text that we take in one sense and Godot in another. */
        if (g_rand_int_range(random, 0, 3) == 0)
            g_string_erase(text, g_rand_int_range(random, 0, (gint32)text->len), 1);
        g_autoptr(StExpr) expr = st_expr_compile(text->str, names, NULL, NULL);
        if (expr == NULL)
            continue;
        g_autoptr(GError) error = NULL;
        g_autoptr(StValue) value = st_expr_evaluate(expr, NULL, &error);
        bool crashes_godot = error != NULL && strstr(error->message, "quotient") != NULL;
        if (crashes_godot)
            continue;
        st_value_append(texts, st_value_string(text->str));
        g_ptr_array_add(ours, godot_outcome(value));
    }

    g_autoptr(StValue) theirs = st_test_godot_ask(NULL, "base/expr.gd", texts);
    g_assert_cmpuint(theirs->length, ==, ours->len);
    for (guint i = 0; i < ours->len; i++) {
        const char *our = g_ptr_array_index(ours, i);
        const char *their = theirs->members[i].value->text;
        if (!g_str_equal(our, their))
            g_error("%s gives %s, but %s in Godot", texts->members[i].value->text, our, their);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/expr/arithmetic", test_arithmetic);
    g_test_add_func("/expr/overflow-wraps", test_overflow_wraps);
    g_test_add_func("/expr/logic", test_logic);
    g_test_add_func("/expr/strings", test_strings);
    g_test_add_func("/expr/both-sides-run", test_both_sides_run);
    g_test_add_func("/expr/mixed-types-are-refused", test_mixed_types_are_refused);
    g_test_add_func("/expr/bad-syntax-names-the-column", test_bad_syntax_names_the_column);
    g_test_add_func("/expr/names-are-checked", test_names_are_checked);
    g_test_add_func("/expr/literal-ids-are-checked", test_literal_ids_are_checked);
    g_test_add_func("/expr/limits", test_limits);
    g_test_add_func("/expr/agrees-with-godot", test_agrees_with_godot);
    return g_test_run();
}
