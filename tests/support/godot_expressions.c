#include "support/godot_expressions.h"

#include "sim/query/scope.h"

typedef struct {
    StValue *list;
    StExprScope scope;
    GPtrArray *pawns;
    GRand *random;
} Maker;

static Maker maker_new(StValue *list, const StWorld *world, GRand *random)
{
    GPtrArray *pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    g_assert_cmpuint(pawns->len, >, 0);
    return (Maker){list, {world->defs, world, g_ptr_array_index(pawns, 0)}, pawns, random};
}

static void add(const Maker *maker, const char *text)
{
    const StExprScope *scope = &maker->scope;
    g_autoptr(GError) error = NULL;
    g_autoptr(StExpr) expr =
        st_expr_compile(text, st_thought_query_names, &(StExprScope){scope->defs}, &error);
    g_assert_no_error(error);
    StValue *value = st_expr_evaluate(expr, scope, &error);
    st_value_append(maker->list, st_value_object_of(
                                     "text", st_value_string(text), "me",
                                     st_value_string(st_world_text(scope->world, scope->me->name)),
                                     "value", value != NULL ? value : st_value_null(), NULL));
}

/* As they are written. Numbers are x, then y. */
static GPtrArray *list_arguments(const Maker *maker, const StExprName *name, size_t position)
{
    const StExprKind *kind = name->parameters[position];
    GPtrArray *arguments = g_ptr_array_new_with_free_func(g_free);
    if (kind->type == ST_EXPR_INT) {
        StRect map = st_world_bounds(maker->scope.world);
        for (int32_t i = 0; i <= (position == 0 ? map.width : map.height); i++)
            g_ptr_array_add(arguments, g_strdup_printf("%d", i));
        return arguments;
    }
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    kind->list(&maker->scope, ids);
    for (guint i = 0; i < ids->len; i++)
        g_ptr_array_add(arguments, st_expr_quote(g_ptr_array_index(ids, i)));
    if (kind == &st_pawn_name) {
        g_ptr_array_add(arguments, g_strdup("me"));
        g_ptr_array_add(arguments, g_strdup("\"Nobody\""));
    }
    return arguments;
}

static bool takes(const StExprName *name, size_t position)
{
    return position < ST_EXPR_MAX_PARAMETERS && name->parameters[position] != NULL;
}

static char *with_argument(const char *begun, const StExprName *name, size_t position,
                           const char *argument)
{
    return g_strconcat(begun, position == 0 ? "(" : ", ", argument,
                       takes(name, position + 1) ? "" : ")", NULL);
}

static void add_calls(const Maker *maker, const StExprName *name, const char *begun,
                      size_t position)
{
    if (!takes(name, position)) {
        add(maker, begun);
        return;
    }
    g_autoptr(GPtrArray) arguments = list_arguments(maker, name, position);
    /* Of an id after a cell, the first will do. */
    for (guint i = 0; i < (position < 2 ? arguments->len : 1); i++) {
        g_autofree char *text = with_argument(begun, name, position, arguments->pdata[i]);
        add_calls(maker, name, text, position + 1);
    }
}

void st_test_add_every_call(StValue *list, const StWorld *world)
{
    Maker maker = maker_new(list, world, NULL);
    for (const StExprName *name = st_thought_query_names; name->name != NULL;
         name = st_expr_next_name(name))
        add_calls(&maker, name, name->name, 0);
    g_ptr_array_unref(maker.pawns);
}

static guint pick(const Maker *maker, guint count)
{
    return (guint)g_rand_int_range(maker->random, 0, (gint32)count);
}

/* Most cells are bare, so half of those asked about lie near a pawn. */
static char *random_argument(const Maker *maker, const StExprName *name, size_t position,
                             bool near_me)
{
    g_autoptr(GPtrArray) arguments = list_arguments(maker, name, position);
    if (arguments->len == 0)
        return NULL;
    if (name->parameters[position]->type == ST_EXPR_INT && near_me)
        return g_strdup_printf("pawn_%c(me) + %d", position == 0 ? 'x' : 'y',
                               (int)pick(maker, 7) - 3);
    const char *argument = g_ptr_array_index(arguments, pick(maker, arguments->len));
    /* In capitals, but for the letters of escapes. */
    bool shouted = *argument == '"' && strchr(argument, '\\') == NULL && pick(maker, 8) == 0;
    return shouted ? g_ascii_strup(argument, -1) : g_strdup(argument);
}

/* NULL if the data has no id for it to take. */
static char *random_call(const Maker *maker, const StExprName *name)
{
    bool near_me = pick(maker, 2) == 0;
    g_autofree char *text = g_strdup(name->name);
    for (size_t position = 0; takes(name, position); position++) {
        g_autofree char *argument = random_argument(maker, name, position, near_me);
        if (argument == NULL)
            return NULL;
        g_autofree char *begun = text;
        text = with_argument(begun, name, position, argument);
    }
    return g_steal_pointer(&text);
}

static char *random_leaf(const Maker *maker, StExprType type)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const StExprName *name = st_thought_query_names; name->name != NULL;
         name = st_expr_next_name(name))
        if (name->result->type == type)
            g_ptr_array_add(names, (gpointer)name);
    char *text = NULL;
    while (text == NULL)
        text = random_call(maker, g_ptr_array_index(names, pick(maker, names->len)));
    return text;
}

static char *random_expression(const Maker *maker, StExprType type, guint depth)
{
    static const struct {
        StExprType result, operands;
        const char *before, *between;
    } forms[] = {
        {ST_EXPR_INT, ST_EXPR_INT, "", " + "},         {ST_EXPR_INT, ST_EXPR_INT, "-", " - "},
        {ST_EXPR_INT, ST_EXPR_INT, "", " % "},         {ST_EXPR_INT, ST_EXPR_INT, "", " * 3 / "},
        {ST_EXPR_INT, ST_EXPR_INT, "max", ", "},       {ST_EXPR_BOOL, ST_EXPR_INT, "", " >= "},
        {ST_EXPR_BOOL, ST_EXPR_BOOL, "", " and not "}, {ST_EXPR_BOOL, ST_EXPR_BOOL, "", " or "},
        {ST_EXPR_BOOL, ST_EXPR_STRING, "", " < "},     {ST_EXPR_STRING, ST_EXPR_STRING, "", " + "},
    };
    if (depth == 0)
        return random_leaf(maker, type);
    guint form = pick(maker, G_N_ELEMENTS(forms));
    while (forms[form].result != type)
        form = pick(maker, G_N_ELEMENTS(forms));
    g_autofree char *left = random_expression(maker, forms[form].operands, depth - 1);
    g_autofree char *right = random_expression(maker, forms[form].operands, pick(maker, depth));
    return g_strconcat(forms[form].before, "(", left, forms[form].between, right, ")", NULL);
}

void st_test_add_random_expressions(StValue *list, const StWorld *world, GRand *random, guint count)
{
    Maker maker = maker_new(list, world, random);
    for (guint i = 0; i < count; i++) {
        maker.scope.me = g_ptr_array_index(maker.pawns, pick(&maker, maker.pawns->len));
        g_autofree char *text = random_expression(&maker, (StExprType)(i % 3), pick(&maker, 3));
        add(&maker, text);
    }
    g_ptr_array_unref(maker.pawns);
}

void st_test_add_conditions(StValue *list, const StWorld *world)
{
    const StDefs *defs = world->defs;
    Maker maker = maker_new(list, world, NULL);
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_EVENTS)
        if (st_defs_event(defs, row)->when.size > 0)
            add(&maker, st_defs_text(defs, st_defs_event(defs, row)->when));
    for (guint i = 0; i < MIN(maker.pawns->len, 8); i++) {
        maker.scope.me = g_ptr_array_index(maker.pawns, i);
        ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THOUGHTS)
            if (st_defs_thought(defs, row)->when.size > 0)
                add(&maker, st_defs_text(defs, st_defs_thought(defs, row)->when));
    }
    g_ptr_array_unref(maker.pawns);
}
