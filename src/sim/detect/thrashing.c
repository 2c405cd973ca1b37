/* A colonist who gives up job after job. */
#include "sim/ai/describe.h"
#include "sim/detect/memory.h"

#include <glib/gi18n.h>

enum {
    WINDOW_TICKS = 2 * ST_TICKS_PER_HOUR,
};

void st_thrashing_hear(StDetectors *detectors, const StWorld *world, const StNotice *notice)
{
    const StPawn *pawn = notice->pawn;
    /* Dropping a job for the player's order is no fault of the pawn's. */
    if (notice->kind != ST_NOTICE_JOB_FAILED || pawn->orders.size > 0)
        return;
    /* Nor is a fight whose foe has fallen to another, or run. */
    if (notice->job == ST_JOB_ATTACK && notice->reason == ST_REASON_TARGET_GONE)
        return;
    StDossier *dossier = st_detectors_dossier(detectors, pawn->entity.key);
    for (int i = ST_THRASHING_FAILURES - 1; i > 0; i--)
        dossier->failures[i] = dossier->failures[i - 1];
    dossier->failures[0] = notice->tick;
    StTick first = dossier->failures[ST_THRASHING_FAILURES - 1];
    if (first == 0 || notice->tick - first > WINDOW_TICKS ||
        !st_dossier_is_news(dossier, ST_DETECTOR_THRASHING, notice->tick, WINDOW_TICKS))
        return;
    StFinding finding = {
        ST_DETECTOR_THRASHING, pawn, pawn->entity.cell,
        g_strdup_printf(_("%s gave up %d jobs within two hours; the last: %s (%s)"),
                        st_world_text(world, pawn->name), ST_THRASHING_FAILURES,
                        st_job_kind_text(notice->job), st_reason_text(notice->reason))};
    g_array_append_val(detectors->findings, finding);
}
