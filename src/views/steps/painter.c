#include "views/steps/painter.h"

#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"
#include "study/recording/commentary.h"
#include "study/recording/open-list.h"
#include "views/node-card.h"
#include "views/steps/detail-table-painter.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are in pixels, before the page's zoom. */
#define MARGIN 14
#define HEADING_HEIGHT 26
#define LINE_HEIGHT 22
#define INDENT 18
#define TEXT_SIZE 14
#define CODE_WIDTH 470
#define LIST_GAP 4
#define CARD_HEADROOM 12
#define TALLEST_CARD 48
#define LEAST_GRID_HEIGHT 72
#define LEAST_ZOOM 0.85
#define CARD_ROW_HEIGHT 90
#define PATH_TABLE_HEIGHT 112
#define TABLE_ROW_HEIGHT 21
#define TABLE_TEXT_SIZE 13
#define LEAST_TABLE_WIDTH 300
#define LEAST_TABLE_ROWS 6

typedef enum { LIST_OPEN, LIST_CLOSED, LISTS } ListId;

/* Cards in rows under a heading. */
typedef struct {
    Rect area;
    guint columns, rows;
    Rect first_card;
    Point step;
} CardGrid;

typedef struct {
    double zoom;
    Rect code;
    guint lines; /* How many lines of the code are shown. */
    CardGrid grids[LISTS];
} Page;

static CardGrid grid_in(const ViewContext *context, const StepsScene *scene, Rect area, double zoom)
{
    Thumbnail card = context->board->thumbnail(scene->recording->start);
    double space = area.height - HEADING_HEIGHT * zoom;
    double tall = card.height + NODE_LINE_HEIGHT + CARD_HEADROOM;
    double scale = MIN(zoom * MIN(1, TALLEST_CARD / card.height), space / tall);
    double pitch = node_card_pitch(context->board, scene->recording) * scale;
    return (CardGrid){
        .area = area,
        .columns = (guint)MAX(2, area.width / pitch),
        .rows = (guint)MAX(1, space / (tall * scale)),
        .first_card = {area.x + (pitch - card.width * scale) / 2,
                       area.y + HEADING_HEIGHT * zoom + CARD_HEADROOM * scale, card.width * scale,
                       card.height * scale},
        .step = {pitch, tall * scale},
    };
}

/* A puzzle's own tables take the place of the states seen. */
static gboolean has_detail_tables(const StepsScene *scene)
{
    return position_puzzle(scene->recording->start)->list_detail_tables != NULL;
}

/* The lists lie side by side along the bottom, and the code has the lines that fit above them. A
 * puzzle's own tables need the whole height, and so go beside the code. */
static Page low_page(const ViewContext *context, const StepsScene *scene, Rect inside, guint lines)
{
    gboolean has_path = recording_has(scene->recording, TRAIT_VALUES);
    double line = LINE_HEIGHT * LEAST_ZOOM,
           width = (inside.width - MARGIN) * (has_path ? 0.38 : 0.52);
    double for_code = inside.height - (has_path ? PATH_TABLE_HEIGHT : CARD_ROW_HEIGHT);
    guint shown = (guint)CLAMP(for_code / line, 1, lines);
    Page page = {
        LEAST_ZOOM,
        {inside.x, inside.y, has_detail_tables(scene) ? width : inside.width, shown * line + 4},
        .lines = shown};
    Rect first = {inside.x, inside.y + page.code.height, width, inside.height - page.code.height};
    Rect second = has_detail_tables(scene) ? inside : first;

    second.x += width + MARGIN;
    second.width = inside.width - width - MARGIN;
    page.grids[LIST_OPEN] = grid_in(context, scene, first, page.zoom);
    page.grids[LIST_CLOSED] = grid_in(context, scene, second, page.zoom);
    return page;
}

/* The code is beside the lists on a wide page, and above them on a tall one. */
static Page page_of(const ViewContext *context, const StepsScene *scene, guint lines)
{
    Rect inside =
        rect_grown((Rect){0, -MARGIN / 2.0, context->width, context->height + MARGIN}, -MARGIN);
    gboolean wide = inside.width > 1.7 * CODE_WIDTH && inside.width > 1.3 * inside.height;
    double tall = lines * LINE_HEIGHT + MARGIN / 2.0;
    double grids = (has_detail_tables(scene) ? 3 : LISTS) * LEAST_GRID_HEIGHT;
    if (inside.height < LEAST_ZOOM * tall + (wide ? 0 : grids))
        return low_page(context, scene, inside, lines);

    double for_code = MAX(inside.height * (has_detail_tables(scene) ? 0.38 : 0.52),
                          MIN(0.9 * tall, inside.height - grids));
    double zoom = wide ? MIN(inside.width / 2 / CODE_WIDTH, inside.height / tall)
                       : MIN(MAX(LEAST_ZOOM, inside.width / CODE_WIDTH), MIN(1.3, for_code / tall));
    Page page = {zoom,
                 .code = {inside.x, inside.y, wide ? CODE_WIDTH * zoom : inside.width, tall * zoom},
                 .lines = lines};
    double aside = wide ? page.code.width + 2 * MARGIN : 0, below = wide ? 0 : page.code.height;
    double height = inside.height - below;
    Rect first = {inside.x + aside, inside.y + below, inside.width - aside,
                  height * (has_detail_tables(scene) ? 0.3 : 0.5)};
    Rect second = {first.x, first.y + first.height, first.width, height - first.height};

    first.height -= LIST_GAP;
    page.grids[LIST_OPEN] = grid_in(context, scene, first, zoom);
    page.grids[LIST_CLOSED] = grid_in(context, scene, second, zoom);
    return page;
}

static Rect grid_card(const CardGrid *grid, guint index)
{
    guint row = index / grid->columns;
    return rect_moved(grid->first_card, index % grid->columns * grid->step.x, row * grid->step.y);
}

static gboolean conceals_queue(const StepsScene *scene)
{
    return scene->conceals && recording_pseudocode(scene->recording)->open_list != OPEN_LIST_STACK;
}

/* If the nodes do not all fit, the last place is kept for a count of the rest. */
static NodeList visible_nodes(const StepsScene *scene, const CardGrid *grid, ListId id)
{
    guint places = grid->columns * grid->rows;
    NodeList list = (id == LIST_OPEN ? open_list_nodes : closed_list_nodes)(scene->recording,
                                                                            scene->cursor, places);
    if (list.count > places)
        g_array_set_size(list.nodes, places - 1);
    if (id == LIST_OPEN && conceals_queue(scene))
        g_array_set_size(list.nodes, 0);
    return list;
}

static const char *title_of(const Recording *recording, ListId id)
{
    OpenListKind open_list = recording_pseudocode(recording)->open_list;
    if (id == LIST_CLOSED)
        return open_list == OPEN_LIST_LAYERS ? _("States in the three layers, newest first")
                                             : _("States seen, newest first");
    const char *const titles[] = {
        [OPEN_LIST_QUEUE] = _("Queue, from its front"),
        [OPEN_LIST_LAYERS] = _("Current and next layer, in turn"),
        [OPEN_LIST_STACK] = _("Stack, from its top"),
        [OPEN_LIST_BY_G] = _("Priority queue, least g first"),
        [OPEN_LIST_BY_H] = _("Priority queue, least h first"),
        [OPEN_LIST_BY_F] = _("Priority queue, least g + h first"),
        [OPEN_LIST_TWO_SIDES] = _("Both priority queues, least g first"),
    };
    return titles[open_list];
}

static const char *describe_empty_list(const StepsScene *scene, ListId id)
{
    if (id == LIST_OPEN)
        return conceals_queue(scene) ? _("Hidden during Practice") : _("Empty");
    switch (recording_repeats(scene->recording)) {
    case REPEATS_PATH:
        return _("No table: a child is checked only against its path");
    case REPEATS_PARENT:
        return _("No table: only a step straight back is dropped");
    default:
        return _("No table: repeated states are kept");
    }
}

static void draw_heading(cairo_t *cr, const ViewContext *context, const char *title,
                         const char *figure, Rect area, double zoom)
{
    Rect line = {area.x, area.y, area.width, (HEADING_HEIGHT - 3) * zoom};
    double figure_width = figure != NULL ? (double)(strlen(figure) + 1) * 9 * zoom : 0;
    TextStyle style = {TEXT_SIZE * zoom, context->palette->text, .bold = TRUE};

    view_write(cr, context, title, (Rect){line.x, line.y, line.width - figure_width, line.height},
               style);
    style.alignment = PANGO_ALIGN_RIGHT;
    if (figure != NULL)
        view_write(cr, context, figure,
                   (Rect){line.x + line.width - figure_width, line.y, figure_width, line.height},
                   style);
    view_fill(cr, (Rect){round(line.x), round(line.y + line.height), round(line.width), 1},
              colour_mix(context->palette->paper, context->palette->line, 0.6));
}

static void draw_list(cairo_t *cr, const ViewContext *context, const StepsScene *scene,
                      const Page *page, ListId id)
{
    const CardGrid *grid = &page->grids[id];
    g_auto(NodeList) list = visible_nodes(scene, grid, id);
    g_autofree char *count = report_count(list.count);
    g_autofree char *rest = report_count(list.count - list.nodes->len);
    g_autofree char *more = g_strconcat("+", rest, NULL);
    Rect last = rect_grown(grid_card(grid, list.nodes->len), 4);
    TextStyle style = {(TEXT_SIZE - 1) * page->zoom, context->palette->dim_text,
                       .alignment = PANGO_ALIGN_LEFT};

    draw_heading(cr, context, title_of(scene->recording, id), count, grid->area, page->zoom);
    for (guint i = 0; i < list.nodes->len; i++) {
        TreeIndex node = g_array_index(list.nodes, TreeIndex, i);
        node_card_draw(cr, context,
                       &(NodeCard){scene->recording, node, scene->cursor, node == scene->current,
                                   scene->conceals},
                       grid_card(grid, i));
    }
    if (list.nodes->len == 0)
        view_write(cr, context, describe_empty_list(scene, id),
                   (Rect){grid->area.x, last.y, grid->area.width, last.height}, style);
    else if (list.nodes->len < list.count)
        view_write(
            cr, context, more,
            (Rect){last.x, last.y, grid->area.x + grid->area.width + MARGIN - last.x, last.height},
            style);
}

/* Centres the lines that are shown on the first one that the step marks. */
static guint first_line_shown(const Page *page, const GPtrArray *lines, guint step)
{
    guint current = 0;
    while (current < lines->len && (((const CodeLine *)lines->pdata[current])->steps & step) == 0)
        current++;
    return MIN(current - MIN(current, page->lines / 2), lines->len - page->lines);
}

/* A bar like a scroll bar shows which part of the code is in view. */
static void draw_code_position(cairo_t *cr, const Palette *palette, const Page *page, guint first,
                               guint count)
{
    Rect track = {page->code.x + page->code.width + 4, page->code.y, 3, page->code.height - 4};
    fill_rounded(cr, track, 1.5, colour_mix(palette->paper, palette->line, 0.4));
    fill_rounded(cr,
                 (Rect){track.x, track.y + track.height * first / count, track.width,
                        track.height * page->lines / count},
                 1.5, palette->dim_text);
}

static void draw_code(cairo_t *cr, const ViewContext *context, const StepsScene *scene,
                      const Page *page, const GPtrArray *lines)
{
    const Palette *palette = context->palette;
    guint step = STEP_BIT(trace_step(scene->recording->trace, scene->cursor)->kind);
    guint first = first_line_shown(page, lines, step);
    double zoom = page->zoom;

    if (page->lines < lines->len)
        draw_code_position(cr, palette, page, first, lines->len);
    for (guint i = 0; i < page->lines; i++) {
        const CodeLine *line = lines->pdata[first + i];
        gboolean current = (line->steps & step) != 0;
        Rect row = {page->code.x, round(page->code.y + i * LINE_HEIGHT * zoom), page->code.width,
                    round(LINE_HEIGHT * zoom)};
        double inset = (line->indent + 1) * INDENT * zoom;

        if (current) {
            fill_rounded(cr, row, 5 * zoom, colour_mix(palette->paper, palette->highlight, 0.2));
            fill_arrowhead(cr, (Point){row.x + INDENT * zoom / 2, rect_centre(row).y},
                           (Point){1, 0}, 7 * zoom, palette->highlight);
        }
        view_write(cr, context, _(line->text),
                   (Rect){row.x + inset, row.y, row.width - inset, row.height},
                   (TextStyle){TEXT_SIZE * zoom, palette->text, .alignment = PANGO_ALIGN_LEFT});
    }
}

typedef enum { COLUMN_NODE, COLUMN_SIDE, COLUMN_VALUE, COLUMN_ALPHA, COLUMN_BETA, COLUMNS } Column;

static void draw_row(cairo_t *cr, const ViewContext *context, const char *const *cells, Rect row,
                     TextStyle style)
{
    static const double edges[COLUMNS + 1] = {0.01, 0.36, 0.49, 0.66, 0.83, 1};
    for (Column column = 0; column < COLUMNS && cells[column] != NULL; column++) {
        style.alignment = column == COLUMN_NODE ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER;
        view_write(cr, context, cells[column],
                   (Rect){row.x + edges[column] * row.width, row.y,
                          (edges[column + 1] - edges[column]) * row.width, row.height},
                   style);
    }
}

static void draw_node(cairo_t *cr, const ViewContext *context, const StepsScene *scene,
                      TreeIndex node, Rect row, double zoom)
{
    const Recording *recording = scene->recording;
    const Game *game = position_game(recording->start);
    const MinimaxSnapshot *now = node_snapshot(recording->trace, node, scene->cursor);
    g_autofree char *title = commentary_title(recording, node);
    g_autofree char *value = bound_text(game, minimax_snapshot_best(now));
    g_autofree char *alpha = recording->trace->has_windows ? value_text(game, now->alpha) : NULL;
    g_autofree char *beta = value_text(game, now->beta);
    const char *cells[COLUMNS] = {title, recording_level_name(recording, node),
                                  scene->conceals ? "?" : value, alpha, beta};

    if (node == scene->current)
        fill_rounded(cr, row, 5 * zoom,
                     colour_mix(context->palette->paper, context->palette->highlight, 0.2));
    draw_row(cr, context, cells, row,
             (TextStyle){TABLE_TEXT_SIZE * zoom, .colour = context->palette->text});
}

/* Draws the nodes on the path of minimax, with the variables of each call. */
static void path_table_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene,
                            Rect area, double zoom)
{
    Rect row = {area.x, area.y, area.width, round(TABLE_ROW_HEIGHT * zoom)};
    g_auto(NodeList) path = open_list_nodes(scene->recording, scene->cursor,
                                            (guint)MAX(1, area.height / row.height - 1));
    const char *heads[COLUMNS] = {_("Node"), _("Side"), "v",
                                  scene->recording->trace->has_windows ? "α" : NULL, "β"};

    draw_row(cr, context, heads, row,
             (TextStyle){TABLE_TEXT_SIZE * zoom, context->palette->text, .bold = TRUE});
    for (guint i = 0; i < path.nodes->len; i++)
        draw_node(cr, context, scene, g_array_index(path.nodes, TreeIndex, i),
                  rect_moved(row, 0, (i + 1) * row.height), zoom);
}

/* The table is narrower than the code, so it can follow large text further than the page does. */
static double path_table_zoom(const ViewContext *context, const Page *page)
{
    Rect area = page->grids[LIST_CLOSED].area;
    double largest =
        MIN(area.width / LEAST_TABLE_WIDTH, area.height / (LEAST_TABLE_ROWS * TABLE_ROW_HEIGHT));
    return MAX(page->zoom, MIN(context->text_scale, largest));
}

void steps_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene)
{
    g_autoptr(GPtrArray) lines = recording_code_lines(scene->recording);
    Page page = page_of(context, scene, lines->len);
    draw_code(cr, context, scene, &page, lines);
    draw_list(cr, context, scene, &page, LIST_OPEN);
    if (has_detail_tables(scene))
        detail_tables_draw(cr, context, scene->recording, scene->cursor,
                           page.grids[LIST_CLOSED].area, page.zoom);
    else if (recording_has(scene->recording, TRAIT_VALUES))
        path_table_draw(cr, context, scene, page.grids[LIST_CLOSED].area,
                        path_table_zoom(context, &page));
    else
        draw_list(cr, context, scene, &page, LIST_CLOSED);
}

TreeIndex steps_node_at(const ViewContext *context, const StepsScene *scene, Point point)
{
    g_autoptr(GPtrArray) lines = recording_code_lines(scene->recording);
    Page page = page_of(context, scene, lines->len);

    for (ListId id = 0; id < LISTS; id++) {
        g_auto(NodeList) list = visible_nodes(scene, &page.grids[id], id);
        for (guint i = 0; i < list.nodes->len; i++)
            if (rect_contains(grid_card(&page.grids[id], i), point))
                return g_array_index(list.nodes, TreeIndex, i);
    }
    return NO_TREE_NODE;
}
