/* What is amiss between a file and its data folder. */
#include "edit/problems/audit.h"

#include <glib/gi18n.h>

static void audit_hidden(StAudit *audit, StRegistry registry, const StRowTable *folder,
                         const StValue *override)
{
    const StValue *below = st_row_table_get(folder, st_row_table_match(folder, override));
    for (uint32_t i = 0; below != NULL && i < override->length; i++) {
        const StMember *field = &override->members[i];
        if (st_name_equal(field->key, "id") || st_name_equal(field->key, "removed"))
            continue;
        const char *id = st_value_get_string(below, "id");
        StProblem *problem =
            st_audit_add(audit, "hides_folder", ST_SEVERITY_WARNING, ST_NO_CELL,
                         _("This file's own data.%s.%s.%s hides the data folder's value"),
                         st_registries[registry].name, id, field->key);
        if (problem == NULL || st_layers_is_removed(override))
            continue;
        problem->row = (StRowRef){registry, st_defs_find(audit->world->defs, registry, id)};
        problem->fix = st_command_new(
            "share", NULL,
            st_value_object_of("registry", st_value_string(st_registries[registry].name), "id",
                               st_value_string(id), NULL),
            NULL);
        problem->fix_label = _("Move to the Folder");
    }
}

static void audit_pictures(StAudit *audit, StRegistry registry)
{
    const StDefs *defs = audit->world->defs;
    ST_ROWS_FOREACH (row, defs, registry) {
        const StCue *cue = &st_defs_row(defs, registry, row)->cue;
        if (cue->image.size > 0 && st_defs_picture(defs, cue) == NULL)
            st_audit_add(audit, "picture_missing", ST_SEVERITY_WARNING, ST_NO_CELL,
                         _("\"%s\" wants the picture \"%s\", but no data folder has a whole PNG "
                           "of that name, up to %d pixels a side"),
                         st_defs_id(defs, registry, row), st_defs_text(defs, cue->image),
                         ST_MAX_PICTURE_SIDE);
    }
}

void st_audit_folder(StAudit *audit)
{
    const StDefs *defs = audit->world->defs;
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        audit_pictures(audit, registry);
        const StValue *own = st_value_get(defs->own, st_registries[registry].name);
        if (own == NULL || defs->folder == NULL)
            continue;
        g_auto(StRowTable) folder = {0};
        st_row_table_init(&folder, st_value_get(defs->folder->rows, st_registries[registry].name));
        for (uint32_t i = 0; i < own->length; i++)
            audit_hidden(audit, registry, &folder, own->members[i].value);
    }
}
