#include "sim/detect/memory.h"

#include <glib/gi18n.h>

const char *const st_detector_names[] = {"stuck_pawn", "thrashing", "hauling_loop", NULL};

const char *st_detector_label(StDetector detector)
{
    static const char *const labels[] = {N_("Stuck pawn"), N_("Job thrashing"), N_("Hauling loop")};
    return _(labels[detector]);
}

bool st_symptom_find(const char *name, StSymptom *symptom, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)st_detector_names);
    g_strv_builder_addv(builder, (const char **)st_notice_names);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    int position = st_name_choose((const char *const *)names, name, error);
    *symptom = position < ST_DETECTOR_COUNT ? (StSymptom){-1, position}
                                            : (StSymptom){position - ST_DETECTOR_COUNT, -1};
    return position >= 0;
}

static void finding_clear(gpointer finding)
{
    g_free(((StFinding *)finding)->text);
}

StDetectors *st_detectors_new(void)
{
    StDetectors *detectors = g_new(StDetectors, 1);
    *detectors = (StDetectors){g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                               g_array_new(FALSE, FALSE, sizeof(StFinding))};
    g_array_set_clear_func(detectors->findings, finding_clear);
    return detectors;
}

void st_detectors_free(StDetectors *detectors)
{
    g_hash_table_unref(detectors->dossiers);
    g_array_unref(detectors->findings);
    g_free(detectors);
}

StDossier *st_detectors_dossier(StDetectors *detectors, uint64_t subject)
{
    StDossier *dossier = g_hash_table_lookup(detectors->dossiers, &subject);
    if (dossier == NULL) {
        dossier = g_new0(StDossier, 1);
        dossier->subject = subject;
        g_hash_table_add(detectors->dossiers, dossier);
    }
    return dossier;
}

bool st_dossier_is_news(StDossier *dossier, StDetector detector, StTick now, StTick quiet_ticks)
{
    bool news = now >= dossier->quiet_until[detector];
    dossier->quiet_until[detector] = st_clock_after(now, quiet_ticks);
    return news;
}

const GArray *st_detectors_hear(StDetectors *detectors, const StWorld *world,
                                const StNotice *notice)
{
    g_array_set_size(detectors->findings, 0);
    st_thrashing_hear(detectors, world, notice);
    st_hauling_loop_hear(detectors, world, notice);
    return detectors->findings;
}

const GArray *st_detectors_look(StDetectors *detectors, const StWorld *world)
{
    if (detectors->findings->len > 0)
        g_array_set_size(detectors->findings, 0);
    st_stuck_look(detectors, world);
    return detectors->findings;
}
