#include "cli/colony.h"

#include "base/bounds.h"
#include "cli/console.h"
#include "cli/options.h"
#include "io/colony_file.h"
#include "io/files.h"

#include <glib/gi18n.h>

enum {
    SEEK_SLICE_US = 100000,
};

StScenario *st_cli_open(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    StScenario *scenario = st_colony_open(file, NULL, error);
    g_autofree char *warning = scenario != NULL ? st_colony_rules_warning(scenario) : NULL;
    if (warning != NULL)
        st_warn(path, "%s", warning);
    return scenario;
}

StScenario *st_cli_load(const char *path, GError **error)
{
    g_autoptr(StScenario) scenario = st_cli_open(path, error);
    if (scenario == NULL || st_defs_check_repaired(scenario->start->defs, error))
        return g_steal_pointer(&scenario);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    st_error_in_file(error, file);
    return NULL;
}

bool st_cli_save(const StScenario *scenario, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return st_colony_save(scenario, file, error);
}

StReplay *st_cli_replay(const StScenario *scenario, const char *path, const char *tick,
                        bool goes_back, GError **error)
{
    StTick start = scenario->start->globals.tick;
    int64_t end = start;
    if (!st_option_number("--tick", tick, 0, ST_MAX_TICK, &end, error))
        return NULL;
    if (end < start) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("%s begins at tick %d, so --tick can't be %s"), path, start, tick);
        return NULL;
    }

    StReplay *replay = st_replay_new(scenario, NULL);
    if (!goes_back)
        st_replay_set_budget(replay, 0);
    StProgressLine progress = st_progress_line_begin();
    while (!st_replay_seek_until(replay, (StTick)end, g_get_monotonic_time() + SEEK_SLICE_US))
        st_progress_line_update(&progress, st_replay_horizon(replay) - start, end - start);
    st_progress_line_end(&progress);
    st_cli_warn_of_skipped(replay, path);
    return replay;
}

void st_cli_warn_of_skipped(const StReplay *replay, const char *path)
{
    const GArray *all = st_replay_skipped(replay);
    for (guint i = 0; i < all->len; i++) {
        const StSkipped *skipped = &g_array_index(all, StSkipped, i);
        st_warn(path, _("skipped the \"%s\" command at tick %d: %s"),
                st_command_name(skipped->command), skipped->command->tick, skipped->reason);
    }
}
