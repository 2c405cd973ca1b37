#include "sim/ai/recorder.h"

#include "sim/ai/claimants.h"
#include "sim/ai/describe.h"

#include <glib/gi18n.h>

enum {
    MOST_OF_ONE_REASON = 6,
};

StRecorder *st_recorder_new(StKey pawn)
{
    StRecorder *recorder = g_new0(StRecorder, 1);
    recorder->pawn = pawn;
    recorder->entries = st_outline_new();
    return recorder;
}

void st_recorder_free(StRecorder *recorder)
{
    g_array_unref(recorder->entries);
    g_clear_pointer(&recorder->defs, st_defs_unref);
    g_free(recorder);
}

void st_recorder_begin(StRecorder *recorder, const StWorld *world)
{
    if (recorder == NULL)
        return;
    g_array_set_size(recorder->entries, 0);
    g_clear_pointer(&recorder->defs, st_defs_unref);
    *recorder = (StRecorder){.pawn = recorder->pawn,
                             .event = recorder->event,
                             .entries = recorder->entries,
                             .tick = world->globals.tick,
                             .world = world,
                             .defs = st_defs_ref(world->defs)};
}

void st_recorder_end(StRecorder *recorder)
{
    for (StReason reason = 0; recorder != NULL && reason < ST_REASON_COUNT; reason++) {
        int32_t more = recorder->rejections[reason] - MOST_OF_ONE_REASON;
        recorder->rejections[reason] = 0;
        if (more <= 0)
            continue;
        StEntry *entry = st_outline_add(
            recorder->entries, ST_ENTRY_MORE, recorder->depth, st_reason_name(reason),
            g_strdup_printf(ngettext("%'d more", "%'d more", (unsigned long)more), more));
        entry->note = g_strdup(st_reason_text(reason));
        entry->score = more;
    }
}

static void add_heading(StRecorder *recorder, StEntryKind kind, int depth, const char *code,
                        char *name)
{
    st_recorder_end(recorder);
    st_outline_add(recorder->entries, kind, depth, code, name);
    if (kind != ST_ENTRY_UNASKED)
        recorder->depth = depth + 1;
}

static void add_motive(StRecorder *recorder, StEntryKind kind, StMotive motive)
{
    add_heading(recorder, kind, 0, st_motive_names[motive], g_strdup(st_motive_text(motive)));
}

void st_recorder_motive(StRecorder *recorder, StMotive motive)
{
    if (recorder != NULL)
        add_motive(recorder, ST_ENTRY_MOTIVE, motive);
}

static void add_topic(StRecorder *recorder, StEntryKind kind, StRowRef topic, int32_t level)
{
    const char *label = st_defs_label(recorder->defs, topic.registry, topic.row);
    char *name = NULL;
    if (topic.registry != ST_REGISTRY_WORK)
        name = g_strdup_printf(_("%s at %d"), label, level);
    else if (level != ST_WORK_OFF)
        name = g_strdup_printf(_("%s, priority %d"), label, level);
    else
        name = g_strdup(label);
    add_heading(recorder, kind, 1, st_defs_id(recorder->defs, topic.registry, topic.row), name);
}

void st_recorder_topic(StRecorder *recorder, StRowRef topic, int32_t level)
{
    if (recorder == NULL)
        return;
    add_topic(recorder, ST_ENTRY_TOPIC, topic, level);
    recorder->work = topic.registry == ST_REGISTRY_WORK ? topic.row : 0;
}

void st_recorder_close_topic(StRecorder *recorder)
{
    if (recorder == NULL)
        return;
    st_recorder_end(recorder);
    recorder->depth = 1;
}

void st_recorder_unasked_topic(StRecorder *recorder, StRowRef topic, int32_t level)
{
    if (recorder != NULL)
        add_topic(recorder, ST_ENTRY_UNASKED, topic, level);
}

static StEntry *last_entry(const StRecorder *recorder)
{
    return st_outline_at(recorder->entries, recorder->entries->len - 1);
}

void st_recorder_word(StRecorder *recorder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(last_entry(recorder)->note);
    last_entry(recorder)->note = note;
}

static bool add_rejection(StRecorder *recorder, StCell cell, StReason reason, StRowRef about)
{
    recorder->reason = reason;
    if (++recorder->rejections[reason] > MOST_OF_ONE_REASON)
        return false;
    StEntry *entry = st_outline_add(recorder->entries, ST_ENTRY_REJECTED, recorder->depth,
                                    st_reason_name(reason), NULL);
    entry->note = g_strdup(st_reason_text(reason));
    entry->cell = cell;
    if (about.row != 0) {
        entry->name = g_strdup(st_defs_label(recorder->defs, about.registry, about.row));
        entry->about = st_defs_id(recorder->defs, about.registry, about.row);
    }
    return true;
}

static void name_claimant(StRecorder *recorder, const StPawn *claimant)
{
    if (claimant != NULL)
        st_recorder_word(recorder, _("claimed by %s"),
                         st_world_text(recorder->world, claimant->name));
}

bool st_recorder_reject(StRecorder *recorder, StCell cell, StReason reason)
{
    return st_recorder_reject_item(recorder, cell, reason, 0);
}

bool st_recorder_reject_item(StRecorder *recorder, StCell cell, StReason reason, StRow item)
{
    return st_recorder_reject_row(recorder, cell, reason, (StRowRef){ST_REGISTRY_ITEMS, item});
}

bool st_recorder_reject_row(StRecorder *recorder, StCell cell, StReason reason, StRowRef about)
{
    if (recorder == NULL || !add_rejection(recorder, cell, reason, about))
        return false;
    if (reason == ST_REASON_CLAIMED)
        name_claimant(recorder,
                      st_claimant_at(recorder->world, cell,
                                     about.registry == ST_REGISTRY_ITEMS ? about.row : 0));
    return true;
}

bool st_recorder_reject_entity(StRecorder *recorder, const StEntity *entity, StReason reason)
{
    if (recorder == NULL ||
        !add_rejection(recorder, entity->cell, reason, st_entity_subject(recorder->world, entity)))
        return false;
    const StPawn *pawn = st_world_pawn(recorder->world, entity->id);
    if (pawn != NULL)
        last_entry(recorder)->name = g_strdup(st_world_text(recorder->world, pawn->name));
    if (reason == ST_REASON_CLAIMED)
        name_claimant(recorder, st_claimant_of(recorder->world, entity));
    return true;
}

void st_recorder_nothing_found(StRecorder *recorder)
{
    if (recorder != NULL &&
        (recorder->entries->len == 0 || last_entry(recorder)->kind != ST_ENTRY_REJECTED))
        st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_NOTHING_TO_DO);
}

void st_recorder_score(StRecorder *recorder, StCell cell, StRowRef about, int64_t score)
{
    if (recorder == NULL)
        return;
    const StDefs *defs = recorder->defs;
    StEntry *entry = st_outline_add(recorder->entries, ST_ENTRY_SCORED, recorder->depth,
                                    st_defs_id(defs, about.registry, about.row),
                                    g_strdup(st_defs_label(defs, about.registry, about.row)));
    entry->cell = cell;
    entry->score = score;
    g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, score);
    entry->figure = g_strdup_printf(_("scores %s"), number);
}

bool st_recorder_gate(StRecorder *recorder, bool open, StReason reason, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    st_outline_add(recorder->entries, open ? ST_ENTRY_PASSED : ST_ENTRY_REJECTED, 0,
                   st_reason_name(reason), NULL)
        ->note = note;
    return open;
}

void st_recorder_choose(StRecorder *recorder, const StJob *job)
{
    if (recorder == NULL)
        return;
    st_recorder_end(recorder);
    recorder->job = *job;
    guint place = recorder->entries->len;
    while (st_outline_at(recorder->entries, place - 1)->kind == ST_ENTRY_UNASKED)
        place--;
    StEntry chosen = {.kind = ST_ENTRY_CHOSEN,
                      .depth = recorder->depth,
                      .code = st_job_names[job->kind],
                      .name = g_strdup(_("Chosen")),
                      .note = st_job_describe(recorder->world, job),
                      .cell = st_job_place(recorder->world, job)};
    g_array_insert_val(recorder->entries, place, chosen);
    for (StMotive motive = job->motive + 1; motive < ST_MOTIVE_COUNT; motive++)
        add_motive(recorder, ST_ENTRY_UNASKED, motive);
}

const StEntry *st_recorder_last(const StRecorder *recorder, StEntryKind kind)
{
    for (guint i = recorder->entries->len; i-- > 0;)
        if (st_outline_at(recorder->entries, i)->kind == kind)
            return st_outline_at(recorder->entries, i);
    return NULL;
}
