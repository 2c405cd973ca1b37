#include "app/time_text.h"

#include <glib/gi18n.h>

char *st_time_text(StTick tick)
{
    return g_strdup_printf(_("Day %d %02d:%02d · tick %'d"), st_clock_day(tick),
                           st_clock_hour(tick), st_clock_minute(tick), tick);
}
