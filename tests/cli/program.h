/* Driving the real steading-cli. Each test runs in a scratch folder of its own, which is the
 * working folder, so file names are plain. Everything here aborts the test on failure. */
#pragma once

#include "base/value.h"
#include "support/scratch.h"

#include <gio/gio.h>

typedef struct {
    int status;
    char *out, *err;
    bool killed; /* Then `status` is the signal. */
} StOutcome;

void st_outcome_free(StOutcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StOutcome, st_outcome_free)

/* In place of g_test_init and g_test_add_func. */
void st_cli_test_init(int *argc, char ***argv);
void st_cli_test_add(const char *name, GTestFunc test);

/* `line` is split into arguments as a shell would. `input` may be NULL. */
StOutcome *st_cli(const char *line, const char *input);
/* The same, but `confine` is called in the new process first, and the program may be killed. */
StOutcome *st_cli_confined(const char *line, const char *input, GSpawnChildSetupFunc confine,
                           gpointer data);
/* It must succeed and, unless `out` is NULL, print just that. */
void st_cli_succeeds(const char *line, const char *input, const char *out);
/* It must end with `status`, and say something on stderr that `pattern`, a regex, finds. */
void st_cli_fails(const char *line, const char *input, int status, const char *pattern);
/* It must succeed and print JSON. */
StValue *st_cli_json(const char *line);

/* A blank 20×12 colony, edited by `script`, in which ' stands for ". */
void st_cli_make_colony(const char *path, const char *script);

void st_assert_finds(const char *pattern, const char *text);
void st_assert_holds_text(const char *path, const char *text);
