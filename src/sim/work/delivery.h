/* Bringing materials to building sites. One load serves several that lie close together. */
#pragma once

#include "sim/work/providers.h"

StJob st_delivery_job(StWorkSearch *search, const StMark *site);
