#include "puzzles/langford/board/board.h"

#include "board/pieces.h"
#include "puzzles/langford/board/slots.h"

#define MARGIN 4
#define WIDEST_ROW 144
#define LARGEST_PITCH 10
#define ARC_HEIGHT 13
#define CARD_HEIGHT 16
#define TEXT_SIZE 15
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

static double middle_of(const CardRow *card_row, guint slot)
{
    double pitch = pitch_of(card_row->pairs);
    return MARGIN +
           (slot > 2 * card_row->pairs ? 2 * card_row->pairs * pitch + 1 : (slot - 0.5) * pitch);
}

static void trace_card(cairo_t *cr, const CardRow *card_row, guint slot)
{
    double width = pitch_of(card_row->pairs) * 0.92;
    if (slot != 0 && slot <= 2 * card_row->pairs)
        cairo_rectangle(cr, middle_of(card_row, slot) - width / 2, FOOT, width, CARD_HEIGHT);
}

static void draw_pair(cairo_t *cr, const CardRow *card_row, guint card, const Palette *palette)
{
    Pair pair = card_row->of[card];
    set_colour(cr, card_face(palette, card));
    trace_card(cr, card_row, pair.left);
    trace_card(cr, card_row, pair.right);
    cairo_fill(cr);
    if (pair.right == 0)
        return;

    double left = middle_of(card_row, pair.left), right = middle_of(card_row, pair.right);
    double top = FOOT - ARC_HEIGHT * (0.25 + (double)card / card_row->pairs);
    cairo_move_to(cr, left, FOOT);
    cairo_curve_to(cr, left, top, right, top, right, FOOT);
    cairo_stroke(cr);
}

/* A cross stands over each card that shares a slot, is past the end or is wrongly spaced. */
static void draw_faults(cairo_t *cr, const CardRow *card_row, const Palette *palette)
{
    for (guint card = 1; card <= card_row->pairs; card++) {
        guint slots[] = {card_row->of[card].left, card_row->of[card].right};
        for (gsize i = 0; i < G_N_ELEMENTS(slots) && slots[i] != 0; i++)
            if (slots[i] > 2 * card_row->pairs || card_row_card_at(card_row, slots[i]) != card ||
                pair_is_misspaced(card_row, card))
                trace_cross(cr, (Point){middle_of(card_row, slots[i]), FOOT - 1 - CROSS_ARM},
                            CROSS_ARM);
    }
    stroke_path(cr, 2, palette->danger);
}

static void draw_numbers(cairo_t *cr, const CardRow *card_row, const Palette *palette,
                         const char *font_family)
{
    g_autoptr(PangoLayout) figures = lettering_new(cr, font_family, TEXT_SIZE, PANGO_WEIGHT_BOLD);
    for (guint slot = 1; slot <= 2 * card_row->pairs; slot++) {
        guint card = card_row_card_at(card_row, slot);
        if (card != 0)
            draw_squeezed_number(cr, figures, card,
                                 (Point){middle_of(card_row, slot), FOOT + CARD_HEIGHT / 2.0},
                                 pitch_of(card_row->pairs) * 0.88, palette->on_accent);
    }
}

void langford_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                             const Palette *palette, const char *font_family)
{
    CardRow card_row = langford_card_row(position);
    Thumbnail shape = langford_thumbnail(position);
    double scale = area.width / shape.width;

    save_and_scale_thumbnail(cr, area, shape);
    for (guint slot = 1; slot <= 2 * card_row.pairs; slot++)
        trace_card(cr, &card_row, slot);
    fill_path(cr, colour_faded(palette->line, 0.44));

    /* The least number in a slot is on top, as it is the one that is written there. */
    cairo_set_line_width(cr, CLAMP(pitch_of(card_row.pairs) * 0.3, 0.6, 1.2));
    for (guint card = card_row.pairs; card >= 1; card--)
        draw_pair(cr, &card_row, card, palette);
    draw_faults(cr, &card_row, palette);
    if (card_row.pairs < 10 && pitch_of(card_row.pairs) * scale >= LEAST_NUMBERED_PITCH)
        draw_numbers(cr, &card_row, palette, font_family);
    cairo_restore(cr);
}
