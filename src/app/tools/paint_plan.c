/* Plans for laying and erasing one material. */
#include "app/tools/plan.h"

#include "world/lookup.h"

#include <glib/gi18n.h>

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
                                        "with", with, NULL),
                     .picks_cells = ghost->layer == ST_LAYER_ROOF && ghost->what.row != 0};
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
        return ghost->mark == ST_MARK_HUNT
                   ? (Request){"designate",
                               st_value_object_of("order", st_value_string("hunt"), NULL),
                               .picks_cells = true}
                   : take_away(settings);
    }
}

void st_plan_lay(StPlan *plan, StGhost ghost, const StArea *area)
{
    if (area->runs->len == 0)
        return;
    Request request = request_for(plan->world, plan->settings, &ghost, ST_NO_CELL);
    st_plan_add(plan, request.name, area, request.arguments);
    st_plan_charge(plan, &ghost, area);
    st_plan_show(plan, ghost, st_area_copy(area));
}

/* The cells that it could take, which may be none. `error` is then set if `check` knows why. */
static StArea *add_usable(StPlan *plan, const StGhost *ghost, const StArea *area, StCell anchor,
                          GError **error)
{
    Request request = request_for(plan->world, plan->settings, ghost, anchor);
    g_autoptr(StValue) arguments =
        request.arguments != NULL ? request.arguments : st_value_object();
    g_autoptr(StCommand) command =
        st_command_new(request.name, area, st_value_ref(arguments), NULL);
    StArea *usable =
        request.picks_cells ? st_command_usable_area(command, plan->world) : st_area_copy(area);
    /* With no usable cell the whole area stays, so that `check` says what is in the way. */
    if (request.picks_cells && usable->runs->len > 0) {
        st_command_unref(command);
        command = st_command_new(request.name, usable, st_value_ref(arguments), NULL);
    }
    if (!st_document_check(st_editor_get_document(plan->editor), command, error))
        g_array_set_size(usable->runs, 0);
    if (usable->runs->len > 0)
        g_ptr_array_add(plan->commands, g_steal_pointer(&command));
    return usable;
}

static StRect footprint_of(const StPlan *plan, const StGhost *ghost)
{
    return ghost->what.registry == ST_REGISTRY_THINGS && ghost->what.row != 0
               ? st_footprint(plan->world->defs, ghost->what.row, (StCell){0}, ghost->facing)
               : (StRect){0, 0, 1, 1};
}

/* The top lefts of the mirrored footprints, less those that would overlap a part of the ghost. */
static StArea *image_of(const StPlan *plan, const StTransform *image, const StArea *area,
                        StRect footprint)
{
    StRect landed = st_transform_rect(image, footprint);
    StCell corner = st_transform_cell(image, (StCell){0});
    g_autoptr(StArea) mirrored = st_transform_area(image, area);
    g_autoptr(StArea) corners =
        st_area_shift(mirrored, (StCell){landed.x - corner.x, landed.y - corner.y});
    g_autoptr(GArray) reach = g_array_new(FALSE, FALSE, sizeof(StRect));
    for (const StGhost *part = &plan->ghost; part != NULL && part->area != NULL;
         part = part->next) {
        for (guint i = 0; i < part->area->runs->len; i++) {
            StRect run = g_array_index(part->area->runs, StRect, i);
            StRect around = {run.x - footprint.width + 1, run.y - footprint.height + 1,
                             run.width + 2 * footprint.width - 2, 2 * footprint.height - 1};
            g_array_append_val(reach, around);
        }
    }
    g_autoptr(StArea) taken = st_area_new((const StRect *)reach->data, reach->len);
    g_autoptr(StArea) free = st_area_subtract(corners, taken);
    const StArea *selection = plan->settings->selection;
    return selection != NULL ? st_area_intersect(free, selection)
                             : st_area_clip(free, st_world_bounds(plan->world));
}

/* Tiles that block clear the plants under them, and a door takes a wall's place: unless those are
 * locked. Takes `area`. */
static StArea *spare_locked(const StPlan *plan, const StGhost *ghost, StArea *area)
{
    const StWorld *world = plan->world;
    unsigned locked = plan->settings->locked;
    StRowRef what = ghost->what;
    bool buries = locked & ST_SHOW_THINGS && ghost->kind == ST_GHOST_TILES && what.row != 0 &&
                  (ghost->layer == ST_LAYER_WALL ||
                   (ghost->layer == ST_LAYER_TERRAIN &&
                    st_defs_terrain(world->defs, what.row)->speed_permille == 0));
    bool breaches = locked & ST_SHOW_WALLS && ghost->kind == ST_GHOST_PLACE;
    if (!buries && !breaches)
        return area;
    StArea *spared = st_area_new(NULL, 0);
    ST_AREA_FOREACH (cell, area)
        if (buries ? st_world_thing_at(world, cell) == NULL
                   : st_world_tile(world, ST_LAYER_WALL, cell) == 0)
            st_area_append(spared, cell);
    st_area_free(area);
    return spared;
}

static StArea *all_images_of(const StArea *area, const StTransform *images, int count)
{
    StArea *all = st_area_copy(area);
    for (int i = 1; i < count; i++) {
        g_autoptr(StArea) before = all;
        g_autoptr(StArea) mirrored = st_transform_area(&images[i], area);
        all = st_area_union(before, mirrored);
    }
    return all;
}

static void refuse_ghost(StPlan *plan, StGhost ghost, const StArea *area, const GError *error)
{
    const StArea *selection = plan->settings->selection;
    g_autoptr(StArea) selected = selection != NULL ? st_area_intersect(area, selection) : NULL;
    bool outside = selected != NULL && selected->runs->len == 0;
    /* Translators: %s is a material or an order, like "Chop". */
    g_autofree char *unfit =
        g_strdup_printf(_("no cell here takes “%s”"), plan->settings->material->label);
    st_plan_refuse(plan, area,
                   error != NULL ? error->message
                   : outside     ? _("this is outside the selection; Ctrl+Shift+A selects nothing")
                                 : unfit);
    plan->aimless = error == NULL && !outside;
    ghost.area = plan->ghost.area;
    ghost.refused = true;
    plan->ghost = ghost;
}

static void note_limit(StPlan *plan, const StGhost *ghost)
{
    int32_t most = ghost->what.registry == ST_REGISTRY_THINGS
                       ? st_defs_thing(plan->world->defs, ghost->what.row)->max_placed
                       : 0;
    if (most > 0)
        st_plan_note(plan, _("%d on the map, of at most %d"),
                     (int)st_world_count(plan->world, ghost->what), most);
}

void st_plan_painting(StPlan *plan, const StArea *area, StCell anchor, bool erase)
{
    const StToolSettings *settings = plan->settings;
    StGhost laying = laying_ghost(settings);
    if (!st_plan_require_layer(plan, &laying, area))
        return;
    StGhost ghost = erase ? erasing_ghost(settings) : laying;
    StTransform images[ST_MAX_MIRROR_IMAGES];
    int count = st_mirror_images(settings->mirror, st_world_bounds(plan->world), images);
    /* Tiles don't turn, so one command does for all their images. */
    bool as_one = ghost.kind == ST_GHOST_TILES || ghost.kind == ST_GHOST_AREA;
    g_autoptr(StArea) cells = all_images_of(area, images, as_one ? count : 1);

    g_autoptr(GError) error = NULL;
    for (int i = 0; i < (as_one ? 1 : count); i++) {
        StGhost part = ghost;
        if (settings->shelf == ST_SHELF_THINGS)
            part.facing = st_orient_facing(images[i].orientation, ghost.facing);
        g_autoptr(StArea) wanted =
            spare_locked(plan, &part, image_of(plan, &images[i], cells, footprint_of(plan, &part)));
        if (wanted->runs->len == 0)
            continue;
        g_autoptr(StArea) usable =
            add_usable(plan, &part, wanted, st_transform_cell(&images[i], anchor),
                       error == NULL ? &error : NULL);
        st_plan_charge(plan, &part, usable);
        if (usable->runs->len > 0)
            st_plan_show(plan, part, g_steal_pointer(&usable));
    }
    note_limit(plan, &ghost);
    if (plan->commands->len == 0)
        refuse_ghost(plan, ghost, area, error);
    else if (settings->selection != NULL)
        st_plan_note(plan, "%s", _("within the selection"));
}
