#include "art/daylight.h"

#include <math.h>

/* By hours of sun: since it rose, or until it sets. */
static const struct {
    double hours;
    StDaylight light;
} skies[] = {
    {-1.5, {0.45F, 0.52F, 0.72F, 1}},
    {-0.7, {0.76F, 0.66F, 0.74F, 0.5F}},
    {0, {1, 0.96F, 0.91F, 0}},
    {1.5, {1, 1, 1, 0}},
};

StDaylight st_daylight(const StDefs *defs, StTick tick, double tick_fraction)
{
    double hour = (st_clock_since_midnight(tick) + tick_fraction) / ST_TICKS_PER_HOUR;
    double noon = (defs->tuning.sunrise_hour + defs->tuning.sunset_hour) / 2.0;
    double sun = noon - defs->tuning.sunrise_hour - fabs(remainder(hour - noon, 24));

    size_t next = 1;
    while (next + 1 < G_N_ELEMENTS(skies) && sun > skies[next].hours)
        next++;
    double along = (sun - skies[next - 1].hours) / (skies[next].hours - skies[next - 1].hours);
    float share = (float)CLAMP(along, 0, 1);
    return st_daylight_mix(skies[next - 1].light, skies[next].light, share);
}

StDaylight st_daylight_mix(StDaylight from, StDaylight to, float share)
{
    return (StDaylight){from.red + (to.red - from.red) * share,
                        from.green + (to.green - from.green) * share,
                        from.blue + (to.blue - from.blue) * share,
                        from.darkness + (to.darkness - from.darkness) * share};
}
