/* Differences in three columns: what, the other run's value and ours.
 *
 * It emits "revealed" with a cell's x and y when a row that has a place is activated. */
#pragma once

#include "timeline/differences.h"

#include <adwaita.h>

#define ST_TYPE_DIFFERENCE_LIST (st_difference_list_get_type())
G_DECLARE_FINAL_TYPE(StDifferenceList, st_difference_list, ST, DIFFERENCE_LIST, AdwBin)

/* `name` is its accessible name, and `value_pixels` the width of each column of values. */
StDifferenceList *st_difference_list_new(const char *name, int value_pixels);
void st_difference_list_set_headings(StDifferenceList *self, const char *theirs, const char *ours);
/* Both hold StDifference, and may be NULL. With no rows, it says `if_empty`. */
void st_difference_list_show(StDifferenceList *self, const GArray *outcomes, const GArray *fields,
                             const char *if_empty);
