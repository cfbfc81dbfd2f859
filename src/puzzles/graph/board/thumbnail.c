#include "puzzles/graph/board/board.h"

#include "puzzles/graph/board/geometry.h"
#include "puzzles/graph/board/names.h"

#include <math.h>

#define HEIGHT 36 /* For names of one line. */
#define TEXT_SIZE 15
#define PADDING 7 /* At each end. */
#define MOST_SHRINKING 0.75
/* A view asks for the size of every card that it draws, so a large graph is only sampled. */
#define MOST_NAMES_MEASURED 100

/* The shape that holds any of the names. */
static NameShape largest_name(const Position *position)
{
    const Graph *graph = graph_rules(position)->graph;
    guint sample = MIN(graph->nodes->len, MOST_NAMES_MEASURED);
    NameShape largest = {0, 1};

    for (guint i = 0; i < sample; i++) {
        NameShape shape = name_shape(graph_name(graph, (NodeId)(i * graph->nodes->len / sample)));
        largest = (NameShape){MAX(largest.width, shape.width), MAX(largest.lines, shape.lines)};
    }
    return largest;
}

static double height_for(NameShape name)
{
    return HEIGHT + round((name.lines - 1) * NAME_LINE_HEIGHT * TEXT_SIZE);
}

Thumbnail graph_thumbnail(const Position *position)
{
    NameShape largest = largest_name(position);
    double width = ceil(largest.width * TEXT_SIZE) + 2 * PADDING;
    return (Thumbnail){MAX(width, HEIGHT), height_for(largest), HEIGHT / 2.0};
}

void graph_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family)
{
    const char *name = graph_name(graph_rules(position)->graph, graph_current(position));
    NameShape largest = largest_name(position);
    double scale = area.height / height_for(largest), room = area.width - PADDING * scale;
    /* A small card gives more of its height to the name, which is all that it has to show. The
     * widest name sets the limit, so that all names have one size. */
    double size = MIN(TEXT_SIZE * MAX(scale, MIN(1, scale * 1.3)), room / largest.width);
    g_autoptr(PangoLayout) lettering = lettering_new(cr, font_family, size, PANGO_WEIGHT_BOLD);

    pango_layout_set_single_paragraph_mode(lettering, TRUE);
    pango_layout_set_auto_dir(lettering, FALSE);
    name_draw(cr, lettering, name, rect_centre(area), room, TEXT_SIZE * scale * MOST_SHRINKING,
              palette->text);
}
