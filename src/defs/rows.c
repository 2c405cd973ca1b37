#include "defs/rows.h"

#include "base/bounds.h"

#include <glib/gi18n.h>

enum {
    MAX_WORK_TICKS = 2000000,
    MAX_RATE = 100000000,
    FULL = 100000,
};

static const char *const role_names[] = {"none",  "ground",  "bare_ground", "shore", "shallows",
                                         "deeps", "bedrock", "heights",     "rock",  "ore",
                                         "woods", "forage",  "settler",     NULL};
static const char *const gather_names[] = {"none", "chop", "harvest", NULL};
static const char *const mind_names[] = {"colonist", "animal", NULL};
static const char *const remedy_names[] = {"food", "sleep", NULL};
static const char *const urgency_names[] = {"at_once", "between_steps", NULL};
static const char *const provider_names[] = {"none",    "construction", "mining",
                                             "hauling", "plant",        NULL};

static const StField text_element = {.kind = ST_KIND_TEXT, .required = true};

#define DEF_FIELDS(Row)                                                                            \
    ST_FIELD(TEXT, Row, def.id, "id", N_("Id"), .required = true),                                 \
        ST_FIELD(TEXT, Row, def.label, "label", N_("Label")),                                      \
        ST_FIELD(LIST, Row, def.was, "was", N_("Former ids"), .element = &text_element)
#define CUE_FIELD(Row) ST_FIELD(RECORD, Row, def.cue, "cue", N_("Look"), .type = &st_cue_type)
#define ROLE_FIELD(Row)                                                                            \
    ST_FIELD(CHOICE, Row, role, "role", N_("Role"), .choices = role_names,                         \
             .help = N_("What the map generator uses it for"))
#define SPEED_FIELD(Row, Initial, Help)                                                            \
    ST_FIELD(DECIMAL, Row, speed_permille, "speed", N_("Speed"), .max = ST_MAX_SPEED_PERMILLE,     \
             .initial = (Initial), .help = (Help))
#define TICKS_FIELD(Row, member, Name, Label, ...)                                                 \
    ST_FIELD(INT, Row, member, Name, Label, .max = MAX_WORK_TICKS, .unit = N_("ticks"), __VA_ARGS__)
#define ITEMS_FIELD(Row, member, Name, Label)                                                      \
    ST_FIELD(AMOUNTS, Row, member, Name, Label, .registry = ST_REGISTRY_ITEMS)
#define BUILD_FIELDS(Row)                                                                          \
    ITEMS_FIELD(Row, build.cost, "cost", N_("Cost")),                                              \
        TICKS_FIELD(Row, build.work_ticks, "build_ticks", N_("Work to build"),                     \
                    .help = N_("At 0, pawns can't build it"))
#define YIELD_FIELDS(Row)                                                                          \
    ITEMS_FIELD(Row, yield.items, "yields", N_("Yields")),                                         \
        TICKS_FIELD(Row, yield.work_ticks, "gather_ticks", N_("Work to gather"),                   \
                    .help = N_("To mine, chop or harvest it; at 0, pawns can't"))

static const StField terrain_fields[] = {
    DEF_FIELDS(StTerrainDef),
    SPEED_FIELD(StTerrainDef, 1000, N_("1 is as grass; 0 is blocked")),
    ST_FIELD(BOOL, StTerrainDef, fertile, "fertile", N_("Fertile")),
    ST_FIELD(BOOL, StTerrainDef, buildable, "buildable", N_("Can be built on"), .initial = true),
    ROLE_FIELD(StTerrainDef),
    CUE_FIELD(StTerrainDef),
};

static const StField floor_fields[] = {
    DEF_FIELDS(StFloorDef),
    SPEED_FIELD(StFloorDef, 1000, N_("Takes the place of the terrain's speed")),
    BUILD_FIELDS(StFloorDef),
    CUE_FIELD(StFloorDef),
};

static const StField wall_fields[] = {
    DEF_FIELDS(StWallDef), BUILD_FIELDS(StWallDef), YIELD_FIELDS(StWallDef),
    ROLE_FIELD(StWallDef), CUE_FIELD(StWallDef),
};

static const StField thing_fields[] = {
    DEF_FIELDS(StThingDef),
    ST_FIELD(INT, StThingDef, width, "width", N_("Width"), .min = 1, .max = ST_MAX_FOOTPRINT,
             .initial = 1, .help = N_("When it faces south")),
    ST_FIELD(INT, StThingDef, height, "height", N_("Height"), .min = 1, .max = ST_MAX_FOOTPRINT,
             .initial = 1, .help = N_("When it faces south")),
    SPEED_FIELD(StThingDef, 0, N_("Multiplies the ground's speed; 0 is solid")),
    ST_FIELD(BOOL, StThingDef, door, "door", N_("Door"), .help = N_("It bounds rooms like a wall")),
    ST_FIELD(INT, StThingDef, slots, "slots", N_("Slots"), .max = 256,
             .help = N_("Stacks that it stores")),
    ST_FIELD(DECIMAL, StThingDef, rest_permille, "rest", N_("Rest"), .max = 10000,
             .help = N_("Multiplies the rate of sleep; above 0 it is a bed")),
    ST_FIELD(CHOICE, StThingDef, gather, "gather", N_("Gathered by"), .choices = gather_names,
             .help = N_("Other than none, it is a plant")),
    TICKS_FIELD(StThingDef, grow_ticks, "grow_ticks", N_("Daylight to ripen"), .initial = 0),
    ST_FIELD(BOOL, StThingDef, regrows, "regrows", N_("Regrows after harvest")),
    BUILD_FIELDS(StThingDef),
    YIELD_FIELDS(StThingDef),
    ROLE_FIELD(StThingDef),
    CUE_FIELD(StThingDef),
};

static const StField item_fields[] = {
    DEF_FIELDS(StItemDef),
    ST_FIELD(ROW, StItemDef, category, "category", N_("Category"),
             .registry = ST_REGISTRY_CATEGORIES, .required = true),
    ST_FIELD(INT, StItemDef, stack, "stack", N_("Stack size"), .min = 1, .max = ST_MAX_COUNT,
             .initial = 75),
    ST_FIELD(INT, StItemDef, nutrition, "nutrition", N_("Nutrition"), .max = 100),
    ST_FIELD(ROW, StItemDef, plant, "plant", N_("Plant"), .registry = ST_REGISTRY_THINGS,
             .help = N_("What a growing zone sows for this crop")),
    ST_FIELD(INT, StItemDef, supply, "supply", N_("Starting supply"), .max = 1000,
             .help = N_("For each pawn of a generated map")),
    CUE_FIELD(StItemDef),
};

static const StField creature_fields[] = {
    DEF_FIELDS(StCreatureDef),
    ST_FIELD(CHOICE, StCreatureDef, mind, "mind", N_("Mind"), .choices = mind_names),
    ST_FIELD(ROW, StCreatureDef, corpse, "corpse", N_("Corpse"), .registry = ST_REGISTRY_ITEMS),
    ST_FIELD(LIST, StCreatureDef, names, "names", N_("Names"), .element = &text_element),
    ROLE_FIELD(StCreatureDef),
    CUE_FIELD(StCreatureDef),
};

static const StField category_fields[] = {
    DEF_FIELDS(StCategoryDef),
    ST_FIELD(BOOL, StCategoryDef, stored_by_default, "stored_by_default", N_("Stored by default"),
             .initial = true),
};

static const StField need_fields[] = {
    DEF_FIELDS(StNeedDef),
    ST_FIELD(CHOICE, StNeedDef, remedy, "remedy", N_("Remedy"), .choices = remedy_names,
             .required = true),
    ST_FIELD(CHOICE, StNeedDef, urgency, "urgency", N_("Interrupts"), .choices = urgency_names,
             .help = N_("When a critical need breaks into a job")),
    ST_FIELD(DECIMAL, StNeedDef, fall_per_day, "fall_per_day", N_("Fall a day"), .max = MAX_RATE),
    ST_FIELD(DECIMAL, StNeedDef, rise_per_day, "rise_per_day", N_("Rise a day"), .min = 10000,
             .max = MAX_RATE, .initial = 240000, .help = N_("While asleep, if that is the remedy")),
    ST_FIELD(DECIMAL, StNeedDef, act_below, "act_below", N_("Act below"), .max = FULL,
             .initial = 30000),
    ST_FIELD(DECIMAL, StNeedDef, critical_below, "critical_below", N_("Critical below"),
             .max = FULL, .initial = 5000),
    ST_FIELD(DECIMAL, StNeedDef, damage_per_hour, "damage_per_hour", N_("Damage an hour"),
             .max = FULL, .help = N_("While it is empty")),
};

static const StField skill_fields[] = {
    DEF_FIELDS(StSkillDef),
    TICKS_FIELD(StSkillDef, ticks_per_level, "ticks_per_level", N_("Work for a level"), .min = 1,
                .initial = 40000),
};

static const StField work_fields[] = {
    DEF_FIELDS(StWorkDef),
    ST_FIELD(CHOICE, StWorkDef, provider, "provider", N_("Provider"), .choices = provider_names),
    ST_FIELD(ROW, StWorkDef, skill, "skill", N_("Skill"), .registry = ST_REGISTRY_SKILLS),
};

static const StField recipe_fields[] = {
    DEF_FIELDS(StRecipeDef),
    ST_FIELD(ROW, StRecipeDef, workbench, "workbench_type", N_("Workbench"),
             .registry = ST_REGISTRY_THINGS),
    ITEMS_FIELD(StRecipeDef, inputs, "inputs", N_("Inputs")),
    ITEMS_FIELD(StRecipeDef, outputs, "outputs", N_("Outputs")),
    ST_FIELD(ROW, StRecipeDef, skill, "skill", N_("Skill"), .registry = ST_REGISTRY_SKILLS),
    TICKS_FIELD(StRecipeDef, duration_ticks, "duration_ticks", N_("Work"), .min = 1,
                .initial = 200),
    ST_FIELD(INT, StRecipeDef, min_skill, "min_skill_required", N_("Minimum skill"), .max = 10),
};

static const StField tuning_fields[] = {
    DEF_FIELDS(StTuningDef),
    ST_FIELD(DECIMAL, StTuningDef, value, "value", N_("Value"), .min = -INT32_MAX, .max = INT32_MAX,
             .required = true),
};

#define REGISTRY(Name, Label, Row, Fields, Limit)                                                  \
    {                                                                                              \
        (Name), (Label),                                                                           \
            &(const StRecordType)ST_RECORD_TYPE(Name, Row, Fields,                                 \
                                                ST_KEEPS_FOREIGN(Row, def.foreign)),               \
            (Limit)                                                                                \
    }

const StRegistryInfo st_registries[ST_REGISTRY_COUNT] = {
    REGISTRY("terrain", N_("Terrain"), StTerrainDef, terrain_fields, ST_MAX_ROWS),
    REGISTRY("floors", N_("Floors"), StFloorDef, floor_fields, ST_MAX_ROWS),
    REGISTRY("walls", N_("Walls"), StWallDef, wall_fields, ST_MAX_ROWS),
    REGISTRY("things", N_("Things"), StThingDef, thing_fields, ST_MAX_ROWS),
    REGISTRY("items", N_("Items"), StItemDef, item_fields, ST_MAX_ROWS),
    REGISTRY("creatures", N_("Creatures"), StCreatureDef, creature_fields, ST_MAX_ROWS),
    REGISTRY("categories", N_("Categories"), StCategoryDef, category_fields, ST_MAX_CATEGORIES),
    REGISTRY("needs", N_("Needs"), StNeedDef, need_fields, ST_MAX_NEEDS),
    REGISTRY("skills", N_("Skills"), StSkillDef, skill_fields, ST_MAX_SKILLS),
    REGISTRY("work", N_("Work"), StWorkDef, work_fields, ST_MAX_WORK),
    REGISTRY("recipes", N_("Recipes"), StRecipeDef, recipe_fields, ST_MAX_ROWS),
    REGISTRY("tuning", N_("Tuning"), StTuningDef, tuning_fields, ST_MAX_ROWS),
};

StRegistry st_registry_find(const char *name, GError **error)
{
    const char *names[ST_REGISTRY_COUNT + 1] = {0};
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        names[registry] = st_registries[registry].name;
    int position = st_name_choose(names, name, error);
    return position >= 0 ? (StRegistry)position : ST_REGISTRY_COUNT;
}
