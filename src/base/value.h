/* A tree of the values that JSON holds. Files, commands, hashes and the inspector all meet the
 * field tables through it, so the core needs no parser. Once shared, a value is never changed. */
#pragma once

#include "base/cell.h"

typedef enum {
    ST_VALUE_NULL,
    ST_VALUE_BOOL,
    ST_VALUE_INT,
    ST_VALUE_DECIMAL, /* Kept as text, in the digits that will be written. */
    ST_VALUE_STRING,
    ST_VALUE_LIST,
    ST_VALUE_OBJECT,
    ST_VALUE_FOREIGN, /* JSON text that belongs to the user's game: written back, never hashed. */
} StValueKind;

typedef struct StValue StValue;

typedef struct {
    char *key; /* NULL in a list. */
    StValue *value;
} StMember;

struct StValue {
    gatomicrefcount references;
    StValueKind kind;
    uint32_t length; /* Of a list or object; otherwise 0. */
    uint32_t capacity;
    union {
        int64_t number; /* BOOL and INT. */
        char *text;     /* DECIMAL, STRING and FOREIGN. */
        StMember *members;
    };
};

StValue *st_value_null(void);
StValue *st_value_bool(bool truth);
StValue *st_value_int(int64_t number);
StValue *st_value_thousandths(int64_t thousandths); /* 1250 is 1.25, and 5000 is the INT 5. */
StValue *st_value_string(const char *text);         /* NULL gives a null value. */
StValue *st_value_take_text(StValueKind kind, char *text);
StValue *st_value_list(void);
StValue *st_value_ints(const int32_t *numbers, size_t count);
StValue *st_value_cell(StCell cell);
StValue *st_value_rect(StRect rect);
StValue *st_value_object(void);
/* Pairs of a key and a value, which it takes, ending in NULL. */
StValue *st_value_object_of(const char *first_key, ...) G_GNUC_NULL_TERMINATED;

StValue *st_value_ref(const StValue *value);
void st_value_unref(StValue *value); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StValue, st_value_unref)

/* A new list or object that shares the members of `value`, and may be changed. */
StValue *st_value_copy(const StValue *value);

/* Shares the members of `more`, which may be NULL, with `value`. Their keys must be new to it. */
void st_value_extend(StValue *value, const StValue *more);

/* These take `member`. `add` is for a key that is known to be new; `set` replaces. */
void st_value_append(StValue *list, StValue *member);
void st_value_add(StValue *object, const char *key, StValue *member);
void st_value_set(StValue *object, const char *key, StValue *member);
void st_value_remove(StValue *object, const char *key);

/* NULL if `object` is NULL, isn't an object or lacks the key. Forgives case and outer spaces. */
const StValue *st_value_get(const StValue *object, const char *key);
/* NULL unless that member is a string. */
const char *st_value_get_string(const StValue *object, const char *key);

/* Fails with "expected a list, not a string" and the like. `value` may be NULL, for missing. */
bool st_value_expect(const StValue *value, StValueKind kind, GError **error);

/* Blind to the order of keys. Either may be NULL. */
bool st_value_equal(const StValue *a, const StValue *b);
/* Blind to the order of keys and to foreign members. */
uint64_t st_value_hash(const StValue *value);
