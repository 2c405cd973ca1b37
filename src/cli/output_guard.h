/* Checks on where a subcommand is about to write, made before it does any work. `force` is the
 * value of --force, which allows any file to be replaced. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ST_OUTPUT_FRESH_COLONY, /* Owes nothing to a file that is there, so it replaces none. */
    ST_OUTPUT_COLONY,
    ST_OUTPUT_OTHER, /* Doesn't replace a colony file. */
} StOutputKind;

/* Its folder must exist, and it may not be one of `inputs`, which is NULL-terminated or NULL. */
bool st_output_check(const char *path, StOutputKind kind, char **inputs, bool force,
                     GError **error);

/* For a folder, which is made if need be. */
bool st_output_check_folder(const char *path, GError **error);
/* However they are spelled or linked, and whether or not they exist yet. */
bool st_same_file(const char *a, const char *b);
