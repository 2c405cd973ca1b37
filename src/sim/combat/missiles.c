#include "sim/combat/missiles.h"

#include "base/line.h"
#include "sim/combat/strike.h"
#include "sim/health.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

enum {
    /* A target that has taken one step from where it was aimed at can still be hit. */
    LEAD = 14,
};

void st_missile_loose(StWorld *world, const StPawn *shooter, const StPawn *target,
                      const StBlow *blow, int32_t chance)
{
    StMissile missile = {.item = blow->missile->row,
                         .quality = blow->missile->quality,
                         .shooter = shooter->entity.key,
                         .target = target->entity.key,
                         .from = shooter->entity.cell,
                         .to = target->entity.cell,
                         .launched_at = world->globals.tick,
                         .speed = blow->speed,
                         .damage = blow->attack.damage,
                         .chance = chance};
    st_world_use_items(world, blow->missile, 1, ST_CAUSE_LOOSED);
    st_arena_append(&world->arena, &world->globals.missiles, &missile, sizeof missile);
}

/* The cell that it has reached. */
static StCell cell_reached(const StMissile *missile)
{
    StLine line = st_line(missile->from, missile->to);
    StCell cell = missile->from;
    for (int32_t i = 0; i < missile->tiles_flown && !st_cell_equal(cell, missile->to); i++)
        st_line_next(&line, &cell);
    return cell;
}

static StPawn *find_victim(const StWorld *world, const StMissile *missile, StCell cell)
{
    StPawn *target = st_world_pawn_keyed(world, missile->target);
    int32_t reach = st_cell_equal(cell, missile->to) ? LEAD : 0;
    if (target != NULL && st_cell_distance(target->entity.cell, cell) <= reach)
        return st_roll(world, "hit", missile->shooter, 1000) < missile->chance ? target : NULL;
    return st_strike_stray_at(world, missile->shooter, cell);
}

static void land(StSim *sim, const StMissile *missile, StCell cell, StPawn *victim)
{
    StWorld *world = sim->world;
    StItem draft = {.row = missile->item, .count = 1, .quality = missile->quality};
    /* An arrow stays in a beast, and comes out where that falls. */
    bool sticks = victim != NULL && !st_pawn_is_colonist(world, victim) &&
                  victim->entity.first_held.bits == 0 &&
                  st_defs_item(world->defs, draft.row)->slot == ST_SLOT_NONE;
    if (sticks)
        st_world_make_held(world, draft, &victim->entity, ST_CAUSE_LOOSED);
    else
        st_world_make_like(world, draft, cell, ST_CAUSE_LOOSED);
    if (sticks && victim->entity.first_held.bits != 0)
        st_world_lodge_item(world, st_world_held_item(world, &victim->entity), victim);
    if (victim != NULL)
        st_health_hurt(sim, victim, st_strike_past_armor(world, missile->damage, victim),
                       st_world_pawn_keyed(world, missile->shooter));
}

static StCell nearest_on_map(const StWorld *world, StCell cell)
{
    return (StCell){MIN(cell.x, world->globals.width - 1), MIN(cell.y, world->globals.height - 1)};
}

/* Whether it is still in the air. */
static bool fly(StSim *sim, StMissile *missile)
{
    const StWorld *world = sim->world;
    int64_t due = ((int64_t)world->globals.tick - missile->launched_at) * missile->speed /
                  (ST_TICKS_PER_SECOND * 1000L);
    while (missile->tiles_flown < due) {
        StCell last = cell_reached(missile);
        missile->tiles_flown++;
        StCell cell = cell_reached(missile);
        if (!st_world_contains(world, cell) || st_world_tile(world, ST_LAYER_WALL, cell) != 0) {
            land(sim, missile, nearest_on_map(world, last), NULL);
            return false;
        }
        StPawn *victim = find_victim(world, missile, cell);
        if (victim != NULL || st_cell_equal(cell, missile->to)) {
            land(sim, missile, cell, victim);
            return false;
        }
    }
    return true;
}

void st_missiles_fly(StSim *sim)
{
    StWorld *world = sim->world;
    StSpan *list = &world->globals.missiles;
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StMissile, *list);) {
        /* A copy, since a hit may move the arena. */
        StMissile missile = ST_SPAN_ITEMS(StMissile, &world->arena, *list)[i];
        if (fly(sim, &missile))
            ST_SPAN_ITEMS(StMissile, &world->arena, *list)[i++] = missile;
        else
            st_arena_cut(&world->arena, list, i * sizeof missile, sizeof missile);
    }
}
