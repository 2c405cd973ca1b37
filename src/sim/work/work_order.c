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
        add_once(&order, world->defs->digest.work_order[row - 1]);
    return order;
}

StRow st_work_row(const StDefs *defs, StProviderKind provider)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_WORK)
        if (st_defs_work(defs, row)->provider == provider)
            return row;
    return 0;
}

int32_t st_work_skill(const StWorld *world, const StPawn *pawn, StRow work)
{
    StRow skill = st_defs_work(world->defs, work)->skill;
    return skill != 0 ? pawn->skills[skill - 1] / 1000 : 0;
}
