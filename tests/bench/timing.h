/* What the benchmarks share. */
#pragma once

#include "edit/generate.h"
#include "io/colony_file.h"
#include "support/support.h"

#include <locale.h>
#include <time.h>

static inline double clock_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* CPU time, which other programs disturb less than the clock on the wall. */
static inline double milliseconds(void)
{
    return clock_ms(CLOCK_PROCESS_CPUTIME_ID);
}

static inline int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline double percentile(double *times, size_t count, size_t percent)
{
    qsort(times, count, sizeof *times, compare_times);
    return times[(count - 1) * percent / 100];
}

static inline void mark_everything(StWorld *world)
{
    for (const char *const *order = (const char *[]){"chop", "mine", NULL}; *order; order++) {
        g_autofree char *command =
            g_strdup_printf("{'do':'designate','order':'%s','rect':[0,0,%d,%d]}", *order,
                            world->globals.width, world->globals.height);
        st_test_do(world, command);
    }
}

/* With every tree and rock marked, there is more to do than time to do it in. */
static inline StWorld *busy_world(int32_t side, int32_t pawns)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StGenerateOptions options = {ST_TEMPLATE_GENERATED, side, side, 7, pawns};
    StWorld *world = st_generate(defs, &options, NULL);
    mark_everything(world);
    return world;
}

/* The same on the largest map, which has more rock than may be marked. */
static inline StWorld *crowd(int32_t pawns)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StGenerateOptions options = {ST_TEMPLATE_GENERATED, 1024, 1024, 7, pawns};
    StWorld *world = st_generate(defs, &options, NULL);
    st_test_do(world, "{'do':'designate','order':'chop','rect':[0,0,1024,1024]}");
    return world;
}

/* The file that the program's first argument names. */
static inline StScenario *load_sample(int argc, char **argv)
{
    g_assert_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(argc > 1 ? argv[1] : "");
    StScenario *sample = st_colony_load(file, &error);
    g_assert_no_error(error);
    return sample;
}
