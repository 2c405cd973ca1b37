#include "app/timeline/log_panel.h"

#include "app/panels/time_span.h"
#include "app/time_text.h"
#include "app/timeline/chronicle.h"
#include "app/timeline/log_model.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

#define BIT(kind) ST_NOTICE_BIT(ST_NOTICE_##kind)
#define JOBS (BIT(JOB_STARTED) | BIT(JOB_DONE) | BIT(JOB_FAILED))
#define FAULTS                                                                                     \
    (BIT(ORDER_REFUSED) | BIT(NO_STORAGE) | BIT(ROOM_TOO_LARGE) | BIT(COMMAND_SKIPPED) |           \
     BIT(EXPRESSION_FAILED) | BIT(ITEM_SPOILED) | BIT(ROOF_COLLAPSED) | BIT(MACHINE_BROKE))

static const struct {
    const char *title;
    uint64_t kinds;
} kind_choices[] = {
    {N_("Every Kind"), ST_ALL_NOTICES},
    {N_("All but Jobs"), ~JOBS},
    {N_("Jobs"), JOBS},
    {N_("Jobs Started"), BIT(JOB_STARTED)},
    {N_("Jobs Given Up"), BIT(JOB_FAILED)},
    {N_("Health"), BIT(PAWN_DOWNED) | BIT(PAWN_DIED) | BIT(PAWN_RECOVERED) | BIT(PAWN_HURT) |
                       BIT(PAWN_TREATED) | BIT(ANIMAL_DIED) | BIT(NEED_LOW) | BIT(PAWN_RETURNED)},
    {N_("Mood"), BIT(SAW_CORPSE) | BIT(BREAK_STARTED) | BIT(BREAK_ENDED)},
    {N_("Events"),
     BIT(EVENT) | BIT(THREAT) | BIT(PAWN_JOINED) | BIT(GHOST_COLONY) | BIT(CAUGHT_UP)},
    {N_("Weather"), BIT(WEATHER)},
    {N_("Warnings"), FAULTS},
};

struct _StLogPanel {
    StPanel parent_instance;
    const StJournal *journal;
    StLogModel *model;
    GtkEditable *words;
    GtkDropDown *kind, *pawn;
    GArray *pawns; /* StKey: the choices of `pawn`, with 0 for everyone. */
    bool listing_pawns;
    GtkLabel *count;
    GtkWidget *list, *scroller, *none;
    StTick tick;
    guint rows_past; /* How many lie at or before that. */
    bool scroll_due;
};
G_DEFINE_FINAL_TYPE(StLogPanel, st_log_panel, ST_TYPE_PANEL)

static const char item_key[] = "st-item";

static const StLogEntry *entry_at(StLogPanel *self, guint row)
{
    return st_log_filter_row(st_log_model_get_filter(self->model), self->journal, row);
}

static void style_row(StLogPanel *self, GtkWidget *line)
{
    guint row = gtk_list_item_get_position(g_object_get_data(G_OBJECT(line), item_key));
    const StLogEntry *entry = entry_at(self, row);
    const StLogEntry *latest = entry_at(self, self->rows_past - 1);
    st_widget_set_style(line, "st-ahead", row >= self->rows_past);
    st_widget_set_style(line, "st-now",
                        entry != NULL && latest != NULL && entry->tick == latest->tick);
}

/* Inscriptions, since their text never has the list laid out again. */
static void add_cell(GtkWidget *line, guint chars, const char *style)
{
    GtkWidget *cell =
        g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", chars, "hexpand", style == NULL,
                     "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    if (style != NULL)
        gtk_widget_add_css_class(cell, style);
    gtk_box_append(GTK_BOX(line), cell);
}

static void set_up_row(StLogPanel *self G_GNUC_UNUSED, GtkListItem *item)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    add_cell(line, 26, "st-aside");
    add_cell(line, 10, NULL);
    add_cell(line, 10, "st-aside");
    g_object_set_data(G_OBJECT(line), item_key, item);
    gtk_list_item_set_child(item, line);
}

static void bind_row(StLogPanel *self, GtkListItem *item)
{
    const StLogEntry *entry = entry_at(self, gtk_list_item_get_position(item));
    if (entry == NULL)
        return;
    GtkWidget *line = gtk_list_item_get_child(item);
    GtkWidget *first = gtk_widget_get_first_child(line);
    GtkWidget *text = gtk_widget_get_next_sibling(first);
    g_autofree char *time = st_time_text(entry->tick);
    g_autofree char *place = g_strdup_printf(_("(%d, %d)"), entry->cell.x, entry->cell.y);
    gtk_inscription_set_text(GTK_INSCRIPTION(first), time);
    gtk_inscription_set_text(GTK_INSCRIPTION(text), st_journal_text(self->journal, entry->text));
    gtk_inscription_set_text(GTK_INSCRIPTION(gtk_widget_get_last_child(line)),
                             st_cell_equal(entry->cell, ST_NO_CELL) ? "" : place);
    uint64_t kind = ST_NOTICE_BIT(entry->kind);
    st_widget_set_style(text, "warning", kind & (FAULTS | BIT(JOB_FAILED)));
    st_widget_set_style(text, "st-heading", kind & ~(FAULTS | JOBS));
    style_row(self, line);
}

static void on_row_activated(StLogPanel *self, guint row)
{
    const StLogEntry *entry = entry_at(self, row);
    if (entry == NULL)
        return;
    StSelection place = {entry->pawn != 0 ? ST_NO_CELL : entry->cell, entry->pawn};
    /* The row is in view already, and must stay under the pointer. */
    self->tick = entry->tick;
    self->scroll_due = false;
    st_editor_seek(st_panel_editor(self), self->tick);
    st_editor_reveal(st_panel_editor(self), place);
}

static StKey chosen_pawn(StLogPanel *self)
{
    guint position = gtk_drop_down_get_selected(self->pawn);
    return position < self->pawns->len ? g_array_index(self->pawns, StKey, position) : 0;
}

static void on_filter_changed(StLogPanel *self)
{
    if (self->listing_pawns)
        return;
    st_log_filter_set(st_log_model_get_filter(self->model), gtk_editable_get_text(self->words),
                      kind_choices[gtk_drop_down_get_selected(self->kind)].kinds,
                      chosen_pawn(self));
    self->scroll_due = true;
    st_panel_refresh_soon(ST_PANEL(self));
}

/* The pawn chosen stays, even while an edit has emptied the journal. */
static void list_pawns(StLogPanel *self)
{
    const GPtrArray *lanes = self->journal->lanes;
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(self->pawn));
    StKey chosen = chosen_pawn(self);
    g_autoptr(GArray) pawns = g_array_new(FALSE, TRUE, sizeof(StKey));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_array_set_size(pawns, 1);
    guint position = 0;
    for (guint i = 0; i < lanes->len; i++) {
        const StLane *lane = g_ptr_array_index(lanes, i);
        position = lane->pawn == chosen ? pawns->len : position;
        g_array_append_val(pawns, lane->pawn);
        g_strv_builder_add(builder, st_journal_text(self->journal, lane->name));
    }
    if (chosen != 0 && position == 0) {
        position = pawns->len;
        g_array_append_val(pawns, chosen);
        g_strv_builder_add(
            builder, gtk_string_list_get_string(names, gtk_drop_down_get_selected(self->pawn)));
    }
    if (pawns->len == self->pawns->len &&
        memcmp(pawns->data, self->pawns->data, pawns->len * sizeof(StKey)) == 0)
        return;
    g_auto(GStrv) fresh = g_strv_builder_end(builder);
    self->listing_pawns = true;
    gtk_string_list_splice(names, 1, self->pawns->len - 1, (const char *const *)fresh);
    gtk_drop_down_set_selected(self->pawn, position);
    self->listing_pawns = false;
    g_array_unref(self->pawns);
    self->pawns = g_steal_pointer(&pawns);
}

static void show_count(StLogPanel *self, guint count)
{
    guint all = self->journal->entries->len;
    g_autofree char *text =
        count == all
            ? g_strdup_printf(ngettext("%'u row", "%'u rows", all), all)
            : g_strdup_printf(ngettext("%'u of %'u row", "%'u of %'u rows", all), count, all);
    st_label_show(self->count, text);
    st_label_show(GTK_LABEL(self->none), all > 0 ? _("Nothing in the log passes these filters")
                                                 : _("What happens in Play is listed here"));
    gtk_widget_set_visible(self->scroller, count > 0);
    gtk_widget_set_visible(self->none, count == 0);
}

/* After a frame, since GTK 4.8 can't scroll to a row that it has yet to lay out. It stays due until
 * the journal has caught up. */
static void scroll_to_playhead(StLogPanel *self, GdkFrameClock *frames)
{
    g_signal_handlers_disconnect_by_func(frames, scroll_to_playhead, self);
    GtkWidget *row = gtk_widget_get_first_child(self->list);
    if (!self->scroll_due || row == NULL || !gtk_widget_get_mapped(self->list))
        return;
    int height = 0;
    gtk_widget_measure(row, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
    double bottom = (double)self->rows_past * height;
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list)),
                              bottom - 2 * height, bottom + 2 * height);
    self->scroll_due = self->journal->reached < self->tick;
}

static void st_log_panel_refresh(StPanel *panel)
{
    StLogPanel *self = ST_LOG_PANEL(panel);
    StEditor *editor = st_panel_editor(self);
    const StLogFilter *filter = st_log_model_get_filter(self->model);
    self->journal = st_chronicle_ask_journal(st_chronicle_of(editor));
    st_log_model_update(self->model, self->journal);
    list_pawns(self);
    show_count(self, st_log_filter_count(filter));

    StTick tick = st_shown_tick(st_editor_get_document(editor));
    self->scroll_due |= tick != self->tick;
    self->tick = tick;
    self->rows_past = st_log_filter_count_until(filter, tick);
    for (GtkWidget *row = gtk_widget_get_first_child(self->list); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        if (gtk_widget_get_first_child(row) != NULL)
            style_row(self, gtk_widget_get_first_child(row));
    if (!self->scroll_due)
        return;
    GdkFrameClock *frames = gtk_widget_get_frame_clock(GTK_WIDGET(self));
    st_watch(self, frames, "after-paint", scroll_to_playhead);
    gdk_frame_clock_request_phase(frames, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

static GtkDropDown *add_drop_down(StLogPanel *self, GtkBox *bar, const char *const *titles,
                                  const char *name)
{
    GtkWidget *drop_down = gtk_drop_down_new_from_strings(titles);
    st_widget_set_accessible_name(drop_down, name);
    st_watch(self, drop_down, "notify::selected", on_filter_changed);
    gtk_box_append(bar, drop_down);
    return GTK_DROP_DOWN(drop_down);
}

static GtkWidget *new_filter_bar(StLogPanel *self)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "st-toolbar");
    self->words = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Filter by text"),
                               "max-width-chars", 30, NULL);
    st_widget_set_accessible_name(GTK_WIDGET(self->words), _("Filter by text"));
    st_watch(self, self->words, "search-changed", on_filter_changed);
    gtk_box_append(bar, GTK_WIDGET(self->words));
    const char *kinds[G_N_ELEMENTS(kind_choices) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(kind_choices); i++)
        kinds[i] = _(kind_choices[i].title);
    self->kind = add_drop_down(self, bar, kinds, _("Filter by kind"));
    self->pawn =
        add_drop_down(self, bar, (const char *[]){_("Everyone"), NULL}, _("Filter by pawn"));
    gtk_widget_set_name(GTK_WIDGET(self->kind), "log-kind");
    gtk_widget_set_name(GTK_WIDGET(self->pawn), "log-pawn");
    self->count = st_label_new("", "st-aside");
    g_object_set(self->count, "hexpand", TRUE, "xalign", 1.0F, NULL);
    gtk_box_append(bar, GTK_WIDGET(self->count));
    return GTK_WIDGET(bar);
}

static void st_log_panel_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, st_chronicle_of(editor), "grown", st_panel_refresh_soon);
}

static void st_log_panel_finalize(GObject *object)
{
    g_array_unref(ST_LOG_PANEL(object)->pawns);
    G_OBJECT_CLASS(st_log_panel_parent_class)->finalize(object);
}

static void st_log_panel_class_init(StLogPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_log_panel_finalize;
    ST_PANEL_CLASS(klass)->attach = st_log_panel_attach;
    ST_PANEL_CLASS(klass)->refresh = st_log_panel_refresh;
}

static void st_log_panel_init(StLogPanel *self)
{
    self->pawns = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(StKey)), 1);
    self->model = st_log_model_new();
    GtkListItemFactory *factory =
        st_row_factory_new(G_CALLBACK(set_up_row), G_CALLBACK(bind_row), self);
    self->list = st_click_list_new(G_LIST_MODEL(self->model), factory);
    gtk_widget_add_css_class(self->list, "st-log");
    st_widget_set_accessible_name(self->list, _("Log"));
    st_watch(self, self->list, "activate", on_row_activated);
    self->scroller = st_scroller_new(self->list);
    self->none = st_placeholder_new("");

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, new_filter_bar(self));
    gtk_box_append(box, self->scroller);
    gtk_box_append(box, self->none);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}
