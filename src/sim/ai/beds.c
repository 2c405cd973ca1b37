#include "sim/ai/beds.h"

#include "world/candidates.h"
#include "world/lookup.h"
#include "world/rooms.h"

#include <glib/gi18n.h>

StJob st_beds_job_at(const StWorld *world, const StPawn *walker, StJobKind kind, StCell cell,
                     StRecorder *recorder)
{
    const StThing *thing = st_world_thing_at(world, cell);
    const StThing *bed = st_thing_is_bed(world, thing) ? thing : NULL;
    StJob job = st_job_at(kind, bed != NULL ? st_thing_head_cell(world, bed) : cell);
    job.target = bed != NULL ? bed->entity.id : ST_NO_ID;
    if (st_world_cell_claimed(world, job.cell) || (bed != NULL && bed->entity.claimed > 0))
        st_recorder_reject(recorder, cell, ST_REASON_CLAIMED);
    else if (!st_world_connected(world, walker->entity.cell, job.cell))
        st_recorder_reject(recorder, cell, ST_REASON_UNREACHABLE);
    else
        return job;
    return ST_NO_JOB;
}

StJob st_beds_find_job(const StWorld *world, const StPawn *sleeper, StJobKind kind,
                       StRecorder *recorder)
{
    StJob unowned = ST_NO_JOB;
    StJob borrowed = ST_NO_JOB;
    g_auto(StNearest) beds = st_nearest(st_world_sites(world, ST_SITES_BEDS), sleeper->entity.cell);
    for (StCell cell; st_nearest_next(&beds, &cell);) {
        const StPawn *owner = st_thing_owner(world, st_world_thing_at(world, cell));
        StJob *best = owner == NULL ? &unowned : &borrowed;
        if (owner == sleeper) {
            StJob own = st_beds_job_at(world, sleeper, kind, cell, recorder);
            if (own.kind != ST_JOB_NONE)
                return own;
        } else if (owner != NULL && kind == ST_JOB_SLEEP) {
            if (st_recorder_reject(recorder, cell, ST_REASON_OWNED))
                st_recorder_word(recorder, _("the bed belongs to %s"),
                                 st_world_text(world, owner->name));
        } else if (best->kind == ST_JOB_NONE) {
            *best = st_beds_job_at(world, sleeper, kind, cell, recorder);
        }
    }
    return unowned.kind != ST_JOB_NONE ? unowned : borrowed;
}

void st_beds_disown(StWorld *world, const StPawn *pawn)
{
    g_auto(StNearest) beds = st_nearest(st_world_sites(world, ST_SITES_BEDS), pawn->entity.cell);
    for (StCell cell; st_nearest_next(&beds, &cell);) {
        StThing *bed = st_world_thing_at(world, cell);
        if (st_thing_owner(world, bed) == pawn)
            st_arena_release(&world->arena, &bed->owner);
    }
}

void st_beds_adopt(StWorld *world, const StPawn *pawn, StThing *bed)
{
    if (st_thing_owner(world, bed) != NULL)
        return;
    st_beds_disown(world, pawn);
    g_autofree char *name = g_strdup(st_world_text(world, pawn->name));
    st_arena_release(&world->arena, &bed->owner);
    bed->owner = st_arena_add_text(&world->arena, name);
}
