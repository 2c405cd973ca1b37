/* Times references, data checks and CSV on the village with registries as large as they may be. */
#include "base/bounds.h"
#include "bench/timing.h"
#include "edit/problems.h"
#include "edit/rebinding.h"
#include "io/registry_csv.h"
#include "io/samples.h"
#include "support/support.h"
#include "timeline/uses.h"

#include <stdio.h>

static double began;

static void lap(const char *what)
{
    if (what != NULL)
        printf("  %-28s %8.1f ms\n", what, milliseconds() - began);
    began = milliseconds();
}

G_GNUC_PRINTF(3, 4)
static void put(StDataEdit *edit, StRegistry registry, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *json = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(StValue) row = st_test_json(json);
    st_data_edit_put(edit, registry, row);
}

/* The recipes form one ring, which the search for loops can't prune. */
static StScenario *village_with(int rows)
{
    StScenario *village = st_samples_load(ST_DEFAULT_SAMPLE, NULL);
    g_autoptr(StDataEdit) edit = st_data_edit_new(village->start->defs);
    for (int i = 0; i < rows; i++) {
        put(edit, ST_REGISTRY_ITEMS, "{'id':'good%d','category':'gold','price':%d}", i, i);
        put(edit, ST_REGISTRY_RECIPES,
            "{'id':'step%d','workbench_type':'smithy','inputs':{'good%d':2},'outputs':{'good%d':2}"
            "}",
            i, i, (i + 1) % rows);
        put(edit, ST_REGISTRY_EVENTS,
            "{'id':'tale%d','category':'lore','text':'%%pawn%% waits','when':'stock(\\'wood\\') > "
            "%d','effects':[{'do':'give','item':'good%d'}]}",
            i, i, i);
    }
    g_autoptr(StWorld) old = village->start;
    village->start = st_data_edit_apply(edit, old, NULL, NULL);
    g_assert_nonnull(village->start);
    return village;
}

static void measure(int rows)
{
    g_autoptr(StScenario) village = village_with(rows);
    const StDefs *defs = village->start->defs;
    printf("%d more items, recipes and events\n", rows);
    lap(NULL);
    g_array_unref(st_problems_list(village->start));
    lap("the problem list");
    g_array_unref(st_scenario_uses(
        village, (StRowRef){ST_REGISTRY_ITEMS, st_defs_find(defs, ST_REGISTRY_ITEMS, "meal")}));
    lap("used by");
    g_autoptr(GString) table = st_registry_csv_print(defs, ST_REGISTRY_EVENTS, ',');
    lap("events to CSV");
    g_autoptr(StDataEdit) edit = st_data_edit_new(defs);
    g_assert_true(st_registry_csv_read(edit, ST_REGISTRY_EVENTS, table->str, table->len,
                                       &(StCsvCounts){0}, NULL));
    lap("events from CSV");
    g_autoptr(StCommand) rename =
        st_test_command("{'do':'rename','registry':'items','id':'wood','to':'timber'}");
    g_assert_true(st_scenario_apply(village, rename, NULL));
    lap("rename what each event uses");
}

int main(void)
{
    /* Leaves room for the built-in rows. */
    static const int sizes[] = {0, ST_MAX_ROWS - 100};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        measure(sizes[i]);
    return 0;
}
