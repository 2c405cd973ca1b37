/* The one gate through which a stored colony file, or a file of a data folder, enters this version.
 * docs/format.md has the promise that it keeps. */
#pragma once

#include "base/value.h"

enum {
    ST_FORMAT_VERSION = 1,
};

/* `root` as this version would have written it, or NULL if it is from a newer one. A file that
 * names no version has the first. */
StValue *st_format_upgrade(const StValue *root, GError **error);
