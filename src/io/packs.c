#include "io/packs.h"

#include "base/failure.h"
#include "io/json.h"
#include "pack_resources.h"
#include "sim/conditions.h"

#include <gio/gio.h>

const char *const st_pack_names[] = {"colony",   "frontier", "wildlife",
                                     "survival", "industry", NULL};

static StValue *load_pack(const char *name)
{
    StValue *pack = st_value_object();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const char *title = st_registries[registry].name;
        g_autofree char *path = g_strdup_printf(ST_RESOURCES "/packs/%s/%s.json", name, title);
        g_autoptr(GBytes) json = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
        if (json == NULL)
            continue;
        g_autoptr(GError) error = NULL;
        StValue *rows = st_json_parse(g_bytes_get_data(json, NULL), g_bytes_get_size(json), &error);
        g_assert_no_error(error);
        st_value_add(pack, title, rows);
    }
    return pack;
}

StValue *st_packs_read(const char *const *names, GError **error)
{
    /* Naming the resource links it in, and linking it registers it. */
    st_packs_get_resource();

    bool wanted[G_N_ELEMENTS(st_pack_names)] = {true};
    for (; names != NULL && *names != NULL; names++) {
        int position = st_name_choose(st_pack_names, *names, error);
        if (position < 0) {
            st_error_in_member(error, "packs");
            return NULL;
        }
        wanted[position] = true;
    }
    StValue *packs = st_value_object();
    for (size_t i = 0; st_pack_names[i] != NULL; i++)
        if (wanted[i])
            st_value_add(packs, st_pack_names[i], load_pack(st_pack_names[i]));
    return packs;
}

StDefs *st_packs_load(const char *const *names, const StValue *own, GError **error)
{
    g_autoptr(StValue) packs = st_packs_read(names, error);
    g_autoptr(StDefs) defs = packs != NULL ? st_defs_new(packs, own, error) : NULL;
    return defs != NULL && st_conditions_check(defs, error) ? g_steal_pointer(&defs) : NULL;
}

StDefs *st_packs_load_set(StPackSet packs, GError **error)
{
    const char *names[ST_OPTIONAL_PACKS + 1] = {0};
    for (int i = 0, count = 0; i < ST_OPTIONAL_PACKS; i++)
        if (packs >> i & 1)
            names[count++] = st_pack_names[i + 1];
    return st_packs_load(names, NULL, error);
}

StPackSet st_packs_in_use(const StDefs *defs)
{
    StPackSet packs = 0;
    for (int i = 0; i < ST_OPTIONAL_PACKS; i++)
        packs |= (StPackSet)(st_value_get(defs->packs, st_pack_names[i + 1]) != NULL) << i;
    return packs;
}
