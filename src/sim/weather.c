#include "sim/weather.h"

#include "sim/fronts.h"
#include "world/candidates.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/shelter.h"
#include "world/tiles.h"
#include "world/water.h"

void st_weather_update_fires(StWorld *world)
{
    if (st_cell_set_is_empty(st_world_sites(world, ST_SITES_FIRES)))
        return;
    g_autoptr(GPtrArray) fires = st_world_things_among(world, ST_SITES_FIRES);
    for (guint i = 0; i < fires->len; i++) {
        StThing *fire = fires->pdata[i];
        if (fire->fuel.per_day != st_thing_burn_rate(world, fire))
            st_world_stoke(world, fire, 0);
    }
}

void st_weather_update_wetness(const StWorld *world, StPawn *pawn)
{
    const StTuning *tuning = &world->defs->tuning;
    if (tuning->wading_wetness > 0 && st_world_is_water(world, pawn->entity.cell)) {
        pawn->wet =
            (StGauge){MAX(st_gauge_level(&pawn->wet, world->globals.tick), tuning->wading_wetness)};
        return;
    }
    int32_t per_hour = st_weather_at(world, pawn->entity.cell)->wet_per_hour;
    if (per_hour == 0 && st_gauge_level(&pawn->wet, world->globals.tick) == 0)
        per_hour = 0;
    else if (st_world_roofed(world, pawn->entity.cell))
        per_hour = -tuning->dry_per_hour;
    else if (per_hour == 0)
        per_hour = -tuning->outdoor_dry_per_hour;
    if (per_hour < 0 && tuning->fire_drying_permille > 1000 &&
        st_world_heat(world, pawn->entity.cell) > 0)
        per_hour = (int32_t)((int64_t)per_hour * tuning->fire_drying_permille / 1000);
    st_gauge_set_rate(&pawn->wet, per_hour * 24, world->globals.tick);
}

void st_weather_set(StSim *sim, StRow weather)
{
    StWorld *world = sim->world;
    bool changes = weather != st_world_weather(world);
    world->globals.weather = weather;
    if (!changes)
        return;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        st_weather_update_wetness(world, pawn);
    st_weather_update_fires(world);
    st_world_touch_work(world);
    st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_WEATHER, .cell = ST_NO_CELL});
}

static StRow pick_weather(const StWorld *world)
{
    StSeason season = st_clock_season(world->globals.tick);
    StLottery lottery = st_lottery(world, "weather");
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WEATHER)
        st_lottery_enter(&lottery, row, st_defs_weather(world->defs, row)->odds.by_season[season]);
    return lottery.winner != 0 ? lottery.winner : st_world_weather(world);
}

static bool holds_snow(const StWorld *world, StCell cell)
{
    StRow terrain = st_world_tile(world, ST_LAYER_TERRAIN, cell);
    return st_defs_terrain(world->defs, terrain)->buildable &&
           st_world_tile(world, ST_LAYER_WALL, cell) == 0 && !st_world_roofed(world, cell);
}

static void settle_snow(StWorld *world)
{
    bool winter = st_clock_season(world->globals.tick) == ST_SEASON_WINTER;
    int32_t melt = world->defs->tuning.snow_melt;
    int32_t fall = winter ? st_weather_now(world)->snowfall : -melt;
    StRow *snow = world->tiles[ST_LAYER_COUNT + ST_AMOUNT_SNOW];
    bool speeds_changed = false;
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        int32_t before = *snow;
        if (before > 0 || fall > 0) {
            int32_t after = before + (holds_snow(world, cell) ? fall : -melt);
            *snow = (StRow)CLAMP(after, 0, ST_DEEP_SNOW);
        }
        speeds_changed |= (before == ST_DEEP_SNOW) != (*snow++ == ST_DEEP_SNOW);
    }
    if (speeds_changed)
        st_world_tiles_replaced(world);
}

void st_weather_pass_sunrise(StSim *sim)
{
    StGlobals *globals = &sim->world->globals;
    StRow weather = globals->tomorrow;
    if (weather == 0)
        weather = sim->world->defs->tuning.front_ticks > 0
                      ? st_front_weather(sim->world, globals->tick)
                      : pick_weather(sim->world);
    globals->tomorrow = 0;
    st_weather_set(sim, weather);
    settle_snow(sim->world);
}
