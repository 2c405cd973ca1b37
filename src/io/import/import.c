#include "io/import/import.h"

#include "base/failure.h"
#include "io/files.h"
#include "io/import/moving_ai.h"
#include "io/import/tiled_import.h"
#include "io/import/tiled_tree.h"

#include <glib/gi18n.h>

const char *const st_import_suffixes[] = {"tmx", "tmj", "json", "map", NULL};

static StWorld *import_world(const StDefs *defs, GFile *source, GBytes *bytes,
                             const StLegend *legend, StLosses *losses, GError **error)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    if (length == 0) {
        (void)st_fail(error, _("the file is empty"));
        return NULL;
    }

    if (st_tiled_tree_detect(text, length)) {
        g_autoptr(StTiledMap) map = st_tiled_map_read(text, length, source, losses, error);
        return map != NULL ? st_tiled_import(map, defs, legend, losses, error) : NULL;
    }

    size_t mark = strlen(byte_order_mark);
    size_t skipped = length >= mark && memcmp(text, byte_order_mark, mark) == 0 ? mark : 0;
    if (st_moving_ai_detect(text + skipped, length - skipped))
        return st_moving_ai_import(text + skipped, length - skipped, defs, legend, losses, error);

    (void)st_fail(error, _("it isn't a Tiled map (XML or JSON) or a Moving AI grid in UTF-8"));
    return NULL;
}

StScenario *st_import(const StDefs *defs, GFile *source, GFile *legend, GStrv *report,
                      GError **error)
{
    g_autoptr(StLegend) meanings = st_legend_load(defs, legend, error);
    g_autoptr(GBytes) bytes = meanings != NULL ? st_file_read(source, error) : NULL;
    if (bytes == NULL)
        return NULL;

    g_autoptr(StLosses) losses = st_losses_new();
    StWorld *world = import_world(defs, source, bytes, meanings, losses, error);
    if (world == NULL) {
        st_error_in_file(error, source);
        return NULL;
    }
    if (report != NULL)
        *report = st_losses_report(losses);
    return st_scenario_new(world);
}
