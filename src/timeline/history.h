/* What is planned for a run: its timed commands, the futures set aside, and what must come true. */
#pragma once

#include "edit/command.h"
#include "timeline/pins.h"

typedef struct {
    char *name;
    StTick forked_at;
    GPtrArray *commands; /* StCommand: the whole of that run, from the start. */
} StBranch;

typedef struct {
    GPtrArray *commands;     /* StCommand, by tick, then in the order recorded. */
    GPtrArray *branches;     /* StBranch */
    GPtrArray *expectations; /* StCommand, all `expect`. */
    StValue *foreign;        /* An object of the keys that we don't know. */
    StPins pins;
} StHistory;

StHistory *st_history_new(void);
StHistory *st_history_copy(const StHistory *history);
void st_history_free(StHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StHistory, st_history_free)

/* Commands before `start` are errors. */
StHistory *st_history_read(const StValue *value, StTick start, GError **error);
StValue *st_history_write(const StHistory *history);

bool st_history_check_tick(StTick tick, StTick start, GError **error);
/* After the commands already at its tick. */
void st_history_record(StHistory *history, const StCommand *command);
/* Takes `commands`. */
StBranch *st_history_add_branch(StHistory *history, const char *name, StTick tick,
                                GPtrArray *commands);
/* This run, under a name that is free. */
StBranch *st_history_keep_branch(StHistory *history, StTick tick);
const StBranch *st_history_find_branch(const StHistory *history, const char *name); /* Or NULL. */
/* If commands lie after `tick`, keeps this run as a branch and goes on without them. */
void st_history_fork(StHistory *history, StTick tick);
/* The position of the first command after `tick`. */
guint st_history_first_after(const StHistory *history, StTick tick);
/* Its tick, or ST_NEVER. */
StTick st_history_next_command(const StHistory *history, StTick tick);
/* ST_NEVER past the last. */
StTick st_commands_tick_at(const GPtrArray *commands, guint position);
/* The first tick at which two lists of timed commands differ, or ST_NEVER. */
StTick st_commands_part_at(const GPtrArray *a, const GPtrArray *b);
/* The next tick after `tick` at which a run is verified: on the hour, or at a command. */
StTick st_history_next_checkpoint(const StHistory *history, StTick tick);
