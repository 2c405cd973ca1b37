#include "app/inspector/cell_facts.h"

#include "app/inspector/entity_facts.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/rooms.h"
#include "world/shelter.h"

#include <glib/gi18n.h>

static void add_tile(StFacts *facts, const char *name, const StWorld *world, StLayer layer,
                     StCell cell)
{
    StRow row = st_world_tile(world, layer, cell);
    if (row != 0)
        st_facts_add(facts, name, "%s", st_defs_label(world->defs, (StRegistry)layer, row));
}

static const char *roof_text(const StWorld *world, StCell cell)
{
    if (st_world_roofed(world, cell))
        return st_world_tile(world, ST_LAYER_ROOF, cell) != 0 ? _("Painted") : _("Automatic");
    if (st_world_room_at(world, cell).roofed)
        return _("None: too far from a wall");
    return st_world_tile(world, ST_LAYER_NO_ROOF, cell) != 0 ? _("Kept open") : _("None");
}

static void add_shelter(StFacts *facts, const StWorld *world, StCell cell)
{
    if (world->defs->tuning.support_loss_permille > 0)
        st_facts_add(facts, _("Support"),
                     st_world_can_bear_roof(world, cell) ? _("%d%%")
                                                         : _("%d%%, too little for a roof"),
                     st_world_support(world, cell) / 10);
    if (world->defs->digest.need_with[ST_REMEDY_WARMTH] == 0)
        return;
    st_facts_add(facts, _("Shelter"), "%s",
                 st_world_sheltered(world, cell) ? _("Sheltered")
                 : st_world_roofed(world, cell)  ? _("From the rain only")
                                                 : _("None"));
    int32_t heat = st_world_heat(world, cell) / 1000;
    if (heat > 0)
        st_facts_add(facts, _("Heat"), "+%d", heat);
}

static void add_amounts(StFacts *facts, const StWorld *world, StCell cell)
{
    int32_t dirt = st_world_amount(world, ST_AMOUNT_DIRT, cell);
    int32_t blood = st_world_amount(world, ST_AMOUNT_BLOOD, cell);
    int32_t snow = st_world_amount(world, ST_AMOUNT_SNOW, cell);
    st_facts_add(facts, _("Lamplight"), _("%d%%"), st_world_light(world, cell) / 10);
    if (blood > 0)
        st_facts_add(facts, _("Dirt"), _("%d, of which %d is blood"), dirt, blood);
    else
        st_facts_add(facts, _("Dirt"), "%d", dirt);
    if (snow > 0)
        st_facts_add(facts, _("Snow"), _("%d of %d deep"), snow, ST_DEEP_SNOW);
    if (st_world_cover(world, cell) > 0)
        st_facts_add(facts, _("Cover"), _("%d%%"), st_world_cover(world, cell) / 10);
}

static void add_owners(StFacts *facts, const StWorld *world, StCell cell)
{
    g_autoptr(GPtrArray) owners = st_world_room_owners(world, cell);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < owners->len; i++) {
        const StPawn *owner = g_ptr_array_index(owners, i);
        g_string_append(names, i > 0 ? _(", ") : "");
        g_string_append(names, st_world_text(world, owner->name));
    }
    if (owners->len > 0)
        st_facts_add(facts, owners->len == 1 ? _("Owner") : _("Owners"), "%s", names->str);
}

static void add_room(StFacts *facts, const StWorld *world, StCell cell)
{
    StRoom room = st_world_room_at(world, cell);
    if (room.cells == 0)
        return;
    StRoomFacts inside = st_world_room_facts(world, cell);
    st_facts_add_heading(facts,
                         inside.type != 0
                             ? st_defs_label(world->defs, ST_REGISTRY_ROOMS, inside.type)
                             : _("Enclosure"),
                         "");
    unsigned long count = (unsigned long)room.cells;
    st_facts_add(facts, _("Size"),
                 room.too_large ? ngettext("%'d cell, too large to roof",
                                           "%'d cells, too large to roof", count)
                                : ngettext("%'d cell", "%'d cells", count),
                 room.cells);
    if (inside.type == 0)
        return;
    add_owners(facts, world, cell);
    st_facts_add(facts, _("Beauty"), "%.1f", inside.beauty / 1000.0);
    st_facts_add(facts, _("Mean dirt"), "%.1f", inside.dirt / 1000.0);
}

void st_facts_add_cell(StFacts *facts, const StWorld *world, StCell cell)
{
    g_autofree char *place = g_strdup_printf(_("Cell (%d, %d)"), cell.x, cell.y);
    st_facts_add_heading(facts, place, "");
    add_tile(facts, _("Terrain"), world, ST_LAYER_TERRAIN, cell);
    add_tile(facts, _("Floor"), world, ST_LAYER_FLOOR, cell);
    add_tile(facts, _("Wall"), world, ST_LAYER_WALL, cell);
    st_facts_add_tool(
        facts, _("Takes"),
        &st_defs_wall(world->defs, st_world_tile(world, ST_LAYER_WALL, cell))->yield.tool);
    st_facts_add(facts, _("Roof"), "%s", roof_text(world, cell));
    add_shelter(facts, world, cell);
    add_amounts(facts, world, cell);
    add_room(facts, world, cell);
}
