/* In Play mode, the decision that gave a pawn its job. */
#pragma once

#include "timeline/document.h"

#include <adwaita.h>

#define ST_TYPE_DECISION_VIEW (st_decision_view_get_type())
G_DECLARE_FINAL_TYPE(StDecisionView, st_decision_view, ST, DECISION_VIEW, AdwBin)

StDecisionView *st_decision_view_new(void);
/* Always for the same pawn and document. It replays only for a decision that it isn't showing. */
void st_decision_view_refresh(StDecisionView *self, StDocument *document, const StPawn *pawn);
