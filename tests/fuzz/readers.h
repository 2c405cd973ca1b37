/* Each of our readers, fed arbitrary bytes. Refusing them is fine; but whatever is taken must list
 * its problems, save, open again the same, and simulate with the invariants intact. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name; /* Also the folder of its inputs. */
    /* Whether the bytes were taken. `scratch` is a folder for it to write in. */
    bool (*read)(const char *bytes, size_t size, const char *scratch);
} StReader;

/* It ends with one that has no name. */
extern const StReader st_readers[];
