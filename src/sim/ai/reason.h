/* Why a candidate was passed over, or a job came to nothing. */
#pragma once

typedef enum {
    ST_REASON_NONE,
    ST_REASON_NOTHING_TO_DO,
    ST_REASON_WORK_OFF,
    ST_REASON_CLAIMED,
    ST_REASON_UNREACHABLE,
    ST_REASON_FORBIDDEN,
    ST_REASON_NO_MATERIAL,
    ST_REASON_NO_STORAGE,
    ST_REASON_NO_FOOD,
    ST_REASON_WOULD_SEAL,
    ST_REASON_OCCUPIED,
    ST_REASON_RETRY_LATER,
    ST_REASON_UNRIPE,
    ST_REASON_WINTER,
    ST_REASON_SATISFIED,
    ST_REASON_TARGET_GONE,
    ST_REASON_INTERRUPTED,
    ST_REASON_ENTITY_LIMIT,
    ST_REASON_COUNT,
} StReason;

/* Stable, for scripts. */
const char *st_reason_name(StReason reason);
/* Translated. */
const char *st_reason_text(StReason reason);
