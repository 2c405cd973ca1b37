/* What an import couldn't carry, gathered by kind so that the report stays short. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ST_LOSS_MISSING_FILE,
    ST_LOSS_NEW_TERRAIN,
    ST_LOSS_UNREAD_IMAGE,
    ST_LOSS_COVERING_TILE,
    ST_LOSS_FLIP,
    ST_LOSS_ANIMATION,
    ST_LOSS_COLLISION,
    ST_LOSS_HIDDEN_LAYER,
    ST_LOSS_IMAGE_LAYER,
    ST_LOSS_LAYER_OFFSET,
    ST_LOSS_ORIGIN,
    ST_LOSS_UNKNOWN_OBJECT,
    ST_LOSS_HIDDEN_OBJECT,
    ST_LOSS_OFF_MAP,
    ST_LOSS_BLOCKED,
    ST_LOSS_HOLDER,
    ST_LOSS_DESIGNATION,
    ST_LOSS_AMOUNT,
    ST_LOSS_PROPERTY,
    ST_LOSS_KIND_COUNT,
} StLossKind;

typedef struct StLosses StLosses;

StLosses *st_losses_new(void);
void st_losses_free(StLosses *losses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StLosses, st_losses_free)

/* A kind is noted either always with a name, or always with a count alone. */
void st_losses_name(StLosses *losses, StLossKind kind, const char *name);
void st_losses_count(StLosses *losses, StLossKind kind, size_t count);

/* Whether a file that the map names couldn't be used. */
bool st_losses_lack_files(const StLosses *losses);

/* A sentence for each kind that was noted. */
GStrv st_losses_report(const StLosses *losses);
