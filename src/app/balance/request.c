#include "app/balance/request.h"

#include "edit/rebinding.h"
#include "io/balance/variants.h"
#include "io/colony_file.h"

#include <glib/gi18n.h>

void st_balance_request_free(StBalanceRequest *request)
{
    st_scenario_free(request->scenario);
    g_strfreev(request->expressions);
    g_clear_pointer(&request->opened_data, st_defs_unref);
    st_folder_unref(request->shared_folder);
    g_clear_object(&request->file);
    g_free(request->field);
    g_free(request->values);
    g_free(request->description);
    g_clear_pointer(&request->balance, st_balance_free);
    g_clear_error(&request->error);
    g_free(request);
}

/* Other windows may have saved a shared folder since this one did. */
static StWorld *with_saved_data(const StWorld *start, const StDefs *saved,
                                const StBalanceRequest *request, GError **error)
{
    const StFolder *present = request->shared_folder;
    g_autoptr(StFolder) folder = st_folder_is_same(present, saved->folder)
                                     ? st_folder_with_rows(present, present->stored)
                                     : st_folder_ref(saved->folder);
    return st_world_with_layers(start, &(StLayers){saved->packs, folder, saved->own}, error);
}

static StScenario *make_b(const StBalanceRequest *request, GError **error)
{
    if (request->against == ST_AGAINST_FILE)
        return st_colony_load(request->file, error);
    g_autoptr(StScenario) b = st_scenario_copy(request->scenario);
    if (request->against == ST_AGAINST_CHANGED_FIELD)
        return st_scenario_change(b, request->field, request->values, error) ? g_steal_pointer(&b)
                                                                             : NULL;
    /* Only the file knows: the document may have begun as a recovered draft. */
    g_autoptr(StScenario) stored =
        request->file != NULL ? st_colony_open(request->file, NULL, error) : NULL;
    if (request->file != NULL && stored == NULL)
        return NULL;
    g_autoptr(StWorld) edited = b->start;
    b->start = with_saved_data(edited, stored != NULL ? stored->start->defs : request->opened_data,
                               request, error);
    if (b->start != NULL && st_defs_check_sound(b->start->defs, error))
        return g_steal_pointer(&b);
    g_prefix_error(error, _("the map doesn’t fit the data as saved: "));
    return NULL;
}

static bool add_variants(GPtrArray *variants, const StBalanceRequest *request, GError **error)
{
    if (request->against == ST_AGAINST_SWEEP)
        return st_variants_add_sweep(variants, request->scenario, request->field, request->values,
                                     error);
    bool alone = request->against == ST_AGAINST_NOTHING;
    st_variants_add(variants, alone ? NULL : "A", st_scenario_copy(request->scenario));
    StScenario *b = alone ? NULL : make_b(request, error);
    if (b != NULL)
        st_variants_add(variants, "B", b);
    return alone || b != NULL;
}

void st_balance_request_fulfil(StBalanceRequest *request)
{
    g_autoptr(GPtrArray) variants = st_variants_new();
    if (add_variants(variants, request, &request->error))
        request->balance = st_balance_new(
            variants, request->plan, (const char *const *)request->expressions, &request->error);
}
