#include "defs/tuning.h"

#include <glib/gi18n.h>

enum {
    MAX_TICKS = 2000000,
};

#define WHOLE(member, Label, Min, Max)                                                             \
    ST_FIELD(INT, StTuning, member, #member, Label, .min = (Min), .max = (Max), .required = true)
#define DECIMAL(member, Name, Label, Min, Max)                                                     \
    ST_FIELD(DECIMAL, StTuning, member, Name, Label, .min = (Min), .max = (Max), .required = true)

static const StField tuning_fields[] = {
    WHOLE(step_ticks, N_("Ticks to cross a grass tile"), 1, 1000),
    WHOLE(max_roofed_cells, N_("Largest room that is roofed automatically"), 0, 1048576),
    DECIMAL(refund_permille, "refund_share", N_("Share of the cost that is refunded"), 0, 1000),
    DECIMAL(deconstruct_permille, "deconstruct_share",
            N_("Work to take down, as a share of the work to build"), 0, 10000),
    DECIMAL(skill_speed_base, "skill_speed_base", N_("Work speed at skill 0"), 10, 100000),
    DECIMAL(skill_speed_per_level, "skill_speed_per_level", N_("Work speed a skill level"), 0,
            10000),
    WHOLE(eat_ticks, N_("Ticks to eat"), 1, MAX_TICKS),
    DECIMAL(food_detour_tiles, "food_detour_tiles",
            N_("Tiles that a pawn walks for a point more of nutrition"), 0, 100000),
    DECIMAL(floor_rest_permille, "floor_rest", N_("Rate of sleep without a bed"), 10, 10000),
    WHOLE(sow_ticks, N_("Work to sow a plant"), 1, MAX_TICKS),
    WHOLE(sunrise_hour, N_("Hour of sunrise"), 0, 11),
    WHOLE(sunset_hour, N_("Hour of sunset"), 12, 24),
    WHOLE(idle_ticks, N_("Ticks before an idle pawn thinks again"), 1, MAX_TICKS),
    WHOLE(retry_ticks, N_("Ticks before a failed site or need is tried again"), 1, MAX_TICKS),
    WHOLE(blocked_wait_ticks, N_("Ticks that a pawn waits at a blocked crate or site"), 0,
          MAX_TICKS),
    WHOLE(storage_pass_ticks, N_("Ticks between checks for items with nowhere to go"), 1,
          MAX_TICKS),
    WHOLE(storage_alert_passes, N_("Checks before the alert that nothing accepts an item"), 1,
          1000),
    WHOLE(haul_priority_score, N_("Hauling score for each step up in priority"), 0, 1000000),
    WHOLE(haul_top_up_score, N_("Hauling score for adding to a stack"), 0, 1000000),
    WHOLE(delivery_radius_tiles, N_("Reach of one delivery to several sites"), 0, 64),
    DECIMAL(heal_per_day, "heal_per_day", N_("Health regained a day"), 0, 100000000),
    WHOLE(downed_ticks, N_("Ticks until a downed pawn dies"), 1, MAX_TICKS),
};

const StRecordType st_tuning_type = ST_RECORD_TYPE("tuning", StTuning, tuning_fields);
