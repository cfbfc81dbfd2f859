/* Each bank has two rows, and everyone keeps the same place on either. The boat lies in the water
 * below its bank, so that it is far to the left or far to the right. */
#include "puzzles/river/board/board.h"

#include "board/pieces.h"
#include "puzzles/river/board/scenery.h"

#define MARGIN 2.5
#define RIVER_WIDTH 7
#define WATER_HEIGHT 11
#define ROW_HEIGHT 18
#define ROW_GAP 3
#define PADDING 1.5
#define HEAD_WIDTH 21
#define DIGIT_WIDTH 12
#define SPOUSE_WIDTH 16
/* In a smaller picture, the missionaries' state is written out. */
#define LEAST_SCALE_OF_HEADS 0.5

typedef struct {
    cairo_t *cr;
    const RiverRules *rules;
    const Palette *palette;
    PangoLayout *numbers;
} Painter;

/* Missionaries and cannibals cannot be told apart, so each kind is shown as a head and a count. */
static gboolean is_counted(const RiverRules *rules)
{
    return rules->figures[0].role == ROLE_MISSIONARY;
}

static gboolean are_couples(const RiverRules *rules)
{
    return rules->figures[0].couple != 0;
}

static double place_width(const RiverRules *rules)
{
    return are_couples(rules) ? SPOUSE_WIDTH : HEAD_WIDTH;
}

static double row_width(const RiverRules *rules)
{
    if (!is_counted(rules))
        return MAX(2, rules->figure_count / 2) * place_width(rules);
    guint most = MAX(party_size(rules->kinds[0]), party_size(rules->kinds[1]));
    return HEAD_WIDTH + (most < 10 ? 1 : 2) * DIGIT_WIDTH;
}

Thumbnail river_thumbnail(const Position *position)
{
    return (Thumbnail){2 * (row_width(river_rules(position)) + 2 * PADDING + MARGIN) + RIVER_WIDTH,
                       2 * (ROW_HEIGHT + PADDING + MARGIN) + ROW_GAP + WATER_HEIGHT, 6};
}

static void draw_count(const Painter *painter, Party kind, guint count, Rect row)
{
    Role role = painter->rules->figures[__builtin_ctzll(kind)].role;
    Rect number = {row.x + HEAD_WIDTH, row.y, row.width - HEAD_WIDTH, row.height};
    if (count == 0)
        return;
    figure_draw_head(painter->cr, painter->palette, role,
                     (Rect){row.x, row.y, HEAD_WIDTH, row.height});
    draw_squeezed_number(painter->cr, painter->numbers, count, rect_centre(number), number.width,
                         painter->palette->text);
}

/* A husband is square and a wife wears a dress. Both have their couple's colour and number. */
static void draw_spouse(const Painter *painter, Figure figure, Rect place)
{
    cairo_t *cr = painter->cr;
    double middle = rect_centre(place).x, shoulders = place.y + 4.5,
           hem = place.y + place.height + 0.5;
    double upper = figure.role == ROLE_WIFE ? 4.5 : 6.5, lower = figure.role == ROLE_WIFE ? 8 : 6.5;

    cairo_move_to(cr, middle - upper, shoulders);
    cairo_line_to(cr, middle + upper, shoulders);
    cairo_line_to(cr, middle + lower, hem);
    cairo_line_to(cr, middle - lower, hem);
    cairo_close_path(cr);
    trace_circle(cr, (Point){middle, place.y + 1.8}, 2.5);
    fill_path(cr, painter->palette->series[figure.couple - 1]);
    draw_squeezed_number(cr, painter->numbers, figure.couple,
                         (Point){middle, (shoulders + hem) / 2}, 9, painter->palette->on_accent);
}

static void draw_row(const Painter *painter, Party party, Rect bank, guint index)
{
    const RiverRules *rules = painter->rules;
    Rect row = {bank.x + PADDING, bank.y + PADDING + index * (ROW_HEIGHT + ROW_GAP),
                row_width(rules), ROW_HEIGHT};
    if (is_counted(rules)) {
        draw_count(painter, rules->kinds[index], party_size(party & rules->kinds[index]), row);
        return;
    }

    /* A wife stands under her husband. The farmer's party stand as they do on the board. */
    guint columns = rules->figure_count / 2;
    for (guint column = 0; column < columns; column++) {
        guint figure = are_couples(rules) ? 2 * column + index : index * columns + column;
        Rect place = {row.x + column * place_width(rules), row.y, place_width(rules), row.height};
        if (!party_has(party, figure))
            continue;
        if (are_couples(rules))
            draw_spouse(painter, rules->figures[figure], place);
        else
            figure_draw_head(painter->cr, painter->palette, rules->figures[figure].role, place);
    }
}

static void draw_picture(const Painter *painter, Party state, Rect area)
{
    double width = (area.width - RIVER_WIDTH) / 2;
    Rect start = {area.x, area.y, width, area.height - WATER_HEIGHT};
    const Rect banks[] = {start, rect_moved(start, width + RIVER_WIDTH, 0)};

    scenery_draw_miniature(painter->cr, area, banks, bank_of_boat(state), painter->palette);
    for (guint row = 0; row < 2; row++) {
        draw_row(painter, river_start_bank(painter->rules, state), banks[START_BANK], row);
        draw_row(painter, river_far_bank(painter->rules, state), banks[FAR_BANK], row);
    }
}

void river_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family)
{
    const RiverRules *rules = river_rules(position);
    Thumbnail shape = river_thumbnail(position);
    Rect inside = rect_grown((Rect){0, 0, shape.width, shape.height}, -MARGIN);

    save_and_scale_thumbnail(cr, area, shape);
    g_autoptr(PangoLayout) numbers =
        lettering_new(cr, font_family, is_counted(rules) ? 19 : 15, PANGO_WEIGHT_BOLD);
    if (is_counted(rules) && area.height < LEAST_SCALE_OF_HEADS * shape.height) {
        g_autofree char *state = position_format_state(position);
        lettering_resize(numbers, inside.height * 0.55);
        draw_squeezed(cr, numbers, state, rect_centre(inside), inside.width, palette->text);
    } else {
        draw_picture(&(Painter){cr, rules, palette, numbers}, river_state(position), inside);
    }
    cairo_restore(cr);
}
