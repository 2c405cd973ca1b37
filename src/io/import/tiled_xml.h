/* Tiled's XML, turned into the tree that its JSON would give, so that one reader serves both.
 * Numbers stay strings, and tiles given as elements become CSV. */
#pragma once

#include "base/value.h"

/* Fails if the text has more attributes than fit in memory. */
bool st_tiled_xml_check(const char *text, size_t length, GError **error);

/* A map, tileset or template. It loads nothing else. Errors name the line. */
StValue *st_tiled_xml_parse(const char *text, size_t length, GError **error);
