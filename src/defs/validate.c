#include "defs/validate.h"

#include "base/failure.h"

#include <glib/gi18n.h>

static bool check_thing(const StDefs *defs, StRow row, GError **error)
{
    const StThingDef *thing = st_defs_thing(defs, row);
    if (thing->slots > 0 && (thing->width > 1 || thing->height > 1))
        return st_fail(error, _("a container takes up one cell; set its width and height to 1"));
    if (thing->rest_permille > 0 && thing->speed_permille == 0)
        return st_fail(error, _("nobody could get into a solid bed; give it a speed"));
    if (thing->gather != ST_GATHER_NONE && thing->yield.work_ticks == 0)
        return st_fail(error, _("a plant needs gather_ticks above 0"));
    return true;
}

static bool check_item(const StDefs *defs, StRow row, GError **error)
{
    StRow plant = st_defs_item(defs, row)->plant;
    const StThingDef *thing = st_defs_thing(defs, plant);
    if (plant != 0 && (thing->gather == ST_GATHER_NONE || thing->width > 1 || thing->height > 1 ||
                       thing->speed_permille == 0))
        return st_fail(error, _("its plant must be one cell, walkable, and chopped or harvested"));
    return true;
}

bool st_defs_validate(const StDefs *defs, GError **error)
{
    static const struct {
        StRegistry registry;
        bool (*check)(const StDefs *defs, StRow row, GError **error);
    } checks[] = {
        {ST_REGISTRY_THINGS, check_thing},
        {ST_REGISTRY_ITEMS, check_item},
    };

    if (st_defs_count(defs, ST_REGISTRY_TERRAIN) == 0)
        return st_fail(error, _("there must be at least one terrain"));
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        StRegistry registry = checks[i].registry;
        ST_ROWS_FOREACH (row, defs, registry) {
            if (!checks[i].check(defs, row, error)) {
                st_error_in_member(error, st_defs_id(defs, registry, row));
                return st_error_in_member(error, st_registries[registry].name);
            }
        }
    }
    return true;
}
