/* Named stamps, kept between runs: a JSON file each in the user's data folder. */
#pragma once

#include "edit/clip.h"

GStrv st_stamps_list(void); /* In alphabetical order. */
bool st_stamps_has(const char *name);
/* It replaces one of that name. */
bool st_stamps_save(const char *name, const StClip *clip, GError **error);
StClip *st_stamps_load(const char *name, const StDefs *defs, GError **error);
bool st_stamps_delete(const char *name, GError **error);
