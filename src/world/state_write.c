/* The writing and hashing half of state.h. */
#include "world/state.h"

#include "base/value_print.h"
#include "world/amounts.h"
#include "world/legend.h"

StValue *st_entity_write(const StWorld *world, const StEntity *entity)
{
    StFieldContext context = st_world_context(world);
    StValue *value = st_record_write(st_pools[st_id_pool(entity->id)].type, entity, &context);
    st_value_add(value, "key", st_key_write(entity->key));
    StMember key = value->members[value->length - 1];
    memmove(value->members + 1, value->members, (value->length - 1) * sizeof key);
    value->members[0] = key;
    return value;
}

static StValue *write_entity_as_text(const StWorld *world, const StEntity *entity)
{
    g_autoptr(StValue) value = st_entity_write(world, entity);
    return st_value_take_text(ST_VALUE_FOREIGN, st_value_to_json(value));
}

static StValue *write_state(const StWorld *world,
                            StValue *(*write_entity)(const StWorld *, const StEntity *))
{
    StFieldContext context = st_world_context(world);
    StValue *state = st_record_write(&st_globals_type, &world->globals, &context);
    st_value_add(state, "layers", st_layers_write(world));
    for (StAmountKind kind = 0; kind < ST_AMOUNT_COUNT; kind++)
        st_value_add(state, st_amount_names[kind], st_amounts_write(world, kind));
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        g_autoptr(GPtrArray) entities = st_entities_sorted(&world->entities, pool);
        StValue *list = st_value_list();
        for (guint i = 0; i < entities->len; i++)
            st_value_append(list, write_entity(world, g_ptr_array_index(entities, i)));
        st_value_add(state, st_pools[pool].name, list);
    }
    return state;
}

StValue *st_state_write(const StWorld *world)
{
    return write_state(world, st_entity_write);
}

StValue *st_state_write_for_printing(const StWorld *world)
{
    return write_state(world, write_entity_as_text);
}

static uint64_t hash_layer(uint64_t hash, const StWorld *world, int layer)
{
    const StRow *tiles = world->tiles[layer];
    size_t cells = st_world_cell_count(world);
    for (size_t first = 0, end = 0; first < cells; first = end) {
        StRow row = tiles[first];
        while (end < cells && tiles[end] == row)
            end++;
        bool named = layer < ST_ROW_LAYER_COUNT && row != 0;
        hash = st_hash_mix(hash, named ? st_hash_text(st_defs_id(world->defs, layer, row)) : row);
        hash = st_hash_mix(hash, end);
    }
    return hash;
}

uint64_t st_world_hash(const StWorld *world)
{
    StFieldContext context = st_world_context(world);
    g_autoptr(StValue) globals = st_record_write(&st_globals_type, &world->globals, &context);
    uint64_t hash = st_value_hash(globals);
    for (int layer = 0; layer < ST_TILE_PLANE_COUNT; layer++)
        hash = hash_layer(hash, world, layer);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        g_autoptr(GPtrArray) entities = st_entities_sorted(&world->entities, pool);
        for (guint i = 0; i < entities->len; i++) {
            g_autoptr(StValue) entity = st_entity_write(world, g_ptr_array_index(entities, i));
            hash = st_hash_mix(hash, st_value_hash(entity));
        }
    }
    return hash;
}
