#include "app/board/tool-bar.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "board/interaction.h"

#include <glib/gi18n.h>

static void button_clicked(GtkWidget *button, GtkWidget *view)
{
    gtk_widget_activate_action(view, "board.tool", "u", widget_index(button));
}

static void refresh(GtkWidget *bar, EdgBoardView *view)
{
    const Scene *scene = edg_board_view_scene(view);
    gtk_widget_set_visible(bar, scene->editing);
    for (GtkWidget *button = gtk_widget_get_first_child(bar); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_sensitive(
            button, interaction_can_use(scene, g_object_get_data(G_OBJECT(button), "tool")));
}

static GtkWidget *button_new(const Tool *tool)
{
    g_autofree char *key = gtk_accelerator_get_label(gdk_keyval_from_name(tool->key), 0);
    /* Translators: a tool and its key. */
    g_autofree char *tooltip = g_strdup_printf(_("%s (%s)"), _(tool->name), key);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, tool->icon != NULL ? "icon-name" : "label",
                                     tool->icon != NULL ? tool->icon : _(tool->name),
                                     "tooltip-text", tooltip, "focus-on-click", FALSE, NULL);
    name_control(button, _(tool->name));
    g_object_set_data(G_OBJECT(button), "tool", (Tool *)tool);
    return button;
}

void tool_bar_fill(GtkBox *bar, EdgBoardView *view, const Board *board)
{
    if (board->tools == NULL)
        return;
    for (const Tool *tool = board->tools; tool->name != NULL; tool++) {
        GtkWidget *button = button_new(tool);
        g_signal_connect_object(button, "clicked", G_CALLBACK(button_clicked), view, 0);
        gtk_box_append(bar, button);
    }
    FOLLOW(view, "scene-changed", refresh, bar);
    refresh(GTK_WIDGET(bar), view);
}
