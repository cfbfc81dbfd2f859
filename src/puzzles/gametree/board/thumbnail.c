#include "puzzles/gametree/board/board.h"

#include "puzzle/wording/value-text.h"
#include "puzzles/gametree/rules.h"

#define HEIGHT 38
#define WIDEST 130
#define CHARACTER_WIDTH 10
#define PADDING 4
#define TEXT_SIZE 16
#define NARROWEST_SQUEEZE 0.6

Thumbnail gametree_thumbnail(const Position *position)
{
    const GameTree *tree = gametree_of(position);
    double width = MAX(tree->longest_name, tree->longest_value) * CHARACTER_WIDTH + 2 * PADDING;
    return (Thumbnail){CLAMP(width, HEIGHT, WIDEST), HEIGHT, 8};
}

/* The text is as tall as `line`, unless it is too long to be squeezed into the width. */
static void write_line(cairo_t *cr, const char *font_family, const char *text, Rect line,
                       PangoWeight weight, Colour colour)
{
    g_autoptr(PangoLayout) lettering = lettering_new(cr, font_family, line.height, weight);
    double room = line.width / NARROWEST_SQUEEZE;
    if (lettering_fit(lettering, text, room, 1) <= room)
        draw_squeezed(cr, lettering, text, rect_centre(line), line.width, colour);
}

static Rect line_of(Rect area, double top)
{
    double scale = area.height / HEIGHT;
    return (Rect){area.x + PADDING * scale / 2, area.y + top * scale, area.width - PADDING * scale,
                  TEXT_SIZE * scale};
}

/* A leaf has its name over its value, as other leaves may have the same value. */
void gametree_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                             const Palette *palette, const char *font_family)
{
    const GameNode *node = &gametree_of(position)->nodes[gametree_current(position)];
    if (node->child_count > 0) {
        write_line(cr, font_family, node->name, line_of(area, 11), PANGO_WEIGHT_BOLD,
                   palette->text);
        return;
    }
    g_autofree char *value = value_text(position_game(position), node->value);
    write_line(cr, font_family, node->name, line_of(area, 2.5), PANGO_WEIGHT_NORMAL,
               palette->dim_text);
    write_line(cr, font_family, value, line_of(area, 20), PANGO_WEIGHT_BOLD, palette->text);
}
