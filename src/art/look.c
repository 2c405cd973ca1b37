#include "art/look.h"

#include "art/shapes.h"
#include "world/growth.h"
#include "world/lookup.h"

bool st_look_door_at(const StWorld *world, StCell cell)
{
    const StThing *thing = st_world_thing_at(world, cell);
    return thing != NULL && st_defs_thing(world->defs, thing->row)->door;
}

/* What neighbours must have in common to join; 0 is nothing. */
typedef uint32_t Likeness(const StWorld *world, StCell cell, StLayer layer);

static uint32_t wall_likeness(const StWorld *world, StCell cell, StLayer layer)
{
    return st_world_tile(world, layer, cell) != 0 || st_look_door_at(world, cell);
}

static uint32_t flag_likeness(const StWorld *world, StCell cell, StLayer layer)
{
    return layer == ST_LAYER_ROOF ? st_world_roofed(world, cell)
                                  : st_world_tile(world, layer, cell);
}

static uint32_t zone_likeness(const StWorld *world, StCell cell, StLayer layer G_GNUC_UNUSED)
{
    const StZone *zone = st_world_zone_at(world, cell);
    return zone != NULL ? zone->entity.id.bits : 0;
}

static unsigned find_joins(const StWorld *world, StCell cell, StLayer layer, Likeness *likeness,
                           uint32_t own)
{
    unsigned joins = 0;
    for (int side = 0; side < 4; side++) {
        StCell next = st_cell_step(cell, 2 * side);
        if (!st_world_contains(world, next) || likeness(world, next, layer) == own)
            joins |= 1U << side;
    }
    return joins;
}

unsigned st_look_wall_joins(const StWorld *world, StCell cell)
{
    return find_joins(world, cell, ST_LAYER_WALL, wall_likeness, 1);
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
    if (flag_likeness(world, cell, layer) == 0)
        return 0;
    return st_atlas_sign(atlas, st_look_layer_sign(layer),
                         (int32_t)find_joins(world, cell, layer, flag_likeness, 1));
}

StTile st_look_zone(const StAtlas *atlas, const StWorld *world, StCell cell)
{
    const StZone *zone = st_world_zone_at(world, cell);
    if (zone == NULL)
        return 0;
    return st_atlas_zone(atlas, zone->kind,
                         find_joins(world, cell, 0, zone_likeness, zone->entity.id.bits));
}

/* Walls that are only planned count too, so that blueprints join up. */
static uint32_t planned_wall_likeness(const StWorld *world, StCell cell, StLayer layer)
{
    const StMark *mark = st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell);
    if (mark != NULL && mark->kind == ST_MARK_BUILD &&
        (mark->wall != 0 || st_defs_thing(world->defs, mark->thing)->door))
        return 1;
    return wall_likeness(world, cell, layer);
}

static unsigned planned_wall_joins(const StWorld *world, StCell cell)
{
    return find_joins(world, cell, ST_LAYER_WALL, planned_wall_likeness, 1);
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
    unsigned joins = planned_wall_joins(world, cell);
    int across = !!(joins & ST_JOIN_EAST) + !!(joins & ST_JOIN_WEST);
    int down = !!(joins & ST_JOIN_NORTH) + !!(joins & ST_JOIN_SOUTH);
    if (across == down)
        return facing;
    return across > down ? ST_FACING_SOUTH : ST_FACING_WEST;
}

StSprite st_look_thing(const StAtlas *atlas, const StWorld *world, const StThing *thing)
{
    return st_atlas_thing(atlas, thing->row,
                          st_look_facing(world, thing->row, thing->entity.cell, thing->facing),
                          st_thing_growth(world, thing) * (ST_GROWTH_STAGES - 1) / ST_FULL_GROWTH);
}

StSprite st_look_item(const StAtlas *atlas, const StWorld *world, const StItem *item)
{
    bool heap = item->count > 5 && 2 * item->count >= st_defs_item(world->defs, item->row)->stack;
    return st_atlas_item(atlas, item->row, heap ? 2 : item->count > 1);
}

StPose st_look_pose(const StWorld *world, const StPawn *pawn)
{
    if (st_pawn_asleep(pawn) || pawn->job.kind == ST_JOB_DOWNED)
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
        return st_tile_sprite(st_atlas_tile(atlas, what, st_atlas_variant_at(atlas, what, cell),
                                            planned_wall_joins(world, cell)));
    }
}

StSprite st_look_mark(const StAtlas *atlas, const StWorld *world, const StMark *mark)
{
    if (mark->kind != ST_MARK_BUILD)
        return st_tile_sprite(st_atlas_mark(atlas, mark->kind));
    return st_look_planned(atlas, world, st_mark_subject(mark), mark->entity.cell, mark->facing);
}
