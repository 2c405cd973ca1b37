/* The ids that an expression spells out, found by their types. */
#pragma once

#include "base/expr.h"

typedef struct {
    const StExprKind *kind; /* It has a `spell`. */
    const char *id;         /* In its usual spelling; borrowed from the expression. */
    size_t start, end;      /* The literal's bytes in the text, quotes included. */
} StExprId;

/* StExprId, from left to right: the literals passed as an id or compared with one. */
GArray *st_expr_ids(const StExpr *expr);
