#include "base/value.h"

#include "base/failure.h"
#include "base/hash.h"
#include "base/names.h"

#include <glib/gi18n.h>
#include <inttypes.h>

enum {
    INLINE_MEMBERS = 4,
    INLINE_KEY_BYTES = 31,
};

typedef struct {
    StMember members[INLINE_MEMBERS];
    uint8_t key_bytes_used;
    char keys[INLINE_KEY_BYTES];
} ObjectTail;

/* A large file has millions of values, so each is one allocation where it can be: a string's text,
 * and the first members and keys of a list or object, lie right behind it. */
static StValue *value_with_tail(StValueKind kind, size_t tail_size)
{
    StValue *value = g_malloc(sizeof *value + tail_size);
    *value = (StValue){.kind = kind};
    g_atomic_ref_count_init(&value->references);
    return value;
}

static void *tail_of(StValue *value)
{
    return value + 1;
}

static StValue *value_new(StValueKind kind)
{
    if (kind != ST_VALUE_LIST && kind != ST_VALUE_OBJECT)
        return value_with_tail(kind, 0);
    StValue *value = value_with_tail(
        kind, kind == ST_VALUE_OBJECT ? sizeof(ObjectTail) : INLINE_MEMBERS * sizeof(StMember));
    value->capacity = INLINE_MEMBERS;
    value->members = tail_of(value);
    if (kind == ST_VALUE_OBJECT)
        ((ObjectTail *)tail_of(value))->key_bytes_used = 0;
    return value;
}

static char *key_new(StValue *object, const char *key)
{
    if (key == NULL || object->kind != ST_VALUE_OBJECT)
        return g_strdup(key);
    ObjectTail *tail = tail_of(object);
    size_t size = strlen(key) + 1;
    if (tail->key_bytes_used + size > INLINE_KEY_BYTES)
        return g_memdup2(key, size);
    char *copy = memcpy(tail->keys + tail->key_bytes_used, key, size);
    tail->key_bytes_used += (uint8_t)size;
    return copy;
}

static void key_free(StValue *object, char *key)
{
    bool in_tail = object->kind == ST_VALUE_OBJECT &&
                   (uintptr_t)key - (uintptr_t)tail_of(object) < sizeof(ObjectTail);
    if (!in_tail)
        g_free(key);
}

static bool has_members(const StValue *value)
{
    return value->kind == ST_VALUE_LIST || value->kind == ST_VALUE_OBJECT;
}

static bool has_text(const StValue *value)
{
    return value->kind == ST_VALUE_DECIMAL || value->kind == ST_VALUE_STRING ||
           value->kind == ST_VALUE_FOREIGN;
}

StValue *st_value_null(void)
{
    return value_new(ST_VALUE_NULL);
}

StValue *st_value_bool(bool truth)
{
    StValue *value = value_new(ST_VALUE_BOOL);
    value->number = truth;
    return value;
}

StValue *st_value_int(int64_t number)
{
    StValue *value = value_new(ST_VALUE_INT);
    value->number = number;
    return value;
}

StValue *st_value_thousandths(int64_t thousandths)
{
    if (thousandths % 1000 == 0)
        return st_value_int(thousandths / 1000);
    char *text = g_strdup_printf("%s%" PRId64 ".%03" PRId64, thousandths < 0 ? "-" : "",
                                 ABS(thousandths / 1000), ABS(thousandths % 1000));
    for (char *last = text + strlen(text) - 1; *last == '0'; last--)
        *last = '\0';
    return st_value_take_text(ST_VALUE_DECIMAL, text);
}

StValue *st_value_string(const char *text)
{
    if (text == NULL)
        return st_value_null();
    size_t size = strlen(text) + 1;
    StValue *value = value_with_tail(ST_VALUE_STRING, size);
    value->text = memcpy(tail_of(value), text, size);
    value->capacity = 1; /* Marks the text as its tail. */
    return value;
}

StValue *st_value_take_text(StValueKind kind, char *text)
{
    StValue *value = value_new(kind);
    value->text = text;
    return value;
}

StValue *st_value_list(void)
{
    return value_new(ST_VALUE_LIST);
}

StValue *st_value_ints(const int32_t *numbers, size_t count)
{
    StValue *list = st_value_list();
    for (size_t i = 0; i < count; i++)
        st_value_append(list, st_value_int(numbers[i]));
    return list;
}

StValue *st_value_cell(StCell cell)
{
    return st_value_ints((int32_t[]){cell.x, cell.y}, 2);
}

StValue *st_value_rect(StRect rect)
{
    return st_value_ints((int32_t[]){rect.x, rect.y, rect.width, rect.height}, 4);
}

StValue *st_value_object(void)
{
    return value_new(ST_VALUE_OBJECT);
}

StValue *st_value_object_of(const char *first_key, ...)
{
    StValue *object = st_value_object();
    va_list pairs;
    va_start(pairs, first_key);
    for (const char *key = first_key; key != NULL; key = va_arg(pairs, const char *))
        st_value_add(object, key, va_arg(pairs, StValue *));
    va_end(pairs);
    return object;
}

StValue *st_value_ref(const StValue *value)
{
    StValue *shared = (StValue *)value;
    g_atomic_ref_count_inc(&shared->references);
    return shared;
}

void st_value_unref(StValue *value)
{
    if (value == NULL || !g_atomic_ref_count_dec(&value->references))
        return;
    if (has_members(value)) {
        for (uint32_t i = 0; i < value->length; i++) {
            key_free(value, value->members[i].key);
            st_value_unref(value->members[i].value);
        }
        if (value->capacity > INLINE_MEMBERS)
            g_free(value->members);
    } else if (has_text(value) && value->capacity == 0) {
        g_free(value->text);
    }
    g_free(value);
}

StValue *st_value_copy(const StValue *value)
{
    g_assert(has_members(value));
    StValue *copy = value_new(value->kind);
    st_value_extend(copy, value);
    return copy;
}

void st_value_extend(StValue *value, const StValue *more)
{
    for (uint32_t i = 0; more != NULL && i < more->length; i++)
        st_value_add(value, more->members[i].key, st_value_ref(more->members[i].value));
}

void st_value_append(StValue *list, StValue *member)
{
    st_value_add(list, NULL, member);
}

void st_value_add(StValue *object, const char *key, StValue *member)
{
    if (object->length == object->capacity) {
        bool in_tail = object->capacity == INLINE_MEMBERS;
        object->capacity *= 2;
        object->members = g_renew(StMember, in_tail ? NULL : object->members, object->capacity);
        if (in_tail)
            memcpy(object->members, tail_of(object), INLINE_MEMBERS * sizeof(StMember));
    }
    object->members[object->length++] = (StMember){key_new(object, key), member};
}

static StMember *find_member(const StValue *object, const char *key)
{
    if (object == NULL || object->kind != ST_VALUE_OBJECT)
        return NULL;
    for (uint32_t i = 0; i < object->length; i++)
        if (strcmp(object->members[i].key, key) == 0)
            return &object->members[i];
    for (uint32_t i = 0; i < object->length; i++)
        if (st_name_equal(object->members[i].key, key))
            return &object->members[i];
    return NULL;
}

void st_value_set(StValue *object, const char *key, StValue *member)
{
    StMember *old = find_member(object, key);
    if (old == NULL) {
        st_value_add(object, key, member);
        return;
    }
    st_value_unref(old->value);
    old->value = member;
}

void st_value_remove(StValue *object, const char *key)
{
    StMember *old = find_member(object, key);
    if (old == NULL)
        return;
    key_free(object, old->key);
    st_value_unref(old->value);
    object->length--;
    memmove(old, old + 1, (size_t)(object->members + object->length - old) * sizeof *old);
}

const StValue *st_value_get(const StValue *object, const char *key)
{
    const StMember *member = find_member(object, key);
    return member != NULL ? member->value : NULL;
}

const char *st_value_get_string(const StValue *object, const char *key)
{
    const StValue *value = st_value_get(object, key);
    return value != NULL && value->kind == ST_VALUE_STRING ? value->text : NULL;
}

bool st_value_expect(const StValue *value, StValueKind kind, GError **error)
{
    static const char *const nouns[] = {
        [ST_VALUE_NULL] = N_("null"),          [ST_VALUE_BOOL] = N_("true or false"),
        [ST_VALUE_INT] = N_("a whole number"), [ST_VALUE_DECIMAL] = N_("a decimal number"),
        [ST_VALUE_STRING] = N_("a string"),    [ST_VALUE_LIST] = N_("a list"),
        [ST_VALUE_OBJECT] = N_("an object"),   [ST_VALUE_FOREIGN] = N_("other JSON"),
    };
    if (value == NULL)
        return st_fail(error, _("is missing; give %s"), _(nouns[kind]));
    if (value->kind != kind)
        return st_fail(error, _("expected %s, not %s"), _(nouns[kind]), _(nouns[value->kind]));
    return true;
}

bool st_value_equal(const StValue *a, const StValue *b)
{
    if (a == b || a == NULL || b == NULL || a->kind != b->kind || a->length != b->length)
        return a == b;
    if (!has_members(a))
        return has_text(a) ? g_str_equal(a->text, b->text) : a->number == b->number;
    for (uint32_t i = 0; i < a->length; i++) {
        const StMember *member = &a->members[i];
        bool in_step = member->key == NULL || g_str_equal(member->key, b->members[i].key);
        if (!st_value_equal(member->value,
                            in_step ? b->members[i].value : st_value_get(b, member->key)))
            return false;
    }
    return true;
}

uint64_t st_value_hash(const StValue *value)
{
    if (has_text(value))
        return st_hash_mix(value->kind, st_hash_text(value->text));
    if (!has_members(value))
        return st_hash_mix(value->kind, (uint64_t)value->number);

    uint64_t hash = value->kind;
    for (uint32_t i = 0; i < value->length; i++) {
        const StMember *member = &value->members[i];
        if (member->key == NULL)
            hash = st_hash_mix(hash, st_value_hash(member->value));
        else if (member->value->kind != ST_VALUE_FOREIGN)
            hash += st_hash_mix(st_hash_text(member->key), st_value_hash(member->value));
    }
    return hash;
}
