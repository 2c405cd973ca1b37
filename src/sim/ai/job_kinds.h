/* What each kind of job is called, how it is done and who offers it. */
#pragma once

#include "sim/ai/job.h"

typedef struct {
    const char *text; /* Untranslated. */
    const StJobType *type;
    StProviderKind provider; /* Which an order for it asks. */
} StJobTraits;

extern const StJobTraits st_job_kinds[ST_JOB_KIND_COUNT];
