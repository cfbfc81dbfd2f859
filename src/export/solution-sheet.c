/* A solution as rows of numbered steps. */
#include "export/board-picture.h"
#include "export/export.h"
#include "export/paragraph.h"
#include "export/solution-steps.h"
#include "paint/text-log.h"
#include "puzzle/wording/report.h"
#include "search/divide-up.h"
#include "views/card.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_MOVES_IN_PICTURE 300
#define MOST_MOVES_IN_PAGES 2000

#define MOST_CARD_AREA (240.0 * 240)
#define LEAST_CARD_AREA (72.0 * 72)
#define MOST_NAME_SCALE 1.5 /* For a card that shows only a node's name. */
#define LEAST_CELL_WIDTH 112
#define LEAST_PLAN_CELL_WIDTH 220
#define ROOMY_CELL_WIDTH 300 /* Words need no more than this. */
#define GAP 20
#define WORDS_GAP 5
#define NUMBER_HEIGHT 24
#define NUMBER_TEXT_SIZE 16
#define NUMBER_DIGIT_WIDTH 10
#define NUMBER_RISE 20 /* How far a step's number stands out above its card. */
#define ROW_GAP 2

/* A list of moves beside a route has these measures. */
#define NARROWEST_LIST 140
#define WIDEST_LIST 300
#define LIST_WIDTH_STEP 20
#define LIST_INDENT 38
#define LIST_GAP 10
#define MOST_LIST_COLUMNS 2

/* The sheet uses the first of these with which it fits one page. */
static const double text_sizes[] = {20, 17, LEAST_TEXT_SIZE};

/* The steps stand in equal cells. A list fills them column by column, and cards row by row. */
typedef struct {
    Point card; /* It is zero if the steps have only words. */
    Point cell;
    double text_size;
    guint columns;
    guint rows;     /* On a page. */
    double trimmed; /* The height saved by making each row only as tall as its own words. */
} Grid;

typedef enum {
    ROUTE_NONE,
    ROUTE_ALONE,
    ROUTE_BESIDE_LIST,
    ROUTE_ABOVE_CARDS,
    ROUTE_ON_FIRST_PAGE
} RoutePlace;

typedef struct {
    Answer *answer;
    GArray *steps;
    Grid grid;
    Scene route; /* The board with the whole path on it. */
    RoutePlace route_place;
} Sheet;

static void clear_sheet(void *data)
{
    Sheet *sheet = data;
    g_clear_pointer(&sheet->answer, answer_unref);
    g_clear_pointer(&sheet->steps, g_array_unref);
}

/* On a grid, the path says all that a list of its steps would. */
static gboolean is_drawn_as_route(const Answer *answer)
{
    return position_puzzle(answer_position(answer, 0))->is_on_grid;
}

static gboolean check_answer(const Answer *answer, GError **error)
{
    if (!answer_is_solved(answer))
        return export_refuse_unsolved(answer, error);
    g_autofree char *length = report_count(answer_length(answer));
    g_autofree char *most = report_count(MOST_MOVES_IN_PAGES);
    return answer_length(answer) <= MOST_MOVES_IN_PAGES || is_drawn_as_route(answer) ||
           export_refuse(error, EXPORT_ERROR_LIMIT,
                         _("The solution has %s moves, and a sheet holds at most %s"), length,
                         most);
}

static gboolean is_plan(const Sheet *sheet)
{
    return sheet->answer->result.plan->len > 0;
}

/* Returns the height of the words. */
static double draw_words(cairo_t *cr, const Sheet *sheet, const SolutionStep *step,
                         const Grid *grid, Rect area)
{
    gboolean plan = is_plan(sheet), is_centred = !plan && grid->card.x > 0;
    TextStyle style = {grid->text_size, light_palette.text, plan,
                       .alignment = is_centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT};
    g_auto(GStrv) lines = g_strsplit(step->details != NULL ? step->details : "", "\n", -1);
    double top = area.y;

    area.y += paragraph_draw(cr, step->words, area, style);
    style.bold = FALSE;
    style.colour = plan ? light_palette.text : light_palette.dim_text;
    for (char **line = lines; *line != NULL; line++)
        area.y += paragraph_draw(cr, *line, area, style);
    return area.y - top;
}

/* Returns the height of the tallest words at this width, among `count` steps from `first`. */
static double measure_some_words(const Sheet *sheet, const Grid *grid, double width, guint first,
                                 guint count)
{
    g_autoptr(GHashTable) measured = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    cairo_t *cr = measuring_context_new();
    double height = 0;

    for (guint i = first; i < MIN(first + count, sheet->steps->len); i++) {
        const SolutionStep *step = &g_array_index(sheet->steps, SolutionStep, i);
        if (g_hash_table_add(measured, g_strjoin("\n", step->words, step->details, NULL)))
            height = fmax(height, draw_words(cr, sheet, step, grid, (Rect){0, 0, width, 0}));
    }
    cairo_destroy(cr);
    return height;
}

static double measure_words(const Sheet *sheet, const Grid *grid, double width)
{
    return measure_some_words(sheet, grid, width, 0, sheet->steps->len);
}

static double card_cell_height(const Grid *grid, double words_height)
{
    return NUMBER_RISE + grid->card.y + WORDS_GAP + words_height + ROW_GAP;
}

/* The height that a row of cards needs for its own words. */
static double own_row_height(const Sheet *sheet, const Grid *grid, guint row)
{
    return card_cell_height(grid, measure_some_words(sheet, grid, grid->cell.x - GAP,
                                                     row * grid->columns, grid->columns));
}

static Point grid_size(const Grid *grid)
{
    return (Point){grid->columns * grid->cell.x, grid->rows * grid->cell.y - grid->trimmed};
}

/* The shape of the cards, and the range of their scale. */
typedef struct {
    Thumbnail shape;
    double least, most;
} CardRange;

static CardRange card_range(const Sheet *sheet, const Board *board)
{
    Thumbnail shape = board->thumbnail(answer_position(sheet->answer, 0));
    double area = shape.width * shape.height;
    double least = board->shows_search ? 1 : MAX(1, sqrt(LEAST_CARD_AREA / area));
    g_autofree const Position **positions = g_new(const Position *, sheet->steps->len);
    for (guint i = 0; i < sheet->steps->len; i++)
        positions[i] = g_array_index(sheet->steps, SolutionStep, i).position;
    least = cards_legible_scale(board, positions, sheet->steps->len, LEAST_TEXT_SIZE, least);
    double most = board->shows_search ? MOST_NAME_SCALE : sqrt(MOST_CARD_AREA / area);
    return (CardRange){shape, least, MAX(least, most)};
}

static Point card_size(const CardRange *cards, double scale)
{
    return (Point){floor(cards->shape.width * scale), floor(cards->shape.height * scale)};
}

static double least_cell_width(const Sheet *sheet, const CardRange *cards)
{
    return GAP + MAX(ceil(cards->shape.width * cards->least),
                     is_plan(sheet) ? LEAST_PLAN_CELL_WIDTH : LEAST_CELL_WIDTH);
}

/* Returns a grid of one row, with the smallest cards. */
static Grid grid_of_columns(const Sheet *sheet, const CardRange *cards, guint columns,
                            double text_size, double room_width)
{
    double roomy = GAP + MAX(ROOMY_CELL_WIDTH, ceil(cards->shape.width * cards->most));
    double width = MAX(least_cell_width(sheet, cards), MIN(floor(room_width / columns), roomy));
    Grid grid = {card_size(cards, cards->least), {width, 0}, text_size, columns, .rows = 1};
    grid.cell.y = card_cell_height(&grid, measure_words(sheet, &grid, width - GAP));
    return grid;
}

/* Makes the cards as large as the height allows. The grid must fit it already. */
static void grow_cards(Grid *grid, const CardRange *cards, double height)
{
    double rest = grid->cell.y - grid->card.y;
    double scale = MIN((floor((height + grid->trimmed) / grid->rows) - rest) / cards->shape.height,
                       (grid->cell.x - GAP) / cards->shape.width);
    grid->card = card_size(cards, CLAMP(scale, cards->least, cards->most));
    grid->cell.y = rest + grid->card.y;
}

static guint most_columns(const Sheet *sheet, const CardRange *cards, double width)
{
    return CLAMP((guint)(width / least_cell_width(sheet, cards)), 1, sheet->steps->len);
}

/* Finds the grid with the largest cards that has all the steps in the room. Larger text must not
 * leave the cards smaller in proportion. */
static gboolean fit_cards(Sheet *sheet, const CardRange *cards, double text_size, Point room)
{
    double wanted = MIN(cards->most, cards->least * text_size / LEAST_TEXT_SIZE);
    Grid best = {0};
    for (guint columns = 1; columns <= most_columns(sheet, cards, room.x); columns++) {
        guint rows = divide_up(sheet->steps->len, columns);
        if (rows * (card_size(cards, wanted).y + NUMBER_RISE + text_size) > room.y)
            continue;
        Grid grid = grid_of_columns(sheet, cards, columns, text_size, room.x);
        grid.rows = rows;
        /* The first steps of a plan have many more words than its last. */
        for (guint row = 0; is_plan(sheet) && row < rows; row++)
            grid.trimmed += grid.cell.y - own_row_height(sheet, &grid, row);
        if (grid_size(&grid).y > room.y)
            continue;
        grow_cards(&grid, cards, room.y);
        if (grid.card.y >= card_size(cards, wanted).y &&
            (best.columns == 0 || grid.card.y > best.card.y))
            best = grid;
    }
    sheet->grid = best;
    return best.columns > 0;
}

static gboolean fit_one_page(Sheet *sheet, const CardRange *cards, Point room)
{
    for (gsize i = 0; i < G_N_ELEMENTS(text_sizes); i++)
        if (fit_cards(sheet, cards, text_sizes[i], room))
            return TRUE;
    return FALSE;
}

static guint count_card_pages(const Sheet *sheet, const Grid *grid)
{
    return divide_up(sheet->steps->len, grid->columns * grid->rows);
}

/* A PDF gets as many steps on a page as fit. One picture grows downwards instead. */
static void lay_out_cards(Sheet *sheet, const Export *export)
{
    CardRange cards = card_range(sheet, export->source->board);
    Point room = export->room;
    /* A plan's words say all that its cards do, so it leaves them out to fit one page. */
    CardRange no_cards = {.shape = cards.shape};
    if (fit_one_page(sheet, &cards, room) ||
        (is_plan(sheet) && fit_one_page(sheet, &no_cards, room)))
        return;

    /* Wider cells wrap their words less, and are preferred unless they need more pages. */
    Grid *best = &sheet->grid;
    guint most = most_columns(sheet, &cards, room.x);
    for (guint columns = most; columns > 0 && columns + 1 >= most; columns--) {
        Grid grid = grid_of_columns(sheet, &cards, columns, LEAST_TEXT_SIZE, room.x);
        grid.rows = MAX(1, (guint)(room.y / grid.cell.y));
        if (columns == most || count_card_pages(sheet, &grid) <= count_card_pages(sheet, best))
            *best = grid;
    }
    if (export->format == FORMAT_PDF)
        grow_cards(best, &cards, room.y);
    else
        best->rows = divide_up(sheet->steps->len, best->columns);
}

/* Makes the cells just wide enough that no line wraps. Returns FALSE if some line still does. */
static gboolean size_list_cells(const Sheet *sheet, Grid *grid)
{
    double unwrapped = measure_words(sheet, grid, SLIDE_WIDTH), height = INFINITY;
    for (guint width = NARROWEST_LIST; width <= WIDEST_LIST && height > unwrapped;
         width += LIST_WIDTH_STEP) {
        height = measure_words(sheet, grid, width - LIST_INDENT);
        grid->cell = (Point){width, MAX(height, NUMBER_HEIGHT) + LIST_GAP};
    }
    return height <= unwrapped;
}

/* The list leaves out the start, which has no move. */
static gboolean fit_list(Sheet *sheet, double height)
{
    Grid *grid = &sheet->grid;
    for (guint columns = 1; columns <= MOST_LIST_COLUMNS; columns++)
        for (gsize i = 0; i < G_N_ELEMENTS(text_sizes); i++) {
            *grid = (Grid){.text_size = text_sizes[i],
                           columns,
                           .rows = divide_up(sheet->steps->len - 1, columns)};
            if (grid->rows * (NUMBER_HEIGHT + LIST_GAP) <= height &&
                (size_list_cells(sheet, grid) || grid->text_size == LEAST_TEXT_SIZE) &&
                grid_size(grid).y <= height)
                return TRUE;
        }
    return FALSE;
}

static Scene route_scene(const Board *board, const Answer *answer, Point room)
{
    Scene scene =
        board_picture_scene(board, answer_position(answer, answer_length(answer)), room, 0);
    scene.origin = answer_position(answer, 0);
    scene.solution = answer->result.moves;
    scene.trail = (const void *)answer->result.moves->data;
    scene.trail_length = answer_length(answer);
    return scene;
}

static gboolean scene_fits(const Scene *scene, Point room)
{
    return scene->width <= room.x && scene->height <= room.y;
}

/* Where a step's card is only a name, the board is drawn too, with the whole path on it. In a PDF
 * it gets a page of its own if that is the only way for it to fit. */
static RoutePlace lay_out(Sheet *sheet, const Export *export)
{
    const Board *board = export->source->board;
    gboolean has_pages = export->format == FORMAT_PDF;
    Point room = export->room;
    if (!board->shows_search) {
        lay_out_cards(sheet, export);
        return ROUTE_NONE;
    }
    sheet->route = route_scene(board, sheet->answer, room);
    if (fit_list(sheet, room.y)) {
        Point rest = {room.x - grid_size(&sheet->grid).x - GAP, room.y};
        Scene beside = route_scene(board, sheet->answer, rest);
        if (scene_fits(&beside, rest) || !has_pages || !scene_fits(&sheet->route, room)) {
            sheet->route = beside;
            return ROUTE_BESIDE_LIST;
        }
    }
    lay_out_cards(sheet, export);
    return has_pages ? ROUTE_ON_FIRST_PAGE : ROUTE_ABOVE_CARDS;
}

static Point frame_of(const Sheet *sheet)
{
    Point grid = grid_size(&sheet->grid), route = {sheet->route.width, sheet->route.height};
    Point frame = {MAX(grid.x, route.x), MAX(grid.y, route.y)};
    if (sheet->route_place == ROUTE_BESIDE_LIST)
        frame.x = route.x + GAP + grid.x;
    if (sheet->route_place == ROUTE_ABOVE_CARDS)
        frame.y = route.y + grid.y;
    return frame;
}

static guint count_pages(const Sheet *sheet)
{
    if (sheet->route_place == ROUTE_ALONE || sheet->route_place == ROUTE_BESIDE_LIST)
        return 1;
    return count_card_pages(sheet, &sheet->grid) + (sheet->route_place == ROUTE_ON_FIRST_PAGE);
}

static char *write_caption(const Answer *answer)
{
    g_autofree char *headline = report_headline(answer);
    g_autofree char *method = report_method(&answer->result);
    g_autofree char *number = report_count(answer->choice + 1);
    g_autofree char *count = report_count(answer_choices(answer));
    g_autofree char *choice = g_strdup_printf(_("Solution %s of %s"), number, count);
    return answer_choices(answer) > 1 ? g_strdup_printf("%s · %s\n%s", choice, method, headline)
                                      : g_strjoin(" · ", headline, method, NULL);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    const ExportSource *source = export->source;
    Sheet *sheet = export->content;
    Find find = source->query.options.find;
    g_autoptr(Answer) answer =
        export_source_answer(source, find == FIND_ALL ? FIND_ALL : FIND_FIRST, monitor->monitor);
    if (!export_monitor_check(monitor, error) || !check_answer(answer, error))
        return FALSE;

    g_autoptr(Position) start =
        position_arranged(source->start, monitor->cancellable, &export->remark);
    sheet->answer = answer_rearrange(answer, start);
    if (is_drawn_as_route(answer)) {
        sheet->route = route_scene(source->board, sheet->answer, export->room);
        sheet->route_place = ROUTE_ALONE;
    } else {
        sheet->steps = solution_steps_new(sheet->answer);
        sheet->route_place = lay_out(sheet, export);
    }
    export->frame = frame_of(sheet);
    export->title = export_source_title(source);
    export->caption = write_caption(answer);
    if (export->remark == NULL && (find == FIND_COUNT || answer_choices(answer) > 1))
        export->remark = g_strdup(_("A sheet shows only one of the solutions."));
    export->pages = count_pages(sheet);
    if (sheet->steps != NULL && sheet->steps->len > MOST_MOVES_IN_PICTURE + 1)
        export->overrun_limit = MOST_MOVES_IN_PICTURE;
    return TRUE;
}

static double number_width(guint number)
{
    return NUMBER_HEIGHT + NUMBER_DIGIT_WIDTH * floor(log10(number));
}

/* The badge is square and has no “#”, so that it cannot be taken for a search's visit number. */
static void draw_number(cairo_t *cr, guint number, Point centre)
{
    g_autoptr(PangoLayout) lettering = lettering_new(cr, NULL, NUMBER_TEXT_SIZE, PANGO_WEIGHT_BOLD);
    g_autofree char *text = g_strdup_printf("%u", number);
    fill_rounded(cr, rect_centred(centre, number_width(number), NUMBER_HEIGHT), 5,
                 light_palette.accent);
    draw_centred(cr, lettering, text, centre, light_palette.on_accent);
}

static void draw_card(cairo_t *cr, const Export *export, guint index, Point corner)
{
    const Sheet *sheet = export->content;
    const Grid *grid = &sheet->grid;
    const SolutionStep *step = &g_array_index(sheet->steps, SolutionStep, index);
    ViewContext context = export_view_context(export, (Rect){0});
    gboolean plan = is_plan(sheet), is_last = !plan && index + 1 == sheet->steps->len;
    Rect words = {corner.x + GAP / 2.0, corner.y + NUMBER_RISE + grid->card.y + WORDS_GAP,
                  grid->cell.x - GAP, 0};
    Rect card = {words.x + (plan ? 0 : round((words.width - grid->card.x) / 2)),
                 corner.y + NUMBER_RISE, grid->card.x, grid->card.y};

    if (card.width > 0)
        card_draw(cr, &context,
                  &(Card){step->position, step->position->state,
                          .mark = is_last ? MARK_SOLUTION : MARK_NONE},
                  card);
    if (step->number > 0)
        draw_number(cr, step->number,
                    (Point){card.x + (number_width(step->number) - GAP) / 2,
                            corner.y + NUMBER_HEIGHT / 2.0});
    draw_words(cr, sheet, step, grid, words);
}

static void draw_cards(cairo_t *cr, const Export *export, guint page, double top)
{
    const Sheet *sheet = export->content;
    const Grid *grid = &sheet->grid;
    guint per_page = grid->columns * grid->rows, first = page * per_page;
    double left = round((export->frame.x - grid_size(grid).x) / 2);

    for (guint i = 0; i < per_page && first + i < sheet->steps->len; i++) {
        guint column = i % grid->columns, row = i / grid->columns;
        if (column == 0 && row > 0)
            top += grid->trimmed > 0 ? own_row_height(sheet, grid, row - 1) : grid->cell.y;
        draw_card(cr, export, first + i, (Point){left + column * grid->cell.x, top});
    }
}

static void draw_list(cairo_t *cr, const Export *export)
{
    const Sheet *sheet = export->content;
    const Grid *grid = &sheet->grid;
    double top = round((export->frame.y - grid_size(grid).y) / 2);

    for (guint i = 0; i + 1 < sheet->steps->len; i++) {
        const SolutionStep *step = &g_array_index(sheet->steps, SolutionStep, i + 1);
        guint column = i / grid->rows, row = i % grid->rows;
        Rect words = {sheet->route.width + GAP + column * grid->cell.x + LIST_INDENT,
                      top + row * grid->cell.y, grid->cell.x - LIST_INDENT, 0};
        draw_number(cr, step->number,
                    (Point){words.x - LIST_INDENT / 2.0, words.y + grid->text_size * 0.7});
        draw_words(cr, sheet, step, grid, words);
    }
}

static void draw_route(cairo_t *cr, const Export *export, double left)
{
    const Sheet *sheet = export->content;
    save_and_transform(cr, (Point){left, 0}, 1, 1);
    board_picture_draw(cr, export->source->board, &sheet->route);
    cairo_restore(cr);
}

/* A sheet that is one picture has been laid out as one page. */
static void draw(cairo_t *cr, const Export *export, guint page)
{
    const Sheet *sheet = export->content;
    guint number = page == ALL_PAGES ? 0 : page;
    double centred = round((export->frame.x - sheet->route.width) / 2);

    switch (sheet->route_place) {
    case ROUTE_NONE:
        draw_cards(cr, export, number, 0);
        break;
    case ROUTE_ALONE:
        draw_route(cr, export, 0);
        break;
    case ROUTE_BESIDE_LIST:
        draw_route(cr, export, 0);
        draw_list(cr, export);
        break;
    case ROUTE_ABOVE_CARDS:
        draw_route(cr, export, centred);
        draw_cards(cr, export, 0, sheet->route.height);
        break;
    case ROUTE_ON_FIRST_PAGE:
        if (number == 0)
            draw_route(cr, export, centred);
        else
            draw_cards(cr, export, number - 1, 0);
        break;
    }
}

const ExportView export_solution = {
    .id = "solution",
    .name = N_("Solution"),
    .formats = PICTURE_FORMATS,
    .follows_strategy = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Sheet),
    .clear_content = clear_sheet,
};
