/* Lists of what differs between two things, "ours" and "theirs", each under a readable path. */
#pragma once

#include "base/field.h"

typedef struct {
    char *path;             /* Such as Ada.needs.hunger. */
    StValue *ours, *theirs; /* NULL on the side that lacks it. */
    StRect place;           /* Where on the map; it has no width if that is nowhere. */
    int64_t cells;          /* For tiles, how many of the cells in `place` it stands for; else 0. */
} StDifference;

/* Of StDifference. */
GArray *st_differences_new(void);
/* Its path; for tiles, such as "layers.wall, 12 cells from 4,4 to 10,9". */
char *st_difference_subject(const StDifference *difference);

/* A name, or else what it is and where, as in wood@12,5 and wood@Ada. */
void st_entity_append_path(GString *path, const StFieldContext *context, const StEntity *entity);

/* A walk over both. Its path grows and shrinks as it goes. */
typedef struct {
    GArray *differences; /* Borrowed. */
    guint limit;         /* Once it has found this many it adds no more. */
    bool foreign;        /* Whether the keys that belong to the user's game count. */
    bool rows_alike;     /* A row has the same number on both sides, which saves looking it up. */
    GString *path;
    StRect place;
    StFieldContext ours, theirs;
} StDiffer;

StDiffer st_differ_new(GArray *differences, guint limit);
void st_differ_clear(StDiffer *differ);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StDiffer, st_differ_clear)

static inline bool st_differ_is_full(const StDiffer *differ)
{
    return differ->differences->len >= differ->limit;
}

/* Adds a name to the path, and gives the length to cut it back to. */
size_t st_differ_enter(StDiffer *differ, const char *name);
void st_differ_leave(StDiffer *differ, size_t length);

/* At the present path. It takes both values. NULL if the list is full. */
StDifference *st_differ_add(StDiffer *differ, StValue *ours, StValue *theirs);
/* Either may be NULL. */
void st_differ_compare_values(StDiffer *differ, const StValue *ours, const StValue *theirs);
/* Rows are matched by id and entities by key, so the two may lie under different data. */
void st_differ_compare_records(StDiffer *differ, const StRecordType *type, const void *ours,
                               const void *theirs);

/* 0 if there is none. Unlike st_name_table_find, it takes no former id or other spelling. */
static inline StRow st_row_with_id(const StNameTable *rows, const char *id)
{
    StRow row = st_name_table_find(rows, id);
    return row != 0 && g_str_equal(st_name_table_id(rows, row), id) ? row : 0;
}

static inline bool st_field_is_span(const StField *field)
{
    return field->kind == ST_KIND_TEXT || field->kind == ST_KIND_AMOUNTS ||
           field->kind == ST_KIND_LIST;
}
