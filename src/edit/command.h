/* Every change to a world is a command: plain data, never changed once made. It names rows by id
 * and targets by cell or name, so it keeps its meaning in another world. docs/commands.md lists
 * them. */
#pragma once

#include "sim/sim.h"

typedef struct StCommandType StCommandType;

enum {
    ST_UNTIMED = -1,
};

typedef struct {
    gatomicrefcount references;
    const StCommandType *type;
    StTick tick;        /* Or ST_UNTIMED, for an edit of the start. */
    StValue *arguments; /* Every key but "do", "tick" and those of the area. */
    StValue *place;     /* The area's keys, if it was read from a value. */
    StArea *area;       /* NULL if it has none. */
} StCommand;

/* Checks its form alone. */
StCommand *st_command_read(const StValue *value, GError **error);
StValue *st_command_write(const StCommand *command);

/* For tools: st_command_new("paint", area, st_value_object_of("layer", …, NULL), &error). It
 * takes `arguments`, which may be NULL, and copies `area`, which may be too. */
StCommand *st_command_new(const char *name, const StArea *area, StValue *arguments, GError **error);
StCommand *st_command_at_tick(const StCommand *command, StTick tick);
StCommand *st_command_ref(const StCommand *command);
void st_command_unref(StCommand *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StCommand, st_command_unref)
/* A list of its own, which holds a reference to each. */
GPtrArray *st_commands_copy(const GPtrArray *commands);

const char *st_command_name(const StCommand *command);
/* False for `expect` and the commands that change data, which belong to the whole run. */
bool st_command_can_be_timed(const StCommand *command);

typedef struct {
    const char *that;              /* Empty if there is `no`. All are borrowed from the command. */
    const char *no, *pawn, *event; /* A notice or detector that mustn't occur. Each may be NULL. */
    StTick last_tick;
    bool throughout; /* Or else at some tick. */
} StExpectation;

bool st_command_is_expectation(const StCommand *command);
StExpectation st_command_expectation(const StCommand *command);
/* Such as: stock("wood") >= 40 by 6000 */
char *st_expectation_title(const StExpectation *expected);

/* Why it can't be done. It changes nothing, so a hover preview can call it. */
bool st_command_check(const StCommand *command, const StWorld *world, GError **error);
/* Checks, and only if that passes, applies. */
bool st_command_run(const StCommand *command, StWorld *world, GError **error);
/* The same in a running world, whose listener hears what comes of it. */
bool st_command_run_in(const StCommand *command, StSim *sim, GError **error);

/* Where it would act: the cells of its area that make sense, a top left
 * for each footprint. Tools use it to leave out what is blocked. */
StArea *st_command_usable_area(const StCommand *command, const StWorld *world);
