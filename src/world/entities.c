#include "world/entities.h"

#include "base/failure.h"
#include "defs/ids.h"
#include "defs/translation.h"
#include "world/agenda.h"
#include "world/indexes.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/marks.h"
#include "world/tiles.h"

#include <glib/gi18n.h>

StEntity *st_world_new_entity(StWorld *world, StPoolKind pool, const char *what, StCell cell)
{
    /* A name is origin enough: a pawn keeps its luck when it is placed elsewhere. */
    uint64_t origin = st_hash_mix(st_hash_text(what), pool);
    if (pool != ST_POOL_PAWNS && pool != ST_POOL_ZONES) {
        origin = st_hash_mix(origin, (uint64_t)(uint32_t)cell.y << 32 | (uint32_t)cell.x);
        origin = st_hash_mix(origin, (uint64_t)world->globals.tick);
    }
    StEntity *entity = st_entities_add(&world->entities, pool, origin);
    StFieldContext context = st_world_context(world);
    st_record_init(st_pools[pool].type, entity, &context);
    entity->cell = cell;
    return entity;
}

bool st_world_ground_suits(const StWorld *world, StRow thing, StCell cell)
{
    const StTerrainDef *terrain =
        st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell));
    StClearance clearance = st_defs_thing(world->defs, thing)->clearance;
    return clearance == ST_CLEARANCE_SURFACE ||
           (clearance == ST_CLEARANCE_SOLID ? terrain->rocky : terrain->buildable);
}

bool st_world_check_footing(const StWorld *world, StRow row, StCell cell, GError **error)
{
    return st_defs_thing(world->defs, row)->clearance != ST_CLEARANCE_SOLID ||
           st_world_ground_suits(world, row, cell) ||
           st_refuse(error, _("%s must stand on rock, and cell %d,%d has none"),
                     st_defs_label(world->defs, ST_REGISTRY_THINGS, row), cell.x, cell.y);
}

StRow st_entity_limited_row(const StWorld *world, const StEntity *entity)
{
    const StThing *thing = st_world_thing(world, entity->id);
    const StMark *mark = st_world_mark(world, entity->id);
    StRow row = thing != NULL && !thing->machine.broken ? thing->row : 0;
    if (mark != NULL && mark->kind == ST_MARK_BUILD)
        row = mark->thing;
    return st_defs_thing(world->defs, row)->max_placed > 0 ? row : 0;
}

bool st_world_check_max_placed(const StWorld *world, StRow row, size_t more, GError **error)
{
    int32_t most = st_defs_thing(world->defs, row)->max_placed;
    if (most == 0 || more == 0)
        return true;
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS)
        more += thing->row == row && st_entity_limited_row(world, &thing->entity) != 0;
    ST_ENTITIES_FOREACH (StMark, mark, world, ST_POOL_MARKS)
        more += mark->thing == row && st_entity_limited_row(world, &mark->entity) != 0;
    return more <= (size_t)most ||
           st_refuse(error, _("a map may have at most %d of %s, blueprints included"), most,
                     st_defs_label(world->defs, ST_REGISTRY_THINGS, row));
}

static bool check_ground(const StWorld *world, StRow row, const StThing *ignored, StCell cell,
                         GError **error)
{
    const StDefs *defs = world->defs;
    const StThing *other = st_world_thing_at(world, cell);
    StRow wall = st_world_tile(world, ST_LAYER_WALL, cell);
    StLayer ground =
        st_world_tile(world, ST_LAYER_FLOOR, cell) != 0 ? ST_LAYER_FLOOR : ST_LAYER_TERRAIN;
    const char *obstacle = NULL;
    StClearance clearance = st_defs_thing(defs, row)->clearance;
    if (!st_world_check_footing(world, row, cell, error))
        return false;
    if (other != NULL && other != ignored)
        obstacle = st_defs_label(defs, ST_REGISTRY_THINGS, other->row);
    else if (wall != 0 && !st_defs_thing(defs, row)->door)
        obstacle = st_defs_label(defs, ST_REGISTRY_WALLS, wall);
    else if (st_ground_speed(world, st_world_offset(world, cell)) == 0 &&
             clearance != ST_CLEARANCE_SURFACE)
        obstacle = st_defs_label(defs, (StRegistry)ground, st_world_tile(world, ground, cell));
    return obstacle == NULL ||
           st_refuse(error, _("cell %d,%d is blocked by %s"), cell.x, cell.y, obstacle);
}

static bool check_footprint(const StWorld *world, StRow row, const StThing *ignored, StRect rect,
                            GError **error)
{
    if (!st_world_check_on_map(world, rect, error))
        return false;
    ST_RECT_FOREACH (cell, rect)
        if (!check_ground(world, row, ignored, cell, error))
            return false;
    return true;
}

bool st_world_check_thing(const StWorld *world, StRow row, StCell cell, StFacing facing,
                          GError **error)
{
    return check_footprint(world, row, NULL, st_footprint(world->defs, row, cell, facing), error);
}

bool st_world_check_move(const StWorld *world, const StThing *thing, StCell cell, StFacing facing,
                         GError **error)
{
    StRect rect = st_footprint(world->defs, thing->row, cell, facing);
    return check_footprint(world, thing->row, thing, rect, error);
}

bool st_world_check_name(const StWorld *world, const char *name, GError **error)
{
    if (st_name_equal(name, ""))
        return st_fail(error, _("a name can't be blank"));
    return st_world_find_named(world, name) == NULL ||
           st_refuse(error, _("a pawn or zone has the name \"%s\" already"), name);
}

StThing *st_world_add_thing(StWorld *world, StRow row, StCell cell, StFacing facing)
{
    StRect rect = st_footprint(world->defs, row, cell, facing);
    ST_RECT_FOREACH (covered, rect)
        st_world_set_tile(world, ST_LAYER_WALL, covered, 0);
    StThing *thing = (StThing *)st_world_new_entity(
        world, ST_POOL_THINGS, st_defs_first_id(world->defs, ST_REGISTRY_THINGS, row), cell);
    thing->row = row;
    thing->facing = facing;
    thing->fuel.level = st_defs_thing(world->defs, row)->first_fuel;
    st_indexes_put(world, &thing->entity, true);
    st_world_prune_marks(world, rect);
    return thing;
}

void st_world_set_growth(StWorld *world, StThing *thing, int32_t growth_permille)
{
    st_world_begin_change(world, &thing->entity);
    thing->growth_permille = growth_permille;
    thing->growth_since = growth_permille < ST_FULL_GROWTH ? world->globals.tick : 0;
    st_world_end_change(world, &thing->entity);
}

void st_world_wake_thing(StWorld *world, StThing *thing, StTick tick)
{
    thing->due_at = tick;
    st_agenda_add(world, &thing->entity);
}

char *st_world_free_name(const StWorld *world, const char *stem)
{
    char *name = g_strdup(stem);
    for (int number = 2; st_world_find_named(world, name) != NULL; number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

char *st_world_pick_name(const StWorld *world, StRow creature)
{
    const StDefs *defs = world->defs;
    StSpan list = st_defs_creature(defs, creature)->names;
    const StSpan *names = ST_SPAN_ITEMS(const StSpan, &defs->arena, list);
    uint32_t count = ST_SPAN_LENGTH(StSpan, list);
    if (count == 0)
        return st_world_free_name(world,
                                  st_defs_written_label(defs, ST_REGISTRY_CREATURES, creature));
    for (uint32_t i = 0; i < count; i++)
        if (st_world_find_named(world, st_arena_text(&defs->arena, names[i])) == NULL)
            return g_strdup(st_arena_text(&defs->arena, names[i]));
    uint32_t next = world->entities.pools[ST_POOL_PAWNS].count % count;
    return st_world_free_name(world, st_arena_text(&defs->arena, names[next]));
}

StPawn *st_world_add_pawn(StWorld *world, StRow creature, const char *name, StCell cell)
{
    g_autofree char *chosen = name != NULL ? g_strdup(name) : st_world_pick_name(world, creature);
    StPawn *pawn = (StPawn *)st_world_new_entity(world, ST_POOL_PAWNS, chosen, cell);
    pawn->row = creature;
    pawn->arrived_at = world->globals.tick;
    pawn->name = st_arena_add_text(&world->arena, chosen);
    st_indexes_put(world, &pawn->entity, true);
    StRow weapon = st_defs_creature(world->defs, creature)->weapon;
    if (weapon != 0 && st_world_check_room(world, 1, 0, NULL))
        st_world_make_equipped(world, pawn, weapon, ST_QUALITY_NORMAL);
    return pawn;
}

void st_world_move_pawn(StWorld *world, StPawn *pawn, StCell cell)
{
    world->indexes->pawns_at[st_world_offset(world, pawn->entity.cell)]--;
    if (pawn->glow > 0) {
        st_light_put(world, pawn->entity.cell, pawn->glow, false);
        st_light_put(world, cell, pawn->glow, true);
    }
    pawn->entity.cell = cell;
    world->indexes->pawns_at[st_world_offset(world, cell)]++;
}

void st_world_set_glow(StWorld *world, StPawn *pawn, int32_t radius)
{
    if (pawn->glow == radius)
        return;
    st_light_put(world, pawn->entity.cell, pawn->glow, false);
    pawn->glow = radius;
    st_light_put(world, pawn->entity.cell, radius, true);
}

void st_world_wake_pawn(StWorld *world, StPawn *pawn, StTick tick)
{
    if (pawn->wakes_at == tick)
        return;
    pawn->wakes_at = tick;
    st_agenda_add(world, &pawn->entity);
}

void st_world_set_job(StWorld *world, StPawn *pawn, StJob job)
{
    st_indexes_put_claims(world, pawn, false);
    if (pawn->job.foreign.offset != job.foreign.offset)
        st_arena_release(&world->arena, &pawn->job.foreign);
    pawn->job = job;
    st_indexes_put_claims(world, pawn, true);
}

StMark *st_world_add_mark(StWorld *world, StMarkKind kind, StRowRef subject, StCell cell,
                          StFacing facing)
{
    StMark draft = st_mark_draft(kind, subject, cell, facing);
    StRect rect = st_mark_rect(world, &draft);
    ST_RECT_FOREACH (covered, rect) {
        StMark *old = st_world_mark_at(world, st_mark_slot(&draft), covered);
        if (old != NULL)
            st_world_remove(world, &old->entity);
    }
    const char *what = subject.row != 0
                           ? st_defs_first_id(world->defs, subject.registry, subject.row)
                           : st_mark_kind_names[kind];
    StMark *mark = (StMark *)st_world_new_entity(world, ST_POOL_MARKS, what, cell);
    draft.entity = mark->entity;
    *mark = draft;
    st_indexes_put(world, &mark->entity, true);
    return mark;
}

void st_world_postpone_mark(StWorld *world, StMark *mark, StTick ticks)
{
    mark->retry_at = ticks > 0 ? world->globals.tick + ticks : 0;
    st_agenda_add(world, &mark->entity);
    st_world_touch_work(world);
}

void st_world_revoke_claims(StWorld *world, const StEntity *entity)
{
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        StJob job = pawn->job;
        StId *ids[] = {&job.target, &job.item, &job.foe};
        bool named = false;
        for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
            named |= st_id_equal(*ids[i], entity->id);
            *ids[i] = st_id_equal(*ids[i], entity->id) ? ST_NO_ID : *ids[i];
        }
        if (!named)
            continue;
        st_world_set_job(world, pawn, job);
        st_world_wake_pawn(world, pawn, MIN(pawn->wakes_at, world->globals.tick + 1));
    }
}

void st_world_discard(StWorld *world, StEntity *entity)
{
    if (entity->claimed != 0)
        st_world_revoke_claims(world, entity);
    StFieldContext context = st_world_context(world);
    st_record_release(st_pools[st_id_pool(entity->id)].type, entity, &context);
    st_entities_remove(&world->entities, entity);
}

void st_world_remove(StWorld *world, StEntity *entity)
{
    const StThing *thing = st_world_thing(world, entity->id);
    StRect vacated = thing != NULL ? st_thing_rect(world, thing) : (StRect){0};
    StPawn *pawn = st_world_pawn(world, entity->id);
    if (pawn != NULL) {
        st_world_revoke_claims(world, entity);
        for (StItem *worn; (worn = st_world_item(world, pawn->first_equipped)) != NULL;)
            st_world_drop_item(world, worn, entity->cell);
    }
    st_world_drop_held(world, entity, entity->cell);
    st_world_begin_change(world, entity);
    st_world_discard(world, entity);
    st_world_prune_marks(world, vacated);
    ST_RECT_FOREACH (cell, vacated)
        if (st_world_walkable(world, cell))
            st_world_spill(world, cell, cell);
}

static void book_edit(StWorld *world, const StEntity *entity, int sign)
{
    const StItem *item = st_world_item(world, entity->id);
    if (item != NULL)
        world->indexes->items[item->row].ledger[ST_CAUSE_EDITED] += (int64_t)sign * item->count;
}

void st_world_begin_change(StWorld *world, StEntity *entity)
{
    book_edit(world, entity, -1);
    st_indexes_put(world, entity, false);
}

void st_world_end_change(StWorld *world, StEntity *entity)
{
    book_edit(world, entity, 1);
    st_indexes_put(world, entity, true);
}
