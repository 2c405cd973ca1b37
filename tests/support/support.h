/* What the tests share. Everything here aborts the test on failure. */
#pragma once

#include "timeline/document.h"

/* The path of a file of the outside reference material. Without it, marks the test as skipped and
 * is NULL. The material is looked for in $STEADING_SHARED, else beside the source tree. */
char *st_test_shared_path(const char *relative);
/* The same, but the test goes on without it. */
char *st_test_find_shared(const char *relative);

/* In both of these, ' stands for ", to keep literals readable. */
StValue *st_test_json(const char *text);
StCommand *st_test_command(const char *text);

StDefs *st_test_defs(void);

enum {
    ST_TEST_FRONTIER = 1,
    ST_TEST_WILDLIFE = 2,
    ST_TEST_SURVIVAL = 4,
    ST_TEST_INDUSTRY = 8,
    ST_TEST_PACK_SETS = 16,
};

/* The same with those optional packs. */
StDefs *st_test_packs(int packs);

/* A world from lines of: . grass  , sand  ~ deep water  # wood wall  R rock  + door  T tree
 * C crate  B bed  @ colonist (named Ada, Bram, Cora… in reading order). */
StWorld *st_test_world_new(const char *map);
void st_test_do(StWorld *world, const char *command);
StPawn *st_test_pawn(const StWorld *world, const char *name);
/* Runs on by `ticks`, then checks the invariants. */
void st_test_run(StWorld *world, StTick ticks);
/* Runs on until the expression holds, and gives that tick. It must, within `limit` ticks. */
StTick st_test_run_until(StWorld *world, const char *condition, StTick limit);
/* The value of an expression that gives a number or a truth. */
int64_t st_test_ask(const StWorld *world, const char *expression);
/* The command must be refused with a message that holds `cause`, and change nothing. */
void st_test_refused(StWorld *world, const char *command, const char *cause);

void st_test_verify(const StWorld *world);
/* As it comes back from being saved. */
StWorld *st_test_reloaded(const StWorld *world);

/* $STEADING_SEEDS, or else `usual`. */
guint32 st_test_seed_count(guint32 usual);
StCell st_test_random_cell(GRand *rand, StRect within);

void st_test_apply(StScenario *scenario, const char *command);
void st_test_submit(StDocument *document, const char *command);
/* It waits for the replay to catch up. */
void st_test_seek(StDocument *document, StTick tick);

#define st_assert_says(error, cause)                                                               \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_nonnull(error);                                                                   \
        if (strstr((error)->message, cause) == NULL)                                               \
            g_assert_cmpstr((error)->message, ==, cause);                                          \
    }                                                                                              \
    G_STMT_END
