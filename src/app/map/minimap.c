#include "app/map/minimap.h"

#include "art/thumbnail.h"
#include "world/pawns.h"

enum {
    LONG_SIDE = 128,
    SHORTEST_SIDE = 24,
};

struct _StMinimap {
    GtkWidget parent_instance;
    StMapArea *area;
    int width, height;
    bool outdated;
    GBytes *pixels;
    GdkTexture *picture;
};
G_DEFINE_FINAL_TYPE(StMinimap, st_minimap, GTK_TYPE_WIDGET)

static const StWorld *world_of(StMinimap *self)
{
    return st_editor_get_world(st_map_area_get_editor(self->area));
}

/* Logical pixels a cell, each way. */
static StPoint scale_of(StMinimap *self)
{
    const StGlobals *map = &world_of(self)->globals;
    return (StPoint){(double)self->width / map->width, (double)self->height / map->height};
}

static void on_world_changed(StMinimap *self)
{
    const StGlobals *map = &world_of(self)->globals;
    int32_t longest = MAX(map->width, map->height);
    int width = MAX(LONG_SIDE * map->width / longest, SHORTEST_SIDE);
    int height = MAX(LONG_SIDE * map->height / longest, SHORTEST_SIDE);
    if (width != self->width || height != self->height)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    self->width = width;
    self->height = height;
    self->outdated = true;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void st_minimap_measure(GtkWidget *widget, GtkOrientation way, int for_size G_GNUC_UNUSED,
                               int *least, int *natural, int *least_baseline, int *natural_baseline)
{
    StMinimap *self = ST_MINIMAP(widget);
    *least = *natural = way == GTK_ORIENTATION_HORIZONTAL ? self->width : self->height;
    *least_baseline = *natural_baseline = -1;
}

static void update_picture(StMinimap *self)
{
    int width = self->width * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    int height = self->height * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    size_t stride = (size_t)width * sizeof(uint32_t);
    uint32_t *colors = g_malloc(stride * (size_t)height);
    st_thumbnail_draw(world_of(self), width, height, colors);
    g_autoptr(GBytes) pixels = g_bytes_new_take(colors, stride * (size_t)height);
    self->outdated = false;
    if (self->pixels != NULL && g_bytes_equal(pixels, self->pixels) &&
        gdk_texture_get_width(self->picture) == width)
        return;
    g_clear_object(&self->picture);
    g_clear_pointer(&self->pixels, g_bytes_unref);
    self->picture = gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
    self->pixels = g_steal_pointer(&pixels);
}

static void add_square(GtkSnapshot *snapshot, StPoint middle, float side, const GdkRGBA *color)
{
    gtk_snapshot_append_color(snapshot, color,
                              &GRAPHENE_RECT_INIT((float)(int)middle.x - side / 2,
                                                  (float)(int)middle.y - side / 2, side, side));
}

static void add_frame(GtkSnapshot *snapshot, graphene_rect_t rect, GdkRGBA color)
{
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, &rect, 0);
    gtk_snapshot_append_border(snapshot, &outline, (const float[]){1, 1, 1, 1},
                               (const GdkRGBA[]){color, color, color, color});
}

static void st_minimap_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    static const GdkRGBA ink = {0.1F, 0.08F, 0.1F, 0.8F};
    static const GdkRGBA paper = {1, 1, 1, 1};
    static const GdkRGBA animal = {1, 0.36F, 0.2F, 1};
    StMinimap *self = ST_MINIMAP(widget);
    if (self->outdated)
        update_picture(self);
    graphene_rect_t whole = GRAPHENE_RECT_INIT(0, 0, (float)self->width, (float)self->height);
    gtk_snapshot_append_texture(snapshot, self->picture, &whole);

    const StWorld *world = world_of(self);
    StPoint scale = scale_of(self);
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        StPoint middle = {(pawn->entity.cell.x + 0.5) * scale.x,
                          (pawn->entity.cell.y + 0.5) * scale.y};
        add_square(snapshot, middle, 4, &ink);
        add_square(snapshot, middle, 2, st_pawn_is_colonist(world, pawn) ? &paper : &animal);
    }

    const StCamera *camera = st_map_area_get_camera(self->area);
    StPoint first = st_camera_to_map(camera, (StPoint){0, 0});
    graphene_rect_t seen =
        GRAPHENE_RECT_INIT((float)(first.x * scale.x), (float)(first.y * scale.y),
                           (float)(camera->width / camera->now.zoom * scale.x),
                           (float)(camera->height / camera->now.zoom * scale.y));
    graphene_rect_intersection(&seen, &whole, &seen);
    graphene_rect_round_extents(&seen, &seen);
    add_frame(snapshot, seen, paper);
    graphene_rect_inset(&seen, -1, -1);
    add_frame(snapshot, seen, ink);
}

static void on_drag(StMinimap *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                    GtkGesture *drag)
{
    StPoint pointer;
    if (!gtk_gesture_get_point(drag, gtk_gesture_get_last_updated_sequence(drag), &pointer.x,
                               &pointer.y))
        return;
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
    StPoint scale = scale_of(self);
    StCamera *camera = st_map_area_get_camera(self->area);
    st_camera_look_at(camera, (StPoint){pointer.x / scale.x, pointer.y / scale.y});
    st_camera_settle(camera);
    st_map_area_camera_changed(self->area);
}

void st_minimap_attach(StMinimap *self, StMapArea *area)
{
    self->area = g_object_ref(area);
    g_signal_connect_object(st_map_area_get_editor(area), "view-changed",
                            G_CALLBACK(on_world_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(area, "camera-moved", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(area, "resize", G_CALLBACK(st_map_area_camera_changed), area,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(on_world_changed), NULL);
    on_world_changed(self);
}

static void st_minimap_dispose(GObject *object)
{
    StMinimap *self = ST_MINIMAP(object);
    g_clear_object(&self->area);
    g_clear_object(&self->picture);
    g_clear_pointer(&self->pixels, g_bytes_unref);
    G_OBJECT_CLASS(st_minimap_parent_class)->dispose(object);
}

static void st_minimap_class_init(StMinimapClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_minimap_dispose;
    GTK_WIDGET_CLASS(klass)->measure = st_minimap_measure;
    GTK_WIDGET_CLASS(klass)->snapshot = st_minimap_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "minimap");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void st_minimap_init(StMinimap *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "move");
}
