#include "app/tools/material.h"

#include "app/choice_label.h"
#include "art/icon.h"
#include "sim/work/bills.h"
#include "sim/work/work_order.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(StMaterial, st_material, G_TYPE_OBJECT)

static void st_material_finalize(GObject *object)
{
    g_free(ST_MATERIAL(object)->label);
    st_defs_unref(ST_MATERIAL(object)->defs);
    G_OBJECT_CLASS(st_material_parent_class)->finalize(object);
}

static void st_material_class_init(StMaterialClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_material_finalize;
}

static void st_material_init(StMaterial *self G_GNUC_UNUSED)
{
}

typedef struct {
    GPtrArray *materials;
    const StDefs *defs;
} Stock;

static void add(const Stock *stock, StShelf shelf, const char *label, StGhost ghost)
{
    StMaterial *material = g_object_new(ST_TYPE_MATERIAL, NULL);
    material->shelf = shelf;
    material->label = g_strdup(label);
    material->ghost = ghost;
    material->defs = st_defs_ref(stock->defs);
    g_ptr_array_add(stock->materials, material);
}

static void add_rows(const Stock *stock, StShelf shelf, StRegistry registry)
{
    bool tiles = (int)registry < ST_ROW_LAYER_COUNT;
    ST_ROWS_FOREACH (row, stock->defs, registry)
        add(stock, shelf, st_defs_label(stock->defs, registry, row),
            (StGhost){.kind = tiles ? ST_GHOST_TILES : ST_GHOST_PLACE,
                      .layer = tiles ? (StLayer)registry : ST_LAYER_TERRAIN,
                      .what = {registry, row}});
}

static StAisle group_of_thing(const StDefs *defs, StRow row)
{
    const StThingDef *def = st_defs_thing(defs, row);
    if (def->machine.kind != ST_MACHINE_NONE)
        return ST_AISLE_MACHINES;
    if (st_row_is_bench(defs, row))
        return ST_AISLE_WORKSTATIONS;
    return def->gather != ST_GATHER_NONE ? ST_AISLE_NATURE
           : def->slots > 0              ? ST_AISLE_STORES
                                         : ST_AISLE_FURNITURE;
}

static StAisle group_of_item(const StDefs *defs, StRow row)
{
    const StItemDef *def = st_defs_item(defs, row);
    if (def->nutrition > 0 || def->drink)
        return ST_AISLE_FOOD;
    return def->slot != ST_SLOT_NONE || def->tool.kind != ST_TOOL_KIND_NONE || def->kit > 0
               ? ST_AISLE_GEAR
               : ST_AISLE_MATERIALS;
}

static int by_shelf_and_group(gconstpointer a, gconstpointer b)
{
    const StMaterial *first = *(StMaterial *const *)a;
    const StMaterial *second = *(StMaterial *const *)b;
    return first->shelf != second->shelf ? (int)first->shelf - (int)second->shelf
                                         : (int)first->group - (int)second->group;
}

static void sort_into_groups(const Stock *stock)
{
    enum {
        MOST_UNGROUPED = 48
    };
    const StDefs *defs = stock->defs;
    if (defs->packs->length == 1 && st_defs_count(defs, ST_REGISTRY_THINGS) <= MOST_UNGROUPED &&
        st_defs_count(defs, ST_REGISTRY_ITEMS) <= MOST_UNGROUPED)
        return;
    for (guint i = 0; i < stock->materials->len; i++) {
        StMaterial *material = stock->materials->pdata[i];
        if (material->shelf == ST_SHELF_THINGS)
            material->group = group_of_thing(defs, material->ghost.what.row);
        else if (material->shelf == ST_SHELF_ITEMS)
            material->group = group_of_item(defs, material->ghost.what.row);
    }
    g_ptr_array_sort(stock->materials, by_shelf_and_group); /* It is stable. */
}

static void add_flag(const Stock *stock, const char *label, StLayer layer)
{
    add(stock, ST_SHELF_ROOFS, label,
        (StGhost){.kind = ST_GHOST_TILES, .layer = layer, .what.row = 1});
}

static void add_zone(const Stock *stock, const char *label, StZoneKind kind, StRow crop)
{
    add(stock, ST_SHELF_ZONES, label,
        (StGhost){.kind = ST_GHOST_ZONE, .zone = kind, .what = {ST_REGISTRY_ITEMS, crop}});
}

static void add_zones(const Stock *stock)
{
    add_zone(stock, _("Stockpile"), ST_ZONE_STOCKPILE, 0);
    add_zone(stock, _("Sleeping spot"), ST_ZONE_SLEEPING, 0);
    ST_ROWS_FOREACH (crop, stock->defs, ST_REGISTRY_ITEMS) {
        if (st_defs_item(stock->defs, crop)->plant == 0)
            continue;
        /* Translators: a growing zone; %s is its crop. */
        g_autofree char *label =
            g_strdup_printf(_("%s field"), st_defs_label(stock->defs, ST_REGISTRY_ITEMS, crop));
        add_zone(stock, label, ST_ZONE_GROWING, crop);
    }
}

static void add_orders(const Stock *stock)
{
    static const StMarkKind kinds[] = {ST_MARK_MINE, ST_MARK_CHOP, ST_MARK_HARVEST,
                                       ST_MARK_DECONSTRUCT};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        add(stock, ST_SHELF_ORDERS, st_choice_label(st_mark_kind_names[kinds[i]]),
            (StGhost){.kind = ST_GHOST_MARK, .mark = kinds[i]});
    if (st_work_row(stock->defs, ST_PROVIDER_HUNTING) != 0)
        add(stock, ST_SHELF_ORDERS, _("Hunt"),
            (StGhost){.kind = ST_GHOST_AREA, .mark = ST_MARK_HUNT});
    add(stock, ST_SHELF_ORDERS, _("Cancel order"), (StGhost){.kind = ST_GHOST_AREA});
}

GPtrArray *st_materials_new(const StDefs *defs)
{
    Stock stock = {g_ptr_array_new_with_free_func(g_object_unref), defs};
    add_rows(&stock, ST_SHELF_TERRAIN, ST_REGISTRY_TERRAIN);
    add_rows(&stock, ST_SHELF_FLOORS, ST_REGISTRY_FLOORS);
    add_rows(&stock, ST_SHELF_WALLS, ST_REGISTRY_WALLS);
    add_flag(&stock, _("Roof"), ST_LAYER_ROOF);
    add_flag(&stock, _("No roof"), ST_LAYER_NO_ROOF);
    add_flag(&stock, _("Fog"), ST_LAYER_FOG);
    add_zones(&stock);
    add_rows(&stock, ST_SHELF_THINGS, ST_REGISTRY_THINGS);
    add_rows(&stock, ST_SHELF_ITEMS, ST_REGISTRY_ITEMS);
    add_rows(&stock, ST_SHELF_CREATURES, ST_REGISTRY_CREATURES);
    add_orders(&stock);
    sort_into_groups(&stock);
    return stock.materials;
}

/* The row with its id, or that was renamed from it; or 0. */
static StRow row_under(const StDefs *defs, const StMaterial *material)
{
    StRowRef what = material->ghost.what;
    return st_defs_find(defs, what.registry, st_defs_id(material->defs, what.registry, what.row));
}

bool st_material_succeeds(const StMaterial *now, const StMaterial *before)
{
    const StGhost *fresh = &now->ghost;
    const StGhost *old = &before->ghost;
    if (now->shelf != before->shelf || fresh->kind != old->kind || fresh->layer != old->layer ||
        fresh->zone != old->zone || fresh->mark != old->mark)
        return false;
    if (now->shelf == ST_SHELF_ROOFS || old->what.row == 0)
        return true;
    StRow row = row_under(now->defs, before);
    /* After a rename is undone, only the earlier data knows both ids. */
    return row != 0 ? row == fresh->what.row : row_under(before->defs, now) == old->what.row;
}

static cairo_surface_t *draw_cancel_icon(int32_t pixels)
{
    cairo_surface_t *icon = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(icon);
    cairo_scale(cr, pixels, pixels);
    cairo_arc(cr, 0.5, 0.5, 0.3, 0, 2 * G_PI);
    cairo_move_to(cr, 0.29, 0.29);
    cairo_line_to(cr, 0.71, 0.71);
    cairo_set_source_rgb(cr, 0.84, 0.3, 0.27);
    cairo_set_line_width(cr, 0.11);
    cairo_stroke(cr);
    cairo_destroy(cr);
    return icon;
}

cairo_surface_t *st_material_draw_icon(const StMaterial *material, int32_t pixels)
{
    const StGhost *ghost = &material->ghost;
    if (material->shelf == ST_SHELF_ROOFS)
        return ghost->layer == ST_LAYER_ROOF      ? st_icon_roof(pixels)
               : ghost->layer == ST_LAYER_NO_ROOF ? st_icon_no_roof(pixels)
                                                  : st_icon_fog(pixels);
    if (ghost->what.row != 0)
        return st_icon_row(material->defs, ghost->what, pixels);
    if (ghost->mark == ST_MARK_HUNT)
        return st_icon_hunt(pixels);
    if (ghost->kind == ST_GHOST_ZONE)
        return st_icon_zone(ghost->zone, pixels);
    return ghost->kind == ST_GHOST_MARK ? st_icon_mark(ghost->mark, pixels)
                                        : draw_cancel_icon(pixels);
}

bool st_material_can_be_blueprint(const StMaterial *material)
{
    bool buildable_shelf = material->shelf == ST_SHELF_FLOORS ||
                           material->shelf == ST_SHELF_WALLS || material->shelf == ST_SHELF_THINGS;
    return buildable_shelf && st_defs_build(material->defs, material->ghost.what) != NULL;
}
