#include "sim/combat/escape.h"

#include "world/lookup.h"

typedef struct {
    StCell cell;
    int32_t steps;
    StCell refuge; /* The cell on its way at which this flight ends. */
} Node;

StCell st_find_escape(const StWorld *world, StCell from, StCell threat)
{
    int32_t steps = world->defs->tuning.flee_steps;
    StRect window = st_rect_grow(st_cell_rect(from), 2 * steps);
    g_autofree bool *seen = g_new0(bool, (size_t)window.width *(size_t)window.height);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    Node best = {from, 0, ST_NO_CELL};
    g_array_append_val(nodes, best);
    seen[(from.y - window.y) * window.width + from.x - window.x] = true;
    /* No way may pass nearer to the threat than this. */
    int32_t berth = MAX(MIN(st_cell_distance(from, threat), 30), 1);

    for (guint next = 0; next < nodes->len; next++) {
        Node node = g_array_index(nodes, Node, next);
        if (node.steps >= steps &&
            st_cell_distance(node.cell, threat) > st_cell_distance(best.cell, threat))
            best = node;
        for (int direction = 0; direction < ST_DIRECTION_COUNT && node.steps < 2 * steps;
             direction += 2) {
            StCell cell = st_cell_step(node.cell, direction);
            bool *was_seen = &seen[(cell.y - window.y) * window.width + cell.x - window.x];
            if (*was_seen || !st_world_walkable(world, cell) ||
                st_cell_distance(cell, threat) < berth)
                continue;
            *was_seen = true;
            Node further = {cell, node.steps + 1, node.steps + 1 == steps ? cell : node.refuge};
            g_array_append_val(nodes, further);
        }
    }
    return best.refuge;
}
