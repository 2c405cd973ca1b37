#include "app/fields/shape_choice.h"

#include "app/texture.h"
#include "art/icon.h"
#include "art/shapes.h"

static StFieldControl *cue_control(StFieldControl *shape)
{
    return ST_FIELD_CONTROL(
        gtk_widget_get_ancestor(gtk_widget_get_parent(GTK_WIDGET(shape)), ST_TYPE_FIELD_CONTROL));
}

/* ST_REGISTRY_COUNT if its rows aren't drawn. */
static StRegistry registry_of(StFieldControl *shape)
{
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        if (st_registries[registry].type == cue_control(shape)->within)
            return (StRegistry)registry;
    return ST_REGISTRY_COUNT;
}

static bool suits(StShape shape, StRegistry registry)
{
    switch (st_shapes[shape].family) {
    case ST_FAMILY_SURFACE:
        return (int)registry < ST_ROW_LAYER_COUNT;
    case ST_FAMILY_GOODS:
    case ST_FAMILY_BULK:
        return registry == ST_REGISTRY_ITEMS;
    case ST_FAMILY_CREATURE:
        return registry == ST_REGISTRY_CREATURES;
    default:
        return registry == ST_REGISTRY_THINGS;
    }
}

static void list_shapes(StFieldControl *self, GtkStringList *names)
{
    StRegistry registry = registry_of(self);
    for (int suited = 1; suited >= 0; suited--)
        for (StShape shape = 0; shape < ST_SHAPE_COUNT; shape++)
            if (suits(shape, registry) == suited)
                gtk_string_list_append(names, self->field->choices[shape]);
}

/* Its default, if the form holds none that can be read. */
static void read_colour(StFieldControl *self, const char *name, uint32_t *colour)
{
    const StField *field = st_record_find_field(&st_cue_type, name, NULL);
    const StValue *value = st_value_get(cue_control(self)->value, name);
    StFieldContext context = st_defs_context(st_control_defs(self));
    if (value == NULL || !st_field_read(field, colour, value, &context, NULL))
        *colour = (uint32_t)field->initial;
}

static void picture_shape(StFieldControl *self, GtkImage *image, const char *name)
{
    StRegistry registry = registry_of(self);
    if (registry == ST_REGISTRY_COUNT)
        return;
    StCue cue = {0};
    while (!g_str_equal(self->field->choices[cue.shape], name))
        cue.shape++;
    read_colour(self, "color", &cue.color);
    read_colour(self, "accent", &cue.accent);
    st_image_take_icon(image, st_icon_cue(&cue, registry, st_image_pixels(image)));
    gtk_widget_show(GTK_WIDGET(image));
}

void st_shape_choice_attach(StFieldControl *control, StPicker *picker)
{
    g_signal_connect_swapped(picker, "listing", G_CALLBACK(list_shapes), control);
    g_signal_connect_swapped(picker, "picturing", G_CALLBACK(picture_shape), control);
}
