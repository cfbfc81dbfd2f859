#include "app/watch/side-by-side-button.h"

#include "app/watch/side-by-side-menu.h"

#include <glib/gi18n.h>

static void run_beside(void *tab, const Query *query)
{
    run_set_add_second(edg_tab_runs(tab), query, NULL);
}

void side_by_side_button_bind(GtkMenuButton *button, EdgTab *tab)
{
    g_autoptr(GMenu) keep = g_menu_new();
    g_menu_append(keep, _("Keep for Comparison"), "page.keep-for-comparison");
    side_by_side_menu_attach(button, edg_tab_run(tab), G_MENU_MODEL(keep), run_beside, tab);
}
