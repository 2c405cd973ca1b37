#include "app/charts/axis.h"

#include "app/time_text.h"

#include <glib/gi18n.h>
#include <math.h>

static double number_step(double least)
{
    double power = pow(10, floor(log10(least)));
    if (power >= least)
        return power;
    if (2 * power >= least)
        return 2 * power;
    return 5 * power >= least ? 5 * power : 10 * power;
}

static double time_step(double least)
{
    static const int32_t minutes[] = {1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720};
    if (least <= ST_TICKS_PER_SECOND / 2.0)
        return number_step(MAX(least, 1));
    for (size_t i = 0; i < G_N_ELEMENTS(minutes); i++)
        if (minutes[i] * ST_TICKS_PER_SECOND >= least)
            return minutes[i] * ST_TICKS_PER_SECOND;
    return number_step(MAX(least / ST_TICKS_PER_DAY, 1)) * ST_TICKS_PER_DAY;
}

static void name_tick(StAxisMark *mark)
{
    StTick tick = (StTick)mark->value;
    mark->major = st_clock_since_midnight(tick) == 0;
    if (mark->major)
        g_snprintf(mark->text, sizeof mark->text, _("Day %d"), st_clock_day(tick));
    else if (tick % ST_TICKS_PER_SECOND == 0)
        g_snprintf(mark->text, sizeof mark->text, _("%02d:%02d"), st_clock_hour(tick),
                   st_clock_minute(tick));
    else
        g_snprintf(mark->text, sizeof mark->text, "%'d", tick);
}

GArray *st_axis_marks(const StAxis *axis, double room)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(StAxisMark));
    bool timed = axis->kind == ST_AXIS_TICKS;
    double least = (axis->range.high - axis->range.low) * room / fabs(axis->length);
    if (!isnormal(least))
        return marks;
    double step = timed ? time_step(least)
                        : number_step(axis->kind == ST_AXIS_NUMBERS ? least : MAX(least, 1));
    double origin = timed ? -st_clock_since_midnight(0) : 0;
    double first = ceil((axis->range.low - origin) / step);
    for (int i = 0; i <= fabs(axis->length) / room; i++) {
        StAxisMark mark = {origin + (first + i) * step, first + i == 0};
        if (mark.value > axis->range.high)
            break;
        if (timed)
            name_tick(&mark);
        else
            g_snprintf(mark.text, sizeof mark.text, "%'.10g", mark.value);
        g_array_append_val(marks, mark);
    }
    return marks;
}

char *st_axis_text(StAxisKind kind, double value)
{
    if (kind == ST_AXIS_TICKS)
        return st_time_text((StTick)lround(value));
    return value == round(value) ? g_strdup_printf("%'.0f", value)
                                 : g_strdup_printf("%'.6g", value);
}
