/* A Tiled file of either syntax as a tree in the shape of its JSON, and typed access to it. */
#pragma once

#include "base/value.h"
#include "io/import/losses.h"

#include <gio/gio.h>

/* Whether `text` begins like XML or a JSON object. */
bool st_tiled_tree_detect(const char *text, size_t length);

/* `type` is "map", "tileset" or "template". Errors name the line; callers add the file. */
StValue *st_tiled_tree_parse(const char *text, size_t length, const char *type, GError **error);

/* These give `fallback` for a member that is missing. For one that is wrong they also set
 * `*failure` unless it is set already, so that a record is read in one go and checked once. */
double st_tiled_number(const StValue *object, const char *key, double fallback, GError **failure);
int64_t st_tiled_whole(const StValue *object, const char *key, int64_t fallback, int64_t min,
                       int64_t max, GError **failure);
bool st_tiled_flag(const StValue *object, const char *key, bool fallback, GError **failure);
const char *st_tiled_text(const StValue *object, const char *key, const char *fallback,
                          GError **failure);
/* A list of objects, which is empty rather than NULL. */
const StValue *st_tiled_list(const StValue *object, const char *key, GError **failure);

/* The class of a tile or object, which Tiled 1.9 alone calls "class", not "type". NULL if blank. */
const char *st_tiled_class(const StValue *object, GError **failure);

/* Its custom properties as an object of names and values, without those that are never read; they
 * are noted as lost. `wanted` is NULL-terminated, or NULL for none. */
StValue *st_tiled_properties(const StValue *object, const char *const *wanted, StLosses *losses);

/* The file that `path`, written in `file`, refers to. */
GFile *st_tiled_resolve(GFile *file, const char *path);
