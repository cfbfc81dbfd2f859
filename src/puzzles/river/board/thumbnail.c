/* Each bank has two rows of places, and everyone keeps the same place on either. */
#include "puzzles/river/board/board.h"

#include "puzzles/river/board/scenery.h"

#define MARGIN 3
#define WATER_WIDTH 16
#define LABEL_HEIGHT 13
#define MOST_IN_A_ROW 3 /* More identical figures are shown as one and a count. */
#define LEAST_LETTER_SIZE 5
#define LEAST_SCALE_OF_BOTH 0.55 /* At a smaller scale only the label is drawn. */

typedef struct {
    cairo_t *cr;
    const RiverRules *rules;
    const Scene *scene;
    Rect area;
    double scale;
} Painter;

/* Identical figures cannot be told apart, so their state is also written as numbers. */
static gboolean is_labelled(const RiverRules *rules)
{
    return rules->figures[0].role == ROLE_MISSIONARY;
}

static guint count_columns(const RiverRules *rules)
{
    return is_labelled(rules) ? MOST_IN_A_ROW : MAX(2, rules->figure_count / 2);
}

static double column_width(const RiverRules *rules)
{
    return count_columns(rules) > 2 ? 10 : 14;
}

static double figure_height(const RiverRules *rules)
{
    return count_columns(rules) > 2 ? 16 : 20;
}

static double bank_width(const RiverRules *rules)
{
    return count_columns(rules) * column_width(rules) + 1;
}

static double land_height(const RiverRules *rules)
{
    return 2 * figure_height(rules) + 2;
}

Thumbnail river_thumbnail(const Position *position)
{
    const RiverRules *rules = river_rules(position);
    return (Thumbnail){2 * (bank_width(rules) + MARGIN) + WATER_WIDTH,
                       land_height(rules) + 2 * MARGIN + (is_labelled(rules) ? LABEL_HEIGHT : 0),
                       6};
}

/* Converts from the thumbnail's own units, inside its margin, to the surface's. */
static Point placed(const Painter *painter, double x, double y)
{
    return (Point){painter->area.x + (MARGIN + x) * painter->scale,
                   painter->area.y + (MARGIN + y) * painter->scale};
}

static Point feet_at(const Painter *painter, gboolean far, guint row, double column)
{
    const RiverRules *rules = painter->rules;
    double left = far ? bank_width(rules) + WATER_WIDTH : 0;
    return placed(painter, left + 0.5 + (column + 0.5) * column_width(rules),
                  (row + 1) * (figure_height(rules) + 0.5));
}

static void draw_text(const Painter *painter, const char *text, Point centre, double size)
{
    if (size * painter->scale < LEAST_LETTER_SIZE)
        return;
    g_autoptr(PangoLayout) lettering = lettering_new(painter->cr, painter->scene->font_family,
                                                     size * painter->scale, PANGO_WEIGHT_BOLD);
    draw_centred(painter->cr, lettering, text, centre, painter->scene->palette->text);
}

static void draw_figure(const Painter *painter, guint figure, gboolean far, guint row, guint column)
{
    figure_draw(painter->cr, painter->scene, painter->rules->figures[figure],
                feet_at(painter, far, row, column), figure_height(painter->rules) * painter->scale,
                far);
}

static void draw_kind(const Painter *painter, guint row, Party bank, gboolean far)
{
    Party kind = painter->rules->kinds[row];
    guint figure = (guint)__builtin_ctzll(kind), count = party_size(bank & kind);
    gboolean counted = count > MOST_IN_A_ROW;

    for (guint column = 0; column < (counted ? 1 : count); column++)
        draw_figure(painter, figure, far, row, column);
    if (counted) {
        g_autofree char *text = g_strdup_printf("×%u", count);
        Point centre = feet_at(painter, far, row, 1.5);
        centre.y -= 0.42 * figure_height(painter->rules) * painter->scale;
        draw_text(painter, text, centre, count < 10 ? 11 : 9);
    }
}

static void draw_bank(const Painter *painter, Party bank, gboolean far)
{
    if (is_labelled(painter->rules)) {
        draw_kind(painter, 0, bank, far);
        draw_kind(painter, 1, bank, far);
        return;
    }
    for (guint figure = 0; figure < painter->rules->figure_count; figure++)
        if (party_has(bank, figure))
            draw_figure(painter, figure, far, figure % 2, figure / 2);
}

static void draw_label(const Painter *painter, const Position *position, Point centre, double size)
{
    g_autofree char *label = position_format_state(position);
    draw_text(painter, label, centre, size);
}

void river_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family)
{
    const RiverRules *rules = river_rules(position);
    Party state = river_state(position);
    Thumbnail shape = river_thumbnail(position);
    Scene scene = {.palette = palette, .font_family = font_family};
    Painter painter = {cr, rules, &scene, area,
                       MIN(area.width / shape.width, area.height / shape.height)};
    double width = shape.width - 2 * MARGIN;
    Point corner = placed(&painter, 0, 0);

    if (is_labelled(rules) && painter.scale < LEAST_SCALE_OF_BOTH) {
        draw_label(&painter, position, rect_centre(area), rules->figure_count > 10 ? 18 : 24);
        return;
    }
    scenery_draw_miniature(
        cr, (Rect){corner.x, corner.y, width * painter.scale, land_height(rules) * painter.scale},
        WATER_WIDTH * painter.scale, boat_is_at_start(state), palette);
    draw_bank(&painter, river_start_bank(rules, state), FALSE);
    draw_bank(&painter, river_far_bank(rules, state), TRUE);
    if (is_labelled(rules))
        draw_label(&painter, position,
                   placed(&painter, width / 2, land_height(rules) + LABEL_HEIGHT * 0.6), 14);
}
