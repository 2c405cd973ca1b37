#include "io/godot/save.h"

#include "art/look.h"
#include "base/value_print.h"
#include "edit/references.h"
#include "io/colony_file.h"
#include "io/godot/describe.h"
#include "world/growth.h"
#include "world/lookup.h"
#include "world/rooms.h"

static StValue *write_data(const StDefs *defs)
{
    /* The game compares ids as they are spelt, so its expressions mustn't hold former ones. */
    g_autoptr(StValue) rows = st_defs_write(defs);
    StValue *followed = st_refs_in_data(&(StRefWalk){defs}, rows);
    StFieldContext context = st_defs_context(defs);
    return st_value_object_of("registries", followed != NULL ? followed : g_steal_pointer(&rows),
                              "tuning", st_record_write(&st_tuning_type, &defs->tuning, &context),
                              "fields", st_godot_describe_all(defs), NULL);
}

static StValue *write_area(const StArea *area)
{
    g_autoptr(GArray) rects = st_area_to_rects(area);
    StValue *list = st_value_list();
    for (guint i = 0; i < rects->len; i++)
        st_value_append(list, st_value_rect(g_array_index(rects, StRect, i)));
    return list;
}

static StValue *write_roofed(const StWorld *world)
{
    g_autoptr(StArea) area = st_area_new(NULL, 0);
    ST_RECT_FOREACH (cell, st_world_bounds(world))
        if (st_world_roofed(world, cell))
            st_area_append(area, cell);
    return write_area(area);
}

static StValue *write_room(const StWorld *world, const StArea *area)
{
    StRect first = g_array_index(area->runs, StRect, 0);
    StCell cell = {first.x, first.y};
    StRoomFacts facts = st_world_room_facts(world, cell);
    return st_value_object_of(
        "rects", write_area(area), "roofed", st_value_bool(st_world_room_at(world, cell).roofed),
        "type", st_value_string(st_defs_id(world->defs, ST_REGISTRY_ROOMS, facts.type)), "beauty",
        st_value_thousandths(facts.beauty), "dirt", st_value_thousandths(facts.dirt), NULL);
}

/* In the reading order of their first cells, since labels differ between equal worlds. */
static StValue *write_rooms(const StWorld *world)
{
    g_autoptr(GPtrArray) rooms = g_ptr_array_new_with_free_func((GDestroyNotify)st_area_free);
    g_autoptr(GHashTable) by_label = g_hash_table_new(NULL, NULL);
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        if (st_world_room_at(world, cell).cells == 0)
            continue;
        gpointer label = GUINT_TO_POINTER(st_world_room_label(world, cell));
        StArea *area = g_hash_table_lookup(by_label, label);
        if (area == NULL) {
            area = st_area_new(NULL, 0);
            g_hash_table_insert(by_label, label, area);
            g_ptr_array_add(rooms, area);
        }
        st_area_append(area, cell);
    }
    StValue *list = st_value_list();
    for (guint i = 0; i < rooms->len; i++)
        st_value_append(list, write_room(world, g_ptr_array_index(rooms, i)));
    return list;
}

static StValue *write_offset(float cells)
{
    return st_value_thousandths((int64_t)(cells * 1000));
}

static void add_sprite(StValue *facts, const StAtlas *atlas, StSprite sprite)
{
    StCell place = st_atlas_place(atlas, sprite.tile);
    st_value_add(facts, "sprite",
                 st_value_rect((StRect){place.x, place.y, sprite.columns, sprite.rows}));
    StValue *offset = st_value_list();
    st_value_append(offset, write_offset(sprite.x));
    st_value_append(offset, write_offset(sprite.y));
    st_value_add(facts, "offset", offset);
}

/* How it is drawn, so that the add-on needs no second copy of those rules. */
static StValue *derive(const StWorld *world, const StAtlas *atlas, StPoolKind pool,
                       const StEntity *entity)
{
    StValue *facts = st_value_object_of("key", st_key_write(entity->key), NULL);
    switch (pool) {
    case ST_POOL_THINGS: {
        const StThing *thing = (const StThing *)entity;
        add_sprite(facts, atlas, st_look_thing(atlas, world, thing));
        st_value_add(facts, "growth", st_value_thousandths(st_thing_growth(world, thing)));
        break;
    }
    case ST_POOL_ITEMS:
        add_sprite(facts, atlas, st_look_item(atlas, world, (const StItem *)entity));
        break;
    case ST_POOL_PAWNS:
        add_sprite(facts, atlas, st_look_pawn(atlas, world, (const StPawn *)entity));
        st_value_add(facts, "lying",
                     st_value_bool(st_look_pose(world, (const StPawn *)entity) == ST_POSE_LYING));
        break;
    case ST_POOL_ZONES: {
        StTile inside = st_atlas_zone(atlas, ((const StZone *)entity)->kind, ST_JOIN_MASKS - 1);
        add_sprite(facts, atlas, (StSprite){inside, 1, 1});
        break;
    }
    case ST_POOL_MARKS:
        add_sprite(facts, atlas, st_look_mark(atlas, world, (const StMark *)entity));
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

GBytes *st_godot_save_print(const StGodotMap *map, const StAtlas *atlas, const char *data_file)
{
    const StWorld *world = map->world;
    g_autoptr(StScenario) scenario = st_scenario_new(st_world_copy(world));
    if (map->scenario != NULL) {
        st_value_extend(scenario->foreign, map->scenario->foreign);
        st_value_extend(scenario->history->foreign, map->scenario->history->foreign);
    }
    g_autoptr(StValue) save = st_colony_write(scenario);
    st_value_add(
        save, "godot",
        st_value_object_of(data_file != NULL ? "data_file" : "data",
                           data_file != NULL ? st_value_string(data_file) : write_data(world->defs),
                           "roofed", write_roofed(world), "rooms", write_rooms(world), "entities",
                           write_derived(world, atlas), NULL));
    return print(save);
}
