/* A piece of a map on its own: what the clipboard and a stamp hold. It is a small world, so it is
 * written, read and checked as any state is. Never changed once made. */
#pragma once

#include "edit/excerpt.h"

enum {
    ST_MAX_PASTED_COPIES = 4096, /* By one command. */
};

typedef struct {
    StWorld *world; /* Just large enough. */
    StArea *area;
    StParts parts;
    StValue *value; /* As the `paste` command takes it. */
} StClip;

/* The excerpt must have cells. */
StClip *st_clip_new(const StExcerpt *excerpt);
StClip *st_clip_new_oriented(const StClip *clip, StOrientation orientation);
/* Fails if it uses a row that the data lacks. */
StClip *st_clip_read(const StDefs *defs, const StValue *value, GError **error);
void st_clip_free(StClip *clip); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StClip, st_clip_free)

/* Whether that is meant as a clip at all. */
bool st_value_is_clip(const StValue *value);

/* Only those of its parts that are among `parts`. */
StExcerpt st_clip_excerpt(const StClip *clip, StParts parts);
StTransform st_clip_transform(const StClip *clip, StOrientation orientation, StCell to);

/* Whether a copy can go down with its top left at each of `corners`. */
bool st_clip_check_paste(const StClip *clip, StParts parts, StOrientation orientation,
                         const StArea *corners, const StWorld *onto, GError **error);
