/* Says what a window is busy with, once that has gone on long enough to notice. */
#pragma once

#include "io/progress.h"

#include <adwaita.h>

#define ST_TYPE_PROGRESS_CARD (st_progress_card_get_type())
G_DECLARE_FINAL_TYPE(StProgressCard, st_progress_card, ST, PROGRESS_CARD, AdwBin)

/* `progress` is borrowed until `end`. */
void st_progress_card_begin(StProgressCard *self, const char *activity, StProgress *progress);
void st_progress_card_end(StProgressCard *self);
