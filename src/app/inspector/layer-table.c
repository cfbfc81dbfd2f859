#include "app/inspector/layer-table.h"

#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/inspector/numbered-rows.h"
#include "app/inspector/scrolling.h"
#include "app/widgets/binding.h"
#include "study/layers/layer-columns.h"

#include <glib/gi18n.h>

struct _EdgLayerTable {
    AdwBin parent;
    LayerCounts *counts;
    guint depth;
    guint scroll_callback;
    gboolean rows_are_new; /* The rows have not been laid out yet. */

    GtkColumnView *columns;
    EdgNumberedRows *rows;
    GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE(EdgLayerTable, edg_layer_table, ADW_TYPE_BIN)

static guint chosen_signal;

static void set_up_cell(GObject *factory, GtkListItem *cell)
{
    const LayerColumn *column = g_object_get_data(factory, "column");
    gtk_list_item_set_activatable(cell, FALSE);
    gtk_list_item_set_child(cell, g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL));
    name_row_by_cell(GTK_LABEL(gtk_list_item_get_child(cell)), _(column->title));
}

static void fill_cell(GObject *factory, GtkListItem *cell, EdgLayerTable *self)
{
    const LayerColumn *column = g_object_get_data(factory, "column");
    g_autofree char *text = column->format(self->counts, gtk_list_item_get_position(cell));
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(cell)), text);
}

static void add_column(EdgLayerTable *self, const LayerColumn *column)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data(G_OBJECT(factory), "column", (void *)column);
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), NULL);
    g_signal_connect_object(factory, "bind", G_CALLBACK(fill_cell), self, 0);

    g_autoptr(GtkColumnViewColumn) shown = gtk_column_view_column_new(_(column->title), factory);
    gtk_column_view_column_set_expand(shown, TRUE);
    gtk_column_view_append_column(self->columns, shown);
    align_last_title(self->columns, GTK_ALIGN_END);
}

/* If the focused row scrolled out of view, GTK would focus another and scroll to that instead. */
static void release_focus(EdgLayerTable *self, double scrolled_by)
{
    GtkWidget *list = gtk_widget_get_focus_child(GTK_WIDGET(self->columns));
    GtkWidget *row = list != NULL ? gtk_widget_get_focus_child(list) : NULL;
    graphene_rect_t place;
    if (row == NULL || !gtk_widget_compute_bounds(row, list, &place))
        return;
    double top = place.origin.y - scrolled_by;
    if (top + place.size.height <= 0 || top >= gtk_widget_get_height(list))
        gtk_widget_grab_focus(adw_bin_get_child(ADW_BIN(self)));
}

static void scroll_to_mark(EdgLayerTable *self)
{
    if (self->depth == NO_DEPTH)
        return;
    LayerSpan held = layer_counts_held(self->counts, self->depth);
    double row = gtk_adjustment_get_upper(self->scroll) / self->counts->layers->len;
    double before = gtk_adjustment_get_value(self->scroll);
    list_stop_scrolling(self->columns);
    gtk_adjustment_clamp_page(self->scroll, held.first * row, (held.last + 1) * row);
    release_focus(self, gtk_adjustment_get_value(self->scroll) - before);
}

static gboolean scroll_on_tick(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                               G_GNUC_UNUSED void *data)
{
    EdgLayerTable *self = EDG_LAYER_TABLE(widget);
    self->scroll_callback = 0;
    if (gtk_widget_get_mapped(widget) && !self->rows_are_new)
        scroll_to_mark(self);
    return G_SOURCE_REMOVE;
}

/* The list cannot be scrolled before or during its layout. */
static void queue_scroll(EdgLayerTable *self)
{
    if (self->scroll_callback == 0)
        self->scroll_callback =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_on_tick, NULL, NULL);
}

/* A frame may pass without a layout, so only drawing proves that the rows are laid out. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdgLayerTable *self = EDG_LAYER_TABLE(widget);
    GTK_WIDGET_CLASS(edg_layer_table_parent_class)->snapshot(widget, snapshot);
    if (self->rows_are_new)
        queue_scroll(self);
    self->rows_are_new = FALSE;
}

void edg_layer_table_show(EdgLayerTable *self, const LayerCounts *counts)
{
    g_clear_pointer(&self->counts, layer_counts_unref);
    self->counts = counts != NULL ? layer_counts_ref(counts) : NULL;
    self->depth = NO_DEPTH;
    self->rows_are_new = TRUE;
    list_stop_scrolling(self->columns);
    edg_numbered_rows_reset(self->rows, counts != NULL ? counts->layers->len : 0);
}

void edg_layer_table_mark(EdgLayerTable *self, guint depth)
{
    self->depth = depth;
    if (depth == NO_DEPTH) {
        edg_numbered_rows_mark(self->rows, 0, 0);
        return;
    }
    LayerSpan held = layer_counts_held(self->counts, depth);
    edg_numbered_rows_mark(self->rows, held.first, held.last - held.first + 1);
    queue_scroll(self);
}

static void row_chosen(EdgLayerTable *self, guint depth)
{
    g_signal_emit(self, chosen_signal, 0, depth);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&EDG_LAYER_TABLE(object)->counts, layer_counts_unref);
    G_OBJECT_CLASS(edg_layer_table_parent_class)->finalize(object);
}

static void edg_layer_table_class_init(EdgLayerTableClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->snapshot = snapshot;
    chosen_signal = signal_new(class, "chosen", G_TYPE_UINT);
    g_type_ensure(EDG_TYPE_NUMBERED_ROWS);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("layer-table"));
    BIND_CHILDREN(widget, EdgLayerTable, columns, rows, scroll);
    BIND_CALLBACKS(widget, row_chosen, queue_scroll);
}

static void edg_layer_table_init(EdgLayerTable *self)
{
    self->depth = NO_DEPTH;
    gtk_widget_init_template(GTK_WIDGET(self));
    name_table(self->columns);
    list_stop_when_hidden(self->columns);
    focus_tab_past(GTK_WIDGET(self));
    for (gsize i = 0; i < LAYER_COLUMNS; i++)
        add_column(self, &layer_columns[i]);
}
