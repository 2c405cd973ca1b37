/* What the detectors find in the run so far. It looks only while it is in view and time stands
 * still. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_FINDINGS_LIST (st_findings_list_get_type())
G_DECLARE_FINAL_TYPE(StFindingsList, st_findings_list, ST, FINDINGS_LIST, StPanel)
