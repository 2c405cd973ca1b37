/* The half of excerpt.h that only looks. */
#include "edit/excerpt.h"

#include "base/failure.h"
#include "world/entities.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

enum {
    PART_COUNT = (int)ST_LAYER_COUNT + (int)ST_POOL_COUNT,
};

static const char *part_name(int part)
{
    return part < ST_LAYER_COUNT ? st_layer_names[part] : st_pools[part - ST_LAYER_COUNT].name;
}

bool st_parts_read(const StValue *names, StParts *parts, GError **error)
{
    *parts = names == NULL ? ST_ALL_PARTS : 0;
    if (names == NULL)
        return true;
    if (!st_value_expect(names, ST_VALUE_LIST, error))
        return false;
    const char *choices[PART_COUNT + 1] = {0};
    for (int part = 0; part < PART_COUNT; part++)
        choices[part] = part_name(part);
    for (uint32_t i = 0; i < names->length; i++) {
        const StValue *name = names->members[i].value;
        int part = st_value_expect(name, ST_VALUE_STRING, error)
                       ? st_name_choose(choices, name->text, error)
                       : -1;
        if (part < 0)
            return st_error_in_element(error, i);
        *parts |= ST_LAYER_PART(part);
    }
    return true;
}

StValue *st_parts_write(StParts parts)
{
    StValue *names = st_value_list();
    for (int part = 0; part < PART_COUNT; part++)
        if (parts & ST_LAYER_PART(part))
            st_value_append(names, st_value_string(part_name(part)));
    return names;
}

/* What holds or contains an item decides where it goes. */
static const StEntity *carrier_of(const StWorld *world, const StEntity *entity)
{
    const StItem *item = st_world_item(world, entity->id);
    if (item == NULL)
        return entity;
    if (item->holder.bits != 0)
        return st_entities_get(&world->entities, item->holder);
    const StThing *thing = st_world_thing_at(world, entity->cell);
    bool contains = thing != NULL && st_defs_thing(world->defs, thing->row)->slots > 0;
    return contains ? &thing->entity : entity;
}

static bool touches_zone(const StExcerpt *excerpt, const StZone *zone)
{
    const StRect *rects = ST_SPAN_ITEMS(const StRect, &excerpt->world->arena, zone->rects);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StRect, zone->rects); i++)
        if (st_area_touches(excerpt->area, rects[i]))
            return true;
    return false;
}

static bool holds(const StExcerpt *excerpt, const StEntity *carrier)
{
    const StZone *zone = st_world_zone(excerpt->world, carrier->id);
    StRect rect = st_entity_rect(excerpt->world, carrier);
    return excerpt->parts & ST_POOL_PART(st_id_pool(carrier->id)) &&
           (zone != NULL ? touches_zone(excerpt, zone)
                         : rect.width > 0 && st_area_covers(excerpt->area, rect));
}

static int compare_entities(gconstpointer a, gconstpointer b)
{
    const StEntity *first = *(const StEntity *const *)a;
    const StEntity *second = *(const StEntity *const *)b;
    int by_pool = (int)st_id_pool(first->id) - (int)st_id_pool(second->id);
    return by_pool != 0 ? by_pool : (first->key > second->key) - (first->key < second->key);
}

static void add_stacks(GHashTable *near, const StWorld *world, StItem *first)
{
    ST_ITEMS_FOREACH (item, world, first)
        g_hash_table_add(near, item);
}

/* With all that it holds or contains. */
static void add_carrier(GHashTable *near, const StWorld *world, StEntity *entity)
{
    if (entity == NULL || !g_hash_table_add(near, entity))
        return;
    add_stacks(near, world, st_world_held_item(world, entity));
    const StPawn *pawn = st_world_pawn(world, entity->id);
    if (pawn != NULL)
        add_stacks(near, world, st_world_item(world, pawn->first_equipped));
    StRect rect = st_entity_rect(world, entity);
    ST_RECT_FOREACH (cell, rect)
        add_stacks(near, world, st_world_item_at(world, cell));
}

/* A set of StEntity: at least all that touch it or belong to something that does. */
static GHashTable *entities_near(const StExcerpt *excerpt)
{
    const StWorld *world = excerpt->world;
    GHashTable *near = g_hash_table_new(NULL, NULL);
    bool has_pawns = false;
    StZone *last_zone = NULL;
    ST_AREA_FOREACH (cell, excerpt->area) {
        add_carrier(near, world, (StEntity *)st_world_thing_at(world, cell));
        for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++)
            add_carrier(near, world, (StEntity *)st_world_mark_at(world, slot, cell));
        add_stacks(near, world, st_world_item_at(world, cell));
        StZone *zone = st_world_zone_at(world, cell);
        if (zone != NULL && zone != last_zone)
            g_hash_table_add(near, zone);
        last_zone = zone;
        has_pawns |= st_world_pawns_at(world, cell) > 0;
    }
    for (StEntity *pawn = NULL;
         has_pawns && (pawn = st_pool_next(&world->entities.pools[ST_POOL_PAWNS], pawn));)
        if (st_area_contains(excerpt->area, pawn->cell))
            add_carrier(near, world, pawn);
    return near;
}

GPtrArray *st_excerpt_entities(const StExcerpt *excerpt)
{
    g_autoptr(GHashTable) near = entities_near(excerpt);
    GPtrArray *found = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, near);
    for (gpointer entity; g_hash_table_iter_next(&each, &entity, NULL);)
        if (holds(excerpt, carrier_of(excerpt->world, entity)))
            g_ptr_array_add(found, entity);
    g_ptr_array_sort(found, compare_entities);
    return found;
}

GPtrArray *st_excerpt_displaced(const StExcerpt *excerpt, const StExcerpt *leaving)
{
    StParts parts = excerpt->parts & ~ST_POOL_PART(ST_POOL_PAWNS);
    g_autoptr(GHashTable) near = entities_near(excerpt);
    GPtrArray *found = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, near);
    for (gpointer entity; g_hash_table_iter_next(&each, &entity, NULL);) {
        const StEntity *carrier = carrier_of(excerpt->world, entity);
        if (parts & ST_POOL_PART(st_id_pool(carrier->id)) &&
            st_area_touches(excerpt->area, st_entity_rect(excerpt->world, carrier)) &&
            (leaving == NULL || !holds(leaving, carrier)))
            g_ptr_array_add(found, entity);
    }
    g_ptr_array_sort(found, compare_entities);
    return found;
}

/* What blocks a cell whose three tiles are those, or row 0. */
static StRowRef obstacle_of(const StDefs *defs, const StRow *tiles)
{
    StRow floor = tiles[ST_LAYER_FLOOR];
    StRow terrain = tiles[ST_LAYER_TERRAIN];
    if (tiles[ST_LAYER_WALL] != 0)
        return (StRowRef){ST_REGISTRY_WALLS, tiles[ST_LAYER_WALL]};
    if (floor != 0)
        return (StRowRef){ST_REGISTRY_FLOORS,
                          st_defs_floor(defs, floor)->speed_permille == 0 ? floor : 0};
    return (StRowRef){ST_REGISTRY_TERRAIN,
                      st_defs_terrain(defs, terrain)->speed_permille == 0 ? terrain : 0};
}

/* `thing` is the row of what lands there, or 0 if that is no thing. */
static bool check_cell(const StExcerpt *excerpt, StRow thing, StCell from, const StWorld *onto,
                       StCell to, GError **error)
{
    if (!(excerpt->parts & ST_LAYER_PART(ST_LAYER_TERRAIN)) &&
        !st_world_check_footing(onto, thing, to, error))
        return false;
    StRow before[ST_ROW_LAYER_COUNT];
    StRow after[ST_ROW_LAYER_COUNT];
    for (int layer = 0; layer < ST_ROW_LAYER_COUNT; layer++) {
        before[layer] = st_world_tile(excerpt->world, layer, from);
        after[layer] =
            excerpt->parts & ST_LAYER_PART(layer) ? before[layer] : st_world_tile(onto, layer, to);
    }
    StRowRef obstacle = obstacle_of(onto->defs, after);
    bool afloat = obstacle.registry == ST_REGISTRY_TERRAIN &&
                  st_defs_thing(onto->defs, thing)->clearance == ST_CLEARANCE_SURFACE;
    return obstacle.row == 0 || afloat || obstacle_of(onto->defs, before).row != 0 ||
           st_refuse(error, _("cell %d,%d is blocked by %s"), to.x, to.y,
                     st_defs_label(onto->defs, obstacle.registry, obstacle.row));
}

bool st_excerpt_check_landing(const StExcerpt *excerpt, const StTransform *transform,
                              const StWorld *onto, GError **error)
{
    if (excerpt->area->runs->len == 0)
        return st_fail(error, _("it has no cells"));
    StRect landing = st_transform_rect(transform, st_area_bounds(excerpt->area));
    if (!st_world_check_on_map(onto, landing, error))
        return false;
    StParts ground = ST_LAYER_PART(ST_ROW_LAYER_COUNT) - 1;
    if ((excerpt->parts & ground) == ground)
        return true;
    g_autoptr(GPtrArray) entities = st_excerpt_entities(excerpt);
    for (guint i = 0; i < entities->len; i++) {
        const StEntity *entity = entities->pdata[i];
        StRect rect = st_id_pool(entity->id) != ST_POOL_MARKS
                          ? st_entity_rect(excerpt->world, entity)
                          : (StRect){0};
        const StThing *thing = st_world_thing(excerpt->world, entity->id);
        ST_RECT_FOREACH (cell, rect)
            if (!check_cell(excerpt, thing != NULL ? thing->row : 0, cell, onto,
                            st_transform_cell(transform, cell), error))
                return false;
    }
    return true;
}
