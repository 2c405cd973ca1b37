#include "sim/query.h"

#include "base/expr_ids.h"
#include "sim/query/scope.h"

StExpr *st_query_compile(const StDefs *defs, const char *text, GError **error)
{
    return st_expr_compile(text, st_colony_query_names, &(StExprScope){defs}, error);
}

static StExpr *compile_truth(const StDefs *defs, const char *text, const StExprName *names,
                             GError **error)
{
    g_autoptr(StExpr) expr = st_expr_compile(text, names, &(StExprScope){defs}, error);
    if (expr == NULL || !st_expr_expect(expr, ST_EXPR_BOOL, error))
        return NULL;
    return g_steal_pointer(&expr);
}

StExpr *st_query_compile_condition(const StDefs *defs, const char *text, GError **error)
{
    return compile_truth(defs, text, st_colony_query_names, error);
}

StExpr *st_query_compile_for_pawn(const StDefs *defs, const char *text, GError **error)
{
    return compile_truth(defs, text, st_thought_query_names, error);
}

StValue *st_query_evaluate(const StExpr *expr, const StWorld *world, GError **error)
{
    return st_expr_evaluate(expr, &(StExprScope){world->defs, world}, error);
}

bool st_query_number_of(const StExpr *expr, const StWorld *world, int64_t *number, GError **error)
{
    return st_expr_run(expr, &(StExprScope){world->defs, world}, number, error);
}

bool st_query_holds(const StExpr *expr, const StWorld *world, GError **error)
{
    return st_query_holds_for(expr, world, NULL, error);
}

bool st_query_holds_for(const StExpr *expr, const StWorld *world, const StPawn *me, GError **error)
{
    int64_t result = 0;
    return st_expr_run(expr, &(StExprScope){world->defs, world, me}, &result, error) && result != 0;
}

GArray *st_query_complete(const StWorld *world, const char *typed, bool for_pawn, int *begun)
{
    return st_expr_complete(typed, for_pawn ? st_thought_query_names : st_colony_query_names,
                            &(StExprScope){world->defs, world}, begun);
}

GArray *st_query_ids(const StDefs *defs, const char *text, GError **error)
{
    g_autoptr(StExpr) expr =
        st_expr_compile(text, st_thought_query_names, &(StExprScope){defs}, error);
    if (expr == NULL)
        return NULL;
    g_autoptr(GArray) literals = st_expr_ids(expr);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(StQueryId));
    for (guint i = 0; i < literals->len; i++) {
        const StExprId *literal = &g_array_index(literals, StExprId, i);
        StQueryId id = {.start = literal->start, .end = literal->end};
        literal->kind->spell(&(StExprScope){.defs = defs, .spelt = &id.row}, literal->id, NULL);
        if (id.row.row != 0)
            g_array_append_val(ids, id);
    }
    return ids;
}
