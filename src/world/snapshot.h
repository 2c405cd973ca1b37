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
/* Turns `world`, which is as `from` has it, into `to`, at a cost that follows what differs. Is
 * false, and changes nothing, where restoring would be better: if their data, size or tick differ,
 * or most entities do. */
bool st_snapshot_rewind(StWorld *world, const StSnapshot *from, const StSnapshot *to);
StTick st_snapshot_tick(const StSnapshot *snapshot);
/* The bytes that it doesn't share with `previous`, which may be NULL. */
size_t st_snapshot_size(const StSnapshot *snapshot, const StSnapshot *previous);

const StDefs *st_snapshot_defs(const StSnapshot *snapshot);
