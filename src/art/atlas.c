#include "art/atlas.h"

#include "art/crew.h"
#include "art/shapes.h"

enum {
    FACINGS = 4,
    MIN_COLUMNS = 32,
    TALLEST_SPRITE = ST_MAX_FOOTPRINT + 1,
    /* How many of a registry's different looks get variety. With every registry full, this keeps
     * the tile layers' ids within 16 bits. */
    VARIED_LOOKS = 400,
    VARIED_CREATURES = 24,
};

/* What the rows that look alike are drawn as, or a sign. */
typedef struct {
    StRegistry registry; /* ST_REGISTRY_COUNT for a sign. */
    StRow row;           /* The first such row, or the StSign. */
    uint32_t first;      /* Its sprites are variants × forms, from this one on. */
    int32_t variants;
    int32_t forms; /* Joins, stages, stack sizes or poses. */
} Sheet;

typedef struct {
    StSprite sprite;
    uint32_t sheet;
} Entry;

struct StAtlas {
    StDefs *defs;
    Sheet *sheets[ST_REGISTRY_DRAWN_COUNT]; /* By row. */
    uint32_t first_sign[ST_SIGN_COUNT];
    GArray *distinct; /* Sheet */
    GArray *entries;  /* Entry. While all are one tile, each one's index is its tile. */
    uint32_t *entry_at_tile;
    int32_t columns, rows;
};

static bool is_plant(const StDefs *defs, StRow thing)
{
    return st_defs_thing(defs, thing)->gather != ST_GATHER_NONE;
}

static bool is_machine(const StDefs *defs, StRow thing)
{
    return st_defs_thing(defs, thing)->machine.kind != ST_MACHINE_NONE;
}

static const StCue *cue_of(const StDefs *defs, StRegistry registry, StRow row)
{
    return &st_defs_row(defs, registry, row)->cue;
}

/* Everything about a row that its art depends on. */
static gint64 look_key(const StDefs *defs, StRegistry registry, StRow row)
{
    const StCue *cue = cue_of(defs, registry, row);
    /* No shape has this number, so a row with a picture looks like no other. */
    if (st_defs_picture(defs, cue) != NULL)
        return (gint64)ST_SHAPE_COUNT << 48 | row;
    gint64 key = (gint64)cue->shape << 48 | (gint64)cue->color << 24 | cue->accent;
    if (registry != ST_REGISTRY_THINGS)
        return key;
    const StThingDef *thing = st_defs_thing(defs, row);
    int use = is_plant(defs, row) ? 1 : 2 * is_machine(defs, row);
    return key | (gint64)((uint64_t)(use << 6 | thing->width << 3 | thing->height) << 56);
}

static Sheet plan_sheet(const StDefs *defs, StRegistry registry, StRow row, guint looks_before)
{
    StShape shape = cue_of(defs, registry, row)->shape;
    bool drawn = st_defs_picture(defs, cue_of(defs, registry, row)) == NULL;
    bool varied = drawn && looks_before < VARIED_LOOKS;
    Sheet sheet = {.registry = registry, .row = row, .variants = 1, .forms = 1};
    switch (registry) {
    case ST_REGISTRY_WALLS:
        sheet.variants = varied && st_shapes[shape].rugged ? 5 : 1;
        sheet.forms = varied ? ST_JOIN_MASKS : 1;
        break;
    case ST_REGISTRY_THINGS:
        sheet.variants = FACINGS;
        sheet.forms = is_plant(defs, row)     ? ST_GROWTH_STAGES
                      : is_machine(defs, row) ? ST_STAGE_RUNNING + 1
                                              : 1 + st_shapes[shape].glows;
        break;
    case ST_REGISTRY_ITEMS:
        sheet.forms = ST_STACK_BARE + 1;
        break;
    case ST_REGISTRY_CREATURES:
        sheet.variants = !drawn || looks_before >= VARIED_CREATURES ? 1
                         : shape == ST_SHAPE_PERSON                 ? ST_PAWN_LOOKS
                                                                    : ST_BEAST_LOOKS;
        sheet.forms = st_shapes[shape].beast ? ST_POSE_COUNT : ST_POSE_IN_BED + 1;
        break;
    default:
        if (varied && shape != ST_SHAPE_PLAIN)
            sheet.variants = st_shapes[shape].lie == ST_LIE_MADE ? 6 : 12;
    }
    return sheet;
}

static StFigure figure_of(const StDefs *defs, const Sheet *sheet, int32_t index)
{
    StFigure figure = st_row_figure(defs, (StRowRef){sheet->registry, sheet->row});
    int32_t form = index % sheet->forms;
    figure.variant = index / sheet->forms;
    if (sheet->registry == ST_REGISTRY_CREATURES) {
        figure.pose = (StPose)form;
    } else if (sheet->registry == ST_REGISTRY_ITEMS) {
        figure.stage = form;
    } else if (sheet->registry == ST_REGISTRY_THINGS) {
        const StThingDef *thing = st_defs_thing(defs, sheet->row);
        figure.pose = (StPose)figure.variant;
        bool turned = figure.pose == ST_POSE_WEST || figure.pose == ST_POSE_EAST;
        figure.width = turned ? thing->height : thing->width;
        figure.height = turned ? thing->width : thing->height;
        figure.gathered = is_plant(defs, sheet->row);
        figure.stage = figure.gathered ? form : figure.stage;
        figure.broken = !figure.gathered && is_machine(defs, sheet->row) && form == ST_STAGE_BROKEN;
        figure.unlit = (form == 0 && sheet->forms > 1) || figure.broken;
    }
    return figure;
}

static StSprite unplaced_sprite(const StDefs *defs, const Sheet *sheet, int32_t index)
{
    if (sheet->registry != ST_REGISTRY_THINGS && sheet->registry != ST_REGISTRY_CREATURES)
        return st_tile_sprite(0);
    StFigure figure = figure_of(defs, sheet, index);
    int32_t overhang = st_shapes[figure.shape].family == ST_FAMILY_TREE;
    return (StSprite){.columns = (int32_t)figure.width + overhang,
                      .rows = (int32_t)figure.height + overhang,
                      .x = (float)-overhang / 2,
                      .y = (float)-overhang};
}

static Sheet add_sheet(StAtlas *atlas, Sheet sheet)
{
    sheet.first = atlas->entries->len;
    for (int32_t index = 0; index < sheet.variants * sheet.forms; index++) {
        Entry entry = {unplaced_sprite(atlas->defs, &sheet, index), atlas->distinct->len};
        g_array_append_val(atlas->entries, entry);
    }
    g_array_append_val(atlas->distinct, sheet);
    return sheet;
}

static void add_registry(StAtlas *atlas, StRegistry registry)
{
    size_t count = (size_t)st_defs_count(atlas->defs, registry) + 1;
    Sheet *sheets = atlas->sheets[registry] = g_new0(Sheet, count);
    g_autofree gint64 *keys = g_new(gint64, count);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    sheets[0] = g_array_index(atlas->distinct, Sheet, ST_SIGN_EMPTY);
    ST_ROWS_FOREACH (row, atlas->defs, registry) {
        keys[row] = look_key(atlas->defs, registry, row);
        const Sheet *alike = g_hash_table_lookup(seen, &keys[row]);
        sheets[row] =
            alike != NULL
                ? *alike
                : add_sheet(atlas, plan_sheet(atlas->defs, registry, row, g_hash_table_size(seen)));
        g_hash_table_insert(seen, &keys[row], &sheets[row]);
    }
}

/* Sprites go left to right on shelves of their own height. */
static void place_entries(StAtlas *atlas)
{
    StCell shelves[TALLEST_SPRITE + 1];
    for (size_t i = 0; i < G_N_ELEMENTS(shelves); i++)
        shelves[i] = (StCell){atlas->columns, 0};
    atlas->rows = 0;
    for (guint i = 0; i < atlas->entries->len; i++) {
        StSprite *sprite = &g_array_index(atlas->entries, Entry, i).sprite;
        StCell *shelf = &shelves[sprite->rows];
        if (shelf->x + sprite->columns > atlas->columns) {
            *shelf = (StCell){0, atlas->rows};
            atlas->rows += sprite->rows;
        }
        sprite->tile = (StTile)(shelf->y * atlas->columns + shelf->x);
        shelf->x += sprite->columns;
    }
}

StAtlas *st_atlas_new(const StDefs *defs)
{
    StAtlas *atlas = g_new0(StAtlas, 1);
    atlas->defs = st_defs_ref(defs);
    atlas->distinct = g_array_new(FALSE, FALSE, sizeof(Sheet));
    atlas->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (StSign sign = 0; sign < ST_SIGN_COUNT; sign++) {
        Sheet sheet = {ST_REGISTRY_COUNT, (StRow)sign, 0, 1, st_sign_tile_count(sign)};
        atlas->first_sign[sign] = add_sheet(atlas, sheet).first;
    }
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        add_registry(atlas, (StRegistry)registry);

    atlas->columns = MIN_COLUMNS / 2;
    do {
        atlas->columns *= 2;
        place_entries(atlas);
    } while (atlas->rows > atlas->columns);

    atlas->entry_at_tile = g_new0(uint32_t, (size_t)atlas->columns * (size_t)atlas->rows);
    for (guint i = 0; i < atlas->entries->len; i++)
        atlas->entry_at_tile[g_array_index(atlas->entries, Entry, i).sprite.tile] = i;
    return atlas;
}

void st_atlas_free(StAtlas *atlas)
{
    if (atlas == NULL)
        return;
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        g_free(atlas->sheets[registry]);
    g_array_unref(atlas->distinct);
    g_array_unref(atlas->entries);
    g_free(atlas->entry_at_tile);
    st_defs_unref(atlas->defs);
    g_free(atlas);
}

const StDefs *st_atlas_defs(const StAtlas *atlas)
{
    return atlas->defs;
}

int32_t st_atlas_columns(const StAtlas *atlas)
{
    return atlas->columns;
}

int32_t st_atlas_rows(const StAtlas *atlas)
{
    return atlas->rows;
}

StCell st_atlas_place(const StAtlas *atlas, StTile tile)
{
    return (StCell){(int32_t)tile % atlas->columns, (int32_t)tile / atlas->columns};
}

int32_t st_atlas_tile_pixels(const StAtlas *atlas)
{
    return MIN(ST_ATLAS_TILE_PIXELS, ST_ATLAS_MAX_PIXELS / atlas->columns);
}

cairo_surface_t *st_atlas_draw_sprite(const StAtlas *atlas, StSprite sprite, int32_t tile_pixels)
{
    uint32_t position = atlas->entry_at_tile[sprite.tile];
    const Entry *entry = &g_array_index(atlas->entries, Entry, position);
    const Sheet *sheet = &g_array_index(atlas->distinct, Sheet, entry->sheet);
    int32_t index = (int32_t)(position - sheet->first);

    cairo_t *cr = st_pen_begin(entry->sprite.columns, entry->sprite.rows, tile_pixels);
    cairo_translate(cr, -entry->sprite.x, -entry->sprite.y);
    if (sheet->registry == ST_REGISTRY_COUNT) {
        st_draw_sign(cr, (StSign)sheet->row, index);
    } else {
        StFigure figure = figure_of(atlas->defs, sheet, index);
        st_draw_row(cr, sheet->registry, &figure, (unsigned)(index % sheet->forms));
    }
    return st_pen_finish(cr);
}

static GBytes *picture_of(const StAtlas *atlas, const Sheet *sheet)
{
    return sheet->registry == ST_REGISTRY_COUNT
               ? NULL
               : st_defs_picture(atlas->defs, cue_of(atlas->defs, sheet->registry, sheet->row));
}

/* Sheets with equal prints, and equal pictures if they have any, are drawn alike. */
static uint64_t print_of(const StAtlas *atlas, const Sheet *sheet)
{
    StSprite sprite = g_array_index(atlas->entries, Entry, sheet->first).sprite;
    const int64_t parts[] = {sheet->registry == ST_REGISTRY_COUNT
                                 ? sheet->row
                                 : look_key(atlas->defs, sheet->registry, sheet->row),
                             sheet->variants, sheet->forms, sprite.columns, sprite.rows};
    uint64_t print = sheet->registry;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        print = st_hash_mix(print, (uint64_t)parts[i]);
    return print;
}

/* For each of its sheets, the one of `old` that is drawn alike, or NULL. */
static const Sheet **match_sheets(const StAtlas *atlas, const StAtlas *old)
{
    const Sheet **matches = g_new0(const Sheet *, atlas->distinct->len);
    if (old == NULL || st_atlas_tile_pixels(old) != st_atlas_tile_pixels(atlas))
        return matches;
    g_autofree uint64_t *prints = g_new(uint64_t, old->distinct->len);
    g_autoptr(GHashTable) by_print = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < old->distinct->len; i++) {
        prints[i] = print_of(old, &g_array_index(old->distinct, Sheet, i));
        g_hash_table_insert(by_print, &prints[i], &g_array_index(old->distinct, Sheet, i));
    }
    for (guint i = 0; i < atlas->distinct->len; i++) {
        const Sheet *sheet = &g_array_index(atlas->distinct, Sheet, i);
        const Sheet *match = g_hash_table_lookup(by_print, &(uint64_t){print_of(atlas, sheet)});
        GBytes *picture = picture_of(atlas, sheet);
        if (match != NULL && (picture == NULL || g_bytes_equal(picture, picture_of(old, match))))
            matches[i] = match;
    }
    return matches;
}

typedef struct {
    const StAtlas *atlas, *old;
    cairo_surface_t *whole, *old_image;
    const Sheet **matches;
    int next_entry; /* Atomic. */
} Drawing;

static gpointer draw_entries(gpointer data)
{
    Drawing *drawing = data;
    const StAtlas *atlas = drawing->atlas;
    int32_t pixels = st_atlas_tile_pixels(atlas);
    for (int i; (i = g_atomic_int_add(&drawing->next_entry, 1)) < (int)atlas->entries->len;) {
        const Entry *entry = &g_array_index(atlas->entries, Entry, i);
        StSprite sprite = entry->sprite;
        const Sheet *match = drawing->matches[entry->sheet];
        StCell from = {0};
        if (match != NULL) {
            uint32_t index =
                (uint32_t)i - g_array_index(atlas->distinct, Sheet, entry->sheet).first;
            from = st_atlas_place(
                drawing->old,
                g_array_index(drawing->old->entries, Entry, match->first + index).sprite.tile);
        }
        cairo_surface_t *image = match != NULL ? cairo_surface_reference(drawing->old_image)
                                               : st_atlas_draw_sprite(atlas, sprite, pixels);
        StCell to = st_atlas_place(atlas, sprite.tile);
        for (int32_t y = 0; y < sprite.rows * pixels; y++)
            memcpy(st_image_line(drawing->whole, to.y * pixels + y) + (ptrdiff_t)to.x * pixels,
                   st_image_line(image, from.y * pixels + y) + (ptrdiff_t)from.x * pixels,
                   sizeof(uint32_t) * (size_t)sprite.columns * (size_t)pixels);
        cairo_surface_destroy(image);
    }
    return NULL;
}

cairo_surface_t *st_atlas_redraw(const StAtlas *atlas, const StAtlas *old,
                                 cairo_surface_t *old_image)
{
    g_autofree const Sheet **matches = match_sheets(atlas, old);
    bool same = old != NULL && old->distinct->len == atlas->distinct->len;
    for (guint i = 0; same && i < atlas->distinct->len; i++)
        same = matches[i] == &g_array_index(old->distinct, Sheet, i);
    if (same)
        return cairo_surface_reference(old_image);

    int32_t pixels = st_atlas_tile_pixels(atlas);
    Drawing drawing = {atlas, old,
                       cairo_image_surface_create(CAIRO_FORMAT_ARGB32, atlas->columns * pixels,
                                                  atlas->rows * pixels),
                       old_image, matches};
    st_crew_run(draw_entries, &drawing, (int)atlas->entries->len);
    cairo_surface_mark_dirty(drawing.whole);
    return drawing.whole;
}

cairo_surface_t *st_atlas_draw(const StAtlas *atlas)
{
    return st_atlas_redraw(atlas, NULL, NULL);
}

static uint32_t find_entry(const Sheet *sheet, int32_t variant, int32_t form)
{
    variant = variant < sheet->variants ? variant : variant % sheet->variants;
    return sheet->first + (uint32_t)(variant * sheet->forms + MIN(form, sheet->forms - 1));
}

static StSprite find_sprite(const StAtlas *atlas, const Sheet *sheet, int32_t variant, int32_t form)
{
    return g_array_index(atlas->entries, Entry, find_entry(sheet, variant, form)).sprite;
}

int32_t st_atlas_variant_count(const StAtlas *atlas, StRowRef what)
{
    return atlas->sheets[what.registry][what.row].variants;
}

int32_t st_atlas_variant_at(const StAtlas *atlas, StRowRef what, StCell cell)
{
    return (int32_t)st_random_below(st_cell_luck(cell, what.registry),
                                    (uint32_t)st_atlas_variant_count(atlas, what));
}

StTile st_atlas_tile(const StAtlas *atlas, StRowRef what, int32_t variant, unsigned joins)
{
    return find_entry(&atlas->sheets[what.registry][what.row], variant, (int32_t)joins);
}

StSprite st_atlas_thing(const StAtlas *atlas, StRow thing, StFacing facing, int32_t stage)
{
    return find_sprite(atlas, &atlas->sheets[ST_REGISTRY_THINGS][thing], (int32_t)facing, stage);
}

StSprite st_atlas_item(const StAtlas *atlas, StRow item, int32_t stack_size)
{
    return find_sprite(atlas, &atlas->sheets[ST_REGISTRY_ITEMS][item], 0, stack_size);
}

StSprite st_atlas_pawn(const StAtlas *atlas, StRow creature, int32_t look, StPose pose)
{
    return find_sprite(atlas, &atlas->sheets[ST_REGISTRY_CREATURES][creature], look, (int32_t)pose);
}

StTile st_atlas_sign(const StAtlas *atlas, StSign sign, int32_t index)
{
    return atlas->first_sign[sign] + (uint32_t)index;
}

StTile st_atlas_mark(const StAtlas *atlas, StMarkKind kind)
{
    return st_atlas_sign(atlas, ST_SIGN_MARK, (int32_t)kind);
}

StTile st_atlas_zone(const StAtlas *atlas, StZoneKind kind, unsigned joins)
{
    return st_atlas_sign(atlas, ST_SIGN_ZONE, (int32_t)(kind * ST_JOIN_MASKS + joins));
}

StTile st_atlas_roof(const StAtlas *atlas, unsigned joins)
{
    return st_atlas_sign(atlas, ST_SIGN_ROOF, (int32_t)joins);
}

StTile st_atlas_fog(const StAtlas *atlas, unsigned joins)
{
    return st_atlas_sign(atlas, ST_SIGN_FOG, (int32_t)joins);
}
