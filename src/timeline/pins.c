#include "timeline/pins.h"

#include "base/bounds.h"
#include "defs/def.h"

#include <glib/gi18n.h>

#define EXPRESSION_FIELD(...)                                                                      \
    ST_FIELD(TEXT, StPin, expression, "expression", N_("Expression"), .text = ST_TEXT_EXPRESSION,  \
             __VA_ARGS__)
#define OFF_FIELD ST_FIELD(BOOL, StPin, off, "off", N_("Switched off"))

static const StField bookmark_fields[] = {
    ST_FIELD(INT, StPin, tick, "tick", N_("Tick"), .max = ST_MAX_TICK, .required = true),
    ST_FIELD(TEXT, StPin, name, "name", N_("Name")),
};
static const StField breakpoint_fields[] = {
    EXPRESSION_FIELD(.required = false),
    ST_FIELD(TEXT, StPin, notice, "notice", N_("Notice")),
    ST_FIELD(TEXT, StPin, pawn, "pawn", N_("Pawn")),
    ST_FIELD(TEXT, StPin, event, "event", N_("Event"), .text = ST_TEXT_ROW_ID,
             .registry = ST_REGISTRY_EVENTS),
    OFF_FIELD,
};
static const StField expression_fields[] = {
    EXPRESSION_FIELD(.required = true),
    OFF_FIELD,
};

static const StRecordType pin_types[ST_PIN_KIND_COUNT] = {
    ST_RECORD_TYPE("bookmark", StPin, bookmark_fields, ST_KEEPS_FOREIGN(StPin, foreign)),
    ST_RECORD_TYPE("breakpoint", StPin, breakpoint_fields, ST_KEEPS_FOREIGN(StPin, foreign)),
    ST_RECORD_TYPE("watch", StPin, expression_fields, ST_KEEPS_FOREIGN(StPin, foreign)),
    ST_RECORD_TYPE("chart", StPin, expression_fields, ST_KEEPS_FOREIGN(StPin, foreign)),
};

#define LIST_FIELD(Kind, Name, Label)                                                              \
    ST_FIELD(LIST, StPins, lists[Kind], Name, Label,                                               \
             .element = &(const StField){.kind = ST_KIND_RECORD, .type = &pin_types[Kind]})

static const StField pins_fields[] = {
    LIST_FIELD(ST_PIN_BOOKMARK, "bookmarks", N_("Bookmarks")),
    LIST_FIELD(ST_PIN_BREAKPOINT, "breakpoints", N_("Breakpoints")),
    LIST_FIELD(ST_PIN_WATCH, "watches", N_("Watches")),
    LIST_FIELD(ST_PIN_CHART, "charts", N_("Charts")),
};
const StRecordType st_pins_type = ST_RECORD_TYPE("pins", StPins, pins_fields);

static StFieldContext context_of(const StPins *pins)
{
    return (StFieldContext){.arena = (StArena *)&pins->arena};
}

void st_pins_init(StPins *pins)
{
    *pins = (StPins){0};
    st_arena_init(&pins->arena);
}

void st_pins_init_copy(StPins *pins, const StPins *original)
{
    const GByteArray *bytes = original->arena.bytes;
    *pins = *original;
    pins->arena.bytes = g_byte_array_append(g_byte_array_new(), bytes->data, bytes->len);
}

void st_pins_clear(StPins *pins)
{
    st_arena_clear(&pins->arena);
}

bool st_pins_read(StPins *pins, const StField *field, const StValue *list, GError **error)
{
    StFieldContext context = context_of(pins);
    return st_field_read(field, &pins->lists[field - pins_fields], list, &context, error);
}

StValue *st_pins_write(const StPins *pins)
{
    StFieldContext context = context_of(pins);
    return st_record_write(&st_pins_type, pins, &context);
}

bool st_pins_put(StPins *pins, StPinKind kind, guint position, StValue *value, GError **error)
{
    g_autoptr(StValue) taken = value;
    StFieldContext context = context_of(pins);
    StPin pin = {0};
    if (!st_record_read(&pin_types[kind], &pin, taken, &context, error))
        return false;
    if (position == st_pins_count(pins, kind)) {
        st_arena_append(&pins->arena, &pins->lists[kind], &pin, sizeof pin);
    } else {
        st_record_release(&pin_types[kind], st_pins_get(pins, kind, position), &context);
        *st_pins_get(pins, kind, position) = pin;
    }
    return true;
}

StValue *st_pins_write_one(const StPins *pins, StPinKind kind, guint position)
{
    StFieldContext context = context_of(pins);
    return st_record_write(&pin_types[kind], st_pins_get(pins, kind, position), &context);
}

void st_pins_remove(StPins *pins, StPinKind kind, guint position)
{
    StFieldContext context = context_of(pins);
    st_record_release(&pin_types[kind], st_pins_get(pins, kind, position), &context);
    st_arena_cut(&pins->arena, &pins->lists[kind], position * sizeof(StPin), sizeof(StPin));
}
