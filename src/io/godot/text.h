/* Users' text as it may appear in Godot's files and paths. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* As a string literal of a scene, resource or project file. */
char *st_godot_quote(const char *text);

/* As close to `name` as a file name can be in Godot and on any desktop; never empty. */
char *st_godot_file_stem(const char *name);
