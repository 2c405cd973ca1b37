#include "sim/ai/recorder.h"

#include "sim/ai/describe.h"

#include <glib/gi18n.h>

enum {
    /* Candidates come nearest first, so the first few of a topic say all that is of use. */
    MAX_REJECTIONS_IN_A_TOPIC = 40,
};

static void entry_clear(gpointer entry)
{
    g_free(((StEntry *)entry)->text);
}

StRecorder *st_recorder_new(StKey pawn)
{
    StRecorder *recorder = g_new0(StRecorder, 1);
    recorder->pawn = pawn;
    recorder->entries = g_array_new(FALSE, FALSE, sizeof(StEntry));
    g_array_set_clear_func(recorder->entries, entry_clear);
    return recorder;
}

void st_recorder_free(StRecorder *recorder)
{
    g_array_unref(recorder->entries);
    g_clear_pointer(&recorder->defs, st_defs_unref);
    g_free(recorder);
}

static void add(StRecorder *recorder, StEntry entry)
{
    recorder->rejections = entry.kind == ST_ENTRY_REJECTED ? recorder->rejections + 1 : 0;
    if (recorder->rejections <= MAX_REJECTIONS_IN_A_TOPIC) {
        g_array_append_val(recorder->entries, entry);
        return;
    }
    g_free(entry.text);
    int more = recorder->rejections - MAX_REJECTIONS_IN_A_TOPIC;
    if (more > 1)
        g_array_set_size(recorder->entries, recorder->entries->len - 1);
    StEntry summary = {ST_ENTRY_REJECTED, "more",
                       g_strdup_printf(ngettext("and %d more", "and %d more", more), more),
                       ST_NO_CELL};
    g_array_append_val(recorder->entries, summary);
}

void st_recorder_begin(StRecorder *recorder, const StWorld *world)
{
    if (recorder == NULL)
        return;
    g_array_set_size(recorder->entries, 0);
    g_clear_pointer(&recorder->defs, st_defs_unref);
    recorder->defs = st_defs_ref(world->defs);
    recorder->tick = world->globals.tick;
}

void st_recorder_motive(StRecorder *recorder, StMotive motive)
{
    static const char *const texts[ST_MOTIVE_COUNT] = {
        [ST_MOTIVE_INCAPACITATED] = N_("Incapacitated"),
        [ST_MOTIVE_FORCED] = N_("Orders"),
        [ST_MOTIVE_DANGER] = N_("Danger"),
        [ST_MOTIVE_WOUNDS] = N_("Wounds"),
        [ST_MOTIVE_EMERGENCY] = N_("Emergencies"),
        [ST_MOTIVE_BREAK] = N_("Mental break"),
        [ST_MOTIVE_RECREATION] = N_("Recreation"),
        [ST_MOTIVE_CRITICAL_NEED] = N_("Critical needs"),
        [ST_MOTIVE_NEED] = N_("Needs"),
        [ST_MOTIVE_WORK] = N_("Work"),
        [ST_MOTIVE_IDLE] = N_("Idle"),
    };
    if (recorder != NULL)
        add(recorder, (StEntry){ST_ENTRY_MOTIVE, st_motive_names[motive],
                                g_strdup(_(texts[motive])), ST_NO_CELL});
}

void st_recorder_topic(StRecorder *recorder, StRowRef topic, int32_t level)
{
    if (recorder == NULL)
        return;
    const char *label = st_defs_label(recorder->defs, topic.registry, topic.row);
    char *text = NULL;
    if (topic.registry != ST_REGISTRY_WORK)
        text = g_strdup_printf(_("%s at %d"), label, level);
    else if (level != ST_WORK_OFF)
        text = g_strdup_printf(_("%s, priority %d"), label, level);
    else
        text = g_strdup(label);
    add(recorder, (StEntry){ST_ENTRY_TOPIC, st_defs_id(recorder->defs, topic.registry, topic.row),
                            text, ST_NO_CELL});
}

void st_recorder_reject(StRecorder *recorder, StCell cell, StReason reason)
{
    st_recorder_reject_item(recorder, cell, reason, 0);
}

void st_recorder_reject_item(StRecorder *recorder, StCell cell, StReason reason, StRow item)
{
    st_recorder_reject_row(recorder, cell, reason, (StRowRef){ST_REGISTRY_ITEMS, item});
}

void st_recorder_reject_row(StRecorder *recorder, StCell cell, StReason reason, StRowRef about)
{
    if (recorder == NULL)
        return;
    char *text =
        about.row == 0
            ? g_strdup(st_reason_text(reason))
            : g_strdup_printf(_("%s: %s"), st_defs_label(recorder->defs, about.registry, about.row),
                              st_reason_text(reason));
    add(recorder, (StEntry){ST_ENTRY_REJECTED, st_reason_name(reason), text, cell});
    recorder->reason = reason;
}

void st_recorder_nothing_found(StRecorder *recorder)
{
    if (recorder != NULL && recorder->rejections == 0)
        st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_NOTHING_TO_DO);
}

void st_recorder_score(StRecorder *recorder, StCell cell, StRow item, int32_t score)
{
    if (recorder == NULL)
        return;
    const StDefs *defs = recorder->defs;
    add(recorder, (StEntry){ST_ENTRY_SCORED, st_defs_id(defs, ST_REGISTRY_ITEMS, item),
                            g_strdup_printf(_("%s scores %d"),
                                            st_defs_label(defs, ST_REGISTRY_ITEMS, item), score),
                            cell, score});
}

void st_recorder_choose(StRecorder *recorder, const StWorld *world, const StJob *job)
{
    if (recorder == NULL)
        return;
    g_autofree char *described = st_job_describe(world, job);
    recorder->chosen = job->kind;
    add(recorder, (StEntry){ST_ENTRY_CHOSEN, st_job_names[job->kind],
                            g_strdup_printf(_("Chosen: %s"), described), st_job_place(world, job)});
}

int st_entry_depth(const StEntry *entry)
{
    if (entry->kind == ST_ENTRY_MOTIVE || entry->kind == ST_ENTRY_CHOSEN)
        return 0;
    return entry->kind == ST_ENTRY_TOPIC ? 1 : 2;
}

char *st_recorder_to_string(const StRecorder *recorder)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < recorder->entries->len; i++) {
        const StEntry *entry = &g_array_index(recorder->entries, StEntry, i);
        g_string_append_printf(out, "%*s%s", 2 * st_entry_depth(entry), "", entry->text);
        if (!st_cell_equal(entry->cell, ST_NO_CELL))
            g_string_append_printf(out, " (%d,%d)", entry->cell.x, entry->cell.y);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

StValue *st_recorder_write(const StRecorder *recorder)
{
    static const char *const kinds[] = {"motive", "topic", "rejected", "scored", "chosen"};
    StValue *entries = st_value_list();
    for (guint i = 0; i < recorder->entries->len; i++) {
        const StEntry *entry = &g_array_index(recorder->entries, StEntry, i);
        StValue *written = st_value_object_of("kind", st_value_string(kinds[entry->kind]), "code",
                                              st_value_string(entry->code), "text",
                                              st_value_string(entry->text), NULL);
        if (!st_cell_equal(entry->cell, ST_NO_CELL))
            st_value_add(written, "at", st_value_cell(entry->cell));
        if (entry->kind == ST_ENTRY_SCORED)
            st_value_add(written, "score", st_value_int(entry->score));
        st_value_append(entries, written);
    }
    return st_value_object_of("tick", st_value_int(recorder->tick), "job",
                              st_value_string(st_job_names[recorder->chosen]), "entries", entries,
                              NULL);
}
