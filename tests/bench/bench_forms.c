/* Times the Data panel with as many recipes as a registry may have, and with the built-in few. It
 * needs tests/gui/on-own-display. */
#include "app/data/data_panel.h"
#include "app/data/row_list.h"
#include "base/bounds.h"
#include "bench/window_timing.h"
#include "support/support.h"
#include "timeline/document_data.h"

#include <stdio.h>

static double began_ms, worst_ms;

/* A step lasts until its frame has been drawn. */
static void end_step(void)
{
    gui_settle();
    double ended_ms = clock_ms(CLOCK_THREAD_CPUTIME_ID);
    worst_ms = MAX(worst_ms, ended_ms - began_ms);
    began_ms = ended_ms;
}

static void report(const char *what)
{
    if (what != NULL)
        printf("  %-28s %8.1f ms\n", what, worst_ms);
    /* The other panels catch up before the next step is timed. */
    count_wake_ups(1000);
    worst_ms = 0;
    began_ms = clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

static void fill_recipes(StDocument *document)
{
    g_autoptr(StDataEdit) edit = st_document_begin_data_edit(document);
    for (int i = st_defs_count(st_data_edit_defs(edit), ST_REGISTRY_RECIPES); i < ST_MAX_ROWS;
         i++) {
        g_autofree char *json = g_strdup_printf(
            "{'id':'dish%d','label':'Dish %d','workbench_type':'hearth','skill':'cooking',"
            "'inputs':{'potato':%d},'outputs':{'meal':1}}",
            i, i * 7919 % ST_MAX_ROWS, i % 9 + 2);
        g_autoptr(StValue) row = st_test_json(json);
        st_data_edit_put(edit, ST_REGISTRY_RECIPES, row);
    }
    g_assert_true(st_document_edit_data(document, edit, "Fill", NULL));
}

static void type(GtkEditable *field, const char *const *texts)
{
    for (; *texts != NULL; texts++) {
        gtk_editable_set_text(field, *texts);
        end_step();
    }
}

static void time_panel(StWindow *window)
{
    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_NEEDS, "hunger");
    report(NULL);
    printf("%d recipes, the slowest step of each\n",
           st_defs_count(gui_world(window)->defs, ST_REGISTRY_RECIPES));
    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_RECIPES, "cook_meal");
    end_step();
    report("Turning to the registry");

    GtkWidget *panel = gui_find_type(window, ST_TYPE_DATA_PANEL);
    GtkColumnView *table = GTK_COLUMN_VIEW(gui_find_type(panel, GTK_TYPE_COLUMN_VIEW));
    GtkAdjustment *down = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(table));
    for (int i = 0; i < 100; i++) {
        gtk_adjustment_set_value(down, i * 90);
        end_step();
    }
    report("Scrolling three rows");
    for (int i = 0; i < 20; i++) {
        gtk_adjustment_set_value(down, gtk_adjustment_get_upper(down) * i / 20);
        end_step();
    }
    report("Dragging the scroll bar");
    type(GTK_EDITABLE(gui_find_named(panel, "search-rows")),
         (const char *const[]){"d", "di", "dish", "dish 4", "dish 42", "dish 4", "", NULL});
    report("A key in the search");
    g_autoptr(GtkColumnViewColumn) name =
        g_list_model_get_item(gtk_column_view_get_columns(table), 0);
    gtk_column_view_sort_by_column(table, name, GTK_SORT_ASCENDING);
    end_step();
    report("Sorting by name");
    type(GTK_EDITABLE(gui_find_type(gui_find_named(panel, "label"), GTK_TYPE_ENTRY)),
         (const char *const[]){"S", "St", "Ste", "Stew", NULL});
    report("A key in a field");
    st_editor_finish_typing(st_window_get_editor(window));
    end_step();
    report("Enter in that field");
}

static void run(void)
{
    StWindow *window = gui_open_window();
    time_panel(window);
    st_document_undo(gui_document(window));
    fill_recipes(gui_document(window));
    time_panel(window);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/forms", run);
    return g_test_run();
}
