/* Where values lie along a row or column of pixels, and which of them deserve a label. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ST_AXIS_NUMBERS,
    ST_AXIS_WHOLE_NUMBERS,
    ST_AXIS_TICKS, /* Labelled as days and hours. */
} StAxisKind;

typedef struct {
    double low, high;
} StRange;

typedef struct {
    StAxisKind kind;
    StRange range;
    double start, length; /* In pixels. Upwards, the length is negative. */
} StAxis;

static inline double st_axis_pixel(const StAxis *axis, double value)
{
    return axis->start +
           axis->length * (value - axis->range.low) / (axis->range.high - axis->range.low);
}

static inline double st_axis_value(const StAxis *axis, double pixel)
{
    return axis->range.low +
           (axis->range.high - axis->range.low) * (pixel - axis->start) / axis->length;
}

typedef struct {
    double value;
    bool major; /* Midnight, or zero. */
    char text[48];
} StAxisMark;

/* StAxisMark: round values within its range, at least `room` pixels apart. */
GArray *st_axis_marks(const StAxis *axis, double room);
/* A value in full, as for a tooltip. */
char *st_axis_text(StAxisKind kind, double value);
