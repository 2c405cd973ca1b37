/* The user's preferences and what the windows remember. The keys are in the schema in data/. */
#pragma once

#include <gio/gio.h>

/* Shared by the whole program, on its main thread. */
GSettings *st_settings(void);
