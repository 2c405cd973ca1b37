/* A frozen copy of a world's state, without its indexes. Any thread may restore one. */
#pragma once

#include "world/world.h"

typedef struct StSnapshot StSnapshot;

/* Shares every block that is unchanged since `previous`, which may be NULL. */
StSnapshot *st_snapshot_new(const StWorld *world, const StSnapshot *previous);
StSnapshot *st_snapshot_ref(const StSnapshot *snapshot);
void st_snapshot_unref(StSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSnapshot, st_snapshot_unref)

StWorld *st_snapshot_restore(const StSnapshot *snapshot);
StTick st_snapshot_tick(const StSnapshot *snapshot);
/* The bytes that it doesn't share with `previous`, which may be NULL. */
size_t st_snapshot_size(const StSnapshot *snapshot, const StSnapshot *previous);
