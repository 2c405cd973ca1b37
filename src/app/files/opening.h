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
void st_open_sample(StWindow *window);
void st_open_new(StWindow *window, const StGenerateOptions *options);
