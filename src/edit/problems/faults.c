/* What keeps a file under repair: ids that name nothing, and rows that are invalid. */
#include "edit/problems/audit.h"
#include "edit/references.h"

#include <glib/gi18n.h>

static bool is_dangling(const StDefs *defs, const StFault *fault, StRow row)
{
    const StValue *value =
        fault->field != NULL
            ? st_value_get(st_defs_source(defs, fault->registry, row), fault->field)
            : NULL;
    const StField *field = value != NULL ? st_record_find_field(st_registries[fault->registry].type,
                                                                fault->field, NULL)
                                         : NULL;
    if (field == NULL || field->kind == ST_KIND_TEXT)
        return fault->kind == ST_FAULT_ID;
    StRefWalk walk = {defs};
    st_value_unref(st_refs_in_field(&walk, field, value));
    return walk.unknown > 0;
}

static StCommand *row_command(const char *name, StRegistry registry, const char *key,
                              StValue *value, const char *replacement)
{
    StValue *arguments = st_value_object_of(
        "registry", st_value_string(st_registries[registry].name), key, value, NULL);
    if (replacement != NULL)
        st_value_add(arguments, "replacement", st_value_string(replacement));
    return st_command_new(name, NULL, arguments, NULL);
}

static void offer_for_id(StProblem *problem, const StDefs *defs, const StFault *fault,
                         bool suggests)
{
    StSuggestion suggestion = {.typed = fault->id};
    for (StRow row = 1; suggests && st_defs_source(defs, fault->registry, row) != NULL; row++)
        st_suggestion_offer(&suggestion, st_defs_id(defs, fault->registry, row));
    StCommand *purge =
        row_command("purge", fault->registry, "id", st_value_string(fault->id), NULL);
    if (suggestion.nearest == NULL) {
        problem->fix = purge;
        problem->fix_label = _("Remove Its Uses");
        return;
    }
    problem->fix = row_command("delete", fault->registry, "id", st_value_string(fault->id),
                               suggestion.nearest);
    problem->fix_label = _("Use the Nearest");
    problem->other_fix = purge;
    problem->other_fix_label = _("Remove Its Uses");
}

/* They are added directly, since every one is to be listed. */
void st_audit_faults(StAudit *audit)
{
    const StDefs *defs = audit->world->defs;
    int strays[ST_REGISTRY_COUNT] = {0};
    for (guint i = 0; i < defs->faults->len; i++) {
        const StFault *fault = defs->faults->pdata[i];
        StRegistry registry = fault->registry;
        StRow row = fault->id != NULL ? st_defs_find(defs, registry, fault->id) : 0;
        StProblem problem = {is_dangling(defs, fault, row) ? "dangling_id" : "invalid_row",
                             ST_SEVERITY_ERROR, st_defs_describe_fault(defs, fault), fault->cell,
                             .row = {registry, row}};
        if (fault->kind == ST_FAULT_ID) {
            offer_for_id(&problem, defs, fault, i < ST_FAULTS_WITH_SUGGESTIONS);
        } else if (fault->kind == ST_FAULT_MISFIT) {
            problem.code = "map_misfit";
        } else if (fault->kind == ST_FAULT_STRAY) {
            problem.fix =
                row_command("discard", registry, "stray", st_value_int(++strays[registry]), NULL);
            problem.fix_label = _("Discard the Row");
        }
        g_array_append_val(audit->problems, problem);
    }
}
