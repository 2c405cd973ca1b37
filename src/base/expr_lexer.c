#include "base/expr_lexer.h"

#include "base/expr.h"
#include "base/failure.h"

#include <glib/gi18n.h>

typedef struct {
    const char *next;
    GStringChunk *texts;
} Lexer;

/* Longer ones come before their beginnings. Those with a hint are habits from other languages. */
static const struct {
    const char *text;
    const char *instead;
} symbols[] = {
    {"=="},        {"!="},       {"<>", "!="}, {"<="},      {">="},      {"=>", ">="},
    {"=<", "<="},  {"<"},        {">"},        {"+"},       {"-"},       {"*"},
    {"/"},         {"%"},        {"("},        {")"},       {","},       {"=", "=="},
    {"&&", "and"}, {"||", "or"}, {"!", "not"}, {"'", "\""}, {"“", "\""}, {"”", "\""},
};

bool st_error_in_column(GError **error, int column)
{
    g_prefix_error(error, _("column %d: "), column);
    return false;
}

static bool is_word_character(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

static const char *take(Lexer *lexer, const char *end)
{
    const char *text = g_string_chunk_insert_len(lexer->texts, lexer->next, end - lexer->next);
    lexer->next = end;
    return text;
}

static bool read_number(Lexer *lexer, StToken *token, GError **error)
{
    /* Godot reads 1.5, 1e3, 0x10 and 1_000 in ways of its own, so each is refused whole. */
    const char *end = lexer->next;
    while (is_word_character(*end) || *end == '.')
        end++;
    token->kind = ST_TOKEN_NUMBER;
    token->text = take(lexer, end);
    if (token->text[strspn(token->text, "0123456789")] != '\0')
        return st_fail(error, _("“%s” isn't a whole number; use digits alone"), token->text);
    gint64 number = 0;
    if (!g_ascii_string_to_signed(token->text, 10, 0, INT64_MAX, &number, NULL))
        return st_fail(error, _("%s is too large for a 64-bit number"), token->text);
    token->number = number;
    return true;
}

static bool read_string(Lexer *lexer, StToken *token, GError **error)
{
    g_autoptr(GString) contents = g_string_new(NULL);
    for (lexer->next++; *lexer->next != '"'; lexer->next++) {
        bool escaped = *lexer->next == '\\';
        if (escaped)
            lexer->next++;
        char c = *lexer->next;
        if (c == '\0')
            return st_fail(error, _("this string is never closed"));
        if (escaped && strchr("\"\\n", c) == NULL)
            return st_fail(error, _("this string has an unknown escape; use \\\", \\\\ or \\n"));
        g_string_append_c(contents, escaped && c == 'n' ? '\n' : c);
    }
    lexer->next++;
    token->kind = ST_TOKEN_STRING;
    token->text = g_string_chunk_insert(lexer->texts, contents->str);
    return true;
}

static bool read_symbol(Lexer *lexer, StToken *token, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        if (!g_str_has_prefix(lexer->next, symbols[i].text))
            continue;
        if (symbols[i].instead != NULL)
            return st_fail(error, _("write %s instead of %s"), symbols[i].instead, symbols[i].text);
        token->kind = ST_TOKEN_SYMBOL;
        token->text = symbols[i].text;
        lexer->next += strlen(token->text);
        return true;
    }
    gunichar code = g_utf8_get_char(lexer->next);
    return st_fail(error, _("“%s” (U+%04X) has no meaning here"),
                   take(lexer, g_utf8_next_char(lexer->next)), code);
}

static bool read_token(Lexer *lexer, StToken *token, GError **error)
{
    if (g_ascii_isdigit(*lexer->next))
        return read_number(lexer, token, error);
    if (*lexer->next == '"')
        return read_string(lexer, token, error);
    if (!is_word_character(*lexer->next))
        return read_symbol(lexer, token, error);

    const char *end = lexer->next;
    while (is_word_character(*end))
        end++;
    token->kind = ST_TOKEN_WORD;
    token->text = take(lexer, end);
    return true;
}

GArray *st_expr_tokenize(const char *text, GStringChunk *texts, GError **error)
{
    g_autoptr(GArray) tokens = g_array_new(false, false, sizeof(StToken));
    Lexer lexer = {text, texts};
    int column = 1;
    while (*lexer.next != '\0') {
        const char *start = lexer.next;
        StToken token = {.column = column};
        if (g_ascii_isspace(*start)) {
            lexer.next++;
        } else if (read_token(&lexer, &token, error)) {
            g_array_append_val(tokens, token);
        } else {
            st_error_in_column(error, column);
            return NULL;
        }
        column += (int)g_utf8_pointer_to_offset(start, lexer.next);
    }
    StToken end = {.kind = ST_TOKEN_END, .column = column, .text = ""};
    g_array_append_val(tokens, end);
    return g_steal_pointer(&tokens);
}

char *st_expr_quote(const char *text)
{
    GString *literal = g_string_new(text);
    g_string_replace(literal, "\\", "\\\\", 0);
    g_string_replace(literal, "\"", "\\\"", 0);
    g_string_replace(literal, "\n", "\\n", 0);
    return g_string_free(g_string_append_c(g_string_prepend_c(literal, '"'), '"'), FALSE);
}
