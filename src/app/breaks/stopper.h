/* Pauses play at the tick at which a breakpoint hits. */
#pragma once

#include "app/editor.h"

/* For as long as the editor lasts. Call it before there is a herald, which would otherwise play on
 * after a prompt at that same tick. */
void st_stopper_attach(StEditor *editor);
