#include "app/panels/time_span.h"

#include "base/bounds.h"

StTimeSpan st_time_span(StDocument *document)
{
    const StScenario *scenario = st_document_get_scenario(document);
    const GPtrArray *commands = scenario->history->commands;
    StTick first = scenario->start->globals.tick;
    StTick latest = MAX(st_document_get_horizon(document), st_document_get_playhead(document));
    if (commands->len > 0)
        latest = MAX(latest, ((const StCommand *)commands->pdata[commands->len - 1])->tick);
    int32_t days = MAX(1, (latest - first + ST_TICKS_PER_DAY - 1) / ST_TICKS_PER_DAY);
    return (StTimeSpan){first, MAX(first + 1, MIN(first + days * ST_TICKS_PER_DAY, ST_MAX_TICK))};
}

StTick st_shown_tick(StDocument *document)
{
    return st_document_get_mode(document) == ST_MODE_PLAY
               ? st_document_get_playhead(document)
               : st_document_get_scenario(document)->start->globals.tick;
}
