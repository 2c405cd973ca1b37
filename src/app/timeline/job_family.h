/* The few colours that the lanes sort jobs into. */
#pragma once

#include "world/records.h"

typedef enum {
    ST_FAMILY_SLEEP,
    ST_FAMILY_NEEDS,
    ST_FAMILY_CARRYING,
    ST_FAMILY_BUILDING,
    ST_FAMILY_MINING,
    ST_FAMILY_PLANTS,
    ST_FAMILY_BENCH_WORK,
    ST_FAMILY_OTHER_WORK,
    ST_FAMILY_CARE,
    ST_FAMILY_TROUBLE,
    ST_FAMILY_IDLE,
    ST_FAMILY_COUNT,
} StJobFamily;

typedef struct {
    const char *title; /* Untranslated; its context is "legend". */
    uint32_t rgb;
} StFamilyLook;

extern const StFamilyLook st_family_looks[ST_FAMILY_COUNT];

StJobFamily st_job_family(StJobKind kind);
