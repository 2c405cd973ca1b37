#include "io/godot/save.h"

#include "art/look.h"
#include "base/value_print.h"
#include "io/colony_file.h"
#include "world/growth.h"
#include "world/lookup.h"
#include "edit/references.h"
#include "base/field_default.h"

static const char *const kind_names[] = {
    [ST_KIND_INT] = "int",         [ST_KIND_DECIMAL] = "decimal", [ST_KIND_TICK] = "tick",
    [ST_KIND_BOOL] = "bool",       [ST_KIND_CHOICE] = "choice",   [ST_KIND_SEED] = "seed",
    [ST_KIND_COLOR] = "color",     [ST_KIND_CELL] = "cell",       [ST_KIND_RECT] = "rect",
    [ST_KIND_TEXT] = "text",       [ST_KIND_ROW] = "row",         [ST_KIND_ROW_SET] = "row_set",
    [ST_KIND_AMOUNTS] = "amounts", [ST_KIND_ID] = "key",          [ST_KIND_RECORD] = "record",
    [ST_KIND_LIST] = "list",       [ST_KIND_TABLE] = "table",
};

static StValue *describe_record(const StRecordType *type, const StDefs *defs);

static StValue *write_default(const StField *field, const StDefs *defs)
{
    StFieldContext context = st_defs_context(defs);
    /* Left out, a filter isn't empty: the data says what it lets through. */
    if (field->kind == ST_KIND_ROW_SET && field->registry == ST_REGISTRY_CATEGORIES)
        return st_field_write(field, &defs->default_filter, &context);
    return st_field_write_default(field, &context);
}

static StValue *write_names(const char *const *names)
{
    StValue *list = st_value_list();
    for (; *names != NULL; names++)
        st_value_append(list, st_value_string(*names));
    return list;
}

static StValue *describe_field(const StField *field, const StDefs *defs)
{
    StValue *about = st_value_object();
    if (field->name != NULL)
        st_value_add(about, "name", st_value_string(field->name));
    st_value_add(about, "kind", st_value_string(kind_names[field->kind]));
    /* A tick's default is the save's own tick. */
    if (field->kind != ST_KIND_TICK)
        st_value_add(about, "default", write_default(field, defs));
    if (field->choices != NULL)
        st_value_add(about, "names", write_names(field->choices));
    if (field->kind == ST_KIND_TABLE)
        st_value_add(about, "registry", st_value_string(st_registries[field->registry].name));
    if (field->element != NULL)
        st_value_add(about, "element", describe_field(field->element, defs));
    if (field->type != NULL)
        st_value_add(about, "fields", describe_record(field->type, defs));
    return about;
}

static StValue *describe_record(const StRecordType *type, const StDefs *defs)
{
    StValue *fields = st_value_list();
    for (size_t i = 0; i < type->field_count; i++)
        st_value_append(fields, describe_field(&type->fields[i], defs));
    return fields;
}

static StValue *write_data(const StDefs *defs)
{
    StValue *fields = st_value_object();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        st_value_add(fields, st_registries[registry].name,
                     describe_record(st_registries[registry].type, defs));
    }
    /* The game compares ids as they are spelt, so its expressions mustn't hold former ones. */
    g_autoptr(StValue) rows = st_defs_write(defs);
    StValue *followed = st_refs_in_data(&(StRefWalk){defs}, rows);
    return st_value_object_of("registries", followed != NULL ? followed : g_steal_pointer(&rows), "fields", fields, NULL);
}

static StValue *describe_state(const StDefs *defs)
{
    StValue *fields = st_value_object_of("state", describe_record(&st_globals_type, defs), NULL);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        st_value_add(fields, st_pools[pool].name, describe_record(st_pools[pool].type, defs));
    return fields;
}

static StValue *write_rect(StRect rect)
{
    return st_value_ints((int32_t[]){rect.x, rect.y, rect.width, rect.height}, 4);
}

static StValue *write_roofed(const StWorld *world)
{
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(StRect));
    StRect bounds = st_world_bounds(world);
    ST_RECT_FOREACH (cell, bounds) {
        StRect rect = st_cell_rect(cell);
        if (st_world_roofed(world, cell))
            g_array_append_val(cells, rect);
    }
    g_autoptr(StArea) area = st_area_new((const StRect *)cells->data, cells->len);
    g_autoptr(GArray) rects = st_area_to_rects(area);
    StValue *roofed = st_value_list();
    for (guint i = 0; i < rects->len; i++)
        st_value_append(roofed, write_rect(g_array_index(rects, StRect, i)));
    return roofed;
}

static StValue *write_offset(float cells)
{
    return st_value_thousandths((int64_t)(cells * 1000));
}

static void add_sprite(StValue *facts, const StAtlas *atlas, StSprite sprite)
{
    StCell place = st_atlas_place(atlas, sprite.tile);
    st_value_add(facts, "sprite",
                 write_rect((StRect){place.x, place.y, sprite.columns, sprite.rows}));
    StValue *offset = st_value_list();
    st_value_append(offset, write_offset(sprite.x));
    st_value_append(offset, write_offset(sprite.y));
    st_value_add(facts, "offset", offset);
}

static StValue *write_level(const StWorld *world, const StGauge *gauge)
{
    return st_value_thousandths(st_gauge_level(gauge, world->globals.tick));
}

static void add_condition(StValue *facts, const StWorld *world, const StPawn *pawn)
{
    StValue *needs = st_value_object();
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        st_value_add(needs, st_defs_id(world->defs, ST_REGISTRY_NEEDS, row),
                     write_level(world, &pawn->needs[row - 1]));
    }
    st_value_add(facts, "hp", write_level(world, &pawn->health));
    st_value_add(facts, "needs", needs);
    st_value_add(facts, "lying", st_value_bool(st_look_pose(world, pawn) == ST_POSE_LYING));
}

/* What our rules work out from an entity, so that the add-on needs no second copy of them. */
static StValue *derive(const StWorld *world, const StAtlas *atlas, StPoolKind pool,
                       const StEntity *entity)
{
    StValue *facts = st_value_object_of("key", st_key_write(entity->key), NULL);
    switch (pool) {
    case ST_POOL_THINGS: {
        const StThing *thing = (const StThing *)entity;
        add_sprite(facts, atlas, st_look_thing(atlas, world, thing));
        st_value_add(facts, "footprint", write_rect(st_thing_rect(world, thing)));
        st_value_add(facts, "growth", st_value_thousandths(st_thing_growth(world, thing)));
        break;
    }
    case ST_POOL_ITEMS:
        add_sprite(facts, atlas, st_look_item(atlas, world, (const StItem *)entity));
        break;
    case ST_POOL_PAWNS:
        add_sprite(facts, atlas, st_look_pawn(atlas, world, (const StPawn *)entity));
        add_condition(facts, world, (const StPawn *)entity);
        break;
    case ST_POOL_ZONES: {
        StTile inside = st_atlas_zone(atlas, ((const StZone *)entity)->kind, ST_JOIN_MASKS - 1);
        add_sprite(facts, atlas, (StSprite){inside, 1, 1});
        break;
    }
    case ST_POOL_MARKS:
        add_sprite(facts, atlas, st_look_mark(atlas, world, (const StMark *)entity));
        st_value_add(facts, "footprint", write_rect(st_mark_rect(world, (const StMark *)entity)));
        break;
    case ST_POOL_COUNT:
        g_assert_not_reached();
    }
    return facts;
}

static StValue *write_derived(const StWorld *world, const StAtlas *atlas)
{
    StValue *derived = st_value_list();
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        g_autoptr(GPtrArray) entities = st_entities_sorted(&world->entities, pool);
        for (guint i = 0; i < entities->len; i++)
            st_value_append(derived, derive(world, atlas, pool, g_ptr_array_index(entities, i)));
    }
    return derived;
}

static GBytes *print(const StValue *value)
{
    GString *out = g_string_new(NULL);
    st_value_print_lines(out, value);
    return g_string_free_to_bytes(out);
}

GBytes *st_godot_data_print(const StDefs *defs)
{
    g_autoptr(StValue) data = write_data(defs);
    return print(data);
}

GBytes *st_godot_save_print(const StWorld *world, const StAtlas *atlas)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_world_copy(world));
    g_autoptr(StValue) save = st_colony_write(scenario);
    st_value_add(save, "godot",
                 st_value_object_of("data", write_data(world->defs), "fields",
                                    describe_state(world->defs), "roofed", write_roofed(world),
                                    "entities", write_derived(world, atlas), NULL));
    return print(save);
}
