/* The comparing half of godot.h. What is expected comes from the world in memory, never from the
 * exported files. */
#include "support/godot.h"

#include "art/look.h"
#include "base/value_print.h"
#include "world/growth.h"
#include "world/lookup.h"
#include "world/rooms.h"

typedef struct {
    const StWorld *world;
    const StAtlas *atlas;
} Truth;

static const StValue *element(const StValue *list, size_t position)
{
    g_assert_cmpuint(position, <, list->length);
    return list->members[position].value;
}

/* Takes `expected`. */
static void expect_member(const StValue *object, const char *key, StValue *expected)
{
    const StValue *got = st_value_get(object, key);
    g_autofree char *ours = st_value_to_json(expected);
    g_autofree char *theirs = got != NULL ? st_value_to_json(got) : g_strdup("missing");
    if (!g_str_equal(ours, theirs))
        g_error("%s is %s, but %s in Godot, in %.600s", key, ours, theirs,
                st_value_to_json(object));
    st_value_unref(expected);
}

static void expect_at(const StValue *cells, const StWorld *world, StCell cell, const char *what,
                      const char *expected)
{
    const char *got = element(cells, st_world_offset(world, cell))->text;
    if (!g_str_equal(got, expected))
        g_error("%s at %d,%d is “%s”, but “%s” in Godot", what, cell.x, cell.y, expected, got);
}

static StValue *text_value(const char *text)
{
    return st_value_string(text != NULL ? text : "");
}

static StValue *rect_value(StRect rect)
{
    return st_value_ints((int32_t[]){rect.x, rect.y, rect.width, rect.height}, 4);
}

/* Records. The add-on must give every field, where files leave out the defaults. */

static StValue *whole_field(const StField *field, const uint8_t *slot, const StDefs *defs,
                            const StFieldContext *context)
{
    StValue *value = NULL;
    switch (field->kind) {
    case ST_KIND_INT:
    case ST_KIND_TICK:
        return st_value_int(*(const int32_t *)slot);
    case ST_KIND_ROW_SET:
        return *(const StRowSet *)slot != 0 ? st_field_write(field, slot, context)
                                            : st_value_null();
    case ST_KIND_RECORD:
        value = st_value_object();
        for (size_t i = 0; i < field->type->field_count; i++) {
            const StField *member = &field->type->fields[i];
            st_value_add(value, member->name,
                         whole_field(member, slot + member->offset, defs, context));
        }
        return value;
    case ST_KIND_LIST:
        value = st_value_list();
        StSpan span = *(const StSpan *)slot;
        const uint8_t *elements = ST_SPAN_ITEMS(const uint8_t, context->arena, span);
        for (size_t at = 0; at < span.size; at += st_field_size(field->element))
            st_value_append(value, whole_field(field->element, elements + at, defs, context));
        return value;
    case ST_KIND_TABLE:
        value = st_value_object();
        ST_ROWS_FOREACH (row, defs, field->registry) {
            const uint8_t *entry = slot + (row - 1U) * st_field_size(field->element);
            st_value_add(value, st_defs_id(defs, field->registry, row),
                         whole_field(field->element, entry, defs, context));
        }
        return value;
    default:
        value = st_field_write(field, slot, context);
        if (value->kind != ST_VALUE_NULL)
            return value;
        st_value_unref(value);
        return st_value_string("");
    }
}

/* Objects may have their keys in any order, and the game's own keys besides. */
static bool covers(const StValue *got, const StValue *expected)
{
    if (got == NULL || got->kind != expected->kind)
        return false;
    if (expected->length == 0)
        return st_value_hash(got) == st_value_hash(expected);
    bool list = expected->kind == ST_VALUE_LIST;
    bool same = !list || got->length == expected->length;
    for (uint32_t i = 0; same && i < expected->length; i++) {
        same = covers(list ? element(got, i) : st_value_get(got, expected->members[i].key),
                      expected->members[i].value);
    }
    return same;
}

static void expect_record(const StValue *got, const StRecordType *type, const uint8_t *record,
                          const StDefs *defs, StFieldContext context)
{
    StField whole = {.kind = ST_KIND_RECORD, .type = type};
    g_autoptr(StValue) expected = whole_field(&whole, record, defs, &context);
    if (!covers(got, expected))
        g_error("this %s:\n%s\nis this in Godot:\n%s", type->name, st_value_to_json(expected),
                st_value_to_json(got));
}

static void compare_data(const StValue *data, const StDefs *defs)
{
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const StValue *rows = st_value_get(data, st_registries[registry].name);
        g_assert_cmpuint(rows->length, ==, st_defs_count(defs, registry));
        ST_ROWS_FOREACH (row, defs, registry) {
            expect_record(element(rows, row - 1U), st_registries[registry].type,
                          (const uint8_t *)st_defs_row(defs, registry, row), defs,
                          st_defs_context(defs));
        }
    }
}

/* Cells. */

static const char *id_at(const StWorld *world, StLayer layer, StCell cell)
{
    const char *id = st_defs_id(world->defs, (StRegistry)layer, st_world_tile(world, layer, cell));
    return id != NULL ? id : "";
}

static void compare_saved_cells(const StValue *cells, const StWorld *world)
{
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        g_autofree char *expected = g_strdup_printf(
            "%s/%s/%s %d%d%d%d %d/%d/%d speed %d room %d", id_at(world, ST_LAYER_TERRAIN, cell),
            id_at(world, ST_LAYER_FLOOR, cell), id_at(world, ST_LAYER_WALL, cell),
            st_world_tile(world, ST_LAYER_ROOF, cell), st_world_tile(world, ST_LAYER_NO_ROOF, cell),
            st_world_tile(world, ST_LAYER_FOG, cell), st_world_roofed(world, cell),
            st_world_amount(world, ST_AMOUNT_DIRT, cell),
            st_world_amount(world, ST_AMOUNT_BLOOD, cell),
            st_world_amount(world, ST_AMOUNT_SNOW, cell), st_grid_speed(st_world_grid(world), cell),
            st_world_room_at(world, cell).cells);
        expect_at(cells, world, cell, "the save", expected);
    }
}

/* ST_LAYER_COUNT stands for the designations. */
static char *describe_tile(const Truth *truth, StLayer layer, StCell cell)
{
    const StWorld *world = truth->world;
    const char *id = "";
    StTile tile = 0;
    int32_t speed = ST_GRID_PLAIN_SPEED;
    if (layer == ST_LAYER_TERRAIN)
        speed = st_defs_terrain(world->defs, st_world_tile(world, layer, cell))->speed_permille;
    if (layer == ST_LAYER_FLOOR)
        speed = st_defs_floor(world->defs, st_world_tile(world, layer, cell))->speed_permille;
    if (layer == ST_LAYER_COUNT) {
        const StMark *mark = st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell);
        if (mark == NULL)
            mark = st_world_mark_at(world, ST_MARK_SLOT_FLOOR, cell);
        if (mark != NULL) {
            id = st_mark_kind_names[mark->kind];
            tile = st_atlas_mark(truth->atlas, mark->kind);
        }
    } else {
        id = layer < ST_LAYER_ROOF ? id_at(world, layer, cell) : st_layer_names[layer];
        tile = st_look_tile(truth->atlas, world, layer, cell);
    }
    StCell place = st_atlas_place(truth->atlas, tile);
    if (tile == 0)
        return g_strdup("");
    if (layer == ST_LAYER_WALL)
        return g_strdup_printf("%s (%d, %d) false 0 %s joins %u", id, place.x, place.y, id,
                               st_look_wall_joins(world, cell));
    return g_strdup_printf("%s (%d, %d) %s %d", id, place.x, place.y, speed > 0 ? "true" : "false",
                           speed);
}

static void compare_layers(const StValue *layers, const Truth *truth)
{
    static const struct {
        const char *name;
        StLayer shows;
    } order[] = {
        {"Terrain", ST_LAYER_TERRAIN},   {"Floor", ST_LAYER_FLOOR}, {"Wall", ST_LAYER_WALL},
        {"Designation", ST_LAYER_COUNT}, {"Roof", ST_LAYER_ROOF},   {"Fog", ST_LAYER_FOG},
    };
    g_assert_cmpuint(layers->length, ==, G_N_ELEMENTS(order));
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        const StValue *layer = element(layers, i);
        const StValue *cells = st_value_get(layer, "cells");
        int64_t used = 0;
        ST_RECT_FOREACH (cell, st_world_bounds(truth->world)) {
            g_autofree char *expected = describe_tile(truth, order[i].shows, cell);
            expect_at(cells, truth->world, cell, order[i].name, expected);
            used += *expected != '\0';
        }
        expect_member(layer, "name", st_value_string(order[i].name));
        expect_member(layer, "used", st_value_int(used));
    }
}

/* Entities. */

static void expect_shown(const StValue *got, const Truth *truth, StSprite sprite, StCell cell)
{
    StCell place = st_atlas_place(truth->atlas, sprite.tile);
    expect_member(got, "shown_at", st_value_cell(cell));
    expect_member(got, "shown_as",
                  rect_value((StRect){place.x, place.y, sprite.columns, sprite.rows}));
}

static void expect_row(const StValue *got, const StWorld *world, StRowRef what)
{
    expect_member(got, "id", text_value(st_defs_id(world->defs, what.registry, what.row)));
    if (what.row != 0) {
        expect_record(st_value_get(got, "cue"), &st_cue_type,
                      (const uint8_t *)&st_defs_row(world->defs, what.registry, what.row)->cue,
                      world->defs, st_defs_context(world->defs));
    }
}

static void compare_thing(const StValue *got, const Truth *truth, const StThing *thing)
{
    const StWorld *world = truth->world;
    expect_row(got, world, (StRowRef){ST_REGISTRY_THINGS, thing->row});
    expect_member(got, "footprint", rect_value(st_thing_rect(world, thing)));
    expect_member(got, "growth", st_value_thousandths(st_thing_growth(world, thing)));
    expect_shown(got, truth, st_look_thing(truth->atlas, world, thing), thing->entity.cell);
}

static void compare_item(const StValue *got, const Truth *truth, const StItem *item)
{
    const StWorld *world = truth->world;
    const StEntity *holder = st_entities_get(&world->entities, item->holder);
    expect_row(got, world, (StRowRef){ST_REGISTRY_ITEMS, item->row});
    if (item->equipped)
        g_assert_null(st_value_get(got, "shown_at"));
    else
        expect_shown(got, truth, st_look_item(truth->atlas, world, item),
                     holder != NULL ? holder->cell : item->entity.cell);
}

static void compare_pawn(const StValue *got, const Truth *truth, const StPawn *pawn)
{
    const StWorld *world = truth->world;
    expect_row(got, world, (StRowRef){ST_REGISTRY_CREATURES, pawn->row});
    expect_member(got, "hp",
                  st_value_thousandths(st_gauge_level(&pawn->health, world->globals.tick)));
    expect_shown(got, truth, st_look_pawn(truth->atlas, world, pawn), pawn->entity.cell);
}

static void compare_mark(const StValue *got, const Truth *truth, const StMark *mark)
{
    const StWorld *world = truth->world;
    expect_row(got, world, st_mark_subject(mark));
    expect_member(got, "footprint", rect_value(st_mark_rect(world, mark)));
    if (mark->kind == ST_MARK_BUILD)
        expect_shown(got, truth, st_look_mark(truth->atlas, world, mark), mark->entity.cell);
}

static void compare_pool(const StValue *list, const Truth *truth, StPoolKind pool)
{
    const StWorld *world = truth->world;
    g_autoptr(GPtrArray) entities = st_entities_sorted(&world->entities, pool);
    g_assert_cmpuint(list->length, ==, entities->len);
    for (guint i = 0; i < entities->len; i++) {
        const StEntity *entity = g_ptr_array_index(entities, i);
        const StValue *got = element(list, i);
        expect_member(got, "key", st_key_write(entity->key));
        expect_record(st_value_get(got, "fields"), st_pools[pool].type, (const uint8_t *)entity,
                      world->defs, st_world_context(world));
        if (pool == ST_POOL_THINGS)
            compare_thing(got, truth, (const StThing *)entity);
        else if (pool == ST_POOL_ITEMS)
            compare_item(got, truth, (const StItem *)entity);
        else if (pool == ST_POOL_PAWNS)
            compare_pawn(got, truth, (const StPawn *)entity);
        else if (pool == ST_POOL_MARKS)
            compare_mark(got, truth, (const StMark *)entity);
    }
}

/* Both as the add-on finds them and as the file lists them. */
static void compare_rooms(const StValue *rooms, const StWorld *world)
{
    g_assert_cmpuint(rooms->length, ==, st_world_room_count(world));
    for (uint32_t i = 0; i < rooms->length; i++) {
        const StValue *got = element(rooms, i);
        const StValue *first = st_value_get(got, "first");
        StCell cell = {(int32_t)element(first, 0)->number, (int32_t)element(first, 1)->number};
        StRoom room = st_world_room_at(world, cell);
        StRoomFacts facts = st_world_room_facts(world, cell);
        expect_member(got, "cells", st_value_int(room.cells));
        expect_member(got, "roofed", st_value_bool(room.roofed));
        expect_member(got, "type",
                      text_value(st_defs_id(world->defs, ST_REGISTRY_ROOMS, facts.type)));
        expect_member(got, "beauty", st_value_thousandths(facts.beauty));
        expect_member(got, "dirt", st_value_thousandths(facts.dirt));
    }
}

void st_test_godot_check_dump(const StValue *dump, const StWorld *world)
{
    g_autoptr(StAtlas) atlas = st_atlas_new(world->defs);
    const Truth truth = {world, atlas};
    expect_record(st_value_get(dump, "state"), &st_globals_type, (const uint8_t *)&world->globals,
                  world->defs, st_world_context(world));
    expect_record(st_value_get(dump, "tuned"), &st_tuning_type,
                  (const uint8_t *)&world->defs->tuning, world->defs, st_defs_context(world->defs));
    compare_data(st_value_get(dump, "data"), world->defs);
    compare_saved_cells(st_value_get(dump, "cells"), world);
    compare_layers(st_value_get(dump, "layers"), &truth);
    compare_rooms(st_value_get(dump, "rooms"), world);
    compare_rooms(st_value_get(dump, "listed_rooms"), world);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        compare_pool(st_value_get(dump, st_pools[pool].name), &truth, pool);
}

void st_test_godot_compare(const char *project, const char *scene, const StWorld *world)
{
    if (!st_test_godot_at_hand())
        return;
    g_autoptr(StValue) question = st_value_string(scene);
    g_autoptr(StValue) dump = st_test_godot_ask(project, "support/godot_dump.gd", question);
    st_test_godot_check_dump(dump, world);
}
