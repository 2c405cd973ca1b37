#include "support/godot.h"

#include "base/value_print.h"
#include "io/files.h"
#include "support/support.h"

#include <glib/gstdio.h>

static bool is_godot_4(const char *program)
{
    const char *argv[] = {program, "--version", NULL};
    g_autofree char *version = NULL;
    return g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &version, NULL,
                        NULL, NULL) &&
           g_str_has_prefix(version, "4.");
}

static const char *find_godot(void)
{
    static char *found;
    const char *const candidates[] = {g_getenv("GODOT"), "godot4", "godot"};
    for (size_t i = 0; found == NULL && i < G_N_ELEMENTS(candidates); i++) {
        if (candidates[i] != NULL && is_godot_4(candidates[i]))
            found = g_strdup(candidates[i]);
    }
    if (found == NULL) {
        found = st_test_shared_path("tools/godot4");
        /* It unpacks itself on its first run, which must not count against a timeout. */
        g_assert_true(found == NULL || is_godot_4(found));
    }
    return found;
}

bool st_test_godot_at_hand(void)
{
    return find_godot() != NULL;
}

/* After a script error Godot may run on, or exit with 0: only what it prints tells. */
static void run_godot(const char *project, const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "timeout", "300", find_godot(), "--headless", "--path",
                            project, NULL);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    g_autofree char *out = NULL;
    g_autofree char *complaints = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &complaints, &status,
                 &error);
    g_assert_no_error(error);
    if (status != 0 || strstr(complaints, "ERROR") != NULL || strstr(complaints, "WARNING") != NULL)
        g_error("Godot ended with status %d, saying:\n%s", status, complaints);
}

static StValue *ask(const char *project, bool packed, const char *script, const StValue *question)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *scratch = g_dir_make_tmp("steading-godot-XXXXXX", &error);
    g_assert_no_error(error);
    g_autofree char *asked = g_build_filename(scratch, "question.json", NULL);
    g_autofree char *answered = g_build_filename(scratch, "answer.json", NULL);
    g_autofree char *text = st_value_to_json(question);
    g_assert_true(g_file_set_contents(asked, text, -1, NULL));

    g_autofree char *pack = g_build_filename(scratch, "android.pck", NULL);
    if (packed)
        run_godot(project, (const char *[]){"--export-pack", "Android", pack, NULL});
    else if (project != NULL)
        run_godot(project, (const char *[]){"--import", NULL});
    g_autofree char *source =
        g_canonicalize_filename(g_test_get_filename(G_TEST_DIST, script, NULL), NULL);
    const char *arguments[] = {"--main-pack", pack,  "--script", source,
                               "--",          asked, answered,   NULL};
    run_godot(project != NULL && !packed ? project : scratch, packed ? arguments : arguments + 2);

    g_autoptr(GFile) file = g_file_new_for_path(answered);
    StValue *answer = st_file_read_json(file, &error);
    g_assert_no_error(error);
    g_remove(pack);
    g_remove(asked);
    g_remove(answered);
    g_rmdir(scratch);
    return answer;
}

StValue *st_test_godot_ask(const char *project, const char *script, const StValue *question)
{
    return ask(project, false, script, question);
}

StValue *st_test_godot_ask_packed(const char *project, const char *script, const StValue *question)
{
    return ask(project, true, script, question);
}
