/* Laying rows over one another, while they are still values. */
#pragma once

#include "defs/rows.h"

/* A list of rows that may be changed, in which each is found by its id or a former one. */
typedef struct {
    StValue *rows; /* NULL until it is set up. */
    StNameTable ids;
} StRowTable;

/* `rows` may be NULL. */
void st_row_table_init(StRowTable *table, const StValue *rows);
void st_row_table_clear(StRowTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StRowTable, st_row_table_clear)
/* Positions count from 1; 0 is none. `match` also tries the former ids of `row`. */
StRow st_row_table_find(const StRowTable *table, const char *id);
StRow st_row_table_match(const StRowTable *table, const StValue *row);
const StValue *st_row_table_get(const StRowTable *table, StRow position); /* NULL at 0. */
/* Takes `row`. At 0 it is appended; NULL leaves a gap, which `list` closes. */
void st_row_table_set(StRowTable *table, StRow position, StValue *row);
StValue *st_row_table_list(const StRowTable *table);

/* An object with an id. */
bool st_layers_check_row(const StValue *row, GError **error);
bool st_layers_is_removed(const StValue *row);
/* `below` with the fields that `row` gives. */
StValue *st_layers_override(const StValue *below, const StValue *row);
/* Lays a list of `rows` over those that `layer`, an object of {"registry": [rows]}, has. */
bool st_layers_add_rows(StValue *layer, StRegistry registry, const StValue *rows, GError **error);

/* The list of one registry's rows after each of `layers`, an object of {"registry": [rows]}. Rows
 * that can't be laid are left out, and added to `faults` unless that is NULL. */
StValue *st_layers_resolve(const StValue *layers, StRegistry registry, GPtrArray *faults,
                           GError **error);
