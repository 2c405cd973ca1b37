/* Changing a map's size. A frame is the new map, in the old one's cells: it may lie inside the old
 * map, around it or partly off it. */
#pragma once

#include "edit/command.h"

/* The side or corner that stays put, in reading order. */
typedef enum {
    ST_ANCHOR_TOP_LEFT,
    ST_ANCHOR_CENTRE = 4,
    ST_ANCHOR_COUNT = 9,
} StAnchor;

extern const char *const st_anchor_names[];

StRect st_resize_frame(StRect map, int32_t width, int32_t height, StAnchor anchor);
/* Translated, like "Ada, part of the zone “Pantry”, 3 things"; NULL if it drops no entity. */
char *st_resize_losses(const StWorld *world, StRect frame);
/* The frame's size must be within the limits. New cells are plain ground. */
void st_world_resize(StWorld *world, StRect frame);

/* One that may drop entities. */
StCommand *st_resize_command_new(StRect frame, GError **error);
/* False for any other command. `map` is the one that it would act on. */
bool st_command_get_frame(const StCommand *command, StRect map, StRect *frame);

/* Fails if `command` is a resize that would leave some of `recorded` (StCommand) off the map, and
 * doesn't allow for drops. */
bool st_resize_check_recorded(const StCommand *command, StRect map, const GPtrArray *recorded,
                              GError **error);
/* Rewrites `commands` (StCommand, in the order that they run), which were meant for `map`, to mean
 * the same cells after it is resized to `frame`. Gives how many of them then reach off the map. */
guint st_commands_reframe(GPtrArray *commands, StRect map, StRect frame);
