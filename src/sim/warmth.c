#include "sim/warmth.h"

#include "sim/fronts.h"
#include "sim/weather.h"
#include "world/inventory.h"
#include "world/pawns.h"
#include "world/shelter.h"

enum {
    NOON = ST_TICKS_PER_DAY / 2,
};

/* It rises from sunrise to noon, and falls as fast after. */
static int32_t warmth_of_air(const StWorld *world)
{
    const StTuning *tuning = &world->defs->tuning;
    int64_t time = st_clock_since_midnight(world->globals.tick);
    int64_t edge = (time < NOON ? tuning->sunrise_hour : tuning->sunset_hour) * ST_TICKS_PER_HOUR;
    int64_t span = MAX(ABS(edge - NOON), 1);
    int64_t height = MAX(span - ABS(time - NOON), 0);
    return tuning->night_warmth +
           (int32_t)((tuning->noon_warmth - tuning->night_warmth) * height / span);
}

static int32_t chill_of_weather(const StWorld *world, StCell cell)
{
    const StTuning *tuning = &world->defs->tuning;
    int32_t chill = st_weather_at(world, cell)->warmth +
                    (st_day_is_cold(world, world->globals.tick) ? tuning->cold_day_warmth : 0);
    return chill < 0 && st_world_sheltered(world, cell)
               ? chill * tuning->shelter_chill_permille / 1000
               : chill;
}

static int32_t warmth_of_body(const StWorld *world, const StPawn *pawn)
{
    int64_t warmth = 0;
    /* Nobody is chilled by wet clothes in a sheltered bed. */
    bool snug = st_pawn_bed(world, pawn) != NULL && st_world_sheltered(world, pawn->entity.cell);
    int32_t soaking = snug ? 0 : 1000;
    ST_GEAR_FOREACH(item, world, pawn)
    {
        const StItemDef *def = st_defs_item(world->defs, st_item_is_packed(item) ? 0 : item->row);
        warmth += def->warmth * 1000L;
        soaking = soaking * (1000 - def->dryness_permille) / 1000;
    }
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES) {
        const StStatusDef *def = st_defs_status(world->defs, row);
        if (def->warmth != 0 && st_pawn_has_status(world, pawn, row))
            warmth +=
                def->cause == ST_STATUS_FROM_RAIN ? def->warmth * soaking / 1000 : def->warmth;
    }
    return (int32_t)warmth;
}

StWarmthSources st_warmth_sources(const StWorld *world, const StPawn *pawn)
{
    StCell cell = pawn->entity.cell;
    const StItem *held = st_pawn_in_hand(world, pawn);
    int32_t fire = st_world_heat(world, cell) +
                   (held != NULL ? st_defs_item(world->defs, held->row)->heat * 1000 : 0);
    return (StWarmthSources){
        .air = warmth_of_air(world),
        .weather = chill_of_weather(world, cell),
        .ground =
            st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))->warmth,
        .body = warmth_of_body(world, pawn),
        .fire = MIN(fire, world->defs->tuning.fire_warmth),
    };
}

int32_t st_warmth_target(const StWorld *world, const StPawn *pawn)
{
    StWarmthSources from = st_warmth_sources(world, pawn);
    int32_t target = from.air + from.weather + from.ground + from.body + from.fire;
    return CLAMP(target, 0, ST_FULL_LEVEL);
}

int32_t st_warmth_target_at(const StWorld *world, const StPawn *pawn, StCell cell, int32_t hand)
{
    StPawn there = *pawn;
    there.entity.cell = cell;
    there.hand = hand;
    return st_warmth_target(world, &there);
}

const StNeedDef *st_warmth_need(const StWorld *world)
{
    StRow row = world->defs->digest.need_with[ST_REMEDY_WARMTH];
    return row != 0 ? st_defs_need(world->defs, row) : NULL;
}

StTick st_warmth_update(const StWorld *world, StPawn *pawn, StRow need)
{
    const StNeedDef *def = st_defs_need(world->defs, need);
    StGauge *gauge = &pawn->needs[need - 1];
    StTick now = world->globals.tick;
    int32_t target = st_warmth_target(world, pawn);
    int32_t gap = target - st_gauge_level(gauge, now);
    /* It is woken within a tick of passing the target. */
    if (ABS(gap) <= ABS(gauge->per_day) / ST_TICKS_PER_DAY + 1) {
        *gauge = (StGauge){.level = target};
        return ST_NEVER;
    }
    st_gauge_set_rate(gauge, gap > 0 ? def->rise_per_day : -def->fall_per_day, now);
    return gap > 0 ? st_gauge_reaches(gauge, target, now)
                   : st_gauge_falls_below(gauge, target + 1, now);
}

static void give_comfort(const StWorld *world, StPawn *pawn)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES) {
        const StStatusDef *def = st_defs_status(world->defs, row);
        if (def->cause == ST_STATUS_FROM_COMFORT)
            pawn->statuses[row - 1] = (StStatus){world->globals.tick + def->duration_ticks, true};
    }
}

StTick st_comfort_update(const StWorld *world, StPawn *pawn)
{
    StTick now = world->globals.tick;
    StCell cell = pawn->entity.cell;
    if (!st_world_sheltered(world, cell) || st_world_heat(world, cell) == 0) {
        pawn->comfy_since = 0;
        return ST_NEVER;
    }
    pawn->comfy_since = pawn->comfy_since != 0 ? pawn->comfy_since : now;
    StTick due = st_clock_after(pawn->comfy_since, world->defs->tuning.comfort_ticks);
    if (now < due)
        return due;
    give_comfort(world, pawn);
    return ST_NEVER;
}

void st_comfort_restore(const StWorld *world, StPawn *pawn)
{
    StRow warmth = world->defs->digest.need_with[ST_REMEDY_WARMTH];
    if (warmth != 0)
        pawn->needs[warmth - 1] = (StGauge){.level = ST_FULL_LEVEL};
    pawn->wet = (StGauge){0};
    give_comfort(world, pawn);
}
