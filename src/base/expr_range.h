/* What an expression could give, when only some of its names are known. */
#pragma once

#include "base/expr.h"

/* All that a name may give. */
typedef struct {
    const char *name;
    int64_t least, most;
    const char *text; /* For a string. */
} StExprKnown;

/* False only if the condition can't hold, whatever the other names give. */
bool st_expr_may_hold(const StExpr *expr, const StExprKnown *known, size_t count);
