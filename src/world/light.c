/* The indexes go by the level that a burner has on record, which is renewed whenever it matters. */
#include "world/light.h"

#include "world/entities.h"
#include "world/indexes.h"

int32_t st_world_light(const StWorld *world, StCell cell)
{
    return (int32_t)MIN(world->indexes->light[st_world_offset(world, cell)], 1000);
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

bool st_thing_is_lit(const StWorld *world, const StThing *thing)
{
    const StThingDef *def = def_of(world, thing);
    return def->light_radius > 0 && (def->fuel == 0 || thing->fuel.level > 0);
}

static int32_t low_fuel(const StWorld *world)
{
    return world->defs->tuning.refuel_below;
}

bool st_thing_wants_fuel(const StWorld *world, const StThing *thing)
{
    return def_of(world, thing)->fuel != 0 && thing->fuel.level < low_fuel(world);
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
    return def->fuel != 0
               ? (int32_t) - ((int64_t)ST_FULL_LEVEL * ST_TICKS_PER_DAY / def->burn_ticks)
               : 0;
}

void st_world_stoke(StWorld *world, StThing *thing, int32_t added)
{
    st_world_begin_change(world, &thing->entity);
    st_gauge_set_rate(&thing->fuel, st_thing_burn_rate(world, thing), world->globals.tick);
    st_gauge_add(&thing->fuel, added, world->globals.tick);
    st_world_end_change(world, &thing->entity);
}

void st_light_put(StWorld *world, const StThing *thing, bool member)
{
    if (!st_thing_is_lit(world, thing))
        return;
    int32_t radius = def_of(world, thing)->light_radius;
    StCell source = thing->entity.cell;
    StRect reach =
        st_rect_intersect(st_rect_grow(st_cell_rect(source), radius), st_world_bounds(world));
    ST_RECT_FOREACH (cell, reach) {
        int32_t light = MAX(0, 1000 - st_cell_range(source, cell) / radius);
        world->indexes->light[st_world_offset(world, cell)] += member ? light : -light;
    }
}
