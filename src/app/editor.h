/* What the parts of one window share: the open document, and how the user is looking at it.
 *
 * Signals, without arguments but for the last:
 *   "opened"             another document took the place of the last; the next three follow
 *   "changed"            as the document's, or its name changed
 *   "view-changed"       as the document's
 *   "selection-changed"
 *   "revealed"           the map should bring the selection into the middle
 *   "hover-changed"      or the cells pointed at did
 *   "shown-changed"      a layer was shown or hidden
 *   "finish-typing"      whoever holds a half-typed value must submit it now
 *   "message"            a sentence of plain text for the user */
#pragma once

#include "app/player.h"
#include "app/tools/toolbox.h"

#define ST_TYPE_EDITOR (st_editor_get_type())
G_DECLARE_FINAL_TYPE(StEditor, st_editor, ST, EDITOR, GObject)

typedef struct {
    StCell cell; /* Or ST_NO_CELL. */
    StKey pawn;  /* Or 0. A selected pawn is followed wherever it goes. */
} StSelection;

#define ST_NO_SELECTION ((StSelection){.cell = {-1, -1}})

typedef struct {
    unsigned layers; /* StShow flags. */
    bool grid;
    bool night;
} StShown;

/* Both take `scenario`. `clock` is the player's; `file` is NULL for a document that has none. */
StEditor *st_editor_new(GtkWidget *clock, StScenario *scenario, const char *name);
void st_editor_open(StEditor *self, StScenario *scenario, const char *name, GFile *file);

StDocument *st_editor_get_document(StEditor *self);
const StWorld *st_editor_get_world(StEditor *self); /* Good until the next signal. */
StPlayer *st_editor_get_player(StEditor *self);
StToolbox *st_editor_get_toolbox(StEditor *self);

const char *st_editor_get_name(StEditor *self); /* Without a suffix. */
GFile *st_editor_get_file(StEditor *self);
void st_editor_set_file(StEditor *self, const char *name, GFile *file);

/* Each makes a command as st_command_new does and submits it, or tells the user why it can't. */
bool st_editor_do(StEditor *self, const char *name, const StArea *area, StValue *arguments);
bool st_editor_submit(StEditor *self, const StCommand *command);
/* In Play mode, which it enters. */
void st_editor_fire(StEditor *self, const char *event);
void st_editor_say(StEditor *self, const char *message);
/* Call it before whatever reads the document, or changes what a typed value would act on. */
void st_editor_finish_typing(StEditor *self);

/* False, and tells the user so, while the document needs repair. */
bool st_editor_check_repaired(StEditor *self);

void st_editor_set_mode(StEditor *self, StMode mode);
void st_editor_set_playing(StEditor *self, bool playing);
/* These pause. */
void st_editor_seek(StEditor *self, StTick tick);
void st_editor_step(StEditor *self, StTick ticks);

StSelection st_editor_get_selection(StEditor *self);
const StPawn *st_editor_get_selected_pawn(StEditor *self); /* NULL unless it is in the world. */
void st_editor_select(StEditor *self, StSelection selection);
/* Selects it and shows it, unless it is nowhere. */
void st_editor_reveal(StEditor *self, StSelection selection);

StCell st_editor_get_hovered(StEditor *self); /* ST_NO_CELL off the map. */
void st_editor_set_hovered(StEditor *self, StCell cell);

/* Lights cells on the map while a panel's row is pointed at; none puts them out. */
void st_editor_point_at(StEditor *self, const StCell *cells, size_t count);
const GArray *st_editor_get_pointed(StEditor *self); /* StCell; some may be off the map. */

StShown st_editor_get_shown(StEditor *self);
void st_editor_set_shown(StEditor *self, StShown shown);
