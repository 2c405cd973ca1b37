#include "base/expr_range.h"

#include "base/expr_tree.h"

static StExprKnown truth(bool may_be_false, bool may_be_true)
{
    return (StExprKnown){.least = !may_be_false, .most = may_be_true};
}

static bool may_be_false(StExprKnown value)
{
    return value.least <= 0 && value.most >= 0;
}

static bool may_be_true(StExprKnown value)
{
    return value.least != 0 || value.most != 0;
}

static StExprKnown negate(StExprKnown value)
{
    return truth(may_be_true(value), may_be_false(value));
}

static StExprKnown less(StExprKnown a, StExprKnown b)
{
    return truth(a.most >= b.least, a.least < b.most);
}

static StExprKnown equal(StExprKnown a, StExprKnown b)
{
    if (a.text != NULL && b.text != NULL)
        return truth(!g_str_equal(a.text, b.text), g_str_equal(a.text, b.text));
    return truth(a.least != b.most || a.most != b.least, a.least <= b.most && b.least <= a.most);
}

/* As a number, a string may be anything; so may whatever is worked out. */
static const StExprKnown anything = {.least = INT64_MIN, .most = INT64_MAX};

static StExprKnown range_of_leaf(const StExprNode *node, const StExprKnown *known, size_t count)
{
    StExprKnown range = anything;
    if (node->op == ST_OP_LITERAL)
        range = (StExprKnown){NULL, node->literal.number, node->literal.number, node->literal.text};
    for (size_t i = 0; node->op == ST_OP_NAME && i < count; i++)
        if (g_str_equal(known[i].name, node->name->name))
            range = known[i];
    if (node->kind->type == ST_EXPR_STRING)
        return (StExprKnown){NULL, INT64_MIN, INT64_MAX, range.text};
    range.text = NULL;
    return range;
}

static StExprKnown combine(StExprOp op, StExprKnown a, StExprKnown b)
{
    switch (op) {
    case ST_OP_NOT:
        return negate(a);
    case ST_OP_AND:
        return truth(may_be_false(a) || may_be_false(b), may_be_true(a) && may_be_true(b));
    case ST_OP_OR:
        return truth(may_be_false(a) && may_be_false(b), may_be_true(a) || may_be_true(b));
    case ST_OP_LESS:
        return less(a, b);
    case ST_OP_GREATER:
        return less(b, a);
    case ST_OP_AT_LEAST:
        return negate(less(a, b));
    case ST_OP_AT_MOST:
        return negate(less(b, a));
    case ST_OP_EQUAL:
        return equal(a, b);
    case ST_OP_UNEQUAL:
        return negate(equal(a, b));
    default:
        return anything;
    }
}

bool st_expr_may_hold(const StExpr *expr, const StExprKnown *known, size_t count)
{
    /* Operands come before what takes them. */
    ptrdiff_t last = expr->root - expr->nodes;
    g_autofree StExprKnown *ranges = g_new0(StExprKnown, last + 1);
    for (ptrdiff_t i = 0; i <= last; i++) {
        const StExprNode *node = &expr->nodes[i];
        if (node->op == ST_OP_LITERAL || node->op == ST_OP_NAME)
            ranges[i] = range_of_leaf(node, known, count);
        else
            ranges[i] = combine(node->op, ranges[node->operands[0] - expr->nodes],
                                ranges[node->operands[node->operand_count - 1] - expr->nodes]);
    }
    return may_be_true(ranges[last]);
}
