/* What a source file is made of, for someone who is about to say what each part becomes. */
#pragma once

#include "io/import/legend.h"

#include <cairo.h>

enum {
    ST_SURVEY_MAX_PARTS = 2000,
    ST_SURVEY_PICTURE_PIXELS = 64,
};

typedef enum {
    ST_PART_TILE,
    ST_PART_OBJECT,
    ST_PART_CHARACTER,
    ST_PART_COLOR,
} StPartKind;

/* One kind of tile, object or character, or one colour. */
typedef struct {
    StPartKind kind;
    StSource source; /* Its layer is the first that it was met on. */
    uint32_t color;
    size_t count;
    cairo_surface_t *picture; /* NULL if it has none. */
} StPart;

/* Counted. */
typedef struct {
    StDefs *defs; /* What the import will use: an export of ours brings its own. */
    int32_t width, height;
    GArray *parts;      /* StPart: the commonest, and commonest first. */
    size_t rarer_parts; /* Those beyond ST_SURVEY_MAX_PARTS. */
    GStringChunk *texts;
    bool lacks_files; /* A tileset, template or image that it names couldn't be used. */
} StSurvey;

/* Fails as the import itself would on a file that can't be read. It may run on any thread. */
StSurvey *st_survey_new(const StDefs *defs, GFile *source, GError **error);
StSurvey *st_survey_ref(StSurvey *survey);
void st_survey_unref(StSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSurvey, st_survey_unref)

/* Such as "Desert 29", "#3366cc" or "spawn". */
char *st_part_label(const StPart *part);
/* A legend's rule that fits it, and as yet gives nothing. */
StValue *st_part_rule(const StPart *part);
/* NULL if it matches nothing. */
const StMeaning *st_part_meaning(const StPart *part, const StLegend *legend);
