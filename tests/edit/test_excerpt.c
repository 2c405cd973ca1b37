/* Copying, pasting, moving and clearing across layers. */
#include "base/value_print.h"
#include "edit/clip.h"
#include "io/colony_file.h"
#include "io/json.h"
#include "support/monkey.h"
#include "support/support.h"
#include "timeline/document.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/state.h"
#include "world/verify.h"

static const StRect house = {0, 0, 5, 4};

/* A house of 5×4 with a crate of 30 wood, a bed, Ada, a stockpile and an order, and room beside. */
static StWorld *house_world(void)
{
    StWorld *world = st_test_world_new("#####.......\n"
                                       "#C.B#.......\n"
                                       "#@..#.......\n"
                                       "##+##.......\n"
                                       "............\n"
                                       "............\n");
    st_test_do(world, "{'do':'place','what':'wood','count':30,'at':[1,1]}");
    st_test_do(world, "{'do':'set','target':[1,1],'field':'priority','value':'critical'}");
    st_test_do(world, "{'do':'zone','name':'Nook','kind':'stockpile','rect':[2,1,1,2]}");
    st_test_do(world, "{'do':'designate','order':'deconstruct','at':[0,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.hunger','value':40}");
    return world;
}

static void assert_sound(const StWorld *world)
{
    g_autoptr(GError) error = NULL;
    st_world_verify(world, &error);
    g_assert_no_error(error);
    g_autoptr(StValue) state = st_state_write(world);
    g_autoptr(StWorld) reread = st_state_read(world->defs, state, &error);
    g_assert_no_error(error);
    g_assert_cmphex(st_world_hash(reread), ==, st_world_hash(world));
}

/* As text, the way that it crosses between windows. */
static char *paste_command(const StWorld *from, StRect rect, const char *rest)
{
    g_autoptr(StArea) area = st_area_new_rect(rect, false);
    g_autoptr(StClip) clip = st_clip_new(&(StExcerpt){from, area, ST_ALL_PARTS});
    g_autofree char *json = st_value_to_json(clip->value);
    return g_strdup_printf("{'do':'paste','clip':%s,%s}", json, rest);
}

static void test_a_copy_has_all_but_identity(void)
{
    g_autoptr(StWorld) world = house_world();
    uint32_t before = st_entities_total(&world->entities);
    g_autofree char *paste = paste_command(world, house, "'at':[6,1]");
    st_test_do(world, paste);
    assert_sound(world);

    g_assert_cmpuint(st_entities_total(&world->entities), ==, 2 * before);
    g_assert_cmpint(st_test_ask(world, "count(\"wood_wall\")"), ==, 2 * 13);
    g_assert_cmpint(st_test_ask(world, "items_at(7,2,\"wood\")"), ==, 30);
    const StThing *crate = st_world_thing_at(world, (StCell){7, 2});
    g_assert_cmpint(crate->storage.priority, ==, ST_PRIORITY_CRITICAL);
    g_assert_cmphex(crate->entity.key, !=, st_world_thing_at(world, (StCell){1, 1})->entity.key);
    g_assert_cmpint(st_test_ask(world, "pawn_x(\"Ada\")"), ==, 1);
    g_assert_cmpint(st_test_ask(world, "pawn_x(\"Ada 2\")"), ==, 7);
    g_assert_cmpint(st_test_ask(world, "need(\"Ada 2\",\"hunger\")"), ==, 40);
    g_assert_cmpstr(st_world_text(world, st_world_zone_at(world, (StCell){8, 3})->name), ==,
                    "Nook 2");
    g_assert_nonnull(st_world_mark_at(world, ST_MARK_SLOT_ABOVE, (StCell){6, 1}));
    g_assert_cmpint(st_test_ask(world, "roofed(8,3)"), ==, 1);
    st_test_run(world, 2000);
}

static void test_bills_owners_and_dirt_travel(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StValue) state = st_test_json(
        "{'width':12,'height':3,'dirt':[[2,2,1,40]],'pawns':[{'name':'Ada','what':'colonist','at':["
        "1,0]}],"
        "'things':[{'what':'bed','at':[0,0],'owner':'Ada','quality':'masterwork'},"
        "{'what':'hearth','at':[2,0],'fuel':25,'bills':[{'recipe':'cook_meal','count':7}]}]}");
    g_autoptr(StWorld) world = st_state_read(defs, state, NULL);
    g_autofree char *all = paste_command(world, (StRect){0, 0, 5, 3}, "'at':[5,0]");
    g_autofree char *bed_alone = paste_command(world, (StRect){0, 0, 1, 3}, "'at':[11,0]");
    st_test_do(world, all);
    st_test_do(world, bed_alone);

    const StThing *bed = st_world_thing_at(world, (StCell){5, 0});
    const StThing *hearth = st_world_thing_at(world, (StCell){7, 0});
    g_assert_cmpstr(st_world_text(world, bed->owner), ==, "Ada 2");
    g_assert_cmpstr(st_quality_names[bed->quality], ==, "masterwork");
    g_assert_cmpint(hearth->fuel.level, ==, 25000);
    g_assert_cmpint(ST_SPAN_ITEMS(StBill, &world->arena, hearth->bills)->count, ==, 7);
    g_assert_cmpint(st_world_amount(world, ST_AMOUNT_DIRT, (StCell){7, 2}), ==, 40);
    g_assert_cmpuint(st_world_thing_at(world, (StCell){11, 0})->owner.size, ==, 0);
}

static void test_the_games_own_keys_travel(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StValue) state = st_test_json(
        "{'width':3,'height':1,'things':[{'what':'crate','at':[0,0],'loot':{'a':[1]}}]}");
    g_autoptr(StWorld) world = st_state_read(defs, state, NULL);
    g_autofree char *paste = paste_command(world, (StRect){0, 0, 1, 1}, "'at':[2,0]");
    st_test_do(world, paste);
    g_autoptr(StValue) copy =
        st_entity_write(world, &st_world_thing_at(world, (StCell){2, 0})->entity);
    g_autofree char *loot = st_value_to_json(st_value_get(copy, "loot"));
    g_autofree char *original =
        st_value_to_json(st_value_get(st_value_get(state, "things")->members[0].value, "loot"));
    g_assert_cmpstr(loot, ==, original);
}

static void test_a_copy_from_a_later_tick_keeps_its_levels(void)
{
    g_autoptr(StWorld) played = house_world();
    st_test_run(played, 3000);
    int64_t hunger = st_test_ask(played, "need(\"Ada\",\"hunger\")");
    g_assert_cmpint(hunger, <, 40);
    g_autoptr(StWorld) other = st_world_new(played->defs, 12, 6, 1);
    g_autofree char *paste = paste_command(played, st_world_bounds(played), "'at':[0,0]");
    st_test_do(other, paste);
    assert_sound(other);
    g_assert_cmpint(st_test_ask(other, "need(\"Ada\",\"hunger\")"), ==, hunger);
    g_assert_cmpint(st_test_pawn(other, "Ada")->job.kind, ==, ST_JOB_NONE);
    st_test_run(other, 100);
}

static void test_a_move_keeps_identity_and_contents(void)
{
    g_autoptr(StWorld) world = house_world();
    StKey crate = st_world_thing_at(world, (StCell){1, 1})->entity.key;
    uint32_t before = st_entities_total(&world->entities);
    st_test_do(world, "{'do':'move','rect':[0,0,5,4],'by':[2,1]}");
    assert_sound(world);
    g_assert_cmpuint(st_entities_total(&world->entities), ==, before);
    g_assert_cmphex(st_world_thing_at(world, (StCell){3, 2})->entity.key, ==, crate);
    g_assert_cmpint(st_test_ask(world, "items_at(3,2,\"wood\")"), ==, 30);
    g_assert_cmpint(st_test_ask(world, "count(\"wood_wall\")"), ==, 13);
    g_assert_cmpint(st_test_ask(world, "wall_at(0,0) == \"\" and pawn_x(\"Ada\") == 3"), ==, 1);
    g_assert_cmpstr(st_world_text(world, st_world_zone_at(world, (StCell){4, 3})->name), ==,
                    "Nook");
    g_assert_null(st_world_zone_at(world, (StCell){2, 1}));

    st_test_do(world, "{'do':'move','at':[3,2],'by':[7,0],'only':['things']}");
    g_assert_cmpint(st_test_ask(world, "items_at(10,2,\"wood\")"), ==, 30);
    assert_sound(world);
}

static void test_turning_turns_things(void)
{
    g_autoptr(StWorld) world = house_world();
    st_test_do(world, "{'do':'move','rect':[0,0,5,4],'by':[0,0],'turns':1}");
    /* Clockwise, the top row becomes the right column and the bottom row the left. */
    const StThing *bed = st_world_thing_at(world, (StCell){1, 3});
    g_assert_true(bed == st_world_thing_at(world, (StCell){2, 3}));
    g_assert_cmpint(bed->facing, ==, ST_FACING_WEST);
    g_assert_cmpint(st_test_ask(world, "thing_at(0,2) == \"door\""), ==, 1);
    st_test_do(world, "{'do':'move','rect':[0,0,4,5],'by':[0,0],'flip':true}");
    g_assert_cmpint(st_world_thing_at(world, (StCell){1, 3})->facing, ==, ST_FACING_EAST);
    g_assert_cmpint(st_test_ask(world, "thing_at(3,2) == \"door\""), ==, 1);
    assert_sound(world);
}

static void test_clearing_takes_only_the_chosen_layers(void)
{
    g_autoptr(StWorld) world = house_world();
    st_test_do(world, "{'do':'clear','rect':[0,0,5,2],'only':['wall','things','zones']}");
    g_assert_cmpint(st_test_ask(world, "count(\"wood_wall\")"), ==, 6);
    g_assert_cmpint(st_test_ask(world, "count(\"crate\") + total(\"wood\")"), ==, 0);
    /* Half of the bed was outside. */
    g_assert_cmpint(st_test_ask(world, "count(\"bed\")"), ==, 1);
    g_assert_null(st_world_zone_at(world, (StCell){2, 1}));
    g_assert_nonnull(st_world_zone_at(world, (StCell){2, 2}));
    assert_sound(world);
}

static void test_refusals_name_their_cause(void)
{
    g_autoptr(StWorld) world = house_world();
    st_test_refused(world, "{'do':'move','rect':[0,0,5,4],'by':[8,0]}", "cell 12,3 is off the map");
    st_test_refused(world, "{'do':'move','at':[1,1],'by':[-1,0],'only':['things']}",
                    "cell 0,1 is blocked by Wood wall");
    st_test_refused(world, "{'do':'move','cells':[],'by':[1,0]}", "no cells");
    st_test_refused(world, "{'do':'clear','at':[1,1],'only':['thing']}", "\"thing\" is unknown");
    st_test_refused(world, "{'do':'paste','at':[1,1],'clip':7}", "isn't a piece of a Steading map");
    st_test_refused(world,
                    "{'do':'paste','at':[1,1],'clip':{'format':'steading-clip','version':2}}",
                    "newer Steading");
    st_test_refused(world,
                    "{'do':'paste','at':[1,1],'clip':{'format':'steading-clip','version':1,"
                    "'state':{'width':1,'height':1,'things':[{'what':'piano','at':[0,0]}]}}}",
                    "piano");
    g_autofree char *overlapping = paste_command(world, house, "'rect':[5,0,2,1]");
    st_test_refused(world, overlapping, "covered by the one placed before it");
    g_autoptr(StWorld) wide = st_world_new(world->defs, 65, 65, 1);
    g_autofree char *everywhere = paste_command(wide, (StRect){0, 0, 1, 1}, "'rect':[0,0,65,65]");
    st_test_refused(wide, everywhere, "limit of 4096 copies");
}

static char *document_text(StDocument *document)
{
    return g_string_free(st_colony_print(st_document_get_scenario(document)), FALSE);
}

static void test_undoing_a_move_gives_back_what_it_covered(void)
{
    StWorld *world = house_world();
    st_test_do(world, "{'do':'paint','layer':'terrain','with':'sand','rect':[5,0,3,3]}");
    st_test_do(world, "{'do':'place','what':'tree','at':[6,1]}");
    g_autoptr(StDocument) document = st_document_new(st_scenario_new(world));
    g_autofree char *before = document_text(document);
    g_autoptr(StCommand) move = st_test_command("{'do':'move','rect':[0,0,5,4],'by':[3,0]}");
    g_assert_true(st_document_submit(document, move, NULL));
    g_assert_cmpint(
        st_test_ask(st_document_get_world(document), "count(\"tree\") + count(\"sand\")"), ==, 0);
    g_autofree char *moved = document_text(document);

    st_document_undo(document);
    g_autofree char *undone = document_text(document);
    g_assert_cmpstr(undone, ==, before);
    st_document_redo(document);
    g_autofree char *redone = document_text(document);
    g_assert_cmpstr(redone, ==, moved);
    g_assert_cmpint(st_test_ask(st_document_get_world(document), "items_at(4,1,\"wood\")"), ==, 30);
}

/* Small squares keep the indexes up as they go, and large ones rebuild them. */
static void test_four_turns_or_two_flips_change_nothing(void)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        StWorld *world = scenario->start;
        for (int i = 0; i < 60; i++) {
            g_autoptr(StCommand) command = st_monkey_command(rand, world);
            st_command_run(command, world, NULL);
        }
        int32_t side = seed % 2 == 0 ? 3 : MIN(world->globals.width, world->globals.height);
        /* What lies across the border would be displaced by the first turn. */
        for (int round = 0; round < 2; round++) {
            uint64_t before = st_world_hash(world);
            for (int step = 0; step < 6; step++) {
                g_autofree char *move =
                    g_strdup_printf("{'do':'move','rect':[0,0,%d,%d],'by':[0,0],%s}", side, side,
                                    step < 4 ? "'turns':1" : "'flip':true");
                st_test_do(world, move);
                assert_sound(world);
            }
            g_assert_true(round == 0 || st_world_hash(world) == before);
        }
    }
}

static void test_a_copy_puts_down_the_load_of_its_lost_job(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@.........\n");
    st_test_do(world, "{'do':'place','what':'wood','count':30,'at':[0,0]}");
    st_test_do(world, "{'do':'zone','kind':'stockpile','at':[9,0]}");
    st_test_run(world, 3);
    g_assert_nonnull(st_world_held_item(world, &st_test_pawn(world, "Ada")->entity));
    g_autofree char *paste = paste_command(world, (StRect){0, 0, 1, 1}, "'at':[1,0]");

    g_autoptr(StWorld) other = st_test_world_new("....\n");
    st_test_do(other, paste);
    st_test_do(other, "{'do':'place','what':'meal','at':[2,0]}");
    st_test_do(other, "{'do':'set','target':'Ada','field':'needs.hunger','value':10}");
    st_test_run(other, 1);
    g_assert_cmpint(st_test_ask(other, "items_at(1,0,\"wood\")"), ==, 30);
    st_test_run_until(other, "total(\"meal\") == 0", 600);
    g_assert_cmpint(st_test_ask(other, "total(\"wood\")"), ==, 30);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/excerpt/a-copy-has-all-but-identity", test_a_copy_has_all_but_identity);
    g_test_add_func("/excerpt/the-games-own-keys-travel", test_the_games_own_keys_travel);
    g_test_add_func("/excerpt/a-copy-from-a-later-tick-keeps-its-levels",
                    test_a_copy_from_a_later_tick_keeps_its_levels);
    g_test_add_func("/excerpt/a-move-keeps-identity-and-contents",
                    test_a_move_keeps_identity_and_contents);
    g_test_add_func("/excerpt/turning-turns-things", test_turning_turns_things);
    g_test_add_func("/excerpt/clearing-takes-only-the-chosen-layers",
                    test_clearing_takes_only_the_chosen_layers);
    g_test_add_func("/excerpt/refusals-name-their-cause", test_refusals_name_their_cause);
    g_test_add_func("/excerpt/undoing-a-move-gives-back-what-it-covered",
                    test_undoing_a_move_gives_back_what_it_covered);
    g_test_add_func("/excerpt/four-turns-or-two-flips-change-nothing",
                    test_four_turns_or_two_flips_change_nothing);
    g_test_add_func("/excerpt/bills-owners-and-dirt-travel", test_bills_owners_and_dirt_travel);
    g_test_add_func("/excerpt/a-copy-puts-down-the-load-of-its-lost-job",
                    test_a_copy_puts_down_the_load_of_its_lost_job);
    return g_test_run();
}
