#include "views/training-chart.h"

#include "views/axis.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are multiples of the font size. */
#define ROW 1.4
#define AXIS_WIDTH 3.8
#define LEADER_WIDTH 2.4
#define COLUMN_GAP 0.6
#define DIAMOND_RADIUS 0.36

typedef struct {
    cairo_t *cr;
    const ViewContext *context;
    const Palette *palette;
    const Trainer *trainer;
    const GArray *history;
    double font_size, row; /* In pixels. */
    Rect plot;
    double least, most; /* The values at the bottom and the top of the plot. */
    /* The columns to the right of the plot. */
    double names_left, names_width, latest_width, usual_width;
} Chart;

typedef struct {
    guint piece;
    Point end; /* The end of the piece's line, or its diamond if there is no line yet. */
    double middle;
} Label;

static const TrainingProgress *report_at(const Chart *chart, guint index)
{
    return &g_array_index(chart->history, TrainingProgress, index);
}

static double plot_right(const Chart *chart)
{
    return chart->plot.x + chart->plot.width;
}

static double plot_bottom(const Chart *chart)
{
    return chart->plot.y + chart->plot.height;
}

static double round_x(const Chart *chart, guint done)
{
    return chart->plot.x + chart->plot.width * done / MAX(1, report_at(chart, 0)->rounds);
}

static double value_y(const Chart *chart, double value)
{
    return plot_bottom(chart) -
           chart->plot.height * (value - chart->least) / (chart->most - chart->least);
}

static Point line_point(const Chart *chart, guint piece, guint index)
{
    const TrainingProgress *report = report_at(chart, index);
    return (Point){round_x(chart, report->done), value_y(chart, report->values[piece])};
}

static Point usual_point(const Chart *chart, guint piece)
{
    return (Point){plot_right(chart), value_y(chart, chart->trainer->usual_value(piece))};
}

/* Layout */

static double text_width(const Chart *chart, const char *text, PangoWeight weight)
{
    g_autoptr(PangoLayout) lettering =
        lettering_new(chart->cr, chart->context->font_family, chart->font_size, weight);
    return lettering_width(lettering, text) + 2;
}

static void include_value(Chart *chart, double value)
{
    chart->least = MIN(chart->least, value);
    chart->most = MAX(chart->most, value * 1.05);
}

static void lay_out(Chart *chart)
{
    const ViewContext *context = chart->context;
    double font_size = floor(CLAMP(MIN(context->width / 50, context->height / 24),
                                   MAX(11, context->least_text_size), 20));
    double gap = COLUMN_GAP * font_size;

    chart->font_size = font_size;
    chart->row = round(ROW * font_size);
    chart->most = 1;
    for (guint piece = 0; piece < chart->trainer->value_count; piece++) {
        double width = text_width(chart, chart->trainer->value_name(piece), PANGO_WEIGHT_NORMAL);
        chart->names_width = MAX(chart->names_width, width);
        include_value(chart, chart->trainer->usual_value(piece));
        for (guint i = 0; i < chart->history->len; i++)
            include_value(chart, report_at(chart, i)->values[piece]);
    }
    chart->latest_width = gap + text_width(chart, "−888", PANGO_WEIGHT_BOLD);
    chart->usual_width =
        gap + 1.2 * font_size + text_width(chart, _("Built-in"), PANGO_WEIGHT_BOLD);
    chart->names_left =
        context->width - gap - chart->usual_width - chart->latest_width - chart->names_width;

    double left = round(AXIS_WIDTH * font_size), top = round(1.6 * chart->row);
    chart->plot =
        (Rect){left, top, fmax(1, floor(chart->names_left - LEADER_WIDTH * font_size - left)),
               fmax(1, floor(context->height - top - 2.4 * chart->row))};
}

static int compare_labels(const void *a, const void *b)
{
    const Label *first = a, *second = b;
    if (first->end.y != second->end.y)
        return first->end.y < second->end.y ? -1 : 1;
    return (int)second->piece - (int)first->piece;
}

/* Returns the middle of the first of `count` touching rows that are centred on their lines. */
static double centre_group(const Chart *chart, const Label *labels, guint count)
{
    double sum = 0, span = (count - 1) * chart->row;
    for (guint i = 0; i < count; i++)
        sum += labels[i].end.y;
    return fmax(chart->plot.y, fmin(sum / count - span / 2, plot_bottom(chart) - span));
}

/* Labels that would overlap are merged into groups, from the top down, until none do. */
static void spread_labels(const Chart *chart, Label *labels, guint count)
{
    qsort(labels, count, sizeof *labels, compare_labels);
    for (guint last = 0; last < count; last++) {
        guint first = last;
        double top = centre_group(chart, &labels[first], 1);
        while (first > 0 && top < labels[first - 1].middle + chart->row) {
            first--;
            top = centre_group(chart, &labels[first], last - first + 1);
        }
        for (guint i = first; i <= last; i++)
            labels[i].middle = top + (i - first) * chart->row;
    }
}

/* Lettering */

static void write_text(const Chart *chart, const char *text, double left, double middle,
                       double width, TextStyle style)
{
    style.size = chart->font_size;
    view_write(chart->cr, chart->context, text,
               (Rect){round(left), round(middle - chart->row / 2), width, chart->row}, style);
}

static void write_number(const Chart *chart, double number, double left, double middle,
                         double width, TextStyle style)
{
    long whole = lround(number);
    g_autofree char *text = g_strdup_printf("%s%ld", whole < 0 ? "−" : "", labs(whole));
    write_text(chart, text, left, middle, width, style);
}

static TextStyle plain_style(const Chart *chart, PangoAlignment alignment)
{
    return (TextStyle){.colour = chart->palette->dim_text, .alignment = alignment};
}

static TextStyle bold_style(const Chart *chart, PangoAlignment alignment)
{
    return (TextStyle){.colour = chart->palette->text, .bold = TRUE, .alignment = alignment};
}

/* Axes */

static void draw_value_axis(const Chart *chart)
{
    double lines = CLAMP(chart->plot.height / (2 * chart->row), 2, 8);
    double step = axis_round_step((chart->most - chart->least) / lines);

    for (int line = (int)ceil(chart->least / step); line * step <= chart->most; line++) {
        double y = round(value_y(chart, line * step));
        axis_draw_grid_line(chart->cr, chart->palette, chart->plot, y, line == 0);
        write_number(chart, line * step, 0, y, chart->plot.x - chart->font_size / 2,
                     plain_style(chart, PANGO_ALIGN_RIGHT));
    }
}

static void draw_round_axis(const Chart *chart)
{
    double bottom = plot_bottom(chart), space = 3 * chart->font_size;
    write_text(chart, C_("training", "Round"), chart->plot.x, bottom + 1.8 * chart->row,
               chart->plot.width, bold_style(chart, PANGO_ALIGN_CENTER));
    if (chart->history->len == 0)
        return;

    guint rounds = report_at(chart, 0)->rounds;
    guint step = axis_round_step(rounds * space / chart->plot.width);
    for (guint done = 0; done <= rounds; done += step) {
        double x = round(round_x(chart, done));
        view_fill(chart->cr, (Rect){x, bottom, 1, chart->font_size * 0.35},
                  chart->palette->dim_text);
        write_number(chart, done, x - space / 2, bottom + 0.8 * chart->row, space,
                     plain_style(chart, PANGO_ALIGN_CENTER));
    }
}

/* Series */

static Colour piece_colour(const Chart *chart, guint piece)
{
    return chart->palette->series[piece % SERIES_LENGTH];
}

/* A colour that is used for a second time has dashes, and a hollow diamond. */
static gboolean repeats_colour(guint piece)
{
    return piece >= SERIES_LENGTH;
}

static void draw_diamond(const Chart *chart, Point centre, Colour colour, gboolean is_hollow)
{
    cairo_t *cr = chart->cr;
    double radius = DIAMOND_RADIUS * chart->font_size;

    cairo_move_to(cr, centre.x, centre.y - radius);
    cairo_rel_line_to(cr, radius, radius);
    cairo_rel_line_to(cr, -radius, radius);
    cairo_rel_line_to(cr, -radius, -radius);
    cairo_close_path(cr);
    set_colour(cr, is_hollow ? chart->palette->paper : colour);
    cairo_fill_preserve(cr);
    stroke_path(cr, 1.5, colour);
}

static void draw_line(const Chart *chart, guint piece)
{
    double thickness = chart->font_size / 6;
    cairo_new_path(chart->cr);
    for (guint i = 0; i < chart->history->len; i++) {
        Point point = line_point(chart, piece, i);
        cairo_line_to(chart->cr, point.x, point.y);
    }
    stroke_path_dashed(chart->cr, thickness, repeats_colour(piece) ? 3 * thickness : 0,
                       1.5 * thickness, piece_colour(chart, piece));
}

static void draw_leader(const Chart *chart, const Label *label)
{
    double font_size = chart->font_size;
    cairo_move_to(chart->cr, label->end.x, label->end.y);
    cairo_line_to(chart->cr, plot_right(chart) + 0.6 * font_size, label->end.y);
    cairo_line_to(chart->cr, chart->names_left - 0.6 * font_size, label->middle);
    cairo_line_to(chart->cr, chart->names_left - 0.2 * font_size, label->middle);
    stroke_path_dashed(chart->cr, 1, 1.5, 1.5, piece_colour(chart, label->piece));
}

static double usual_left(const Chart *chart)
{
    return chart->names_left + chart->names_width + chart->latest_width;
}

static Point key_diamond_centre(const Chart *chart, double middle)
{
    return (Point){usual_left(chart) + (COLUMN_GAP + 0.5) * chart->font_size, middle};
}

static void draw_headings(const Chart *chart)
{
    double middle = 0.6 * chart->row;
    write_text(chart, _("Value in points"), chart->font_size * COLUMN_GAP, middle,
               chart->names_left, bold_style(chart, PANGO_ALIGN_LEFT));
    write_text(chart, _("This run"), chart->names_left, middle,
               chart->names_width + chart->latest_width, bold_style(chart, PANGO_ALIGN_RIGHT));
    draw_diamond(chart, key_diamond_centre(chart, middle), chart->palette->text, FALSE);
    write_text(chart, _("Built-in"), usual_left(chart), middle, chart->usual_width,
               bold_style(chart, PANGO_ALIGN_RIGHT));
}

static void draw_label(const Chart *chart, const Label *label)
{
    guint piece = label->piece, reports = chart->history->len;
    TextStyle name = {.colour = chart->palette->text, .alignment = PANGO_ALIGN_LEFT};

    write_text(chart, chart->trainer->value_name(piece), chart->names_left, label->middle,
               chart->names_width, name);
    write_number(chart, reports > 0 ? report_at(chart, reports - 1)->values[piece] : 0,
                 chart->names_left + chart->names_width, label->middle, chart->latest_width,
                 bold_style(chart, PANGO_ALIGN_RIGHT));
    draw_diamond(chart, key_diamond_centre(chart, label->middle), piece_colour(chart, piece),
                 repeats_colour(piece));
    write_number(chart, chart->trainer->usual_value(piece), usual_left(chart), label->middle,
                 chart->usual_width, plain_style(chart, PANGO_ALIGN_RIGHT));
}

void training_chart_draw(cairo_t *cr, const ViewContext *context, const Trainer *trainer,
                         const GArray *history)
{
    Chart chart = {cr, context, context->palette, trainer, .history = history};
    Label labels[MOST_TRAINED_VALUES];
    guint count = trainer->value_count;
    gboolean has_lines = history->len > 0;

    lay_out(&chart);
    for (guint piece = 0; piece < count; piece++)
        labels[piece] =
            (Label){piece, .end = has_lines ? line_point(&chart, piece, history->len - 1)
                                            : usual_point(&chart, piece)};
    spread_labels(&chart, labels, count);

    draw_headings(&chart);
    draw_value_axis(&chart);
    draw_round_axis(&chart);
    for (guint i = 0; i < count; i++) {
        draw_leader(&chart, &labels[i]);
        draw_line(&chart, labels[i].piece);
        draw_label(&chart, &labels[i]);
    }
    for (guint i = 0; i < count; i++) {
        guint piece = labels[i].piece;
        draw_diamond(&chart, usual_point(&chart, piece), piece_colour(&chart, piece),
                     repeats_colour(piece));
        if (has_lines)
            fill_circle(cr, labels[i].end, chart.font_size * 0.22, piece_colour(&chart, piece));
    }
}
