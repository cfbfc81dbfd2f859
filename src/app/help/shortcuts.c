/* GTK 4.8 fills a shortcuts window only through a builder, and the keys of the boards' tools are
 * not known to a ui file, so its description is written here. */
#include "app/help/help.h"

#include <glib/gi18n.h>

/* Few enough for a screen of 900×600. */
#define MOST_LINES 10

typedef struct {
    const char *title;
    const char *keys; /* Accelerators, parted by spaces. NULL: the title starts a group. */
} Line;

static const Line lines[] = {
    {N_("Solving"), NULL},
    {N_("Solve"), "<Control>Return"},
    {N_("Stop"), "Escape"},
    {N_("Edit or Play"), "<Control>e"},
    {N_("Hint"), "<Control>h"},
    {N_("Shuffle"), "<Control>r"},
    {N_("Undo"), "<Control>z"},
    {N_("Redo"), "<Shift><Control>z <Control>y"},
    {N_("Inspector"), "F9"},

    {N_("Playback"), NULL},
    {N_("Play or pause"), "<Control>p"},
    {N_("Step back"), "<Alt>Left"},
    {N_("Step forward"), "<Alt>Right"},
    {N_("Go to the start"), "<Alt>Home"},
    {N_("Go to the end"), "<Alt>End"},
    {N_("Previous solution"), "<Alt>Up"},
    {N_("Next solution"), "<Alt>Down"},
    {N_("Solution or Search timeline"), "<Control>t"},

    {N_("General"), NULL},
    {N_("Previous puzzle"), "<Control>Page_Up"},
    {N_("Next puzzle"), "<Control>Page_Down"},
    {N_("Help"), "F1"},
    {N_("Main Menu"), "F10"},
    {N_("Full Screen"), "F11"},
    {N_("Preferences"), "<Control>comma"},
    {N_("Keyboard Shortcuts"), "<Control>question"},
    {N_("Quit"), "<Control>q <Control>w"},

    {N_("Files and Clipboard"), NULL},
    {N_("Open"), "<Control>o"},
    {N_("Save"), "<Control>s"},
    {N_("Save As"), "<Shift><Control>s"},
    {N_("Export"), "<Shift><Control>e"},
    {N_("Copy Position"), "<Control>c"},
    {N_("Paste Position"), "<Control>v"},
    {N_("Copy Solution"), "<Shift><Control>c"},

    {N_("On the Board"), NULL},
    {N_("Choose or move"), "Left&Right&Up&Down"},
    {N_("Move further, or carry"), "<Shift>Left&Right&Up&Down"},
    {N_("Previous or next piece"), "Page_Up Page_Down"},
    {N_("Click what is chosen"), "Return space"},
    {N_("Let go"), "Escape"},
    {N_("Pause or resume playback"), "space"},

    {N_("Trees, Graphs and Large Boards"), NULL},
    {N_("Zoom in"), "plus"},
    {N_("Zoom out"), "minus"},
    {N_("Show all of it"), "0"},
    {N_("Pan, in the inspector"), "Left&Right&Up&Down"},
};

static void open_object(GString *xml, const char *class, const char *property, const char *value)
{
    g_autofree char *text = g_markup_printf_escaped(
        "<child><object class='%s'><property name='%s'>%s</property>", class, property, value);
    g_string_append(xml, text);
}

#define CLOSE_OBJECT "</object></child>"

static void write_shortcut(GString *xml, const char *title, const char *keys)
{
    g_autofree char *escaped = g_markup_escape_text(keys, -1);
    open_object(xml, "GtkShortcutsShortcut", "title", title);
    g_string_append_printf(xml, "<property name='accelerator'>%s</property>" CLOSE_OBJECT, escaped);
}

static void write_common_keys(GString *xml)
{
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        if (lines[i].keys == NULL)
            open_object(xml, "GtkShortcutsGroup", "title", _(lines[i].title));
        else
            write_shortcut(xml, _(lines[i].title), lines[i].keys);
        if (i + 1 == G_N_ELEMENTS(lines) || lines[i + 1].keys == NULL)
            g_string_append(xml, CLOSE_OBJECT);
    }
}

static void write_tools(GString *xml, const Board *board)
{
    /* Translators: %s is a puzzle. */
    g_autofree char *title = g_strdup_printf(_("Editing: %s"), _(board->puzzle->title));
    open_object(xml, "GtkShortcutsGroup", "title", title);
    for (const Tool *tool = board->tools; tool->name != NULL; tool++)
        write_shortcut(xml, _(tool->name), tool->key);
    g_string_append(xml, CLOSE_OBJECT);
}

void help_show_shortcuts(EdgWindow *window)
{
    g_autoptr(GString) xml =
        g_string_new("<interface><object class='GtkShortcutsWindow' id='shortcuts'>");
    open_object(xml, "GtkShortcutsSection", "max-height", G_STRINGIFY(MOST_LINES));
    write_common_keys(xml);
    for (const Board *const *board = all_boards; *board != NULL; board++)
        if ((*board)->tools != NULL)
            write_tools(xml, *board);
    g_string_append(xml, CLOSE_OBJECT "</object></interface>");

    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
    GObject *shortcuts = gtk_builder_get_object(builder, "shortcuts");
    g_object_set(shortcuts, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE,
                 NULL);
    gtk_window_present(GTK_WINDOW(shortcuts));
}
