#include "world/amounts.h"

#include "base/failure.h"
#include "world/indexes.h"

#include <glib/gi18n.h>

const char *const st_amount_names[] = {"dirt", "blood", "snow", NULL};
const int32_t st_amount_limits[ST_AMOUNT_COUNT] = {100, 100, ST_DEEP_SNOW};

static StRow *plane_of(const StWorld *world, StAmountKind kind)
{
    return world->tiles[ST_LAYER_COUNT + kind];
}

void st_world_set_amount(StWorld *world, StAmountKind kind, StCell cell, int32_t amount)
{
    StRow *slot = &plane_of(world, kind)[st_world_offset(world, cell)];
    amount = CLAMP(amount, 0, st_amount_limits[kind]);
    /* Most footsteps change nothing that an index holds. */
    int32_t mark = kind == ST_AMOUNT_SNOW ? ST_DEEP_SNOW : world->defs->tuning.clean_from;
    bool matters = kind != ST_AMOUNT_BLOOD && (*slot >= mark) != (amount >= mark);
    if (matters)
        st_indexes_put_tiles(world, cell, false);
    *slot = (StRow)amount;
    if (matters)
        st_indexes_put_tiles(world, cell, true);
}

StValue *st_amounts_write(const StWorld *world, StAmountKind kind)
{
    StValue *runs = st_value_list();
    int32_t width = world->globals.width;
    for (int32_t y = 0; y < world->globals.height; y++) {
        const StRow *row = plane_of(world, kind) + st_world_offset(world, (StCell){0, y});
        for (int32_t x = 0, end = 0; x < width; x = end) {
            while (end < width && row[end] == row[x])
                end++;
            if (row[x] != 0)
                st_value_append(runs, st_value_ints((int32_t[]){x, y, end - x, row[x]}, 4));
        }
    }
    return runs;
}

static bool read_run(StWorld *world, StAmountKind kind, const StValue *value, GError **error)
{
    /* It has the form of a rectangle, whose height is the amount. */
    StRect run;
    if (value->length != 4 ||
        !st_field_read(&(StField){.kind = ST_KIND_RECT}, &run, value, NULL, NULL) ||
        run.height > st_amount_limits[kind])
        return st_fail(error, _("expected [x, y, length, amount], with an amount from 1 to %d"),
                       st_amount_limits[kind]);
    StRect cells = {run.x, run.y, run.width, 1};
    if (!st_world_check_on_map(world, cells, error))
        return false;
    ST_RECT_FOREACH (cell, cells) {
        StRow *slot = &plane_of(world, kind)[st_world_offset(world, cell)];
        if (*slot != 0)
            return st_fail(error, _("cell %d,%d is given twice"), cell.x, cell.y);
        *slot = (StRow)run.height;
    }
    return true;
}

bool st_amounts_read(StWorld *world, StAmountKind kind, const StValue *runs, GError **error)
{
    if (!st_value_expect(runs, ST_VALUE_LIST, error))
        return false;
    for (uint32_t i = 0; i < runs->length; i++)
        if (!read_run(world, kind, runs->members[i].value, error))
            return st_error_in_element(error, i);
    return true;
}
