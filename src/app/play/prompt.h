/* The modal dialog of an event that has just happened. */
#pragma once

#include "app/editor.h"

typedef struct {
    StRow event;
    char *subject; /* Or NULL. */
} StPendingEvent;

StPendingEvent *st_pending_event_new(StRow event, const char *subject);
void st_pending_event_free(StPendingEvent *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPendingEvent, st_pending_event_free)

/* Whether it stops the game to ask, where the preferences allow, or else is a banner. */
bool st_event_prompts(const StDefs *defs, StRow event);
/* Not yet shown, and its buttons only close it. */
GtkWindow *st_prompt_new(GtkWindow *parent, const StDefs *defs, StRow event, const char *subject);
/* An AdwMessageDialog that records the choice made in it; closed, it leaves the default. NULL if
 * the document holds an answer already. Whoever shows it must destroy it before `parent` goes. */
GtkWindow *st_prompt_show(GtkWindow *parent, StEditor *editor, const StPendingEvent *question);
