/* The blocks that give a row a part in a larger system: tools, resource nodes, machines and the
 * ways of wild creatures; and factions. Their tables are in system_rows.c. */
#pragma once

#include "defs/def.h"

enum {
    ST_MAX_FACTIONS = 16,
};

typedef enum {
    ST_TOOL_KIND_NONE,
    ST_TOOL_KIND_AXE,
    ST_TOOL_KIND_PICKAXE,
    ST_TOOL_KIND_HAMMER,
} StToolKind;

/* What an item is as a tool, or the least that some work takes. */
typedef struct {
    StToolKind kind;
    int32_t tier;
    int32_t pace_permille;
    StSpan foreign;
} StToolDef;

/* How a weapon sends something flying. With `ammo` it shoots that; else it is thrown itself. */
typedef struct {
    int32_t speed; /* Thousandths of a tile a second; at 0, nothing flies. */
    StRow ammo;
    int32_t damage; /* Thousandths, like `least_damage`. */
    int32_t range_tiles;
    int32_t draw_ticks;
    int32_t least_damage;
    StSpan foreign;
} StShot;

typedef enum {
    ST_ACCESS_MARKED,
    ST_ACCESS_OPEN,
    ST_ACCESS_DAYTIME,
} StAccess;

typedef struct {
    int32_t capacity;
    int32_t regrow_ticks;
    StRow leaves;
    StAccess access;
    int32_t gather_below;
    int32_t risk, comfort;
    int32_t abundance;
    StSpan foreign;
} StNodeDef;

typedef enum {
    ST_MACHINE_NONE,
    ST_MACHINE_PROCESSOR,
    ST_MACHINE_PRODUCER,
    ST_MACHINE_MINER,
    ST_MACHINE_PUMP,
} StMachineKind;

typedef struct {
    StMachineKind kind;
    StRow recipe;
    int32_t work_rate; /* Thousandths. */
    int32_t target;
    int32_t rest_ticks;
    int32_t death_permille;
    StRow fills;
    int32_t durability_min, durability_max;
    bool wears_away;
    StSpan repair_materials, repair_cost, upgrade_cost;
    bool full_clock;
    StSpan foreign;
} StMachineDef;

typedef enum {
    ST_HABITAT_ANY,
    ST_HABITAT_MEADOW,
    ST_HABITAT_FOREST_EDGE,
    ST_HABITAT_DEEP_WOODS,
} StHabitat;

typedef struct {
    int32_t population;
    StHabitat habitat;
    int32_t respawn_ticks;
    StSpan foreign;
} StSpawning;

typedef struct {
    StDef def;
    StRowSet enemies;
    StRowSet loot;
    int32_t war_per_day; /* Thousandths, like `war_per_loss`. */
    int32_t war_per_loss;
    StRow raid;
} StFactionDef;

extern const StRecordType st_tool_def_type, st_tool_need_type, st_shot_type, st_node_def_type,
    st_machine_def_type, st_spawning_type, st_faction_def_type;
