#include "app/time_text.h"

#include <glib/gi18n.h>

char *st_time_text(StTick tick)
{
    return g_strdup_printf(_("Day %d %02d:%02d · tick %'d"), st_clock_day(tick),
                           st_clock_hour(tick), st_clock_minute(tick), tick);
}

char *st_duration_text(StTick ticks)
{
    int32_t minutes = (ticks - 1) / ST_TICKS_PER_SECOND + 1;
    int32_t hours = (ticks - 1) / ST_TICKS_PER_HOUR + 1;
    int32_t days = (ticks - 1) / ST_TICKS_PER_DAY + 1;
    if (hours <= 1)
        return g_strdup_printf(_("%d min"), minutes);
    if (days <= 2)
        return g_strdup_printf(_("%d h"), hours);
    return g_strdup_printf(ngettext("%d day", "%d days", (unsigned long)days), days);
}
