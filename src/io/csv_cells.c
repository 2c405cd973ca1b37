#include "io/csv_cells.h"

#include "base/failure.h"
#include "base/value_print.h"
#include "io/csv.h"
#include "io/json.h"

#include <glib/gi18n.h>

static bool begins_json(const char *text)
{
    return (*text != '\0' && strchr("[{\"", *text) != NULL) || g_str_equal(text, "null");
}

char *st_cell_from_value(const StField *field, const StValue *value, char separator)
{
    if (value == NULL || (field != NULL && value->kind == ST_VALUE_NULL))
        return g_strdup("");
    bool is_text = value->kind == ST_VALUE_STRING;
    if (is_text && (field != NULL || (*value->text != '\0' && !begins_json(value->text))))
        return st_csv_guard(value->text);
    bool has_members = value->kind == ST_VALUE_LIST || value->kind == ST_VALUE_OBJECT;
    /* An empty filter isn't the same as none. */
    if (field != NULL && has_members && value->length == 0 && field->kind != ST_KIND_ROW_SET)
        return g_strdup("");
    if (value->kind == ST_VALUE_BOOL)
        return g_strdup(value->number ? "TRUE" : "FALSE");
    char *json = st_value_to_json(value);
    return value->kind == ST_VALUE_DECIMAL && separator == ';' ? g_strdelimit(json, ".", ',')
                                                               : json;
}

/* NULL, with no error, unless it is digits with a sign, separators and an exponent. */
static StValue *read_number(const char *text, char separator, bool whole, GError **error)
{
    const char *digits = text + (*text == '-' || *text == '+');
    size_t before = strspn(digits, "0123456789");
    size_t figure = strspn(digits, "0123456789.,");
    g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
    char *end = NULL;
    double number = g_ascii_strtod(pointed, &end);
    bool is_grouped = digits[figure] == '\0' && *end != '\0' && before > 0;
    if (figure == 0 || strpbrk(text, "xX") != NULL || (*end != '\0' && !is_grouped))
        return NULL;
    /* With three digits after it, a mark may just as well be a thousands separator. */
    char mark = digits[before];
    bool is_usual = separator == ',' ? mark == '.' : separator == ';' && mark == ',';
    if (is_grouped || (before >= 1 && before <= 3 && *digits != '0' && figure == before + 4 &&
                       digits[figure] == '\0' && (!is_usual || (whole && separator != ',')))) {
        (void)st_fail(
            error,
            _("it isn't clear whether \"%s\" has decimals or thousands separators; write "
              "it with no thousands separator, and with a fourth decimal if it has three"),
            text);
        return NULL;
    }
    gint64 exact = 0;
    if (g_ascii_string_to_signed(text, 10, INT64_MIN, INT64_MAX, &exact, NULL))
        return st_value_int(exact);
    return st_json_number(number);
}

static StValue *read_json(const char *text, GError **error)
{
    StValue *value = st_json_parse(text, strlen(text), NULL);
    if (value == NULL)
        (void)st_fail(error, _("write this cell as JSON with straight quotation marks, such as "
                               "{\"wood\": 2} or [\"spring\"]"));
    return value;
}

/* What isn't plainly something else is text. */
static StValue *read_untyped(const char *text, const char *bare, char separator)
{
    StValue *value = NULL;
    if (st_csv_truth(bare) >= 0)
        value = st_value_bool(st_csv_truth(bare) > 0);
    else if (begins_json(bare))
        value = read_json(bare, NULL);
    else if (bare[0] != '0' || !g_ascii_isdigit(bare[1]))
        value = read_number(bare, separator, false, NULL);
    return value != NULL ? value : st_value_string(text);
}

static StValue *read_typed(const StField *field, const char *text, const char *bare, char separator,
                           GError **error)
{
    static const char *const other_truths[] = {"0", "1", "no", "yes", NULL};
    switch (field->kind) {
    case ST_KIND_TEXT:
        return st_value_string(text);
    case ST_KIND_ROW:
    case ST_KIND_CHOICE:
    case ST_KIND_COLOR:
    case ST_KIND_SEED:
        return st_value_string(bare);
    case ST_KIND_BOOL: {
        int truth = MAX(st_csv_truth(bare), st_name_choose(other_truths, bare, NULL));
        if (truth < 0)
            (void)st_fail(error, _("\"%s\" is neither TRUE nor FALSE"), bare);
        return truth >= 0 ? st_value_bool(truth % 2 == 1) : NULL;
    }
    case ST_KIND_INT:
    case ST_KIND_DECIMAL:
    case ST_KIND_TICK: {
        GError *cause = NULL;
        StValue *number = read_number(bare, separator, field->kind != ST_KIND_DECIMAL, &cause);
        if (cause != NULL)
            g_propagate_error(error, cause);
        else if (number == NULL && (field->choices != NULL || field->kind == ST_KIND_TICK))
            return st_value_string(bare);
        else if (number == NULL)
            (void)st_fail(error, _("\"%s\" isn't a number; give the cell a plain number format"),
                          bare);
        return number;
    }
    default:
        return read_json(bare, error);
    }
}

bool st_cell_to_value(const StField *field, const char *cell, char separator, StValue **value,
                      GError **error)
{
    g_autoptr(GString) text = g_string_new(st_csv_unguard(cell));
    bool guarded = st_csv_unguard(cell) != cell;
    g_string_replace(text, "\r\n", "\n", 0);
    g_autofree char *bare = g_strstrip(g_strdup(text->str));
    if (*bare == '\0' && !guarded)
        return true;
    if (field != NULL)
        *value = read_typed(field, text->str, bare, separator, error);
    else
        *value = guarded ? st_value_string(text->str) : read_untyped(text->str, bare, separator);
    return *value != NULL;
}
