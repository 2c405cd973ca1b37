/* What is measured in each run of a balance. docs/balance.md lists the built-in metrics. */
#pragma once

#include "base/expr.h"
#include "timeline/balance/statistics.h"
#include "world/world.h"

typedef enum {
    ST_GROUP_OWN, /* The user's expressions. */
    ST_GROUP_SURVIVAL,
    ST_GROUP_DEATHS,
    ST_GROUP_MOOD,
    ST_GROUP_STOCK,
    ST_GROUP_EVENTS,
    ST_GROUP_COUNT,
} StMetricGroup;

/* Marked for translation. */
extern const char *const st_metric_group_labels[ST_GROUP_COUNT];

/* What only watching the whole run can tell. */
typedef enum {
    ST_TALLY_NONE,
    ST_TALLY_SURVIVED,
    ST_TALLY_CAUSE,
    ST_TALLY_MOOD,
    ST_TALLY_LOWEST_MOOD,
    ST_TALLY_BREAKS,
} StTallyKind;

typedef struct {
    char *name; /* Its column. */
    char *label;
    StMetricGroup group;
    StSampleKind kind;
    bool is_text;       /* Then it has no mean, and its kind means nothing. */
    StExpr *expression; /* Run as the run ends; NULL for a tally. */
    StTallyKind tally;
    StHarm cause;
} StMetric;

typedef struct {
    int64_t number; /* Thousandths for the mean mood, and a GQuark for a text. */
    StTick tick;    /* The moment of the run that is most worth a look. */
    bool missing;
} StReading;

/* StMetric: `expressions`, which may be NULL, then the built-in ones for the rows of any of `data`,
 * an array of StDefs. Each expression must suit them all. */
GPtrArray *st_metrics_new(const char *const *expressions, const GPtrArray *data, GError **error);

/* NAN if it is missing or a text. */
double st_reading_number(const StMetric *metric, StReading reading);
/* Null if it is missing. A truth is 0 or 1, so that columns can be averaged. */
StValue *st_reading_write(const StMetric *metric, StReading reading);
