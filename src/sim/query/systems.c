/* The names that are about the colony's part in the optional packs' systems. */
#include "sim/fronts.h"
#include "sim/query/scope.h"

static StExprValue query_cold_day(const StExprCall *call)
{
    return st_query_number(st_day_is_cold(call->scope->world, call->scope->world->globals.tick));
}

static StExprValue query_war(const StExprCall *call)
{
    StRow faction = st_query_row(call, 0, ST_REGISTRY_FACTIONS);
    return faction != 0 ? st_query_number(call->scope->world->globals.war[faction - 1] / 1000)
                        : ST_QUERY_FAILED;
}

static StExprValue query_gained(const StExprCall *call)
{
    const StWorld *world = call->scope->world;
    StRow item = st_query_row(call, 0, ST_REGISTRY_ITEMS);
    const StAmount *gains = ST_SPAN_ITEMS(const StAmount, &world->arena, world->globals.gains);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StAmount, world->globals.gains); i++)
        if (gains[i].row == item)
            return st_query_number(gains[i].count);
    return st_query_number(0);
}

const StExprName st_system_query_names[] = {
    {"cold_day", query_cold_day, &st_expr_bool},
    {"war", query_war, &st_expr_int, {&st_faction_id}},
    {"gained", query_gained, &st_expr_int, {&st_item_id}},
    {.more = st_cell_query_names},
};
