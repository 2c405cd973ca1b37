/* Walking field tables: sizes, defaults and releasing. */
#include "base/field.h"

#include "base/failure.h"

#include <glib/gi18n.h>

size_t st_field_size(const StField *field)
{
    switch (field->kind) {
    case ST_KIND_BOOL:
        return sizeof(bool);
    case ST_KIND_ROW:
        return sizeof(StRow);
    case ST_KIND_SEED:
    case ST_KIND_ROW_SET:
        return sizeof(uint64_t);
    case ST_KIND_CELL:
        return sizeof(StCell);
    case ST_KIND_RECT:
        return sizeof(StRect);
    case ST_KIND_TEXT:
    case ST_KIND_AMOUNTS:
    case ST_KIND_LIST:
        return sizeof(StSpan);
    case ST_KIND_RECORD:
        return field->type->size;
    case ST_KIND_TABLE:
        return (size_t)field->max * st_field_size(field->element);
    default:
        return sizeof(int32_t);
    }
}

void st_field_init(const StField *field, void *slot, const StFieldContext *context)
{
    switch (field->kind) {
    case ST_KIND_INT:
    case ST_KIND_DECIMAL:
    case ST_KIND_CHOICE:
    case ST_KIND_COLOR:
        *(int32_t *)slot = field->initial;
        break;
    case ST_KIND_TICK:
        *(StTick *)slot = context->now;
        break;
    case ST_KIND_BOOL:
        *(bool *)slot = field->initial != 0;
        break;
    case ST_KIND_CELL:
        *(StCell *)slot = ST_NO_CELL;
        break;
    case ST_KIND_RECORD:
        st_record_init(field->type, slot, context);
        break;
    case ST_KIND_TABLE:
        for (size_t i = 0; i < (size_t)field->max; i++)
            st_field_init(field->element, (uint8_t *)slot + i * st_field_size(field->element),
                          context);
        break;
    default:
        memset(slot, 0, st_field_size(field));
    }
}

void st_record_init(const StRecordType *type, void *record, const StFieldContext *context)
{
    if (type->zeroed) {
        memset(record, 0, type->size);
        return;
    }
    for (size_t i = 0; i < type->field_count; i++)
        st_field_init(&type->fields[i], (uint8_t *)record + type->fields[i].offset, context);
    if (type->foreign != 0)
        *st_record_foreign(type, record) = (StSpan){0};
}

void st_field_release(const StField *field, void *slot, const StFieldContext *context)
{
    switch (field->kind) {
    case ST_KIND_LIST:
        for (size_t at = 0; at < ((StSpan *)slot)->size; at += st_field_size(field->element))
            st_field_release(field->element,
                             ST_SPAN_ITEMS(uint8_t, context->arena, *(StSpan *)slot) + at, context);
        G_GNUC_FALLTHROUGH;
    case ST_KIND_TEXT:
    case ST_KIND_AMOUNTS:
        st_arena_release(context->arena, slot);
        break;
    case ST_KIND_RECORD:
        st_record_release(field->type, slot, context);
        break;
    case ST_KIND_TABLE:
        for (size_t at = 0; at < st_field_size(field); at += st_field_size(field->element))
            st_field_release(field->element, (uint8_t *)slot + at, context);
        break;
    default:
        break;
    }
}

void st_record_release(const StRecordType *type, void *record, const StFieldContext *context)
{
    for (size_t i = 0; i < type->field_count; i++)
        st_field_release(&type->fields[i], (uint8_t *)record + type->fields[i].offset, context);
    if (type->foreign != 0)
        st_arena_release(context->arena, st_record_foreign(type, record));
}

const StField *st_record_find_field(const StRecordType *type, const char *name, GError **error)
{
    for (size_t i = 0; i < type->field_count; i++)
        if (type->fields[i].name[0] == name[0] && strcmp(type->fields[i].name, name) == 0)
            return &type->fields[i];
    for (size_t i = 0; i < type->field_count; i++)
        if (st_name_equal(type->fields[i].name, name))
            return &type->fields[i];
    if (error == NULL)
        return NULL;

    StSuggestion suggestion = {.typed = name};
    for (size_t i = 0; i < type->field_count; i++)
        st_suggestion_offer(&suggestion, type->fields[i].name);
    if (suggestion.nearest != NULL)
        g_set_error(error, ST_ERROR, ST_ERROR_INVALID,
                    _("%s has no field \"%s\"; the nearest is \"%s\""), type->name, name,
                    suggestion.nearest);
    else
        g_set_error(error, ST_ERROR, ST_ERROR_INVALID, _("%s has no field \"%s\""), type->name,
                    name);
    return NULL;
}
