#include "app/inspector/viewport.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/widgets/appearance.h"
#include "app/widgets/binding.h"
#include "app/widgets/ticker.h"
#include "board/camera.h"
#include "board/interaction.h"
#include "board/pieces.h"
#include "board/speech.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_STEP 1.3
#define MOST_SCALE 4.0
#define MOST_FITTED_SCALE 1.8
#define LEAST_SCALE 0.01
#define READABLE_SCALE 0.75
/* A drawing may be this much smaller than that, if all of it then fits. */
#define READABLE_SLACK 0.8
/* A growing drawing zooms out in steps of this factor, and so stands still most of the time. */
#define FRAMING_STEP 1.15
#define SIDE_MARGIN 20
#define TOP_MARGIN 8
#define KEPT 60 /* This many pixels of the drawing's bounds always stay in view. */
#define KEY_PAN 80
#define CLICK_SLACK 5
#define RING_GAP 3

/* Items come and go, so the ring keeps an area, and belongs to the item nearest to that. */
typedef struct {
    gboolean shown;
    Rect area;
} FocusRing;

struct _EdgViewport {
    GtkWidget parent;
    const ViewportClient *client;
    void *view;
    ViewContext context;
    Ticker ticker;

    gboolean fitting;          /* The drawing is fitted again whenever the widget's size changes. */
    double least_fitted_scale; /* Below this, the drawing is shown at `fallback_scale` instead. */
    double fallback_scale;
    Point focus;
    gboolean revealing; /* `revealed` is brought into view again when the size changes. */
    Rect revealed;
    gboolean framing;  /* The client chooses the scale again when the size changes. */
    gboolean zoomed;   /* The user has chosen the scale. */
    Point destination; /* The origin that the view is gliding to. */
    double target_scale;
    gboolean holding; /* `held` stays in view all through the glide. */
    Rect held;

    FocusRing ring;

    char *tooltip; /* The text that was last given for `tooltip_point`, or NULL. */
    Point tooltip_point;
    guint tooltip_idle;

    Point pointer;
    Point origin_at_press;
    double scale_at_pinch;
    gboolean dragged;
};

G_DEFINE_FINAL_TYPE(EdgViewport, edg_viewport, GTK_TYPE_WIDGET)

static guint panned_signal;

static void jump_to(EdgViewport *self, Point origin, double scale)
{
    self->context.origin = self->destination = origin;
    self->context.scale = self->target_scale = scale;
    self->holding = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static double readable_scale(EdgViewport *self)
{
    return READABLE_SCALE * widget_text_scale(GTK_WIDGET(self));
}

/* In pixels. */
static Point margins(EdgViewport *self)
{
    double scale = widget_text_scale(GTK_WIDGET(self));
    return (Point){SIDE_MARGIN * scale, TOP_MARGIN * scale};
}

static Point size_inside_margins(EdgViewport *self)
{
    Point margin = margins(self);
    return (Point){self->context.width - 2 * margin.x, self->context.height - 2 * margin.y};
}

static double fitting_scale(EdgViewport *self, Rect area)
{
    Point room = size_inside_margins(self);
    double scale = MIN(room.x / MAX(1, area.width), room.y / MAX(1, area.height));
    return CLAMP(scale, LEAST_SCALE, MOST_FITTED_SCALE * widget_text_scale(GTK_WIDGET(self)));
}

/* On one axis, centres a drawing that fits, and else scrolls as near `focus` as leaves no gap. */
static double fitted_origin(double start, double length, double focus, double room, double margin)
{
    if (length + 2 * margin <= room + 1e-6)
        return start + (length - room) / 2;
    return CLAMP(focus - room / 2, start - margin, start + length + margin - room);
}

static void fit(EdgViewport *self)
{
    Rect extent = self->client->extent(self->view);
    Point margin = margins(self);
    double scale = fitting_scale(self, extent), text_scale = widget_text_scale(GTK_WIDGET(self));

    if (scale < self->least_fitted_scale * text_scale)
        scale = self->fallback_scale * text_scale;
    jump_to(self,
            (Point){fitted_origin(extent.x, extent.width, self->focus.x,
                                  self->context.width / scale, margin.x / scale),
                    fitted_origin(extent.y, extent.height, self->focus.y,
                                  self->context.height / scale, margin.y / scale)},
            scale);
}

/* On one axis, scrolls no farther than it must, but centres what was a long way out of view. */
static double revealing_origin(double origin, double room, double start, double length,
                               double margin)
{
    if (length + 2 * margin > room || start > origin + room || start + length < origin)
        return start + (length - room) / 2;
    return CLAMP(origin, start + length + margin - room, start - margin);
}

static void aim_at_revealed(EdgViewport *self)
{
    Rect area = self->revealed;
    Point margin = margins(self);
    double scale = self->target_scale;
    self->destination = (Point){revealing_origin(self->destination.x, self->context.width / scale,
                                                 area.x, area.width, margin.x / scale),
                                revealing_origin(self->destination.y, self->context.height / scale,
                                                 area.y, area.height, margin.y / scale)};
}

/* The nearest origin that shows all of the held area or, if that is too large, its top left. */
static Point holding_origin(EdgViewport *self, Point origin, double scale)
{
    Rect held = self->held;
    return (Point){MIN(held.x, MAX(origin.x, held.x + held.width - self->context.width / scale)),
                   MIN(held.y, MAX(origin.y, held.y + held.height - self->context.height / scale))};
}

static gboolean glide(GtkWidget *widget, double seconds)
{
    EdgViewport *self = EDG_VIEWPORT(widget);
    ViewContext *context = &self->context;
    Point to = self->destination;
    double left = exp(-seconds / GLIDE_SECONDS);
    double pixels = hypot(to.x - context->origin.x, to.y - context->origin.y) * context->scale +
                    fabs(self->target_scale / context->scale - 1) * context->height;

    /* Across several screens a glide would be only a blur. */
    if (pixels < 1 || pixels > 3 * context->height || !adw_get_enable_animations(widget)) {
        jump_to(self, to, self->target_scale);
        return FALSE;
    }
    context->origin = point_between(to, context->origin, left);
    /* Interpolating the window's size, like its origin, moves its edges evenly. */
    context->scale = 1 / lerp(1 / self->target_scale, 1 / context->scale, left);
    if (self->holding)
        context->origin = holding_origin(self, context->origin, context->scale);
    gtk_widget_queue_draw(widget);
    return TRUE;
}

static void start_gliding(EdgViewport *self)
{
    if (self->destination.x != self->context.origin.x ||
        self->destination.y != self->context.origin.y || self->target_scale != self->context.scale)
        ticker_start(&self->ticker);
}

void edg_viewport_present_within(EdgViewport *self, double least, double fallback, Point focus)
{
    thumbnail_cache_reset(self->context.thumbnails, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    self->fitting = TRUE;
    self->revealing = self->framing = self->zoomed = self->ring.shown = FALSE;
    self->least_fitted_scale = least;
    self->fallback_scale = fallback;
    self->focus = focus;
    fit(self);
}

void edg_viewport_present(EdgViewport *self, gboolean readable, Point focus)
{
    edg_viewport_present_within(self, readable ? READABLE_SCALE * READABLE_SLACK : 0,
                                READABLE_SCALE, focus);
}

Point edg_viewport_natural_size(EdgViewport *self)
{
    Point room = size_inside_margins(self);
    double scale = widget_text_scale(GTK_WIDGET(self));
    return (Point){room.x / scale, room.y / scale};
}

Point edg_viewport_readable_size(EdgViewport *self)
{
    Point room = size_inside_margins(self);
    return (Point){room.x / readable_scale(self), room.y / readable_scale(self)};
}

gboolean edg_viewport_frame(EdgViewport *self, Rect area)
{
    double readable = readable_scale(self), fitting = fitting_scale(self, area);
    double steps = floor(log(fitting / readable) / log(FRAMING_STEP));
    double least = readable * READABLE_SLACK;
    /* At the least scale, the drawing may also fill the bottom margin. */
    Rect upper = {area.x, area.y, area.width, area.height - margins(self).y / least};
    gboolean fits = fitting_scale(self, upper) >= least;
    double scale = fits ? MAX(least, readable * pow(FRAMING_STEP, steps)) : readable;

    self->framing = TRUE;
    if (self->zoomed)
        return FALSE;
    self->fitting = self->revealing = self->holding = FALSE;
    self->target_scale = scale;
    if (fits)
        self->destination = (Point){rect_centre(area).x - self->context.width / scale / 2,
                                    area.y - margins(self).y / scale};
    start_gliding(self);
    return fits;
}

double edg_viewport_target_scale(EdgViewport *self)
{
    return self->target_scale;
}

void edg_viewport_reveal(EdgViewport *self, Rect area)
{
    self->revealing = TRUE;
    self->holding = FALSE;
    self->revealed = area;
    aim_at_revealed(self);
    start_gliding(self);
}

void edg_viewport_hold(EdgViewport *self, Rect area)
{
    self->holding = TRUE;
    self->held = area;
    self->destination = holding_origin(self, self->destination, self->target_scale);
    self->context.origin = holding_origin(self, self->context.origin, self->context.scale);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    start_gliding(self);
}

void edg_viewport_shift(EdgViewport *self, Point offset)
{
    self->ring.area = rect_moved(self->ring.area, offset.x, offset.y);
    self->fitting = self->revealing = self->framing = FALSE;
    jump_to(self, point_moved(self->context.origin, offset), self->context.scale);
}

const ViewContext *edg_viewport_context(EdgViewport *self)
{
    return &self->context;
}

/* Panning and zooming by the user */

/* Starting from `origin`, moves what is at `from` in the widget to `to`, at a new scale. */
static void move_view(EdgViewport *self, Point origin, Point from, Point to, double scale)
{
    ViewContext *context = &self->context;
    PanZoom view = {self->client->extent(self->view),
                    {context->scale, context->scale},
                    {origin.x * context->scale, origin.y * context->scale},
                    {context->width, context->height},
                    {KEPT, KEPT}};
    Point offset = pan_zoom_offset(&view, from, to, (Point){scale, scale});

    self->fitting = self->revealing = self->framing = FALSE;
    jump_to(self, (Point){offset.x / scale, offset.y / scale}, scale);
}

static void pan(EdgViewport *self, Point origin, double dx, double dy)
{
    move_view(self, origin, (Point){dx, dy}, (Point){0, 0}, self->context.scale);
    g_signal_emit(self, panned_signal, 0);
}

static gboolean change_detail(EdgViewport *self, Point point, double scale)
{
    return self->client->change_detail != NULL &&
           self->client->change_detail(self->view, scale / widget_text_scale(GTK_WIDGET(self)),
                                       view_place(&self->context, point));
}

/* Returns FALSE if the client has presented another drawing instead. */
static gboolean zoom_to(EdgViewport *self, Point point, double scale)
{
    if (change_detail(self, point, scale)) {
        self->scale_at_pinch *= self->context.scale / scale;
        return FALSE;
    }
    double least = MIN(0.4, fitting_scale(self, self->client->extent(self->view)));
    self->zoomed = TRUE;
    move_view(self, self->context.origin, point, point, CLAMP(scale, least, MOST_SCALE));
    return TRUE;
}

static void zoom_by_action(GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    EdgViewport *self = EDG_VIEWPORT(widget);
    Point about = {self->context.width / 2, self->context.height / 2};
    Rect revealed = self->revealed;
    gboolean revealing = self->revealing;

    if (revealing)
        about = view_point(&self->context, rect_centre(revealed));
    double factor = g_str_equal(action, "viewport.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP;
    if (zoom_to(self, about, self->context.scale * factor) && revealing)
        edg_viewport_reveal(self, revealed);
}

static void fit_by_action(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                          G_GNUC_UNUSED GVariant *parameter)
{
    EdgViewport *self = EDG_VIEWPORT(widget);
    if (!change_detail(self, self->pointer, 0))
        edg_viewport_present(self, FALSE, self->focus);
    /* Otherwise the next step would zoom in again on a drawing that is too large to read. */
    self->zoomed = self->context.scale < readable_scale(self);
}

static void zoom_button_clicked(GtkWidget *self, GObject *button)
{
    gtk_widget_activate_action(self, g_object_get_data(button, "action"), NULL);
}

void edg_viewport_add_zoom_buttons(EdgViewport *self, GtkBox *row)
{
    static const struct {
        const char *icon, *action, *name, *tooltip;
    } buttons[] = {
        {"zoom-out-symbolic", "viewport.zoom-out", N_("Zoom out"), N_("Zoom out (−)")},
        {"zoom-in-symbolic", "viewport.zoom-in", N_("Zoom in"), N_("Zoom in (+)")},
        {"zoom-fit-best-symbolic", "viewport.fit", N_("Show all of it"), N_("Show all of it (0)")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", buttons[i].icon,
                                         "tooltip-text", _(buttons[i].tooltip), "has-frame", FALSE,
                                         "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
        name_control(button, _(buttons[i].name));
        /* A widget's own actions reach only its descendants, so the button cannot name one. */
        g_object_set_data(G_OBJECT(button), "action", (char *)buttons[i].action);
        FOLLOW(button, "clicked", zoom_button_clicked, self);
        gtk_box_append(row, button);
    }
}

static void pressed(EdgViewport *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->pointer = (Point){x, y};
    self->origin_at_press = self->context.origin;
    self->dragged = self->ring.shown = FALSE;
}

static void pulled(EdgViewport *self, double dx, double dy)
{
    self->dragged |= hypot(dx, dy) > CLICK_SLACK;
    if (self->dragged)
        pan(self, self->origin_at_press, -dx, -dy);
}

static void interrupted(EdgViewport *self)
{
    self->dragged = TRUE;
}

static void released(EdgViewport *self)
{
    if (!self->dragged)
        self->client->click(self->view, view_place(&self->context, self->pointer));
}

static void pointer_moved(EdgViewport *self, double x, double y)
{
    self->pointer = (Point){x, y};
}

/* A wheel zooms, as on the boards; two fingers pan, unless Ctrl is held. */
static gboolean scrolled(EdgViewport *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    gboolean control = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
                       GDK_CONTROL_MASK;
    if (wheel || control)
        zoom_to(self, self->pointer,
                self->context.scale * pow(ZOOM_STEP, wheel ? -dy : -dy / KEY_PAN));
    else
        pan(self, self->context.origin, dx, dy);
    return TRUE;
}

static void pinch_began(EdgViewport *self)
{
    self->scale_at_pinch = self->context.scale;
    self->dragged = TRUE;
}

static void pinched(EdgViewport *self, double factor, GtkGesture *pinch)
{
    Point centre = self->pointer;
    gtk_gesture_get_bounding_box_center(pinch, &centre.x, &centre.y);
    zoom_to(self, centre, self->scale_at_pinch * factor);
}

/* The focus ring */

static ItemId item_nearest(const GArray *items, Point place)
{
    ItemId nearest = NO_ITEM;
    double least = G_MAXDOUBLE;
    for (guint id = 0; id < items->len; id++) {
        Point centre = rect_centre(items_area(items, (ItemId)id));
        double distance = hypot(centre.x - place.x, centre.y - place.y);
        if (distance < least) {
            least = distance;
            nearest = (ItemId)id;
        }
    }
    return nearest;
}

/* Moves the ring by an arrow, or by `step` through the list. The first key only shows it, on the
 * first item in `window`. Returns FALSE if there are no items. */
static gboolean focus_ring_move(FocusRing *ring, const GArray *items, Rect window, int dx, int dy,
                                int step)
{
    ItemId count = (ItemId)items->len, item = 0;
    if (count == 0)
        return FALSE;
    if (ring->shown) {
        item = items_neighbour(items, item_nearest(items, rect_centre(ring->area)), dx, dy);
        item = (item + step + count) % count;
    } else {
        while (item + 1 < count && !rect_contains(window, rect_centre(items_area(items, item))))
            item++;
    }
    *ring = (FocusRing){TRUE, items_area(items, item)};
    return TRUE;
}

/* Says each line of an item's description, which may be NULL, as a sentence. */
static void focus_ring_announce(GtkWidget *widget, const char *description)
{
    g_auto(GStrv) lines = g_strsplit(description != NULL ? description : "", "\n", -1);
    g_autoptr(GString) news = g_string_new(NULL);
    for (char **line = lines; *line != NULL; line++)
        speech_say(news, "%s", *line);
    announce(widget, news->str);
}

static void move_ring(EdgViewport *self, int dx, int dy, int step)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    self->client->list_items(self->view, items);
    if (!focus_ring_move(&self->ring, items, view_window(&self->context), dx, dy, step))
        return;
    g_autofree char *words = self->client->describe(self->view, rect_centre(self->ring.area));
    g_signal_emit(self, panned_signal, 0);
    edg_viewport_reveal(self, self->ring.area);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    focus_ring_announce(GTK_WIDGET(self), words);
}

/* A click may move or remove its item, so the ring then finds the nearest one. */
static void click_ring(EdgViewport *self)
{
    if (self->ring.shown)
        self->client->click(self->view, rect_centre(self->ring.area));
    move_ring(self, 0, 0, 0);
}

static gboolean key_pressed(EdgViewport *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    gunichar character = gdk_keyval_to_unicode(key);
    int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    const char *action = character == '+' || character == '=' ? "viewport.zoom-in"
                         : character == '-'                   ? "viewport.zoom-out"
                         : character == '0'                   ? "viewport.fit"
                                                              : NULL;
    int step = (key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up);
    gboolean arrow = dx != 0 || dy != 0, control = (modifiers & GDK_CONTROL_MASK) != 0;

    if (action != NULL)
        return gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
    if (modifiers & GDK_ALT_MASK || (control && !arrow))
        return FALSE;
    if (control)
        pan(self, self->context.origin, dx * KEY_PAN, dy * KEY_PAN);
    else if (arrow || step != 0)
        move_ring(self, dx, dy, step);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
        click_ring(self);
    else
        return FALSE;
    return TRUE;
}

/* Tooltips */

static char *describe_tooltip_point(EdgViewport *self)
{
    return self->client->describe(self->view, view_place(&self->context, self->tooltip_point));
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keys,
                              GtkTooltip *tooltip)
{
    EdgViewport *self = EDG_VIEWPORT(widget);
    g_free(self->tooltip);
    self->tooltip_point = (Point){x, y};
    self->tooltip = by_keys ? NULL : describe_tooltip_point(self);
    gtk_tooltip_set_text(tooltip, self->tooltip);
    return self->tooltip != NULL;
}

/* GTK asks again only when the pointer moves, but the drawing also changes under a still one. */
static gboolean update_tooltip(void *data)
{
    EdgViewport *self = data;
    g_autofree char *text = describe_tooltip_point(self);

    self->tooltip_idle = 0;
    if (g_strcmp0(text, self->tooltip) != 0) {
        g_clear_pointer(&self->tooltip, g_free);
        gtk_widget_trigger_tooltip_query(GTK_WIDGET(self));
    }
    return G_SOURCE_REMOVE;
}

/* Drawing */

static void look_changed(EdgViewport *self)
{
    thumbnail_cache_reset(self->context.thumbnails, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdgViewport *self = EDG_VIEWPORT(widget);
    ViewContext context = self->context;
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)context.width, (float)context.height));

    context.palette = current_palette();
    context.font_family = widget_font_family(widget);
    /* The origin is rounded to pixels, so that cached thumbnails and lines move together. */
    context.origin = (Point){round(context.origin.x * context.scale) / context.scale,
                             round(context.origin.y * context.scale) / context.scale};
    self->client->draw(self->view, cr, &context);
    if (gtk_widget_has_focus(widget) && self->ring.shown)
        draw_ring(
            cr, context.palette,
            (Ring){view_rect(&context, self->ring.area), RING_GAP, RING_GAP, .thickness = 2.5},
            RING_FOCUS);
    cairo_destroy(cr);
    if (self->tooltip != NULL && self->tooltip_idle == 0)
        self->tooltip_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update_tooltip, self, NULL);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    EdgViewport *self = EDG_VIEWPORT(widget);
    double text_scale = widget_text_scale(widget);
    if (width == self->context.width && height == self->context.height &&
        text_scale == self->context.text_scale)
        return;
    self->context.text_scale = text_scale;
    self->context.width = width;
    self->context.height = height;
    self->holding = FALSE;
    if (self->fitting)
        fit(self);
    if (self->framing)
        self->client->reframe(self->view);
    if (self->revealing && !self->holding)
        aim_at_revealed(self);
    jump_to(self, self->destination, self->target_scale);
}

void edg_viewport_bind(EdgViewport *self, const Board *board, const ViewportClient *client,
                       void *view)
{
    self->context.board = board;
    self->client = client;
    self->view = view;
    follow_palette(G_CALLBACK(look_changed), self);
}

static void dispose(GObject *object)
{
    EdgViewport *self = EDG_VIEWPORT(object);
    g_clear_handle_id(&self->tooltip_idle, g_source_remove);
    g_clear_pointer(&self->tooltip, g_free);
    gtk_widget_dispose_template(GTK_WIDGET(self), EDG_TYPE_VIEWPORT);
    g_clear_pointer(&self->context.thumbnails, thumbnail_cache_free);
    G_OBJECT_CLASS(edg_viewport_parent_class)->dispose(object);
}

static void edg_viewport_class_init(EdgViewportClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->snapshot = snapshot;
    widget->size_allocate = size_allocate;
    widget->query_tooltip = query_tooltip;
    panned_signal = signal_new(class, "panned", G_TYPE_NONE);
    gtk_widget_class_set_css_name(widget, "drawing");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_install_action(widget, "viewport.zoom-in", NULL, zoom_by_action);
    gtk_widget_class_install_action(widget, "viewport.zoom-out", NULL, zoom_by_action);
    gtk_widget_class_install_action(widget, "viewport.fit", NULL, fit_by_action);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("viewport"));
    BIND_CALLBACKS(widget, pressed, pulled, interrupted, released, pointer_moved, scrolled,
                   pinch_began, pinched, key_pressed, look_changed);
}

static void edg_viewport_init(EdgViewport *self)
{
    self->context = (ViewContext){.scale = 1, .thumbnails = thumbnail_cache_new()};
    self->target_scale = 1;
    self->ticker = (Ticker){.widget = GTK_WIDGET(self), .tick = glide};
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
