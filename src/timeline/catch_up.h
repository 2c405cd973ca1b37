/* A replay being wound to a tick on a worker thread. */
#pragma once

#include "timeline/replay.h"

#include <gio/gio.h>

#define ST_TYPE_CATCH_UP (st_catch_up_get_type())
G_DECLARE_FINAL_TYPE(StCatchUp, st_catch_up, ST, CATCH_UP, GObject)

/* Takes `replay`. It emits "progressed" now and then and "finished" once, both on this thread and
 * neither after it is cancelled. */
StCatchUp *st_catch_up_start(StReplay *replay, StTick tick);
/* It may have finished at the old tick already. */
void st_catch_up_retarget(StCatchUp *self, StTick tick);
double st_catch_up_get_progress(StCatchUp *self);
/* Once it has finished. */
StReplay *st_catch_up_take_replay(StCatchUp *self);
/* Also drops the caller's reference. */
void st_catch_up_cancel(StCatchUp *self);
