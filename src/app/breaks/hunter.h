/* Moves an editor's playhead to where a breakpoint next or last hits, searching on a worker. Any
 * change to the document, and any other move of the playhead, calls the search off.
 *
 * Signal "progressed": a search has gone on for a while, or has ended. */
#pragma once

#include "app/editor.h"
#include "timeline/search.h"

#define ST_TYPE_HUNTER (st_hunter_get_type())
G_DECLARE_FINAL_TYPE(StHunter, st_hunter, ST, HUNTER, GObject)

enum {
    ST_ALL_BREAKPOINTS = -1,
};

/* The editor's own, made when it is first asked for. */
StHunter *st_hunter_of(StEditor *editor);

/* For a breakpoint, on or off, or a watch; or for all the breakpoints that are on. */
void st_hunter_seek(StHunter *self, StPinKind kind, int position, bool forwards);
void st_hunter_cancel(StHunter *self);
/* 0 to 1, or less than 0 unless a search has been under way for a while. */
double st_hunter_get_progress(StHunter *self);

/* With the playhead at a hit: says what it is, and selects what it is about. Takes `breakpoint`,
 * which is as a file holds it, or NULL for a watch. */
void st_hunter_announce(StHunter *self, const StHit *hit, StValue *breakpoint);
/* The last breakpoint announced, or NULL. */
const StValue *st_hunter_get_latest(StHunter *self);
