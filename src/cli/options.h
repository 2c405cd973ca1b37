/* Reading a subcommand's options. */
#pragma once

#include "base/clock.h"
#include "cli/subcommand.h"

#include <stdbool.h>
#include <stdint.h>

/* Values are taken as bytes, so that they don't depend on the locale. */
#define ST_OPTION(name, letter, target, help, placeholder)                                         \
    {                                                                                              \
        name, letter, 0, G_OPTION_ARG_FILENAME, target, help, placeholder                          \
    }
#define ST_FLAG(name, target, help)                                                                \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_NONE, target, help, NULL                                          \
    }

/* Fills in `entries`, which may be NULL, and gives the operands: as many as the subcommand takes,
 * else NULL. --help prints and exits. */
GStrv st_options_parse(const StSubcommand *subcommand, const GOptionEntry *entries,
                       char **arguments, GError **error);

/* `text` is the value of `option`, or NULL if it wasn't given. */
bool st_option_require(const char *option, const char *text, GError **error);
/* These two leave their result as it is for NULL. */
bool st_option_number(const char *option, const char *text, int64_t least, int64_t most,
                      int64_t *number, GError **error);
bool st_option_choice(const char *option, const char *text, const char *const *choices, int *choice,
                      GError **error);
/* Where a run from `start` ends, by the values of --ticks and --days, of which it needs one. */
bool st_option_end(const char *ticks, const char *days, StTick start, StTick *end, GError **error);
