#include "export/homework/statement.h"

#include "export/homework/estimates.h"
#include "export/homework/move-order.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/lesson.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/rule.h"
#include "puzzle/wording/transcript.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_COLUMNS 5

/* Takes the sentence, which may be NULL. */
static void add_sentence(GString *text, char *sentence)
{
    g_autofree char *taken = sentence;
    if (taken == NULL)
        return;
    /* Japanese puts no space after its full stop. */
    if (text->len > 0 && !g_str_has_suffix(text->str, "。"))
        g_string_append_c(text, ' ');
    g_string_append(text, taken);
}

static void say(GString *text, const char *sentence)
{
    add_sentence(text, g_strdup(sentence));
}

void statement_add_remark(Export *export, char *sentence)
{
    GString *text = g_string_new(export->remark);
    add_sentence(text, sentence);
    g_free(export->remark);
    export->remark = g_string_free(text, FALSE);
}

/* The problem */

static const char *default_question(const Position *start)
{
    const Problem *problem = position_problem(start);
    if (problem_has(problem, TRAIT_PLAN))
        return _(
            "Find a plan that settles every case, and is as short as can be in the worst case.");
    if (homework_is_on_tree(start))
        return _("Work out the value of this game by hand, and find the best move.");
    return _("Carry out each search below by hand, and write down its steps and what it finds.");
}

static void describe_graph(GString *text, const Position *start)
{
    g_autofree char *name = transcript_state(start);
    add_sentence(text, g_strdup_printf(_("The search starts at %s."), name));
    say(text, position_problem(start)->cost != NULL ? _("The number on an edge is its cost.")
                                                    : _("Each edge costs 1."));
}

static void describe_puzzle(GString *text, const Position *start)
{
    const Puzzle *puzzle = position_puzzle(start);
    const Problem *problem = position_problem(start);
    g_autofree char *state = transcript_state(start);

    add_sentence(text, position_describe_rules(start));
    if (puzzle->moves_a_token || problem_has(problem, TRAIT_PLAN))
        return;
    if (problem_has(problem, TRAIT_VALUES)) {
        add_sentence(
            text,
            g_strdup_printf(
                problem->game->points_in_a_win > 0
                    ? _("%s is MAX. An estimate is in points, and a win for MAX is worth more than any "
                        "estimate. Each side prefers a quicker win and a slower loss, so write a win 3 moves "
                        "from the start as “+1 in 3”. Name a node by the moves that lead to it.")
                    : _("%s is MAX. A win for MAX is worth +1, a draw 0 and a loss −1. Each side prefers a "
                        "quicker win and a slower loss, so write a win 3 moves from the start as “+1 in 3”. "
                        "Name a node by the moves that lead to it."),
                player_name(start, PLAYER_MAX)));
        return;
    }
    add_sentence(text, g_strdup_printf(_("The start is written “%s”."), state));
    say(text, _(puzzle->notation.legend));
}

static void add_rules(Sheet *sheet, const Position *start)
{
    const Puzzle *puzzle = position_puzzle(start);
    g_autoptr(GString) text = g_string_new(NULL);
    if (puzzle->lesson->state_exercise != NULL) {
        add_sentence(text, puzzle->lesson->state_exercise(start));
        sheet_add_small_text(sheet, text->str);
        return;
    }
    g_autofree char *terms = puzzle->describe_terms != NULL ? puzzle->describe_terms(start) : NULL;

    if (puzzle->moves_a_token && problem_has(position_problem(start), TRAIT_PATH))
        describe_graph(text, start);
    else
        describe_puzzle(text, start);
    sheet_add_small_text(sheet, text->str);
    sheet_add_small_text(sheet, terms);
}

gboolean statement_add_board(Sheet *sheet, const Position *start, const SearchMarks *marks,
                             GError **error)
{
    const Board *board = board_of(position_puzzle(start));
    /* A board that shows named nodes must have a label for each. */
    g_autoptr(GPtrArray) states =
        puzzle_has_edges(board->puzzle) ? homework_nearby_positions(start) : NULL;

    return sheet_add_board(sheet, board, start, marks, states != NULL ? states->len : 0) ||
           export_refuse(error, EXPORT_ERROR_LIMIT,
                         _("The picture would be too small to read on an A4 page. Choose a smaller "
                           "puzzle."));
}

/* Each search's rule */

static const char *describe_goal_step(const Task *task)
{
    const Query *query = &task->query;
    if (task_open_list(task) == OPEN_LIST_TWO_SIDES)
        return _("A meeting is a state that both sides have reached, and costs the sum of its two "
                 "g; of equal ones, keep the first. Stop once the least g of the two sides add up "
                 "to the best meeting’s cost or more, or a side has no node left. Mark a node of "
                 "the goal’s side with ←.");
    if (task_open_list(task) == OPEN_LIST_LAYERS)
        return _("After the last node of a layer is expanded, test the whole new layer. If it has "
                 "a goal, the search ends in that step.");
    if (task_tests_early(task))
        return task_open_list(task) == OPEN_LIST_STACK
                   ? _("On visiting a node, test all its children before you go down to the "
                       "first. If one is a goal, the search ends in that step.")
                   : _("Test each child as it enters the queue. If it is a goal, the search ends "
                       "in that step, and makes no more children.");
    return query->options.find == FIND_FIRST || !query->strategy->finds_all
               ? _("Reaching a goal is the last step.")
               : _("At a goal, note its path and go back, until every path is found.");
}

static const char *describe_other_paths(const Position *start, const Task *task)
{
    const Query *query = &task->query;
    if (query->options.find == FIND_FIRST || query->strategy->finds_all)
        return NULL;
    return query->strategy->weighs_costs && position_problem(start)->cost != NULL
               ? _("Then list every cheapest path; that takes no more steps.")
               : _("Then list every path with the fewest moves; that takes no more steps.");
}

/* Courses differ in this, and the search's own rule is too short to say it. */
static const char *describe_seen_states(const Task *task)
{
    const Query *query = &task->query;
    if (strategy_repeats(query->strategy, &query->options) != REPEATS_TABLE)
        return NULL;
    if (task_open_list(task) == OPEN_LIST_STACK)
        return _("A state counts as seen once it is visited.");
    return query->strategy->weighs_costs && task_open_list(task) != OPEN_LIST_BY_H
               ? _("A cheaper path replaces the node in the queue, and keeps its age.")
               : _("A state counts as seen once it enters the queue.");
}

static const char *describe_rounds(const Task *task)
{
    if (!task_has_rounds(task))
        return NULL;
    return task->query.strategy->informed
               ? _("The first bound is the start’s f.")
               : _("A node at the limit is visited, but its children are not.");
}

/* Whether a cost or an estimate near the start is one that the key would round. */
static gboolean has_fractions(const Position *start, const Heuristic *heuristic)
{
    const Problem *problem = position_problem(start);
    if (!position_puzzle(start)->is_on_grid)
        return FALSE;
    g_autoptr(GPtrArray) positions = homework_nearby_positions(start);
    g_autofree Move *moves = g_new(Move, problem->space.max_moves);

    for (guint i = 0; i < positions->len; i++) {
        const void *state = ((const Position *)positions->pdata[i])->state;
        if (heuristic != NULL && fmod(heuristic->estimate(problem->space.rules, state), 1) != 0)
            return TRUE;
        for (guint left = problem->space.moves(problem->space.rules, state, moves); left > 0;
             left--)
            if (fmod(problem_cost(problem, state, moves[left - 1]), 1) != 0)
                return TRUE;
    }
    return FALSE;
}

static void describe_path_search(GString *text, const Position *start, const Task *task)
{
    const Puzzle *puzzle = position_puzzle(start);
    const Heuristic *heuristic = comparison_heuristic(&task->query, position_problem(start));
    SearchOptions options = strategy_options(task->query.strategy, &task->query.options);

    if (puzzle->is_on_grid && (options.order == ORDER_NAME || options.ties == TIES_NAME))
        say(text, _("Names are ordered by x, and then by y."));
    if (task->query.strategy->pseudocode->jumps != NULL)
        say(text, task->query.strategy->pseudocode->jumps->rules(position_problem(start)));
    say(text, describe_seen_states(task));
    say(text, describe_rounds(task));
    if (task_open_list(task) == OPEN_LIST_TWO_SIDES && !position_problem(start)->space.reversible)
        say(text, puzzle->is_on_grid
                      ? _("On the goal’s side, a step is priced by the cell that it leaves.")
                      : _("The goal’s side follows arrows backwards."));
    say(text, describe_goal_step(task));
    say(text, describe_other_paths(start, task));
    if (heuristic != NULL && !puzzle_has_edges(puzzle))
        add_sentence(
            text, g_strdup_printf(_("h is “%s”: %s."), _(heuristic->name), _(heuristic->summary)));
    if (heuristic != NULL && heuristic->definition != NULL)
        say(text, _(heuristic->definition));
    if (task->query.strategy->weighs_costs && has_fractions(start, heuristic))
        say(text, _("Write numbers to two decimals, but compare them exactly."));
}

static void describe_game_search(GString *text, const Position *start, const Task *task)
{
    if (task_cuts(task))
        say(text, _("Where a cut leaves a value unknown, give its bound, as ≥ or ≤."));
    say(text, _("Of equally good moves, the first one tried is the best."));
    if (estimates_need_evaluation(start, task))
        add_sentence(text, g_strdup_printf(_("At depth %u, a node is a leaf and its value is the "
                                             "evaluation function’s."),
                                           task->query.options.depth));
    if (!homework_is_on_tree(start))
        say(text, _("Each step is a node, in the order in which the nodes get their values."));
}

static char *describe_rule(const Position *start, const Task *task)
{
    const Problem *problem = position_problem(start);
    GString *text = g_string_new(NULL);

    if (problem_has(problem, TRAIT_PLAN))
        say(text, _("Give the first choice and then, for each of its outcomes, the next choice or "
                    "the answer."));
    else
        add_sentence(text, query_describe_rule(start, &task->query));
    if (problem_has(problem, TRAIT_PATH))
        describe_path_search(text, start, task);
    if (problem_has(problem, TRAIT_VALUES))
        describe_game_search(text, start, task);
    if (problem_has(problem, TRAIT_PLACES_PIECES))
        say(text, task->query.options.find == FIND_FIRST
                      ? _("Each step places one piece. The search ends at the first solution.")
                      : _("Each step places one piece. The search goes on until every solution is "
                          "found."));
    if (task->steps != G_MAXUINT)
        add_sentence(text, g_strdup_printf(
                               task_has_rounds(task)
                                   ? _("If it has not ended by visit %u of all the rounds, stop "
                                       "there and write “not ended”.")
                                   : _("If it has not ended by step %u, stop there and write “not "
                                       "ended”."),
                               task->steps));
    return g_string_free(text, FALSE);
}

static char *describe_heading(const Position *start, const Task *task, guint number)
{
    const Heuristic *heuristic = comparison_heuristic(&task->query, position_problem(start));
    gboolean has_choice = heuristic != NULL && comparison_has_heuristics(position_problem(start));
    g_autofree char *method = report_method(&(SearchResult){
        .strategy = task->query.strategy, .heuristic = has_choice ? heuristic : NULL});
    return g_strdup_printf("%u. %s", number, method);
}

/* Labels and tables */

const char *statement_order_label(const Position *start, const Task *task)
{
    const Problem *problem = position_problem(start);
    if (problem_has(problem, TRAIT_VALUES))
        return _("Leaves read");
    if (problem_has(problem, TRAIT_PLACES_PIECES))
        return _("Order of placements");
    return task_has_rounds(task) ? _("Order of visits") : _("Order of expansion");
}

const char *statement_solution_label(const Position *start, const Task *task)
{
    gboolean is_one = task->query.options.find == FIND_FIRST;
    if (problem_has(position_problem(start), TRAIT_PATH))
        return is_one ? _("Path") : _("Paths");
    return is_one ? _("Solution") : _("All solutions");
}

typedef struct {
    const char *title;
    ColumnKind kind;
    double least_width;
} Column;

static const char *open_list_title(const Task *task)
{
    switch (task_open_list(task)) {
    case OPEN_LIST_STACK:
        return _("Stack, from its top");
    case OPEN_LIST_BY_G:
    case OPEN_LIST_TWO_SIDES:
        return _("Queue afterwards, from its front, with g");
    case OPEN_LIST_BY_H:
        return _("Queue afterwards, from its front, with h");
    case OPEN_LIST_BY_F:
        return options_h_weight(&task->query.options) == 1
                   ? _("Queue afterwards, from its front, with f = g + h")
                   : _("Queue afterwards, from its front, with f = g + W×h");
    default:
        return _("Queue afterwards, from its front");
    }
}

static guint list_columns(const Position *start, const Task *task, Column *columns)
{
    const Problem *problem = position_problem(start);
    gboolean has_names = position_puzzle(start)->moves_a_token;
    Column step = {C_("worksheet", "Step"), COLUMN_NUMBERS, 0}, *next = columns;

    if (problem_has(problem, TRAIT_VALUES)) {
        if (!homework_is_on_tree(start))
            *next++ = step;
        *next++ = (Column){_("Node"), has_names ? COLUMN_TEXT : COLUMN_WIDE, 80};
        *next++ = (Column){_("Value"), task_cuts(task) ? COLUMN_TEXT : COLUMN_WIDE, 90};
        if (task_cuts(task)) {
            *next++ = (Column){_("α and β on entry"), COLUMN_TEXT, 150};
            *next++ = (Column){_("Children cut off"), COLUMN_WIDE, 0};
        }
    } else if (problem_has(problem, TRAIT_PLACES_PIECES)) {
        *next++ = step;
        *next++ = (Column){_("Taken back first"), COLUMN_WIDE, 0};
        *next++ = (Column){_("Piece placed"), COLUMN_TEXT, 100};
        *next++ = (Column){_("State"), COLUMN_WIDE, 200};
    } else if (task_has_rounds(task)) {
        gboolean has_bound = task->query.strategy->informed;
        *next++ = (Column){has_bound ? _("Bound") : _("Depth limit"), COLUMN_NUMBERS, 0};
        *next++ = (Column){statement_order_label(start, task), COLUMN_WIDE, 0};
        if (has_bound)
            *next++ = (Column){_("Pruned, with f = g + h"), COLUMN_WIDE, 0};
    } else {
        *next++ = step;
        *next++ = (Column){_("Node"), COLUMN_TEXT, has_names ? 110 : 150};
        *next++ = (Column){open_list_title(task), COLUMN_WIDE, 0};
    }
    return (guint)(next - columns);
}

guint statement_table_columns(const Position *start, const Task *task)
{
    Column columns[MOST_COLUMNS];
    return list_columns(start, task, columns);
}

TablePicture *statement_table_new(const Position *start, const Task *task, double row_height)
{
    TablePicture *table =
        table_picture_new((TableStyle){SHEET_TEXT_SIZE - 1, row_height, .has_grid = TRUE});
    Column columns[MOST_COLUMNS];
    guint count = list_columns(start, task, columns);

    for (guint i = 0; i < count; i++)
        table_picture_add_column(table, columns[i].title, columns[i].kind, columns[i].least_width);
    return table;
}

/* The whole sheet */

static char *name_sheet(const Export *export)
{
    g_autofree char *number = export->source->is_shuffled
                                  ? g_strdup_printf(_("Sheet %u"), export->source->shuffle_seed)
                                  : NULL;
    return g_strjoin(" · ", _(export->view->name), number, NULL);
}

static const Task *task_at(const GArray *tasks, guint index)
{
    return &g_array_index(tasks, Task, index);
}

static void add_move_order(Sheet *sheet, const Position *start, const Task *task)
{
    g_autofree char *text = move_order_describe(start, &task->query.options);
    sheet_add_small_text(sheet, text);
}

static gboolean share_move_order(const GArray *tasks)
{
    for (guint i = 1; i < tasks->len; i++)
        if (task_at(tasks, i)->query.options.order != task_at(tasks, 0)->query.options.order)
            return FALSE;
    return TRUE;
}

/* Whether an earlier task has the same heuristic, or evaluates a game at the same depth. */
static gboolean repeats_estimates(const Position *start, const GArray *tasks, guint index)
{
    const Problem *problem = position_problem(start);
    const Query *query = &task_at(tasks, index)->query;
    for (guint i = 0; i < index; i++) {
        const Query *other = &task_at(tasks, i)->query;
        if (comparison_heuristic(other, problem) == comparison_heuristic(query, problem) &&
            (position_game(start) == NULL ||
             (other->options.limits_depth && other->options.depth == query->options.depth)))
            return TRUE;
    }
    return FALSE;
}

static gboolean add_estimates(Export *export, Sheet *sheet, const Position *start, const Task *task,
                              SearchMonitor *monitor, GError **error)
{
    const char *note = export->source->note;
    if (problem_has(position_problem(start), TRAIT_PATH) && task->query.strategy->informed) {
        g_autofree char *values = estimates_describe_heuristic(start, task);
        sheet_add_small_text(sheet, values);
    }
    if (!estimates_need_evaluation(start, task))
        return TRUE;

    g_autofree char *values = estimates_describe_evaluation(start, task, monitor);
    if (values == NULL && (note == NULL || *note == '\0'))
        return export_refuse(error, EXPORT_ERROR_UNFIT,
                             _("A sheet can list the evaluation function’s values for at most %d "
                               "leaves. Choose a smaller depth, or define the function in the "
                               "document’s note."),
                             MOST_LISTED_ESTIMATES);
    if (values == NULL)
        statement_add_remark(
            export,
            g_strdup(
                _("The sheet does not define the evaluation function, so give it in the note.")));
    sheet_add_small_text(sheet, values);
    return TRUE;
}

gboolean statement_prepare(Export *export, gboolean asks_for_name, TaskWriter write_task,
                           const ExportMonitor *monitor, GError **error)
{
    const ExportSource *source = export->source;
    g_autoptr(GArray) tasks = homework_tasks(source, error);
    if (tasks == NULL)
        return FALSE;
    g_autoptr(Position) start =
        position_arranged(source->start, monitor->cancellable, &export->remark);
    g_autofree char *name = name_sheet(export);
    g_autofree char *note = g_strchomp(g_strdup(source->note != NULL ? source->note : ""));
    Sheet *sheet = *(Sheet **)export->content = sheet_new(name, asks_for_name);

    sheet_add_title(sheet, _(position_puzzle(start)->title));
    sheet_add_text(sheet, *note != '\0' ? note : default_question(start));
    /* A game's tree is drawn for each task, to be written on. */
    if (!homework_is_on_tree(start) && !statement_add_board(sheet, start, NULL, error))
        return FALSE;
    add_rules(sheet, start);
    if (share_move_order(tasks))
        add_move_order(sheet, start, task_at(tasks, 0));

    for (guint i = 0; i < tasks->len; i++) {
        const Task *task = task_at(tasks, i);
        g_autofree char *heading = describe_heading(start, task, i + 1);
        g_autofree char *rule = describe_rule(start, task);
        sheet_add_heading(sheet, heading, i > 0);
        sheet_add_small_text(sheet, rule);
        if (!share_move_order(tasks))
            add_move_order(sheet, start, task);
        if (task_open_list(task) == OPEN_LIST_TWO_SIDES) {
            g_autofree char *order = move_order_describe_backward(start, &task->query.options);
            sheet_add_small_text(sheet, order);
        }
        if (!repeats_estimates(start, tasks, i) &&
            !add_estimates(export, sheet, start, task, monitor->monitor, error))
            return FALSE;
        if (!export_monitor_check(monitor, error) ||
            !write_task(export, sheet, start, task, monitor, error))
            return FALSE;
    }
    sheet_finish(sheet, export);
    return TRUE;
}
