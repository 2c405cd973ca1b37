/* The part of indexes.h that puts a zone on its cells. Like cells gain or lose the same candidates
 * by it, so one of each kind is worked out and the rest follow it a run at a time. */
#include "world/indexes.h"

enum {
    MAX_SETS = ST_SITES_COUNT + ST_MAX_CATEGORIES * ST_RANK_COUNT,
};

/* A cell whose candidates depend on more than its rows. No row has this number. */
#define UNLIKE_ANY UINT64_MAX

typedef struct {
    StCellSet **set;
    bool member;
} Change;

typedef struct {
    StWorld *world;
    StId id; /* What the cells get: the zone's, or none. */
    bool growing;
    GHashTable *changes; /* From a kind of cell to a GArray of Change. */
} Zoning;

static uint64_t kind_at(const Zoning *zoning, size_t offset)
{
    const StWorld *world = zoning->world;
    StId *const *occupants = world->indexes->occupants;
    uint64_t thing = world->indexes->thing_rows[offset];
    uint32_t others = occupants[ST_PLANE_ITEMS][offset].bits;
    for (int slot = 0; slot < ST_MARK_SLOT_COUNT; slot++)
        others |= occupants[ST_PLANE_MARKS + slot][offset].bits;
    if (others != 0 || (thing != 0 && zoning->growing))
        return UNLIKE_ANY;
    return thing << 48 | (uint64_t)world->tiles[ST_LAYER_WALL][offset] << 32 |
           (uint64_t)world->tiles[ST_LAYER_FLOOR][offset] << 16 |
           world->tiles[ST_LAYER_TERRAIN][offset];
}

static void put_cell(const Zoning *zoning, StCell cell)
{
    StWorld *world = zoning->world;
    st_candidates_put(world, cell, false);
    world->indexes->occupants[ST_PLANE_ZONES][st_world_offset(world, cell)] = zoning->id;
    st_candidates_put(world, cell, true);
}

static GArray *put_and_note_changes(const Zoning *zoning, StCell cell)
{
    StIndexes *indexes = zoning->world->indexes;
    Change before[MAX_SETS];
    size_t count = 0;
    for (int sites = 0; sites < ST_SITES_COUNT; sites++)
        before[count++].set = &indexes->sites[sites];
    ST_ROWS_FOREACH (category, zoning->world->defs, ST_REGISTRY_CATEGORIES)
        for (int rank = 0; rank < ST_RANK_COUNT; rank++)
            before[count++].set = &indexes->vacancies[category][rank];
    for (size_t i = 0; i < count; i++)
        before[i].member = st_cell_set_has(*before[i].set, cell);

    put_cell(zoning, cell);
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
    for (size_t i = 0; i < count; i++) {
        Change after = {before[i].set, st_cell_set_has(*before[i].set, cell)};
        if (after.member != before[i].member)
            g_array_append_val(changes, after);
    }
    return changes;
}

static bool are_equal(const GArray *a, const GArray *b)
{
    for (guint i = 0; i < a->len && a->len == b->len; i++) {
        Change first = g_array_index(a, Change, i);
        Change second = g_array_index(b, Change, i);
        if (first.set != second.set || first.member != second.member)
            return false;
    }
    return a->len == b->len;
}

/* Kinds that change alike share one list, so that their runs join. */
static const GArray *changes_for(const Zoning *zoning, uint64_t kind, StCell cell)
{
    GArray *changes = g_hash_table_lookup(zoning->changes, &kind);
    if (changes != NULL)
        return changes;
    g_autoptr(GArray) noted = put_and_note_changes(zoning, cell);
    g_autoptr(GList) known = g_hash_table_get_values(zoning->changes);
    changes = noted;
    for (const GList *other = known; other != NULL; other = other->next)
        changes = are_equal(other->data, noted) ? other->data : changes;
    g_hash_table_insert(zoning->changes, g_memdup2(&kind, sizeof kind), g_array_ref(changes));
    return changes;
}

/* `changes` is NULL for cells that are done already. */
static void put_run(const Zoning *zoning, StRect run, const GArray *changes)
{
    StWorld *world = zoning->world;
    StId *ids =
        world->indexes->occupants[ST_PLANE_ZONES] + st_world_offset(world, (StCell){run.x, run.y});
    for (int32_t i = 0; i < run.width; i++)
        ids[i] = zoning->id;
    for (guint i = 0; changes != NULL && i < changes->len; i++) {
        Change change = g_array_index(changes, Change, i);
        st_cell_set_put_run(change.set, st_world_bounds(world), run, change.member);
    }
}

static void put_row(const Zoning *zoning, StRect row)
{
    size_t offset = st_world_offset(zoning->world, (StCell){row.x, row.y});
    const GArray *pending = NULL; /* For the cells from `from` up to this one. */
    int32_t from = row.x;
    uint64_t last = UNLIKE_ANY;
    for (StCell cell = {row.x, row.y}; cell.x < row.x + row.width; cell.x++) {
        uint64_t kind = kind_at(zoning, offset++);
        if (kind == UNLIKE_ANY)
            put_cell(zoning, cell);
        if (kind == last)
            continue;
        last = kind;
        const GArray *changes = kind != UNLIKE_ANY ? changes_for(zoning, kind, cell) : NULL;
        if (changes == pending)
            continue;
        put_run(zoning, (StRect){from, row.y, cell.x - from, 1}, pending);
        from = cell.x;
        pending = changes;
    }
    put_run(zoning, (StRect){from, row.y, row.x + row.width - from, 1}, pending);
}

static guint hash_kind(gconstpointer kind)
{
    return (guint)st_hash_mix(*(const uint64_t *)kind, 0);
}

void st_indexes_put_zone_cells(StWorld *world, const StZone *zone, bool member)
{
    g_autoptr(GHashTable) changes =
        g_hash_table_new_full(hash_kind, g_int64_equal, g_free, (GDestroyNotify)g_array_unref);
    Zoning zoning = {world, member ? zone->entity.id : ST_NO_ID, zone->kind == ST_ZONE_GROWING,
                     changes};
    const StRect *rects = ST_SPAN_ITEMS(const StRect, &world->arena, zone->rects);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StRect, zone->rects); i++)
        for (int32_t y = rects[i].y; y < rects[i].y + rects[i].height; y++)
            put_row(&zoning, (StRect){rects[i].x, y, rects[i].width, 1});
}
