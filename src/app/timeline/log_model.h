/* The rows of a filtered journal as a list model. Its items are blank, and stand only for their
 * positions, so that a row out of view costs nothing. */
#pragma once

#include "timeline/log_filter.h"

#include <gio/gio.h>

#define ST_TYPE_LOG_MODEL (st_log_model_get_type())
G_DECLARE_FINAL_TYPE(StLogModel, st_log_model, ST, LOG_MODEL, GObject)

StLogModel *st_log_model_new(void);
/* After setting it, update the model. */
StLogFilter *st_log_model_get_filter(StLogModel *self);

void st_log_model_update(StLogModel *self, const StJournal *journal);
