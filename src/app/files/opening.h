/* Bringing another document into a window. It is read first, and only when that has succeeded is
 * the user asked about their unsaved work. */
#pragma once

#include "app/files/file_queue.h"

/* These ask for their files. */
void st_open(StWindow *window);
void st_open_import(StWindow *window);
void st_open_import_with_legend(StWindow *window);

/* A file named like another program's map is imported. */
void st_open_file(StWindow *window, GFile *file);
/* Reloads the document's file, which it must have. The second is for when the user has already
 * given up their changes. */
void st_open_again(StWindow *window);
void st_open_again_unasked(StWindow *window);
void st_open_sample(StWindow *window, const char *name);
void st_open_new(StWindow *window, const StGenerateOptions *options);
