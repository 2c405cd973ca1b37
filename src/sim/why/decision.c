#include "sim/why/decision.h"

#include "sim/ai/describe.h"
#include "sim/why/explanation.h"

#include <glib/gi18n.h>

enum {
    MOST_PASSED_OVER = 4,
};

static bool is_reason(const StEntry *entry, StReason reason)
{
    return entry->code == st_reason_name(reason);
}

/* The winner under a heading, or else the last word on why there was none. */
static const StEntry *outcome_of(const GArray *entries, guint heading)
{
    const StEntry *outcome = NULL;
    for (guint i = heading + 1, end = st_outline_end_of(entries, heading); i < end; i++) {
        const StEntry *entry = st_outline_at(entries, i);
        if (entry->kind == ST_ENTRY_CHOSEN)
            return entry;
        outcome = entry->kind == ST_ENTRY_REJECTED ? entry : outcome;
    }
    return outcome;
}

/* What stood in the way, if that entry is a topic with something to do that wasn't done. */
static const StEntry *setback_of(const GArray *entries, guint position)
{
    const StEntry *outcome = st_outline_at(entries, position)->kind == ST_ENTRY_TOPIC
                                 ? outcome_of(entries, position)
                                 : NULL;
    bool setback = outcome != NULL && outcome->kind == ST_ENTRY_REJECTED &&
                   !is_reason(outcome, ST_REASON_NOTHING_TO_DO) &&
                   !is_reason(outcome, ST_REASON_SATISFIED);
    return setback ? outcome : NULL;
}

/* Animals have none. */
static bool weighed_work(const GArray *entries)
{
    for (guint i = 0; i < entries->len; i++)
        if (st_outline_at(entries, i)->code == st_motive_names[ST_MOTIVE_WORK])
            return true;
    return false;
}

static void say_what_won(StExplanation *explanation, const StRecorder *decision, const char *topic)
{
    StMotive motive = decision->job.motive;
    const char *code = st_motive_names[motive];
    if (motive == ST_MOTIVE_IDLE && !weighed_work(decision->entries))
        st_explanation_say(explanation, code, _("No danger or need gave it anything to do."));
    else if (motive == ST_MOTIVE_IDLE)
        st_explanation_say(explanation, code, _("No order, need or work offered a job."));
    else if (motive == ST_MOTIVE_FORCED)
        st_explanation_say(explanation, code, _("It was ordered."));
    else if (motive == ST_MOTIVE_WORK)
        st_explanation_say(explanation, code, _("%s, was the first work to offer a job."), topic);
    else if (topic != NULL)
        st_explanation_say(explanation, code, _("%s came first: %s."), st_motive_text(motive),
                           topic);
    else
        st_explanation_say(explanation, code, _("%s came first."), st_motive_text(motive));
}

static void say_passed_over(StExplanation *explanation, const GArray *entries)
{
    g_autoptr(GString) off = g_string_new(NULL);
    int said = 0;
    for (guint i = 0; i < entries->len; i++) {
        const StEntry *topic = st_outline_at(entries, i);
        const StEntry *outcome = setback_of(entries, i);
        if (outcome == NULL)
            continue;
        g_autofree char *text = st_entry_text(outcome);
        if (is_reason(outcome, ST_REASON_WORK_OFF))
            g_string_append_printf(off, "%s%s", off->len > 0 ? _(", ") : "", outcome->note);
        else if (said++ < MOST_PASSED_OVER)
            st_explanation_say(explanation, NULL, _("Passed over %s — %s"), topic->name, text);
    }
    if (off->len > 0)
        st_explanation_say(explanation, NULL, _("Not tried: %s"), off->str);
}

void st_explain_decision(StExplanation *explanation, StRecorder *decision)
{
    GArray *entries = decision->entries;
    const char *winning_topic = NULL;
    for (guint i = 0; i < entries->len; i++) {
        StEntry *entry = st_outline_at(entries, i);
        if (entry->kind == ST_ENTRY_UNASKED)
            entry->figure = g_strdup(_("not reached"));
        if (entry->kind != ST_ENTRY_MOTIVE && entry->kind != ST_ENTRY_TOPIC)
            continue;
        const StEntry *outcome = outcome_of(entries, i);
        bool won = outcome != NULL && outcome->kind == ST_ENTRY_CHOSEN;
        entry->unfolded = won || entry->code == st_motive_names[ST_MOTIVE_WORK];
        if (entry->kind == ST_ENTRY_MOTIVE)
            entry->figure = g_strdup(won ? _("won") : _("nothing"));
        else if (won)
            winning_topic = entry->name;
        else if (outcome != NULL)
            entry->note = st_entry_text(outcome);
    }
    say_what_won(explanation, decision, winning_topic);
    say_passed_over(explanation, entries);

    st_value_add(explanation->facts, "tick", st_value_int(decision->tick));
    st_value_add(explanation->facts, "job", st_value_string(st_job_names[decision->job.kind]));
    st_outline_add(explanation->entries, ST_ENTRY_SECTION, 0, "decision", g_strdup(_("Decision")))
        ->figure = g_strdup_printf(_("tick %d"), decision->tick);
    st_outline_move(explanation->entries, entries, 1);
}

StValue *st_decision_write(const StPawn *pawn, const StRecorder *decision)
{
    const StWorld *world = decision->world;
    const StJob *job = &decision->job;
    StValue *written = st_value_object_of(
        "tick", st_value_int(decision->tick), "decision", st_value_string(st_job_names[job->kind]),
        "pawn", st_value_string(st_world_text(world, pawn->name)), "motive",
        st_value_string(st_motive_names[job->motive]), NULL);
    if (job->work != 0)
        st_value_add(written, "work",
                     st_value_string(st_defs_id(world->defs, ST_REGISTRY_WORK, job->work)));
    /* Where an idler strolls is mere luck. */
    if (job->kind != ST_JOB_IDLE && st_world_contains(world, st_job_place(world, job)))
        st_value_add(written, "at", st_value_cell(st_job_place(world, job)));

    /* No cells, counts or switches: they would make lines differ where the runs don't. */
    g_autoptr(StValue) passed = st_value_object();
    for (guint i = 0; i < decision->entries->len; i++) {
        const StEntry *topic = st_outline_at(decision->entries, i);
        const StEntry *outcome = setback_of(decision->entries, i);
        if (outcome != NULL && !is_reason(outcome, ST_REASON_WORK_OFF))
            st_value_set(passed, topic->code, st_value_string(outcome->code));
    }
    if (passed->length > 0)
        st_value_add(written, "passed", g_steal_pointer(&passed));
    return written;
}
