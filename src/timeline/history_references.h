/* The ids in a history: its commands, branches, expectations and pins. */
#pragma once

#include "edit/references.h"
#include "timeline/history.h"

/* One command or pin, just walked. */
typedef struct {
    const char *path;  /* As in the file: history.commands[3] */
    const char *title; /* Translated, as is the next. */
    const char *detail;
    StTick tick; /* Of a command of the present run, or ST_UNTIMED. */
} StHistoryPlace;

typedef void (*StHistoryVisitor)(StRefWalk *walk, const StHistoryPlace *place, gpointer data);

/* Calls `visit` after each one in which the walk met its target or a dangling id; the walk's count
 * and error are those of that one alone. */
void st_history_visit_refs(const StHistory *history, StRefWalk *walk, StHistoryVisitor visit,
                           gpointer data);
void st_history_rewrite_refs(StHistory *history, StRefWalk *walk);
