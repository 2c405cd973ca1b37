#include "base/value_print.h"
#include "sim/query.h"
#include "support/support.h"

static StWorld *hut_new(void)
{
    return st_test_world_new("........\n"
                             ".####.T.\n"
                             ".#..+..,\n"
                             ".#..#@.~\n"
                             ".####.@.\n"
                             "........\n");
}

/* The value as JSON, or "refused: " or "failed: " and the message. */
static char *ask(const StWorld *world, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StExpr) expr = st_query_compile(world->defs, text, &error);
    if (expr == NULL)
        return g_strconcat("refused: ", error->message, NULL);
    g_autoptr(StValue) value = st_query_evaluate(expr, world, &error);
    return value != NULL ? st_value_to_json(value) : g_strconcat("failed: ", error->message, NULL);
}

/* In both, ' stands for "; `pattern` may have wildcards. */
static void expect(const StWorld *world, const char *text, const char *pattern)
{
    g_autofree char *question = g_strdelimit(g_strdup(text), "'", '"');
    g_autofree char *wanted = g_strdelimit(g_strdup(pattern), "'", '"');
    g_autofree char *answer = ask(world, question);
    if (!g_pattern_match_simple(wanted, answer))
        g_error("%s gave “%s”, not “%s”", question, answer, wanted);
}

static void test_clock(void)
{
    g_autoptr(StWorld) world = st_test_world_new("...\n");
    expect(world, "tick == 0 and day == 1 and hour == 6", "true");
    expect(world, "season", "'spring'");
    st_test_run(world, 18 * ST_TICKS_PER_HOUR - 1);
    expect(world, "day * 100 + hour", "123");
    st_test_run(world, 1);
    expect(world, "day * 100 + hour", "200");
    expect(world, "tick", "21600");
    st_test_run(world, 12 * ST_TICKS_PER_DAY);
    expect(world, "season", "'summer'");
}

static void test_counts(void)
{
    g_autoptr(StWorld) world = hut_new();
    st_test_do(world, "{'do':'place','what':'bed','at':[2,2]}");
    st_test_do(world, "{'do':'place','what':'wolf','at':[0,0]}");
    st_test_do(world, "{'do':'zone','name':'Pile','kind':'stockpile','at':[0,5]}");
    st_test_do(world, "{'do':'place','what':'wood','count':12,'at':[0,5]}");
    st_test_do(world, "{'do':'place','what':'wood','count':5,'at':[1,5]}");
    expect(world, "pawns", "2");
    expect(world, "beds", "1");
    expect(world, "rooms", "1");
    expect(world, "stock('wood')", "12");
    expect(world, "total(' Wood')", "17");
    expect(world, "items_at(1, 5, 'wood')", "5");
    expect(world, "items_at(1, 5, 'meal')", "0");
    expect(world, "count('wood_wall')", "11");
    expect(world, "count('sand') + count('tree') + count('wolf') + count('carpet')", "3");
}

static void test_cells(void)
{
    g_autoptr(StWorld) world = hut_new();
    st_test_do(world, "{'do':'paint','layer':'floor','with':'carpet','at':[3,3]}");
    st_test_do(world, "{'do':'place','what':'bed','at':[2,2]}");
    expect(world, "terrain_at(7, 3)", "'deep_water'");
    expect(world, "floor_at(3, 3) + '/' + floor_at(0, 0)", "'carpet/'");
    expect(world, "wall_at(1, 1)", "'wood_wall'");
    expect(world, "thing_at(2, 3)", "'bed'");
    expect(world, "thing_at(0, 0)", "''");
    expect(world, "roofed(3, 2) and not roofed(6, 2)", "true");
    expect(world, "1 + items_at(8, 0, 'wood')", "failed: column 5: cell 8,0 is off the 8×6 map");
    expect(world, "roofed(0, -1)", "failed: *off the*");
    expect(world, "wall_at(4294967297, 1)", "failed: *off the*");
}

static void test_pawns(void)
{
    g_autoptr(StWorld) world = hut_new();
    st_test_do(world, "{'do':'zone','name':'Pile','kind':'stockpile','at':[0,5]}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'needs.hunger','value':60.9}");
    expect(world, "pawn_x('Ada') * 10 + pawn_y('Ada')", "53");
    expect(world, "need('Bram', 'hunger')", "60");
    expect(world, "need('Bram', 'sleep') + hp('Ada')", "200");
    expect(world, "job('Ada')", "''");
    expect(world, "hp('Zed')", "failed: column 1: there is no pawn named “Zed”");
    expect(world, "hp('Pile')", "failed: *no pawn*");

    st_test_do(world, "{'do':'order','pawn':'Ada','job':'go','at':[0,0]}");
    st_test_run(world, 2);
    expect(world, "job('Ada')", "'go'");
}

static void test_downed_then_dead(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".@.\n");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.hunger','value':0}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'hp','value':1}");
    expect(world, "downed + deaths", "0");
    /* Starving takes 2 hp an hour, and the downed last 6 hours. */
    st_test_run(world, ST_TICKS_PER_HOUR);
    expect(world, "pawns == 1 and downed == 1 and deaths == 0", "true");
    expect(world, "job('Ada')", "'downed'");
    st_test_run(world, 6 * ST_TICKS_PER_HOUR);
    expect(world, "pawns == 0 and downed == 0 and deaths == 1", "true");
    expect(world, "hp('Ada')", "failed: *no pawn*");
}

static void test_unknown_ids(void)
{
    g_autoptr(StWorld) world = hut_new();
    expect(world, "stok('wood')", "refused: column 1: *“stock”*");
    expect(world, "1 < stock('wod')", "refused: column 11: *wod*wood*");
    expect(world, "count('wolff')", "refused: column 7: *wolff*wolf*");
    expect(world, "need('Ada', 'hungr')", "refused: column 13: *hunger*");
    expect(world, "thing_at(1, 1) == 'dor'", "refused: column 19: *door*");
    expect(world, "season == 'fall'", "refused: column 11: *autumn*");
    expect(world, "stock('wo' + 'od')", "0");
    expect(world, "stock(thing_at(0, 0))", "failed: column 1: *");
}

static void test_conditions(void)
{
    g_autoptr(StWorld) world = hut_new();
    g_autoptr(GError) error = NULL;
    g_assert_null(st_query_compile_condition(world->defs, "pawns", &error));
    g_assert_cmpstr(error->message, ==, "the expression must give true or false, not a number");
    g_clear_error(&error);

    g_autoptr(StExpr) expr = st_query_compile_condition(world->defs, "6 / pawns == 3", &error);
    g_assert_true(st_query_holds(expr, world, &error));
    st_test_do(world, "{'do':'remove','at':[5,3]}");
    g_assert_false(st_query_holds(expr, world, &error));
    g_assert_no_error(error);
    st_test_do(world, "{'do':'remove','at':[6,4]}");
    g_assert_false(st_query_holds(expr, world, &error));
    g_assert_cmpstr(error->message, ==, "column 3: division by zero");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/query/clock", test_clock);
    g_test_add_func("/query/counts", test_counts);
    g_test_add_func("/query/cells", test_cells);
    g_test_add_func("/query/pawns", test_pawns);
    g_test_add_func("/query/downed-then-dead", test_downed_then_dead);
    g_test_add_func("/query/unknown-ids", test_unknown_ids);
    g_test_add_func("/query/conditions", test_conditions);
    return g_test_run();
}
