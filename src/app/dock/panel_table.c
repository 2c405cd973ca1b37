#include "app/dock/panel_table.h"

#include "app/balance/balance_panel.h"
#include "app/breaks/breakpoints_panel.h"
#include "app/compare/branches_panel.h"
#include "app/compare/commands_panel.h"
#include "app/data/data_panel.h"
#include "app/inspector/inspector.h"
#include "app/inventory/inventory_panel.h"
#include "app/panels/history_panel.h"
#include "app/panels/layers_panel.h"
#include "app/panels/palette.h"
#include "app/panels/problems_panel.h"
#include "app/panels/stamps_panel.h"
#include "app/panels/tool_panel.h"
#include "app/play/colony_panel.h"
#include "app/play/pawn_list.h"
#include "app/play/work_grid.h"
#include "app/timeline/charts_panel.h"
#include "app/timeline/log_panel.h"
#include "app/timeline/timeline_panel.h"
#include "app/why/why_panel.h"

#include <glib/gi18n.h>

const char *const st_dock_names[] = {"left", "right", "bottom", NULL};

/* A dock's tabs come in this order. */
const StPanelKind st_panel_kinds[] = {
    {"tools", N_("Tools"), "st-brush-symbolic", ST_DOCK_LEFT, st_tool_panel_get_type,
     ST_PANEL_COMPACT | ST_PANEL_PINNED},
    {"palette", N_("Palette"), "view-grid-symbolic", ST_DOCK_LEFT, st_palette_get_type},
    {"layers", N_("Layers"), "view-paged-symbolic", ST_DOCK_LEFT, st_layers_panel_get_type},
    {"stamps", N_("Stamps"), "st-stamp-symbolic", ST_DOCK_LEFT, st_stamps_panel_get_type},
    {"pawns", N_("Pawns"), "system-users-symbolic", ST_DOCK_LEFT, st_pawn_list_get_type},

    {"inspector", N_("Inspector"), "st-select-symbolic", ST_DOCK_RIGHT, st_inspector_get_type},
    {"why", N_("Why"), "dialog-question-symbolic", ST_DOCK_RIGHT, st_why_panel_get_type},
    {"data", N_("Data"), "st-data-symbolic", ST_DOCK_RIGHT, st_data_panel_get_type, ST_PANEL_WIDE},
    {"colony", N_("Colony"), "weather-few-clouds-symbolic", ST_DOCK_RIGHT,
     st_colony_panel_get_type},
    {"inventory", N_("Inventory"), "view-app-grid-symbolic", ST_DOCK_RIGHT,
     st_inventory_panel_get_type, ST_PANEL_HIDDEN},
    {"history", N_("History"), "edit-undo-symbolic", ST_DOCK_RIGHT, st_history_panel_get_type},

    {"timeline", N_("Timeline"), "st-play-symbolic", ST_DOCK_BOTTOM, st_timeline_panel_get_type,
     ST_PANEL_COMPACT},
    {"work", N_("Work"), "view-list-ordered-symbolic", ST_DOCK_BOTTOM, st_work_grid_get_type},
    {"problems", N_("Problems"), "dialog-warning-symbolic", ST_DOCK_BOTTOM,
     st_problems_panel_get_type},
    {"log", N_("Log"), "format-justify-left-symbolic", ST_DOCK_BOTTOM, st_log_panel_get_type},
    {"charts", N_("Charts"), "st-chart-symbolic", ST_DOCK_BOTTOM, st_charts_panel_get_type},
    {"breakpoints", N_("Breakpoints"), "process-stop-symbolic", ST_DOCK_BOTTOM,
     st_breakpoints_panel_get_type},
    {"branches", N_("Branches"), "media-playlist-shuffle-symbolic", ST_DOCK_BOTTOM,
     st_branches_panel_get_type},
    {"commands", N_("Commands"), "media-record-symbolic", ST_DOCK_BOTTOM,
     st_commands_panel_get_type},
    {"balance", N_("Balance"), "st-scatter-symbolic", ST_DOCK_BOTTOM, st_balance_panel_get_type},
};
const size_t st_panel_kind_count = G_N_ELEMENTS(st_panel_kinds);

const StPanelKind *st_panel_kind_find(const char *id)
{
    for (size_t i = 0; i < st_panel_kind_count; i++)
        if (g_str_equal(st_panel_kinds[i].id, id))
            return &st_panel_kinds[i];
    return NULL;
}
