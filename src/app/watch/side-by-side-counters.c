#include "app/watch/side-by-side-counters.h"

#include <glib/gi18n.h>

#define TITLE_OPACITY 0.7
#define TITLE_SCALE_IN_ROW 0.85
#define VALUE_SCALE_IN_ROW 1.15
#define GAP 6

struct _EdgCountersView {
    GtkWidget parent;
    gboolean vertical;
    guint count;
    PangoLayout *titles[MOST_COUNTERS];
    PangoLayout *values[MOST_COUNTERS];
    GString *text;
};

G_DEFINE_FINAL_TYPE(EdgCountersView, edg_counters_view, GTK_TYPE_WIDGET)

static void update_layout(PangoLayout *layout, const char *text)
{
    if (!g_str_equal(text, pango_layout_get_text(layout)))
        pango_layout_set_text(layout, text, -1);
}

void edg_counters_view_show(EdgCountersView *self, const Counters *counters)
{
    self->count = counters->count;
    g_string_truncate(self->text, 0);
    for (guint i = 0; i < counters->count; i++) {
        update_layout(self->titles[i], counters->titles[i]);
        update_layout(self->values[i], counters->values[i]);
        g_string_append(self->text, i > 0 ? ", " : "");
        g_string_append_printf(self->text, _("%s: %s"), counters->titles[i], counters->values[i]);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   self->text->str, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const char *edg_counters_view_text(EdgCountersView *self)
{
    return self->text->str;
}

static void set_style(PangoLayout *layout, double scale, PangoWeight weight)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(scale));
    pango_attr_list_insert(attributes, pango_attr_weight_new(weight));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes);
}

void edg_counters_view_set_vertical(EdgCountersView *self, gboolean vertical)
{
    self->vertical = vertical;
    for (guint i = 0; i < MOST_COUNTERS; i++) {
        set_style(self->titles[i], vertical ? 1 : TITLE_SCALE_IN_ROW, PANGO_WEIGHT_NORMAL);
        set_style(self->values[i], vertical ? 1 : VALUE_SCALE_IN_ROW, PANGO_WEIGHT_BOLD);
    }
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static int text_width(PangoLayout *layout)
{
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

/* Draws the text with its baseline at `y`, because Japanese and digits differ in height. */
static void draw(GtkWidget *widget, GtkSnapshot *snapshot, PangoLayout *layout, double opacity,
                 double x, double y)
{
    gtk_snapshot_push_opacity(snapshot, opacity);
    gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), (int)x,
                               (int)y - PANGO_PIXELS(pango_layout_get_baseline(layout)), layout);
    gtk_snapshot_pop(snapshot);
}

static void draw_line(EdgCountersView *self, GtkSnapshot *snapshot, guint i)
{
    GtkWidget *widget = GTK_WIDGET(self);
    double baseline = (i + 0.78) * gtk_widget_get_height(widget) / MOST_COUNTERS;
    int value_x = gtk_widget_get_width(widget) - text_width(self->values[i]);
    pango_layout_set_width(self->titles[i], MAX(0, value_x - GAP) * PANGO_SCALE);
    draw(widget, snapshot, self->titles[i], TITLE_OPACITY, 0, baseline);
    draw(widget, snapshot, self->values[i], 1, value_x, baseline);
}

/* The columns are equal unless a figure needs more, and share what is left over. */
static void draw_row(EdgCountersView *self, GtkSnapshot *snapshot)
{
    GtkWidget *widget = GTK_WIDGET(self);
    double height = gtk_widget_get_height(widget), room = gtk_widget_get_width(widget);
    double equal = room / MAX(1, self->count), widths[MOST_COUNTERS], wanted = 0, x = 0;

    for (guint i = 0; i < self->count; i++)
        wanted += widths[i] = MAX(equal, text_width(self->values[i]) + 2 * GAP);
    for (guint i = 0; i < self->count; i++) {
        double width = widths[i] * room / wanted;
        pango_layout_set_width(self->titles[i], (int)width * PANGO_SCALE);
        draw(widget, snapshot, self->values[i], 1, x + (width - text_width(self->values[i])) / 2,
             0.44 * height);
        draw(widget, snapshot, self->titles[i], TITLE_OPACITY,
             x + (width - text_width(self->titles[i])) / 2, 0.88 * height);
        x += width;
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdgCountersView *self = EDG_COUNTERS_VIEW(widget);
    if (!self->vertical)
        draw_row(self, snapshot);
    for (guint i = 0; self->vertical && i < self->count; i++)
        draw_line(self, snapshot, i);
}

static void finalize(GObject *object)
{
    EdgCountersView *self = EDG_COUNTERS_VIEW(object);
    for (guint i = 0; i < MOST_COUNTERS; i++) {
        g_object_unref(self->titles[i]);
        g_object_unref(self->values[i]);
    }
    g_string_free(self->text, TRUE);
    G_OBJECT_CLASS(edg_counters_view_parent_class)->finalize(object);
}

/* The style sheet gives it its size. */
static void edg_counters_view_class_init(EdgCountersViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->snapshot = snapshot;
    gtk_widget_class_set_css_name(widget, "counters");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void edg_counters_view_init(EdgCountersView *self)
{
    self->text = g_string_new(NULL);
    for (guint i = 0; i < MOST_COUNTERS; i++) {
        self->titles[i] = gtk_widget_create_pango_layout(GTK_WIDGET(self), "");
        self->values[i] = gtk_widget_create_pango_layout(GTK_WIDGET(self), "");
        pango_layout_set_ellipsize(self->titles[i], PANGO_ELLIPSIZE_END);
    }
    edg_counters_view_set_vertical(self, FALSE);
}
