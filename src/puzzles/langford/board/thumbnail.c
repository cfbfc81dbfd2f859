#include "puzzles/langford/board/board.h"

#include "puzzles/langford/board/slots.h"

#define MARGIN 4
#define WIDEST_ROW 100
#define LARGEST_PITCH 10
#define ARC_HEIGHT 15
#define CARD_HEIGHT 14
#define CROSS_ARM 2.8
#define OVERHANG 3 /* The room for the cross on a card past the end. */
#define LEAST_NUMBERED_PITCH 4
#define FOOT (MARGIN + ARC_HEIGHT)

static double pitch_of(guint pairs)
{
    return MIN(LARGEST_PITCH, WIDEST_ROW / (2.0 * pairs));
}

Thumbnail langford_thumbnail(const Position *position)
{
    guint pairs = langford_pairs(position);
    return (Thumbnail){2 * pairs * pitch_of(pairs) + 2 * MARGIN + OVERHANG,
                       ARC_HEIGHT + CARD_HEIGHT + 2 * MARGIN, 5};
}

static double middle_of(const Spread *spread, guint slot)
{
    double pitch = pitch_of(spread->pairs);
    return MARGIN +
           (slot > 2 * spread->pairs ? 2 * spread->pairs * pitch + 1 : (slot - 0.5) * pitch);
}

static void trace_card(cairo_t *cr, const Spread *spread, guint slot)
{
    double width = pitch_of(spread->pairs) * 0.92;
    if (slot != 0 && slot <= 2 * spread->pairs)
        cairo_rectangle(cr, middle_of(spread, slot) - width / 2, FOOT, width, CARD_HEIGHT);
}

static void draw_pair(cairo_t *cr, const Spread *spread, guint card, const Palette *palette)
{
    Pair pair = spread->of[card];
    set_colour(cr, card_face(palette, card));
    trace_card(cr, spread, pair.left);
    trace_card(cr, spread, pair.right);
    cairo_fill(cr);
    if (pair.right == 0)
        return;

    double left = middle_of(spread, pair.left), right = middle_of(spread, pair.right);
    double top = FOOT - ARC_HEIGHT * (0.25 + (double)card / spread->pairs);
    cairo_move_to(cr, left, FOOT);
    cairo_curve_to(cr, left, top, right, top, right, FOOT);
    cairo_stroke(cr);
}

/* A cross stands over each card that shares a slot, is past the end or is wrongly spaced. */
static void draw_faults(cairo_t *cr, const Spread *spread, const Palette *palette)
{
    for (guint card = 1; card <= spread->pairs; card++) {
        guint slots[] = {spread->of[card].left, spread->of[card].right};
        for (gsize i = 0; i < G_N_ELEMENTS(slots) && slots[i] != 0; i++)
            if (slots[i] > 2 * spread->pairs || spread_card_at(spread, slots[i]) != card ||
                pair_is_misspaced(spread, card))
                trace_cross(cr, (Point){middle_of(spread, slots[i]), FOOT - 1 - CROSS_ARM},
                            CROSS_ARM);
    }
    stroke_path(cr, 2, palette->danger);
}

static void draw_numbers(cairo_t *cr, const Spread *spread, const Palette *palette,
                         const char *font_family)
{
    g_autoptr(PangoLayout) figures =
        lettering_new(cr, font_family, MIN(11, pitch_of(spread->pairs) * 1.3), PANGO_WEIGHT_BOLD);
    for (guint slot = 1; slot <= 2 * spread->pairs; slot++) {
        guint card = spread_card_at(spread, slot);
        if (card != 0)
            draw_centred_number(cr, figures, card,
                                (Point){middle_of(spread, slot), FOOT + CARD_HEIGHT / 2.0},
                                palette->on_accent);
    }
}

void langford_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                             const Palette *palette, const char *font_family)
{
    Spread spread = langford_spread(position);
    Thumbnail shape = langford_thumbnail(position);
    double scale = area.width / shape.width;

    save_and_scale_thumbnail(cr, area, shape);
    for (guint slot = 1; slot <= 2 * spread.pairs; slot++)
        trace_card(cr, &spread, slot);
    fill_path(cr, colour_faded(palette->line, 0.44));

    /* The least number in a slot is on top, as it is the one that is written there. */
    cairo_set_line_width(cr, CLAMP(pitch_of(spread.pairs) * 0.3, 0.6, 1.2));
    for (guint card = spread.pairs; card >= 1; card--)
        draw_pair(cr, &spread, card, palette);
    draw_faults(cr, &spread, palette);
    if (spread.pairs < 10 && pitch_of(spread.pairs) * scale >= LEAST_NUMBERED_PITCH)
        draw_numbers(cr, &spread, palette, font_family);
    cairo_restore(cr);
}
