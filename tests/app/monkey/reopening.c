#include "reopening.h"

#include "model/session/session.h"
#include "puzzle/registry.h"
#include "simulation.h"
#include "state.h"

/* Searches and saves go on while the window waits to close, so this is its last moment. */
static void remember_tabs(EdgWindow *window, Monkey *monkey)
{
    g_autoptr(GPtrArray) tabs = list_tabs(window);
    for (guint i = 0; i < tabs->len; i++)
        g_hash_table_insert(monkey->closed_tabs, (Puzzle *)edg_tab_puzzle(tabs->pdata[i]),
                            describe_kept_state(tabs->pdata[i]));
    monkey->closed_on = edg_tab_puzzle(edg_page_tab(edg_window_page(window)));
}

static gboolean check_opened_tab(G_GNUC_UNUSED GSignalInvocationHint *hint,
                                 G_GNUC_UNUSED guint count, const GValue *arguments, void *data)
{
    const Monkey *monkey = data;
    EdgTab *tab = g_value_get_object(&arguments[1]);
    const char *before = g_hash_table_lookup(monkey->closed_tabs, edg_tab_puzzle(tab));
    g_autofree char *now = describe_kept_state(tab);

    if (before != NULL)
        g_assert_cmpstr(now, ==, before);
    g_hash_table_remove(monkey->closed_tabs, edg_tab_puzzle(tab));
    return TRUE;
}

void open_window(Monkey *monkey)
{
    /* The first tab opens before there is a window to connect to. */
    g_autoptr(GTypeClass) session_class = g_type_class_ref(EDG_TYPE_SESSION);
    monkey->tab_opened_hook = g_signal_add_emission_hook(
        g_signal_lookup("tab-opened", EDG_TYPE_SESSION), 0, check_opened_tab, monkey, NULL);
    monkey->driver = driver_open();
    g_assert_true(monkey->closed_on == NULL ||
                  edg_tab_puzzle(monkey->driver.tab) == monkey->closed_on);

    /* GTK 4.8 leaks a task when it is asked to paste from a clipboard that nobody owns. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(monkey->driver.window)), "");
    gtk_window_set_default_size(GTK_WINDOW(monkey->driver.window), 700, 520);
}

void close_window(Monkey *monkey)
{
    g_signal_connect(monkey->driver.window, "unmap", G_CALLBACK(remember_tabs), monkey);
    driver_close(&monkey->driver);
    WAIT_UNTIL(!simulation_has_tasks() && !g_main_context_pending(NULL));
    g_signal_remove_emission_hook(g_signal_lookup("tab-opened", EDG_TYPE_SESSION),
                                  monkey->tab_opened_hook);
}

void show_unchecked_tabs(Monkey *monkey)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        if (g_hash_table_contains(monkey->closed_tabs, entry->puzzle))
            edg_window_show_tab(monkey->driver.window, entry->puzzle);
    g_assert_cmpuint(g_hash_table_size(monkey->closed_tabs), ==, 0);
}
