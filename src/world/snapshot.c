#include "world/snapshot.h"

#include "world/indexes.h"
#include "world/rewrite.h"

enum {
    BLOCK_BYTES = 16384,

    /* A list of blocks for each tile layer, then for each pool, then for the arena. */
    FIRST_POOL_PART = ST_TILE_PLANE_COUNT,
    ARENA_PART = FIRST_POOL_PART + ST_POOL_COUNT,
    PART_COUNT,
};

struct StSnapshot {
    gatomicrefcount references;
    StDefs *defs;
    StGlobals globals;
    StSpan legends[ST_ROW_LAYER_COUNT];
    StPool pools[ST_POOL_COUNT];  /* Without their chunks. */
    GPtrArray *parts[PART_COUNT]; /* GBytes */
};

static GBytes *block_of(const StSnapshot *snapshot, int part, guint block)
{
    bool there = snapshot != NULL && block < snapshot->parts[part]->len;
    return there ? g_ptr_array_index(snapshot->parts[part], block) : NULL;
}

static bool holds(GBytes *block, const uint8_t *bytes, size_t size)
{
    return block != NULL && g_bytes_get_size(block) == size &&
           memcmp(g_bytes_get_data(block, NULL), bytes, size) == 0;
}

/* Most planes are the same all over, so a block is often like the one before it too. */
static void add_block(StSnapshot *snapshot, const StSnapshot *previous, int part,
                      const uint8_t *bytes, size_t size)
{
    guint number = snapshot->parts[part]->len;
    GBytes *like = block_of(previous, part, number);
    if (!holds(like, bytes, size)) {
        like = number > 0 ? block_of(snapshot, part, number - 1) : NULL;
        like = holds(like, bytes, size) ? like : NULL;
    }
    g_ptr_array_add(snapshot->parts[part],
                    like != NULL ? g_bytes_ref(like) : g_bytes_new(bytes, size));
}

static void add_blocks(StSnapshot *snapshot, const StSnapshot *previous, int part,
                       const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += BLOCK_BYTES)
        add_block(snapshot, previous, part, bytes + at, MIN(size - at, BLOCK_BYTES));
}

StSnapshot *st_snapshot_new(const StWorld *world, const StSnapshot *previous)
{
    StSnapshot *snapshot = g_new0(StSnapshot, 1);
    g_atomic_ref_count_init(&snapshot->references);
    snapshot->defs = st_defs_ref(world->defs);
    snapshot->globals = world->globals;
    memcpy(snapshot->legends, world->legends, sizeof snapshot->legends);
    for (int part = 0; part < PART_COUNT; part++)
        snapshot->parts[part] = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    for (int layer = 0; layer < ST_TILE_PLANE_COUNT; layer++)
        add_blocks(snapshot, previous, layer, (const uint8_t *)world->tiles[layer],
                   st_world_cell_count(world) * sizeof(StRow));
    for (int kind = 0; kind < ST_POOL_COUNT; kind++) {
        const StPool *pool = &world->entities.pools[kind];
        snapshot->pools[kind] = *pool;
        snapshot->pools[kind].chunks = NULL;
        for (uint32_t slot = 0; slot < pool->slots; slot += ST_POOL_CHUNK_RECORDS)
            add_block(snapshot, previous, FIRST_POOL_PART + kind,
                      (const uint8_t *)st_pool_slot(pool, slot),
                      (size_t)MIN(pool->slots - slot, ST_POOL_CHUNK_RECORDS) * pool->record_size);
    }
    add_blocks(snapshot, previous, ARENA_PART, world->arena.bytes->data, world->arena.bytes->len);
    return snapshot;
}

StSnapshot *st_snapshot_ref(const StSnapshot *snapshot)
{
    StSnapshot *shared = (StSnapshot *)snapshot;
    g_atomic_ref_count_inc(&shared->references);
    return shared;
}

void st_snapshot_unref(StSnapshot *snapshot)
{
    if (!g_atomic_ref_count_dec(&snapshot->references))
        return;
    for (int part = 0; part < PART_COUNT; part++)
        g_ptr_array_unref(snapshot->parts[part]);
    st_defs_unref(snapshot->defs);
    g_free(snapshot);
}

static size_t copy_block(uint8_t *out, GBytes *block)
{
    memcpy(out, g_bytes_get_data(block, NULL), g_bytes_get_size(block));
    return g_bytes_get_size(block);
}

static void copy_arena(const StSnapshot *snapshot, StArena *arena)
{
    g_byte_array_set_size(arena->bytes, 0);
    for (guint i = 0; i < snapshot->parts[ARENA_PART]->len; i++) {
        GBytes *block = block_of(snapshot, ARENA_PART, i);
        g_byte_array_append(arena->bytes, g_bytes_get_data(block, NULL),
                            (guint)g_bytes_get_size(block));
    }
}

StWorld *st_snapshot_restore(const StSnapshot *snapshot)
{
    StWorld *world =
        st_world_new_bare(snapshot->defs, snapshot->globals.width, snapshot->globals.height);
    world->globals = snapshot->globals;
    memcpy(world->legends, snapshot->legends, sizeof world->legends);

    for (int layer = 0; layer < ST_TILE_PLANE_COUNT; layer++) {
        uint8_t *out = (uint8_t *)world->tiles[layer];
        for (guint i = 0; i < snapshot->parts[layer]->len; i++)
            out += copy_block(out, block_of(snapshot, layer, i));
    }
    for (int kind = 0; kind < ST_POOL_COUNT; kind++) {
        StPool *pool = &world->entities.pools[kind];
        GPtrArray *chunks = pool->chunks;
        *pool = snapshot->pools[kind];
        pool->chunks = chunks;
        for (guint i = 0; i < snapshot->parts[FIRST_POOL_PART + kind]->len; i++) {
            uint8_t *chunk = g_malloc0_n(ST_POOL_CHUNK_RECORDS, pool->record_size);
            copy_block(chunk, block_of(snapshot, FIRST_POOL_PART + kind, i));
            g_ptr_array_add(chunks, chunk);
        }
    }
    copy_arena(snapshot, &world->arena);
    st_entities_reindex(&world->entities);
    st_indexes_rebuild(world);
    return world;
}

/* NULL past the pool's last slot. */
static const StEntity *record_of(const StSnapshot *snapshot, StPoolKind kind, uint32_t slot)
{
    const StPool *pool = &snapshot->pools[kind];
    if (slot >= pool->slots)
        return NULL;
    GBytes *block = block_of(snapshot, FIRST_POOL_PART + (int)kind, slot / ST_POOL_CHUNK_RECORDS);
    return g_bytes_get_region(block, pool->record_size,
                              (size_t)(slot % ST_POOL_CHUNK_RECORDS) * pool->record_size, 1);
}

static void list_changes(const StWorld *world, const StSnapshot *from, const StSnapshot *to,
                         StPoolKind kind, StRewrite *rewrite)
{
    int part = FIRST_POOL_PART + (int)kind;
    /* Their names and cells lie in the arena, and can change where the record doesn't. */
    bool named = kind == ST_POOL_PAWNS || kind == ST_POOL_ZONES;
    uint32_t slots = MAX(from->pools[kind].slots, to->pools[kind].slots);
    for (uint32_t first = 0; first < slots; first += ST_POOL_CHUNK_RECORDS) {
        guint block = first / ST_POOL_CHUNK_RECORDS;
        if (!named && block_of(from, part, block) == block_of(to, part, block))
            continue;
        for (uint32_t slot = first; slot < MIN(first + ST_POOL_CHUNK_RECORDS, slots); slot++) {
            const StEntity *old = record_of(from, kind, slot);
            StSlotChange change = {kind, slot, record_of(to, kind, slot)};
            if (old == NULL || change.record == NULL ||
                memcmp(old, change.record, to->pools[kind].record_size) != 0 ||
                (named && st_rewrite_changes_spans(rewrite, world, old)))
                g_array_append_val(rewrite->slots, change);
        }
    }
}

static void list_patches(const StSnapshot *from, const StSnapshot *to, int plane, GArray *patches)
{
    for (guint i = 0; i < to->parts[plane]->len; i++) {
        GBytes *block = block_of(to, plane, i);
        StPatch patch = {(size_t)i * BLOCK_BYTES / sizeof(StRow),
                         g_bytes_get_size(block) / sizeof(StRow), g_bytes_get_data(block, NULL)};
        if (block != block_of(from, plane, i))
            g_array_append_val(patches, patch);
    }
}

bool st_snapshot_rewind(StWorld *world, const StSnapshot *from, const StSnapshot *to)
{
    if (from->defs != to->defs || from->globals.width != to->globals.width ||
        from->globals.height != to->globals.height || from->globals.tick != to->globals.tick)
        return false;

    g_auto(StRewrite) rewrite = st_rewrite_new(to->pools);
    copy_arena(to, &rewrite.arena);
    for (StPoolKind kind = 0; kind < ST_POOL_COUNT; kind++)
        list_changes(world, from, to, kind, &rewrite);
    for (int plane = 0; plane < ST_TILE_PLANE_COUNT; plane++)
        list_patches(from, to, plane, rewrite.patches[plane]);
    if (!st_rewrite_apply(&rewrite, world))
        return false;
    world->globals = to->globals;
    memcpy(world->legends, to->legends, sizeof world->legends);
    return true;
}

StTick st_snapshot_tick(const StSnapshot *snapshot)
{
    return snapshot->globals.tick;
}

size_t st_snapshot_size(const StSnapshot *snapshot, const StSnapshot *previous)
{
    size_t size = sizeof *snapshot;
    for (int part = 0; part < PART_COUNT; part++) {
        for (guint i = 0; i < snapshot->parts[part]->len; i++) {
            GBytes *block = block_of(snapshot, part, i);
            size += sizeof(gpointer);
            size += block == block_of(previous, part, i) ? 0 : g_bytes_get_size(block);
        }
    }
    return size;
}

const StDefs *st_snapshot_defs(const StSnapshot *snapshot)
{
    return snapshot->defs;
}
