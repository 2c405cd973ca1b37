#include "art/season.h"

#include "art/shapes.h"

enum {
    TURNING_DAYS = 3,
};

static uint32_t dye_of_day(const uint32_t dyes[ST_SEASON_COUNT], StTick tick)
{
    int32_t day = st_clock_day(tick) - 1;
    StSeason season = st_clock_season(tick);
    uint32_t to = dyes[season];
    uint32_t days = (uint32_t)(day % ST_DAYS_PER_SEASON) + 1;
    if (day < ST_DAYS_PER_SEASON || days >= TURNING_DAYS)
        return to;
    uint32_t from = dyes[(season + ST_SEASON_COUNT - 1) % ST_SEASON_COUNT];
    uint32_t dye = 0;
    for (int shift = 0; shift < 32; shift += 8)
        dye |= ((from >> shift & 0xff) * (TURNING_DAYS - days) + (to >> shift & 0xff) * days) /
                   TURNING_DAYS
               << shift;
    return dye;
}

uint32_t st_season_turf_dye(StTick tick)
{
    static const uint32_t dyes[] = {0x0078a048, 0x7088a236, 0xb4b8a656, 0xd89ca490};
    return dye_of_day(dyes, tick);
}

uint32_t st_season_leaf_dye(StTick tick, StCell cell, bool evergreen, bool snowed_on)
{
    static const uint32_t autumns[] = {0xf0f09a2c, 0xf0e86a2c, 0xe8f0c038, 0xf0d04c30, 0xc0c8b040};
    if (snowed_on)
        return evergreen ? 0x98c4e4f0 : 0xf0e8f0ff;
    if (evergreen || tick < (ST_DAYS_PER_SEASON - 1) * ST_TICKS_PER_DAY)
        return 0;
    uint64_t luck = st_cell_luck(cell, ST_SHAPE_LEAVES);
    const uint32_t dyes[] = {0x0060a848, 0x4058a030, autumns[luck % G_N_ELEMENTS(autumns)],
                             0xf0a89078};
    return dye_of_day(dyes, tick);
}

uint32_t st_dye_pixel(uint32_t pixel, uint32_t dye)
{
    int32_t green = (int32_t)(pixel >> 8 & 0xff);
    int32_t lead = green - (int32_t)MAX(pixel >> 16 & 0xff, pixel & 0xff);
    if (lead <= 0)
        return pixel;
    int32_t share = MIN(16 * lead, 255) * (int32_t)(dye >> 24) / 255;
    uint32_t dyed = pixel & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
        int32_t from = (int32_t)(pixel >> shift & 0xff);
        int32_t to = MIN((int32_t)(dye >> shift & 0xff) * green / 160, (int32_t)(pixel >> 24));
        dyed |= (uint32_t)(from + (to - from) * share / 255) << shift;
    }
    return dyed;
}
