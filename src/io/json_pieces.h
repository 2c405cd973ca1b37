/* Long JSON text, a piece at a time. json-glib's tree is several times the size of ours, so parsing
 * a large file whole is slow for want of cache, and takes most of the memory that opening it does.
 */
#pragma once

#include "base/value.h"

/* NULL if the text isn't one JSON value. */
typedef StValue *StJsonParse(const char *text, size_t length);

/* What `parse` would give for all of `text`, whose nesting and strings have been checked. NULL if
 * it fails on any piece; parsing the whole will then say why. */
StValue *st_json_parse_in_pieces(const char *text, size_t length, StJsonParse *parse);
