#include "defs/system_rows.h"

#include <glib/gi18n.h>

enum {
    MAX_COUNT = 1000000,
    FULL = 100000,
};

#define BLOCK_TYPE(Name, Block, Fields)                                                            \
    ST_RECORD_TYPE(Name, Block, Fields, ST_KEEPS_FOREIGN(Block, foreign))

static const char *const tool_names[] = {"none", "axe", "pickaxe", "hammer", NULL};

#define TOOL_FIELDS                                                                                \
    ST_FIELD(CHOICE, StToolDef, kind, "kind", N_("Kind of tool"), .choices = tool_names),          \
        ST_FIELD(INT, StToolDef, tier, "tier", N_("Tier"), .min = 1, .max = 100, .initial = 1)

static const StField tool_fields[] = {
    TOOL_FIELDS,
    ST_FIELD(DECIMAL, StToolDef, pace_permille, "damage", N_("Pace"), .min = 100, .max = 10000,
             .initial = 1000, .help = N_("Multiplies the speed of the work that takes it")),
};
static const StField tool_need_fields[] = {TOOL_FIELDS};
const StRecordType st_tool_def_type = BLOCK_TYPE("tool", StToolDef, tool_fields);
const StRecordType st_tool_need_type = BLOCK_TYPE("needs_tool", StToolDef, tool_need_fields);

static const StField shot_fields[] = {
    ST_FIELD(DECIMAL, StShot, speed, "speed", N_("Tiles a second"), .max = 1000000,
             .help = N_("At 0, nothing flies")),
    ST_FIELD(ROW, StShot, ammo, "ammo", N_("Ammunition"), .registry = ST_REGISTRY_ITEMS,
             .help = N_("With none, a hunter throws the weapon itself")),
    ST_FIELD(DECIMAL, StShot, damage, "damage", N_("Damage"), .max = 1000000),
    ST_FIELD(INT, StShot, range_tiles, "range_tiles", N_("Range"), .min = 1, .max = 64,
             .initial = 8),
    ST_TICKS_FIELD(StShot, draw_ticks, "draw_ticks", N_("Full draw"), .initial = 0),
    ST_FIELD(DECIMAL, StShot, least_damage, "least_damage", N_("Damage with no draw"),
             .max = 1000000),
};
const StRecordType st_shot_type = BLOCK_TYPE("shot", StShot, shot_fields);

static const char *const access_names[] = {"marked", "open", "daytime", NULL};

static const StField node_fields[] = {
    ST_FIELD(INT, StNodeDef, capacity, "capacity", N_("Capacity"), .min = 1, .max = 1000,
             .initial = 1, .help = N_("How many times it can be gathered")),
    ST_TICKS_FIELD(StNodeDef, regrow_ticks, "regrow_ticks", N_("Regrows after"),
                   .help = N_("At 0, it is gone once it is used up")),
    ST_FIELD(ROW, StNodeDef, leaves, "leaves", N_("Leaves"), .registry = ST_REGISTRY_THINGS,
             .help = N_("What stands in its place until it regrows")),
    ST_FIELD(CHOICE, StNodeDef, access, "access", N_("Access"), .choices = access_names,
             .help = N_("When foragers may gather it without a mark")),
    ST_FIELD(INT, StNodeDef, gather_below, "gather_below", N_("Gathered below"), .max = MAX_COUNT,
             .help = N_("Foragers go to it while the colony has less than this of a yield")),
    ST_FIELD(INT, StNodeDef, risk, "risk", N_("Risk"), .max = 100, .unit = "%",
             .help = N_("The chance of getting hurt; each point counts as a tile more to walk")),
    ST_FIELD(INT, StNodeDef, comfort, "comfort", N_("Comfort"), .max = 100,
             .help = N_("Each point counts as a tile less to walk")),
    ST_FIELD(DECIMAL, StNodeDef, abundance, "abundance", N_("Abundance"), .max = 1000000,
             .help = N_("How many a generated map has on a thousand cells of open ground")),
};
const StRecordType st_node_def_type = BLOCK_TYPE("node", StNodeDef, node_fields);

static const char *const machine_names[] = {"none", "processor", "producer", "miner", "pump", NULL};

#define MACHINE_ITEMS(member, Label, Help)                                                         \
    ST_FIELD(AMOUNTS, StMachineDef, member, #member, Label, .registry = ST_REGISTRY_ITEMS,         \
             .help = (Help))

static const StField machine_fields[] = {
    ST_FIELD(CHOICE, StMachineDef, kind, "kind", N_("Kind of machine"), .choices = machine_names),
    ST_FIELD(ROW, StMachineDef, recipe, "recipe", N_("Recipe"), .registry = ST_REGISTRY_RECIPES,
             .help = N_("What it makes while it has no bills")),
    ST_FIELD(DECIMAL, StMachineDef, work_rate, "work_rate", N_("Work rate"), .min = 10,
             .max = 100000, .initial = 1000),
    ST_FIELD(INT, StMachineDef, target, "target", N_("Target"), .max = MAX_COUNT,
             .help = N_("It banks its fire once the colony has this many; at 0, never")),
    ST_TICKS_FIELD(StMachineDef, rest_ticks, "rest_ticks", N_("Rest between batches"),
                   .initial = 0),
    ST_FIELD(DECIMAL, StMachineDef, death_permille, "death_chance", N_("Chance of a death"),
             .max = 1000, .help = N_("That a batch costs a colonist's life")),
    ST_FIELD(ROW, StMachineDef, fills, "fills", N_("Fills"), .registry = ST_REGISTRY_THINGS,
             .help = N_("The container that its output goes to")),
    ST_FIELD(INT, StMachineDef, durability_min, "durability_min", N_("Fewest batches to break"),
             .max = MAX_COUNT),
    ST_FIELD(INT, StMachineDef, durability_max, "durability_max", N_("Most batches to break"),
             .max = MAX_COUNT, .help = N_("At 0, it never breaks")),
    ST_FIELD(BOOL, StMachineDef, wears_away, "wears_away", N_("Gone when it breaks")),
    MACHINE_ITEMS(repair_materials, N_("Materials to repair"),
                  N_("With none, twice its recipe's inputs")),
    MACHINE_ITEMS(repair_cost, N_("Price to repair"), N_("Paid in place of materials")),
    MACHINE_ITEMS(upgrade_cost, N_("Cost to upgrade"), N_("With none, it has no upgrade")),
    ST_FIELD(BOOL, StMachineDef, full_clock, "full_clock", N_("Full pace while away"),
             .help = N_("A catch-up gives it all of the time, not the idle share")),
};
const StRecordType st_machine_def_type = BLOCK_TYPE("machine", StMachineDef, machine_fields);

static const char *const habitat_names[] = {"any", "meadow", "forest_edge", "deep_woods", NULL};

static const StField spawning_fields[] = {
    ST_FIELD(INT, StSpawning, population, "population", N_("Population"), .max = 2000,
             .help = N_("More appear while there are fewer than this")),
    ST_FIELD(CHOICE, StSpawning, habitat, "habitat", N_("Habitat"), .choices = habitat_names),
    ST_TICKS_FIELD(StSpawning, respawn_ticks, "respawn_ticks", N_("Wait after a death"),
                   .initial = 500),
};
const StRecordType st_spawning_type = BLOCK_TYPE("spawns", StSpawning, spawning_fields);

static const StField faction_fields[] = {
    ST_DEF_FIELDS(StFactionDef),
    ST_FIELD(ROW_SET, StFactionDef, enemies, "enemies", N_("Enemies"),
             .registry = ST_REGISTRY_FACTIONS, .help = N_("Whom its hostile creatures attack")),
    ST_FIELD(ROW_SET, StFactionDef, loot, "loot", N_("Loot"), .registry = ST_REGISTRY_CATEGORIES,
             .help = N_("What its raiders carry off")),
    ST_FIELD(DECIMAL, StFactionDef, war_per_day, "war_per_day", N_("War motivation a day"),
             .max = FULL),
    ST_FIELD(DECIMAL, StFactionDef, war_per_loss, "war_per_loss",
             N_("War motivation for each of its dead"), .min = -FULL, .max = FULL),
    ST_FIELD(ROW, StFactionDef, raid, "raid", N_("Raid"), .registry = ST_REGISTRY_EVENTS,
             .help = N_("The event that it fires when its motivation reaches 100")),
};
const StRecordType st_faction_def_type = ST_DEF_TYPE("factions", StFactionDef, faction_fields);
