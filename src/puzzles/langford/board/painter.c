#include "puzzles/langford/board/board.h"

#include "board/pieces.h"
#include "puzzles/langford/board/motion.h"

#include <glib/gi18n.h>

#define LOWEST_EXAMPLE 110 /* The arcs must have this much room for the example to be shown. */
#define GHOST_OPACITY 0.42
#define LEAST_LABELLED_PITCH 15 /* Below this only some slots show their number. */

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Palette *palette;
    const LangfordLayout *layout;
    const LangfordMotion *motion;
    PangoLayout *row_figures, *tray_figures;
    double line; /* The width of a plain line. */
} Painter;

static double corner(Rect card)
{
    return card.width * 0.16;
}

static PangoLayout *figures_new(cairo_t *cr, const Scene *scene, Rect card)
{
    double share = langford_pairs(scene->to) < 10 ? 0.66 : 0.54;
    double size = MAX(card.width * share, MIN(card.width * 0.72, 12));
    return lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_BOLD);
}

static void ring_card(const Painter *painter, Rect card, RingKind kind, gboolean dashed)
{
    Ring ring = {card, corner(card), painter->line * 0.8, painter->line, dashed ? kind : 0};
    draw_ring(painter->cr, painter->palette, ring, kind);
}

/* Draws a ring with a crossed badge at its corner. */
static void draw_fault(const Painter *painter, Rect card)
{
    double radius = MAX(4, card.width * 0.18);
    Point at = {card.x + card.width - radius * 0.4, card.y + radius * 0.2};

    ring_card(painter, card, RING_BLAME, FALSE);
    fill_circle(painter->cr, at, radius, painter->palette->danger);
    trace_cross(painter->cr, at, radius * 0.42);
    stroke_path(painter->cr, radius * 0.28, painter->palette->paper);
}

/* Arcs */

/* An arc is drawn as if the row did not wrap, and each line shows its own stretch of it. */
static void draw_arc(const Painter *painter, guint left, guint right, Colour colour,
                     gboolean dashed)
{
    double width = painter->line, dash = dashed ? 2 * width : 0;
    const LangfordLayout *layout = painter->layout;
    guint first = langford_slot_line(layout, left), last = langford_slot_line(layout, right);
    double line_length = layout->per_line * layout->pitch;
    double start = rect_centre(langford_slot_card(layout, left)).x;
    double end = rect_centre(langford_slot_card(layout, right)).x + (last - first) * line_length;
    double share = MIN(1, (right - left) / (layout->pairs + 1.0));
    double height = (layout->arc_height - width) * (0.15 + 0.8 * share);

    for (guint line = first; line <= last; line++) {
        double foot = layout->origin.y + line * layout->line_height + layout->arc_height;
        double shift = (line - first) * line_length;
        double reach = line < last ? line_length : line_length + 2 * layout->pitch;

        save_and_clip(painter->cr, (Rect){layout->origin.x, foot - layout->arc_height, reach,
                                          layout->arc_height});
        cairo_move_to(painter->cr, start - shift, foot);
        cairo_curve_to(painter->cr, start - shift, foot - height * 4 / 3, end - shift,
                       foot - height * 4 / 3, end - shift, foot);
        stroke_path_dashed(painter->cr, width, dash, dash, colour);
        cairo_restore(painter->cr);
    }
}

/* The darkest cards' own colours are too faint for a thin line on dark paper. */
static Colour arc_colour(const Palette *palette, guint card)
{
    return colour_mix(card_face(palette, card), palette->text, palette->dark ? 0.2 : 0);
}

static gboolean is_at_fault(const CardRow *card_row, guint card, const CardPlace *place)
{
    return place->level > 0 || place->slot > 2 * card_row->pairs ||
           pair_is_misspaced(card_row, card);
}

static void draw_pair_arc(const Painter *painter, const CardRow *card_row, guint card,
                          const PairPlace *place, double opacity)
{
    Pair pair = card_row->of[card];
    gboolean faulty = is_at_fault(card_row, card, &place->cards[LEFT_CARD]) ||
                      is_at_fault(card_row, card, &place->cards[RIGHT_CARD]);
    Colour colour = faulty ? painter->palette->danger : arc_colour(painter->palette, card);
    if (pair.right != 0)
        draw_arc(painter, pair.left, pair.right, colour_faded(colour, opacity), faulty);
}

/* Cards */

static void draw_card(const Painter *painter, guint card, Rect area, gboolean in_tray,
                      double opacity)
{
    gboolean hovered =
        card == item_card(&painter->motion->after, painter->scene->input_state.hovered);
    Colour colour = piece_colour(painter->scene, card_face(painter->palette, card), hovered);
    Rect face = draw_thick_piece(painter->cr, area, corner(area), 0.07,
                                 colour_mix(painter->palette->tray, colour, opacity));
    draw_centred_number(painter->cr, in_tray ? painter->tray_figures : painter->row_figures, card,
                        rect_centre(face),
                        opacity < 1 ? painter->palette->text : painter->palette->on_accent);
}

/* Given cards have a pin, which tells them from those that moves have laid. */
static void draw_pin(const Painter *painter, Rect card)
{
    Point head = {rect_centre(card).x, card.y + card.height * 0.14};
    fill_circle(painter->cr, head, MAX(1.2, card.width * 0.07), painter->palette->on_accent);
}

static void draw_resting_card(const Painter *painter, guint card, const CardPlace *place)
{
    const Scene *scene = painter->scene;
    gboolean stacked = place->slot == 0 && painter->motion->after.of[card].left == 0;

    if (stacked && place == &painter->motion->to[card].cards[RIGHT_CARD]) {
        fill_rounded(painter->cr, place->area, corner(place->area),
                     colour_mix(card_face(painter->palette, card), painter->palette->tray, 0.4));
        return;
    }
    draw_card(painter, card, place->area, place->slot == 0,
              card == painter->motion->taken_back ? GHOST_OPACITY : 1);
    if (place->slot != 0 && scene->trail_length > 0 && !(painter->motion->laid & card_bit(card)))
        draw_pin(painter, place->area);
    if (is_at_fault(&painter->motion->after, card, place))
        draw_fault(painter, place->area);
}

/* Piles are drawn from the bottom up, and in the tray the left card is on top. */
static void draw_resting_pairs(const Painter *painter)
{
    const LangfordMotion *motion = painter->motion;
    for (guint card = 1; card <= motion->after.pairs; card++)
        if (!langford_pair_moves(motion, card))
            draw_pair_arc(painter, &motion->after, card, &motion->to[card],
                          card == motion->taken_back ? GHOST_OPACITY : 1);

    for (guint level = 0; level < motion->after.pairs; level++)
        for (guint card = 1; card <= motion->after.pairs; card++)
            for (PairSide side = CARDS_IN_PAIR; side-- > 0;)
                if (motion->to[card].cards[side].level == level &&
                    !langford_pair_moves(motion, card))
                    draw_resting_card(painter, card, &motion->to[card].cards[side]);
}

static void draw_moving_pair(const Painter *painter, guint card)
{
    const LangfordMotion *motion = painter->motion;
    double done = ease(painter->scene->progress);

    if (card != motion->dragged)
        draw_pair_arc(painter, &motion->before, card, &motion->from[card], MAX(0, 1 - 2 * done));
    draw_pair_arc(painter, &motion->after, card, &motion->to[card], MAX(0, 2 * done - 1));
    for (PairSide side = CARDS_IN_PAIR; side-- > 0;) {
        const PairPlace *nearer = done < 0.5 ? &motion->from[card] : &motion->to[card];
        draw_card(painter, card, langford_card_now(motion, card, side),
                  nearer->cards[side].slot == 0 && card != motion->dragged, 1);
    }
}

/* The slots and the tray */

static void draw_slots(const Painter *painter)
{
    const LangfordLayout *layout = painter->layout;
    const Palette *palette = painter->palette;
    gboolean solved = scene_is_solved(painter->scene);
    g_autoptr(PangoLayout) labels =
        lettering_new(painter->cr, painter->scene->font_family,
                      CLAMP(layout->label_height * 0.58, 9, 15), PANGO_WEIGHT_NORMAL);

    for (guint slot = 1; slot <= 2 * layout->pairs; slot++) {
        Rect area = langford_slot_card(layout, slot);
        Point under = {rect_centre(area).x, area.y + area.height + layout->label_height * 0.58};
        fill_rounded(painter->cr, area, corner(area), palette->tray);
        if (palette->dark)
            stroke_rounded(painter->cr, rect_grown(area, -0.5), corner(area), 1,
                           colour_faded(palette->line, 0.6));
        outline_piece(painter->cr, palette, area, corner(area));
        if (layout->pitch >= LEAST_LABELLED_PITCH || slot % 2 == 1)
            draw_centred_number(painter->cr, labels, slot, under,
                                solved ? palette->success : palette->dim_text);
    }
}

/* The end of the row is marked only when a card lies beyond it. */
static void draw_end(const Painter *painter)
{
    const CardRow *card_row = &painter->motion->after;
    gboolean passed = FALSE;
    for (guint card = 1; card <= card_row->pairs; card++)
        passed |= card_row->of[card].right > 2 * card_row->pairs;
    if (!passed)
        return;

    Rect last = langford_slot_card(painter->layout, 2 * card_row->pairs);
    Rect beyond = langford_slot_card(painter->layout, 2 * card_row->pairs + 1);
    double width = painter->line, label = painter->layout->label_height;
    fill_rounded(painter->cr,
                 (Rect){(last.x + last.width + beyond.x) / 2 - width, last.y - label / 2, width,
                        last.height + label * 1.4},
                 width / 2, painter->palette->text);
}

static void draw_tray(const Painter *painter)
{
    const LangfordLayout *layout = painter->layout;
    fill_rounded(painter->cr, layout->tray, layout->tray_pitch * 0.24,
                 colour_faded(painter->palette->tray, 0.55));
    for (guint card = 1; card <= layout->pairs; card++)
        if (painter->motion->after.of[card].right != 0 ||
            langford_pair_moves(painter->motion, card))
            draw_centred_number(painter->cr, painter->tray_figures, card,
                                rect_centre(langford_tray_card(layout, card, TRUE)),
                                colour_faded(painter->palette->dim_text, 0.35));
}

/* A small row at the top of the room that the real row keeps for its arcs. */
static LangfordLayout example_layout(const LangfordLayout *layout, guint pairs, double middle)
{
    double pitch = floor(MIN(layout->pitch * 0.8, layout->arc_height / 5));
    return (LangfordLayout){.pairs = pairs,
                            .per_line = 2 * pairs,
                            .pitch = pitch,
                            .origin = {floor(middle - pairs * pitch), layout->origin.y},
                            .arc_height = round(1.5 * pitch),
                            .card_height = round(1.3 * pitch),
                            .line_height = round(2.8 * pitch)};
}

/* Until a pair is picked up, the room for the arcs shows what a finished row looks like. */
static void draw_example(const Painter *painter)
{
    static const CardRow solved = {3, {[1] = {3, 5}, [2] = {1, 4}, [3] = {2, 6}}};
    const LangfordLayout *layout = painter->layout;
    const Scene *scene = painter->scene;
    if (!scene->editing || scene->is_neutral || layout->arc_height < LOWEST_EXAMPLE ||
        scene->input_state.selected != NO_ITEM || scene->input_state.dragged != NO_ITEM)
        return;
    for (guint card = 1; card <= layout->pairs; card++)
        if (painter->motion->after.of[card].left != 0)
            return;

    double size = CLAMP(layout->arc_height / 11, 12, 18);
    LangfordLayout small = example_layout(layout, solved.pairs, scene->width / 2);
    g_autoptr(PangoLayout) figures = figures_new(painter->cr, scene, langford_slot_card(&small, 1));
    g_autoptr(PangoLayout) text =
        lettering_new(painter->cr, scene->font_family, size, PANGO_WEIGHT_NORMAL);
    Painter example = *painter;

    example.layout = &small;
    example.row_figures = figures;
    for (guint card = 1; card <= solved.pairs; card++) {
        Pair pair = solved.of[card];
        draw_arc(&example, pair.left, pair.right, arc_colour(painter->palette, card), FALSE);
        draw_card(&example, card, langford_slot_card(&small, pair.left), FALSE, 1);
        draw_card(&example, card, langford_slot_card(&small, pair.right), FALSE, 1);
    }
    draw_centred(painter->cr, text, _("For example, with three pairs"),
                 (Point){scene->width / 2, small.origin.y + small.line_height + size},
                 painter->palette->dim_text);
}

/* Marks */

static void draw_ghost_card(const Painter *painter, guint card, guint slot, RingKind kind)
{
    Colour colour = ring_colour(painter->palette, kind);
    Rect area = langford_slot_card(painter->layout, slot);
    if (card_row_card_at(&painter->motion->after, slot) == 0) {
        fill_rounded(painter->cr, area, corner(area), colour_faded(colour, 0.18));
        draw_centred_number(painter->cr, painter->row_figures, card, rect_centre(area), colour);
    }
    ring_card(painter, rect_grown(area, -painter->line / 2), kind, TRUE);
}

static void draw_ghost(const Painter *painter, Landing landing)
{
    const CardRow *card_row = &painter->motion->after;
    ItemSet obstacles = landing_obstacles(card_row, landing);
    gboolean fits = landing_is_in_row(card_row, landing) && obstacles == 0;
    RingKind kind = fits ? RING_TARGET : RING_BLAME;
    int slots[] = {landing.left, landing.right};

    if (landing.left >= 1)
        draw_arc(painter, (guint)landing.left, (guint)landing.right,
                 ring_colour(painter->palette, kind), TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(slots); i++)
        if (slots[i] >= 1)
            draw_ghost_card(painter, landing.card, (guint)slots[i], kind);

    for (gsize i = 0; i < G_N_ELEMENTS(slots); i++) {
        guint slot = (guint)MAX(0, slots[i]);
        if (slot != 0 &&
            (obstacles & slot_bit(slot) || slot > 2 * card_row->pairs || landing.left < 1))
            draw_fault(painter, langford_slot_card(painter->layout, slot));
    }
}

static void ring_pair(const Painter *painter, guint card, RingKind kind)
{
    const PairPlace *pair = &painter->motion->to[card];
    if (card == 0 || langford_pair_moves(painter->motion, card))
        return;
    for (PairSide side = 0; side < CARDS_IN_PAIR; side++)
        if ((side == LEFT_CARD || pair->cards[LEFT_CARD].slot != 0) &&
            !is_at_fault(&painter->motion->after, card, &pair->cards[side]))
            ring_card(painter, pair->cards[side].area, kind, FALSE);
}

static void draw_hint(const Painter *painter, Move move)
{
    Pair pair = langford_move_pair(move);
    ring_pair(painter, langford_move_card(move), RING_HINT);
    if (!(move & LANGFORD_LIFT))
        draw_ghost(painter, (Landing){langford_move_card(move), pair.left, pair.right});
}

/* Shows where the chosen or dragged pair would land. */
static void draw_preview(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const InputState *input_state = &scene->input_state;
    const CardRow *card_row = &painter->motion->after;
    gboolean dragging = painter->motion->dragged != 0;
    ItemId held = dragging ? input_state->dragged : input_state->selected;
    ItemId over = dragging ? input_state->hovered : scene_pointed_item(scene);

    if (item_card(card_row, held) != 0 && item_slot(card_row, over) != 0 && over != held &&
        (!dragging || scene->from == scene->to))
        draw_ghost(painter, landing_of(card_row, held, item_slot(card_row, over)));
}

static void draw_marks(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const InputState *input_state = &scene->input_state;
    const CardRow *card_row = &painter->motion->after;
    const Move *last = scene_last_move(scene);

    if (last != NULL && !(*last & LANGFORD_LIFT) && !scene->taking_back &&
        !position_is_goal(scene->to))
        ring_pair(painter, langford_move_card(*last), RING_LATEST);
    if (scene->hint != NULL)
        draw_hint(painter, *scene->hint);
    /* A selection's usual colour would be lost on the blue cards. */
    ring_pair(painter, item_card(card_row, input_state->selected), RING_FOCUS);
    draw_preview(painter);
    for (guint slot = 1; slot <= 2 * card_row->pairs; slot++)
        if (input_state->at_fault & slot_bit(slot) && input_state->dragged == NO_ITEM)
            draw_fault(painter, langford_slot_card(painter->layout, slot));
    if (input_state->focused != NO_ITEM) {
        Rect area = langford_item_area(painter->layout, input_state->focused);
        /* The ring passes below the slot's number, which fills the foot of a small slot. */
        if ((guint)input_state->focused < 2 * painter->layout->pairs)
            area.height += 3;
        draw_ring(painter->cr, painter->palette, (Ring){area, corner(area), .thickness = 2},
                  RING_AREA_FOCUS);
    }
}

void langford_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    LangfordLayout layout = langford_layout(scene);
    LangfordMotion motion = langford_motion(scene, &layout);
    g_autoptr(PangoLayout) in_row = figures_new(cr, scene, langford_slot_card(&layout, 1));
    g_autoptr(PangoLayout) in_tray = figures_new(cr, scene, langford_tray_card(&layout, 1, TRUE));
    Painter painter = {cr,      scene,  scene->palette, &layout,
                       &motion, in_row, in_tray,        .line = CLAMP(layout.pitch * 0.06, 1.4, 4)};

    if (layer == LAYER_STILL) {
        draw_slots(&painter);
        draw_end(&painter);
        draw_tray(&painter);
        draw_example(&painter);
        draw_resting_pairs(&painter);
        draw_marks(&painter);
        return;
    }
    for (guint card = 1; card <= layout.pairs; card++)
        if (langford_pair_moves(&motion, card))
            draw_moving_pair(&painter, card);
}
