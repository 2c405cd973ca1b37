#include "io/import/legend.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "io/files.h"

#include <glib/gi18n.h>

enum {
    LEGEND_VERSION = 1,
};

typedef struct {
    StSpan layer, tileset, class_name, name, characters;
    StSpan tiles; /* int32_t */
    StMeaning meaning;
} Rule;

typedef struct {
    int format;
    int32_t version;
    StSpan rules;
} LegendFile;

struct StLegend {
    StArena arena;
    LegendFile file;
    GHashTable *named; /* Folded name to StMeaning. */
};

static const StField tile_field = {.kind = ST_KIND_INT, .max = INT32_MAX};

#define ROW_FIELD(member, Label, Registry)                                                         \
    ST_FIELD(ROW, Rule, meaning.member, #member, Label, .registry = ST_REGISTRY_##Registry)

static const StField rule_fields[] = {
    ST_FIELD(TEXT, Rule, layer, "layer", N_("Layer")),
    ST_FIELD(TEXT, Rule, tileset, "tileset", N_("Tileset")),
    ST_FIELD(LIST, Rule, tiles, "tiles", N_("Tiles"), .element = &tile_field),
    ST_FIELD(TEXT, Rule, class_name, "class", N_("Class")),
    ST_FIELD(TEXT, Rule, name, "name", N_("Name")),
    ST_FIELD(TEXT, Rule, characters, "characters", N_("Characters")),
    ROW_FIELD(terrain, N_("Terrain"), TERRAIN),
    ROW_FIELD(floor, N_("Floor"), FLOORS),
    ROW_FIELD(wall, N_("Wall"), WALLS),
    ST_FIELD(BOOL, Rule, meaning.roof, "roof", N_("Roof")),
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
    for (StRegistry registry = 0; registry < (int)ST_REGISTRY_DRAWN_COUNT; registry++)
        ST_ROWS_FOREACH (row, defs, registry)
            add_name(legend, st_defs_id(defs, registry, row), row_meaning(registry, row));
    for (int kind = 0; st_zone_kind_names[kind] != NULL; kind++)
        add_name(legend, st_zone_kind_names[kind], (StMeaning){.zone = kind});
    add_name(legend, "roof", (StMeaning){.zone = ST_NO_ZONE, .roof = true});
    for (StRegistry registry = 0; registry < (int)ST_REGISTRY_DRAWN_COUNT; registry++)
        ST_ROWS_FOREACH (row, defs, registry)
            add_name(legend, st_defs_label(defs, registry, row), row_meaning(registry, row));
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

StLegend *st_legend_load(const StDefs *defs, GFile *file, GError **error)
{
    g_autoptr(StLegend) legend = g_new0(StLegend, 1);
    st_arena_init(&legend->arena);
    legend->named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    add_names(legend, defs);

    if (file != NULL) {
        g_autoptr(StValue) root = st_file_read_json(file, error);
        if (root == NULL)
            return NULL;
        if (!read_rules(legend, defs, root, error)) {
            st_error_in_file(error, file);
            return NULL;
        }
    }
    return g_steal_pointer(&legend);
}

void st_legend_free(StLegend *legend)
{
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

const StMeaning *st_legend_find(const StLegend *legend, const StSource *source)
{
    for (uint32_t i = 0; i < rule_count(legend); i++) {
        const Rule *rule = rule_at(legend, i);
        if (tile_fits(legend, rule->tiles, source) &&
            text_fits(legend, rule->layer, source->layer) &&
            text_fits(legend, rule->tileset, source->tileset) &&
            text_fits(legend, rule->class_name, source->class_name) &&
            text_fits(legend, rule->name, source->name) &&
            character_fits(legend, rule->characters, source->character))
            return &rule->meaning;
    }
    const StMeaning *by_class = st_legend_find_name(legend, source->class_name);
    return by_class != NULL ? by_class : st_legend_find_name(legend, source->name);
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
