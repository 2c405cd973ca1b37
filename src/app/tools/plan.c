#include "app/tools/plan.h"

#include "world/lookup.h"

typedef struct {
    const char *name;
    StValue *arguments; /* Or NULL. */
    bool picks_cells;   /* It passes over the cells where it makes no sense. */
} Request;

static StGhost laying_ghost(const StToolSettings *settings)
{
    StGhost ghost = settings->material->ghost;
    if (settings->shelf == ST_SHELF_THINGS)
        ghost.facing = settings->facing;
    if (settings->blueprint && st_material_can_be_blueprint(settings->material)) {
        ghost.kind = ST_GHOST_MARK;
        ghost.mark = ST_MARK_BUILD;
    }
    return ghost;
}

static bool erases_blueprints(const StToolSettings *settings)
{
    return settings->blueprint && st_material_can_be_blueprint(settings->material);
}

static StGhost erasing_ghost(const StToolSettings *settings)
{
    StGhost ghost = settings->material->ghost;
    if (ghost.kind != ST_GHOST_TILES || erases_blueprints(settings))
        return (StGhost){.kind = ST_GHOST_AREA};
    /* Every cell has some terrain. */
    const StDefs *defs = settings->material->defs;
    ghost.what.row = ghost.layer == ST_LAYER_TERRAIN
                         ? MAX(1, st_defs_find_role(defs, ST_REGISTRY_TERRAIN, ST_ROLE_GROUND))
                         : 0;
    return ghost;
}

static StValue *id_of(const StWorld *world, StRowRef what)
{
    return st_value_string(st_defs_id(world->defs, what.registry, what.row));
}

static Request paint(const StWorld *world, const StGhost *ghost)
{
    StValue *with = ghost->what.row == 0                     ? st_value_null()
                    : (int)ghost->layer < ST_ROW_LAYER_COUNT ? id_of(world, ghost->what)
                                                             : st_value_bool(true);
    return (Request){"paint",
                     st_value_object_of("layer", st_value_string(st_layer_names[ghost->layer]),
                                        "with", with, NULL)};
}

static void add_subject(StValue *arguments, const StWorld *world, const StGhost *ghost)
{
    st_value_add(arguments, "what", id_of(world, ghost->what));
    if (ghost->facing != ST_FACING_SOUTH)
        st_value_add(arguments, "facing", st_value_string(st_facing_names[ghost->facing]));
}

static Request place(const StWorld *world, const StGhost *ghost, int32_t count)
{
    StValue *arguments = st_value_object();
    add_subject(arguments, world, ghost);
    if (ghost->what.registry == ST_REGISTRY_ITEMS)
        st_value_add(arguments, "count",
                     st_value_int(MIN(count, st_defs_item(world->defs, ghost->what.row)->stack)));
    return (Request){"place", arguments, .picks_cells = true};
}

static Request designate(const StWorld *world, const StGhost *ghost)
{
    StValue *arguments =
        st_value_object_of("order", st_value_string(st_mark_kind_names[ghost->mark]), NULL);
    if (ghost->mark == ST_MARK_BUILD)
        add_subject(arguments, world, ghost);
    return (Request){"designate", arguments, .picks_cells = true};
}

static Request zone(const StWorld *world, const StGhost *ghost, StCell anchor)
{
    StValue *arguments =
        st_value_object_of("kind", st_value_string(st_zone_kind_names[ghost->zone]), NULL);
    if (ghost->zone == ST_ZONE_GROWING)
        st_value_add(arguments, "crop", id_of(world, ghost->what));
    const StZone *begun_on =
        st_world_contains(world, anchor) ? st_world_zone_at(world, anchor) : NULL;
    if (begun_on != NULL && begun_on->kind == ghost->zone &&
        (ghost->zone != ST_ZONE_GROWING || begun_on->crop == ghost->what.row))
        st_value_add(arguments, "name", st_value_string(st_world_text(world, begun_on->name)));
    return (Request){"zone", arguments, .picks_cells = true};
}

static Request take_away(const StToolSettings *settings)
{
    if (settings->shelf == ST_SHELF_ORDERS || erases_blueprints(settings))
        return (Request){"designate", st_value_object_of("order", st_value_string("cancel"), NULL)};
    if (settings->shelf == ST_SHELF_ZONES)
        return (Request){"unzone"};
    const char *only = settings->shelf == ST_SHELF_THINGS  ? "things"
                       : settings->shelf == ST_SHELF_ITEMS ? "items"
                                                           : "pawns";
    return (Request){"remove", st_value_object_of("only", st_value_string(only), NULL)};
}

static Request request_for(const StWorld *world, const StToolSettings *settings,
                           const StGhost *ghost, StCell anchor)
{
    switch (ghost->kind) {
    case ST_GHOST_TILES:
        return paint(world, ghost);
    case ST_GHOST_PLACE:
        return place(world, ghost, settings->count);
    case ST_GHOST_MARK:
        return designate(world, ghost);
    case ST_GHOST_ZONE:
        return zone(world, ghost, anchor);
    default:
        return take_away(settings);
    }
}

static StCommand *command_over(const Request *request, const StArea *area, GError **error)
{
    StValue *arguments = request->arguments != NULL ? st_value_ref(request->arguments) : NULL;
    return st_command_new(request->name, area, arguments, error);
}

StPlan *st_plan_new(StDocument *document, const StToolSettings *settings, const StArea *area,
                    StCell anchor, bool erase)
{
    const StWorld *world = st_document_get_world(document);
    StPlan *plan = g_new0(StPlan, 1);
    plan->ghost = erase ? erasing_ghost(settings) : laying_ghost(settings);
    Request request = request_for(world, settings, &plan->ghost, anchor);

    g_autoptr(GError) error = NULL;
    g_autoptr(StCommand) command = command_over(&request, area, &error);
    g_autoptr(StArea) usable =
        command != NULL && request.picks_cells ? st_command_usable_area(command, world) : NULL;
    /* With no usable cell the whole area stays, so that `check` says what is in the way. */
    if (usable != NULL && usable->runs->len > 0) {
        st_command_unref(command);
        command = command_over(&request, usable, &error);
        plan->area = g_steal_pointer(&usable);
    } else {
        plan->area = st_area_copy(area);
    }
    st_value_unref(request.arguments);

    if (command != NULL && st_document_check(document, command, &error))
        plan->command = g_steal_pointer(&command);
    else
        plan->refusal = g_strdup(error->message);
    plan->ghost.area = plan->area;
    plan->ghost.refused = plan->command == NULL;
    return plan;
}

void st_plan_free(StPlan *plan)
{
    if (plan == NULL)
        return;
    g_clear_pointer(&plan->command, st_command_unref);
    g_free(plan->refusal);
    st_area_free(plan->area);
    g_free(plan);
}
