/* How far a job has come, and what it holds. */
#include "sim/ai/describe.h"
#include "sim/ai/job_kinds.h"
#include "sim/why/explanation.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

static char *name_of(const StWorld *world, const StEntity *entity)
{
    const StPawn *pawn = st_world_pawn(world, entity->id);
    const StItem *item = st_world_item(world, entity->id);
    StRowRef subject = st_entity_subject(world, entity);
    if (pawn != NULL)
        return g_strdup(st_world_text(world, pawn->name));
    if (subject.row == 0)
        return g_strdup(_("a mark"));
    const char *label = st_defs_label(world->defs, subject.registry, subject.row);
    return item != NULL ? g_strdup_printf(_("%s ×%d"), label, item->count) : g_strdup(label);
}

static StEntry *add_step(GArray *entries, const StJob *job, StStep step, const char *name,
                         StCell cell)
{
    StEntryKind kind = step < job->step    ? ST_ENTRY_PASSED
                       : step == job->step ? ST_ENTRY_UNDER_WAY
                                           : ST_ENTRY_UNASKED;
    StEntry *entry = st_outline_add(entries, kind, 1, st_step_names[step], g_strdup(name));
    entry->cell = cell;
    if (step <= job->step)
        entry->figure = g_strdup(step < job->step ? _("done") : _("now"));
    return entry;
}

static char *word_progress(const StWorld *world, const StJob *job)
{
    if (job->work_ends == ST_NEVER || job->work_ends <= job->step_began)
        return g_strdup_printf(_("since tick %d"), job->step_began);
    int64_t percent = 100 * ((int64_t)world->globals.tick - job->step_began) /
                      ((int64_t)job->work_ends - job->step_began);
    return g_strdup_printf(_("%d%% done; ends at tick %d"), (int)CLAMP(percent, 0, 100),
                           job->work_ends);
}

static void add_steps(GArray *entries, const StWorld *world, const StPawn *pawn)
{
    const StJob *job = &pawn->job;
    const StJobType *type = st_job_kinds[job->kind].type;
    const StEntity *item = st_entities_get(&world->entities, job->item);
    const StItem *load = st_world_held_item(world, &pawn->entity);
    StCell place = st_job_place(world, job);
    if (item != NULL)
        add_step(entries, job, ST_STEP_FETCH, _("Fetch"), item->cell)->note = name_of(world, item);
    else if (load != NULL)
        add_step(entries, job, ST_STEP_FETCH, _("Fetch"), ST_NO_CELL)->note =
            name_of(world, &load->entity);
    if (type->stands != NULL)
        add_step(entries, job, ST_STEP_GO, _("Go there"), place);
    if (type->work_ticks != NULL)
        add_step(entries, job, ST_STEP_WORK, st_job_kind_text(job->kind), place)->note =
            job->step == ST_STEP_WORK ? word_progress(world, job) : NULL;
    add_step(entries, job, ST_STEP_FINISH, _("Finish"), ST_NO_CELL);
    if (job->waited_ticks > 0)
        st_outline_add(entries, ST_ENTRY_FACT, 1, "blocked", g_strdup(_("Blocked")))->note =
            g_strdup_printf(_("waiting since tick %d"), job->step_began);
}

static void add_path(GArray *entries, const StWorld *world, const StPawn *pawn)
{
    if (st_pawn_heading(world, pawn) < 0)
        return;
    StEntry *entry = st_outline_add(entries, ST_ENTRY_FACT, 1, "path", g_strdup(_("Path")));
    entry->path = g_array_new(FALSE, FALSE, sizeof(StCell));
    entry->cell = pawn->entity.cell;
    for (const char *stride = st_world_text(world, pawn->walk.path) + pawn->walk.strides_done;
         *stride != '\0'; stride++) {
        entry->cell = st_cell_step(entry->cell, *stride - '0');
        g_array_append_val(entry->path, entry->cell);
    }
    entry->note = g_strdup_printf(ngettext("%u step left", "%u steps left", entry->path->len),
                                  entry->path->len);
}

/* Takes `what`. */
static void add_claim(GArray *entries, char *what, StCell cell)
{
    StEntry *entry = st_outline_add(entries, ST_ENTRY_FACT, 1, "claim", g_strdup(_("Claims")));
    entry->note = what;
    entry->cell = cell;
}

static void add_claims(GArray *entries, const StWorld *world, const StJob *job)
{
    const StEntity *target = st_entities_get(&world->entities, job->target);
    const StItem *item = st_world_item(world, job->item);
    if (target != NULL)
        add_claim(entries, name_of(world, target), target->cell);
    if (item != NULL)
        add_claim(entries,
                  g_strdup_printf(_("%s ×%d"),
                                  st_defs_label(world->defs, ST_REGISTRY_ITEMS, item->row),
                                  job->count),
                  item->entity.cell);
    if (st_job_claims_cell(job) && st_world_contains(world, job->cell))
        add_claim(entries, g_strdup(_("a cell")), job->cell);
}

void st_explain_job(StExplanation *explanation, const StWorld *world, const StPawn *pawn)
{
    if (pawn->job.kind == ST_JOB_NONE)
        return;
    GArray *entries = explanation->entries;
    st_outline_add(entries, ST_ENTRY_SECTION, 0, "job", g_strdup(_("Job")))->unfolded = true;
    add_steps(entries, world, pawn);
    add_path(entries, world, pawn);
    add_claims(entries, world, &pawn->job);
}
