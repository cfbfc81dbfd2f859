#include "app/window/tab-list.h"

#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>

struct _EdgTabList {
    AdwBin parent;
    EdgSession *session;
    gboolean choosing;

    GtkListBox *tabs;
};

G_DEFINE_FINAL_TYPE(EdgTabList, edg_tab_list, ADW_TYPE_BIN)

static guint activated_signal;

static const RegistryEntry *entry_of(GtkListBoxRow *row)
{
    return &registry[gtk_list_box_row_get_index(row)];
}

static GtkListBoxRow *row_of(EdgTabList *self, const Puzzle *puzzle)
{
    return gtk_list_box_get_row_at_index(self->tabs, (int)(registry_find(puzzle->id) - registry));
}

static void show_searching(GtkStack *icon_stack, EdgTab *tab)
{
    gboolean searching =
        edg_run_is_searching(edg_tab_run(tab)) || edg_improver_is_running(edg_tab_improver(tab));
    gtk_spinner_set_spinning(GTK_SPINNER(gtk_stack_get_child_by_name(icon_stack, "spinner")),
                             searching);
    gtk_stack_set_visible_child_name(icon_stack, searching ? "spinner" : "icon");
}

static void follow_tab(EdgTabList *self, EdgTab *tab)
{
    GObject *row = G_OBJECT(row_of(self, edg_tab_puzzle(tab)));
    FOLLOW(tab, "changed", show_searching, g_object_get_data(row, "icon_stack"));
}

static void select_current(EdgTabList *self)
{
    gtk_list_box_select_row(self->tabs, row_of(self, edg_session_puzzle(self->session)));
}

static void row_selected(EdgTabList *self, GtkListBoxRow *row)
{
    if (row == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        entry_of(row)->puzzle == edg_session_puzzle(self->session))
        return;
    self->choosing = TRUE;
    edg_session_show_tab(self->session, entry_of(row)->puzzle);
    self->choosing = FALSE;
}

static void row_activated(EdgTabList *self)
{
    g_signal_emit(self, activated_signal, 0);
}

static void add_heading(GtkListBoxRow *row, GtkListBoxRow *before, G_GNUC_UNUSED void *data)
{
    static const char *const titles[] = {
        [GROUP_PATHS] = N_("Paths"),
        [GROUP_RIVERS] = N_("River Crossings"),
        [GROUP_CONSTRAINTS] = N_("Constraints"),
        [GROUP_GAMES] = N_("Games"),
    };
    PuzzleGroup group = entry_of(row)->group;
    if (gtk_list_box_row_get_header(row) != NULL ||
        (before != NULL && entry_of(before)->group == group))
        return;
    GtkWidget *heading =
        g_object_new(GTK_TYPE_LABEL, "label", _(titles[group]), "xalign", 0.0F, NULL);
    gtk_widget_add_css_class(heading, "pane-heading");
    gtk_list_box_row_set_header(row, heading);
}

static void add_row(EdgTabList *self, const RegistryEntry *entry)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(UI_RESOURCE("tab"));
    GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "row"));
    const char *short_title = entry->puzzle->short_title;
    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_builder_get_object(builder, "icon")), entry->icon);
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "title")),
                       _(short_title != NULL ? short_title : entry->puzzle->title));
    name_control(row, _(entry->puzzle->title));
    g_object_set_data(G_OBJECT(row), "icon_stack", gtk_builder_get_object(builder, "icon_stack"));
    gtk_list_box_append(self->tabs, row);
}

gboolean edg_tab_list_is_choosing(EdgTabList *self)
{
    return self->choosing;
}

void edg_tab_list_focus(EdgTabList *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(row_of(self, edg_session_puzzle(self->session))));
}

void edg_tab_list_bind(EdgTabList *self, EdgSession *session)
{
    self->session = session;
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        add_row(self, entry);
    gtk_list_box_set_header_func(self->tabs, add_heading, NULL, NULL);
    FOLLOW(session, "tab-opened", follow_tab, self);
    FOLLOW(session, "tab-shown", select_current, self);
}

static void edg_tab_list_class_init(EdgTabListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    activated_signal = signal_new(class, "activated", G_TYPE_NONE);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("tab-list"));
    BIND_CHILDREN(widget, EdgTabList, tabs);
    BIND_CALLBACKS(widget, row_selected, row_activated);
}

static void edg_tab_list_init(EdgTabList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    focus_tab_past(GTK_WIDGET(self->tabs));
}
