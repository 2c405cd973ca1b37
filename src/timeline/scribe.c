#include "timeline/scribe.h"

#include "sim/ai/describe.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

/* A pawn as last seen. */
typedef struct {
    StKey key;
    char *name;
    bool colonist;
    bool fresh;
    StTick seen_at;
    StTick chosen_at, step_began;
    StJobKind kind;
    StReason failure; /* Heard since. */
} Sighting;

struct StScribe {
    StListener listener;
    StJournal *page;
    GHashTable *sightings; /* By key. */
    GPtrArray *in_order;   /* As the pool last had them, which saves nearly every look-up. */
    bool weather_seen;
    StRow weather;
};

static bool is_highlight(StNoticeKind kind)
{
    return kind == ST_NOTICE_EVENT || kind == ST_NOTICE_PAWN_DOWNED ||
           kind == ST_NOTICE_PAWN_DIED || kind == ST_NOTICE_PAWN_JOINED ||
           kind == ST_NOTICE_BREAK_STARTED || kind == ST_NOTICE_MACHINE_BROKE ||
           kind == ST_NOTICE_ROOF_COLLAPSED || kind == ST_NOTICE_COMMAND_SKIPPED;
}

/* A job's start names what it is done to, so that the log can be searched for that. */
static char *describe(const StWorld *world, const StNotice *notice)
{
    if (notice->kind != ST_NOTICE_JOB_STARTED)
        return st_notice_describe(world, notice);
    g_autofree char *job = st_job_describe(world, &notice->pawn->job);
    return g_strdup_printf(_("%s started: %s"), st_world_text(world, notice->pawn->name), job);
}

static void hear(StListener *listener, const StWorld *world, const StNotice *notice)
{
    StScribe *scribe = (StScribe *)listener;
    g_autofree char *text = describe(world, notice);
    StLogEntry entry = {notice->tick, notice->kind, notice->cell,
                        st_journal_intern(scribe->page, text),
                        notice->pawn != NULL ? notice->pawn->entity.key : 0};
    g_array_append_val(scribe->page->entries, entry);
    if (is_highlight(notice->kind))
        g_array_append_val(scribe->page->highlights, entry);
    Sighting *sighting = notice->kind == ST_NOTICE_JOB_FAILED
                             ? g_hash_table_lookup(scribe->sightings, &entry.pawn)
                             : NULL;
    if (sighting != NULL && sighting->failure == ST_REASON_NONE)
        sighting->failure = notice->reason;
}

static void sighting_free(gpointer data)
{
    Sighting *sighting = data;
    g_free(sighting->name);
    g_free(sighting);
}

StScribe *st_scribe_new(void)
{
    StScribe *scribe = g_new(StScribe, 1);
    *scribe = (StScribe){
        .listener = {.hear = hear},
        .page = st_journal_new(),
        .sightings = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, sighting_free),
        .in_order = g_ptr_array_new(),
    };
    return scribe;
}

void st_scribe_free(StScribe *scribe)
{
    st_journal_free(scribe->page);
    g_hash_table_unref(scribe->sightings);
    g_ptr_array_unref(scribe->in_order);
    g_free(scribe);
}

StListener *st_scribe_listener(StScribe *scribe)
{
    return &scribe->listener;
}

StJournal *st_scribe_take_page(StScribe *scribe)
{
    StJournal *page = scribe->page;
    scribe->page = st_journal_new();
    return page;
}

static Sighting *sighting_of(StScribe *scribe, const StWorld *world, const StPawn *pawn,
                             guint position)
{
    if (position == scribe->in_order->len)
        g_ptr_array_add(scribe->in_order, NULL);
    Sighting *sighting = g_ptr_array_index(scribe->in_order, position);
    if (sighting != NULL && sighting->key == pawn->entity.key)
        return sighting;
    sighting = g_hash_table_lookup(scribe->sightings, &pawn->entity.key);
    if (sighting == NULL) {
        sighting = g_new(Sighting, 1);
        *sighting = (Sighting){pawn->entity.key, g_strdup(st_world_text(world, pawn->name)),
                               st_pawn_is_colonist(world, pawn), .fresh = true};
        g_hash_table_insert(scribe->sightings, &sighting->key, sighting);
    }
    scribe->in_order->pdata[position] = sighting;
    return sighting;
}

static StLane *lane_of(StScribe *scribe, const Sighting *sighting)
{
    return st_journal_lane(scribe->page, sighting->key, sighting->name, sighting->colonist);
}

static void begin_job(StScribe *scribe, Sighting *sighting, StJobKind kind, const char *text)
{
    StJobSpan span = {scribe->page->reached, kind, st_journal_intern(scribe->page, text),
                      sighting->failure};
    g_array_append_val(lane_of(scribe, sighting)->jobs, span);
    sighting->kind = kind;
    sighting->failure = ST_REASON_NONE;
    sighting->fresh = false;
}

static void look_at(StScribe *scribe, const StWorld *world, const StPawn *pawn, Sighting *sighting)
{
    const StJob *job = &pawn->job;
    bool busy = job->kind != ST_JOB_NONE && job->kind != ST_JOB_IDLE;
    bool new_job = sighting->fresh || job->kind != sighting->kind ||
                   sighting->failure != ST_REASON_NONE ||
                   (busy && job->chosen_at != sighting->chosen_at);
    if (new_job) {
        g_autofree char *text = st_job_describe(world, job);
        begin_job(scribe, sighting, job->kind, text);
    }
    if (busy && (new_job || job->step_began != sighting->step_began)) {
        StStepSpan span = {world->globals.tick, job->step};
        g_array_append_val(lane_of(scribe, sighting)->steps, span);
    }
    sighting->seen_at = world->globals.tick;
    sighting->chosen_at = job->chosen_at;
    sighting->step_began = job->step_began;
}

static gboolean close_if_gone(gpointer key G_GNUC_UNUSED, gpointer value, gpointer data)
{
    StScribe *scribe = data;
    Sighting *sighting = value;
    if (sighting->seen_at == scribe->page->reached)
        return FALSE;
    begin_job(scribe, sighting, ST_JOB_NONE, st_job_kind_text(ST_JOB_NONE));
    return TRUE;
}

void st_scribe_look(StScribe *scribe, const StWorld *world)
{
    StJournal *page = scribe->page;
    page->reached = world->globals.tick;
    guint count = 0;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        look_at(scribe, world, pawn, sighting_of(scribe, world, pawn, count++));
    if (count < g_hash_table_size(scribe->sightings)) {
        g_ptr_array_set_size(scribe->in_order, 0);
        g_hash_table_foreach_remove(scribe->sightings, close_if_gone, scribe);
    }

    StRow weather = st_world_weather(world);
    if (scribe->weather_seen && weather == scribe->weather)
        return;
    scribe->weather_seen = true;
    scribe->weather = weather;
    const char *label =
        weather != 0 ? st_defs_label(world->defs, ST_REGISTRY_WEATHER, weather) : "";
    StSpell spell = {page->reached, weather, st_journal_intern(page, label)};
    g_array_append_val(page->weather, spell);
}
