/* Where a door would let someone out. */
#pragma once

#include "edit/problems/audit.h"

/* Offers one in a wall between the space around `inside` and other open ground. */
void st_audit_offer_door(const StAudit *audit, StProblem *problem, StCell inside);
