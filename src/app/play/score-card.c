#include "app/play/score-card.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "app/widgets/layout.h"
#include "model/narration/score-narration.h"

#include <glib/gi18n.h>

/* From this width the record stands beside the figures, where it takes this share of the row. */
#define ROW_WIDTH 420
#define RECORD_SHARE 0.46
#define DIGIT_SCALE 1.6

struct _EdgScoreCard {
    GtkWidget parent;
    EdgTab *tab;
    guint tick;

    GtkWidget *figures;
    GtkLabel *played;
    GtkLabel *target;
    GtkLabel *time;
    GtkWidget *record_box;
    GtkLabel *record_caption;
    GtkLabel *record;
};

G_DEFINE_FINAL_TYPE(EdgScoreCard, edg_score_card, GTK_TYPE_WIDGET)

/* The unit of "3 weighings" keeps the usual size. */
static PangoAttrList *enlarge_number(const char *text)
{
    PangoAttrList *attributes = pango_attr_list_new();
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gboolean is_unit = g_unichar_isalpha(g_utf8_get_char(at)) || *at == ' ';
        PangoAttribute *scale = pango_attr_scale_new(is_unit ? 1 : DIGIT_SCALE);
        scale->start_index = (guint)(at - text);
        scale->end_index = (guint)(g_utf8_next_char(at) - text);
        pango_attr_list_change(attributes, scale);
    }
    return attributes;
}

/* Each value shares a box with its caption, which follows it. */
static void show_figure(GtkLabel *value, const ScoreFigure *figure)
{
    GtkLabel *caption = GTK_LABEL(gtk_widget_get_next_sibling(GTK_WIDGET(value)));
    GtkWidget *cell = gtk_widget_get_parent(GTK_WIDGET(value));
    if (g_str_equal(gtk_label_get_text(value), figure->value) &&
        g_str_equal(gtk_label_get_text(caption), figure->caption))
        return;
    g_autoptr(PangoAttrList) attributes = enlarge_number(figure->value);
    g_autofree char *name = g_strdup_printf("%s: %s", figure->caption, figure->value);
    gtk_label_set_text(value, figure->value);
    gtk_label_set_attributes(value, attributes);
    label_update(caption, figure->caption);
    name_control(cell, name);
    if (g_strcmp0(gtk_widget_get_tooltip_text(cell), figure->meaning) != 0)
        gtk_widget_set_tooltip_text(cell, figure->meaning);
}

static void show_time(EdgScoreCard *self);

static void ticked(void *data)
{
    EdgScoreCard *self = data;
    self->tick = 0;
    show_time(self);
}

/* The next tick comes just after the clock's next whole second. */
static void show_time(EdgScoreCard *self)
{
    const Play *play = edg_tab_play(self->tab);
    gint64 milliseconds = play_time(play) / G_TIME_SPAN_MILLISECOND;
    g_autofree char *text = clock_text((guint)(milliseconds / 1000));

    show_figure(self->time, &(ScoreFigure){text, C_("score", "Time"), NULL});
    g_clear_handle_id(&self->tick, g_source_remove);
    if (play_clock_runs(play) && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->tick = g_timeout_add_once(1000 - (guint)(milliseconds % 1000), ticked, self);
}

static void refresh(EdgScoreCard *self)
{
    if (edg_tab_mode(self->tab) != MODE_PLAY)
        return;
    g_auto(Score) score = narrate_score(edg_tab_play(self->tab));
    show_figure(self->played, &score.played);
    show_figure(self->target, &score.target);
    show_time(self);
    label_update(self->record_caption, score.record_caption);
    label_update(self->record, score.record);
    set_css_class(self, "has-record", score.has_record);
    set_css_class(self, "new-best", score.is_new_best);
}

static void stop_ticking(EdgScoreCard *self)
{
    g_clear_handle_id(&self->tick, g_source_remove);
}

void edg_score_card_bind(EdgScoreCard *self, EdgTab *tab)
{
    const Problem *problem = position_problem(play_state(edg_tab_play(tab))->start);
    self->tab = tab;
    /* A plan's cost comes with its unit, and so needs more than a third of the row. */
    gtk_box_set_homogeneous(GTK_BOX(self->figures), !problem_has(problem, TRAIT_PLAN));
    FOLLOW(tab, "changed", refresh, self);
    g_signal_connect_after(self, "map", G_CALLBACK(show_time), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(stop_ticking), NULL);
    refresh(self);
}

/* Layout */

static int least_size(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int least = 0;
    gtk_widget_measure(widget, orientation, for_size, &least, NULL, NULL, NULL);
    return least;
}

/* Gives the places of the figures and the record, and returns the height that they need. */
static int place_parts(EdgScoreCard *self, int width, GtkAllocation *figures, GtkAllocation *record)
{
    int least_figures = least_size(self->figures, GTK_ORIENTATION_HORIZONTAL, -1);
    int least_record = least_size(self->record_box, GTK_ORIENTATION_HORIZONTAL, -1);
    int beside = MIN((int)(width * RECORD_SHARE), width - least_figures);
    gboolean in_row = width >= ROW_WIDTH && beside >= least_record;

    *figures = (GtkAllocation){.width = MAX(least_figures, in_row ? width - beside : width)};
    *record = (GtkAllocation){.width = MAX(least_record, in_row ? beside : width)};
    figures->height = least_size(self->figures, GTK_ORIENTATION_VERTICAL, figures->width);
    record->height = least_size(self->record_box, GTK_ORIENTATION_VERTICAL, record->width);
    if (in_row) {
        record->x = figures->width;
        record->height = figures->height = MAX(figures->height, record->height);
    } else {
        record->y = figures->height;
    }
    return record->y + record->height;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    EdgScoreCard *self = EDG_SCORE_CARD(widget);
    GtkAllocation figures, record;
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = MAX(least_size(self->figures, orientation, -1),
                       least_size(self->record_box, orientation, -1));
    else
        *minimum = place_parts(self, for_size < 0 ? G_MAXSHORT : for_size, &figures, &record);
    *natural = *minimum;
}

static void size_allocate(GtkWidget *widget, int width, G_GNUC_UNUSED int height,
                          G_GNUC_UNUSED int baseline)
{
    EdgScoreCard *self = EDG_SCORE_CARD(widget);
    GtkAllocation figures, record;
    place_parts(self, width, &figures, &record);
    gtk_widget_size_allocate(self->figures, &figures, -1);
    gtk_widget_size_allocate(self->record_box, &record, -1);
}

static void dispose(GObject *object)
{
    stop_ticking(EDG_SCORE_CARD(object));
    gtk_widget_dispose_template(GTK_WIDGET(object), EDG_TYPE_SCORE_CARD);
    G_OBJECT_CLASS(edg_score_card_parent_class)->dispose(object);
}

static void edg_score_card_class_init(EdgScoreCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->get_request_mode = height_for_width;
    widget->measure = measure;
    widget->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("score-card"));
    BIND_CHILDREN(widget, EdgScoreCard, figures, played, target, time, record_box, record_caption,
                  record);
}

static void edg_score_card_init(EdgScoreCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
