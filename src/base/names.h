/* Names as people type them: looking them up, and suggesting the one that was meant. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* A row's position in its registry, from 1; 0 is none. Never saved: files hold string ids. */
typedef uint16_t StRow;

/* The ids of one registry. */
typedef struct {
    const char *title;
    GPtrArray *ids;   /* Row r is at r - 1. */
    GHashTable *rows; /* Current and former ids, folded. */
} StNameTable;

void st_name_table_init(StNameTable *table, const char *title);
void st_name_table_clear(StNameTable *table);
StRow st_name_table_add(StNameTable *table, const char *id);
void st_name_table_add_former(StNameTable *table, const char *id, StRow row);
StRow st_name_table_find(const StNameTable *table, const char *id);
/* As `find`, but 0 comes with an error that names the nearest id. */
StRow st_name_table_require(const StNameTable *table, const char *id, GError **error);
const char *st_name_table_id(const StNameTable *table, StRow row); /* NULL for row 0. */

/* Equal but for ASCII case and outer spaces. */
bool st_name_equal(const char *a, const char *b);

/* A hash table that owns its keys, and compares them with st_name_equal. */
GHashTable *st_name_map_new(void);

/* `choices` is NULL-terminated. */
bool st_name_is_among(const char *const *choices, const char *name);
/* The position of `name` among NULL-terminated `choices`, or -1 with an error that lists them. */
int st_name_choose(const char *const *choices, const char *name, GError **error);

/* Finds the candidate fewest edits from `typed`. Start from {.typed = …} and offer each. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL until one is offered. */
    size_t edits;
} StSuggestion;

void st_suggestion_offer(StSuggestion *suggestion, const char *candidate);
