#include "puzzles/langford/board/layout.h"

#include "search/divide-up.h"

#include <math.h>

#define MARGIN 4
#define MOST_LINES 4
#define SMALLEST_PITCH 6
#define COMFORTABLE_PITCH 27
#define LARGEST_PITCH 96
#define LINE_PENALTY 5 /* Each extra line must gain this many pixels of pitch. */

/* A card, or a pitch of the tray, grows past its usual size only up to this fraction of the height.
 */
#define CARD_SHARE 6

/* These are in pitches. */
#define OVERHANG 1.15 /* The room for a card past the end. */
#define LOWEST_CARD 1.25
#define TALLEST_CARD 2.0
#define LOWEST_ARCS 0.6
#define TRAY_PADDING 0.14
#define TRAY_LINE 1.3
#define TRAY_GAP 0.5

static void size_tray(LangfordLayout *layout, double width, double height)
{
    /* In a tall room the row is limited by the width, and the tray's cards can be larger. */
    double spare = MIN(width / (layout->pairs + 1), height / CARD_SHARE);
    layout->tray_pitch = floor(MAX(layout->pitch * 0.95, MIN(layout->pitch * 1.4, spare)));
    double padding = 2 * ceil(TRAY_PADDING * layout->tray_pitch);
    guint most = (guint)MAX(1, (width - padding) / layout->tray_pitch);
    guint lines = divide_up(layout->pairs, most);

    layout->per_tray_line = divide_up(layout->pairs, lines);
    layout->tray.width = layout->per_tray_line * layout->tray_pitch + padding;
    layout->tray.height = lines * round(layout->tray_pitch * TRAY_LINE) + padding;
}

/* Returns FALSE if the layout is too tall for the room. */
static gboolean arrange(LangfordLayout *layout, Rect room, double pitch)
{
    guint lines = divide_up(2 * layout->pairs, layout->per_line);

    layout->pitch = pitch;
    layout->card_height =
        round(CLAMP(room.height / lines / CARD_SHARE, pitch * LOWEST_CARD, pitch * TALLEST_CARD));
    layout->label_height = round(CLAMP(pitch * 0.5, 11, 28));
    size_tray(layout, room.width, room.height);

    double gap = floor(pitch * TRAY_GAP), rest = room.height - gap - layout->tray.height;
    double arcs = floor(rest / lines - layout->card_height - layout->label_height);
    layout->arc_height = CLAMP(arcs, 2, round(pitch * MIN(1 + 0.7 * layout->pairs, 6)));
    layout->line_height = layout->arc_height + layout->card_height + layout->label_height;

    double row_width = layout->per_line * pitch, row_height = lines * layout->line_height;
    double top = floor(room.y + MAX(0, rest - row_height) / 2);
    layout->origin = (Point){floor(room.x + MIN((room.width - row_width) / 2,
                                                room.width - row_width - OVERHANG * pitch)),
                             top};
    layout->tray.x = floor(room.x + (room.width - layout->tray.width) / 2);
    layout->tray.y = top + row_height + gap;
    return arcs >= pitch * MIN(1.2, MAX(LOWEST_ARCS, pitch / 36));
}

static LangfordLayout largest_that_fits(guint pairs, Rect room, guint lines)
{
    LangfordLayout layout = {.pairs = pairs, .per_line = divide_up(2 * pairs, lines)};
    /* The row is centred unless that would make its cards small. */
    double centred = room.width / (layout.per_line + 2 * OVERHANG);
    double widest = room.width / (layout.per_line + OVERHANG);
    int pitch = (int)CLAMP(centred >= COMFORTABLE_PITCH ? centred : widest, 4, LARGEST_PITCH);
    while (!arrange(&layout, room, pitch) && pitch > SMALLEST_PITCH)
        pitch--;
    return layout;
}

/* Prefers legible cards, and wraps the row only to get them. */
static double layout_score(const LangfordLayout *layout, guint lines)
{
    return MIN(layout->pitch, COMFORTABLE_PITCH) - LINE_PENALTY * lines + layout->pitch / 100;
}

LangfordLayout langford_layout(const Scene *scene)
{
    Rect room = scene_inside_margin(scene, MARGIN);
    guint pairs = langford_pairs(scene->to);
    LangfordLayout best = {0};
    double best_score = -G_MAXDOUBLE;

    for (guint lines = 1; lines <= MOST_LINES; lines++) {
        LangfordLayout layout = largest_that_fits(pairs, room, lines);
        if (layout_score(&layout, lines) > best_score) {
            best = layout;
            best_score = layout_score(&layout, lines);
        }
    }
    return best;
}

guint langford_slot_line(const LangfordLayout *layout, guint slot)
{
    return (MIN(slot, 2 * layout->pairs) - 1) / layout->per_line;
}

Rect langford_slot_card(const LangfordLayout *layout, guint slot)
{
    guint last = 2 * layout->pairs;
    double along = (MIN(slot, last) - 1) % layout->per_line + (slot > last ? OVERHANG : 0);
    double gap = MAX(1, round(layout->pitch * 0.1));
    return (Rect){layout->origin.x + round(along * layout->pitch) + floor(gap / 2),
                  layout->origin.y + layout->arc_height +
                      langford_slot_line(layout, slot) * layout->line_height,
                  layout->pitch - gap, layout->card_height};
}

static Rect tray_place(const LangfordLayout *layout, guint card)
{
    double padding = ceil(TRAY_PADDING * layout->tray_pitch);
    CellGrid places = {{layout->tray.x + padding, layout->tray.y + padding},
                       {layout->tray_pitch, round(layout->tray_pitch * TRAY_LINE)},
                       .columns = layout->per_tray_line};
    return cell_grid_area(places, (card - 1) / places.columns, (card - 1) % places.columns);
}

Rect langford_tray_card(const LangfordLayout *layout, guint card, gboolean upper)
{
    double shift = MAX(1, round(layout->tray_pitch * 0.08));
    Rect stack = rect_grown(tray_place(layout, card), -MAX(0.5, floor(layout->tray_pitch * 0.07)));
    return (Rect){stack.x + (upper ? 0 : shift), stack.y + (upper ? shift : 0), stack.width - shift,
                  stack.height - shift};
}

/* A slot reaches a little above its card and down over its number, to be an easy target. */
Rect langford_item_area(const LangfordLayout *layout, ItemId item)
{
    if ((guint)item >= 2 * layout->pairs)
        return tray_place(layout, (guint)item - 2 * layout->pairs + 1);
    double above = MIN(layout->arc_height, layout->label_height);
    return (Rect){layout->origin.x + (guint)item % layout->per_line * layout->pitch,
                  langford_slot_card(layout, (guint)item + 1).y - above, layout->pitch,
                  above + layout->card_height + layout->label_height};
}
