#include "app/page/move-cell.h"

#include "app/a11y/naming.h"
#include "app/widgets/appearance.h"
#include "model/signals.h"
#include "puzzle/wording/report.h"
#include "views/card.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are in pixels, at the usual size of text. */
#define PADDING 4
#define GAP 8
#define ROW_HEIGHT 58
#define PLAIN_ROW_HEIGHT 34
#define ROW_PICTURE_WIDTH 112
#define STRIP_PICTURE_HEIGHT 58
#define STRIP_PICTURE_WIDTH 150
#define STRIP_NUMBER_HEIGHT 18
#define LOWEST_STRIP 62
#define DIGIT_WIDTH 8

#define LARGEST_SCALE 1.25
#define LEAST_READABLE_SCALE 0.4
#define NUMBER_OPACITY 0.7
#define LATER_OPACITY 0.5

struct _EdgMoveCell {
    GtkWidget parent;
    const MoveCells *cells;
    GtkListItem *item;
};

G_DEFINE_FINAL_TYPE(EdgMoveCell, edg_move_cell, GTK_TYPE_WIDGET)

static gboolean has_round(EdgMoveCell *self)
{
    return self->cells->line.path != NULL &&
           gtk_list_item_get_position(self->item) <= move_line_rounds(self->cells->line);
}

/* A row has no picture if that would only repeat its words, or be too small to read. */
static Rect picture_size(const MoveCells *cells, double unit)
{
    const Position *start = move_line_position(cells->line, 0);
    const Puzzle *puzzle = position_puzzle(start);
    Thumbnail shape = board_of(puzzle)->thumbnail(start);
    double scale =
        cells->is_strip
            ? MIN(STRIP_PICTURE_WIDTH / shape.width, STRIP_PICTURE_HEIGHT / shape.height)
            : MIN(ROW_PICTURE_WIDTH / shape.width, (ROW_HEIGHT - 2 * PADDING) / shape.height);
    if (!cells->is_strip && (puzzle->moves_a_token || scale < LEAST_READABLE_SCALE))
        return (Rect){0};
    scale = MIN(scale, LARGEST_SCALE) * unit;
    return (Rect){0, 0, round(shape.width * scale), round(shape.height * scale)};
}

static double number_width(const MoveCells *cells, double unit)
{
    g_autofree char *largest = report_count(MAX(move_line_rounds(cells->line), 10));
    return (double)g_utf8_strlen(largest, -1) * DIGIT_WIDTH * unit;
}

int move_cells_height(GtkWidget *widget, gboolean is_strip)
{
    int height = is_strip ? LOWEST_STRIP : ROW_HEIGHT;
    return (int)(height * widget_text_scale(widget));
}

char *move_cells_describe(const MoveCells *cells, guint round)
{
    return round > 0
               ? move_line_describe_numbered(cells->line, move_line_round_end(cells->line, round))
               : g_strdup(_("Start"));
}

static void draw_picture(EdgMoveCell *self, GtkSnapshot *snapshot, guint moves, Rect area)
{
    const Position *position = move_line_position(self->cells->line, moves);
    ViewContext context = {
        .scale = 1,
        .palette = current_palette(),
        .font_family = widget_font_family(GTK_WIDGET(self)),
        .board = board_of(position_puzzle(position)),
        .thumbnails = self->cells->thumbnails,
    };
    Rect bounds = rect_grown(area, PADDING);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT((float)bounds.x, (float)bounds.y, (float)bounds.width,
                                      (float)bounds.height));
    card_draw(cr, &context, &(Card){position, position->state, .mark = MARK_NONE}, area);
    cairo_destroy(cr);
}

/* The text wraps within the area, and is centred in its height. */
static void draw_text(EdgMoveCell *self, GtkSnapshot *snapshot, const char *text, Rect area,
                      PangoAlignment alignment)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    int height = 0;
    pango_layout_set_alignment(layout, alignment);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, (int)MAX(1, area.width) * PANGO_SCALE);
    pango_layout_set_height(layout, (int)area.height * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, NULL, &height);
    gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(GTK_WIDGET(self)),
                               round(area.x), round(area.y + (area.height - height) / 2), layout);
}

static void draw_number(EdgMoveCell *self, GtkSnapshot *snapshot, guint round, Rect area)
{
    gboolean is_strip = self->cells->is_strip;
    g_autofree char *number = round > move_line_numbered_rounds(self->cells->line)
                                  ? g_strdup(is_strip ? _("Answer") : "")
                              : round == 0 ? g_strdup(is_strip ? _("Start") : "")
                                           : report_count(round);
    gtk_snapshot_push_opacity(snapshot, round == self->cells->current ? 1 : NUMBER_OPACITY);
    draw_text(self, snapshot, number, area, is_strip ? PANGO_ALIGN_CENTER : PANGO_ALIGN_RIGHT);
    gtk_snapshot_pop(snapshot);
}

static void draw_round(EdgMoveCell *self, GtkSnapshot *snapshot, guint round)
{
    const MoveCells *cells = self->cells;
    GtkWidget *widget = GTK_WIDGET(self);
    guint moves = move_line_round_end(cells->line, round);
    double unit = widget_text_scale(widget);
    double width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    Rect picture = picture_size(cells, unit);

    if (cells->is_strip) {
        double label = STRIP_NUMBER_HEIGHT * unit;
        double shrink = MIN(1, (height - label - 2 * PADDING) / picture.height);
        picture = rect_centred((Point){width / 2, (height - label + PADDING) / 2},
                               picture.width * shrink, picture.height * shrink);
        draw_number(self, snapshot, round, (Rect){0, picture.y + picture.height + 1, width, label});
    } else {
        g_autofree char *words =
            round > 0 ? move_line_describe(cells->line, moves) : g_strdup(_("Start"));
        Rect number = {PADDING, 0, number_width(cells, unit), height};
        picture.x = number.x + number.width + GAP;
        picture.y = (height - picture.height) / 2;
        double left = picture.x + (picture.width > 0 ? picture.width + GAP : 0);
        draw_number(self, snapshot, round, number);
        draw_text(self, snapshot, words, (Rect){left, 0, width - left - PADDING, height},
                  PANGO_ALIGN_LEFT);
    }
    if (picture.width > 0)
        draw_picture(self, snapshot, moves, picture);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdgMoveCell *self = EDG_MOVE_CELL(widget);
    guint round = gtk_list_item_get_position(self->item);
    if (!has_round(self))
        return;
    g_autofree char *name = move_cells_describe(self->cells, round);
    name_control(gtk_widget_get_parent(widget), name);
    gtk_snapshot_push_opacity(
        snapshot, self->cells->dims_later && round > self->cells->current ? LATER_OPACITY : 1);
    draw_round(self, snapshot, round);
    gtk_snapshot_pop(snapshot);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                    int *minimum, int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    const MoveCells *cells = EDG_MOVE_CELL(widget)->cells;
    double unit = widget_text_scale(widget);
    Rect picture = cells->line.path != NULL ? picture_size(cells, unit) : (Rect){0};

    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = picture.width > 0 ? move_cells_height(widget, cells->is_strip)
                                     : (int)(PLAIN_ROW_HEIGHT * unit);
    else if (cells->is_strip && cells->line.path != NULL)
        *minimum =
            (int)MAX(MAX(picture.width, STRIP_PICTURE_HEIGHT * unit), number_width(cells, unit)) +
            2 * PADDING + 4;
    else
        *minimum = 1;
    *natural = *minimum;
}

/* The strip has no words, and a row may cut them short. */
static gboolean query_tooltip(GtkWidget *widget, G_GNUC_UNUSED int x, G_GNUC_UNUSED int y,
                              G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip)
{
    EdgMoveCell *self = EDG_MOVE_CELL(widget);
    if (!has_round(self))
        return FALSE;
    g_autofree char *words =
        move_cells_describe(self->cells, gtk_list_item_get_position(self->item));
    gtk_tooltip_set_text(tooltip, words);
    return TRUE;
}

GtkWidget *edg_move_cell_new(const MoveCells *cells, GtkListItem *item)
{
    EdgMoveCell *self = g_object_new(EDG_TYPE_MOVE_CELL, NULL);
    self->cells = cells;
    self->item = item;
    FOLLOW(item, "notify", gtk_widget_queue_draw, self);
    return GTK_WIDGET(self);
}

static void edg_move_cell_class_init(EdgMoveCellClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = snapshot;
    widget->measure = measure;
    widget->query_tooltip = query_tooltip;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void edg_move_cell_init(EdgMoveCell *self)
{
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}
