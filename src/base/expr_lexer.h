/* Splits an expression into tokens. Private to the expression language. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ST_TOKEN_END,
    ST_TOKEN_NUMBER,
    ST_TOKEN_STRING,
    ST_TOKEN_WORD,
    ST_TOKEN_SYMBOL,
} StTokenKind;

typedef struct {
    StTokenKind kind;
    int column;       /* In characters, from 1. */
    const char *text; /* As typed; for a string, its contents. */
    int64_t number;
} StToken;

/* StToken, the last being ST_TOKEN_END. `text` must be UTF-8; the tokens' own are kept in `texts`.
 */
GArray *st_expr_tokenize(const char *text, GStringChunk *texts, GError **error);

/* Puts the column before the message, and is false. */
bool st_error_in_column(GError **error, int column);

#define st_fail_at(error, column, ...)                                                             \
    ((void)st_fail(error, __VA_ARGS__), (void)st_error_in_column(error, column), false)
