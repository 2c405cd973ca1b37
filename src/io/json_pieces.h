/* Long JSON text, a piece at a time. json-glib's tree is several times the size of ours, so parsing
 * a large file whole is slow for want of cache, and takes most of the memory that opening it does.
 */
#pragma once

#include "base/value.h"

/* Its errors name the line. It is called on several threads at once. */
typedef StValue *StJsonParse(const char *text, size_t length, unsigned first_line, GError **error);

/* What `parse` would give for all of `text`, whose nesting and strings have been checked. */
StValue *st_json_parse_in_pieces(const char *text, size_t length, unsigned first_line,
                                 StJsonParse *parse, GError **error);

/* The members that the text gives its objects: the colons outside its strings. */
size_t st_json_count_keys(const char *text, size_t length);
