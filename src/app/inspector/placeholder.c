#include "app/inspector/placeholder.h"

#include "app/widgets/binding.h"

#include <glib/gi18n.h>

static void refresh(GtkButton *button, EdgInspection *inspection)
{
    gboolean waiting = edg_inspection_is_recording(inspection);
    gtk_button_set_label(button, waiting ? _("Recording the search…") : _("Solve and Show"));
    gtk_widget_set_can_target(GTK_WIDGET(button), !waiting);
}

void placeholder_bind(AdwStatusPage *page, EdgInspection *inspection)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "action-name", "page.solve", "halign",
                                     GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "pill");
    adw_status_page_set_child(page, button);
    FOLLOW(inspection, "changed", refresh, button);
    refresh(GTK_BUTTON(button), inspection);
}

void placeholder_explain(AdwStatusPage *page, const char *title, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text != NULL ? text : "", -1);
    adw_status_page_set_title(page, title);
    adw_status_page_set_description(page, markup);
}
