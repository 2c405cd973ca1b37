#include "timeline/refactor.h"

#include "base/failure.h"
#include "edit/command_refactor.h"
#include "edit/rebinding.h"
#include "timeline/history_references.h"
#include "timeline/uses.h"
#include "world/state.h"

#include <glib/gi18n.h>

enum {
    MAX_USES_NAMED = 8,
};

static bool check_unused(const StScenario *scenario, StRowRef row, GError **error)
{
    g_autoptr(GArray) uses = st_scenario_uses(scenario, row);
    g_autoptr(GString) paths = g_string_new(NULL);
    for (guint i = 0; i < MIN(uses->len, MAX_USES_NAMED); i++)
        g_string_append_printf(paths, i > 0 ? ", %s" : "%s", g_array_index(uses, StUse, i).path);
    if (uses->len > MAX_USES_NAMED)
        g_string_append(paths, ", …");
    return uses->len == 0 ||
           st_refuse(
               error,
               ngettext("\"%s\" needs a replacement, since it is used in %u place: %s",
                        "\"%s\" needs a replacement, since it is used in %u places: %s", uses->len),
               st_defs_id(scenario->start->defs, row.registry, row.row), uses->len, paths->str);
}

static void list_once(StValue *list, const char *id)
{
    for (uint32_t i = 0; i < list->length; i++)
        if (st_name_equal(list->members[i].value->text, id))
            return;
    st_value_append(list, st_value_string(id));
}

/* Its first id leads, since luck is drawn from that. */
static void list_ids(StValue *list, const StDefs *defs, StRegistry registry, StRow row)
{
    StSpan was = st_defs_row(defs, registry, row)->was;
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StSpan, was); i++)
        list_once(list, st_defs_text(defs, ST_SPAN_ITEMS(const StSpan, &defs->arena, was)[i]));
    list_once(list, st_defs_id(defs, registry, row));
}

static void rename_row(StDataEdit *edit, const StDefs *defs, StRowRef row, const char *new_id)
{
    const char *id = st_defs_id(defs, row.registry, row.row);
    g_autoptr(StValue) renamed = st_value_copy(st_data_edit_get(edit, row.registry, id));
    StValue *was = st_value_list();
    list_ids(was, defs, row.registry, row.row);
    st_value_set(renamed, "id", st_value_string(new_id));
    st_value_set(renamed, "was", was);
    /* Pawns are named after the label, or else the id, and their luck comes of their names. */
    if (row.registry == ST_REGISTRY_CREATURES &&
        st_defs_creature(defs, row.row)->def.label.size == 0)
        st_value_set(renamed, "label", st_value_string(id));
    st_data_edit_replace(edit, row.registry, id, renamed);
}

/* Other maps that share a folder find the replacement under the deleted row's ids. */
static void delete_row(StDataEdit *edit, const StDefs *defs, StRowRef row, const char *replacement)
{
    st_data_edit_remove(edit, row.registry, st_defs_id(defs, row.registry, row.row));
    if (replacement == NULL || defs->folder == NULL)
        return;
    g_autoptr(StValue) was = st_value_list();
    list_ids(was, defs, row.registry, st_defs_find(defs, row.registry, replacement));
    list_ids(was, defs, row.registry, row.row);
    st_data_edit_set(edit, row.registry, replacement, "was", was);
}

static bool rewrite_data(StDataEdit *edit, StRefWalk *walk, const StRefactoring *refactoring,
                         GError **error)
{
    const StDefs *defs = walk->defs;
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        ST_ROWS_FOREACH (row, defs, registry) {
            const StValue *source = st_defs_source(defs, registry, row);
            g_autoptr(StValue) rewritten =
                source != NULL ? st_refs_in_record(walk, st_registries[registry].type, source)
                               : NULL;
            if (rewritten != NULL)
                st_data_edit_replace(edit, registry, st_defs_id(defs, registry, row), rewritten);
        }
    }
    StRowRef row = refactoring->row;
    if (refactoring->deletes)
        delete_row(edit, defs, row, refactoring->new_id);
    else if (st_defs_source(defs, row.registry, row.row) != NULL)
        rename_row(edit, defs, row, refactoring->new_id);
    else
        return st_refuse(error, _("\"%s\" isn't in the data; add it, or replace it"),
                         st_defs_id(defs, row.registry, row.row));
    return true;
}

/* A pack's row that was withdrawn still holds its id, and would take the renamed row's place. */
static bool check_not_withdrawn(const StDefs *defs, const StRefactoring *renaming, GError **error)
{
    StRegistry registry = renaming->row.registry;
    return defs->folder != NULL || st_defs_find(defs, registry, renaming->new_id) != 0 ||
           st_defs_pack_row(defs, registry, renaming->new_id) == NULL ||
           st_refuse(error, _("\"%s\" is the id of a pack's row that was removed"),
                     renaming->new_id);
}

bool st_scenario_refactor(StScenario *scenario, const StCommand *command, GError **error)
{
    StWorld *start = scenario->start;
    StRefactoring refactoring;
    if (!st_command_refactoring(command, start->defs, &refactoring, error) ||
        (refactoring.new_id == NULL && !check_unused(scenario, refactoring.row, error)))
        return false;
    if (g_strcmp0(refactoring.new_id,
                  st_defs_id(start->defs, refactoring.row.registry, refactoring.row.row)) == 0)
        return true;

    StRefWalk walk = {start->defs, refactoring.row, refactoring.new_id};
    g_autoptr(StDataEdit) edit = st_data_edit_new(start->defs);
    if ((!refactoring.deletes && !check_not_withdrawn(start->defs, &refactoring, error)) ||
        !rewrite_data(edit, &walk, &refactoring, error))
        return false;
    g_autoptr(StValue) state = st_state_write(start);
    g_autoptr(StValue) rewritten = st_refs_in_state(&walk, state);
    StWorld *other = st_data_edit_apply(edit, start, rewritten != NULL ? rewritten : state, error);
    if (other == NULL)
        return false;

    st_history_rewrite_refs(scenario->history, &walk);
    st_world_take(start, other);
    return true;
}
