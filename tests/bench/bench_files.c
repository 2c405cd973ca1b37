/* Times steading-cli on large maps beside Tiled doing the same to the same maps.
 * Usage: bench_files STEADING-CLI FOLDER */
#define _DEFAULT_SOURCE /* NOLINT: for wait4. */

#include "base/bounds.h"
#include "edit/generate.h"
#include "io/colony_file.h"
#include "io/tiled/export.h"
#include "support/support.h"
#include "world/tiles.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum {
    RUNS = 3,
};

typedef struct {
    double wall_ms, cpu_ms, megabytes;
} Cost;

static double to_ms(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

/* The least of each over a few runs. */
static Cost measure(const char *const *arguments)
{
    Cost best = {G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE};
    for (int run = 0; run < RUNS; run++) {
        g_autoptr(GError) error = NULL;
        GPid child = 0;
        gint64 began = g_get_monotonic_time();
        g_spawn_async(NULL, (char **)arguments, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, &child, &error);
        g_assert_no_error(error);
        int status = 0;
        struct rusage usage;
        wait4(child, &status, 0, &usage);
        g_assert_cmpint(status, ==, 0);
        double wall_ms = (double)(g_get_monotonic_time() - began) / 1e3;
        best.wall_ms = MIN(best.wall_ms, wall_ms);
        best.cpu_ms = MIN(best.cpu_ms, to_ms(usage.ru_utime) + to_ms(usage.ru_stime));
        best.megabytes = MIN(best.megabytes, (double)usage.ru_maxrss / 1024);
    }
    return best;
}

static void compare(const char *task, const char *const *ours, const char *const *theirs)
{
    Cost we = measure(ours);
    Cost they = measure(theirs);
    printf("%s\n", task);
    printf("  %-14s %6.0f ms, %6.0f ms of CPU, %4.0f MiB\n", "steading-cli", we.wall_ms, we.cpu_ms,
           we.megabytes);
    printf("  %-14s %6.0f ms, %6.0f ms of CPU, %4.0f MiB\n", theirs[0], they.wall_ms, they.cpu_ms,
           they.megabytes);
    printf("  %.1f× as fast, %.1f× by CPU, in %.2f of the memory\n", they.wall_ms / we.wall_ms,
           they.cpu_ms / we.cpu_ms, we.megabytes / they.megabytes);
}

static StWorld *five_full_layers(const StDefs *defs)
{
    StWorld *world = st_world_new(defs, ST_MAX_MAP_SIDE, ST_MAX_MAP_SIDE, 1);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (size_t i = 0; i < st_world_cell_count(world); i++) {
        for (int layer = 0; layer < ST_ROW_LAYER_COUNT; layer++)
            world->tiles[layer][i] =
                (StRow)g_rand_int_range(rand, 1, st_defs_count(defs, layer) + 1);
        world->tiles[ST_LAYER_ROOF][i] = world->tiles[ST_LAYER_FOG][i] = 1;
    }
    st_world_tiles_replaced(world);
    return world;
}

static StWorld *generated(const StDefs *defs, int32_t side)
{
    StGenerateOptions options = ST_GENERATE_DEFAULTS;
    options.width = options.height = side;
    return st_generate(defs, &options, NULL);
}

/* Takes `world`. */
static void write_both(StWorld *world, const char *name)
{
    g_autoptr(StScenario) scenario = st_scenario_new(world);
    g_autofree char *colony_name = g_strconcat(name, ".colony", NULL);
    g_autofree char *map_name = g_strconcat(name, ".tmx", NULL);
    g_autoptr(GFile) colony = g_file_new_for_path(colony_name);
    g_autoptr(GFile) map = g_file_new_for_path(map_name);
    g_assert_true(st_colony_save(scenario, colony, NULL));
    g_assert_true(st_tiled_export(world, NULL, map, ST_TILED_XML, NULL));
}

/* In a process of its own, since a child's peak memory starts from its parent's. */
static void write_maps(void)
{
    pid_t child = fork();
    if (child == 0) {
        g_autoptr(StDefs) defs = st_test_defs();
        write_both(five_full_layers(defs), "layers");
        write_both(generated(defs, ST_MAX_MAP_SIDE), "large");
        write_both(generated(defs, 120), "phone");
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    g_assert_cmpint(status, ==, 0);
}

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 3);
    g_autofree char *cli = g_canonicalize_filename(argv[1], NULL);
    g_assert_cmpint(chdir(argv[2]), ==, 0);
    g_setenv("QT_QPA_PLATFORM", "offscreen", TRUE);
    write_maps();

    compare("Load and save 1024×1024, five full layers",
            COMMAND(cli, "edit", "layers.colony", "/dev/null", "-o", "out.colony", "--force"),
            COMMAND("tiled", "--export-map", "tmx", "layers.tmx", "out.tmx"));
    compare("Load and save 1024×1024, generated",
            COMMAND(cli, "edit", "large.colony", "/dev/null", "-o", "out.colony", "--force"),
            COMMAND("tiled", "--export-map", "tmx", "large.tmx", "out.tmx"));
    compare("PNG of 120×120 at 32 px a tile",
            COMMAND(cli, "export", "phone.colony", "--format", "png", "--tile-size", "32", "-o",
                    "out.png"),
            COMMAND("tmxrasterizer", "--tilesize", "32", "phone.tmx", "out.png"));
    compare("PNG of 1024×1024 at 4 px a tile",
            COMMAND(cli, "export", "large.colony", "--format", "png", "--tile-size", "4", "-o",
                    "out.png"),
            COMMAND("tmxrasterizer", "--tilesize", "4", "large.tmx", "out.png"));
    return 0;
}
