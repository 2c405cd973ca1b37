/* The row types of the registries. Their field tables, in rows.c, document each member. Spans
 * point into the arena of the StDefs that holds the row. */
#pragma once

#include "defs/story_rows.h"
#include "defs/system_rows.h"

enum {
    /* Rows of the registries before this one have a cue, and can be put on the map. */
    ST_REGISTRY_DRAWN_COUNT = ST_REGISTRY_CATEGORIES,

    /* Pawns and filters have a fixed slot for each row of these registries. */
    ST_MAX_CATEGORIES = 63,
    ST_MAX_NEEDS = 8,
    ST_MAX_SKILLS = 16,
    ST_MAX_WORK = 16,
    ST_MAX_STATUSES = 16,

    ST_MAX_FOOTPRINT = 6,
    ST_MAX_RADIUS = 16, /* Of light and heat. */
    ST_MAX_COUNT = 1000000,
    ST_MAX_SPEED_PERMILLE = 8000,
};

/* What it takes to build something. With no work, it can't be built. */
typedef struct {
    StSpan cost;
    int32_t work_ticks;
} StBuild;

/* What mining, chopping or harvesting gives. With no work, it can't be done. */
typedef struct {
    StSpan items;
    int32_t work_ticks;
    StToolDef tool;
} StYield;

/* The part that a row plays in a new map or a burial, so that no code names one. */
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
    ST_ROLE_GRAVE,
} StRole;

typedef struct {
    StDef def;
    int32_t speed_permille; /* 0 is blocked. */
    bool fertile;
    bool buildable;
    bool water, rocky, snowline;
    int32_t warmth; /* Thousandths. */
    StRole role;
} StTerrainDef;

typedef struct {
    StDef def;
    int32_t speed_permille;
    int32_t beauty;
    StBuild build;
} StFloorDef;

typedef struct {
    StDef def;
    StBuild build;
    StYield yield;
    int32_t cover_permille;
    StRole role;
} StWallDef;

typedef enum {
    ST_GATHER_NONE,
    ST_GATHER_CHOP,
    ST_GATHER_HARVEST,
    ST_GATHER_MINE,
} StGather;

typedef enum {
    ST_CLEARANCE_CLEAR,
    ST_CLEARANCE_SOLID,
    ST_CLEARANCE_SURFACE,
} StClearance;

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
    int32_t beauty;
    bool has_quality;
    StRow room;
    bool table;
    int32_t fun_permille;
    int32_t cover_permille;
    int32_t light_radius;
    StRow fuel; /* Other than 0, it is a burner. */
    int32_t fuel_capacity;
    int32_t burn_ticks;
    int32_t first_fuel; /* Thousandths of a percent, like the gauge. */
    bool any_fuel;
    int32_t rain_burn_permille;
    int32_t heat, heat_radius;
    bool needs_fire;
    StRowSet accepts;
    int32_t priority_steps;
    bool temporary;
    bool shelter;
    StRow species;
    StClearance clearance;
    int32_t max_placed;
    StNodeDef node;
    StMachineDef machine;
    StBuild build;
    StYield yield;
    StRole role;
} StThingDef;

typedef enum {
    ST_SLOT_NONE,
    ST_SLOT_WEAPON,
    ST_SLOT_HELMET,
    ST_SLOT_CUIRASS,
    ST_SLOT_BOOTS,
    ST_SLOT_CLOAK,
    ST_SLOT_COUNT,
} StSlot;

extern const char *const st_slot_names[];

/* A weapon's, or a creature's own. */
typedef struct {
    int32_t damage; /* Thousandths. */
    int32_t range_tiles;
    int32_t per_second; /* Thousandths. */
} StAttack;

typedef struct {
    StDef def;
    StRow category;
    int32_t stack;
    int32_t nutrition;
    StRow plant;
    bool has_quality;
    int32_t beauty;
    StSlot slot;
    StAttack attack;
    int32_t armor; /* Thousandths. */
    int32_t heals;
    bool remains;
    int32_t food_health;
    StRow food_status;
    bool drink;
    int32_t spoils_after_ticks;
    int32_t fuel_ticks, fuel_quality_permille;
    int32_t light_radius, heat;
    int32_t warmth, dryness_permille;
    int32_t stamina;
    StToolDef tool;
    StShot shot;
    int32_t kit;
    int32_t supply; /* For each pawn of a generated map. */
} StItemDef;

typedef enum {
    ST_MIND_COLONIST,
    ST_MIND_ANIMAL,
    ST_MIND_OUTSIDER, /* It acts as an animal does, but its corpse is a person's. */
} StMind;

typedef enum {
    ST_BEHAVIOUR_HUNT,
    ST_BEHAVIOUR_RAID,
    ST_BEHAVIOUR_GRAZE,
    ST_BEHAVIOUR_ROAM,
    ST_BEHAVIOUR_COUNT,
} StBehaviour;

typedef struct {
    StDef def;
    StMind mind;
    StRow corpse;
    int32_t hp;
    int32_t speed_permille;
    StAttack attack;
    int32_t armor; /* Thousandths. */
    bool hostile;
    int32_t flee_below; /* Thousandths of a percent, like the health gauge. */
    int32_t patience_ticks, stay_ticks;
    StBehaviour behaviour;
    StRow faction, weapon;
    int32_t notice_tiles, sprint_notice_tiles; /* Thousandths. */
    bool zigzags;
    int32_t charge_ticks;
    int32_t hunger_per_day, feed_below; /* Thousandths. */
    StRowSet feed;
    StSpan yields, extra_yields;
    StSpawning spawns;
    int32_t slots;
    StRow grave_bag;
    StSpan names, backstories; /* StSpan texts. */
    StRole role;
} StCreatureDef;

typedef struct {
    StDef def;
    bool stored_by_default;
    bool buried;
} StCategoryDef;

typedef enum {
    ST_REMEDY_FOOD,
    ST_REMEDY_SLEEP,
    ST_REMEDY_RECREATION,
    ST_REMEDY_WATER,
    ST_REMEDY_VISIT,
    ST_REMEDY_WARMTH,
    ST_REMEDY_BREATH,
    ST_REMEDY_COUNT,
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
    int32_t threshold, refill_to, refused_from, heals_above;
    int32_t remedy_ticks, rough_ticks;
    StRow thing;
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
    ST_PROVIDER_BILLS,
    ST_PROVIDER_CLEANING,
    ST_PROVIDER_DOCTOR,
    ST_PROVIDER_COMBAT,
    ST_PROVIDER_FORAGING,
    ST_PROVIDER_HUNTING,
    ST_PROVIDER_HERDING,
    ST_PROVIDER_OUTFITTING,
    ST_PROVIDER_MACHINES,
    ST_PROVIDER_COUNT,
} StProviderKind;

typedef struct {
    StDef def;
    StProviderKind provider;
    StRow skill;
    StRow before;
} StWorkDef;

typedef struct {
    StDef def;
    StRow workbench;
    StSpan inputs;
    StSpan outputs;
    StRow skill;
    int32_t duration_ticks;
    int32_t min_skill;
    bool butchers;
    bool from_pack;
} StRecipeDef;

typedef struct {
    StDef def;
    bool unfurnished;
    int32_t min_doors;
} StRoomDef;

typedef enum {
    ST_STATUS_FROM_EVENTS,
    ST_STATUS_FROM_WOUNDS,
    ST_STATUS_FROM_BLOWS,
    ST_STATUS_FROM_COMFORT,
    ST_STATUS_FROM_RAIN, /* From here on they are worked out, never stored. */
    ST_STATUS_FROM_BED_REST,
    ST_STATUS_FROM_NEED,
    ST_STATUS_FROM_FIRE,
    ST_STATUS_FROM_SHELTER,
} StStatusCause;

/* The rates that a status can multiply. */
typedef enum {
    ST_FACTOR_MOVE,
    ST_FACTOR_HUNGER,
    ST_FACTOR_STAMINA,
    ST_FACTOR_HEALING,
    ST_FACTOR_COUNT,
} StFactor;

typedef struct {
    StDef def;
    StStatusCause cause;
    int32_t duration_ticks;
    int32_t from_level; /* These three are in thousandths. */
    int32_t damage_per_hour;
    int32_t work_speed;
    bool life_threatening;
    int32_t treated_permille;
    bool benign;
    StRow need;
    int32_t below, warmth; /* Thousandths. */
    int32_t factors[ST_FACTOR_COUNT];
} StStatusDef;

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
