#include "timeline/keyframes.h"

#include "base/bisect.h"

enum {
    FIRST_INTERVAL = 2400,
    FIRST_BUDGET = 256 << 20,
};

static const StSnapshot *frame(const StKeyframes *keyframes, guint position)
{
    return g_ptr_array_index(keyframes->frames, position);
}

static GPtrArray *frames_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)st_snapshot_unref);
}

void st_keyframes_init(StKeyframes *keyframes, const StWorld *start)
{
    *keyframes = (StKeyframes){frames_new(), FIRST_INTERVAL, 0, FIRST_BUDGET};
    g_ptr_array_add(keyframes->frames, st_snapshot_new(start, NULL));
}

void st_keyframes_copy(StKeyframes *copy, const StKeyframes *keyframes)
{
    *copy = *keyframes;
    copy->frames = frames_new();
    for (guint i = 0; i < keyframes->frames->len; i++)
        g_ptr_array_add(copy->frames, st_snapshot_ref(frame(keyframes, i)));
}

void st_keyframes_clear(StKeyframes *keyframes)
{
    g_clear_pointer(&keyframes->frames, g_ptr_array_unref);
}

StTick st_keyframes_next_due(const StKeyframes *keyframes, StTick tick)
{
    return keyframes->budget > 0
               ? st_clock_after(tick, keyframes->interval - tick % keyframes->interval)
               : ST_NEVER;
}

static void thin_out(StKeyframes *keyframes)
{
    keyframes->interval *= 2;
    for (guint i = keyframes->frames->len - 1; i > 0; i--)
        if (st_snapshot_tick(frame(keyframes, i)) % keyframes->interval != 0)
            g_ptr_array_remove_index(keyframes->frames, i);
    keyframes->bytes = 0;
    for (guint i = 1; i < keyframes->frames->len; i++)
        keyframes->bytes += st_snapshot_size(frame(keyframes, i), frame(keyframes, i - 1));
}

void st_keyframes_offer(StKeyframes *keyframes, const StWorld *world)
{
    const StSnapshot *last = frame(keyframes, keyframes->frames->len - 1);
    StTick tick = world->globals.tick;
    if (keyframes->budget == 0 || tick % keyframes->interval != 0 || tick <= st_snapshot_tick(last))
        return;
    StSnapshot *snapshot = st_snapshot_new(world, last);
    keyframes->bytes += st_snapshot_size(snapshot, last);
    g_ptr_array_add(keyframes->frames, snapshot);
    while (keyframes->bytes > keyframes->budget)
        thin_out(keyframes);
}

void st_keyframes_drop_after(StKeyframes *keyframes, StTick tick)
{
    for (guint i = keyframes->frames->len - 1;
         i > 0 && st_snapshot_tick(frame(keyframes, i)) > tick; i--) {
        keyframes->bytes -= st_snapshot_size(frame(keyframes, i), frame(keyframes, i - 1));
        g_ptr_array_remove_index(keyframes->frames, i);
    }
}

const StSnapshot *st_keyframes_at_or_before(const StKeyframes *keyframes, StTick tick)
{
    ST_BISECT(i, keyframes->frames->len, st_snapshot_tick(frame(keyframes, i)) <= tick);
    return frame(keyframes, i > 0 ? i - 1 : 0);
}
