#include "io/import/tile_stacks.h"

#include "base/failure.h"
#include "io/import/tile_colors.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    /* Stacks that are later covered count too, so this is well above the limit on rows. */
    MAX_STACKS = 16 * ST_MAX_ROWS,
    RECENT_SLOTS = 1 << 12,
    LONGEST_STEM = 40,
    TILES_NAMED = 4,
};

typedef struct Stack Stack;

/* A tile on top of a lower stack. Equal stacks are one record. */
struct Stack {
    Stack *below; /* NULL on the ground. */
    uint32_t gid;
    uint8_t opacity;
    StTileColor top_color;
    StRow row; /* Once it has one. */
};

struct StTileStacks {
    const StTiledMap *map;
    StDraft *draft;
    Stack **tops; /* For each cell. */
    GHashTable *all;
    Stack *recent[RECENT_SLOTS]; /* By hash; it spares nearly every look-up in `all`. */
};

static guint hash_stack(const Stack *stack)
{
    return (guint)((((uintptr_t)stack->below + stack->gid) * 0x9e3779b97f4a7c15U) >> 32);
}

static gboolean stacks_equal(const Stack *a, const Stack *b)
{
    return a->below == b->below && a->gid == b->gid && a->opacity == b->opacity;
}

static size_t cell_count(const StTileStacks *stacks)
{
    return (size_t)stacks->draft->bounds.width * (size_t)stacks->draft->bounds.height;
}

StTileStacks *st_tile_stacks_new(const StTiledMap *map, StDraft *draft)
{
    StTileStacks *stacks = g_new0(StTileStacks, 1);
    stacks->map = map;
    stacks->draft = draft;
    stacks->tops = g_new0(Stack *, cell_count(stacks));
    stacks->all =
        g_hash_table_new_full((GHashFunc)hash_stack, (GEqualFunc)stacks_equal, g_free, NULL);
    return stacks;
}

void st_tile_stacks_free(StTileStacks *stacks)
{
    g_hash_table_unref(stacks->all);
    g_free(stacks->tops);
    g_free(stacks);
}

static bool too_many(GError **error)
{
    return st_exceed(error,
                     _("its distinct stacks of tiles pass the limit of %d terrain rows; give a "
                       "legend that maps tiles to rows or leaves layers out"),
                     ST_MAX_ROWS);
}

bool st_tile_stacks_push(StTileStacks *stacks, StCell cell, uint32_t gid, uint8_t opacity,
                         GError **error)
{
    Stack **top = &stacks->tops[st_draft_offset(stacks->draft, cell)];
    Stack wanted = {*top, gid, opacity};
    Stack **recent = &stacks->recent[hash_stack(&wanted) % RECENT_SLOTS];
    if (*recent == NULL || !stacks_equal(*recent, &wanted))
        *recent = g_hash_table_lookup(stacks->all, &wanted);
    if (*recent == NULL) {
        if (g_hash_table_size(stacks->all) >= MAX_STACKS)
            return too_many(error);
        *recent = g_memdup2(&wanted, sizeof wanted);
        g_hash_table_add(stacks->all, *recent);
    }
    *top = *recent;
    return true;
}

static StTileRef top_tile(const StTileStacks *stacks, const Stack *stack)
{
    StTileRef tile = {0};
    bool found = st_tiled_map_find_tile(stacks->map, stack->gid, &tile, NULL);
    g_assert(found);
    return tile;
}

static int compare_gids(const Stack *a, const Stack *b)
{
    return (a->gid > b->gid) - (a->gid < b->gid);
}

/* In order of id, so that each image is read once. */
static void color_tops(StTileStacks *stacks, StLosses *losses)
{
    g_autoptr(StTileColors) colors = st_tile_colors_new(losses);
    g_autoptr(GList) sorted =
        g_list_sort(g_hash_table_get_keys(stacks->all), (GCompareFunc)compare_gids);
    const Stack *previous = NULL;
    for (GList *link = sorted; link != NULL; link = link->next) {
        Stack *stack = link->data;
        stack->top_color = previous != NULL && previous->gid == stack->gid
                               ? previous->top_color
                               : st_tile_colors_get(colors, top_tile(stacks, stack));
        previous = stack;
    }
}

/* Its tiles' mean colours, each laid over the next. Where nothing shows, it is mid grey. */
static StValue *write_color(const Stack *stack, double brightness)
{
    StTileColor sum = {0};
    for (; stack != NULL; stack = stack->below) {
        double share = (1 - sum.alpha) * stack->opacity / 255;
        sum.red += share * stack->top_color.red;
        sum.green += share * stack->top_color.green;
        sum.blue += share * stack->top_color.blue;
        sum.alpha += share * stack->top_color.alpha;
    }
    if (sum.alpha <= 0)
        sum = (StTileColor){0.5, 0.5, 0.5, 1};
    double scale = 255 * brightness / sum.alpha;
    return st_value_take_text(ST_VALUE_STRING,
                              g_strdup_printf("#%02x%02x%02x", (guint)lround(sum.red * scale),
                                              (guint)lround(sum.green * scale),
                                              (guint)lround(sum.blue * scale)));
}

/* Such as "Desert 29 + 45 + Plants 3", from the lowest up, as Tiled numbers them. */
static char *write_label(const StTileStacks *stacks, const Stack *stack)
{
    StTileRef tiles[TILES_NAMED];
    int count = 0;
    for (; stack != NULL && count < TILES_NAMED; stack = stack->below)
        tiles[count++] = top_tile(stacks, stack);

    GString *label = g_string_new(stack != NULL ? "… + " : "");
    for (int i = count - 1; i >= 0; i--) {
        if (i == count - 1 || tiles[i].tileset != tiles[i + 1].tileset)
            g_string_append_printf(label, "%s ", tiles[i].tileset->name);
        g_string_append_printf(label, "%u%s", tiles[i].id, i > 0 ? " + " : "");
    }
    return g_string_free(label, FALSE);
}

/* Such as "desert_29_45". */
static GString *write_stem(const char *label)
{
    g_autofree char *ascii = g_str_to_ascii(label, "C");
    GString *id = g_string_new(NULL);
    for (const char *c = ascii; *c != '\0' && id->len < LONGEST_STEM; c++) {
        if (g_ascii_isalnum(*c))
            g_string_append_c(id, g_ascii_tolower(*c));
        else if (id->len > 0 && id->str[id->len - 1] != '_')
            g_string_append_c(id, '_');
    }
    return g_ascii_isalpha(id->str[0]) ? id : g_string_prepend(id, "tile_");
}

/* `taken` holds the new ids, each with how often it was wanted. */
static const char *choose_id(const char *label, const StDefs *defs, GHashTable *taken)
{
    g_autoptr(GString) stem = write_stem(label);
    guint times = GPOINTER_TO_UINT(g_hash_table_lookup(taken, stem->str));
    char *id = g_strdup(stem->str);
    while (g_hash_table_contains(taken, id) || st_defs_find(defs, ST_REGISTRY_TERRAIN, id) != 0) {
        g_free(id);
        id = g_strdup_printf("%s_v%u", stem->str, ++times + 1);
    }
    g_hash_table_insert(taken, id, NULL);
    if (times > 0)
        g_hash_table_insert(taken, g_strdup(stem->str), GUINT_TO_POINTER(times));
    return id;
}

static StValue *write_row(const StTileStacks *stacks, const Stack *stack, const StDefs *defs,
                          GHashTable *taken)
{
    const double accent_brightness = 0.9;
    g_autofree char *label = write_label(stacks, stack);
    StValue *cue =
        st_value_object_of("shape", st_value_string("plain"), "color", write_color(stack, 1),
                           "accent", write_color(stack, accent_brightness), NULL);
    return st_value_object_of("id", st_value_string(choose_id(label, defs, taken)), "label",
                              st_value_string(label), "fertile", st_value_bool(true), "cue", cue,
                              NULL);
}

StDefs *st_tile_stacks_finish(StTileStacks *stacks, const StDefs *defs, StLosses *losses,
                              GError **error)
{
    /* New rows are numbered on from the old ones, in the order that they are written. */
    StRow old_rows = st_defs_count(defs, ST_REGISTRY_TERRAIN);
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    StRow *terrain = stacks->draft->tiles[ST_LAYER_TERRAIN];
    for (size_t i = 0; i < cell_count(stacks); i++) {
        Stack *stack = stacks->tops[i];
        if (stack == NULL || terrain[i] != 0)
            continue;
        if (stack->row == 0) {
            if (old_rows + shown->len >= ST_MAX_ROWS) {
                too_many(error);
                return NULL;
            }
            g_ptr_array_add(shown, stack);
            stack->row = (StRow)(old_rows + shown->len);
        }
        terrain[i] = stack->row;
    }
    if (shown->len == 0)
        return st_defs_ref(defs);

    st_losses_count(losses, ST_LOSS_NEW_TERRAIN, shown->len);
    color_tops(stacks, losses);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(StValue) rows = st_value_list();
    for (guint i = 0; i < shown->len; i++)
        st_value_append(rows, write_row(stacks, g_ptr_array_index(shown, i), defs, taken));
    return st_defs_with_rows(defs, ST_REGISTRY_TERRAIN, rows, error);
}
