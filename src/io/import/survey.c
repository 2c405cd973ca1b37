#include "io/import/survey.h"

#include "io/files.h"
#include "io/import/picture.h"
#include "io/import/source_file.h"
#include "io/import/tile_colors.h"
#include "io/import/tiled_data.h"
#include "io/import/tiled_import.h"

#include <glib/gi18n.h>

/* A part as it is being counted. */
typedef struct {
    StPart part;
    StTileRef tile;
    guint order; /* Of being met. */
} Tally;

typedef struct {
    GArray *tallies;
    GHashTable
        *by_number;      /* A tile's global id, or a colour, to its place in `tallies` plus one. */
    GHashTable *by_name; /* The same for objects. */
} Census;

static Tally *find_tally(Census *census, GHashTable *table, gconstpointer key)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(table, key));
    return place != 0 ? &g_array_index(census->tallies, Tally, place - 1) : NULL;
}

static Tally *add_tally(Census *census, GHashTable *table, gconstpointer key, Tally tally)
{
    tally.order = census->tallies->len;
    g_array_append_val(census->tallies, tally);
    g_hash_table_insert(table, (gpointer)key, GUINT_TO_POINTER(census->tallies->len));
    return &g_array_index(census->tallies, Tally, tally.order);
}

static void count_colors(Census *census, cairo_surface_t *image, StRect bounds)
{
    ST_RECT_FOREACH (cell, bounds) {
        uint32_t color = st_import_picture_color(image, cell);
        if (color == ST_NO_COLOR)
            continue;
        Tally *tally = find_tally(census, census->by_number, GUINT_TO_POINTER(color));
        if (tally == NULL)
            tally = add_tally(census, census->by_number, GUINT_TO_POINTER(color),
                              (Tally){{ST_PART_COLOR, .color = color}});
        tally->part.count++;
    }
}

static void count_characters(Census *census, const StGridText *grid, GStringChunk *texts)
{
    size_t counts[UINT8_MAX + 1] = {0};
    for (const char *letter = grid->cells->str; *letter != '\0'; letter++)
        counts[(guchar)*letter]++;
    for (int letter = 0; letter <= UINT8_MAX; letter++) {
        Tally tally = {{ST_PART_CHARACTER, .count = counts[letter]}, .order = (guint)letter};
        if (counts[letter] == 0)
            continue;
        tally.part.source.character = g_string_chunk_insert_len(texts, &(char){(char)letter}, 1);
        g_array_append_val(census->tallies, tally);
    }
}

static bool count_chunk(Census *census, const StTiledMap *map, const StTiledLayer *layer,
                        const StTiledChunk *chunk, GError **error)
{
    g_autofree uint32_t *gids = st_tiled_data_decode(layer, chunk, error);
    for (int32_t i = 0; gids != NULL && i < chunk->rect.width * chunk->rect.height; i++) {
        uint32_t gid = gids[i] & ST_TILED_ID_MASK;
        if (gid == 0)
            continue;
        Tally *tally = find_tally(census, census->by_number, GUINT_TO_POINTER(gid));
        StTileRef tile;
        if (tally == NULL && !st_tiled_map_find_tile(map, gid, &tile, error))
            return false;
        if (tally == NULL)
            tally = add_tally(census, census->by_number, GUINT_TO_POINTER(gid),
                              (Tally){{ST_PART_TILE, st_tiled_tile_source(layer, tile)}, tile});
        tally->part.count++;
    }
    return gids != NULL;
}

static void count_object(Census *census, const StTiledLayer *layer, const StTiledObject *object)
{
    Tally fresh = {{ST_PART_OBJECT, st_tiled_object_source(layer, object)}, object->tile};
    g_autoptr(StValue) rule = st_part_rule(&fresh.part);
    g_autofree char *key = g_strdup_printf("%" G_GUINT64_FORMAT, st_value_hash(rule));
    Tally *tally = find_tally(census, census->by_name, key);
    if (tally == NULL)
        tally = add_tally(census, census->by_name, g_steal_pointer(&key), fresh);
    tally->part.count++;
}

static bool count_layers(Census *census, const StTiledMap *map, GError **error)
{
    for (guint i = 0; i < map->layers->len; i++) {
        const StTiledLayer *layer = &g_array_index(map->layers, StTiledLayer, i);
        for (guint j = 0; layer->visible && j < layer->chunks->len; j++) {
            if (!count_chunk(census, map, layer, &g_array_index(layer->chunks, StTiledChunk, j),
                             error)) {
                g_prefix_error(error, _("layer \"%s\": "), layer->name);
                return false;
            }
        }
        for (guint j = 0; layer->visible && j < layer->objects->len; j++) {
            const StTiledObject *object = &g_array_index(layer->objects, StTiledObject, j);
            if (object->visible && object->record == NULL)
                count_object(census, layer, object);
        }
    }
    return true;
}

static int commonest_first(const Tally *a, const Tally *b)
{
    if (a->part.count != b->part.count)
        return a->part.count < b->part.count ? 1 : -1;
    return (a->order > b->order) - (a->order < b->order);
}

static int by_tileset(const Tally *a, const Tally *b)
{
    uintptr_t first = (uintptr_t)a->tile.tileset;
    uintptr_t second = (uintptr_t)b->tile.tileset;
    return (first > second) - (first < second);
}

static cairo_surface_t *draw_swatch(uint32_t color)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, ST_SURVEY_PICTURE_PIXELS, ST_SURVEY_PICTURE_PIXELS);
    cairo_t *cr = cairo_create(image);
    cairo_set_source_rgb(cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0);
    cairo_paint(cr);
    cairo_destroy(cr);
    return image;
}

static void keep_text(StSurvey *survey, const char **text)
{
    if (*text != NULL)
        *text = g_string_chunk_insert_const(survey->texts, *text);
}

static void keep_commonest(StSurvey *survey, GArray *tallies, StLosses *losses)
{
    g_array_sort(tallies, (GCompareFunc)commonest_first);
    survey->rarer_parts = tallies->len - MIN(tallies->len, ST_SURVEY_MAX_PARTS);
    g_array_set_size(tallies, MIN(tallies->len, ST_SURVEY_MAX_PARTS));

    /* So that each tileset's image is read once. */
    g_array_sort(tallies, (GCompareFunc)by_tileset);
    g_autoptr(StTileColors) images = st_tile_colors_new(losses);
    for (guint i = 0; i < tallies->len; i++) {
        Tally *tally = &g_array_index(tallies, Tally, i);
        if (tally->part.kind == ST_PART_COLOR)
            tally->part.picture = draw_swatch(tally->part.color);
        else if (tally->tile.tileset != NULL)
            tally->part.picture =
                st_tile_colors_draw(images, tally->tile, ST_SURVEY_PICTURE_PIXELS);
    }

    g_array_sort(tallies, (GCompareFunc)commonest_first);
    for (guint i = 0; i < tallies->len; i++) {
        StPart part = g_array_index(tallies, Tally, i).part;
        keep_text(survey, &part.source.layer);
        keep_text(survey, &part.source.tileset);
        keep_text(survey, &part.source.class_name);
        keep_text(survey, &part.source.name);
        keep_text(survey, &part.source.kind);
        g_array_append_val(survey->parts, part);
    }
}

static void clear_part(StPart *part)
{
    cairo_surface_destroy(part->picture);
}

StSurvey *st_survey_new(const StDefs *defs, GFile *source, GError **error)
{
    g_autoptr(StSourceFile) file = st_source_file_read(defs, source, error);
    if (file == NULL)
        return NULL;
    g_autoptr(StSurvey) survey = g_atomic_rc_box_new0(StSurvey);
    *survey =
        (StSurvey){st_defs_ref(file->defs), file->width, file->height,
                   g_array_new(FALSE, FALSE, sizeof(StPart)), .texts = g_string_chunk_new(1024)};
    g_array_set_clear_func(survey->parts, (GDestroyNotify)clear_part);

    g_autoptr(GArray) tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    g_autoptr(GHashTable) by_number = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_name = st_name_map_new();
    Census census = {tallies, by_number, by_name};
    if (file->picture != NULL) {
        count_colors(&census, file->picture, (StRect){0, 0, file->width, file->height});
    } else if (file->grid != NULL) {
        count_characters(&census, file->grid, survey->texts);
    } else if (!count_layers(&census, file->map, error)) {
        st_error_in_file(error, source);
        return NULL;
    }
    keep_commonest(survey, tallies, file->losses);
    survey->lacks_files = st_losses_lack_files(file->losses);
    return g_steal_pointer(&survey);
}

StSurvey *st_survey_ref(StSurvey *survey)
{
    return g_atomic_rc_box_acquire(survey);
}

static void clear_survey(StSurvey *survey)
{
    st_defs_unref(survey->defs);
    g_array_unref(survey->parts);
    g_string_chunk_free(survey->texts);
}

void st_survey_unref(StSurvey *survey)
{
    g_atomic_rc_box_release_full(survey, (GDestroyNotify)clear_survey);
}

static const char *title_of(const StSource *source)
{
    return source->class_name != NULL ? source->class_name : source->name;
}

char *st_part_label(const StPart *part)
{
    const StSource *source = &part->source;
    if (part->kind == ST_PART_COLOR)
        return g_strdup_printf("#%06x", part->color);
    if (part->kind == ST_PART_CHARACTER)
        return g_strdup_printf("“%s”", source->character);
    if (source->tileset == NULL)
        return g_strdup(title_of(source) != NULL ? title_of(source) : source->layer);
    if (title_of(source) == NULL)
        return g_strdup_printf("%s %d", source->tileset, source->tile);
    return g_strdup_printf("%s %d (%s)", source->tileset, source->tile, title_of(source));
}

StValue *st_part_rule(const StPart *part)
{
    const StSource *source = &part->source;
    if (part->kind == ST_PART_COLOR) {
        StValue *colors = st_value_list();
        st_value_append(colors, st_value_take_text(ST_VALUE_STRING, st_part_label(part)));
        return st_value_object_of("colors", colors, NULL);
    }
    if (part->kind == ST_PART_CHARACTER)
        return st_value_object_of("characters", st_value_string(source->character), NULL);
    if (source->tileset != NULL)
        return st_value_object_of("tileset", st_value_string(source->tileset), "tiles",
                                  st_value_ints(&source->tile, 1), NULL);
    if (title_of(source) == NULL)
        return st_value_object_of("layer", st_value_string(source->layer), "untitled",
                                  st_value_bool(true), NULL);
    return st_value_object_of(source->class_name != NULL ? "class" : "name",
                              st_value_string(title_of(source)), NULL);
}

const StMeaning *st_part_meaning(const StPart *part, const StLegend *legend)
{
    return part->kind == ST_PART_COLOR ? st_legend_find_color(legend, part->color)
           : part->kind == ST_PART_CHARACTER
               ? st_legend_find_character(legend, *part->source.character)
               : st_legend_find(legend, &part->source);
}
