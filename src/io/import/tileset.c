#include "io/import/tileset.h"

#include "base/names.h"
#include "io/import/tiled_tree.h"
#include "io/tiled/property.h"

#include <glib/gi18n.h>

enum {
    MAX_PIXELS = 1 << 20,
    ANCHORS_A_ROW = 3,
};

/* Row by row over the tile. */
static const char *const anchor_names[] = {"topleft",     "top",   "topright",   "left",
                                           "center",      "right", "bottomleft", "bottom",
                                           "bottomright", NULL};

/* "trees/oak.png" gives "oak". */
static char *stem_of(const char *path)
{
    g_autofree char *base = g_path_get_basename(path);
    char *dot = strrchr(base, '.');
    return g_utf8_make_valid(base, dot != NULL ? dot - base : -1);
}

static int32_t read_pixels(const StValue *object, const char *key, GError **failure)
{
    return (int32_t)st_tiled_whole(object, key, 0, 0, MAX_PIXELS, failure);
}

static void free_tile(StTiledTile *tile)
{
    g_free(tile->name);
    g_free(tile);
}

static void read_tile(StTileset *tileset, const StMember *member, StLosses *losses,
                      GError **failure)
{
    const StValue *value = member->value;
    int64_t keyed_id = member->key != NULL ? g_ascii_strtoll(member->key, NULL, 10) : 0;
    int64_t id = st_tiled_whole(value, "id", keyed_id, 0, ST_TILED_ID_MASK, failure);

    StTiledTile *tile = g_new0(StTiledTile, 1);
    g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER((guint)id), tile);
    tile->class_name = st_tiled_class(value, failure);
    tile->image = st_tiled_text(value, "image", NULL, failure);
    tile->region.x = read_pixels(value, "x", failure);
    tile->region.y = read_pixels(value, "y", failure);
    tile->region.width = read_pixels(value, "width", failure);
    tile->region.height = read_pixels(value, "height", failure);
    tile->animated = st_value_get(value, "animation") != NULL;
    tile->collides = st_value_get(value, "objectgroup") != NULL;

    /* Tiled gives tiles no names, so a property or the image's file stands in. */
    g_autoptr(StValue) properties = st_tiled_properties(
        value, (const char *const[]){"name", ST_TILED_KIND_PROPERTY, "facing", NULL}, losses);
    if (tile->class_name != NULL)
        tile->kind = st_value_get_string(properties, ST_TILED_KIND_PROPERTY);
    const char *facing = st_value_get_string(properties, "facing");
    if (facing != NULL && tile->kind == NULL)
        st_losses_name(losses, ST_LOSS_PROPERTY, "facing");
    else if (facing != NULL)
        tile->facing = (StFacing)MAX(st_name_choose(st_facing_names, facing, NULL), 0);
    tile->name = g_strdup(st_value_get_string(properties, "name"));
    if (tile->name == NULL && tile->image != NULL)
        tile->name = stem_of(tile->image);
}

static void read_anchor(StTileset *tileset, GError **failure)
{
    const char *name = st_tiled_text(tileset->tree, "objectalignment", "", failure);
    int anchor = st_name_choose(anchor_names, name, NULL);
    if (anchor < 0)
        anchor = st_name_choose(anchor_names, "bottomleft", NULL);
    int column = anchor % ANCHORS_A_ROW;
    int row = anchor / ANCHORS_A_ROW;
    tileset->anchor_x = column / 2.0;
    tileset->anchor_y = row / 2.0;
}

StTileset *st_tileset_read(const StValue *tree, GFile *file, StLosses *losses, GError **error)
{
    GError *failure = NULL;
    g_autoptr(StTileset) tileset = g_new0(StTileset, 1);
    tileset->tree = st_value_ref(tree);
    tileset->file = g_object_ref(file);
    tileset->tiles = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)free_tile);

    g_autofree char *file_name = g_file_get_basename(file);
    const char *name = st_tiled_text(tree, "name", "", &failure);
    tileset->name = *name != '\0' ? g_strdup(name) : stem_of(file_name);
    tileset->image = st_tiled_text(tree, "image", NULL, &failure);
    tileset->tile_width = read_pixels(tree, "tilewidth", &failure);
    tileset->tile_height = read_pixels(tree, "tileheight", &failure);
    tileset->margin = read_pixels(tree, "margin", &failure);
    tileset->spacing = read_pixels(tree, "spacing", &failure);
    const char *transparent = st_tiled_text(tree, "transparentcolor", NULL, &failure);
    tileset->transparent =
        transparent != NULL ? g_ascii_strtoll(transparent + (*transparent == '#'), NULL, 16) : -1;
    read_anchor(tileset, &failure);
    st_value_unref(st_tiled_properties(tree, NULL, losses));

    const StValue *tiles = st_tiled_list(tree, "tiles", &failure);
    for (uint32_t i = 0; i < tiles->length && failure == NULL; i++)
        read_tile(tileset, &tiles->members[i], losses, &failure);

    if (failure != NULL) {
        g_propagate_prefixed_error(error, failure, _("tileset \"%s\": "), tileset->name);
        return NULL;
    }
    return g_steal_pointer(&tileset);
}

void st_tileset_free(StTileset *tileset)
{
    g_free(tileset->name);
    g_hash_table_unref(tileset->tiles);
    g_object_unref(tileset->file);
    st_value_unref(tileset->tree);
    g_free(tileset);
}

const StTiledTile *st_tileset_tile(StTileRef tile)
{
    static const StTiledTile plain = {0};
    const StTiledTile *described =
        tile.tileset != NULL ? g_hash_table_lookup(tile.tileset->tiles, GUINT_TO_POINTER(tile.id))
                             : NULL;
    return described != NULL ? described : &plain;
}
