#include "io/tiled/sheet.h"

#include "art/look.h"
#include "art/pen.h"
#include "io/png_bands.h"
#include "io/tiled/property.h"
#include "world/lookup.h"

enum {
    LEAST_COLUMNS = ST_JOIN_MASKS,
    ALL_JOINS = ST_JOIN_MASKS - 1,
    FACINGS = 4,
    /* Later rows of a layer get a single tile, as they may in the atlas. */
    VARIED_ROWS = 256,
    /* Fainter pixels, such as a shadow's, may be cut off. */
    INK_ALPHA = 96,
};

typedef struct {
    const char *kind, *id;
    StFacing facing;
    StSprite sprite;
    StRect footprint; /* Tiled stretches the tile over it. Empty for a layer's tile. */
} Tile;

struct StSheet {
    StAtlas *atlas;
    GArray *tiles;
    /* The global id of each row's first tile, and after them that of the next tile. */
    uint32_t *firsts[ST_REGISTRY_DRAWN_COUNT];
    uint32_t first_flag, first_order;
    int32_t columns, rows, pixels;
};

static uint32_t next_gid(const StSheet *sheet)
{
    return sheet->tiles->len + 1;
}

static void add_tile(StSheet *sheet, Tile tile)
{
    g_array_append_val(sheet->tiles, tile);
}

static void add_layer_tiles(StSheet *sheet, StRowRef what, Tile tile)
{
    bool varied = what.row <= VARIED_ROWS;
    bool joined = varied && what.registry == ST_REGISTRY_WALLS;
    int32_t variants = varied && !joined ? st_atlas_variant_count(sheet->atlas, what) : 1;
    for (int32_t variant = 0; variant < variants; variant++) {
        for (unsigned joins = joined ? 0 : ALL_JOINS; joins <= ALL_JOINS; joins++) {
            tile.sprite = st_tile_sprite(st_atlas_tile(sheet->atlas, what, variant, joins));
            add_tile(sheet, tile);
        }
    }
}

static void add_thing_tiles(StSheet *sheet, StRow row, Tile tile)
{
    const StDefs *defs = st_atlas_defs(sheet->atlas);
    int facings = st_defs_thing(defs, row)->gather == ST_GATHER_NONE ? FACINGS : 1;
    for (int facing = 0; facing < facings; facing++) {
        tile.facing = (StFacing)facing;
        tile.sprite = st_atlas_thing(sheet->atlas, row, tile.facing, ST_GROWTH_STAGES - 1);
        tile.footprint = st_footprint(defs, row, (StCell){0}, tile.facing);
        add_tile(sheet, tile);
    }
}

static void add_row(StSheet *sheet, StRowRef what)
{
    Tile tile = {st_tiled_kind_names[what.registry],
                 st_defs_id(st_atlas_defs(sheet->atlas), what.registry, what.row)};
    if ((int)what.registry < ST_ROW_LAYER_COUNT) {
        add_layer_tiles(sheet, what, tile);
    } else if (what.registry == ST_REGISTRY_THINGS) {
        add_thing_tiles(sheet, what.row, tile);
    } else {
        tile.footprint = st_cell_rect((StCell){0});
        tile.sprite = what.registry == ST_REGISTRY_ITEMS
                          ? st_atlas_item(sheet->atlas, what.row, 1)
                          : st_atlas_pawn(sheet->atlas, what.row, 0, ST_POSE_SOUTH);
        add_tile(sheet, tile);
    }
}

static void add_signs(StSheet *sheet)
{
    sheet->first_flag = next_gid(sheet);
    for (int layer = ST_ROW_LAYER_COUNT; layer < ST_LAYER_COUNT; layer++) {
        StTile sign = st_atlas_sign(sheet->atlas, st_look_layer_sign(layer), ALL_JOINS);
        add_tile(sheet, (Tile){st_layer_names[layer], st_layer_names[layer],
                               .sprite = st_tile_sprite(sign)});
    }
    sheet->first_order = next_gid(sheet);
    for (StMarkKind kind = 0; kind < ST_MARK_KIND_COUNT; kind++)
        add_tile(sheet, (Tile){ST_TILED_ORDER_KIND, st_mark_kind_names[kind],
                               .sprite = st_tile_sprite(st_atlas_mark(sheet->atlas, kind))});
}

StSheet *st_sheet_new(const StDefs *defs)
{
    StSheet *sheet = g_new0(StSheet, 1);
    sheet->atlas = st_atlas_new(defs);
    sheet->tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++) {
        sheet->firsts[registry] = g_new0(uint32_t, st_defs_count(defs, registry) + 2U);
        ST_ROWS_FOREACH (row, defs, registry) {
            sheet->firsts[registry][row] = next_gid(sheet);
            add_row(sheet, (StRowRef){registry, row});
            sheet->firsts[registry][row + 1] = next_gid(sheet);
        }
    }
    add_signs(sheet);

    int32_t count = (int32_t)sheet->tiles->len;
    sheet->columns = LEAST_COLUMNS;
    while (2 * sheet->columns * sheet->columns < count)
        sheet->columns *= 2;
    sheet->rows = (count + sheet->columns - 1) / sheet->columns;
    sheet->pixels = ST_ATLAS_TILE_PIXELS;
    while (sheet->pixels * MAX(sheet->columns, sheet->rows) > ST_ATLAS_MAX_PIXELS)
        sheet->pixels /= 2;
    return sheet;
}

void st_sheet_free(StSheet *sheet)
{
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        g_free(sheet->firsts[registry]);
    g_array_unref(sheet->tiles);
    st_atlas_free(sheet->atlas);
    g_free(sheet);
}

int32_t st_sheet_tile_pixels(const StSheet *sheet)
{
    return sheet->pixels;
}

/* `box` grown to hold all that is drawn. */
static StRect with_ink(cairo_surface_t *image, StRect box)
{
    cairo_surface_flush(image);
    StRect whole = {0, 0, cairo_image_surface_get_width(image),
                    cairo_image_surface_get_height(image)};
    for (int32_t y = 0; y < whole.height; y++) {
        const uint32_t *line = st_image_line(image, y);
        for (int32_t x = 0; x < whole.width; x++)
            if (line[x] >> 24 >= INK_ALPHA && !st_rect_contains(box, (StCell){x, y}))
                box = st_rect_union(box, st_cell_rect((StCell){x, y}));
    }
    return box;
}

/* A sprite that overhangs its footprint is shrunk into it, so that an object's box in Tiled is its
 * footprint and snaps to the grid. */
static void fit_to_tile(cairo_t *cr, cairo_surface_t *image, const Tile *tile, int32_t pixels)
{
    StRect footprint = {(int32_t)(-tile->sprite.x * (float)pixels),
                        (int32_t)(-tile->sprite.y * (float)pixels), tile->footprint.width * pixels,
                        tile->footprint.height * pixels};
    StRect box = with_ink(image, footprint);
    double scale = MIN((double)footprint.width / box.width, (double)footprint.height / box.height);
    cairo_translate(cr, pixels / 2.0, pixels / 2.0);
    cairo_scale(cr, scale / tile->footprint.width, scale / tile->footprint.height);
    cairo_translate(cr, -(box.x + box.width / 2.0), -(box.y + box.height / 2.0));
}

GBytes *st_sheet_draw_png(const StSheet *sheet)
{
    int32_t pixels = sheet->pixels;
    cairo_surface_t *grid = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sheet->columns * pixels,
                                                       sheet->rows * pixels);
    cairo_t *cr = cairo_create(grid);
    for (int32_t i = 0; i < (int32_t)sheet->tiles->len; i++) {
        const Tile *tile = &g_array_index(sheet->tiles, Tile, i);
        cairo_surface_t *image = st_atlas_draw_sprite(sheet->atlas, tile->sprite, pixels);
        StCell place = {i % sheet->columns * pixels, i / sheet->columns * pixels};
        cairo_save(cr);
        cairo_translate(cr, place.x, place.y);
        cairo_rectangle(cr, 0, 0, pixels, pixels);
        cairo_clip(cr);
        if (tile->footprint.width > 0)
            fit_to_tile(cr, image, tile, pixels);
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_paint(cr);
        cairo_restore(cr);
        cairo_surface_destroy(image);
    }
    cairo_destroy(cr);
    return st_png_encode(grid);
}

static void add_property(StValue *properties, const char *name, const char *text)
{
    g_autoptr(StValue) value = st_value_string(text);
    st_value_append(properties, st_tiled_property_write(name, value));
}

StValue *st_sheet_write(const StSheet *sheet, const char *image)
{
    StValue *tiles = st_value_list();
    for (guint i = 0; i < sheet->tiles->len; i++) {
        const Tile *tile = &g_array_index(sheet->tiles, Tile, i);
        StValue *properties = st_value_list();
        add_property(properties, ST_TILED_KIND_PROPERTY, tile->kind);
        if (tile->facing != ST_FACING_SOUTH)
            add_property(properties, "facing", st_facing_names[tile->facing]);
        st_value_append(tiles,
                        st_value_object_of("id", st_value_int(i), "type", st_value_string(tile->id),
                                           "properties", properties, NULL));
    }
    int64_t pixels = sheet->pixels;
    return st_value_object_of("firstgid", st_value_int(1), "name", st_value_string("Steading"),
                              "tilewidth", st_value_int(pixels), "tileheight", st_value_int(pixels),
                              "tilecount", st_value_int((int64_t)sheet->columns * sheet->rows),
                              "columns", st_value_int(sheet->columns), "objectalignment",
                              st_value_string("topleft"), "image", st_value_string(image),
                              "imagewidth", st_value_int(sheet->columns * pixels), "imageheight",
                              st_value_int(sheet->rows * pixels), "tiles", tiles, NULL);
}

/* The row's tile number `index`, or its last. */
static uint32_t tile_of(const StSheet *sheet, StRowRef what, uint32_t index)
{
    const uint32_t *first = &sheet->firsts[what.registry][what.row];
    return MIN(first[0] + index, first[1] - 1);
}

uint32_t st_sheet_cell(const StSheet *sheet, const StWorld *world, StLayer layer, StCell cell)
{
    StRowRef what = {(StRegistry)layer, st_world_tile(world, layer, cell)};
    if (what.row == 0)
        return 0;
    if ((int)layer >= ST_ROW_LAYER_COUNT)
        return sheet->first_flag + layer - ST_ROW_LAYER_COUNT;
    return tile_of(sheet, what,
                   layer == ST_LAYER_WALL
                       ? st_look_wall_joins(world, cell)
                       : (uint32_t)st_atlas_variant_at(sheet->atlas, what, cell));
}

uint32_t st_sheet_row(const StSheet *sheet, StRowRef what, StFacing facing)
{
    return tile_of(sheet, what, what.registry == ST_REGISTRY_THINGS ? facing : 0);
}

uint32_t st_sheet_order(const StSheet *sheet, StMarkKind kind)
{
    return sheet->first_order + kind;
}

StFacing st_sheet_facing(const StSheet *sheet, uint32_t gid)
{
    return g_array_index(sheet->tiles, Tile, gid - 1).facing;
}
