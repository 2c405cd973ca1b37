#include "sim/combat/strike.h"

#include "base/line.h"
#include "sim/combat/missiles.h"
#include "sim/health.h"
#include "sim/stamina.h"
#include "sim/work/work_order.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/rooms.h"

StBlow st_strike_blow(const StWorld *world, const StPawn *attacker, const StPawn *target)
{
    return st_pawn_blow(world, attacker, target->entity.cell, attacker->job.kind == ST_JOB_HUNT);
}

bool st_strike_in_range(const StWorld *world, const StPawn *attacker, const StPawn *target)
{
    StBlow blow = st_strike_blow(world, attacker, target);
    return st_cell_range(attacker->entity.cell, target->entity.cell) <=
               blow.attack.range_tiles * 1000 &&
           (blow.missile == NULL ||
            st_world_in_sight(world, attacker->entity.cell, target->entity.cell));
}

/* This and the chance are in thousandths. */
static int32_t cover_between(const StWorld *world, StCell from, StCell to)
{
    int32_t best = 0;
    StLine line = st_line(from, to);
    for (StCell cell; st_line_next(&line, &cell);)
        best = MAX(best, st_world_cover(world, cell));
    return best;
}

static int32_t hit_chance(const StWorld *world, const StPawn *attacker, const StPawn *target)
{
    const StTuning *tuning = &world->defs->tuning;
    StCell from = attacker->entity.cell;
    StCell to = target->entity.cell;
    int32_t skill = st_work_skill(world, attacker, st_work_row(world->defs, ST_PROVIDER_COMBAT));
    int32_t beyond_first = MAX(st_cell_range(from, to) - 1000, 0);
    int32_t chance = tuning->hit_base + skill * tuning->hit_per_level -
                     cover_between(world, from, to) - beyond_first * tuning->hit_per_tile / 1000;
    return MIN(MAX(chance, tuning->hit_least), tuning->hit_most);
}

int32_t st_strike_past_armor(const StWorld *world, int32_t damage, const StPawn *target)
{
    int32_t armor = st_pawn_def(world, target)->armor;
    for (StSlot slot = ST_SLOT_WEAPON; slot < ST_SLOT_COUNT; slot++) {
        const StItem *worn = st_pawn_equipment(world, target, slot);
        armor +=
            worn != NULL
                ? st_gear_with_quality(world, st_defs_item(world->defs, worn->row)->armor, worn)
                : 0;
    }
    return damage > 0 ? MAX(damage - armor, world->defs->tuning.least_damage) : 0;
}

StPawn *st_strike_stray_at(const StWorld *world, StKey attacker, StCell cell)
{
    StPawn *pawn = st_world_pawn_at(world, cell);
    return pawn != NULL && pawn->entity.key != attacker && !st_pawn_is_lying(pawn) &&
                   st_roll(world, "stray", st_hash_mix(attacker, pawn->entity.key), 1000) <
                       world->defs->tuning.friendly_fire_permille
               ? pawn
               : NULL;
}

static StPawn *find_bystander(const StWorld *world, const StPawn *attacker, StCell aim)
{
    StPawn *found = NULL;
    StLine line = st_line(attacker->entity.cell, aim);
    for (StCell cell; found == NULL && st_line_next(&line, &cell);)
        found = st_strike_stray_at(world, attacker->entity.key, cell);
    return found;
}

void st_strike(StSim *sim, StPawn *attacker, StPawn *target)
{
    StWorld *world = sim->world;
    StTick now = world->globals.tick;
    StBlow blow = st_strike_blow(world, attacker, target);
    int32_t per_second = blow.attack.per_second;
    int32_t chance = hit_chance(world, attacker, target);
    StStrike *strike = &attacker->strike;
    *strike = (StStrike){
        now, now + MAX((ST_TICKS_PER_SECOND * 1000 + per_second / 2) / per_second, 1), ST_NO_CELL};
    st_stamina_spend(world, attacker, blow.stamina, 0);
    if (blow.missile != NULL) {
        st_missile_loose(world, attacker, target, &blow, chance);
        return;
    }
    bool hit = st_roll(world, "hit", attacker->entity.key, 1000) < chance;
    StPawn *victim = hit ? target : find_bystander(world, attacker, target->entity.cell);
    strike->cell = victim != NULL ? victim->entity.cell : target->entity.cell;
    strike->hit = victim != NULL;
    if (victim != NULL)
        st_health_hurt(sim, victim, st_strike_past_armor(world, blow.attack.damage, victim),
                       attacker);
}
