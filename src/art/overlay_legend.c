#include "art/overlay_legend.h"

#include "art/pen.h"

#include <glib/gi18n.h>

/* Hues that stay apart for those who confuse red with green, and a scale from dark to light. */
enum {
    ORANGE = 0xf0a020,
    SKY = 0x60b8f0,
    YELLOW = 0xfaf080,
    BLUE = 0x1858b8,
    RUST = 0xd85010,
    ROSE = 0xd880b0,
    TEAL = 0x10a088,
    WHITE = 0xf4f4f4,
    SLATE = 0x383c48,
    SCALE_1 = 0x30206c,
    SCALE_2 = 0x8c2c90,
    SCALE_3 = 0xdc5068,
    SCALE_4 = 0xfc9c48,
    SCALE_5 = 0xfcf098,

    MOST_ENTRIES = 5,
};

/* overlay.c numbers the entries in this order. */
static const struct {
    const char *name, *title, *note;
    StLegendEntry entries[MOST_ENTRIES];
} overlays[ST_OVERLAY_COUNT] = {
    [ST_OVERLAY_NONE] = {"none", N_("No Overlay"), N_("The map as it is")},
    [ST_OVERLAY_ROOMS] = {"rooms",
                          N_("Rooms"),
                          N_("Furniture decides a room’s type"),
                          {
                              {N_("Too large"), SLATE, ST_PATTERN_CROSSED},
                              {N_("No type"), WHITE},
                          }},
    [ST_OVERLAY_ROOFS] = {"roofs",
                          N_("Roofs"),
                          N_("Clear cells are under the sky"),
                          {
                              {N_("Automatic roof"), BLUE},
                              {N_("Painted roof"), SKY},
                              {N_("No-roof area"), YELLOW, ST_PATTERN_RISING},
                              {N_("Too large to roof"), RUST, ST_PATTERN_CROSSED},
                          }},
    [ST_OVERLAY_LIGHT] = {"light",
                          N_("Light"),
                          N_("Lamplight, without the sun"),
                          {
                              {N_("Dark"), SCALE_1},
                              {N_("Lit, under 40%"), SCALE_2},
                              {N_("40 to 59%"), SCALE_3},
                              {N_("60 to 79%"), SCALE_4},
                              {N_("80% or more"), SCALE_5},
                          }},
    [ST_OVERLAY_BEAUTY] = {"beauty",
                           N_("Beauty"),
                           N_("What each cell gives to its room"),
                           {
                               {N_("Ugly, below 0"), RUST, ST_PATTERN_CROSSED},
                               {N_("Under 2"), BLUE},
                               {N_("2 to under 5"), SKY},
                               {N_("5 or more"), YELLOW},
                           }},
    [ST_OVERLAY_DIRT] = {"dirt",
                         N_("Dirt"),
                         N_("Out of 100"),
                         {
                             {N_("1 to 24"), SCALE_5},
                             {N_("25 to 49"), SCALE_4},
                             {N_("50 to 74"), SCALE_3},
                             {N_("75 or more"), SCALE_2},
                             {N_("Mostly blood"), RUST, ST_PATTERN_CROSSED},
                         }},
    [ST_OVERLAY_MOVE_COST] = {"move-cost",
                              N_("Move Cost"),
                              N_("Time to enter; clear cells take 1×"),
                              {
                                  {N_("Under 1×"), SKY, ST_PATTERN_FALLING},
                                  {N_("Up to 2×"), SCALE_5},
                                  {N_("Up to 4×"), SCALE_4},
                                  {N_("Over 4×"), SCALE_2},
                                  {N_("Blocked"), SLATE, ST_PATTERN_CROSSED},
                              }},
    [ST_OVERLAY_REACH] = {"reach",
                          N_("Reachability"),
                          N_("For the selected pawn, or any colonist"),
                          {
                              {N_("Can be reached"), SKY},
                              {N_("Cut off"), ORANGE, ST_PATTERN_RISING},
                              {N_("Blocked"), SLATE},
                          }},
    [ST_OVERLAY_PRIORITY] = {"priority",
                             N_("Zone Priority"),
                             N_("Of stockpiles and containers"),
                             {
                                 {N_("Low"), SCALE_1},
                                 {N_("Normal"), SCALE_2},
                                 {N_("Preferred"), SCALE_3},
                                 {N_("Important"), SCALE_4},
                                 {N_("Critical"), SCALE_5},
                             }},
    [ST_OVERLAY_CLAIMS] = {"claims",
                           N_("Claims"),
                           N_("Lines lead to the pawn that holds each"),
                           {
                               {N_("Place"), BLUE, ST_PATTERN_RISING},
                               {N_("Target"), ORANGE},
                               {N_("Items"), YELLOW, ST_PATTERN_FALLING},
                           }},
    [ST_OVERLAY_PATHS] = {"paths",
                          N_("Paths"),
                          N_("The way that each has yet to walk"),
                          {
                              {N_("Colonist"), SKY},
                              {N_("Animal"), RUST, ST_PATTERN_RISING},
                              {N_("Destination"), YELLOW},
                          }},
    [ST_OVERLAY_TRAFFIC] = {"traffic",
                            N_("Foot Traffic"),
                            N_("Steps from the start to the playhead"),
                            {
                                {N_("1 to 4"), SCALE_1},
                                {N_("5 to 24"), SCALE_2},
                                {N_("25 to 99"), SCALE_3},
                                {N_("100 to 499"), SCALE_4},
                                {N_("500 or more"), SCALE_5},
                            }},
    [ST_OVERLAY_COVER] = {"cover",
                          N_("Cover"),
                          N_("Taken from the chance of a shot across it"),
                          {
                              {N_("Under 25%"), YELLOW},
                              {N_("25 to 49%"), SKY},
                              {N_("50% or more"), BLUE},
                          }},
    [ST_OVERLAY_SUPPORT] = {"support",
                            N_("Support"),
                            N_("Clear cells can’t bear a roof"),
                            {
                                {N_("Wall or door"), BLUE},
                                {N_("75% or more"), SKY},
                                {N_("Enough for a roof"), YELLOW},
                                {N_("Too little for its roof"), RUST, ST_PATTERN_CROSSED},
                            }},
    [ST_OVERLAY_SHELTER] = {"shelter",
                            N_("Shelter"),
                            N_("A roof, and walls near on most sides"),
                            {
                                {N_("Sheltered, by a fire"), ORANGE},
                                {N_("Sheltered"), BLUE},
                                {N_("Roofed, but too open"), WHITE, ST_PATTERN_RISING},
                            }},
    [ST_OVERLAY_HEAT] = {"heat",
                         N_("Heat"),
                         N_("From the fire that gives the most"),
                         {
                             {N_("Under 15"), SCALE_2},
                             {N_("15 to 29"), SCALE_3},
                             {N_("30 to 44"), SCALE_4},
                             {N_("45 or more"), SCALE_5},
                         }},
    [ST_OVERLAY_HABITAT] = {"habitat",
                            N_("Habitat"),
                            N_("The trees nearby decide who lives there"),
                            {
                                {N_("Meadow"), YELLOW},
                                {N_("Forest edge"), SKY},
                                {N_("Deep woods"), BLUE},
                            }},
};

const char *st_overlay_name(StOverlay overlay)
{
    return overlays[overlay].name;
}

StOverlay st_overlay_find(const char *name)
{
    for (StOverlay overlay = 0; overlay < ST_OVERLAY_COUNT; overlay++)
        if (g_str_equal(name, overlays[overlay].name))
            return overlay;
    return ST_OVERLAY_NONE;
}

const char *st_overlay_title(StOverlay overlay)
{
    return _(overlays[overlay].title);
}

const char *st_overlay_note(StOverlay overlay)
{
    return _(overlays[overlay].note);
}

static void add_room_types(GArray *legend, const StDefs *defs)
{
    static const uint32_t colors[] = {BLUE, ORANGE, TEAL, YELLOW, ROSE, SKY, RUST};
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ROOMS) {
        size_t index = row - 1U;
        StLegendEntry entry = {st_defs_label(defs, ST_REGISTRY_ROOMS, row),
                               colors[index % G_N_ELEMENTS(colors)], (StPattern)(index / 2 % 4)};
        g_array_append_val(legend, entry);
    }
}

GArray *st_overlay_legend(StOverlay overlay, const StDefs *defs)
{
    GArray *legend = g_array_new(FALSE, FALSE, sizeof(StLegendEntry));
    for (int i = 0; i < MOST_ENTRIES && overlays[overlay].entries[i].label != NULL; i++) {
        StLegendEntry entry = overlays[overlay].entries[i];
        entry.label = _(entry.label);
        g_array_append_val(legend, entry);
    }
    if (overlay == ST_OVERLAY_ROOMS)
        add_room_types(legend, defs);
    return legend;
}

cairo_surface_t *st_legend_swatch(const StLegendEntry *entry, int32_t pixels)
{
    cairo_t *cr = st_pen_begin(1, 1, pixels);
    StColor color = st_color(entry->color);
    st_pen_box(cr, 0, 0, 1, 1, 0.2);
    cairo_clip_preserve(cr);
    st_pen_set(cr, color);
    cairo_fill_preserve(cr);
    st_pen_stroke(cr, st_fade(st_color(0xffffff), 0.35), 0.12);
    for (int stripe = -1; stripe <= 1; stripe++) {
        if (entry->pattern & ST_PATTERN_RISING)
            st_pen_line(cr, 0.6 * stripe, 1, 1 + 0.6 * stripe, 0);
        if (entry->pattern & ST_PATTERN_FALLING)
            st_pen_line(cr, 0.6 * stripe, 0, 1 + 0.6 * stripe, 1);
    }
    st_pen_stroke(cr, st_color_mix(color, st_color(0), 0.5), 0.11);
    return st_pen_finish(cr);
}
