/* The plan of the room tool. */
#include "app/tools/plan.h"
#include "edit/area_algebra.h"
#include "edit/room.h"

#include <glib/gi18n.h>

static StGhost ghost_for(const StPlan *plan, StRowRef what, StFacing facing)
{
    bool tiles = (int)what.registry < ST_ROW_LAYER_COUNT;
    return (StGhost){.kind = plan->settings->blueprint ? ST_GHOST_MARK
                             : tiles                   ? ST_GHOST_TILES
                                                       : ST_GHOST_PLACE,
                     .layer = tiles ? (StLayer)what.registry : ST_LAYER_TERRAIN,
                     .mark = ST_MARK_BUILD,
                     .what = what,
                     .facing = facing,
                     .plain = true};
}

/* A blueprint passes over the floor that is there, so its cost must too. */
static StArea *floor_to_lay(const StPlan *plan, const StArea *floor, StRow row)
{
    if (!plan->settings->blueprint)
        return st_area_copy(floor);
    const char *id = st_defs_id(plan->world->defs, ST_REGISTRY_FLOORS, row);
    g_autoptr(StCommand) command = st_command_new(
        "designate", floor,
        st_value_object_of("order", st_value_string("build"), "what", st_value_string(id), NULL),
        NULL);
    return st_command_usable_area(command, plan->world);
}

static void build(StPlan *plan, const StRoomWish *wish, const StRoomLayout *layout)
{
    if (layout->plants->runs->len > 0)
        st_plan_add(plan, "remove", layout->plants,
                    st_value_object_of("only", st_value_string("things"), NULL));
    st_plan_lay(plan, (StGhost){.kind = ST_GHOST_TILES, .layer = ST_LAYER_WALL, .plain = true},
                layout->rock);
    if (wish->floor != 0) {
        g_autoptr(StArea) floor = floor_to_lay(plan, layout->floor, wish->floor);
        st_plan_lay(plan, ghost_for(plan, (StRowRef){ST_REGISTRY_FLOORS, wish->floor}, 0), floor);
    }
    st_plan_lay(plan, ghost_for(plan, (StRowRef){ST_REGISTRY_WALLS, wish->wall}, 0), layout->walls);
    for (guint i = 0; i < layout->fittings->len; i++) {
        StFitting fitting = g_array_index(layout->fittings, StFitting, i);
        g_autoptr(StArea) cell = st_area_new_cell(fitting.cell);
        st_plan_lay(plan,
                    ghost_for(plan, (StRowRef){ST_REGISTRY_THINGS, fitting.row}, fitting.facing),
                    cell);
    }
    /* Its outline, and the tint of a roof if it will have one. */
    g_autoptr(StArea) whole = st_area_new_rect(layout->rect, false);
    st_plan_show(plan,
                 (StGhost){.kind = ST_GHOST_TILES,
                           .layer = ST_LAYER_ROOF,
                           .what.row = layout->roofing == ST_ROOFING_ROOFED},
                 st_area_subtract(whole, layout->unsupported));
}

static void note_verdict(StPlan *plan, const StRoomLayout *layout)
{
    st_plan_note_size(plan, layout->rect);
    int open = (int)st_area_size(layout->unsupported);
    if (open > 0)
        st_plan_note(plan,
                     ngettext("roofed but for %d cell too far from a wall",
                              "roofed but for %d cells too far from a wall", (unsigned long)open),
                     open);
    else if (layout->roofing == ST_ROOFING_ROOFED)
        st_plan_note(plan, "%s", _("roofed"));
    else if (layout->roofing == ST_ROOFING_TOO_LARGE)
        st_plan_note(plan, _("no roof: %'d cells inside, and the most is %'d"), layout->cells,
                     plan->world->defs->tuning.max_roofed_cells);
    else
        st_plan_note(plan, "%s",
                     layout->roofing == ST_ROOFING_OPEN ? _("no roof: the walls don’t close")
                                                        : _("no roof: a cell is marked “No roof”"));
    if (!layout->has_door)
        st_plan_note(plan, "%s", _("no place for a door"));
    plan->doubtful = layout->roofing != ST_ROOFING_ROOFED || open > 0 || !layout->has_door;
}

static StRow chosen_row(const StPlan *plan, StShelf shelf)
{
    const StMaterial *material =
        st_toolbox_get_for_room(st_editor_get_toolbox(plan->editor), shelf);
    bool usable =
        material != NULL && (!plan->settings->blueprint || st_material_can_be_blueprint(material));
    return usable ? material->ghost.what.row : 0;
}

static bool require_layers(StPlan *plan, const StArea *outline)
{
    for (StRegistry registry = ST_REGISTRY_FLOORS; registry <= ST_REGISTRY_THINGS; registry++) {
        StGhost ghost = ghost_for(plan, (StRowRef){registry}, 0);
        if (!st_plan_require_layer(plan, &ghost, outline))
            return false;
    }
    return true;
}

/* Each is laid out on the map as it is, so a mirror image that meets an earlier room is left out.
 */
static bool meets(const StRect *rooms, int count, StRect rect)
{
    for (int i = 0; i < count; i++)
        if (st_rect_intersect(st_rect_grow(rooms[i], -1), rect).width > 0)
            return true;
    return false;
}

void st_plan_room(StPlan *plan, StRect rect)
{
    plan->title = C_("undo step", "Room");
    const StToolSettings *settings = plan->settings;
    g_autoptr(StArea) outline = st_area_new_rect(rect, true);
    StRoomWish wish = {.wall = chosen_row(plan, ST_SHELF_WALLS),
                       .floor = chosen_row(plan, ST_SHELF_FLOORS),
                       .door_side = settings->facing,
                       .blueprint = settings->blueprint,
                       .bedroom = settings->bedroom};
    if (wish.wall == 0)
        st_plan_refuse(plan, outline, _("choose a wall that can be built"));
    if (wish.wall == 0 || !require_layers(plan, outline))
        return;

    StTransform images[ST_MAX_MIRROR_IMAGES];
    StRect rooms[ST_MAX_MIRROR_IMAGES];
    int built = 0;
    int count = st_mirror_images(settings->mirror, st_world_bounds(plan->world), images);
    for (int i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        wish.rect = st_transform_rect(&images[i], rect);
        wish.mirrored = images[i].orientation;
        g_autoptr(StRoomLayout) layout = st_room_lay_out(plan->world, &wish, &error);
        if (layout == NULL) {
            st_plan_refuse(plan, outline, error->message);
            return;
        }
        if (meets(rooms, built, st_rect_grow(layout->rect, 1)))
            continue;
        if (built == 0)
            note_verdict(plan, layout);
        rooms[built++] = layout->rect;
        build(plan, &wish, layout);
    }
}
