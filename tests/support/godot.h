/* Checks against real Godot 4: $GODOT, else `godot4` or `godot` on the PATH, else the copy in the
 * outside reference material. Everything here aborts the test on failure. */
#pragma once

#include "world/world.h"

/* Without Godot, marks the test as skipped and is false. */
bool st_test_godot_at_hand(void);

/* Hands `question` to the `answer` function of `script`, which is named from tests/ and extends
 * godot_answer.gd. It runs in the project at that path, or in an empty one for NULL. Any error or
 * warning that Godot prints is a failure. */
StValue *st_test_godot_ask(const char *project, const char *script, const StValue *question);

/* The same, in the pack that the project's Android preset makes. */
StValue *st_test_godot_ask_packed(const char *project, const char *script, const StValue *question);

/* Compares what `dump_map` of godot_dump.gd gave with `world`: every cell of every layer, every
 * entity and every data row. */
void st_test_godot_check_dump(const StValue *dump, const StWorld *world);

/* Loads a map's scene, such as "res://steading/maps/glen.tscn", in the project at that path, and
 * checks its dump. With a NULL scene it takes the map that the exported project shows when it is
 * run. Without Godot, it marks the test as skipped. */
void st_test_godot_compare(const char *project, const char *scene, const StWorld *world);
