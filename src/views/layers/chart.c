#include "views/layers/chart.h"

#include "puzzle/wording/report.h"
#include "views/axis.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths without a unit are multiples of the font size. */
#define ROW 1.7
#define AXIS_WIDTH 5
#define LEAST_BAR_PIXELS 3
#define MOST_PLAIN_EXPONENT 4

enum { SERIES_STATES, SERIES_TREE }; /* Indices into the palette's series. */

typedef struct {
    cairo_t *cr;
    const ViewContext *context;
    const Palette *palette;
    const LayerCounts *counts;
    double font_size; /* In pixels. */
    double pitch;     /* The distance from one depth to the next. */
    Rect shape;       /* The upper panel. `growth` is the lower one. */
    Rect growth;
    guint current;
    LayerSpan held;
} Chart;

/* A panel's vertical axis, with a grid line at every `step` up to `top`. */
typedef struct {
    Rect panel;
    guint step;
    double top;
} Scale;

typedef double (*Series)(const LayerCount *layer);

static Chart lay_out(const ViewContext *context, const LayerCounts *counts)
{
    double least = MAX(11, context->least_text_size);
    double font_size = floor(CLAMP(MIN(context->width / 42, context->height / 24), least, 22));
    double row = round(ROW * font_size), left = round(AXIS_WIDTH * font_size),
           gap = round(font_size * 0.55);
    double width = MAX(1, context->width - left - font_size);
    double height = MAX(1, floor((context->height - 3 * row - 4 * gap) / 2));
    Rect shape = {left, row + gap, width, height};

    return (Chart){
        .context = context,
        .palette = context->palette,
        .counts = counts,
        .font_size = font_size,
        .pitch = width / counts->layers->len,
        .shape = shape,
        .growth = rect_moved(shape, 0, height + row + 2 * gap),
    };
}

static double depth_x(const Chart *chart, guint depth)
{
    return chart->shape.x + (depth + 0.5) * chart->pitch;
}

static double bottom_of(Rect panel)
{
    return panel.y + panel.height;
}

static double value_y(const Scale *scale, double value)
{
    return bottom_of(scale->panel) - value / scale->top * scale->panel.height;
}

static Scale scale_for(const Chart *chart, Rect panel, Series series)
{
    double most = 1, lines = CLAMP(panel.height / (1.7 * chart->font_size), 1.5, 8);
    for (guint depth = 0; depth < chart->counts->layers->len; depth++) {
        double value = series(layer_count(chart->counts, depth));
        most = MAX(most, value);
    }
    return (Scale){panel, axis_round_step(most / lines), most * 1.06};
}

static double new_states(const LayerCount *layer)
{
    return layer->first_reached;
}

static double new_states_magnitude(const LayerCount *layer)
{
    return log10(layer->first_reached);
}

static double tree_magnitude(const LayerCount *layer)
{
    return big_count_log10(layer->tree);
}

/* Lettering */

static double text_width(const Chart *chart, const char *text, gboolean bold)
{
    g_autoptr(PangoLayout) lettering =
        lettering_new(chart->cr, chart->context->font_family, chart->font_size,
                      bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    return lettering_fit(lettering, text, INFINITY, 0) + 2;
}

static Rect row_at(const Chart *chart, double left, double middle, double width)
{
    return (Rect){left, middle - ROW * chart->font_size / 2, width, ROW * chart->font_size};
}

static void write_figure(const Chart *chart, const char *text, Rect area, PangoAlignment alignment)
{
    view_write(chart->cr, chart->context, text, area,
               (TextStyle){chart->font_size, chart->palette->dim_text, FALSE, alignment, 0});
}

static double heading_middle(const Chart *chart, Rect panel)
{
    return panel.y - chart->font_size * 1.2;
}

/* Returns the x at which the heading ends. */
static double write_heading(const Chart *chart, Rect panel, const char *text)
{
    double width = text_width(chart, text, TRUE);
    view_write(chart->cr, chart->context, text,
               row_at(chart, chart->font_size, heading_middle(chart, panel), width),
               (TextStyle){chart->font_size, chart->palette->text, TRUE, PANGO_ALIGN_LEFT, 0});
    return chart->font_size + width;
}

/* Axes */

static char *format_magnitude(guint64 exponent)
{
    return exponent <= MOST_PLAIN_EXPONENT ? report_count((guint64)pow(10, (double)exponent))
                                           : report_power_of_ten((guint)exponent);
}

static void draw_scale(const Chart *chart, const Scale *scale, char *(*format)(guint64 value))
{
    Rect panel = scale->panel;
    gboolean is_crowded = scale->step / scale->top * panel.height < chart->font_size;
    for (guint value = 0; value <= scale->top; value += scale->step) {
        g_autofree char *text = format(value);
        double y = round(value_y(scale, value));
        axis_draw_grid_line(chart->cr, chart->palette, panel, y, value == 0);
        if (!is_crowded || value > 0)
            write_figure(chart, text, row_at(chart, 0, y, panel.x - chart->font_size * 0.5),
                         PANGO_ALIGN_RIGHT);
    }
}

static void draw_depth_axis(const Chart *chart)
{
    guint deepest = layer_counts_deepest(chart->counts);
    double space = chart->font_size * (1.8 + 0.7 * floor(log10(deepest + 1)));
    double bottom = bottom_of(chart->growth), middle = bottom + chart->font_size * 1.2;
    guint step = axis_round_step(space / chart->pitch);

    for (guint depth = 0; depth <= deepest; depth += step) {
        g_autofree char *text = report_count(depth);
        double x = round(depth_x(chart, depth));
        view_fill(chart->cr, (Rect){x, bottom, 1, chart->font_size * 0.35},
                  chart->palette->dim_text);
        if (x + space * 0.4 <= chart->context->width)
            write_figure(chart, text, row_at(chart, x - space / 2, middle, space),
                         PANGO_ALIGN_CENTER);
    }
    view_write(chart->cr, chart->context, _("Depth"),
               row_at(chart, 0, middle, chart->growth.x - chart->font_size * 0.7),
               (TextStyle){chart->font_size, chart->palette->text, TRUE, PANGO_ALIGN_RIGHT, 0});
}

/* Marks */

static void draw_band(const Chart *chart, Rect area)
{
    Colour colour = chart->palette->warning;
    view_fill(chart->cr, area, colour_mix(chart->palette->paper, colour, 0.2));
    trace_rounded(chart->cr, area, 0);
    stroke_path_dashed(chart->cr, 1.5, 4, 3, colour);
}

static void draw_held(const Chart *chart, Rect panel)
{
    if (chart->current == NO_DEPTH)
        return;
    double left = depth_x(chart, chart->held.first), right = depth_x(chart, chart->held.last);
    double reach = MAX(LEAST_BAR_PIXELS, chart->pitch / 2);
    draw_band(chart,
              (Rect){round(left - reach), panel.y, round(right - left + 2 * reach), panel.height});
}

static void draw_goal_pin(const Chart *chart, Point top, double length)
{
    view_fill(chart->cr, (Rect){round(top.x) - 1, top.y, 2, length}, chart->palette->success);
    fill_arrowhead(chart->cr, (Point){round(top.x), top.y + chart->font_size * 0.2}, (Point){0, 1},
                   chart->font_size * 0.55, chart->palette->success);
}

static void draw_goal(const Chart *chart, Rect panel)
{
    if (chart->counts->goal_depth != NO_DEPTH)
        draw_goal_pin(chart, (Point){depth_x(chart, chart->counts->goal_depth), panel.y},
                      panel.height);
}

/* Series */

static Colour bar_colour(const Chart *chart, guint depth)
{
    gboolean held =
        chart->current == NO_DEPTH || (depth >= chart->held.first && depth <= chart->held.last);
    return colour_mix(chart->palette->series[SERIES_STATES], chart->palette->paper,
                      held ? 0 : 0.42);
}

/* Where layers are thinner than a pixel, each column of pixels shows its largest layer. */
static void draw_bars(const Chart *chart, const Scale *scale, Series series)
{
    double gap = chart->pitch >= LEAST_BAR_PIXELS ? MAX(1, round(chart->pitch * 0.18)) : 0;
    double tallest = 0, left = chart->shape.x;

    for (guint depth = 0; depth < chart->counts->layers->len; depth++) {
        double value = series(layer_count(chart->counts, depth));
        double right = round(chart->shape.x + (depth + 1) * chart->pitch);
        tallest = MAX(tallest, value);
        if (right == left)
            continue;
        double height = MAX(1, round(bottom_of(scale->panel) - value_y(scale, tallest)));
        view_fill(chart->cr,
                  (Rect){left + ceil(gap / 2), bottom_of(scale->panel) - height, right - left - gap,
                         height},
                  bar_colour(chart, depth));
        left = right;
        tallest = 0;
    }
}

static void draw_dot(const Chart *chart, Point centre)
{
    fill_circle(chart->cr, centre, chart->font_size * 0.24, chart->palette->series[SERIES_TREE]);
}

static void stroke_tree_line(const Chart *chart)
{
    stroke_path(chart->cr, chart->font_size / 6, chart->palette->series[SERIES_TREE]);
}

static Point tree_point(const Chart *chart, const Scale *scale, guint depth)
{
    return (Point){depth_x(chart, depth),
                   value_y(scale, tree_magnitude(layer_count(chart->counts, depth)))};
}

static void draw_tree(const Chart *chart, const Scale *scale)
{
    guint deepest = layer_counts_deepest(chart->counts), stride = (guint)ceil(2 / chart->pitch);

    cairo_new_path(chart->cr);
    for (guint depth = 0; depth < deepest + stride; depth += stride) {
        Point point = tree_point(chart, scale, MIN(depth, deepest));
        cairo_line_to(chart->cr, point.x, point.y);
    }
    stroke_tree_line(chart);
    for (guint depth = 0; depth <= deepest; depth++)
        if (chart->pitch >= chart->font_size * 0.7 || depth == chart->current)
            draw_dot(chart, tree_point(chart, scale, depth));
}

/* The legend, beside each heading */

typedef struct {
    const char *name; /* An entry without a name is left out. */
    void (*draw_sample)(const Chart *chart, Rect area);
} Entry;

static void draw_goal_sample(const Chart *chart, Rect area)
{
    draw_goal_pin(chart, (Point){rect_centre(area).x, area.y}, area.height);
}

static void draw_bar_sample(const Chart *chart, Rect area)
{
    view_fill(chart->cr, (Rect){area.x + area.width * 0.3, area.y, area.width * 0.6, area.height},
              chart->palette->series[SERIES_STATES]);
}

static void draw_tree_sample(const Chart *chart, Rect area)
{
    cairo_move_to(chart->cr, area.x - area.width * 0.1, bottom_of(area) - area.height * 0.15);
    cairo_line_to(chart->cr, area.x + area.width * 1.1, area.y + area.height * 0.15);
    stroke_tree_line(chart);
    draw_dot(chart, rect_centre(area));
}

/* The two entries are aligned to the right, and their text shrinks if it must. */
static void draw_heading(const Chart *chart, Rect panel, const char *title, const Entry entries[2])
{
    double font_size = chart->font_size, lead = 2.3 * font_size,
           middle = heading_middle(chart, panel);
    double right = panel.x + panel.width, space = right - write_heading(chart, panel, title);
    double widths[2] = {0};

    for (guint i = 0; i < 2; i++) {
        widths[i] = entries[i].name != NULL ? text_width(chart, entries[i].name, FALSE) : 0;
        space -= entries[i].name != NULL ? lead : 0;
    }
    double share = CLAMP(space / MAX(1, widths[0] + widths[1]), 0.1, 1);
    for (guint i = 2; i-- > 0;) {
        if (entries[i].name == NULL)
            continue;
        double left = round(right - widths[i] * share);
        write_figure(chart, entries[i].name, row_at(chart, left, middle, widths[i] * share),
                     PANGO_ALIGN_LEFT);
        entries[i].draw_sample(chart, (Rect){round(left - 1.4 * font_size),
                                             round(middle - font_size / 2), font_size, font_size});
        right = left - lead;
    }
}

static void draw_shape_panel(const Chart *chart)
{
    Scale scale = scale_for(chart, chart->shape, new_states);
    const char *band = chart->counts->reversible ? _("held by frontier search") : _("this layer");
    const Entry entries[] = {
        {chart->current != NO_DEPTH ? band : NULL, draw_band},
        {chart->counts->goal_depth != NO_DEPTH ? _("nearest goal") : NULL, draw_goal_sample},
    };

    draw_heading(chart, chart->shape, _("New states"), entries);
    draw_held(chart, chart->shape);
    draw_scale(chart, &scale, report_count);
    draw_goal(chart, chart->shape);
    draw_bars(chart, &scale, new_states);
}

static void draw_growth_panel(const Chart *chart)
{
    Scale scale = scale_for(chart, chart->growth, tree_magnitude);
    const Entry entries[] = {
        {_("tree with repeats kept"), draw_tree_sample},
        {_("new states"), draw_bar_sample},
    };

    draw_heading(chart, chart->growth, _("Log scale"), entries);
    draw_held(chart, chart->growth);
    draw_scale(chart, &scale, format_magnitude);
    draw_goal(chart, chart->growth);
    draw_bars(chart, &scale, new_states_magnitude);
    draw_tree(chart, &scale);
}

void layer_chart_draw(cairo_t *cr, const ViewContext *context, const LayerCounts *counts,
                      guint current)
{
    Chart chart = lay_out(context, counts);
    chart.cr = cr;
    chart.current = current;
    if (current != NO_DEPTH)
        chart.held = layer_counts_held(counts, current);

    draw_shape_panel(&chart);
    draw_growth_panel(&chart);
    draw_depth_axis(&chart);
}

guint layer_chart_depth_at(const ViewContext *context, const LayerCounts *counts, Point point)
{
    Chart chart = lay_out(context, counts);
    Rect panels = chart.shape;
    panels.height = bottom_of(chart.growth) - panels.y;
    if (!rect_contains(panels, point))
        return NO_DEPTH;
    return MIN((guint)((point.x - panels.x) / chart.pitch), layer_counts_deepest(counts));
}
