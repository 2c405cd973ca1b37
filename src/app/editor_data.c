#include "app/editor_data.h"

const StDefs *st_editor_get_data(StEditor *editor)
{
    return st_document_get_scenario(st_editor_get_document(editor))->start->defs;
}

const StValue *st_editor_get_row(StEditor *editor, StRegistry registry, const char *id)
{
    const StDefs *defs = st_editor_get_data(editor);
    return st_defs_source(defs, registry, st_defs_find(defs, registry, id));
}
