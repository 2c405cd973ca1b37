/* Laying rows over one another, while they are still values. */
#pragma once

#include "defs/rows.h"

/* Lays `rows` over `below`, both lists, matching rows by id or former id. With `withdraw`, rows
 * marked "removed" are left out; otherwise the mark is kept, to act on lower layers later. */
StValue *st_layers_merge(const StValue *below, const StValue *rows, bool withdraw, GError **error);

/* The list of one registry's rows after every pack and then the file's own data. */
StValue *st_layers_resolve(const StValue *packs, const StValue *own, StRegistry registry,
                           GError **error);
