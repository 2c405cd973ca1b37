#include "timeline/differences.h"

#include "world/records.h"

#include <glib/gi18n.h>

static void difference_clear(gpointer data)
{
    StDifference *difference = data;
    g_free(difference->path);
    st_value_unref(difference->ours);
    st_value_unref(difference->theirs);
}

GArray *st_differences_new(void)
{
    GArray *differences = g_array_new(FALSE, FALSE, sizeof(StDifference));
    g_array_set_clear_func(differences, difference_clear);
    return differences;
}

char *st_difference_subject(const StDifference *difference)
{
    StRect place = difference->place;
    if (difference->cells == 0)
        return g_strdup(difference->path);
    if (difference->cells == 1)
        return g_strdup_printf(_("%s at %d,%d"), difference->path, place.x, place.y);
    return g_strdup_printf(ngettext("%s, %d cell from %d,%d to %d,%d",
                                    "%s, %d cells from %d,%d to %d,%d",
                                    (unsigned long)difference->cells),
                           difference->path, (int)difference->cells, place.x, place.y,
                           place.x + place.width - 1, place.y + place.height - 1);
}

void st_entity_append_path(GString *path, const StFieldContext *context, const StEntity *entity)
{
    StPoolKind pool = st_id_pool(entity->id);
    const StField *first = st_pools[pool].type->fields;
    g_autoptr(StValue) what =
        st_field_write(first, (const uint8_t *)entity + first->offset, context);
    g_string_append(path, what->kind == ST_VALUE_STRING ? what->text : first->name);
    if (first->kind == ST_KIND_TEXT)
        return;
    g_string_append_c(path, '@');
    StId holder = pool == ST_POOL_ITEMS ? ((const StItem *)entity)->holder : ST_NO_ID;
    const StEntity *holding = st_entities_get(context->entities, holder);
    if (holding != NULL)
        st_entity_append_path(path, context, holding);
    else
        g_string_append_printf(path, "%d,%d", entity->cell.x, entity->cell.y);
}

StDiffer st_differ_new(GArray *differences, guint limit)
{
    return (StDiffer){.differences = differences, .limit = limit, .path = g_string_new(NULL)};
}

void st_differ_clear(StDiffer *differ)
{
    g_string_free(differ->path, TRUE);
}

size_t st_differ_enter(StDiffer *differ, const char *name)
{
    size_t length = differ->path->len;
    if (length > 0)
        g_string_append_c(differ->path, '.');
    g_string_append(differ->path, name);
    return length;
}

void st_differ_leave(StDiffer *differ, size_t length)
{
    g_string_truncate(differ->path, length);
}

StDifference *st_differ_add(StDiffer *differ, StValue *ours, StValue *theirs)
{
    StDifference difference = {g_strdup(differ->path->str), ours, theirs, differ->place};
    if (st_differ_is_full(differ)) {
        difference_clear(&difference);
        return NULL;
    }
    g_array_append_val(differ->differences, difference);
    return &g_array_index(differ->differences, StDifference, differ->differences->len - 1);
}

static void compare_at(StDiffer *differ, const char *key, uint32_t position, const StValue *ours,
                       const StValue *theirs)
{
    size_t length = differ->path->len;
    if (key != NULL)
        st_differ_enter(differ, key);
    else
        g_string_append_printf(differ->path, "[%u]", position);
    st_differ_compare_values(differ, ours, theirs);
    st_differ_leave(differ, length);
}

static void compare_objects(StDiffer *differ, const StValue *ours, const StValue *theirs)
{
    g_autoptr(GHashTable) unmatched = g_hash_table_new(g_str_hash, g_str_equal);
    for (uint32_t i = 0; i < theirs->length; i++)
        g_hash_table_insert(unmatched, theirs->members[i].key, theirs->members[i].value);
    for (uint32_t i = 0; i < ours->length; i++) {
        const char *key = ours->members[i].key;
        compare_at(differ, key, 0, ours->members[i].value, g_hash_table_lookup(unmatched, key));
        g_hash_table_remove(unmatched, key);
    }
    for (uint32_t i = 0; i < theirs->length; i++)
        if (g_hash_table_contains(unmatched, theirs->members[i].key))
            compare_at(differ, theirs->members[i].key, 0, NULL, theirs->members[i].value);
}

/* The elements of `list` that have no equal left in `other`. */
static void add_unmatched(StDiffer *differ, const StValue *list, const StValue *other, bool ours)
{
    g_autofree uint64_t *hashes = g_new(uint64_t, other->length);
    g_autoptr(GHashTable) left = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autofree guint *counts = g_new0(guint, other->length);
    for (uint32_t i = 0; i < other->length; i++) {
        hashes[i] = st_value_hash(other->members[i].value);
        guint *count = g_hash_table_lookup(left, &hashes[i]);
        if (count == NULL)
            g_hash_table_insert(left, &hashes[i], count = &counts[i]);
        ++*count;
    }
    for (uint32_t i = 0; i < list->length; i++) {
        const StValue *element = list->members[i].value;
        uint64_t hash = st_value_hash(element);
        guint *count = g_hash_table_lookup(left, &hash);
        if (count != NULL && *count > 0)
            --*count;
        else
            compare_at(differ, NULL, i, ours ? element : NULL, ours ? NULL : element);
    }
}

static void compare_lists(StDiffer *differ, const StValue *ours, const StValue *theirs)
{
    if (ours->length != theirs->length) {
        add_unmatched(differ, ours, theirs, true);
        add_unmatched(differ, theirs, ours, false);
        return;
    }
    for (uint32_t i = 0; i < ours->length; i++)
        compare_at(differ, NULL, i, ours->members[i].value, theirs->members[i].value);
}

static const StValue *counted(const StDiffer *differ, const StValue *value)
{
    return value != NULL && (differ->foreign || value->kind != ST_VALUE_FOREIGN) ? value : NULL;
}

void st_differ_compare_values(StDiffer *differ, const StValue *ours, const StValue *theirs)
{
    ours = counted(differ, ours);
    theirs = counted(differ, theirs);
    if (ours == theirs)
        return;
    bool alike = ours != NULL && theirs != NULL && ours->kind == theirs->kind;
    if (alike && ours->kind == ST_VALUE_OBJECT)
        compare_objects(differ, ours, theirs);
    else if (alike && ours->kind == ST_VALUE_LIST)
        compare_lists(differ, ours, theirs);
    else if (!alike || st_value_hash(ours) != st_value_hash(theirs))
        st_differ_add(differ, ours != NULL ? st_value_ref(ours) : NULL,
                      theirs != NULL ? st_value_ref(theirs) : NULL);
}

static void compare_field(StDiffer *differ, const char *name, const StField *field,
                          const uint8_t *ours, const uint8_t *theirs);

/* A row that one side lacks has its default there. */
static void compare_tables(StDiffer *differ, const StField *field, const uint8_t *ours,
                           const uint8_t *theirs)
{
    const StNameTable *our_rows = &differ->ours.registries[field->registry];
    const StNameTable *their_rows = &differ->theirs.registries[field->registry];
    size_t size = st_field_size(field->element);
    g_autofree uint8_t *initial = g_malloc0(size);
    st_field_init(field->element, initial, &differ->ours);
    for (guint row = 1; row <= our_rows->ids->len; row++) {
        const char *id = st_name_table_id(our_rows, (StRow)row);
        StRow match = st_row_with_id(their_rows, id);
        compare_field(differ, id, field->element, ours + (row - 1) * size,
                      match != 0 ? theirs + (match - 1) * size : initial);
    }
    for (guint row = 1; row <= their_rows->ids->len; row++) {
        const char *id = st_name_table_id(their_rows, (StRow)row);
        if (st_row_with_id(our_rows, id) == 0)
            compare_field(differ, id, field->element, initial, theirs + (row - 1) * size);
    }
}

/* People want the level now, not the one that it was last set to. */
static bool add_levels(StDiffer *differ, const StGauge *ours, const StGauge *theirs)
{
    int32_t our_level = st_gauge_level(ours, differ->ours.now);
    int32_t their_level = st_gauge_level(theirs, differ->theirs.now);
    if (our_level != their_level)
        st_differ_add(differ, st_value_thousandths(our_level), st_value_thousandths(their_level));
    return our_level != their_level;
}

static bool is_plainly_equal(const StDiffer *differ, const StField *field, const uint8_t *ours,
                             const uint8_t *theirs);

static bool are_plainly_equal(const StDiffer *differ, const StField *element, const uint8_t *ours,
                              const uint8_t *theirs, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += st_field_size(element))
        if (!is_plainly_equal(differ, element, ours + at, theirs + at))
            return false;
    return true;
}

static bool is_plain_span_equal(const StDiffer *differ, const StField *field, StSpan ours,
                                StSpan theirs)
{
    const uint8_t *our_bytes = ST_SPAN_ITEMS(const uint8_t, differ->ours.arena, ours);
    const uint8_t *their_bytes = ST_SPAN_ITEMS(const uint8_t, differ->theirs.arena, theirs);
    if (ours.size != theirs.size)
        return false;
    if (field->kind == ST_KIND_LIST)
        return are_plainly_equal(differ, field->element, our_bytes, their_bytes, ours.size);
    return field->kind == ST_KIND_TEXT ? memcmp(our_bytes, their_bytes, ours.size) == 0
                                       : ours.size == 0;
}

/* Most fields are, and telling so makes no values. False only calls for a closer look. */
static bool is_plainly_equal(const StDiffer *differ, const StField *field, const uint8_t *ours,
                             const uint8_t *theirs)
{
    if (st_field_is_span(field))
        return is_plain_span_equal(differ, field, *(const StSpan *)ours, *(const StSpan *)theirs);
    bool equal = !differ->foreign;
    switch (field->kind) {
    case ST_KIND_ID:
        return (((const StId *)ours)->bits | ((const StId *)theirs)->bits) == 0;
    case ST_KIND_RECORD:
        for (size_t i = 0; equal && i < field->type->field_count; i++) {
            const StField *member = &field->type->fields[i];
            equal =
                is_plainly_equal(differ, member, ours + member->offset, theirs + member->offset);
        }
        return equal;
    case ST_KIND_TABLE:
        return differ->rows_alike &&
               are_plainly_equal(differ, field->element, ours, theirs, st_field_size(field));
    default:
        equal =
            differ->rows_alike || (field->kind != ST_KIND_ROW && field->kind != ST_KIND_ROW_SET);
        return equal && memcmp(ours, theirs, st_field_size(field)) == 0;
    }
}

static StValue *write_leaf(const StField *field, const uint8_t *slot, const StFieldContext *context)
{
    bool left_out = field->kind == ST_KIND_ROW_SET && *(const StRowSet *)slot == 0;
    return left_out ? st_value_null() : st_field_write(field, slot, context);
}

/* A key says nothing to people. */
static StValue *name_entity(const uint8_t *slot, const StFieldContext *context)
{
    const StEntity *entity = st_entities_get(context->entities, *(const StId *)slot);
    if (entity == NULL)
        return st_value_null();
    GString *path = g_string_new(NULL);
    st_entity_append_path(path, context, entity);
    return st_value_take_text(ST_VALUE_STRING, g_string_free(path, FALSE));
}

static void compare_leaves(StDiffer *differ, const StField *field, const uint8_t *ours,
                           const uint8_t *theirs)
{
    g_autoptr(StValue) our_value = write_leaf(field, ours, &differ->ours);
    g_autoptr(StValue) their_value = write_leaf(field, theirs, &differ->theirs);
    if (st_field_is_span(field))
        st_differ_compare_values(differ, our_value, their_value);
    else if (st_value_hash(our_value) == st_value_hash(their_value))
        return;
    else if (field->kind == ST_KIND_ID)
        st_differ_add(differ, name_entity(ours, &differ->ours),
                      name_entity(theirs, &differ->theirs));
    else
        st_differ_add(differ, g_steal_pointer(&our_value), g_steal_pointer(&their_value));
}

static void compare_field(StDiffer *differ, const char *name, const StField *field,
                          const uint8_t *ours, const uint8_t *theirs)
{
    if (is_plainly_equal(differ, field, ours, theirs))
        return;
    size_t length = st_differ_enter(differ, name);
    if (field->kind == ST_KIND_TABLE)
        compare_tables(differ, field, ours, theirs);
    else if (field->kind != ST_KIND_RECORD)
        compare_leaves(differ, field, ours, theirs);
    else if (field->type != &st_gauge_type ||
             !add_levels(differ, (const StGauge *)ours, (const StGauge *)theirs))
        st_differ_compare_records(differ, field->type, ours, theirs);
    st_differ_leave(differ, length);
}

static StValue *foreign_members(const StRecordType *type, const void *record,
                                const StFieldContext *context)
{
    g_autoptr(StValue) all = st_record_write(type, record, context);
    StValue *foreign = st_value_object();
    for (uint32_t i = 0; all->kind == ST_VALUE_OBJECT && i < all->length; i++)
        if (all->members[i].value->kind == ST_VALUE_FOREIGN)
            st_value_add(foreign, all->members[i].key, st_value_ref(all->members[i].value));
    return foreign;
}

void st_differ_compare_records(StDiffer *differ, const StRecordType *type, const void *ours,
                               const void *theirs)
{
    for (const StField *field = type->fields; field < type->fields + type->field_count; field++)
        compare_field(differ, field->name, field, (const uint8_t *)ours + field->offset,
                      (const uint8_t *)theirs + field->offset);
    if (!differ->foreign || type->foreign == 0 ||
        st_record_foreign(type, ours)->size + st_record_foreign(type, theirs)->size == 0)
        return;
    g_autoptr(StValue) our_keys = foreign_members(type, ours, &differ->ours);
    g_autoptr(StValue) their_keys = foreign_members(type, theirs, &differ->theirs);
    compare_objects(differ, our_keys, their_keys);
}
