/* Why not: every kind of work is asked about one cell, for every colonist. */
#include "sim/why/explanation.h"
#include "sim/why/verdict.h"
#include "sim/work/providers.h"
#include "sim/work/work_order.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

enum {
    MOST_LINES_OF_A_TASK = 3,
    /* With more bills than this, each gets only its most telling line. */
    FEW_BILLS = 2,
};

typedef struct {
    StExplanation *explanation;
    const StWorld *world;
    GPtrArray *colonists; /* By name. */
    StValue *verdicts;
    guint lines_a_task;
} Survey;

static int most_telling_first(gconstpointer a, gconstpointer b)
{
    return (int)((const StWorkVerdict *)a)->standing - (int)((const StWorkVerdict *)b)->standing;
}

static const StWorkVerdict *verdict_at(const GArray *verdicts, guint position)
{
    return &g_array_index(verdicts, StWorkVerdict, position);
}

/* StWorkVerdict, for those of whom there is something to say. */
static GArray *hear_everyone(const Survey *survey, StTask task)
{
    GArray *verdicts = g_array_new(FALSE, FALSE, sizeof(StWorkVerdict));
    g_array_set_clear_func(verdicts, (GDestroyNotify)st_verdict_clear);
    for (guint i = 0; i < survey->colonists->len; i++) {
        StWorkVerdict verdict = st_verdict_reach(survey->world, survey->colonists->pdata[i], task);
        if (verdict.standing != ST_STANDING_NO_TASK)
            g_array_append_val(verdicts, verdict);
        else
            st_verdict_clear(&verdict);
    }
    g_array_sort(verdicts, most_telling_first);
    return verdicts;
}

static guint count_alike(const GArray *verdicts, guint from, guint to, const StWorkVerdict *verdict)
{
    guint alike = 0;
    for (guint i = from; i < to; i++)
        alike += g_str_equal(verdict_at(verdicts, i)->text, verdict->text);
    return alike;
}

static char *name_group(const Survey *survey, const StWorkVerdict *first, guint size)
{
    const char *name = st_world_text(survey->world, first->pawn->name);
    if (size == 1)
        return g_strdup(name);
    if (size == survey->colonists->len)
        return g_strdup(_("Everyone"));
    return g_strdup_printf(ngettext("%s and %u other", "%s and %u others", size - 1), name,
                           size - 1);
}

/* A line for each of the first few things that there are to say, and of whom. */
static void say_verdicts(const Survey *survey, const char *heading, const GArray *verdicts)
{
    st_explanation_head(survey->explanation, verdict_at(verdicts, 0)->code, heading);
    guint left = verdicts->len;
    for (guint i = 0, lines = 0; i < verdicts->len && lines < survey->lines_a_task; i++) {
        const StWorkVerdict *verdict = verdict_at(verdicts, i);
        if (count_alike(verdicts, 0, i, verdict) > 0)
            continue;
        guint alike = count_alike(verdicts, i, verdicts->len, verdict);
        g_autofree char *who = name_group(survey, verdict, alike);
        st_explanation_say(survey->explanation, NULL, _("• %s: %s"), who, verdict->text);
        left -= alike;
        lines++;
    }
    if (left > 0 && survey->lines_a_task > 1)
        st_explanation_say(
            survey->explanation, NULL,
            ngettext("• %u more is listed below", "• %u more are listed below", left), left);
}

static void add_verdict(const Survey *survey, StTask task, const StWorkVerdict *verdict)
{
    StEntryKind kind = verdict->standing == ST_STANDING_DOING   ? ST_ENTRY_UNDER_WAY
                       : verdict->standing < ST_STANDING_BARRED ? ST_ENTRY_PASSED
                                                                : ST_ENTRY_REJECTED;
    const StDefs *defs = survey->world->defs;
    const char *name = st_world_text(survey->world, verdict->pawn->name);
    GArray *entries = survey->explanation->entries;
    StEntry *entry = st_outline_add(entries, kind, 1, verdict->code, g_strdup(name));
    entry->note = g_strdup(verdict->text);
    entry->cell = verdict->pawn->entity.cell;
    if (st_world_contains(survey->world, verdict->rival))
        entry->path = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(StCell)), verdict->rival);
    /* A lone rejection is the verdict itself. */
    if (verdict->entries->len > 1 || kind == ST_ENTRY_PASSED)
        st_outline_move(entries, verdict->entries, 2);

    StValue *written = st_value_object_of(
        "pawn", st_value_string(name), "work",
        st_value_string(st_defs_id(defs, ST_REGISTRY_WORK, task.work)), "code",
        st_value_string(verdict->code), "text", st_value_string(verdict->text), NULL);
    if (task.bill != NULL)
        st_value_add(written, "recipe",
                     st_value_string(st_defs_id(defs, ST_REGISTRY_RECIPES, task.bill->recipe)));
    st_value_append(survey->verdicts, written);
}

static void survey_task(const Survey *survey, StTask task)
{
    g_autoptr(GArray) verdicts = hear_everyone(survey, task);
    if (verdicts->len == 0)
        return;
    const StDefs *defs = survey->world->defs;
    const char *work = st_defs_label(defs, ST_REGISTRY_WORK, task.work);
    char *heading =
        task.bill != NULL
            ? g_strdup_printf(_("%s: %s"), work,
                              st_defs_label(defs, ST_REGISTRY_RECIPES, task.bill->recipe))
            : g_strdup(work);
    say_verdicts(survey, heading, verdicts);
    st_outline_add(survey->explanation->entries, ST_ENTRY_SECTION, 0,
                   st_defs_id(defs, ST_REGISTRY_WORK, task.work), heading);
    for (guint i = 0; i < verdicts->len; i++)
        add_verdict(survey, task, verdict_at(verdicts, i));
}

static void survey_work(const Survey *survey, StCell cell, StRow work)
{
    const StWorld *world = survey->world;
    StProviderKind provider = st_defs_work(world->defs, work)->provider;
    const StThing *bench = st_world_thing_at(world, cell);
    if (provider != ST_PROVIDER_BILLS && st_providers[provider] != NULL)
        survey_task(survey, (StTask){cell, work});
    for (uint32_t i = 0;
         provider == ST_PROVIDER_BILLS && bench != NULL && i < ST_SPAN_LENGTH(StBill, bench->bills);
         i++)
        survey_task(survey, (StTask){cell, work,
                                     &ST_SPAN_ITEMS(const StBill, &world->arena, bench->bills)[i]});
}

bool st_explain_work_at(StExplanation *explanation, const StWorld *world, StCell cell)
{
    g_autoptr(GPtrArray) colonists = g_ptr_array_new();
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_pawn_is_colonist(world, pawn))
            g_ptr_array_add(colonists, pawn);
    st_pawns_sort_by_name(world, colonists);
    const StThing *bench = st_world_thing_at(world, cell);
    bool many_bills = bench != NULL && ST_SPAN_LENGTH(StBill, bench->bills) > FEW_BILLS;
    Survey survey = {explanation, world, colonists, st_value_list(),
                     many_bills ? 1 : MOST_LINES_OF_A_TASK};
    /* Dirt is seldom what was meant, when anything else is there. */
    StWorkOrder order = st_work_order(world);
    for (int cleaning = 0; cleaning <= 1; cleaning++)
        for (uint32_t i = 0; i < order.count; i++)
            if ((st_defs_work(world->defs, order.rows[i])->provider == ST_PROVIDER_CLEANING) ==
                cleaning)
                survey_work(&survey, cell, order.rows[i]);
    st_value_add(explanation->facts, "verdicts", survey.verdicts);
    return survey.verdicts->length > 0;
}
