#include "io/import/losses.h"

#include <glib/gi18n.h>

enum {
    NAMES_SHOWN = 8,
};

typedef struct {
    size_t count;
    GPtrArray *names;  /* In the order first met. */
    GHashTable *times; /* How often each was met. */
} Tally;

struct StLosses {
    Tally tallies[ST_LOSS_KIND_COUNT];
};

static const char *const headings[ST_LOSS_KIND_COUNT] = {
    [ST_LOSS_MISSING_FILE] =
        N_("Tilesets and templates that couldn't be opened, so their classes are unknown"),
    [ST_LOSS_NEW_TERRAIN] = N_("Stacks of tiles that matched no row and became walkable terrain"),
    [ST_LOSS_UNREAD_IMAGE] =
        N_("Images that couldn't be read as PNG, so their tiles have made-up colours"),
    [ST_LOSS_COVERING_TILE] = N_("Unmatched tiles left out because they lie on matched terrain"),
    [ST_LOSS_FLIP] = N_("Flipped or turned tiles that now lie straight"),
    [ST_LOSS_ANIMATION] = N_("Animated tiles that now stand still"),
    [ST_LOSS_COLLISION] = N_("Unmatched tiles whose collision shapes were left out"),
    [ST_LOSS_HIDDEN_LAYER] = N_("Hidden layers left out"),
    [ST_LOSS_IMAGE_LAYER] = N_("Image layers left out"),
    [ST_LOSS_LAYER_OFFSET] = N_("Tile layers whose offset was ignored"),
    [ST_LOSS_ORIGIN] = N_("The infinite map was cropped to its tiles; its top left cell was"),
    [ST_LOSS_UNKNOWN_OBJECT] = N_("Objects left out because they matched no row"),
    [ST_LOSS_HIDDEN_OBJECT] = N_("Hidden objects left out"),
    [ST_LOSS_OFF_MAP] = N_("Objects left out because they lie off the map"),
    [ST_LOSS_BLOCKED] = N_("Left out because their place is blocked"),
    [ST_LOSS_HOLDER] = N_("Items left out with whoever or whatever held them"),
    [ST_LOSS_DESIGNATION] = N_("Designations left out because there is nothing for them to do"),
    [ST_LOSS_AMOUNT] = N_("Cleared because the map has been resized"),
    [ST_LOSS_PROPERTY] = N_("Custom properties left out"),
};

StLosses *st_losses_new(void)
{
    StLosses *losses = g_new0(StLosses, 1);
    for (int kind = 0; kind < ST_LOSS_KIND_COUNT; kind++) {
        losses->tallies[kind].names = g_ptr_array_new_with_free_func(g_free);
        losses->tallies[kind].times = g_hash_table_new(g_str_hash, g_str_equal);
    }
    return losses;
}

void st_losses_free(StLosses *losses)
{
    for (int kind = 0; kind < ST_LOSS_KIND_COUNT; kind++) {
        g_hash_table_unref(losses->tallies[kind].times);
        g_ptr_array_unref(losses->tallies[kind].names);
    }
    g_free(losses);
}

void st_losses_name(StLosses *losses, StLossKind kind, const char *name)
{
    Tally *tally = &losses->tallies[kind];
    gpointer kept = NULL;
    gpointer times = NULL;
    if (!g_hash_table_lookup_extended(tally->times, name, &kept, &times)) {
        kept = g_strdup(name);
        g_ptr_array_add(tally->names, kept);
    }
    g_hash_table_insert(tally->times, kept, GUINT_TO_POINTER(GPOINTER_TO_UINT(times) + 1));
    tally->count++;
}

void st_losses_count(StLosses *losses, StLossKind kind, size_t count)
{
    losses->tallies[kind].count += count;
}

static char *describe(const Tally *tally)
{
    if (tally->names->len == 0)
        return g_strdup_printf("%zu", tally->count);

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(tally->names->len, NAMES_SHOWN); i++) {
        const char *name = g_ptr_array_index(tally->names, i);
        guint times = GPOINTER_TO_UINT(g_hash_table_lookup(tally->times, name));
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "",
                               *name != '\0' ? name : _("(unnamed)"));
        if (times > 1)
            g_string_append_printf(text, " ×%u", times);
    }
    if (tally->names->len > NAMES_SHOWN) {
        guint others = tally->names->len - NAMES_SHOWN;
        g_string_append_printf(text, ngettext(" and %u other", " and %u others", others), others);
    }
    return g_string_free(text, FALSE);
}

bool st_losses_lack_files(const StLosses *losses)
{
    return losses->tallies[ST_LOSS_MISSING_FILE].names->len > 0 ||
           losses->tallies[ST_LOSS_UNREAD_IMAGE].names->len > 0;
}

GStrv st_losses_report(const StLosses *losses)
{
    g_autoptr(GStrvBuilder) report = g_strv_builder_new();
    for (int kind = 0; kind < ST_LOSS_KIND_COUNT; kind++) {
        if (losses->tallies[kind].count == 0)
            continue;
        g_autofree char *details = describe(&losses->tallies[kind]);
        /* Translators: a heading, then a number or a list of names. */
        g_autofree char *sentence = g_strdup_printf(_("%s: %s."), _(headings[kind]), details);
        g_strv_builder_add(report, sentence);
    }
    return g_strv_builder_end(report);
}
