#include "sim/lab.h"

#include "world/state.h"

/* Lays those members over every row of the registry. */
static void override_all(StDefs **defs, StRegistry registry, const char *members)
{
    g_autoptr(StValue) rows = st_value_list();
    ST_ROWS_FOREACH (row, *defs, registry) {
        g_autofree char *text =
            g_strdup_printf("{'id':'%s',%s}", st_defs_id(*defs, registry, row), members);
        st_value_append(rows, st_test_json(text));
    }
    g_autoptr(GError) error = NULL;
    StDefs *changed = st_defs_with_rows(*defs, registry, rows, &error);
    g_assert_no_error(error);
    st_defs_unref(*defs);
    *defs = changed;
}

static void becalm(StWorld *world)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WEATHER)
        if (row > 1)
            lab_define(world, "weather",
                       "'id':'%s','odds':{'spring':0,'summer':0,'autumn':0,'winter':0}",
                       st_defs_id(world->defs, ST_REGISTRY_WEATHER, row));
    lab_tune(world, "wander_chance", "0");
}

StWorld *lab_new(const char *map)
{
    g_autoptr(StWorld) drawn = st_test_world_new(map);
    g_autoptr(StDefs) defs = st_defs_ref(drawn->defs);
    /* Rows name each other in conditions and effects, so those go first. */
    override_all(&defs, ST_REGISTRY_THOUGHTS, "'when':'false'");
    override_all(&defs, ST_REGISTRY_EVENTS, "'removed':true");
    override_all(&defs, ST_REGISTRY_THOUGHTS, "'removed':true");
    override_all(&defs, ST_REGISTRY_NEEDS, "'fall_per_day':0");
    override_all(&defs, ST_REGISTRY_SKILLS, "'ticks_per_level':2000000");
    g_autoptr(GError) error = NULL;
    StWorld *world = st_world_rebind(drawn, defs, &error);
    g_assert_no_error(error);
    becalm(world);
    return world;
}

StWorld *lab_meadow(int packs, int32_t width, int32_t height)
{
    g_autoptr(StDefs) defs = st_test_packs(packs);
    override_all(&defs, ST_REGISTRY_THOUGHTS, "'modifier':0");
    override_all(&defs, ST_REGISTRY_EVENTS, "'weight':0");
    override_all(&defs, ST_REGISTRY_CREATURES, "'spawns':{'population':0}");
    override_all(&defs, ST_REGISTRY_SKILLS, "'ticks_per_level':2000000");
    StWorld *world = st_world_new(defs, width, height, 1);
    becalm(world);
    return world;
}

StWorld *lab_reseeded(const StWorld *world, uint64_t seed)
{
    StWorld *copy = st_world_copy(world);
    copy->globals.seed = seed;
    return copy;
}

void lab_do(StWorld *world, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *members = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *command = g_strconcat("{", members, "}", NULL);
    st_test_do(world, command);
}

void lab_define(StWorld *world, const char *registry, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *members = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    lab_do(world, "'do':'define','registry':'%s','row':{%s}", registry, members);
}

void lab_tune(StWorld *world, const char *id, const char *value)
{
    lab_define(world, "tuning", "'id':'%s','value':%s", id, value);
}

void lab_set(StWorld *world, const char *pawn, const char *field, const char *value)
{
    g_autofree char *target = pawn != NULL ? g_strdup_printf("'%s'", pawn) : g_strdup("null");
    lab_do(world, "'do':'set','target':%s,'field':'%s','value':%s", target, field, value);
}

void lab_place(StWorld *world, const char *what, int32_t x, int32_t y)
{
    lab_do(world, "'do':'place','what':'%s','at':[%d,%d]", what, x, y);
}

void lab_cause(StWorld *world, const char *effects)
{
    int number = st_defs_count(world->defs, ST_REGISTRY_EVENTS);
    lab_define(world, "events", "'id':'cause_%d','category':'lore','weight':0,'effects':[%s]",
               number, effects);
    lab_do(world, "'do':'fire','event':'cause_%d'", number);
}

void lab_kill_colonist(StWorld *world)
{
    lab_cause(world, "{'do':'heal','amount':-1000}");
    st_test_run_until(world, "pawns == 0", 7 * HOUR);
}

typedef struct {
    StListener listener;
    StNoticeKind kind;
    GArray *heard;
} Ear;

static void hear(StListener *listener, const StWorld *world, const StNotice *notice)
{
    Ear *ear = (Ear *)listener;
    if (notice->kind != ear->kind)
        return;
    Heard heard = {.kind = notice->kind,
                   .tick = notice->tick,
                   .job = notice->job,
                   .event = notice->event,
                   .amount = notice->amount};
    if (notice->pawn != NULL)
        g_strlcpy(heard.pawn, st_world_text(world, notice->pawn->name), sizeof heard.pawn);
    if (notice->detail != NULL)
        g_strlcpy(heard.detail, notice->detail, sizeof heard.detail);
    g_array_append_val(ear->heard, heard);
}

GArray *lab_listen(StWorld *world, StTick ticks, StNoticeKind kind)
{
    Ear ear = {{.hear = hear}, kind, g_array_new(FALSE, FALSE, sizeof(Heard))};
    g_autoptr(StSim) sim = st_sim_new(world);
    sim->listener = &ear.listener;
    st_sim_run(sim, world->globals.tick + ticks);
    st_test_run(world, 0);
    return ear.heard;
}

bool lab_is_likely(int64_t count, int64_t trials, double percent)
{
    double expected = (double)trials * percent / 100;
    double off = (double)count - expected;
    return trials > 0 && off * off <= 4 * 4 * expected * (1 - percent / 100);
}
