/* Asking the user for a folder that has to do with data. */
#pragma once

#include "app/files/file_queue.h"

/* Moves the document's data into a new data folder, or has it use one that is there. */
void st_choose_data_folder(StWindow *window);

/* A sandbox hides the data folder of the job's file. Offers to ask for the folder that holds both,
 * and then goes on to `granted`. */
void st_ask_for_grant(StWindow *window, StFileJob *job, StFileStep granted);
