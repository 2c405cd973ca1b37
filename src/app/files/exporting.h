/* Exporting the world that a window shows: the start in Design mode, the playhead in Play. */
#pragma once

#include "app/window.h"

/* These ask where. */
void st_export_godot(StWindow *window);
void st_export_save(StWindow *window);
void st_export_tmx(StWindow *window);
void st_export_tmj(StWindow *window);
void st_export_png(StWindow *window);

/* To the document's last Godot folder, in this run or an earlier one; asks if there is none. */
void st_export_again(StWindow *window);
