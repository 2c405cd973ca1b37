#include "io/colony_file.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "base/value_print.h"
#include "io/files.h"
#include "io/packs.h"
#include "sim/sim.h"
#include "world/state.h"

#include <glib/gi18n.h>

#define FORMAT_NAME "steading-colony"

static const char *const known_keys[] = {"format", "version", "rules",   "packs",
                                         "data",   "state",   "history", NULL};

static bool read_number(const StValue *root, const char *key, int32_t *number, GError **error)
{
    static const StField field = {.kind = ST_KIND_INT, .min = 1, .max = INT32_MAX};
    const StValue *value = st_value_get(root, key);
    return (st_value_expect(value, ST_VALUE_INT, error) &&
            st_field_read(&field, number, value, NULL, error)) ||
           st_error_in_member(error, key);
}

static bool check_heading(const StValue *root, GError **error)
{
    const char *format = st_value_get_string(root, "format");
    if (format == NULL || !st_name_equal(format, FORMAT_NAME))
        return st_fail(error, _("it isn't a colony file, which begins \"format\": \"%s\""),
                       FORMAT_NAME);
    int32_t version = 0;
    if (!read_number(root, "version", &version, error))
        return false;
    if (version > ST_FORMAT_VERSION)
        return st_fail(error,
                       _("it has format version %d, newer than the version %d that this Steading "
                         "reads; upgrade Steading to open it"),
                       version, ST_FORMAT_VERSION);
    if (st_value_get(root, "data_folder") != NULL)
        return st_fail(error,
                       _("data_folder: this Steading reads rows only from \"packs\" and \"data\""));
    return true;
}

static StDefs *read_defs(const StValue *root, GError **error)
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
    return st_packs_load((const char *const *)names->pdata, st_value_get(root, "data"), error);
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

StScenario *st_colony_read(const StValue *root, GError **error)
{
    g_autoptr(StDefs) defs = check_heading(root, error) ? read_defs(root, error) : NULL;
    StWorld *start = defs != NULL ? st_state_read(defs, st_value_get(root, "state"), error) : NULL;
    if (start == NULL)
        return NULL;
    g_autoptr(StScenario) scenario = st_scenario_new(start);
    return read_rest(scenario, root, error) ? g_steal_pointer(&scenario) : NULL;
}

StValue *st_colony_write(const StScenario *scenario)
{
    const StDefs *defs = scenario->start->defs;
    StValue *packs = st_value_list();
    for (uint32_t i = 0; i < defs->packs->length; i++)
        st_value_append(packs, st_value_string(defs->packs->members[i].key));
    StValue *root = st_value_object_of("format", st_value_string(FORMAT_NAME), "version",
                                       st_value_int(ST_FORMAT_VERSION), "rules",
                                       st_value_int(scenario->rules), "packs", packs, NULL);
    if (defs->own->length > 0)
        st_value_add(root, "data", st_value_ref(defs->own));
    st_value_add(root, "state", st_state_write(scenario->start));
    st_value_add(root, "history", st_history_write(scenario->history));
    st_value_extend(root, scenario->foreign);
    return root;
}

GString *st_colony_print(const StScenario *scenario)
{
    g_autoptr(StValue) root = st_colony_write(scenario);
    GString *text = g_string_new(NULL);
    st_value_print_lines(text, root);
    return text;
}

StScenario *st_colony_load(GFile *file, GError **error)
{
    g_autoptr(StValue) root = st_file_read_json(file, error);
    if (root == NULL)
        return NULL;
    StScenario *scenario = st_colony_read(root, error);
    if (scenario == NULL)
        st_error_in_file(error, file);
    return scenario;
}

bool st_colony_save(const StScenario *scenario, GFile *file, GError **error)
{
    g_autoptr(GString) text = st_colony_print(scenario);
    if (text->len > ST_MAX_FILE_BYTES)
        return st_exceed(error,
                         _("it would be past the limit of %d MiB, and couldn't be opened again"),
                         ST_MAX_FILE_BYTES >> 20) ||
               st_error_in_file(error, file);
    return st_file_write(file, text->str, text->len, error);
}

char *st_colony_rules_warning(const StScenario *scenario)
{
    if (scenario->rules == ST_RULES_VERSION)
        return NULL;
    return g_strdup_printf(_("This file was made under rules %d and runs here under rules %d, so "
                             "its colony may turn out differently"),
                           scenario->rules, ST_RULES_VERSION);
}
