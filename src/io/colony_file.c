#include "io/colony_file.h"

#include "base/failure.h"
#include "base/value_print.h"
#include "edit/rebinding.h"
#include "io/data_folder.h"
#include "io/files.h"
#include "io/format_version.h"
#include "io/packs.h"
#include "sim/sim.h"
#include "world/state.h"

#include <glib/gi18n.h>

#define FORMAT_NAME "steading-colony"

/* What an export derives for Godot goes out of date here, so it is neither read nor kept. */
static const char *const known_keys[] = {"format",      "version",       "rules", "packs",
                                         "data_folder", "embedded_data", "data",  "state",
                                         "history",     "godot",         NULL};

static bool read_number(const StValue *root, const char *key, int32_t *number, GError **error)
{
    static const StField field = {.kind = ST_KIND_INT, .min = 1, .max = INT32_MAX};
    const StValue *value = st_value_get(root, key);
    return (st_value_expect(value, ST_VALUE_INT, error) &&
            st_field_read(&field, number, value, NULL, error)) ||
           st_error_in_member(error, key);
}

/* Keys are found whatever their case, so a second spelling would be lost on saving. */
static bool check_keys(const StValue *root, GError **error)
{
    bool given[G_N_ELEMENTS(known_keys)] = {false};
    for (uint32_t i = 0; i < root->length; i++) {
        int key = st_name_choose(known_keys, root->members[i].key, NULL);
        if (key < 0)
            continue;
        if (given[key])
            return st_fail(error, _("\"%s\" is given twice"), known_keys[key]);
        given[key] = true;
    }
    return true;
}

static bool check_heading(const StValue *root, GError **error)
{
    const char *format = st_value_get_string(root, "format");
    if (format == NULL || !st_name_equal(format, FORMAT_NAME))
        return st_fail(error, _("it isn't a colony file, which begins \"format\": \"%s\""),
                       FORMAT_NAME);
    if (!check_keys(root, error))
        return false;
    return st_value_expect(st_value_get(root, "version"), ST_VALUE_INT, error) ||
           st_error_in_member(error, "version");
}

static StValue *read_packs(const StValue *root, GError **error)
{
    const StValue *packs = st_value_get(root, "packs");
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    bool listed = packs == NULL || st_value_expect(packs, ST_VALUE_LIST, error);
    for (uint32_t i = 0; listed && packs != NULL && i < packs->length; i++) {
        const StValue *name = packs->members[i].value;
        listed = st_value_expect(name, ST_VALUE_STRING, error) || st_error_in_element(error, i);
        g_ptr_array_add(names, listed ? name->text : NULL);
    }
    if (!listed) {
        st_error_in_member(error, "packs");
        return NULL;
    }
    g_ptr_array_add(names, NULL);
    return st_packs_read((const char *const *)names->pdata, error);
}

static StFolder *read_named_folder(const StValue *named, GFile *file, GError **error)
{
    if (!st_value_expect(named, ST_VALUE_STRING, error))
        return NULL;
    if (file == NULL || named->text[0] == '\0') {
        (void)st_fail(error, _("it must be a path from a colony file to a folder"));
        return NULL;
    }
    g_autofree char *path = st_data_folder_locate(file, named->text);
    return st_data_folder_read(path, error);
}

/* Leaves `folder` NULL if the rows are the packs'. */
static bool read_folder(const StValue *root, const StValue *packs, GFile *file, StFolder **folder,
                        GError **error)
{
    const StValue *named = st_value_get(root, "data_folder");
    const StValue *embedded = st_value_get(root, "embedded_data");
    if ((named != NULL) + (embedded != NULL) + (packs->length > 1) > 1)
        return st_fail(error,
                       _("give only one of \"packs\", \"data_folder\" and \"embedded_data\""));
    if (embedded != NULL && !st_value_expect(embedded, ST_VALUE_OBJECT, error))
        return st_error_in_member(error, "embedded_data");
    if (embedded != NULL)
        *folder = st_folder_new(NULL, embedded, embedded, NULL);
    if (named == NULL || (*folder = read_named_folder(named, file, error)) != NULL)
        return true;
    g_prefix_error(error, "data_folder: ");
    return false;
}

static bool read_rest(StScenario *scenario, const StValue *root, GError **error)
{
    if (st_value_get(root, "rules") != NULL && !read_number(root, "rules", &scenario->rules, error))
        return false;
    const StValue *written = st_value_get(root, "history");
    if (written != NULL) {
        StHistory *history = st_history_read(written, scenario->start->globals.tick, error);
        if (history == NULL)
            return st_error_in_member(error, "history");
        st_history_free(scenario->history);
        scenario->history = history;
    }
    for (uint32_t i = 0; i < root->length; i++)
        if (!st_name_is_among(known_keys, root->members[i].key))
            st_value_add(scenario->foreign, root->members[i].key,
                         st_value_ref(root->members[i].value));
    return true;
}

/* `file` is what a data folder's path leads from, or NULL. */
static StScenario *read_for_repair(const StValue *stored, GFile *file, GError **error)
{
    g_autoptr(StValue) root =
        check_heading(stored, error) ? st_format_upgrade(stored, error) : NULL;
    g_autoptr(StValue) packs = root != NULL ? read_packs(root, error) : NULL;
    g_autoptr(StFolder) folder = NULL;
    if (packs == NULL || !read_folder(root, packs, file, &folder, error))
        return NULL;
    StWorld *start = st_world_from_layers(&(StLayers){packs, folder, st_value_get(root, "data")},
                                          st_value_get(root, "state"), error);
    if (start == NULL)
        return NULL;
    g_autoptr(StScenario) scenario = st_scenario_new(start);
    return read_rest(scenario, root, error) ? g_steal_pointer(&scenario) : NULL;
}

/* Takes `scenario`, which may be NULL. */
static StScenario *if_repaired(StScenario *scenario, GError **error)
{
    if (scenario != NULL && !st_defs_check_repaired(scenario->start->defs, error))
        g_clear_pointer(&scenario, st_scenario_free);
    return scenario;
}

StScenario *st_colony_read(const StValue *root, GError **error)
{
    return if_repaired(read_for_repair(root, NULL, error), error);
}

static StValue *list_packs(const StDefs *defs)
{
    StValue *packs = st_value_list();
    for (uint32_t i = 0; i < defs->packs->length; i++)
        st_value_append(packs, st_value_string(defs->packs->members[i].key));
    return packs;
}

/* With no `data_folder` to name, a folder's rows are embedded. Takes `state`. */
static StValue *write_colony(const StScenario *scenario, StValue *state, const char *data_folder)
{
    const StDefs *defs = scenario->start->defs;
    StValue *root = st_value_object_of("format", st_value_string(FORMAT_NAME), "version",
                                       st_value_int(ST_FORMAT_VERSION), "rules",
                                       st_value_int(scenario->rules), NULL);
    if (data_folder != NULL)
        st_value_add(root, "data_folder", st_value_string(data_folder));
    else if (defs->folder != NULL)
        st_value_add(root, "embedded_data", st_value_ref(defs->folder->rows));
    else
        st_value_add(root, "packs", list_packs(defs));
    if (defs->own->length > 0)
        st_value_add(root, "data", st_value_ref(defs->own));
    st_value_add(root, "state", state);
    st_value_add(root, "history", st_history_write(scenario->history));
    st_value_extend(root, scenario->foreign);
    return root;
}

StValue *st_colony_write(const StScenario *scenario)
{
    return write_colony(scenario, st_state_write(scenario->start), NULL);
}

static GString *print_colony(const StScenario *scenario, const char *data_folder)
{
    g_autoptr(StValue) root =
        write_colony(scenario, st_state_write_for_printing(scenario->start), data_folder);
    GString *text = g_string_new(NULL);
    st_value_print_lines(text, root);
    return text;
}

GString *st_colony_print(const StScenario *scenario)
{
    return print_colony(scenario, NULL);
}

StScenario *st_colony_open(GFile *file, GFile *original, GError **error)
{
    g_autoptr(StValue) root = st_file_read_json(file, error);
    if (root == NULL)
        return NULL;
    StScenario *scenario = read_for_repair(root, original != NULL ? original : file, error);
    if (scenario == NULL)
        st_error_in_file(error, file);
    return scenario;
}

StScenario *st_colony_load(GFile *file, GError **error)
{
    StScenario *opened = st_colony_open(file, NULL, error);
    if (opened == NULL)
        return NULL;
    StScenario *scenario = if_repaired(opened, error);
    if (scenario == NULL)
        st_error_in_file(error, file);
    return scenario;
}

bool st_colony_save_with(const StScenario *scenario, const StFolder *folder, GFile *file,
                         GError **error)
{
    bool shared = folder != NULL && folder->path != NULL;
    g_autofree char *relative = shared ? st_data_folder_relate(file, folder->path, error) : NULL;
    if (shared && relative == NULL)
        return st_error_in_file(error, file);
    g_autoptr(GBytes) text = g_string_free_to_bytes(print_colony(scenario, relative));
    if (!st_file_check_reopens(text, error))
        return st_error_in_file(error, file);
    return shared
               ? st_data_folder_save_with(folder, file, text, error)
               : st_file_write(file, g_bytes_get_data(text, NULL), g_bytes_get_size(text), error);
}

bool st_colony_save(const StScenario *scenario, GFile *file, GError **error)
{
    return st_colony_save_with(scenario, scenario->start->defs->folder, file, error);
}

char *st_colony_rules_warning(const StScenario *scenario)
{
    if (scenario->rules == ST_RULES_VERSION)
        return NULL;
    return g_strdup_printf(_("This file was made under rules %d and runs here under rules %d, so "
                             "its colony may turn out differently"),
                           scenario->rules, ST_RULES_VERSION);
}
