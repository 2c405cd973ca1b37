/* New maps. The same data and options give the same map on every machine. */
#pragma once

#include "world/world.h"

typedef enum {
    ST_TEMPLATE_BLANK,     /* All ground, with nothing on it and no pawns. */
    ST_TEMPLATE_GENERATED, /* Water, rock, woods, and pawns with supplies and work to do. */
} StTemplate;

/* Names on the command line, in enum order and NULL-terminated. */
extern const char *const st_template_names[];

typedef struct {
    StTemplate template_kind;
    int32_t width, height;
    uint64_t seed; /* Below 2^63. */
    int32_t pawns; /* Ignored for a blank map. */
    /* More or less than usual: from -100, for none, to 100, for about twice as much. */
    int32_t water, rock, woods;
    unsigned packs; /* An StPackSet, for whoever loads the data to generate with. */
} StGenerateOptions;

#define ST_GENERATE_DEFAULTS                                                                       \
    ((StGenerateOptions){                                                                          \
        .template_kind = ST_TEMPLATE_GENERATED, .width = 80, .height = 80, .seed = 1, .pawns = 3})

/* A world at tick 0. Fails if the size or the pawns are past a limit, or the map has fewer cells
 * than pawns. A part that the data has no row for, or the map no room for, is left out. It may run
 * on any thread. */
StWorld *st_generate(const StDefs *defs, const StGenerateOptions *options, GError **error);
