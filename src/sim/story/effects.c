#include "sim/story/effects.h"

#include "sim/story/verbs.h"

enum {
    /* Events that schedule one another could otherwise fill the file. */
    MAX_SCHEDULED = 1000,
};

static StScheduled *schedule_of(const StWorld *world)
{
    return ST_SPAN_ITEMS(StScheduled, &world->arena, world->globals.scheduled);
}

static uint32_t schedule_length(const StWorld *world)
{
    return ST_SPAN_LENGTH(StScheduled, world->globals.scheduled);
}

void st_tension_add(StWorld *world, int32_t amount)
{
    world->globals.tension = CLAMP(world->globals.tension + amount, 0, ST_FULL_LEVEL);
}

void st_effect_schedule(StWorld *world, const StEffect *effect, StCast cast)
{
    if (schedule_length(world) >= MAX_SCHEDULED)
        return;
    int32_t leeway = MAX(effect->max_delay_ticks - effect->delay_ticks, 0);
    int32_t delay = effect->delay_ticks + st_roll(world, "delay", cast.salt, leeway + 1);
    StScheduled added = {world->globals.tick + MAX(delay, 1),
                         st_arena_add_text(&world->arena, cast.subject), cast.stranger, *effect};
    st_arena_append(&world->arena, &world->globals.scheduled, &added, sizeof added);
    /* Soonest first, and else in the order that they were added. */
    StScheduled *schedule = schedule_of(world);
    uint32_t at = schedule_length(world) - 1;
    for (; at > 0 && schedule[at - 1].due_at > added.due_at; at--)
        schedule[at] = schedule[at - 1];
    schedule[at] = added;
}

void st_effects_begin(StSim *sim, StSpan list, StCast cast)
{
    const StEffect *effects = ST_SPAN_ITEMS(const StEffect, &sim->world->defs->arena, list);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StEffect, list); i++, cast.salt++) {
        if (effects[i].delay_ticks > 0 || effects[i].max_delay_ticks > 0)
            st_effect_schedule(sim->world, &effects[i], cast);
        else
            st_verb_do(sim, &effects[i], cast);
    }
}

StTick st_effects_next_due(const StWorld *world)
{
    return schedule_length(world) > 0 ? schedule_of(world)->due_at : ST_NEVER;
}

void st_effects_run_due(StSim *sim)
{
    StWorld *world = sim->world;
    for (uint64_t salt = 0; st_effects_next_due(world) <= world->globals.tick; salt++) {
        StScheduled due = *schedule_of(world);
        g_autofree char *subject = g_strdup(st_world_text(world, due.subject));
        st_arena_release(&world->arena, &due.subject);
        st_arena_cut(&world->arena, &world->globals.scheduled, 0, sizeof due);
        st_verb_do(sim, &due.effect, (StCast){subject, due.stranger, salt});
    }
}

bool st_effects_will_fire(const StWorld *world, StRow event)
{
    for (uint32_t i = 0; i < schedule_length(world); i++) {
        const StEffect *effect = &schedule_of(world)[i].effect;
        if (effect->verb == ST_VERB_EVENT && effect->event == event)
            return true;
    }
    return false;
}
