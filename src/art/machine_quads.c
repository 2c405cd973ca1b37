#include "art/machine_quads.h"

#include "art/look.h"
#include "sim/machines/machine.h"
#include "sim/machines/needs.h"
#include "sim/machines/workings.h"
#include "world/lookup.h"

#include <math.h>

static const float badge_size = 0.5F;

/* ST_PROP_COUNT while nothing stops it. */
static StProp badge_of(const StWorld *world, const StThing *machine)
{
    if (machine->machine.broken)
        return ST_PROP_BROKEN;
    if (machine->off)
        return ST_PROP_SWITCHED_OFF;
    /* A pump is given its water by the first tick after an edit. */
    if (st_machine_def(world, machine)->kind == ST_MACHINE_PUMP && !machine->machine.has_water &&
        (world->globals.settled || !st_pump_touches_water(world, machine)))
        return ST_PROP_NO_WATER;
    return st_machine_halt(world, machine) == ST_REASON_NO_FUEL ? ST_PROP_NO_FUEL : ST_PROP_COUNT;
}

static void add_chips(StQuadWriter writer, StCell face, float time)
{
    StPlace middle = st_cell_middle(face);
    writer.depth = ST_DEPTH_AIR;
    for (int i = 0; i < 4; i++) {
        float age = fmodf(time / 16 + (float)i / 4, 1);
        StQuad *dust =
            st_quads_add_prop(&writer, ST_PROP_GLOW, middle.x + 0.5F * age * cosf(2.4F * (float)i),
                              middle.y + 0.5F * age * sinf(2.4F * (float)i));
        st_quad_scale(dust, 0.4F + 0.4F * age);
        dust->tint = st_tint_fade(0xe0e4d8c0, 1 - age);
    }
}

static void add_waiting(const StQuadWriter *writer, const StWorld *world, const StItem *output,
                        StPlace place)
{
    st_quad_scale(st_quads_add_prop(writer, ST_PROP_WAITING, place.x, place.y), 0.66F);
    st_quad_scale(st_quads_add(writer, st_look_item(writer->atlas, world, output), place.x - 0.5F,
                               place.y - 0.51F),
                  0.56F);
}

void st_machine_add_signs(StQuadWriter writer, const StWorld *world, const StThing *machine,
                          double tick_fraction)
{
    StRect rect = st_thing_rect(world, machine);
    StPlace left = {(float)rect.x + 0.12F, (float)rect.y + 0.08F};
    StPlace right = {(float)(rect.x + rect.width) - 0.12F, (float)(rect.y + rect.height) - 0.3F};
    float time = (float)(world->globals.tick % ST_TICKS_PER_DAY + tick_fraction);
    bool running = st_look_burning(world, machine);
    StCell face = running && st_machine_def(world, machine)->kind == ST_MACHINE_MINER
                      ? st_miner_face(world, machine)
                      : ST_NO_CELL;
    if (st_world_contains(world, face))
        add_chips(writer, face, time);

    writer.depth = ST_DEPTH_SIGNS;
    StProp badge = badge_of(world, machine);
    if (badge != ST_PROP_COUNT || running) {
        StQuad *sign = st_quads_add_prop(&writer, running ? ST_PROP_COG : badge, left.x, left.y);
        st_quad_scale(sign, badge_size);
        sign->angle = running ? time * (float)G_PI / 40 : 0;
    }
    if (machine->machine.upgrade == ST_UPGRADE_DONE)
        st_quad_scale(st_quads_add_prop(&writer, ST_PROP_UPGRADED, right.x, left.y), badge_size);
    if (machine->machine.cycle != ST_CYCLE_IDLE)
        st_quads_add_gauge(
            &writer, (StPlace){(left.x + right.x) / 2, (float)(rect.y + rect.height) + 0.1F},
            (float)st_machine_progress(world, machine) / 1000, running ? 0xffffd166 : 0xffa8b0c0);
    const StItem *output = st_machine_output(world, machine);
    if (output != NULL)
        add_waiting(&writer, world, output, (StPlace){right.x, right.y - 0.08F});
}

void st_machine_add_strip(StQuadWriter writer, const StWorld *world, const StThing *thing)
{
    if (st_machine_def(world, thing)->kind != ST_MACHINE_MINER)
        return;
    StRect strip = st_miner_strip(world, thing);
    if (strip.width <= 0 || strip.height <= 0)
        return;
    StPlace from = {(float)strip.x, (float)strip.y};
    StPlace to = {(float)(strip.x + strip.width), (float)(strip.y + strip.height)};
    const StPlace corners[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
    st_quads_add_bar(&writer, from.x, from.y, to.x - from.x, to.y - from.y, 0x38ffd166);
    for (int side = 0; side < 4; side++)
        st_quads_add_line(&writer, corners[side], corners[side + 1], 0xe0ffd166);
    StCell face = st_miner_face(world, thing);
    writer.tint = ST_UNTINTED;
    if (st_world_contains(world, face))
        st_quads_add(&writer, st_tile_sprite(st_atlas_mark(writer.atlas, ST_MARK_MINE)),
                     (float)face.x, (float)face.y);
}
