/* What could come next in a half-typed expression. */
#pragma once

#include "base/expr.h"

typedef struct {
    char *text;  /* Takes the place of what has been begun. */
    char *label; /* Such as: need(pawn, need) */
} StCompletion;

/* StCompletion, the likeliest first, for `typed`, which ends at the cursor. `begun` is set to the
 * number of its last characters that each replaces. */
GArray *st_expr_complete(const char *typed, const StExprName *names, const StExprScope *scope,
                         int *begun);
