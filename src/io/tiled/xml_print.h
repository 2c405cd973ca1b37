/* A map in the shape of Tiled's JSON, printed as Tiled's XML. */
#pragma once

#include "base/value.h"

/* A tile layer's "data" is FOREIGN text: its CSV in brackets. Texts must be fit for XML. */
void st_tiled_xml_print(GString *out, const StValue *map);
