/* A colonist who for an hour has been sealed in, or has stood waiting in the middle of a job. */
#include "sim/ai/describe.h"
#include "sim/detect/memory.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

enum {
    TICKS_BETWEEN_LOOKS = 100,
    STUCK_TICKS = ST_TICKS_PER_HOUR,
};

static bool has_long_been_sealed(StDossier *dossier, const StWorld *world, const StPawn *pawn)
{
    StTick now = world->globals.tick;
    if (!st_world_seals_in(world, pawn->entity.cell))
        dossier->sealed_since = 0;
    else if (dossier->sealed_since == 0)
        dossier->sealed_since = now;
    return dossier->sealed_since != 0 && now - dossier->sealed_since >= STUCK_TICKS;
}

static char *describe(const StWorld *world, const StPawn *pawn, bool sealed)
{
    const char *name = st_world_text(world, pawn->name);
    if (sealed)
        return g_strdup_printf(_("%s has been sealed in for an hour"), name);
    g_autofree char *job = st_job_describe(world, &pawn->job);
    return g_strdup_printf(_("%s has waited an hour to get on with: %s"), name, job);
}

static int compare_findings(gconstpointer a, gconstpointer b)
{
    StKey first = ((const StFinding *)a)->pawn->entity.key;
    StKey second = ((const StFinding *)b)->pawn->entity.key;
    return (first > second) - (first < second);
}

void st_stuck_look(StDetectors *detectors, const StWorld *world)
{
    StTick now = world->globals.tick;
    if (now % TICKS_BETWEEN_LOOKS != 0)
        return;
    ST_ENTITIES_FOREACH (const StPawn, pawn, world, ST_POOL_PAWNS) {
        if (!st_pawn_is_colonist(world, pawn))
            continue;
        StDossier *dossier = st_detectors_dossier(detectors, pawn->entity.key);
        bool sealed = has_long_been_sealed(dossier, world, pawn);
        bool waiting = pawn->job.waited_ticks >= STUCK_TICKS && pawn->walk.path.size == 0;
        if ((sealed || waiting) &&
            st_dossier_is_news(dossier, ST_DETECTOR_STUCK_PAWN, now, STUCK_TICKS)) {
            StFinding finding = {ST_DETECTOR_STUCK_PAWN, pawn, pawn->entity.cell,
                                 describe(world, pawn, sealed)};
            g_array_append_val(detectors->findings, finding);
        }
    }
    g_array_sort(detectors->findings, compare_findings);
}
