/* Keeps a window's document in step with its data folder: with the other windows that use it, and
 * with what other programs write there. */
#pragma once

#include "app/files/data_banner.h"
#include "app/files/shared_folder.h"
#include "app/window.h"

StFolderWatch *st_folder_watch_new(StWindow *window, StDataBanner *banner);
void st_folder_watch_free(StFolderWatch *watch);

/* NULL unless the document has a folder on disk. */
StSharedFolder *st_folder_watch_get_shared(StFolderWatch *watch);
/* Queues a look at the disk, as it does whenever the monitor fires or the window gets the focus. */
void st_folder_watch_check(StFolderWatch *watch);
/* The same, but a question that the user has put off is asked again. */
void st_folder_watch_check_for_saving(StFolderWatch *watch);
