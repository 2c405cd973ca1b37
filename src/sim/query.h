/* Expressions about a world: the language of base/expr.h with the simulation's names. */
#pragma once

#include "base/expr_complete.h"
#include "world/world.h"

/* Literal ids are checked against `defs`; the result is good for any world. */
StExpr *st_query_compile(const StDefs *defs, const char *text, GError **error);
/* As above, but it must give true or false. */
StExpr *st_query_compile_condition(const StDefs *defs, const char *text, GError **error);

/* The result as a value: an integer, a truth or a string. NULL if it fails as it runs. */
StValue *st_query_evaluate(const StExpr *expr, const StWorld *world, GError **error);
/* The same for one that gives a number or a truth, without allocating. */
bool st_query_number_of(const StExpr *expr, const StWorld *world, int64_t *number, GError **error);
/* For conditions. False with an error if it fails as it runs. */
bool st_query_holds(const StExpr *expr, const StWorld *world, GError **error);

/* A condition in which `me` is a pawn, as in a thought; it must be run for one. */
StExpr *st_query_compile_for_pawn(const StDefs *defs, const char *text, GError **error);
bool st_query_holds_for(const StExpr *expr, const StWorld *world, const StPawn *me, GError **error);

/* As st_expr_complete, with the ids and pawns of `world`. */
GArray *st_query_complete(const StWorld *world, const char *typed, bool for_pawn, int *begun);

/* A literal that names a row. */
typedef struct {
    StRowRef row;
    size_t start, end; /* Its bytes in the text, quotes included. */
} StQueryId;

/* StQueryId, from left to right. NULL if the text doesn't compile, even with `me` allowed. */
GArray *st_query_ids(const StDefs *defs, const char *text, GError **error);
