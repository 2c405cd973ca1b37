#include "edit/clip.h"

#include "base/failure.h"
#include "edit/command_area.h"
#include "edit/footprints.h"
#include "world/entities.h"
#include "world/state.h"

#include <glib/gi18n.h>

#define FORMAT "steading-clip"

enum {
    VERSION = 1,
};

/* Layers that it doesn't carry would only make it longer. */
static StValue *write_state(const StClip *clip)
{
    StValue *state = st_state_write(clip->world);
    StValue *layers = st_value_copy(st_value_get(state, "layers"));
    for (StLayer layer = 0; layer < ST_LAYER_COUNT; layer++)
        if (!(clip->parts & ST_LAYER_PART(layer)))
            st_value_remove(layers, st_layer_names[layer]);
    st_value_set(state, "layers", layers);
    return state;
}

static StClip *cut_out(const StExcerpt *excerpt, StOrientation orientation)
{
    StTransform to_corner = {st_area_bounds(excerpt->area), orientation};
    StRect bounds = st_transform_rect(&to_corner, to_corner.from);
    StClip *clip = g_new(StClip, 1);
    clip->world = st_world_new(excerpt->world->defs, bounds.width, bounds.height, 0);
    /* Then its entities' times need no shifting, and none is cut off at tick 0. */
    clip->world->globals.tick = excerpt->world->globals.tick;
    clip->area = st_transform_area(&to_corner, excerpt->area);
    clip->parts = excerpt->parts;
    st_excerpt_copy(excerpt, &to_corner, clip->world);
    clip->value =
        st_value_object_of("format", st_value_string(FORMAT), "version", st_value_int(VERSION),
                           "only", st_parts_write(clip->parts), "area", st_area_write(clip->area),
                           "state", write_state(clip), NULL);
    return clip;
}

StClip *st_clip_new(const StExcerpt *excerpt)
{
    return cut_out(excerpt, (StOrientation){0});
}

StClip *st_clip_new_oriented(const StClip *clip, StOrientation orientation)
{
    return cut_out(&(StExcerpt){clip->world, clip->area, clip->parts}, orientation);
}

bool st_value_is_clip(const StValue *value)
{
    return g_strcmp0(st_value_get_string(value, "format"), FORMAT) == 0;
}

static bool read_area(StClip *clip, const StValue *place, GError **error)
{
    if (place == NULL)
        clip->area = st_area_new_rect(st_world_bounds(clip->world), false);
    else if (st_value_expect(place, ST_VALUE_OBJECT, error))
        clip->area = st_area_read(place, error);
    if (clip->area == NULL)
        return false;
    return clip->area->runs->len > 0
               ? st_world_check_on_map(clip->world, st_area_bounds(clip->area), error)
               : st_fail(error, _("it has no cells"));
}

static bool read_clip(StClip *clip, const StDefs *defs, const StValue *value, GError **error)
{
    if (!st_value_is_clip(value))
        return st_fail(error, _("it isn't a piece of a Steading map"));
    const StValue *version = st_value_get(value, "version");
    if (!st_value_expect(version, ST_VALUE_INT, error))
        return st_error_in_member(error, "version");
    if (version->number > VERSION)
        return st_fail(error, _("it comes from a newer Steading"));
    if (!st_parts_read(st_value_get(value, "only"), &clip->parts, error))
        return st_error_in_member(error, "only");
    clip->world = st_state_read(defs, st_value_get(value, "state"), error);
    return clip->world != NULL && (read_area(clip, st_value_get(value, "area"), error) ||
                                   st_error_in_member(error, "area"));
}

StClip *st_clip_read(const StDefs *defs, const StValue *value, GError **error)
{
    g_autoptr(StClip) clip = g_new0(StClip, 1);
    clip->value = st_value_ref(value);
    return read_clip(clip, defs, value, error) ? g_steal_pointer(&clip) : NULL;
}

void st_clip_free(StClip *clip)
{
    if (clip == NULL)
        return;
    st_world_free(clip->world);
    st_area_free(clip->area);
    st_value_unref(clip->value);
    g_free(clip);
}

StExcerpt st_clip_excerpt(const StClip *clip, StParts parts)
{
    return (StExcerpt){clip->world, clip->area, clip->parts & parts};
}

StTransform st_clip_transform(const StClip *clip, StOrientation orientation, StCell to)
{
    return (StTransform){st_world_bounds(clip->world), orientation, to};
}

/* Adds `each` to the count of its row for every one that has a limit; false if none has. */
static bool tally_limited(const StWorld *world, const GPtrArray *entities, int64_t each,
                          int64_t *by_row)
{
    bool any = false;
    for (guint i = 0; i < entities->len; i++) {
        StRow row = st_entity_limited_row(world, entities->pdata[i]);
        by_row[row] += each;
        any |= row != 0;
    }
    return any;
}

/* What the copies replace makes room for them. */
static bool check_max_placed(const StClip *clip, StParts parts, StOrientation orientation,
                             const StArea *corners, const StWorld *onto, GError **error)
{
    StExcerpt excerpt = st_clip_excerpt(clip, parts);
    g_autofree int64_t *more = g_new0(int64_t, st_defs_count(onto->defs, ST_REGISTRY_THINGS) + 1);
    g_autoptr(GPtrArray) originals = st_excerpt_entities(&excerpt);
    if (!tally_limited(clip->world, originals, (int64_t)st_area_size(corners), more))
        return true;
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(StRect));
    ST_AREA_FOREACH (corner, corners) {
        StTransform transform = st_clip_transform(clip, orientation, corner);
        g_autoptr(StArea) landing = st_transform_area(&transform, excerpt.area);
        g_array_append_vals(runs, landing->runs->data, landing->runs->len);
    }
    g_autoptr(StArea) covered = st_area_new((StRect *)runs->data, runs->len);
    g_autoptr(GPtrArray) displaced =
        st_excerpt_displaced(&(StExcerpt){onto, covered, excerpt.parts}, NULL);
    tally_limited(onto, displaced, -1, more);
    ST_ROWS_FOREACH (row, onto->defs, ST_REGISTRY_THINGS)
        if (!st_world_check_max_placed(onto, row, (size_t)MAX(more[row], 0), error))
            return false;
    return true;
}

bool st_clip_check_paste(const StClip *clip, StParts parts, StOrientation orientation,
                         const StArea *corners, const StWorld *onto, GError **error)
{
    StExcerpt excerpt = st_clip_excerpt(clip, parts);
    size_t copies = st_area_size(corners);
    if (copies > ST_MAX_PASTED_COPIES)
        return st_exceed(error, _("that is past the limit of %d copies at once"),
                         ST_MAX_PASTED_COPIES);
    StFootprints footprints = {0};
    ST_AREA_FOREACH (corner, corners) {
        StTransform transform = st_clip_transform(clip, orientation, corner);
        StRect landing = st_transform_rect(&transform, transform.from);
        if (!st_world_check_on_map(onto, landing, error) ||
            !st_excerpt_check_landing(&excerpt, &transform, onto, error))
            return false;
        if (!st_footprints_take(&footprints, landing))
            return st_refuse(error, _("cell %d,%d is covered by the one placed before it"),
                             corner.x, corner.y);
    }
    const StEntities *entities = &clip->world->entities;
    return st_world_check_room(onto, copies * st_entities_total(entities),
                               copies * entities->pools[ST_POOL_PAWNS].count, error) &&
           check_max_placed(clip, parts, orientation, corners, onto, error);
}
