#include "app/setup/recent-button.h"

#include "app/files/file-dialog.h"
#include "app/widgets/binding.h"

#include <glib/gi18n.h>

static char *label_of(const Draft *draft)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(draft->time);
    /* Translators: when something was made, as in "Jan 2, 14:30". */
    g_autofree char *when = time != NULL ? g_date_time_format(time, _("%b %-d, %H:%M")) : NULL;
    g_autofree char *name = draft->link.file != NULL ? file_display_name(draft->link.file) : NULL;
    GString *label = g_string_new(when);

    if (name != NULL)
        g_string_append_printf(label, " · %s", name);
    if (draft->summary != NULL)
        g_string_append_printf(label, " · %s", draft->summary);
    /* A menu would take a single underscore for a mnemonic. */
    g_string_replace(label, "_", "__", 0);
    return g_string_free(label, FALSE);
}

static void fill_menu(GtkMenuButton *button, void *setup)
{
    const GPtrArray *recent = edg_setup_recent(setup);
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) drafts = g_menu_new();
    g_autoptr(GMenu) last = g_menu_new();

    for (guint32 i = 0; i < recent->len; i++) {
        g_autofree char *label = label_of(recent->pdata[i]);
        menu_append_indexed(drafts, label, "page.recent", i, NULL);
    }
    g_menu_append_section(menu, _("Replaced Before It Was Saved"), G_MENU_MODEL(drafts));
    g_menu_append(last, _("Clear the List…"), "page.clear-recent");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(last));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void refresh(GtkWidget *button, EdgSetup *setup)
{
    gtk_widget_set_visible(button, edg_setup_recent(setup)->len > 0);
}

void recent_button_bind(GtkMenuButton *button, EdgSetup *setup)
{
    gtk_menu_button_set_create_popup_func(button, fill_menu, setup, NULL);
    FOLLOW(setup, "changed", refresh, button);
    refresh(GTK_WIDGET(button), setup);
}
