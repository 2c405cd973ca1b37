/* The Data panel, worked with the pointer and the keys alone. */
#include "app/data/data_panel.h"
#include "app/data/row_form.h"
#include "app/data/row_list.h"
#include "app/fields/duration.h"
#include "app/fields/picker.h"
#include "base/value_print.h"
#include "gui/camp.h"
#include "gui/editing.h"
#include "io/colony_file.h"
#include "io/data_folder.h"
#include "io/png_bands.h"

/* Opening a window takes longer than most of these tests, so they share one. */
static StWindow *window;
static StDataPanel *panel;

static void begin_at(StRegistry registry, const char *id)
{
    if (window == NULL)
        window = gui_open_window();
    gtk_widget_grab_focus(gui_find_type(window, ST_TYPE_MAP_AREA));
    pitch_camp(window);
    st_show_data_row(GTK_WIDGET(window), registry, id);
    panel = ST_DATA_PANEL(gui_find_type(window, ST_TYPE_DATA_PANEL));
}

/* `path` is the names of widgets within each other, with slashes between. It scrolls there. */
static GtkWidget *field(const char *path)
{
    GtkWidget *widget = gui_find_type(panel, ST_TYPE_ROW_FORM);
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    for (char **name = names; *name != NULL; name++)
        widget = gui_find_named(widget, *name);
    GtkWidget *scroller = gui_find_named(panel, "form-scroller");
    GtkAdjustment *down = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    gui_settle();
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(widget, scroller, &bounds));
    double top = gtk_adjustment_get_value(down) + bounds.origin.y;
    gtk_adjustment_clamp_page(down, top, top + bounds.size.height);
    gui_settle();
    return widget;
}

static void type_into(const char *path, const char *text)
{
    gui_click(gui_find_type(field(path), GTK_TYPE_TEXT));
    gui_key("ctrl+a");
    gui_type(text);
}

static void search_and_pick(GtkWidget *picker, const char *text)
{
    gui_click(gui_find_type(picker, GTK_TYPE_MENU_BUTTON));
    GtkWidget *popover = gui_find_type(picker, GTK_TYPE_POPOVER);
    gui_type(text);
    GUI_WAIT_FOR(!gtk_widget_get_mapped(popover));
}

static void click_and_pick(GtkWidget *picker, const char *label)
{
    gui_click(gui_find_type(picker, GTK_TYPE_MENU_BUTTON));
    GtkWidget *popover = gui_find_type(picker, GTK_TYPE_POPOVER);
    gui_click(gui_find_label(popover, label));
    GUI_WAIT_FOR(!gtk_widget_get_mapped(popover));
    /* GTK loses a click where the list was, if the pointer gets there in one jump as no hand does.
     */
    gui_point(GTK_WIDGET(panel), 2, 2);
}

static bool has_row(StRegistry registry, const char *id)
{
    return st_editor_get_row(editor_of(window), registry, id) != NULL;
}

static void answer_name_dialog(const char *text, const char *button)
{
    gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    gui_type(text);
    gui_answer(window, button);
}

static void add_row(const char *name)
{
    gui_click(gui_find_action(panel, "win.add-row"));
    answer_name_dialog(name, "Add");
    gui_find_label(panel, name);
}

static bool is_set_to(StRegistry registry, const char *id, const char *key, const char *json)
{
    g_autoptr(StValue) wanted = json != NULL ? st_test_json(json) : NULL;
    return st_value_equal(st_value_get(st_editor_get_row(editor_of(window), registry, id), key),
                          wanted);
}

static int64_t ask_at(StTick tick, const char *expression)
{
    gui_seek(window, tick);
    return st_test_ask(gui_world(window), expression);
}

static GtkWidget *find_cell(GtkWidget *widget, const char *text)
{
    if (GTK_IS_INSCRIPTION(widget))
        return g_strcmp0(gtk_inscription_get_text(GTK_INSCRIPTION(widget)), text) == 0 ? widget
                                                                                       : NULL;
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
         child = gtk_widget_get_next_sibling(child))
        found = find_cell(child, text);
    return found;
}

static void click_row(const char *title)
{
    gui_settle();
    gui_click(find_cell(gui_find_type(panel, ST_TYPE_ROW_LIST), title));
}

static void test_new_recipe_is_made(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    add_row("Mash");
    search_and_pick(field("workbench_type"), "hearth\r");
    search_and_pick(field("add-inputs"), "potato\r");
    gui_type("3\r");
    search_and_pick(field("add-outputs"), "meal\r");
    gui_type("2\r");
    click_and_pick(field("skill"), "Cooking");
    type_into("duration_ticks", "0.5h\r");
    GUI_WAIT_FOR(is_set_to(ST_REGISTRY_RECIPES, "mash", "duration_ticks", "600"));
    gui_find_label(panel, "600 ticks");

    run(window, "{'do':'place','what':'potato','count':10,'at':[6,4]}");
    run(window, "{'do':'bill','at':[8,2],'recipe':'mash','mode':'count','count':2}");
    g_assert_cmpint(ask_at(3 * ST_TICKS_PER_HOUR, "total(\"meal\")"), ==, 4);
    g_assert_cmpint(st_test_ask(gui_world(window), "total(\"potato\")"), ==, 4);
}

static void test_new_thought_is_had(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    int64_t usual = ask_at(1000, "mood(\"Ada\")");
    search_and_pick(gui_find_named(panel, "registry"), "thoughts\r");
    add_row("Glad");
    type_into("modifier", "+7\r");
    type_into("when", "me == \"Ada\" and tick > 500\r");
    GUI_WAIT_FOR(gui_shows(field("when"), "Now, for"));
    g_assert_false(ask_at(400, "has_thought(\"Ada\", \"glad\")"));
    g_assert_cmpint(ask_at(1000, "mood(\"Ada\")"), ==, usual + 7);
    g_assert_false(st_test_ask(gui_world(window), "has_thought(\"Bram\", \"glad\")"));
}

static void test_new_event_fires(void)
{
    begin_at(ST_REGISTRY_EVENTS, "no_beds");
    run(window, "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':1}}");
    add_row("Ore");
    click_and_pick(field("trigger"), "While its condition holds");
    GUI_WAIT_FOR(gui_shows(field("trigger"), "needs a condition"));
    g_assert_true(is_set_to(ST_REGISTRY_EVENTS, "ore", "trigger", NULL));
    type_into("when", "day > 1\r");
    GUI_WAIT_FOR(is_set_to(ST_REGISTRY_EVENTS, "ore", "trigger", "'state'"));
    click_and_pick(field("trigger"), "Once, from its first day");
    type_into("min_day", "2\r");

    gui_click(field("add-choices"));
    gui_click(field("choices[0]/add-effects"));
    search_and_pick(field("choices[0]/effects[0]/do"), "give\r");
    g_assert_false(gui_shows(field("choices[0]/effects[0]"), "Creature"));
    search_and_pick(field("choices[0]/effects[0]/item"), "iron_ore\r");
    type_into("choices[0]/effects[0]/amount", "9\r");
    GUI_WAIT_FOR(
        is_set_to(ST_REGISTRY_EVENTS, "ore", "choices",
                  "[{'id':'choice_1','effects':[{'do':'give','item':'iron_ore','amount':9}]}]"));
    g_assert_cmpint(ask_at(ST_TICKS_PER_DAY / 2, "total(\"iron_ore\")"), ==, 0);
    g_assert_cmpint(ask_at(ST_TICKS_PER_DAY + 100, "fired(\"ore\")"), ==, 1);
    g_assert_cmpint(st_test_ask(gui_world(window), "total(\"iron_ore\")"), ==, 9);

    gui_click(field("add-choices"));
    gui_click(field("choices[1]/raise"));
    gui_click(field("choices[1]/id"));
    gui_click(gui_find_named(gtk_widget_get_last_child(field("choices[1]")), "remove"));
    GUI_WAIT_FOR(is_set_to(ST_REGISTRY_EVENTS, "ore", "choices", "[{'id':'choice_2'}]"));
}

static void test_typed_value_keeps_to_its_row(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    g_autofree char *path = gui_path("camp.colony");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    st_editor_set_file(editor_of(window), "camp", file);
    g_autofree char *before = gui_document_text(window);
    type_into("min_skill_required", "4");
    click_row("Bake bread");
    type_into("label", "Loaf");
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    gui_key("ctrl+s");
    GUI_WAIT_FOR(g_file_query_exists(file, NULL) && !st_document_is_modified(gui_document(window)));
    g_autoptr(StScenario) saved = st_colony_load(file, NULL);
    g_autofree char *recipes = st_value_to_json(st_value_get(saved->start->defs->own, "recipes"));
    g_assert_cmpstr(recipes, ==,
                    "[{\"id\":\"cook_meal\",\"min_skill_required\":4},"
                    "{\"id\":\"bake_bread\",\"label\":\"Loaf\"}]");
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(window)) == focus);
    gui_key("ctrl+z ctrl+z");
    g_autofree char *after = gui_document_text(window);
    g_assert_cmpstr(after, ==, before);
}

static void test_refused_value_says_why_and_holds_up_no_other(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    type_into("min_skill_required", "11\r");
    gui_find_label(field("min_skill_required"), "11 is too high; use 0 to 10");
    type_into("duration_ticks", "1 h\r");
    GUI_WAIT_FOR(is_set_to(ST_REGISTRY_RECIPES, "cook_meal", "duration_ticks", "1200"));
    g_assert_true(gui_shows(field("min_skill_required"), "too high"));
    gui_click(gui_find_action(panel, "data.discard"));
    GUI_WAIT_FOR(!gui_shows(panel, "too high"));
    gui_click(field("reset-duration_ticks"));
    GUI_WAIT_FOR(st_value_get(gui_world(window)->defs->own, "recipes") == NULL);
}

static void test_refused_value_is_not_lost_silently(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    g_autofree char *path = gui_path("camp.colony");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    st_editor_set_file(editor_of(window), "camp", file);
    type_into("min_skill_required", "11");
    gui_key("ctrl+s");
    GUI_WAIT_FOR(gui_shows(window, "Not changed: recipes.cook_meal.min_skill_required"));
    g_assert_false(st_document_is_modified(gui_document(window)));
    gui_key("ctrl+w");
    g_assert_true(gui_shows(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "11 is too high"));
    gui_answer(window, "Cancel");
    g_assert_nonnull(st_data_panel_get_refusal(panel));

    run(window, "{'do':'place','what':'wood','at':[6,4]}");
    gui_key("ctrl+w");
    gui_answer(window, "Discard");
    gui_find_label(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "Save Changes?");
    gui_answer(window, "Cancel");
    g_assert_null(st_data_panel_get_refusal(panel));
}

static void test_list_gets_its_width_back(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    GtkWidget *list = gui_find_type(panel, ST_TYPE_ROW_LIST);
    gui_settle();
    int width = gtk_widget_get_width(list);
    int panel_width = gtk_widget_get_width(GTK_WIDGET(panel));
    gui_key("shift+F4");
    GUI_WAIT_FOR(gtk_widget_get_width(GTK_WIDGET(panel)) > panel_width);
    gui_settle();
    gui_key("shift+F4");
    GUI_WAIT_FOR(gtk_widget_get_width(GTK_WIDGET(panel)) == panel_width);
    GUI_WAIT_FOR(gtk_widget_get_width(list) == width);

    /* The live preview squeezes it. */
    ask_at(10, "tick");
    st_editor_set_mode(editor_of(window), ST_MODE_DESIGN);
    GUI_WAIT_FOR(gtk_widget_get_width(list) < width);
    GtkWidget *row = gtk_widget_get_parent(find_cell(list, "Bake bread"));
    GUI_WAIT_FOR(gtk_widget_get_width(row) <= gtk_widget_get_width(list));
    st_editor_set_mode(editor_of(window), ST_MODE_PLAY);
    GUI_WAIT_FOR(gtk_widget_get_width(list) == width);
}

static void test_many_rows_take_only_what_was_changed(void)
{
    begin_at(ST_REGISTRY_WALLS, "wood_wall");
    click_row("Wood wall");
    gui_key("ctrl+a");
    gui_find_label(panel, "A change goes to all of them");
    guint step = st_document_get_step(gui_document(window));
    g_autoptr(StDefs) before = st_defs_ref(gui_world(window)->defs);
    type_into("cue/accent", "#102030\r");
    GUI_WAIT_FOR(st_document_get_step(gui_document(window)) == step + 1);
    ST_ROWS_FOREACH (row, before, ST_REGISTRY_WALLS) {
        const StCue *cue = &st_defs_wall(gui_world(window)->defs, row)->def.cue;
        g_assert_cmphex(cue->accent, ==, 0x102030);
        g_assert_cmphex(cue->color, ==, st_defs_wall(before, row)->def.cue.color);
        g_assert_cmpint(cue->shape, ==, st_defs_wall(before, row)->def.cue.shape);
    }
    gtk_widget_activate_action(GTK_WIDGET(window), "win.reset-rows", NULL);
    g_assert_null(st_value_get(gui_world(window)->defs->own, "walls"));
}

static void test_row_is_found_renamed_and_replaced(void)
{
    begin_at(ST_REGISTRY_ITEMS, "wood");
    run(window, "{'do':'place','what':'flour','count':5,'at':[6,4]}");
    gui_click(gui_find_named(panel, "search-rows"));
    gui_type("FLOU\r");
    gui_find_label(panel, "flour");
    gui_key("F2");
    answer_name_dialog("dust", "Rename");
    gui_find_label(panel, "dust");
    g_assert_true(is_set_to(ST_REGISTRY_ITEMS, "dust", "was", "['flour']"));

    gui_click(gui_find_action(panel, "win.delete-rows"));
    GtkWindow *dialog = gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    gui_find_label(dialog, "Recipes: Bake bread");
    g_assert_false(adw_message_dialog_get_response_enabled(ADW_MESSAGE_DIALOG(dialog), "delete"));
    search_and_pick(gui_find_type(dialog, ST_TYPE_PICKER), "potato\r");
    gui_answer(window, "Delete");
    g_assert_false(has_row(ST_REGISTRY_ITEMS, "dust"));
    g_assert_cmpint(st_test_ask(gui_world(window), "items_at(6, 4, \"potato\")"), ==, 5);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.undo", NULL);

    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_ITEMS, "dust");
    gtk_widget_activate(gtk_widget_get_ancestor(gui_find_label(panel, "Recipes: Bake bread"),
                                                GTK_TYPE_LIST_BOX_ROW));
    gui_find_label(panel, "bake_bread");
    gui_click(gui_find_action(panel, "win.duplicate-row"));
    gui_answer(window, "Duplicate");
    g_assert_true(is_set_to(ST_REGISTRY_RECIPES, "bake_bread_copy", "workbench_type", "'hearth'"));
}

static void test_invalid_row_is_mended(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    g_autofree char *path = gui_path("broken.colony");
    g_autofree char *sound = gui_document_text(window);
    g_autoptr(GString) text = g_string_new(sound);
    g_string_replace(
        text, "\"tuning\"",
        "\"recipes\":[{\"id\":\"soup\",\"skill\":\"cookery\",\"inputs\":5}],\"tuning\"", 1);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    st_editor_open(editor_of(window), st_colony_open(file, NULL, NULL), "broken", NULL);
    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_RECIPES, "soup");
    g_assert_true(gui_shows(field("skill"), "\"cookery\""));
    click_and_pick(field("skill"), "Cooking");
    GUI_WAIT_FOR(gui_world(window)->defs->faults->len == 1);
    search_and_pick(field("add-inputs"), "meat\r");
    GUI_WAIT_FOR(gui_world(window)->defs->faults->len == 0);
}

static void test_csv_goes_out_and_comes_back(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    g_autofree char *path = gui_path("recipes.csv");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.export-csv", NULL);
    gui_choose(window, path);
    g_autofree char *csv = NULL;
    GUI_WAIT_FOR(g_file_get_contents(path, &csv, NULL, NULL));
    g_autoptr(GString) edited = g_string_new(csv);
    g_assert_cmpuint(g_string_replace(edited, "Bake bread", "Loaf", 0), ==, 1);
    g_assert_true(g_file_set_contents(path, edited->str, -1, NULL));
    gtk_widget_activate_action(GTK_WIDGET(window), "win.import-csv", NULL);
    gui_choose(window, path);
    GUI_WAIT_FOR(is_set_to(ST_REGISTRY_RECIPES, "bake_bread", "label", "'Loaf'"));
}

static void test_picture_is_copied_into_the_folder(void)
{
    begin_at(ST_REGISTRY_THINGS, "crate");
    g_autofree char *path = gui_path("data");
    bool made;
    g_autoptr(StFolder) folder = st_data_folder_obtain(gui_world(window)->defs, path, &made, NULL);
    StWorld *start = st_data_folder_adopt(gui_world(window), folder, made, NULL);
    st_editor_open(editor_of(window), st_scenario_new(start), "camp", NULL);
    g_autoptr(GBytes) png = st_png_encode(cairo_image_surface_create(CAIRO_FORMAT_RGB24, 8, 8));
    g_autofree char *source = gui_path("box.png");
    g_assert_true(g_file_set_contents(source, g_bytes_get_data(png, NULL),
                                      (gssize)g_bytes_get_size(png), NULL));

    gui_click(gui_find_action(field("cue/image"), "win.choose-picture"));
    gui_choose(window, source);
    gui_find_label(field("cue/image"), "box.png");
    const StDefs *defs = gui_world(window)->defs;
    const StCue *cue =
        &st_defs_thing(defs, st_defs_find(defs, ST_REGISTRY_THINGS, "crate"))->def.cue;
    g_assert_true(g_bytes_equal(st_defs_picture(defs, cue), png));
    g_autofree char *copy = gui_path("data/box.png");
    g_assert_true(g_file_test(copy, G_FILE_TEST_IS_REGULAR));
}

/* Merely looking must change nothing. */
static void test_every_registry_has_a_form(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    uint64_t revision = st_document_get_revision(gui_document(window));
    const StDefs *defs = gui_world(window)->defs;
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const char *id = st_defs_id(defs, registry, st_defs_count(defs, registry));
        if (id == NULL)
            continue;
        st_show_data_row(GTK_WIDGET(window), registry, id);
        g_assert_cmpstr(st_data_panel_get_ids(panel)[0], ==, id);
        gui_find_named(panel, "label");
    }
    st_editor_finish_typing(editor_of(window));
    g_assert_cmpuint(st_document_get_revision(gui_document(window)), ==, revision);
    gui_close_window(g_steal_pointer(&window));
}

static void test_a_window_closes_on_a_sorted_table(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    GtkWidget *table = gui_find_type(panel, GTK_TYPE_COLUMN_VIEW);
    gui_click(gui_find_label(table, "Name"));
    g_assert_cmpint(gtk_sorter_get_order(gtk_column_view_get_sorter(GTK_COLUMN_VIEW(table))), !=,
                    GTK_SORTER_ORDER_NONE);
    g_object_add_weak_pointer(G_OBJECT(table), (gpointer *)&table);
    gui_close_window(g_steal_pointer(&window));
    gui_wait_until_freed((gpointer *)&table);
}

static void test_times_read_as_they_are_written(void)
{
    static const struct {
        const char *text;
        int64_t ticks; /* Or -1 if it is refused. */
    } cases[] = {{"200", 200},       {"2d", 57600},  {" 1.5 Hours ", 1800}, {"1h30m", 1800},
                 {"3 mins 1 t", 61}, {"1 h 30", -1}, {"5 weeks", -1},       {"-1 h", -1},
                 {"", -1},           {"nan", -1},    {"1e30", -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int64_t ticks = -1;
        g_assert_true(st_duration_read(cases[i].text, &ticks, NULL) == (cases[i].ticks >= 0));
        g_assert_cmpint(ticks, ==, cases[i].ticks);
    }
    for (int64_t ticks = 0; ticks < ST_MAX_DURATION_TICKS; ticks += 997) {
        g_autofree char *text = st_duration_write(ticks);
        int64_t read = -1;
        st_duration_read(text, &read, NULL);
        g_assert_cmpint(read, ==, ticks);
    }
}

static void test_a_long_form_folds_what_a_row_leaves_out(void)
{
    begin_at(ST_REGISTRY_THINGS, "table");
    GtkWidget *form = gui_find_type(panel, ST_TYPE_ROW_FORM);
    GUI_WAIT_FOR(gui_shows(form, "Eaten at"));
    g_assert_false(gui_shows(form, "Light radius") || gui_shows(form, "Kind of machine"));

    /* What differs from the pack stays in view, though it is at its default. */
    gui_click(gui_find_type(field("table"), GTK_TYPE_CHECK_BUTTON));
    GUI_WAIT_FOR(!is_set_to(ST_REGISTRY_THINGS, "table", "table", "true"));
    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_THINGS, "bed");
    GUI_WAIT_FOR(!gui_shows(form, "Eaten at"));
    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_THINGS, "table");
    field("reset-table");

    gui_click(field("all-fields"));
    GUI_WAIT_FOR(gui_shows(form, "Light radius") && gui_shows(form, "Kind of machine"));
    g_assert_false(gui_shows(form, "Work rate"));
    click_and_pick(field("machine/kind"), "Processor");
    type_into("machine/target", "5\r");
    GUI_WAIT_FOR(
        is_set_to(ST_REGISTRY_THINGS, "table", "machine", "{'kind':'processor','target':5}"));
    click_and_pick(field("machine/kind"), "None");
    GUI_WAIT_FOR(!gui_shows(form, "Work rate"));
    g_assert_null(st_row_form_get_refusal(ST_ROW_FORM(form)));
    gui_click(field("all-fields"));
    GUI_WAIT_FOR(!gui_shows(form, "Light radius"));
}

static void test_a_click_elsewhere_frees_the_keys(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    st_window_show_panel(window, "timeline");
    GtkWidget *map = gui_find_type(window, ST_TYPE_MAP_AREA);
    GtkWidget *controls[] = {
        gui_find_action(window, "win.tool::select"), gui_find_action(window, "win.mode::play"),
        gui_find_action(window, "win.step-forward"), st_window_get_panel(window, "timeline")};
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
        g_autofree char *level = g_strdup_printf("%zu", i + 1);
        type_into("min_skill_required", level);
        gui_click(controls[i]);
        GUI_WAIT_FOR(is_set_to(ST_REGISTRY_RECIPES, "cook_meal", "min_skill_required", level));
        GUI_WAIT_FOR(gtk_widget_is_focus(map) ||
                     gtk_widget_is_ancestor(gtk_window_get_focus(GTK_WINDOW(window)), controls[i]));
    }
    gui_key("r");
    GUI_WAIT_FOR(tools_of(window)->tool == ST_TOOL_RECTANGLE);
}

static void test_a_short_list_starts_on_its_value(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    const StDefs *defs = gui_world(window)->defs;
    StRow present = st_defs_find(defs, ST_REGISTRY_SKILLS, "crafting");
    g_autofree char *before =
        g_strdup_printf("'%s'", st_defs_id(defs, ST_REGISTRY_SKILLS, present - 1));
    click_and_pick(field("skill"), "Crafting");
    GUI_WAIT_FOR(is_set_to(ST_REGISTRY_RECIPES, "cook_meal", "skill", "'crafting'"));
    gui_click(gui_find_type(field("skill"), GTK_TYPE_MENU_BUTTON));
    gui_find_label(gui_find_type(field("skill"), GTK_TYPE_POPOVER), "Crafting");
    gui_key("Up Return");
    GUI_WAIT_FOR(is_set_to(ST_REGISTRY_RECIPES, "cook_meal", "skill", before));
}

static GtkStringList *offers_of(const char *path)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    g_signal_emit_by_name(gui_find_type(field(path), ST_TYPE_PICKER), "listing", names);
    return names;
}

static void test_the_likely_choices_come_first(void)
{
    begin_at(ST_REGISTRY_RECIPES, "cook_meal");
    g_autoptr(GtkStringList) things = offers_of("workbench_type");
    g_assert_cmpstr(gtk_string_list_get_string(things, 1), ==, "hearth");
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(things)), ==,
                     1 + st_defs_count(gui_world(window)->defs, ST_REGISTRY_THINGS));

    begin_at(ST_REGISTRY_THINGS, "bed");
    g_autoptr(GtkStringList) for_things = offers_of("cue/shape");
    g_assert_cmpstr(gtk_string_list_get_string(for_things, 0), ==, "door");
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(for_things)), ==, ST_SHAPE_COUNT);
    begin_at(ST_REGISTRY_ITEMS, "wood");
    g_autoptr(GtkStringList) for_items = offers_of("cue/shape");
    g_assert_cmpstr(gtk_string_list_get_string(for_items, 0), ==, "logs");
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/data/new-recipe-is-made", test_new_recipe_is_made);
    g_test_add_func("/data/new-thought-is-had", test_new_thought_is_had);
    g_test_add_func("/data/new-event-fires", test_new_event_fires);
    g_test_add_func("/data/typed-value-keeps-to-its-row", test_typed_value_keeps_to_its_row);
    g_test_add_func("/data/refused-value-says-why-and-holds-up-no-other",
                    test_refused_value_says_why_and_holds_up_no_other);
    g_test_add_func("/data/many-rows-take-only-what-was-changed",
                    test_many_rows_take_only_what_was_changed);
    g_test_add_func("/data/row-is-found-renamed-and-replaced",
                    test_row_is_found_renamed_and_replaced);
    g_test_add_func("/data/refused-value-is-not-lost-silently",
                    test_refused_value_is_not_lost_silently);
    g_test_add_func("/data/list-gets-its-width-back", test_list_gets_its_width_back);
    g_test_add_func("/data/invalid-row-is-mended", test_invalid_row_is_mended);
    g_test_add_func("/data/csv-goes-out-and-comes-back", test_csv_goes_out_and_comes_back);
    g_test_add_func("/data/picture-is-copied-into-the-folder",
                    test_picture_is_copied_into_the_folder);
    g_test_add_func("/data/a-long-form-folds-what-a-row-leaves-out",
                    test_a_long_form_folds_what_a_row_leaves_out);
    g_test_add_func("/data/every-registry-has-a-form", test_every_registry_has_a_form);
    g_test_add_func("/data/a-window-closes-on-a-sorted-table",
                    test_a_window_closes_on_a_sorted_table);
    g_test_add_func("/data/times-read-as-they-are-written", test_times_read_as_they_are_written);
    g_test_add_func("/data/a-click-elsewhere-frees-the-keys",
                    test_a_click_elsewhere_frees_the_keys);
    g_test_add_func("/data/a-short-list-starts-on-its-value",
                    test_a_short_list_starts_on_its_value);
    g_test_add_func("/data/the-likely-choices-come-first", test_the_likely_choices_come_first);
    return g_test_run();
}
