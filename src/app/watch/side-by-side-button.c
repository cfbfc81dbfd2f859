#include "app/watch/side-by-side-button.h"

#include <glib/gi18n.h>

void side_by_side_button_bind(GtkMenuButton *button, G_GNUC_UNUSED EdgTab *tab)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("Keep for Comparison"), "page.keep-for-comparison");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}
