#include "defs/ids.h"

#include "base/failure.h"

#include <glib/gi18n.h>

const StRegistryGroup st_placed_registries = {
    3, {ST_REGISTRY_THINGS, ST_REGISTRY_ITEMS, ST_REGISTRY_CREATURES}};
const StRegistryGroup st_built_registries = {
    3, {ST_REGISTRY_WALLS, ST_REGISTRY_FLOORS, ST_REGISTRY_THINGS}};
const StRegistryGroup st_counted_registries = {5,
                                               {ST_REGISTRY_THINGS, ST_REGISTRY_CREATURES,
                                                ST_REGISTRY_WALLS, ST_REGISTRY_FLOORS,
                                                ST_REGISTRY_TERRAIN}};

const char *st_defs_first_id(const StDefs *defs, StRegistry registry, StRow row)
{
    StSpan was = st_defs_row(defs, registry, row)->was;
    return was.size > 0 ? st_defs_text(defs, *ST_SPAN_ITEMS(const StSpan, &defs->arena, was))
                        : st_defs_id(defs, registry, row);
}

static bool is_in(const StRegistryGroup *group, StRegistry registry)
{
    for (size_t i = 0; i < group->count; i++)
        if (group->registries[i] == registry)
            return true;
    return false;
}

/* Those that are built are all among those that are counted. */
static bool share_ids(StRegistry a, StRegistry b)
{
    return a == b || (is_in(&st_placed_registries, a) && is_in(&st_placed_registries, b)) ||
           (is_in(&st_counted_registries, a) && is_in(&st_counted_registries, b));
}

bool st_defs_check_new_id(const StDefs *defs, StRowRef row, const char *id, GError **error)
{
    if (*id == '\0' || *id == ' ' || g_str_has_suffix(id, " ") || strpbrk(id, "\t\r\n") != NULL)
        return st_fail(error, _("an id is one line of text, with no spaces around it"));
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        StRow other = share_ids(registry, row.registry) ? st_defs_find(defs, registry, id) : 0;
        /* A stand-in is there for want of just such a row. */
        if (st_defs_source(defs, registry, other) == NULL ||
            (registry == row.registry && other == row.row))
            continue;
        const char *owner = st_defs_id(defs, registry, other);
        if (st_name_equal(owner, id))
            return st_refuse(error, _("\"%s\" is taken in %s"), id, st_registries[registry].name);
        return st_refuse(error, _("\"%s\" is a former id of \"%s\" in %s"), id, owner,
                         st_registries[registry].name);
    }
    return true;
}
