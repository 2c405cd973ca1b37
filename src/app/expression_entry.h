/* A field for an expression. It completes names and ids, and a line under it gives the mistake, or
 * else the value in the world on screen. It is a GtkEditable, so "changed" and the text are that
 * interface's; it emits "activate" for Enter on a valid expression. */
#pragma once

#include "app/editor.h"
#include "base/expr.h"

#define ST_TYPE_EXPRESSION_ENTRY (st_expression_entry_get_type())
G_DECLARE_FINAL_TYPE(StExpressionEntry, st_expression_entry, ST, EXPRESSION_ENTRY, GtkBox)

typedef enum {
    ST_EXPRESSION_ANY,
    ST_EXPRESSION_MEASURE,   /* A number or a truth: what can be plotted. */
    ST_EXPRESSION_CONDITION, /* A truth. */
    ST_EXPRESSION_OF_PAWN,   /* A truth about `me`, shown for the selected pawn or a colonist. */
} StExpressionUse;

/* `name` is its accessible name. */
GtkWidget *st_expression_entry_new(StEditor *editor, StExpressionUse use, const char *name);
/* Whether it compiles; an empty one doesn't. It may still fail as it runs. */
bool st_expression_entry_is_valid(StExpressionEntry *self);
void st_expression_entry_set_placeholder(StExpressionEntry *self, const char *text);

/* What `expr` gives in `world`, as it would be typed. NULL if it fails as it runs. */
char *st_expression_value_text(const StExpr *expr, const StWorld *world, GError **error);
