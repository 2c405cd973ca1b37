#include "io/tiled/export.h"

#include "art/look.h"
#include "base/bounds.h"
#include "base/failure.h"
#include "base/value_print.h"
#include "io/colony_file.h"
#include "io/files.h"
#include "io/import/tiled_xml.h"
#include "io/json.h"
#include "io/tiled/property.h"
#include "io/tiled/sheet.h"
#include "io/tiled/xml_print.h"
#include "sim/sim.h"
#include "world/lookup.h"
#include "world/state.h"

#include <glib/gi18n.h>

enum {
    OPAQUE_PERMILLE = 1000,
    /* For what lies over the map. */
    SEE_THROUGH_PERMILLE = 700,
    CHECKSUM_DIGITS = 10,
};

typedef struct {
    const StWorld *world;
    const StSheet *sheet;
    StValue *state; /* Loses its layers, and the entities that become objects. */
    StValue *layers;
    int64_t objects;
} Export;

static void add_layer(Export *export, const char *type, const char *name, int32_t opacity_permille,
                      StValue *contents)
{
    StValue *layer = st_value_object_of("id", st_value_int(export->layers->length + 1), "type",
                                        st_value_string(type), "name", st_value_string(name),
                                        "visible", st_value_bool(true), "opacity",
                                        st_value_thousandths(opacity_permille), NULL);
    st_value_extend(layer, contents);
    st_value_unref(contents);
    st_value_append(export->layers, layer);
}

/* A million of these, so without printf. */
static char *put_digits(char *out, uint32_t number)
{
    if (number >= 10)
        out = put_digits(out, number / 10);
    *out = (char)('0' + number % 10);
    return out + 1;
}

/* A line for each row of cells. */
static StValue *write_cells(const Export *export, StLayer layer)
{
    const StWorld *world = export->world;
    char *text = g_malloc(st_world_cell_count(world) * sizeof "4294967295,\n" + 1);
    char *end = text;
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        *end = end == text ? '[' : ',';
        end++;
        if (cell.x == 0 && cell.y > 0)
            *end++ = '\n';
        end = put_digits(end, st_sheet_cell(export->sheet, world, layer, cell));
    }
    end = g_stpcpy(end, "]");
    return st_value_take_text(ST_VALUE_FOREIGN, g_realloc(text, (size_t)(end - text) + 1));
}

static void add_tile_layers(Export *export, int first, int end, int32_t opacity_permille)
{
    StRect map = st_world_bounds(export->world);
    for (int layer = first; layer < end; layer++)
        add_layer(export, "tilelayer", st_layer_names[layer], opacity_permille,
                  st_value_object_of("width", st_value_int(map.width), "height",
                                     st_value_int(map.height), "data", write_cells(export, layer),
                                     NULL));
}

/* All of `record` but what its object says in other ways. */
static StValue *write_properties(const StValue *record)
{
    static const char *const shown[] = {"what", "at", "rects", "name", "kind", NULL};
    StValue *properties = st_value_list();
    g_autoptr(StValue) foreign = st_value_object();
    for (uint32_t i = 0; i < record->length; i++) {
        const StMember *member = &record->members[i];
        if (member->value->kind == ST_VALUE_FOREIGN)
            st_value_add(foreign, member->key, st_value_ref(member->value));
        else if (!g_strv_contains(shown, member->key))
            st_value_append(properties, st_tiled_property_write(member->key, member->value));
    }
    if (foreign->length > 0)
        st_value_append(properties, st_tiled_property_write(ST_TILED_FOREIGN_PROPERTY, foreign));
    return properties;
}

/* It takes `identity`, which is the object's "gid" or "type". */
static StValue *write_object(Export *export, const StValue *record, StRect rect, StValue *identity)
{
    int64_t pixels = st_sheet_tile_pixels(export->sheet);
    StValue *object = st_value_object_of(
        "id", st_value_int(++export->objects), identity->kind == ST_VALUE_INT ? "gid" : "type",
        identity, "x", st_value_int(rect.x * pixels), "y", st_value_int(rect.y * pixels), "width",
        st_value_int(rect.width * pixels), "height", st_value_int(rect.height * pixels), "visible",
        st_value_bool(true), NULL);
    const StValue *name = st_value_get(record, "name");
    if (name != NULL && name->kind == ST_VALUE_STRING)
        st_value_add(object, "name",
                     st_value_take_text(ST_VALUE_STRING, st_tiled_text_write(name)));
    st_value_add(object, "properties", write_properties(record));
    return object;
}

/* A door is drawn to fit its wall, so its tile may face another way than it does. */
static StValue *write_thing(Export *export, const StThing *thing, const StValue *record)
{
    const StWorld *world = export->world;
    StFacing drawn = st_look_facing(world, thing->row, thing->entity.cell, thing->facing);
    uint32_t gid = st_sheet_row(export->sheet, (StRowRef){ST_REGISTRY_THINGS, thing->row}, drawn);
    g_autoptr(StValue) fields = st_value_copy(record);
    if (st_sheet_facing(export->sheet, gid) == thing->facing)
        st_value_remove(fields, "facing");
    else
        st_value_set(fields, "facing", st_value_string(st_facing_names[thing->facing]));
    return write_object(export, fields, st_thing_rect(world, thing), st_value_int(gid));
}

static StValue *write_mark(Export *export, const StMark *mark, const StValue *record)
{
    uint32_t gid = mark->kind == ST_MARK_BUILD
                       ? st_sheet_row(export->sheet, st_mark_subject(mark), mark->facing)
                       : st_sheet_order(export->sheet, mark->kind);
    return write_object(export, record, st_mark_rect(export->world, mark), st_value_int(gid));
}

/* Is false if it has no place on the map. */
static bool add_objects(Export *export, const StEntity *entity, const StValue *record,
                        StValue *objects)
{
    const StWorld *world = export->world;
    const StZone *zone = st_world_zone(world, entity->id);
    const StItem *item = st_world_item(world, entity->id);
    const StPawn *pawn = st_world_pawn(world, entity->id);
    uint32_t before = objects->length;
    if (zone != NULL) {
        const StRect *rects = ST_SPAN_ITEMS(const StRect, &world->arena, zone->rects);
        for (uint32_t i = 0; i < ST_SPAN_LENGTH(StRect, zone->rects); i++)
            st_value_append(objects, write_object(export, record, rects[i],
                                                  st_value_string(st_zone_kind_names[zone->kind])));
    } else if (st_id_pool(entity->id) == ST_POOL_THINGS) {
        st_value_append(objects, write_thing(export, (const StThing *)entity, record));
    } else if (st_id_pool(entity->id) == ST_POOL_MARKS) {
        st_value_append(objects, write_mark(export, (const StMark *)entity, record));
    } else if ((item != NULL || pawn != NULL) && st_world_contains(world, entity->cell)) {
        StRowRef what = item != NULL ? (StRowRef){ST_REGISTRY_ITEMS, item->row}
                                     : (StRowRef){ST_REGISTRY_CREATURES, pawn->row};
        uint32_t gid = st_sheet_row(export->sheet, what, ST_FACING_SOUTH);
        st_value_append(
            objects, write_object(export, record, st_cell_rect(entity->cell), st_value_int(gid)));
    }
    return objects->length > before;
}

static void add_object_layer(Export *export, StPoolKind pool, int32_t opacity_permille)
{
    /* The state lists them in this order too. */
    g_autoptr(GPtrArray) entities = st_entities_sorted(&export->world->entities, pool);
    const StValue *records = st_value_get(export->state, st_pools[pool].name);
    StValue *objects = st_value_list();
    StValue *unplaced = st_value_list();
    for (guint i = 0; i < entities->len; i++)
        if (!add_objects(export, g_ptr_array_index(entities, i), records->members[i].value,
                         objects))
            st_value_append(unplaced, st_value_ref(records->members[i].value));
    st_value_set(export->state, st_pools[pool].name, unplaced);
    add_layer(export, "objectgroup", st_pools[pool].name, opacity_permille,
              st_value_object_of("objects", objects, NULL));
}

static StValue *write_map(Export *export, const StValue *foreign, const char *image)
{
    const StWorld *world = export->world;
    StScenario scenario = {(StWorld *)world, st_history_new(), ST_RULES_VERSION,
                           (StValue *)foreign};
    g_autoptr(StValue) colony = st_colony_write(&scenario);
    st_history_free(scenario.history);
    st_value_remove(colony, "history");
    export->state = st_value_copy(st_value_get(colony, "state"));
    st_value_set(colony, "state", export->state);
    st_value_remove(export->state, "layers");

    export->layers = st_value_list();
    add_tile_layers(export, 0, ST_ROW_LAYER_COUNT, OPAQUE_PERMILLE);
    add_object_layer(export, ST_POOL_ZONES, OPAQUE_PERMILLE);
    add_object_layer(export, ST_POOL_THINGS, OPAQUE_PERMILLE);
    add_object_layer(export, ST_POOL_ITEMS, OPAQUE_PERMILLE);
    add_object_layer(export, ST_POOL_MARKS, SEE_THROUGH_PERMILLE);
    add_object_layer(export, ST_POOL_PAWNS, OPAQUE_PERMILLE);
    add_tile_layers(export, ST_ROW_LAYER_COUNT, ST_LAYER_COUNT, SEE_THROUGH_PERMILLE);

    StValue *properties = st_value_list();
    st_value_append(properties, st_tiled_property_write(ST_TILED_COLONY_PROPERTY, colony));
    StValue *tilesets = st_value_list();
    st_value_append(tilesets, st_sheet_write(export->sheet, image));
    int32_t pixels = st_sheet_tile_pixels(export->sheet);
    return st_value_object_of(
        "type", st_value_string("map"), "version", st_value_string("1.8"), "orientation",
        st_value_string("orthogonal"), "renderorder", st_value_string("right-down"), "width",
        st_value_int(world->globals.width), "height", st_value_int(world->globals.height),
        "tilewidth", st_value_int(pixels), "tileheight", st_value_int(pixels), "nextlayerid",
        st_value_int(export->layers->length + 1), "nextobjectid", st_value_int(export->objects + 1),
        "properties", properties, "tilesets", tilesets, "layers", export->layers, NULL);
}

static bool check_limits(const Export *export, const GString *text, GError **error)
{
    if (export->objects > ST_MAX_ENTITIES || text->len > ST_MAX_FILE_BYTES)
        return st_exceed(error,
                         _("it would be past the limit of %d objects or %d MiB, and couldn't be "
                           "imported again"),
                         ST_MAX_ENTITIES, ST_MAX_FILE_BYTES >> 20);
    return true;
}

bool st_tiled_export(const StWorld *world, const StValue *foreign, GFile *file,
                     StTiledSyntax syntax, GError **error)
{
    g_autoptr(StSheet) sheet = st_sheet_new(world->defs);
    g_autoptr(GBytes) png = st_sheet_draw_png(sheet);
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, png);
    g_autofree char *image = g_strdup_printf("steading-tiles-%.*s.png", CHECKSUM_DIGITS, checksum);

    Export export = {world, sheet};
    g_autoptr(StValue) map = write_map(&export, foreign, image);
    g_autoptr(GString) text = g_string_new(NULL);
    (syntax == ST_TILED_XML ? st_tiled_xml_print : st_value_print_lines)(text, map);
    if (!check_limits(&export, text, error) ||
        !(syntax == ST_TILED_XML ? st_tiled_xml_check : st_json_check)(text->str, text->len, error))
        return st_error_in_file(error, file);

    g_autoptr(GFile) folder = g_file_resolve_relative_path(file, "..");
    g_autoptr(GFile) image_file = g_file_get_child(folder, image);
    return st_file_write(image_file, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error) &&
           st_file_write(file, text->str, text->len, error);
}
