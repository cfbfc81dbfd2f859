#include "puzzles/river/board/layout.h"

#include "search/divide-up.h"

#include <math.h>

/* In pixels. */
#define MARGIN 2
#define LEAST_BUTTON_HEIGHT 28
#define BUTTON_LENGTH 3 /* In heights of the button. */
#define NARROWEST_RIVER (BUTTON_LENGTH * LEAST_BUTTON_HEIGHT + 4)

/* In heights of a figure. */
#define PLACE_WIDTH 0.7
#define PLACE_HEIGHT 1.06
#define BANK_MARGINS 0.42
#define SEAT_WIDTH 0.6
#define BOAT_ENDS 0.6
#define HULL_HEIGHT 0.4
#define SEAT_DEPTH 0.13
#define LEAST_CROSSING 1.1

/* Identical figures stand in a block for each kind. Distinct figures all stand in one block. */
static Party block_of(const RiverRules *rules, guint figure)
{
    if (!river_has_interchangeable(rules))
        return rules->everyone;
    return party_has(rules->kinds[0], figure) ? rules->kinds[0] : rules->kinds[1];
}

static guint rows_of(Party block, guint columns)
{
    return divide_up(party_size(block), columns);
}

static guint count_rows(const RiverRules *rules, guint columns)
{
    Party first = block_of(rules, 0);
    return rows_of(first, columns) + rows_of(rules->everyone & ~first, columns);
}

static double boat_length(const RiverRules *rules)
{
    return river_seats(rules) * SEAT_WIDTH + BOAT_ENDS;
}

static Rect place_headings(Rect frame)
{
    double height = floor(CLAMP(MIN(frame.width / 13, frame.height / 6), 30, 72));
    return (Rect){frame.x + height / 4, frame.y + height / 8, frame.width - height / 2, height};
}

static double least_sky(const RiverLayout *layout)
{
    return MAX(layout->headings.height * 1.25, layout->frame.height * 0.16);
}

static double unit_to_fit(const RiverLayout *layout, guint columns)
{
    Rect frame = layout->frame;
    double banks = 2 * (columns * PLACE_WIDTH + BANK_MARGINS);
    double by_width = MIN(frame.width / (banks + boat_length(layout->rules) + LEAST_CROSSING),
                          (frame.width - NARROWEST_RIVER) / banks);
    double by_height = (frame.height - least_sky(layout)) /
                       (count_rows(layout->rules, columns) * PLACE_HEIGHT + 0.25);
    return MIN(frame.height * 0.31, MIN(by_width, by_height));
}

/* Chooses the number of columns that makes the figures large. Full rows are easier to count, so
 * gaps in them count against a choice, and so does single file. No row ends within a couple. */
static void choose_columns(RiverLayout *layout)
{
    const RiverRules *rules = layout->rules;
    double best = -G_MAXDOUBLE;
    for (guint columns = 1; columns <= MOST_OF_A_KIND; columns++) {
        if (columns > 1 && columns % 2 == 1 && !river_has_interchangeable(rules))
            continue;
        double unit = unit_to_fit(layout, columns);
        double filled = (double)rules->figure_count / (columns * count_rows(rules, columns));
        double score = unit * (0.25 + 0.75 * filled) * (columns == 1 ? 0.85 : 1);
        if (score > best) {
            best = score;
            layout->unit = MAX(1, unit);
            layout->columns = columns;
        }
    }
}

/* Spare height goes first to the sky, and spare width is shared by the river and the banks. */
static void place_banks(RiverLayout *layout)
{
    Rect frame = layout->frame;
    double unit = layout->unit;
    double width = layout->columns * PLACE_WIDTH * unit;
    double height = count_rows(layout->rules, layout->columns) * PLACE_HEIGHT * unit;
    double sky =
        MAX(least_sky(layout), MIN(frame.height * 0.3, frame.height - height - 0.4 * unit));
    double least_river = MAX(NARROWEST_RIVER, (boat_length(layout->rules) + LEAST_CROSSING) * unit);
    double spare = frame.width - 2 * (width + BANK_MARGINS * unit) - least_river;
    double river = least_river + spare * 0.45, bank = (frame.width - river) / 2;

    layout->river = (Rect){frame.x + bank, frame.y + floor(sky), river, frame.height - floor(sky)};
    double outside = (bank - width) * 0.36;
    double top = layout->river.y + (layout->river.height - height) * 0.42;
    layout->crowd[START_BANK] = (Rect){frame.x + outside, top, width, height};
    layout->crowd[FAR_BANK] = (Rect){frame.x + frame.width - outside - width, top, width, height};
}

static void place_boat(RiverLayout *layout)
{
    Rect river = layout->river;
    double unit = layout->unit, length = boat_length(layout->rules) * unit;
    double button = floor(CLAMP(unit * 0.4, LEAST_BUTTON_HEIGHT, 56));
    double spare = river.height - (1 - SEAT_DEPTH + HULL_HEIGHT) * unit - button;
    Rect hull = {river.x, river.y + spare * 0.4 + (1 - SEAT_DEPTH) * unit, length,
                 HULL_HEIGHT * unit};

    layout->dock[START_BANK] = hull;
    layout->dock[FAR_BANK] = rect_moved(hull, river.width - length, 0);
    layout->button =
        (Rect){floor(rect_centre(river).x - button * BUTTON_LENGTH / 2),
               floor(hull.y + hull.height + spare * 0.33), button * BUTTON_LENGTH, button};
}

RiverLayout river_layout(const Scene *scene)
{
    Rect frame = scene_inside_margin(scene, MARGIN);
    RiverLayout layout = {
        .rules = river_rules(scene->to),
        .frame = frame,
        .corner = MIN(12, frame.height / 2),
        .headings = place_headings(frame),
    };
    choose_columns(&layout);
    place_banks(&layout);
    place_boat(&layout);
    return layout;
}

static Point layout_place(const RiverLayout *layout, guint figure, Bank bank)
{
    Party block = block_of(layout->rules, figure), earlier = FIGURE_BIT(figure) - 1;
    guint index = party_size(earlier & block), columns = layout->columns;
    guint row = rows_of(earlier & ~block, columns) + index / columns;
    Rect crowd = layout->crowd[bank];
    return (Point){crowd.x + (index % columns + 0.5) * PLACE_WIDTH * layout->unit,
                   crowd.y + (row * PLACE_HEIGHT + (1 + PLACE_HEIGHT) / 2) * layout->unit};
}

Point layout_seat(const RiverLayout *layout, Rect hull, guint seat)
{
    return (Point){hull.x + (BOAT_ENDS / 2 + (seat + 0.5) * SEAT_WIDTH) * layout->unit,
                   hull.y + SEAT_DEPTH * layout->unit};
}

Point layout_feet(const RiverLayout *layout, Party state, Party aboard, Rect hull, guint figure)
{
    if (party_has(aboard, figure))
        return layout_seat(layout, hull, party_size(aboard & (FIGURE_BIT(figure) - 1)));
    return layout_place(layout, figure, bank_of(state, figure));
}

Rect layout_figure_area(const RiverLayout *layout, Point feet, gboolean aboard)
{
    double unit = layout->unit, width = (aboard ? SEAT_WIDTH : PLACE_WIDTH) * unit;
    return (Rect){feet.x - width / 2, feet.y - (1 + PLACE_HEIGHT) / 2 * unit, width,
                  (aboard ? (1 + PLACE_HEIGHT) / 2 - SEAT_DEPTH : PLACE_HEIGHT) * unit};
}
