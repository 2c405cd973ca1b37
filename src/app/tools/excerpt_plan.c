/* Plans that work across layers: stamping, moving and clearing. */
#include "app/tools/plan.h"
#include "world/entities.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

enum {
    /* Past this, only the outline follows the pointer. */
    MOST_PREVIEWED_CELLS = 128 * 128,
    MOST_COUNTED_CELLS = 256 * 256,
};

/* Gathers the cells of each different ghost. */
typedef struct {
    StGhost ghost;
    GArray *rects;
} Batch;

static bool is_alike(const StGhost *a, const StGhost *b)
{
    return a->kind == b->kind && a->layer == b->layer && a->what.registry == b->what.registry &&
           a->what.row == b->what.row && a->facing == b->facing && a->mark == b->mark &&
           a->zone == b->zone;
}

static void gather(GArray *batches, StGhost ghost, StRect rect)
{
    guint position = batches->len;
    while (position > 0 && !is_alike(&g_array_index(batches, Batch, position - 1).ghost, &ghost))
        position--;
    if (position == 0) {
        Batch batch = {ghost, g_array_new(FALSE, FALSE, sizeof(StRect))};
        position = g_array_append_val(batches, batch)->len;
    }
    g_array_append_val(g_array_index(batches, Batch, position - 1).rects, rect);
}

static void gather_tiles(GArray *batches, const StExcerpt *excerpt, const StTransform *transform,
                         StLayer layer)
{
    for (guint i = 0; i < excerpt->area->runs->len; i++) {
        StRect run = g_array_index(excerpt->area->runs, StRect, i);
        const StRow *tiles =
            excerpt->world->tiles[layer] + st_world_offset(excerpt->world, (StCell){run.x, run.y});
        for (int32_t x = 0, end = 0; x < run.width; x = end) {
            while (end < run.width && tiles[end] == tiles[x])
                end++;
            StGhost ghost = {
                .kind = ST_GHOST_TILES, .layer = layer, .what = {(StRegistry)layer, tiles[x]}};
            gather(batches, ghost,
                   st_transform_rect(transform, (StRect){run.x + x, run.y, end - x, 1}));
        }
    }
}

static StGhost ghost_of(const StEntity *entity)
{
    const StThing *thing = (const StThing *)entity;
    const StMark *mark = (const StMark *)entity;
    switch (st_id_pool(entity->id)) {
    case ST_POOL_THINGS:
        return (StGhost){.kind = ST_GHOST_PLACE,
                         .what = {ST_REGISTRY_THINGS, thing->row},
                         .facing = thing->facing};
    case ST_POOL_ITEMS:
        return (StGhost){.kind = ST_GHOST_PLACE,
                         .what = {ST_REGISTRY_ITEMS, ((const StItem *)entity)->row}};
    case ST_POOL_PAWNS:
        return (StGhost){.kind = ST_GHOST_PLACE,
                         .what = {ST_REGISTRY_CREATURES, ((const StPawn *)entity)->row}};
    case ST_POOL_ZONES:
        return (StGhost){.kind = ST_GHOST_ZONE, .zone = ((const StZone *)entity)->kind};
    default:
        return (StGhost){.kind = ST_GHOST_MARK,
                         .mark = mark->kind,
                         .what =
                             mark->kind == ST_MARK_BUILD ? st_mark_subject(mark) : (StRowRef){0},
                         .facing = mark->facing};
    }
}

static void gather_entity(GArray *batches, const StExcerpt *excerpt, const StTransform *transform,
                          const StEntity *entity)
{
    StGhost ghost = ghost_of(entity);
    StRect rect = st_entity_rect(excerpt->world, entity);
    if (ghost.kind == ST_GHOST_ZONE) {
        g_autoptr(StArea) cells = st_zone_area(excerpt->world, (const StZone *)entity);
        g_autoptr(StArea) inside = st_area_intersect(cells, excerpt->area);
        for (guint i = 0; i < inside->runs->len; i++)
            gather(batches, ghost,
                   st_transform_rect(transform, g_array_index(inside->runs, StRect, i)));
    } else if (rect.width > 0) {
        if (ghost.what.registry == ST_REGISTRY_THINGS)
            ghost.facing = st_orient_facing(transform->orientation, ghost.facing);
        rect = st_transform_rect(transform, rect);
        gather(batches, ghost, (StRect){rect.x, rect.y, 1, 1});
    }
}

/* The excerpt as it would land by each of `transforms` (StTransform). */
static void preview(StPlan *plan, const StExcerpt *excerpt, const GArray *transforms, bool charged)
{
    if (st_area_size(excerpt->area) * transforms->len > MOST_PREVIEWED_CELLS)
        return;
    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(Batch));
    g_autoptr(GPtrArray) entities = st_excerpt_entities(excerpt);
    for (guint i = 0; i < transforms->len; i++) {
        const StTransform *transform = &g_array_index(transforms, StTransform, i);
        for (StLayer layer = 0; layer <= ST_LAYER_FOG; layer++)
            if (excerpt->parts & ST_LAYER_PART(layer))
                gather_tiles(batches, excerpt, transform, layer);
        for (guint j = 0; j < entities->len; j++)
            gather_entity(batches, excerpt, transform, entities->pdata[j]);
    }
    for (guint i = 0; i < batches->len; i++) {
        Batch batch = g_array_index(batches, Batch, i);
        StArea *area = st_area_new((const StRect *)batch.rects->data, batch.rects->len);
        g_array_unref(batch.rects);
        if (charged)
            st_plan_charge(plan, &batch.ghost, area);
        batch.ghost.plain = true;
        st_plan_show(plan, batch.ghost, area);
    }
}

static void show_landing(StPlan *plan, const StArea *landing, StParts parts,
                         const StExcerpt *leaving)
{
    /* Tiles of no layer show nothing but their outline. */
    st_plan_show(plan, (StGhost){.kind = ST_GHOST_TILES, .layer = (StLayer)-1},
                 st_area_copy(landing));
    /* Counting would take longer than a frame. */
    if (st_area_size(landing) > MOST_COUNTED_CELLS) {
        st_plan_note(plan, "%s", _("replaces what is there"));
        return;
    }
    g_autoptr(GPtrArray) displaced =
        st_excerpt_displaced(&(StExcerpt){plan->world, landing, parts}, leaving);
    if (displaced->len == 0)
        return;
    st_plan_note(plan, ngettext("replaces %'u object", "replaces %'u objects", displaced->len),
                 displaced->len);
    plan->doubtful = true;
}

static StValue *arguments_for(StParts parts, StOrientation orientation)
{
    StValue *arguments = st_value_object();
    if (parts != ST_ALL_PARTS)
        st_value_add(arguments, "only", st_parts_write(parts));
    if (orientation.flip)
        st_value_add(arguments, "flip", st_value_bool(true));
    if (orientation.turns != 0)
        st_value_add(arguments, "turns", st_value_int(orientation.turns));
    return arguments;
}

static void keep_on_map(const StWorld *world, StTransform *transform)
{
    StRect landed = st_transform_rect(transform, transform->from);
    transform->to.x = MAX(0, MIN(landed.x, world->globals.width - landed.width));
    transform->to.y = MAX(0, MIN(landed.y, world->globals.height - landed.height));
}

static bool require_parts(StPlan *plan, StParts parts, const StArea *area)
{
    if (parts == 0)
        st_plan_refuse(plan, area, _("its layers are all locked or hidden"));
    return parts != 0;
}

/* The rectangles (StRect) of copies side by side, from `first` toward a cell and on the map. */
static GArray *repeat(const StWorld *world, StRect first, StCell toward)
{
    GArray *copies = g_array_new(FALSE, FALSE, sizeof(StRect));
    g_array_append_val(copies, first);
    StRect steps = st_rect_union((StRect){0, 0, 1, 1},
                                 (StRect){toward.x / first.width, toward.y / first.height, 1, 1});
    steps = st_rect_intersect(
        steps, st_rect_grow((StRect){0}, MAX(world->globals.width, world->globals.height)));
    ST_RECT_FOREACH (step, steps) {
        StRect copy = {first.x + step.x * first.width, first.y + step.y * first.height, first.width,
                       first.height};
        if ((step.x != 0 || step.y != 0) && st_world_check_on_map(world, copy, NULL))
            g_array_append_val(copies, copy);
        if (copies->len > ST_MAX_PASTED_COPIES)
            break;
    }
    return copies;
}

/* Gives the top lefts of the copies in that mirror image, and adds to `transforms` and `cells`. */
static StArea *mirror_copies(const StPlan *plan, const GArray *copies, const StTransform *image,
                             GArray *transforms, GArray *cells)
{
    const StClip *stamp = plan->settings->stamp;
    StOrientation orientation =
        st_orientation_then(plan->settings->orientation, image->orientation);
    StTransform at_origin = st_clip_transform(stamp, orientation, (StCell){0});
    g_autoptr(StArea) shape = st_transform_area(&at_origin, stamp->area);
    g_autoptr(StArea) taken = st_area_new((const StRect *)cells->data, cells->len);
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(StRect));
    for (guint i = 0; i < copies->len; i++) {
        StRect copy = st_transform_rect(image, g_array_index(copies, StRect, i));
        if (st_area_touches(taken, copy))
            continue;
        StTransform transform = st_clip_transform(stamp, orientation, (StCell){copy.x, copy.y});
        g_array_append_val(transforms, transform);
        g_array_append_val(corners, ((StRect){copy.x, copy.y, 1, 1}));
        for (guint j = 0; j < shape->runs->len; j++) {
            StRect run = g_array_index(shape->runs, StRect, j);
            g_array_append_val(cells, ((StRect){copy.x + run.x, copy.y + run.y, run.width, 1}));
        }
    }
    return st_area_new((const StRect *)corners->data, corners->len);
}

void st_plan_stamping(StPlan *plan, StCell from, StCell to)
{
    plan->title = C_("undo step", "Stamp");
    const StToolSettings *settings = plan->settings;
    const StClip *stamp = settings->stamp;
    StParts parts = st_editable_parts(plan->editor);
    StTransform first = st_clip_transform(stamp, settings->orientation, (StCell){0});
    StRect size = st_transform_rect(&first, first.from);
    first.to = (StCell){from.x - size.width / 2, from.y - size.height / 2};
    keep_on_map(plan->world, &first);
    g_autoptr(GArray) copies = repeat(plan->world, st_transform_rect(&first, first.from),
                                      (StCell){to.x - from.x, to.y - from.y});

    StTransform images[ST_MAX_MIRROR_IMAGES];
    int count = st_mirror_images(settings->mirror, st_world_bounds(plan->world), images);
    g_autoptr(GArray) transforms = g_array_new(FALSE, FALSE, sizeof(StTransform));
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(StRect));
    g_autoptr(GError) error = NULL;
    for (int i = 0; i < count && error == NULL; i++) {
        g_autoptr(StArea) corners = mirror_copies(plan, copies, &images[i], transforms, cells);
        StOrientation orientation =
            st_orientation_then(settings->orientation, images[i].orientation);
        /* The command's own check, without reading the clip again for every frame. */
        if (corners->runs->len == 0 ||
            !st_clip_check_paste(stamp, parts, orientation, corners, plan->world, &error))
            continue;
        StValue *arguments = arguments_for(parts, orientation);
        st_value_add(arguments, "clip", st_value_ref(stamp->value));
        st_plan_add(plan, "paste", corners, arguments);
    }

    g_autoptr(StArea) landing = st_area_new((const StRect *)cells->data, cells->len);
    StExcerpt excerpt = st_clip_excerpt(stamp, parts);
    if (error != NULL) {
        st_plan_refuse(plan, landing, error->message);
    } else if (require_parts(plan, excerpt.parts, landing)) {
        st_plan_note_size(plan, size);
        if (transforms->len > 1)
            st_plan_note(plan, ngettext("%'u copy", "%'u copies", transforms->len),
                         transforms->len);
        show_landing(plan, landing, excerpt.parts, NULL);
        preview(plan, &excerpt, transforms, true);
    }
}

void st_plan_move(StPlan *plan, const StExcerpt *excerpt, StTransform *transform)
{
    keep_on_map(plan->world, transform);
    g_autoptr(StArea) landing = st_transform_area(transform, excerpt->area);
    if (!require_parts(plan, excerpt->parts, landing))
        return;
    StCell by = {transform->to.x - transform->from.x, transform->to.y - transform->from.y};
    StValue *arguments = arguments_for(excerpt->parts, transform->orientation);
    st_value_add(arguments, "by", st_value_cell(by));
    st_plan_add(plan, "move", excerpt->area, arguments);
    g_autoptr(GError) error = NULL;
    if (!st_document_check(st_editor_get_document(plan->editor), plan->commands->pdata[0],
                           &error)) {
        st_plan_refuse(plan, landing, error->message);
        return;
    }
    if (by.x == 0 && by.y == 0 && !transform->orientation.flip && transform->orientation.turns == 0)
        g_ptr_array_set_size(plan->commands, 0);

    st_plan_note_size(plan, st_area_bounds(landing));
    st_plan_note(plan, _("by %+d, %+d"), by.x, by.y);
    show_landing(plan, landing, excerpt->parts, excerpt);
    g_autoptr(GArray) transforms = g_array_new(FALSE, FALSE, sizeof(StTransform));
    g_array_append_vals(transforms, transform, 1);
    preview(plan, excerpt, transforms, false);
}

void st_plan_clear(StPlan *plan, const StExcerpt *excerpt)
{
    if (require_parts(plan, excerpt->parts, excerpt->area))
        st_plan_add(plan, "clear", excerpt->area,
                    arguments_for(excerpt->parts, (StOrientation){0}));
}
