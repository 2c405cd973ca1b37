#include "app/map/map_area.h"

#include "app/compare/compared.h"
#include "app/tools/layer_rows.h"
#include "app/watch.h"
#include "view/renderer.h"

#include <adwaita.h>

enum {
    LIGHT_BACKDROP = 0xdedbd5,
    DARK_BACKDROP = 0x1b1c1e,
};

/* A map that would fit only at less than this opens on its pawns instead. */
#define READABLE_ZOOM 22.0

struct _StMapArea {
    GtkGLArea parent_instance;
    StEditor *editor;
    StGesture *gesture;
    StRenderer *renderer;
    StCamera camera;
    StOverlay overlay;
    StTraffic *traffic; /* Borrowed, or NULL. */
    bool framed;        /* The document has had its first view. */
    guint frame_callback;
    gint64 last_frame_us;
};
G_DEFINE_FINAL_TYPE(StMapArea, st_map_area, GTK_TYPE_GL_AREA)

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *frames, gpointer data G_GNUC_UNUSED)
{
    StMapArea *self = ST_MAP_AREA(widget);
    gint64 now = gdk_frame_clock_get_frame_time(frames);
    bool moving = st_camera_advance(&self->camera,
                                    (double)MAX(now - self->last_frame_us, 0) / G_USEC_PER_SEC);
    self->last_frame_us = now;
    g_signal_emit_by_name(self, "camera-moved");
    gtk_widget_queue_draw(widget);
    if (!moving && !st_player_is_playing(st_editor_get_player(self->editor)))
        self->frame_callback = 0;
    return self->frame_callback != 0;
}

/* Frames keep coming while the camera eases, and while pawns move between ticks. */
void st_map_area_camera_changed(StMapArea *self)
{
    if (self->frame_callback != 0)
        return;
    self->last_frame_us = g_get_monotonic_time();
    self->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

void st_map_area_zoom(StMapArea *self, double factor)
{
    st_camera_zoom_at(&self->camera, (StPoint){self->camera.width / 2.0, self->camera.height / 2.0},
                      factor);
    st_map_area_camera_changed(self);
}

void st_map_area_fit(StMapArea *self)
{
    st_camera_fit(&self->camera, self->camera.map);
    st_map_area_camera_changed(self);
}

/* As near to `wanted` as a view of `shown` cells can be centred without looking past the map. */
static double centre_within(double wanted, double shown, int32_t length)
{
    double half = MIN(shown, length) / 2;
    return CLAMP(wanted, half, length - half);
}

static void on_revealed(StMapArea *self)
{
    const StPawn *pawn = st_editor_get_selected_pawn(self->editor);
    StCell cell = pawn != NULL ? pawn->entity.cell : st_editor_get_selection(self->editor).cell;
    if (st_cell_equal(cell, ST_NO_CELL))
        return;
    st_camera_look_at(&self->camera, (StPoint){cell.x + 0.5, cell.y + 0.5});
    st_map_area_camera_changed(self);
}

static void frame_document(StMapArea *self)
{
    const StWorld *world = st_editor_get_world(self->editor);
    StCamera *camera = &self->camera;
    st_camera_set_map(camera, st_world_bounds(world));
    st_camera_fit(camera, camera->map);
    st_camera_settle(camera);

    StRect pawns = {0};
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_defs_creature(world->defs, pawn->row)->mind == ST_MIND_COLONIST)
            pawns = st_rect_union(pawns, st_cell_rect(pawn->entity.cell));
    if (camera->now.zoom < READABLE_ZOOM && pawns.width > 0) {
        st_map_area_zoom(self, READABLE_ZOOM / camera->now.zoom);
        st_camera_settle(camera);
        st_camera_look_at(
            camera,
            (StPoint){centre_within(pawns.x + pawns.width / 2.0, camera->width / camera->now.zoom,
                                    camera->map.width),
                      centre_within(pawns.y + pawns.height / 2.0, camera->height / camera->now.zoom,
                                    camera->map.height)});
        st_camera_settle(camera);
    }
    /* What was revealed before the view had a size. */
    on_revealed(self);
    st_camera_settle(camera);
    self->framed = true;
}

static void st_map_area_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GTK_WIDGET_CLASS(st_map_area_parent_class)->size_allocate(widget, width, height, baseline);
    StMapArea *self = ST_MAP_AREA(widget);
    st_camera_set_viewport(&self->camera, width, height, gtk_widget_get_scale_factor(widget));
    if (!self->framed)
        frame_document(self);
}

static void on_opened(StMapArea *self)
{
    st_gesture_cancel(self->gesture);
    st_toolbox_select(st_editor_get_toolbox(self->editor), NULL);
    self->framed = false;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void st_map_area_gesture_changed(StMapArea *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "gesture-changed");
}

static void on_plan_outdated(StMapArea *self)
{
    st_gesture_invalidate(self->gesture);
    st_map_area_gesture_changed(self);
}

/* A resize, or undoing or playing past one, leaves the view and the selection on other cells. */
static void on_view_changed(StMapArea *self)
{
    StRect map = st_world_bounds(st_editor_get_world(self->editor));
    if (map.width != self->camera.map.width || map.height != self->camera.map.height) {
        st_camera_set_map(&self->camera, map);
        st_gesture_cancel(self->gesture);
        st_toolbox_select(st_editor_get_toolbox(self->editor), NULL);
        if (self->framed)
            st_map_area_fit(self);
    }
    on_plan_outdated(self);
}

uint32_t st_map_backdrop(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? DARK_BACKDROP
                                                                       : LIGHT_BACKDROP;
}

static gboolean st_map_area_render(GtkGLArea *area, GdkGLContext *context G_GNUC_UNUSED)
{
    StMapArea *self = ST_MAP_AREA(area);
    if (self->renderer == NULL)
        return TRUE;
    StEditor *editor = self->editor;
    StShown shown = st_editor_get_shown(editor);
    StSelection selection = st_editor_get_selection(editor);
    bool cell_selected = selection.pawn == 0 && !st_cell_equal(selection.cell, ST_NO_CELL);
    g_autoptr(StArea) selected = cell_selected ? st_area_new_cell(selection.cell) : NULL;
    const StPlan *plan = st_gesture_get_plan(self->gesture);

    StRenderOptions options = st_render_options_default();
    options.show = shown.layers;
    options.grid = shown.grid;
    options.day_and_night =
        shown.night && st_document_get_mode(st_editor_get_document(editor)) == ST_MODE_PLAY;
    options.tick_fraction = st_player_get_tick_fraction(st_editor_get_player(editor));
    options.backdrop = st_map_backdrop();
    if (st_document_get_mode(st_editor_get_document(editor)) == ST_MODE_PLAY)
        options.other = st_compared_get_ghosts(st_compared_of(editor));
    options.overlay = (StOverlayQuery){self->overlay, selection.pawn};
    if (self->traffic != NULL)
        options.overlay.footfalls = st_traffic_count(self->traffic, st_editor_get_world(editor));
    options.hovered = st_editor_get_hovered(editor);
    options.selected = selection.pawn;
    const StToolSettings *tools = st_toolbox_get_settings(st_editor_get_toolbox(editor));
    options.selected_area = tools->selection != NULL ? tools->selection : selected;
    if (tools->dim && tools->material != NULL)
        options.dimmed = ST_SHOW_ALL & ~st_layer_row_of(&tools->material->ghost)->show;
    if (plan != NULL)
        options.ghost = plan->ghost;

    st_camera_set_viewport(&self->camera, self->camera.width, self->camera.height,
                           gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    st_renderer_draw(self->renderer, st_editor_get_world(editor), &self->camera, &options);
    return TRUE;
}

static void add_line(GtkSnapshot *snapshot, StPoint from, StPoint to)
{
    graphene_rect_t line =
        GRAPHENE_RECT_INIT((float)from.x - 1, (float)from.y - 1, (float)(to.x - from.x) + 2,
                           (float)(to.y - from.y) + 2);
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.55F, 0.9F, 1, 0.8F}, &line);
}

/* A ring, big enough to see at any zoom. For a cell out of view it waits at the nearest edge. */
static void light_cell(GtkSnapshot *snapshot, const StCamera *camera, StCell cell)
{
    static const GdkRGBA gold = {1, 0.85F, 0.2F, 1};
    StPoint middle = st_camera_to_screen(camera, (StPoint){cell.x + 0.5, cell.y + 0.5});
    float size = (float)MAX(camera->now.zoom, 10) + 4;
    GskRoundedRect ring;
    gsk_rounded_rect_init_from_rect(
        &ring,
        &GRAPHENE_RECT_INIT((float)CLAMP(middle.x, 0, camera->width) - size / 2,
                            (float)CLAMP(middle.y, 0, camera->height) - size / 2, size, size),
        size / 4);
    gtk_snapshot_append_outset_shadow(snapshot, &ring, &(GdkRGBA){0, 0, 0, 0.6F}, 0, 0, 1.5F, 0);
    gtk_snapshot_append_inset_shadow(snapshot, &ring, &gold, 0, 0, 2.5F, 0);
}

/* The cells pointed at, and the mirror's lines. */
static void st_map_area_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GTK_WIDGET_CLASS(st_map_area_parent_class)->snapshot(widget, snapshot);
    StMapArea *self = ST_MAP_AREA(widget);
    StMirror mirror = st_toolbox_get_settings(st_editor_get_toolbox(self->editor))->mirror;
    const StCamera *camera = &self->camera;
    const GArray *pointed = st_editor_get_pointed(self->editor);
    for (guint i = 0; i < pointed->len; i++)
        if (st_rect_contains(camera->map, g_array_index(pointed, StCell, i)))
            light_cell(snapshot, camera, g_array_index(pointed, StCell, i));
    StPoint first = st_camera_to_screen(camera, (StPoint){0});
    StPoint last = st_camera_to_screen(camera, (StPoint){camera->map.width, camera->map.height});
    StPoint middle = {(first.x + last.x) / 2, (first.y + last.y) / 2};
    if (mirror & ST_MIRROR_ACROSS)
        add_line(snapshot, (StPoint){middle.x, first.y}, (StPoint){middle.x, last.y});
    if (mirror & ST_MIRROR_DOWN)
        add_line(snapshot, (StPoint){first.x, middle.y}, (StPoint){last.x, middle.y});
}

static void st_map_area_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(st_map_area_parent_class)->realize(widget);
    GtkGLArea *area = GTK_GL_AREA(widget);
    const GError *no_context = gtk_gl_area_get_error(area);
    if (no_context != NULL) {
        g_signal_emit_by_name(area, "failed", no_context->message);
        return;
    }
    g_autoptr(GError) error = NULL;
    gtk_gl_area_make_current(area);
    ST_MAP_AREA(widget)->renderer = st_renderer_new(&error);
    if (error != NULL)
        g_signal_emit_by_name(area, "failed", error->message);
}

static void st_map_area_unrealize(GtkWidget *widget)
{
    StMapArea *self = ST_MAP_AREA(widget);
    if (self->renderer != NULL) {
        gtk_gl_area_make_current(GTK_GL_AREA(widget));
        g_clear_pointer(&self->renderer, st_renderer_free);
    }
    GTK_WIDGET_CLASS(st_map_area_parent_class)->unrealize(widget);
}

void st_map_area_attach(StMapArea *self, StEditor *editor)
{
    self->editor = g_object_ref(editor);
    self->gesture = st_gesture_new(editor);

    GCallback redraw = G_CALLBACK(gtk_widget_queue_draw);
    st_watch(self, editor, "opened", on_opened);
    st_watch(self, editor, "view-changed", on_view_changed);
    st_watch(self, editor, "selection-changed", on_plan_outdated);
    st_watch(self, editor, "revealed", on_revealed);
    st_watch(self, editor, "hover-changed", redraw);
    st_watch(self, st_compared_of(editor), "changed", redraw);
    st_watch(self, editor, "shown-changed", on_plan_outdated);
    st_watch(self, st_editor_get_toolbox(editor), "notify", on_plan_outdated);
    st_watch(self, st_editor_get_player(editor), "notify::playing", st_map_area_camera_changed);
    st_watch(self, adw_style_manager_get_default(), "notify::dark", redraw);
}

StEditor *st_map_area_get_editor(StMapArea *self)
{
    return self->editor;
}

StGesture *st_map_area_get_gesture(StMapArea *self)
{
    return self->gesture;
}

void st_map_area_set_overlay(StMapArea *self, StOverlay overlay, StTraffic *traffic)
{
    self->overlay = overlay;
    self->traffic = traffic;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

StCamera *st_map_area_get_camera(StMapArea *self)
{
    return &self->camera;
}

static void st_map_area_finalize(GObject *object)
{
    StMapArea *self = ST_MAP_AREA(object);
    g_clear_pointer(&self->gesture, st_gesture_free);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(st_map_area_parent_class)->finalize(object);
}

static void st_map_area_class_init(StMapAreaClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_map_area_finalize;
    GTK_WIDGET_CLASS(klass)->realize = st_map_area_realize;
    GTK_WIDGET_CLASS(klass)->unrealize = st_map_area_unrealize;
    GTK_WIDGET_CLASS(klass)->size_allocate = st_map_area_size_allocate;
    GTK_WIDGET_CLASS(klass)->snapshot = st_map_area_snapshot;
    GTK_GL_AREA_CLASS(klass)->render = st_map_area_render;

    g_signal_new("camera-moved", ST_TYPE_MAP_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("gesture-changed", ST_TYPE_MAP_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("failed", ST_TYPE_MAP_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void st_map_area_init(StMapArea *self)
{
    st_camera_init(&self->camera);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
