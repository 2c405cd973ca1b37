#include "sim/mood.h"

#include "sim/corpses.h"
#include "world/pawns.h"

static StTick since_last_pass(const StWorld *world, const StPawn *pawn)
{
    uint64_t interval = (uint64_t)world->defs->tuning.thought_ticks;
    return (StTick)(((uint64_t)world->globals.tick + pawn->entity.key) % interval);
}

StTick st_mood_next_pass(const StWorld *world, const StPawn *pawn)
{
    return world->globals.tick + world->defs->tuning.thought_ticks - since_last_pass(world, pawn);
}

bool st_mood_pass_is_due(const StWorld *world, const StPawn *pawn)
{
    return since_last_pass(world, pawn) == 0;
}

static void append_thought(StWorld *world, StPawn *pawn, StRow row, StTick expires_at)
{
    /* Snapshots compare the arena's bytes, and an initialiser leaves the padding unset. */
    StThought thought;
    memset(&thought, 0, sizeof thought);
    thought.row = row;
    thought.stacks = 1;
    thought.expires_at = expires_at;
    st_arena_append(&world->arena, &pawn->thoughts, &thought, sizeof thought);
}

void st_mood_add_thought(StWorld *world, StPawn *pawn, StRow row)
{
    const StThoughtDef *def = st_defs_thought(world->defs, row);
    StTick expires_at = world->globals.tick + MAX(def->duration_ticks, 1);
    StThought *thought = st_pawn_thought(world, pawn, row);
    if (thought != NULL)
        *thought = (StThought){row, MIN(thought->stacks + 1, def->max_stacks), expires_at};
    else
        append_thought(world, pawn, row, expires_at);
}

static void offer_thought(StSim *sim, StPawn *pawn, StRow row)
{
    if (pawn != NULL && st_pawn_is_colonist(sim->world, pawn) &&
        st_sim_holds(sim, sim->conditions->thoughts[row].when, pawn))
        st_mood_add_thought(sim->world, pawn, row);
}

void st_mood_hear(StSim *sim, const StNotice *notice)
{
    StWorld *world = sim->world;
    StPawn *subject = notice->pawn != NULL ? st_world_pawn(world, notice->pawn->entity.id) : NULL;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_THOUGHTS) {
        const StThoughtCondition *condition = &sim->conditions->thoughts[row];
        const StThoughtDef *def = st_defs_thought(world->defs, row);
        if (condition->on != (int)notice->kind ||
            (condition->job >= 0 && condition->job != (int)notice->job) ||
            (def->item != 0 && def->item != notice->item))
            continue;
        if (!def->everyone) {
            offer_thought(sim, subject, row);
            continue;
        }
        g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
        for (guint i = 0; i < pawns->len; i++)
            if (pawns->pdata[i] != subject)
                offer_thought(sim, pawns->pdata[i], row);
    }
}

static void forget_expired(StWorld *world, StPawn *pawn)
{
    for (uint32_t i = ST_SPAN_LENGTH(StThought, pawn->thoughts); i > 0; i--) {
        StTick expires_at =
            ST_SPAN_ITEMS(StThought, &world->arena, pawn->thoughts)[i - 1].expires_at;
        if (expires_at != 0 && expires_at <= world->globals.tick)
            st_arena_cut(&world->arena, &pawn->thoughts, (i - 1) * sizeof(StThought),
                         sizeof(StThought));
    }
}

static void review_thoughts(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    const StConditions *conditions = st_sim_conditions(sim);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_THOUGHTS) {
        const StThoughtCondition *condition = &conditions->thoughts[row];
        if (condition->on >= 0 || condition->when == NULL)
            continue;
        bool holds = st_sim_holds(sim, condition->when, pawn);
        StThought *thought = st_pawn_thought(world, pawn, row);
        if (holds && thought == NULL)
            append_thought(world, pawn, row, 0);
        else if (holds)
            thought->expires_at = 0;
        else if (thought != NULL && thought->expires_at == 0)
            thought->expires_at =
                world->globals.tick + st_defs_thought(world->defs, row)->duration_ticks;
    }
    forget_expired(world, pawn);
}

static void set_break(StSim *sim, StPawn *pawn, StBreak kind)
{
    bool begins = kind != ST_BREAK_NONE;
    pawn->mental_break = kind;
    pawn->low_since = begins ? sim->world->globals.tick : 0;
    st_sim_notify_of(sim, begins ? ST_NOTICE_BREAK_STARTED : ST_NOTICE_BREAK_ENDED, pawn);
}

static void review_break(StSim *sim, StPawn *pawn)
{
    const StWorld *world = sim->world;
    const StTuning *tuning = &world->defs->tuning;
    StTick now = world->globals.tick;
    int32_t mood = st_pawn_mood(world, pawn);
    if (pawn->mental_break != ST_BREAK_NONE) {
        if (mood >= tuning->break_ends_at)
            set_break(sim, pawn, ST_BREAK_NONE);
    } else if (mood >= tuning->break_below || pawn->downed) {
        pawn->low_since = 0;
    } else if (pawn->low_since == 0) {
        pawn->low_since = now;
    } else if (now - pawn->low_since > tuning->break_after_ticks) {
        bool sulks = st_roll(world, "break", pawn->entity.key, 1000) < tuning->sulk_permille;
        set_break(sim, pawn, sulks ? ST_BREAK_SULKING : ST_BREAK_WANDERING);
    }
}

void st_mood_pass(StSim *sim, StPawn *pawn)
{
    const StItem *corpse = st_corpse_in_sight(sim->world, pawn);
    if (corpse != NULL && corpse->entity.key != pawn->seen_corpse) {
        pawn->seen_corpse = corpse->entity.key;
        st_sim_notify_of(sim, ST_NOTICE_SAW_CORPSE, pawn);
    }
    review_thoughts(sim, pawn);
    review_break(sim, pawn);
}
