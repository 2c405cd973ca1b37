#include "world/records.h"

#include "base/bounds.h"

#include <glib/gi18n.h>

const char *const st_priority_names[] = {"low",       "normal",   "preferred",
                                         "important", "critical", NULL};
const char *const st_zone_kind_names[] = {"stockpile", "growing", "sleeping", NULL};
const char *const st_mark_kind_names[] = {"build", "deconstruct", "mine", "chop", "harvest", NULL};
const char *const st_job_names[] = {"none",  "idle", "downed",  "go",    "eat",
                                    "sleep", "haul", "deliver", "build", "deconstruct",
                                    "mine",  "chop", "harvest", "sow",   NULL};
const char *const st_step_names[] = {"fetch", "go", "work", "finish", NULL};
const char *const st_motive_names[] = {"incapacitated", "forced", "critical_need", "need", "work",
                                       "idle",          NULL};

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

static const StField gauge_fields[] = {
    ST_FIELD(DECIMAL, StGauge, level, "level", N_("Level"), .max = ST_FULL_LEVEL,
             .initial = ST_FULL_LEVEL),
    ST_FIELD(DECIMAL, StGauge, per_day, "per_day", N_("Change a day"), .min = -INT32_MAX,
             .max = INT32_MAX, .internal = true),
    ST_FIELD(TICK, StGauge, since, "since", N_("At tick"), .internal = true),
};
const StRecordType st_gauge_type =
    ST_RECORD_TYPE("gauge", StGauge, gauge_fields, .shorthand = true);

static const StField thing_fields[] = {
    ROW_FIELD(StThing, ST_REGISTRY_THINGS),
    CELL_FIELD(StThing, .required = true),
    ST_FIELD(CHOICE, StThing, facing, "facing", N_("Facing"), .choices = st_facing_names),
    STORAGE_FIELDS(StThing),
    ST_FIELD(INT, StThing, growth_permille, "growth_permille", N_("Growth"), .max = ST_FULL_GROWTH,
             .initial = ST_FULL_GROWTH, .unit = "‰"),
    COUNTER(StThing, growth_since, N_("Growth at tick")),
    COUNTER(StThing, work_done, N_("Work done")),
};
static const StRecordType thing_type = ENTITY_TYPE("thing", StThing, thing_fields);

static const StField item_fields[] = {
    ROW_FIELD(StItem, ST_REGISTRY_ITEMS),
    CELL_FIELD(StItem, .internal = true),
    ST_FIELD(INT, StItem, count, "count", N_("Count"), .min = 1, .max = ST_MAX_COUNT, .initial = 1),
    ST_FIELD(BOOL, StItem, forbidden, "forbidden", N_("Forbidden")),
    ST_FIELD(ID, StItem, holder, "holder", N_("Held by"), .internal = true),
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
    ST_FIELD(ID, StJob, item, "item", N_("Item to fetch")),
    ST_FIELD(INT, StJob, count, "count", N_("Count"), .max = ST_MAX_COUNT),
    ST_FIELD(CELL, StJob, cell, "at", N_("Place")),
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
};
static const StRecordType walk_type = ST_RECORD_TYPE("walk", StWalk, walk_fields);

static const StField order_fields[] = {
    ST_FIELD(CHOICE, StOrder, job, "job", N_("Job"), .choices = st_job_names, .required = true),
    ST_FIELD(CELL, StOrder, cell, "at", N_("Place")),
};
static const StRecordType order_type = ST_RECORD_TYPE("order", StOrder, order_fields);

static const char *const work_off[] = {"off", NULL};
static const StField order_element = {.kind = ST_KIND_RECORD, .type = &order_type};
static const StField need_element = {.kind = ST_KIND_RECORD, .type = &st_gauge_type};
static const StField skill_element = {
    .kind = ST_KIND_DECIMAL, .max = ST_MAX_SKILL, .initial = 3000};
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
    ST_FIELD(TABLE, StPawn, skills, "skills", N_("Skills"), .registry = ST_REGISTRY_SKILLS,
             .max = ST_MAX_SKILLS, .element = &skill_element),
    ST_FIELD(TABLE, StPawn, work, "work", N_("Work priorities"), .registry = ST_REGISTRY_WORK,
             .max = ST_MAX_WORK, .element = &work_element),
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
static const StRecordType shortage_type = ST_RECORD_TYPE("shortage", StShortage, shortage_fields);
static const StField shortage_element = {.kind = ST_KIND_RECORD, .type = &shortage_type};

static const StField globals_fields[] = {
    ST_FIELD(SEED, StGlobals, seed, "seed", N_("Seed")),
    ST_FIELD(INT, StGlobals, tick, "tick", N_("Tick"), .max = ST_MAX_TICK),
    ST_FIELD(INT, StGlobals, width, "width", N_("Width"), .min = 1, .max = ST_MAX_MAP_SIDE,
             .required = true),
    ST_FIELD(INT, StGlobals, height, "height", N_("Height"), .min = 1, .max = ST_MAX_MAP_SIDE,
             .required = true),
    ST_FIELD(BOOL, StGlobals, settled, "settled", N_("Time has run since the last edit"),
             .internal = true),
    COUNTER(StGlobals, deaths, N_("Deaths")),
    COUNTER(StGlobals, jobs_done, N_("Jobs done")),
    ST_FIELD(LIST, StGlobals, shortages, "shortages", N_("Items with nowhere to go"),
             .element = &shortage_element, .internal = true),
};
const StRecordType st_globals_type =
    ST_RECORD_TYPE("state", StGlobals, globals_fields, ST_KEEPS_FOREIGN(StGlobals, foreign));

const StPoolInfo st_pools[ST_POOL_COUNT] = {
    [ST_POOL_THINGS] = {"things", &thing_type},     [ST_POOL_ITEMS] = {"items", &item_type},
    [ST_POOL_PAWNS] = {"pawns", &pawn_type},        [ST_POOL_ZONES] = {"zones", &zone_type},
    [ST_POOL_MARKS] = {"designations", &mark_type},
};
