#include "app/play/slip.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    WIDTH_CHARS = 34,
};

static GtkLabel *add_words(GtkWidget *box, const char *style)
{
    GtkLabel *label = st_paragraph_new("", style);
    gtk_label_set_max_width_chars(label, WIDTH_CHARS);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(label));
    return label;
}

static GtkWidget *plate_new(const char *style)
{
    GtkWidget *plate = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "visible", FALSE, NULL);
    gtk_widget_add_css_class(plate, "st-slip");
    gtk_widget_add_css_class(plate, style);
    return plate;
}

StSlip st_slip_new(bool banner)
{
    StSlip slip = {plate_new(banner ? "st-banner" : "st-alert")};
    slip.icon = g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", NULL);
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    slip.title = add_words(words, banner ? "st-heading" : NULL);
    slip.text = add_words(words, NULL);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(slip.icon));
    gtk_box_append(GTK_BOX(content), words);
    slip.button = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE,
                               "focus-on-click", FALSE, NULL);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(slip.button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   slip.title, NULL, -1);
    gtk_box_append(GTK_BOX(slip.box), slip.button);
    if (banner) {
        slip.close = st_icon_button_new("window-close-symbolic", _("Dismiss"));
        g_object_set(slip.close, "valign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);
        gtk_box_append(GTK_BOX(slip.box), slip.close);
    }
    return slip;
}

void st_slip_show(const StSlip *slip, const char *title, const char *text, bool urgent)
{
    st_label_show(slip->title, title);
    st_label_show(slip->text, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(slip->text), text != NULL);
    gtk_widget_set_visible(GTK_WIDGET(slip->icon), urgent);
    st_widget_set_style(slip->box, "st-urgent", urgent);
}

GtkLabel *st_plain_slip_new(void)
{
    return add_words(plate_new("st-plain"), NULL);
}
