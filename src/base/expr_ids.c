#include "base/expr_ids.h"

#include "base/expr_tree.h"

static void note(GArray *ids, const StExpr *expr, const StExprKind *kind, const StExprNode *node)
{
    if (kind->spell == NULL || node->op != ST_OP_LITERAL || *node->literal.text == '\0')
        return;
    const char *start = g_utf8_offset_to_pointer(expr->text, node->column - 1);
    const char *end = start + 1;
    while (*end != '"')
        end += *end == '\\' ? 2 : 1;
    StExprId id = {kind, node->literal.text, (size_t)(start - expr->text),
                   (size_t)(end + 1 - expr->text)};
    g_array_append_val(ids, id);
}

static int compare_starts(gconstpointer a, gconstpointer b)
{
    return (int)((const StExprId *)a)->start - (int)((const StExprId *)b)->start;
}

GArray *st_expr_ids(const StExpr *expr)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(StExprId));
    /* Operands are made before what takes them, so the root is the last node. */
    for (const StExprNode *node = expr->nodes; node <= expr->root; node++) {
        for (size_t i = 0; i < node->operand_count; i++) {
            if (node->op == ST_OP_NAME)
                note(ids, expr, node->name->parameters[i], node->operands[i]);
            else if (node->op == ST_OP_EQUAL || node->op == ST_OP_UNEQUAL)
                note(ids, expr, node->operands[1 - i]->kind, node->operands[i]);
        }
    }
    g_array_sort(ids, compare_starts);
    return ids;
}
