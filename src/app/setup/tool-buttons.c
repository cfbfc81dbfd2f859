#include "app/setup/tool-buttons.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "board/interaction.h"

#include <glib/gi18n.h>

static void button_clicked(GtkWidget *button, GtkWidget *view)
{
    gtk_widget_activate_action(view, "board.tool", "u", widget_index(button));
}

static void refresh(GtkWidget *box, EdgBoardView *view)
{
    const Scene *scene = edg_board_view_scene(view);
    if (!scene->editing)
        return;
    for (GtkWidget *button = gtk_widget_get_first_child(box); button != NULL;
         button = gtk_widget_get_next_sibling(button)) {
        const Tool *tool = g_object_get_data(G_OBJECT(button), "tool");
        gboolean is_chosen = tool->is_brush && widget_index(button) == scene->input_state.brush;
        gtk_widget_set_sensitive(button, interaction_can_use(scene, tool));
        gtk_widget_set_visible(button, !tool->is_minor || is_chosen);
        if (tool->is_brush)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), is_chosen);
    }
}

static GtkWidget *button_new(const Tool *tool)
{
    g_autofree char *key = gtk_accelerator_get_label(gdk_keyval_from_name(tool->key), 0);
    /* Translators: a tool and its key. */
    g_autofree char *tooltip = g_strdup_printf(_("%s (%s)"), _(tool->name), key);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button =
        g_object_new(tool->is_brush ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child", content,
                     "tooltip-text", tooltip, "focus-on-click", FALSE, "hexpand", TRUE, NULL);
    if (tool->icon != NULL)
        gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name(tool->icon));
    gtk_box_append(GTK_BOX(content), gtk_label_new(_(tool->name)));
    gtk_widget_set_halign(content, GTK_ALIGN_CENTER);
    name_control(button, _(tool->name));
    g_object_set_data(G_OBJECT(button), "tool", (Tool *)tool);
    return button;
}

void tool_buttons_fill(GtkWidget *box, EdgBoardView *view, const Board *board)
{
    if (board->tools == NULL)
        return;
    /* Buttons of one width line up in columns. */
    g_autoptr(GtkSizeGroup) widths = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (const Tool *tool = board->tools; tool->name != NULL; tool++) {
        GtkWidget *button = button_new(tool);
        g_signal_connect_object(button, "clicked", G_CALLBACK(button_clicked), view, 0);
        gtk_size_group_add_widget(widths, button);
        gtk_widget_set_parent(button, box);
    }
    FOLLOW(view, "scene-changed", refresh, box);
    refresh(box, view);
}
