/* A world's colonists by name, as a list model. It holds keys, so it outlives any one world.
 *
 * Signal "refreshed": whoever shows one of its pawns should look at it again. */
#pragma once

#include "app/editor.h"

#define ST_TYPE_ROSTER_MODEL (st_roster_model_get_type())
G_DECLARE_FINAL_TYPE(StRosterModel, st_roster_model, ST, ROSTER_MODEL, GObject)

StRosterModel *st_roster_model_new(void);
/* Its items change only when colonists came, went or were renamed, and then it is true. */
bool st_roster_model_refresh(StRosterModel *self, const StWorld *world);

/* Of GtkStringObject: the names. */
GListModel *st_roster_model_get_names(StRosterModel *self);
/* 0 past the end. */
StKey st_roster_model_get_key(StRosterModel *self, guint position);
/* GTK_INVALID_LIST_POSITION if it isn't listed. */
guint st_roster_model_find(StRosterModel *self, StKey pawn);
/* NULL past the end, and for one who has gone since the last refresh. */
const StPawn *st_roster_model_get_pawn(StRosterModel *self, const StWorld *world, guint position);
