/* The names that are about the whole colony. */
#include "sim/combat/threats.h"
#include "sim/query/scope.h"
#include "sim/story/storyteller.h"
#include "sim/weather.h"
#include "world/candidates.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"

static StExprValue query_tick(const StExprCall *call)
{
    return st_query_number(call->scope->world->globals.tick);
}

static StExprValue query_day(const StExprCall *call)
{
    return st_query_number(st_clock_day(call->scope->world->globals.tick));
}

static StExprValue query_hour(const StExprCall *call)
{
    return st_query_number(st_clock_hour(call->scope->world->globals.tick));
}

static StExprValue query_season(const StExprCall *call)
{
    return st_query_string(st_season_names[st_clock_season(call->scope->world->globals.tick)]);
}

static StExprValue query_pawns(const StExprCall *call)
{
    return st_query_number(st_world_colonist_count(call->scope->world));
}

static StExprValue count_pawns(const StExprCall *call,
                               bool (*counts)(const StWorld *, const StPawn *))
{
    int64_t count = 0;
    ST_ENTITIES_FOREACH (const StPawn, pawn, call->scope->world, ST_POOL_PAWNS)
        count += counts(call->scope->world, pawn);
    return st_query_number(count);
}

static bool is_downed(const StWorld *world G_GNUC_UNUSED, const StPawn *pawn)
{
    return pawn->downed;
}

static bool is_sick(const StWorld *world, const StPawn *pawn)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES)
        if (st_defs_status(world->defs, row)->cause == ST_STATUS_FROM_EVENTS &&
            st_pawn_has_status(world, pawn, row))
            return true;
    return false;
}

static StExprValue query_downed(const StExprCall *call)
{
    return count_pawns(call, is_downed);
}

static StExprValue query_sick(const StExprCall *call)
{
    return count_pawns(call, is_sick);
}

static StExprValue query_hostiles(const StExprCall *call)
{
    return count_pawns(call, st_pawn_is_threat);
}

static StExprValue query_deaths(const StExprCall *call)
{
    return st_query_number(call->scope->world->globals.deaths);
}

static StExprValue query_beds(const StExprCall *call)
{
    return st_query_number(st_world_bed_count(call->scope->world));
}

static StExprValue query_rooms(const StExprCall *call)
{
    return st_query_number(st_world_room_count(call->scope->world));
}

static StExprValue query_stock(const StExprCall *call)
{
    StRow item = st_query_row(call, 0, ST_REGISTRY_ITEMS);
    return item != 0 ? st_query_number(st_world_stock(call->scope->world, item)) : ST_QUERY_FAILED;
}

static StExprValue query_total(const StExprCall *call)
{
    StRowRef what = {ST_REGISTRY_ITEMS, st_query_row(call, 0, ST_REGISTRY_ITEMS)};
    return what.row != 0 ? st_query_number(st_world_count(call->scope->world, what))
                         : ST_QUERY_FAILED;
}

static StExprValue query_count(const StExprCall *call)
{
    StRowRef what = st_query_countable(call->scope, call->arguments[0].text, call->error);
    return what.row != 0 ? st_query_number(st_world_count(call->scope->world, what))
                         : ST_QUERY_FAILED;
}

static StExprValue query_weather(const StExprCall *call)
{
    const StWorld *world = call->scope->world;
    return st_query_string(st_defs_id(world->defs, ST_REGISTRY_WEATHER, st_world_weather(world)));
}

static StExprValue query_cold(const StExprCall *call)
{
    return st_query_number(st_weather_now(call->scope->world)->cold);
}

static StExprValue query_night(const StExprCall *call)
{
    return st_query_number(st_world_is_night(call->scope->world));
}

static StExprValue query_tension(const StExprCall *call)
{
    return st_query_number(call->scope->world->globals.tension / 1000);
}

static StExprValue query_ghost(const StExprCall *call)
{
    return st_query_number(call->scope->world->globals.ghost);
}

static StExprValue query_food(const StExprCall *call)
{
    return st_query_number(st_world_food(call->scope->world));
}

static StExprValue query_fields(const StExprCall *call)
{
    int64_t fields = 0;
    ST_ENTITIES_FOREACH (const StZone, zone, call->scope->world, ST_POOL_ZONES)
        fields += zone->kind == ST_ZONE_GROWING;
    return st_query_number(fields);
}

static StExprValue query_lights(const StExprCall *call)
{
    int64_t lights = 0;
    ST_ENTITIES_FOREACH (const StThing, thing, call->scope->world, ST_POOL_THINGS)
        lights += st_thing_is_lit(call->scope->world, thing);
    return st_query_number(lights);
}

static StExprValue query_walls(const StExprCall *call)
{
    const StWorld *world = call->scope->world;
    int64_t walls = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WALLS) {
        StRowRef wall = {ST_REGISTRY_WALLS, row};
        walls += st_defs_build(world->defs, wall) != NULL ? st_world_count(world, wall) : 0;
    }
    return st_query_number(walls);
}

static StExprValue query_graves(const StExprCall *call)
{
    const StWorld *world = call->scope->world;
    StRow grave = st_defs_find_role(world->defs, ST_REGISTRY_THINGS, ST_ROLE_GRAVE);
    return st_query_number(st_world_count(world, (StRowRef){ST_REGISTRY_THINGS, grave}));
}

static StExprValue query_fired(const StExprCall *call)
{
    const StFiring *firing =
        st_event_firing(call->scope->world, st_query_row(call, 0, ST_REGISTRY_EVENTS));
    return st_query_number(firing != NULL ? firing->times : 0);
}

const StExprName st_colony_query_names[] = {
    {"tick", query_tick, &st_expr_int},
    {"day", query_day, &st_expr_int},
    {"hour", query_hour, &st_expr_int},
    {"tension", query_tension, &st_expr_int},
    {"pawns", query_pawns, &st_expr_int},
    {"downed", query_downed, &st_expr_int},
    {"sick", query_sick, &st_expr_int},
    {"hostiles", query_hostiles, &st_expr_int},
    {"deaths", query_deaths, &st_expr_int},
    {"beds", query_beds, &st_expr_int},
    {"rooms", query_rooms, &st_expr_int},
    {"fields", query_fields, &st_expr_int},
    {"lights", query_lights, &st_expr_int},
    {"walls", query_walls, &st_expr_int},
    {"graves", query_graves, &st_expr_int},
    {"food", query_food, &st_expr_int},
    {"night", query_night, &st_expr_bool},
    {"cold", query_cold, &st_expr_bool},
    {"ghost", query_ghost, &st_expr_bool},
    {"season", query_season, &st_season_id},
    {"weather", query_weather, &st_weather_id},
    {"stock", query_stock, &st_expr_int, {&st_item_id}},
    {"total", query_total, &st_expr_int, {&st_item_id}},
    {"count", query_count, &st_expr_int, {&st_countable_id}},
    {"fired", query_fired, &st_expr_int, {&st_event_id}},
    {.more = st_system_query_names},
};
