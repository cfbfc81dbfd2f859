#include "puzzles/jugs/board/layout.h"

#include <math.h>

#define MARGIN 4
#define SPACING 10
#define CARD_PADDING 6
#define TITLE_HEIGHT 25
#define CAPTION_ROOM (CAPTION_HEIGHT + 16)
#define LARGEST_PITCH 260

/* These are in pitches. */
#define JUG_WIDTH 0.58
#define NECK 0.1
#define DEEPEST_WATER 1.25
#define SHALLOWEST_WATER 0.2 /* A far smaller jug is drawn to a scale of its own. */
#define AIR 0.76             /* Room above the tallest jug for one on its side. */
#define SHELF 0.17
#define AMOUNTS 0.3
#define SIDES 0.2
#define RIM_REACH 0.3
#define BENCH_HEIGHT (AIR + NECK + DEEPEST_WATER + SHELF + AMOUNTS)

Part part_of_item(const Scene *scene, ItemId item)
{
    Jugs jugs = jugs_of(scene->to);
    ItemId count = (ItemId)jugs.count;
    if (item == NO_ITEM)
        return (Part){PART_NONE, 0};
    if (item < count)
        return (Part){PART_JUG, item};
    if (!scene->editing)
        return jugs.has_tap && item <= count + 1
                   ? (Part){item == count ? PART_TAP : PART_DRAIN, TAP_OR_DRAIN}
                   : (Part){PART_NONE, 0};
    if (item < 2 * count)
        return (Part){PART_RIM, item - count};
    if (item == 2 * count)
        return (Part){PART_GOAL, ANY_JUG};
    return item <= 3 * count ? (Part){PART_GOAL, item - 2 * count - 1} : (Part){PART_NONE, 0};
}

static double columns(const Jugs *jugs)
{
    return jugs->count + (jugs->has_tap ? 1 : 0) + 2 * SIDES;
}

static double pitch_within(const Jugs *jugs, double width, double height)
{
    double pitch = MIN(width / columns(jugs), height / BENCH_HEIGHT);
    return floor(CLAMP(pitch, 4, LARGEST_PITCH));
}

static void place_bench(JugsLayout *layout, double left, double top)
{
    double pitch = layout->pitch;
    layout->top = ceil(top);
    layout->shelf =
        (Rect){floor(left + pitch * SIDES), floor(top + pitch * (AIR + NECK + DEEPEST_WATER)),
               pitch * (columns(&layout->jugs) - 2 * SIDES), floor(pitch * SHELF)};
    layout->nozzle = layout->shelf.y - pitch * (DEEPEST_WATER + 2.4 * NECK);
    layout->jug_width = 2 * round(pitch * JUG_WIDTH / 2);
    layout->amounts = rect_moved(layout->shelf, 0, layout->shelf.height);
    layout->amounts.height = floor(pitch * AMOUNTS);
}

/* Places the goal's card, with the caption under it. */
static void place_card(JugsLayout *layout, double left, double top)
{
    layout->card = rect_moved(layout->card, floor(left), floor(top));
    layout->caption = rect_moved(layout->card, 0, layout->card.height + CARD_PADDING);
    layout->caption.height = CAPTION_ROOM - CARD_PADDING;
}

JugsLayout jugs_layout(const Scene *scene)
{
    JugsLayout layout = {.jugs = jugs_of(scene->to)};
    Rect room = scene_inside_margin(scene, MARGIN);
    double rows = layout.jugs.count + 1, frame = TITLE_HEIGHT + CARD_PADDING;

    layout.row_height = floor(
        CLAMP((room.height - CAPTION_ROOM - frame) / rows, 8, CLAMP(room.height / 13, 30, 40)));
    layout.card.width = floor(CLAMP(room.width * 0.26, 140, 230));
    layout.card.height = frame + rows * layout.row_height;

    double side = layout.card.width + SPACING, band = layout.card.height + CAPTION_ROOM;
    double beside = pitch_within(&layout.jugs, room.width - side, room.height);
    double under = pitch_within(&layout.jugs, room.width, room.height - band);
    layout.pitch = MAX(beside, under);

    Point middle = rect_centre(room);
    double width = layout.pitch * columns(&layout.jugs), height = layout.pitch * BENCH_HEIGHT;
    if (beside >= under) {
        place_bench(&layout, middle.x - (width + side) / 2, middle.y - height / 2);
        place_card(&layout, middle.x + (width - side) / 2 + SPACING,
                   MIN(middle.y - layout.card.height / 2, room.y + room.height - band));
    } else {
        place_bench(&layout, middle.x - width / 2, middle.y + (band - height) / 2);
        place_card(&layout, middle.x - layout.card.width / 2, middle.y - (band + height) / 2);
    }
    return layout;
}

double layout_middle(const JugsLayout *layout, guint jug)
{
    guint column = jug == TAP_OR_DRAIN ? 0 : jug + (layout->jugs.has_tap ? 1 : 0);
    return floor(layout->shelf.x + (column + 0.5) * layout->pitch);
}

double layout_litre_height(const JugsLayout *layout, const Jugs *jugs, guint jug)
{
    return layout->pitch * MAX(DEEPEST_WATER / jugs->capacities.in[jugs_largest(jugs)],
                               SHALLOWEST_WATER / jugs->capacities.in[jug]);
}

double layout_jug_height(const JugsLayout *layout, const Jugs *jugs, guint jug)
{
    return layout->pitch * NECK + jugs->capacities.in[jug] * layout_litre_height(layout, jugs, jug);
}

double layout_highest_rim(const JugsLayout *layout, guint from, guint to)
{
    double tallest = 0, near = layout_middle(layout, from), far = layout_middle(layout, to);
    for (guint jug = 0; jug < layout->jugs.count; jug++)
        if ((layout_middle(layout, jug) - near) * (layout_middle(layout, jug) - far) <= 0)
            tallest = MAX(tallest, layout_jug_height(layout, &layout->jugs, jug));
    return layout->shelf.y - tallest;
}

static Rect column_between(const JugsLayout *layout, guint jug, double top, double bottom)
{
    return (Rect){layout_middle(layout, jug) - layout->pitch / 2, top, layout->pitch, bottom - top};
}

Rect layout_part(const JugsLayout *layout, Part part, gboolean editing)
{
    double pitch = layout->pitch, bottom = layout->amounts.y + layout->amounts.height;
    double waist = layout->shelf.y - pitch * DEEPEST_WATER / 2;

    if (part.kind == PART_GOAL)
        return (Rect){layout->card.x + CARD_PADDING,
                      layout->card.y + TITLE_HEIGHT +
                          (part.jug == ANY_JUG ? 0 : part.jug + 1) * layout->row_height,
                      layout->card.width - 2 * CARD_PADDING, layout->row_height};
    if (part.kind == PART_TAP)
        return column_between(layout, TAP_OR_DRAIN, layout->top, waist);
    if (part.kind == PART_DRAIN)
        return column_between(layout, TAP_OR_DRAIN, waist, bottom);

    double brim =
        layout->shelf.y - layout_jug_height(layout, &layout->jugs, part.jug) + pitch * NECK / 3;
    if (part.kind == PART_RIM)
        return column_between(layout, part.jug, brim - pitch * RIM_REACH, brim);
    return column_between(layout, part.jug, editing ? brim : layout->top, bottom);
}
