#include "defs/cue.h"

#include <glib/gi18n.h>

#define SHAPE_NAME(suffix, name) name,
static const char *const shape_names[] = {ST_SHAPES(SHAPE_NAME) NULL};

static const StField cue_fields[] = {
    ST_FIELD(CHOICE, StCue, shape, "shape", N_("Shape"), .choices = shape_names),
    ST_FIELD(COLOR, StCue, color, "color", N_("Colour"), .initial = 0x999999),
    ST_FIELD(COLOR, StCue, accent, "accent", N_("Accent"), .initial = 0x666666),
    ST_FIELD(TEXT, StCue, image, "image", N_("Picture"),
             .help = N_("The name of a PNG file in the data folder, drawn in place of the shape")),
};

const StRecordType st_cue_type =
    ST_RECORD_TYPE("cue", StCue, cue_fields, ST_KEEPS_FOREIGN(StCue, foreign));
