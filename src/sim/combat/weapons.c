#include "sim/combat/weapons.h"

#include "world/inventory.h"
#include "world/pawns.h"

int64_t st_gear_worth(const StItemDef *def)
{
    int64_t damage = def->shot.ammo != 0 ? def->shot.damage : def->attack.damage;
    return damage * def->attack.per_second / 1000 + def->armor + def->warmth * 100L;
}

static bool can_fight_with(const StWorld *world, const StPawn *pawn, const StItem *item)
{
    const StItemDef *def = st_defs_item(world->defs, item->row);
    if (def->shot.ammo != 0)
        return st_pack_find(world, pawn, def->shot.ammo) != NULL;
    return st_item_is_packed(item) ? def->attack.damage > 0 : def->slot == ST_SLOT_WEAPON;
}

StItem *st_pawn_weapon(const StWorld *world, const StPawn *pawn)
{
    StItem *best = NULL;
    ST_GEAR_FOREACH(item, world, pawn)
    if (can_fight_with(world, pawn, item) &&
        (best == NULL || st_gear_worth(st_defs_item(world->defs, item->row)) >
                             st_gear_worth(st_defs_item(world->defs, best->row))))
        best = item;
    return best;
}

int32_t st_gear_with_quality(const StWorld *world, int32_t amount, const StItem *item)
{
    return (int32_t)((int64_t)amount * world->defs->tuning.quality_factors[item->quality] / 1000);
}

static StAttack attack_with(const StWorld *world, const StPawn *pawn, const StItem *weapon)
{
    if (weapon == NULL)
        return st_pawn_def(world, pawn)->attack;
    StAttack attack = st_defs_item(world->defs, weapon->row)->attack;
    attack.damage = st_gear_with_quality(world, attack.damage, weapon);
    return attack;
}

bool st_pawn_is_armed(const StWorld *world, const StPawn *pawn)
{
    return st_pawn_def(world, pawn)->attack.damage > 0 || st_pawn_weapon(world, pawn) != NULL;
}

StBlow st_pawn_blow(const StWorld *world, const StPawn *pawn, StCell target, bool hunting)
{
    StItem *weapon = st_pawn_weapon(world, pawn);
    const StItemDef *def = st_defs_item(world->defs, weapon != NULL ? weapon->row : 0);
    const StShot *shot = &def->shot;
    StBlow blow = {attack_with(world, pawn, weapon), .stamina = def->stamina * 1000};
    int32_t range = st_cell_range(pawn->entity.cell, target);
    bool throws = hunting && range > blow.attack.range_tiles * 1000;
    if (weapon == NULL || shot->speed == 0 || (shot->ammo == 0 && !throws))
        return blow;

    /* The nearer the foe, the less time there is to draw. */
    int64_t draw =
        shot->draw_ticks > 0 ? MIN(range / world->defs->tuning.full_draw_tiles, 1000) : 1000;
    int64_t damage = shot->least_damage + (shot->damage - shot->least_damage) * draw / 1000;
    blow.attack.damage = st_gear_with_quality(world, (int32_t)damage, weapon);
    blow.attack.range_tiles = shot->range_tiles;
    blow.missile = shot->ammo != 0 ? st_pack_find(world, pawn, shot->ammo) : weapon;
    blow.speed = shot->speed;
    blow.draw_ticks = (int32_t)(shot->draw_ticks * draw / 1000);
    return blow;
}
