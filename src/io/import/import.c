#include "io/import/import.h"

#include "io/files.h"
#include "io/import/picture.h"
#include "io/import/source_file.h"
#include "io/import/tiled_import.h"

const char *const st_import_suffixes[] = {"tmx", "tmj", "json", "map", "png", NULL};

static StWorld *convert(const StSourceFile *source, const StLegend *legend, GError **error)
{
    if (source->map != NULL)
        return st_tiled_import(source->map, source->defs, legend, source->losses, error);
    if (source->grid != NULL)
        return st_moving_ai_import(source->grid, source->defs, legend, source->losses, error);
    return st_import_picture(source->picture, source->defs, legend, source->losses, error);
}

/* `legend_file`, if there is one, is where `rules` came from. */
static StScenario *import(const StDefs *defs, GFile *file, const StValue *rules, GFile *legend_file,
                          GStrv *report, GError **error)
{
    g_autoptr(StSourceFile) source = st_source_file_read(defs, file, error);
    if (source == NULL)
        return NULL;
    g_autoptr(StLegend) legend = st_legend_new(source->defs, rules, error);
    StWorld *world = legend != NULL ? convert(source, legend, error) : NULL;
    if (world == NULL) {
        st_error_in_file(error, legend == NULL && legend_file != NULL ? legend_file : file);
        return NULL;
    }
    if (report != NULL)
        *report = st_losses_report(source->losses);
    StScenario *scenario = st_scenario_new(world);
    st_value_extend(scenario->foreign, source->foreign);
    return scenario;
}

StScenario *st_import(const StDefs *defs, GFile *source, GFile *legend, GStrv *report,
                      GError **error)
{
    g_autoptr(StValue) rules = legend != NULL ? st_file_read_json(legend, error) : NULL;
    return legend == NULL || rules != NULL ? import(defs, source, rules, legend, report, error)
                                           : NULL;
}

StScenario *st_import_with_legend(const StDefs *defs, GFile *source, const StValue *legend,
                                  GStrv *report, GError **error)
{
    return import(defs, source, legend, NULL, report, error);
}
