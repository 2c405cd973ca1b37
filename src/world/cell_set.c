/* A pyramid of 4×4 bit masks: a bit of level 0 is a cell, and a bit higher up says that the mask
 * below it isn't empty. */
#include "world/cell_set.h"

#include <string.h>

enum {
    MAX_LEVELS = 5,
};

struct StCellSet {
    int32_t levels;
    int32_t widths[MAX_LEVELS];
    size_t starts[MAX_LEVELS];
    size_t mask_count;
    StSieve sieves[ST_MAX_SIEVES];
    uint16_t masks[];
};

static StCellSet *cell_set_new(StRect bounds)
{
    StCellSet shape = {0};
    do {
        bounds.width = (bounds.width + 3) / 4;
        bounds.height = (bounds.height + 3) / 4;
        g_assert(shape.levels < MAX_LEVELS);
        shape.widths[shape.levels] = bounds.width;
        shape.starts[shape.levels++] = shape.mask_count;
        shape.mask_count += (size_t)bounds.width * (size_t)bounds.height;
    } while (bounds.width > 1 || bounds.height > 1);

    StCellSet *set = g_malloc0(sizeof shape + shape.mask_count * sizeof(uint16_t));
    *set = shape;
    return set;
}

static void drop_sieves(StCellSet *set)
{
    for (int i = 0; i < ST_MAX_SIEVES; i++)
        g_clear_pointer(&set->sieves[i].left, g_free);
}

void st_cell_set_free(StCellSet *set)
{
    if (set != NULL)
        drop_sieves(set);
    g_free(set);
}

StCellSet *st_cell_set_copy(const StCellSet *set)
{
    StCellSet *copy = g_memdup2(set, sizeof *set + set->mask_count * sizeof(uint16_t));
    memset(copy->sieves, 0, sizeof copy->sieves);
    return copy;
}

StSieve *st_cell_set_sieves(const StCellSet *set)
{
    return (StSieve *)set->sieves;
}

static size_t mask_at(const StCellSet *set, int32_t level, StCell block)
{
    return set->starts[level] + (size_t)(block.y * set->widths[level] + block.x);
}

static void put(StCellSet *set, StCell cell, bool member)
{
    for (int32_t level = 0; level < set->levels; level++) {
        unsigned bit = 1U << ((cell.y & 3) * 4 + (cell.x & 3));
        cell = (StCell){cell.x >> 2, cell.y >> 2};
        uint16_t *mask = &set->masks[mask_at(set, level, cell)];
        bool was_empty = *mask == 0;
        *mask = (uint16_t)(member ? *mask | bit : *mask & ~bit);
        if (was_empty == (*mask == 0))
            break;
    }
}

void st_cell_set_put(StCellSet **set, StRect bounds, StCell cell, bool member)
{
    if (*set == NULL && !member)
        return;
    if (*set == NULL)
        *set = cell_set_new(bounds);
    put(*set, cell, member);
    for (int i = 0; i < ST_MAX_SIEVES; i++)
        if ((*set)->sieves[i].left != NULL)
            put((*set)->sieves[i].left, cell, member);
}

void st_cell_set_put_run(StCellSet **set, StRect bounds, StRect run, bool member)
{
    if (*set == NULL && !member)
        return;
    if (*set == NULL)
        *set = cell_set_new(bounds);
    drop_sieves(*set);
    uint16_t *masks = &(*set)->masks[mask_at(*set, 0, (StCell){0, run.y >> 2})];
    int32_t row_shift = (run.y & 3) * 4;
    int32_t end = run.x + run.width;
    for (int32_t x = run.x, next = 0; x < end; x = next) {
        next = MIN((x | 3) + 1, end);
        unsigned bits = ((1U << (next - x)) - 1) << (row_shift + (x & 3));
        uint16_t *mask = &masks[x >> 2];
        uint16_t after = (uint16_t)(member ? *mask | bits : *mask & ~bits);
        /* The levels above follow, by way of one cell, when the mask fills or empties. */
        if ((*mask == 0) != (after == 0)) {
            *mask = (uint16_t)(member ? 0 : bits & -bits);
            st_cell_set_put(set, bounds, (StCell){x, run.y}, member);
        }
        *mask = after;
    }
}

bool st_cell_set_has(const StCellSet *set, StCell cell)
{
    return set != NULL && set->masks[mask_at(set, 0, (StCell){cell.x >> 2, cell.y >> 2})] >>
                                  ((cell.y & 3) * 4 + (cell.x & 3)) &
                              1;
}

bool st_cell_set_is_empty(const StCellSet *set)
{
    return set == NULL || set->masks[set->mask_count - 1] == 0;
}

bool st_cell_set_equal(const StCellSet *a, const StCellSet *b)
{
    if (a == NULL || b == NULL)
        return st_cell_set_is_empty(a) && st_cell_set_is_empty(b);
    return memcmp(a->masks, b->masks, a->mask_count * sizeof(uint16_t)) == 0;
}

/* `place` is a cell at level -1, and a block above that. At equal distance blocks come out before
 * cells, so every cell of that distance is queued before the first is given. */
static void enqueue(StNearest *nearest, uint32_t set, int32_t level, StCell place)
{
    int32_t side = 1 << (2 * (level + 1));
    StCell closest = {CLAMP(nearest->origin.x, place.x * side, (place.x + 1) * side - 1),
                      CLAMP(nearest->origin.y, place.y * side, (place.y + 1) * side - 1)};
    uint64_t distance = (uint64_t)st_cell_distance(nearest->origin, closest);
    uint64_t major =
        distance << 33 | (uint64_t)(level < 0) << 32 | (uint64_t)place.y << 16 | (uint64_t)place.x;
    st_heap_push(&nearest->queue, (StHeapEntry){major, (uint64_t)(level + 1) << 8 | set});
}

StNearest st_nearest(const StCellSet *set, StCell origin)
{
    StNearest nearest = {.origin = origin};
    st_nearest_include(&nearest, set);
    return nearest;
}

void st_nearest_include(StNearest *nearest, const StCellSet *set)
{
    if (st_cell_set_is_empty(set))
        return;
    g_assert(nearest->set_count < G_N_ELEMENTS(nearest->sets));
    nearest->sets[nearest->set_count] = set;
    enqueue(nearest, nearest->set_count++, set->levels - 1, (StCell){0, 0});
}

bool st_nearest_next(StNearest *nearest, StCell *cell)
{
    while (nearest->queue.length > 0) {
        StHeapEntry entry = st_heap_pop(&nearest->queue);
        StCell place = {(int32_t)(entry.major & 0xffff), (int32_t)(entry.major >> 16 & 0xffff)};
        int32_t level = (int32_t)(entry.minor >> 8) - 1;
        if (level < 0) {
            *cell = place;
            return true;
        }
        uint32_t number = entry.minor & 0xff;
        const StCellSet *set = nearest->sets[number];
        for (unsigned mask = set->masks[mask_at(set, level, place)]; mask != 0; mask &= mask - 1) {
            int bit = __builtin_ctz(mask);
            enqueue(nearest, number, level - 1,
                    (StCell){place.x * 4 + bit % 4, place.y * 4 + bit / 4});
        }
    }
    return false;
}

void st_nearest_clear(StNearest *nearest)
{
    st_heap_clear(&nearest->queue);
}
