/* The program as the desktop sees it: its command line, and a window for each file. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_APPLICATION (st_application_get_type())
G_DECLARE_FINAL_TYPE(StApplication, st_application, ST, APPLICATION, AdwApplication)

StApplication *st_application_new(void);
