/* What the tests of the industry pack share. */
#pragma once

#include "sim/lab.h"
#include "sim/machines/needs.h"
#include "world/items.h"

/* Bare grass, where nobody tires or grows hungry. */
static inline StWorld *works_new(int32_t width, int32_t height)
{
    StWorld *world = lab_meadow(ST_TEST_INDUSTRY, width, height);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        lab_define(world, "needs", "'id':'%s','fall_per_day':0",
                   st_defs_id(world->defs, ST_REGISTRY_NEEDS, row));
    return world;
}

static inline StThing *works_at(const StWorld *world, int32_t x, int32_t y)
{
    return st_world_thing_at(world, (StCell){x, y});
}

static inline void works_set(StWorld *world, int32_t x, int32_t y, const char *field,
                             const char *value)
{
    lab_do(world, "'do':'set','target':[%d,%d],'field':'%s','value':%s", x, y, field, value);
}

static inline void works_paint(StWorld *world, const char *layer, const char *with, StRect rect)
{
    lab_do(world, "'do':'paint','layer':'%s','with':'%s','rect':[%d,%d,%d,%d]", layer, with, rect.x,
           rect.y, rect.width, rect.height);
}

static inline StRow works_item(const StWorld *world, const char *id)
{
    return st_name_table_require(&world->defs->names[ST_REGISTRY_ITEMS], id, NULL);
}

/* As if a pawn had brought it. */
static inline void works_load(StWorld *world, int32_t x, int32_t y, const char *item, int32_t count)
{
    StItem load = {.row = works_item(world, item), .count = count, .quality = ST_QUALITY_NORMAL};
    st_world_make_held(world, load, &works_at(world, x, y)->entity, ST_CAUSE_EDITED);
}

#define assert_waits(world, x, y, reason)                                                          \
    g_assert_cmpstr(st_reason_name(st_machine_obstacle(world, works_at(world, x, y))), ==, reason)
