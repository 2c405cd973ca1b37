#include "defs/merge.h"

#include "defs/layers.h"

typedef struct {
    bool mine_wins;
    GPtrArray *clashes;
    const char *registry;
} Merge;

/* Any of the three may be NULL, for absent. False if both sides changed it, differently. */
static bool pick(const StValue *base, const StValue *mine, const StValue *theirs,
                 const StValue **picked)
{
    bool kept_by_me = st_value_equal(base, mine);
    *picked = kept_by_me ? theirs : mine;
    if (!st_value_equal(base, theirs))
        return kept_by_me || st_value_equal(mine, theirs);
    *picked = mine;
    return true;
}

static const StValue *settle(const Merge *merge, const char *id, const char *field,
                             const StValue *mine, const StValue *theirs)
{
    if (merge->clashes != NULL)
        g_ptr_array_add(merge->clashes, g_strjoin(".", merge->registry, id, field, NULL));
    return merge->mine_wins ? mine : theirs;
}

static void merge_field(const Merge *merge, StValue *merged, const char *key, const StValue *base,
                        const StValue *mine)
{
    const StValue *ours = st_value_get(mine, key);
    const StValue *theirs = st_value_get(merged, key);
    const StValue *picked = NULL;
    if (!pick(st_value_get(base, key), ours, theirs, &picked))
        picked = settle(merge, st_value_get_string(mine, "id"), key, ours, theirs);
    if (picked != NULL)
        st_value_set(merged, key, st_value_ref(picked));
    else
        st_value_remove(merged, key);
}

/* NULL if the row is to go. */
static StValue *merge_row(const Merge *merge, const StValue *base, const StValue *mine,
                          const StValue *theirs)
{
    const StValue *picked = NULL;
    bool clean = pick(base, mine, theirs, &picked);
    if (!clean && (mine == NULL || theirs == NULL))
        picked = settle(merge, st_value_get_string(base, "id"), NULL, mine, theirs);
    if (clean || mine == NULL || theirs == NULL)
        return picked != NULL ? st_value_ref(picked) : NULL;
    StValue *merged = st_value_copy(theirs);
    for (uint32_t i = 0; i < mine->length; i++)
        merge_field(merge, merged, mine->members[i].key, base, mine);
    for (uint32_t i = 0; base != NULL && i < base->length; i++)
        if (st_value_get(mine, base->members[i].key) == NULL)
            merge_field(merge, merged, base->members[i].key, base, mine);
    return merged;
}

/* For each position in `base`, where that row is in `rows`, or 0. Rows that kept their ids pair off
 * first, since a row that replaces another lists that one's id among its former ones. */
static StRow *pair_off(const StRowTable *base, const StRowTable *rows, bool *paired)
{
    StRow *partners = g_new0(StRow, base->rows->length + 1);
    for (int renamed = 0; renamed < 2; renamed++) {
        for (uint32_t at = 1; at <= rows->rows->length; at++) {
            const StValue *row = st_row_table_get(rows, (StRow)at);
            const char *id = st_value_get_string(row, "id");
            StRow old = id != NULL && !paired[at] ? st_row_table_match(base, row) : 0;
            if (old == 0 || partners[old] != 0 ||
                (!renamed &&
                 !st_name_equal(st_value_get_string(st_row_table_get(base, old), "id"), id)))
                continue;
            partners[old] = (StRow)at;
            paired[at] = true;
        }
    }
    return partners;
}

static StValue *merge_rows(const Merge *merge, const StValue *base_rows, const StValue *my_rows,
                           const StValue *their_rows)
{
    g_auto(StRowTable) base = {0};
    g_auto(StRowTable) mine = {0};
    g_auto(StRowTable) merged = {0};
    st_row_table_init(&base, base_rows);
    st_row_table_init(&mine, my_rows);
    st_row_table_init(&merged, their_rows);
    g_autofree bool *mine_paired = g_new0(bool, mine.rows->length + 1);
    g_autofree bool *theirs_paired = g_new0(bool, merged.rows->length + 1);
    g_autofree StRow *in_mine = pair_off(&base, &mine, mine_paired);
    g_autofree StRow *in_theirs = pair_off(&base, &merged, theirs_paired);
    uint32_t their_count = merged.rows->length;

    for (uint32_t at = 1; at <= base.rows->length; at++) {
        StValue *row = merge_row(merge, st_row_table_get(&base, (StRow)at),
                                 st_row_table_get(&mine, in_mine[at]),
                                 st_row_table_get(&merged, in_theirs[at]));
        if (row != NULL || in_theirs[at] != 0)
            st_row_table_set(&merged, in_theirs[at], row);
    }
    for (uint32_t at = 1; at <= mine.rows->length; at++) {
        const StValue *row = st_row_table_get(&mine, (StRow)at);
        const char *id = st_value_get_string(row, "id");
        if (mine_paired[at] || id == NULL)
            continue;
        /* They may have added one of the same name. */
        StRow twin = st_row_table_find(&merged, id);
        if (twin > their_count || theirs_paired[twin])
            twin = 0;
        st_row_table_set(&merged, twin,
                         merge_row(merge, NULL, row, st_row_table_get(&merged, twin)));
    }
    return st_row_table_list(&merged);
}

StValue *st_data_merge(const StValue *base, const StValue *mine, const StValue *theirs,
                       bool mine_wins, GPtrArray *clashes)
{
    StValue *merged = st_value_object();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        Merge merge = {mine_wins, clashes, st_registries[registry].name};
        const StValue *old = st_value_get(base, merge.registry);
        const StValue *ours = st_value_get(mine, merge.registry);
        const StValue *other = st_value_get(theirs, merge.registry);
        const StValue *picked = NULL;
        if (!pick(old, ours, other, &picked))
            st_value_add(merged, merge.registry, merge_rows(&merge, old, ours, other));
        else if (picked != NULL)
            st_value_add(merged, merge.registry, st_value_ref(picked));
    }
    return merged;
}
