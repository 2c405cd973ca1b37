/* Ways in which undo, or a change of the data, could lose part of somebody's map. */
#include "art/picture.h"
#include "io/colony_file.h"
#include "support/images.h"
#include "support/support.h"
#include "timeline/document.h"

static StDocument *document_of(const char *map)
{
    return st_document_new(st_scenario_new(st_test_world_new(map)));
}

static char *text_of(StDocument *document)
{
    return g_string_free(st_colony_print(st_document_get_scenario(document)), FALSE);
}

static void assert_text(StDocument *document, const char *expected)
{
    g_autofree char *text = text_of(document);
    g_assert_cmpstr(text, ==, expected);
}

#define ASSERT_THAT(document, expression)                                                          \
    g_assert_true(st_test_ask(st_document_get_world(document), expression))

static void assert_undoes_and_redoes(StDocument *document, const char *command, const char *outcome)
{
    g_autofree char *before = text_of(document);
    st_test_submit(document, command);
    ASSERT_THAT(document, outcome);
    g_autofree char *after = text_of(document);
    g_assert_cmpstr(after, !=, before);
    st_document_undo(document);
    assert_text(document, before);
    st_document_redo(document);
    assert_text(document, after);
    ASSERT_THAT(document, outcome);
}

static void test_gives_back_what_a_wall_displaced(void)
{
    g_autoptr(StDocument) document = document_of("T+..\n");
    assert_undoes_and_redoes(document,
                             "{'do':'paint','layer':'wall','with':'stone_wall','at':[0,0]}",
                             "count('tree') == 0 and wall_at(0,0) == 'stone_wall'");
}

static void test_a_crate_stays_full(void)
{
    g_autoptr(StDocument) document = document_of("C...\n");
    assert_undoes_and_redoes(document, "{'do':'place','what':'wood','count':200,'at':[0,0]}",
                             "items_at(0,0,'wood') == 200");
    assert_undoes_and_redoes(document, "{'do':'set','target':[0,0],'field':'at','value':[2,0]}",
                             "items_at(2,0,'wood') == 200");
    assert_undoes_and_redoes(document, "{'do':'remove','at':[2,0]}", "count('crate') == 0");
    st_document_undo(document);
    ASSERT_THAT(document, "items_at(2,0,'wood') == 200");
}

static void test_renaming_keeps_what_is_placed(void)
{
    g_autoptr(StDocument) document = document_of("#R,@\n");
    st_test_submit(document, "{'do':'place','what':'wood','count':7,'at':[2,0]}");
    assert_undoes_and_redoes(
        document, "{'do':'define','registry':'walls','row':{'id':'logs','was':['wood_wall']}}",
        "wall_at(0,0) == 'logs' and wall_at(1,0) == 'rock'");
    assert_undoes_and_redoes(
        document, "{'do':'define','registry':'items','row':{'id':'timber','was':['wood']}}",
        "items_at(2,0,'timber') == 7");
    assert_undoes_and_redoes(document, "{'do':'set','target':'Ada','field':'name','value':'Eve'}",
                             "pawns == 1");
}

static void test_removing_a_row_turns_no_tile_into_another(void)
{
    g_autoptr(StDocument) document = document_of("...\n");
    st_test_submit(document, "{'do':'define','registry':'floors','row':{'id':'first'}}");
    st_test_submit(document, "{'do':'define','registry':'floors','row':{'id':'second'}}");
    st_test_submit(document, "{'do':'paint','layer':'floor','with':'second','at':[1,0]}");
    assert_undoes_and_redoes(
        document, "{'do':'define','registry':'floors','row':{'id':'first','removed':true}}",
        "floor_at(1,0) == 'second'");

    g_autoptr(StWorld) world = st_world_copy(st_document_get_world(document));
    st_test_refused(world,
                    "{'do':'define','registry':'floors','row':{'id':'second','removed':true}}",
                    "second");
}

static void test_reordering_rows_turns_no_tile_into_another(void)
{
    g_autoptr(StDocument) document = document_of("..\n");
    st_test_submit(document, "{'do':'define','registry':'floors','row':{'id':'first'}}");
    st_test_submit(document, "{'do':'define','registry':'floors','row':{'id':'second'}}");
    st_test_submit(document, "{'do':'paint','layer':'floor','with':'first','at':[0,0]}");
    st_test_submit(document, "{'do':'paint','layer':'floor','with':'second','at':[1,0]}");

    g_autoptr(StValue) file = st_colony_write(st_document_get_scenario(document));
    st_value_set(file, "data", st_test_json("{'floors':[{'id':'second'},{'id':'first'}]}"));
    g_autoptr(StScenario) reordered = st_colony_read(file, NULL);
    g_assert_true(
        st_test_ask(reordered->start, "floor_at(0,0) == 'first' and floor_at(1,0) == 'second'"));
}

static StTestImage *picture_of(StDocument *document)
{
    const StWorld *world = st_document_get_world(document);
    g_autoptr(StPicture) picture = st_picture_new(world, ST_SHOW_ALL, 8);
    return st_picture_draw(picture, st_world_bounds(world));
}

static void test_painting_in_any_order_joins_the_same(void)
{
    static const char blank[] = "......\n......\n......\n......\n......\n";
    g_autoptr(GPtrArray) strokes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(StArea) ring = st_area_new_rect((StRect){1, 1, 4, 3}, true);
    ST_AREA_FOREACH (cell, ring) {
        g_ptr_array_add(strokes,
                        g_strdup_printf("{'do':'paint','layer':'wall','with':'%s','at':[%d,%d]}",
                                        cell.x == 4 ? "rock" : "wood_wall", cell.x, cell.y));
        g_ptr_array_add(
            strokes, g_strdup_printf("{'do':'paint','layer':'terrain','with':'sand','at':[%d,%d]}",
                                     cell.x + 1, cell.y + 1));
    }
    g_autofree char *first_text = NULL;
    g_autoptr(StTestImage) first_picture = NULL;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 5; round++) {
        g_autoptr(StDocument) document = document_of(blank);
        for (guint left = strokes->len; left > 0; left--) {
            char *stroke = g_ptr_array_steal_index(strokes, g_rand_int(random) % left);
            st_test_submit(document, stroke);
            g_ptr_array_add(strokes, stroke);
        }
        if (round == 0) {
            first_text = text_of(document);
            first_picture = picture_of(document);
        }
        assert_text(document, first_text);
        g_autoptr(StTestImage) picture = picture_of(document);
        g_assert_cmpint(st_test_difference(picture, first_picture, 0).width, ==, 0);
    }
}

static void test_steps_have_names_and_can_be_jumped_to(void)
{
    static const char *const steps[][2] = {
        {"{'do':'paint','layer':'wall','with':'stone_wall','rect':[0,0,3,1]}",
         "Paint Stone wall · 3 cells"},
        {"{'do':'paint','layer':'wall','with':null,'at':[1,0]}", "Erase wall"},
        {"{'do':'place','what':'crate','at':[0,1]}", "Place Crate"},
        {"{'do':'designate','order':'mine','at':[3,0]}", "Order: mine"},
        {"{'do':'set','target':'Ada','field':'name','value':'Eve'}", "Set: name"},
        {"{'do':'empty','at':[0,1]}", "Empty"},
        {"{'do':'equip','pawn':'Eve','what':'sword'}", "Equip: Eve"},
    };
    g_autoptr(StDocument) document = document_of("...R\n...@\n");
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(texts, text_of(document));
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        st_test_submit(document, steps[i][0]);
        g_assert_cmpstr(st_document_get_step_title(document, i + 1), ==, steps[i][1]);
        g_ptr_array_add(texts, text_of(document));
    }
    for (guint from = 0; from < texts->len; from++) {
        for (guint to = 0; to < texts->len; to++) {
            st_document_go_to_step(document, from);
            st_document_go_to_step(document, to);
            assert_text(document, texts->pdata[to]);
            g_assert_cmpint(st_document_is_modified(document), ==, to != 0);
        }
    }
    st_document_go_to_step(document, 1);
    st_test_submit(document, steps[2][0]);
    g_assert_cmpuint(st_document_count_steps(document), ==, 3);
}

/* Each step here keeps a new plane of 2 MiB, so 256 MiB last for about 128 of them. */
static void test_the_oldest_steps_go_past_the_budget(void)
{
    g_autoptr(StDocument) document = document_of(".\n");
    st_test_submit(document, "{'do':'resize','width':1024,'height':1024}");
    for (int x = 0; x < 140; x++) {
        g_autofree char *paint =
            g_strdup_printf("{'do':'paint','layer':'fog','with':true,'rect':[%d,0,1,1024]}", x);
        st_test_submit(document, paint);
    }
    g_assert_cmpuint(st_document_count_steps(document), >, 120);
    g_assert_cmpuint(st_document_count_steps(document), <=, 129);
    int kept = (int)st_document_get_step(document);
    st_document_go_to_step(document, 0);
    g_assert_true(st_document_is_modified(document));
    const StRow *fog = st_document_get_world(document)->tiles[ST_LAYER_FOG];
    g_assert_cmpuint(fog[139 - kept], !=, 0);
    g_assert_cmpuint(fog[140 - kept], ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/undo/gives-back-what-a-wall-displaced",
                    test_gives_back_what_a_wall_displaced);
    g_test_add_func("/undo/a-crate-stays-full", test_a_crate_stays_full);
    g_test_add_func("/undo/renaming-keeps-what-is-placed", test_renaming_keeps_what_is_placed);
    g_test_add_func("/undo/removing-a-row-turns-no-tile-into-another",
                    test_removing_a_row_turns_no_tile_into_another);
    g_test_add_func("/undo/reordering-rows-turns-no-tile-into-another",
                    test_reordering_rows_turns_no_tile_into_another);
    g_test_add_func("/undo/painting-in-any-order-joins-the-same",
                    test_painting_in_any_order_joins_the_same);
    g_test_add_func("/undo/steps-have-names-and-can-be-jumped-to",
                    test_steps_have_names_and_can_be_jumped_to);
    g_test_add_func("/undo/the-oldest-steps-go-past-the-budget",
                    test_the_oldest_steps_go_past_the_budget);
    return g_test_run();
}
