/* A solution as rows of numbered steps. */
#include "export/board-picture.h"
#include "export/export.h"
#include "export/paragraph.h"
#include "puzzle/wording/report.h"
#include "search/plan.h"
#include "views/card.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_MOVES_IN_PICTURE 300
#define MOST_MOVES_IN_PAGES 2000

#define CARD_AREA (104.0 * 104)
#define MOST_CARD_SCALE 2
#define LEAST_CELL_WIDTH 144
#define PLAN_CELL_WIDTH 236
#define GAP 22
#define WORDS_GAP 7
#define WORDS_HEIGHT 40 /* A guess, for choosing the columns. */
#define NUMBER_HEIGHT 24

typedef struct {
    Position *position;
    guint number; /* It is 0 for the start. */
    char *words;
    char *details; /* Lines in smaller type, or NULL. */
} SheetStep;

static void clear_step(void *data)
{
    SheetStep *step = data;
    position_unref(step->position);
    g_free(step->words);
    g_free(step->details);
}

static void add_path(GArray *steps, const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    Cost cost = 0;

    g_array_append_val(steps, ((SheetStep){position_ref(start), .words = g_strdup(_("Start"))}));
    for (guint made = 0; made < answer_length(answer); made++) {
        const Position *before = answer_position(answer, made);
        Move move = answer_move(answer, made);
        cost += problem_cost(position_problem(before), before->state, move);
        g_autofree char *so_far = report_cost(cost);
        SheetStep step = {position_ref(answer_position(answer, made + 1)), made + 1,
                          answer_describe_move(answer, made),
                          answer_has_costs(answer) ? g_strdup_printf(_("%s in all"), so_far)
                                                   : NULL};
        g_array_append_val(steps, step);
    }
}

/* Breadth first, so that the outcomes of one choice lead to neighbouring steps. */
static void add_plan(GArray *steps, const Answer *answer)
{
    const GArray *plan = answer->result.plan;
    const Puzzle *puzzle = position_puzzle(answer_position(answer, 0));
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(guint));
    guint first = plan_first_child(plan, PLAN_ROOT);

    g_array_append_val(choices, first);
    g_array_append_val(steps, ((SheetStep){position_ref(answer_position(answer, 0)), .number = 1}));
    for (guint i = 0; i < steps->len; i++) {
        guint choice = g_array_index(choices, guint, i);
        const Position *before = g_array_index(steps, SheetStep, i).position;
        g_autoptr(Position) chosen = position_after(before, plan_move(plan, choice));
        GString *details = g_string_new(NULL);

        for (guint outcome = plan_first_child(plan, choice); outcome != NO_PLAN_STEP;
             outcome = plan_next_sibling(plan, outcome)) {
            g_autofree char *words = puzzle->describe_move(chosen, plan_move(plan, outcome));
            guint next = plan_first_child(plan, outcome);
            g_string_append_printf(details, "%s• ", details->len > 0 ? "\n" : "");
            if (next == NO_PLAN_STEP) {
                g_string_append(details, words);
                continue;
            }
            SheetStep step = {position_after(chosen, plan_move(plan, outcome)),
                              .number = steps->len + 1};
            g_array_append_val(choices, next);
            g_array_append_val(steps, step);
            /* Translators: an outcome, and the step of the plan that follows it. */
            g_string_append_printf(details, _("%s → step %u"), words, step.number);
        }
        SheetStep *step = &g_array_index(steps, SheetStep, i);
        step->words = puzzle->describe_move(before, plan_move(plan, choice));
        step->details = g_string_free(details, FALSE);
    }
}

/* Returns a GArray of SheetStep. A path gives its start and the position after each move. A plan
 * gives each choice, with the step that each outcome leads to. */
static GArray *sheet_steps_new(const Answer *answer)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(SheetStep));
    g_array_set_clear_func(steps, clear_step);
    (answer->result.plan->len > 0 ? add_plan : add_path)(steps, answer);
    return steps;
}

typedef struct {
    Answer *answer;
    GArray *steps;
    Scene route; /* The board with the whole path on it, or zeroed if none is drawn. */
    Point card;
    double cell_width;
    guint columns;
    guint per_page;
} Sheet;

static void clear_sheet(void *data)
{
    Sheet *sheet = data;
    g_clear_pointer(&sheet->answer, answer_unref);
    g_clear_pointer(&sheet->steps, g_array_unref);
}

static gboolean check_answer(const Answer *answer, GError **error)
{
    if (!answer_is_solved(answer)) {
        g_autofree char *headline = report_headline(answer);
        g_autofree char *explanation = report_explanation(answer);
        g_autofree char *message = g_strjoin("\n", headline, explanation, NULL);
        return export_refuse(error,
                             answer->result.status == SEARCH_UNSOLVABLE ? EXPORT_ERROR_UNSOLVABLE
                                                                        : EXPORT_ERROR_LIMIT,
                             "%s", message);
    }
    g_autofree char *length = report_count(answer_length(answer));
    g_autofree char *most = report_count(MOST_MOVES_IN_PAGES);
    return answer_length(answer) <= MOST_MOVES_IN_PAGES ||
           export_refuse(error, EXPORT_ERROR_LIMIT,
                         _("The solution has %s moves, and a sheet holds at most %s"), length,
                         most);
}

static gboolean is_plan(const Sheet *sheet)
{
    return sheet->answer->result.plan->len > 0;
}

/* Chooses the columns with which a slide shows the steps largest, in rows as even as possible. */
static guint choose_columns(guint count, Point pitch, Point above)
{
    guint best = 1;
    double least_shrinking = INFINITY;
    for (guint columns = 1; columns <= count && columns * pitch.x <= SLIDE_WIDTH; columns++) {
        guint rows = (count + columns - 1) / columns;
        double shrinking = MAX(MAX(above.x, columns * pitch.x) / SLIDE_WIDTH,
                               (above.y + rows * pitch.y) / SLIDE_HEIGHT);
        if (shrinking < least_shrinking) {
            least_shrinking = shrinking;
            best = columns;
        }
    }
    return best;
}

/* Where a step's card is only a name, the board is drawn above the cards with the whole path. */
static Scene route_scene(const Board *board, const Answer *answer)
{
    Scene scene = board_picture_scene(board, answer_position(answer, answer_length(answer)),
                                      (Point){ROOM_WIDTH, ROOM_HEIGHT}, 0);
    scene.origin = answer_position(answer, 0);
    scene.trail = (const void *)answer->result.moves->data;
    scene.trail_length = answer_length(answer);
    return scene;
}

static void lay_out(Sheet *sheet, const Board *board)
{
    Thumbnail shape = board->thumbnail(answer_position(sheet->answer, 0));
    double scale = CLAMP(sqrt(CARD_AREA / (shape.width * shape.height)), 1, MOST_CARD_SCALE);

    if (board->shows_search)
        sheet->route = route_scene(board, sheet->answer);
    sheet->card = (Point){round(shape.width * scale), round(shape.height * scale)};
    sheet->cell_width = MAX(sheet->card.x, is_plan(sheet) ? PLAN_CELL_WIDTH : LEAST_CELL_WIDTH);
    Point pitch = {sheet->cell_width + GAP,
                   sheet->card.y + WORDS_HEIGHT * (is_plan(sheet) ? 3 : 1) + GAP};
    sheet->columns =
        choose_columns(sheet->steps->len, pitch, (Point){sheet->route.width, sheet->route.height});
    sheet->per_page = sheet->columns * (guint)MAX(1, round(SLIDE_HEIGHT / pitch.y));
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
    sheet->steps = sheet_steps_new(sheet->answer);
    lay_out(sheet, source->board);
    export->title = export_source_title(source);
    export->caption = write_caption(answer);
    if (export->remark == NULL && (find == FIND_COUNT || answer_choices(answer) > 1))
        export->remark = g_strdup(_("A sheet shows only one of the solutions."));
    export->pages = (sheet->steps->len + sheet->per_page - 1) / sheet->per_page;
    if (sheet->steps->len > MOST_MOVES_IN_PICTURE + 1)
        export->overrun_limit = MOST_MOVES_IN_PICTURE;
    return TRUE;
}

/* Returns the step's height. */
static double draw_step(cairo_t *cr, const Export *export, guint index, Point corner)
{
    const Sheet *sheet = export->content;
    const SheetStep *step = &g_array_index(sheet->steps, SheetStep, index);
    ViewContext context = export_view_context(export, (Rect){0});
    gboolean plan = is_plan(sheet), is_last = !plan && index + 1 == sheet->steps->len;
    Rect card = {corner.x + (plan ? 0 : round((sheet->cell_width - sheet->card.x) / 2)), corner.y,
                 sheet->card.x, sheet->card.y};
    Rect words = {corner.x, card.y + card.height + WORDS_GAP, sheet->cell_width, 0};
    TextStyle style = {14, context.palette->text, plan,
                       .alignment = plan ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER};

    card_draw(
        cr, &context,
        &(Card){step->position, step->position->state, .mark = is_last ? MARK_SOLUTION : MARK_NONE},
        card);
    if (step->number > 0)
        draw_visit_number(cr, context.palette, NULL, step->number, (Point){card.x, card.y - 3},
                          NUMBER_HEIGHT, MARK_SOLUTION);
    words.y += paragraph_draw(cr, step->words, words, style);
    style = (TextStyle){13, plan ? context.palette->text : context.palette->dim_text,
                        .alignment = style.alignment};
    return words.y + paragraph_draw(cr, step->details, words, style) - corner.y;
}

/* Returns the board's height, with the gap below it. */
static double draw_route(cairo_t *cr, const Export *export)
{
    const Sheet *sheet = export->content;
    double width = sheet->columns * (sheet->cell_width + GAP) - GAP;

    save_and_transform(cr, (Point){round((width - sheet->route.width) / 2), 0}, 1, 1);
    board_picture_draw(cr, export->source->board, &sheet->route);
    cairo_restore(cr);
    return sheet->route.height + GAP;
}

static void draw(cairo_t *cr, const Export *export, guint page)
{
    const Sheet *sheet = export->content;
    guint first = page == ALL_PAGES ? 0 : page * sheet->per_page;
    guint end =
        page == ALL_PAGES ? sheet->steps->len : MIN(sheet->steps->len, first + sheet->per_page);
    double top = first == 0 && export->source->board->shows_search ? draw_route(cr, export) : 0;

    for (guint row = first; row < end; row += sheet->columns) {
        double height = 0;
        for (guint i = row; i < MIN(end, row + sheet->columns); i++)
            height = fmax(height, draw_step(cr, export, i,
                                            (Point){(i - row) * (sheet->cell_width + GAP), top}));
        top += height + GAP + NUMBER_HEIGHT / 4.0;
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
