#include "app/tools/plan.h"

#include "app/tools/layer_rows.h"

#include <glib/gi18n.h>

StPlan *st_plan_new(StEditor *editor)
{
    const StWorld *world = st_editor_get_world(editor);
    StPlan *plan = g_new(StPlan, 1);
    *plan = (StPlan){
        .editor = editor,
        .world = world,
        .settings = st_toolbox_get_settings(st_editor_get_toolbox(editor)),
        .commands = g_ptr_array_new_with_free_func((GDestroyNotify)st_command_unref),
        .notes = g_string_new(NULL),
        .ghosts = g_ptr_array_new_with_free_func(g_free),
        .areas = g_ptr_array_new_with_free_func((GDestroyNotify)st_area_free),
        .cost = g_new0(int64_t, st_defs_count(world->defs, ST_REGISTRY_ITEMS) + 1),
    };
    return plan;
}

void st_plan_free(StPlan *plan)
{
    if (plan == NULL)
        return;
    g_ptr_array_unref(plan->commands);
    g_free(plan->refusal);
    g_string_free(plan->notes, TRUE);
    g_ptr_array_unref(plan->ghosts);
    g_ptr_array_unref(plan->areas);
    g_free(plan->cost);
    g_free(plan);
}

void st_plan_show(StPlan *plan, StGhost ghost, StArea *area)
{
    g_ptr_array_add(plan->areas, area);
    ghost.area = area;
    if (plan->ghost.area == NULL) {
        plan->ghost = ghost;
        return;
    }
    guint count = plan->ghosts->len;
    StGhost *last = count > 0 ? plan->ghosts->pdata[count - 1] : &plan->ghost;
    g_ptr_array_add(plan->ghosts, g_memdup2(&ghost, sizeof ghost));
    last->next = plan->ghosts->pdata[count];
}

static int64_t count_others(const StWorld *world, StRowRef tile, const StArea *area)
{
    int64_t count = 0;
    for (guint i = 0; i < area->runs->len; i++) {
        StRect run = g_array_index(area->runs, StRect, i);
        const StRow *tiles =
            world->tiles[tile.registry] + st_world_offset(world, (StCell){run.x, run.y});
        for (int32_t x = 0; x < run.width; x++)
            count += tiles[x] != tile.row;
    }
    return count;
}

void st_plan_charge(StPlan *plan, const StGhost *ghost, const StArea *area)
{
    const StDefs *defs = plan->world->defs;
    bool is_flag = ghost->kind == ST_GHOST_TILES && (int)ghost->layer >= ST_ROW_LAYER_COUNT;
    const StBuild *build =
        is_flag || ghost->what.row == 0 ? NULL : st_defs_build(defs, ghost->what);
    if (build == NULL)
        return;
    int64_t count = ghost->kind == ST_GHOST_TILES ? count_others(plan->world, ghost->what, area)
                                                  : (int64_t)st_area_size(area);
    StAmounts cost = st_defs_amounts(defs, build->cost);
    for (uint32_t i = 0; i < cost.length; i++)
        plan->cost[cost.items[i].row] += count * cost.items[i].count;
}

void st_plan_add(StPlan *plan, const char *name, const StArea *area, StValue *arguments)
{
    StCommand *command = st_command_new(name, area, arguments, NULL);
    g_assert(command != NULL);
    g_ptr_array_add(plan->commands, command);
}

static void part_notes(GString *notes)
{
    if (notes->len > 0)
        g_string_append(notes, " · ");
}

void st_plan_note(StPlan *plan, const char *format, ...)
{
    part_notes(plan->notes);
    va_list values;
    va_start(values, format);
    g_string_append_vprintf(plan->notes, format, values);
    va_end(values);
}

void st_plan_note_size(StPlan *plan, StRect rect)
{
    st_plan_note(plan, _("%d × %d"), rect.width, rect.height);
}

void st_plan_note_cells(StPlan *plan, const StArea *area)
{
    int cells = (int)st_area_size(area);
    st_plan_note(plan, ngettext("%'d cell", "%'d cells", (unsigned long)cells), cells);
}

void st_plan_refuse(StPlan *plan, const StArea *area, const char *reason)
{
    g_free(plan->refusal);
    plan->refusal = g_strdup(reason);
    g_ptr_array_set_size(plan->commands, 0);
    g_ptr_array_set_size(plan->ghosts, 0);
    plan->ghost = (StGhost){0};
    st_plan_show(plan, (StGhost){.refused = true}, st_area_copy(area));
}

StParts st_editable_parts(StEditor *editor)
{
    unsigned locked = st_toolbox_get_settings(st_editor_get_toolbox(editor))->locked;
    return st_parts_of_layers(st_editor_get_shown(editor).layers & ~locked);
}

bool st_plan_require_layer(StPlan *plan, const StGhost *ghost, const StArea *area)
{
    const StLayerRow *layer = st_layer_row_of(ghost);
    if (st_editable_parts(plan->editor) & layer->parts)
        return true;
    g_autofree char *reason = plan->settings->locked & layer->show
                                  ? g_strdup_printf(_("the layer %s is locked"), _(layer->label))
                                  : g_strdup_printf(_("the layer %s is hidden"), _(layer->label));
    st_plan_refuse(plan, area, reason);
    return false;
}

char *st_plan_describe(const StPlan *plan)
{
    if (plan->refusal != NULL)
        return g_strdup(plan->refusal);
    GString *text = g_string_new(plan->notes->str);
    const StDefs *defs = plan->world->defs;
    ST_ROWS_FOREACH (item, defs, ST_REGISTRY_ITEMS) {
        if (plan->cost[item] == 0)
            continue;
        part_notes(text);
        /* Translators: a cost, like "120 Wood". */
        g_string_append_printf(text, _("%'lld %s"), (long long)plan->cost[item],
                               st_defs_label(defs, ST_REGISTRY_ITEMS, item));
    }
    return g_string_free(text, text->len == 0);
}

bool st_plan_submit(const StPlan *plan)
{
    g_autoptr(GError) error = NULL;
    /* A change of the document may free the plan. */
    StDocument *document = st_editor_get_document(plan->editor);
    const char *title = plan->commands->len > 0 ? plan->title : NULL;
    if (plan->refusal == NULL && st_document_submit_all(document, plan->commands, &error)) {
        if (title != NULL)
            st_document_name_step(document, title);
        return true;
    }
    st_editor_say(plan->editor, error != NULL ? error->message : plan->refusal);
    return false;
}
