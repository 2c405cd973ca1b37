/* Parses an expression and checks its types, in one pass. */
#include "base/bounds.h"
#include "base/expr_lexer.h"
#include "base/expr_tree.h"
#include "base/failure.h"
#include "base/names.h"

#include <glib/gi18n.h>

const StExprKind st_expr_int = {ST_EXPR_INT, N_("number")};
const StExprKind st_expr_bool = {ST_EXPR_BOOL, N_("truth")};
const StExprKind st_expr_string = {ST_EXPR_STRING, N_("string")};

/* Loosest first. */
typedef enum {
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARISON,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_SIGN,
    LEVEL_OPERAND,
    LEVEL_FUNCTION,
} Level;

enum {
    INTS = 1U << ST_EXPR_INT,
    BOOLS = 1U << ST_EXPR_BOOL,
    STRINGS = 1U << ST_EXPR_STRING,
};

typedef struct {
    const char *text;
    StExprOp op;
    Level level;
    unsigned takes;
} Operator;

/* Each takes what it takes in Godot, where two truths have < but no <=. */
static const Operator operators[] = {
    {"or", ST_OP_OR, LEVEL_OR, INTS | BOOLS},
    {"and", ST_OP_AND, LEVEL_AND, INTS | BOOLS},
    {"not", ST_OP_NOT, LEVEL_NOT, INTS | BOOLS | STRINGS},
    {"==", ST_OP_EQUAL, LEVEL_COMPARISON, INTS | BOOLS | STRINGS},
    {"!=", ST_OP_UNEQUAL, LEVEL_COMPARISON, INTS | BOOLS | STRINGS},
    {"<", ST_OP_LESS, LEVEL_COMPARISON, INTS | BOOLS | STRINGS},
    {">", ST_OP_GREATER, LEVEL_COMPARISON, INTS | BOOLS | STRINGS},
    {"<=", ST_OP_AT_MOST, LEVEL_COMPARISON, INTS | STRINGS},
    {">=", ST_OP_AT_LEAST, LEVEL_COMPARISON, INTS | STRINGS},
    {"+", ST_OP_ADD, LEVEL_SUM, INTS | STRINGS},
    {"-", ST_OP_SUBTRACT, LEVEL_SUM, INTS},
    {"*", ST_OP_MULTIPLY, LEVEL_PRODUCT, INTS},
    {"/", ST_OP_DIVIDE, LEVEL_PRODUCT, INTS},
    {"%", ST_OP_REMAINDER, LEVEL_PRODUCT, INTS},
    {"-", ST_OP_NEGATE, LEVEL_SIGN, INTS},
    {"abs", ST_OP_ABS, LEVEL_FUNCTION, INTS},
    {"min", ST_OP_MIN, LEVEL_FUNCTION, INTS},
    {"max", ST_OP_MAX, LEVEL_FUNCTION, INTS},
};

typedef struct {
    const StToken *token;
    StExprNode *next_node;
    int depth;
    GStringChunk *texts;
    const StExprName *names;
    const StExprScope *scope;
    GError **error;
} Parser;

/* Like every parsing function, it is NULL once the error is set. */
#define fail(parser, column, ...)                                                                  \
    ((void)st_fail_at((parser)->error, column, __VA_ARGS__), (StExprNode *)NULL)

static StExprNode *parse_level(Parser *parser, Level level);

static const char *describe(StExprType type)
{
    static const char *const descriptions[] = {N_("a number"), N_("true or false"), N_("a string")};
    return _(descriptions[type]);
}

static bool token_is(const StToken *token, const char *text)
{
    return token->kind != ST_TOKEN_STRING && g_str_equal(token->text, text);
}

static bool accept(Parser *parser, const char *text)
{
    if (!token_is(parser->token, text))
        return false;
    parser->token++;
    return true;
}

static const Operator *accept_operator(Parser *parser, Level level)
{
    for (size_t i = 0; i < G_N_ELEMENTS(operators); i++) {
        if (operators[i].level == level && accept(parser, operators[i].text))
            return &operators[i];
    }
    return NULL;
}

static StExprNode *unexpected(Parser *parser, const char *wanted)
{
    const StToken *token = parser->token;
    if (token->kind == ST_TOKEN_END)
        return fail(parser, token->column, _("expected %s, but the expression ends"), wanted);
    return fail(parser, token->column, _("expected %s, not “%s”"), wanted, token->text);
}

static StExprNode *add_node(Parser *parser, StExprNode node)
{
    *parser->next_node = node;
    return parser->next_node++;
}

static StExprNode *add_literal(Parser *parser, const StExprKind *kind, StExprValue value)
{
    int column = (parser->token++)->column;
    return add_node(parser, (StExprNode){ST_OP_LITERAL, column, kind, value});
}

/* The usual spelling of a literal id, or NULL. */
static const char *spell(Parser *parser, const StExprKind *kind, const StExprNode *literal)
{
    const char *spelling = kind->spell(parser->scope, literal->literal.text, parser->error);
    if (spelling == NULL)
        st_error_in_column(parser->error, literal->column);
    return spelling;
}

/* Strings compare exactly, so a misspelt id would make a condition that silently never holds.
 * A former id follows its row. */
static bool check_compared_id(Parser *parser, const StExprNode *id, const StExprNode *other)
{
    if (id->kind->spell == NULL || other->op != ST_OP_LITERAL || *other->literal.text == '\0')
        return true;
    const char *spelling = spell(parser, id->kind, other);
    if (spelling != NULL && !st_name_equal(spelling, other->literal.text))
        ((StExprNode *)other)->literal.text = g_string_chunk_insert(parser->texts, spelling);
    return spelling != NULL &&
           (g_str_equal(spelling, other->literal.text) ||
            st_fail_at(parser->error, other->column,
                       _("strings are compared exactly; write \"%s\""), spelling));
}

static StExprNode *add_unary(Parser *parser, const Operator *sign, int column,
                             const StExprNode *operand)
{
    if (operand == NULL)
        return NULL;
    StExprType type = operand->kind->type;
    if ((sign->takes & (1U << type)) == 0)
        return fail(parser, column, _("“%s” takes a number, not %s"), sign->text, describe(type));
    const StExprKind *kind = sign->op == ST_OP_NOT ? &st_expr_bool : &st_expr_int;
    return add_node(
        parser, (StExprNode){sign->op, column, kind, .operand_count = 1, .operands = {operand}});
}

static StExprNode *add_binary(Parser *parser, const Operator *sign, int column,
                              const StExprNode *left, const StExprNode *right)
{
    if (right == NULL)
        return NULL;
    StExprType a = left->kind->type;
    StExprType b = right->kind->type;
    bool logical = sign->level < LEVEL_NOT;
    if ((((1U << a) | (1U << b)) & ~sign->takes) != 0 || (a != b && !logical)) {
        return fail(parser, column, _("“%s” can't take %s on its left and %s on its right"),
                    sign->text, describe(a), describe(b));
    }
    if ((sign->op == ST_OP_EQUAL || sign->op == ST_OP_UNEQUAL) &&
        !(check_compared_id(parser, left, right) && check_compared_id(parser, right, left)))
        return NULL;

    const StExprKind *kind = a == ST_EXPR_STRING ? &st_expr_string : &st_expr_int;
    if (sign->level <= LEVEL_COMPARISON)
        kind = &st_expr_bool;
    return add_node(parser, (StExprNode){sign->op, column, kind, .operand_count = 2,
                                         .operands = {left, right}});
}

/* Whatever follows a parenthesis, a comma or a sign. */
static StExprNode *parse_nested(Parser *parser, Level level)
{
    if (parser->depth == ST_MAX_NESTING) {
        (void)st_exceed(parser->error, _("nested more than %d deep"), ST_MAX_NESTING);
        st_error_in_column(parser->error, parser->token->column);
        return NULL;
    }
    parser->depth++;
    StExprNode *node = parse_level(parser, level);
    parser->depth--;
    return node;
}

static StExprNode *parse_closing(Parser *parser, StExprNode *node)
{
    return node == NULL || accept(parser, ")") ? node : unexpected(parser, "“)”");
}

static StExprNode *parse_function(Parser *parser, const Operator *function, int column)
{
    if (!accept(parser, "("))
        return unexpected(parser, "“(”");
    StExprNode *node = parse_nested(parser, LEVEL_OR);
    if (function->op == ST_OP_ABS)
        return parse_closing(parser, add_unary(parser, function, column, node));

    if (node != NULL && !token_is(parser->token, ","))
        return fail(parser, column, _("“%s” takes two or more numbers"), function->text);
    while (node != NULL && accept(parser, ","))
        node = add_binary(parser, function, column, node, parse_nested(parser, LEVEL_OR));
    return parse_closing(parser, node);
}

static size_t count_parameters(const StExprName *name)
{
    size_t count = 0;
    while (count < ST_EXPR_MAX_PARAMETERS && name->parameters[count] != NULL)
        count++;
    return count;
}

char *st_expr_name_form(const StExprName *name)
{
    GString *form = g_string_new(name->name);
    size_t count = count_parameters(name);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(form, "%s%s", i == 0 ? "(" : ", ", _(name->parameters[i]->title));
    return g_string_free(g_string_append(form, count > 0 ? ")" : ""), FALSE);
}

static StExprNode *misused(Parser *parser, const StExprName *name)
{
    g_autofree char *form = st_expr_name_form(name);
    if (count_parameters(name) == 0)
        return fail(parser, parser->token->column, _("write %s without parentheses"), form);
    return fail(parser, parser->token->column, _("write this as %s"), form);
}

static StExprNode *parse_argument(Parser *parser, const StExprName *name, const StExprKind *kind)
{
    int column = parser->token->column;
    StExprNode *node = parse_nested(parser, LEVEL_OR);
    if (node == NULL)
        return NULL;
    if (node->kind->type != kind->type) {
        return fail(parser, column, _("“%s” takes %s here, not %s"), name->name,
                    describe(kind->type), describe(node->kind->type));
    }
    if (node->op == ST_OP_LITERAL && kind->spell != NULL) {
        const char *spelling = spell(parser, kind, node);
        if (spelling == NULL)
            return NULL;
        node->literal.text = g_string_chunk_insert(parser->texts, spelling);
    }
    return node;
}

static StExprNode *parse_name(Parser *parser, const StExprName *name)
{
    StExprNode node = {ST_OP_NAME, (parser->token++)->column, name->result, .name = name,
                       .operand_count = count_parameters(name)};
    for (size_t i = 0; i < node.operand_count; i++) {
        if (!accept(parser, i == 0 ? "(" : ",") || token_is(parser->token, ")"))
            return misused(parser, name);
        node.operands[i] = parse_argument(parser, name, name->parameters[i]);
        if (node.operands[i] == NULL)
            return NULL;
    }
    if (node.operand_count > 0 ? !accept(parser, ")") : token_is(parser->token, "("))
        return misused(parser, name);
    return add_node(parser, node);
}

const StExprName *st_expr_next_name(const StExprName *name)
{
    return name[1].more != NULL ? name[1].more : name + 1;
}

static StExprNode *parse_word(Parser *parser)
{
    const StToken *token = parser->token;
    if (token_is(token, "true") || token_is(token, "false"))
        return add_literal(parser, &st_expr_bool, (StExprValue){.number = token_is(token, "true")});
    const Operator *function = accept_operator(parser, LEVEL_FUNCTION);
    if (function != NULL)
        return parse_function(parser, function, token->column);
    for (const StExprName *name = parser->names; name->name != NULL;
         name = st_expr_next_name(name)) {
        if (token_is(token, name->name))
            return parse_name(parser, name);
    }

    if (token_is(token, "not"))
        return fail(parser, token->column, _("put this “not” and what follows in parentheses"));
    if (token_is(token, "and") || token_is(token, "or"))
        return unexpected(parser, _("a value"));
    StSuggestion suggestion = {.typed = token->text};
    for (const StExprName *name = parser->names; name->name != NULL; name = st_expr_next_name(name))
        st_suggestion_offer(&suggestion, name->name);
    static const char *const own_words[] = {"true", "false", "not", "abs", "min", "max"};
    for (size_t i = 0; i < G_N_ELEMENTS(own_words); i++)
        st_suggestion_offer(&suggestion, own_words[i]);
    return fail(parser, token->column, _("unknown name “%s”; the nearest is “%s”"), token->text,
                suggestion.nearest);
}

static StExprNode *parse_operand(Parser *parser)
{
    const StToken *token = parser->token;
    if (token->kind == ST_TOKEN_NUMBER)
        return add_literal(parser, &st_expr_int, (StExprValue){.number = token->number});
    if (token->kind == ST_TOKEN_STRING)
        return add_literal(parser, &st_expr_string, (StExprValue){.text = token->text});
    if (token->kind == ST_TOKEN_WORD)
        return parse_word(parser);
    if (accept(parser, "("))
        return parse_closing(parser, parse_nested(parser, LEVEL_OR));
    return unexpected(parser, _("a value"));
}

static StExprNode *parse_level(Parser *parser, Level level)
{
    if (level == LEVEL_OPERAND)
        return parse_operand(parser);
    if (level == LEVEL_NOT || level == LEVEL_SIGN) {
        int column = parser->token->column;
        const Operator *sign = accept_operator(parser, level);
        return sign != NULL ? add_unary(parser, sign, column, parse_nested(parser, level))
                            : parse_level(parser, level + 1);
    }

    StExprNode *node = parse_level(parser, level + 1);
    while (node != NULL) {
        int column = parser->token->column;
        const Operator *sign = accept_operator(parser, level);
        if (sign == NULL)
            break;
        node = add_binary(parser, sign, column, node, parse_level(parser, level + 1));
    }
    return node;
}

static bool check_text(const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return st_fail(error, _("the expression isn't UTF-8 text"));
    if (g_utf8_strlen(text, -1) > ST_MAX_EXPRESSION_CHARS)
        return st_exceed(error, _("the expression is longer than the limit of %d characters"),
                         ST_MAX_EXPRESSION_CHARS);
    return true;
}

StExpr *st_expr_compile(const char *text, const StExprName *names, const StExprScope *scope,
                        GError **error)
{
    if (!check_text(text, error))
        return NULL;
    g_autoptr(StExpr) expr = g_new0(StExpr, 1);
    expr->texts = g_string_chunk_new(2 * strlen(text) + 2);
    expr->text = g_string_chunk_insert(expr->texts, text);
    g_autoptr(GArray) tokens = st_expr_tokenize(text, expr->texts, error);
    if (tokens == NULL)
        return NULL;

    /* Every node uses up a token of its own. */
    expr->nodes = g_new(StExprNode, tokens->len);
    Parser parser = {
        .token = &g_array_index(tokens, StToken, 0),
        .next_node = expr->nodes,
        .texts = expr->texts,
        .names = names,
        .scope = scope,
        .error = error,
    };
    expr->root = parse_level(&parser, LEVEL_OR);
    /* Godot would silently ignore the rest. */
    if (expr->root != NULL && parser.token->kind != ST_TOKEN_END)
        expr->root = unexpected(&parser, _("an operator"));
    return expr->root != NULL ? g_steal_pointer(&expr) : NULL;
}

void st_expr_free(StExpr *expr)
{
    if (expr == NULL)
        return;
    g_string_chunk_free(expr->texts);
    g_free(expr->nodes);
    g_free(expr);
}

StExprType st_expr_type(const StExpr *expr)
{
    return expr->root->kind->type;
}

const char *st_expr_text(const StExpr *expr)
{
    return expr->text;
}

bool st_expr_expect(const StExpr *expr, StExprType type, GError **error)
{
    return st_expr_type(expr) == type || st_fail(error, _("the expression must give %s, not %s"),
                                                 describe(type), describe(st_expr_type(expr)));
}
