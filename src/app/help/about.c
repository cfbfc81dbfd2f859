#include "app/help/help.h"
#include "config.h"

#include <glib/gi18n.h>

void help_show_about(GtkWindow *window)
{
    GtkAboutDialog *about = g_object_new(GTK_TYPE_ABOUT_DIALOG, "transient-for", window, "modal",
                                         TRUE, "destroy-with-parent", TRUE, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_DIALOG, NULL);

    gtk_about_dialog_set_program_name(about, g_get_application_name());
    gtk_about_dialog_set_logo_icon_name(about, APP_ID);
    gtk_about_dialog_set_version(about, PACKAGE_VERSION);
    gtk_about_dialog_set_comments(
        about, _("Classic search puzzles, and the algorithms that solve them, step by step."));
    gtk_about_dialog_set_copyright(about,
                                   _("© 2026 The Edagari contributors\n"
                                     "Free software under the MIT licence, with no warranty"));
    gtk_about_dialog_set_translator_credits(about, _("Japanese: translated by a language model"));
    gtk_window_present(GTK_WINDOW(about));
}
