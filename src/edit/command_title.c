#include "edit/command_title.h"

#include <glib/gi18n.h>

static const struct {
    const char *command;
    const char *verb;
    const char *object_key; /* The argument that says what it acts on, or NULL. */
} verbs[] = {
    {"remove", NC_("undo step", "Remove"), "only"},
    {"forbid", NC_("undo step", "Forbid or allow"), NULL},
    {"zone", NC_("undo step", "Zone"), "name"},
    {"unzone", NC_("undo step", "Remove zone"), NULL},
    {"designate", NC_("undo step", "Order"), "order"},
    {"set", NC_("undo step", "Set"), "field"},
    {"order", NC_("undo step", "Order"), "pawn"},
    {"bill", NC_("undo step", "Bill"), "recipe"},
    {"empty", NC_("undo step", "Empty"), NULL},
    {"equip", NC_("undo step", "Equip"), "pawn"},
    {"fire", NC_("undo step", "Fire event"), "event"},
    {"answer", NC_("undo step", "Answer"), "event"},
    {"define", NC_("undo step", "Define"), "registry"},
    {"rename", NC_("undo step", "Rename"), "id"},
    {"delete", NC_("undo step", "Delete"), "id"},
    {"purge", NC_("undo step", "Remove the uses of"), "id"},
    {"discard", NC_("undo step", "Discard a row of"), "registry"},
    {"share", NC_("undo step", "Move to the folder"), "id"},
    {"expect", NC_("undo step", "Expect"), "that"},
    {"transfer", NC_("undo step", "Move a stack"), NULL},
    {"give", NC_("undo step", "Fill a pack"), "pawn"},
    {"catch_up", NC_("undo step", "Catch up on time away"), NULL},
    {"paste", NC_("undo step", "Paste"), NULL},
    {"move", NC_("undo step", "Move"), NULL},
    {"clear", NC_("undo step", "Delete"), NULL},
    {"resize", NC_("undo step", "Resize the map"), NULL},
};

static const char *row_label(const StDefs *defs, const char *id)
{
    static const StRegistry registries[] = {ST_REGISTRY_WALLS,   ST_REGISTRY_FLOORS,
                                            ST_REGISTRY_THINGS,  ST_REGISTRY_ITEMS,
                                            ST_REGISTRY_TERRAIN, ST_REGISTRY_CREATURES};
    StRowRef found = st_defs_find_among(defs, registries, G_N_ELEMENTS(registries), id, NULL);
    return found.row != 0 ? st_defs_label(defs, found.registry, found.row) : id;
}

static char *describe_paint(const StCommand *command, const StDefs *defs)
{
    const char *layer = st_value_get_string(command->arguments, "layer");
    const StValue *with = st_value_get(command->arguments, "with");
    if (with->kind == ST_VALUE_NULL || (with->kind == ST_VALUE_BOOL && !with->number))
        return g_strdup_printf(_("Erase %s"), layer);
    if (with->kind != ST_VALUE_STRING)
        return g_strdup_printf(_("Paint %s"), layer);
    StRow terrain = st_name_equal(layer, st_layer_names[ST_LAYER_TERRAIN])
                        ? st_defs_find(defs, ST_REGISTRY_TERRAIN, with->text)
                        : 0;
    return g_strdup_printf(_("Paint %s"), terrain != 0
                                              ? st_defs_label(defs, ST_REGISTRY_TERRAIN, terrain)
                                              : row_label(defs, with->text));
}

static char *describe(const StCommand *command, const StDefs *defs)
{
    const char *name = st_command_name(command);
    const char *what = st_value_get_string(command->arguments, "what");
    if (g_str_equal(name, "paint"))
        return describe_paint(command, defs);
    if (what != NULL && (g_str_equal(name, "place") || g_str_equal(name, "designate")))
        return g_strdup_printf(g_str_equal(name, "place") ? _("Place %s") : _("Blueprint of %s"),
                               row_label(defs, what));
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        if (!g_str_equal(verbs[i].command, name))
            continue;
        const char *verb = g_dpgettext2(NULL, "undo step", verbs[i].verb);
        const char *key = verbs[i].object_key;
        const char *object = key != NULL ? st_value_get_string(command->arguments, key) : NULL;
        return object != NULL ? g_strdup_printf(_("%s: %s"), verb, object) : g_strdup(verb);
    }
    return g_strdup(name);
}

static size_t cell_count(const StCommand *command)
{
    return command->area != NULL ? st_area_size(command->area) : 0;
}

/* A step of several commands often begins by clearing the way, so the last of those that cover the
 * most cells stands for it. */
char *st_commands_title(const GPtrArray *commands, const StDefs *defs)
{
    const StCommand *chief = commands->pdata[0];
    for (guint i = 1; i < commands->len; i++)
        if (cell_count(commands->pdata[i]) >= cell_count(chief))
            chief = commands->pdata[i];
    g_autofree char *title = describe(chief, defs);
    size_t cells = cell_count(chief);
    if (cells <= 1)
        return g_steal_pointer(&title);
    return g_strdup_printf(ngettext("%s · %zu cell", "%s · %zu cells", cells), title, cells);
}
