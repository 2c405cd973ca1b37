#include "timeline/history_problems.h"

#include "edit/problems/audit.h"
#include "timeline/history_references.h"

#include <glib/gi18n.h>

/* Only the present run's commands change what happens. */
static void add_dangling(StRefWalk *walk, const StHistoryPlace *place, gpointer audit)
{
    st_audit_add(audit, "dangling_id",
                 place->tick != ST_UNTIMED ? ST_SEVERITY_ERROR : ST_SEVERITY_WARNING, ST_NO_CELL,
                 _("%s (%s): %s"), place->title, place->detail, (*walk->dangling)->message);
}

GArray *st_history_list_problems(const StHistory *history, const StWorld *world)
{
    StAudit audit = st_audit_begin(world);
    GError *dangling = NULL;
    st_history_visit_refs(history, &(StRefWalk){world->defs, .dangling = &dangling}, add_dangling,
                          &audit);
    return st_audit_finish(&audit);
}
