#include "app/help/training-window.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "model/game/training-run.h"
#include "puzzle/wording/report.h"
#include "views/training-chart.h"

#include <glib/gi18n.h>

#define EDG_TYPE_TRAINING_WINDOW (edg_training_window_get_type())
G_DECLARE_FINAL_TYPE(EdgTrainingWindow, edg_training_window, EDG, TRAINING_WINDOW, AdwWindow)

struct _EdgTrainingWindow {
    AdwWindow parent;
    const Trainer *trainer;
    TrainingRun *run;

    GtkButton *start_or_stop;
    GtkSpinButton *seed;
    GtkLabel *state;
    GtkWidget *training_chart;
    GtkLabel *counts;
};

G_DEFINE_FINAL_TYPE(EdgTrainingWindow, edg_training_window, ADW_TYPE_WINDOW)

const Trainer *puzzle_trainer(const Puzzle *puzzle)
{
    return puzzle->game != NULL ? puzzle->game->trainer : NULL;
}

static char *describe_counts(const TrainingProgress *progress)
{
    g_autofree char *games = report_count(progress->games);
    g_autofree char *positions = report_count(progress->positions);
    g_autofree char *agreement =
        progress->done > 0 ? g_strdup_printf("%.0f%%", 100 * progress->agreement) : g_strdup("–");
    return g_strdup_printf(_("Games: %s · Positions: %s · Agreement with the teacher: %s"), games,
                           positions, agreement);
}

static void show_button(EdgTrainingWindow *self, TrainingState state)
{
    const char *label = state == TRAINING_RUNNING       ? _("Stop")
                        : state == TRAINING_NOT_STARTED ? _("Start Training")
                                                        : _("Train Again");
    if (g_strcmp0(label, gtk_button_get_label(self->start_or_stop)) == 0)
        return;
    gtk_button_set_label(self->start_or_stop, label);
    name_control(self->start_or_stop, label);
    set_css_class(self->start_or_stop, "suggested-action", state != TRAINING_RUNNING);
}

static void refresh(void *data)
{
    EdgTrainingWindow *self = data;
    TrainingState state = training_run_state(self->run);
    TrainingProgress latest = training_run_latest(self->run);
    g_autofree char *sentence = training_run_describe_state(self->run);
    g_autofree char *counts = describe_counts(&latest);
    g_autofree char *values = training_run_describe_values(self->run);

    show_button(self, state);
    label_update(self->state, sentence);
    label_update(self->counts, counts);
    gtk_widget_queue_draw(self->training_chart);
    /* A screen reader would start again at each round, and never reach the end of the list. */
    if (state != TRAINING_RUNNING || !gtk_widget_is_focus(self->training_chart))
        announcer_describe(self->training_chart, values);
    if (state != TRAINING_RUNNING && state != TRAINING_NOT_STARTED) {
        g_autofree char *summary = g_strjoin("\n", sentence, counts, values, NULL);
        announce(GTK_WIDGET(self->state), summary);
    }
}

static void start(EdgTrainingWindow *self)
{
    gtk_spin_button_update(self->seed);
    training_run_start(self->run, (guint32)gtk_spin_button_get_value(self->seed));
}

static void start_or_stop(EdgTrainingWindow *self)
{
    if (training_run_state(self->run) == TRAINING_RUNNING)
        training_run_stop(self->run);
    else
        start(self);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    EdgTrainingWindow *self = data;
    double scale = widget_drawing_scale(GTK_WIDGET(area), TRAINING_CHART_LEAST_WIDTH,
                                        TRAINING_CHART_LEAST_HEIGHT);
    ViewContext context = {width / scale, height / scale, .scale = 1, .palette = current_palette(),
                           .font_family = widget_font_family(GTK_WIDGET(area))};

    cairo_scale(cr, scale, scale);
    training_chart_draw(cr, &context, self->trainer, training_run_history(self->run));
}

void training_window_show(GtkWidget *owner, const Trainer *trainer)
{
    EdgTrainingWindow *self =
        g_object_new(EDG_TYPE_TRAINING_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG,
                     "transient-for", gtk_widget_get_root(owner), NULL);

    self->trainer = trainer;
    self->run = training_run_new(trainer, refresh, self);
    gtk_spin_button_set_value(self->seed, trainer->usual_seed);
    refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->start_or_stop));
    gtk_window_present(GTK_WINDOW(self));
}

/* The run ends here, because something may still hold a reference to a destroyed window. */
static void unrealize(GtkWidget *widget)
{
    g_clear_pointer(&EDG_TRAINING_WINDOW(widget)->run, training_run_free);
    GTK_WIDGET_CLASS(edg_training_window_parent_class)->unrealize(widget);
}

static void edg_training_window_class_init(EdgTrainingWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->unrealize = unrealize;
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("training-window"));
    BIND_CHILDREN(widget, EdgTrainingWindow, start_or_stop, seed, state, training_chart, counts);
    BIND_CALLBACKS(widget, start_or_stop);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void edg_training_window_init(EdgTrainingWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_size_request(self->training_chart, TRAINING_CHART_LEAST_WIDTH,
                                TRAINING_CHART_LEAST_HEIGHT);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->training_chart), draw_chart, self, NULL);
    follow_palette(G_CALLBACK(gtk_widget_queue_draw), self->training_chart);
    widget_ignore_wheel(GTK_WIDGET(self->seed));
    /* In GTK 4.8 only the text inside a spin button has a signal for Enter. */
    FOLLOW(gtk_editable_get_delegate(GTK_EDITABLE(self->seed)), "activate", start, self);
}
