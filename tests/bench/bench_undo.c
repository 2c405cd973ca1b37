/* Times commands on a generated 1024×1024 map, their undoing, and the problem list that follows. */
#include "bench/timing.h"
#include "edit/problems.h"
#include "timeline/document.h"

enum {
    PASSES = 5,
};

static void time_edit(StDocument *document, const char *title, const char *text)
{
    g_autoptr(StCommand) command = st_test_command(text);
    double edits[PASSES];
    double undos[PASSES];
    for (int pass = 0; pass < PASSES; pass++) {
        double began = milliseconds();
        if (!st_document_submit(document, command, NULL))
            g_error("%s was refused", text);
        edits[pass] = milliseconds() - began;
        st_document_undo(document);
        undos[pass] = milliseconds() - began - edits[pass];
    }
    g_print("%-46s %8.1f ms, and %.1f ms to undo\n", title, percentile(edits, PASSES, 50),
            percentile(undos, PASSES, 50));
}

static void time_problem_list(const StWorld *world)
{
    double times[PASSES];
    for (int pass = 0; pass < PASSES; pass++) {
        double began = milliseconds();
        g_array_unref(st_problems_list(world));
        times[pass] = milliseconds() - began;
    }
    g_print("%-46s %8.1f ms\n", "The problem list", percentile(times, PASSES, 50));
}

int main(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StGenerateOptions options = {ST_TEMPLATE_GENERATED, 1024, 1024, 7, 6};
    g_autoptr(StDocument) document =
        st_document_new(st_scenario_new(st_generate(defs, &options, NULL)));
    time_problem_list(st_document_get_world(document));
    time_edit(document, "A stroke",
              "{'do':'paint','layer':'wall','with':'wood_wall','rect':[500,500,40,3]}");
    time_edit(document, "A floor over the whole map",
              "{'do':'paint','layer':'floor','with':'carpet','rect':[0,0,1024,1024]}");
    time_edit(document, "A wall that cuts it in two",
              "{'do':'paint','layer':'wall','with':'wood_wall','rect':[512,0,1,1024]}");
    time_edit(document, "Terrain over the whole map",
              "{'do':'paint','layer':'terrain','with':'sand','rect':[0,0,1024,1024]}");
    time_edit(document, "Deep water over a quarter of it",
              "{'do':'paint','layer':'terrain','with':'deep_water','rect':[0,0,512,512]}");
    time_edit(document, "Rock over all of it",
              "{'do':'paint','layer':'wall','with':'rock','rect':[0,0,1024,1024]}");
    return 0;
}
