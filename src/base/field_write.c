/* Records into values. */
#include "base/field.h"

#include <inttypes.h>

#define LARGEST_EXACT_DOUBLE (UINT64_C(1) << 53)

StValue *st_key_write(StKey key)
{
    char digits[17] = {0};
    for (int i = 15; i >= 0; i--, key >>= 4)
        digits[i] = "0123456789abcdef"[key & 15];
    return st_value_string(digits);
}

static bool is_default(const StField *field, const void *slot, const StFieldContext *context);

static bool has_foreign(const StRecordType *type, const void *record)
{
    return type->foreign != 0 && st_record_foreign(type, record)->size > 0;
}

/* Whether it has nothing to write from field number `first` on. */
static bool rest_is_default(const StRecordType *type, const uint8_t *record, size_t first,
                            const StFieldContext *context)
{
    for (size_t i = first; i < type->field_count; i++)
        if (!is_default(&type->fields[i], record + type->fields[i].offset, context))
            return false;
    return !has_foreign(type, record);
}

static StRow row_count(const StField *field, const StFieldContext *context)
{
    return (StRow)context->registries[field->registry].ids->len;
}

static const char *row_id(const StField *field, StRow row, const StFieldContext *context)
{
    return st_name_table_id(&context->registries[field->registry], row);
}

static const uint8_t *table_slot(const StField *field, const uint8_t *table, StRow row)
{
    return table + (size_t)(row - 1) * st_field_size(field->element);
}

static bool is_default(const StField *field, const void *slot, const StFieldContext *context)
{
    static const uint8_t zeros[64];
    if (field->kind == ST_KIND_RECORD)
        return (field->type->zeroed && memcmp(slot, zeros, field->type->size) == 0) ||
               rest_is_default(field->type, slot, 0, context);
    if (field->kind == ST_KIND_TABLE) {
        for (StRow row = 1; row <= row_count(field, context); row++)
            if (!is_default(field->element, table_slot(field, slot, row), context))
                return false;
        return true;
    }
    /* An entity that is gone reads back as none. */
    if (field->kind == ST_KIND_ID)
        return ((const StId *)slot)->bits == 0 ||
               st_entities_get(context->entities, *(const StId *)slot) == NULL;
    uint64_t initial[2]; /* Room for the largest of the other kinds, a rectangle. */
    st_field_init(field, initial, context);
    return memcmp(initial, slot, st_field_size(field)) == 0;
}

static StValue *write_int(const StField *field, int32_t number)
{
    bool named = field->choices != NULL && number >= 0 &&
                 (guint)number < g_strv_length((char **)field->choices);
    return named ? st_value_string(field->choices[number]) : st_value_int(number);
}

static StValue *write_seed(uint64_t seed)
{
    if (seed <= LARGEST_EXACT_DOUBLE)
        return st_value_int((int64_t)seed);
    return st_value_take_text(ST_VALUE_STRING, g_strdup_printf("%" PRIu64, seed));
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(((const StMember *)a)->value->text, ((const StMember *)b)->value->text);
}

/* By id, so that neither the file nor the hash depends on the registry's order. */
static StValue *write_row_set(const StField *field, StRowSet set, const StFieldContext *context)
{
    StValue *list = st_value_list();
    for (StRow row = 1; row <= row_count(field, context); row++)
        if (set >> row & 1)
            st_value_append(list, st_value_string(row_id(field, row, context)));
    if (list->length > 1)
        qsort(list->members, list->length, sizeof(StMember), compare_strings);
    return list;
}

static StValue *write_amounts(const StField *field, StSpan span, const StFieldContext *context)
{
    StValue *object = st_value_object();
    const StAmount *amounts = ST_SPAN_ITEMS(const StAmount, context->arena, span);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StAmount, span); i++)
        st_value_add(object, row_id(field, amounts[i].row, context),
                     st_value_int(amounts[i].count));
    return object;
}

static StValue *write_list(const StField *field, StSpan span, const StFieldContext *context)
{
    StValue *list = st_value_list();
    const uint8_t *elements = ST_SPAN_ITEMS(const uint8_t, context->arena, span);
    for (size_t at = 0; at < span.size; at += st_field_size(field->element))
        st_value_append(list, st_field_write(field->element, elements + at, context));
    return list;
}

static StValue *write_table(const StField *field, const uint8_t *table,
                            const StFieldContext *context)
{
    StValue *object = st_value_object();
    for (StRow row = 1; row <= row_count(field, context); row++) {
        const uint8_t *slot = table_slot(field, table, row);
        if (!is_default(field->element, slot, context))
            st_value_add(object, row_id(field, row, context),
                         st_field_write(field->element, slot, context));
    }
    return object;
}

static StValue *write_id(StId id, const StFieldContext *context)
{
    const StEntity *entity = id.bits != 0 ? st_entities_get(context->entities, id) : NULL;
    return entity != NULL ? st_key_write(entity->key) : st_value_null();
}

StValue *st_field_write(const StField *field, const void *slot, const StFieldContext *context)
{
    switch (field->kind) {
    case ST_KIND_INT:
    case ST_KIND_CHOICE:
        return write_int(field, *(const int32_t *)slot);
    case ST_KIND_DECIMAL:
        return st_value_thousandths(*(const int32_t *)slot);
    case ST_KIND_TICK:
        return *(const StTick *)slot == ST_NEVER ? st_value_string("never")
                                                 : st_value_int(*(const StTick *)slot);
    case ST_KIND_BOOL:
        return st_value_bool(*(const bool *)slot);
    case ST_KIND_SEED:
        return write_seed(*(const uint64_t *)slot);
    case ST_KIND_COLOR:
        return st_value_take_text(ST_VALUE_STRING,
                                  g_strdup_printf("#%06" PRIx32, *(const uint32_t *)slot));
    case ST_KIND_CELL:
        return st_value_ints(slot, 2);
    case ST_KIND_RECT:
        return st_value_ints(slot, 4);
    case ST_KIND_TEXT:
        return st_value_string(st_arena_text(context->arena, *(const StSpan *)slot));
    case ST_KIND_ROW:
        return st_value_string(row_id(field, *(const StRow *)slot, context));
    case ST_KIND_ROW_SET:
        return write_row_set(field, *(const StRowSet *)slot, context);
    case ST_KIND_AMOUNTS:
        return write_amounts(field, *(const StSpan *)slot, context);
    case ST_KIND_ID:
        return write_id(*(const StId *)slot, context);
    case ST_KIND_RECORD:
        return st_record_write(field->type, slot, context);
    case ST_KIND_LIST:
        return write_list(field, *(const StSpan *)slot, context);
    case ST_KIND_TABLE:
        return write_table(field, slot, context);
    }
    g_assert_not_reached();
}

static void write_foreign(StValue *object, StSpan foreign, const StArena *arena)
{
    const char *key = st_arena_text(arena, foreign);
    for (const char *end = key + foreign.size; key < end;) {
        const char *json = key + strlen(key) + 1;
        st_value_add(object, key, st_value_take_text(ST_VALUE_FOREIGN, g_strdup(json)));
        key = json + strlen(json) + 1;
    }
}

StValue *st_record_write(const StRecordType *type, const void *record,
                         const StFieldContext *context)
{
    const uint8_t *bytes = record;
    if (type->shorthand && rest_is_default(type, bytes, 1, context))
        return st_field_write(type->fields, bytes + type->fields->offset, context);

    StValue *object = st_value_object();
    for (size_t i = 0; i < type->field_count; i++) {
        const StField *field = &type->fields[i];
        if (field->required || !is_default(field, bytes + field->offset, context))
            st_value_add(object, field->name,
                         st_field_write(field, bytes + field->offset, context));
    }
    if (has_foreign(type, record))
        write_foreign(object, *st_record_foreign(type, record), context->arena);
    return object;
}
