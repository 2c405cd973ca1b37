#include "art/sky.h"

#include "art/pawn_quads.h"
#include "art/pen.h"
#include "world/light.h"
#include "world/lookup.h"

#include <math.h>

enum {
    /* Lightning strikes once in each such stretch. */
    STRIKE_SPACING_TICKS = 260,
    FLASH_TICKS = 8,
};

static void add_lightning(StSky *sky, const StWorld *world, double tick_fraction)
{
    StTick stretch = world->globals.tick / STRIKE_SPACING_TICKS;
    double onset =
        floor(st_luck(world->globals.seed, stretch) * (STRIKE_SPACING_TICKS - FLASH_TICKS));
    double age = world->globals.tick % STRIKE_SPACING_TICKS + tick_fraction - onset;
    sky->flash = age >= 0 && age < FLASH_TICKS ? (float)pow(1 - age / FLASH_TICKS, 2) : 0;
    sky->strike = (uint32_t)st_hash_mix(world->globals.seed, (uint64_t)stretch);
}

static void add_clouds(StDaylight *light, float cover)
{
    /* Night is dark enough as it is. */
    cover *= 1 - 0.6F * light->darkness;
    light->red *= 1 - 0.32F * cover;
    light->green *= 1 - 0.27F * cover;
    light->blue *= 1 - 0.16F * cover;
    light->darkness = MAX(light->darkness, 0.45F * cover);
}

StSky st_sky(const StWorld *world, double tick_fraction)
{
    StTick tick = world->globals.tick;
    const StWeatherDef *weather = st_defs_weather(world->defs, st_world_weather(world));
    StSky sky = {.light = st_daylight(world->defs, tick, tick_fraction),
                 .ticks = (float)(tick % ST_TICKS_PER_DAY + tick_fraction)};
    float flicker = 1 + 0.012F * (sinf(0.9F * sky.ticks) + sinf(0.37F * sky.ticks));
    sky.lamp = (StDaylight){1.08F * flicker, 0.93F * flicker, 0.72F, 0};

    float falling = (float)weather->rain_permille / 1000;
    if (st_clock_season(tick) == ST_SEASON_WINTER)
        sky.snow = MAX(falling, weather->snowfall > 0 ? 0.2F : 0);
    else if (weather->cold)
        sky.snow = falling;
    else
        sky.rain = falling;
    if (sky.rain > 0 && weather->when_cold != 0)
        sky.high_snow =
            (float)st_defs_weather(world->defs, weather->when_cold)->rain_permille / 1000;
    sky.blizzard = weather->cold && falling >= 1;
    add_clouds(&sky.light, MAX(sky.rain + sky.snow / 2, (float)weather->clouds_permille / 1000));
    if (weather->cold) {
        sky.light.red *= 0.9F;
        sky.light.green *= 0.96F;
    }
    if (weather->lightning)
        add_lightning(&sky, world, tick_fraction);
    return sky;
}

bool st_sky_is_uneven(const StSky *sky)
{
    return sky->light.darkness > 0 || sky->flash > 0;
}

static float share_of(float light)
{
    return light * (2 - light);
}

float st_lamp_share(const StWorld *world, StCell cell)
{
    return share_of((float)st_world_light(world, cell) / 1000);
}

GArray *st_moving_lights(const StWorld *world, StRect cells, double tick_fraction)
{
    GArray *moving = g_array_new(FALSE, FALSE, sizeof(StMovingLight));
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        if (pawn->glow == 0 ||
            !st_rect_contains(st_rect_grow(cells, pawn->glow + 1), pawn->entity.cell))
            continue;
        StPlace place = st_pawn_place(world, pawn, tick_fraction);
        StPlace from = st_cell_middle(pawn->entity.cell);
        StMovingLight light = {pawn->entity.cell, st_pawn_next_cell(world, pawn), pawn->glow,
                               MAX(fabsf(place.x - from.x), fabsf(place.y - from.y))};
        if (light.share > 0)
            g_array_append_val(moving, light);
    }
    return moving;
}

float st_lamp_share_among(const StWorld *world, StCell cell, const GArray *moving)
{
    float light = (float)st_world_light_sum(world, cell);
    for (guint i = 0; i < moving->len; i++) {
        const StMovingLight *lamp = &g_array_index(moving, StMovingLight, i);
        if (st_rect_contains(st_rect_grow(st_cell_rect(lamp->from), lamp->radius + 1), cell))
            light += lamp->share * (float)(st_light_from(lamp->to, lamp->radius, cell) -
                                           st_light_from(lamp->from, lamp->radius, cell));
    }
    return share_of(CLAMP(light, 0, 1000) / 1000);
}

StDaylight st_sky_light_at(const StSky *sky, const StWorld *world, float x, float y)
{
    if (!st_sky_is_uneven(sky))
        return sky->light;
    x = CLAMP(x - 0.5F, 0, (float)world->globals.width - 1);
    y = CLAMP(y - 0.5F, 0, (float)world->globals.height - 1);
    float lamp = 0;
    float flash = 0;
    for (int corner = 0; corner < 4; corner++) {
        StCell cell = {(int32_t)x + corner % 2, (int32_t)y + corner / 2};
        float weight = (1 - fabsf((float)cell.x - x)) * (1 - fabsf((float)cell.y - y));
        if (weight <= 0)
            continue;
        lamp += weight * sky->light.darkness * st_lamp_share(world, cell);
        if (sky->flash > 0 && !st_world_roofed(world, cell))
            flash += weight * sky->flash;
    }
    return st_daylight_mix(st_daylight_mix(sky->light, sky->lamp, lamp),
                           (StDaylight){1.15F, 1.2F, 1.4F}, flash);
}
