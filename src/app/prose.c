#include "app/prose.h"

#define MOST_LINES 3
#define LEAST_WIDTH 120
/* Enough for any of its texts, so that it need not change with them. */
#define ONE_LINE_WIDTH 4000

struct _EdgProse {
    GtkWidget parent;
    PangoLayout *layout;

    /* The most height that it has needed, at this width and in this font. */
    int height;
    int width;
    guint font_serial;

    int unwrapped_height; /* As GTK was last told it. */
};

G_DEFINE_FINAL_TYPE(EdgProse, edg_prose, GTK_TYPE_WIDGET)

static int text_height(EdgProse *self, int width)
{
    int height = 0;
    pango_layout_set_width(self->layout, width < 0 ? -1 : width * PANGO_SCALE);
    pango_layout_get_pixel_size(self->layout, NULL, &height);
    return height;
}

static guint font_serial(EdgProse *self)
{
    return pango_context_get_serial(pango_layout_get_context(self->layout));
}

static int height_for(EdgProse *self, int width)
{
    /* GTK expects no less height at a smaller width. */
    gboolean same = width >= 0 && width <= self->width && font_serial(self) == self->font_serial;
    return MAX(text_height(self, width), same ? self->height : 0);
}

void edg_prose_set_text(EdgProse *self, const char *text)
{
    text = text != NULL ? text : "";
    if (g_str_equal(text, edg_prose_text(self)))
        return;
    pango_layout_set_text(self->layout, text, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    /* GTK 4.8's box searches for ever for a width with the least height, if that is out of date. */
    if (text_height(self, -1) != self->unwrapped_height ||
        text_height(self, self->width) > self->height)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const char *edg_prose_text(EdgProse *self)
{
    return pango_layout_get_text(self->layout);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                    int *natural, G_GNUC_UNUSED int *least_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    EdgProse *self = EDG_PROSE(widget);
    gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
    self->unwrapped_height = text_height(self, -1);
    *least = across ? LEAST_WIDTH : height_for(self, for_size);
    *natural = across ? ONE_LINE_WIDTH : *least;
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static gboolean measure_again(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                              G_GNUC_UNUSED void *data)
{
    gtk_widget_queue_resize(widget);
    return G_SOURCE_REMOVE;
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    EdgProse *self = EDG_PROSE(widget);
    self->width = width;
    self->height = height;
    self->font_serial = font_serial(self);
    /* A size that GTK remembered for this width may be that of an earlier text. */
    if (text_height(self, width) > height)
        gtk_widget_add_tick_callback(widget, measure_again, NULL, NULL);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdgProse *self = EDG_PROSE(widget);
    pango_layout_set_width(self->layout, self->width * PANGO_SCALE);
    gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), 0, 0, self->layout);
}

static void finalize(GObject *object)
{
    g_object_unref(EDG_PROSE(object)->layout);
    G_OBJECT_CLASS(edg_prose_parent_class)->finalize(object);
}

static void edg_prose_class_init(EdgProseClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->measure = measure;
    widget->get_request_mode = get_request_mode;
    widget->size_allocate = size_allocate;
    widget->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void edg_prose_init(EdgProse *self)
{
    self->width = -1;
    self->layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "");
    pango_layout_set_wrap(self->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(self->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(self->layout, -MOST_LINES);
}
