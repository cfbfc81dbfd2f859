#include "app/widgets/live-label.h"

#include "app/widgets/layout.h"

#define MAX_LINES 3
#define MIN_WIDTH 120
/* This fits any text, so the natural width never changes. */
#define ONE_LINE_WIDTH 4000

typedef struct {
    int width, height;
    guint font_serial;
} Allocation;

struct _EdgLiveLabel {
    GtkWidget parent;
    PangoLayout *layout;
    Allocation allocation;
    gboolean fits_text;

    /* The text that is measured changes only when a resize is queued. GTK's box loops for ever if
     * the sizes that it has cached differ from new measurements. */
    PangoLayout *measured_layout;
    Allocation kept_allocation;
};

G_DEFINE_FINAL_TYPE(EdgLiveLabel, edg_live_label, GTK_TYPE_WIDGET)

static int text_height(PangoLayout *layout, int width)
{
    int height = 0;
    pango_layout_set_width(layout, width < 0 ? -1 : width * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

static guint font_serial(EdgLiveLabel *self)
{
    return pango_context_get_serial(pango_layout_get_context(self->layout));
}

static int height_for(EdgLiveLabel *self, int width)
{
    /* GTK requires that a smaller width never needs less height. */
    const Allocation *kept = &self->kept_allocation;
    gboolean same = width >= 0 && width <= kept->width && font_serial(self) == kept->font_serial;
    return MAX(text_height(self->measured_layout, width), same ? kept->height : 0);
}

static gboolean overflows(EdgLiveLabel *self)
{
    return text_height(self->layout, self->allocation.width) > self->allocation.height;
}

static void request_resize(EdgLiveLabel *self)
{
    pango_layout_set_text(self->measured_layout, edg_live_label_text(self), -1);
    self->kept_allocation = self->allocation;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void edg_live_label_set_text(EdgLiveLabel *self, const char *text)
{
    text = text != NULL ? text : "";
    if (g_str_equal(text, edg_live_label_text(self)))
        return;
    pango_layout_set_text(self->layout, text, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    if (self->fits_text || overflows(self))
        request_resize(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void edg_live_label_centre(EdgLiveLabel *self)
{
    pango_layout_set_alignment(self->layout, PANGO_ALIGN_CENTER);
}

void edg_live_label_set_fits_text(EdgLiveLabel *self, gboolean fits_text)
{
    if (fits_text != self->fits_text)
        request_resize(self);
    self->fits_text = fits_text;
}

gboolean edg_live_label_wraps(EdgLiveLabel *self)
{
    pango_layout_set_width(self->layout, MAX(-1, self->allocation.width * PANGO_SCALE));
    return pango_layout_is_wrapped(self->layout);
}

void edg_live_label_shrink(EdgLiveLabel *self)
{
    request_resize(self);
    self->kept_allocation.height = 0;
}

const char *edg_live_label_text(EdgLiveLabel *self)
{
    return pango_layout_get_text(self->layout);
}

static int natural_width(EdgLiveLabel *self)
{
    int width = ONE_LINE_WIDTH;
    if (self->fits_text) {
        pango_layout_set_width(self->measured_layout, -1);
        pango_layout_get_pixel_size(self->measured_layout, &width, NULL);
    }
    return MAX(width, MIN_WIDTH);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;
    *minimum = horizontal ? MIN_WIDTH : height_for(EDG_LIVE_LABEL(widget), for_size);
    *natural = horizontal ? natural_width(EDG_LIVE_LABEL(widget)) : *minimum;
}

static gboolean measure_again(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                              G_GNUC_UNUSED void *data)
{
    request_resize(EDG_LIVE_LABEL(widget));
    return G_SOURCE_REMOVE;
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    EdgLiveLabel *self = EDG_LIVE_LABEL(widget);
    self->allocation = (Allocation){width, height, font_serial(self)};
    /* The label may have been measured with an earlier text. */
    if (overflows(self))
        gtk_widget_add_tick_callback(widget, measure_again, NULL, NULL);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdgLiveLabel *self = EDG_LIVE_LABEL(widget);
    pango_layout_set_width(self->layout, self->allocation.width * PANGO_SCALE);
    gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), 0, 0, self->layout);
}

static void make_layouts(EdgLiveLabel *self, const char *text)
{
    g_autoptr(PangoLayout) old = self->layout;
    self->layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    pango_layout_set_wrap(self->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(self->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(self->layout, -MAX_LINES);
    if (old != NULL)
        pango_layout_set_alignment(self->layout, pango_layout_get_alignment(old));
    g_clear_object(&self->measured_layout);
    self->measured_layout = pango_layout_copy(self->layout);
}

/* A widget that moves to another parent gets a new Pango context. Layouts of the old one would keep
 * their font for ever. */
static void root(GtkWidget *widget)
{
    EdgLiveLabel *self = EDG_LIVE_LABEL(widget);
    GTK_WIDGET_CLASS(edg_live_label_parent_class)->root(widget);
    make_layouts(self, edg_live_label_text(self));
    edg_live_label_shrink(self);
}

static void finalize(GObject *object)
{
    g_object_unref(EDG_LIVE_LABEL(object)->layout);
    g_object_unref(EDG_LIVE_LABEL(object)->measured_layout);
    G_OBJECT_CLASS(edg_live_label_parent_class)->finalize(object);
}

static void edg_live_label_class_init(EdgLiveLabelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->measure = measure;
    widget->get_request_mode = height_for_width;
    widget->size_allocate = size_allocate;
    widget->root = root;
    widget->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void edg_live_label_init(EdgLiveLabel *self)
{
    self->allocation.width = -1;
    make_layouts(self, "");
}
