/* The expression language: a typed subset of Godot's Expression, compiled once and then run many
 * times. docs/expressions.md describes it. A compiled expression never changes, so any number of
 * threads may run it. */
#pragma once

#include "base/value.h"

typedef enum {
    ST_EXPR_INT,
    ST_EXPR_BOOL,
    ST_EXPR_STRING,
} StExprType;

typedef union {
    int64_t number;   /* An integer, or 0 and 1 for false and true. */
    const char *text; /* Borrowed from the expression or the scope; never NULL. */
} StExprValue;

/* Whatever the names are about. The file that supplies the names defines it. */
typedef struct StExprScope StExprScope;

/* What a name takes or gives. */
typedef struct {
    StExprType type;
    const char *title; /* Stands for it in messages: the "item" of stock(item). */
    /* For strings that are ids, or NULL. Vets, while compiling, a literal that is passed as one or
     * compared with one, and gives its usual spelling; or NULL with an error. */
    const char *(*spell)(const StExprScope *scope, const char *literal, GError **error);
    /* Adds the strings that could stand for one, borrowed from the scope. May be NULL. */
    void (*list)(const StExprScope *scope, GPtrArray *strings);
} StExprKind;

extern const StExprKind st_expr_int;
extern const StExprKind st_expr_bool;
extern const StExprKind st_expr_string;

enum {
    ST_EXPR_MAX_PARAMETERS = 3,
};

/* What a name's function is handed. */
typedef struct {
    const StExprScope *scope;
    const StExprValue *arguments;
    GError **error; /* Setting it fails the evaluation. Never NULL. */
} StExprCall;

typedef struct StExprName {
    const char *name;
    StExprValue (*evaluate)(const StExprCall *call);
    const StExprKind *result;
    /* With none, the name is written without parentheses. */
    const StExprKind *parameters[ST_EXPR_MAX_PARAMETERS];
    const struct StExprName
        *more; /* In the entry that ends a table: the table that goes on from it. */
} StExprName;

/* The one after `name`, in its table or the next; the last has a NULL name. */
const StExprName *st_expr_next_name(const StExprName *name);
/* As it is written, such as need(pawn, need). */
char *st_expr_name_form(const StExprName *name);

typedef struct StExpr StExpr;

/* `names` ends with a NULL name and outlives the result; `scope` is only handed to `spell`. Errors
 * begin with the column. */
StExpr *st_expr_compile(const char *text, const StExprName *names, const StExprScope *scope,
                        GError **error);
void st_expr_free(StExpr *expr); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StExpr, st_expr_free)

StExprType st_expr_type(const StExpr *expr);
const char *st_expr_text(const StExpr *expr);
/* Fails, saying what it gives instead, unless it gives `type`. */
bool st_expr_expect(const StExpr *expr, StExprType type, GError **error);

/* Runs an expression that gives an integer or a truth. It allocates only to fail or to join
 * strings. */
bool st_expr_run(const StExpr *expr, const StExprScope *scope, int64_t *result, GError **error);
/* Runs any expression. NULL if it fails. */
StValue *st_expr_evaluate(const StExpr *expr, const StExprScope *scope, GError **error);

/* `text` as a string literal, with its quotes. */
char *st_expr_quote(const char *text);
