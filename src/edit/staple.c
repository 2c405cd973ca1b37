#include "edit/staple.h"

int64_t st_crop_nutrition_per_day(const StDefs *defs, StRow item)
{
    const StThingDef *plant = st_defs_thing(defs, st_defs_item(defs, item)->plant);
    StAmounts yield = st_defs_amounts(defs, plant->yield.items);
    int64_t nutrition = 0;
    for (uint32_t i = 0; i < yield.length; i++)
        nutrition +=
            (int64_t)yield.items[i].count * st_defs_item(defs, yield.items[i].row)->nutrition;
    return nutrition * ST_TICKS_PER_DAY / MAX(plant->grow_ticks, ST_TICKS_PER_HOUR);
}

StRow st_staple(const StDefs *defs)
{
    StRow staple = 0;
    ST_ROWS_FOREACH (item, defs, ST_REGISTRY_ITEMS) {
        if (st_defs_item(defs, item)->plant != 0 &&
            (staple == 0 ||
             st_crop_nutrition_per_day(defs, item) > st_crop_nutrition_per_day(defs, staple)))
            staple = item;
    }
    return staple;
}
