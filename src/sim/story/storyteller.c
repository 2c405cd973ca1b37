#include "sim/story/storyteller.h"

#include "sim/story/effects.h"
#include "sim/story/strangers.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "defs/ids.h"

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

static bool is_cooling_down(const StWorld *world, StRow row)
{
    const StDefs *defs = world->defs;
    const StEventDef *event = st_defs_event(defs, row);
    const StFiring *firings = ST_SPAN_ITEMS(StFiring, &world->arena, world->globals.fired);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StFiring, world->globals.fired); i++) {
        int32_t days = (world->globals.tick - firings[i].last_at) / ST_TICKS_PER_DAY;
        if (firings[i].event == row &&
            (days < event->cooldown_days || event->once || event->trigger == ST_TRIGGER_TIME))
            return true;
        if (st_defs_event(defs, firings[i].event)->category == event->category &&
            days < st_defs_event_category(defs, event->category)->cooldown_days)
            return true;
    }
    return false;
}

static bool is_in_season(const StWorld *world, const StEventDef *event)
{
    StTick now = world->globals.tick;
    if (event->trigger == ST_TRIGGER_SEASON && (st_clock_day(now) - 1) % ST_DAYS_PER_SEASON != 0)
        return false;
    const StSeason *seasons = ST_SPAN_ITEMS(const StSeason, &world->defs->arena, event->seasons);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StSeason, event->seasons); i++)
        if (seasons[i] == st_clock_season(now))
            return true;
    return event->seasons.size == 0;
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

int64_t st_event_weight(StSim *sim, StRow row)
{
    const StWorld *world = sim->world;
    const StEventDef *event = st_defs_event(world->defs, row);
    StTick now = world->globals.tick;
    if (st_clock_day(now) < event->min_day || !is_in_season(world, event) ||
        st_world_colonist_count(world) < event->min_pawns || is_cooling_down(world, row) ||
        !st_sim_holds(sim, st_sim_conditions(sim)->events[row], NULL))
        return 0;
    return (int64_t)event->weight * event->season_weights.by_season[st_clock_season(now)] *
           tension_factor(world, event) / 1000;
}

/* Each colonist draws a lot, so that the choice doesn't hang on the order of the pool. */
static char *pick_subject(const StWorld *world, StRow row)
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
    g_autofree char *subject = pick_subject(world, row);
    note_firing(world, row);
    st_tension_add(world, st_defs_event_category(world->defs, event->category)->tension * 1000);
    if (event->choices.size > 0) {
        StPrompt prompt = {row, st_arena_add_text(&world->arena, subject)};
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

void st_story_pass_sunrise(StSim *sim)
{
    const StWorld *world = sim->world;
    const StDefs *defs = world->defs;
    if (defs->tuning.storyteller == 0 || world->globals.ghost ||
        st_clock_day(world->globals.tick) < defs->tuning.first_roll_day)
        return;
    /* An event that belongs to a date can't be left to the luck of the roll. */
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS)
        if (st_defs_event(defs, row)->trigger >= ST_TRIGGER_TIME && st_event_weight(sim, row) > 0)
            st_event_fire(sim, row);
    StLottery lottery = st_lottery(world, "event");
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS)
        if (st_defs_event(defs, row)->trigger < ST_TRIGGER_TIME)
            st_lottery_enter(&lottery, row, st_event_weight(sim, row));
    if (lottery.winner != 0)
        st_event_fire(sim, lottery.winner);
}
