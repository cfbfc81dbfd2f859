#include "puzzles/jugs/board/layout.h"

#include <math.h>

#define MARGIN 4
#define SPACING 10
#define CARD_PADDING 4
#define LEAST_PITCH_FOR_LABELS 80
#define LARGEST_PITCH 260

/* These are in pitches. */
#define JUG_WIDTH 0.58
#define NECK 0.1
#define DEEPEST_WATER 1.25
#define SHALLOWEST_WATER 0.2 /* A far smaller jug is drawn to a scale of its own. */
#define AIR 0.76             /* Room above the tallest jug for one on its side. */
#define SHELF 0.17
#define AMOUNTS 0.34
#define LABELS 0.17
#define WATER_BOX 0.31
#define CAPACITY_BOX 0.42
#define SLASH 0.09
#define SIDES 0.2
#define RIM_REACH 0.3
#define BENCH_HEIGHT (AIR + NECK + DEEPEST_WATER + SHELF + AMOUNTS + LABELS)

/* These are in heights of a cell of the goal. */
#define CELL_WIDTH 2.3
#define TITLE_WIDTH 1.3
#define TITLE_HEIGHT 0.55

Part part_of_item(const Scene *scene, ItemId item)
{
    Jugs jugs = jugs_of(scene->to);
    ItemId count = (ItemId)jugs.count;
    if (item == NO_ITEM)
        return (Part){PART_NONE, 0};
    if (item < count)
        return (Part){PART_JUG, item};
    if (!scene_takes_edits(scene))
        return jugs.has_tap && item <= count + 1
                   ? (Part){item == count ? PART_TAP : PART_DRAIN, TAP_OR_DRAIN}
                   : (Part){PART_NONE, 0};
    if (item < 2 * count)
        return (Part){PART_CAPACITY, item - count};
    if (item == 2 * count)
        return (Part){PART_GOAL, ANY_JUG};
    return item <= 3 * count ? (Part){PART_GOAL, item - 2 * count - 1} : (Part){PART_NONE, 0};
}

guint part_number(const Jugs *jugs, Part part)
{
    if (part.kind == PART_GOAL)
        return part.jug == ANY_JUG ? jugs->goal.anywhere : jugs->goal.each.in[part.jug];
    return (part.kind == PART_CAPACITY ? jugs->capacities : jugs->water).in[part.jug];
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
    layout->labels = rect_moved(layout->amounts, 0, layout->amounts.height);
    layout->labels.height = pitch < LEAST_PITCH_FOR_LABELS ? 0 : floor(pitch * LABELS);
}

/* Lists the jugs that have a cell on the card, in order. Only Set Up shows the blank cells. */
static guint list_cells(const Jugs *jugs, gboolean editing, guint *cells)
{
    guint count = 0;
    for (guint index = 0; index <= jugs->count; index++) {
        guint jug = index == 0 ? ANY_JUG : index - 1;
        if (editing || part_number(jugs, (Part){PART_GOAL, jug}) != ANY_AMOUNT)
            cells[count++] = jug;
    }
    return count;
}

/* Centres the card on `centre`, with its title and cells in a row or in a column. */
static void place_card(JugsLayout *layout, gboolean editing, Point centre, Point cell,
                       gboolean in_a_row)
{
    guint cells[MAX_JUGS + 1], count = list_cells(&layout->jugs, editing, cells);
    Point title = in_a_row ? (Point){floor(cell.y * TITLE_WIDTH), cell.y}
                           : (Point){cell.x, floor(cell.y * TITLE_HEIGHT)};
    Point step = in_a_row ? (Point){cell.x, 0} : (Point){0, cell.y};
    Point size = {title.x + count * step.x, title.y + count * step.y};
    Rect inside = {floor(centre.x - size.x / 2), floor(centre.y - size.y / 2), size.x, size.y};

    layout->card = rect_grown(inside, CARD_PADDING);
    layout->title = (Rect){inside.x, inside.y, title.x, title.y};
    Rect last = {inside.x + size.x - cell.x, inside.y + size.y - cell.y, cell.x, cell.y};
    for (guint i = 0; i < count; i++)
        layout->goals[cells[count - 1 - i]] = rect_moved(last, -(i * step.x), -(i * step.y));
}

/* The card stands above the jugs or beside them, whichever leaves them larger. It is given the room
 * that it needs in Set Up, so that the jugs stay put when the mode changes. */
JugsLayout jugs_layout(const Scene *scene)
{
    JugsLayout layout = {.jugs = jugs_of(scene->to)};
    Rect room = scene_inside_margin(scene, MARGIN), inside = rect_grown(room, -CARD_PADDING);
    double cells = layout.jugs.count + 1, frame = 2 * CARD_PADDING + SPACING;
    double usual = floor(CLAMP(MIN(room.width, room.height) / 8.5, 40, 84));
    Point in_row = {floor(MIN(usual * CELL_WIDTH, (inside.width - usual * TITLE_WIDTH) / cells)),
                    usual};
    Point in_column = {floor(usual * CELL_WIDTH),
                       floor(MIN(usual, inside.height / (cells + TITLE_HEIGHT)))};

    double side = in_column.x + frame, band = in_row.y + frame;
    double beside = pitch_within(&layout.jugs, room.width - side, room.height);
    double under = pitch_within(&layout.jugs, room.width, room.height - band);
    layout.pitch = MAX(beside, under);

    Point middle = rect_centre(room);
    double width = layout.pitch * columns(&layout.jugs), height = layout.pitch * BENCH_HEIGHT;
    if (beside > under) {
        place_bench(&layout, middle.x - (width + side) / 2, middle.y - height / 2);
        place_card(&layout, scene_takes_edits(scene),
                   (Point){middle.x + (width + SPACING) / 2, middle.y}, in_column, FALSE);
    } else {
        place_bench(&layout, middle.x - width / 2, middle.y + (band - height) / 2);
        place_card(&layout, scene_takes_edits(scene),
                   (Point){middle.x, middle.y - (height + SPACING) / 2}, in_row, TRUE);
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

static Rect number_box(const JugsLayout *layout, Part part)
{
    double pitch = layout->pitch, inset = floor(layout->amounts.height * 0.12);
    double left = layout_middle(layout, part.jug) - pitch * (WATER_BOX + SLASH + CAPACITY_BOX) / 2;
    gboolean is_water = part.kind == PART_JUG;
    return (Rect){round(left + (is_water ? 0 : pitch * (WATER_BOX + SLASH))),
                  layout->amounts.y + inset, round(pitch * (is_water ? WATER_BOX : CAPACITY_BOX)),
                  layout->amounts.height - inset};
}

Rect layout_part(const JugsLayout *layout, Part part, gboolean editing)
{
    double bottom = layout->labels.y + layout->labels.height;
    double waist = layout->shelf.y - layout->pitch * DEEPEST_WATER / 2;

    if (part.kind == PART_GOAL)
        return layout->goals[part.jug];
    if (part.kind == PART_TAP)
        return column_between(layout, TAP_OR_DRAIN, layout->top, waist);
    if (part.kind == PART_DRAIN)
        return column_between(layout, TAP_OR_DRAIN, waist, bottom);
    return editing ? number_box(layout, part)
                   : column_between(layout, part.jug, layout->top, bottom);
}

Rect layout_handle(const JugsLayout *layout, Part part)
{
    double pitch = layout->pitch;
    double brim =
        layout->shelf.y - layout_jug_height(layout, &layout->jugs, part.jug) + pitch * NECK;
    return part.kind == PART_CAPACITY
               ? column_between(layout, part.jug, brim - pitch * RIM_REACH, brim)
               : column_between(layout, part.jug, brim, layout->amounts.y);
}
