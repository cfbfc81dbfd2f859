#include "app/help/learn-pane.h"

#include "app/a11y/naming.h"
#include "app/help/experiments.h"
#include "app/help/training-window.h"
#include "app/widgets/binding.h"

struct _EdgLearnPane {
    GtkBox parent;
    EdgTab *tab;

    GtkWidget *training;
    GtkBox *experiments;
    GtkWidget *figure_section;
    GtkListBox *figures;
};

G_DEFINE_FINAL_TYPE(EdgLearnPane, edg_learn_pane, GTK_TYPE_BOX)

/* The inspector would take this pane's place, and hide what the experiment found. */
static void run_observation(EdgLearnPane *self, GObject *row)
{
    edg_tab_set_inspecting(self->tab, FALSE);
    experiments_run_row(row, self->tab);
}

static void show_figure(EdgLearnPane *self, GtkListBoxRow *row)
{
    const Figure *figures = edg_tab_puzzle(self->tab)->lesson->figures;
    edg_tab_show_figure(self->tab, &figures[gtk_list_box_row_get_index(row)]);
}

GtkWidget *edg_learn_pane_new(EdgTab *tab)
{
    EdgLearnPane *self = g_object_new(EDG_TYPE_LEARN_PANE, NULL);
    self->tab = tab;
    experiments_fill(self->experiments, edg_tab_puzzle(tab), G_CALLBACK(run_observation), self);
    figures_fill(self->figures, edg_tab_puzzle(tab));
    gtk_widget_set_visible(self->figure_section, edg_tab_puzzle(tab)->lesson->figures != NULL);
    gtk_widget_set_visible(self->training, puzzle_trainer(edg_tab_puzzle(tab)) != NULL);
    return GTK_WIDGET(self);
}

static void edg_learn_pane_class_init(EdgLearnPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("learn-pane"));
    BIND_CHILDREN(widget, EdgLearnPane, training, experiments, figure_section, figures);
    BIND_CALLBACKS(widget, show_figure);
}

static void edg_learn_pane_init(EdgLearnPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_buttons_within(GTK_WIDGET(self));
}
