#include "base/value_print.h"
#include "edit/rebinding.h"
#include "support/support.h"

static void assert_json(const StValue *value, const char *expected)
{
    g_autofree char *json = st_value_to_json(value);
    g_assert_cmpstr(g_strdelimit(json, "\"", '\''), ==, expected);
}

static StDefs *finish(StDataEdit *edit)
{
    g_autoptr(StDataEdit) owned = edit;
    g_autoptr(GError) error = NULL;
    StDefs *defs = st_data_edit_finish(owned, &error);
    g_assert_no_error(error);
    return defs;
}

static StDataEdit *with_put(const StDefs *defs, const char *recipe)
{
    g_autoptr(StValue) row = st_test_json(recipe);
    StDataEdit *edit = st_data_edit_new(defs);
    st_data_edit_put(edit, ST_REGISTRY_RECIPES, row);
    return edit;
}

static const StRecipeDef *recipe_of(const StDefs *defs, const char *id)
{
    StRow row = st_defs_find(defs, ST_REGISTRY_RECIPES, id);
    g_assert_cmpint(row, !=, 0);
    return st_defs_recipe(defs, row);
}

/* The pack's rows in a folder, under `own`. */
static StDefs *in_folder(const char *own)
{
    g_autoptr(StDefs) pack = st_test_defs();
    g_autoptr(GHashTable) pictures = g_hash_table_new(NULL, NULL);
    const StValue *rows = pack->packs->members[0].value;
    g_autoptr(StFolder) folder = st_folder_new("/game/data", rows, rows, pictures);
    g_autoptr(StValue) data = st_test_json(own);
    return st_defs_assemble(&(StLayers){pack->packs, folder, data}, NULL);
}

static void test_keeps_only_what_differs_from_the_pack(void)
{
    g_autoptr(StDefs) pack = st_test_defs();
    g_autoptr(StDefs) changed =
        finish(with_put(pack, "{'id':'cook_meal','label':'Cook a meal','duration_ticks':7}"));
    assert_json(changed->own, "{'recipes':[{'id':'cook_meal','duration_ticks':7}]}");

    StDataEdit *edit = st_data_edit_new(changed);
    st_data_edit_reset(edit, ST_REGISTRY_RECIPES, "cook_meal", "duration_ticks");
    g_autoptr(StDefs) reset = finish(edit);
    assert_json(reset->own, "{}");
}

static void test_a_field_taken_away_gets_its_default(void)
{
    g_autoptr(StDefs) pack = st_test_defs();
    StDataEdit *edit = st_data_edit_new(pack);
    st_data_edit_set(edit, ST_REGISTRY_RECIPES, "cook_meal", "skill", NULL);
    g_autoptr(StDefs) defs = finish(edit);
    assert_json(defs->own, "{'recipes':[{'id':'cook_meal','skill':null}]}");
    g_assert_cmpint(recipe_of(defs, "cook_meal")->skill, ==, 0);
}

static void test_renames_removes_and_brings_back(void)
{
    g_autoptr(StDefs) pack = st_test_defs();
    g_autoptr(StValue) row = st_value_copy(st_defs_pack_row(pack, ST_REGISTRY_RECIPES, "cremate"));
    st_value_set(row, "id", st_value_string("burn"));
    st_value_set(row, "was", st_test_json("['cremate']"));
    StDataEdit *edit = st_data_edit_new(pack);
    st_data_edit_replace(edit, ST_REGISTRY_RECIPES, "cremate", row);
    g_autoptr(StDefs) renamed = finish(edit);
    assert_json(renamed->own, "{'recipes':[{'id':'burn','was':['cremate']}]}");
    g_assert_nonnull(st_defs_pack_row(renamed, ST_REGISTRY_RECIPES, "burn"));

    edit = st_data_edit_new(renamed);
    st_data_edit_remove(edit, ST_REGISTRY_RECIPES, "burn");
    g_autoptr(StDefs) removed = finish(edit);
    assert_json(removed->own, "{'recipes':[{'id':'cremate','removed':true}]}");

    edit = st_data_edit_new(removed);
    st_data_edit_reset(edit, ST_REGISTRY_RECIPES, "cremate", NULL);
    g_autoptr(StDefs) back = finish(edit);
    assert_json(back->own, "{}");
}

static void test_edits_the_folder_and_uncovers_it(void)
{
    g_autoptr(StDefs) before =
        in_folder("{'recipes':[{'id':'cook_meal','duration_ticks':5,'label':'Mine'}]}");
    g_autoptr(StDefs) after = finish(with_put(before, "{'id':'cook_meal','duration_ticks':7}"));
    assert_json(after->own, "{'recipes':[{'id':'cook_meal','label':'Mine'}]}");
    const StValue *stored = st_value_get(after->folder->rows, "recipes")->members[0].value;
    assert_json(st_value_get(stored, "duration_ticks"), "7");
    assert_json(st_value_get(stored, "label"), "'Cook a meal'");
    g_assert_true(st_value_get(after->folder->rows, "items") ==
                  st_value_get(before->folder->rows, "items"));
}

static void test_refuses_a_new_fault(void)
{
    g_autoptr(StDefs) pack = st_test_defs();
    g_autoptr(StDataEdit) edit = with_put(pack, "{'id':'cook_meal','inputs':{'potatoe':1}}");
    g_autoptr(GError) error = NULL;
    g_assert_false(st_data_edit_check(edit, &error));
    st_assert_says(error, "recipes.cook_meal.inputs: there is no \"potatoe\" in items");
}

static void test_mends_one_fault_of_several(void)
{
    g_autoptr(StDefs) broken =
        in_folder("{'recipes':[{'id':'cook_meal','duration_ticks':-1,'skill':'no'}]}");
    g_assert_cmpuint(broken->faults->len, ==, 2);
    StDataEdit *edit = with_put(broken, "{'id':'cook_meal','duration_ticks':7}");
    g_assert_true(st_data_edit_check(edit, NULL));
    g_autoptr(StDefs) better = finish(edit);
    g_assert_cmpuint(better->faults->len, ==, 1);
    g_assert_nonnull(st_defs_find_fault(better, ST_REGISTRY_RECIPES, "cook_meal", "skill"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/data-edit/keeps-only-what-differs-from-the-pack",
                    test_keeps_only_what_differs_from_the_pack);
    g_test_add_func("/data-edit/a-field-taken-away-gets-its-default",
                    test_a_field_taken_away_gets_its_default);
    g_test_add_func("/data-edit/renames-removes-and-brings-back",
                    test_renames_removes_and_brings_back);
    g_test_add_func("/data-edit/edits-the-folder-and-uncovers-it",
                    test_edits_the_folder_and_uncovers_it);
    g_test_add_func("/data-edit/refuses-a-new-fault", test_refuses_a_new_fault);
    g_test_add_func("/data-edit/mends-one-fault-of-several", test_mends_one_fault_of_several);
    return g_test_run();
}
