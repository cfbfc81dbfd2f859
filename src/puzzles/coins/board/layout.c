#include "puzzles/coins/board/layout.h"

#include "search/divide-up.h"

#include <math.h>

#define MARGIN 4
#define LOWEST_WITH_KEY 160
#define NARROWEST_WITH_COLUMNS 720
#define STACKED_BONUS 1.2

/* These are in pan widths. */
#define ARM 0.88
#define SWING 0.14
#define HEADROOM 0.2
#define CORD 0.8
#define LEGROOM 0.3
#define PLINTH 0.13
#define BALANCE_WIDTH (2 * ARM + 1.06)
#define BALANCE_HEIGHT (HEADROOM + CORD + LEGROOM + PLINTH)

/* These are in pitches. */
#define TABLE_RIM 0.2
#define COIN_SIZE 0.86
#define PILE_RISE 0.87

static Rect cut_bottom(Rect *room, double height)
{
    room->height -= height;
    return (Rect){room->x, room->y + room->height, room->width, height};
}

static Rect cut_left(Rect *room, double width)
{
    Rect cut = {room->x, room->y, width, room->height};
    room->x += width;
    room->width -= width;
    return cut;
}

static Rect at_most(Rect room, double width, double height)
{
    double dx = MAX(0, room.width - width), dy = MAX(0, room.height - height);
    return (Rect){room.x + floor(dx / 2), room.y + floor(dy / 2), room.width - dx,
                  room.height - dy};
}

/* The largest balance that fits, standing on the bottom edge of `room`. */
static Balance balance_in(Rect room)
{
    double pan = MAX(8, MIN(room.width / BALANCE_WIDTH, room.height / BALANCE_HEIGHT));
    double middle = round(rect_centre(room).x), ground = round(room.y + room.height);
    double plinth = round(MAX(11, pan * PLINTH));
    return (Balance){{middle, ground - (BALANCE_HEIGHT - HEADROOM) * pan},
                     pan,
                     {middle - round(pan * 0.42), ground - plinth, 2 * round(pan * 0.42), plinth}};
}

/* Chooses the grid with the largest coins, and returns the height of its table. */
static double choose_grid(CoinsLayout *layout, double width, double height)
{
    for (guint rows = 1; rows <= layout->coins; rows++) {
        guint columns = divide_up(layout->coins, rows);
        double pitch = MIN(width / (columns + 2 * TABLE_RIM), height / (rows + 2 * TABLE_RIM));
        pitch = CLAMP(pitch, 2, layout->text_size * 4.6);
        if (pitch > layout->pitch * 1.1) {
            layout->pitch = pitch;
            layout->columns = columns;
            layout->rows = rows;
        }
    }
    return round(layout->pitch * (layout->rows + 2 * TABLE_RIM));
}

static void cut_footer(CoinsLayout *layout, Rect *room, gboolean with_key, gboolean with_controls)
{
    layout->controls = cut_bottom(room, with_controls ? round(layout->text_size * 2.4) : 0);
    layout->key = cut_bottom(room, with_key ? round(layout->text_size * 2.4) : 0);
    cut_bottom(room, with_key ? 0 : MARGIN);
}

/* The balance stands on the table. */
static CoinsLayout stacked(CoinsLayout layout, Rect room)
{
    room = at_most(room, MAX(590, room.height * 1.5), room.width * 0.85 + 90);
    cut_footer(&layout, &room, TRUE, TRUE);
    layout.table = cut_bottom(&room, choose_grid(&layout, room.width, room.height * 0.33));
    layout.balance = balance_in(room);
    return layout;
}

static void place_side_by_side(CoinsLayout *layout, Rect left, Rect right)
{
    layout->balance =
        balance_in(at_most(left, left.width, left.width * BALANCE_HEIGHT / BALANCE_WIDTH));
    layout->table = at_most(right, right.width, choose_grid(layout, right.width, right.height));
}

/* The balance has the whole height, and the rest shares a column. */
static CoinsLayout in_two_columns(CoinsLayout layout, Rect room, gboolean with_controls)
{
    room = at_most(room, room.height * 5, room.height);
    Rect left = cut_left(&room, MIN(room.width * 0.44, room.height * 2));
    cut_left(&room, 2 * MARGIN);
    cut_footer(&layout, &room, room.height >= LOWEST_WITH_KEY, with_controls);
    place_side_by_side(&layout, left, room);
    return layout;
}

/* The balance and the table stand side by side, and the buttons run across below them. */
static CoinsLayout in_two_bands(CoinsLayout layout, Rect room, gboolean with_controls)
{
    cut_footer(&layout, &room, room.height >= LOWEST_WITH_KEY, with_controls);
    Rect left = cut_left(&room, MIN(room.width * 0.54, room.height * 2.1));
    cut_left(&room, MARGIN);
    place_side_by_side(&layout, left, room);
    return layout;
}

CoinsLayout coins_layout(const Scene *scene)
{
    Rect room = scene_inside_margin(scene, MARGIN);
    CoinsLayout blank = {
        .coins = coins_belief(scene->to).coins,
        .text_size = floor(CLAMP(MIN(scene->width / 36, 10 + scene->height / 95), 11, 20)),
    };
    CoinsLayout upright = stacked(blank, room);
    /* The last row holds the buttons or the coin to find. A low room cannot spare it if empty. */
    gboolean with_controls = shows_secret(scene) || scene_takes_moves(scene);
    CoinsLayout low = room.width >= NARROWEST_WITH_COLUMNS
                          ? in_two_columns(blank, room, with_controls)
                          : in_two_bands(blank, room, with_controls);
    return upright.balance.pan_width * STACKED_BONUS > low.balance.pan_width ? upright : low;
}

Rect coins_control_area(const CoinsLayout *layout, Control control)
{
    /* These are shares of the row. The two guesses stand a little apart from the other buttons. */
    static const double spans[CONTROLS][2] = {{0, 0.2}, {0.21, 0.39}, {0.42, 0.705}, {0.715, 1}};
    Rect row = layout->controls;
    return (Rect){round(row.x + row.width * spans[control][0]), round(row.y),
                  floor(row.width * (spans[control][1] - spans[control][0])), row.height};
}

double tilt_of(Phase phase)
{
    return (phase == PHASE_RIGHT_HEAVY) - (phase == PHASE_LEFT_HEAVY);
}

Point balance_hook(const Balance *balance, Pan pan, double tilt)
{
    double angle = tilt * asin(SWING / ARM);
    double arm = (pan == LEFT_PAN ? -ARM : ARM) * balance->pan_width;
    return (Point){balance->pivot.x + arm * cos(angle), balance->pivot.y + arm * sin(angle)};
}

Point balance_dish(const Balance *balance, Pan pan, double tilt)
{
    Point hook = balance_hook(balance, pan, tilt);
    return (Point){hook.x, hook.y + CORD * balance->pan_width};
}

Rect balance_reach(const Balance *balance, Pan pan)
{
    double width = balance->pan_width;
    Point hook = balance_hook(balance, pan, 0);
    return (Rect){hook.x - 0.7 * width, hook.y - HEADROOM * width, 1.4 * width,
                  (HEADROOM + CORD + LEGROOM) * width};
}

Rect coins_home(const CoinsLayout *layout, guint coin)
{
    double size = layout->pitch * COIN_SIZE;
    guint column = coin % layout->columns, row = coin / layout->columns;
    Point offset = {(column - (layout->columns - 1) / 2.0) * layout->pitch,
                    (row - (layout->rows - 1) / 2.0) * layout->pitch};
    return rect_centred(point_moved(rect_centre(layout->table), offset), size, size);
}

/* The pile is a pyramid, so that it fits between the pan's cords. */
Rect coins_place_in_pile(const CoinsLayout *layout, Point dish, guint64 pile, guint coin)
{
    guint count = __builtin_popcountll(pile);
    guint index = __builtin_popcountll(pile & (ITEM_BIT(coin) - 1));
    guint base = 3, row = 0;
    while (base * (base + 1) / 2 < count)
        base++;
    if (base == 3 && count == 4)
        base = 4;

    double pitch = MIN(layout->pitch * COIN_SIZE, layout->balance.pan_width / (base + 0.45));
    guint in_row = MIN(base, count);
    for (; index >= in_row; in_row--, row++) {
        index -= in_row;
        count -= in_row;
    }
    /* An unfinished row still sits in the hollows of the one below. */
    guint skipped = (in_row - MIN(in_row, count)) / 2;
    Point centre = {dish.x + (skipped + index - (in_row - 1) / 2.0) * pitch,
                    dish.y - (0.5 + row * PILE_RISE) * pitch};
    return rect_centred(centre, pitch * 0.98, pitch * 0.98);
}

Rect coins_place_when_found(const CoinsLayout *layout)
{
    double pan = layout->balance.pan_width;
    return rect_centred(point_moved(layout->balance.pivot, (Point){0, 0.62 * pan}), 0.6 * pan,
                        0.6 * pan);
}
