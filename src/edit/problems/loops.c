/* Recipes that, run in some proportion, give back all that they take and more.
 *
 * That is a linear program. An item that few recipes make or take is first cancelled out, by
 * chaining each maker to each taker, which settles chains, trees and rings of any size. What is
 * left goes to the simplex method. */
#include "edit/problems/audit.h"
#include "edit/problems/simplex.h"

#include <glib/gi18n.h>

#define ROUNDING 1e-10
#define LEAST_AMOUNT 1e-150

enum {
    MAX_TERMS = 1000000,
    MAX_RECIPES_NAMED = 6,
};

typedef struct {
    StRow item;
    double amount; /* Below 0 it is taken. */
} Term;

/* A recipe, or one or two chains put together. */
typedef struct Chain Chain;
struct Chain {
    StRow recipe;
    Chain *parts[2];
    StRow surplus; /* An item that it gains, and that has been cancelled out; or 0. */
    bool live, reported;
    guint length;
    Term terms[]; /* By item. */
};

typedef struct {
    GPtrArray *chains; /* Or NULL; not all are live. */
    guint makers, takers;
    bool queued;
    size_t position; /* In the simplex's table, from 1. */
} Item;

typedef struct {
    StAudit *audit;
    Item *items;
    GPtrArray *chains; /* Owns them all. */
    GQueue queue;      /* Item: those that may have become easy to cancel. */
    size_t terms;
} Economy;

static Chain *chain_new(Economy *economy, guint room)
{
    Chain *chain = g_malloc0(sizeof(Chain) + room * sizeof(Term));
    g_ptr_array_add(economy->chains, chain);
    economy->terms += room + 1;
    return chain;
}

static void set_live(Economy *economy, Chain *chain, bool live)
{
    chain->live = live;
    for (const Term *term = chain->terms; term < chain->terms + chain->length; term++) {
        Item *item = &economy->items[term->item];
        guint *count = term->amount > 0 ? &item->makers : &item->takers;
        *count = live ? *count + 1 : *count - 1;
        if (item->chains == NULL)
            item->chains = g_ptr_array_new();
        if (live)
            g_ptr_array_add(item->chains, chain);
        if (!item->queued)
            g_queue_push_tail(&economy->queue, item);
        item->queued = true;
    }
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    return *(const StRow *)a - *(const StRow *)b;
}

/* Empties `chains`. A loop that shares a recipe with an earlier one isn't listed again. */
static void report(Economy *economy, GPtrArray *chains, StRow gained)
{
    const StDefs *defs = economy->audit->world->defs;
    g_autoptr(GArray) recipes = g_array_new(FALSE, FALSE, sizeof(StRow));
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    bool is_known = false;
    while (chains->len > 0) {
        Chain *chain = g_ptr_array_steal_index(chains, chains->len - 1);
        if (chain == NULL || !g_hash_table_add(met, chain))
            continue;
        is_known |= chain->reported;
        if (!chain->reported && chain->recipe != 0)
            g_array_append_val(recipes, chain->recipe);
        for (size_t i = 0; i < G_N_ELEMENTS(chain->parts) && !chain->reported; i++)
            g_ptr_array_add(chains, chain->parts[i]);
        chain->reported = true;
    }
    if (is_known || recipes->len == 0)
        return;
    g_array_sort(recipes, compare_rows);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(recipes->len, MAX_RECIPES_NAMED); i++)
        g_string_append_printf(
            names, i > 0 ? ", \"%s\"" : "\"%s\"",
            st_defs_id(defs, ST_REGISTRY_RECIPES, g_array_index(recipes, StRow, i)));
    g_string_append(names, recipes->len > MAX_RECIPES_NAMED ? ", …" : "");
    st_audit_warn_of_row(economy->audit, "items_from_nothing",
                         (StRowRef){ST_REGISTRY_RECIPES, g_array_index(recipes, StRow, 0)},
                         ngettext("The recipe %s makes \"%s\" from nothing",
                                  "Run in turn, the recipes %s make \"%s\" from nothing",
                                  recipes->len),
                         names->str, st_defs_id(defs, ST_REGISTRY_ITEMS, gained));
}

/* One that only takes is of no use to a loop, and one that only gives is a loop. */
static void admit(Economy *economy, Chain *chain)
{
    StRow given = 0;
    bool takes = false;
    double largest = 0;
    for (const Term *term = chain->terms; term < chain->terms + chain->length; term++) {
        given = term->amount > 0 ? term->item : given;
        takes |= term->amount < 0;
        largest = MAX(largest, ABS(term->amount));
    }
    for (Term *term = chain->terms; term < chain->terms + chain->length; term++)
        term->amount = MAX(ABS(term->amount) / largest, LEAST_AMOUNT) * (term->amount > 0 ? 1 : -1);
    if (takes && given != 0) {
        set_live(economy, chain, true);
    } else if (!takes && (given != 0 || chain->surplus != 0)) {
        g_autoptr(GPtrArray) loop = g_ptr_array_new();
        g_ptr_array_add(loop, chain);
        report(economy, loop, given != 0 ? given : chain->surplus);
    }
}

static void add_terms(Chain *chain, const Term *terms, guint count, double times, StRow except)
{
    for (guint i = 0; i < count; i++)
        if (terms[i].item != except)
            chain->terms[chain->length++] = (Term){terms[i].item, terms[i].amount * times};
}

/* No item has more than two. */
static void sum_terms(Chain *chain)
{
    qsort(chain->terms, chain->length, sizeof(Term), compare_rows);
    guint kept = 0;
    for (guint i = 0; i < chain->length; i++) {
        Term term = chain->terms[i];
        double size = ABS(term.amount);
        if (i + 1 < chain->length && chain->terms[i + 1].item == term.item)
            term.amount += chain->terms[++i].amount;
        if (ABS(term.amount) > size * ROUNDING)
            chain->terms[kept++] = term;
    }
    chain->length = kept;
}

/* One without inputs is a source by design, like a well. */
static void add_recipe(Economy *economy, StRow row)
{
    const StDefs *defs = economy->audit->world->defs;
    StAmounts inputs = st_defs_amounts(defs, st_defs_recipe(defs, row)->inputs);
    StAmounts outputs = st_defs_amounts(defs, st_defs_recipe(defs, row)->outputs);
    if (inputs.length == 0)
        return;
    Chain *chain = chain_new(economy, inputs.length + outputs.length);
    chain->recipe = row;
    for (guint i = 0; i < inputs.length; i++)
        chain->terms[chain->length++] = (Term){inputs.items[i].row, -inputs.items[i].count};
    for (guint i = 0; i < outputs.length; i++)
        chain->terms[chain->length++] = (Term){outputs.items[i].row, outputs.items[i].count};
    sum_terms(chain);
    admit(economy, chain);
}

static double amount_in(const Chain *chain, StRow item)
{
    const Term *term = bsearch(&item, chain->terms, chain->length, sizeof(Term), compare_rows);
    return term != NULL ? term->amount : 0;
}

/* With no `taker`, what `maker` gives of the item is left over. */
static void join(Economy *economy, StRow item, Chain *maker, Chain *taker)
{
    Chain *chain = chain_new(economy, maker->length + (taker != NULL ? taker->length : 0));
    chain->parts[0] = maker;
    chain->parts[1] = taker;
    chain->surplus = taker != NULL ? MAX(maker->surplus, taker->surplus) : item;
    add_terms(chain, maker->terms, maker->length, taker != NULL ? -amount_in(taker, item) : 1,
              item);
    if (taker != NULL)
        add_terms(chain, taker->terms, taker->length, amount_in(maker, item), item);
    sum_terms(chain);
    admit(economy, chain);
}

static void cancel(Economy *economy, Item *item)
{
    StRow row = (StRow)(item - economy->items);
    g_autoptr(GPtrArray) chains = g_steal_pointer(&item->chains);
    g_autoptr(GPtrArray) makers = g_ptr_array_new();
    g_autoptr(GPtrArray) takers = g_ptr_array_new();
    for (guint i = 0; i < chains->len; i++) {
        Chain *chain = chains->pdata[i];
        if (!chain->live)
            continue;
        g_ptr_array_add(amount_in(chain, row) > 0 ? makers : takers, chain);
        set_live(economy, chain, false);
    }
    g_ptr_array_add(takers, NULL);
    for (guint i = 0; i < makers->len; i++)
        for (guint j = 0; j < takers->len; j++)
            join(economy, row, makers->pdata[i], takers->pdata[j]);
}

/* Those for which makers or takers are at most `few`. */
static void cancel_easy_items(Economy *economy, guint few)
{
    ST_ROWS_FOREACH (row, economy->audit->world->defs, ST_REGISTRY_ITEMS) {
        if (!economy->items[row].queued)
            g_queue_push_tail(&economy->queue, &economy->items[row]);
        economy->items[row].queued = true;
    }
    for (Item *item; (item = g_queue_pop_head(&economy->queue)) != NULL;) {
        item->queued = false;
        /* A maker of several things would be kept twice, with its taker and without. */
        bool is_easy =
            item->makers <= few || item->takers == 0 || (item->takers <= few && item->makers <= 4);
        if (item->makers + item->takers > 0 && is_easy && economy->terms < MAX_TERMS)
            cancel(economy, item);
    }
}

static void report_proportions(Economy *economy, const GPtrArray *live, const double *times)
{
    const StDefs *defs = economy->audit->world->defs;
    g_autofree double *gains = g_new0(double, st_defs_count(defs, ST_REGISTRY_ITEMS) + 1);
    g_autoptr(GPtrArray) loop = g_ptr_array_new();
    for (guint i = 0; i < live->len; i++) {
        Chain *chain = live->pdata[i];
        if (times[i] > 0)
            g_ptr_array_add(loop, chain);
        gains[chain->surplus] += times[i];
        for (const Term *term = chain->terms; term < chain->terms + chain->length; term++)
            gains[term->item] += times[i] * term->amount;
    }
    StRow gained = 1;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ITEMS)
        gained = gains[row] > gains[gained] ? row : gained;
    report(economy, loop, gained);
}

static StGain solve(Economy *economy, const GPtrArray *live)
{
    size_t goods = 0;
    ST_ROWS_FOREACH (row, economy->audit->world->defs, ST_REGISTRY_ITEMS)
        if (economy->items[row].makers + economy->items[row].takers > 0)
            economy->items[row].position = ++goods;
    size_t steps = live->len;
    if (goods * steps > ST_SIMPLEX_MAX_ENTRIES)
        return ST_GAIN_UNDECIDED;
    g_autofree double *table = g_new0(double, (goods + 1) * steps);
    g_autofree double *times = g_new0(double, steps);
    for (size_t i = 0; i < steps; i++) {
        const Chain *chain = live->pdata[i];
        table[goods * steps + i] = chain->surplus != 0;
        for (const Term *term = chain->terms; term < chain->terms + chain->length; term++) {
            table[(economy->items[term->item].position - 1) * steps + i] = term->amount;
            table[goods * steps + i] += term->amount;
        }
    }
    StGain gain = st_simplex_find_gain(table, goods, steps, times);
    if (gain == ST_GAIN_ENDLESS)
        report_proportions(economy, live, times);
    return gain;
}

void st_audit_loops(StAudit *audit)
{
    const StDefs *defs = audit->world->defs;
    g_autofree Item *items = g_new0(Item, st_defs_count(defs, ST_REGISTRY_ITEMS) + 1);
    g_autoptr(GPtrArray) chains = g_ptr_array_new_with_free_func(g_free);
    Economy economy = {audit, items, chains};
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_RECIPES)
        add_recipe(&economy, row);
    /* Most recipes hang on something that none makes, and go without any chaining. */
    cancel_easy_items(&economy, 0);
    cancel_easy_items(&economy, 1);

    g_autoptr(GPtrArray) live = g_ptr_array_new();
    for (guint i = 0; i < chains->len; i++)
        if (((Chain *)chains->pdata[i])->live)
            g_ptr_array_add(live, chains->pdata[i]);
    if (live->len > 0 && solve(&economy, live) == ST_GAIN_UNDECIDED)
        st_audit_add(audit, "loops_unchecked", ST_SEVERITY_WARNING, ST_NO_CELL,
                     _("Too many recipes feed one another to tell whether they make items from "
                       "nothing"));
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ITEMS)
        g_clear_pointer(&items[row].chains, g_ptr_array_unref);
}
