#include "defs/translation.h"

static bool holds(const StValue *value, const char *text)
{
    if (value->kind == ST_VALUE_STRING)
        return g_str_equal(value->text, text);
    for (uint32_t i = 0; i < value->length; i++)
        if (holds(value->members[i].value, text))
            return true;
    return false;
}

const char *st_defs_translate(const StDefs *defs, StRegistry registry, StRow row, const char *text)
{
    if (row == 0 || *text == '\0' || defs->folder != NULL)
        return text;
    /* po/data_texts.py gives each text its registry as a context. */
    const char *translated = g_dpgettext2(GETTEXT_PACKAGE, st_registries[registry].name, text);
    if (translated == text)
        return text;
    const StValue *packed = st_defs_pack_row(defs, registry, st_defs_id(defs, registry, row));
    return packed != NULL && holds(packed, text) ? translated : text;
}

const char *st_defs_written_label(const StDefs *defs, StRegistry registry, StRow row)
{
    const StDef *def = st_defs_row(defs, registry, row);
    return st_defs_text(defs, def->label.size > 0 ? def->label : def->id);
}

const char *st_defs_label(const StDefs *defs, StRegistry registry, StRow row)
{
    return st_defs_translate(defs, registry, row, st_defs_written_label(defs, registry, row));
}

const char *st_defs_event_text(const StDefs *defs, StRow event)
{
    return st_defs_translate(defs, ST_REGISTRY_EVENTS, event,
                             st_defs_text(defs, st_defs_event(defs, event)->text));
}
