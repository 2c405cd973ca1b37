/* The reading half of state.h. */
#include "world/state.h"

#include "base/failure.h"
#include "world/admit.h"
#include "world/amounts.h"
#include "world/indexes.h"
#include "world/legend.h"
#include "world/verify.h"

#include <glib/gi18n.h>

typedef struct {
    StWorld *world;
    const StValue *lists[ST_POOL_COUNT];
    GPtrArray *entities[ST_POOL_COUNT]; /* In the order of the lists. */
} Reading;

static void reading_clear(Reading *reading)
{
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        g_clear_pointer(&reading->entities[pool], g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

/* One step for the entity at `position` in the list of `pool`. */
typedef bool (*Pass)(Reading *reading, StPoolKind pool, guint position, GError **error);

static const StValue *value_at(const Reading *reading, StPoolKind pool, guint position)
{
    return reading->lists[pool]->members[position].value;
}

static bool add_keyed(Reading *reading, StPoolKind pool, guint position, GError **error)
{
    const StValue *value = value_at(reading, pool, position);
    if (!st_value_expect(value, ST_VALUE_OBJECT, error))
        return false;
    const StValue *written = st_value_get(value, "key");
    StKey key = 0;
    if (written == NULL)
        return true;
    if (!st_key_read(written, &key, error))
        return st_error_in_member(error, "key");
    if (st_entities_find(&reading->world->entities, key) != NULL)
        return st_fail(error, _("another entity has the key \"%s\" too; take this one's off"),
                       written->text);
    reading->entities[pool]->pdata[position] =
        st_entities_add(&reading->world->entities, pool, key);
    return true;
}

static bool read_fields(Reading *reading, StPoolKind pool, guint position, GError **error)
{
    const StValue *value = value_at(reading, pool, position);
    /* One typed in by hand gets its key from what it says. */
    if (reading->entities[pool]->pdata[position] == NULL)
        reading->entities[pool]->pdata[position] =
            st_entities_add(&reading->world->entities, pool, st_value_hash(value));
    StFieldContext context = st_world_context(reading->world);
    context.skipped_keys = (const char *[]){"key", NULL};
    return st_record_read(st_pools[pool].type, reading->entities[pool]->pdata[position], value,
                          &context, error);
}

static bool check_fields(Reading *reading, StPoolKind pool, guint position, GError **error)
{
    return st_entity_check(reading->world, reading->entities[pool]->pdata[position], error);
}

static bool run_pass(Reading *reading, Pass pass, GError **error)
{
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        for (guint i = 0; i < reading->entities[pool]->len; i++)
            if (!pass(reading, pool, i, error))
                return st_error_in_element(error, i) ||
                       st_error_in_member(error, st_pools[pool].name);
    return true;
}

static bool read_entities(StWorld *world, const StValue *state, GError **error)
{
    g_auto(Reading) reading = {.world = world};
    size_t total = 0;
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        const StValue *list = reading.lists[pool] = st_value_get(state, st_pools[pool].name);
        uint32_t count = list != NULL ? list->length : 0;
        total += count;
        if ((list != NULL && !st_value_expect(list, ST_VALUE_LIST, error)) ||
            !st_world_check_room(world, total, pool == ST_POOL_PAWNS ? count : 0, error))
            return st_error_in_member(error, st_pools[pool].name);
        reading.entities[pool] = g_ptr_array_new();
        g_ptr_array_set_size(reading.entities[pool], (int)count);
    }
    /* Every key is known before any field is read, since entities refer to one another. */
    if (!run_pass(&reading, add_keyed, error) || !run_pass(&reading, read_fields, error) ||
        !run_pass(&reading, check_fields, error))
        return false;
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        if (!st_entities_check_apart(world, reading.entities[pool], error))
            return st_error_in_member(error, st_pools[pool].name);
    return st_entities_check_names(world, error);
}

/* A bare world of the right size. */
static StWorld *read_globals(const StDefs *defs, const StValue *state, GError **error)
{
    if (!st_value_expect(state, ST_VALUE_OBJECT, error))
        return NULL;
    g_autoptr(StValue) fields = st_value_copy(state);
    st_value_remove(fields, "layers");
    for (StAmountKind kind = 0; kind < ST_AMOUNT_COUNT; kind++)
        st_value_remove(fields, st_amount_names[kind]);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        st_value_remove(fields, st_pools[pool].name);

    StArena arena;
    st_arena_init(&arena);
    StGlobals globals;
    StFieldContext context = {.arena = &arena, .registries = defs->names};
    if (!st_record_read(&st_globals_type, &globals, fields, &context, error)) {
        st_arena_clear(&arena);
        return NULL;
    }
    StWorld *world = st_world_new_bare(defs, globals.width, globals.height);
    st_arena_clear(&world->arena);
    world->arena = arena;
    world->globals = globals;
    return world;
}

static bool read_contents(StWorld *world, const StValue *state, GError **error)
{
    if (!st_layers_read(world, st_value_get(state, "layers"), error))
        return st_error_in_member(error, "layers");
    for (StAmountKind kind = 0; kind < ST_AMOUNT_COUNT; kind++) {
        const StValue *runs = st_value_get(state, st_amount_names[kind]);
        if (runs != NULL && !st_amounts_read(world, kind, runs, error))
            return st_error_in_member(error, st_amount_names[kind]);
    }
    if (!st_globals_check(world, error) || !read_entities(world, state, error))
        return false;
    st_indexes_rebuild(world);
    /* A save that was edited by hand, or whose data has changed, gets put right as time runs. */
    if (world->globals.settled && world->defs->faults->len == 0 &&
        !st_world_verify_settled(world, NULL))
        world->globals.settled = false;
    return true;
}

StWorld *st_state_read(const StDefs *defs, const StValue *state, GError **error)
{
    g_autoptr(StWorld) world = read_globals(defs, state, error);
    if (world == NULL || !read_contents(world, state, error)) {
        st_error_in_member(error, "state");
        return NULL;
    }
    return g_steal_pointer(&world);
}

StWorld *st_world_rebind(const StWorld *world, const StDefs *defs, GError **error)
{
    g_autoptr(StValue) state = st_state_write(world);
    return st_state_read(defs, state, error);
}
