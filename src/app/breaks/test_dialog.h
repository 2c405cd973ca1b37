/* Saves the run with one expectation, as a file for `steading-cli test`. */
#pragma once

#include "app/window.h"

void st_test_dialog_show(StWindow *window);
