#include "edit/rebinding.h"

#include "base/failure.h"
#include "sim/conditions.h"
#include "world/state.h"

/* Mending one field may uncover a rule that its row breaks, and that mustn't block the mending. */
static bool check_no_new_faults(const StDefs *before, const StDefs *after, GError **error)
{
    if (after->faults->len == 0)
        return true;
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < before->faults->len; i++)
        g_hash_table_add(known, ((StFault *)before->faults->pdata[i])->message);
    for (guint i = 0; i < after->faults->len; i++) {
        const StFault *fault = after->faults->pdata[i];
        bool uncovered = before->faults->len > 0 &&
                         (fault->kind == ST_FAULT_ROW || fault->kind == ST_FAULT_STRAY);
        if (!uncovered && !g_hash_table_contains(known, fault->message))
            return st_fail(error, "%s", fault->message);
    }
    return true;
}

static StDefs *finish(StDataEdit *edit, GError **error)
{
    g_autoptr(StDefs) defs = st_data_edit_finish(edit, error);
    if (defs == NULL)
        return NULL;
    st_conditions_add_faults(defs);
    return check_no_new_faults(st_data_edit_defs(edit), defs, error) ? g_steal_pointer(&defs)
                                                                     : NULL;
}

bool st_data_edit_check(StDataEdit *edit, GError **error)
{
    g_autoptr(StDefs) defs = finish(edit, error);
    return defs != NULL;
}

StWorld *st_data_edit_apply(StDataEdit *edit, const StWorld *world, const StValue *state,
                            GError **error)
{
    g_autoptr(StDefs) defs = finish(edit, error);
    if (defs == NULL)
        return NULL;
    return state != NULL ? st_state_read(defs, state, error) : st_world_rebind(world, defs, error);
}
