/* A recorded decision, for traces. */
#pragma once

#include "sim/ai/recorder.h"

/* With stable names only: {"tick", "decision", "pawn", "motive", "work", "at", "passed": {topic:
 * reason}}. The recorder's world must be as the decision left it. */
StValue *st_decision_write(const StPawn *pawn, const StRecorder *decision);
