/* The names that are about one cell. */
#include "base/failure.h"
#include "sim/query/scope.h"
#include "world/items.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/shelter.h"

#include <glib/gi18n.h>

static const StExprKind cell_x = {ST_EXPR_INT, "x"};
static const StExprKind cell_y = {ST_EXPR_INT, "y"};

static bool read_cell(const StExprCall *call, StCell *cell)
{
    const StGlobals *globals = &call->scope->world->globals;
    int64_t x = call->arguments[0].number;
    int64_t y = call->arguments[1].number;
    if (x < 0 || y < 0 || x >= globals->width || y >= globals->height) {
        return st_fail(call->error, _("cell %lld,%lld is off the %d×%d map"), (long long)x,
                       (long long)y, globals->width, globals->height);
    }
    *cell = (StCell){(int32_t)x, (int32_t)y};
    return true;
}

static StExprValue tile_at(const StExprCall *call, StLayer layer)
{
    StCell cell;
    if (!read_cell(call, &cell))
        return ST_QUERY_FAILED;
    StRow row = st_world_tile(call->scope->world, layer, cell);
    return st_query_string(st_defs_id(call->scope->defs, (StRegistry)layer, row));
}

static StExprValue query_terrain_at(const StExprCall *call)
{
    return tile_at(call, ST_LAYER_TERRAIN);
}

static StExprValue query_floor_at(const StExprCall *call)
{
    return tile_at(call, ST_LAYER_FLOOR);
}

static StExprValue query_wall_at(const StExprCall *call)
{
    return tile_at(call, ST_LAYER_WALL);
}

static StExprValue query_thing_at(const StExprCall *call)
{
    StCell cell;
    if (!read_cell(call, &cell))
        return ST_QUERY_FAILED;
    const StThing *thing = st_world_thing_at(call->scope->world, cell);
    return st_query_string(
        st_defs_id(call->scope->defs, ST_REGISTRY_THINGS, thing ? thing->row : 0));
}

static StExprValue query_roofed(const StExprCall *call)
{
    StCell cell;
    return read_cell(call, &cell) ? st_query_number(st_world_roofed(call->scope->world, cell))
                                  : ST_QUERY_FAILED;
}

static StExprValue query_items_at(const StExprCall *call)
{
    StCell cell;
    if (!read_cell(call, &cell))
        return ST_QUERY_FAILED;
    StRow item = st_query_row(call, 2, ST_REGISTRY_ITEMS);
    return item != 0 ? st_query_number(st_world_items_at(call->scope->world, cell, item))
                     : ST_QUERY_FAILED;
}

static StExprValue amount_at(const StExprCall *call, StAmountKind kind)
{
    StCell cell;
    return read_cell(call, &cell) ? st_query_number(st_world_amount(call->scope->world, kind, cell))
                                  : ST_QUERY_FAILED;
}

static StExprValue query_dirt_at(const StExprCall *call)
{
    return amount_at(call, ST_AMOUNT_DIRT);
}

static StExprValue query_snow_at(const StExprCall *call)
{
    return amount_at(call, ST_AMOUNT_SNOW);
}

static StExprValue query_light_at(const StExprCall *call)
{
    StCell cell;
    return read_cell(call, &cell) ? st_query_number(st_world_light(call->scope->world, cell) / 10)
                                  : ST_QUERY_FAILED;
}

static StExprValue query_sheltered(const StExprCall *call)
{
    StCell cell;
    return read_cell(call, &cell) ? st_query_number(st_world_sheltered(call->scope->world, cell))
                                  : ST_QUERY_FAILED;
}

static StExprValue query_support_at(const StExprCall *call)
{
    StCell cell;
    return read_cell(call, &cell) ? st_query_number(st_world_support(call->scope->world, cell) / 10)
                                  : ST_QUERY_FAILED;
}

/* `answer` may use `world`, `thing` and `def`. With no thing there, it is 0. */
#define OF_THING(name, answer)                                                                     \
    static StExprValue query_##name(const StExprCall *call)                                        \
    {                                                                                              \
        const StWorld *world = call->scope->world;                                                 \
        StCell cell;                                                                               \
        const StThing *thing = read_cell(call, &cell) ? st_world_thing_at(world, cell) : NULL;     \
        if (thing == NULL)                                                                         \
            return st_query_number(0);                                                             \
        const StThingDef *def G_GNUC_UNUSED = st_defs_thing(world->defs, thing->row);              \
        return st_query_number(answer);                                                            \
    }

OF_THING(fuel_at, def->fuel != 0 ? st_gauge_level(&thing->fuel, world->globals.tick) / 1000 : 0)
OF_THING(left_at,
         def->gather != ST_GATHER_NONE ? MAX(def->node.capacity - thing->node.taken, 0) : 0)
OF_THING(batches_at, thing->machine.uses)
OF_THING(running_at, thing->machine.rate > 0)
OF_THING(broken_at, thing->machine.broken)

const StExprName st_cell_query_names[] = {
    {"terrain_at", query_terrain_at, &st_terrain_id, {&cell_x, &cell_y}},
    {"floor_at", query_floor_at, &st_floor_id, {&cell_x, &cell_y}},
    {"wall_at", query_wall_at, &st_wall_id, {&cell_x, &cell_y}},
    {"thing_at", query_thing_at, &st_thing_id, {&cell_x, &cell_y}},
    {"roofed", query_roofed, &st_expr_bool, {&cell_x, &cell_y}},
    {"light_at", query_light_at, &st_expr_int, {&cell_x, &cell_y}},
    {"dirt_at", query_dirt_at, &st_expr_int, {&cell_x, &cell_y}},
    {"snow_at", query_snow_at, &st_expr_int, {&cell_x, &cell_y}},
    {"items_at", query_items_at, &st_expr_int, {&cell_x, &cell_y, &st_item_id}},
    {"sheltered", query_sheltered, &st_expr_bool, {&cell_x, &cell_y}},
    {"support_at", query_support_at, &st_expr_int, {&cell_x, &cell_y}},
    {"fuel_at", query_fuel_at, &st_expr_int, {&cell_x, &cell_y}},
    {"left_at", query_left_at, &st_expr_int, {&cell_x, &cell_y}},
    {"batches_at", query_batches_at, &st_expr_int, {&cell_x, &cell_y}},
    {"running_at", query_running_at, &st_expr_bool, {&cell_x, &cell_y}},
    {"broken_at", query_broken_at, &st_expr_bool, {&cell_x, &cell_y}},
    {.more = st_pawn_query_names},
};
