#include "io/import/legend.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "defs/translation.h"
#include "io/tiled/property.h"

#include <glib/gi18n.h>

enum {
    LEGEND_VERSION = 1,
    /* Each pixel of a picture may be compared with them all. */
    MAX_COLORS = 2048,
};

typedef struct {
    StSpan layer, tileset, class_name, name, characters;
    StSpan tiles;  /* int32_t */
    StSpan colors; /* uint32_t */
    bool untitled;
    StMeaning meaning;
} Rule;

typedef struct {
    int format;
    int32_t version;
    StSpan rules;
} LegendFile;

typedef struct {
    uint32_t color;
    const StMeaning *meaning;
} Swatch;

struct StLegend {
    const StDefs *defs;
    StArena arena;
    LegendFile file;
    GHashTable *named;                        /* Folded name to StMeaning. */
    StMeaning *rows[ST_REGISTRY_DRAWN_COUNT]; /* By row. */
    GArray *swatches;                         /* The rules' colours, and then the rows'. */
    guint rule_swatches;
    const StMeaning *catch_all; /* Of the first rule without conditions, or NULL. */
};

static const StField tile_field = {.kind = ST_KIND_INT, .max = INT32_MAX};
static const StField color_field = {.kind = ST_KIND_COLOR};

#define ROW_FIELD(member, Label, Registry)                                                         \
    ST_FIELD(ROW, Rule, meaning.member, #member, Label, .registry = ST_REGISTRY_##Registry)

static const StField rule_fields[] = {
    ST_FIELD(TEXT, Rule, layer, "layer", N_("Layer")),
    ST_FIELD(TEXT, Rule, tileset, "tileset", N_("Tileset")),
    ST_FIELD(LIST, Rule, tiles, "tiles", N_("Tiles"), .element = &tile_field),
    ST_FIELD(TEXT, Rule, class_name, "class", N_("Class")),
    ST_FIELD(TEXT, Rule, name, "name", N_("Name")),
    ST_FIELD(TEXT, Rule, characters, "characters", N_("Characters")),
    ST_FIELD(BOOL, Rule, untitled, "untitled", N_("Without class or name")),
    ST_FIELD(LIST, Rule, colors, "colors", N_("Colours"), .element = &color_field),
    ROW_FIELD(terrain, N_("Terrain"), TERRAIN),
    ROW_FIELD(floor, N_("Floor"), FLOORS),
    ROW_FIELD(wall, N_("Wall"), WALLS),
    ST_FIELD(BOOL, Rule, meaning.roof, "roof", N_("Roof")),
    ST_FIELD(BOOL, Rule, meaning.no_roof, "no_roof", N_("No roof")),
    ST_FIELD(BOOL, Rule, meaning.fog, "fog", N_("Fog")),
    ROW_FIELD(thing, N_("Thing"), THINGS),
    ROW_FIELD(item, N_("Item"), ITEMS),
    ST_FIELD(INT, Rule, meaning.count, "count", N_("Count"), .min = 1, .max = ST_MAX_COUNT,
             .initial = 1),
    ROW_FIELD(creature, N_("Creature"), CREATURES),
    ST_FIELD(CHOICE, Rule, meaning.zone, "zone", N_("Zone"), .choices = st_zone_kind_names,
             .initial = ST_NO_ZONE),
    ROW_FIELD(crop, N_("Crop"), ITEMS),
};
static const StRecordType rule_type = ST_RECORD_TYPE("rule", Rule, rule_fields);
static const StField rule_field = {.kind = ST_KIND_RECORD, .type = &rule_type};

static const char *const format_names[] = {"steading-legend", NULL};

static const StField file_fields[] = {
    ST_FIELD(CHOICE, LegendFile, format, "format", N_("Format"), .choices = format_names),
    ST_FIELD(INT, LegendFile, version, "version", N_("Version"), .min = 1, .max = LEGEND_VERSION,
             .initial = 1),
    ST_FIELD(LIST, LegendFile, rules, "rules", N_("Rules"), .element = &rule_field,
             .required = true),
};
static const StRecordType file_type = ST_RECORD_TYPE("legend", LegendFile, file_fields);

static const Rule *rule_at(const StLegend *legend, uint32_t position)
{
    return ST_SPAN_ITEMS(const Rule, &legend->arena, legend->file.rules) + position;
}

static uint32_t rule_count(const StLegend *legend)
{
    return ST_SPAN_LENGTH(Rule, legend->file.rules);
}

/* "Deep Water", "deep-water" and "DeepWater" all fold like "deep_water". */
static char *fold(const char *name)
{
    char *folded = g_utf8_casefold(name, -1);
    char *end = folded;
    for (const char *c = folded; *c != '\0'; c++)
        if (strchr(" \t_-", *c) == NULL)
            *end++ = *c;
    *end = '\0';
    return folded;
}

static void add_name(StLegend *legend, const char *name, StMeaning meaning)
{
    g_autofree char *folded = fold(name);
    if (*folded != '\0' && !g_hash_table_contains(legend->named, folded))
        g_hash_table_insert(legend->named, g_steal_pointer(&folded),
                            g_memdup2(&meaning, sizeof meaning));
}

static StMeaning row_meaning(StRegistry registry, StRow row)
{
    StMeaning meaning = {.count = 1, .zone = ST_NO_ZONE};
    StRow *const slots[ST_REGISTRY_DRAWN_COUNT] = {
        [ST_REGISTRY_TERRAIN] = &meaning.terrain, [ST_REGISTRY_FLOORS] = &meaning.floor,
        [ST_REGISTRY_WALLS] = &meaning.wall,      [ST_REGISTRY_THINGS] = &meaning.thing,
        [ST_REGISTRY_ITEMS] = &meaning.item,      [ST_REGISTRY_CREATURES] = &meaning.creature,
    };
    *slots[registry] = row;
    return meaning;
}

/* Ids come first, so that a label never hides one. */
static void add_names(StLegend *legend, const StDefs *defs)
{
    for (StRegistry registry = 0; registry < (int)ST_REGISTRY_DRAWN_COUNT; registry++) {
        legend->rows[registry] = g_new(StMeaning, st_defs_count(defs, registry) + 1U);
        legend->rows[registry][0] = row_meaning(registry, 0);
        ST_ROWS_FOREACH (row, defs, registry) {
            legend->rows[registry][row] = row_meaning(registry, row);
            add_name(legend, st_defs_id(defs, registry, row), row_meaning(registry, row));
        }
    }
    for (int kind = 0; st_zone_kind_names[kind] != NULL; kind++)
        add_name(legend, st_zone_kind_names[kind], (StMeaning){.zone = kind});
    add_name(legend, "roof", (StMeaning){.zone = ST_NO_ZONE, .roof = true});
    add_name(legend, "no_roof", (StMeaning){.zone = ST_NO_ZONE, .no_roof = true});
    add_name(legend, "fog", (StMeaning){.zone = ST_NO_ZONE, .fog = true});
    for (StRegistry registry = 0; registry < (int)ST_REGISTRY_DRAWN_COUNT; registry++)
        ST_ROWS_FOREACH (row, defs, registry)
            add_name(legend, st_defs_written_label(defs, registry, row),
                     row_meaning(registry, row));
}

static bool check_rule(const Rule *rule, const StDefs *defs, GError **error)
{
    StRow crop = rule->meaning.crop;
    if (crop != 0 && st_defs_item(defs, crop)->plant == 0)
        return st_fail(error, _("the crop \"%s\" has no plant, so it can't be sown"),
                       st_defs_id(defs, ST_REGISTRY_ITEMS, crop));
    return true;
}

static bool read_rules(StLegend *legend, const StDefs *defs, const StValue *root, GError **error)
{
    const StValue *rules = st_value_get(root, "rules");
    if (rules != NULL && rules->length > ST_MAX_ROWS)
        return st_exceed(error, _("it has %u rules; the limit is %d"), rules->length, ST_MAX_ROWS);

    StFieldContext context = {.arena = &legend->arena, .registries = defs->names};
    if (!st_record_read(&file_type, &legend->file, root, &context, error))
        return false;
    for (uint32_t i = 0; i < rule_count(legend); i++) {
        if (!check_rule(rule_at(legend, i), defs, error)) {
            st_error_in_element(error, i);
            return st_error_in_member(error, "rules");
        }
    }
    return true;
}

static const StMeaning *find_rule(const StLegend *legend, const StSource *source);

static bool add_swatches(StLegend *legend, GError **error)
{
    legend->catch_all = find_rule(legend, &(StSource){0});
    for (uint32_t i = 0; i < rule_count(legend); i++) {
        const Rule *rule = rule_at(legend, i);
        if (&rule->meaning == legend->catch_all)
            break;
        const uint32_t *colors = ST_SPAN_ITEMS(const uint32_t, &legend->arena, rule->colors);
        for (uint32_t j = 0; j < ST_SPAN_LENGTH(uint32_t, rule->colors); j++)
            g_array_append_val(legend->swatches, ((Swatch){colors[j], &rule->meaning}));
    }
    legend->rule_swatches = legend->swatches->len;
    if (legend->rule_swatches > MAX_COLORS)
        return st_exceed(error, _("it has %u colours; the limit is %d"), legend->rule_swatches,
                         MAX_COLORS);

    for (int registry = 0; registry <= ST_REGISTRY_WALLS; registry++) {
        ST_ROWS_FOREACH (row, legend->defs, registry) {
            Swatch swatch = {st_defs_row(legend->defs, registry, row)->cue.color,
                             &legend->rows[registry][row]};
            g_array_append_val(legend->swatches, swatch);
        }
    }
    return true;
}

StLegend *st_legend_new(const StDefs *defs, const StValue *root, GError **error)
{
    g_autoptr(StLegend) legend = g_new0(StLegend, 1);
    legend->defs = defs;
    st_arena_init(&legend->arena);
    legend->named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    legend->swatches = g_array_new(FALSE, FALSE, sizeof(Swatch));
    add_names(legend, defs);
    if ((root != NULL && !read_rules(legend, defs, root, error)) || !add_swatches(legend, error))
        return NULL;
    return g_steal_pointer(&legend);
}

void st_legend_free(StLegend *legend)
{
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        g_free(legend->rows[registry]);
    g_array_unref(legend->swatches);
    st_arena_clear(&legend->arena);
    g_hash_table_unref(legend->named);
    g_free(legend);
}

static bool text_fits(const StLegend *legend, StSpan wanted, const char *text)
{
    return wanted.size == 0 ||
           (text != NULL && st_name_equal(st_arena_text(&legend->arena, wanted), text));
}

static bool tile_fits(const StLegend *legend, StSpan wanted, const StSource *source)
{
    const int32_t *tiles = ST_SPAN_ITEMS(const int32_t, &legend->arena, wanted);
    for (uint32_t i = 0; source->tileset != NULL && i < ST_SPAN_LENGTH(int32_t, wanted); i++)
        if (tiles[i] == source->tile)
            return true;
    return wanted.size == 0;
}

static bool character_fits(const StLegend *legend, StSpan wanted, const char *character)
{
    return wanted.size == 0 ||
           (character != NULL && strstr(st_arena_text(&legend->arena, wanted), character) != NULL);
}

static bool is_untitled(const StSource *source)
{
    return source->layer != NULL && source->tileset == NULL && source->class_name == NULL &&
           source->name == NULL;
}

static const StMeaning *find_rule(const StLegend *legend, const StSource *source)
{
    for (uint32_t i = 0; i < rule_count(legend); i++) {
        const Rule *rule = rule_at(legend, i);
        if (rule->colors.size == 0 && (!rule->untitled || is_untitled(source)) &&
            tile_fits(legend, rule->tiles, source) &&
            text_fits(legend, rule->layer, source->layer) &&
            text_fits(legend, rule->tileset, source->tileset) &&
            text_fits(legend, rule->class_name, source->class_name) &&
            text_fits(legend, rule->name, source->name) &&
            character_fits(legend, rule->characters, source->character))
            return &rule->meaning;
    }
    return NULL;
}

const StMeaning *st_legend_find(const StLegend *legend, const StSource *source)
{
    const StMeaning *ruled = find_rule(legend, source);
    if (ruled != NULL)
        return ruled;
    int registry =
        source->kind != NULL ? st_name_choose(st_tiled_kind_names, source->kind, NULL) : -1;
    if (registry >= 0) {
        StRow row = st_defs_find(legend->defs, registry, source->class_name);
        return row != 0 ? &legend->rows[registry][row] : NULL;
    }
    const StMeaning *by_class = st_legend_find_name(legend, source->class_name);
    return by_class != NULL ? by_class : st_legend_find_name(legend, source->name);
}

/* Squared, with the channels weighted roughly as the eye weights them. */
static int color_distance(uint32_t a, uint32_t b)
{
    int red = (int)(a >> 16) - (int)(b >> 16);
    int green = (int)(a >> 8 & 0xff) - (int)(b >> 8 & 0xff);
    int blue = (int)(a & 0xff) - (int)(b & 0xff);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

const StMeaning *st_legend_find_color(const StLegend *legend, uint32_t color)
{
    const StMeaning *nearest = legend->catch_all;
    int least = nearest != NULL ? 1 : INT_MAX;
    guint count = nearest != NULL ? legend->rule_swatches : legend->swatches->len;
    for (guint i = 0; i < count && least > 0; i++) {
        const Swatch *swatch = &g_array_index(legend->swatches, Swatch, i);
        int distance = color_distance(color, swatch->color);
        if (distance < least) {
            least = distance;
            nearest = swatch->meaning;
        }
    }
    return nearest;
}

const StMeaning *st_legend_find_character(const StLegend *legend, char character)
{
    const StMeaning *ruled = find_rule(legend, &(StSource){.character = (char[]){character, '\0'}});
    if (ruled != NULL)
        return ruled;
    const StDefs *defs = legend->defs;
    return strchr(".GS", character) != NULL
               ? &legend->rows[ST_REGISTRY_TERRAIN][st_defs_ground(defs)]
               : &legend->rows[ST_REGISTRY_WALLS]
                              [st_defs_find_role(defs, ST_REGISTRY_WALLS, ST_ROLE_ROCK)];
}

const StMeaning *st_legend_find_name(const StLegend *legend, const char *name)
{
    if (name == NULL)
        return NULL;
    g_autofree char *folded = fold(name);
    return g_hash_table_lookup(legend->named, folded);
}

bool st_legend_names_layer(const StLegend *legend, const char *layer)
{
    for (uint32_t i = 0; i < rule_count(legend); i++) {
        StSpan named = rule_at(legend, i)->layer;
        if (named.size > 0 && text_fits(legend, named, layer))
            return true;
    }
    return false;
}

StValue *st_legend_write(StValue *rules)
{
    return st_value_object_of("format", st_value_string(format_names[0]), "version",
                              st_value_int(LEGEND_VERSION), "rules", rules, NULL);
}
