/* The indexes go by the level that a burner has on record, which is renewed whenever it matters. */
#include "world/light.h"

#include "world/entities.h"
#include "world/indexes.h"
#include "world/lookup.h"
#include "world/shelter.h"

int64_t st_world_light_sum(const StWorld *world, StCell cell)
{
    return world->indexes->light[st_world_offset(world, cell)];
}

int32_t st_world_light(const StWorld *world, StCell cell)
{
    return (int32_t)MIN(st_world_light_sum(world, cell), 1000);
}

int32_t st_light_from(StCell source, int32_t radius, StCell cell)
{
    return MAX(0, 1000 - st_cell_range(source, cell) / radius);
}

bool st_world_is_night(const StWorld *world)
{
    int32_t hour = st_clock_hour(world->globals.tick);
    return hour < world->defs->tuning.sunrise_hour || hour >= world->defs->tuning.sunset_hour;
}

static const StThingDef *def_of(const StWorld *world, const StThing *thing)
{
    return st_defs_thing(world->defs, thing->row);
}

bool st_thing_burns(const StWorld *world, const StThing *thing)
{
    return def_of(world, thing)->fuel == 0 || thing->fuel.level > 0;
}

bool st_thing_is_lit(const StWorld *world, const StThing *thing)
{
    const StThingDef *def = def_of(world, thing);
    if (def->light_radius == 0 || !st_thing_burns(world, thing))
        return false;
    /* A banked fire gives no light. */
    return def->machine.kind == ST_MACHINE_NONE || def->fuel == 0 || thing->fuel.per_day != 0;
}

static int32_t low_fuel(const StWorld *world)
{
    return world->defs->tuning.refuel_below;
}

bool st_thing_wants_fuel(const StWorld *world, const StThing *thing)
{
    return def_of(world, thing)->fuel != 0 && thing->fuel.level < low_fuel(world) && !thing->off &&
           !thing->machine.broken;
}

StTick st_thing_fuel_matters_at(const StWorld *world, const StThing *thing)
{
    const StGauge *fuel = &thing->fuel;
    if (fuel->level == 0)
        return ST_NEVER;
    return st_gauge_falls_below(fuel, fuel->level >= low_fuel(world) ? low_fuel(world) : 1,
                                fuel->since);
}

int32_t st_thing_burn_rate(const StWorld *world, const StThing *thing)
{
    const StThingDef *def = def_of(world, thing);
    if (def->fuel == 0 || (def->machine.kind != ST_MACHINE_NONE && thing->machine.rate == 0))
        return 0;
    int64_t permille = 1000;
    if (def->rain_burn_permille > 1000 && !st_world_roofed(world, thing->entity.cell)) {
        const StWeatherDef *weather = st_weather_at(world, thing->entity.cell);
        if (weather->wet_per_hour > 0)
            permille += (def->rain_burn_permille - 1000L) * weather->rain_permille / 1000;
    }
    return (int32_t) - (permille * (ST_FULL_LEVEL / 1000) * ST_TICKS_PER_DAY / def->burn_ticks);
}

void st_world_stoke(StWorld *world, StThing *thing, int32_t added)
{
    st_world_begin_change(world, &thing->entity);
    st_gauge_set_rate(&thing->fuel, st_thing_burn_rate(world, thing), world->globals.tick);
    st_gauge_add(&thing->fuel, added, world->globals.tick);
    st_world_end_change(world, &thing->entity);
}

void st_light_put(StWorld *world, StCell source, int32_t radius, bool member)
{
    if (radius == 0)
        return;
    StRect reach =
        st_rect_intersect(st_rect_grow(st_cell_rect(source), radius), st_world_bounds(world));
    ST_RECT_FOREACH (cell, reach) {
        int32_t light = st_light_from(source, radius, cell);
        world->indexes->light[st_world_offset(world, cell)] += member ? light : -light;
    }
}
