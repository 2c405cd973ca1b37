#include "sim/work/work_order.h"

static void add_once(StWorkOrder *order, StRow row)
{
    for (uint32_t i = 0; i < order->count; i++)
        if (order->rows[i] == row)
            return;
    order->rows[order->count++] = row;
}

StWorkOrder st_work_order(const StWorld *world)
{
    StWorkOrder order = {0};
    StSpan chosen = world->globals.work_order;
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StRow, chosen); i++)
        add_once(&order, ST_SPAN_ITEMS(StRow, &world->arena, chosen)[i]);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WORK)
        add_once(&order, row);
    return order;
}
