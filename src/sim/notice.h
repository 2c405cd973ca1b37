/* What the simulation reports as it runs. Notices are output only: none is state. */
#pragma once

#include "sim/ai/recorder.h"
#include "world/world.h"

typedef enum {
    ST_NOTICE_JOB_STARTED,
    ST_NOTICE_JOB_DONE,
    ST_NOTICE_JOB_FAILED,
    ST_NOTICE_ORDER_REFUSED,
    ST_NOTICE_PAWN_DOWNED,
    ST_NOTICE_PAWN_DIED,
    ST_NOTICE_PAWN_JOINED,
    ST_NOTICE_PAWN_RECOVERED,
    ST_NOTICE_PAWN_HURT,
    ST_NOTICE_PAWN_TREATED,
    ST_NOTICE_ANIMAL_DIED,
    ST_NOTICE_THREAT,
    ST_NOTICE_SAW_CORPSE,
    ST_NOTICE_BREAK_STARTED,
    ST_NOTICE_BREAK_ENDED,
    ST_NOTICE_EVENT,
    ST_NOTICE_WEATHER,
    ST_NOTICE_GHOST_COLONY,
    ST_NOTICE_NO_STORAGE,
    ST_NOTICE_ROOM_TOO_LARGE,
    ST_NOTICE_NEED_LOW,
    ST_NOTICE_PAWN_RETURNED,
    ST_NOTICE_ITEM_SPOILED,
    ST_NOTICE_ROOF_COLLAPSED,
    ST_NOTICE_MACHINE_BROKE,
    ST_NOTICE_CAUGHT_UP,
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
    StRow event;    /* Its subject's name is the detail. */
    int32_t amount; /* Of damage or of items, in thousandths. */
    StRowRef about; /* A need or a machine; or row 0. */
} StNotice;

/* Make it the first member of whatever listens. */
typedef struct StListener StListener;
struct StListener {
    void (*hear)(StListener *listener, const StWorld *world, const StNotice *notice);
    /* Set while hearing, it stops the run as that tick ends. Whoever set it clears it. */
    bool halt;
    /* May be NULL, and mostly is: with it every decision is recorded, which is slow. */
    void (*hear_decision)(StListener *listener, const StPawn *pawn, const StRecorder *decision);
};

static inline bool st_listener_halts(const StListener *listener)
{
    return listener != NULL && listener->halt;
}

/* One translated sentence of plain text. */
char *st_notice_describe(const StWorld *world, const StNotice *notice);
/* An event's label or text, with %pawn% filled in. */
char *st_event_phrase(const char *text, const char *subject);
/* An object with stable, untranslated keys, for traces. */
StValue *st_notice_write(const StWorld *world, const StNotice *notice);
