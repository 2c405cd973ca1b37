/* What a designer pins to a run while debugging it. Pins are saved with the history, and never
 * change what happens. Their expressions and names stay text, so that one which no longer fits the
 * data is shown as broken rather than lost. */
#pragma once

#include "base/field.h"

typedef enum {
    ST_PIN_BOOKMARK,
    ST_PIN_BREAKPOINT,
    ST_PIN_WATCH,
    ST_PIN_CHART,
    ST_PIN_KIND_COUNT,
} StPinKind;

/* The tables in pins.c say which members each kind has. Spans point into its StPins' arena. */
typedef struct {
    StSpan name;
    StTick tick;
    StSpan expression;
    StSpan notice, pawn, event;
    bool off;
    StSpan foreign;
} StPin;

typedef struct {
    StArena arena;
    StSpan lists[ST_PIN_KIND_COUNT]; /* StPin */
} StPins;

/* One field for each kind: its list, under its key in the history. */
extern const StRecordType st_pins_type;

void st_pins_init(StPins *pins);
void st_pins_init_copy(StPins *pins, const StPins *original);
void st_pins_clear(StPins *pins);

/* `field` is one of st_pins_type's. */
bool st_pins_read(StPins *pins, const StField *field, const StValue *list, GError **error);
/* An object of the lists that aren't empty. */
StValue *st_pins_write(const StPins *pins);

static inline guint st_pins_count(const StPins *pins, StPinKind kind)
{
    return ST_SPAN_LENGTH(StPin, pins->lists[kind]);
}

/* Good until the next text or pin is added. */
static inline StPin *st_pins_get(const StPins *pins, StPinKind kind, guint position)
{
    return ST_SPAN_ITEMS(StPin, &pins->arena, pins->lists[kind]) + position;
}

static inline const char *st_pins_text(const StPins *pins, StSpan text)
{
    return st_arena_text(&pins->arena, text);
}

/* `value` is a pin as a file holds it, such as {"tick": 600, "name": "Raid"}; they take it. A
 * `position` of the count adds one at the end. */
bool st_pins_put(StPins *pins, StPinKind kind, guint position, StValue *value, GError **error);
StValue *st_pins_write_one(const StPins *pins, StPinKind kind, guint position);
void st_pins_remove(StPins *pins, StPinKind kind, guint position);
