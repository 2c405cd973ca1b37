#include "defs/fault.h"

#include "base/failure.h"
#include "defs/rows.h"

static void fault_free(StFault *fault)
{
    g_free(fault->id);
    g_free(fault->message);
    g_free(fault);
}

GPtrArray *st_faults_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)fault_free);
}

GPtrArray *st_faults_copy(const GPtrArray *faults)
{
    GPtrArray *copies = st_faults_new();
    for (guint i = 0; i < faults->len; i++) {
        StFault *copy = g_memdup2(faults->pdata[i], sizeof(StFault));
        copy->id = g_strdup(copy->id);
        copy->message = g_strdup(copy->message);
        g_ptr_array_add(copies, copy);
    }
    return copies;
}

StFault *st_faults_add(GPtrArray *faults, StFaultKind kind, StRegistry registry, const char *id,
                       const char *field, GError *cause)
{
    g_autoptr(GError) error = cause;
    if (field != NULL)
        st_error_in_member(&error, field);
    if (id != NULL && !st_fault_kind_is_of_state(kind))
        st_error_in_member(&error, id);
    if (!st_fault_kind_is_of_state(kind))
        st_error_in_member(&error, st_registries[registry].name);
    StFault *fault = g_new(StFault, 1);
    *fault =
        (StFault){kind, registry, g_strdup(id), field, NULL, g_strdup(error->message), ST_NO_CELL};
    g_ptr_array_add(faults, fault);
    return fault;
}
