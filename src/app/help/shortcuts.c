/* This avoids GtkShortcutsWindow, which in GTK 4.8 jumbles groups that fill several pages. */
#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/help/help.h"
#include "app/widgets/binding.h"
#include "board/board.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title;
    const char *keys; /* NULL: the title starts a group. */
} Line;

static const Line window_lines[] = {
    {N_("Solving"), NULL},
    {N_("Solve"), "Ctrl+Enter"},
    {N_("Stop"), "Escape"},
    {N_("Set Up, Play, Watch"), "Ctrl+1 / Ctrl+2 / Ctrl+3"},
    {N_("Set Up or Play"), "Ctrl+E"},
    {N_("Hint"), "Ctrl+H"},
    {N_("Shuffle, or play the next puzzle"), "Ctrl+R"},
    {N_("Undo"), "Ctrl+Z"},
    {N_("Redo"), "Shift+Ctrl+Z / Ctrl+Y"},
    {N_("Learn"), "Ctrl+L"},
    {N_("How It Searches"), "F9"},

    {N_("Playback"), NULL},
    {N_("Play or pause"), "Ctrl+P"},
    {N_("Step back"), "Alt+Left"},
    {N_("Step forward"), "Alt+Right"},
    {N_("Go to the start"), "Alt+Home"},
    {N_("Go to the end"), "Alt+End"},
    {N_("Previous solution"), "Alt+Up"},
    {N_("Next solution"), "Alt+Down"},
    {N_("Follow the solution or the search"), "Ctrl+T"},

    {N_("Files and Clipboard"), NULL},
    {N_("Open"), "Ctrl+O"},
    {N_("Save"), "Ctrl+S"},
    {N_("Save As"), "Shift+Ctrl+S"},
    {N_("Export"), "Shift+Ctrl+E"},
    {N_("Copy Position"), "Ctrl+C"},
    {N_("Paste Position"), "Ctrl+V"},
    {N_("Copy Solution"), "Shift+Ctrl+C"},

    {N_("General"), NULL},
    {N_("Show the puzzles"), "Ctrl+B"},
    {N_("Previous puzzle"), "Ctrl+PageUp"},
    {N_("Next puzzle"), "Ctrl+PageDown"},
    {N_("Open help, or return from it"), "F1"},
    {N_("Main Menu"), "F10"},
    {N_("Full Screen"), "F11"},
    {N_("Preferences"), "Ctrl+,"},
    {N_("Keyboard Shortcuts"), "Ctrl+?"},
    {N_("Quit"), "Ctrl+Q / Ctrl+W"},
    {0},
};

static const Line board_lines[] = {
    {N_("On the Board"), NULL},
    {N_("Choose or move"), N_("Arrows")},
    {N_("Move further, or carry"), N_("Shift+Arrows")},
    {N_("Previous or next piece"), "PageUp / PageDown"},
    {N_("Click the chosen item"), "Enter / Space"},
    {N_("Release the piece"), "Escape"},
    {N_("Menu of editing tools"), "Shift+F10 / Menu"},
    {N_("Pause or resume playback"), "Space"},

    {N_("Trees, Graphs and Large Boards"), NULL},
    {N_("Zoom in"), "+"},
    {N_("Zoom out"), "-"},
    {N_("Show all of it"), "0"},
    {N_("Pan"), N_("Ctrl+Arrows")},
    {N_("Choose a node"), N_("Arrows")},
    {0},
};

#define EDG_TYPE_SHORTCUTS_WINDOW (edg_shortcuts_window_get_type())
G_DECLARE_FINAL_TYPE(EdgShortcutsWindow, edg_shortcuts_window, EDG, SHORTCUTS_WINDOW, AdwWindow)

struct _EdgShortcutsWindow {
    AdwWindow parent;
    GtkBox *window_column;
    GtkBox *board_column;
};

G_DEFINE_FINAL_TYPE(EdgShortcutsWindow, edg_shortcuts_window, ADW_TYPE_WINDOW)

static GtkListBox *add_group(GtkBox *column, const char *title)
{
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                      "margin-top", 12, NULL);
    GtkWidget *group = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(heading, "heading");
    gtk_widget_add_css_class(group, "boxed-list");
    name_control(group, title);
    focus_tab_past(group);
    gtk_box_append(column, heading);
    gtk_box_append(column, group);
    return GTK_LIST_BOX(group);
}

static void add_shortcut(GtkListBox *group, const char *title, const char *keys)
{
    g_autofree char *name = g_strdup_printf(_("%s: %s"), title, keys);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, "margin-start", 10, "margin-end", 10,
                               "margin-top", 3, "margin-bottom", 3, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
    GtkWidget *keys_label = gtk_label_new(keys);

    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                     "hexpand", TRUE, NULL));
    gtk_widget_add_css_class(keys_label, "heading");
    gtk_box_append(box, keys_label);
    name_control(row, name);
    gtk_list_box_append(group, row);
}

static void add_lines(GtkBox *column, const Line *lines)
{
    GtkListBox *group = NULL;
    for (const Line *line = lines; line->title != NULL; line++) {
        if (line->keys == NULL)
            group = add_group(column, _(line->title));
        else
            add_shortcut(group, _(line->title), _(line->keys));
    }
}

static void add_tools(GtkBox *column, const Board *board)
{
    /* Translators: %s is a puzzle. */
    g_autofree char *title = g_strdup_printf(_("Editing: %s"), _(board->puzzle->title));
    GtkListBox *group = add_group(column, title);
    for (const Tool *tool = board->tools; tool->name != NULL; tool++) {
        g_autofree char *key = gtk_accelerator_get_label(gdk_keyval_from_name(tool->key), 0);
        add_shortcut(group, _(tool->name), key);
    }
}

static void edg_shortcuts_window_class_init(EdgShortcutsWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("shortcuts-window"));
    BIND_CHILDREN(widget, EdgShortcutsWindow, window_column, board_column);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void edg_shortcuts_window_init(EdgShortcutsWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_lines(self->window_column, window_lines);
    add_lines(self->board_column, board_lines);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        if (entry->board->tools != NULL)
            add_tools(self->board_column, entry->board);
}

void help_show_shortcuts(GtkWindow *window)
{
    EdgShortcutsWindow *self =
        g_object_new(EDG_TYPE_SHORTCUTS_WINDOW, "transient-for", window, NULL);
    gtk_widget_child_focus(GTK_WIDGET(self->window_column), GTK_DIR_TAB_FORWARD);
    gtk_window_present(GTK_WINDOW(self));
}
