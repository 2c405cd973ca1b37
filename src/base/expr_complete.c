#include "base/expr_complete.h"

#include "base/expr_lexer.h"

static void completion_clear(gpointer data)
{
    StCompletion *completion = data;
    g_free(completion->text);
    g_free(completion->label);
}

static bool is_symbol(const StToken *token, const char *text)
{
    return token->kind == ST_TOKEN_SYMBOL && g_str_equal(token->text, text);
}

/* The name of the token before `position`, or NULL. */
static const StExprName *name_before(const StToken *tokens, int position, const StExprName *names)
{
    if (position < 1 || tokens[position - 1].kind != ST_TOKEN_WORD)
        return NULL;
    for (; names->name != NULL; names = st_expr_next_name(names))
        if (g_str_equal(names->name, tokens[position - 1].text))
            return names;
    return NULL;
}

/* The parenthesis that is open at `position`, or -1; and the commas since it. */
static int find_opening(const StToken *tokens, int position, size_t *commas)
{
    int depth = 0;
    while (--position >= 0) {
        depth += is_symbol(&tokens[position], ")") - is_symbol(&tokens[position], "(");
        if (depth < 0)
            break;
        *commas += depth == 0 && is_symbol(&tokens[position], ",");
    }
    return position;
}

/* What a string at `position` would be, if that is known, and what would follow it. */
static const StExprKind *kind_wanted(const StToken *tokens, int position, const StExprName *names,
                                     const char **ending)
{
    size_t commas = 0;
    if (position < 2)
        return NULL;
    const StToken *before = &tokens[position - 1];
    if (is_symbol(before, "==") || is_symbol(before, "!=")) {
        int after_name =
            is_symbol(before - 1, ")") ? find_opening(tokens, position - 2, &commas) : position - 1;
        const StExprName *compared = name_before(tokens, after_name, names);
        *ending = "";
        return compared != NULL ? compared->result : NULL;
    }
    const StExprName *called = name_before(tokens, find_opening(tokens, position, &commas), names);
    if (called == NULL || commas >= ST_EXPR_MAX_PARAMETERS ||
        !(is_symbol(before, "(") || is_symbol(before, ",")))
        return NULL;
    bool more = commas + 1 < ST_EXPR_MAX_PARAMETERS && called->parameters[commas + 1] != NULL;
    *ending = more ? ", " : ")";
    return called->parameters[commas];
}

static bool begins_a_word_of(const char *begun, const char *candidate)
{
    return g_str_match_string(begun, candidate, TRUE);
}

static void offer_names(GArray *offers, const char *begun, const StExprName *names)
{
    for (; names->name != NULL; names = st_expr_next_name(names)) {
        if (!begins_a_word_of(begun, names->name))
            continue;
        StCompletion offer = {
            g_strconcat(names->name, names->parameters[0] != NULL ? "(" : "", NULL),
            st_expr_name_form(names)};
        g_array_append_val(offers, offer);
    }
}

static void offer_strings(GArray *offers, const char *begun, const GPtrArray *strings,
                          const char *ending)
{
    for (guint i = 0; i < strings->len; i++) {
        if (!begins_a_word_of(begun, strings->pdata[i]))
            continue;
        g_autofree char *literal = st_expr_quote(strings->pdata[i]);
        StCompletion offer = {g_strconcat(literal, ending, NULL), g_strdup(strings->pdata[i])};
        g_array_append_val(offers, offer);
    }
}

static int compare_offers(gconstpointer a, gconstpointer b, gpointer begun)
{
    const char *first = ((const StCompletion *)a)->label;
    const char *second = ((const StCompletion *)b)->label;
    size_t length = strlen(begun);
    int order = (g_ascii_strncasecmp(first, begun, length) != 0) -
                (g_ascii_strncasecmp(second, begun, length) != 0);
    return order != 0 ? order : strcmp(first, second);
}

GArray *st_expr_complete(const char *typed, const StExprName *names, const StExprScope *scope,
                         int *begun)
{
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(StCompletion));
    g_array_set_clear_func(offers, completion_clear);
    *begun = 0;
    g_autoptr(GStringChunk) texts = g_string_chunk_new(strlen(typed) + 2);
    g_autofree char *closed = g_strconcat(typed, "\"", NULL);
    g_autoptr(GArray) list = st_expr_tokenize(closed, texts, NULL);
    bool in_string = list != NULL;
    if (!in_string)
        list = st_expr_tokenize(typed, texts, NULL);
    if (list == NULL)
        return offers;

    const StToken *tokens = &g_array_index(list, StToken, 0);
    int position = (int)list->len - 1;
    position -= in_string || (position > 0 && tokens[position - 1].kind == ST_TOKEN_WORD &&
                              !g_ascii_isspace(typed[strlen(typed) - 1]));
    const StToken *token = &tokens[position];
    *begun = (int)g_utf8_strlen(typed, -1) - token->column + 1;

    const char *ending = "";
    const StExprKind *kind = kind_wanted(tokens, position, names, &ending);
    if (kind != NULL && kind->list != NULL) {
        g_autoptr(GPtrArray) strings = g_ptr_array_new();
        kind->list(scope, strings);
        offer_strings(offers, token->text, strings, ending);
    }
    if (offers->len == 0 && !in_string && (token->kind == ST_TOKEN_WORD || position == 0))
        offer_names(offers, token->text, names);
    g_array_sort_with_data(offers, compare_offers, (char *)token->text);
    return offers;
}
