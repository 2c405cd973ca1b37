#include "app/inspector/need_buttons.h"

#include "world/pawns.h"

#include <glib/gi18n.h>

typedef struct {
    StEditor *editor;
    StKey pawn;
    StJobKind job;
} Errand;

static void send_off(const Errand *errand)
{
    st_editor_finish_typing(errand->editor);
    const StWorld *world = st_editor_get_world(errand->editor);
    const StPawn *pawn = st_world_pawn_keyed(world, errand->pawn);
    if (pawn != NULL)
        st_editor_do(errand->editor, "order", NULL,
                     st_value_object_of("pawn", st_value_string(st_world_text(world, pawn->name)),
                                        "job", st_value_string(st_job_names[errand->job]), NULL));
}

static void add_button(GtkWidget *box, const char *label, Errand errand)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text",
                                     _("Drop the present job, however high the need is"), NULL);
    Errand *kept = g_memdup2(&errand, sizeof errand);
    g_object_set_data_full(G_OBJECT(button), "st-errand", kept, g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(send_off), kept);
    gtk_box_append(GTK_BOX(box), button);
}

GtkWidget *st_need_buttons_new(StEditor *editor, StKey pawn)
{
    const StDefs *defs = st_editor_get_world(editor)->defs;
    StRow sleep = defs->digest.need_with[ST_REMEDY_SLEEP];
    bool thirsts = defs->digest.need_with[ST_REMEDY_WATER] != 0;
    if (!thirsts && st_defs_need(defs, sleep)->remedy_ticks == 0)
        return NULL;
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
    if (thirsts)
        add_button(box, _("Go Drink"), (Errand){editor, pawn, ST_JOB_DRINK});
    if (sleep != 0)
        add_button(box, _("Go Sleep"), (Errand){editor, pawn, ST_JOB_SLEEP});
    return box;
}
