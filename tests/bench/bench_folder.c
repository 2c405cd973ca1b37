/* Times edits of data, and the reading, merging and saving of a data folder.
 * Usage: bench_folder EMPTY-FOLDER */
#include "base/bounds.h"
#include "bench/timing.h"
#include "defs/merge.h"
#include "io/data_folder.h"
#include "io/samples.h"
#include "timeline/document_data.h"

#include <stdio.h>

enum {
    RUNS = 7,
};

static StDataEdit *edit_row(StDocument *document, StRegistry registry, int number)
{
    const StDefs *defs = st_document_get_world(document)->defs;
    g_autoptr(StValue) ticks = st_value_int(1000 + number);
    StDataEdit *edit = st_document_begin_data_edit(document);
    st_data_edit_set(edit, registry, st_defs_id(defs, registry, st_defs_count(defs, registry)),
                     "duration_ticks", ticks);
    return edit;
}

static bool check(StDocument *document, StRegistry registry, int run)
{
    g_autoptr(StDataEdit) edit = edit_row(document, registry, run);
    return st_data_edit_check(edit, NULL);
}

static bool commit(StDocument *document, StRegistry registry, int run)
{
    g_autoptr(StDataEdit) edit = edit_row(document, registry, run);
    return st_document_edit_data(document, edit, "Edit", NULL);
}

static bool reload(StDocument *document, StRegistry registry G_GNUC_UNUSED, int run G_GNUC_UNUSED)
{
    const StFolder *folder = st_document_get_world(document)->defs->folder;
    g_autoptr(StFolder) disk = st_data_folder_read(folder->path, NULL);
    g_autoptr(StValue) merged = st_data_merge(folder->stored, folder->rows, disk->rows, true, NULL);
    return st_value_equal(merged, folder->rows);
}

static bool save(StDocument *document, StRegistry registry G_GNUC_UNUSED, int run)
{
    const StFolder *folder = st_document_get_world(document)->defs->folder;
    g_autoptr(StFolder) back = st_folder_new(folder->path, folder->stored, folder->rows, NULL);
    return st_data_folder_save(run % 2 == 0 ? folder : back, NULL);
}

static void fill(StDocument *document, StRegistry registry, const char *model)
{
    g_autoptr(StDataEdit) edit = st_document_begin_data_edit(document);
    g_autoptr(StValue) like = st_value_ref(st_data_edit_get(edit, registry, model));
    for (int i = st_defs_count(st_data_edit_defs(edit), registry); i < ST_MAX_ROWS; i++) {
        g_autoptr(StValue) row = st_value_copy(like);
        st_value_set(row, "id", st_value_take_text(ST_VALUE_STRING, g_strdup_printf("row_%d", i)));
        if (registry == ST_REGISTRY_THOUGHTS)
            st_value_set(row, "when", st_value_string("mood(me) > 10 and stock(\"wood\") > 3"));
        st_data_edit_put(edit, registry, row);
    }
    if (!st_document_edit_data(document, edit, "Fill", NULL))
        g_error("couldn't fill the registry");
}

static void time_all(const char *scratch, const char *title, StRegistry registry, bool full)
{
    static const struct {
        const char *name;
        bool (*run)(StDocument *document, StRegistry registry, int run);
    } steps[] = {{"check", check}, {"commit", commit}, {"reload", reload}, {"save", save}};

    g_autoptr(StDocument) document = st_document_new(st_samples_load("village", NULL));
    if (full)
        fill(document, registry, st_defs_id(st_document_get_world(document)->defs, registry, 1));
    const StScenario *scenario = st_document_get_scenario(document);
    g_autofree char *path = g_build_filename(scratch, title, NULL);
    bool made = false;
    g_autoptr(StFolder) folder = st_data_folder_obtain(scenario->start->defs, path, &made, NULL);
    StWorld *start = st_data_folder_adopt(scenario->start, folder, made, NULL);
    st_document_revise(document, st_scenario_with_start(scenario, start), "Folder");

    printf("%-16s", title);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        double best_ms = G_MAXDOUBLE;
        for (int run = 0; run < RUNS; run++) {
            double began = milliseconds();
            if (!steps[i].run(document, registry, run))
                g_error("%s failed", steps[i].name);
            best_ms = MIN(best_ms, milliseconds() - began);
        }
        printf("  %s %6.1f ms", steps[i].name, best_ms);
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    g_return_val_if_fail(argc == 2, 2);
    time_all(argv[1], "the pack", ST_REGISTRY_RECIPES, false);
    time_all(argv[1], "10000 recipes", ST_REGISTRY_RECIPES, true);
    time_all(argv[1], "10000 thoughts", ST_REGISTRY_THOUGHTS, true);
    return 0;
}
