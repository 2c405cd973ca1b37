/* The records that a world's state is made of. Their field tables, in records.c, document each
 * member; members marked derived are in no table. Spans point into the world's arena. */
#pragma once

#include "defs/defs.h"

typedef enum {
    ST_POOL_THINGS,
    ST_POOL_ITEMS,
    ST_POOL_PAWNS,
    ST_POOL_ZONES,
    ST_POOL_MARKS,
    ST_POOL_COUNT,
} StPoolKind;

enum {
    ST_FULL_LEVEL = 100000, /* Needs and health, in thousandths. */
    ST_FULL_GROWTH = 1000,
    ST_MAX_SKILL = 10000, /* In thousandths: the fraction is progress to the next level. */
    ST_WORK_OFF = 0,
    ST_LAST_WORK_PRIORITY = 4,
};

/* A level that moves at a steady rate, so that no tick has to move it. */
typedef struct {
    int32_t level;
    int32_t per_day;
    StTick since; /* 0 while it stands still. */
} StGauge;

typedef enum {
    ST_PRIORITY_LOW,
    ST_PRIORITY_NORMAL,
    ST_PRIORITY_PREFERRED,
    ST_PRIORITY_IMPORTANT,
    ST_PRIORITY_CRITICAL,
    ST_PRIORITY_COUNT,
} StPriority;

/* The settings that stockpiles and containers share. */
typedef struct {
    StPriority priority;
    StRowSet accepts;
} StStorage;

typedef enum {
    ST_BILL_COUNT,
    ST_BILL_UNTIL,
    ST_BILL_FOREVER,
} StBillMode;

typedef struct {
    StRow recipe;
    StBillMode mode;
    int32_t count; /* Times left, or the stock to keep. */
    bool paused;
    int32_t min_skill;
    StQuality min_quality;
    StSpan foreign;
} StBill;

/* A bench's table and the `bill` command's share these; `in` is the path to the bill. */
#define ST_BILL_FIELDS(Record, in)                                                                 \
    ST_FIELD(ROW, Record, in recipe, "recipe", N_("Recipe"), .registry = ST_REGISTRY_RECIPES,      \
             .required = true),                                                                    \
        ST_FIELD(CHOICE, Record, in mode, "mode", N_("Mode"), .choices = st_bill_mode_names),      \
        ST_FIELD(INT, Record, in count, "count", N_("Count"), .min = 1, .max = ST_MAX_COUNT,       \
                 .initial = 1),                                                                    \
        ST_FIELD(BOOL, Record, in paused, "paused", N_("Paused")),                                 \
        ST_FIELD(INT, Record, in min_skill, "min_skill", N_("Minimum skill"), .max = 10),          \
        ST_FIELD(CHOICE, Record, in min_quality, "min_quality",                                    \
                 N_("Lowest quality of ingredient"), .choices = st_quality_names)

typedef enum {
    ST_HARM_UNKNOWN,
    ST_HARM_ATTACK,
    ST_HARM_STARVATION,
    ST_HARM_BLEEDING,
    ST_HARM_ILLNESS,
    ST_HARM_COLD,
    ST_HARM_ACCIDENT,
} StHarm;

/* Who a corpse or a grave was. */
typedef struct {
    StSpan name;
    StRow creature;
    StSpan backstory;
    int32_t skills[ST_MAX_SKILLS];
    StTick died_at;
    int32_t days_lived; /* In the colony. */
    StHarm cause;
    StRow killer; /* A creature's row. */
} StRemains;

/* Of a thing that can be gathered. Its risk and comfort add to its row's. */
typedef struct {
    int32_t taken;
    int32_t risk, comfort;
    StRow origin; /* What it will grow back into, if it is only what that left. */
} StNode;

typedef enum {
    ST_UPGRADE_NONE,
    ST_UPGRADE_WANTED,
    ST_UPGRADE_DONE,
} StUpgrade;

typedef enum {
    ST_REPAIR_EITHER,
    ST_REPAIR_MATERIALS,
    ST_REPAIR_PRICE,
    ST_REPAIR_NEVER,
} StRepair;

typedef enum {
    ST_CYCLE_IDLE,
    ST_CYCLE_WORKING,
    ST_CYCLE_SELF_STARTED, /* Working too, on a batch that takes longer. */
    ST_CYCLE_RESTING,
} StCycle;

/* Its thing's `work_done` is the progress at `since`, and `recipe` what the batch is of. */
typedef struct {
    bool automatic;
    bool broken;
    bool has_water;
    StRow fuel; /* What it was last given. */
    StUpgrade upgrade;
    StRepair repair;
    int32_t target; /* 0 leaves it to its row. */
    int32_t uses;
    int32_t breaks_after; /* Uses; 0 until it is rolled. */
    StCycle cycle;
    int32_t rate; /* Thousandths; 0 while it stands still. */
    StTick since;
} StMachine;

/* Furniture, a door or a plant. Its cell is the top left of its footprint. */
typedef struct {
    StEntity entity;
    StRow row;
    StFacing facing;
    StSpan label; /* A container's name. Unlike a pawn's or zone's, it needn't be unique. */
    StStorage storage;
    int32_t growth_permille; /* At `growth_since`; st_thing_growth gives it now. */
    StTick growth_since;
    int32_t work_done;
    StQuality quality;
    StSpan owner; /* Of a bed: a pawn's name. */
    StGauge fuel;
    StSpan bills;   /* StBill, first to last. A bench holds the ingredients brought to it. */
    StRow recipe;   /* What those, and `work_done`, are for. */
    StSpan remains; /* One StRemains, or none. */
    bool off;       /* A machine that isn't to run, or a node that isn't to be foraged. */
    StTick due_at;  /* When its machine, regrowth or emptiness is next looked at; or 0. */
    StNode node;
    StMachine machine;
} StThing;

/* A stack. With no holder it lies on its cell, or in the container there. */
typedef struct {
    StEntity entity;
    StRow row;
    int32_t count;
    bool forbidden;
    StId holder;      /* The pawn that carries it, or the site or bench that it was brought to. */
    bool equipped;    /* It stays with its pawn: worn, or in the pack if it has a slot. */
    int32_t slot;     /* In a pack or container, from 1; or 0. */
    StTick spoils_at; /* Or 0. */
    StQuality quality;
    StSpan assigned; /* The name of the one pawn who is to equip it. */
    StSpan remains;  /* One StRemains, or none. */

    /* Derived. */
    StId next; /* On the same cell, or with the same holder. */
} StItem;

typedef enum {
    ST_ZONE_STOCKPILE,
    ST_ZONE_GROWING,
    ST_ZONE_SLEEPING,
} StZoneKind;

typedef struct {
    StEntity entity;
    StSpan name;
    StZoneKind kind;
    StStorage storage;
    StRow crop;   /* An item that has a plant. */
    StSpan rects; /* StRect */
} StZone;

typedef enum {
    ST_MARK_BUILD,
    ST_MARK_DECONSTRUCT,
    ST_MARK_MINE,
    ST_MARK_CHOP,
    ST_MARK_HARVEST,
    ST_MARK_KIND_COUNT,
} StMarkKind;

/* A designation. To build or deconstruct, one of floor, wall and thing says what. */
typedef struct {
    StEntity entity;
    StMarkKind kind;
    StRow floor, wall, thing;
    StFacing facing;
    int32_t work_done; /* Thousandths of a tick, banked by interrupted jobs. */
    StTick retry_at;
} StMark;

typedef enum {
    ST_JOB_NONE,
    ST_JOB_IDLE,
    ST_JOB_DOWNED,
    ST_JOB_SULK,
    ST_JOB_WANDER,
    ST_JOB_GRAZE,
    ST_JOB_SHELTER,
    ST_JOB_STEAL,
    /* From here on a job is reported, and counted when it is done. */
    ST_JOB_FLEE,
    ST_JOB_LEAVE,
    /* From here on it can be ordered. */
    ST_JOB_GO,
    ST_JOB_SPRINT,
    ST_JOB_EAT,
    ST_JOB_DRINK,
    ST_JOB_VISIT,
    ST_JOB_WARM,
    ST_JOB_MAKE,
    ST_JOB_SLEEP,
    ST_JOB_REST,
    ST_JOB_RELAX,
    ST_JOB_ATTACK,
    /* From here on only one pawn does it to a given target. */
    ST_JOB_HAUL,
    ST_JOB_DELIVER,
    ST_JOB_BUILD,
    ST_JOB_DECONSTRUCT,
    ST_JOB_MINE,
    ST_JOB_CHOP,
    ST_JOB_HARVEST,
    ST_JOB_SOW,
    ST_JOB_REFUEL,
    ST_JOB_BURY,
    ST_JOB_SUPPLY,
    ST_JOB_CRAFT,
    ST_JOB_CLEAN,
    ST_JOB_EQUIP,
    ST_JOB_STOW,
    ST_JOB_QUARRY,
    ST_JOB_HUNT,
    ST_JOB_BUTCHER,
    ST_JOB_FODDER,
    ST_JOB_LOAD,
    ST_JOB_OPERATE,
    ST_JOB_COLLECT,
    ST_JOB_REPAIR,
    ST_JOB_UPGRADE,
    ST_JOB_RESCUE,
    ST_JOB_TREAT,
    ST_JOB_FEED,
    ST_JOB_KIND_COUNT,
} StJobKind;

/* Every job runs through these in order, passing over those that it has no use for. */
typedef enum {
    ST_STEP_FETCH,
    ST_STEP_GO,
    ST_STEP_WORK,
    ST_STEP_FINISH,
} StStep;

/* The rungs of the decision pipeline, first to last. */
typedef enum {
    ST_MOTIVE_INCAPACITATED,
    ST_MOTIVE_FORCED,
    ST_MOTIVE_DANGER,
    ST_MOTIVE_WOUNDS,
    ST_MOTIVE_CRITICAL_NEED,
    ST_MOTIVE_EMERGENCY, /* Another's life is at stake. */
    ST_MOTIVE_BREAK,
    ST_MOTIVE_NEED,
    ST_MOTIVE_WORK,
    ST_MOTIVE_RECREATION,
    ST_MOTIVE_IDLE,
    ST_MOTIVE_COUNT,
} StMotive;

/* A job claims its target and `count` of its item; st_job_claims_cell says whether its cell too. */
typedef struct {
    StJobKind kind;
    StStep step;
    StMotive motive;
    StRow work;
    StTick chosen_at;
    StId target;
    StId foe; /* Not a claim: several may fight one. */
    StId item;
    int32_t count;
    StCell cell;
    StRow recipe;
    int32_t bill;
    int32_t phase; /* Of a job that goes to more than one place. */
    StTick step_began;
    StTick work_ends;
    int32_t waited_ticks;
    StSpan foreign;
} StJob;

typedef struct {
    StSpan path; /* Text: a digit a stride, indexing st_directions. */
    int32_t strides_done;
    StTick stride_began;
    StTick stride_ends;
    int32_t remainder; /* Thousandths of a tick. */
    bool sprints;      /* On this stride. */
} StWalk;

typedef struct {
    StJobKind job;
    StCell cell;
    StRow recipe; /* To make. */
} StOrder;

typedef struct {
    StRow row;
    int32_t stacks;
    StTick expires_at; /* 0 while its condition holds. */
} StThought;

typedef struct {
    StTick until;
    bool treated;
} StStatus;

typedef enum {
    ST_BREAK_NONE,
    ST_BREAK_SULKING,
    ST_BREAK_WANDERING,
} StBreak;

/* The states of an animal. */
typedef enum {
    ST_STANCE_APPROACH,
    ST_STANCE_ENGAGE,
    ST_STANCE_FLEE,
} StStance;

/* A creature's last attack. */
typedef struct {
    StTick at, ready_at;
    StCell cell;
    bool hit;
} StStrike;

/* What an animal remembers, and what the colony means to do with it. */
typedef struct {
    bool wild;    /* It appeared by itself, and vanishes far from the colony. */
    StKey grudge; /* Whoever last hit it. */
    StTick roused_until;
    StTick chased_since; /* These two are 0 unless a hunter is after it, or has given up. */
    StTick spared_until;
    int32_t times_fed;
    StTick fed_at;
} StAnimal;

/* Any creature: a colonist or an animal. */
typedef struct {
    StEntity entity;
    StRow row;
    StSpan name;
    StFacing facing;
    StGauge health;
    StGauge needs[ST_MAX_NEEDS]; /* These three are indexed by row - 1. */
    int32_t skills[ST_MAX_SKILLS];
    int32_t work[ST_MAX_WORK];
    StSpan backstory;
    StTick arrived_at;

    StSpan thoughts; /* StThought, in the order that they came. */
    StBreak mental_break;
    StTick low_since; /* When its mood fell low, or its break began; else 0. */
    uint64_t seen_corpse;
    StGauge wet;
    int32_t muddy_steps;

    StStatus statuses[ST_MAX_STATUSES];
    bool downed;
    bool tended;    /* Treated since it fell. */
    StTick dies_at; /* Or 0. */
    StHarm harm;    /* What last hurt it. */
    StRow attacker;
    StStrike strike;

    StStance stance;
    bool announced;        /* The colony has seen it. */
    StTick thwarted_since; /* When it was last left with no prey in reach; else 0. */

    bool hunted;
    StAnimal animal;

    StRowSet low_needs; /* Those whose threshold has been announced. */
    StTick comfy_since; /* When it came into shelter by a fire; else 0. */
    int32_t hand;       /* A slot of its hotbar, or 0. */
    int32_t glow;       /* The light radius of what is in that. */
    StCell home;        /* Where one who returns from death does so, with no bed. */

    StSpan orders; /* StOrder */
    StJob job;
    StWalk walk;
    StTick wakes_at;
    StTick checks_at; /* When its needs and health next want looking at. */

    /* Derived: the world's work revision when it last looked for work and found none. */
    uint64_t fruitless_revision;
    StId first_equipped; /* Derived too. */
} StPawn;

/* An item that lies loose with nowhere to go, and for how many storage passes. */
typedef struct {
    StRow item;
    int32_t passes;
} StShortage;

typedef struct {
    StRow event;
    int32_t times;
    StTick last_at;
} StFiring;

typedef struct {
    StTick due_at;
    StSpan subject;
    bool stranger;
    StEffect effect;
} StScheduled;

/* An event whose choice is still open. */
typedef struct {
    StRow event;
    StSpan subject;
} StPrompt;

/* An arrow or spear in flight. */
typedef struct {
    StRow item;
    StQuality quality;
    StKey shooter, target;
    StCell from, to;
    StTick launched_at;
    int32_t speed, damage, chance; /* Thousandths. */
    int32_t tiles_flown;
} StMissile;

/* No more of that creature appear for a while. */
typedef struct {
    StRow creature;
    StTick until;
} StLull;

/* What a world has one of. */
typedef struct {
    uint64_t seed;
    StTick tick;
    int32_t width, height;
    bool settled; /* False from an edit until the next tick has dealt with it. */
    int32_t deaths;
    int32_t jobs_done;
    StSpan
        work_order; /* StRow. Kinds of work that it leaves out follow, in the registry's order. */
    StRow weather;  /* See st_world_weather. */
    StRow tomorrow;
    int32_t tension; /* Thousandths. */
    bool ghost;
    StSpan fired;                 /* StFiring */
    StSpan scheduled;             /* StScheduled */
    StSpan prompts;               /* StPrompt */
    StSpan shortages;             /* StShortage, in order of id. */
    StSpan missiles;              /* StMissile */
    StSpan lulls;                 /* StLull */
    int32_t war[ST_MAX_FACTIONS]; /* Thousandths, by row - 1. */
    StSpan gains;                 /* StAmount: what the last catch-up brought. */
    StSpan foreign;
} StGlobals;

typedef struct {
    const char *name; /* Its list in a file's state. */
    const StRecordType *type;
} StPoolInfo;

extern const StPoolInfo st_pools[ST_POOL_COUNT];
extern const StRecordType st_globals_type;
extern const StRecordType st_gauge_type;
extern const StRecordType st_job_type;
extern const StRecordType st_bill_type;
extern const StRecordType st_remains_type;

/* Names in files and commands, in enum order and NULL-terminated. */
extern const char *const st_priority_names[];
extern const char *const st_zone_kind_names[];
extern const char *const st_mark_kind_names[];
extern const char *const st_job_names[];
extern const char *const st_step_names[];
extern const char *const st_motive_names[];
extern const char *const st_quality_names[];
extern const char *const st_bill_mode_names[];
extern const char *const st_harm_names[];
extern const char *const st_break_names[];
extern const char *const st_stance_names[];

/* For jobs that merely walk somewhere, the cell is no claim. */
static inline bool st_job_claims_cell(const StJob *job)
{
    return job->kind == ST_JOB_DOWNED || job->kind == ST_JOB_SLEEP || job->kind == ST_JOB_REST ||
           job->kind >= ST_JOB_HAUL;
}

int32_t st_gauge_level(const StGauge *gauge, StTick now);
/* The first tick, from `now` on, at which it is below `level`, or at least `level`; or ST_NEVER. */
StTick st_gauge_falls_below(const StGauge *gauge, int32_t level, StTick now);
StTick st_gauge_reaches(const StGauge *gauge, int32_t level, StTick now);
/* Changes nothing if the rate is that already. */
void st_gauge_set_rate(StGauge *gauge, int32_t per_day, StTick now);
void st_gauge_add(StGauge *gauge, int32_t amount, StTick now);
