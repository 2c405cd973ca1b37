/* Values into records. Every type and range check of every file happens here. */
#include "base/field.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "base/value_print.h"

#include <glib/gi18n.h>

enum {
    MAX_AMOUNT = 1000000,
};

/* `scale` is what one whole counts for in `number`, `min` and `max`. */
static bool check_range(const StValue *value, double number, int32_t min, int32_t max,
                        int64_t scale, GError **error)
{
    if (number >= min && number <= max)
        return true;
    g_autoptr(StValue) low = st_value_thousandths(1000 / scale * min);
    g_autoptr(StValue) high = st_value_thousandths(1000 / scale * max);
    g_autofree char *given = st_value_to_json(value);
    g_autofree char *from = st_value_to_json(low);
    g_autofree char *to = st_value_to_json(high);
    if (number < min)
        return st_fail(error, _("%s is too low; use %s to %s"), given, from, to);
    return st_fail(error, _("%s is too high; use %s to %s"), given, from, to);
}

static bool read_int(const StValue *value, int32_t min, int32_t max, int32_t *out, GError **error)
{
    if (!st_value_expect(value, ST_VALUE_INT, error) ||
        !check_range(value, (double)value->number, min, max, 1, error))
        return false;
    *out = (int32_t)value->number;
    return true;
}

static bool read_decimal(const StField *field, int32_t *out, const StValue *value, GError **error)
{
    if (value->kind != ST_VALUE_INT && !st_value_expect(value, ST_VALUE_DECIMAL, error))
        return false;
    double exact = 1000 * (value->kind == ST_VALUE_INT ? (double)value->number
                                                       : g_ascii_strtod(value->text, NULL));
    if (!check_range(value, exact, field->min, field->max, 1000, error))
        return false;
    *out = (int32_t)(exact + (exact < 0 ? -0.5 : 0.5));
    /* The slack lets through what a single-precision float makes of 0.3. */
    if (ABS(exact - *out) > 0.01)
        return st_fail(error, _("%s is too fine; use at most three decimals"), value->text);
    return true;
}

static bool read_choice(const StField *field, int32_t *out, const StValue *value, GError **error)
{
    if (!st_value_expect(value, ST_VALUE_STRING, error))
        return false;
    int position = st_name_choose(field->choices, value->text, error);
    *out = MAX(position, 0);
    return position >= 0;
}

static bool read_tick(StTick *out, const StValue *value, GError **error)
{
    if (value->kind == ST_VALUE_STRING && st_name_equal(value->text, "never")) {
        *out = ST_NEVER;
        return true;
    }
    return read_int(value, 0, ST_NEVER, out, error);
}

static bool read_seed(uint64_t *out, const StValue *value, GError **error)
{
    guint64 number = 0;
    if (value->kind == ST_VALUE_INT && value->number >= 0)
        number = (guint64)value->number;
    else if (value->kind != ST_VALUE_STRING ||
             !g_ascii_string_to_unsigned(value->text, 10, 0, INT64_MAX, &number, NULL))
        return st_fail(error, _("expected a whole number from 0 to 2^63 - 1"));
    *out = number;
    return true;
}

static bool read_color(uint32_t *out, const StValue *value, GError **error)
{
    guint64 color = 0;
    if (!st_value_expect(value, ST_VALUE_STRING, error))
        return false;
    if (strlen(value->text) != 7 || value->text[0] != '#' ||
        !g_ascii_string_to_unsigned(value->text + 1, 16, 0, 0xffffff, &color, NULL))
        return st_fail(error, _("\"%s\" isn't a colour; write it like \"#6f9a4a\""), value->text);
    *out = (uint32_t)color;
    return true;
}

/* A cell or a rectangle: a corner that may lie off the map, then a size. */
static bool read_place(int32_t *out, uint32_t count, const StValue *value, GError **error)
{
    if (value->kind != ST_VALUE_LIST || value->length != count)
        return st_fail(error, _("expected %s"), count == 2 ? "[x, y]" : _("[x, y, width, height]"));
    for (uint32_t i = 0; i < count; i++)
        if (!read_int(value->members[i].value, i < 2 ? -MAX_AMOUNT : 1,
                      i < 2 ? MAX_AMOUNT : ST_MAX_MAP_SIDE, &out[i], error))
            return st_error_in_element(error, i);
    return true;
}

static bool find_row(const StField *field, const char *id, const StFieldContext *context,
                     StRow *out, GError **error)
{
    if (context->registries == NULL) {
        *out = 0;
        return true;
    }
    const StNameTable *table = &context->registries[field->registry];
    *out = st_name_table_require(table, id, context->terse ? NULL : error);
    if (*out == 0 && context->terse)
        return st_fail(error, _("there is no \"%s\" in %s"), id, table->title);
    return *out != 0;
}

static bool read_row(const StField *field, StRow *out, const StValue *value,
                     const StFieldContext *context, GError **error)
{
    return st_value_expect(value, ST_VALUE_STRING, error) &&
           find_row(field, value->text, context, out, error);
}

static bool read_row_set(const StField *field, StRowSet *out, const StValue *value,
                         const StFieldContext *context, GError **error)
{
    if (!st_value_expect(value, ST_VALUE_LIST, error))
        return false;
    *out = 1;
    for (uint32_t i = 0; i < value->length; i++) {
        StRow row = 0;
        if (!read_row(field, &row, value->members[i].value, context, error))
            return st_error_in_element(error, i);
        *out |= (StRowSet)1 << row;
    }
    return true;
}

static bool read_amounts(const StField *field, StSpan *out, const StValue *value,
                         const StFieldContext *context, GError **error)
{
    if (!st_value_expect(value, ST_VALUE_OBJECT, error))
        return false;
    for (uint32_t i = 0; i < value->length; i++) {
        const StMember *member = &value->members[i];
        StAmount amount = {0};
        if (!find_row(field, member->key, context, &amount.row, error))
            return false;
        if (!read_int(member->value, 1, MAX_AMOUNT, &amount.count, error))
            return st_error_in_member(error, member->key);
        for (uint32_t j = 0; j < i && amount.row != 0; j++)
            if (ST_SPAN_ITEMS(StAmount, context->arena, *out)[j].row == amount.row)
                return st_fail(error, _("\"%s\" is given twice"), member->key);
        st_arena_append(context->arena, out, &amount, sizeof amount);
    }
    return true;
}

bool st_key_read(const StValue *value, StKey *key, GError **error)
{
    guint64 number = 0;
    if (!st_value_expect(value, ST_VALUE_STRING, error))
        return false;
    if (!g_ascii_string_to_unsigned(value->text, 16, 1, INT64_MAX, &number, NULL))
        return st_fail(error, _("\"%s\" isn't a key; use up to 16 hexadecimal digits, below 8000…"),
                       value->text);
    *key = number;
    return true;
}

static bool read_id(StId *out, const StValue *value, const StFieldContext *context, GError **error)
{
    StKey key = 0;
    if (!st_key_read(value, &key, error))
        return false;
    const StEntity *entity = st_entities_find(context->entities, key);
    if (entity == NULL)
        return st_fail(error, _("no entity has the key \"%s\""), value->text);
    *out = entity->id;
    return true;
}

static bool read_list(const StField *field, StSpan *out, const StValue *value,
                      const StFieldContext *context, GError **error)
{
    if (!st_value_expect(value, ST_VALUE_LIST, error))
        return false;
    size_t size = st_field_size(field->element);
    /* Each is read outside the arena, which reading may move. */
    g_autofree uint8_t *element = g_malloc0(size);
    for (uint32_t i = 0; i < value->length; i++) {
        st_field_init(field->element, element, context);
        bool read = st_field_read(field->element, element, value->members[i].value, context, error);
        st_arena_append(context->arena, out, element, size);
        if (!read)
            return st_error_in_element(error, i);
    }
    return true;
}

static bool read_table(const StField *field, uint8_t *out, const StValue *value,
                       const StFieldContext *context, GError **error)
{
    if (!st_value_expect(value, ST_VALUE_OBJECT, error))
        return false;
    for (uint32_t i = 0; i < value->length; i++) {
        const StMember *member = &value->members[i];
        StRow row = 0;
        if (!find_row(field, member->key, context, &row, error))
            return false;
        /* By spelling, since two rows that an old save names may have become one. */
        for (uint32_t j = 0; j < i && row != 0; j++)
            if (st_name_equal(value->members[j].key, member->key))
                return st_fail(error, _("\"%s\" is given twice"), member->key);
        uint8_t *slot = out + (size_t)MAX(row - 1, 0) * st_field_size(field->element);
        if (!st_field_read(field->element, slot, member->value, context, error))
            return st_error_in_member(error, member->key);
    }
    return true;
}

bool st_field_read(const StField *field, void *slot, const StValue *value,
                   const StFieldContext *context, GError **error)
{
    bool names_something = field->kind == ST_KIND_ROW || field->kind == ST_KIND_ID;
    if (value->kind == ST_VALUE_NULL && names_something && !field->required)
        return true;

    switch (field->kind) {
    case ST_KIND_INT:
        if (field->choices != NULL && value->kind == ST_VALUE_STRING)
            return read_choice(field, slot, value, error);
        return read_int(value, field->min, field->max, slot, error);
    case ST_KIND_DECIMAL:
        return read_decimal(field, slot, value, error);
    case ST_KIND_TICK:
        return read_tick(slot, value, error);
    case ST_KIND_BOOL:
        if (!st_value_expect(value, ST_VALUE_BOOL, error))
            return false;
        *(bool *)slot = value->number != 0;
        return true;
    case ST_KIND_CHOICE:
        return read_choice(field, slot, value, error);
    case ST_KIND_SEED:
        return read_seed(slot, value, error);
    case ST_KIND_COLOR:
        return read_color(slot, value, error);
    case ST_KIND_CELL:
        return read_place(slot, 2, value, error);
    case ST_KIND_RECT:
        return read_place(slot, 4, value, error);
    case ST_KIND_TEXT:
        if (!st_value_expect(value, ST_VALUE_STRING, error))
            return false;
        if (field->required && value->text[0] == '\0')
            return st_fail(error, _("can't be empty"));
        *(StSpan *)slot = st_arena_add_text(context->arena, value->text);
        return true;
    case ST_KIND_ROW:
        return read_row(field, slot, value, context, error);
    case ST_KIND_ROW_SET:
        return read_row_set(field, slot, value, context, error);
    case ST_KIND_AMOUNTS:
        return read_amounts(field, slot, value, context, error);
    case ST_KIND_ID:
        return read_id(slot, value, context, error);
    case ST_KIND_RECORD:
        return st_record_read(field->type, slot, value, context, error);
    case ST_KIND_LIST:
        return read_list(field, slot, value, context, error);
    case ST_KIND_TABLE:
        return read_table(field, slot, value, context, error);
    }
    g_assert_not_reached();
}

static void keep_foreign(StSpan *foreign, const StMember *member, StArena *arena)
{
    g_autofree char *json = st_value_to_json(member->value);
    st_arena_append(arena, foreign, member->key, strlen(member->key) + 1);
    st_arena_append(arena, foreign, json, strlen(json) + 1);
}

bool st_record_read(const StRecordType *type, void *record, const StValue *value,
                    const StFieldContext *context, GError **error)
{
    uint8_t *bytes = record;
    st_record_init(type, record, context);
    if (type->shorthand && value->kind != ST_VALUE_OBJECT)
        return st_field_read(type->fields, bytes + type->fields->offset, value, context, error);
    if (!st_value_expect(value, ST_VALUE_OBJECT, error))
        return false;

    bool given[256];
    g_assert(type->field_count <= G_N_ELEMENTS(given));
    memset(given, 0, type->field_count);
    StFieldContext inner = *context;
    inner.skipped_keys = NULL;
    for (uint32_t i = 0; i < value->length; i++) {
        const StMember *member = &value->members[i];
        if (context->skipped_keys != NULL && st_name_is_among(context->skipped_keys, member->key))
            continue;
        const StField *field = st_record_find_field(type, member->key, NULL);
        if (field == NULL && type->foreign == 0)
            return st_record_find_field(type, member->key, error) != NULL;
        if (field == NULL) {
            keep_foreign(st_record_foreign(type, record), member, context->arena);
            continue;
        }
        if (given[field - type->fields])
            return st_fail(error, _("\"%s\" is given twice"), field->name);
        given[field - type->fields] = true;
        if (!st_field_read(field, bytes + field->offset, member->value, &inner, error))
            return st_error_in_member(error, field->name);
    }
    for (size_t i = 0; i < type->field_count; i++)
        if (type->fields[i].required && !given[i])
            return st_fail(error, _("\"%s\" is missing"), type->fields[i].name);
    return true;
}
