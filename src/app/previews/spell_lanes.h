/* A lane for each colonist, filled where they have a thought. */
#pragma once

#include "app/charts/canvas.h"
#include "timeline/thought_record.h"

#define ST_TYPE_SPELL_LANES (st_spell_lanes_get_type())
G_DECLARE_FINAL_TYPE(StSpellLanes, st_spell_lanes, ST, SPELL_LANES, StCanvas)

/* Takes `record`. */
void st_spell_lanes_show(StSpellLanes *self, StThoughtRecord *record);
