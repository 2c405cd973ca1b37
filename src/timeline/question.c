#include "timeline/question.h"

#include "base/bounds.h"
#include "sim/ai/describe.h"
#include "sim/story/storyteller.h"
#include "sim/why/doings.h"
#include "timeline/wind.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

static StExplanation *answer_for_pawn(const StReplay *replay, StKey key)
{
    const StWorld *world = st_replay_world(replay);
    const StPawn *pawn = st_world_pawn_keyed(world, key);
    const char *name = pawn != NULL ? st_world_text(world, pawn->name) : _("Nobody");
    g_autofree char *job = pawn != NULL ? st_job_describe(world, &pawn->job) : NULL;
    StExplanation *explanation = st_explanation_new(
        world, job != NULL ? g_strdup_printf(_("%s at tick %d: %s"), name, world->globals.tick, job)
                           : g_strdup(name));

    g_autoptr(GError) error = NULL;
    g_autoptr(StRecorder) decision = st_replay_explain(replay, key, &error);
    if (decision != NULL)
        st_explain_decision(explanation, decision);
    else
        st_explanation_say(explanation, ST_UNANSWERED, "%s", error->message);
    if (pawn == NULL)
        return explanation;
    st_value_add(explanation->facts, "pawn", st_value_string(name));
    /* On the map, picking a patient is picking a pawn. */
    if (pawn->job.kind == ST_JOB_DOWNED || pawn->job.kind == ST_JOB_REST)
        st_explain_work_at(explanation, world, pawn->entity.cell);
    else if (!st_pawn_is_colonist(world, pawn))
        st_explain_animal(explanation, world, pawn);
    st_explain_job(explanation, world, pawn);
    st_explain_mood(explanation, world, pawn);
    return explanation;
}

static const char *name_what_is_at(const StWorld *world, StCell cell)
{
    const StEntity *entities[] = {(StEntity *)st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell),
                                  (StEntity *)st_world_mark_at(world, ST_MARK_SLOT_FLOOR, cell),
                                  (StEntity *)st_world_thing_at(world, cell),
                                  (StEntity *)st_world_item_at(world, cell)};
    for (size_t i = 0; i < G_N_ELEMENTS(entities); i++) {
        StRowRef subject =
            entities[i] != NULL ? st_entity_subject(world, entities[i]) : (StRowRef){0};
        if (subject.row != 0)
            return st_defs_label(world->defs, subject.registry, subject.row);
    }
    return _("Cell");
}

static StExplanation *answer_for_cell(const StWorld *world, StCell cell)
{
    bool on_map = st_world_contains(world, cell);
    StExplanation *explanation =
        st_explanation_new(world, g_strdup_printf(_("%s (%d,%d) at tick %d"),
                                                  on_map ? name_what_is_at(world, cell) : _("Cell"),
                                                  cell.x, cell.y, world->globals.tick));
    st_value_add(explanation->facts, "tick", st_value_int(world->globals.tick));
    st_value_add(explanation->facts, "at", st_value_cell(cell));
    if (!on_map) {
        st_explanation_say(explanation, ST_UNANSWERED, _("That cell is off the map."));
        return explanation;
    }
    bool has_work = st_explain_work_at(explanation, world, cell);
    if (st_explain_thing(explanation, world, st_world_thing_at(world, cell)) || has_work)
        return explanation;
    if (st_world_colonist_count(world) == 0)
        st_explanation_say(explanation, "no_colonists", _("There is no colonist to do any work."));
    else
        st_explanation_say(
            explanation, st_reason_name(ST_REASON_NOTHING_TO_DO),
            _("Nothing here asks for work: no blueprint, mark, item, bill or patient."));
    return explanation;
}

static bool has_any_job(const StWorld *world)
{
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (pawn->job.kind != ST_JOB_NONE)
            return true;
    return false;
}

static StExplanation *answer_for_event(const StReplay *replay, StRow event, bool next_roll,
                                       GCancellable *cancellable)
{
    const StWorld *world = st_replay_world(replay);
    StTick tick = st_story_last_roll(world);
    bool ahead = next_roll || tick <= st_replay_start_tick(replay);
    tick += ahead ? ST_TICKS_PER_DAY : 0;
    g_autofree char *label =
        st_event_phrase(st_defs_label(world->defs, ST_REGISTRY_EVENTS, event), NULL);
    g_autoptr(StExplanation) explanation = st_explanation_new(
        world, g_strdup_printf(ahead ? _("%s, at the coming roll of day %d (tick %d)")
                                     : _("%s, at the roll of day %d (tick %d)"),
                               label, st_clock_day(tick), tick));
    if (tick > ST_MAX_TICK) {
        st_explanation_say(explanation, ST_UNANSWERED, _("Time ends before the next roll."));
        return g_steal_pointer(&explanation);
    }
    g_autoptr(StReplay) fork = st_replay_fork(replay);
    if (!st_wind(fork, tick - 1, cancellable))
        return NULL;
    g_autoptr(StRecorder) roll = st_recorder_new(0);
    roll->event = event;
    st_replay_record(fork, tick, roll);
    st_explain_roll(explanation, world, roll);
    return g_steal_pointer(&explanation);
}

StExplanation *st_replay_answer(StReplay *replay, StQuestion question, GCancellable *cancellable)
{
    if (!st_wind(replay, question.tick, cancellable))
        return NULL;
    if (question.pawn != 0)
        return answer_for_pawn(replay, question.pawn);
    if (question.event != 0)
        return answer_for_event(replay, question.event, question.next_roll, cancellable);
    if (question.tick == st_replay_start_tick(replay) && !has_any_job(st_replay_world(replay)))
        st_replay_seek(replay, question.tick + 1);
    return answer_for_cell(st_replay_world(replay), question.cell);
}
