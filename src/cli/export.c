#include "io/godot/export.h"
#include "base/failure.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/output_guard.h"
#include "io/png_export.h"
#include "io/tiled/export.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    DEFAULT_PNG_SIDE_PIXELS = 8192,
};

typedef enum {
    FORMAT_GODOT,
    FORMAT_SAVE,
    FORMAT_TMX,
    FORMAT_TMJ,
    FORMAT_PNG,
} Format;

static const char *const format_names[] = {"godot", "save", "tmx", "tmj", "png", NULL};

/* One file, as it is to be exported. */
typedef struct {
    const char *path;
    char *name;
    StScenario *scenario;
    StReplay *replay; /* NULL for the start. */
} Source;

static void source_clear(Source *source)
{
    g_free(source->name);
    g_clear_pointer(&source->scenario, st_scenario_free);
    g_clear_pointer(&source->replay, st_replay_free);
}

static bool source_load(Source *source, const char *path, const char *tick, GError **error)
{
    source->path = path;
    source->name = g_filename_display_basename(path);
    char *suffix = strrchr(source->name, '.');
    if (suffix != NULL && suffix != source->name)
        *suffix = '\0';

    source->scenario = st_cli_load(path, error);
    if (source->scenario == NULL || tick == NULL)
        return source->scenario != NULL;
    source->replay = st_cli_replay(source->scenario, path, tick, false, error);
    return source->replay != NULL;
}

static StGodotMap source_map(const Source *source)
{
    return (StGodotMap){source->name,
                        source->replay != NULL ? st_replay_world(source->replay)
                                               : source->scenario->start,
                        source->scenario};
}

static void report_left_out(const Source *source)
{
    const StHistory *history = source->scenario->history;
    guint count = history->commands->len;
    if (source->replay != NULL)
        count -= st_history_first_after(history, st_replay_horizon(source->replay));
    if (count > 0)
        st_print(ngettext("%s: left out %u recorded command", "%s: left out %u recorded commands",
                          count),
                 source->path, count);
}

static void print_warnings(const StGodotReport *report, const char *path)
{
    for (guint i = 0; i < report->warnings->len; i++)
        st_warn(path, "%s", (const char *)g_ptr_array_index(report->warnings, i));
}

static bool export_godot(const GArray *sources, GFile *folder, const char *output, GError **error)
{
    g_autofree StGodotMap *maps = g_new(StGodotMap, sources->len);
    for (guint i = 0; i < sources->len; i++)
        maps[i] = source_map(&g_array_index(sources, Source, i));
    g_autoptr(StGodotReport) report = st_godot_export(maps, sources->len, folder, error);
    if (report == NULL)
        return false;
    print_warnings(report, output);
    for (guint i = 0; i < sources->len; i++)
        st_print("%s: %s", g_array_index(sources, Source, i).path,
                 (const char *)g_ptr_array_index(report->scenes, i));
    return true;
}

static bool export_save(const Source *source, GFile *file, GError **error)
{
    StGodotMap map = source_map(source);
    g_autoptr(StGodotReport) report = st_godot_export_save(&map, file, error);
    if (report != NULL)
        print_warnings(report, source->path);
    return report != NULL;
}

/* With 0 for `tile_pixels`, the usual size, or less where the file would be unwieldy. */
static bool export_png(const Source *source, GFile *file, int32_t tile_pixels, GError **error)
{
    const StWorld *world = source_map(source).world;
    if (tile_pixels == 0)
        tile_pixels =
            MIN(ST_PNG_DEFAULT_TILE_PIXELS,
                DEFAULT_PNG_SIDE_PIXELS / MAX(world->globals.width, world->globals.height));
    return st_png_export(world, file, tile_pixels, error);
}

static bool check_format(Format format, char **inputs, const char *output, bool sized, bool force,
                         GError **error)
{
    if (sized && format != FORMAT_PNG)
        return st_fail(error, _("--tile-size is only for --format png"));
    /* The Godot export looks after the files in its folder. */
    if (format == FORMAT_GODOT)
        return st_output_check_folder(output, error);
    if (inputs[1] != NULL)
        return st_fail(error, _("--format %s holds one map; export the files one at a time"),
                       format_names[format]);
    return st_output_check(output, ST_OUTPUT_OTHER, inputs, force, error);
}

static StExit export_colonies(char **arguments, GError **error)
{
    g_autofree char *format_name = NULL;
    g_autofree char *output = NULL;
    g_autofree char *tick = NULL;
    g_autofree char *tile_size = NULL;
    gboolean force = FALSE;
    const GOptionEntry entries[] = {
        ST_OPTION("format", 0, &format_name, N_("What to write"), "godot|save|tmx|tmj|png"),
        ST_OPTION("output", 'o', &output, N_("The file to write; for godot, the folder"),
                  N_("OUT")),
        ST_OPTION("tick", 0, &tick, N_("Export this tick instead of the start"), "N"),
        ST_OPTION("tile-size", 0, &tile_size,
                  N_("Pixels a tile in a PNG (32, or fewer on a large map)"), "N"),
        ST_FLAG("force", &force, N_("Replace OUT even if it is a colony file")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_export_subcommand, entries, arguments, error);
    int format = FORMAT_GODOT;
    int64_t tile_pixels = 0;
    if (operands == NULL || !st_option_require("--format", format_name, error) ||
        !st_option_require("-o", output, error) ||
        !st_option_choice("--format", format_name, format_names, &format, error) ||
        !st_option_number("--tile-size", tile_size, 1, ST_PNG_MAX_TILE_PIXELS, &tile_pixels,
                          error) ||
        !check_format((Format)format, operands, output, tile_size != NULL, force, error))
        return ST_EXIT_BAD_INPUT;

    g_autoptr(GArray) sources = g_array_new(FALSE, TRUE, sizeof(Source));
    g_array_set_clear_func(sources, (GDestroyNotify)source_clear);
    g_array_set_size(sources, g_strv_length(operands));
    for (guint i = 0; i < sources->len; i++) {
        if (!source_load(&g_array_index(sources, Source, i), operands[i], tick, error))
            return ST_EXIT_BAD_INPUT;
    }

    g_autoptr(GFile) file = g_file_new_for_path(output);
    const Source *first = &g_array_index(sources, Source, 0);
    bool written =
        format == FORMAT_GODOT  ? export_godot(sources, file, output, error)
        : format == FORMAT_SAVE ? export_save(first, file, error)
        : format == FORMAT_PNG
            ? export_png(first, file, (int32_t)tile_pixels, error)
            : st_tiled_export(source_map(first).world, first->scenario->foreign, file,
                              format == FORMAT_TMX ? ST_TILED_XML : ST_TILED_JSON, error);
    if (!written)
        return (*error)->domain == ST_GODOT_ERROR ? ST_EXIT_NO : ST_EXIT_BAD_INPUT;
    for (guint i = 0; i < sources->len; i++)
        report_left_out(&g_array_index(sources, Source, i));
    return ST_EXIT_DONE;
}

const StSubcommand st_export_subcommand = {
    .name = "export",
    .operands = N_("FILE..."),
    .summary = N_("Write a Godot project, a save for the game, a Tiled map or a picture"),
    .fewest_operands = 1,
    .most_operands = G_MAXUINT,
    .run = export_colonies,
};
