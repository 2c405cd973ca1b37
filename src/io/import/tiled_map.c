#include "io/import/tiled_map.h"

#include "base/bisect.h"
#include "base/failure.h"
#include "defs/rows.h"
#include "io/files.h"
#include "io/import/tiled_tree.h"
#include "io/json.h"
#include "io/tiled/property.h"
#include "world/world.h"

#include <glib/gi18n.h>

enum {
    FARTHEST_CELL = 1 << 28,
};

typedef struct {
    uint32_t first_gid;
    const StTileset *tileset;
} Range;

typedef struct {
    StTiledMap *map;
    GFile *file;
    StLosses *losses;
    GHashTable *tilesets;  /* GFile to StTileset, so that each is read once. */
    GHashTable *templates; /* GFile to StTiledObject */
    int64_t cells;
    int64_t objects;
    GError *failure; /* The first; reading winds down once it is set. */
} Reader;

static void clear_object(StTiledObject *object)
{
    g_clear_pointer(&object->points, g_array_unref);
}

static void free_object(StTiledObject *object)
{
    clear_object(object);
    g_free(object);
}

static void clear_layer(StTiledLayer *layer)
{
    g_array_unref(layer->chunks);
    g_array_unref(layer->objects);
}

/* Like Tiled, it takes a file that can't be opened as empty: a map often travels without them. */
static const StValue *load_tree(Reader *reader, GFile *file, const char *path, const char *type)
{
    g_autoptr(GBytes) bytes = st_file_read(file, NULL);
    StValue *tree = NULL;
    if (bytes == NULL) {
        st_losses_name(reader->losses, ST_LOSS_MISSING_FILE, path);
    } else {
        gsize length = 0;
        const char *text = g_bytes_get_data(bytes, &length);
        tree = st_tiled_tree_parse(text, length, type, &reader->failure);
    }
    if (tree == NULL)
        tree = st_value_object();
    g_ptr_array_add(reader->map->trees, tree);
    return tree;
}

static const StTileset *add_tileset(Reader *reader, const StValue *tree, GFile *file)
{
    StTileset *tileset = reader->failure == NULL
                             ? st_tileset_read(tree, file, reader->losses, &reader->failure)
                             : NULL;
    if (tileset != NULL)
        g_ptr_array_add(reader->map->tilesets, tileset);
    return tileset;
}

/* `entry`, written in `file`, is a tileset or refers to one. */
static Range read_range(Reader *reader, const StValue *entry, GFile *file)
{
    Range range = {
        (uint32_t)st_tiled_whole(entry, "firstgid", 1, 1, ST_TILED_ID_MASK, &reader->failure)};
    const char *source = st_tiled_text(entry, "source", NULL, &reader->failure);
    if (source == NULL || reader->failure != NULL) {
        range.tileset = add_tileset(reader, entry, file);
        return range;
    }

    g_autoptr(GFile) external = st_tiled_resolve(file, source);
    range.tileset = g_hash_table_lookup(reader->tilesets, external);
    if (range.tileset == NULL) {
        range.tileset =
            add_tileset(reader, load_tree(reader, external, source, "tileset"), external);
        g_hash_table_insert(reader->tilesets, g_object_ref(external), (gpointer)range.tileset);
        g_prefix_error(&reader->failure, "%s: ", source);
    }
    return range;
}

static bool find_tile(const Range *ranges, guint count, uint32_t gid, StTileRef *tile,
                      GError **error)
{
    ST_BISECT(next, count, ranges[next].first_gid <= gid);
    if (next == 0)
        return st_fail(error, _("tile %u belongs to no tileset"), gid);
    *tile = (StTileRef){ranges[next - 1].tileset, gid - ranges[next - 1].first_gid};
    return true;
}

bool st_tiled_map_find_tile(const StTiledMap *map, uint32_t gid, StTileRef *tile, GError **error)
{
    return find_tile((const Range *)map->ranges->data, map->ranges->len, gid, tile, error);
}

static void read_outline(Reader *reader, const StValue *value, StTiledObject *object)
{
    GError **failure = &reader->failure;
    if (st_tiled_flag(value, "point", false, failure))
        object->outline = ST_OUTLINE_POINT;
    if (st_tiled_flag(value, "ellipse", false, failure))
        object->outline = ST_OUTLINE_ELLIPSE;

    bool closed = st_value_get(value, "polygon") != NULL;
    const StValue *points = st_tiled_list(value, closed ? "polygon" : "polyline", failure);
    if (points->length == 0)
        return;
    object->outline = closed ? ST_OUTLINE_POLYGON : ST_OUTLINE_POLYLINE;
    clear_object(object);
    object->points = g_array_sized_new(FALSE, FALSE, sizeof(StTiledPoint), points->length);
    for (uint32_t i = 0; i < points->length; i++) {
        StTiledPoint point = {0};
        point.x = st_tiled_number(points->members[i].value, "x", 0, failure);
        point.y = st_tiled_number(points->members[i].value, "y", 0, failure);
        g_array_append_val(object->points, point);
    }
}

static bool has_property(const StValue *properties, const char *name)
{
    for (uint32_t i = 0; i < properties->length; i++)
        if (g_strcmp0(st_value_get_string(properties->members[i].value, "name"), name) == 0)
            return true;
    return false;
}

/* A tile of ours that is an entity, or that plans one; or a zone that we exported. */
static bool is_record(const Reader *reader, const StValue *value, const StTiledObject *object)
{
    static const char *const entity_kinds[] = {"thing", "item", "creature", ST_TILED_ORDER_KIND,
                                               NULL};
    const char *kind = st_tileset_tile(object->tile)->kind;
    bool is_zone = kind == NULL && reader->map->colony != NULL && object->class_name != NULL &&
                   st_name_is_among(st_zone_kind_names, object->class_name);
    if (kind == NULL && !is_zone)
        return false;
    const StValue *properties = st_value_get(value, "properties");
    return (kind != NULL && g_strv_contains(entity_kinds, kind)) ||
           (properties != NULL && has_property(properties, is_zone ? "key" : "order"));
}

/* Changes only what `value` gives, so that it can be laid over a template. */
static void read_object_over(Reader *reader, const StValue *value, const Range *ranges,
                             guint range_count, StTiledObject *object)
{
    GError **failure = &reader->failure;
    const char *class_name = st_tiled_class(value, failure);
    object->class_name = class_name != NULL ? class_name : object->class_name;
    object->name = st_tiled_text(value, "name", object->name, failure);
    object->position.x = st_tiled_number(value, "x", 0, failure);
    object->position.y = st_tiled_number(value, "y", 0, failure);
    object->width = st_tiled_number(value, "width", object->width, failure);
    object->height = st_tiled_number(value, "height", object->height, failure);
    object->degrees = st_tiled_number(value, "rotation", object->degrees, failure);
    object->visible = st_tiled_flag(value, "visible", object->visible, failure);
    read_outline(reader, value, object);

    uint32_t gid = (uint32_t)st_tiled_whole(value, "gid", 0, 0, UINT32_MAX, failure);
    if ((gid & ST_TILED_ID_MASK) != 0 && *failure == NULL) {
        object->flipped = gid > ST_TILED_ID_MASK;
        find_tile(ranges, range_count, gid & ST_TILED_ID_MASK, &object->tile, failure);
    }
    object->visible |= reader->map->colony != NULL;
    if (is_record(reader, value, object)) {
        object->record = st_tiled_list(value, "properties", failure);
        reader->map->has_records = true;
        return;
    }

    g_autoptr(StValue) properties =
        st_tiled_properties(value, (const char *const[]){"count", "crop", NULL}, reader->losses);
    /* The user's game may mean something else by these, so a misfit is lost and not an error. */
    g_autoptr(GError) misfit = NULL;
    object->count =
        (int32_t)st_tiled_whole(properties, "count", object->count, 1, ST_MAX_COUNT, &misfit);
    object->crop = st_tiled_text(properties, "crop", object->crop, &misfit);
    if (misfit != NULL)
        st_losses_name(reader->losses, ST_LOSS_PROPERTY, misfit->message);
}

static const StTiledObject *load_template(Reader *reader, const char *path)
{
    g_autoptr(GFile) file = st_tiled_resolve(reader->file, path);
    StTiledObject *object = g_hash_table_lookup(reader->templates, file);
    if (object != NULL)
        return object;

    object = g_new0(StTiledObject, 1);
    object->visible = true;
    g_hash_table_insert(reader->templates, g_object_ref(file), object);
    const StValue *tree = load_tree(reader, file, path, "template");
    const StValue *tileset = st_value_get(tree, "tileset");
    Range range = tileset != NULL ? read_range(reader, tileset, file) : (Range){0};
    read_object_over(reader, st_value_get(tree, "object"), &range, tileset != NULL ? 1 : 0, object);
    g_prefix_error(&reader->failure, "%s: ", path);
    return object;
}

static void read_object(Reader *reader, const StValue *value, StTiledLayer *layer)
{
    const char *path = st_tiled_text(value, "template", NULL, &reader->failure);
    StTiledObject object =
        path != NULL ? *load_template(reader, path) : (StTiledObject){.visible = true};
    if (object.points != NULL)
        g_array_ref(object.points);

    const GArray *ranges = reader->map->ranges;
    read_object_over(reader, value, (const Range *)ranges->data, ranges->len, &object);
    object.position.x += layer->offset.x;
    object.position.y += layer->offset.y;
    g_array_append_val(layer->objects, object);
}

static void read_objects(Reader *reader, const StValue *value, StTiledLayer *layer)
{
    const StValue *objects = st_tiled_list(value, "objects", &reader->failure);
    reader->objects += objects->length;
    if (reader->objects > ST_MAX_ENTITIES && reader->failure == NULL)
        (void)st_exceed(&reader->failure, _("the map passes the limit of %d objects"),
                        ST_MAX_ENTITIES);

    for (uint32_t i = 0; i < objects->length && reader->failure == NULL; i++) {
        const StValue *object = objects->members[i].value;
        int64_t id = st_tiled_whole(object, "id", i + 1, 0, INT32_MAX, &reader->failure);
        if (reader->failure == NULL)
            read_object(reader, object, layer);
        g_prefix_error(&reader->failure, _("object %d: "), (int)id);
    }
}

static void read_chunk(Reader *reader, const StValue *value, StTiledLayer *layer)
{
    GError **failure = &reader->failure;
    const StTiledMap *map = reader->map;
    StTiledChunk chunk = {0};
    chunk.rect.x = (int32_t)st_tiled_whole(value, "x", 0, -FARTHEST_CELL, FARTHEST_CELL, failure);
    chunk.rect.y = (int32_t)st_tiled_whole(value, "y", 0, -FARTHEST_CELL, FARTHEST_CELL, failure);
    chunk.rect.width = (int32_t)st_tiled_whole(value, "width", map->width, 1, INT32_MAX, failure);
    chunk.rect.height =
        (int32_t)st_tiled_whole(value, "height", map->height, 1, INT32_MAX, failure);
    const StValue *data = st_value_get(value, "data");
    if (*failure != NULL || !st_world_check_size(chunk.rect.width, chunk.rect.height, failure))
        return;

    StRect inside = st_rect_intersect(chunk.rect, (StRect){0, 0, map->width, map->height});
    reader->cells += (int64_t)chunk.rect.width * chunk.rect.height;
    if (data == NULL || data->kind != ST_VALUE_STRING)
        (void)st_fail(failure, _("data: expected tile ids, which are whole numbers from 0"));
    else if (!map->infinite && memcmp(&inside, &chunk.rect, sizeof inside) != 0)
        (void)st_fail(failure, _("it reaches outside the map, which is %d×%d"), map->width,
                      map->height);
    else if (reader->cells > ST_TILED_MAX_CELLS)
        (void)st_exceed(failure, _("the layers pass the limit of %d cells in all"),
                        ST_TILED_MAX_CELLS);
    else
        chunk.data = data->text;
    g_array_append_val(layer->chunks, chunk);
}

static void read_tiles(Reader *reader, const StValue *value, StTiledLayer *layer)
{
    layer->encoding = st_tiled_text(value, "encoding", "csv", &reader->failure);
    layer->compression = st_tiled_text(value, "compression", "", &reader->failure);
    const StValue *chunks = st_tiled_list(value, "chunks", &reader->failure);
    for (uint32_t i = 0; i < chunks->length && reader->failure == NULL; i++)
        read_chunk(reader, chunks->members[i].value, layer);

    /* An infinite map's empty layer has no chunks, and blank data. */
    const char *data = st_value_get_string(value, "data");
    bool blank = data == NULL || data[strspn(data, " \t\r\n")] == '\0';
    if (chunks->length == 0 && !(reader->map->infinite && blank))
        read_chunk(reader, value, layer);
}

static void read_layers(Reader *reader, const StValue *value, const StTiledLayer *group);

static void read_layer(Reader *reader, const StValue *value, const StTiledLayer *group)
{
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
    enum {
        TILE_LAYER,
        OBJECT_LAYER,
        IMAGE_LAYER,
        GROUP,
    };

    GError **failure = &reader->failure;
    StTiledLayer layer = *group;
    layer.name = st_tiled_text(value, "name", "", failure);
    layer.visible = st_tiled_flag(value, "visible", true, failure) && group->visible;
    layer.visible |= reader->map->colony != NULL;
    layer.opacity *= st_tiled_number(value, "opacity", 1, failure);
    layer.opacity = CLAMP(layer.opacity, 0, 1);
    layer.offset.x += st_tiled_number(value, "offsetx", 0, failure);
    layer.offset.y += st_tiled_number(value, "offsety", 0, failure);
    st_value_unref(st_tiled_properties(value, NULL, reader->losses));
    const char *type_name = st_tiled_text(value, "type", "", failure);
    int type = *failure == NULL ? st_name_choose(types, type_name, failure) : -1;

    if (type == GROUP) {
        read_layers(reader, value, &layer);
    } else if (type == IMAGE_LAYER) {
        st_losses_name(reader->losses, ST_LOSS_IMAGE_LAYER, layer.name);
    } else if (type >= 0) {
        layer.chunks = g_array_new(FALSE, FALSE, sizeof(StTiledChunk));
        layer.objects = g_array_new(FALSE, FALSE, sizeof(StTiledObject));
        g_array_set_clear_func(layer.objects, (GDestroyNotify)clear_object);
        (type == TILE_LAYER ? read_tiles : read_objects)(reader, value, &layer);
        g_array_append_val(reader->map->layers, layer);
    }
    g_prefix_error(failure, _("layer \"%s\": "), layer.name);
}

static void read_layers(Reader *reader, const StValue *value, const StTiledLayer *group)
{
    const StValue *layers = st_tiled_list(value, "layers", &reader->failure);
    for (uint32_t i = 0; i < layers->length && reader->failure == NULL; i++)
        read_layer(reader, layers->members[i].value, group);
}

static int32_t read_size(Reader *reader, const StValue *root, const char *key)
{
    int64_t size = st_tiled_whole(root, key, 0, 1, INT32_MAX, &reader->failure);
    if (size == 0 && reader->failure == NULL)
        (void)st_fail(&reader->failure, _("the map has no \"%s\""), key);
    return (int32_t)size;
}

static int compare_ranges(const Range *a, const Range *b)
{
    return (a->first_gid > b->first_gid) - (a->first_gid < b->first_gid);
}

static void read_colony(Reader *reader, const StValue *root)
{
    g_autoptr(StValue) properties = st_tiled_properties(
        root, (const char *const[]){ST_TILED_COLONY_PROPERTY, NULL}, reader->losses);
    const char *text = st_tiled_text(properties, ST_TILED_COLONY_PROPERTY, NULL, &reader->failure);
    if (text == NULL)
        return;
    StValue *colony = reader->map->colony = st_json_parse(text, strlen(text), &reader->failure);
    if (colony != NULL &&
        !st_value_expect(st_value_get(colony, "state"), ST_VALUE_OBJECT, &reader->failure))
        st_error_in_member(&reader->failure, "state");
    g_prefix_error(&reader->failure, _("property \"%s\": "), ST_TILED_COLONY_PROPERTY);
}

static void read_map(Reader *reader, const StValue *root)
{
    GError **failure = &reader->failure;
    StTiledMap *map = reader->map;
    const char *orientation = st_tiled_text(root, "orientation", "orthogonal", failure);
    if (!st_name_equal(orientation, "orthogonal"))
        (void)st_refuse(failure, _("the map is %s; only orthogonal maps can be imported"),
                        orientation);
    map->width = read_size(reader, root, "width");
    map->height = read_size(reader, root, "height");
    map->tile_width = read_size(reader, root, "tilewidth");
    map->tile_height = read_size(reader, root, "tileheight");
    map->infinite = st_tiled_flag(root, "infinite", false, failure);
    if (*failure != NULL ||
        (!map->infinite && !st_world_check_size(map->width, map->height, failure)))
        return;
    read_colony(reader, root);

    const StValue *tilesets = st_tiled_list(root, "tilesets", failure);
    for (uint32_t i = 0; i < tilesets->length && *failure == NULL; i++) {
        Range range = read_range(reader, tilesets->members[i].value, reader->file);
        g_array_append_val(map->ranges, range);
    }
    g_array_sort(map->ranges, (GCompareFunc)compare_ranges);
    read_layers(reader, root, &(StTiledLayer){.visible = true, .opacity = 1});
}

StTiledMap *st_tiled_map_read(const char *text, size_t length, GFile *file, StLosses *losses,
                              GError **error)
{
    StValue *root = st_tiled_tree_parse(text, length, "map", error);
    if (root == NULL)
        return NULL;

    g_autoptr(StTiledMap) map = g_new0(StTiledMap, 1);
    map->ranges = g_array_new(FALSE, FALSE, sizeof(Range));
    map->layers = g_array_new(FALSE, FALSE, sizeof(StTiledLayer));
    g_array_set_clear_func(map->layers, (GDestroyNotify)clear_layer);
    map->tilesets = g_ptr_array_new_with_free_func((GDestroyNotify)st_tileset_free);
    map->trees = g_ptr_array_new_with_free_func((GDestroyNotify)st_value_unref);
    g_ptr_array_add(map->trees, root);

    g_autoptr(GHashTable) tilesets =
        g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref, NULL);
    g_autoptr(GHashTable) templates = g_hash_table_new_full(
        g_file_hash, (GEqualFunc)g_file_equal, g_object_unref, (GDestroyNotify)free_object);
    Reader reader = {map, file, losses, tilesets, templates};
    read_map(&reader, root);
    if (reader.failure != NULL) {
        g_propagate_error(error, reader.failure);
        return NULL;
    }
    return g_steal_pointer(&map);
}

void st_tiled_map_free(StTiledMap *map)
{
    g_array_unref(map->ranges);
    g_array_unref(map->layers);
    g_ptr_array_unref(map->tilesets);
    g_ptr_array_unref(map->trees);
    st_value_unref(map->colony);
    g_free(map);
}
