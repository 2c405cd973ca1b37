/* A compiled expression. Private to the expression language. */
#pragma once

#include "base/expr.h"

typedef enum {
    ST_OP_LITERAL,
    ST_OP_NAME,
    ST_OP_NEGATE,
    ST_OP_ABS,
    ST_OP_NOT,
    ST_OP_MULTIPLY,
    ST_OP_DIVIDE,
    ST_OP_REMAINDER,
    ST_OP_ADD,
    ST_OP_SUBTRACT,
    ST_OP_MIN,
    ST_OP_MAX,
    ST_OP_LESS,
    ST_OP_AT_MOST,
    ST_OP_GREATER,
    ST_OP_AT_LEAST,
    ST_OP_EQUAL,
    ST_OP_UNEQUAL,
    ST_OP_AND,
    ST_OP_OR,
} StExprOp;

typedef struct StExprNode StExprNode;

struct StExprNode {
    StExprOp op;
    int column;
    const StExprKind *kind;
    StExprValue literal;
    const StExprName *name;
    size_t operand_count;
    const StExprNode *operands[ST_EXPR_MAX_PARAMETERS];
};

struct StExpr {
    const char *text;
    const StExprNode *root;
    StExprNode *nodes;
    GStringChunk *texts;
};
