#include "timeline/test_case.h"

#include "base/bounds.h"
#include "base/value_print.h"
#include "sim/detect/detectors.h"
#include "sim/query.h"
#include "sim/regrowth.h"
#include "world/lookup.h"

typedef struct {
    GPtrArray *commands;
    const StWorld *world;
    StTick deadline;
} Proposals;

/* Takes `arguments`. Those that don't fit the data, or are there already, are left out. */
static void propose(Proposals *proposals, StValue *arguments)
{
    g_autoptr(StCommand) command = st_command_new("expect", NULL, arguments, NULL);
    if (command == NULL || !st_command_check(command, proposals->world, NULL))
        return;
    for (guint i = 0; i < proposals->commands->len; i++)
        if (st_value_hash(((StCommand *)proposals->commands->pdata[i])->arguments) ==
            st_value_hash(command->arguments))
            return;
    g_ptr_array_add(proposals->commands, g_steal_pointer(&command));
}

/* `when` is "by" or "through". Takes `that`. */
static void propose_that(Proposals *proposals, const char *when, StTick tick, char *that)
{
    propose(proposals, st_value_object_of("that", st_value_take_text(ST_VALUE_STRING, that), when,
                                          st_value_int(tick), NULL));
}

static void propose_no(Proposals *proposals, const char *notice, const char *pawn,
                       const char *event)
{
    StValue *arguments = st_value_object_of("no", st_value_string(notice), NULL);
    if (pawn != NULL)
        st_value_add(arguments, "pawn", st_value_string(pawn));
    if (event != NULL)
        st_value_add(arguments, "event", st_value_string(event));
    st_value_add(arguments, "through", st_value_int(proposals->deadline));
    propose(proposals, arguments);
}

/* A breakpoint mostly marks what shouldn't happen, but may mark what should. */
static void propose_for_breakpoint(Proposals *proposals, const StValue *pin)
{
    const char *notice = st_value_get_string(pin, "notice");
    const char *expression = st_value_get_string(pin, "expression");
    if (notice != NULL) {
        propose_no(proposals, notice, st_value_get_string(pin, "pawn"),
                   st_value_get_string(pin, "event"));
    } else if (expression != NULL) {
        propose_that(proposals, "through", proposals->deadline,
                     g_strdup_printf("not (%s)", expression));
        propose_that(proposals, "by", proposals->deadline, g_strdup(expression));
    }
}

static void propose_present_value(Proposals *proposals, const char *expression)
{
    const StWorld *world = proposals->world;
    g_autoptr(StExpr) expr = st_query_compile(world->defs, expression, NULL);
    g_autoptr(StValue) value = expr != NULL ? st_query_evaluate(expr, world, NULL) : NULL;
    if (value == NULL)
        return;
    g_autofree char *literal =
        value->kind == ST_VALUE_STRING ? st_expr_quote(value->text) : st_value_to_json(value);
    propose_that(proposals, "by", world->globals.tick,
                 value->kind == ST_VALUE_BOOL ? g_strdup_printf("(%s) == %s", expression, literal)
                                              : g_strdup_printf("%s == %s", expression, literal));
}

static void propose_for_pawn(Proposals *proposals, const StPawn *pawn)
{
    const char *name = st_world_text(proposals->world, pawn->name);
    g_autofree char *literal = st_expr_quote(name);
    g_autofree char *job = g_strdup_printf("job(%s)", literal);
    propose_that(proposals, "through", proposals->deadline, g_strdup_printf("hp(%s) > 0", literal));
    propose_present_value(proposals, job);
    propose_no(proposals, st_detector_names[ST_DETECTOR_STUCK_PAWN], name, NULL);
}

static void propose_for_mark(Proposals *proposals, const StMark *mark, StCell cell)
{
    if (mark == NULL || mark->kind == ST_MARK_HARVEST)
        return;
    const StWorld *world = proposals->world;
    bool mines_wall = mark->kind == ST_MARK_MINE && st_world_tile(world, ST_LAYER_WALL, cell) != 0;
    if (mark->kind > ST_MARK_DECONSTRUCT && !mines_wall &&
        st_node_outlasts_taking(world, st_world_thing_at(world, cell)))
        return;
    StRowRef what = st_mark_subject(mark);
    const char *name = "thing_at";
    if (mark->floor != 0)
        name = "floor_at";
    else if (mark->wall != 0 || mines_wall)
        name = "wall_at";
    g_autofree char *id = st_expr_quote(
        mark->kind == ST_MARK_BUILD ? st_defs_id(world->defs, what.registry, what.row) : "");
    propose_that(proposals, "by", proposals->deadline,
                 g_strdup_printf("%s(%d, %d) == %s", name, cell.x, cell.y, id));
}

static void propose_for_bill(Proposals *proposals, const StBill *bill)
{
    const StWorld *world = proposals->world;
    StAmounts outputs =
        st_defs_amounts(world->defs, st_defs_recipe(world->defs, bill->recipe)->outputs);
    if (outputs.length == 0)
        return;
    StRowRef made = {ST_REGISTRY_ITEMS, outputs.items[0].row};
    g_autofree char *id = st_expr_quote(st_defs_id(world->defs, made.registry, made.row));
    propose_that(proposals, "by", proposals->deadline,
                 g_strdup_printf("total(%s) > %" G_GINT64_FORMAT, id, st_world_count(world, made)));
}

static void propose_for_cell(Proposals *proposals, StCell cell)
{
    const StWorld *world = proposals->world;
    for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++)
        propose_for_mark(proposals, st_world_mark_at(world, slot, cell), cell);
    const StThing *thing = st_world_thing_at(world, cell);
    for (guint i = 0; thing != NULL && i < ST_SPAN_LENGTH(StBill, thing->bills); i++)
        propose_for_bill(proposals, ST_SPAN_ITEMS(const StBill, &world->arena, thing->bills) + i);
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell)) {
        g_autofree char *id = st_expr_quote(st_defs_id(world->defs, ST_REGISTRY_ITEMS, item->row));
        propose_that(proposals, "by", proposals->deadline,
                     g_strdup_printf("items_at(%d, %d, %s) == 0", cell.x, cell.y, id));
    }
}

GPtrArray *st_test_case_propose(const StScenario *scenario, StFocus focus)
{
    const StWorld *world = focus.world;
    const StPins *pins = &scenario->history->pins;
    Proposals proposals = {g_ptr_array_new_with_free_func((GDestroyNotify)st_command_unref), world,
                           MIN(st_clock_after(world->globals.tick, ST_TICKS_PER_DAY), ST_MAX_TICK)};
    propose_for_breakpoint(&proposals, focus.latest);
    if (focus.pawn != NULL)
        propose_for_pawn(&proposals, focus.pawn);
    else if (st_world_contains(world, focus.cell))
        propose_for_cell(&proposals, focus.cell);
    for (guint i = 0; i < st_pins_count(pins, ST_PIN_BREAKPOINT); i++) {
        g_autoptr(StValue) pin = st_pins_write_one(pins, ST_PIN_BREAKPOINT, i);
        propose_for_breakpoint(&proposals, pin);
    }
    for (guint i = 0; i < st_pins_count(pins, ST_PIN_WATCH); i++)
        propose_present_value(&proposals, st_breakpoint_of_pin(pins, ST_PIN_WATCH, i).expression);
    propose_that(&proposals, "through", proposals.deadline, g_strdup("deaths == 0"));
    for (StDetector detector = 0; detector < ST_DETECTOR_COUNT; detector++)
        propose_no(&proposals, st_detector_names[detector], NULL, NULL);
    return proposals.commands;
}

StScenario *st_test_case_new(const StScenario *scenario, const StWorld *from,
                             const StCommand *expectation, GError **error)
{
    if (!st_defs_check_repaired(scenario->start->defs, error))
        return NULL;
    g_autoptr(StScenario) test =
        from != NULL ? st_scenario_from(scenario, from) : st_scenario_copy(scenario);
    StHistory *history = test->history;
    g_ptr_array_set_size(
        history->commands,
        (int)st_history_first_after(history, st_command_expectation(expectation).last_tick));
    g_ptr_array_set_size(history->branches, 0);
    g_ptr_array_set_size(history->expectations, 0);
    test->rules = ST_RULES_VERSION;
    return st_scenario_apply(test, expectation, error) ? g_steal_pointer(&test) : NULL;
}
