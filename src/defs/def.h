/* What every registry row has, and the names of the registries. */
#pragma once

#include "defs/cue.h"

typedef enum {
    ST_REGISTRY_TERRAIN,
    ST_REGISTRY_FLOORS,
    ST_REGISTRY_WALLS,
    ST_REGISTRY_THINGS,
    ST_REGISTRY_ITEMS,
    ST_REGISTRY_CREATURES,
    ST_REGISTRY_CATEGORIES,
    ST_REGISTRY_NEEDS,
    ST_REGISTRY_SKILLS,
    ST_REGISTRY_WORK,
    ST_REGISTRY_RECIPES,
    ST_REGISTRY_ROOMS,
    ST_REGISTRY_STATUSES,
    ST_REGISTRY_THOUGHTS,
    ST_REGISTRY_WEATHER,
    ST_REGISTRY_EVENT_CATEGORIES,
    ST_REGISTRY_EVENTS,
    ST_REGISTRY_FACTIONS,
    ST_REGISTRY_TUNING,
    ST_REGISTRY_COUNT,
} StRegistry;

/* The first member of every row. */
typedef struct {
    StSpan id;
    StSpan label;
    StSpan was;
    StSpan foreign;
    StCue cue;
} StDef;

/* For the rows' tables. */

enum {
    ST_MAX_DURATION_TICKS = 2000000,
};

extern const StField st_text_element;

#define ST_DEF_FIELDS(Row)                                                                         \
    ST_FIELD(TEXT, Row, def.id, "id", N_("Id"), .required = true),                                 \
        ST_FIELD(TEXT, Row, def.label, "label", N_("Label")),                                      \
        ST_FIELD(LIST, Row, def.was, "was", N_("Former ids"), .element = &st_text_element)
#define ST_TICKS_FIELD(Row, member, Name, Label, ...)                                              \
    ST_FIELD(INT, Row, member, Name, Label, .max = ST_MAX_DURATION_TICKS, .unit = N_("ticks"),     \
             __VA_ARGS__)
#define ST_DEF_TYPE(Name, Row, Fields)                                                             \
    ST_RECORD_TYPE(Name, Row, Fields, ST_KEEPS_FOREIGN(Row, def.foreign))
