#include "app/inspector/inspector.h"

#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/inspector/practice-bar.h"
#include "app/inspector/states-view.h"
#include "app/inspector/viewport.h"
#include "app/inspector/views.h"
#include "app/widgets/binding.h"
#include "app/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _EdgInspector {
    GtkBox parent;
    EdgTab *tab;
    const Figure *figure; /* The tab's, when it last changed. */
    gboolean was_practising;

    GtkWidget *switcher;
    GtkStack *views;
    EdgPracticeBar *practice_bar;
};

G_DEFINE_FINAL_TYPE(EdgInspector, edg_inspector, GTK_TYPE_BOX)

typedef struct {
    const char *id;
    const char *title;
    KindTraits needs;
    gboolean draws_search_tree;
    /* A view is made for a run, or for the tab if it needs more than that. */
    GtkWidget *(*for_run)(EdgRun *run, const Board *board);
    GtkWidget *(*for_tab)(EdgTab *tab, const Board *board);
} View;

static GtkWidget *states_view_new(EdgTab *tab, const Board *board)
{
    GtkWidget *view = edg_states_view_new(edg_tab_run(tab), board);
    edg_states_view_bind(EDG_STATES_VIEW(view), edg_tab_setup(tab));
    return view;
}

static const View views[] = {
    {"tree", N_("Tree"), 0, .for_run = edg_tree_view_new, .draws_search_tree = TRUE},
    {"steps", N_("Steps"), 0, .for_run = edg_steps_view_new},
    {"states", N_("States"), TRAIT_STATE_GRAPH, .for_tab = states_view_new},
    {"layers", N_("Layers"), TRAIT_STATE_GRAPH, .for_run = edg_layers_view_new},
    {"gallery", N_("Gallery"), TRAIT_PLACES_PIECES, .for_tab = edg_gallery_view_new},
    {"compare", N_("Compare"), TRAIT_COMPARABLE, .for_tab = edg_compare_view_new},
};

/* A screen reader would speak the type name of each untitled stack page that gets the focus. */
static void clear_page_titles(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_STACK(widget))
            gtk_stack_page_set_title(gtk_stack_get_page(GTK_STACK(widget), child), "");
        clear_page_titles(child);
    }
}

static void add_view(EdgInspector *self, const View *view, GtkWidget *widget)
{
    clear_page_titles(widget);
    focus_set_fallback(widget, widget);
    gtk_stack_add_titled(self->views, widget, view->id, _(view->title));
}

gboolean board_is_search_tree(const Board *board)
{
    return board->shows_search && board->puzzle->game != NULL;
}

static void show_view(EdgInspector *self, const char *id)
{
    if (id != NULL && gtk_stack_get_child_by_name(self->views, id) != NULL)
        gtk_stack_set_visible_child_name(self->views, id);
}

/* The board is always in sight, so of a figure's two views it is the other that is chosen. */
static void follow_figure(EdgInspector *self)
{
    const Figure *figure = edg_tab_figure(self->tab);
    if (figure == self->figure)
        return;
    self->figure = figure;
    if (figure != NULL) {
        show_view(self, figure->beside);
        show_view(self, figure->view);
    }
}

/* Compare shows nothing of the search that a question is about, so Practice starts by leaving it.
 */
static void follow_practice(EdgInspector *self)
{
    gboolean is_practising = edg_run_practice(edg_tab_run(self->tab)) != NULL;
    gboolean starts = is_practising && !self->was_practising;
    self->was_practising = is_practising;
    if (starts && g_strcmp0(gtk_stack_get_visible_child_name(self->views), "compare") == 0)
        gtk_stack_set_visible_child(self->views,
                                    gtk_widget_get_first_child(GTK_WIDGET(self->views)));
}

GtkWidget *edg_inspector_new(EdgTab *tab, const Board *board)
{
    EdgInspector *self = g_object_new(EDG_TYPE_INSPECTOR, NULL);
    ProblemKind kind = problem_kind(position_problem(edg_run_shown_position(edg_tab_run(tab))));
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++)
        if (kind_has(kind, views[i].needs) &&
            !(views[i].draws_search_tree && board_is_search_tree(board)))
            add_view(self, &views[i],
                     views[i].for_run != NULL ? views[i].for_run(edg_tab_run(tab), board)
                                              : views[i].for_tab(tab, board));
    edg_practice_bar_bind(self->practice_bar, edg_tab_run(tab), board);
    self->tab = tab;
    FOLLOW(tab, "changed", follow_figure, self);
    FOLLOW(edg_tab_run(tab), "changed", follow_practice, self);
    follow_figure(self);
    return GTK_WIDGET(self);
}

static void edg_inspector_class_init(EdgInspectorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_PRACTICE_BAR);
    g_type_ensure(EDG_TYPE_VIEWPORT);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("inspector"));
    BIND_CHILDREN(widget, EdgInspector, switcher, views, practice_bar);
}

static void edg_inspector_init(EdgInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    focus_set_fallback(GTK_WIDGET(self), self->switcher);
    name_buttons_within(gtk_widget_get_parent(self->switcher));
}
