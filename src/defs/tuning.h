/* The rows of the tuning registry, gathered for the mechanisms that read them. */
#pragma once

#include "base/field.h"

typedef struct {
    int32_t step_ticks;
    int32_t max_roofed_cells;
    int32_t refund_permille;
    int32_t deconstruct_permille;
    int32_t skill_speed_base;
    int32_t skill_speed_per_level;
    int32_t eat_ticks;
    int32_t food_detour_tiles;
    int32_t floor_rest_permille;
    int32_t sow_ticks;
    int32_t sunrise_hour;
    int32_t sunset_hour;
    int32_t idle_ticks;
    int32_t retry_ticks;
    int32_t blocked_wait_ticks;
    int32_t storage_pass_ticks;
    int32_t storage_alert_passes;
    int32_t haul_priority_score;
    int32_t haul_top_up_score;
    int32_t delivery_radius_tiles;
    int32_t heal_per_day;
    int32_t downed_ticks;
} StTuning;

/* Each field's name is a row's id, and its range bounds that row's value. */
extern const StRecordType st_tuning_type;
