#include "sim/ai/describe.h"

#include "sim/ai/job_kinds.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

const char *st_job_kind_text(StJobKind kind)
{
    return _(st_job_kinds[kind].text);
}

StCell st_job_place(const StWorld *world, const StJob *job)
{
    const StEntity *target =
        st_entities_get(&world->entities, job->foe.bits != 0 ? job->foe : job->target);
    const StEntity *item = st_entities_get(&world->entities, job->item);
    if (target != NULL)
        return target->cell;
    return item != NULL && st_cell_equal(job->cell, ST_NO_CELL) ? item->cell : job->cell;
}

const char *st_motive_text(StMotive motive)
{
    static const char *const texts[ST_MOTIVE_COUNT] = {
        [ST_MOTIVE_INCAPACITATED] = N_("Incapacitated"),
        [ST_MOTIVE_FORCED] = N_("Orders"),
        [ST_MOTIVE_DANGER] = N_("Danger"),
        [ST_MOTIVE_WOUNDS] = N_("Wounds"),
        [ST_MOTIVE_EMERGENCY] = N_("Emergencies"),
        [ST_MOTIVE_BREAK] = N_("Mental break"),
        [ST_MOTIVE_RECREATION] = N_("Recreation"),
        [ST_MOTIVE_CRITICAL_NEED] = N_("Critical needs"),
        [ST_MOTIVE_NEED] = N_("Needs"),
        [ST_MOTIVE_WORK] = N_("Work"),
        [ST_MOTIVE_IDLE] = N_("Idle"),
    };
    return _(texts[motive]);
}

StRowRef st_entity_subject(const StWorld *world, const StEntity *entity)
{
    const StItem *item = st_world_item(world, entity->id);
    const StMark *mark = st_world_mark(world, entity->id);
    if (item != NULL)
        return (StRowRef){ST_REGISTRY_ITEMS, item->row};
    if (mark != NULL && mark->kind == ST_MARK_MINE &&
        st_world_thing_at(world, entity->cell) == NULL)
        return (StRowRef){ST_REGISTRY_WALLS, st_world_tile(world, ST_LAYER_WALL, entity->cell)};
    if (mark != NULL)
        return st_mark_subject(mark);
    const StThing *thing = st_world_thing(world, entity->id);
    return (StRowRef){ST_REGISTRY_THINGS, thing != NULL ? thing->row : 0};
}

char *st_label_in_sentence(const StDefs *defs, StRowRef row)
{
    const char *label = st_defs_label(defs, row.registry, row.row);
    /* Translators: put "keep" if nouns keep their capital within a sentence, as in German.
     * Otherwise leave it as "lower". */
    bool lower = g_str_equal(C_("case of a label within a sentence", "lower"), "lower");
    /* An abbreviation keeps its capitals. */
    if (!lower || *label == '\0' || g_unichar_isupper(g_utf8_get_char(g_utf8_next_char(label))))
        return g_strdup(label);
    GString *lowered = g_string_new(g_utf8_next_char(label));
    g_string_prepend_unichar(lowered, g_unichar_tolower(g_utf8_get_char(label)));
    return g_string_free(lowered, FALSE);
}

static StRowRef subject_of(const StWorld *world, const StJob *job)
{
    const StEntity *item = st_entities_get(&world->entities, job->item);
    const StEntity *target = st_entities_get(&world->entities, job->target);
    if (item != NULL)
        return st_entity_subject(world, item);
    if (job->recipe != 0)
        return (StRowRef){ST_REGISTRY_RECIPES, job->recipe};
    return target != NULL ? st_entity_subject(world, target) : (StRowRef){0};
}

/* A job that has fetched its item no longer names it: the item is in its pawn's hands. */
static const StItem *carried_for(const StWorld *world, const StJob *job)
{
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (&pawn->job == job)
            return st_world_held_item(world, &pawn->entity);
    return NULL;
}

char *st_job_describe(const StWorld *world, const StJob *job)
{
    const StItem *carried = carried_for(world, job);
    StRowRef subject =
        carried != NULL ? (StRowRef){ST_REGISTRY_ITEMS, carried->row} : subject_of(world, job);
    const char *doing = st_job_kind_text(job->kind);
    const StPawn *other = st_world_pawn(world, job->foe.bits != 0 ? job->foe : job->target);
    if (other != NULL)
        return g_strdup_printf(_("%s: %s"), doing, st_world_text(world, other->name));
    if (subject.row == 0 || job->kind == ST_JOB_SLEEP || job->kind == ST_JOB_REST)
        return g_strdup(doing);
    const char *label = st_defs_label(world->defs, subject.registry, subject.row);
    if (job->kind == ST_JOB_CRAFT || job->kind == ST_JOB_MAKE)
        return g_strdup(label);
    if (subject.registry != ST_REGISTRY_ITEMS)
        /* Translators: a job and what it is done to, such as "Mining: Rock". */
        return g_strdup_printf(_("%s: %s"), doing, label);
    /* Translators: a job, an item and its count, such as "Hauling: Wood ×20". */
    return g_strdup_printf(_("%s: %s ×%d"), doing, label,
                           carried != NULL ? carried->count : job->count);
}
