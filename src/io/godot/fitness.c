#include "io/godot/fitness.h"

#include "edit/problems.h"
#include "timeline/history_problems.h"

#include <glib/gi18n.h>

enum {
    PHONE_MAP_SIDE = 120,
    PHONE_ENTITIES = 500,
    ERRORS_LISTED = 5,
};

GQuark st_godot_error_quark(void)
{
    return g_quark_from_static_string("st_godot_error");
}

static void list_error(GString *out, const StProblem *problem)
{
    g_string_append(out, "\n• ");
    if (!st_cell_equal(problem->cell, ST_NO_CELL))
        g_string_append_printf(out, "%d,%d: ", problem->cell.x, problem->cell.y);
    g_string_append(out, problem->message);
}

bool st_godot_check_problems(const StGodotMap *map, GError **error)
{
    g_autoptr(GArray) problems = map->scenario != NULL
                                     ? st_history_list_problems(map->scenario->history, map->world)
                                     : st_problems_list(map->world);
    g_autoptr(GString) list = g_string_new(NULL);
    unsigned count = 0;
    for (guint i = 0; i < problems->len; i++) {
        const StProblem *problem = &g_array_index(problems, StProblem, i);
        if (problem->severity == ST_SEVERITY_ERROR && count++ < ERRORS_LISTED)
            list_error(list, problem);
    }
    if (count == 0)
        return true;
    g_autofree char *name = g_utf8_make_valid(map->name, -1);
    g_autofree char *heading = g_strdup_printf(
        ngettext("“%s” has %u error in its problem list, so nothing was exported.",
                 "“%s” has %u errors in its problem list, so nothing was exported.", count),
        name, count);
    g_set_error(error, ST_GODOT_ERROR, ST_GODOT_ERROR_PROBLEMS, "%s%s", heading, list->str);
    return false;
}

void st_godot_check_budget(const StGodotMap *map, GPtrArray *warnings)
{
    g_autofree char *name = g_utf8_make_valid(map->name, -1);
    StRect size = st_world_bounds(map->world);
    if (size.width > PHONE_MAP_SIDE || size.height > PHONE_MAP_SIDE) {
        g_ptr_array_add(
            warnings,
            g_strdup_printf(_("“%s” is %d×%d, but the phone build is made for maps up to %d×%d."),
                            name, size.width, size.height, PHONE_MAP_SIDE, PHONE_MAP_SIDE));
    }
    /* Zones and designations are cells, not nodes. */
    const StPool *pools = map->world->entities.pools;
    unsigned count =
        pools[ST_POOL_THINGS].count + pools[ST_POOL_ITEMS].count + pools[ST_POOL_PAWNS].count;
    if (count > PHONE_ENTITIES) {
        g_ptr_array_add(
            warnings, g_strdup_printf(
                          ngettext("“%s” has %u entity, but the phone build is made for up to %d.",
                                   "“%s” has %u entities, but the phone build is made for up to "
                                   "%d.",
                                   count),
                          name, count, PHONE_ENTITIES));
    }
}
