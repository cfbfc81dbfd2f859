#include "puzzles/graph/board/board.h"

#include "puzzles/graph/board/geometry.h"

#include <math.h>

#define HEIGHT 36
#define TEXT_SIZE 15
#define PADDING 7 /* At each end. */
#define MOST_SHRINKING 0.75
/* A view asks for the size of every card that it draws, so a large graph is only sampled. */
#define MOST_NAMES_MEASURED 100

/* In font sizes. */
static double widest_name(const Position *position)
{
    const Graph *graph = graph_rules(position)->graph;
    guint sample = MIN(graph->nodes->len, MOST_NAMES_MEASURED);
    double widest = 0;

    for (guint i = 0; i < sample; i++) {
        double width = name_width(graph_name(graph, (NodeId)(i * graph->nodes->len / sample)));
        widest = MAX(widest, width);
    }
    return widest;
}

Thumbnail graph_thumbnail(const Position *position)
{
    double width = ceil(widest_name(position) * TEXT_SIZE) + 2 * PADDING;
    return (Thumbnail){MAX(width, HEIGHT), HEIGHT, HEIGHT / 2.0};
}

void graph_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          const char *font_family)
{
    const char *name = graph_name(graph_rules(position)->graph, graph_current(position));
    double scale = area.height / HEIGHT, room = area.width - PADDING * scale;
    /* A small card gives more of its height to the name, which is all that it has to show. The
     * widest name sets the limit, so that all names have one size. */
    double size = MIN(TEXT_SIZE * MAX(scale, MIN(1, scale * 1.3)), room / widest_name(position));
    g_autoptr(PangoLayout) lettering = lettering_new(cr, font_family, size, PANGO_WEIGHT_BOLD);

    pango_layout_set_single_paragraph_mode(lettering, TRUE);
    pango_layout_set_auto_dir(lettering, FALSE);
    lettering_fit_or_cut(lettering, name, room, TEXT_SIZE * scale * MOST_SHRINKING);
    draw_centred(cr, lettering, name, rect_centre(area), palette->text);
}
