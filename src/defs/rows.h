/* The row types of the registries. Their field tables, in rows.c, document each member. Spans
 * point into the arena of the StDefs that holds the row. */
#pragma once

#include "defs/cue.h"

typedef enum {
    ST_REGISTRY_TERRAIN,
    ST_REGISTRY_FLOORS,
    ST_REGISTRY_WALLS,
    ST_REGISTRY_THINGS,
    ST_REGISTRY_ITEMS,
    ST_REGISTRY_CREATURES,
    ST_REGISTRY_CATEGORIES,
    ST_REGISTRY_NEEDS,
    ST_REGISTRY_SKILLS,
    ST_REGISTRY_WORK,
    ST_REGISTRY_RECIPES,
    ST_REGISTRY_TUNING,
    ST_REGISTRY_COUNT,
} StRegistry;

enum {
    /* Rows of the registries before this one have a cue, and can be put on the map. */
    ST_REGISTRY_DRAWN_COUNT = ST_REGISTRY_CATEGORIES,

    /* Pawns and filters have a fixed slot for each row of these registries. */
    ST_MAX_CATEGORIES = 63,
    ST_MAX_NEEDS = 8,
    ST_MAX_SKILLS = 16,
    ST_MAX_WORK = 16,

    ST_MAX_FOOTPRINT = 6,
    ST_MAX_COUNT = 1000000,
    ST_MAX_SPEED_PERMILLE = 8000,
};

/* The first member of every row. */
typedef struct {
    StSpan id;
    StSpan label;
    StSpan was;
    StSpan foreign;
    StCue cue;
} StDef;

/* What it takes to build something. With no work, it can't be built. */
typedef struct {
    StSpan cost;
    int32_t work_ticks;
} StBuild;

/* What mining, chopping or harvesting gives. With no work, it can't be done. */
typedef struct {
    StSpan items;
    int32_t work_ticks;
} StYield;

/* The part that the map generator gives a row, so that it names none. */
typedef enum {
    ST_ROLE_NONE,
    ST_ROLE_GROUND,
    ST_ROLE_BARE_GROUND,
    ST_ROLE_SHORE,
    ST_ROLE_SHALLOWS,
    ST_ROLE_DEEPS,
    ST_ROLE_BEDROCK,
    ST_ROLE_HEIGHTS,
    ST_ROLE_ROCK,
    ST_ROLE_ORE,
    ST_ROLE_WOODS,
    ST_ROLE_FORAGE,
    ST_ROLE_SETTLER,
} StRole;

typedef struct {
    StDef def;
    int32_t speed_permille; /* 0 is blocked. */
    bool fertile;
    bool buildable;
    StRole role;
} StTerrainDef;

typedef struct {
    StDef def;
    int32_t speed_permille;
    StBuild build;
} StFloorDef;

typedef struct {
    StDef def;
    StBuild build;
    StYield yield;
    StRole role;
} StWallDef;

typedef enum {
    ST_GATHER_NONE,
    ST_GATHER_CHOP,
    ST_GATHER_HARVEST,
} StGather;

typedef struct {
    StDef def;
    int32_t width, height;  /* Facing south. */
    int32_t speed_permille; /* Multiplies the ground's speed; 0 is solid. */
    bool door;
    int32_t slots;         /* Stacks that it stores. */
    int32_t rest_permille; /* Above 0 it is a bed. */
    StGather gather;       /* Other than none, it is a plant. */
    int32_t grow_ticks;
    bool regrows;
    StBuild build;
    StYield yield;
    StRole role;
} StThingDef;

typedef struct {
    StDef def;
    StRow category;
    int32_t stack;
    int32_t nutrition;
    StRow plant;
    int32_t supply; /* For each pawn of a generated map. */
} StItemDef;

typedef enum {
    ST_MIND_COLONIST,
    ST_MIND_ANIMAL,
} StMind;

typedef struct {
    StDef def;
    StMind mind;
    StRow corpse;
    StSpan names; /* StSpan texts. */
    StRole role;
} StCreatureDef;

typedef struct {
    StDef def;
    bool stored_by_default;
} StCategoryDef;

typedef enum {
    ST_REMEDY_FOOD,
    ST_REMEDY_SLEEP,
} StRemedy;

typedef enum {
    ST_URGENCY_AT_ONCE,
    ST_URGENCY_BETWEEN_STEPS,
} StUrgency;

typedef struct {
    StDef def;
    StRemedy remedy;
    StUrgency urgency;
    int32_t fall_per_day; /* Thousandths, like the rest. */
    int32_t rise_per_day;
    int32_t act_below;
    int32_t critical_below;
    int32_t damage_per_hour;
} StNeedDef;

typedef struct {
    StDef def;
    int32_t ticks_per_level;
} StSkillDef;

typedef enum {
    ST_PROVIDER_NONE,
    ST_PROVIDER_CONSTRUCTION,
    ST_PROVIDER_MINING,
    ST_PROVIDER_HAULING,
    ST_PROVIDER_PLANT,
    ST_PROVIDER_COUNT,
} StProviderKind;

typedef struct {
    StDef def;
    StProviderKind provider;
    StRow skill;
} StWorkDef;

typedef struct {
    StDef def;
    StRow workbench;
    StSpan inputs;
    StSpan outputs;
    StRow skill;
    int32_t duration_ticks;
    int32_t min_skill;
} StRecipeDef;

typedef struct {
    StDef def;
    int32_t value; /* Thousandths. */
} StTuningDef;

typedef struct {
    const char *name;  /* In files and commands. */
    const char *label; /* Marked for translation. */
    const StRecordType *type;
    StRow max_rows;
} StRegistryInfo;

extern const StRegistryInfo st_registries[ST_REGISTRY_COUNT];

/* ST_REGISTRY_COUNT, with an error, for an unknown name. */
StRegistry st_registry_find(const char *name, GError **error);
