/* The packs' texts in the reader's language. Data always holds them as they were written. */
#pragma once

#include "defs/defs.h"

/* `text`, translated if it is that row's and still the pack's own wording. What a user wrote, in
 * the file or a data folder, comes back as it is. */
const char *st_defs_translate(const StDefs *defs, StRegistry registry, StRow row, const char *text);
/* In place of st_defs_label for whatever reaches state or a file. */
const char *st_defs_written_label(const StDefs *defs, StRegistry registry, StRow row);
/* An event's text, for people to read. */
const char *st_defs_event_text(const StDefs *defs, StRow event);
