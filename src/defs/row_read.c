#include "defs/row_read.h"

#include "base/failure.h"

#include <glib/gi18n.h>

/* What a field that must be given holds when it isn't, so that nothing divides by it. */
static void lower_to_minimum(const StField *field, uint8_t *record)
{
    if (field->kind == ST_KIND_INT || field->kind == ST_KIND_DECIMAL)
        memcpy(record + field->offset, &field->min, sizeof field->min);
}

static bool read_field(const StField *field, uint8_t *record, const StValue *value,
                       const StFieldContext *context, GError **error)
{
    st_field_init(field, record + field->offset, context);
    if (value != NULL ? st_field_read(field, record + field->offset, value, context, error)
                      : !field->required || st_fail(error, _("is missing")))
        return true;
    st_field_init(field, record + field->offset, context);
    if (field->required)
        lower_to_minimum(field, record);
    return false;
}

void st_row_read(StRegistry registry, StDef *record, const StValue *row,
                 const StFieldContext *context, GPtrArray *faults)
{
    const StRecordType *type = st_registries[registry].type;
    g_autoptr(GError) whole = NULL;
    if (st_record_read(type, record, row, context, &whole))
        return;
    const char *id = st_value_get_string(row, "id");
    guint before = faults->len;
    for (size_t i = 0; i < type->field_count; i++) {
        const StField *field = &type->fields[i];
        GError *cause = NULL;
        if (!read_field(field, (uint8_t *)record, st_value_get(row, field->name), context, &cause))
            st_faults_add(faults, ST_FAULT_FIELD, registry, id, field->name, cause);
    }
    if (faults->len == before)
        st_faults_add(faults, ST_FAULT_ROW, registry, id, NULL, g_steal_pointer(&whole));
}

void st_tuning_gather(StDefs *defs)
{
    const StTuningDef *rows = (const StTuningDef *)defs->rows[ST_REGISTRY_TUNING];
    StFieldContext context = st_defs_context(defs);
    for (size_t i = 0; i < st_tuning_type.field_count; i++) {
        const StField *field = &st_tuning_type.fields[i];
        StRow row = st_defs_find(defs, ST_REGISTRY_TUNING, field->name);
        g_autoptr(StValue) value = row != 0 ? st_value_thousandths(rows[row].value) : NULL;
        g_autoptr(GError) cause = NULL;
        if (!read_field(field, (uint8_t *)&defs->tuning, value, &context, &cause) &&
            st_defs_find_fault(defs, ST_REGISTRY_TUNING, field->name, NULL) == NULL)
            st_faults_add(defs->faults, ST_FAULT_FIELD, ST_REGISTRY_TUNING, field->name, NULL,
                          g_steal_pointer(&cause))
                ->field = "value";
    }
}
