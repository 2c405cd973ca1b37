#include "edit/generate.h"

#include "base/failure.h"
#include "edit/generate_camp.h"
#include "edit/generate_land.h"
#include "edit/generate_nodes.h"

#include <glib/gi18n.h>

const char *const st_template_names[] = {"blank", "generated", NULL};

static bool check_pawns(const StWorld *world, int32_t pawns, GError **error)
{
    if (pawns < 0)
        return st_fail(error, _("the number of pawns can't be negative"));
    if (!st_world_check_room(world, (size_t)pawns, (size_t)pawns, error))
        return false;
    if (pawns > world->globals.width * world->globals.height)
        return st_refuse(error, _("a map of %d×%d has no room for %d pawns; make it larger"),
                         world->globals.width, world->globals.height, pawns);
    return true;
}

StWorld *st_generate(const StDefs *defs, const StGenerateOptions *options, GError **error)
{
    if (!st_world_check_size(options->width, options->height, error))
        return NULL;
    g_autoptr(StWorld) world = st_world_new(defs, options->width, options->height, options->seed);
    if (options->template_kind == ST_TEMPLATE_BLANK)
        return g_steal_pointer(&world);

    if (!check_pawns(world, options->pawns, error))
        return NULL;
    StCamp camp = st_camp_plan(world, options->pawns);
    st_generate_land(world, options, camp.clearing);
    st_generate_nodes(world, camp.clearing);
    st_camp_build(world, &camp);
    return g_steal_pointer(&world);
}
