#include "io/godot/tile_set.h"

#include "art/look.h"
#include "io/godot/text.h"
#include "world/lookup.h"

/* Rows that look alike share atlas tiles, yet a tile's custom data must name its own row. So each
 * row gets a "copy" of its tiles: copy 0 is the tile itself and the rest are alternative tiles.
 * Godot keeps flip bits from 0x1000 up, so copies from there on go to further atlas sources. */
enum {
    COPIES_PER_SOURCE = 0x1000,
};

struct StGodotTileSet {
    const StAtlas *atlas;
    uint32_t *copies[ST_GODOT_LAYER_COUNT]; /* For each of a layer's kinds. */
    GPtrArray *sources;                     /* GString: each one's tile declarations. */
};

/* What a layer's cells can hold is numbered from 1: its rows, the kinds of mark, or just "set". */
static StRow count_kinds(const StDefs *defs, StGodotLayer layer)
{
    if (layer < ST_GODOT_DESIGNATION)
        return st_defs_count(defs, (StRegistry)layer);
    return layer == ST_GODOT_DESIGNATION ? ST_MARK_KIND_COUNT : 1;
}

static const char *kind_id(const StDefs *defs, StGodotLayer layer, StRow kind)
{
    if (layer < ST_GODOT_DESIGNATION)
        return st_defs_id(defs, (StRegistry)layer, kind);
    if (layer == ST_GODOT_DESIGNATION)
        return st_mark_kind_names[kind - 1];
    return st_layer_names[layer == ST_GODOT_ROOF ? ST_LAYER_ROOF : ST_LAYER_FOG];
}

static StTile kind_tile(const StAtlas *atlas, StGodotLayer layer, StRow kind, int32_t variant,
                        unsigned joins)
{
    if (layer < ST_GODOT_DESIGNATION)
        return st_atlas_tile(atlas, (StRowRef){(StRegistry)layer, kind}, variant, joins);
    if (layer == ST_GODOT_DESIGNATION)
        return st_atlas_mark(atlas, (StMarkKind)(kind - 1));
    return layer == ST_GODOT_ROOF ? st_atlas_roof(atlas, joins) : st_atlas_fog(atlas, joins);
}

/* StTile, each once. */
static GArray *kind_tiles(const StAtlas *atlas, StGodotLayer layer, StRow kind)
{
    GArray *tiles = g_array_new(false, false, sizeof(StTile));
    int32_t variants = layer < ST_GODOT_DESIGNATION
                           ? st_atlas_variant_count(atlas, (StRowRef){(StRegistry)layer, kind})
                           : 1;
    for (int32_t variant = 0; variant < variants; variant++) {
        for (unsigned joins = 0; joins < ST_JOIN_MASKS; joins++) {
            StTile tile = kind_tile(atlas, layer, kind, variant, joins);
            guint known = 0;
            while (known < tiles->len && g_array_index(tiles, StTile, known) != tile)
                known++;
            if (known == tiles->len)
                g_array_append_val(tiles, tile);
        }
    }
    return tiles;
}

/* As Godot writes a float. Things and snow aside, a floor's speed takes the terrain's place. */
static char *kind_speed(const StDefs *defs, StGodotLayer layer, StRow kind, bool *walkable)
{
    int32_t permille = layer == ST_GODOT_TERRAIN ? st_defs_terrain(defs, kind)->speed_permille
                       : layer == ST_GODOT_FLOOR ? st_defs_floor(defs, kind)->speed_permille
                       : layer == ST_GODOT_WALL  ? 0
                                                 : ST_GRID_PLAIN_SPEED;
    *walkable = permille > 0;
    return g_strdup_printf("%d.%03d", permille / 1000, permille % 1000);
}

/* Each wall is a terrain of the one terrain set. A tile that serves for any joins claims none. */
static void declare_joins(GString *source, const char *key, const StAtlas *atlas, StRow wall,
                          StTile tile)
{
    static const char *const sides[] = {"top", "right", "bottom", "left"};
    StRowRef what = {ST_REGISTRY_WALLS, wall};
    unsigned shown = ST_JOIN_MASKS - 1;
    for (int32_t variant = 0; variant < st_atlas_variant_count(atlas, what); variant++)
        for (unsigned joins = 0; joins < ST_JOIN_MASKS; joins++)
            if (st_atlas_tile(atlas, what, variant, joins) == tile)
                shown &= joins;
    g_string_append_printf(source, "%s/terrain_set = 0\n%s/terrain = %d\n", key, key, wall - 1);
    for (size_t side = 0; side < G_N_ELEMENTS(sides); side++)
        if (shown >> side & 1)
            g_string_append_printf(source, "%s/terrains_peering_bit/%s_side = %d\n", key,
                                   sides[side], wall - 1);
}

static void print_terrain_set(GString *out, const StDefs *defs)
{
    g_string_append(out, "terrain_set_0/mode = 2\n"); /* Match sides. */
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_WALLS) {
        g_autofree char *id = st_godot_quote(st_defs_id(defs, ST_REGISTRY_WALLS, row));
        g_string_append_printf(out, "terrain_set_0/terrain_%d/name = %s\n", row - 1, id);
    }
}

/* `copies_made` counts them for each tile of the atlas. */
static uint32_t declare_kind(StGodotTileSet *set, StGodotLayer layer, StRow kind,
                             uint32_t *copies_made)
{
    g_autoptr(GArray) tiles = kind_tiles(set->atlas, layer, kind);
    uint32_t copy = 0;
    for (guint i = 0; i < tiles->len; i++)
        copy = MAX(copy, copies_made[g_array_index(tiles, StTile, i)]);
    if (copy / COPIES_PER_SOURCE == set->sources->len)
        g_ptr_array_add(set->sources, g_string_new(NULL));

    GString *source = g_ptr_array_index(set->sources, copy / COPIES_PER_SOURCE);
    g_autofree char *id = st_godot_quote(kind_id(st_atlas_defs(set->atlas), layer, kind));
    bool walkable = false;
    g_autofree char *speed = kind_speed(st_atlas_defs(set->atlas), layer, kind, &walkable);
    for (guint i = 0; i < tiles->len; i++) {
        StTile tile = g_array_index(tiles, StTile, i);
        StCell place = st_atlas_place(set->atlas, tile);
        g_autofree char *key =
            g_strdup_printf("%d:%d/%u", place.x, place.y, copy % COPIES_PER_SOURCE);
        g_string_append_printf(source, "%s = 0\n", key);
        if (layer == ST_GODOT_WALL)
            declare_joins(source, key, set->atlas, kind, tile);
        g_string_append_printf(
            source, "%s/custom_data_0 = %s\n%s/custom_data_1 = %s\n%s/custom_data_2 = %s\n", key,
            id, key, walkable ? "true" : "false", key, speed);
        copies_made[tile] = copy + 1;
    }
    return copy;
}

StGodotTileSet *st_godot_tile_set_new(const StAtlas *atlas)
{
    StGodotTileSet *set = g_new0(StGodotTileSet, 1);
    set->atlas = atlas;
    set->sources = g_ptr_array_new();
    g_autofree uint32_t *copies_made =
        g_new0(uint32_t, (size_t)st_atlas_columns(atlas) * (size_t)st_atlas_rows(atlas));
    for (StGodotLayer layer = 0; layer < ST_GODOT_LAYER_COUNT; layer++) {
        StRow kinds = count_kinds(st_atlas_defs(atlas), layer);
        set->copies[layer] = g_new0(uint32_t, kinds + 1U);
        for (StRow kind = 1; kind <= kinds; kind++)
            set->copies[layer][kind] = declare_kind(set, layer, kind, copies_made);
    }
    return set;
}

void st_godot_tile_set_free(StGodotTileSet *set)
{
    for (StGodotLayer layer = 0; layer < ST_GODOT_LAYER_COUNT; layer++)
        g_free(set->copies[layer]);
    for (guint i = 0; i < set->sources->len; i++)
        g_string_free(g_ptr_array_index(set->sources, i), true);
    g_ptr_array_unref(set->sources);
    g_free(set);
}

GBytes *st_godot_tile_set_print(const StGodotTileSet *set, const char *atlas_name)
{
    int32_t pixels = st_atlas_tile_pixels(set->atlas);
    GString *out = g_string_new("[gd_resource type=\"TileSet\" format=3]\n\n");
    g_string_append_printf(out, "[ext_resource type=\"Texture2D\" path=\"%s\" id=\"atlas\"]\n",
                           atlas_name);
    for (guint i = 0; i < set->sources->len; i++) {
        const GString *tiles = g_ptr_array_index(set->sources, i);
        g_string_append_printf(out,
                               "\n[sub_resource type=\"TileSetAtlasSource\" id=\"source_%u\"]\n"
                               "texture = ExtResource(\"atlas\")\n"
                               "texture_region_size = Vector2i(%d, %d)\n%s",
                               i, pixels, pixels, tiles->str);
    }
    g_string_append_printf(out,
                           "\n[resource]\n"
                           "tile_size = Vector2i(%d, %d)\n"
                           "custom_data_layer_0/name = \"id\"\n"
                           "custom_data_layer_0/type = 4\n"
                           "custom_data_layer_1/name = \"walkable\"\n"
                           "custom_data_layer_1/type = 1\n"
                           "custom_data_layer_2/name = \"speed\"\n"
                           "custom_data_layer_2/type = 3\n",
                           pixels, pixels);
    print_terrain_set(out, st_atlas_defs(set->atlas));
    for (guint i = 0; i < set->sources->len; i++)
        g_string_append_printf(out, "sources/%u = SubResource(\"source_%u\")\n", i, i);
    return g_string_free_to_bytes(out);
}

/* The cell's tile, or 0. Of two marks, the floor's lies under the other and isn't shown. */
static StTile tile_at(const StAtlas *atlas, const StWorld *world, StGodotLayer layer, StCell cell,
                      StRow *kind)
{
    *kind = 1;
    if (layer < ST_GODOT_DESIGNATION) {
        *kind = st_world_tile(world, (StLayer)layer, cell);
        return st_look_tile(atlas, world, (StLayer)layer, cell);
    }
    if (layer > ST_GODOT_DESIGNATION)
        return st_look_tile(atlas, world, layer == ST_GODOT_ROOF ? ST_LAYER_ROOF : ST_LAYER_FOG,
                            cell);
    for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++) {
        const StMark *mark = st_world_mark_at(world, slot, cell);
        if (mark != NULL) {
            *kind = (StRow)(mark->kind + 1);
            return st_atlas_mark(atlas, mark->kind);
        }
    }
    return 0;
}

GBytes *st_godot_tile_set_encode(const StGodotTileSet *set, const StWorld *world,
                                 StGodotLayer layer)
{
    /* Little-endian 16-bit words: a version, then six for each cell. */
    StRect bounds = st_world_bounds(world);
    uint16_t *words = g_new(uint16_t, 1 + 6 * (size_t)bounds.width * (size_t)bounds.height);
    size_t length = 0;
    words[length++] = 0;
    ST_RECT_FOREACH (cell, bounds) {
        StRow kind = 0;
        StTile tile = tile_at(set->atlas, world, layer, cell, &kind);
        if (tile == 0)
            continue;
        StCell place = st_atlas_place(set->atlas, tile);
        int32_t copy = (int32_t)set->copies[layer][kind];
        const int32_t record[] = {cell.x,  cell.y,  copy / COPIES_PER_SOURCE,
                                  place.x, place.y, copy % COPIES_PER_SOURCE};
        for (size_t i = 0; i < G_N_ELEMENTS(record); i++)
            words[length++] = GUINT16_TO_LE(record[i]);
    }
    return g_bytes_new_take(words, length > 1 ? length * sizeof *words : 0);
}
