#include "app/packs/pack_chooser.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

static const struct {
    const char *title, *adds;
} blurbs[ST_OPTIONAL_PACKS] = {
    {N_("Frontier"), N_("Thirst, fast needs and quick steps")},
    {N_("Wildlife"), N_("Livestock, game, raiders and foraging")},
    {N_("Survival"), N_("Tools, inventories, warmth and shelter")},
    {N_("Industry"), N_("Machines, fuel, wear and time away")},
};

struct _StPackChooser {
    GtkGrid parent_instance;
    GtkCheckButton *checks[ST_OPTIONAL_PACKS];
};
G_DEFINE_FINAL_TYPE(StPackChooser, st_pack_chooser, GTK_TYPE_GRID)

static void on_toggled(StPackChooser *self)
{
    g_signal_emit_by_name(self, "changed");
}

StPackChooser *st_pack_chooser_new(StPackSet packs, bool described)
{
    StPackChooser *self = g_object_new(ST_TYPE_PACK_CHOOSER, "column-spacing", 12, NULL);
    GtkGrid *grid = GTK_GRID(self);
    for (int i = 0; i < ST_OPTIONAL_PACKS; i++) {
        self->checks[i] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(blurbs[i].title), "active",
                                       packs >> i & 1, "tooltip-text",
                                       described ? NULL : _(blurbs[i].adds), NULL);
        g_signal_connect_swapped(self->checks[i], "toggled", G_CALLBACK(on_toggled), self);
        gtk_grid_attach(grid, GTK_WIDGET(self->checks[i]), described ? 0 : i, described ? i : 0, 1,
                        1);
        if (described)
            gtk_grid_attach(grid, GTK_WIDGET(st_label_new(_(blurbs[i].adds), "dim-label")), 1, i, 1,
                            1);
    }
    return self;
}

StPackSet st_pack_chooser_get_packs(StPackChooser *self)
{
    StPackSet packs = 0;
    for (int i = 0; i < ST_OPTIONAL_PACKS; i++)
        packs |= (StPackSet)gtk_check_button_get_active(self->checks[i]) << i;
    return packs;
}

static void st_pack_chooser_class_init(StPackChooserClass *klass G_GNUC_UNUSED)
{
    g_signal_new("changed", ST_TYPE_PACK_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void st_pack_chooser_init(StPackChooser *self G_GNUC_UNUSED)
{
}
