#include "world/records.h"

#include "base/bounds.h"

#include <glib/gi18n.h>

const char *const st_priority_names[] = {"low",       "normal",   "preferred",
                                         "important", "critical", NULL};
const char *const st_zone_kind_names[] = {"stockpile", "growing", "sleeping", NULL};
const char *const st_mark_kind_names[] = {"build", "deconstruct", "mine", "chop", "harvest", NULL};
const char *const st_job_names[] = {
    "none",    "idle",    "downed",  "sulk",        "wander", "graze", "shelter",
    "steal",   "flee",    "leave",   "go",          "sprint", "eat",   "drink",
    "visit",   "warm",    "make",    "sleep",       "rest",   "relax", "attack",
    "haul",    "deliver", "build",   "deconstruct", "mine",   "chop",  "harvest",
    "sow",     "refuel",  "bury",    "supply",      "craft",  "clean", "equip",
    "stow",    "quarry",  "hunt",    "butcher",     "fodder", "load",  "operate",
    "collect", "repair",  "upgrade", "rescue",      "treat",  "feed",  NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(st_job_names) == ST_JOB_KIND_COUNT + 1);
const char *const st_step_names[] = {"fetch", "go", "work", "finish", NULL};
const char *const st_motive_names[] = {"incapacitated", "forced",     "danger", "wounds",
                                       "critical_need", "emergency",  "break",  "need",
                                       "work",          "recreation", "idle",   NULL};
const char *const st_quality_names[] = {"shoddy",     "normal",    "excellent",
                                        "masterwork", "legendary", NULL};
const char *const st_bill_mode_names[] = {"count", "until", "forever", NULL};
const char *const st_harm_names[] = {"unknown", "attack", "starvation", "bleeding",
                                     "illness", "cold",   "accident",   NULL};
const char *const st_break_names[] = {"none", "sulking", "wandering", NULL};
const char *const st_stance_names[] = {"approach", "engage", "flee", NULL};

#define CELL_FIELD(Record, ...)                                                                    \
    ST_FIELD(CELL, Record, entity.cell, "at", N_("Position"), __VA_ARGS__)
#define ROW_FIELD(Record, Registry)                                                                \
    ST_FIELD(ROW, Record, row, "what", N_("Kind"), .registry = (Registry), .required = true,       \
             .internal = true)
#define STORAGE_FIELDS(Record)                                                                     \
    ST_FIELD(CHOICE, Record, storage.priority, "priority", N_("Priority"),                         \
             .choices = st_priority_names, .initial = ST_PRIORITY_NORMAL),                         \
        ST_FIELD(ROW_SET, Record, storage.accepts, "accepts", N_("Accepts"),                       \
                 .registry = ST_REGISTRY_CATEGORIES,                                               \
                 .help = N_("Left out, every category that is stored by default"))
/* A count or a past tick that the simulation keeps for itself. */
#define COUNTER(Record, member, Label)                                                             \
    ST_FIELD(INT, Record, member, #member, Label, .max = INT32_MAX, .internal = true)
#define ENTITY_TYPE(Name, Record, Fields)                                                          \
    ST_RECORD_TYPE(Name, Record, Fields, ST_KEEPS_FOREIGN(Record, entity.foreign))

#define FLAG(Record, member, Label) ST_FIELD(BOOL, Record, member, #member, Label, .internal = true)
#define QUALITY_FIELD(Record)                                                                      \
    ST_FIELD(CHOICE, Record, quality, "quality", N_("Quality"), .choices = st_quality_names,       \
             .initial = ST_QUALITY_NORMAL)
#define REMAINS_FIELD(Record)                                                                      \
    ST_FIELD(LIST, Record, remains, "remains", N_("Who it was"), .element = &remains_element,      \
             .internal = true)
#define SKILLS_FIELD(Record)                                                                       \
    ST_FIELD(TABLE, Record, skills, "skills", N_("Skills"), .registry = ST_REGISTRY_SKILLS,        \
             .max = ST_MAX_SKILLS, .element = &skill_element)
#define GAUGE_FIELDS(Initial)                                                                      \
    ST_FIELD(DECIMAL, StGauge, level, "level", N_("Level"), .max = ST_FULL_LEVEL,                  \
             .initial = (Initial)),                                                                \
        ST_FIELD(DECIMAL, StGauge, per_day, "per_day", N_("Change a day"), .min = -INT32_MAX,      \
                 .max = INT32_MAX, .internal = true),                                              \
        COUNTER(StGauge, since, N_("At tick"))
/* The type of a list's or table's records, and the field that stands for one of them. */
#define ELEMENT(name, Record, ...)                                                                 \
    static const StRecordType name##_type =                                                        \
        ST_RECORD_TYPE(#name, Record, name##_fields, __VA_ARGS__);                                 \
    static const StField name##_element = {.kind = ST_KIND_RECORD, .type = &name##_type}

static const StField gauge_fields[] = {GAUGE_FIELDS(ST_FULL_LEVEL)};
static const StField wetness_fields[] = {GAUGE_FIELDS(0)};
const StRecordType st_gauge_type =
    ST_RECORD_TYPE("gauge", StGauge, gauge_fields, .shorthand = true);
static const StRecordType wetness_type =
    ST_RECORD_TYPE("wetness", StGauge, wetness_fields, .shorthand = true);

static const StField skill_element = {
    .kind = ST_KIND_DECIMAL, .max = ST_MAX_SKILL, .initial = 3000};

static const StField remains_fields[] = {
    ST_FIELD(TEXT, StRemains, name, "name", N_("Name")),
    ST_FIELD(ROW, StRemains, creature, "what", N_("Kind"), .registry = ST_REGISTRY_CREATURES),
    ST_FIELD(TEXT, StRemains, backstory, "backstory", N_("Backstory")),
    SKILLS_FIELD(StRemains),
    COUNTER(StRemains, died_at, N_("Died at tick")),
    COUNTER(StRemains, days_lived, N_("Days lived here")),
    ST_FIELD(CHOICE, StRemains, cause, "cause", N_("Cause of death"), .choices = st_harm_names),
    ST_FIELD(ROW, StRemains, killer, "killer", N_("Killed by"), .registry = ST_REGISTRY_CREATURES),
};
const StRecordType st_remains_type = ST_RECORD_TYPE("remains", StRemains, remains_fields);
static const StField remains_element = {.kind = ST_KIND_RECORD, .type = &st_remains_type};

static const StField bill_fields[] = {ST_BILL_FIELDS(StBill, )};
const StRecordType st_bill_type =
    ST_RECORD_TYPE("bill", StBill, bill_fields, ST_KEEPS_FOREIGN(StBill, foreign));
static const StField bill_element = {.kind = ST_KIND_RECORD, .type = &st_bill_type};

static const StField node_fields[] = {
    ST_FIELD(INT, StNode, taken, "taken", N_("Times gathered"), .max = 1000),
    ST_FIELD(INT, StNode, risk, "risk", N_("Added risk"), .min = -100, .max = 100, .unit = "%"),
    ST_FIELD(INT, StNode, comfort, "comfort", N_("Added comfort"), .min = -100, .max = 100),
    ST_FIELD(ROW, StNode, origin, "origin", N_("Regrows into"), .registry = ST_REGISTRY_THINGS,
             .internal = true),
};
static const StRecordType node_type = ST_RECORD_TYPE("node", StNode, node_fields, .zeroed = true);

static const char *const upgrade_names[] = {"none", "wanted", "done", NULL};
static const char *const repair_names[] = {"either", "materials", "price", "never", NULL};
static const char *const cycle_names[] = {"idle", "working", "self_started", "resting", NULL};

static const StField machine_fields[] = {
    ST_FIELD(BOOL, StMachine, automatic, "auto", N_("Starts by itself")),
    ST_FIELD(INT, StMachine, target, "target", N_("Target"), .max = ST_MAX_COUNT,
             .help = N_("At 0, that of its kind")),
    ST_FIELD(CHOICE, StMachine, upgrade, "upgrade", N_("Upgrade"), .choices = upgrade_names),
    ST_FIELD(BOOL, StMachine, broken, "broken", N_("Broken")),
    ST_FIELD(CHOICE, StMachine, repair, "repair", N_("Repair with"), .choices = repair_names),
    COUNTER(StMachine, uses, N_("Batches done")),
    COUNTER(StMachine, breaks_after, N_("Breaks after batch")),
    ST_FIELD(ROW, StMachine, fuel, "fuel", N_("Burning"), .registry = ST_REGISTRY_ITEMS,
             .internal = true),
    FLAG(StMachine, has_water, N_("Has claimed its water")),
    ST_FIELD(CHOICE, StMachine, cycle, "cycle", N_("Doing"), .choices = cycle_names,
             .internal = true),
    COUNTER(StMachine, rate, N_("Thousandths of work a tick")),
    COUNTER(StMachine, since, N_("At tick")),
};
static const StRecordType machine_type =
    ST_RECORD_TYPE("machine", StMachine, machine_fields, .zeroed = true);

static const StField thing_fields[] = {
    ROW_FIELD(StThing, ST_REGISTRY_THINGS),
    CELL_FIELD(StThing, .required = true),
    ST_FIELD(CHOICE, StThing, facing, "facing", N_("Facing"), .choices = st_facing_names),
    ST_FIELD(TEXT, StThing, label, "label", N_("Name")),
    STORAGE_FIELDS(StThing),
    ST_FIELD(INT, StThing, growth_permille, "growth_permille", N_("Growth"), .max = ST_FULL_GROWTH,
             .initial = ST_FULL_GROWTH, .unit = "‰"),
    COUNTER(StThing, growth_since, N_("Growth at tick")),
    COUNTER(StThing, work_done, N_("Work done")),
    QUALITY_FIELD(StThing),
    ST_FIELD(TEXT, StThing, owner, "owner", N_("Owner")),
    ST_FIELD(RECORD, StThing, fuel, "fuel", N_("Fuel"), .type = &st_gauge_type),
    ST_FIELD(LIST, StThing, bills, "bills", N_("Bills"), .element = &bill_element),
    ST_FIELD(ROW, StThing, recipe, "recipe", N_("Being made"), .registry = ST_REGISTRY_RECIPES,
             .internal = true),
    REMAINS_FIELD(StThing),
    ST_FIELD(BOOL, StThing, off, "off", N_("Switched off")),
    COUNTER(StThing, due_at, N_("Due at tick")),
    ST_FIELD(RECORD, StThing, node, "node", N_("Resource node"), .type = &node_type),
    ST_FIELD(RECORD, StThing, machine, "machine", N_("Machine"), .type = &machine_type),
};
static const StRecordType thing_type = ENTITY_TYPE("thing", StThing, thing_fields);

static const StField item_fields[] = {
    ROW_FIELD(StItem, ST_REGISTRY_ITEMS),
    CELL_FIELD(StItem, .internal = true),
    ST_FIELD(INT, StItem, count, "count", N_("Count"), .min = 1, .max = ST_MAX_COUNT, .initial = 1),
    ST_FIELD(BOOL, StItem, forbidden, "forbidden", N_("Forbidden")),
    ST_FIELD(ID, StItem, holder, "holder", N_("Held by"), .internal = true),
    FLAG(StItem, equipped, N_("Equipped")),
    ST_FIELD(INT, StItem, slot, "slot", N_("Slot"), .max = 1024, .internal = true),
    COUNTER(StItem, spoils_at, N_("Spoils at tick")),
    QUALITY_FIELD(StItem),
    ST_FIELD(TEXT, StItem, assigned, "assigned", N_("Assigned to")),
    REMAINS_FIELD(StItem),
};
static const StRecordType item_type = ENTITY_TYPE("item", StItem, item_fields);

static const StField rect_element = {.kind = ST_KIND_RECT};

static const StField zone_fields[] = {
    ST_FIELD(TEXT, StZone, name, "name", N_("Name"), .required = true),
    ST_FIELD(CHOICE, StZone, kind, "kind", N_("Kind"), .choices = st_zone_kind_names,
             .required = true),
    STORAGE_FIELDS(StZone),
    ST_FIELD(ROW, StZone, crop, "crop", N_("Crop"), .registry = ST_REGISTRY_ITEMS),
    ST_FIELD(LIST, StZone, rects, "rects", N_("Cells"), .element = &rect_element, .required = true,
             .internal = true),
};
static const StRecordType zone_type = ENTITY_TYPE("zone", StZone, zone_fields);

static const StField mark_fields[] = {
    ST_FIELD(CHOICE, StMark, kind, "order", N_("Order"), .choices = st_mark_kind_names,
             .required = true, .internal = true),
    ST_FIELD(ROW, StMark, floor, "floor", N_("Floor"), .registry = ST_REGISTRY_FLOORS,
             .internal = true),
    ST_FIELD(ROW, StMark, wall, "wall", N_("Wall"), .registry = ST_REGISTRY_WALLS,
             .internal = true),
    ST_FIELD(ROW, StMark, thing, "thing", N_("Thing"), .registry = ST_REGISTRY_THINGS,
             .internal = true),
    CELL_FIELD(StMark, .required = true, .internal = true),
    ST_FIELD(CHOICE, StMark, facing, "facing", N_("Facing"), .choices = st_facing_names,
             .internal = true),
    COUNTER(StMark, work_done, N_("Work done")),
    COUNTER(StMark, retry_at, N_("Left alone until tick")),
};
static const StRecordType mark_type = ENTITY_TYPE("designation", StMark, mark_fields);

static const StField job_fields[] = {
    ST_FIELD(CHOICE, StJob, kind, "kind", N_("Job"), .choices = st_job_names),
    ST_FIELD(CHOICE, StJob, step, "step", N_("Step"), .choices = st_step_names),
    ST_FIELD(CHOICE, StJob, motive, "motive", N_("Motive"), .choices = st_motive_names),
    ST_FIELD(ROW, StJob, work, "work", N_("Kind of work"), .registry = ST_REGISTRY_WORK),
    COUNTER(StJob, chosen_at, N_("Chosen at tick")),
    ST_FIELD(ID, StJob, target, "target", N_("Target")),
    ST_FIELD(ID, StJob, foe, "foe", N_("Foe")),
    ST_FIELD(ID, StJob, item, "item", N_("Item to fetch")),
    ST_FIELD(INT, StJob, count, "count", N_("Count"), .max = ST_MAX_COUNT),
    ST_FIELD(CELL, StJob, cell, "at", N_("Place")),
    ST_FIELD(ROW, StJob, recipe, "recipe", N_("Recipe"), .registry = ST_REGISTRY_RECIPES),
    COUNTER(StJob, bill, N_("Bill")),
    COUNTER(StJob, phase, N_("Phase")),
    COUNTER(StJob, step_began, N_("Step began at tick")),
    COUNTER(StJob, work_ends, N_("Work ends at tick")),
    ST_FIELD(INT, StJob, waited_ticks, "waited_ticks", N_("Ticks spent waiting"),
             .max = ST_MAX_TICK),
};
const StRecordType st_job_type =
    ST_RECORD_TYPE("job", StJob, job_fields, ST_KEEPS_FOREIGN(StJob, foreign));

static const StField walk_fields[] = {
    ST_FIELD(TEXT, StWalk, path, "path", N_("Path"),
             .help = N_("A digit a stride, clockwise from 0 for north")),
    COUNTER(StWalk, strides_done, N_("Strides done")),
    COUNTER(StWalk, stride_began, N_("Stride began at tick")),
    COUNTER(StWalk, stride_ends, N_("Stride ends at tick")),
    ST_FIELD(INT, StWalk, remainder, "remainder", N_("Thousandths of a tick carried"), .max = 999),
    FLAG(StWalk, sprints, N_("Sprinting")),
};
static const StRecordType walk_type = ST_RECORD_TYPE("walk", StWalk, walk_fields);

static const StField order_fields[] = {
    ST_FIELD(CHOICE, StOrder, job, "job", N_("Job"), .choices = st_job_names, .required = true),
    ST_FIELD(CELL, StOrder, cell, "at", N_("Place")),
    ST_FIELD(ROW, StOrder, recipe, "recipe", N_("Recipe"), .registry = ST_REGISTRY_RECIPES),
};
ELEMENT(order, StOrder, .shorthand = false);

static const StField thought_fields[] = {
    ST_FIELD(ROW, StThought, row, "thought", N_("Thought"), .registry = ST_REGISTRY_THOUGHTS,
             .required = true),
    ST_FIELD(INT, StThought, stacks, "stacks", N_("Stacks"), .min = 1, .max = 100, .initial = 1),
    COUNTER(StThought, expires_at, N_("Expires at tick")),
};
ELEMENT(thought, StThought, .shorthand = true);

static const StField status_fields[] = {
    ST_FIELD(INT, StStatus, until, "until", N_("Until tick"), .max = INT32_MAX),
    ST_FIELD(BOOL, StStatus, treated, "treated", N_("Treated")),
};
ELEMENT(status, StStatus, .shorthand = true);

static const StField strike_fields[] = {
    ST_FIELD(INT, StStrike, at, "tick", N_("At tick"), .max = INT32_MAX),
    COUNTER(StStrike, ready_at, N_("Ready again at tick")),
    ST_FIELD(CELL, StStrike, cell, "at", N_("Aimed at")),
    FLAG(StStrike, hit, N_("Hit")),
};
static const StRecordType strike_type = ST_RECORD_TYPE("strike", StStrike, strike_fields);

static const StField animal_fields[] = {
    FLAG(StAnimal, wild, N_("Appeared by itself")),
    ST_FIELD(SEED, StAnimal, grudge, "grudge", N_("Last hit by")),
    COUNTER(StAnimal, roused_until, N_("Roused until tick")),
    COUNTER(StAnimal, chased_since, N_("Chased since tick")),
    COUNTER(StAnimal, spared_until, N_("Left alone until tick")),
    COUNTER(StAnimal, times_fed, N_("Times fed")),
    COUNTER(StAnimal, fed_at, N_("Last fed at tick")),
};
static const StRecordType animal_type =
    ST_RECORD_TYPE("animal", StAnimal, animal_fields, .zeroed = true);

static const char *const work_off[] = {"off", NULL};
static const StField need_element = {.kind = ST_KIND_RECORD, .type = &st_gauge_type};
static const StField work_element = {
    .kind = ST_KIND_INT, .min = 1, .max = ST_LAST_WORK_PRIORITY, .initial = 3, .choices = work_off};

static const StField pawn_fields[] = {
    ST_FIELD(TEXT, StPawn, name, "name", N_("Name"), .required = true),
    ROW_FIELD(StPawn, ST_REGISTRY_CREATURES),
    CELL_FIELD(StPawn, .required = true),
    ST_FIELD(CHOICE, StPawn, facing, "facing", N_("Facing"), .choices = st_facing_names),
    ST_FIELD(RECORD, StPawn, health, "hp", N_("Health"), .type = &st_gauge_type),
    ST_FIELD(TABLE, StPawn, needs, "needs", N_("Needs"), .registry = ST_REGISTRY_NEEDS,
             .max = ST_MAX_NEEDS, .element = &need_element),
    SKILLS_FIELD(StPawn),
    ST_FIELD(TABLE, StPawn, work, "work", N_("Work priorities"), .registry = ST_REGISTRY_WORK,
             .max = ST_MAX_WORK, .element = &work_element),
    ST_FIELD(TEXT, StPawn, backstory, "backstory", N_("Backstory")),
    COUNTER(StPawn, arrived_at, N_("Arrived at tick")),
    ST_FIELD(LIST, StPawn, thoughts, "thoughts", N_("Thoughts"), .element = &thought_element),
    ST_FIELD(CHOICE, StPawn, mental_break, "break", N_("Mental break"), .choices = st_break_names),
    COUNTER(StPawn, low_since, N_("Low since tick")),
    ST_FIELD(SEED, StPawn, seen_corpse, "seen_corpse", N_("Corpse last seen"), .internal = true),
    ST_FIELD(RECORD, StPawn, wet, "wet", N_("Wetness"), .type = &wetness_type),
    COUNTER(StPawn, muddy_steps, N_("Muddy steps left")),
    ST_FIELD(TABLE, StPawn, statuses, "statuses", N_("Statuses"), .registry = ST_REGISTRY_STATUSES,
             .max = ST_MAX_STATUSES, .element = &status_element),
    FLAG(StPawn, downed, N_("Downed")),
    FLAG(StPawn, tended, N_("Tended")),
    COUNTER(StPawn, dies_at, N_("Dies at tick")),
    ST_FIELD(CHOICE, StPawn, harm, "harm", N_("Last harm"), .choices = st_harm_names,
             .internal = true),
    ST_FIELD(ROW, StPawn, attacker, "attacker", N_("Last attacker"),
             .registry = ST_REGISTRY_CREATURES, .internal = true),
    ST_FIELD(RECORD, StPawn, strike, "strike", N_("Last attack"), .type = &strike_type,
             .internal = true),
    ST_FIELD(CHOICE, StPawn, stance, "stance", N_("Stance"), .choices = st_stance_names,
             .internal = true),
    FLAG(StPawn, announced, N_("Seen by the colony")),
    COUNTER(StPawn, thwarted_since, N_("Without prey since tick")),
    ST_FIELD(BOOL, StPawn, hunted, "hunted", N_("Marked for hunting")),
    ST_FIELD(RECORD, StPawn, animal, "animal", N_("As an animal"), .type = &animal_type,
             .internal = true),
    ST_FIELD(ROW_SET, StPawn, low_needs, "low_needs", N_("Needs announced as low"),
             .registry = ST_REGISTRY_NEEDS, .internal = true),
    COUNTER(StPawn, comfy_since, N_("By a fire in shelter since tick")),
    ST_FIELD(INT, StPawn, hand, "hand", N_("Slot in hand"), .max = 256),
    ST_FIELD(INT, StPawn, glow, "glow", N_("Light radius"), .max = ST_MAX_RADIUS, .internal = true),
    ST_FIELD(CELL, StPawn, home, "home", N_("Returns to"), .internal = true),
    ST_FIELD(LIST, StPawn, orders, "orders", N_("Orders"), .element = &order_element,
             .internal = true),
    ST_FIELD(RECORD, StPawn, job, "job", N_("Job"), .type = &st_job_type, .internal = true),
    ST_FIELD(RECORD, StPawn, walk, "walk", N_("Walk"), .type = &walk_type, .internal = true),
    ST_FIELD(TICK, StPawn, wakes_at, "wakes_at", N_("Wakes at tick"), .internal = true),
    ST_FIELD(TICK, StPawn, checks_at, "checks_at", N_("Checks its needs at tick"),
             .internal = true),
};
static const StRecordType pawn_type = ENTITY_TYPE("pawn", StPawn, pawn_fields);

static const StField shortage_fields[] = {
    ST_FIELD(ROW, StShortage, item, "item", N_("Item"), .registry = ST_REGISTRY_ITEMS,
             .required = true),
    ST_FIELD(INT, StShortage, passes, "passes", N_("Checks"), .max = 1000),
};
ELEMENT(shortage, StShortage, .shorthand = false);

#define EVENT_FIELD(Record)                                                                        \
    ST_FIELD(ROW, Record, event, "event", N_("Event"), .registry = ST_REGISTRY_EVENTS,             \
             .required = true)

static const StField firing_fields[] = {
    EVENT_FIELD(StFiring),
    COUNTER(StFiring, times, N_("Times")),
    COUNTER(StFiring, last_at, N_("Last at tick")),
};
ELEMENT(firing, StFiring, .shorthand = false);

static const StField scheduled_fields[] = {
    COUNTER(StScheduled, due_at, N_("Due at tick")),
    ST_FIELD(TEXT, StScheduled, subject, "subject", N_("Subject")),
    FLAG(StScheduled, stranger, N_("The subject is a stranger")),
    ST_FIELD(RECORD, StScheduled, effect, "effect", N_("Effect"), .type = &st_effect_type,
             .required = true),
};
ELEMENT(scheduled, StScheduled, .shorthand = false);

static const StField prompt_fields[] = {
    EVENT_FIELD(StPrompt),
    ST_FIELD(TEXT, StPrompt, subject, "subject", N_("Subject")),
};
ELEMENT(prompt, StPrompt, .shorthand = false);

static const StField missile_fields[] = {
    ST_FIELD(ROW, StMissile, item, "what", N_("Kind"), .registry = ST_REGISTRY_ITEMS,
             .required = true),
    QUALITY_FIELD(StMissile),
    ST_FIELD(SEED, StMissile, shooter, "shooter", N_("Loosed by")),
    ST_FIELD(SEED, StMissile, target, "target", N_("Target")),
    ST_FIELD(CELL, StMissile, from, "from", N_("From"), .required = true),
    ST_FIELD(CELL, StMissile, to, "to", N_("Aimed at"), .required = true),
    COUNTER(StMissile, launched_at, N_("Loosed at tick")),
    ST_FIELD(DECIMAL, StMissile, speed, "speed", N_("Tiles a second"), .min = 1, .max = 1000000,
             .required = true),
    ST_FIELD(DECIMAL, StMissile, damage, "damage", N_("Damage"), .max = INT32_MAX),
    ST_FIELD(DECIMAL, StMissile, chance, "chance", N_("Chance to hit"), .max = 1000),
    ST_FIELD(INT, StMissile, tiles_flown, "tiles_flown", N_("Tiles flown"), .max = ST_MAX_MAP_SIDE),
};
ELEMENT(missile, StMissile, .shorthand = false);

static const StField lull_fields[] = {
    ST_FIELD(ROW, StLull, creature, "what", N_("Kind"), .registry = ST_REGISTRY_CREATURES,
             .required = true),
    COUNTER(StLull, until, N_("Until tick")),
};
ELEMENT(lull, StLull, .shorthand = false);

static const StField war_element = {.kind = ST_KIND_DECIMAL, .max = ST_FULL_LEVEL};
static const StField work_row_element = {
    .kind = ST_KIND_ROW, .registry = ST_REGISTRY_WORK, .required = true};

static const StField globals_fields[] = {
    ST_FIELD(SEED, StGlobals, seed, "seed", N_("Seed")),
    ST_FIELD(INT, StGlobals, tick, "tick", N_("Tick"), .max = ST_MAX_TICK, .internal = true),
    ST_FIELD(INT, StGlobals, width, "width", N_("Width"), .min = 1, .max = ST_MAX_MAP_SIDE,
             .required = true, .internal = true),
    ST_FIELD(INT, StGlobals, height, "height", N_("Height"), .min = 1, .max = ST_MAX_MAP_SIDE,
             .required = true, .internal = true),
    ST_FIELD(BOOL, StGlobals, settled, "settled", N_("Time has run since the last edit"),
             .internal = true),
    COUNTER(StGlobals, deaths, N_("Deaths")),
    COUNTER(StGlobals, jobs_done, N_("Jobs done")),
    ST_FIELD(LIST, StGlobals, work_order, "work_order", N_("Order of work"),
             .element = &work_row_element),
    ST_FIELD(ROW, StGlobals, weather, "weather", N_("Weather"), .registry = ST_REGISTRY_WEATHER),
    ST_FIELD(ROW, StGlobals, tomorrow, "tomorrow", N_("Tomorrow's weather"),
             .registry = ST_REGISTRY_WEATHER),
    ST_FIELD(DECIMAL, StGlobals, tension, "tension", N_("Tension"), .max = ST_FULL_LEVEL),
    FLAG(StGlobals, ghost, N_("Ghost colony")),
    ST_FIELD(LIST, StGlobals, fired, "fired", N_("Events so far"), .element = &firing_element,
             .internal = true),
    ST_FIELD(LIST, StGlobals, scheduled, "scheduled", N_("Effects to come"),
             .element = &scheduled_element, .internal = true),
    ST_FIELD(LIST, StGlobals, prompts, "prompts", N_("Open choices"), .element = &prompt_element,
             .internal = true),
    ST_FIELD(LIST, StGlobals, shortages, "shortages", N_("Items with nowhere to go"),
             .element = &shortage_element, .internal = true),
    ST_FIELD(LIST, StGlobals, missiles, "missiles", N_("In flight"), .element = &missile_element,
             .internal = true),
    ST_FIELD(LIST, StGlobals, lulls, "lulls", N_("Game that waits to reappear"),
             .element = &lull_element, .internal = true),
    ST_FIELD(TABLE, StGlobals, war, "war", N_("War motivation"), .registry = ST_REGISTRY_FACTIONS,
             .max = ST_MAX_FACTIONS, .element = &war_element),
    ST_FIELD(AMOUNTS, StGlobals, gains, "gains", N_("Gains of the last catch-up"),
             .registry = ST_REGISTRY_ITEMS, .internal = true),
};
const StRecordType st_globals_type =
    ST_RECORD_TYPE("state", StGlobals, globals_fields, ST_KEEPS_FOREIGN(StGlobals, foreign));

const StPoolInfo st_pools[ST_POOL_COUNT] = {
    [ST_POOL_THINGS] = {"things", &thing_type},     [ST_POOL_ITEMS] = {"items", &item_type},
    [ST_POOL_PAWNS] = {"pawns", &pawn_type},        [ST_POOL_ZONES] = {"zones", &zone_type},
    [ST_POOL_MARKS] = {"designations", &mark_type},
};
