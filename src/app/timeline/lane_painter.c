#include "app/timeline/lane_painter.h"

#include "app/timeline/job_family.h"
#include "sim/ai/describe.h"

#include <math.h>

/* In pixels. */
enum {
    LEAST_FOR_A_GAP = 5,
    LEAST_FOR_A_WIDE_GAP = 24,
    LEAST_HOUR_FOR_STEPS = 120,
    LEAST_FOR_A_LABEL = 36,
    LABEL_MARGIN = 4,
};

typedef struct {
    const StLaneScene *scene;
    const StInk *ink;
    const StLane *lane;
    double top, height;  /* Of its bars. */
    GArray *pieces;      /* StLanePiece: its jobs in view. */
    GHashTable *layouts; /* By the address of their text. */
} Painter;

bool st_lanes_next_piece(const StLaneScene *scene, const GArray *list, StLanePiece *piece)
{
    const StAxis *axis = &scene->axis;
    const StJournal *journal = scene->journal;
    if (list->len == 0)
        return false;
    double first = round(st_axis_pixel(axis, st_journal_tick_of(journal, list, 0)));
    double end = MIN(axis->start + axis->length, round(st_axis_pixel(axis, journal->reached + 1)));
    piece->left = MAX(piece->right, MAX(axis->start, first));
    if (piece->left >= end)
        return false;
    guint count = st_journal_count_until(list, (StTick)st_axis_value(axis, piece->left + 0.5));
    piece->position = MAX(count, 1) - 1;
    double right = st_axis_pixel(axis, st_journal_tick_of(journal, list, piece->position + 1));
    piece->right = MIN(MAX(round(right), piece->left + 1), end);
    return true;
}

static const StJobSpan *job_of(const Painter *painter, const StLanePiece *piece)
{
    return &g_array_index(painter->lane->jobs, StJobSpan, piece->position);
}

static StJobFamily family_of(const Painter *painter, guint piece)
{
    StJobKind kind = job_of(painter, &g_array_index(painter->pieces, StLanePiece, piece))->kind;
    return kind != ST_JOB_NONE ? st_job_family(kind) : ST_FAMILY_COUNT;
}

/* One fill for each colour, and one box for each run of slivers. */
static void paint_bars(const Painter *painter, StJobFamily family)
{
    const StLanePiece *pieces = (const StLanePiece *)painter->pieces->data;
    double inset = family == ST_FAMILY_IDLE ? floor(painter->height / 2) - 1 : 0;
    for (guint i = 0; i < painter->pieces->len; i++) {
        if (family_of(painter, i) != family)
            continue;
        double left = pieces[i].left;
        while (pieces[i].right - pieces[i].left < LEAST_FOR_A_GAP && i + 1 < painter->pieces->len &&
               family_of(painter, i + 1) == family)
            i++;
        double width = pieces[i].right - pieces[i].left;
        int gap = (width >= LEAST_FOR_A_GAP) + (width >= LEAST_FOR_A_WIDE_GAP);
        cairo_rectangle(painter->ink->cr, left, painter->top + inset, pieces[i].right - left - gap,
                        painter->height - 2 * inset);
    }
    st_ink_use(painter->ink, st_rgb(st_family_looks[family].rgb), 0.68);
    cairo_fill(painter->ink->cr);
}

/* Getting there is paler than the work itself. */
static void add_walks(const Painter *painter, const StLanePiece *job)
{
    const GArray *steps = painter->lane->steps;
    for (StLanePiece piece = {.right = job->left};
         piece.right < job->right && st_lanes_next_piece(painter->scene, steps, &piece);)
        if (g_array_index(steps, StStepSpan, piece.position).step < ST_STEP_WORK)
            cairo_rectangle(painter->ink->cr, piece.left, painter->top,
                            MIN(piece.right, job->right) - piece.left, painter->height);
}

static bool paint_label(const Painter *painter, const StLanePiece *piece, const char *text)
{
    StInk ink = *painter->ink;
    ink.layout = g_hash_table_lookup(painter->layouts, text);
    if (ink.layout == NULL) {
        ink.layout = pango_layout_copy(painter->ink->layout);
        st_ink_set_text(&ink, text, 0);
        g_hash_table_insert(painter->layouts, (char *)text, ink.layout);
    }
    int width = 0;
    pango_layout_get_pixel_size(ink.layout, &width, NULL);
    bool fits = width + 2 * LABEL_MARGIN <= piece->right - piece->left;
    if (fits)
        st_ink_show_text(&ink, piece->left + LABEL_MARGIN, painter->top + painter->height / 2);
    return fits;
}

static bool is_busy(const Painter *painter, const StLanePiece *piece, double least_width)
{
    StJobKind kind = job_of(painter, piece)->kind;
    return piece->right - piece->left >= least_width && kind != ST_JOB_NONE && kind != ST_JOB_IDLE;
}

static void paint_details(const Painter *painter)
{
    const StInk *ink = painter->ink;
    const StLanePiece *pieces = (const StLanePiece *)painter->pieces->data;
    const StAxis *axis = &painter->scene->axis;
    double hour = ST_TICKS_PER_HOUR * axis->length / (axis->range.high - axis->range.low);
    for (guint i = 0; i < painter->pieces->len && hour >= LEAST_HOUR_FOR_STEPS; i++)
        if (is_busy(painter, &pieces[i], LEAST_FOR_A_GAP))
            add_walks(painter, &pieces[i]);
    st_ink_use(ink, ink->paper, 0.38);
    cairo_fill(ink->cr);

    for (guint i = 0; i < painter->pieces->len; i++) {
        const StJobSpan *job = job_of(painter, &pieces[i]);
        if (job->last_failure != ST_REASON_NONE && job->last_failure != ST_REASON_INTERRUPTED &&
            job->from >= axis->range.low)
            cairo_rectangle(ink->cr, pieces[i].left - 2, painter->top - 1, 2, painter->height + 2);
    }
    st_ink_use(ink, ink->error, 1);
    cairo_fill(ink->cr);

    st_ink_use(ink, ink->text, 1);
    for (guint i = 0; i < painter->pieces->len; i++) {
        const StJobSpan *job = job_of(painter, &pieces[i]);
        if (is_busy(painter, &pieces[i], LEAST_FOR_A_LABEL) &&
            !paint_label(painter, &pieces[i], st_journal_text(painter->scene->journal, job->text)))
            paint_label(painter, &pieces[i], st_job_kind_text(job->kind));
    }
}

static void paint_lane(Painter *painter, double top)
{
    const StLaneScene *scene = painter->scene;
    const StInk *ink = painter->ink;
    painter->top = top + 1;
    painter->height = scene->lane_height - 2;
    if (painter->lane->pawn == scene->selected) {
        st_ink_use(ink, ink->accent, 0.3);
        st_ink_rounded_box(ink, 4, top, ST_LANES_LEFT - 8, scene->lane_height);
        st_ink_use(ink, ink->accent, 0.12);
        st_ink_box(ink, scene->axis.start, top, scene->axis.length, scene->lane_height);
    }
    st_ink_use(ink, ink->text, painter->lane->colonist ? 1 : 0.65);
    st_ink_set_text(ink, st_journal_text(scene->journal, painter->lane->name), ST_LANES_LEFT - 16);
    st_ink_show_text(ink, 10, top + scene->lane_height / 2);

    g_array_set_size(painter->pieces, 0);
    unsigned families = 0;
    for (StLanePiece piece = {0}; st_lanes_next_piece(scene, painter->lane->jobs, &piece);) {
        g_array_append_val(painter->pieces, piece);
        families |= 1U << family_of(painter, painter->pieces->len - 1);
    }
    for (StJobFamily family = 0; family < ST_FAMILY_COUNT; family++)
        if (families >> family & 1)
            paint_bars(painter, family);
    paint_details(painter);
}

void st_lanes_paint_jobs(const StLaneScene *scene, const StInk *ink)
{
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(StLanePiece));
    g_autoptr(GHashTable) layouts = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    Painter painter = {scene, ink, .pieces = pieces, .layouts = layouts};
    cairo_save(ink->cr);
    cairo_rectangle(ink->cr, 0, ST_LANES_TOP, scene->axis.start + scene->axis.length,
                    scene->height - ST_LANES_TOP);
    cairo_clip(ink->cr);
    const GPtrArray *lanes = scene->journal->lanes;
    for (guint i = (guint)(scene->scrolled / scene->lane_height); i < lanes->len; i++) {
        double top = ST_LANES_TOP + i * scene->lane_height - scene->scrolled;
        if (top >= scene->height)
            break;
        painter.lane = g_ptr_array_index(lanes, i);
        paint_lane(&painter, top);
    }
    cairo_restore(ink->cr);
}
