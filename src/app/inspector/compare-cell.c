#include "app/inspector/compare-cell.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>
#include <math.h>

struct _EdgCompareCell {
    GtkBox parent;
    EdgComparer *comparer; /* Borrowed from the table. */
    const CompareColumn *column;
    guint trial;
    GtkProgressBar *bar;
    GtkWidget *line;
    GtkWidget *star;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(EdgCompareCell, edg_compare_cell, GTK_TYPE_BOX)

static void show_name(EdgCompareCell *self, const Trial *trial)
{
    GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
    GtkWidget *row = item != NULL ? gtk_widget_get_parent(item) : NULL;

    gtk_widget_set_tooltip_text(GTK_WIDGET(self), _(trial->query.strategy->summary));
    /* GTK's own selection would follow the pointer, and it offers no other way to style a row. */
    if (row != NULL)
        set_css_class(row, "loaded", trial == edg_comparer_loaded(self->comparer));
}

/* Returns the cell's tooltip, or NULL if it needs none. */
static char *remark_on(const Trial *trial, Measure measure)
{
    const SearchResult *result = &trial->result;
    if (trial->state == TRIAL_ENDED && !trial_is_finished(trial))
        return g_strdup(_("This run was cut short, so it does not tell whether there is a "
                          "solution. Its figures are those so far."));
    if (measure != MEASURE_MOVES || result->count == 0)
        return NULL;
    g_autofree char *count = report_count(result->count);
    return g_strdup_printf(result->count < MOST_COUNTED ? _("Solutions found: %s")
                                                        : _("Solutions found: at least %s"),
                           count);
}

static void show_measure(EdgCompareCell *self, const Trial *trial)
{
    Measure measure = self->column->measure;
    Rating rating = trial_rate(self->comparer, trial, measure);
    g_autofree char *remark = remark_on(trial, measure);

    gtk_progress_bar_set_fraction(self->bar, rating.share);
    gtk_widget_set_visible(GTK_WIDGET(self->bar), rating.share > 0);
    gtk_widget_set_visible(self->star, rating.best);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), remark);
    set_css_class(self, "best", rating.best);
    set_css_class(self, "unfinished", !trial_is_finished(trial));
    set_css_class(self, "words", isnan(trial_value(trial, measure)));
    set_css_class(self, "cut-short", trial->state == TRIAL_ENDED && !trial_is_finished(trial));
}

static void show_guarantee(EdgCompareCell *self, const Guarantee *guarantee)
{
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), guarantee->reason);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   guarantee->reason, -1);
    set_css_class(self, "holds", guarantee->holds);
}

static void refresh(EdgCompareCell *self)
{
    if (self->trial >= edg_comparer_count(self->comparer))
        return; /* The cell's row is being removed. */
    const Trial *trial = edg_comparer_trial(self->comparer, self->trial);
    g_autofree char *text = trial_describe(trial, self->column->measure);
    label_update(self->label, text);
    if (self->column->kind == CELL_TEXT)
        show_name(self, trial);
    else if (self->column->kind == CELL_NUMBER)
        show_measure(self, trial);
    else
        show_guarantee(self, trial_guarantee(trial, self->column->measure));
}

GtkWidget *edg_compare_cell_new(EdgComparer *comparer, const CompareColumn *column, guint trial)
{
    static const char *const styles[] = {
        [CELL_TEXT] = "name",
        [CELL_NUMBER] = "measure",
        [CELL_GUARANTEE] = "guarantee",
    };
    EdgCompareCell *self = g_object_new(EDG_TYPE_COMPARE_CELL, NULL);

    self->comparer = comparer;
    self->column = column;
    self->trial = trial;
    name_row_by_cell(self->label, _(column->title));
    gtk_label_set_wrap(self->label, column->kind == CELL_TEXT);
    gtk_widget_set_halign(self->line, compare_column_alignment(column));
    gtk_widget_add_css_class(GTK_WIDGET(self), styles[column->kind]);
    FOLLOW(comparer, column->kind == CELL_NUMBER ? "progress" : "changed", refresh, self);
    /* The cell has a row only once it is mapped, and that row may have held another trial. */
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    refresh(self);
    return GTK_WIDGET(self);
}

GtkAlign compare_column_alignment(const CompareColumn *column)
{
    if (column->kind == CELL_TEXT)
        return GTK_ALIGN_START;
    return column->kind == CELL_NUMBER ? GTK_ALIGN_END : GTK_ALIGN_CENTER;
}

/* A missing value counts as the greatest. */
static int order_values(double a, double b)
{
    a = isnan(a) ? INFINITY : a;
    b = isnan(b) ? INFINITY : b;
    return (a > b) - (a < b);
}

int compare_column_order(const CompareColumn *column, const Trial *a, const Trial *b)
{
    if (column->kind == CELL_TEXT)
        return g_utf8_collate(_(a->query.strategy->name), _(b->query.strategy->name));
    if (column->kind == CELL_NUMBER)
        return order_values(trial_value(a, column->measure), trial_value(b, column->measure));
    return trial_guarantee(b, column->measure)->holds - trial_guarantee(a, column->measure)->holds;
}

static void edg_compare_cell_class_init(EdgCompareCellClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("compare-cell"));
    BIND_CHILDREN(widget, EdgCompareCell, bar, line, star, label);
}

static void edg_compare_cell_init(EdgCompareCell *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
