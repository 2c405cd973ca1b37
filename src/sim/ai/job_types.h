/* Every job type. Each is defined beside the code that offers it. */
#pragma once

#include "sim/ai/job.h"

extern const StJobType st_idle_job, st_downed_job, st_go_job, st_eat_job, st_sleep_job, st_haul_job,
    st_deliver_job, st_build_job, st_deconstruct_job, st_mine_job, st_gather_job, st_sow_job,
    st_break_job, st_leave_job, st_rest_job, st_relax_job, st_attack_job, st_refuel_job,
    st_bury_job, st_supply_job, st_craft_job, st_clean_job, st_equip_job, st_rescue_job,
    st_treat_job, st_feed_job, st_graze_job, st_shelter_job, st_steal_job, st_drink_job,
    st_visit_job, st_warm_job, st_make_job, st_stow_job, st_butcher_job, st_fodder_job, st_load_job,
    st_tend_job;

/* Parts that several types share. */
StOutcome st_job_simply_ends(StSim *sim, StPawn *pawn);
StReason st_job_check_cell(const StWorld *world, const StPawn *pawn);
StStands st_job_stands_on_cell(const StWorld *world, const StPawn *pawn);
StStands st_job_stands_on_cell_or_here(const StWorld *world, const StPawn *pawn);
/* Beside the thing on the job's cell; with none there, wherever the pawn is. */
StStands st_job_stands_beside_furniture(const StWorld *world, const StPawn *pawn);
StReason st_job_check_thing(const StWorld *world, const StPawn *pawn);
StStands st_job_stands_beside_thing(const StWorld *world, const StPawn *pawn);
StStands st_job_stands_around_mark(const StWorld *world, const StPawn *pawn);
/* Before removing its own target, which spares a search for who has claimed it. */
void st_job_release_target(StWorld *world, StPawn *pawn);
