/* The rows of the tuning registry, gathered for the mechanisms that read them. */
#pragma once

#include "base/field.h"

typedef enum {
    ST_QUALITY_SHODDY,
    ST_QUALITY_NORMAL,
    ST_QUALITY_EXCELLENT,
    ST_QUALITY_MASTERWORK,
    ST_QUALITY_LEGENDARY,
    ST_QUALITY_COUNT,
} StQuality;

/* What the data gives as a decimal is in thousandths here. */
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
    int32_t base_mood;
    int32_t thought_ticks;
    int32_t break_below;
    int32_t break_after_ticks;
    int32_t break_ends_at;
    int32_t sulk_permille;
    int32_t wander_permille;
    int32_t wander_tiles;
    int32_t relax_below;
    int32_t relax_ticks;
    int32_t stroll_fun_permille;
    int32_t table_radius_tiles;
    int32_t corpse_sight_tiles;
    int32_t refuel_below;
    int32_t lit_above;
    int32_t max_room_cells;
    int32_t beauty_radius_tiles;
    int32_t mud_steps;
    int32_t mud_dirt;
    int32_t scuff_permille;
    int32_t blood_dirt;
    int32_t spill_dirt;
    int32_t corpse_dirt_per_hour;
    int32_t clean_from;
    int32_t clean_ticks;
    int32_t clean_indoor_tiles;
    int32_t quality_per_level;
    int32_t quality_bonus;
    int32_t quality_factors[ST_QUALITY_COUNT];
    int32_t quality_beauty[ST_QUALITY_COUNT];
    int32_t quality_above[ST_QUALITY_COUNT];
    int32_t bill_order_score;
    int32_t hit_base;
    int32_t hit_per_level;
    int32_t hit_per_tile;
    int32_t hit_least;
    int32_t hit_most;
    int32_t least_damage;
    int32_t friendly_fire_permille;
    int32_t threat_tiles;
    int32_t engage_tiles;
    int32_t flee_steps;
    int32_t bed_heal_per_day;
    int32_t rise_at_health;
    int32_t rest_below_health;
    int32_t rest_ticks;
    int32_t treat_ticks;
    int32_t self_treat_permille;
    int32_t decay_per_day;
    int32_t rotting_from;
    int32_t dig_grave_ticks;
    int32_t ghost_least_days;
    int32_t ghost_most_days;
    int32_t ghost_speed_permille;
    int32_t storyteller;
    int32_t first_roll_day;
    int32_t tension_low;
    int32_t tension_high;
    int32_t low_tension_factor;
    int32_t high_tension_factor;
    int32_t tension_decay_per_hour;
    int32_t dry_per_hour;
    int32_t outdoor_dry_per_hour;
    int32_t snow_speed_permille;
    int32_t snow_melt;

    /* The optional packs' numbers. Data may leave these out. */
    int32_t pulse_ticks;
    int32_t forage_tiles;
    int32_t node_priority_score;
    int32_t risk_damage;
    int32_t regrow_retry_ticks;
    int32_t hunt_ticks;
    int32_t hunt_below_food;
    int32_t hunt_below_yield;
    int32_t hunt_tiles;
    int32_t stalk_tiles;
    int32_t butcher_ticks;
    int32_t fright_ticks;
    int32_t spawn_near_tiles;
    int32_t spawn_far_tiles;
    int32_t despawn_tiles;
    int32_t habitat_tiles;
    int32_t edge_trees;
    int32_t deep_trees;
    int32_t graze_ticks;
    int32_t graze_nutrition;
    int32_t graze_below;
    int32_t pasture_tiles;
    int32_t blood_tiles;
    int32_t hotbar_slots;
    int32_t station_tiles;
    int32_t full_draw_tiles;
    int32_t sprint_permille;
    int32_t sprint_stamina;
    int32_t swing_stamina;
    int32_t stamina_pause_ticks;
    int32_t night_warmth;
    int32_t noon_warmth;
    int32_t fire_warmth;
    int32_t warm_up_ticks;
    int32_t shelter_chill_permille;
    int32_t shelter_tiles;
    int32_t shelter_walls;
    int32_t comfort_ticks;
    int32_t fire_drying_permille;
    int32_t wading_wetness;
    int32_t bedtime_hour;
    int32_t bedtime_ends_hour;
    int32_t support_loss_permille;
    int32_t least_support_permille;
    int32_t dismantle_empty;
    int32_t front_ticks;
    int32_t calm_ticks;
    int32_t cold_day_permille;
    int32_t cold_day_warmth;
    int32_t auto_penalty_permille;
    int32_t upgrade_permille;
    int32_t idle_permille;
    int32_t machine_look_ticks;
    int32_t machine_batches;
    int32_t machine_stacks;
    int32_t collect_from;
    int32_t tend_ticks;
    int32_t repair_ticks;
    int32_t dig_tiles;
    int32_t pocket_cells;
} StTuning;

/* Each field's name is a row's id, and its range bounds that row's value. */
extern const StRecordType st_tuning_type;
