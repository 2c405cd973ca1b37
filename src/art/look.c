#include "art/look.h"

#include "art/shapes.h"
#include "world/growth.h"
#include "world/lookup.h"
#include "world/pawns.h"

/* Whether the thing there is a door, which walls join as they do each other. */
static bool is_door_at(const StWorld *world, StCell cell)
{
    const StThing *thing = st_world_thing_at(world, cell);
    return thing != NULL && st_defs_thing(world->defs, thing->row)->door;
}

bool st_look_walls_join(const StDefs *defs, StRow own, StRow other)
{
    return other != 0 && (st_shapes[st_defs_wall(defs, own)->def.cue.shape].rugged ||
                          !st_shapes[st_defs_wall(defs, other)->def.cue.shape].rugged);
}

/* Whether a neighbour joins a cell that holds `own`. */
typedef bool JoinTest(const StWorld *world, StCell neighbour, uint32_t own);

static bool joins_wall(const StWorld *world, StCell neighbour, uint32_t own)
{
    StRow other = st_world_tile(world, ST_LAYER_WALL, neighbour);
    return st_look_walls_join(world->defs, (StRow)own, other) || is_door_at(world, neighbour);
}

/* Walls that are only planned count too, so that blueprints join up. */
static bool joins_planned_wall(const StWorld *world, StCell neighbour, uint32_t own)
{
    const StMark *mark = st_world_mark_at(world, ST_MARK_SLOT_ABOVE, neighbour);
    if (mark != NULL && mark->kind == ST_MARK_BUILD &&
        (mark->wall != 0 || st_defs_thing(world->defs, mark->thing)->door))
        return true;
    return joins_wall(world, neighbour, own);
}

static bool holds_door(const StWorld *world, StCell neighbour, uint32_t own)
{
    return st_world_tile(world, ST_LAYER_WALL, neighbour) != 0 ||
           joins_planned_wall(world, neighbour, own);
}

static bool has_flag(const StWorld *world, StCell cell, uint32_t layer)
{
    return layer == ST_LAYER_ROOF ? st_world_roofed(world, cell)
                                  : st_world_tile(world, (StLayer)layer, cell) != 0;
}

static bool in_zone(const StWorld *world, StCell neighbour, uint32_t id_bits)
{
    const StZone *zone = st_world_zone_at(world, neighbour);
    return zone != NULL && zone->entity.id.bits == id_bits;
}

static unsigned find_joins(const StWorld *world, StCell cell, JoinTest *test, uint32_t own)
{
    unsigned joins = 0;
    for (int side = 0; side < 4; side++) {
        StCell next = st_cell_step(cell, 2 * side);
        if (!st_world_contains(world, next) || test(world, next, own))
            joins |= 1U << side;
    }
    return joins;
}

unsigned st_look_wall_joins(const StWorld *world, StCell cell)
{
    return find_joins(world, cell, joins_wall, st_world_tile(world, ST_LAYER_WALL, cell));
}

static StTile row_tile(const StAtlas *atlas, const StWorld *world, StRowRef what, StCell cell)
{
    bool joined = what.registry == ST_REGISTRY_WALLS && what.row != 0;
    return st_atlas_tile(atlas, what, st_atlas_variant_at(atlas, what, cell),
                         joined ? st_look_wall_joins(world, cell) : 0);
}

StTile st_look_tile(const StAtlas *atlas, const StWorld *world, StLayer layer, StCell cell)
{
    if ((int)layer < ST_ROW_LAYER_COUNT)
        return row_tile(atlas, world,
                        (StRowRef){(StRegistry)layer, st_world_tile(world, layer, cell)}, cell);
    if (!has_flag(world, cell, layer))
        return 0;
    return st_atlas_sign(atlas, st_look_layer_sign(layer),
                         (int32_t)find_joins(world, cell, has_flag, layer));
}

StTile st_look_zone(const StAtlas *atlas, const StWorld *world, StCell cell)
{
    const StZone *zone = st_world_zone_at(world, cell);
    if (zone == NULL)
        return 0;
    return st_atlas_zone(atlas, zone->kind, find_joins(world, cell, in_zone, zone->entity.id.bits));
}

StFacing st_look_facing(const StWorld *world, StRow thing, StCell cell, StFacing facing)
{
    const StThingDef *def = st_defs_thing(world->defs, thing);
    if (def->width != def->height)
        return facing;
    if (def->gather != ST_GATHER_NONE)
        return (StFacing)st_random_below(st_cell_luck(cell, ST_REGISTRY_THINGS), 4);
    if (!def->door)
        return facing;
    unsigned joins = find_joins(world, cell, holds_door, 0);
    int across = !!(joins & ST_JOIN_EAST) + !!(joins & ST_JOIN_WEST);
    int down = !!(joins & ST_JOIN_NORTH) + !!(joins & ST_JOIN_SOUTH);
    if (across == down)
        return facing;
    return across > down ? ST_FACING_SOUTH : ST_FACING_WEST;
}

int32_t st_look_snow(const StWorld *world, StCell cell)
{
    int32_t depth = st_world_amount(world, ST_AMOUNT_SNOW, cell);
    if (depth > 0)
        return depth;
    return st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))->snowline &&
           st_world_tile(world, ST_LAYER_FLOOR, cell) == 0 && !st_world_roofed(world, cell);
}

bool st_look_burning(const StWorld *world, const StThing *thing)
{
    const StThingDef *def = st_defs_thing(world->defs, thing->row);
    if (def->machine.kind != ST_MACHINE_NONE)
        return thing->machine.rate > 0 && thing->machine.cycle != ST_CYCLE_RESTING;
    return st_shapes[def->def.cue.shape].glows && (def->fuel == 0 || thing->fuel.level > 0);
}

static int32_t stage_of(const StWorld *world, const StThing *thing)
{
    enum {
        RIPE = ST_GROWTH_STAGES - 1
    };
    if (st_thing_is_plant(world, thing)) {
        /* Rounded up, so that only a node with nothing left looks it. */
        int64_t capacity = st_defs_thing(world->defs, thing->row)->node.capacity;
        int64_t left = (MAX(capacity - thing->node.taken, 0) * RIPE + capacity - 1) / capacity;
        return MIN(st_thing_growth(world, thing) * RIPE / ST_FULL_GROWTH,
                   (int32_t)MIN(left, RIPE - (thing->node.taken > 0)));
    }
    if (!st_thing_is_machine(world, thing))
        return st_look_burning(world, thing);
    return thing->machine.broken           ? ST_STAGE_BROKEN
           : st_look_burning(world, thing) ? ST_STAGE_RUNNING
                                           : ST_STAGE_IDLE;
}

StSprite st_look_thing(const StAtlas *atlas, const StWorld *world, const StThing *thing)
{
    return st_atlas_thing(atlas, thing->row,
                          st_look_facing(world, thing->row, thing->entity.cell, thing->facing),
                          stage_of(world, thing));
}

StSprite st_look_item(const StAtlas *atlas, const StWorld *world, const StItem *item)
{
    bool heap = item->count > 5 && 2 * item->count >= st_defs_item(world->defs, item->row)->stack;
    return st_atlas_item(atlas, item->row, heap ? 2 : item->count > 1);
}

StPose st_look_pose(const StWorld *world, const StPawn *pawn)
{
    if (st_pawn_is_lying(pawn) || pawn->job.kind == ST_JOB_DOWNED)
        return ST_POSE_LYING;
    int32_t across = st_pawn_next_cell(world, pawn).x - pawn->entity.cell.x;
    int32_t down = st_pawn_next_cell(world, pawn).y - pawn->entity.cell.y;
    if (across != 0)
        return across > 0 ? ST_POSE_EAST : ST_POSE_WEST;
    if (down != 0)
        return down > 0 ? ST_POSE_SOUTH : ST_POSE_NORTH;
    return (StPose)pawn->facing;
}

StSprite st_look_pawn(const StAtlas *atlas, const StWorld *world, const StPawn *pawn)
{
    return st_atlas_pawn(atlas, pawn->row, st_look_of_key(pawn->entity.key),
                         st_look_pose(world, pawn));
}

StSprite st_look_planned(const StAtlas *atlas, const StWorld *world, StRowRef what, StCell cell,
                         StFacing facing)
{
    switch (what.registry) {
    case ST_REGISTRY_THINGS:
        return st_atlas_thing(atlas, what.row, st_look_facing(world, what.row, cell, facing),
                              ST_GROWTH_STAGES - 1);
    case ST_REGISTRY_ITEMS:
        return st_atlas_item(atlas, what.row, 1);
    case ST_REGISTRY_CREATURES:
        return st_atlas_pawn(atlas, what.row, 0, (StPose)facing);
    default:
        return st_tile_sprite(
            st_atlas_tile(atlas, what, st_atlas_variant_at(atlas, what, cell),
                          find_joins(world, cell, joins_planned_wall,
                                     what.registry == ST_REGISTRY_WALLS ? what.row : 0)));
    }
}

StSprite st_look_mark(const StAtlas *atlas, const StWorld *world, const StMark *mark)
{
    if (mark->kind != ST_MARK_BUILD)
        return st_tile_sprite(st_atlas_mark(atlas, mark->kind));
    return st_look_planned(atlas, world, st_mark_subject(mark), mark->entity.cell, mark->facing);
}
