/* Whether taking cells out of a piece splits it. A flood starts from each stretch of the piece
 * that borders the gap, and they advance by turns: floods that meet become one, a flood that runs
 * dry is a pocket, and the last one left is never finished. */
#include "world/components.h"

#include "defs/rows.h"

enum {
    MAX_RING = 4 * ST_MAX_FOOTPRINT + 4,
};

typedef struct {
    GArray *cells; /* NULL once it has joined another, or run dry. */
    guint done;
    uint32_t joined;
} Flood;

typedef struct {
    const StComponents *components;
    uint32_t label;
    StRect gap;
    uint32_t first_stamp;
    Flood floods[MAX_RING];
    uint32_t running;
} Search;

/* A cell from each stretch of the ring around the gap that touches the gap side on. */
static uint32_t find_starts(const Search *search, StCell *starts)
{
    StRect ring = st_rect_grow(search->gap, 1);
    StCell cell = {ring.x, ring.y};
    uint32_t count = 0;
    bool started = false; /* The present stretch has its start. */
    bool in_first = true; /* It runs unbroken from where the walk began. */
    bool first_started = false;
    for (int side = 0; side < 4; side++) {
        for (int32_t i = 0; i < (side % 2 == 0 ? ring.width : ring.height) - 1; i++) {
            if (st_components_label(search->components, cell) != search->label) {
                started = in_first = false;
            } else if (i > 0 && !started) {
                starts[count++] = cell;
                started = true;
                first_started |= in_first;
            }
            cell = st_cell_step(cell, (2 + 2 * side) % ST_DIRECTION_COUNT);
        }
    }
    bool ends_meet = started && first_started && !in_first;
    return ends_meet ? count - 1 : count;
}

static void visit(Search *search, uint32_t flood, StCell cell)
{
    const StComponents *components = search->components;
    if (st_components_label(components, cell) != search->label ||
        st_rect_contains(search->gap, cell))
        return;
    GArray *cells = search->floods[flood].cells;
    uint32_t *stamp = &components->visits->stamps[cell.y * components->bounds.width + cell.x];
    if (*stamp < search->first_stamp) {
        *stamp = search->first_stamp + flood;
        g_array_append_val(cells, cell);
        return;
    }
    uint32_t number = *stamp - search->first_stamp;
    while (search->floods[number].joined != number)
        number = search->floods[number].joined;
    if (number != flood) {
        Flood *other = &search->floods[number];
        g_array_append_vals(cells, other->cells->data, other->cells->len);
        g_clear_pointer(&other->cells, g_array_unref);
        other->joined = flood;
        search->running--;
    }
}

GPtrArray *st_components_pockets(const StComponents *components, uint32_t label, StRect gap)
{
    return st_components_pockets_within(components, label, gap, &(int64_t){INT64_MAX});
}

GPtrArray *st_components_pockets_within(const StComponents *components, uint32_t label, StRect gap,
                                        int64_t *budget)
{
    Search search = {.components = components, .label = label, .gap = gap};
    StCell starts[MAX_RING];
    uint32_t count = find_starts(&search, starts);
    if (count < 2)
        return NULL;

    search.first_stamp = st_visits_begin(components->visits, count);
    search.running = count;
    for (uint32_t i = 0; i < count; i++) {
        search.floods[i] = (Flood){g_array_sized_new(FALSE, FALSE, sizeof(StCell), 64), 0, i};
        visit(&search, i, starts[i]);
    }
    GPtrArray *pockets = NULL;
    for (uint32_t i = 0; search.running > 1 && --*budget >= 0; i = (i + 1) % count) {
        Flood *flood = &search.floods[i];
        if (flood->cells != NULL && flood->done < flood->cells->len) {
            StCell cell = g_array_index(flood->cells, StCell, flood->done++);
            for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2)
                visit(&search, i, st_cell_step(cell, direction));
        } else if (flood->cells != NULL) {
            if (pockets == NULL)
                pockets = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
            g_ptr_array_add(pockets, g_steal_pointer(&flood->cells));
            search.running--;
        }
    }
    for (uint32_t i = 0; i < count; i++)
        g_clear_pointer(&search.floods[i].cells, g_array_unref);
    return pockets;
}
