/* Drafts, backups, and a file that another program changes. */
#include "app/files/drafter.h"
#include "app/files/file_watch.h"
#include "app/files/opening.h"
#include "app/files/recovery.h"
#include "app/settings.h"
#include "gui/driver.h"
#include "io/colony_file.h"
#include "io/files.h"
#include "support/support.h"

#include <glib/gstdio.h>

static void write_map(GFile *file, const char *map)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new(map));
    g_assert_true(st_colony_save(scenario, file, NULL));
}

static GFile *new_file(void)
{
    g_autofree char *path = gui_path("glen & <dale>.colony");
    GFile *file = g_file_new_for_path(path);
    write_map(file, "......\n");
    return file;
}

static void build_wall(StWindow *window, int x)
{
    g_autofree char *text =
        g_strdup_printf("{'do':'paint','layer':'wall','with':'stone_wall','at':[%d,0]}", x);
    g_autoptr(StCommand) command = st_test_command(text);
    g_assert_true(st_editor_submit(st_window_get_editor(window), command));
}

static int64_t count_in(GFile *file, const char *expression)
{
    g_autoptr(StScenario) scenario = st_colony_load(file, NULL);
    return scenario != NULL ? st_test_ask(scenario->start, expression) : -1;
}

static int64_t walls_in(GFile *file)
{
    return count_in(file, "count('stone_wall')");
}

static void save(StWindow *window)
{
    gui_key("ctrl+s");
    GUI_WAIT_FOR(!st_document_is_modified(gui_document(window)));
}

static void expect_dialog(StWindow *window, const char *heading, const char *answer)
{
    gui_find_label(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), heading);
    gui_answer(window, answer);
}

/* Of the only draft, or -1 if there is none. */
static int64_t walls_in_draft(void)
{
    g_autoptr(GPtrArray) drafts = gui_list_drafts();
    g_assert_cmpuint(drafts->len, <=, 1);
    return drafts->len > 0 ? walls_in(drafts->pdata[0]) : -1;
}

static void test_a_draft_follows_unsaved_work(void)
{
    g_assert_cmpint(g_settings_get_int(st_settings(), "draft-seconds"), ==, 30);
    g_autoptr(GFile) file = new_file();
    StWindow *window = gui_open_file(file);
    StDrafter *drafter = st_window_get_drafter(window);
    g_settings_set_int(st_settings(), "draft-seconds", 1);
    g_assert_false(st_drafter_is_due(drafter));

    build_wall(window, 0);
    GUI_WAIT_FOR(walls_in_draft() == 1);
    g_assert_false(st_drafter_is_due(drafter));
    g_autoptr(GPtrArray) claimed = st_autosaves_claim();
    g_assert_cmpuint(claimed->len, ==, 0);
    g_assert_cmpint(walls_in(file), ==, 0);

    build_wall(window, 1);
    g_assert_true(st_drafter_is_due(drafter));
    GUI_WAIT_FOR(walls_in_draft() == 2);
    save(window);
    GUI_WAIT_FOR(walls_in_draft() == -1);
    g_assert_false(st_drafter_is_due(drafter));

    gui_key("ctrl+z");
    GUI_WAIT_FOR(walls_in_draft() == 1);
    gui_key("ctrl+w");
    expect_dialog(window, "Save Changes?", "Discard");
    GUI_WAIT_FOR(gui_count_windows() == 0 && walls_in_draft() == -1);
}

static void leave_a_draft(GFile *file)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("RRR...\n"));
    g_autofree char *checksum = st_file_checksum(file);
    g_autoptr(StOrigin) origin = st_origin_new("glen & <dale>", file, checksum);
    g_autoptr(StAutosave) draft = st_autosave_new();
    g_assert_true(st_autosave_write(draft, origin, scenario, NULL, NULL));
}

static void test_a_recovered_draft_minds_its_file(void)
{
    g_autoptr(GFile) file = new_file();
    leave_a_draft(file);
    write_map(file, "#.....\n");
    StWindow *window = gui_open_start_page();
    st_recovery_offer(window);
    expect_dialog(window, "Recover Unsaved Work?", "Later");
    st_recovery_offer(window);
    expect_dialog(window, "Recover Unsaved Work?", "Recover");
    expect_dialog(window, "File Changed on Disk", "Keep Mine");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "• glen & <dale>");
    g_assert_cmpint(st_test_ask(gui_world(window), "count('rock')"), ==, 3);
    g_assert_cmpint(walls_in_draft(), ==, 0);

    gui_key("ctrl+s");
    expect_dialog(window, "Replace the Changed File?", "Replace");
    GUI_WAIT_FOR(count_in(file, "count('rock')") == 3 && walls_in_draft() == -1);
    gui_close_window(window);
}

static StWindow *open_latest_backup(StWindow *window)
{
    guint windows = st_window_has_document(window) ? 2 : 1;
    g_action_group_activate_action(G_ACTION_GROUP(window), "backups", NULL);
    gui_click(gui_find_type(gui_dialog(ADW_TYPE_PREFERENCES_WINDOW), ADW_TYPE_ACTION_ROW));
    GUI_WAIT_FOR(gui_count_windows() == windows);
    StWindow *newest = gui_newest_window();
    GUI_WAIT_FOR(g_str_equal(gtk_window_get_title(GTK_WINDOW(newest)), "glen & <dale> (backup)"));
    return newest;
}

static void test_a_discarded_draft_becomes_a_backup(void)
{
    g_autoptr(GFile) file = new_file();
    leave_a_draft(file);
    StWindow *window = gui_open_start_page();
    st_recovery_offer(window);
    gui_answer(window, "Discard");
    GUI_WAIT_FOR(walls_in_draft() == -1);
    g_assert_true(open_latest_backup(window) == window);
    g_assert_cmpint(st_test_ask(gui_world(window), "count('rock')"), ==, 3);
    gui_close_window(window);
}

static void test_the_list_has_a_draft_each_time(void)
{
    g_autoptr(GFile) file = new_file();
    leave_a_draft(file);
    StWindow *window = gui_open_start_page();
    for (int time = 0; time < 2; time++) {
        gui_act(window, "backups");
        GtkWindow *list = gui_dialog(ADW_TYPE_PREFERENCES_WINDOW);
        g_assert_true(gui_shows(list, "Work that was unsaved"));
        g_object_add_weak_pointer(G_OBJECT(list), (gpointer *)&list);
        gtk_window_close(list);
        gui_wait_until_freed((gpointer *)&list);
    }
    st_recovery_offer(window);
    gui_answer(window, "Discard");
    GUI_WAIT_FOR(walls_in_draft() == -1);
    gui_close_window(window);
}

static void test_a_chooser_goes_with_its_window(void)
{
    StWindow *window = gui_open_window();
    gui_key("ctrl+s");
    gui_dialog(GTK_TYPE_FILE_CHOOSER_DIALOG);
    gtk_window_close(GTK_WINDOW(window));
    GUI_WAIT_FOR(gui_count_windows() == 0 && !gui_has_dialog(GTK_TYPE_FILE_CHOOSER_DIALOG));
}

static void test_saves_keep_backups(void)
{
    g_autoptr(GFile) file = new_file();
    StWindow *window = gui_open_file(file);
    g_settings_set_int(st_settings(), "backups-kept", 2);
    for (int x = 0; x < 5; x++) {
        build_wall(window, x);
        save(window);
    }
    g_autoptr(GPtrArray) backups = st_backups_list();
    unsigned kept = 0;
    for (guint i = 0; i < backups->len; i++) {
        const StCopy *copy = backups->pdata[i];
        if (g_file_equal(copy->origin->file, file))
            kept |= 1U << walls_in(copy->file);
    }
    /* The latest two, and the first of the day. */
    g_assert_cmphex(kept, ==, 1 << 4 | 1 << 3 | 1 << 0);

    StWindow *other = open_latest_backup(window);
    g_assert_cmpint(st_test_ask(gui_world(other), "count('stone_wall')"), ==, 4);
    g_assert_null(st_editor_get_file(st_window_get_editor(other)));
    gtk_window_destroy(GTK_WINDOW(other));
    gui_close_window(window);
}

static void test_a_change_on_disk_is_asked_about(void)
{
    g_autoptr(GFile) file = new_file();
    StWindow *window = gui_open_file(file);
    write_map(file, "R.....\n");
    expect_dialog(window, "File Changed on Disk", "Reload");
    GUI_WAIT_FOR(st_test_ask(gui_world(window), "count('rock')") == 1);
    g_assert_false(st_document_is_modified(gui_document(window)));

    build_wall(window, 5);
    write_map(file, "RR....\n");
    expect_dialog(window, "File Changed on Disk", "Keep Mine");
    gui_key("ctrl+s");
    expect_dialog(window, "Replace the Changed File?", "Cancel");
    g_assert_cmpint(count_in(file, "count('rock')"), ==, 2);

    write_map(file, "RRR...\n");
    expect_dialog(window, "File Changed on Disk", "Discard and Reload");
    GUI_WAIT_FOR(st_test_ask(gui_world(window), "count('rock')") == 3);
    gui_close_window(window);
}

/* A monitor hears nothing of what is written through a hard link in another folder. */
static void write_unheard(GFile *file, const char *map)
{
    g_autofree char *link_path = g_build_filename(g_get_tmp_dir(), "link", NULL);
    g_assert_no_errno(link(g_file_peek_path(file), link_path));
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new(map));
    g_autoptr(GString) text = st_colony_print(scenario);
    FILE *stream = fopen(link_path, "w");
    g_assert_nonnull(stream);
    g_assert_cmpint(fputs(text->str, stream), >=, 0);
    g_assert_no_errno(fclose(stream));
    g_assert_no_errno(g_remove(link_path));
}

static void test_a_save_never_overwrites_a_change_unasked(void)
{
    g_autoptr(GFile) file = new_file();
    g_autoptr(StWindow) window = g_object_ref(gui_open_file(file));
    build_wall(window, 5);
    write_unheard(file, "R.....\n");
    g_action_group_activate_action(G_ACTION_GROUP(window), "save", NULL);
    gtk_window_close(GTK_WINDOW(window));
    expect_dialog(window, "Replace the Changed File?", "Save As…");
    g_autofree char *path = gui_path("mine.colony");
    g_autoptr(GFile) mine = g_file_new_for_path(path);
    gui_choose(window, path);
    GUI_WAIT_FOR(walls_in(mine) == 1);
    g_assert_cmpint(count_in(file, "count('rock')"), ==, 1);
    gui_close_window(window);
}

static void test_own_saves_raise_no_question(void)
{
    g_autoptr(GFile) file = new_file();
    g_autoptr(StWindow) window = g_object_ref(gui_open_file(file));
    for (int x = 0; x < 3; x++) {
        build_wall(window, x);
        g_action_group_activate_action(G_ACTION_GROUP(window), "save", NULL);
        st_file_watch_check(st_window_get_file_watch(window));
    }
    gtk_window_close(GTK_WINDOW(window));
    GUI_WAIT_FOR(gui_count_windows() == 0);
    g_assert_cmpint(walls_in(file), ==, 3);
}

static void test_a_removed_file_is_unsaved_work(void)
{
    g_autoptr(GFile) file = new_file();
    StWindow *window = gui_open_file(file);
    g_assert_true(g_file_delete(file, NULL, NULL));
    GUI_WAIT_FOR(st_document_is_modified(gui_document(window)));
    write_map(file, "......\n");
    GUI_WAIT_FOR(!st_document_is_modified(gui_document(window)));

    g_assert_true(g_file_delete(file, NULL, NULL));
    GUI_WAIT_FOR(gui_shows(window, "has gone from the disk") &&
                 st_document_is_modified(gui_document(window)));
    save(window);
    g_assert_cmpint(walls_in(file), ==, 0);
    gui_close_window(window);
}

static void test_reloading_asks_first(void)
{
    g_autoptr(GFile) file = new_file();
    StWindow *window = gui_open_file(file);
    build_wall(window, 0);
    g_action_group_activate_action(G_ACTION_GROUP(window), "reload", NULL);
    expect_dialog(window, "Save Changes?", "Cancel");
    g_assert_cmpint(st_test_ask(gui_world(window), "count('stone_wall')"), ==, 1);
    g_action_group_activate_action(G_ACTION_GROUP(window), "reload", NULL);
    expect_dialog(window, "Save Changes?", "Discard");
    GUI_WAIT_FOR(st_test_ask(gui_world(window), "count('stone_wall')") == 0);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/safety/a-draft-follows-unsaved-work", test_a_draft_follows_unsaved_work);
    g_test_add_func("/safety/a-recovered-draft-minds-its-file",
                    test_a_recovered_draft_minds_its_file);
    g_test_add_func("/safety/a-discarded-draft-becomes-a-backup",
                    test_a_discarded_draft_becomes_a_backup);
    g_test_add_func("/safety/the-list-has-a-draft-each-time", test_the_list_has_a_draft_each_time);
    g_test_add_func("/safety/a-chooser-goes-with-its-window", test_a_chooser_goes_with_its_window);
    g_test_add_func("/safety/saves-keep-backups", test_saves_keep_backups);
    g_test_add_func("/safety/a-change-on-disk-is-asked-about",
                    test_a_change_on_disk_is_asked_about);
    g_test_add_func("/safety/a-save-never-overwrites-a-change-unasked",
                    test_a_save_never_overwrites_a_change_unasked);
    g_test_add_func("/safety/own-saves-raise-no-question", test_own_saves_raise_no_question);
    g_test_add_func("/safety/a-removed-file-is-unsaved-work", test_a_removed_file_is_unsaved_work);
    g_test_add_func("/safety/reloading-asks-first", test_reloading_asks_first);
    return g_test_run();
}
