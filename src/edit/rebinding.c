#include "edit/rebinding.h"

#include "base/failure.h"
#include "edit/stand_ins.h"
#include "sim/conditions.h"
#include "world/state.h"

/* Takes `defs`, which may be NULL. */
static StDefs *compiled(StDefs *defs)
{
    if (defs != NULL)
        st_conditions_add_faults(defs);
    return defs;
}

StWorld *st_world_from_layers(const StLayers *layers, const StValue *state, GError **error)
{
    g_autoptr(StDefs) defs = compiled(st_defs_assemble(layers, error));
    return defs != NULL ? st_state_read_for_repair(defs, state, error) : NULL;
}

StWorld *st_world_with_layers(const StWorld *world, const StLayers *layers, GError **error)
{
    g_autoptr(StValue) state = st_state_write(world);
    return st_world_from_layers(layers, state, error);
}

StWorld *st_world_with_folder(const StWorld *world, const StFolder *folder, GError **error)
{
    return st_world_with_layers(world, &(StLayers){world->defs->packs, folder, world->defs->own},
                                error);
}

static const StValue *value_at_fault(const StDefs *defs, const StFault *fault)
{
    if (fault->field == NULL)
        return NULL;
    const StValue *row =
        st_defs_source(defs, fault->registry, st_defs_find(defs, fault->registry, fault->id));
    return st_value_get(row, fault->field);
}

static char *place_of(const StFault *fault)
{
    const char *registry =
        fault->kind != ST_FAULT_MISFIT ? st_registries[fault->registry].name : "";
    return g_strjoin("\n", registry, fault->id, fault->field, NULL);
}

/* Mending one field may uncover a rule that its row breaks, and that mustn't block the mending. */
static bool check_no_new_faults(const StDefs *before, const StDefs *after, GError **error)
{
    g_autoptr(GHashTable) known = st_name_map_new();
    for (guint i = 0; i < before->faults->len; i++)
        g_hash_table_add(known, place_of(before->faults->pdata[i]));
    for (guint i = 0; i < after->faults->len; i++) {
        const StFault *fault = after->faults->pdata[i];
        if (before->faults->len > 0 &&
            (fault->kind == ST_FAULT_ROW || fault->kind == ST_FAULT_STRAY))
            continue;
        g_autofree char *place = place_of(fault);
        if (!g_hash_table_contains(known, place) ||
            !st_value_equal(value_at_fault(before, fault), value_at_fault(after, fault)))
            return st_fail(error, "%s", fault->message);
    }
    return true;
}

bool st_data_edit_check(StDataEdit *edit, GError **error)
{
    g_autoptr(StDefs) defs = compiled(st_data_edit_finish(edit, error));
    return defs != NULL && check_no_new_faults(st_data_edit_defs(edit), defs, error);
}

/* Takes `fresh`, which may be NULL. */
static StWorld *rebind(const StWorld *world, StDefs *fresh, const StValue *state, GError **error)
{
    g_autoptr(StDefs) defs = compiled(fresh);
    if (defs == NULL || !check_no_new_faults(world->defs, defs, error))
        return NULL;
    g_autoptr(StValue) written = state != NULL ? st_value_ref(state) : st_state_write(world);
    if (world->defs->faults->len == 0)
        return st_state_read(defs, written, error);
    g_autoptr(StWorld) other = st_state_read_for_repair(defs, written, error);
    return other != NULL && check_no_new_faults(world->defs, other->defs, error)
               ? g_steal_pointer(&other)
               : NULL;
}

StWorld *st_data_edit_apply(StDataEdit *edit, const StWorld *world, const StValue *state,
                            GError **error)
{
    return rebind(world, st_data_edit_finish(edit, error), state, error);
}

StWorld *st_world_with_own(const StWorld *world, const StValue *own, GError **error)
{
    StLayers layers = {world->defs->packs, world->defs->folder, own};
    return rebind(world, st_defs_assemble(&layers, error), NULL, error);
}

void st_world_take(StWorld *world, StWorld *other)
{
    StWorld old = *world;
    *world = *other;
    *other = old;
    st_world_free(other);
}
