/* What an exported Tiled map says beyond its tiles, which the import reads back: Steading's values
 * as Tiled's custom properties. */
#pragma once

#include "base/value.h"

/* On the map: its colony file, without the layers and whatever became an object. */
#define ST_TILED_COLONY_PROPERTY "steading"
/* On a tile: what its class is an id of. One of st_tiled_kind_names, or the name of a layer. */
#define ST_TILED_KIND_PROPERTY "steading_kind"
#define ST_TILED_ORDER_KIND "order"
/* On an object: the keys that belong to the user's game, which Tiled would sort and retype. */
#define ST_TILED_FOREIGN_PROPERTY "foreign"

/* For the drawn registries, in order and NULL-terminated. */
extern const char *const st_tiled_kind_names[];

/* Plain text as it is. Anything else is JSON, as is text that XML can't hold or that begins like
 * JSON. */
char *st_tiled_text_write(const StValue *value);
StValue *st_tiled_text_read(const char *text);

/* {"name": …, "type": …, "value": …} */
StValue *st_tiled_property_write(const char *name, const StValue *value);
/* From either syntax. NULL if it has no value. */
StValue *st_tiled_property_read(const StValue *property);
