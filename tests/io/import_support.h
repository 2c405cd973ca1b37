/* What the import tests share. In every text, ' stands for ". */
#pragma once

#include "base/failure.h"
#include "io/import/import.h"
#include "support/scratch.h"
#include "support/support.h"
#include "world/lookup.h"
#include "world/verify.h"

typedef struct {
    StScenario *scenario; /* NULL if it was refused. */
    const StWorld *world;
    char *report; /* A line a sentence. */
    GError *error;
} Imported;

static inline void imported_clear(Imported *imported)
{
    g_clear_pointer(&imported->scenario, st_scenario_free);
    g_free(imported->report);
    g_clear_error(&imported->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Imported, imported_clear)

/* Its folder exists. */
static inline char *scratch_path(const char *name)
{
    char *path = g_build_filename(st_test_scratch_folder(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return path;
}

static inline void write_scratch(const char *name, const char *text)
{
    g_autofree char *path = scratch_path(name);
    g_autofree char *contents = g_strdelimit(g_strdup(text), "'", '"');
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
}

/* `legend` is the text of one, or NULL. */
static inline Imported import_path(const char *path, const char *legend)
{
    g_autofree char *legend_path = scratch_path("legend.json");
    g_autoptr(GFile) legend_file = legend != NULL ? g_file_new_for_path(legend_path) : NULL;
    if (legend != NULL)
        write_scratch("legend.json", legend);

    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(GFile) source = g_file_new_for_path(path);
    g_auto(GStrv) report = NULL;
    Imported imported = {0};
    imported.scenario = st_import(defs, source, legend_file, &report, &imported.error);
    g_assert_true((imported.scenario == NULL) == (imported.error != NULL));
    if (imported.scenario != NULL) {
        imported.world = imported.scenario->start;
        imported.report = g_strjoinv("\n", report);
        st_world_verify(imported.world, &imported.error);
        g_assert_no_error(imported.error);
    }
    return imported;
}

static inline Imported try_import(const char *text, const char *legend)
{
    write_scratch("source.txt", text);
    g_autofree char *path = scratch_path("source.txt");
    return import_path(path, legend);
}

static inline Imported import_text(const char *text, const char *legend)
{
    Imported imported = try_import(text, legend);
    g_assert_no_error(imported.error);
    return imported;
}

static inline void assert_mentions(const char *text, const char *part)
{
    if (text == NULL || strstr(text, part) == NULL)
        g_error("expected \"%s\" in \"%s\"", part, text != NULL ? text : "nothing");
}

static inline void assert_refused(const char *text, const char *legend, const char *cause)
{
    g_auto(Imported) imported = try_import(text, legend);
    assert_mentions(imported.error != NULL ? imported.error->message : NULL, cause);
    assert_mentions(imported.error->message, legend != NULL ? "legend.json" : "source.txt");
}

/* `expected` has each cell's row id, or "-", with spaces between cells and " / " between rows. */
static inline void assert_layer(const StWorld *world, StLayer layer, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        const char *id =
            st_defs_id(world->defs, (StRegistry)layer, st_world_tile(world, layer, cell));
        g_string_append(text, cell.x > 0 ? " " : cell.y > 0 ? " / " : "");
        g_string_append(text, id != NULL ? id : "-");
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static inline const char *thing_id_at(const StWorld *world, int32_t x, int32_t y)
{
    const StThing *thing = st_world_thing_at(world, (StCell){x, y});
    return thing != NULL ? st_defs_id(world->defs, ST_REGISTRY_THINGS, thing->row) : NULL;
}
