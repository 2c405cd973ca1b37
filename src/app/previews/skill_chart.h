/* A recipe at each level of skill: its time, and the odds of each quality. */
#pragma once

#include "app/charts/canvas.h"
#include "world/world.h"

#define ST_TYPE_SKILL_CHART (st_skill_chart_get_type())
G_DECLARE_FINAL_TYPE(StSkillChart, st_skill_chart, ST, SKILL_CHART, StCanvas)

void st_skill_chart_show(StSkillChart *self, const StWorld *world, StRow recipe);
/* One level's line in words. */
char *st_skill_chart_describe_level(StSkillChart *self, int level);
