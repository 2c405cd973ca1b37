/* The crop to sow when nobody has chosen one. */
#pragma once

#include "defs/defs.h"

/* The item whose plant feeds the most for its growing time; 0 if nothing can be sown. */
StRow st_staple(const StDefs *defs);

/* The nutrition that one cell of that crop gives in a day of unbroken growth. */
int64_t st_crop_nutrition_per_day(const StDefs *defs, StRow item);
