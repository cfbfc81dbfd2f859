#include "app/help/experiment-view.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"

#include <glib/gi18n.h>

static void run_observation(EdgPage *page, GObject *row)
{
    const Observation *observation = g_object_get_data(row, "observation");
    EdgWorkbench *workbench = edg_page_workbench(page);

    edg_workbench_load_example(workbench, &observation->example);
    /* In Play, the computer might move first. Going to Edit before loading would put a moved token
     * back, which is a second step to undo. */
    edg_workbench_set_mode(workbench, MODE_EDIT);
    edg_workbench_solve(workbench);
    edg_page_focus_board(page);
    gtk_window_present(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(page))));
}

static GtkWidget *observation_row_new(const Observation *observation)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                  "tooltip-text", _("Run this search"), NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), _(observation->example.name));
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), _(observation->finding));
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              g_object_new(GTK_TYPE_IMAGE, "icon-name",
                                           "media-playback-start-symbolic", "accessible-role",
                                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    name_control(row, _(observation->example.name));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _(observation->finding), -1);
    g_object_set_data(G_OBJECT(row), "observation", (void *)observation);
    return row;
}

static void set_text(GtkBuilder *builder, const char *id, const char *text)
{
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, id)), text);
}

GtkWidget *experiment_view_new(const Experiment *experiment, EdgPage *page)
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
    FOLLOW(observations, "row-activated", run_observation, page);
    return g_object_new(ADW_TYPE_BIN, "child", gtk_builder_get_object(builder, "experiment"), NULL);
}
