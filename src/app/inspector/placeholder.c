#include "app/inspector/placeholder.h"

#include "model/narration/watch-narration.h"
#include "model/signals.h"

#include <glib/gi18n.h>

static void refresh(AdwStatusPage *page, EdgRun *run)
{
    GtkWidget *button = adw_status_page_get_child(page);
    const Strategy *solver = edg_run_stepless_solver(run);
    gboolean waiting = edg_run_is_recording(run);
    g_autofree char *title = solver != NULL ? narrate_stepless_solver(solver) : NULL;
    g_autofree char *offer = solver != NULL ? narrate_textbook_offer(run) : NULL;

    if (solver != NULL)
        placeholder_set_text(page, title,
                             _("It is built for speed. A textbook strategy can be watched step by "
                               "step, though it may find another solution, or none in time."));
    else
        placeholder_set_text(page, g_object_get_data(G_OBJECT(page), "usual-title"),
                             g_object_get_data(G_OBJECT(page), "usual-text"));
    gtk_button_set_label(GTK_BUTTON(button), offer != NULL ? offer
                                             : waiting     ? _("Recording the search…")
                                                           : _("Solve and Show"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button),
                                   solver != NULL ? "page.run-textbook" : "page.solve");
    gtk_widget_set_can_target(button, !waiting);
}

void placeholder_bind(AdwStatusPage *page, EdgRun *run)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "action-name", "page.solve", "halign",
                                     GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "pill");
    adw_status_page_set_child(page, button);
    g_object_set_data_full(G_OBJECT(page), "usual-title", g_strdup(adw_status_page_get_title(page)),
                           g_free);
    g_object_set_data_full(G_OBJECT(page), "usual-text",
                           g_strdup(adw_status_page_get_description(page)), g_free);
    FOLLOW(run, "changed", refresh, page);
    refresh(page, run);
}

void placeholder_set_text(AdwStatusPage *page, const char *title, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text != NULL ? text : "", -1);
    adw_status_page_set_title(page, title);
    adw_status_page_set_description(page, markup);
}
