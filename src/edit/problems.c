#include "edit/problems.h"

#include "edit/problems/audit.h"

#include <glib/gi18n.h>

enum {
    MAX_OF_ONE_CODE = 50,
};

const char *const st_severity_names[] = {"error", "warning", NULL};

static void problem_clear(gpointer data)
{
    StProblem *problem = data;
    g_free(problem->message);
    g_clear_pointer(&problem->fix, st_command_unref);
    g_clear_pointer(&problem->other_fix, st_command_unref);
}

G_GNUC_PRINTF(3, 0)
static StProblem *add(StAudit *audit, StProblem problem, const char *format, va_list arguments)
{
    const char *code = problem.code;
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(audit->counts, code)) + 1;
    g_hash_table_insert(audit->counts, (char *)code, GUINT_TO_POINTER(count));
    if (count > MAX_OF_ONE_CODE + 1)
        return NULL;
    /* The one past the share is left without a message, to become the count of the rest. */
    if (count <= MAX_OF_ONE_CODE)
        problem.message = g_strdup_vprintf(format, arguments);
    g_array_append_val(audit->problems, problem);
    return problem.message != NULL
               ? &g_array_index(audit->problems, StProblem, audit->problems->len - 1)
               : NULL;
}

StProblem *st_audit_add(StAudit *audit, const char *code, StSeverity severity, StCell cell,
                        const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    StProblem *problem = add(audit, (StProblem){code, severity, .cell = cell}, format, arguments);
    va_end(arguments);
    return problem;
}

void st_audit_warn_of_row(StAudit *audit, const char *code, StRowRef row, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(audit, (StProblem){code, ST_SEVERITY_WARNING, .cell = ST_NO_CELL, .row = row}, format,
        arguments);
    va_end(arguments);
}

void st_audit_offer(const StAudit *audit, StProblem *problem, const char *label,
                    const char *command, const StArea *area, StValue *arguments)
{
    if (problem == NULL || problem->fix != NULL) {
        st_value_unref(arguments);
        return;
    }
    g_autoptr(StCommand) fix = st_command_new(command, area, arguments, NULL);
    if (fix != NULL && st_command_check(fix, audit->world, NULL)) {
        problem->fix = g_steal_pointer(&fix);
        problem->fix_label = label;
    }
}

void st_audit_offer_at(const StAudit *audit, StProblem *problem, const char *label,
                       const char *command, StCell cell, StValue *arguments)
{
    g_autoptr(StArea) area = st_area_new_cell(cell);
    st_audit_offer(audit, problem, label, command, area, arguments);
}

void st_audit_offer_facing(const StAudit *audit, StProblem *problem, const StThing *turned)
{
    st_audit_offer(audit, problem, _("Turn It"), "set", NULL,
                   st_value_object_of("target", st_value_cell(turned->entity.cell), "field",
                                      st_value_string("facing"), "value",
                                      st_value_string(st_facing_names[turned->facing]), NULL));
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const StEntity *first = *(StEntity *const *)a;
    const StEntity *second = *(StEntity *const *)b;
    if (first->cell.y != second->cell.y)
        return first->cell.y - second->cell.y;
    if (first->cell.x != second->cell.x)
        return first->cell.x - second->cell.x;
    return first->key < second->key ? -1 : 1;
}

GPtrArray *st_audit_pick(const StAudit *audit, StPoolKind pool,
                         bool (*keep)(const StAudit *audit, const StEntity *entity))
{
    GPtrArray *picked = g_ptr_array_new();
    const StPool *records = &audit->world->entities.pools[pool];
    for (StEntity *each = NULL; (each = st_pool_next(records, each)) != NULL;)
        if (keep == NULL || keep(audit, each))
            g_ptr_array_add(picked, each);
    g_ptr_array_sort(picked, compare_places);
    return picked;
}

static int compare_problems(gconstpointer a, gconstpointer b)
{
    const StProblem *first = a;
    const StProblem *second = b;
    return first->severity != second->severity ? (int)first->severity - (int)second->severity
                                               : strcmp(first->code, second->code);
}

StAudit st_audit_begin(const StWorld *world)
{
    StAudit audit = {world, g_array_new(FALSE, FALSE, sizeof(StProblem)),
                     g_hash_table_new(g_str_hash, g_str_equal),
                     g_array_new(FALSE, FALSE, sizeof(StCell))};
    g_array_set_clear_func(audit.problems, problem_clear);
    if (world->defs->faults->len > 0) {
        st_audit_faults(&audit);
        return audit;
    }
    st_audit_folder(&audit);
    st_audit_colonists(&audit);
    st_audit_things(&audit);
    st_audit_machines(&audit);
    st_audit_tools(&audit);
    st_audit_rooms(&audit);
    st_audit_work(&audit);
    st_audit_recipes(&audit);
    st_audit_loops(&audit);
    st_audit_events(&audit);
    st_audit_spelling(&audit);
    return audit;
}

GArray *st_audit_finish(StAudit *audit)
{
    g_autoptr(GHashTable) counts = g_steal_pointer(&audit->counts);
    g_array_unref(audit->homes);
    for (guint i = 0; i < audit->problems->len; i++) {
        StProblem *problem = &g_array_index(audit->problems, StProblem, i);
        guint more = GPOINTER_TO_UINT(g_hash_table_lookup(counts, problem->code)) - MAX_OF_ONE_CODE;
        if (problem->message == NULL)
            problem->message =
                g_strdup_printf(ngettext("%u more like this", "%u more like this", more), more);
    }
    g_array_sort(audit->problems, compare_problems); /* It is stable. */
    return audit->problems;
}

GArray *st_problems_list(const StWorld *world)
{
    StAudit audit = st_audit_begin(world);
    return st_audit_finish(&audit);
}
