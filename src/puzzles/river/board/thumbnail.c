/* Each bank has two rows of places, and everyone keeps the same place on either. */
#include "puzzles/river/board/board.h"

#include "puzzles/river/board/scenery.h"

#define MARGIN 3
#define WATER_WIDTH 16
#define LABEL_HEIGHT 13
#define MOST_IN_A_ROW 3 /* More identical figures are shown as one and a count. */
#define LEAST_LETTER_SIZE 5
#define LEAST_SCALE_OF_BOTH 0.55 /* At a smaller scale only the label is drawn. */

/* In the thumbnail's own units. */
typedef struct {
    double column_width, figure_height, bank_width, land_height;
} Sizes;

typedef struct {
    cairo_t *cr;
    const RiverRules *rules;
    const Scene *scene;
    Rect area;
    Sizes sizes;
    double scale;
} Painter;

/* Identical figures cannot be told apart, so their state is also written as numbers. */
static gboolean is_labelled(const RiverRules *rules)
{
    return rules->figures[0].role == ROLE_MISSIONARY;
}

static Sizes sizes_of(const RiverRules *rules)
{
    guint columns = is_labelled(rules) ? MOST_IN_A_ROW : MAX(2, rules->figure_count / 2);
    double width = columns > 2 ? 10 : 14, height = columns > 2 ? 16 : 20;
    return (Sizes){width, height, columns * width + 1, 2 * height + 2};
}

Thumbnail river_thumbnail(const Position *position)
{
    const RiverRules *rules = river_rules(position);
    Sizes sizes = sizes_of(rules);
    return (Thumbnail){2 * (sizes.bank_width + MARGIN) + WATER_WIDTH,
                       sizes.land_height + 2 * MARGIN + (is_labelled(rules) ? LABEL_HEIGHT : 0), 6};
}

/* Converts from the thumbnail's own units, inside its margin, to the surface's. */
static Point placed(const Painter *painter, double x, double y)
{
    return (Point){painter->area.x + (MARGIN + x) * painter->scale,
                   painter->area.y + (MARGIN + y) * painter->scale};
}

static Point feet_at(const Painter *painter, gboolean far, guint row, double column)
{
    double left = far ? painter->sizes.bank_width + WATER_WIDTH : 0;
    return placed(painter, left + 0.5 + (column + 0.5) * painter->sizes.column_width,
                  (row + 1) * (painter->sizes.figure_height + 0.5));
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
                feet_at(painter, far, row, column), painter->sizes.figure_height * painter->scale,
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
        centre.y -= 0.42 * painter->sizes.figure_height * painter->scale;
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
    Painter painter = {cr,
                       rules,
                       &scene,
                       area,
                       .sizes = sizes_of(rules),
                       MIN(area.width / shape.width, area.height / shape.height)};
    double width = shape.width - 2 * MARGIN, height = painter.sizes.land_height;
    Point corner = placed(&painter, 0, 0);

    if (is_labelled(rules) && painter.scale < LEAST_SCALE_OF_BOTH) {
        draw_label(&painter, position, rect_centre(area), rules->figure_count > 10 ? 18 : 24);
        return;
    }
    scenery_draw_miniature(
        cr, (Rect){corner.x, corner.y, width * painter.scale, height * painter.scale},
        WATER_WIDTH * painter.scale, boat_is_at_start(state), palette);
    draw_bank(&painter, river_start_bank(rules, state), FALSE);
    draw_bank(&painter, river_far_bank(rules, state), TRUE);
    if (is_labelled(rules))
        draw_label(&painter, position, placed(&painter, width / 2, height + LABEL_HEIGHT * 0.6),
                   14);
}
