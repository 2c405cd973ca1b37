/* Times the simulation where colony games are known to bog down, each case beside one a tenth of
 * its size.
 *
 *     bench_hard SAMPLE.colony [PART OF A TITLE] */
#include "bench/timing.h"
#include "sim/sim.h"
#include "world/lookup.h"

#include <math.h>

enum {
    HOUR = ST_TICKS_PER_HOUR,
    YEAR = ST_SEASON_COUNT * ST_DAYS_PER_SEASON * ST_TICKS_PER_DAY,
};

G_GNUC_PRINTF(2, 3) static void edit(StWorld *world, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *members = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *command = g_strdup_printf("{'do':%s}", members);
    st_test_do(world, command);
}

/* Twenty pawns along the top, with food, and trees enough to keep them busy. */
static StWorld *outpost(int32_t side)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StWorld *world = st_world_new(defs, side, side, 7);
    edit(world, "'define','registry':'tuning','row':{'id':'storyteller','value':0}");
    edit(world, "'place','what':'colonist','rect':[2,1,20,1]");
    edit(world, "'place','what':'meal','count':20,'rect':[2,0,20,1]");
    return world;
}

static void plant_work(StWorld *world)
{
    edit(world, "'place','what':'tree','rect':[0,3,%d,2]", world->globals.width);
    edit(world, "'designate','order':'chop','rect':[0,3,%d,2]", world->globals.width);
}

static StWorld *loose_items(int32_t count)
{
    StWorld *world = outpost(256);
    plant_work(world);
    edit(world, "'place','what':'stone_chunk','rect':[0,10,200,%d]", count / 200);
    return world;
}

static StWorld *items_out_of_reach(int32_t count)
{
    StWorld *world = loose_items(count);
    edit(world, "'paint','layer':'wall','with':'rock','rect':[0,8,256,1]");
    edit(world, "'zone','kind':'stockpile','rect':[30,0,200,2]");
    return world;
}

static StWorld *marks_out_of_reach(int32_t count)
{
    StWorld *world = outpost(256);
    plant_work(world);
    edit(world, "'paint','layer':'wall','with':'rock','rect':[0,8,256,248]");
    edit(world, "'designate','order':'mine','rect':[0,10,200,%d]", count / 200);
    edit(world, "'designate','order':'mine','rect':[0,8,256,1]");
    return world;
}

static StWorld *marks_with_no_material(int32_t count)
{
    StWorld *world = outpost(256);
    plant_work(world);
    edit(world, "'designate','order':'build','what':'carpet','rect':[0,10,200,%d]", count / 200);
    return world;
}

/* Rooms of 3×3 with a bed each, in blocks that a street runs past. */
static StWorld *rooms(int32_t count)
{
    StWorld *world = outpost(256);
    plant_work(world);
    for (int32_t i = 0; i < count; i++) {
        StCell corner = {1 + i % 60 * 4, 8 + i / 60 * 6};
        edit(world, "'paint','layer':'wall','with':'wood_wall','rect':[%d,%d,5,5],'outline':true",
             corner.x, corner.y);
        edit(world, "'place','what':'door','at':[%d,%d]", corner.x + 2, corner.y + 4);
        edit(world, "'place','what':'bed','at':[%d,%d]", corner.x + 1, corner.y + 1);
    }
    return world;
}

/* Long corridors, with goods at one end and their store at the other. */
static StWorld *maze(int32_t cells)
{
    int32_t side = (int32_t)sqrt(cells);
    StWorld *world = outpost(side);
    for (int32_t y = 4, turn = 0; y < side - 4; y += 2, turn++)
        edit(world, "'paint','layer':'wall','with':'rock','rect':[%d,%d,%d,1]", turn % 2, y,
             side - 1);
    edit(world, "'place','what':'stone_chunk','rect':[0,2,%d,2]", side);
    edit(world, "'zone','kind':'stockpile','rect':[0,%d,%d,3]", side - 3, side);
    return world;
}

/* A wall is opened and another closed, so that ways keep getting shorter, longer or lost. */
static void shift_walls(StWorld *world, GRand *rand)
{
    int32_t side = world->globals.width;
    int32_t y = 4 + 2 * g_rand_int_range(rand, 0, side / 2 - 4);
    edit(world, "'paint','layer':'wall','with':null,'at':[%d,%d]", g_rand_int_range(rand, 0, side),
         y);
    edit(world, "'paint','layer':'wall','with':'rock','at':[%d,%d]",
         g_rand_int_range(rand, 0, side), y + 1);
}

typedef struct {
    const char *title;
    StWorld *(*make)(int32_t size);
    int32_t size;
    StTick ticks;
    void (*each_second)(StWorld *world, GRand *rand); /* Or NULL. */
} Case;

static double time_case(const Case *hard, int32_t size)
{
    g_autoptr(StWorld) world = hard->make(size);
    g_autoptr(StSim) sim = st_sim_new(world);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double began = milliseconds();
    while (hard->each_second != NULL && world->globals.tick < hard->ticks) {
        hard->each_second(world, rand);
        st_sim_run(sim, world->globals.tick + ST_TICKS_PER_SECOND);
    }
    st_sim_run(sim, hard->ticks);
    return milliseconds() - began;
}

static void time_ten_years(const StScenario *sample)
{
    g_autoptr(StWorld) world = st_world_copy(sample->start);
    g_autoptr(StSim) sim = st_sim_new(world);
    double began = milliseconds();
    st_sim_run(sim, YEAR);
    double first = milliseconds() - began;
    st_sim_run(sim, 10 * YEAR);
    double all = milliseconds() - began;
    g_print("%-44s %8.0f ms %9.0f ticks/s %5.1f× the first; %d colonists left\n",
            "Ten years of the village", all, 10e3 * YEAR / all, all / first,
            st_world_colonist_count(world));
}

int main(int argc, char **argv)
{
    static const Case cases[] = {
        {"1,000 busy pawns on 1024×1024, 3 hours", crowd, 1000, 3 * HOUR},
        {"20,000 loose items, no storage, a day", loose_items, 20000, 24 * HOUR},
        {"20,000 items out of reach, a day", items_out_of_reach, 20000, 24 * HOUR},
        {"10,000 designations out of reach, a day", marks_out_of_reach, 10000, 24 * HOUR},
        {"10,000 blueprints with no material, a day", marks_with_no_material, 10000, 24 * HOUR},
        {"2,000 rooms, a day", rooms, 2000, 24 * HOUR},
        {"A 256×256 maze changed each second, 6 hours", maze, 65536, 6 * HOUR, shift_walls},
    };
    g_autoptr(StScenario) sample = load_sample(argc, argv);
    const char *only = argc > 2 ? argv[2] : "";
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        if (strstr(cases[i].title, only) == NULL)
            continue;
        double tenth = time_case(&cases[i], cases[i].size / 10);
        double whole = time_case(&cases[i], cases[i].size);
        g_print("%-44s %8.0f ms %9.0f ticks/s %5.1f× a tenth of it\n", cases[i].title, whole,
                cases[i].ticks * 1e3 / whole, whole / tenth);
    }
    if (strstr("Ten years", only) != NULL)
        time_ten_years(sample);
    return 0;
}
