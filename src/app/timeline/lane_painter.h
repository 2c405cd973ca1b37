/* Draws a run: a heading of ruler, daylight, weather and landmarks, and under it the lanes of jobs.
 * What that costs follows the pixels, not the length of the run or the number of pawns. */
#pragma once

#include "app/charts/axis.h"
#include "app/charts/ink.h"
#include "timeline/journal.h"
#include "timeline/scenario.h"

/* In pixels. */
enum {
    ST_LANES_LEFT = 92, /* Room for names. */
    ST_LANES_RIGHT = 14,
    ST_WEATHER_TOP = 25,
    ST_LANDMARKS_TOP = 40,
    ST_LANES_TOP = 60,
};

typedef struct {
    const StScenario *scenario;
    const StJournal *journal;
    StTick horizon;
    StKey selected;
    StAxis axis;
    double height;
    double lane_height;
    double scrolled; /* Pixels of lanes that lie above the view. */
} StLaneScene;

void st_lanes_paint_heading(const StLaneScene *scene, const StInk *ink);
void st_lanes_paint_jobs(const StLaneScene *scene, const StInk *ink);

/* The pixels that one record of a journal's list covers. */
typedef struct {
    guint position;
    double left, right;
} StLanePiece;

/* Moves on to the record under the next column of pixels, passing over all that are too short to
 * be seen. Begin with a zeroed piece. */
bool st_lanes_next_piece(const StLaneScene *scene, const GArray *list, StLanePiece *piece);
