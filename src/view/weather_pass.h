/* Draws what falls from the sky, and keeps the sheet of lamplight and open sky that the ground is
 * lit by. */
#pragma once

#include "art/sky.h"
#include "view/cell_sheet.h"

bool st_weather_pass_init(StSheetPass *pass, GError **error);

/* First in each frame. NULL when that sky needs no sheet. */
const StCellSheet *st_weather_pass_survey(StSheetPass *pass, const StWorld *world,
                                          const StCamera *camera, const StSky *sky);
/* Only after a survey that gave a sheet. */
void st_weather_pass_draw(const StSheetPass *pass, const StWorld *world, const StCamera *camera,
                          const StSky *sky);
