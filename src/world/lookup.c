#include "world/lookup.h"

#include "base/line.h"
#include "world/indexes.h"
#include "world/shelter.h"

static StId occupant(const StWorld *world, StPlane plane, StCell cell)
{
    return world->indexes->occupants[plane][st_world_offset(world, cell)];
}

StThing *st_world_thing_at(const StWorld *world, StCell cell)
{
    return st_world_thing(world, occupant(world, ST_PLANE_THINGS, cell));
}

StThing *st_world_find_thing(const StWorld *world, StCell cell)
{
    return st_world_contains(world, cell) ? st_world_thing_at(world, cell) : NULL;
}

StZone *st_world_zone_at(const StWorld *world, StCell cell)
{
    return st_world_zone(world, occupant(world, ST_PLANE_ZONES, cell));
}

StMark *st_world_mark_at(const StWorld *world, StMarkSlot slot, StCell cell)
{
    return st_world_mark(world, occupant(world, (StPlane)(ST_PLANE_MARKS + slot), cell));
}

StItem *st_world_item_at(const StWorld *world, StCell cell)
{
    return st_world_item(world, occupant(world, ST_PLANE_ITEMS, cell));
}

StItem *st_world_held_item(const StWorld *world, const StEntity *holder)
{
    return st_world_item(world, holder->first_held);
}

StPawn *st_world_pawn_at(const StWorld *world, StCell cell)
{
    if (world->indexes->pawns_at[st_world_offset(world, cell)] == 0)
        return NULL;
    StPawn *found = NULL;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_cell_equal(pawn->entity.cell, cell) &&
            (found == NULL || pawn->entity.key < found->entity.key))
            found = pawn;
    return found;
}

int32_t st_world_pawns_at(const StWorld *world, StCell cell)
{
    return world->indexes->pawns_at[st_world_offset(world, cell)];
}

bool st_world_cell_claimed(const StWorld *world, StCell cell)
{
    return world->indexes->claims_at[st_world_offset(world, cell)] > 0;
}

bool st_world_job_overclaims(const StWorld *world, const StJob *job)
{
    const StEntity *target = st_entities_get(&world->entities, job->target);
    const StItem *item = st_world_item(world, job->item);
    return (target != NULL && target->claimed > 1) ||
           (item != NULL && item->entity.claimed > item->count) ||
           (st_job_claims_cell(job) && st_world_contains(world, job->cell) &&
            world->indexes->claims_at[st_world_offset(world, job->cell)] > 1);
}

StEntity *st_world_find_named(const StWorld *world, const char *name)
{
    StId id = {GPOINTER_TO_UINT(g_hash_table_lookup(world->indexes->names, name))};
    return st_entities_get(&world->entities, id);
}

StPawn *st_world_find_pawn(const StWorld *world, const char *name)
{
    const StEntity *named = st_world_find_named(world, name);
    return named != NULL ? st_world_pawn(world, named->id) : NULL;
}

const StGrid *st_world_grid(const StWorld *world)
{
    return world->indexes->grid;
}

bool st_world_ground_blocked(const StWorld *world, StCell cell)
{
    size_t offset = st_world_offset(world, cell);
    return world->tiles[ST_LAYER_WALL][offset] != 0 || st_ground_speed(world, offset) == 0;
}

bool st_world_walkable(const StWorld *world, StCell cell)
{
    return st_components_label(&world->indexes->regions, cell) != 0;
}

bool st_world_in_sight(const StWorld *world, StCell from, StCell to)
{
    StLine line = st_line(from, to);
    for (StCell cell; st_line_next(&line, &cell);)
        if (st_world_tile(world, ST_LAYER_WALL, cell) != 0)
            return false;
    return true;
}

bool st_world_connected(const StWorld *world, StCell a, StCell b)
{
    uint32_t region = st_components_label(&world->indexes->regions, a);
    return region != 0 && region == st_components_label(&world->indexes->regions, b);
}

StPiece st_world_region_at(const StWorld *world, StCell cell)
{
    const StComponents *regions = &world->indexes->regions;
    return *st_components_piece(regions, st_components_label(regions, cell));
}

static int32_t largest_region(const StWorld *world)
{
    const StComponents *regions = &world->indexes->regions;
    int32_t largest = 0;
    for (uint32_t label = 1; label < regions->pieces->len; label++)
        largest = MAX(largest, st_components_piece(regions, label)->cells);
    return largest;
}

bool st_world_seals_in(const StWorld *world, StCell cell)
{
    StPiece region = st_world_region_at(world, cell);
    /* A cave map has no way out either, but there the pawn has all that there is. */
    return region.cells > 0 && region.edge_cells == 0 && region.cells < largest_region(world);
}

StArea *st_world_cut_off(const StWorld *world, StRect blocked, StCell from)
{
    const StComponents *regions = &world->indexes->regions;
    uint32_t region = st_components_label(regions, from);
    g_autoptr(GPtrArray) pockets =
        region != 0 ? st_components_pockets(regions, region, blocked) : NULL;
    if (pockets == NULL)
        return NULL;
    g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(StRect));
    for (guint i = 0; i < pockets->len; i++) {
        const GArray *pocket = g_ptr_array_index(pockets, i);
        for (guint j = 0; j < pocket->len; j++) {
            StRect rect = st_cell_rect(g_array_index(pocket, StCell, j));
            g_array_append_val(rects, rect);
        }
    }
    return st_area_new((StRect *)rects->data, rects->len);
}

static StRoom room_of(const StWorld *world, uint32_t label)
{
    const StPiece *piece = st_components_piece(&world->indexes->rooms, label);
    if (piece->cells == 0 || piece->edge_cells > 0)
        return (StRoom){0};
    bool wants_roof = piece->tagged_cells == 0;
    bool small = piece->cells <= world->defs->tuning.max_roofed_cells;
    return (StRoom){piece->cells, .roofed = wants_roof && small, .too_large = wants_roof && !small};
}

StRoom st_world_room_at(const StWorld *world, StCell cell)
{
    return room_of(world, st_components_label(&world->indexes->rooms, cell));
}

uint32_t st_world_region_label(const StWorld *world, StCell cell)
{
    return st_components_label(&world->indexes->regions, cell);
}

uint32_t st_world_room_label(const StWorld *world, StCell cell)
{
    return st_components_label(&world->indexes->rooms, cell);
}

int32_t st_world_room_count(const StWorld *world)
{
    int32_t count = 0;
    for (uint32_t label = 1; label < world->indexes->rooms.pieces->len; label++)
        count += room_of(world, label).cells > 0;
    return count;
}

bool st_world_roofed(const StWorld *world, StCell cell)
{
    return st_world_tile(world, ST_LAYER_ROOF, cell) != 0 ||
           (st_world_room_at(world, cell).roofed && st_world_can_bear_roof(world, cell));
}

static StRow plant_for(const StWorld *world, StCell cell)
{
    const StZone *zone = st_world_zone_at(world, cell);
    bool growing = zone != NULL && zone->kind == ST_ZONE_GROWING;
    return growing ? st_defs_item(world->defs, zone->crop)->plant : 0;
}

bool st_world_awaits_sowing(const StWorld *world, StCell cell)
{
    if (plant_for(world, cell) == 0)
        return false;
    StRow terrain = st_world_tile(world, ST_LAYER_TERRAIN, cell);
    return st_defs_terrain(world->defs, terrain)->fertile && st_world_walkable(world, cell) &&
           st_world_tile(world, ST_LAYER_FLOOR, cell) == 0 &&
           st_world_thing_at(world, cell) == NULL &&
           st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell) == NULL &&
           st_world_mark_at(world, ST_MARK_SLOT_FLOOR, cell) == NULL;
}

bool st_world_awaits_reaping(const StWorld *world, StCell cell)
{
    const StThing *thing = plant_for(world, cell) != 0 ? st_world_thing_at(world, cell) : NULL;
    return thing != NULL && st_thing_is_plant(world, thing) &&
           thing->growth_permille == ST_FULL_GROWTH &&
           (!st_thing_is_used_up(world, thing) || thing->row != plant_for(world, cell));
}

int64_t st_world_count(const StWorld *world, StRowRef what)
{
    return world->indexes->counts[what.registry][what.row];
}

int64_t st_world_stock(const StWorld *world, StRow item)
{
    return world->indexes->items[item].stock;
}

int64_t st_world_bed_count(const StWorld *world)
{
    int64_t beds = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_THINGS)
        if (st_defs_thing(world->defs, row)->rest_permille > 0)
            beds += world->indexes->counts[ST_REGISTRY_THINGS][row];
    return beds;
}

int32_t st_world_colonist_count(const StWorld *world)
{
    int64_t count = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_CREATURES)
        if (st_defs_creature(world->defs, row)->mind == ST_MIND_COLONIST)
            count += world->indexes->counts[ST_REGISTRY_CREATURES][row];
    return (int32_t)count;
}

StRect st_footprint(const StDefs *defs, StRow thing, StCell cell, StFacing facing)
{
    const StThingDef *def = st_defs_thing(defs, thing);
    bool turned = facing == ST_FACING_WEST || facing == ST_FACING_EAST;
    return (StRect){cell.x, cell.y, turned ? def->height : def->width,
                    turned ? def->width : def->height};
}

StRect st_thing_rect(const StWorld *world, const StThing *thing)
{
    return st_footprint(world->defs, thing->row, thing->entity.cell, thing->facing);
}

bool st_thing_is_plant(const StWorld *world, const StThing *thing)
{
    return st_defs_thing(world->defs, thing->row)->gather != ST_GATHER_NONE;
}

bool st_thing_is_used_up(const StWorld *world, const StThing *thing)
{
    return thing->node.taken >= st_defs_thing(world->defs, thing->row)->node.capacity;
}

bool st_thing_is_machine(const StWorld *world, const StThing *thing)
{
    return thing != NULL && st_defs_thing(world->defs, thing->row)->machine.kind != ST_MACHINE_NONE;
}

bool st_thing_is_bed(const StWorld *world, const StThing *thing)
{
    return thing != NULL && st_defs_thing(world->defs, thing->row)->rest_permille > 0;
}

StCell st_thing_head_cell(const StWorld *world, const StThing *thing)
{
    StRect rect = st_thing_rect(world, thing);
    return (StCell){thing->facing == ST_FACING_WEST ? rect.x + rect.width - 1 : rect.x,
                    thing->facing == ST_FACING_NORTH ? rect.y + rect.height - 1 : rect.y};
}

StCell st_thing_output_cell(const StWorld *world, const StThing *thing)
{
    StRect rect = st_thing_rect(world, thing);
    const StCell fronts[] = {
        [ST_FACING_SOUTH] = {rect.x, rect.y + rect.height},
        [ST_FACING_WEST] = {rect.x - 1, rect.y},
        [ST_FACING_NORTH] = {rect.x, rect.y - 1},
        [ST_FACING_EAST] = {rect.x + rect.width, rect.y},
    };
    return fronts[thing->facing];
}

const StRemains *st_world_remains(const StWorld *world, StSpan remains)
{
    return remains.size > 0 ? ST_SPAN_ITEMS(const StRemains, &world->arena, remains) : NULL;
}

int32_t st_remains_decay(const StWorld *world, const StRemains *remains)
{
    StGauge decay = {.per_day = world->defs->tuning.decay_per_day, .since = remains->died_at};
    return st_gauge_level(&decay, world->globals.tick);
}

StRect st_mark_rect(const StWorld *world, const StMark *mark)
{
    return mark->thing != 0
               ? st_footprint(world->defs, mark->thing, mark->entity.cell, mark->facing)
               : st_cell_rect(mark->entity.cell);
}

StMarkSlot st_mark_slot(const StMark *mark)
{
    return mark->floor != 0 ? ST_MARK_SLOT_FLOOR : ST_MARK_SLOT_ABOVE;
}

StRowRef st_mark_subject(const StMark *mark)
{
    if (mark->floor != 0)
        return (StRowRef){ST_REGISTRY_FLOORS, mark->floor};
    if (mark->wall != 0)
        return (StRowRef){ST_REGISTRY_WALLS, mark->wall};
    return (StRowRef){ST_REGISTRY_THINGS, mark->thing};
}

StRect st_entity_rect(const StWorld *world, const StEntity *entity)
{
    if (st_id_pool(entity->id) == ST_POOL_ZONES || !st_world_contains(world, entity->cell))
        return (StRect){0};
    switch (st_id_pool(entity->id)) {
    case ST_POOL_THINGS:
        return st_thing_rect(world, (const StThing *)entity);
    case ST_POOL_MARKS:
        return st_mark_rect(world, (const StMark *)entity);
    default:
        return st_cell_rect(entity->cell);
    }
}

int st_pawn_heading(const StWorld *world, const StPawn *pawn)
{
    const StWalk *walk = &pawn->walk;
    if ((uint32_t)walk->strides_done + 1 >= walk->path.size)
        return -1;
    return st_world_text(world, walk->path)[walk->strides_done] - '0';
}

StCell st_pawn_next_cell(const StWorld *world, const StPawn *pawn)
{
    int heading = st_pawn_heading(world, pawn);
    return heading >= 0 ? st_cell_step(pawn->entity.cell, heading) : pawn->entity.cell;
}

bool st_pawn_asleep(const StPawn *pawn)
{
    return pawn->job.kind == ST_JOB_SLEEP && pawn->job.step == ST_STEP_WORK;
}
