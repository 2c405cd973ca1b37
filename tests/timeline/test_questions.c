#include "support/monkey.h"
#include "support/support.h"
#include "timeline/question.h"
#include "world/lookup.h"
#include "world/state.h"

typedef struct {
    StTick tick;
    StKey pawn;
    StJobKind job;
    StCell place;
} Start;

/* Notes the jobs really begun, in a run with no recorder. */
typedef struct {
    StListener listener;
    GArray *starts;
} Witness;

static void hear(StListener *listener, const StWorld *world G_GNUC_UNUSED, const StNotice *notice)
{
    if (notice->kind != ST_NOTICE_JOB_STARTED)
        return;
    Start start = {notice->tick, notice->pawn->entity.key, notice->job, notice->cell};
    g_array_append_val(((Witness *)listener)->starts, start);
}

static void ignore_decision(StListener *listener G_GNUC_UNUSED, const StPawn *pawn G_GNUC_UNUSED,
                            const StRecorder *decision G_GNUC_UNUSED)
{
}

static StScenario *random_run(GRand *rand, StTick *end)
{
    StScenario *scenario = st_monkey_scenario(rand);
    g_autoptr(StWorld) world = st_world_copy(scenario->start);
    for (int i = 0; i < 40; i++) {
        st_test_run(world, g_rand_int_range(rand, 1, 150));
        g_autoptr(StCommand) command = st_monkey_command(rand, world);
        g_autoptr(StCommand) timed = st_command_at_tick(command, world->globals.tick);
        st_history_record(scenario->history, timed);
        st_command_run(command, world, NULL);
    }
    *end = world->globals.tick;
    return scenario;
}

static guint32 seed_count(void)
{
    return g_test_thorough() ? 200 : 6;
}

static bool winner_is_the_job_begun(const StReplay *replay, const StPawn *pawn,
                                    const GArray *starts)
{
    g_autoptr(StRecorder) decision = st_replay_explain(replay, pawn->entity.key, NULL);
    if (decision == NULL)
        return false;
    g_assert_cmpint(decision->tick, ==, pawn->job.chosen_at);
    g_assert_cmpint(decision->job.kind, ==, pawn->job.kind);
    g_assert_cmpint(decision->job.motive, ==, pawn->job.motive);
    for (guint i = starts->len; i-- > 0;) {
        const Start *start = &g_array_index(starts, Start, i);
        if (start->pawn != pawn->entity.key || start->tick != decision->tick ||
            start->job != pawn->job.kind)
            continue;
        g_assert_true(
            st_cell_equal(st_recorder_last(decision, ST_ENTRY_CHOSEN)->cell, start->place));
        return true;
    }
    return false;
}

static void test_the_winner_is_the_job_really_taken(void)
{
    int matched = 0;
    for (guint32 seed = 0; seed < seed_count(); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        StTick end;
        g_autoptr(StScenario) scenario = random_run(rand, &end);
        g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(Start));
        Witness witness = {{hear}, starts};
        g_autoptr(StReplay) replay = st_replay_new(scenario, &witness.listener);
        for (StTick tick = 1; tick < end; tick += g_rand_int_range(rand, 1, 300)) {
            st_replay_seek(replay, tick);
            ST_ENTITIES_FOREACH (StPawn, pawn, st_replay_world(replay), ST_POOL_PAWNS)
                matched += winner_is_the_job_begun(replay, pawn, starts);
        }
    }
    g_assert_cmpint(matched, >, 100);
}

static void ask_everything(StReplay *replay)
{
    const StWorld *world = st_replay_world(replay);
    StQuestion question = {.tick = world->globals.tick};
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        question.cell = cell;
        st_explanation_free(st_replay_answer(replay, question, NULL));
    }
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        question.pawn = pawn->entity.key;
        st_explanation_free(st_replay_answer(replay, question, NULL));
    }
}

/* One run records every decision and an event's roll, and is asked about everything on the way. */
static void test_asking_never_changes_the_hash(void)
{
    for (guint32 seed = 0; seed < seed_count(); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(1000 + seed);
        StTick end;
        g_autoptr(StScenario) scenario = random_run(rand, &end);
        g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(Start));
        Witness witness = {{.hear = hear, .hear_decision = ignore_decision}, starts};
        g_autoptr(StReplay) asked = st_replay_new(scenario, &witness.listener);
        g_autoptr(StReplay) plain = st_replay_new(scenario, NULL);
        for (StTick tick = end / 3; tick <= end; tick += end / 3) {
            st_replay_seek(asked, tick);
            st_replay_seek(plain, tick);
            ask_everything(asked);
            g_assert_cmphex(st_world_hash(st_replay_world(asked)), ==,
                            st_world_hash(st_replay_world(plain)));
        }
        st_replay_set_listener(asked, NULL);
        g_autoptr(StRecorder) roll = st_recorder_new(0);
        roll->event = (StRow)g_rand_int_range(
            rand, 1, st_defs_count(scenario->start->defs, ST_REGISTRY_EVENTS) + 1);
        st_replay_record(asked, ST_TICKS_PER_DAY, roll);
        st_replay_seek(plain, ST_TICKS_PER_DAY);
        g_assert_cmpuint(roll->entries->len, >, 0);
        g_assert_cmphex(st_world_hash(st_replay_world(asked)), ==,
                        st_world_hash(st_replay_world(plain)));
    }
}

static StExplanation *ask(const StWorld *world, StQuestion question)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_world_copy(world));
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    question.tick += world->globals.tick;
    return st_replay_answer(replay, question, NULL);
}

static void assert_holds(const char *text, const char *words)
{
    if (strstr(text, words) == NULL)
        g_assert_cmpstr(text, ==, words);
}

/* Of the cell, five ticks on. */
static void assert_answer(const StWorld *world, int32_t x, const char *words)
{
    g_autoptr(StExplanation) explanation = ask(world, (StQuestion){.tick = 5, .cell = {x, 0}});
    assert_holds(explanation->answer->str, words);
}

static void test_a_pawn_who_could_says_what_came_first(void)
{
    g_autoptr(StWorld) world = st_test_world_new("R.....@..T....T\n"
                                                 "...............\n");
    st_test_do(world, "{'do':'designate','order':'chop','rect':[0,0,15,1]}");
    assert_answer(world, 9, "Ada: is doing it (Chopping: Tree)");
    assert_answer(world, 14, "Ada: could, but chose “Chopping: Tree” because it is nearer");
    st_test_do(world, "{'do':'designate','order':'mine','at':[0,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'work.mining','value':1}");
    assert_answer(world, 9,
                  "“Mining: Rock” because mining ranks higher than plant (priority 1 against 3)");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.sleep','value':10}");
    assert_answer(world, 9, "Ada: could, but is asleep");
}

static void test_a_busy_pawn_says_what_is_next(void)
{
    g_autoptr(StWorld) world = st_test_world_new("R.....@.......T\n"
                                                 "...............\n");
    st_test_do(world, "{'do':'designate','order':'chop','at':[14,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'work.mining','value':1}");
    st_test_run(world, 5);
    st_test_do(world, "{'do':'designate','order':'mine','at':[0,0]}");
    assert_answer(world, 0, "could, but first finishes “Chopping: Tree”; it is next");
}

static void test_items_say_where_they_cannot_go(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@......~..\n");
    st_test_do(world, "{'do':'place','what':'wood','count':5,'at':[3,0]}");
    assert_answer(world, 3, "Ada: no storage accepts it");
    st_test_do(world, "{'do':'zone','name':'Far','kind':'stockpile','at':[9,0]}");
    assert_answer(world, 3, "out of reach");
    st_test_do(world, "{'do':'zone','name':'Near','kind':'stockpile','at':[3,0]}");
    assert_answer(world, 3, "already stored");
    st_test_do(world, "{'do':'forbid','at':[3,0]}");
    assert_answer(world, 3, "Ada: forbidden");
}

static void test_a_shortage_is_counted_by_cause(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@........~.\n"
                                                 ".........~.\n");
    st_test_do(world,
               "{'do':'designate','order':'build','what':'wood_wall','cells':[[1,1],[8,0]]}");
    st_test_do(world, "{'do':'place','what':'wood','count':3,'at':[6,1]}");
    st_test_do(world, "{'do':'place','what':'wood','count':7,'at':[10,0]}");
    st_test_do(world, "{'do':'place','what':'wood','count':40,'at':[4,0]}");
    st_test_do(world, "{'do':'forbid','at':[4,0]}");
    assert_answer(
        world, 8,
        "needs 5 wood; 3 are claimed by Ada, 7 are out of reach (no path), 40 are forbidden");
}

static void test_each_bill_has_its_own_answer(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@.......\n"
                                                 "........\n");
    st_test_do(world, "{'do':'place','what':'hearth','at':[6,0]}");
    st_test_do(world, "{'do':'place','what':'potato','count':9,'at':[4,1]}");
    st_test_do(world, "{'do':'bill','at':[6,0],'recipe':'cook_meal','paused':true}");
    st_test_do(world, "{'do':'bill','at':[6,0],'recipe':'cook_meal'}");
    assert_answer(world, 6,
                  "Cooking: Cook a meal\n• Ada: paused\nCooking: Cook a meal\n• Ada: is doing it");
}

static void test_a_patient_hears_why_nobody_comes(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@..@.~.@\n");
    st_test_do(world, "{'do':'set','target':'Ada','field':'hp','value':0}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'work.doctor','value':'off'}");
    assert_answer(world, 0, "Doctor\n• Cora: no path\n• Bram: doctor is off");
    g_autoptr(StExplanation) own =
        ask(world, (StQuestion){.tick = 5, .pawn = st_test_pawn(world, "Ada")->entity.key});
    assert_holds(own->answer->str, "• Bram: doctor is off");
}

static void test_thousands_of_candidates_are_counted(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 80, 80, 1);
    st_test_do(world, "{'do':'place','what':'colonist','name':'Ada','at':[0,0]}");
    st_test_do(world,
               "{'do':'designate','order':'build','what':'wood_floor','rect':[10,10,50,60]}");
    g_autoptr(StExplanation) explanation =
        ask(world, (StQuestion){.tick = 1, .pawn = st_test_pawn(world, "Ada")->entity.key});
    g_autofree char *detail = st_outline_to_string(explanation->entries);
    assert_holds(detail, "Wood floor: needs 2 wood; there is none (10,10)\n");
    assert_holds(detail, "2994 more: none to be had\n");
    g_assert_cmpuint(explanation->entries->len, <, 80);
}

static void test_thoughts_name_their_sources(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@..\n");
    st_test_do(world, "{'do':'define','registry':'thoughts','row':{'id':'early','label':'Early','"
                      "modifier':7,'when':'hour < 12'}}");
    st_test_do(world, "{'do':'place','what':'meal','count':1,'at':[1,0]}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.hunger','value':20}");
    g_autoptr(StExplanation) explanation =
        ask(world, (StQuestion){.tick = 600, .pawn = st_test_pawn(world, "Ada")->entity.key});
    g_autofree char *detail = st_outline_to_string(explanation->entries);
    assert_holds(detail, "Early: lasts while hour < 12 [+7]");
    assert_holds(detail, ": from the notice job_done, job eat, item meal; until tick");
}

static StExplanation *ask_about(const StWorld *world, const char *event)
{
    return ask(world, (StQuestion){.event = st_defs_find(world->defs, ST_REGISTRY_EVENTS, event)});
}

/* Two events of weights 1 and 3, with every other put off. */
static StWorld *two_event_world(void)
{
    StWorld *world = st_test_world_new("@..\n");
    for (StRow row = st_defs_count(world->defs, ST_REGISTRY_EVENTS); row > 0; row--) {
        g_autofree char *later =
            g_strdup_printf("{'do':'define','registry':'events','row':{'id':'%s','min_day':99}}",
                            st_defs_id(world->defs, ST_REGISTRY_EVENTS, row));
        st_test_do(world, later);
    }
    st_test_do(
        world,
        "{'do':'define','registry':'events','row':{'id':'rare','category':'nudge','weight':1}}");
    st_test_do(
        world,
        "{'do':'define','registry':'events','row':{'id':'common','category':'nudge','weight':3}}");
    return world;
}

static void test_a_roll_gives_odds_and_its_real_winner(void)
{
    g_autoptr(StWorld) world = two_event_world();
    int wins = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        g_autoptr(StWorld) run = st_world_copy(world);
        run->globals.seed = seed;
        g_autoptr(StExplanation) rare = ask_about(run, "rare");
        g_assert_cmpstr(st_value_get(rare->facts, "odds")->text, ==, "0.250000");
        assert_holds(rare->answer->str, "odds of 25.0%");
        st_test_run(run, ST_TICKS_PER_DAY);
        bool fired = st_test_ask(run, "fired('rare') == 1");
        g_assert_cmpstr(rare->code, ==, fired ? "fired" : "lost");
        wins += fired;
    }
    g_assert_true(wins > 0 && wins < 12);
}

static void test_each_gate_of_an_event_is_named(void)
{
    static const struct {
        const char *registry, *row, *code;
    } gates[] = {
        {"events", "'id':'rats','min_day':3", "too_early"},
        {"events", "'id':'rats','min_day':0,'season_filter':['winter']", "out_of_season"},
        {"events", "'id':'rats','season_filter':[],'requires_pawn_count':2", "too_few_pawns"},
        {"events", "'id':'rats','requires_pawn_count':1,'when':'pawns > 1'", "condition"},
        {"events", "'id':'rats','when':'pawns / deaths > 1'", "condition"},
        {"events", "'id':'rats','when':'true','weight':0", "no_weight"},
        {"tuning", "'id':'storyteller','value':0", "storyteller_off"},
    };
    g_autoptr(StWorld) world = st_test_world_new("@..\n");
    for (size_t i = 0; i < G_N_ELEMENTS(gates); i++) {
        g_autofree char *define = g_strdup_printf("{'do':'define','registry':'%s','row':{%s}}",
                                                  gates[i].registry, gates[i].row);
        st_test_do(world, define);
        g_autoptr(StExplanation) explanation = ask_about(world, "rats");
        g_assert_cmpstr(explanation->code, ==, gates[i].code);
    }
    g_autoptr(StWorld) lately = two_event_world();
    st_test_do(lately, "{'do':'fire','event':'common'}");
    g_autoptr(StExplanation) explanation = ask_about(lately, "rare");
    g_assert_cmpstr(explanation->code, ==, "category_cooldown");
}

static void test_a_shelter_says_whom_it_is_for(void)
{
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_WILDLIFE);
    g_autoptr(StWorld) world = st_world_new(defs, 8, 4, 1);
    st_test_do(world, "{'do':'place','what':'sheepfold','at':[0,0]}");
    assert_answer(world, 1, "It breeds nothing and yields nothing.\nIt shelters only: Sheep.");
    st_test_do(world, "{'do':'place','what':'goat','name':'Billy','at':[7,3]}");
    st_test_do(world, "{'do':'set','target':[0,0],'field':'owner','value':'Billy'}");
    assert_answer(world, 1, "It shelters only: Billy.");
}

static void test_a_busy_bench_names_what_a_bill_lacks(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@.......\n"
                                                 "@.......\n");
    st_test_do(world, "{'do':'define','registry':'recipes','row':{'id':'soup','label':'Soup',"
                      "'workbench_type':'hearth','inputs':{'sword':1},'outputs':{'meal':1}}}");
    st_test_do(world, "{'do':'place','what':'hearth','at':[6,0]}");
    st_test_do(world, "{'do':'place','what':'potato','count':2,'at':[4,1]}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'work.cooking','value':'off'}");
    st_test_do(world, "{'do':'bill','at':[6,0],'recipe':'cook_meal'}");
    st_test_do(world, "{'do':'bill','at':[6,0],'recipe':'soup'}");
    st_test_run(world, 2);
    st_test_do(world, "{'do':'set','target':'Bram','field':'work.cooking','value':1}");
    st_test_do(world, "{'do':'set','target':[6,0],'field':'fuel','value':1}");
    assert_answer(world, 6, "• Bram: claimed by Ada");
    assert_answer(world, 6, "Cooking: Soup\n• Everyone: needs 1 sword; there is none");
    assert_answer(world, 6, "Hauling\n• Everyone: needs 1 wood; there is none");
    st_test_do(world, "{'do':'place','what':'sword','at':[7,1]}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'work.combat','value':'off'}");
    assert_answer(world, 6, "Cooking: Soup\n• Everyone: claimed by Ada");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/questions/the-winner-is-the-job-really-taken",
                    test_the_winner_is_the_job_really_taken);
    g_test_add_func("/questions/asking-never-changes-the-hash", test_asking_never_changes_the_hash);
    g_test_add_func("/questions/a-pawn-who-could-says-what-came-first",
                    test_a_pawn_who_could_says_what_came_first);
    g_test_add_func("/questions/a-busy-pawn-says-what-is-next", test_a_busy_pawn_says_what_is_next);
    g_test_add_func("/questions/items-say-where-they-cannot-go",
                    test_items_say_where_they_cannot_go);
    g_test_add_func("/questions/a-shortage-is-counted-by-cause",
                    test_a_shortage_is_counted_by_cause);
    g_test_add_func("/questions/each-bill-has-its-own-answer", test_each_bill_has_its_own_answer);
    g_test_add_func("/questions/a-patient-hears-why-nobody-comes",
                    test_a_patient_hears_why_nobody_comes);
    g_test_add_func("/questions/thousands-of-candidates-are-counted",
                    test_thousands_of_candidates_are_counted);
    g_test_add_func("/questions/thoughts-name-their-sources", test_thoughts_name_their_sources);
    g_test_add_func("/questions/a-roll-gives-odds-and-its-real-winner",
                    test_a_roll_gives_odds_and_its_real_winner);
    g_test_add_func("/questions/each-gate-of-an-event-is-named",
                    test_each_gate_of_an_event_is_named);
    g_test_add_func("/questions/a-shelter-says-whom-it-is-for", test_a_shelter_says_whom_it_is_for);
    g_test_add_func("/questions/a-busy-bench-names-what-a-bill-lacks",
                    test_a_busy_bench_names_what_a_bill_lacks);
    return g_test_run();
}
