/* The zone mutators of entities.h. */
#include "world/entities.h"

#include "world/indexes.h"
#include "world/lookup.h"

StZone *st_world_add_zone(StWorld *world, const char *name, StZoneKind kind)
{
    StZone *zone = (StZone *)st_world_new_entity(world, ST_POOL_ZONES, name, ST_NO_CELL);
    zone->name = st_arena_add_text(&world->arena, name);
    zone->kind = kind;
    st_indexes_put(world, &zone->entity, true);
    return zone;
}

StArea *st_zone_area(const StWorld *world, const StZone *zone)
{
    return st_area_new(ST_SPAN_ITEMS(StRect, &world->arena, zone->rects),
                       ST_SPAN_LENGTH(StRect, zone->rects));
}

/* The same cells always give the same rectangles, however they were painted. */
static void reshape(StWorld *world, StZone *zone, const GArray *pieces)
{
    g_autoptr(StArea) area = st_area_new((const StRect *)pieces->data, pieces->len);
    g_autoptr(GArray) rects = st_area_to_rects(area);
    st_world_begin_change(world, &zone->entity);
    st_arena_release(&world->arena, &zone->rects);
    zone->rects = st_arena_add(&world->arena, rects->data, rects->len * sizeof(StRect));
    st_world_end_change(world, &zone->entity);
}

void st_world_grow_zone(StWorld *world, StZone *zone, const StArea *area)
{
    g_autoptr(StArea) cells = st_zone_area(world, zone);
    g_array_append_vals(cells->runs, area->runs->data, area->runs->len);
    reshape(world, zone, cells->runs);
}

static void shrink(StWorld *world, StZone *zone, const StArea *taken)
{
    g_autoptr(StArea) cells = st_zone_area(world, zone);
    g_autoptr(StArea) kept = st_area_new(NULL, 0);
    ST_AREA_FOREACH (cell, cells)
        if (!st_area_contains(taken, cell))
            st_area_append(kept, cell);
    if (kept->runs->len > 0)
        reshape(world, zone, kept->runs);
    else
        st_world_remove(world, &zone->entity);
}

void st_world_unzone(StWorld *world, const StArea *area)
{
    ST_AREA_FOREACH (cell, area) {
        StZone *zone = st_world_zone_at(world, cell);
        if (zone != NULL)
            shrink(world, zone, area);
    }
}
