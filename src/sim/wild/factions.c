#include "sim/wild/factions.h"

#include "sim/combat/threats.h"
#include "sim/story/storyteller.h"
#include "world/lookup.h"
#include "world/pawns.h"

enum {
    HOURS_PER_DAY = ST_TICKS_PER_DAY / ST_TICKS_PER_HOUR,
};

bool st_animal_is_charging(const StWorld *world, const StPawn *animal)
{
    return animal->animal.roused_until > world->globals.tick &&
           st_pawn_def(world, animal)->charge_ticks > 0 && !st_pawn_is_badly_hurt(world, animal);
}

/* Every kind of colonist is on the settlers' side, unless its row says otherwise. */
static StRow faction_of(const StWorld *world, const StPawn *pawn)
{
    StRow own = st_pawn_def(world, pawn)->faction;
    return own == 0 && st_pawn_is_colonist(world, pawn) ? world->defs->digest.settlers : own;
}

bool st_creature_menaces(const StWorld *world, const StPawn *creature, const StPawn *other)
{
    if (creature == other || !st_pawn_is_threat(world, creature))
        return false;
    const StCreatureDef *def = st_pawn_def(world, creature);
    StRow theirs = faction_of(world, other);
    if (!def->hostile || def->faction == 0 || theirs == 0)
        return st_pawn_is_colonist(world, other) || (st_animal_is_charging(world, creature) &&
                                                     creature->animal.grudge == other->entity.key);
    return st_defs_faction(world->defs, def->faction)->enemies >> theirs & 1;
}

static void stir(StWorld *world, StRow faction, int32_t amount)
{
    int32_t *motivation = &world->globals.war[faction - 1];
    *motivation = CLAMP(*motivation + amount, 0, ST_FULL_LEVEL);
}

void st_factions_mourn(StWorld *world, const StPawn *dead)
{
    StRow faction = faction_of(world, dead);
    if (faction != 0)
        stir(world, faction, st_defs_faction(world->defs, faction)->war_per_loss);
}

/* Raids are the storyteller's, and wait for someone to raid. */
void st_factions_pass_hour(StSim *sim)
{
    StWorld *world = sim->world;
    int32_t hour = st_clock_hour(world->globals.tick);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_FACTIONS) {
        const StFactionDef *def = st_defs_faction(world->defs, row);
        /* Rounding both ends of the hour lets a day's hours add up to their due. */
        stir(world, row,
             def->war_per_day * (hour + 1) / HOURS_PER_DAY -
                 def->war_per_day * hour / HOURS_PER_DAY);
        if (world->globals.war[row - 1] < ST_FULL_LEVEL || def->raid == 0 ||
            world->defs->tuning.storyteller == 0 || st_world_colonist_count(world) == 0 ||
            !st_sim_holds(sim, st_sim_conditions(sim)->events[def->raid], NULL))
            continue;
        world->globals.war[row - 1] = 0;
        st_event_fire(sim, def->raid);
    }
}
