#include "sim/story/storyteller.h"

#include "defs/ids.h"
#include "sim/query.h"
#include "sim/story/effects.h"
#include "sim/story/strangers.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

StFiring *st_event_firing(const StWorld *world, StRow event)
{
    StFiring *firings = ST_SPAN_ITEMS(StFiring, &world->arena, world->globals.fired);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StFiring, world->globals.fired); i++)
        if (firings[i].event == event)
            return &firings[i];
    return NULL;
}

bool st_event_fired_this_tick(const StWorld *world, StRow event)
{
    const StFiring *firing = st_event_firing(world, event);
    return firing != NULL && firing->last_at == world->globals.tick;
}

static int32_t days_since(const StWorld *world, const StFiring *firing)
{
    return (world->globals.tick - firing->last_at) / ST_TICKS_PER_DAY;
}

static bool has_cooled_down(const StWorld *world, StRow row, StRecorder *recorder)
{
    const StEventDef *event = st_defs_event(world->defs, row);
    const StFiring *firing = st_event_firing(world, row);
    if (firing == NULL)
        return ST_RECORDER_GATE(recorder, true, ST_REASON_COOLDOWN, _("it has not fired before"));
    if (event->once || event->trigger == ST_TRIGGER_TIME)
        return ST_RECORDER_GATE(recorder, false, ST_REASON_ONLY_ONCE,
                                _("it fires only once, and did on day %d"),
                                st_clock_day(firing->last_at));
    return ST_RECORDER_GATE(recorder, days_since(world, firing) >= event->cooldown_days,
                            ST_REASON_COOLDOWN,
                            ngettext("it has a cooldown of %d day, and last fired on day %d",
                                     "it has a cooldown of %d days, and last fired on day %d",
                                     (unsigned long)event->cooldown_days),
                            event->cooldown_days, st_clock_day(firing->last_at));
}

static bool has_category_cooled_down(const StWorld *world, StRow category, StRecorder *recorder)
{
    const StDefs *defs = world->defs;
    const StFiring *firings = ST_SPAN_ITEMS(StFiring, &world->arena, world->globals.fired);
    const StFiring *last = NULL;
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StFiring, world->globals.fired); i++)
        if (st_defs_event(defs, firings[i].event)->category == category &&
            (last == NULL || firings[i].last_at > last->last_at))
            last = &firings[i];
    if (last == NULL)
        return ST_RECORDER_GATE(recorder, true, ST_REASON_CATEGORY_COOLDOWN,
                                _("nothing of its category, %s, has fired before"),
                                st_defs_label(defs, ST_REGISTRY_EVENT_CATEGORIES, category));
    int32_t days = st_defs_event_category(defs, category)->cooldown_days;
    g_autofree char *title =
        recorder != NULL
            ? st_event_phrase(st_defs_label(defs, ST_REGISTRY_EVENTS, last->event), NULL)
            : NULL;
    return ST_RECORDER_GATE(
        recorder, days_since(world, last) >= days, ST_REASON_CATEGORY_COOLDOWN,
        ngettext("its category, %s, has a cooldown of %d day, and “%s” fired on day %d",
                 "its category, %s, has a cooldown of %d days, and “%s” fired on day %d",
                 (unsigned long)days),
        st_defs_label(defs, ST_REGISTRY_EVENT_CATEGORIES, category), days, title,
        st_clock_day(last->last_at));
}

static bool is_in_season(const StWorld *world, const StEventDef *event, StRecorder *recorder)
{
    StTick now = world->globals.tick;
    int32_t day = (st_clock_day(now) - 1) % ST_DAYS_PER_SEASON + 1;
    bool on_its_day =
        event->trigger != ST_TRIGGER_SEASON ||
        ST_RECORDER_GATE(recorder, day == 1, ST_REASON_OUT_OF_SEASON,
                         _("it belongs to a season's first day, and this is its day %d"), day);
    const StSeason *seasons = ST_SPAN_ITEMS(const StSeason, &world->defs->arena, event->seasons);
    bool listed = event->seasons.size == 0;
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StSeason, event->seasons); i++)
        listed |= seasons[i] == st_clock_season(now);
    return ST_RECORDER_GATE(recorder, listed, ST_REASON_OUT_OF_SEASON, "%s",
                            listed ? _("it is in season") : _("this is not one of its seasons")) &&
           on_its_day;
}

/* An ordinary run never asks once another gate is shut, so then no failure may raise a notice. */
static bool condition_holds(StSim *sim, StRow row, bool needed, StRecorder *recorder)
{
    const StExpr *when = st_sim_conditions(sim)->events[row];
    if (when == NULL || (!needed && recorder == NULL))
        return true;
    const StDefs *defs = sim->world->defs;
    g_autoptr(GError) error = NULL;
    bool holds = recorder != NULL && st_query_holds(when, sim->world, &error);
    if (needed)
        holds = st_sim_holds(sim, when, NULL);
    const char *text = st_arena_text(&defs->arena, st_defs_event(defs, row)->when);
    if (error != NULL)
        return st_recorder_gate(recorder, false, ST_REASON_CONDITION, _("its condition failed: %s"),
                                error->message);
    return ST_RECORDER_GATE(
        recorder, holds, ST_REASON_CONDITION,
        holds ? _("its condition is true: %s") : _("its condition is false: %s"), text);
}

static int32_t tension_factor(const StWorld *world, const StEventDef *event)
{
    const StTuning *tuning = &world->defs->tuning;
    if (!st_defs_event_category(world->defs, event->category)->threat)
        return 1000;
    if (world->globals.tension > tuning->tension_high)
        return tuning->high_tension_factor;
    return world->globals.tension < tuning->tension_low ? tuning->low_tension_factor : 1000;
}

static StRecorder *recorder_of_roll(const StSim *sim)
{
    return sim->recorder != NULL && sim->recorder->event != 0 ? sim->recorder : NULL;
}

/* Its weight in today's roll, in millionths; 0 if any gate is shut. */
static int64_t weight_today(StSim *sim, StRow row)
{
    const StWorld *world = sim->world;
    const StEventDef *event = st_defs_event(world->defs, row);
    StRecorder *recorder =
        sim->recorder != NULL && sim->recorder->event == row ? sim->recorder : NULL;
    int32_t day = st_clock_day(world->globals.tick);
    int32_t pawns = st_world_colonist_count(world);
    bool open = ST_RECORDER_GATE(recorder, day >= event->min_day, ST_REASON_TOO_EARLY,
                                 _("it can fire from day %d, and this is day %d"),
                                 MAX(event->min_day, 1), day);
    open &= is_in_season(world, event, recorder);
    open &= ST_RECORDER_GATE(recorder, pawns >= event->min_pawns, ST_REASON_TOO_FEW_PAWNS,
                             ngettext("it needs %d colonist, and the colony has %d",
                                      "it needs %d colonists, and the colony has %d",
                                      (unsigned long)event->min_pawns),
                             event->min_pawns, pawns);
    open &= has_cooled_down(world, row, recorder);
    open &= has_category_cooled_down(world, event->category, recorder);
    open &= condition_holds(sim, row, open, recorder);

    int32_t season = event->season_weights.by_season[st_clock_season(world->globals.tick)];
    int32_t tension = tension_factor(world, event);
    int64_t weight = (int64_t)event->weight * season * tension / 1000;
    open &=
        ST_RECORDER_GATE(recorder, weight > 0, ST_REASON_NO_WEIGHT,
                         _("its own weight counts %d%% in this season, and %d%% at this tension"),
                         season / 10, tension / 10);
    return open ? weight : 0;
}

/* Each colonist draws a lot, so that the choice doesn't hang on the order of the pool. */
char *st_event_pick_subject(const StWorld *world, StRow row)
{
    const char *id = st_defs_first_id(world->defs, ST_REGISTRY_EVENTS, row);
    if (st_defs_event(world->defs, row)->subject == ST_SUBJECT_STRANGER)
        return st_stranger_name(world, id);
    const StPawn *chosen = NULL;
    uint64_t best = 0;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        uint64_t lot =
            st_random(world->globals.seed, id, pawn->entity.key, (uint64_t)world->globals.tick);
        if (st_pawn_is_colonist(world, pawn) && lot >= best) {
            chosen = pawn;
            best = lot;
        }
    }
    return g_strdup(chosen != NULL ? st_world_text(world, chosen->name) : "");
}

static StCast cast_of(const StWorld *world, StRow event, const char *subject)
{
    return (StCast){subject, st_defs_event(world->defs, event)->subject == ST_SUBJECT_STRANGER,
                    st_hash_text(st_defs_first_id(world->defs, ST_REGISTRY_EVENTS, event))};
}

static void note_firing(StWorld *world, StRow event)
{
    if (st_event_firing(world, event) == NULL)
        st_arena_append(&world->arena, &world->globals.fired, &(StFiring){event}, sizeof(StFiring));
    StFiring *firing = st_event_firing(world, event);
    firing->times += firing->times < INT32_MAX;
    firing->last_at = world->globals.tick;
}

void st_event_fire(StSim *sim, StRow row)
{
    StWorld *world = sim->world;
    if (st_event_fired_this_tick(world, row))
        return;
    const StEventDef *event = st_defs_event(world->defs, row);
    g_autofree char *subject = st_event_pick_subject(world, row);
    note_firing(world, row);
    st_tension_add(world, st_defs_event_category(world->defs, event->category)->tension * 1000);
    if (event->choices.size > 0) {
        StPrompt prompt;
        memset(&prompt, 0, sizeof prompt);
        prompt.event = row;
        prompt.subject = st_arena_add_text(&world->arena, subject);
        st_arena_append(&world->arena, &world->globals.prompts, &prompt, sizeof prompt);
    }
    st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_EVENT,
                                  .cell = ST_NO_CELL,
                                  .pawn = st_world_find_pawn(world, subject),
                                  .detail = subject,
                                  .event = row});
    st_effects_begin(sim, event->effects, cast_of(world, row, subject));
}

int st_story_find_prompt(const StWorld *world, StRow event)
{
    const StPrompt *prompts = ST_SPAN_ITEMS(StPrompt, &world->arena, world->globals.prompts);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StPrompt, world->globals.prompts); i++)
        if (prompts[i].event == event)
            return (int)i;
    return -1;
}

static StRow find_reviver(const StDefs *defs)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS)
        if (st_defs_event(defs, row)->revives_ghost)
            return row;
    return 0;
}

static void send_for_wanderer(StWorld *world)
{
    const StTuning *tuning = &world->defs->tuning;
    StEffect arrival = {.verb = ST_VERB_EVENT,
                        .event = find_reviver(world->defs),
                        .amount = 1,
                        .delay_ticks = tuning->ghost_least_days * ST_TICKS_PER_DAY,
                        .max_delay_ticks = tuning->ghost_most_days * ST_TICKS_PER_DAY};
    if (arrival.event != 0 && !st_effects_will_fire(world, arrival.event) &&
        st_story_find_prompt(world, arrival.event) < 0)
        st_effect_schedule(world, &arrival, (StCast){""});
}

void st_story_answer(StSim *sim, int position, uint32_t choice)
{
    StWorld *world = sim->world;
    StPrompt prompt = ST_SPAN_ITEMS(StPrompt, &world->arena, world->globals.prompts)[position];
    g_autofree char *subject = g_strdup(st_world_text(world, prompt.subject));
    st_arena_release(&world->arena, &prompt.subject);
    st_arena_cut(&world->arena, &world->globals.prompts, (size_t)position * sizeof prompt,
                 sizeof prompt);
    StSpan choices = st_defs_event(world->defs, prompt.event)->choices;
    if (choice < ST_SPAN_LENGTH(StChoice, choices))
        st_effects_begin(sim, ST_SPAN_ITEMS(StChoice, &world->defs->arena, choices)[choice].effects,
                         cast_of(world, prompt.event, subject));
    if (world->globals.ghost)
        send_for_wanderer(world);
}

StTick st_story_next_due(const StWorld *world)
{
    return world->globals.prompts.size > 0 ? world->globals.tick : st_effects_next_due(world);
}

void st_story_run_due(StSim *sim)
{
    /* A prompt that one of these answers raises waits for the next tick. */
    for (uint32_t open = ST_SPAN_LENGTH(StPrompt, sim->world->globals.prompts); open > 0; open--)
        st_story_answer(sim, 0, 0);
    st_effects_run_due(sim);
}

void st_story_begin_ghost(StSim *sim)
{
    sim->world->globals.ghost = true;
    st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_GHOST_COLONY, .cell = ST_NO_CELL});
    send_for_wanderer(sim->world);
}

void st_story_pass_hour(StSim *sim)
{
    StWorld *world = sim->world;
    st_tension_add(world, -world->defs->tuning.tension_decay_per_hour);
    /* However the last one was lost, another is always on the way. */
    if (world->globals.ghost)
        send_for_wanderer(world);
}

static bool rolls_today(const StWorld *world, StRecorder *recorder)
{
    const StTuning *tuning = &world->defs->tuning;
    int32_t day = st_clock_day(world->globals.tick);
    if (tuning->storyteller == 0)
        st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_STORYTELLER_OFF);
    else if (world->globals.ghost)
        st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_GHOST_COLONY);
    else
        return ST_RECORDER_GATE(recorder, day >= tuning->first_roll_day, ST_REASON_TOO_EARLY,
                                _("the storyteller rolls from day %d, and this is day %d"),
                                tuning->first_roll_day, day);
    return false;
}

static void fire_chosen(StSim *sim, StRow row, StRecorder *recorder)
{
    if (recorder != NULL)
        st_outline_add(recorder->entries, ST_ENTRY_CHOSEN, 0,
                       st_defs_id(recorder->defs, ST_REGISTRY_EVENTS, row), NULL);
    st_event_fire(sim, row);
}

void st_story_pass_sunrise(StSim *sim)
{
    const StWorld *world = sim->world;
    const StDefs *defs = world->defs;
    StRecorder *recorder = recorder_of_roll(sim);
    st_recorder_begin(recorder, world);
    if (!rolls_today(world, recorder))
        return;
    /* An event that belongs to a date can't be left to the luck of the roll. */
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS)
        if (st_defs_event(defs, row)->trigger >= ST_TRIGGER_TIME && weight_today(sim, row) > 0)
            fire_chosen(sim, row, recorder);
    StLottery lottery = st_lottery(world, "event");
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS) {
        int64_t weight =
            st_defs_event(defs, row)->trigger < ST_TRIGGER_TIME ? weight_today(sim, row) : 0;
        if (weight == 0)
            continue;
        st_lottery_enter(&lottery, row, weight);
        st_recorder_score(recorder, ST_NO_CELL, (StRowRef){ST_REGISTRY_EVENTS, row}, weight);
    }
    if (lottery.winner != 0)
        fire_chosen(sim, lottery.winner, recorder);
}

StTick st_story_last_roll(const StWorld *world)
{
    StTick now = world->globals.tick;
    StTick sunrise = world->defs->tuning.sunrise_hour * ST_TICKS_PER_HOUR;
    return now - (st_clock_since_midnight(now) - sunrise + ST_TICKS_PER_DAY) % ST_TICKS_PER_DAY;
}
