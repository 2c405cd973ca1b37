#include "sim/work/doctor.h"

#include "sim/ai/beds.h"
#include "sim/ai/job_types.h"
#include "sim/ai/needs.h"
#include "sim/ai/supplies.h"
#include "sim/ai/vitals.h"
#include "sim/health.h"
#include "sim/work/work_order.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/pawns.h"

static bool is_doctor(const StWorld *world, const StPawn *pawn)
{
    StRow row = st_work_row(world->defs, ST_PROVIDER_DOCTOR);
    return row != 0 && pawn->work[row - 1] != ST_WORK_OFF && st_pawn_is_colonist(world, pawn);
}

static bool needs_treatment(const StWorld *world, const StPawn *patient)
{
    return st_health_untreated(world, patient, false) || (patient->downed && !patient->tended);
}

static StJob treatment_job(const StWorld *world, const StPawn *doctor, const StPawn *patient)
{
    const StItem *nearest = NULL;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS)
        if (st_defs_item(world->defs, row)->heals > 0)
            nearest = st_supplies_nearer(world, doctor, (StWant){row}, nearest, NULL);
    StJob job = st_job_on(ST_JOB_TREAT, &patient->entity);
    job.item = nearest != NULL ? nearest->entity.id : ST_NO_ID;
    job.count = nearest != NULL;
    job.work = st_work_row(world->defs, ST_PROVIDER_DOCTOR);
    return job;
}

static StJob job_for_patient(StWorkSearch *search, const StPawn *patient)
{
    const StWorld *world = search->world;
    StCell cell = patient->entity.cell;
    bool on_ground = patient->downed && st_pawn_bed(world, patient) == NULL;
    bool hungry = patient->downed && st_pawn_is_hungry(world, patient);
    if (patient == search->pawn || !st_pawn_is_lying(patient))
        return ST_NO_JOB;
    if (!on_ground && !hungry && !needs_treatment(world, patient)) {
        st_recorder_reject_entity(search->recorder, &patient->entity, ST_REASON_NO_CARE_NEEDED);
        return ST_NO_JOB;
    }
    if (!st_work_is_open(search, &patient->entity, st_cell_rect(cell), ST_REACH_ON))
        return ST_NO_JOB;

    StJob job = on_ground ? st_beds_find_job(world, patient, ST_JOB_RESCUE, NULL) : ST_NO_JOB;
    if (on_ground && job.kind == ST_JOB_NONE)
        st_recorder_reject_entity(search->recorder, &patient->entity, ST_REASON_NO_BED);
    if (job.kind == ST_JOB_NONE && needs_treatment(world, patient))
        return treatment_job(world, search->pawn, patient);
    if (job.kind == ST_JOB_NONE && hungry) {
        job = st_food_find_job(world, search->pawn, patient, ST_NO_CELL, search->recorder);
        job.kind = job.kind != ST_JOB_NONE ? ST_JOB_FEED : ST_JOB_NONE;
    }
    job.target = job.kind != ST_JOB_NONE ? patient->entity.id : ST_NO_ID;
    return job;
}

/* Rescues come before treatments, and those before meals; then the nearest first. */
static StJob find_among_patients(StWorkSearch *search, bool urgent_only)
{
    const StWorld *world = search->world;
    const GPtrArray *roster = st_world_roster(world, ST_ROSTER_PATIENTS);
    if (roster->len == 0)
        return ST_NO_JOB;
    g_autoptr(GPtrArray) patients =
        st_roster_nearest_first(world, ST_ROSTER_PATIENTS, search->pawn->entity.cell);
    StJob best = ST_NO_JOB;
    for (guint i = 0; i < patients->len && best.kind != ST_JOB_RESCUE; i++) {
        const StPawn *patient = patients->pdata[i];
        if (urgent_only && patient->dies_at == 0 && !st_health_untreated(world, patient, true))
            continue;
        StJob job = job_for_patient(search, patient);
        if (job.kind != ST_JOB_NONE && (best.kind == ST_JOB_NONE || job.kind < best.kind))
            best = job;
    }
    return best;
}

static StJob find_doctor_job(StWorkSearch *search)
{
    return find_among_patients(search, false);
}

static StJob doctor_job_at(StWorkSearch *search, StCell cell)
{
    const GPtrArray *patients = st_world_roster(search->world, ST_ROSTER_PATIENTS);
    const StEntity *there = NULL;
    for (guint i = 0; i < patients->len; i++) {
        const StEntity *patient = patients->pdata[i];
        if (st_cell_equal(patient->cell, cell) && st_entity_is_nearer(patient, there, cell))
            there = patient;
    }
    return there != NULL ? job_for_patient(search, (const StPawn *)there) : ST_NO_JOB;
}

const StProvider st_doctor_provider = {find_doctor_job, doctor_job_at};

StJob st_emergency_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder)
{
    StWorkSearch search = {.world = world, .pawn = pawn, .recorder = recorder};
    return is_doctor(world, pawn) ? find_among_patients(&search, true) : ST_NO_JOB;
}

static bool has_able_doctor(const StWorld *world, const StPawn *patient)
{
    ST_ENTITIES_FOREACH (StPawn, other, world, ST_POOL_PAWNS)
        if (other != patient && is_doctor(world, other) && !other->downed &&
            !st_health_untreated(world, other, false) &&
            st_world_connected(world, other->entity.cell, patient->entity.cell))
            return true;
    return patient->entity.claimed > 0 && patient->job.kind != ST_JOB_TREAT;
}

StJob st_patient_find_job(const StWorld *world, const StPawn *pawn, bool life_threatening,
                          StRecorder *recorder)
{
    if (st_health_untreated(world, pawn, life_threatening)) {
        return has_able_doctor(world, pawn)
                   ? st_lie_down_find_job(world, pawn, ST_JOB_REST, ST_NO_CELL, recorder)
                   : treatment_job(world, pawn, pawn);
    }
    /* Lying in bed is no cure for hunger. */
    bool weak = st_gauge_level(&pawn->health, world->globals.tick) <
                    world->defs->tuning.rest_below_health &&
                st_vitals_privation(world, pawn) == 0;
    return weak && !life_threatening ? st_beds_find_job(world, pawn, ST_JOB_REST, recorder)
                                     : ST_NO_JOB;
}

static StPawn *patient_of(const StWorld *world, const StPawn *doctor)
{
    return st_world_pawn(world, doctor->job.target);
}

static StStands stands_by_patient(const StWorld *world, const StPawn *doctor)
{
    const StPawn *patient = patient_of(world, doctor);
    StCell from = doctor->entity.cell;
    StStands beside =
        st_stands(world, from, st_cell_rect(patient->entity.cell), ST_REACH_BESIDE, NULL);
    return patient == doctor || (beside.count == 0 && st_cell_equal(from, patient->entity.cell))
               ? st_stands_here(doctor)
               : beside;
}

static StReason check_rescue(const StWorld *world, const StPawn *doctor)
{
    const StPawn *patient = patient_of(world, doctor);
    bool holds = patient != NULL && patient != doctor && patient->downed &&
                 st_world_contains(world, doctor->job.cell) &&
                 st_thing_is_bed(world, st_world_thing_at(world, doctor->job.cell));
    return holds ? ST_REASON_NONE : ST_REASON_TARGET_GONE;
}

static StStands rescue_stands(const StWorld *world, const StPawn *doctor)
{
    StCell goal =
        doctor->job.phase == 0 ? patient_of(world, doctor)->entity.cell : doctor->job.cell;
    return st_stands(world, doctor->entity.cell, st_cell_rect(goal), ST_REACH_ON, NULL);
}

static void set_job_cell(StWorld *world, StPawn *pawn, StCell cell)
{
    StJob job = pawn->job;
    job.cell = cell;
    st_world_set_job(world, pawn, job);
}

static StOutcome lift_or_lay_down(StSim *sim, StPawn *doctor)
{
    StWorld *world = sim->world;
    StPawn *patient = patient_of(world, doctor);
    StCell bed = doctor->job.cell;
    st_pawn_alert(world, patient);
    if (doctor->job.phase == 0) {
        doctor->job.phase = 1;
        set_job_cell(world, patient, ST_NO_CELL);
        return ST_OUTCOME_AGAIN;
    }
    /* The claim on the bed passes to the patient. */
    set_job_cell(world, doctor, ST_NO_CELL);
    if (patient->job.kind == ST_JOB_DOWNED && st_cell_equal(patient->entity.cell, bed))
        set_job_cell(world, patient, bed);
    st_vitals_update(world, patient);
    st_pawn_alert(world, patient);
    return ST_OUTCOME_DONE;
}

const StJobType st_rescue_job = {
    .check = check_rescue, .stands = rescue_stands, .finish = lift_or_lay_down};

static StReason check_treatment(const StWorld *world, const StPawn *doctor)
{
    const StPawn *patient = patient_of(world, doctor);
    bool keeps_still = patient != NULL && (patient == doctor || st_pawn_is_lying(patient));
    return keeps_still && needs_treatment(world, patient) ? ST_REASON_NONE : ST_REASON_TARGET_GONE;
}

static int32_t treatment_ticks(const StWorld *world, const StPawn *doctor)
{
    const StTuning *tuning = &world->defs->tuning;
    int64_t permille = patient_of(world, doctor) == doctor ? tuning->self_treat_permille : 1000;
    return (int32_t)(tuning->treat_ticks * permille / 1000);
}

static StOutcome finish_treatment(StSim *sim, StPawn *doctor)
{
    StWorld *world = sim->world;
    StItem *medicine = st_world_held_item(world, &doctor->entity);
    st_health_treat(sim, patient_of(world, doctor), medicine != NULL ? medicine->row : 0);
    if (medicine != NULL)
        st_world_use_items(world, medicine, 1, ST_CAUSE_TREATMENT);
    return ST_OUTCOME_DONE;
}

const StJobType st_treat_job = {check_treatment, stands_by_patient, treatment_ticks,
                                finish_treatment};

static StReason check_feeding(const StWorld *world, const StPawn *doctor)
{
    const StPawn *patient = patient_of(world, doctor);
    return patient != NULL && patient->downed ? ST_REASON_NONE : ST_REASON_TARGET_GONE;
}

static int32_t feeding_ticks(const StWorld *world, const StPawn *doctor G_GNUC_UNUSED)
{
    return world->defs->tuning.eat_ticks;
}

static StOutcome finish_feeding(StSim *sim, StPawn *doctor)
{
    StWorld *world = sim->world;
    StItem *food = st_world_held_item(world, &doctor->entity);
    st_food_nourish(world, patient_of(world, doctor), food);
    st_world_use_items(world, food, food->count, ST_CAUSE_EATEN);
    st_pawn_alert(world, patient_of(world, doctor));
    return ST_OUTCOME_DONE;
}

const StJobType st_feed_job = {check_feeding, stands_by_patient, feeding_ticks, finish_feeding,
                               .carries = true};
