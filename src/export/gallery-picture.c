/* Every solution of a puzzle that places pieces, as numbered thumbnails. */
#include "export/export.h"
#include "export/paragraph.h"
#include "puzzle/wording/report.h"
#include "search/divide-up.h"
#include "views/card.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_SOLUTIONS 1000
#define MOST_CARD_AREA (360.0 * 360)
/* These are shares of the card's height, down to the least sizes below. */
#define GAP_SHARE 0.12
#define TEXT_SHARE 0.1
#define LEAST_GAP 8
#define LINE_HEIGHT 1.55 /* In font sizes. It fits any script. */

typedef struct {
    Point card;
    Point cell; /* A card with its number and the gap round it. */
    double text_size;
} Cell;

typedef struct {
    GPtrArray *solutions; /* Of Position. */
    Cell size;
    guint columns;
    guint rows; /* On a page. */
} Gallery;

static void clear_gallery(void *data)
{
    g_clear_pointer(&((Gallery *)data)->solutions, g_ptr_array_unref);
}

/* The source's answer may hold only one solution, or only their count. */
static Answer *find_all(const ExportSource *source, SearchMonitor *monitor)
{
    Query query = source->query;
    query.options.find = FIND_ALL;
    return source->answer != NULL && answer_choices(source->answer) > 0
               ? answer_ref(source->answer)
               : answer_find(source->start, &query, monitor);
}

static GPtrArray *list_solutions(const Answer *answer)
{
    GPtrArray *solutions = g_ptr_array_new_with_free_func((GDestroyNotify)position_unref);
    for (guint i = 0; i < MIN(answer_choices(answer), MOST_SOLUTIONS); i++) {
        g_autoptr(Answer) chosen = answer_choose(answer, i);
        g_ptr_array_add(solutions, position_ref(answer_position(chosen, answer_length(chosen))));
    }
    return solutions;
}

static Cell cell_at(Thumbnail shape, double scale)
{
    Point card = {floor(shape.width * scale), floor(shape.height * scale)};
    double gap = MAX(LEAST_GAP, floor(card.y * GAP_SHARE));
    double text_size = MAX(LEAST_TEXT_SIZE, floor(card.y * TEXT_SHARE));
    double below = ceil(text_size * LINE_HEIGHT) + gap - LEAST_GAP;
    return (Cell){card, {card.x + gap, card.y + below}, text_size};
}

static guint count_within(double room, double cell)
{
    return (guint)(room / cell);
}

/* Takes the largest cards with which all fit the room, or else the smallest that can be read. */
static void lay_out(Gallery *gallery, const Export *export)
{
    const Board *board = export->source->board;
    const Position *first = gallery->solutions->pdata[0];
    Thumbnail shape = board->thumbnail(first);
    double least = card_legible_scale(board, first, LEAST_TEXT_SIZE, 1);
    double scale = MAX(least, sqrt(MOST_CARD_AREA / (shape.width * shape.height)));
    guint count = gallery->solutions->len;
    gboolean fits = FALSE;

    for (;; scale = MAX(least, scale * 0.99)) {
        gallery->size = cell_at(shape, scale);
        gallery->columns = count_within(export->room.x, gallery->size.cell.x);
        gallery->rows = count_within(export->room.y, gallery->size.cell.y);
        fits = gallery->columns * gallery->rows >= count;
        if (fits || scale == least)
            break;
    }
    gallery->columns = MAX(1, gallery->columns);
    gallery->rows = MAX(1, gallery->rows);
    if (fits || export->format != FORMAT_PDF) {
        /* The rows are made as even as they can be. */
        gallery->rows = MAX(1, divide_up(count, gallery->columns));
        gallery->columns = divide_up(count, gallery->rows);
    }
}

static char *write_caption(const Answer *answer, guint shown)
{
    g_autofree char *headline = report_headline(answer);
    g_autofree char *count = report_count(shown);
    g_autofree char *first = g_strdup_printf(_("The first %s are shown"), count);
    gboolean is_cut = shown < answer_choices(answer) || answer_list_is_cut(answer);
    GString *caption = g_string_new(headline);

    if (answer->query.options.mirrors == MIRRORS_DROPPED)
        g_string_append_printf(caption, " · %s", _("Mirror images are left out"));
    if (is_cut)
        g_string_append_printf(caption, " · %s", first);
    return g_string_free(caption, FALSE);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    Gallery *gallery = export->content;
    g_autoptr(Answer) answer = find_all(export->source, monitor->monitor);
    if (!export_monitor_check(monitor, error))
        return FALSE;
    if (answer_choices(answer) == 0)
        return export_refuse_unsolved(answer, error);

    gallery->solutions = list_solutions(answer);
    lay_out(gallery, export);
    guint shown = gallery->solutions->len, per_page = gallery->columns * gallery->rows;
    g_autofree char *most = report_count(MOST_SOLUTIONS);
    export->title = export_source_title(export->source);
    export->caption = write_caption(answer, shown);
    export->frame =
        (Point){gallery->columns * gallery->size.cell.x, gallery->rows * gallery->size.cell.y};
    export->pages = divide_up(shown, per_page);
    if (shown == MOST_SOLUTIONS && (answer_choices(answer) > shown || answer_list_is_cut(answer)))
        export->remark = g_strdup_printf(_("A gallery shows at most %s solutions."), most);
    return TRUE;
}

static void draw_solution(cairo_t *cr, const Export *export, guint index, Point corner)
{
    const Gallery *gallery = export->content;
    const Cell *size = &gallery->size;
    const Position *solution = gallery->solutions->pdata[index];
    ViewContext context = export_view_context(export, (Rect){0});
    g_autofree char *number = report_count(index + 1);
    Rect card = {corner.x + floor((size->cell.x - size->card.x) / 2), corner.y, size->card.x,
                 size->card.y};

    card_draw(cr, &context, &(Card){solution, solution->state, .mark = MARK_NONE}, card);
    paragraph_draw(
        cr, number, (Rect){corner.x, card.y + card.height, size->cell.x, 0},
        (TextStyle){size->text_size, light_palette.text, .alignment = PANGO_ALIGN_CENTER});
}

/* A gallery that is one picture has been laid out as one page. */
static void draw(cairo_t *cr, const Export *export, guint page)
{
    const Gallery *gallery = export->content;
    guint per_page = gallery->columns * gallery->rows;
    guint first = page == ALL_PAGES ? 0 : page * per_page;

    for (guint i = 0; i < per_page && first + i < gallery->solutions->len; i++) {
        guint column = i % gallery->columns, row = i / gallery->columns;
        draw_solution(cr, export, first + i,
                      (Point){column * gallery->size.cell.x, row * gallery->size.cell.y});
    }
}

const ExportView export_gallery = {
    .id = "gallery",
    .name = N_("Gallery"),
    .needs = TRAIT_PLACES_PIECES,
    .formats = PICTURE_FORMATS,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Gallery),
    .clear_content = clear_gallery,
};
