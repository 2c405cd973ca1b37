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
    for (guint i = 0; i < tiles->len; i++) {
        StTile tile = g_array_index(tiles, StTile, i);
        StCell place = st_atlas_place(set->atlas, tile);
        g_autofree char *key =
            g_strdup_printf("%d:%d/%u", place.x, place.y, copy % COPIES_PER_SOURCE);
        g_string_append_printf(source, "%s = 0\n%s/custom_data_0 = %s\n", key, key, id);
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
                           "custom_data_layer_0/type = 4\n",
                           pixels, pixels);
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
