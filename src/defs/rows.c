#include "defs/rows.h"

#include "base/bounds.h"

#include <glib/gi18n.h>

enum {
    MAX_RATE = 100000000,
    FULL = 100000,
};

static const char *const role_names[] = {"none",  "ground",  "bare_ground", "shore", "shallows",
                                         "deeps", "bedrock", "heights",     "rock",  "ore",
                                         "woods", "forage",  "settler",     "grave", NULL};
static const char *const gather_names[] = {"none", "chop", "harvest", "mine", NULL};
static const char *const clearance_names[] = {"clear", "solid", "surface", NULL};
static const char *const behaviour_names[] = {"hunt", "raid", "graze", "roam", NULL};
static const char *const mind_names[] = {"colonist", "animal", "outsider", NULL};
static const char *const remedy_names[] = {"food",  "sleep",  "recreation", "water",
                                           "visit", "warmth", "breath",     NULL};
static const char *const urgency_names[] = {"at_once", "between_steps", NULL};
static const char *const provider_names[] = {
    "none",   "construction", "mining",  "hauling", "plant",      "bills",    "cleaning", "doctor",
    "combat", "foraging",     "hunting", "herding", "outfitting", "machines", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(provider_names) == ST_PROVIDER_COUNT + 1);
static const char *const status_cause_names[] = {"events",   "wounds", "blows", "comfort", "rain",
                                                 "bed_rest", "need",   "fire",  "shelter", NULL};
const char *const st_slot_names[] = {"none", "weapon", "helmet", "cuirass", "boots", "cloak", NULL};

const StField st_text_element = {.kind = ST_KIND_TEXT, .required = true};

#define CUE_FIELD(Row) ST_FIELD(RECORD, Row, def.cue, "cue", N_("Look"), .type = &st_cue_type)
#define ROLE_FIELD(Row)                                                                            \
    ST_FIELD(CHOICE, Row, role, "role", N_("Role"), .choices = role_names,                         \
             .help = N_("What the map generator, or a burial, uses it for"))
#define SPEED_FIELD(Row, Initial, Help)                                                            \
    ST_FIELD(DECIMAL, Row, speed_permille, "speed", N_("Speed"), .max = ST_MAX_SPEED_PERMILLE,     \
             .initial = (Initial), .help = (Help))
#define ITEMS_FIELD(Row, member, Name, Label)                                                      \
    ST_FIELD(AMOUNTS, Row, member, Name, Label, .registry = ST_REGISTRY_ITEMS)
#define BUILD_FIELDS(Row)                                                                          \
    ITEMS_FIELD(Row, build.cost, "cost", N_("Cost")),                                              \
        ST_TICKS_FIELD(Row, build.work_ticks, "build_ticks", N_("Work to build"),                  \
                       .help = N_("At 0, pawns can't build it"))
#define YIELD_FIELDS(Row)                                                                          \
    ITEMS_FIELD(Row, yield.items, "yields", N_("Yields")),                                         \
        ST_TICKS_FIELD(Row, yield.work_ticks, "gather_ticks", N_("Work to gather"),                \
                       .help = N_("To mine, chop or harvest it; at 0, pawns can't")),              \
        ST_FIELD(RECORD, Row, yield.tool, "needs_tool", N_("Tool needed"),                         \
                 .type = &st_tool_need_type)
#define BEAUTY_FIELD(Row)                                                                          \
    ST_FIELD(INT, Row, beauty, "beauty", N_("Beauty"), .min = -1000, .max = 1000)
#define QUALITY_FIELD(Row)                                                                         \
    ST_FIELD(BOOL, Row, has_quality, "quality", N_("Has a quality"),                               \
             .help = N_("Rolled from its maker's skill"))
#define COVER_FIELD(Row, Initial)                                                                  \
    ST_FIELD(DECIMAL, Row, cover_permille, "cover", N_("Cover"), .max = 1000, .initial = (Initial))
#define COMBAT_FIELDS(Row)                                                                         \
    ST_FIELD(DECIMAL, Row, attack.damage, "base_damage", N_("Damage"), .max = 1000000),            \
        ST_FIELD(INT, Row, attack.range_tiles, "range_tiles", N_("Range"), .min = 1, .max = 64,    \
                 .initial = 1, .help = N_("Above 1 it shoots, and a miss may hit a bystander")),   \
        ST_FIELD(DECIMAL, Row, attack.per_second, "attacks_per_sec", N_("Attacks a second"),       \
                 .min = 10, .max = 20000, .initial = 1000),                                        \
        ST_FIELD(DECIMAL, Row, armor, "base_armor", N_("Armour"), .max = 1000000)

static const StField terrain_fields[] = {
    ST_DEF_FIELDS(StTerrainDef),
    SPEED_FIELD(StTerrainDef, 1000, N_("1 is as grass; 0 is blocked")),
    ST_FIELD(BOOL, StTerrainDef, fertile, "fertile", N_("Fertile")),
    ST_FIELD(BOOL, StTerrainDef, buildable, "buildable", N_("Can be built on"), .initial = true),
    ST_FIELD(BOOL, StTerrainDef, water, "water", N_("Water"),
             .help = N_("Pawns drink beside it, and pumps draw on it")),
    ST_FIELD(BOOL, StTerrainDef, rocky, "rocky", N_("Rocky"),
             .help = N_("Solid enough for machines that must sit on rock")),
    ST_FIELD(BOOL, StTerrainDef, snowline, "snowline", N_("Above the snowline")),
    ST_FIELD(DECIMAL, StTerrainDef, warmth, "warmth", N_("Warmth"), .min = -FULL, .max = FULL),
    ROLE_FIELD(StTerrainDef),
    CUE_FIELD(StTerrainDef),
};

static const StField floor_fields[] = {
    ST_DEF_FIELDS(StFloorDef),
    SPEED_FIELD(StFloorDef, 1000, N_("Takes the place of the terrain's speed")),
    BEAUTY_FIELD(StFloorDef),
    BUILD_FIELDS(StFloorDef),
    CUE_FIELD(StFloorDef),
};

static const StField wall_fields[] = {
    ST_DEF_FIELDS(StWallDef),    BUILD_FIELDS(StWallDef), YIELD_FIELDS(StWallDef),
    COVER_FIELD(StWallDef, 400), ROLE_FIELD(StWallDef),   CUE_FIELD(StWallDef),
};

static const StField thing_fields[] = {
    ST_DEF_FIELDS(StThingDef),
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
    ST_TICKS_FIELD(StThingDef, grow_ticks, "grow_ticks", N_("Daylight to ripen"), .initial = 0),
    ST_FIELD(BOOL, StThingDef, regrows, "regrows", N_("Regrows after harvest")),
    BEAUTY_FIELD(StThingDef),
    QUALITY_FIELD(StThingDef),
    ST_FIELD(ROW, StThingDef, room, "room", N_("Room"), .registry = ST_REGISTRY_ROOMS,
             .help = N_("The type of room that it makes")),
    ST_FIELD(BOOL, StThingDef, table, "table", N_("Eaten at")),
    ST_FIELD(DECIMAL, StThingDef, fun_permille, "fun", N_("Fun"), .max = 10000,
             .help = N_("Multiplies the rate of recreation beside it")),
    COVER_FIELD(StThingDef, 0),
    ST_FIELD(INT, StThingDef, light_radius, "light_radius", N_("Light radius"),
             .max = ST_MAX_RADIUS),
    ST_FIELD(ROW, StThingDef, fuel, "fuel", N_("Fuel"), .registry = ST_REGISTRY_ITEMS),
    ST_FIELD(INT, StThingDef, fuel_capacity, "fuel_capacity", N_("Fuel that fills it"), .min = 1,
             .max = 10000, .initial = 5),
    ST_TICKS_FIELD(StThingDef, burn_ticks, "burn_ticks", N_("A filling lasts"), .min = 10,
                   .initial = 57600),
    ST_FIELD(DECIMAL, StThingDef, first_fuel, "first_fuel", N_("Fuel when new"), .max = FULL,
             .initial = FULL, .unit = "%"),
    ST_FIELD(BOOL, StThingDef, any_fuel, "any_fuel", N_("Burns any fuel"),
             .help = N_("Each item gives its own burning time; its own fuel is preferred")),
    ST_FIELD(DECIMAL, StThingDef, rain_burn_permille, "rain_burn", N_("Burning in the rain"),
             .min = 1000, .max = 7000, .initial = 1000,
             .help =
                 N_("Multiplies the rate of burning in the heaviest rain, unless it is roofed")),
    ST_FIELD(INT, StThingDef, heat, "heat", N_("Heat"), .max = 100),
    ST_FIELD(INT, StThingDef, heat_radius, "heat_radius", N_("Heat radius"), .min = 1,
             .max = ST_MAX_RADIUS, .initial = 7),
    ST_FIELD(BOOL, StThingDef, needs_fire, "needs_fire", N_("Works only while it burns")),
    ST_FIELD(ROW_SET, StThingDef, accepts, "accepts", N_("Accepts"),
             .registry = ST_REGISTRY_CATEGORIES,
             .help = N_("What it stores until it is given a filter of its own")),
    ST_FIELD(INT, StThingDef, priority_steps, "priority_steps", N_("Steps above its priority"),
             .max = 4, .help = N_("So that haulers prefer it to ordinary storage")),
    ST_FIELD(BOOL, StThingDef, temporary, "temporary", N_("Gone once it is empty")),
    ST_FIELD(BOOL, StThingDef, shelter, "shelter", N_("Animal shelter"),
             .help = N_("Grazers spend the night in it; with an owner, only that one")),
    ST_FIELD(ROW, StThingDef, species, "species", N_("Shelters only"),
             .registry = ST_REGISTRY_CREATURES),
    ST_FIELD(CHOICE, StThingDef, clearance, "clearance", N_("Stands on"),
             .choices = clearance_names,
             .help = N_("Clear ground, solid rock, or any surface, even water")),
    ST_FIELD(INT, StThingDef, max_placed, "max_placed", N_("Most on a map"), .max = ST_MAX_COUNT,
             .help = N_("Broken ones don't count; at 0, there is no limit")),
    ST_FIELD(RECORD, StThingDef, node, "node", N_("Resource node"), .type = &st_node_def_type),
    ST_FIELD(RECORD, StThingDef, machine, "machine", N_("Machine"), .type = &st_machine_def_type),
    BUILD_FIELDS(StThingDef),
    YIELD_FIELDS(StThingDef),
    ROLE_FIELD(StThingDef),
    CUE_FIELD(StThingDef),
};

static const StField item_fields[] = {
    ST_DEF_FIELDS(StItemDef),
    ST_FIELD(ROW, StItemDef, category, "category", N_("Category"),
             .registry = ST_REGISTRY_CATEGORIES, .required = true),
    ST_FIELD(INT, StItemDef, stack, "stack", N_("Stack size"), .min = 1, .max = ST_MAX_COUNT,
             .initial = 75),
    ST_FIELD(INT, StItemDef, nutrition, "nutrition", N_("Nutrition"), .max = 100),
    ST_FIELD(ROW, StItemDef, plant, "plant", N_("Plant"), .registry = ST_REGISTRY_THINGS,
             .help = N_("What a growing zone sows for this crop")),
    QUALITY_FIELD(StItemDef),
    BEAUTY_FIELD(StItemDef),
    ST_FIELD(CHOICE, StItemDef, slot, "slot", N_("Worn as"), .choices = st_slot_names),
    COMBAT_FIELDS(StItemDef),
    ST_FIELD(INT, StItemDef, heals, "heals", N_("Heals"), .max = 100,
             .help = N_("Above 0, doctors treat with it")),
    ST_FIELD(BOOL, StItemDef, remains, "remains", N_("Is a corpse")),
    ST_FIELD(INT, StItemDef, food_health, "food_health", N_("Health from eating"), .min = -100,
             .max = 100, .help = N_("It never takes the last point")),
    ST_FIELD(ROW, StItemDef, food_status, "food_status", N_("Status from eating"),
             .registry = ST_REGISTRY_STATUSES),
    ST_FIELD(BOOL, StItemDef, drink, "drink", N_("Can be drunk")),
    ST_TICKS_FIELD(StItemDef, spoils_after_ticks, "spoils_after_ticks", N_("Spoils after"),
                   .help = N_("At 0, it keeps")),
    ST_TICKS_FIELD(StItemDef, fuel_ticks, "fuel_ticks", N_("Burning time"),
                   .help = N_("In a burner that takes any fuel")),
    ST_FIELD(DECIMAL, StItemDef, fuel_quality_permille, "fuel_quality", N_("Fuel quality"),
             .min = 100, .max = 10000, .initial = 1000,
             .help = N_("Multiplies the work rate of a miner that burns it")),
    ST_FIELD(INT, StItemDef, light_radius, "light_radius", N_("Light radius in hand"),
             .max = ST_MAX_RADIUS),
    ST_FIELD(INT, StItemDef, heat, "heat", N_("Heat in hand"), .max = 100),
    ST_FIELD(INT, StItemDef, warmth, "warmth", N_("Warmth when worn"), .max = 100),
    ST_FIELD(DECIMAL, StItemDef, dryness_permille, "dryness", N_("Keeps out the wet"), .max = 1000,
             .help = N_("The share of the chill from being wet that wearing it takes away")),
    ST_FIELD(INT, StItemDef, stamina, "stamina", N_("Stamina a blow"), .max = 100),
    ST_FIELD(RECORD, StItemDef, tool, "tool", N_("Tool"), .type = &st_tool_def_type),
    ST_FIELD(RECORD, StItemDef, shot, "shot", N_("Shot or throw"), .type = &st_shot_type),
    ST_FIELD(INT, StItemDef, kit, "kit", N_("Kept in a pack"), .max = 1000,
             .help = N_("A pawn with a pack fetches or makes this many, unless it has better")),
    ST_FIELD(INT, StItemDef, supply, "supply", N_("Starting supply"), .max = 1000,
             .help = N_("For each pawn of a generated map")),
    CUE_FIELD(StItemDef),
};

static const StField creature_fields[] = {
    ST_DEF_FIELDS(StCreatureDef),
    ST_FIELD(CHOICE, StCreatureDef, mind, "mind", N_("Mind"), .choices = mind_names),
    ST_FIELD(ROW, StCreatureDef, corpse, "corpse", N_("Corpse"), .registry = ST_REGISTRY_ITEMS),
    ST_FIELD(INT, StCreatureDef, hp, "hp", N_("Health"), .min = 1, .max = 10000, .initial = 100),
    ST_FIELD(DECIMAL, StCreatureDef, speed_permille, "speed", N_("Speed"), .min = 100,
             .max = ST_MAX_SPEED_PERMILLE, .initial = 1000),
    COMBAT_FIELDS(StCreatureDef),
    ST_FIELD(BOOL, StCreatureDef, hostile, "hostile", N_("Hunts colonists")),
    ST_FIELD(DECIMAL, StCreatureDef, flee_below, "flee_below", N_("Flees below"), .max = FULL,
             .unit = "%"),
    ST_TICKS_FIELD(StCreatureDef, patience_ticks, "patience_ticks", N_("Patience"), .initial = 1200,
                   .help = N_("How long a hunter waits with no prey in reach")),
    ST_TICKS_FIELD(StCreatureDef, stay_ticks, "stay_ticks", N_("Stay"),
                   .help = N_("How long an animal stays; at 0, for good")),
    ST_FIELD(CHOICE, StCreatureDef, behaviour, "behaviour", N_("Behaviour"),
             .choices = behaviour_names, .help = N_("Of any creature but a colonist")),
    ST_FIELD(ROW, StCreatureDef, faction, "faction", N_("Faction"),
             .registry = ST_REGISTRY_FACTIONS,
             .help = N_("With none, a hostile creature attacks colonists alone")),
    ST_FIELD(ROW, StCreatureDef, weapon, "weapon", N_("Comes with"), .registry = ST_REGISTRY_ITEMS),
    ST_FIELD(DECIMAL, StCreatureDef, notice_tiles, "notice_tiles", N_("Notices within"),
             .max = 64000, .help = N_("It runs from what it fears at this distance")),
    ST_FIELD(DECIMAL, StCreatureDef, sprint_notice_tiles, "sprint_notice_tiles",
             N_("Notices a sprinter within"), .max = 64000),
    ST_FIELD(BOOL, StCreatureDef, zigzags, "zigzags", N_("Runs in zigzags")),
    ST_TICKS_FIELD(StCreatureDef, charge_ticks, "charge_ticks", N_("Charges for"),
                   .help = N_("When it is hit; at 0, it runs instead")),
    ST_FIELD(DECIMAL, StCreatureDef, hunger_per_day, "hunger_per_day", N_("Hunger a day"),
             .max = MAX_RATE, .help = N_("Of an animal")),
    ST_FIELD(DECIMAL, StCreatureDef, feed_below, "feed_below", N_("Fed below"), .max = FULL),
    ST_FIELD(ROW_SET, StCreatureDef, feed, "feed", N_("Fed on"),
             .registry = ST_REGISTRY_CATEGORIES),
    ITEMS_FIELD(StCreatureDef, yields, "yields", N_("Butchering gives")),
    ITEMS_FIELD(StCreatureDef, extra_yields, "extra_yields", N_("And up to this much more")),
    ST_FIELD(RECORD, StCreatureDef, spawns, "spawns", N_("In the wild"), .type = &st_spawning_type),
    ST_FIELD(INT, StCreatureDef, slots, "slots", N_("Slots in its pack"), .max = 256),
    ST_FIELD(ROW, StCreatureDef, grave_bag, "grave_bag", N_("Grave bag"),
             .registry = ST_REGISTRY_THINGS,
             .help = N_("With one, a colonist who dies leaves its pack there and returns")),
    ST_FIELD(LIST, StCreatureDef, backstories, "backstories", N_("Backstories"),
             .element = &st_text_element),
    ST_FIELD(LIST, StCreatureDef, names, "names", N_("Names"), .element = &st_text_element),
    ROLE_FIELD(StCreatureDef),
    CUE_FIELD(StCreatureDef),
};

static const StField category_fields[] = {
    ST_DEF_FIELDS(StCategoryDef),
    ST_FIELD(BOOL, StCategoryDef, stored_by_default, "stored_by_default", N_("Stored by default"),
             .initial = true),
    ST_FIELD(BOOL, StCategoryDef, buried, "buried", N_("Buried"),
             .help = N_("A stockpile that accepts only such categories is a graveyard")),
};

static const StField need_fields[] = {
    ST_DEF_FIELDS(StNeedDef),
    ST_FIELD(CHOICE, StNeedDef, remedy, "remedy", N_("Remedy"), .choices = remedy_names,
             .required = true),
    ST_FIELD(CHOICE, StNeedDef, urgency, "urgency", N_("Interrupts"), .choices = urgency_names,
             .help = N_("When a critical need breaks into a job")),
    ST_FIELD(DECIMAL, StNeedDef, fall_per_day, "fall_per_day", N_("Fall a day"), .max = MAX_RATE),
    ST_FIELD(DECIMAL, StNeedDef, rise_per_day, "rise_per_day", N_("Rise a day"), .min = 10000,
             .max = MAX_RATE, .initial = 240000,
             .help = N_("While asleep or at play, if that is the remedy")),
    ST_FIELD(DECIMAL, StNeedDef, act_below, "act_below", N_("Act below"), .max = FULL,
             .initial = 30000),
    ST_FIELD(DECIMAL, StNeedDef, critical_below, "critical_below", N_("Critical below"),
             .max = FULL, .initial = 5000),
    ST_FIELD(DECIMAL, StNeedDef, damage_per_hour, "damage_per_hour", N_("Damage an hour"),
             .max = FULL, .help = N_("While it is empty")),
    ST_FIELD(DECIMAL, StNeedDef, threshold, "threshold", N_("Threshold"), .max = FULL,
             .help = N_("Falling to it raises one notice, and is acted on; at 0, there is none")),
    ST_FIELD(DECIMAL, StNeedDef, refill_to, "refill_to", N_("Refills to"), .max = FULL,
             .initial = FULL, .help = N_("When a timed remedy is done")),
    ST_TICKS_FIELD(StNeedDef, remedy_ticks, "remedy_ticks", N_("The remedy takes"),
                   .help =
                       N_("For sleep, in a bed or sleeping zone; at 0, sleep lasts until rested")),
    ST_TICKS_FIELD(StNeedDef, rough_ticks, "rough_ticks", N_("Sleep elsewhere takes"),
                   .initial = 0),
    ST_FIELD(ROW, StNeedDef, thing, "thing", N_("Visits"), .registry = ST_REGISTRY_THINGS,
             .help = N_("If the remedy is a visit")),
    ST_FIELD(DECIMAL, StNeedDef, refused_from, "refused_from", N_("Refused from"), .max = FULL,
             .help = N_("Not even an order makes a pawn eat at this level; at 0, any does")),
    ST_FIELD(DECIMAL, StNeedDef, heals_above, "heals_above", N_("Heals only above"), .max = FULL),
};

static const StField skill_fields[] = {
    ST_DEF_FIELDS(StSkillDef),
    ST_TICKS_FIELD(StSkillDef, ticks_per_level, "ticks_per_level", N_("Work for a level"), .min = 1,
                   .initial = 40000),
};

static const StField work_fields[] = {
    ST_DEF_FIELDS(StWorkDef),
    ST_FIELD(CHOICE, StWorkDef, provider, "provider", N_("Provider"), .choices = provider_names),
    ST_FIELD(ROW, StWorkDef, skill, "skill", N_("Skill"), .registry = ST_REGISTRY_SKILLS),
    ST_FIELD(ROW, StWorkDef, before, "before", N_("Comes before"), .registry = ST_REGISTRY_WORK,
             .help = N_("An earlier row; with none, it comes after all of those")),
};

static const StField recipe_fields[] = {
    ST_DEF_FIELDS(StRecipeDef),
    ST_FIELD(ROW, StRecipeDef, workbench, "workbench_type", N_("Workbench"),
             .registry = ST_REGISTRY_THINGS),
    ITEMS_FIELD(StRecipeDef, inputs, "inputs", N_("Inputs")),
    ITEMS_FIELD(StRecipeDef, outputs, "outputs", N_("Outputs")),
    ST_FIELD(ROW, StRecipeDef, skill, "skill", N_("Skill"), .registry = ST_REGISTRY_SKILLS,
             .help = N_("Decides which work makes it. With none, or one that no bench work uses, "
                        "the first bench work (Cooking) makes it, and that work's skill counts")),
    ST_TICKS_FIELD(StRecipeDef, duration_ticks, "duration_ticks", N_("Work"), .min = 1,
                   .initial = 200),
    ST_FIELD(INT, StRecipeDef, min_skill, "min_skill_required", N_("Minimum skill"), .max = 10),
    ST_FIELD(BOOL, StRecipeDef, butchers, "butchers", N_("Butchers"),
             .help = N_("It takes only the corpses of animals, and none that is rotting")),
    ST_FIELD(BOOL, StRecipeDef, from_pack, "from_pack", N_("Made from a pack"),
             .help = N_("A pawn can make it with no bill: by hand, or near its workbench")),
};

static const StField room_fields[] = {
    ST_DEF_FIELDS(StRoomDef),
    ST_FIELD(BOOL, StRoomDef, unfurnished, "unfurnished", N_("Unfurnished"),
             .help = N_("The type of a room whose furniture gives it none")),
    ST_FIELD(INT, StRoomDef, min_doors, "min_doors", N_("Fewest doors"), .max = 100),
};

#define FACTOR_FIELD(Factor, Name, Label, Min)                                                     \
    ST_FIELD(DECIMAL, StStatusDef, factors[ST_FACTOR_##Factor], Name, Label, .min = (Min),         \
             .max = 10000, .initial = 1000)

static const StField status_fields[] = {
    ST_DEF_FIELDS(StStatusDef),
    ST_FIELD(CHOICE, StStatusDef, cause, "cause", N_("Cause"), .choices = status_cause_names),
    ST_TICKS_FIELD(StStatusDef, duration_ticks, "duration_ticks", N_("Duration"), .initial = 0),
    ST_FIELD(DECIMAL, StStatusDef, from_level, "from_wetness", N_("From wetness"), .max = FULL),
    ST_FIELD(DECIMAL, StStatusDef, damage_per_hour, "damage_per_hour", N_("Damage an hour"),
             .max = FULL, .help = N_("Until it is treated")),
    ST_FIELD(DECIMAL, StStatusDef, work_speed, "work_speed", N_("Work speed"), .min = 100,
             .max = 2000, .initial = 1000),
    ST_FIELD(BOOL, StStatusDef, life_threatening, "life_threatening", N_("Life-threatening"),
             .help = N_("It breaks into any job; others wait for the job's end")),
    ST_FIELD(DECIMAL, StStatusDef, treated_permille, "treated_share",
             N_("Share of its time left by treatment"), .max = 1000),
    ST_FIELD(BOOL, StStatusDef, benign, "benign", N_("Needs no doctor")),
    ST_FIELD(ROW, StStatusDef, need, "need", N_("Need"), .registry = ST_REGISTRY_NEEDS,
             .help = N_("If its cause is a need")),
    ST_FIELD(DECIMAL, StStatusDef, below, "below", N_("Below"), .max = FULL),
    ST_FIELD(DECIMAL, StStatusDef, warmth, "warmth", N_("Warmth"), .min = -FULL, .max = FULL),
    FACTOR_FIELD(MOVE, "move_speed", N_("Walking speed"), 100),
    FACTOR_FIELD(HUNGER, "hunger_rate", N_("Rate of hunger"), 0),
    FACTOR_FIELD(STAMINA, "stamina_rate", N_("Rate of stamina"), 100),
    FACTOR_FIELD(HEALING, "healing_rate", N_("Rate of healing"), 0),
};

static const StField tuning_fields[] = {
    ST_DEF_FIELDS(StTuningDef),
    ST_FIELD(DECIMAL, StTuningDef, value, "value", N_("Value"), .min = -INT32_MAX, .max = INT32_MAX,
             .required = true),
};

#define REGISTRY(Name, Label, Row, Fields, Limit)                                                  \
    {                                                                                              \
        (Name), (Label), &(const StRecordType)ST_DEF_TYPE(Name, Row, Fields), (Limit)              \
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
    REGISTRY("rooms", N_("Rooms"), StRoomDef, room_fields, ST_MAX_ROWS),
    REGISTRY("statuses", N_("Statuses"), StStatusDef, status_fields, ST_MAX_STATUSES),
    {"thoughts", N_("Thoughts"), &st_thought_def_type, ST_MAX_ROWS},
    {"weather", N_("Weather"), &st_weather_def_type, ST_MAX_ROWS},
    {"event_categories", N_("Event categories"), &st_event_category_def_type, ST_MAX_ROWS},
    {"events", N_("Events"), &st_event_def_type, ST_MAX_ROWS},
    {"factions", N_("Factions"), &st_faction_def_type, ST_MAX_FACTIONS},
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
