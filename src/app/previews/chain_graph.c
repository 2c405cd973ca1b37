#include "app/previews/chain_graph.h"

#include "app/data/data_panel.h"
#include "app/widgets.h"
#include "art/icon.h"
#include "edit/chain.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    BREADTH = 4,
    NODE_HEIGHT = 22,
    LEVEL_HEIGHT = 42,
    ICON = 18,
    GAP = 4,
    PADDING = 5,
    NOTE_HEIGHT = 18,
};

struct _StChainGraph {
    StCanvas parent_instance;
    StDefs *defs;
    StChain chain;
    int top_level;
    graphene_rect_t *boxes; /* One a node. */
};
G_DEFINE_FINAL_TYPE(StChainGraph, st_chain_graph, ST_TYPE_CANVAS)

static guint node_count(StChainGraph *self)
{
    return self->chain.nodes != NULL ? self->chain.nodes->len : 0;
}

static StChainNode node_at(StChainGraph *self, guint position)
{
    return g_array_index(self->chain.nodes, StChainNode, position);
}

static const char *label_of(StChainGraph *self, StRowRef row)
{
    return st_defs_label(self->defs, row.registry, row.row);
}

static void forget(StChainGraph *self)
{
    g_clear_pointer(&self->defs, st_defs_unref);
    g_clear_pointer(&self->boxes, g_free);
    st_chain_clear(&self->chain);
}

void st_chain_graph_show(StChainGraph *self, const StDefs *defs, StRow recipe)
{
    forget(self);
    self->defs = st_defs_ref(defs);
    self->chain = st_chain_of(defs, recipe, BREADTH);
    self->boxes = g_new0(graphene_rect_t, node_count(self));
    int bottom_level = self->top_level = 0;
    for (guint i = 0; i < node_count(self); i++) {
        self->top_level = MIN(self->top_level, node_at(self, i).level);
        bottom_level = MAX(bottom_level, node_at(self, i).level);
    }
    gtk_widget_set_size_request(GTK_WIDGET(self), 200,
                                (bottom_level - self->top_level) * LEVEL_HEIGHT + NODE_HEIGHT +
                                    (self->chain.left_out > 0 ? NOTE_HEIGHT : 0));
    st_canvas_redraw(ST_CANVAS(self));
}

/* A level's nodes share the width, and none takes more than its words need. */
static void lay_out(StChainGraph *self, const StInk *ink)
{
    double width = gtk_widget_get_width(GTK_WIDGET(self));
    for (guint i = 0; i < node_count(self); i++) {
        StChainNode node = node_at(self, i);
        guint peers = 1;
        guint before = 0;
        for (guint j = 0; j < node_count(self); j++) {
            peers += j != i && node_at(self, j).level == node.level;
            before += j < i && node_at(self, j).level == node.level;
        }
        double room = width / peers;
        double wanted = st_ink_set_text(ink, label_of(self, node.row), 0) + ICON + 2 * PADDING + 2;
        double span = floor(MIN(wanted, room - GAP));
        self->boxes[i] = GRAPHENE_RECT_INIT((float)round(room * (before + 0.5) - span / 2),
                                            (float)((node.level - self->top_level) * LEVEL_HEIGHT),
                                            (float)span, NODE_HEIGHT);
    }
}

static graphene_point_t centre_of(StChainGraph *self, guint position)
{
    graphene_point_t centre;
    graphene_rect_get_center(&self->boxes[position], &centre);
    return centre;
}

/* One that doesn't lead to the next level down, as in a loop, is dashed. */
static void draw_link(StChainGraph *self, const StInk *ink, const StChainLink *link)
{
    graphene_point_t from = centre_of(self, link->from);
    graphene_point_t to = centre_of(self, link->to);
    bool onward = node_at(self, link->to).level == node_at(self, link->from).level + 1;
    double start = from.y + NODE_HEIGHT / 2.0;
    double end = to.y - NODE_HEIGHT / 2.0;
    double bend = (LEVEL_HEIGHT - NODE_HEIGHT) / 2.0;
    double swerve = onward ? 0 : LEVEL_HEIGHT * 2;
    st_ink_use(ink, ink->text, 0.4);
    cairo_set_line_width(ink->cr, 1.2);
    cairo_set_dash(ink->cr, (double[]){3, 3}, onward ? 0 : 2, 0);
    cairo_move_to(ink->cr, from.x, start);
    cairo_curve_to(ink->cr, from.x + swerve, start + bend, to.x + swerve, end - bend - 4, to.x,
                   end - 4);
    cairo_stroke(ink->cr);
    cairo_move_to(ink->cr, to.x, end);
    cairo_rel_line_to(ink->cr, -3.5, -5);
    cairo_rel_line_to(ink->cr, 7, 0);
    cairo_fill(ink->cr);
}

static void draw_count(StChainGraph *self, const StInk *ink, const StChainLink *link)
{
    graphene_point_t from = centre_of(self, link->from);
    graphene_point_t to = centre_of(self, link->to);
    if (node_at(self, link->to).level != node_at(self, link->from).level + 1)
        return;
    g_autofree char *count = g_strdup_printf("%d", link->count);
    double width = st_ink_set_text(ink, count, 0);
    double left = (from.x + to.x) / 2 + (fabsf(from.x - to.x) < ICON ? PADDING : -width / 2);
    double middle = (from.y + to.y) / 2 - 1;
    st_ink_use(ink, ink->paper, 1);
    st_ink_rounded_box(ink, left - 1, middle - 5, width + 2, 10);
    st_ink_use(ink, ink->text, 0.8);
    st_ink_show_text(ink, left, middle);
}

/* A recipe is shown by its bench. */
static void draw_icon(StChainGraph *self, const StInk *ink, StRowRef row, double x, double y)
{
    if (row.registry == ST_REGISTRY_RECIPES)
        row = (StRowRef){ST_REGISTRY_THINGS, st_defs_recipe(self->defs, row.row)->workbench};
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    cairo_surface_t *icon = st_icon_row(self->defs, row, ICON * scale);
    cairo_surface_set_device_scale(icon, scale, scale);
    cairo_set_source_surface(ink->cr, icon, x, y);
    cairo_paint(ink->cr);
    cairo_surface_destroy(icon);
}

static void draw_node(StChainGraph *self, const StInk *ink, guint position)
{
    StRowRef row = node_at(self, position).row;
    graphene_point_t at = self->boxes[position].origin;
    double width = self->boxes[position].size.width;
    bool is_item = row.registry == ST_REGISTRY_ITEMS;
    st_ink_use(ink, ink->paper, 1);
    st_ink_rounded_box(ink, at.x, at.y, width, NODE_HEIGHT);
    st_ink_use(ink, is_item ? ink->text : ink->accent, is_item ? 0.08 : position == 0 ? 1 : 0.2);
    st_ink_rounded_box(ink, at.x, at.y, width, NODE_HEIGHT);
    draw_icon(self, ink, row, at.x + 3, at.y + (NODE_HEIGHT - ICON) / 2.0);
    st_ink_use(ink, position == 0 ? st_rgb(0xffffff) : ink->text, 1);
    st_ink_set_text(ink, label_of(self, row), MAX(width - ICON - PADDING - 2, 1));
    st_ink_show_text(ink, at.x + ICON + PADDING + 1, at.y + NODE_HEIGHT / 2.0);
}

static void st_chain_graph_draw(StCanvas *canvas, const StInk *ink, StAxis *axis G_GNUC_UNUSED)
{
    StChainGraph *self = ST_CHAIN_GRAPH(canvas);
    if (node_count(self) == 0)
        return;
    lay_out(self, ink);
    const GArray *links = self->chain.links;
    for (guint i = 0; i < links->len; i++)
        draw_link(self, ink, &g_array_index(links, StChainLink, i));
    for (guint i = 0; i < links->len; i++)
        draw_count(self, ink, &g_array_index(links, StChainLink, i));
    for (guint i = 0; i < node_count(self); i++)
        draw_node(self, ink, i);
    if (self->chain.left_out == 0)
        return;
    g_autofree char *note = g_strdup_printf(
        ngettext("%u more link has no room", "%u more links have no room", self->chain.left_out),
        self->chain.left_out);
    st_ink_use(ink, ink->text, 0.55);
    st_ink_set_text(ink, note, 0);
    st_ink_show_text(ink, 0, gtk_widget_get_height(GTK_WIDGET(self)) - NOTE_HEIGHT / 2.0 + 2);
}

/* Its row is 0 if there is none. */
static StRowRef row_at(StChainGraph *self, double x, double y)
{
    for (guint i = 0; i < node_count(self); i++)
        if (graphene_rect_contains_point(&self->boxes[i], &GRAPHENE_POINT_INIT((float)x, (float)y)))
            return node_at(self, i).row;
    return (StRowRef){0};
}

bool st_chain_graph_locate(StChainGraph *self, StRowRef row, graphene_point_t *point)
{
    for (guint i = 0; i < node_count(self); i++) {
        if (node_at(self, i).row.registry == row.registry && node_at(self, i).row.row == row.row) {
            *point = centre_of(self, i);
            return self->boxes[i].size.width > 0;
        }
    }
    return false;
}

static char *st_chain_graph_describe(StCanvas *canvas, double x, double y)
{
    StChainGraph *self = ST_CHAIN_GRAPH(canvas);
    StRowRef row = row_at(self, x, y);
    return row.row != 0 ? g_strdup_printf(_("%s, in %s"), label_of(self, row),
                                          _(st_registries[row.registry].label))
                        : NULL;
}

static bool st_chain_graph_press(StCanvas *canvas, double x, double y)
{
    StRowRef row = row_at(ST_CHAIN_GRAPH(canvas), x, y);
    if (row.row != 0)
        st_show_data_row(GTK_WIDGET(canvas), row.registry,
                         st_defs_id(ST_CHAIN_GRAPH(canvas)->defs, row.registry, row.row));
    return true;
}

static void st_chain_graph_finalize(GObject *object)
{
    forget(ST_CHAIN_GRAPH(object));
    G_OBJECT_CLASS(st_chain_graph_parent_class)->finalize(object);
}

static void st_chain_graph_class_init(StChainGraphClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_chain_graph_finalize;
    ST_CANVAS_CLASS(klass)->draw = st_chain_graph_draw;
    ST_CANVAS_CLASS(klass)->describe = st_chain_graph_describe;
    ST_CANVAS_CLASS(klass)->press = st_chain_graph_press;
}

static void st_chain_graph_init(StChainGraph *self)
{
    st_widget_set_accessible_name(GTK_WIDGET(self), _("Production chain"));
}
