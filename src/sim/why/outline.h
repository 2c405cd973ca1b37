/* The lines of an explanation, each under the last shallower one. The command line prints them,
 * and the window folds them. */
#pragma once

#include "base/value.h"

typedef enum {
    ST_ENTRY_MOTIVE,   /* A rung of the pipeline is tried. */
    ST_ENTRY_TOPIC,    /* Within it: a need or a kind of work. */
    ST_ENTRY_REJECTED, /* A candidate, a pawn or an event's gate; with no cell, the whole topic. */
    ST_ENTRY_SCORED,
    ST_ENTRY_CHOSEN,
    ST_ENTRY_UNASKED,   /* A rung or topic after the one that won. */
    ST_ENTRY_PASSED,    /* A gate that is open, a step that is done, or a pawn who could. */
    ST_ENTRY_UNDER_WAY, /* The present step, or the pawn who is doing it. */
    ST_ENTRY_MORE,      /* Stands for further rejections of one reason. */
    ST_ENTRY_SECTION,
    ST_ENTRY_FACT,
} StEntryKind;

/* Its three texts are plain, translated and its own; any may be NULL. */
typedef struct {
    StEntryKind kind;
    int depth;
    const char *code;  /* Stable: the name of a motive, reason or job, or a row's id. */
    const char *about; /* The id of the row that a rejection concerns, or NULL. */
    char *name;        /* What it is about, */
    char *note;        /* what there is to say of that, */
    char *figure;      /* and a score or the like. */
    StCell cell;       /* Or ST_NO_CELL. */
    GArray *path;      /* StCell: further places. Or NULL. */
    int64_t score;     /* Or how many more. */
    bool unfolded;     /* At first. */
} StEntry;

/* Of StEntry. */
GArray *st_outline_new(void);
/* With no cell, and it takes `name`. The result is good until the outline next grows. */
StEntry *st_outline_add(GArray *outline, StEntryKind kind, int depth, const char *code, char *name);
/* Moves every entry of `from` to the end of `outline`, that much deeper. */
void st_outline_move(GArray *outline, GArray *from, int deeper);

static inline StEntry *st_outline_at(const GArray *outline, guint position)
{
    return &g_array_index(outline, StEntry, position);
}

/* The position after the last entry that lies under that one. */
guint st_outline_end_of(const GArray *outline, guint position);

/* Its name and note as one line. */
char *st_entry_text(const StEntry *entry);
/* An indented line an entry. */
char *st_outline_to_string(const GArray *outline);
/* [{"kind", "depth", "code", "text", "figure", "about", "at", "path", "score", "count"}] */
StValue *st_outline_write(const GArray *outline);
