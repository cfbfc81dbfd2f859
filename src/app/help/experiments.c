#include "app/help/experiments.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "puzzle/lesson.h"

#include <glib/gi18n.h>

static GtkWidget *search_row_new(const char *title, const char *subtitle, const char *tooltip)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                  "tooltip-text", tooltip, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              g_object_new(GTK_TYPE_IMAGE, "icon-name",
                                           "media-playback-start-symbolic", "accessible-role",
                                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    name_control(row, title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   subtitle, -1);
    return row;
}

static GtkWidget *observation_row_new(const Observation *observation)
{
    GtkWidget *row =
        search_row_new(_(observation->example.name), _(observation->finding), _("Run this search"));
    g_object_set_data(G_OBJECT(row), "observation", (void *)observation);
    return row;
}

static void set_text(GtkBuilder *builder, const char *id, const char *text)
{
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, id)), text);
}

static GtkWidget *experiment_view_new(const Experiment *experiment, GCallback activated,
                                      void *owner)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(UI_RESOURCE("experiment"));
    GtkListBox *observations = GTK_LIST_BOX(gtk_builder_get_object(builder, "observations"));

    set_text(builder, "title", _(experiment->title));
    set_text(builder, "question", _(experiment->question));
    set_text(builder, "moral", _(experiment->moral));
    for (const Observation *observation = experiment->observations; observation->finding != NULL;
         observation++)
        gtk_list_box_append(observations, observation_row_new(observation));
    name_control(observations, _(experiment->title));
    FOLLOW(observations, "row-activated", activated, owner);
    return g_object_new(ADW_TYPE_BIN, "child", gtk_builder_get_object(builder, "experiment"), NULL);
}

void experiments_fill(GtkBox *box, const Puzzle *puzzle, GCallback activated, void *owner)
{
    box_remove_all(box);
    for (const Experiment *next = puzzle->lesson->experiments; next->title != NULL; next++)
        gtk_box_append(box, experiment_view_new(next, activated, owner));
}

void experiments_run_row(GObject *row, EdgTab *tab)
{
    const Observation *observation = g_object_get_data(row, "observation");
    run_set_drop_second(edg_tab_runs(tab));
    edg_setup_load_example(edg_tab_setup(tab), &observation->example);
    edg_tab_solve(tab);
}

void figures_fill(GtkListBox *list, const Puzzle *puzzle)
{
    for (const Figure *figure = puzzle->lesson->figures; figure != NULL && figure->view != NULL;
         figure++)
        gtk_list_box_append(list, search_row_new(_(figure->example.name), _(figure->summary),
                                                 _("Show this figure")));
}
