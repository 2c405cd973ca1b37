#include "app/play/herald.h"

#include "app/play/auto_pause.h"
#include "app/play/prompt.h"
#include "defs/translation.h"

enum {
    BANNER_LIFE_US = 10 * G_USEC_PER_SEC,
};

struct StHerald {
    StListener listener;
    StEditor *editor;
    GtkWidget *widget;
    StAutoPause levels;
    GArray *banners; /* StBanner */
    guint64 banners_raised;

    GQueue questions;  /* StPendingEvent, all of the tick shown. */
    GtkWindow *dialog; /* Or NULL. */
    bool stays_paused; /* Once the questions are answered. */
};

static void clear_banner(gpointer data)
{
    StBanner *banner = data;
    g_free(banner->title);
    g_free(banner->text);
}

/* At full speed they come faster than they can be read, and the least pressing gives way. */
static void make_room(GArray *banners, StNoticeKind kind, const char *title)
{
    guint leaving = 0;
    for (guint i = banners->len; i-- > 0;) {
        const StBanner *banner = &g_array_index(banners, StBanner, i);
        if (g_str_equal(banner->title, title) ||
            (kind == ST_NOTICE_WEATHER && banner->kind == kind)) {
            g_array_remove_index(banners, i);
            return;
        }
        leaving = banner->urgent ? leaving : i;
    }
    if (banners->len == ST_MOST_BANNERS)
        g_array_remove_index(banners, leaving);
}

/* Takes both texts. */
static void raise_banner(StHerald *herald, const StNotice *notice, char *title, char *text,
                         bool urgent)
{
    make_room(herald->banners, notice->kind, title);
    StBanner banner = {
        .kind = notice->kind,
        .title = title,
        .text = text,
        .urgent = urgent,
        .place = {notice->cell, notice->pawn != NULL ? notice->pawn->entity.key : 0},
        .tick = notice->tick,
        .raised_us = g_get_monotonic_time(),
        .number = ++herald->banners_raised,
    };
    g_array_append_val(herald->banners, banner);
}

static bool is_news(StNoticeKind kind)
{
    switch (kind) {
    case ST_NOTICE_JOB_STARTED:
    case ST_NOTICE_JOB_DONE:
    case ST_NOTICE_JOB_FAILED:
    case ST_NOTICE_PAWN_HURT:
    case ST_NOTICE_PAWN_TREATED:
    case ST_NOTICE_SAW_CORPSE:
    case ST_NOTICE_NEED_LOW:
    case ST_NOTICE_ITEM_SPOILED:
    case ST_NOTICE_GHOST_COLONY: /* These two last, so they are read off the state. */
    case ST_NOTICE_NO_STORAGE:
        return false;
    default:
        return true;
    }
}

static void hear_event(StHerald *herald, const StWorld *world, const StNotice *notice)
{
    const StEventDef *event = st_defs_event(world->defs, notice->event);
    const StEventCategoryDef *category = st_defs_event_category(world->defs, event->category);
    if (st_event_prompts(world->defs, notice->event) && st_auto_pause_for_prompts()) {
        g_queue_push_tail(&herald->questions, st_pending_event_new(notice->event, notice->detail));
        herald->listener.halt = true;
        return;
    }
    raise_banner(herald, notice, st_notice_describe(world, notice),
                 st_event_phrase(st_defs_event_text(world->defs, notice->event), notice->detail),
                 category->threat);
}

static void hear(StListener *listener, const StWorld *world, const StNotice *notice)
{
    StHerald *herald = (StHerald *)listener;
    StNoticeKind kind = notice->kind;
    if (kind == ST_NOTICE_EVENT)
        hear_event(herald, world, notice);
    else if (is_news(kind))
        raise_banner(herald, notice, st_notice_describe(world, notice), NULL,
                     kind == ST_NOTICE_THREAT || kind == ST_NOTICE_PAWN_DOWNED ||
                         kind == ST_NOTICE_PAWN_DIED || kind == ST_NOTICE_ROOF_COLLAPSED);
    char *low = st_auto_pause_for_levels(&herald->levels, world, notice);
    if (low != NULL || st_auto_pause_for_notice(notice))
        listener->halt = herald->stays_paused = true;
    if (low != NULL)
        raise_banner(herald, notice, low, NULL, true);
}

static void ask_next(StHerald *herald);

static void on_answered(StHerald *herald)
{
    herald->dialog = NULL;
    ask_next(herald);
}

static void ask_next(StHerald *herald)
{
    while (herald->dialog == NULL && !g_queue_is_empty(&herald->questions)) {
        g_autoptr(StPendingEvent) question = g_queue_pop_head(&herald->questions);
        herald->dialog = st_prompt_show(GTK_WINDOW(gtk_widget_get_root(herald->widget)),
                                        herald->editor, question);
        if (herald->dialog != NULL)
            g_signal_connect_swapped(herald->dialog, "response", G_CALLBACK(on_answered), herald);
    }
    if (herald->dialog != NULL)
        return;
    if (!herald->stays_paused)
        st_editor_set_playing(herald->editor, true);
    herald->stays_paused = false;
}

static void drop_old_banners(StHerald *herald)
{
    StDocument *document = st_editor_get_document(herald->editor);
    bool playing = st_player_is_playing(st_editor_get_player(herald->editor));
    for (guint i = herald->banners->len; i-- > 0;) {
        const StBanner *banner = &g_array_index(herald->banners, StBanner, i);
        if (st_document_get_mode(document) != ST_MODE_PLAY ||
            banner->tick > st_document_get_playhead(document) ||
            banner->tick < st_document_get_playhead(document) - ST_TICKS_PER_DAY ||
            (playing && g_get_monotonic_time() - banner->raised_us > BANNER_LIFE_US))
            g_array_remove_index(herald->banners, i);
    }
}

static void on_view_changed(StHerald *herald)
{
    drop_old_banners(herald);
    if (!herald->listener.halt)
        return;
    herald->listener.halt = false;
    StPlayer *player = st_editor_get_player(herald->editor);
    herald->stays_paused |= !st_player_is_playing(player);
    st_player_pause(player);
    ask_next(herald);
}

static void on_changed(StHerald *herald)
{
    StDocument *document = st_editor_get_document(herald->editor);
    bool designing = st_document_get_mode(document) == ST_MODE_DESIGN;
    st_auto_pause_forget_after(&herald->levels,
                               designing ? -1 : st_document_get_playhead(document));
}

static void drop_questions(StHerald *herald)
{
    g_queue_clear_full(&herald->questions, (GDestroyNotify)st_pending_event_free);
    if (herald->dialog != NULL)
        g_signal_handlers_disconnect_by_data(herald->dialog, herald);
    g_clear_pointer(&herald->dialog, gtk_window_destroy);
    herald->stays_paused = false;
}

static void on_opened(StHerald *herald)
{
    drop_questions(herald);
    st_auto_pause_clear(&herald->levels);
    st_auto_pause_init(&herald->levels);
    st_document_set_listener(st_editor_get_document(herald->editor), &herald->listener);
}

StHerald *st_herald_new(StEditor *editor, GtkWidget *widget)
{
    StHerald *herald = g_new(StHerald, 1);
    *herald = (StHerald){.listener = {hear},
                         .editor = g_object_ref(editor),
                         .widget = widget,
                         .banners = g_array_new(FALSE, FALSE, sizeof(StBanner))};
    g_array_set_clear_func(herald->banners, clear_banner);
    g_signal_connect_swapped(editor, "opened", G_CALLBACK(on_opened), herald);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_changed), herald);
    g_signal_connect_swapped(editor, "view-changed", G_CALLBACK(on_view_changed), herald);
    on_opened(herald);
    return herald;
}

void st_herald_free(StHerald *herald)
{
    drop_questions(herald);
    st_document_set_listener(st_editor_get_document(herald->editor), NULL);
    g_signal_handlers_disconnect_by_data(herald->editor, herald);
    st_auto_pause_clear(&herald->levels);
    g_array_unref(herald->banners);
    g_object_unref(herald->editor);
    g_free(herald);
}

const GArray *st_herald_get_banners(const StHerald *herald)
{
    return herald->banners;
}

void st_herald_dismiss(StHerald *herald, guint64 number)
{
    for (guint i = herald->banners->len; i-- > 0;)
        if (g_array_index(herald->banners, StBanner, i).number == number)
            g_array_remove_index(herald->banners, i);
}
