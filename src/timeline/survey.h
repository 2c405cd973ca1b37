/* A run replayed on a worker, a slice at a time, to keep a journal of it or series of its values.
 * It works only when asked, goes on from where it stopped, and after an edit keeps all that came
 * before the first tick that the edit can change.
 *
 * Signal "grown": a slice is done. Ask again for the next. */
#pragma once

#include "timeline/journal.h"
#include "timeline/scenario.h"
#include "timeline/series.h"

#include <gio/gio.h>

#define ST_TYPE_SURVEY (st_survey_get_type())
G_DECLARE_FINAL_TYPE(StSurvey, st_survey, ST, SURVEY, GObject)

enum {
    ST_SURVEY_STEP = 100, /* Ticks between the values of a series. */
};

StSurvey *st_survey_new_for_journal(void);
StSurvey *st_survey_new_for_series(void);

/* NULL-terminated. Those that it had already keep their values. */
void st_survey_set_expressions(StSurvey *self, const char *const *texts);

/* Forgets at once whatever `scenario` outdates, and begins a slice towards `until` unless one is
 * under way or there is nothing to do. It keeps nothing of `scenario`. `start_revision` must differ
 * whenever the start or its data does. */
void st_survey_ask(StSurvey *self, const StScenario *scenario, uint64_t start_revision,
                   StTick until);
bool st_survey_is_busy(StSurvey *self);

const StJournal *st_survey_get_journal(StSurvey *self);
/* NULL unless it was set before the last asking. Good until the next. */
const StSeries *st_survey_get_series(StSurvey *self, const char *text);
