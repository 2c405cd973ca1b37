#include "timeline/document_data.h"

StDataEdit *st_document_begin_data_edit(StDocument *self)
{
    return st_data_edit_new(st_document_get_scenario(self)->start->defs);
}

bool st_document_edit_data(StDocument *self, StDataEdit *edit, const char *title, GError **error)
{
    const StScenario *scenario = st_document_get_scenario(self);
    const StDefs *before = scenario->start->defs;
    g_autoptr(StWorld) start = st_data_edit_apply(edit, scenario->start, NULL, error);
    if (start == NULL)
        return false;
    if (start->defs->folder != before->folder || !st_value_equal(start->defs->own, before->own))
        st_document_revise(self, st_scenario_with_start(scenario, g_steal_pointer(&start)), title);
    return true;
}
