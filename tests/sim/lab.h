/* Worlds in which nothing happens unless a test makes it, and ways to measure what does. As in
 * support.h, ' stands for ". */
#pragma once

#include "sim/sim.h"
#include "support/support.h"
#include "world/lookup.h"
#include "world/pawns.h"

enum {
    HOUR = ST_TICKS_PER_HOUR,
    DAY = ST_TICKS_PER_DAY,
};

/* From a map as for st_test_world_new. It has no thoughts or events, needs and skills stand still,
 * the sky stays clear and idle pawns stay put. */
StWorld *lab_new(const char *map);
/* Empty grass with those packs. Needs fall as the packs say, but there are no moods, game, events
 * by chance, changes of weather or strolls, and skills stand still. */
StWorld *lab_meadow(int packs, int32_t width, int32_t height);
/* A copy with other luck. */
StWorld *lab_reseeded(const StWorld *world, uint64_t seed);

/* Each takes the members of a JSON object, without its braces. */
void lab_do(StWorld *world, const char *format, ...) G_GNUC_PRINTF(2, 3);
void lab_define(StWorld *world, const char *registry, const char *format, ...) G_GNUC_PRINTF(3, 4);

void lab_tune(StWorld *world, const char *id, const char *value);
void lab_set(StWorld *world, const char *pawn, const char *field, const char *value);
void lab_place(StWorld *world, const char *what, int32_t x, int32_t y);
/* Fires an event that has these effects and nothing else. */
void lab_cause(StWorld *world, const char *effects);
/* The only colonist on the map loses all its health, and stays down until it dies. */
void lab_kill_colonist(StWorld *world);

typedef struct {
    StNoticeKind kind;
    StTick tick;
    StJobKind job;
    StRow event;
    int32_t amount;
    char pawn[32], detail[32];
} Heard;

/* Runs on by `ticks`, and gives a Heard for each notice of that kind. */
GArray *lab_listen(StWorld *world, StTick ticks, StNoticeKind kind);

static inline const Heard *lab_heard(const GArray *heard, guint index)
{
    g_assert_cmpuint(index, <, heard->len);
    return &g_array_index(heard, Heard, index);
}

/* Within four standard deviations of that chance, so exactly at 0 and 100. */
bool lab_is_likely(int64_t count, int64_t trials, double percent);

#define assert_chance(count, trials, percent)                                                      \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (!lab_is_likely(count, trials, percent))                                                \
            g_assert_cmpfloat(100.0 * (double)(count) / (double)(trials), ==, percent);            \
    }                                                                                              \
    G_STMT_END
#define assert_holds(world, condition) g_assert_true(st_test_ask(world, condition))
#define assert_equals(world, expression, value)                                                    \
    g_assert_cmpint(st_test_ask(world, expression), ==, value)
#define assert_between(value, least, most)                                                         \
    G_STMT_START                                                                                   \
    {                                                                                              \
        int64_t measured = (value);                                                                \
        g_assert_cmpint(measured, >=, least);                                                      \
        g_assert_cmpint(measured, <=, most);                                                       \
    }                                                                                              \
    G_STMT_END
