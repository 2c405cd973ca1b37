/* Runs a compiled expression, to the same result as Godot's Expression. */
#include "base/expr_lexer.h"
#include "base/expr_tree.h"
#include "base/failure.h"

#include <glib/gi18n.h>

typedef struct {
    const StExprScope *scope;
    GError *failure;
    GPtrArray *joined; /* The strings made by +; NULL until there is one. */
} Run;

static void run_clear(Run *run)
{
    g_clear_pointer(&run->joined, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static int64_t divide(Run *run, const StExprNode *node, int64_t a, int64_t b)
{
    if (b == 0)
        return st_fail_at(&run->failure, node->column, _("division by zero"));
    /* The processor traps on this one, taking Godot down with it. */
    if (a == INT64_MIN && b == -1)
        return st_fail_at(&run->failure, node->column, _("the quotient is too large"));
    return node->op == ST_OP_DIVIDE ? a / b : a % b;
}

/* Unsigned arithmetic wraps as Godot's integers do, where signed overflow would be undefined. */
static int64_t calculate(Run *run, const StExprNode *node, int64_t a, int64_t b)
{
    switch (node->op) {
    case ST_OP_NEGATE:
        return (int64_t)(0 - (uint64_t)a);
    case ST_OP_ABS:
        return a < 0 ? (int64_t)(0 - (uint64_t)a) : a;
    case ST_OP_NOT:
        return a == 0;
    case ST_OP_MULTIPLY:
        return (int64_t)((uint64_t)a * (uint64_t)b);
    case ST_OP_DIVIDE:
    case ST_OP_REMAINDER:
        return divide(run, node, a, b);
    case ST_OP_ADD:
        return (int64_t)((uint64_t)a + (uint64_t)b);
    case ST_OP_SUBTRACT:
        return (int64_t)((uint64_t)a - (uint64_t)b);
    case ST_OP_MIN:
        return MIN(a, b);
    case ST_OP_MAX:
        return MAX(a, b);
    case ST_OP_LESS:
        return a < b;
    case ST_OP_AT_MOST:
        return a <= b;
    case ST_OP_GREATER:
        return a > b;
    case ST_OP_AT_LEAST:
        return a >= b;
    case ST_OP_EQUAL:
        return a == b;
    case ST_OP_UNEQUAL:
        return a != b;
    case ST_OP_AND:
        return a != 0 && b != 0;
    case ST_OP_OR:
        return a != 0 || b != 0;
    case ST_OP_LITERAL:
    case ST_OP_NAME:
        break;
    }
    g_assert_not_reached();
}

static StExprValue join(Run *run, const char *a, const char *b)
{
    if (run->joined == NULL)
        run->joined = g_ptr_array_new_with_free_func(g_free);
    char *text = g_strconcat(a, b, NULL);
    g_ptr_array_add(run->joined, text);
    return (StExprValue){.text = text};
}

/* The value means nothing once `run->failure` is set. */
static StExprValue run_node(Run *run, const StExprNode *node)
{
    if (node->op == ST_OP_LITERAL)
        return node->literal;

    /* Every operand runs, even the second of `and` and `or`. */
    StExprValue values[ST_EXPR_MAX_PARAMETERS] = {{0}};
    for (size_t i = 0; i < node->operand_count; i++) {
        values[i] = run_node(run, node->operands[i]);
        if (run->failure != NULL)
            return values[i];
    }

    if (node->op == ST_OP_NAME) {
        StExprValue value = node->name->evaluate(&(StExprCall){run->scope, values, &run->failure});
        if (run->failure != NULL)
            st_error_in_column(&run->failure, node->column);
        return value;
    }
    if (node->operands[0]->kind->type != ST_EXPR_STRING)
        return (StExprValue){.number = calculate(run, node, values[0].number, values[1].number)};
    if (node->op == ST_OP_ADD)
        return join(run, values[0].text, values[1].text);
    /* UTF-8 sorts as its code points do, which is Godot's order. `not` is "equal to nothing". */
    int order = g_strcmp0(values[0].text, node->op == ST_OP_NOT ? "" : values[1].text);
    return (StExprValue){.number = calculate(run, node, order, 0)};
}

static bool run_whole(Run *run, const StExpr *expr, StExprValue *value, GError **error)
{
    *value = run_node(run, expr->root);
    if (run->failure == NULL)
        return true;
    g_propagate_error(error, run->failure);
    return false;
}

bool st_expr_run(const StExpr *expr, const StExprScope *scope, int64_t *result, GError **error)
{
    g_assert(expr->root->kind->type != ST_EXPR_STRING);
    g_auto(Run) run = {scope};
    StExprValue value;
    if (!run_whole(&run, expr, &value, error))
        return false;
    *result = value.number;
    return true;
}

StValue *st_expr_evaluate(const StExpr *expr, const StExprScope *scope, GError **error)
{
    g_auto(Run) run = {scope};
    StExprValue value;
    if (!run_whole(&run, expr, &value, error))
        return NULL;
    StExprType type = st_expr_type(expr);
    if (type == ST_EXPR_STRING)
        return st_value_string(value.text);
    return type == ST_EXPR_BOOL ? st_value_bool(value.number != 0) : st_value_int(value.number);
}
