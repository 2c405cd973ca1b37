/* The part of diff.h that counts rather than walks. */
#include "timeline/diff.h"

#include "sim/story/storyteller.h"
#include "world/lookup.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

/* Row 0 is one that the world's data lacks. */
typedef int64_t (*RowCount)(const StWorld *world, StRow row);

static void add(StDiffer *differ, const char *label, int64_t ours, int64_t theirs)
{
    g_string_assign(differ->path, label);
    if (ours != theirs)
        st_differ_add(differ, st_value_int(ours), st_value_int(theirs));
}

static int64_t mean_mood(const StWorld *world)
{
    int64_t sum = 0;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        sum += st_pawn_is_colonist(world, pawn) ? st_pawn_mood(world, pawn) : 0;
    int64_t count = MAX(st_world_colonist_count(world), 1);
    return (sum + count / 2) / count;
}

static int64_t times_fired(const StWorld *world, StRow event)
{
    const StFiring *firing = st_event_firing(world, event);
    return firing != NULL ? firing->times : 0;
}

static int64_t stock(const StWorld *world, StRow item)
{
    return item != 0 ? st_world_stock(world, item) : 0;
}

static void add_row(StDiffer *differ, const StDefs *defs, StRowRef what, int64_t ours,
                    int64_t theirs)
{
    if (ours == theirs)
        return;
    g_autofree char *name =
        st_event_phrase(st_defs_label(defs, what.registry, what.row), _("someone"));
    g_autofree char *label = g_strdup_printf(
        what.registry == ST_REGISTRY_EVENTS ? _("Event: %s") : _("%s in stock"), name);
    add(differ, label, ours, theirs);
}

/* A renamed row is the same row. */
static StRow match(const StDefs *defs, StRegistry registry, StRow row, const StDefs *other)
{
    return st_defs_find(other, registry, st_defs_id(defs, registry, row));
}

static void add_rows(StDiffer *differ, const StWorld *ours, const StWorld *theirs,
                     StRegistry registry, RowCount count)
{
    g_autofree StRow *their_rows = g_new0(StRow, st_defs_count(ours->defs, registry) + 1U);
    ST_ROWS_FOREACH (row, ours->defs, registry)
        their_rows[row] = match(ours->defs, registry, row, theirs->defs);
    ST_ROWS_FOREACH (row, theirs->defs, registry)
        their_rows[match(theirs->defs, registry, row, ours->defs)] = row;

    g_autofree bool *matched = g_new0(bool, st_defs_count(theirs->defs, registry) + 1U);
    ST_ROWS_FOREACH (row, ours->defs, registry) {
        matched[their_rows[row]] = true;
        add_row(differ, ours->defs, (StRowRef){registry, row}, count(ours, row),
                count(theirs, their_rows[row]));
    }
    ST_ROWS_FOREACH (row, theirs->defs, registry)
        if (!matched[row])
            add_row(differ, theirs->defs, (StRowRef){registry, row}, 0, count(theirs, row));
}

GArray *st_diff_outcomes(const StWorld *ours, const StWorld *theirs)
{
    GArray *differences = st_differences_new();
    g_auto(StDiffer) differ = st_differ_new(differences, G_MAXUINT);
    add(&differ, _("Colonists"), st_world_colonist_count(ours), st_world_colonist_count(theirs));
    add(&differ, _("Deaths"), ours->globals.deaths, theirs->globals.deaths);
    add(&differ, _("Mean mood"), mean_mood(ours), mean_mood(theirs));
    add_rows(&differ, ours, theirs, ST_REGISTRY_EVENTS, times_fired);
    add_rows(&differ, ours, theirs, ST_REGISTRY_ITEMS, stock);
    return differences;
}
