#include "sim/conditions.h"

#include "base/failure.h"
#include "sim/query.h"

#include <glib/gi18n.h>

static bool read_name(const StDefs *defs, StSpan text, const char *const *names, int *position,
                      GError **error)
{
    *position = text.size > 0 ? st_name_choose(names, st_defs_text(defs, text), error) : -1;
    return text.size == 0 || *position >= 0;
}

static bool compile_thought(StConditions *conditions, StRow row, GError **error)
{
    const StDefs *defs = conditions->defs;
    const StThoughtDef *def = st_defs_thought(defs, row);
    StThoughtCondition *thought = &conditions->thoughts[row];
    if (!read_name(defs, def->on, st_notice_names, &thought->on, error))
        return st_error_in_member(error, "on");
    if (thought->on >= ST_NOTICE_COMMAND_SKIPPED)
        return st_fail(error, _("on: that notice is the editor's, not the game's"));
    if (!read_name(defs, def->job, st_job_names, &thought->job, error))
        return st_error_in_member(error, "job");
    if (thought->on >= 0)
        conditions->notices_heeded |= UINT64_C(1) << thought->on;
    if (def->when.size == 0)
        return true;
    thought->when = st_query_compile_for_pawn(defs, st_defs_text(defs, def->when), error);
    return thought->when != NULL || st_error_in_member(error, "when");
}

static bool compile_event(StConditions *conditions, StRow row, GError **error)
{
    const StDefs *defs = conditions->defs;
    StSpan when = st_defs_event(defs, row)->when;
    if (when.size == 0)
        return true;
    conditions->events[row] = st_query_compile_condition(defs, st_defs_text(defs, when), error);
    return conditions->events[row] != NULL || st_error_in_member(error, "when");
}

static void compile_all(StConditions *conditions, StRegistry registry,
                        bool (*compile)(StConditions *, StRow, GError **), GPtrArray *faults)
{
    ST_ROWS_FOREACH (row, conditions->defs, registry) {
        GError *cause = NULL;
        if (compile(conditions, row, faults != NULL ? &cause : NULL) || cause == NULL)
            continue;
        /* The message begins with the field's name. */
        g_autofree char *name = g_strndup(cause->message, strcspn(cause->message, ":.["));
        const StField *field = st_record_find_field(st_registries[registry].type, name, NULL);
        st_faults_add(faults, ST_FAULT_FIELD, registry, st_defs_id(conditions->defs, registry, row),
                      NULL, cause)
            ->field = field != NULL ? field->name : NULL;
    }
}

StConditions *st_conditions_new(const StDefs *defs, GPtrArray *faults)
{
    StConditions *conditions = g_new(StConditions, 1);
    *conditions = (StConditions){
        .defs = st_defs_ref(defs),
        .thoughts = g_new0(StThoughtCondition, st_defs_count(defs, ST_REGISTRY_THOUGHTS) + 1),
        .events = g_new0(StExpr *, st_defs_count(defs, ST_REGISTRY_EVENTS) + 1),
    };
    compile_all(conditions, ST_REGISTRY_THOUGHTS, compile_thought, faults);
    compile_all(conditions, ST_REGISTRY_EVENTS, compile_event, faults);
    return conditions;
}

void st_conditions_free(StConditions *conditions)
{
    if (conditions == NULL)
        return;
    ST_ROWS_FOREACH (row, conditions->defs, ST_REGISTRY_THOUGHTS)
        st_expr_free(conditions->thoughts[row].when);
    ST_ROWS_FOREACH (row, conditions->defs, ST_REGISTRY_EVENTS)
        st_expr_free(conditions->events[row]);
    g_free(conditions->thoughts);
    g_free(conditions->events);
    st_defs_unref(conditions->defs);
    g_free(conditions);
}

void st_conditions_add_faults(StDefs *defs)
{
    st_conditions_free(st_conditions_new(defs, defs->faults));
}

bool st_conditions_check(StDefs *defs, GError **error)
{
    st_conditions_add_faults(defs);
    return st_defs_check_sound(defs, error);
}
