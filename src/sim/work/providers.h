/* Work providers. Each finds a pawn's best job of one kind of work, changing nothing, and tells
 * the recorder why it passed over the rest. */
#pragma once

#include "sim/ai/job.h"
#include "world/candidates.h"
#include "world/items.h"

/* One search for one pawn. */
typedef struct {
    const StWorld *world;
    const StPawn *pawn;
    StRecorder *recorder;
    StRow work;              /* The kind being looked for; 0 for an order, which takes any. */
    const StBill *only_bill; /* Or NULL. To explain one bill, a bench's others are left out. */
    StRow sought;            /* Or 0. The one item that a forager is after. */
    /* Items that the pawn was found unable to get, so as not to search for them at each site. */
    StRow lacking[8];
    uint32_t lacking_count;
} StWorkSearch;

typedef struct {
    StJob (*find_job)(StWorkSearch *search);
    /* The job that it offers at one cell: what `find_job` asks of its candidates, and orders too.
     */
    StJob (*job_at)(StWorkSearch *search, StCell cell);
} StProvider;

extern const StProvider st_construction_provider, st_mining_provider, st_hauling_provider,
    st_plant_provider, st_bills_provider, st_cleaning_provider, st_doctor_provider,
    st_combat_provider, st_foraging_provider, st_hunting_provider, st_herding_provider,
    st_outfitting_provider, st_machines_provider;

/* By StProviderKind; NULL for none. */
extern const StProvider *const st_providers[ST_PROVIDER_COUNT];

/* Priorities 1 to 4 in turn, and within each the kinds of work in the colony's order. */
StJob st_work_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder);

/* Whether the pawn does that kind of work at all; if not, the recorder is told. */
bool st_work_is_on(StWorkSearch *search);

/* The job at the nearest cell that has one, of the sites whose bits are given. */
StJob st_work_nearest(StWorkSearch *search, StJob (*job_at)(StWorkSearch *, StCell),
                      unsigned sites);

/* Whether the pawn may take on that thing or mark; if not, the recorder is told why. */
bool st_work_is_open(StWorkSearch *search, const StEntity *target, StRect rect, StReach reach);
/* While work is being explained, the job that has claimed it; otherwise NULL. If that job is
 * another task, its claim will pass, so a provider names what it lacks before asking the above. */
const StJob *st_work_explained_claim(const StWorkSearch *search, const StEntity *target);
/* As st_work_is_open, for whether it has the tool that gathering `about` takes. */
bool st_work_has_tool(StWorkSearch *search, StCell cell, StRowRef about, const StToolDef *need);
/* Tells the recorder, and is no job. */
StJob st_work_reject(StWorkSearch *search, StCell cell, StReason reason);

/* The job's target, if it is a mark of that kind. */
StMark *st_work_mark(const StWorld *world, const StPawn *pawn, StMarkKind kind);
/* Whether the colony has less than `enough` of any of those items. */
bool st_work_is_short_of(const StWorld *world, StSpan yields, int32_t enough);
void st_work_yield(StWorld *world, StSpan amounts, int32_t permille, StCell cell, StCause cause);
/* Uses up those amounts of what a site or bench holds. */
void st_work_use_held(StWorld *world, StEntity *holder, StSpan amounts, StCause cause);
/* The nearest stack that the pawn can get, or NULL. */
const StItem *st_work_find_material(StWorkSearch *search, StRow item);
/* From the skill of its job; normal for what has no quality. */
StQuality st_work_roll_quality(const StWorld *world, const StPawn *pawn, bool has_quality);
/* A draft of a recipe's output, of that quality. */
StItem st_work_product(const StWorld *world, const StPawn *pawn, StAmount output);
