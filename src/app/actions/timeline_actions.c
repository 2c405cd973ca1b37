#include "app/actions/actions.h"
#include "app/map/follower.h"
#include "app/timeline/bookmarks.h"
#include "app/timeline/chronicle.h"
#include "app/timeline/stepper.h"

#define ZOOM_STEP 2.0

static void next_decision(StEditor *editor)
{
    st_stepper_step(editor, ST_STRIDE_DECISION, true);
}

static void last_decision(StEditor *editor)
{
    st_stepper_step(editor, ST_STRIDE_DECISION, false);
}

static void next_job_step(StEditor *editor)
{
    st_stepper_step(editor, ST_STRIDE_JOB_STEP, true);
}

static void last_job_step(StEditor *editor)
{
    st_stepper_step(editor, ST_STRIDE_JOB_STEP, false);
}

static void next_bookmark(StEditor *editor)
{
    st_bookmarks_jump(editor, true);
}

static void last_bookmark(StEditor *editor)
{
    st_bookmarks_jump(editor, false);
}

static void zoom_in(StChronicle *chronicle)
{
    st_chronicle_zoom(chronicle, ZOOM_STEP);
}

static void zoom_out(StChronicle *chronicle)
{
    st_chronicle_zoom(chronicle, 1 / ZOOM_STEP);
}

static void zoom_to_fit(StChronicle *chronicle)
{
    st_chronicle_zoom(chronicle, 0);
}

void st_timeline_actions_add(StWindow *window, StMapArea *map)
{
    StEditor *editor = st_window_get_editor(window);
    st_action_add(window, "next-decision", next_decision, editor);
    st_action_add(window, "last-decision", last_decision, editor);
    st_action_add(window, "next-job-step", next_job_step, editor);
    st_action_add(window, "last-job-step", last_job_step, editor);
    st_action_add(window, "add-bookmark", st_bookmarks_add, editor);
    st_action_add(window, "next-bookmark", next_bookmark, editor);
    st_action_add(window, "last-bookmark", last_bookmark, editor);
    st_action_add(window, "time-zoom-in", zoom_in, st_chronicle_of(editor));
    st_action_add(window, "time-zoom-out", zoom_out, st_chronicle_of(editor));
    st_action_add(window, "time-zoom-fit", zoom_to_fit, st_chronicle_of(editor));
    g_autoptr(GAction) follow = st_follower_action_new(editor, map);
    g_action_map_add_action(G_ACTION_MAP(window), follow);
}
