/* Stated limits. They hold while simulating too, so that every save reopens. */
#pragma once

enum {
    ST_MAX_MAP_SIDE = 1024,
    ST_MAX_PAWNS = 2000,
    ST_MAX_ENTITIES = 250000,
    ST_MAX_ROWS = 10000,
    ST_MAX_FILE_BYTES = 64 * 1024 * 1024,
    ST_MAX_NESTING = 64,
    ST_MAX_EXPRESSION_CHARS = 4096,
    ST_MAX_TICK = 1000000000,
};
