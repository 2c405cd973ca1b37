/* What the simulation reports as it runs. Notices are output only: none is state. */
#pragma once

#include "sim/ai/reason.h"
#include "world/world.h"

typedef enum {
    ST_NOTICE_JOB_STARTED,
    ST_NOTICE_JOB_DONE,
    ST_NOTICE_JOB_FAILED,
    ST_NOTICE_ORDER_REFUSED,
    ST_NOTICE_PAWN_DOWNED,
    ST_NOTICE_PAWN_DIED,
    ST_NOTICE_NO_STORAGE,
    ST_NOTICE_ROOM_TOO_LARGE,
    ST_NOTICE_COMMAND_SKIPPED,
    ST_NOTICE_EXPRESSION_FAILED,
} StNoticeKind;

extern const char *const st_notice_names[];

typedef struct {
    StNoticeKind kind;
    StTick tick;
    StCell cell;        /* Or ST_NO_CELL. */
    const StPawn *pawn; /* These two may be NULL, and are good only during the call. */
    const char *detail;
    StJobKind job;
    StReason reason;
    StRow item;
} StNotice;

/* Make it the first member of whatever listens. */
typedef struct StListener StListener;
struct StListener {
    void (*hear)(StListener *listener, const StWorld *world, const StNotice *notice);
};

/* One translated sentence of plain text. */
char *st_notice_describe(const StWorld *world, const StNotice *notice);
/* An object with stable, untranslated keys, for traces. */
StValue *st_notice_write(const StWorld *world, const StNotice *notice);
