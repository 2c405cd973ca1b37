#include "timeline/diff.h"

#include "world/amounts.h"
#include "world/state.h"

static const StEntity *counterpart(const StWorld *world, const StEntity *entity)
{
    const StEntity *found = st_entities_find(&world->entities, entity->key);
    return found != NULL && st_id_pool(found->id) == st_id_pool(entity->id) ? found : NULL;
}

/* Adds the offsets of the spans and ids in a field: its bytes alone don't say what those mean. */
static void find_links(GArray *offsets, const StField *field, size_t offset)
{
    if (field->kind == ST_KIND_RECORD) {
        for (size_t i = 0; i < field->type->field_count; i++)
            find_links(offsets, &field->type->fields[i], offset + field->type->fields[i].offset);
    } else if (field->kind == ST_KIND_TABLE) {
        for (size_t at = 0; at < st_field_size(field); at += st_field_size(field->element))
            find_links(offsets, field->element, offset + at);
    } else if (field->kind == ST_KIND_ID || st_field_is_span(field)) {
        offset += field->kind == ST_KIND_ID ? offsetof(StId, bits) : offsetof(StSpan, size);
        g_array_append_val(offsets, offset);
    }
}

/* Most entities, trees above all, are the same bytes in both worlds and link to nothing. */
static bool is_plain_twin(const StEntity *ours, const StEntity *theirs, size_t size,
                          const GArray *links)
{
    uint32_t linked = 0;
    for (guint i = 0; i < links->len; i++)
        linked |= *(const uint32_t *)((const uint8_t *)ours + g_array_index(links, size_t, i));
    return linked == 0 && memcmp(ours, theirs, size) == 0;
}

/* Those of one pool that differ, so that only they need be sorted and named. */
static GPtrArray *list_unlike(const StDiffer *differ, const StWorld *ours, const StWorld *theirs,
                              StPoolKind kind)
{
    g_autoptr(GArray) found = st_differences_new();
    g_auto(StDiffer) probe = st_differ_new(found, 1);
    probe.foreign = differ->foreign;
    probe.ours = differ->ours;
    probe.theirs = differ->theirs;
    probe.rows_alike = differ->rows_alike;
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(size_t));
    find_links(links, &(StField){.kind = ST_KIND_RECORD, .type = st_pools[kind].type}, 0);

    GPtrArray *unlike = g_ptr_array_new();
    const StPool *our_pool = &ours->entities.pools[kind];
    const StPool *their_pool = &theirs->entities.pools[kind];
    uint32_t twin_slots = differ->rows_alike && !differ->foreign ? their_pool->slots : 0;
    uint32_t ours_alone = 0;
    for (uint32_t slot = 0; slot < our_pool->slots; slot++) {
        StEntity *each = st_pool_slot(our_pool, slot);
        if (each->key == 0 ||
            (slot < twin_slots &&
             is_plain_twin(each, st_pool_slot(their_pool, slot), our_pool->record_size, links)))
            continue;
        const StEntity *other = counterpart(theirs, each);
        if (other != NULL)
            st_differ_compare_records(&probe, st_pools[kind].type, each, other);
        if (other == NULL || found->len > 0)
            g_ptr_array_add(unlike, each);
        ours_alone += other == NULL;
        g_array_set_size(found, 0);
    }
    bool any_theirs_alone = their_pool->count + ours_alone > our_pool->count;
    for (StEntity *each = NULL;
         any_theirs_alone && (each = st_pool_next(their_pool, each)) != NULL;)
        if (counterpart(ours, each) == NULL)
            g_ptr_array_add(unlike, each);
    st_entities_sort(unlike);
    return unlike;
}

static void compare_pools(StDiffer *differ, const StWorld *ours, const StWorld *theirs,
                          StPoolKind kind)
{
    if (st_differ_is_full(differ))
        return;
    g_autoptr(GPtrArray) unlike = list_unlike(differ, ours, theirs, kind);
    for (guint i = 0; i < unlike->len && !st_differ_is_full(differ); i++) {
        const StEntity *entity = unlike->pdata[i];
        const StEntity *our = counterpart(ours, entity);
        const StEntity *their = counterpart(theirs, entity);
        const StWorld *home = our != NULL ? ours : theirs;
        st_entity_append_path(differ->path, our != NULL ? &differ->ours : &differ->theirs, entity);
        differ->place =
            st_world_contains(home, entity->cell) ? st_cell_rect(entity->cell) : (StRect){0};
        if (our != NULL && their != NULL)
            st_differ_compare_records(differ, st_pools[kind].type, our, their);
        else
            st_differ_add(differ, our != NULL ? st_entity_write(ours, our) : NULL,
                          their != NULL ? st_entity_write(theirs, their) : NULL);
        st_differ_leave(differ, 0);
    }
    differ->place = (StRect){0};
}

static StValue *tile_value(const StWorld *world, int plane, StRow tile)
{
    if (plane < ST_ROW_LAYER_COUNT)
        return st_value_string(st_defs_id(world->defs, (StRegistry)plane, tile));
    return plane < ST_LAYER_COUNT ? st_value_bool(tile != 0) : st_value_int(0);
}

/* What each row of our layer is in theirs. */
static StRow *tiles_as_theirs(const StWorld *ours, const StWorld *theirs, int plane)
{
    StRegistry registry = (StRegistry)plane;
    StRow *tiles = g_new0(StRow, st_defs_count(ours->defs, registry) + 1U);
    ST_ROWS_FOREACH (row, ours->defs, registry) {
        StRow match =
            st_row_with_id(&theirs->defs->names[registry], st_defs_id(ours->defs, registry, row));
        tiles[row] = match != 0 ? match : UINT16_MAX;
    }
    return tiles;
}

/* A layer has one difference for each pair of tiles; an amount has one, of the totals. `pairs`
 * gives the position after each pair's difference. */
static void add_cell(StDiffer *differ, GHashTable *pairs, const StWorld *ours,
                     const StWorld *theirs, int plane, StCell cell)
{
    StRow our_tile = ours->tiles[plane][st_world_offset(ours, cell)];
    StRow their_tile = theirs->tiles[plane][st_world_offset(theirs, cell)];
    bool summed = plane >= ST_LAYER_COUNT;
    gpointer pair = GUINT_TO_POINTER(summed ? 0 : (guint)our_tile << 16 | their_tile);
    if (!g_hash_table_contains(pairs, pair)) {
        if (st_differ_add(differ, tile_value(ours, plane, our_tile),
                          tile_value(theirs, plane, their_tile)) == NULL)
            return;
        g_hash_table_insert(pairs, pair, GUINT_TO_POINTER(differ->differences->len));
    }
    StDifference *difference = &g_array_index(
        differ->differences, StDifference, GPOINTER_TO_UINT(g_hash_table_lookup(pairs, pair)) - 1);
    difference->cells++;
    difference->place = st_rect_union(difference->place, st_cell_rect(cell));
    if (summed) {
        difference->ours->number += our_tile;
        difference->theirs->number += their_tile;
    }
}

/* Maps of different sizes are compared where they overlap. */
static void compare_planes(StDiffer *differ, const StWorld *ours, const StWorld *theirs, int plane)
{
    bool numbered_alike = differ->rows_alike || plane >= ST_ROW_LAYER_COUNT;
    if (numbered_alike && ours->globals.width == theirs->globals.width &&
        ours->globals.height == theirs->globals.height &&
        memcmp(ours->tiles[plane], theirs->tiles[plane],
               st_world_cell_count(ours) * sizeof(StRow)) == 0)
        return;
    g_string_assign(differ->path, plane < ST_LAYER_COUNT ? "layers" : "");
    st_differ_enter(differ, plane < ST_LAYER_COUNT ? st_layer_names[plane]
                                                   : st_amount_names[plane - ST_LAYER_COUNT]);
    g_autofree StRow *as_theirs = numbered_alike ? NULL : tiles_as_theirs(ours, theirs, plane);
    g_autoptr(GHashTable) pairs = g_hash_table_new(NULL, NULL);
    StRect both = st_rect_intersect(st_world_bounds(ours), st_world_bounds(theirs));
    for (int32_t y = 0; y < both.height; y++) {
        const StRow *our_line = ours->tiles[plane] + st_world_offset(ours, (StCell){0, y});
        const StRow *their_line = theirs->tiles[plane] + st_world_offset(theirs, (StCell){0, y});
        if (as_theirs == NULL && memcmp(our_line, their_line, both.width * sizeof(StRow)) == 0)
            continue;
        for (int32_t x = 0; x < both.width; x++)
            if ((as_theirs != NULL ? as_theirs[our_line[x]] : our_line[x]) != their_line[x])
                add_cell(differ, pairs, ours, theirs, plane, (StCell){x, y});
    }
    st_differ_leave(differ, 0);
}

static void compare_worlds(StDiffer *differ, const StWorld *ours, const StWorld *theirs)
{
    differ->ours = st_world_context(ours);
    differ->theirs = st_world_context(theirs);
    compare_pools(differ, ours, theirs, ST_POOL_PAWNS);
    st_differ_compare_records(differ, &st_globals_type, &ours->globals, &theirs->globals);
    for (int plane = 0; plane < ST_TILE_PLANE_COUNT && !st_differ_is_full(differ); plane++)
        compare_planes(differ, ours, theirs, plane);
    for (StPoolKind kind = 0; kind < ST_POOL_COUNT; kind++)
        if (kind != ST_POOL_PAWNS)
            compare_pools(differ, ours, theirs, kind);
}

bool st_defs_number_rows_alike(const StDefs *ours, const StDefs *theirs)
{
    for (StRegistry registry = 0; ours != theirs && registry < ST_REGISTRY_COUNT; registry++)
        ST_ROWS_FOREACH (row, ours, registry)
            if (row <= st_defs_count(theirs, registry) &&
                !g_str_equal(st_defs_id(ours, registry, row), st_defs_id(theirs, registry, row)))
                return false;
    return true;
}

static GArray *diff_worlds(const StWorld *ours, const StWorld *theirs, guint limit, bool rows_alike)
{
    GArray *differences = st_differences_new();
    g_auto(StDiffer) differ = st_differ_new(differences, limit);
    differ.rows_alike = rows_alike;
    compare_worlds(&differ, ours, theirs);
    return differences;
}

GArray *st_diff_worlds(const StWorld *ours, const StWorld *theirs, guint limit)
{
    return diff_worlds(ours, theirs, limit, st_defs_number_rows_alike(ours->defs, theirs->defs));
}

bool st_worlds_equal(const StWorld *ours, const StWorld *theirs, bool rows_alike)
{
    g_autoptr(GArray) differences = diff_worlds(ours, theirs, 1, rows_alike);
    return differences->len == 0;
}

/* The ids that both have, in the order of `defs`. */
static StValue *shared_ids(const StDefs *defs, const StDefs *other, StRegistry registry)
{
    StValue *ids = st_value_list();
    ST_ROWS_FOREACH (row, defs, registry)
        if (st_row_with_id(&other->names[registry], st_defs_id(defs, registry, row)) != 0)
            st_value_append(ids, st_value_string(st_defs_id(defs, registry, row)));
    return ids;
}

static void compare_rows(StDiffer *differ, StRegistry registry, const char *id, const StDef *ours,
                         const StDef *theirs)
{
    const StRecordType *type = st_registries[registry].type;
    size_t length = st_differ_enter(differ, id);
    if (ours != NULL && theirs != NULL)
        st_differ_compare_records(differ, type, ours, theirs);
    else
        st_differ_add(differ, ours != NULL ? st_record_write(type, ours, &differ->ours) : NULL,
                      theirs != NULL ? st_record_write(type, theirs, &differ->theirs) : NULL);
    st_differ_leave(differ, length);
}

static void compare_registries(StDiffer *differ, const StDefs *ours, const StDefs *theirs,
                               StRegistry registry)
{
    size_t length = st_differ_enter(differ, st_registries[registry].name);
    ST_ROWS_FOREACH (row, ours, registry) {
        const char *id = st_defs_id(ours, registry, row);
        StRow match = st_row_with_id(&theirs->names[registry], id);
        compare_rows(differ, registry, id, st_defs_row(ours, registry, row),
                     match != 0 ? st_defs_row(theirs, registry, match) : NULL);
    }
    ST_ROWS_FOREACH (row, theirs, registry) {
        const char *id = st_defs_id(theirs, registry, row);
        if (st_row_with_id(&ours->names[registry], id) == 0)
            compare_rows(differ, registry, id, NULL, st_defs_row(theirs, registry, row));
    }
    /* The order of rows can break ties. */
    g_autoptr(StValue) our_order = shared_ids(ours, theirs, registry);
    g_autoptr(StValue) their_order = shared_ids(theirs, ours, registry);
    st_differ_compare_values(differ, our_order, their_order);
    st_differ_leave(differ, length);
}

/* The registries that belong to the user's game. */
static StValue *foreign_registries(const StDefs *defs)
{
    StValue *all = st_defs_write(defs);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        st_value_remove(all, st_registries[registry].name);
    return all;
}

/* All but the state and the registries that we know. */
static StValue *write_rest(const StScenario *scenario)
{
    StValue *rest = st_value_object_of("data", foreign_registries(scenario->start->defs), "history",
                                       st_history_write(scenario->history), "rules",
                                       st_value_int(scenario->rules), NULL);
    st_value_extend(rest, scenario->foreign);
    return rest;
}

GArray *st_diff_scenarios(const StScenario *ours, const StScenario *theirs)
{
    GArray *differences = st_differences_new();
    g_auto(StDiffer) differ = st_differ_new(differences, G_MAXUINT);
    differ.foreign = true;
    differ.rows_alike = st_defs_number_rows_alike(ours->start->defs, theirs->start->defs);
    compare_worlds(&differ, ours->start, theirs->start);

    differ.ours = st_defs_context(ours->start->defs);
    differ.theirs = st_defs_context(theirs->start->defs);
    st_differ_enter(&differ, "data");
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        compare_registries(&differ, ours->start->defs, theirs->start->defs, registry);
    st_differ_leave(&differ, 0);

    g_autoptr(StValue) our_rest = write_rest(ours);
    g_autoptr(StValue) their_rest = write_rest(theirs);
    st_differ_compare_values(&differ, our_rest, their_rest);
    return differences;
}
