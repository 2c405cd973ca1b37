#include "support/moving_ai.h"

#include <string.h>

const char *const st_moving_ai_maps[] = {
    "lak307d.map", "brc202d.map", "16room_000.map", "maze512-4-0.map", "random512-25-0.map", NULL,
};

static GStrv read_lines(const char *path)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return g_strsplit(g_strchomp(text), "\n", -1);
}

static int32_t number(const char *text)
{
    return (int32_t)g_ascii_strtoll(text, NULL, 10);
}

StGrid *st_moving_ai_grid(const char *map_path)
{
    g_auto(GStrv) lines = read_lines(map_path);
    int32_t height = number(lines[1] + strlen("height"));
    int32_t width = number(lines[2] + strlen("width"));
    g_autofree uint16_t *speeds = g_new(uint16_t, (size_t)width * height);
    ST_RECT_FOREACH (cell, ((StRect){0, 0, width, height})) {
        bool open = strchr(".GS", lines[4 + cell.y][cell.x]) != NULL;
        speeds[cell.y * width + cell.x] = open ? ST_GRID_PLAIN_SPEED : 0;
    }
    return st_grid_new(width, height, speeds);
}

GArray *st_moving_ai_routes(const char *map_path)
{
    g_autofree char *path = g_strconcat(map_path, ".scen", NULL);
    g_auto(GStrv) lines = read_lines(path);
    GArray *routes = g_array_new(FALSE, FALSE, sizeof(StRoute));
    for (char **line = lines + 1; *line != NULL; line++) {
        g_auto(GStrv) words = g_strsplit_set(*line, "\t ", -1);
        g_assert_cmpuint(g_strv_length(words), ==, 9);
        StRoute route = {
            .from = {number(words[4]), number(words[5])},
            .to = {number(words[6]), number(words[7])},
            .optimum = g_ascii_strtod(words[8], NULL),
        };
        g_array_append_val(routes, route);
    }
    g_assert_cmpuint(routes->len, >, 0);
    return routes;
}

bool st_route_is_optimal(const StRoute *route, double strides)
{
    return ABS(strides - route->optimum) <= 0.006 + 2e-5 * route->optimum;
}
