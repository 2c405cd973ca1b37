/* Keeps a draft of a window's unsaved work, and removes it once the work is saved or given up. */
#pragma once

#include "app/files/vault.h"
#include "app/window.h"

#define ST_TYPE_DRAFTER (st_drafter_get_type())
G_DECLARE_FINAL_TYPE(StDrafter, st_drafter, ST, DRAFTER, GObject)

StDrafter *st_drafter_new(StWindow *window);
/* When the window goes. */
void st_drafter_stop(StDrafter *self);

/* Goes on with the draft that the document has just been recovered from. */
void st_drafter_adopt(StDrafter *self, StAutosave *draft);
/* Whether there are changes that no draft has. Only then does its timer run. */
bool st_drafter_is_due(StDrafter *self);
/* Without waiting for its time, if one is due. */
void st_drafter_write_now(StDrafter *self);

/* Blocks until what every window has asked for is on disk. */
void st_drafters_wait(void);
