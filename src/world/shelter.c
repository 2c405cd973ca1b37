#include "world/shelter.h"

#include "world/candidates.h"
#include "world/lookup.h"

static bool is_wall(const StWorld *world, StCell cell)
{
    return st_world_contains(world, cell) && st_world_room_label(world, cell) == 0;
}

/* `least` is the most that is of no interest. */
static int32_t support_above(const StWorld *world, StCell cell, int32_t least)
{
    int32_t loss = world->defs->tuning.support_loss_permille;
    for (int32_t steps = 0; steps <= ST_MAX_SPAN && 1000 - steps * loss > least; steps++) {
        for (int32_t across = -steps; across <= steps; across++) {
            int32_t down = steps - ABS(across);
            if (is_wall(world, (StCell){cell.x + across, cell.y - down}) ||
                is_wall(world, (StCell){cell.x + across, cell.y + down}))
                return 1000 - steps * loss;
        }
    }
    return 0;
}

int32_t st_world_support(const StWorld *world, StCell cell)
{
    return world->defs->tuning.support_loss_permille > 0 ? support_above(world, cell, 0) : 1000;
}

bool st_world_can_bear_roof(const StWorld *world, StCell cell)
{
    const StTuning *tuning = &world->defs->tuning;
    return tuning->support_loss_permille == 0 || tuning->least_support_permille == 0 ||
           support_above(world, cell, tuning->least_support_permille - 1) > 0;
}

bool st_span_bears_roof(const StDefs *defs, int32_t steps)
{
    const StTuning *tuning = &defs->tuning;
    return tuning->support_loss_permille == 0 || tuning->least_support_permille == 0 ||
           (steps <= ST_MAX_SPAN &&
            1000 - steps * tuning->support_loss_permille >= tuning->least_support_permille);
}

static bool meets_wall(const StWorld *world, StCell cell, int direction)
{
    for (int32_t steps = 0; steps < world->defs->tuning.shelter_tiles; steps++) {
        cell = st_cell_step(cell, direction);
        if (is_wall(world, cell))
            return true;
    }
    return false;
}

bool st_world_sheltered(const StWorld *world, StCell cell)
{
    if (!st_world_roofed(world, cell))
        return false;
    int32_t walls = 0;
    for (int direction = 0; direction < ST_DIRECTION_COUNT; direction++)
        walls += meets_wall(world, cell, direction);
    return walls >= world->defs->tuning.shelter_walls;
}

int32_t st_world_heat(const StWorld *world, StCell cell)
{
    const StCellSet *sites = st_world_sites(world, ST_SITES_FIRES);
    if (st_cell_set_is_empty(sites))
        return 0;
    int32_t best = 0;
    g_auto(StNearest) fires = st_nearest(sites, cell);
    for (StCell fire;
         st_nearest_next(&fires, &fire) && st_cell_distance(cell, fire) <= ST_MAX_RADIUS * 11;) {
        const StThingDef *def = st_defs_thing(world->defs, st_world_thing_at(world, fire)->row);
        best = MAX(best, def->heat * (1000 - st_cell_range(cell, fire) / def->heat_radius));
    }
    return best;
}

const StWeatherDef *st_weather_at(const StWorld *world, StCell cell)
{
    const StWeatherDef *weather = st_defs_weather(world->defs, st_world_weather(world));
    bool snows =
        weather->when_cold != 0 &&
        st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))->snowline;
    return snows ? st_defs_weather(world->defs, weather->when_cold) : weather;
}
