#include "world/agenda.h"

#include "world/growth.h"
#include "world/indexes.h"
#include "world/light.h"

enum {
    SPARE_NOTES = 256,
};

static StTick or_never(StTick tick)
{
    return tick > 0 ? tick : ST_NEVER;
}

static StTick wake_tick(const StWorld *world, const StEntity *entity)
{
    switch (st_id_pool(entity->id)) {
    case ST_POOL_PAWNS:
        return ((const StPawn *)entity)->wakes_at;
    case ST_POOL_THINGS: {
        const StThing *thing = (const StThing *)entity;
        StTick ripens = st_thing_ripens_at(world, thing);
        StTick fuel = st_thing_fuel_matters_at(world, thing);
        return MIN(MIN(ripens, fuel), or_never(thing->due_at));
    }
    case ST_POOL_ITEMS:
        return or_never(((const StItem *)entity)->spoils_at);
    case ST_POOL_MARKS:
        return or_never(((const StMark *)entity)->retry_at);
    default:
        return ST_NEVER;
    }
}

static StTick tick_of(StHeapEntry entry)
{
    return (StTick)(entry.major >> 1);
}

/* NULL if the note has lapsed. */
static StEntity *entity_of(const StWorld *world, StHeapEntry entry)
{
    StEntity *entity = st_entities_find(&world->entities, entry.minor);
    return entity != NULL && wake_tick(world, entity) == tick_of(entry) ? entity : NULL;
}

/* Otherwise a note goes only when its tick comes, which in Design mode is never. */
static void drop_lapsed(StWorld *world)
{
    StHeap old = world->indexes->agenda;
    world->indexes->agenda = (StHeap){0};
    for (StHeapEntry last = {0}; old.length > 0;) {
        StHeapEntry entry = st_heap_pop(&old);
        if ((entry.major != last.major || entry.minor != last.minor) &&
            entity_of(world, entry) != NULL)
            st_heap_push(&world->indexes->agenda, entry);
        last = entry;
    }
    st_heap_clear(&old);
}

void st_agenda_add(StWorld *world, const StEntity *entity)
{
    StTick tick = wake_tick(world, entity);
    /* Pawns come last, to see what the others have done. */
    uint64_t system = st_id_pool(entity->id) == ST_POOL_PAWNS;
    if (world->indexes->agenda.length > 4 * st_entities_total(&world->entities) + SPARE_NOTES)
        drop_lapsed(world);
    if (tick != ST_NEVER)
        st_heap_push(&world->indexes->agenda,
                     (StHeapEntry){(uint64_t)tick << 1 | system, entity->key});
}

StTick st_agenda_next_tick(const StWorld *world)
{
    const StHeap *agenda = &world->indexes->agenda;
    return agenda->length > 0 ? tick_of(agenda->entries[0]) : ST_NEVER;
}

StEntity *st_agenda_take(StWorld *world)
{
    while (st_agenda_next_tick(world) <= world->globals.tick) {
        StEntity *entity = entity_of(world, st_heap_pop(&world->indexes->agenda));
        if (entity != NULL)
            return entity;
    }
    return NULL;
}

bool st_agenda_is_complete(const StWorld *world)
{
    const StHeap *agenda = &world->indexes->agenda;
    g_autoptr(GHashTable) noted = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; i < agenda->length; i++)
        g_hash_table_add(noted, entity_of(world, agenda->entries[i]));
    for (int pool = 0; pool < ST_POOL_COUNT; pool++) {
        const StPool *records = &world->entities.pools[pool];
        for (const StEntity *each = NULL; (each = st_pool_next(records, each)) != NULL;)
            if (wake_tick(world, each) != ST_NEVER && !g_hash_table_contains(noted, each))
                return false;
    }
    return true;
}
