#include "sim/combat/strike.h"

#include "base/line.h"
#include "sim/health.h"
#include "sim/work/work_order.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/rooms.h"

static int32_t with_quality(const StWorld *world, int32_t amount, const StItem *item)
{
    return (int32_t)((int64_t)amount * world->defs->tuning.quality_factors[item->quality] / 1000);
}

StAttack st_pawn_attack(const StWorld *world, const StPawn *pawn)
{
    const StItem *weapon = st_pawn_equipment(world, pawn, ST_SLOT_WEAPON);
    if (weapon == NULL)
        return st_pawn_def(world, pawn)->attack;
    StAttack attack = st_defs_item(world->defs, weapon->row)->attack;
    attack.damage = with_quality(world, attack.damage, weapon);
    return attack;
}

bool st_strike_in_range(const StWorld *world, const StPawn *attacker, const StPawn *target)
{
    return st_cell_range(attacker->entity.cell, target->entity.cell) <=
           st_pawn_attack(world, attacker).range_tiles * 1000;
}

int32_t st_strike_cover(const StWorld *world, StCell from, StCell to)
{
    int32_t best = 0;
    StLine line = st_line(from, to);
    for (StCell cell; st_line_next(&line, &cell);)
        best = MAX(best, st_world_cover(world, cell));
    return best;
}

int32_t st_strike_chance(const StWorld *world, const StPawn *attacker, const StPawn *target)
{
    const StTuning *tuning = &world->defs->tuning;
    StCell from = attacker->entity.cell;
    StCell to = target->entity.cell;
    int32_t skill = st_work_skill(world, attacker, st_work_row(world->defs, ST_PROVIDER_COMBAT));
    int32_t beyond_first = MAX(st_cell_range(from, to) - 1000, 0);
    int32_t chance = tuning->hit_base + skill * tuning->hit_per_level -
                     st_strike_cover(world, from, to) - beyond_first * tuning->hit_per_tile / 1000;
    return MIN(MAX(chance, tuning->hit_least), tuning->hit_most);
}

int32_t st_strike_damage(const StWorld *world, const StPawn *attacker, const StPawn *target)
{
    int32_t armor = st_pawn_def(world, target)->armor;
    for (StSlot slot = ST_SLOT_WEAPON; slot < ST_SLOT_COUNT; slot++) {
        const StItem *worn = st_pawn_equipment(world, target, slot);
        armor += worn != NULL
                     ? with_quality(world, st_defs_item(world->defs, worn->row)->armor, worn)
                     : 0;
    }
    return MAX(st_pawn_attack(world, attacker).damage - armor, world->defs->tuning.least_damage);
}

static StPawn *find_bystander(const StWorld *world, const StPawn *attacker, StCell aim)
{
    StLine line = st_line(attacker->entity.cell, aim);
    for (StCell cell; st_line_next(&line, &cell);) {
        StPawn *pawn = st_world_pawn_at(world, cell);
        if (pawn != NULL && !st_pawn_is_lying(pawn) &&
            st_roll(world, "stray", st_hash_mix(attacker->entity.key, pawn->entity.key), 1000) <
                world->defs->tuning.friendly_fire_permille)
            return pawn;
    }
    return NULL;
}

void st_strike(StSim *sim, StPawn *attacker, StPawn *target)
{
    StWorld *world = sim->world;
    StTick now = world->globals.tick;
    int32_t per_second = st_pawn_attack(world, attacker).per_second;
    bool hit = st_roll(world, "hit", attacker->entity.key, 1000) <
               st_strike_chance(world, attacker, target);
    StPawn *victim = hit ? target : find_bystander(world, attacker, target->entity.cell);
    attacker->strike = (StStrike){
        .at = now,
        .ready_at = now + MAX((ST_TICKS_PER_SECOND * 1000 + per_second / 2) / per_second, 1),
        .cell = victim != NULL ? victim->entity.cell : target->entity.cell,
        .hit = victim != NULL,
    };
    if (victim != NULL)
        st_health_hurt(sim, victim, st_strike_damage(world, attacker, victim), attacker);
}
