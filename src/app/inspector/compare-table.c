#include "app/inspector/compare-table.h"

#include "app/a11y/announcer.h"
#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/inspector/scrolling.h"
#include "app/widgets/binding.h"
#include "model/run/measures.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>
#include <math.h>

/* A cell, which follows one trial */

#define EDG_TYPE_COMPARE_CELL (edg_compare_cell_get_type())
G_DECLARE_FINAL_TYPE(EdgCompareCell, edg_compare_cell, EDG, COMPARE_CELL, GtkBox)

struct _EdgCompareCell {
    GtkBox parent;
    EdgComparer *comparer; /* Borrowed from the table. */
    const CompareColumn *column;
    guint trial;
    GtkProgressBar *bar;
    GtkWidget *line;
    GtkWidget *star;
    GtkLabel *label;
    GtkLabel *detail; /* A second line, in smaller text. */
};

G_DEFINE_FINAL_TYPE(EdgCompareCell, edg_compare_cell, GTK_TYPE_BOX)

static void show_name(EdgCompareCell *self, const Trial *trial)
{
    GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
    GtkWidget *row = item != NULL ? gtk_widget_get_parent(item) : NULL;
    gboolean names_heuristic =
        trial->heuristic != NULL && edg_comparer_has_all_heuristics(self->comparer);
    const Strategy *strategy = trial->query.strategy;
    g_autofree char *switches = trial_format(trial, MEASURE_SWITCHES);
    g_autofree char *variant = switches != NULL  ? switch_row_name(&trial->query, trial->game)
                               : names_heuristic ? g_strdup(_(trial->heuristic->name))
                                                 : NULL;
    g_autofree char *markup =
        variant != NULL ? g_markup_printf_escaped(
                              "%s\n<span size='88%%' alpha='75%%' weight='normal'>%s</span>",
                              _(strategy->name), variant)
                        : g_markup_escape_text(_(strategy->name), -1);
    g_autofree char *summary =
        g_strjoin("\n", _(strategy->summary),
                  names_heuristic ? _(trial->heuristic->summary) : switches, NULL);

    if (!g_str_equal(markup, gtk_label_get_label(self->label)))
        gtk_label_set_markup(self->label, markup);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), summary);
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

/* The window has no room for columns of best moves and of answers, so they go under the numbers. */
static char *describe_detail(const Trial *trial, Measure measure)
{
    if (measure == MEASURE_NODE_CHANGE)
        return trial_format(trial, MEASURE_ANSWER_CHANGE);
    if (measure == MEASURE_VALUE && *trial->best_move != '\0')
        return g_strdup_printf(_("best: %s"), trial->best_move);
    return NULL;
}

static void show_measure(EdgCompareCell *self, const Trial *trial)
{
    Measure measure = self->column->measure;
    Rating rating = trial_rate(self->comparer, trial, measure);
    g_autofree char *remark = remark_on(trial, measure);
    g_autofree char *detail = describe_detail(trial, measure);

    label_show(self->detail, detail);
    set_css_class(self, "new-value", measure == MEASURE_NODE_CHANGE && trial->effect.changes_value);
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

static void refresh_cell(EdgCompareCell *self)
{
    if (self->trial >= edg_comparer_count(self->comparer))
        return; /* The cell's row is being removed. */
    const Trial *trial = edg_comparer_trial(self->comparer, self->trial);
    g_autofree char *text = trial_describe(trial, self->column->measure);
    if (self->column->kind != CELL_TEXT)
        label_update(self->label, text);
    if (self->column->kind == CELL_TEXT)
        show_name(self, trial);
    else if (self->column->kind == CELL_NUMBER)
        show_measure(self, trial);
    else
        show_guarantee(self, trial_guarantee(trial, self->column->measure));
}

static GtkAlign compare_column_alignment(const CompareColumn *column)
{
    if (column->kind == CELL_TEXT)
        return GTK_ALIGN_START;
    return column->kind == CELL_NUMBER ? GTK_ALIGN_END : GTK_ALIGN_CENTER;
}

/* The column must outlive the cell. */
static GtkWidget *edg_compare_cell_new(EdgComparer *comparer, const CompareColumn *column,
                                       guint trial)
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
    FOLLOW(comparer, column->kind == CELL_NUMBER ? "progress" : "changed", refresh_cell, self);
    /* The cell has a row only once it is mapped, and that row may have held another trial. */
    g_signal_connect(self, "map", G_CALLBACK(refresh_cell), NULL);
    refresh_cell(self);
    return GTK_WIDGET(self);
}

/* A missing value counts as the greatest. */
static int order_values(double a, double b)
{
    a = isnan(a) ? INFINITY : a;
    b = isnan(b) ? INFINITY : b;
    return (a > b) - (a < b);
}

/* Compares two trials for sorting by the column, with the best first. */
static int compare_column_order(const CompareColumn *column, const Trial *a, const Trial *b)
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
    BIND_CHILDREN(widget, EdgCompareCell, bar, line, star, label, detail);
}

static void edg_compare_cell_init(EdgCompareCell *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* The table */

struct _EdgCompareTable {
    AdwBin parent;
    EdgComparer *comparer;
    GtkColumnView *table;
    GListStore *rows; /* Each is a bare object that knows the index of its trial. */
    GtkSorter *sorter;
    guint sorted_by; /* The digit of the last ascending sort, or 0. */
};

G_DEFINE_FINAL_TYPE(EdgCompareTable, edg_compare_table, ADW_TYPE_BIN)

static guint chosen_signal;

static guint index_of(const void *row)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), "trial"));
}

static EdgComparer *comparer_of(const void *row)
{
    return g_object_get_data(G_OBJECT(row), "comparer");
}

static const Trial *trial_of(const void *row)
{
    return edg_comparer_trial(comparer_of(row), index_of(row));
}

static void fill_cell(const CompareColumn *column, GtkListItem *item)
{
    const void *row = gtk_list_item_get_item(item);
    gtk_list_item_set_child(item, edg_compare_cell_new(comparer_of(row), column, index_of(row)));
}

static int order_in_column(const void *a, const void *b, void *column)
{
    return gtk_ordering_from_cmpfunc(compare_column_order(column, trial_of(a), trial_of(b)));
}

static int lateness(const Trial *trial)
{
    return trial_is_finished(trial) ? 0 : trial->state == TRIAL_ENDED ? 1 : 2;
}

/* Unfinished rows come last, whichever way a column is sorted. Without a sort, no row moves. */
static int order_rows(const void *a, const void *b, void *by_columns)
{
    if (gtk_sorter_get_order(by_columns) == GTK_SORTER_ORDER_NONE)
        return 0;
    int later = lateness(trial_of(a)) - lateness(trial_of(b));
    return later != 0 ? gtk_ordering_from_cmpfunc(later)
                      : gtk_sorter_compare(by_columns, (void *)a, (void *)b);
}

static void sort_again(EdgCompareTable *self)
{
    gtk_sorter_changed(self->sorter, GTK_SORTER_CHANGE_DIFFERENT);
}

static void add_row(EdgCompareTable *self, guint index)
{
    g_autoptr(GObject) row = g_object_new(G_TYPE_OBJECT, NULL);
    g_object_set_data(row, "trial", GUINT_TO_POINTER(index));
    g_object_set_data(row, "comparer", self->comparer);
    g_list_store_append(self->rows, row);
}

static void refresh(EdgCompareTable *self)
{
    guint count = edg_comparer_count(self->comparer);
    if (count != g_list_model_get_n_items(G_LIST_MODEL(self->rows))) {
        list_stop_scrolling(self->table);
        g_list_store_remove_all(self->rows);
        for (guint i = 0; i < count; i++)
            add_row(self, i);
    }
    sort_again(self);
}

static void row_activated(EdgCompareTable *self, guint place)
{
    GListModel *shown = G_LIST_MODEL(gtk_column_view_get_model(self->table));
    g_autoptr(GObject) row = g_list_model_get_item(shown, place);
    if (trial_of(row)->state == TRIAL_ENDED)
        g_signal_emit(self, chosen_signal, 0, index_of(row));
}

/* The titles take no focus in GTK 4.8, so a digit sorts by that column, and again reverses it. */
static gboolean key_pressed(EdgCompareTable *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key)), shown = 0;
    if (digit < 1 || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    GListModel *views = gtk_column_view_get_columns(self->table);
    for (guint i = 0; i < g_list_model_get_n_items(views); i++) {
        g_autoptr(GtkColumnViewColumn) view = g_list_model_get_item(views, i);
        if (!gtk_column_view_column_get_visible(view) || ++shown != digit)
            continue;
        gboolean down = self->sorted_by == (guint)digit;
        g_autofree char *news =
            g_strdup_printf(down ? _("Sorted by %s, descending") : _("Sorted by %s, ascending"),
                            gtk_column_view_column_get_title(view));
        gtk_column_view_sort_by_column(self->table, view,
                                       down ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
        self->sorted_by = down ? 0 : (guint)digit;
        announce(GTK_WIDGET(self), news);
    }
    return TRUE;
}

static void add_column(EdgCompareTable *self, const CompareColumn *column)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_autoptr(GtkColumnViewColumn) view = gtk_column_view_column_new(_(column->title), factory);
    g_autoptr(GtkSorter) sorter =
        GTK_SORTER(gtk_custom_sorter_new(order_in_column, (void *)column, NULL));

    g_signal_connect_swapped(factory, "bind", G_CALLBACK(fill_cell), (void *)column);
    g_object_set_data(G_OBJECT(view), "column", (void *)column);
    gtk_column_view_column_set_sorter(view, sorter);
    gtk_column_view_column_set_expand(view, column->kind == CELL_NUMBER);
    gtk_column_view_append_column(self->table, view);
    align_last_title(self->table, compare_column_alignment(column));
}

void edg_compare_table_bind(EdgCompareTable *self, EdgComparer *comparer)
{
    self->comparer = g_object_ref(comparer);
    FOLLOW(comparer, "changed", refresh, self);
}

void edg_compare_table_show_columns(EdgCompareTable *self, const Problem *problem)
{
    GListModel *views = gtk_column_view_get_columns(self->table);
    for (guint i = 0; i < g_list_model_get_n_items(views); i++) {
        g_autoptr(GtkColumnViewColumn) view = g_list_model_get_item(views, i);
        const CompareColumn *column = g_object_get_data(G_OBJECT(view), "column");
        gtk_column_view_column_set_visible(view,
                                           compare_column_applies(column, problem, IN_WINDOW));
    }
}

static void dispose(GObject *object)
{
    EdgCompareTable *self = EDG_COMPARE_TABLE(object);
    G_OBJECT_CLASS(edg_compare_table_parent_class)->dispose(object);
    g_clear_object(&self->comparer);
}

static void edg_compare_table_class_init(EdgCompareTableClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    chosen_signal = signal_new(class, "chosen", G_TYPE_UINT);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("compare-table"));
    gtk_widget_class_bind_template_child(widget, EdgCompareTable, table);
    BIND_CALLBACKS(widget, row_activated, key_pressed);
}

static void edg_compare_table_init(EdgCompareTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_table(self->table);
    list_stop_when_hidden(self->table);
    focus_tab_past(GTK_WIDGET(self));
    for (const CompareColumn *column = compare_columns; column->title != NULL; column++)
        if (column->outputs & IN_WINDOW)
            add_column(self, column);

    GtkSorter *by_columns = gtk_column_view_get_sorter(self->table);
    self->rows = g_list_store_new(G_TYPE_OBJECT);
    self->sorter =
        GTK_SORTER(gtk_custom_sorter_new(order_rows, g_object_ref(by_columns), g_object_unref));
    FOLLOW(by_columns, "changed", sort_again, self);

    GtkSortListModel *sorted = gtk_sort_list_model_new(G_LIST_MODEL(self->rows), self->sorter);
    g_autoptr(GtkNoSelection) shown = gtk_no_selection_new(G_LIST_MODEL(sorted));
    gtk_column_view_set_model(self->table, GTK_SELECTION_MODEL(shown));
}
