/* Times the start of the window with the village in it, and counts its wake-ups while paused. */
#include "bench/window_timing.h"

#include <stdio.h>

enum {
    STARTS = 3,
    WATCH_MS = 3000,
};

/* On the monotonic clock, which processes share. */
static gint64 launched_us, painted_us;

static void on_painted(StWindow *window)
{
    if (painted_us == 0 && st_window_has_document(window))
        painted_us = g_get_monotonic_time();
}

static void on_realize(GtkWidget *window)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(window), "after-paint",
                            G_CALLBACK(on_painted), window, G_CONNECT_SWAPPED);
}

static void on_window_added(GtkApplication *application G_GNUC_UNUSED, GtkWindow *window)
{
    g_signal_connect(window, "realize", G_CALLBACK(on_realize), NULL);
}

static void time_start(void)
{
    g_signal_connect(g_application_get_default(), "window-added", G_CALLBACK(on_window_added),
                     NULL);
    StWindow *window = gui_open_window();
    GUI_WAIT_FOR(painted_us != 0);
    printf("%-46s %8.0f ms\n", "Start to the first frame of the village",
           (double)(painted_us - launched_us) / 1e3);
    gui_close_window(window);
}

static void watch(const char *title)
{
    wait_for_quiet();
    /* Scroll bars and toasts fade a little later. */
    count_wake_ups(WATCH_MS);
    printf("%-46s %8d in %d s\n", title, count_wake_ups(WATCH_MS), WATCH_MS / 1000);
}

static void watch_paused(void)
{
    StWindow *window = gui_open_window();
    watch("Wake-ups in Design mode");
    st_editor_set_playing(st_window_get_editor(window), true);
    GUI_WAIT_FOR(gui_world(window)->globals.tick > 0);
    st_editor_set_playing(st_window_get_editor(window), false);
    watch("Wake-ups paused in Play mode");
    gui_close_window(window);
}

/* Each start is a new process, which is told when it was launched. */
static void launch(char *program)
{
    g_autofree char *now = g_strdup_printf("%" G_GINT64_FORMAT, g_get_monotonic_time());
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char *[]){program, now, NULL}, NULL, G_SPAWN_DEFAULT, NULL,
                               NULL, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

int main(int argc, char **argv)
{
    launched_us = argc > 1 ? g_ascii_strtoll(argv[1], NULL, 10) : 0;
    for (int i = 0; launched_us == 0 && i < STARTS; i++)
        launch(argv[0]);
    gui_init(&argc, &argv);
    g_test_add_func("/start", launched_us != 0 ? time_start : watch_paused);
    return g_test_run();
}
