#include "world/legend.h"

#include "base/failure.h"
#include "world/indexes.h"

#include <glib/gi18n.h>

enum {
    EMPTY_CODE = '.',
    SET_CODE = '#',
    /* After ASCII come the CJK ideographs: there are enough, and none combines with another. */
    FIRST_WIDE_CODE = 0x4e00,
    CODE_LIMIT = 0x10000,
    NO_ROW = UINT16_MAX,
};

static StRow row_count(const StWorld *world, StLayer layer)
{
    return st_defs_count(world->defs, (StRegistry)layer);
}

static gunichar *codes_of(const StWorld *world, StLayer layer)
{
    return ST_SPAN_ITEMS(gunichar, &world->arena, world->legends[layer]);
}

static void allocate_legend(StWorld *world, StLayer layer)
{
    if (world->legends[layer].size > 0)
        return;
    g_autofree gunichar *codes = g_new0(gunichar, row_count(world, layer) + 1);
    codes[0] = EMPTY_CODE;
    world->legends[layer] =
        st_arena_add(&world->arena, codes, (row_count(world, layer) + 1U) * sizeof *codes);
}

static gunichar pick_code(const char *id, const bool *taken, gunichar *next)
{
    for (const char *letter = id; *letter != '\0'; letter++) {
        if (g_ascii_isalnum(*letter) && !taken[(guchar)*letter])
            return (gunichar)*letter;
        if (g_ascii_isalpha(*letter) && !taken[(guchar)g_ascii_toupper(*letter)])
            return (gunichar)g_ascii_toupper(*letter);
    }
    while (taken[*next] || *next == '"' || *next == '\\')
        *next = *next == '~' ? FIRST_WIDE_CODE : *next + 1;
    return *next;
}

void st_legends_complete(StWorld *world)
{
    for (int layer = 0; layer < ST_ROW_LAYER_COUNT; layer++) {
        allocate_legend(world, layer);
        gunichar *codes = codes_of(world, layer);
        g_autofree bool *taken = g_new0(bool, CODE_LIMIT);
        for (StRow row = 0; row <= row_count(world, layer); row++)
            taken[codes[row]] = true;
        taken[EMPTY_CODE] = true;
        gunichar next = '!';
        ST_ROWS_FOREACH (row, world->defs, layer) {
            if (codes[row] == 0)
                codes[row] = pick_code(st_defs_id(world->defs, layer, row), taken, &next);
            taken[codes[row]] = true;
        }
    }
}

static StValue *write_legend(const StWorld *world, StLayer layer)
{
    StValue *legend = st_value_object();
    ST_ROWS_FOREACH (row, world->defs, (StRegistry)layer) {
        char code[8] = {0};
        g_unichar_to_utf8(codes_of(world, layer)[row], code);
        st_value_add(legend, code,
                     st_value_string(st_defs_id(world->defs, (StRegistry)layer, row)));
    }
    return legend;
}

static StValue *write_rows(const StWorld *world, StLayer layer)
{
    static const gunichar flag_codes[] = {EMPTY_CODE, SET_CODE};
    const gunichar *codes = (int)layer < ST_ROW_LAYER_COUNT ? codes_of(world, layer) : flag_codes;
    const StRow *tile = world->tiles[layer];
    g_autofree char *line = g_malloc((size_t)world->globals.width * 3 + 1);
    StValue *rows = st_value_list();
    for (int32_t y = 0; y < world->globals.height; y++) {
        char *end = line;
        for (const StRow *last = tile + world->globals.width; tile < last; tile++) {
            if (codes[*tile] < 0x80)
                *end++ = (char)codes[*tile];
            else
                end += g_unichar_to_utf8(codes[*tile], end);
        }
        *end = '\0';
        st_value_append(rows, st_value_string(line));
    }
    return rows;
}

StValue *st_layers_write(const StWorld *world)
{
    StValue *layers = st_value_object();
    for (int layer = 0; layer < ST_LAYER_COUNT; layer++) {
        StValue *written = st_value_object();
        if (layer < ST_ROW_LAYER_COUNT)
            st_value_add(written, "legend", write_legend(world, layer));
        st_value_add(written, "rows", write_rows(world, layer));
        st_value_add(layers, st_layer_names[layer], written);
    }
    return layers;
}

/* An id that the data lacks is let be unless a cell uses it. */
static bool read_legend(StWorld *world, StLayer layer, const StValue *legend, StRow *rows_by_code,
                        GError **error)
{
    if (!st_value_expect(legend, ST_VALUE_OBJECT, error))
        return false;
    allocate_legend(world, layer);
    for (uint32_t i = 0; i < legend->length; i++) {
        const StMember *entry = &legend->members[i];
        gunichar code = g_utf8_get_char(entry->key);
        if (g_utf8_strlen(entry->key, -1) != 1 || code >= CODE_LIMIT)
            return st_fail(error, _("\"%s\" can't be a code; use a single letter"), entry->key);
        if (!st_value_expect(entry->value, ST_VALUE_STRING, error))
            return st_error_in_member(error, entry->key);
        if (code == EMPTY_CODE && layer != ST_LAYER_TERRAIN)
            return st_fail(error, _("\".\" stands for an empty cell; use another letter"));
        StRow row = st_defs_find(world->defs, (StRegistry)layer, entry->value->text);
        if (row == 0)
            continue;
        rows_by_code[code] = row;
        if (codes_of(world, layer)[row] == 0)
            codes_of(world, layer)[row] = code;
    }
    return true;
}

static bool fail_on_code(const StWorld *world, StLayer layer, const StValue *legend,
                         const char *letter, int32_t x, GError **error)
{
    g_autofree char *code = g_utf8_substring(letter, 0, 1);
    const StValue *id = NULL;
    for (uint32_t i = 0; legend != NULL && i < legend->length; i++)
        if (strcmp(legend->members[i].key, code) == 0)
            id = legend->members[i].value;
    if (id != NULL)
        st_name_table_require(&world->defs->names[layer], id->text, error);
    else if (legend != NULL)
        g_set_error(error, ST_ERROR, ST_ERROR_INVALID, _("\"%s\" isn't in the legend"), code);
    else
        g_set_error(error, ST_ERROR, ST_ERROR_INVALID, _("\"%s\" should be \".\" or \"#\""), code);
    g_prefix_error(error, _("at x = %d, "), x);
    return false;
}

static bool read_row(const StWorld *world, StLayer layer, const StValue *legend,
                     const StRow *rows_by_code, const StValue *line, StRow *tiles, GError **error)
{
    if (!st_value_expect(line, ST_VALUE_STRING, error))
        return false;
    const char *letter = line->text;
    int32_t x = 0;
    for (; x < world->globals.width && *letter != '\0'; x++) {
        bool ascii = (guchar)*letter < 0x80;
        gunichar code = ascii ? (gunichar)*letter : g_utf8_get_char(letter);
        if (code >= CODE_LIMIT || rows_by_code[code] == NO_ROW)
            return fail_on_code(world, layer, legend, letter, x, error);
        tiles[x] = rows_by_code[code];
        letter = ascii ? letter + 1 : g_utf8_next_char(letter);
    }
    if (x < world->globals.width || *letter != '\0')
        return st_fail(error, _("it has %ld cells, but the map is %d wide"),
                       g_utf8_strlen(line->text, -1), world->globals.width);
    return true;
}

static bool read_layer(StWorld *world, StLayer layer, const StValue *value, GError **error)
{
    if (!st_value_expect(value, ST_VALUE_OBJECT, error))
        return false;
    g_autofree StRow *rows_by_code = g_new(StRow, CODE_LIMIT);
    memset(rows_by_code, 0xff, CODE_LIMIT * sizeof(StRow));
    if (layer != ST_LAYER_TERRAIN)
        rows_by_code[EMPTY_CODE] = 0;
    const StValue *legend = NULL;
    if ((int)layer < ST_ROW_LAYER_COUNT) {
        legend = st_value_get(value, "legend");
        if (!read_legend(world, layer, legend, rows_by_code, error))
            return st_error_in_member(error, "legend");
    } else {
        rows_by_code[SET_CODE] = 1;
    }

    const StValue *rows = st_value_get(value, "rows");
    if (!st_value_expect(rows, ST_VALUE_LIST, error))
        return st_error_in_member(error, "rows");
    if (value->length > (legend != NULL ? 2U : 1U))
        return st_fail(error, _("a layer holds nothing but its legend and rows"));
    if (rows->length != (uint32_t)world->globals.height)
        return st_fail(error, _("it has %u rows, but the map is %d high"), rows->length,
                       world->globals.height);
    for (uint32_t y = 0; y < rows->length; y++) {
        StRow *tiles = world->tiles[layer] + st_world_offset(world, (StCell){0, (int32_t)y});
        if (!read_row(world, layer, legend, rows_by_code, rows->members[y].value, tiles, error))
            return st_error_in_element(error, y) || st_error_in_member(error, "rows");
    }
    return true;
}

bool st_layers_read(StWorld *world, const StValue *layers, GError **error)
{
    if (layers != NULL && !st_value_expect(layers, ST_VALUE_OBJECT, error))
        return false;
    st_world_lay_ground(world);
    for (uint32_t i = 0; layers != NULL && i < layers->length; i++) {
        int layer = st_name_choose(st_layer_names, layers->members[i].key, error);
        if (layer < 0)
            return false;
        if (!read_layer(world, layer, layers->members[i].value, error))
            return st_error_in_member(error, st_layer_names[layer]);
    }
    st_legends_complete(world);
    return true;
}
