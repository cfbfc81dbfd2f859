/* The key to a worksheet. */
#include "export/homework/statement.h"
#include "export/homework/worked-search.h"
#include "export/listing.h"
#include "export/paragraph.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/answer/guarantees.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "puzzle/wording/value-text.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>

#define ROW_HEIGHT 23
#define MOST_SOLUTIONS 20

/* Nodes in words */

static char *name_node(const WorkedNode *node)
{
    return g_strconcat(node->is_backward ? "←" : "", node->name, NULL);
}

/* The node with the priority that the strategy gives it, as "B (7 = 3 + 4)". */
static char *describe_node(const WorkedSearch *search, const WorkedNode *node)
{
    const Query *query = &search->task.query;
    g_autofree char *name = name_node(node);
    g_autofree char *g = report_cost_in(search->recording->start, node->g);
    g_autofree char *h = report_cost_in(search->recording->start, node->h);
    g_autofree char *f = report_cost_in(search->recording->start, node->f);
    g_autofree char *weight = report_cost(options_h_weight(&query->options));

    if (task_open_list(&search->task) == OPEN_LIST_BY_H)
        return g_strdup_printf("%s (%s)", name, h);
    if (!query->strategy->informed)
        return query->strategy->weighs_costs ? g_strdup_printf("%s (%s)", name, g)
                                             : g_steal_pointer(&name);
    return options_h_weight(&query->options) == 1
               ? g_strdup_printf("%s (%s = %s + %s)", name, f, g, h)
               : g_strdup_printf("%s (%s = %s + %s×%s)", name, f, g, weight, h);
}

/* Takes the item. */
static void append_item(GString *text, const WorkedSearch *search, char *item)
{
    g_autofree char *taken = item;
    if (text->len > 0)
        g_string_append_printf(text, "%s" ITEM_BREAK, listing_separator(search->recording->start));
    g_string_append(text, taken);
}

static void append_nodes(GString *text, const WorkedSearch *search, const GArray *nodes)
{
    for (guint i = 0; i < nodes->len; i++)
        append_item(text, search, describe_node(search, &g_array_index(nodes, WorkedNode, i)));
}

static char *list_nodes(const WorkedSearch *search, const GArray *nodes)
{
    GString *text = g_string_new(NULL);
    append_nodes(text, search, nodes);
    return g_string_free(text, FALSE);
}

/* Tables */

/* Takes the text. */
static void add_cell(TablePicture *table, char *text)
{
    g_autofree char *taken = text;
    table_picture_add_cell(table, (TableCell){.text = taken});
}

/* The queue or the stack, and under it any goal or meeting that the step came upon. */
static char *describe_outcome(const WorkedSearch *search, const WorkedStep *step)
{
    GString *text = g_string_new(step->open->len == 0 ? _("The queue is empty.") : NULL);

    append_nodes(text, search, step->open);
    if (step->found != NULL) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text,
                               task_open_list(&search->task) == OPEN_LIST_LAYERS
                                   ? _("The new layer has the goal %s, so the search ends.")
                                   : _("The child %s is a goal, so the search ends."),
                               step->found);
    }
    if (step->meeting != NULL) {
        g_autofree char *cost = report_cost_in(search->recording->start, step->meeting_cost);
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("The best meeting is now at %s, and costs %s."),
                               step->meeting, cost);
    }
    return g_string_free(text, FALSE);
}

static void add_expansions(TablePicture *table, const WorkedSearch *search)
{
    for (guint i = 0; i < search->steps->len; i++) {
        const WorkedStep *step = worked_step(search, i);
        add_cell(table, report_count(i + 1));
        add_cell(table, describe_node(search, &step->node));
        if (step->is_goal)
            table_picture_add_cell(table, (TableCell){_("This is a goal."), .is_bold = TRUE});
        else
            add_cell(table, describe_outcome(search, step));
    }
}

static void add_rounds(TablePicture *table, const WorkedSearch *search)
{
    for (guint next = 0; next < search->steps->len;) {
        const WorkedStep *first = worked_step(search, next);
        g_autoptr(GString) visited = g_string_new(NULL);
        g_autoptr(GString) pruned = g_string_new(NULL);

        for (; next < search->steps->len && worked_step(search, next)->round == first->round;
             next++) {
            append_item(visited, search, name_node(&worked_step(search, next)->node));
            append_nodes(pruned, search, worked_step(search, next)->dropped);
        }
        add_cell(table, report_cost_in(search->recording->start, first->limit));
        table_picture_add_cell(table, (TableCell){.text = visited->str});
        if (search->task.query.strategy->informed)
            table_picture_add_cell(table, (TableCell){.text = pruned->str});
    }
}

static void add_placements(TablePicture *table, const WorkedSearch *search)
{
    for (guint i = 0; i < search->steps->len; i++) {
        const WorkedStep *step = worked_step(search, i);
        add_cell(table, report_count(i + 1));
        add_cell(table, list_nodes(search, step->dropped));
        add_cell(table, name_node(&step->node));
        table_picture_add_cell(table, (TableCell){step->state, .is_bold = step->is_goal});
    }
}

/* "F2 (7 ≥ β = 4)", or NULL if the node cuts nothing. */
static char *describe_cut(const WorkedSearch *search, const WorkedStep *step)
{
    if (step->dropped->len == 0)
        return NULL;
    g_autofree char *children = list_nodes(search, step->dropped);
    g_autofree char *reason = cut_text(position_game(search->recording->start), &step->left);
    return g_strdup_printf("%s" ITEM_BREAK "(%s)", children, reason);
}

static void add_values(TablePicture *table, const WorkedSearch *search)
{
    const Position *start = search->recording->start;
    const Game *game = position_game(start);

    for (guint i = 0; i < search->steps->len; i++) {
        const WorkedStep *step = worked_step(search, i);
        /* The picture has the leaves' values. */
        if (homework_is_on_tree(start) && step->is_goal && search->steps->len > 1)
            continue;
        if (!homework_is_on_tree(start))
            add_cell(table, report_count(i + 1));
        add_cell(table, name_node(&step->node));
        add_cell(table, bound_text(game, step->bound));
        if (task_cuts(&search->task)) {
            add_cell(table, window_text(game, &step->entered));
            add_cell(table, describe_cut(search, step));
        }
    }
}

static void add_table(Sheet *sheet, const WorkedSearch *search)
{
    const Recording *recording = search->recording;
    if (search->steps->len == 0)
        return;
    TablePicture *table = statement_table_new(recording->start, &search->task, ROW_HEIGHT);

    if (recording_has(recording, TRAIT_VALUES))
        add_values(table, search);
    else if (recording_has(recording, TRAIT_PLACES_PIECES))
        add_placements(table, search);
    else if (task_has_rounds(&search->task))
        add_rounds(table, search);
    else
        add_expansions(table, search);
    sheet_add_table(sheet, table);
}

/* Answers */

/* Takes the text. */
static void add_field(Sheet *sheet, const char *label, char *text)
{
    g_autofree char *taken = text;
    sheet_add_field(sheet, label, *taken != '\0' ? taken : _("(none)"));
}

static char *list_order(const WorkedSearch *search)
{
    const Recording *recording = search->recording;
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < search->steps->len; i++) {
        const WorkedStep *step = worked_step(search, i);
        g_autofree char *name = name_node(&step->node);
        if (step->is_goal && recording_has(recording, TRAIT_PATH))
            append_item(text, search, g_strdup_printf(_("%s (the goal)"), name));
        else if (step->is_goal || !recording_has(recording, TRAIT_VALUES))
            append_item(text, search, g_steal_pointer(&name));
    }
    if (!search->is_whole)
        append_item(text, search, g_strdup("…"));
    return g_string_free(text, FALSE);
}

static char *list_cuts(const WorkedSearch *search)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < search->steps->len; i++) {
        g_autofree char *cut = describe_cut(search, worked_step(search, i));
        if (cut == NULL)
            continue;
        g_string_append(text, text->len > 0 ? "\n" : "");
        g_string_append_printf(text, _("Below %s: %s"), worked_step(search, i)->node.name,
                               g_strdelimit(cut, ITEM_BREAK, ' '));
    }
    return g_string_free(text, FALSE);
}

static char *describe_solution(const Answer *answer, const char *space)
{
    return problem_has(answer_problem(answer), TRAIT_PATH)
               ? listing_path(answer_position(answer, 0), answer->result.moves, space)
               : transcript_state(answer_position(answer, answer_length(answer)));
}

static char *list_solutions(const Answer *answer)
{
    GString *text = g_string_new(NULL);
    g_autofree char *headline = report_headline(answer);

    for (guint i = 0; i < MIN(answer_choices(answer), MOST_SOLUTIONS); i++) {
        g_autoptr(Answer) chosen = answer_choose(answer, i);
        g_autofree char *solution = describe_solution(chosen, " ");
        g_string_append_printf(text, "%s\n", solution);
    }
    if (answer->result.count > MOST_SOLUTIONS) {
        g_string_append_printf(text, _("… (only the first %d are listed)"), MOST_SOLUTIONS);
        g_string_append_c(text, '\n');
    }
    return g_string_free(g_string_append(text, headline), FALSE);
}

static char *describe_cost(const Answer *answer, SearchMonitor *monitor)
{
    Cost least = answer->result.optimal
                     ? answer_cost(answer)
                     : worked_search_least_cost(answer_position(answer, 0), monitor);
    g_autofree char *cost = report_path_cost(answer_position(answer, 0), answer_cost(answer));
    if (isnan(least))
        return g_strdup_printf(_("%s, which may not be the cheapest"), cost);

    g_autofree char *least_cost = report_path_cost(answer_position(answer, 0), least);
    if (!cost_less(least, answer_cost(answer)))
        return g_strdup_printf(_("%s, which is the cheapest"), cost);
    return g_strdup_printf(_("%s, which is not the cheapest: that costs %s. %s"), cost, least_cost,
                           guarantees_of(&answer->query, answer_problem(answer)).optimal.reason);
}

static void add_game_result(Sheet *sheet, const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    add_field(sheet, _("Value"), value_text(position_game(start), answer->result.evaluation.value));
    if (answer_length(answer) == 0)
        return;
    add_field(sheet, _("Best move"), answer_describe_move(answer, 0));
    add_field(sheet, _("Best line"), listing_path(start, answer->result.moves, ITEM_BREAK));
}

static void add_result(Sheet *sheet, const WorkedSearch *search, const Answer *answer,
                       SearchMonitor *monitor)
{
    const Problem *problem = answer_problem(answer);
    const char *label = statement_solution_label(search->recording->start, &search->task);

    if (!answer_is_solved(answer)) {
        add_field(sheet, _("Result"), report_headline(answer));
    } else if (problem_has(problem, TRAIT_VALUES)) {
        add_game_result(sheet, answer);
    } else if (problem_has(problem, TRAIT_PLAN)) {
        add_field(sheet, _("Worst case"), report_headline(answer));
        add_field(sheet, _("Plan"), g_strchomp(answer_wording(answer)->solution(answer)));
        sheet_add_small_text(sheet, _("Other plans may be just as good."));
    } else if (search->task.query.options.find != FIND_FIRST) {
        add_field(sheet, label, list_solutions(answer));
    } else {
        add_field(sheet, label, describe_solution(answer, ITEM_BREAK));
        if (problem_has(problem, TRAIT_PATH))
            add_field(sheet, _("Cost"), describe_cost(answer, monitor));
    }
}

static gboolean add_marked_tree(Sheet *sheet, const Position *start, const WorkedSearch *search,
                                GError **error)
{
    const Trace *trace = search->recording->trace;
    g_autoptr(SearchMarks) marks =
        search_marks_of_recording(search->recording, trace_length(trace), 0);
    return statement_add_board(sheet, start, marks, error);
}

static gboolean write_task(G_GNUC_UNUSED Export *export, Sheet *sheet, const Position *start,
                           const Task *task, const ExportMonitor *monitor, GError **error)
{
    g_autoptr(WorkedSearch) search = worked_search_new(start, task, monitor->monitor);
    gboolean is_plan = problem_has(position_problem(start), TRAIT_PLAN);

    if (homework_is_on_tree(start) && !add_marked_tree(sheet, start, search, error))
        return FALSE;
    /* Without cuts, a table would only repeat the values on the tree. */
    if (!homework_is_on_tree(start) || task_cuts(task))
        add_table(sheet, search);
    if (!is_plan && !task_has_rounds(task))
        add_field(sheet, statement_order_label(start, task), list_order(search));
    if (task_cuts(task))
        add_field(sheet, _("Cuts"), list_cuts(search));
    if (task->steps != G_MAXUINT && !worked_search_ends_in_time(search))
        add_field(sheet, _("Not ended"),
                  g_strdup_printf(_("The worksheet stops at step %u. Run further, the search gives "
                                    "the result below."),
                                  task->steps));
    g_autoptr(Answer) answer = worked_search_answer(search, monitor->monitor);
    add_result(sheet, search, answer, monitor->monitor);
    return TRUE;
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    return statement_prepare(export, FALSE, write_task, monitor, error);
}

const ExportView export_answers = {
    .id = "answers",
    .name = N_("Answer Key"),
    .formats = 1 << FORMAT_PDF,
    .is_homework = TRUE,
    .prepare = prepare,
    .draw = sheet_draw_page,
    .content_size = sizeof(Sheet *),
    .clear_content = sheet_clear_content,
};
