/* Field tables: one line describes a field for reading, writing, checking, hashing and forms. */
#pragma once

#include "base/names.h"
#include "base/pool.h"
#include "base/value.h"

#include <stddef.h>

typedef enum {
    ST_KIND_INT,     /* int32_t. `choices`, if any, are names for 0, 1 and so on. */
    ST_KIND_DECIMAL, /* int32_t thousandths, as are its min, max and initial. */
    ST_KIND_TICK,    /* StTick. Left out it is the present; ST_NEVER is "never". */
    ST_KIND_BOOL,    /* bool */
    ST_KIND_CHOICE,  /* An enum, written as one of `choices`. */
    ST_KIND_SEED,    /* uint64_t below 2^63; a string past 2^53. */
    ST_KIND_COLOR,   /* uint32_t 0xRRGGBB, written "#rrggbb". */
    ST_KIND_CELL,    /* StCell, written [x, y]. */
    ST_KIND_RECT,    /* StRect, written [x, y, width, height]. */
    ST_KIND_TEXT,    /* StSpan */
    ST_KIND_ROW,     /* StRow of `registry`, written as its id. */
    ST_KIND_ROW_SET, /* StRowSet of `registry`, written as a list of ids. */
    ST_KIND_AMOUNTS, /* StSpan of StAmount, written {"id": count}. */
    ST_KIND_ID,      /* StId, written as the entity's key. */
    ST_KIND_RECORD,  /* A record of `type`. */
    ST_KIND_LIST,    /* StSpan of `element`. */
    ST_KIND_TABLE,   /* An array of `max` × `element`, one for each row of `registry`. */
} StFieldKind;

/* What a text is, for references, checks and forms. Reading takes any text. */
typedef enum {
    ST_TEXT_PLAIN,
    ST_TEXT_EXPRESSION,
    ST_TEXT_PAWN_EXPRESSION, /* One in which `me` is a pawn. */
    ST_TEXT_ROW_ID,          /* An id in `registry`, which may have gone. */
} StTextKind;

/* Bit r stands for row r. Bit 0 says that a set was given, so that 0 can mean "the default". */
typedef uint64_t StRowSet;

typedef struct {
    StRow row;
    int32_t count;
} StAmount;

typedef struct StField StField;
typedef struct StRecordType StRecordType;

struct StField {
    const char *name;
    const char *label; /* These three are marked for translation; pass them through _(). */
    const char *help;
    const char *unit;
    StFieldKind kind;
    size_t offset;
    int32_t min, max, initial;
    bool required;
    bool internal; /* The simulation's own bookkeeping: saved, but not for forms or `set`. */
    StTextKind text;
    int registry;
    const char *const *choices;
    const StRecordType *type;
    const StField *element;
};

struct StRecordType {
    const char *name;
    size_t size;
    const StField *fields;
    size_t field_count;
    /* One more than the offset of the StSpan that keeps unknown keys; at 0 they are errors. */
    size_t foreign;
    /* The first field may stand for the whole record: 10 for {"level": 10}. */
    bool shorthand;
    /* Its default is all zero bytes, which is quick to set and to test. At most 64 of them. */
    bool zeroed;
};

#define ST_FIELD(Kind, Record, member, Name, Label, ...)                                           \
    {                                                                                              \
        .kind = ST_KIND_##Kind, .offset = offsetof(Record, member), .name = (Name),                \
        .label = (Label), __VA_ARGS__                                                              \
    }
#define ST_RECORD_TYPE(Name, Record, Fields, ...)                                                  \
    {                                                                                              \
        .name = (Name), .size = sizeof(Record), .fields = (Fields),                                \
        .field_count = G_N_ELEMENTS(Fields), __VA_ARGS__                                           \
    }
#define ST_KEEPS_FOREIGN(Record, member) .foreign = (offsetof(Record, member) + 1)

/* What gives a record's spans, rows, ids and ticks their meaning. */
typedef struct {
    StArena *arena;                /* Only reading and releasing change it. */
    const StNameTable *registries; /* NULL reads any id as row 0, to check form alone. */
    const StEntities *entities;
    StTick now;
    /* Keys of the outermost record that its reader deals with; NULL, or NULL-terminated. */
    const char *const *skipped_keys;
    bool terse; /* An unknown id comes with no suggestion, which takes a look at every row. */
} StFieldContext;

/* Records come in many types, which only their tables know: hence the untyped pointers. */

/* The keys that it keeps for the user's game: a key and its JSON by turns, each ending in NUL. */
static inline StSpan *st_record_foreign(const StRecordType *type, const void *record)
{
    return (StSpan *)((const uint8_t *)record + type->foreign - 1);
}

/* Gives every field its default. It releases nothing. */
void st_record_init(const StRecordType *type, void *record, const StFieldContext *context);
/* Sets every field, to its default where `value` has none. The error names the field's path. */
bool st_record_read(const StRecordType *type, void *record, const StValue *value,
                    const StFieldContext *context, GError **error);
/* In table order, without defaults. */
StValue *st_record_write(const StRecordType *type, const void *record,
                         const StFieldContext *context);
/* Frees its spans. */
void st_record_release(const StRecordType *type, void *record, const StFieldContext *context);
const StField *st_record_find_field(const StRecordType *type, const char *name, GError **error);

/* The same for one field, whose `slot` is the record's address plus the field's offset. */
size_t st_field_size(const StField *field);
void st_field_init(const StField *field, void *slot, const StFieldContext *context);
/* The slot must hold its default. */
bool st_field_read(const StField *field, void *slot, const StValue *value,
                   const StFieldContext *context, GError **error);
StValue *st_field_write(const StField *field, const void *slot, const StFieldContext *context);
void st_field_release(const StField *field, void *slot, const StFieldContext *context);

/* Keys are written as 16 hexadecimal digits. */
StValue *st_key_write(StKey key);
bool st_key_read(const StValue *value, StKey *key, GError **error);
