#include "io/import/tiled_records.h"

#include "base/failure.h"
#include "io/colony_file.h"
#include "io/tiled/property.h"
#include "world/amounts.h"
#include "world/legend.h"
#include "world/lookup.h"
#include "world/marks.h"
#include "world/state.h"

#include <glib/gi18n.h>

/* What may lie on a cell only once. */
typedef enum {
    TAKEN_BY_THING = 1,
    TAKEN_BY_ZONE = 2,
    TAKEN_BY_MARK = 4,
    TAKEN_BY_FLOOR_MARK = 8,
} Taken;

struct StTiledRecords {
    const StTiledMap *map;
    const StDefs *defs;
    StRect bounds;
    StLosses *losses;
    StValue *lists[ST_POOL_COUNT];
    uint8_t *taken;    /* Taken flags for each cell. */
    GHashTable *keys;  /* Those in use. */
    GHashTable *names; /* Those in use: to a zone's list of rectangles, or NULL for a pawn. */
};

static const StValue *state_of(const StTiledMap *map)
{
    return st_value_get(map->colony, "state");
}

/* A copy made in Tiled has its original's key, and must get its own. */
static void keep(StTiledRecords *records, StPoolKind pool, const StValue *record)
{
    StValue *kept = st_value_ref(record);
    const char *key = st_value_get_string(record, "key");
    if (key != NULL && !g_hash_table_add(records->keys, g_strdup(key))) {
        st_value_unref(kept);
        kept = st_value_copy(record);
        st_value_remove(kept, "key");
    }
    st_value_append(records->lists[pool], kept);
}

StTiledRecords *st_tiled_records_new(const StTiledMap *map, const StDefs *defs, StRect bounds,
                                     StLosses *losses)
{
    StTiledRecords *records = g_new0(StTiledRecords, 1);
    *records = (StTiledRecords){map, defs, bounds, losses};
    records->taken = g_new0(uint8_t, (size_t)bounds.width * (size_t)bounds.height);
    records->keys = st_name_map_new();
    records->names = st_name_map_new();
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        records->lists[pool] = st_value_list();
        const StValue *unplaced = st_value_get(state_of(map), st_pools[pool].name);
        for (uint32_t i = 0; unplaced != NULL && i < unplaced->length; i++)
            keep(records, pool, unplaced->members[i].value);
    }
    return records;
}

void st_tiled_records_free(StTiledRecords *records)
{
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        st_value_unref(records->lists[pool]);
    g_hash_table_unref(records->keys);
    g_hash_table_unref(records->names);
    g_free(records->taken);
    g_free(records);
}

static StValue *read_properties(const StValue *properties)
{
    StValue *record = st_value_object();
    for (uint32_t i = 0; properties != NULL && i < properties->length; i++) {
        const char *name = st_value_get_string(properties->members[i].value, "name");
        g_autoptr(StValue) value = st_tiled_property_read(properties->members[i].value);
        if (name == NULL || value == NULL)
            continue;
        if (g_str_equal(name, ST_TILED_FOREIGN_PROPERTY) && value->kind == ST_VALUE_OBJECT)
            st_value_extend(record, value);
        else
            st_value_add(record, name, g_steal_pointer(&value));
    }
    return record;
}

static uint8_t *taken_at(const StTiledRecords *records, StCell cell)
{
    return &records->taken[(ptrdiff_t)cell.y * records->bounds.width + cell.x];
}

/* Takes all of `rect`, which is on the map, or none of it. */
static bool take(StTiledRecords *records, StRect rect, Taken flag)
{
    ST_RECT_FOREACH (cell, rect)
        if (*taken_at(records, cell) & flag)
            return false;
    ST_RECT_FOREACH (cell, rect)
        *taken_at(records, cell) |= flag;
    return true;
}

/* The object's own name, or else `stem`. */
static char *read_name(const StTiledObject *object, const char *stem)
{
    g_autoptr(StValue) name = st_tiled_text_read(object->name != NULL ? object->name : "");
    const char *text = name->kind == ST_VALUE_STRING ? name->text : object->name;
    return g_strdup(text != NULL && *text != '\0' ? text : stem);
}

static void take_name(StTiledRecords *records, StValue *record, const char *stem, StValue *rects)
{
    char *name = g_strdup(stem);
    for (int number = 2; g_hash_table_contains(records->names, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    st_value_set(record, "name", st_value_string(name));
    g_hash_table_insert(records->names, name, rects);
}

/* Rectangles of one name are one zone, with the first one's settings. */
static void add_zone(StTiledRecords *records, const StTiledObject *object, StValue *record,
                     StRect rect)
{
    g_autofree char *name = read_name(object, object->class_name);
    g_autoptr(StValue) rects = st_value_list();
    rect = st_rect_intersect(rect, records->bounds);
    bool on_map = rect.width > 0 && rect.height > 0;
    if (on_map && take(records, rect, TAKEN_BY_ZONE)) {
        st_value_append(rects, st_value_rect(rect));
    } else if (on_map) {
        g_autoptr(StArea) free_cells = st_area_new(NULL, 0);
        ST_RECT_FOREACH (cell, rect)
            if (take(records, st_cell_rect(cell), TAKEN_BY_ZONE))
                st_area_append(free_cells, cell);
        g_autoptr(GArray) pieces = st_area_to_rects(free_cells);
        for (guint i = 0; i < pieces->len; i++)
            st_value_append(rects, st_value_rect(g_array_index(pieces, StRect, i)));
    }

    StValue *earlier = g_hash_table_lookup(records->names, name);
    if (rects->length == 0) {
        st_losses_name(records->losses, on_map ? ST_LOSS_BLOCKED : ST_LOSS_OFF_MAP, name);
    } else if (earlier != NULL) {
        st_value_extend(earlier, rects);
    } else {
        take_name(records, record, name, rects);
        st_value_set(record, "kind", st_value_string(object->class_name));
        st_value_set(record, "rects", g_steal_pointer(&rects));
        keep(records, ST_POOL_ZONES, record);
    }
}

static StPoolKind choose_pool(const StTiledTile *tile, const StValue *record)
{
    if (st_value_get(record, "order") != NULL || g_str_equal(tile->kind, ST_TILED_ORDER_KIND))
        return ST_POOL_MARKS;
    int registry = st_name_choose(st_tiled_kind_names, tile->kind, NULL);
    return registry == ST_REGISTRY_THINGS  ? ST_POOL_THINGS
           : registry == ST_REGISTRY_ITEMS ? ST_POOL_ITEMS
                                           : ST_POOL_PAWNS;
}

/* Its own property or else its tile's, turned with the object. One that is misspelt stays so. */
static StFacing face(StValue *record, const StTiledTile *tile, int turns)
{
    const char *name = st_value_get_string(record, "facing");
    int facing = name != NULL ? st_name_choose(st_facing_names, name, NULL) : (int)tile->facing;
    if (facing < 0)
        return ST_FACING_SOUTH;
    facing = (facing + turns) % 4;
    st_value_set(record, "facing", st_value_string(st_facing_names[facing]));
    return (StFacing)facing;
}

void st_tiled_records_add(StTiledRecords *records, const StTiledObject *object, StRect cells,
                          int turns)
{
    g_autoptr(StValue) record = read_properties(object->record);
    const StTiledTile *tile = st_tileset_tile(object->tile);
    if (tile->kind == NULL) {
        add_zone(records, object, record, cells);
        return;
    }

    StPoolKind pool = choose_pool(tile, record);
    if (pool != ST_POOL_MARKS || st_value_get(record, "order") == NULL)
        st_value_set(record, pool == ST_POOL_MARKS ? "order" : "what",
                     st_value_string(tile->class_name));
    StCell cell = {cells.x, cells.y};
    st_value_set(record, "at", st_value_cell(cell));
    StFacing facing = pool != ST_POOL_ITEMS ? face(record, tile, turns) : ST_FACING_SOUTH;

    bool is_thing = pool == ST_POOL_THINGS;
    const char *id = st_value_get_string(record, is_thing ? "what" : "thing");
    StRow thing = id != NULL && (is_thing || pool == ST_POOL_MARKS)
                      ? st_defs_find(records->defs, ST_REGISTRY_THINGS, id)
                      : 0;
    StRect rect =
        thing != 0 ? st_footprint(records->defs, thing, cell, facing) : st_cell_rect(cell);
    Taken flag = is_thing                                ? TAKEN_BY_THING
                 : st_value_get(record, "floor") != NULL ? TAKEN_BY_FLOOR_MARK
                                                         : TAKEN_BY_MARK;
    if (!st_rect_contains(records->bounds, cell) ||
        !st_rect_contains(records->bounds,
                          (StCell){rect.x + rect.width - 1, rect.y + rect.height - 1})) {
        st_losses_name(records->losses, ST_LOSS_OFF_MAP, tile->class_name);
    } else if ((is_thing || pool == ST_POOL_MARKS) && !take(records, rect, flag)) {
        st_losses_name(records->losses, ST_LOSS_BLOCKED, tile->class_name);
    } else {
        /* More pawns than that are refused, and finding each a name would be slow. */
        bool named = pool == ST_POOL_PAWNS && records->lists[pool]->length <= ST_MAX_PAWNS;
        g_autofree char *name = named ? read_name(object, tile->class_name) : NULL;
        if (name != NULL)
            take_name(records, record, name, NULL);
        keep(records, pool, record);
    }
}

/* Whether it names an entity that was deleted in Tiled. */
static bool dangles(const StTiledRecords *records, const StField *field, const StValue *value)
{
    if (field == NULL)
        return false;
    if (field->kind == ST_KIND_ID)
        return value->kind == ST_VALUE_STRING && !g_hash_table_contains(records->keys, value->text);
    for (uint32_t i = 0; i < value->length; i++) {
        const StMember *member = &value->members[i];
        const StField *inner = field->kind == ST_KIND_RECORD && member->key != NULL
                                   ? st_record_find_field(field->type, member->key, NULL)
                                   : field->element;
        if (dangles(records, inner, member->value))
            return true;
    }
    return false;
}

/* Without the fields that dangle: a pawn forgets such a job. NULL if its holder is gone. */
static StValue *without_dangling(const StTiledRecords *records, const StRecordType *type,
                                 const StValue *record)
{
    if (!dangles(records, &(StField){.kind = ST_KIND_RECORD, .type = type}, record))
        return st_value_ref(record);
    g_autoptr(StValue) kept = st_value_object();
    for (uint32_t i = 0; record->kind == ST_VALUE_OBJECT && i < record->length; i++) {
        const StMember *member = &record->members[i];
        if (!dangles(records, st_record_find_field(type, member->key, NULL), member->value))
            st_value_add(kept, member->key, st_value_ref(member->value));
        else if (g_str_equal(member->key, "holder"))
            return NULL;
    }
    return g_steal_pointer(&kept);
}

static StValue *write_pool(StTiledRecords *records, StPoolKind pool)
{
    StValue *list = st_value_list();
    for (uint32_t i = 0; i < records->lists[pool]->length; i++) {
        const StValue *record = records->lists[pool]->members[i].value;
        StValue *kept = without_dangling(records, st_pools[pool].type, record);
        const char *what = st_value_get_string(record, "what");
        if (kept != NULL) {
            st_value_append(list, kept);
            continue;
        }
        st_losses_name(records->losses, ST_LOSS_HOLDER, what != NULL ? what : "");
        if (st_value_get_string(record, "key") != NULL)
            g_hash_table_remove(records->keys, st_value_get_string(record, "key"));
    }
    return list;
}

StWorld *st_tiled_records_finish(StTiledRecords *records, StWorld *ground, GError **error)
{
    if (records->map->colony == NULL && !records->map->has_records)
        return ground;

    g_autoptr(StWorld) tiles = ground;
    g_autoptr(StValue) state = records->map->colony != NULL ? st_value_copy(state_of(records->map))
                                                            : st_state_write(tiles);
    /* Tiled doesn't say which way a resized map was shifted, so these would be out of place. */
    const StValue *width = st_value_get(state, "width");
    const StValue *height = st_value_get(state, "height");
    if (width == NULL || height == NULL || width->number != records->bounds.width ||
        height->number != records->bounds.height) {
        for (int kind = 0; kind < ST_AMOUNT_COUNT; kind++) {
            const StValue *runs = st_value_get(state, st_amount_names[kind]);
            if (runs != NULL && runs->length > 0)
                st_losses_name(records->losses, ST_LOSS_AMOUNT, st_amount_names[kind]);
            st_value_remove(state, st_amount_names[kind]);
        }
    }
    st_value_set(state, "width", st_value_int(records->bounds.width));
    st_value_set(state, "height", st_value_int(records->bounds.height));
    st_value_set(state, "layers", st_layers_write(tiles));
    /* Items first, since those that go with their holder leave others dangling. */
    st_value_set(state, st_pools[ST_POOL_ITEMS].name, write_pool(records, ST_POOL_ITEMS));
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        if (pool != ST_POOL_ITEMS)
            st_value_set(state, st_pools[pool].name, write_pool(records, pool));

    StWorld *world = st_state_read(tiles->defs, state, error);
    if (world != NULL) {
        uint32_t marks = world->entities.pools[ST_POOL_MARKS].count;
        st_world_prune_all_marks(world);
        st_losses_count(records->losses, ST_LOSS_DESIGNATION,
                        marks - world->entities.pools[ST_POOL_MARKS].count);
    }
    return world;
}

StScenario *st_tiled_records_setting(const StTiledMap *map, GError **error)
{
    g_autoptr(StValue) colony = st_value_copy(map->colony);
    st_value_set(colony, "state",
                 st_value_object_of("width", st_value_int(1), "height", st_value_int(1), NULL));
    StScenario *setting = st_colony_read(colony, error);
    if (setting == NULL)
        g_prefix_error(error, _("property \"%s\": "), ST_TILED_COLONY_PROPERTY);
    return setting;
}
