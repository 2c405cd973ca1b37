#include "app/dock/layout.h"

#include "app/settings.h"
#include "base/names.h"

enum {
    USUAL_WIDTH = 280,
    RIGHT_WIDTH = 312, /* For the titles of its tabs. */
};

static StPlacement *placement_at(const StLayout *layout, guint position)
{
    return &g_array_index(layout->placements, StPlacement, position);
}

StPlacement *st_layout_find(const StLayout *layout, const StPanelKind *kind)
{
    for (guint i = 0; i < layout->placements->len; i++)
        if (placement_at(layout, i)->kind == kind)
            return placement_at(layout, i);
    g_assert_not_reached();
}

static guint position_of(const StLayout *layout, const StPanelKind *kind)
{
    return (guint)(st_layout_find(layout, kind) - placement_at(layout, 0));
}

static void reorder(StLayout *layout, StPlacement placement, const StPanelKind *next)
{
    g_array_remove_index(layout->placements, position_of(layout, placement.kind));
    guint position = next != NULL ? position_of(layout, next) : layout->placements->len;
    g_array_insert_val(layout->placements, position, placement);
}

void st_layout_clear(StLayout *layout)
{
    g_clear_pointer(&layout->placements, g_array_unref);
}

void st_layout_reset(StLayout *layout)
{
    st_layout_clear(layout);
    layout->placements = g_array_new(FALSE, FALSE, sizeof(StPlacement));
    for (size_t i = 0; i < st_panel_kind_count; i++) {
        const StPanelKind *kind = &st_panel_kinds[i];
        StPlacement placement = {kind, kind->side, .hidden = kind->flags & ST_PANEL_HIDDEN,
                                 .pinned = kind->flags & ST_PANEL_PINNED};
        g_array_append_val(layout->placements, placement);
    }
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++)
        layout->docks[side] = (StDockState){
            .shown = true, .width = side == ST_DOCK_RIGHT ? RIGHT_WIDTH : USUAL_WIDTH};
}

/* Panels that the settings don't name, being newer than they are, come after the others. */
static void load_panels(StLayout *layout)
{
    g_autoptr(GVariant) panels = g_settings_get_value(st_settings(), "panels");
    for (gsize i = g_variant_n_children(panels); i-- > 0;) {
        const char *id, *dock;
        gboolean hidden, pinned;
        int height;
        g_variant_get_child(panels, i, "(&s&sbbi)", &id, &dock, &hidden, &pinned, &height);
        const StPanelKind *kind = st_panel_kind_find(id);
        int side = st_name_choose(st_dock_names, dock, NULL);
        if (kind == NULL || side < 0)
            continue;
        StPlacement placement = {kind, (StDockSide)side, hidden, pinned, MAX(height, 0)};
        g_array_remove_index(layout->placements, position_of(layout, kind));
        g_array_prepend_val(layout->placements, placement);
    }
}

void st_layout_load(StLayout *layout)
{
    st_layout_reset(layout);
    load_panels(layout);
    g_autoptr(GVariant) docks = g_settings_get_value(st_settings(), "docks");
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++) {
        gboolean shown;
        int width;
        const char *front;
        if (g_variant_lookup(docks, st_dock_names[side], "(bi&s)", &shown, &width, &front))
            layout->docks[side] = (StDockState){shown, MAX(width, 0), st_panel_kind_find(front)};
    }
}

void st_layout_save(const StLayout *layout)
{
    GVariantBuilder panels = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(ssbbi)"));
    for (guint i = 0; i < layout->placements->len; i++) {
        const StPlacement *each = placement_at(layout, i);
        g_variant_builder_add(&panels, "(ssbbi)", each->kind->id, st_dock_names[each->side],
                              each->hidden, each->pinned, each->height);
    }
    g_settings_set_value(st_settings(), "panels", g_variant_builder_end(&panels));

    GVariantBuilder docks = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{s(bis)}"));
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++) {
        const StDockState *dock = &layout->docks[side];
        g_variant_builder_add(&docks, "{s(bis)}", st_dock_names[side], dock->shown, dock->width,
                              dock->front != NULL ? dock->front->id : "");
    }
    g_settings_set_value(st_settings(), "docks", g_variant_builder_end(&docks));
}

StPlacement *st_layout_front(const StLayout *layout, StDockSide side)
{
    StPlacement *front = NULL;
    for (guint i = 0; i < layout->placements->len; i++) {
        StPlacement *each = placement_at(layout, i);
        if (each->side != side || each->hidden)
            continue;
        if (front == NULL || front->pinned ||
            (!each->pinned && each->kind == layout->docks[side].front))
            front = each;
    }
    return front;
}

int *st_layout_width(StLayout *layout, StDockSide side)
{
    StPlacement *front = side == ST_DOCK_RIGHT ? st_layout_front(layout, side) : NULL;
    bool own = front != NULL && (front->kind->flags & ST_PANEL_WIDE);
    return own ? &front->height : &layout->docks[side].width;
}

void st_layout_reveal(StLayout *layout, const StPanelKind *kind)
{
    StPlacement *placement = st_layout_find(layout, kind);
    placement->hidden = false;
    layout->docks[placement->side].shown = true;
    if (!placement->pinned)
        layout->docks[placement->side].front = kind;
}

void st_layout_move(StLayout *layout, const StPanelKind *kind, StDockSide side,
                    const StPanelKind *next)
{
    StPlacement *placement = st_layout_find(layout, kind);
    if (kind->flags & ST_PANEL_WIDE)
        placement->height = 0;
    placement->side = side;
    if (next != kind)
        reorder(layout, *placement, next);
    st_layout_reveal(layout, kind);
}
