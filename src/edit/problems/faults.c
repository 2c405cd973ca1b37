/* What keeps a file under repair: ids that name nothing, and rows that are invalid. */
#include "edit/problems/audit.h"
#include "edit/references.h"

static bool is_dangling(const StDefs *defs, const StFault *fault, StRow row)
{
    const StValue *value = fault->field != NULL
                               ? st_value_get(st_defs_source(defs, fault->registry, row), fault->field)
                               : NULL;
    const StField *field =
        value != NULL ? st_record_find_field(st_registries[fault->registry].type, fault->field, NULL)
                      : NULL;
    if (field == NULL || field->kind == ST_KIND_TEXT)
        return fault->kind == ST_FAULT_ID;
    StRefWalk walk = {defs};
    st_value_unref(st_refs_in_field(&walk, field, value));
    return walk.unknown > 0;
}

void st_audit_faults(StAudit *audit)
{
    const StDefs *defs = audit->world->defs;
    for (guint i = 0; i < defs->faults->len; i++) {
        const StFault *fault = defs->faults->pdata[i];
        StRow row = fault->id != NULL ? st_defs_find(defs, fault->registry, fault->id) : 0;
        StProblem *problem =
            st_audit_add(audit, is_dangling(defs, fault, row) ? "dangling_id" : "invalid_row",
                         ST_SEVERITY_ERROR, ST_NO_CELL, "%s", fault->message);
        if (problem != NULL)
            problem->row = (StRowRef){fault->registry, row};
    }
}
