/* An exercise to print. The number of its rows does not depend on how a search goes. */
#include "export/homework/statement.h"
#include "export/homework/worked-search.h"

#include <glib/gi18n.h>

#define LEAST_ROW_HEIGHT 25
#define TALL_ROW_HEIGHT 32
/* Rows are tall only if they then fit a page with the rule and the blanks. */
#define TABLE_HEIGHT 700
#define LONG_STATES_HEIGHT 46
#define ROUND_HEIGHT 38
#define ROUNDS 8
#define PLAN_LINES 14

static double row_height(const Position *start, const Task *task)
{
    if (task_has_rounds(task))
        return ROUND_HEIGHT;
    if (homework_has_long_states(start))
        return homework_is_small(start) ? TALL_ROW_HEIGHT : LONG_STATES_HEIGHT;
    /* Each node in the queue of A* has three numbers. */
    guint most = task_open_list(task) == OPEN_LIST_BY_F ? TALL_ROW_HEIGHT : LEAST_ROW_HEIGHT;
    guint fitting = TABLE_HEIGHT / task->steps;
    return CLAMP(fitting, LEAST_ROW_HEIGHT, most);
}

static void add_table(Sheet *sheet, const Position *start, const Task *task)
{
    gboolean has_rounds = task_has_rounds(task);
    TablePicture *table = statement_table_new(start, task, row_height(start, task));
    guint columns = statement_table_columns(start, task);

    for (guint row = 1; row <= (has_rounds ? ROUNDS : task->steps); row++) {
        g_autofree char *number = has_rounds ? NULL : g_strdup_printf("%u", row);
        for (guint column = 0; column < columns; column++)
            table_picture_add_cell(table, (TableCell){.text = column == 0 ? number : NULL});
    }
    sheet_add_table(sheet, table);
}

static gboolean ends_in_time(const Position *start, const Task *task, SearchMonitor *monitor)
{
    if (task->steps == G_MAXUINT)
        return TRUE;
    g_autoptr(WorkedSearch) search = worked_search_new(start, task, monitor);
    return worked_search_ends_in_time(search);
}

/* In a graph or a small space, it is part of the exercise to find out whether the search ends. */
static gboolean asks_for_result(const Position *start, const Task *task, SearchMonitor *monitor)
{
    return puzzle_has_edges(position_puzzle(start)) || homework_is_small(start) ||
           ends_in_time(start, task, monitor);
}

static void add_solution_blanks(Sheet *sheet, const Position *start, const Task *task,
                                gboolean has_result)
{
    gboolean is_one = task->query.options.find == FIND_FIRST;
    gboolean is_short = puzzle_has_edges(position_puzzle(start)) ||
                        problem_has(position_problem(start), TRAIT_PLACES_PIECES);

    add_table(sheet, start, task);
    if (!task_has_rounds(task))
        sheet_add_blank(sheet, statement_order_label(start, task), is_short ? 1 : 2);
    if (!has_result)
        return;
    sheet_add_blank(sheet, statement_solution_label(start, task), is_one ? 1 : 4);
    if (is_one && problem_has(position_problem(start), TRAIT_PATH))
        sheet_add_blank(sheet, _("Cost"), 1);
}

static gboolean add_game_blanks(Sheet *sheet, const Position *start, const Task *task,
                                gboolean has_result, GError **error)
{
    if (homework_is_on_tree(start)) {
        sheet_add_small_text(
            sheet, task_cuts(task)
                       ? _("Write each node’s value or bound on the tree, and strike out each "
                           "branch that is cut.")
                       : _("Write each node’s value on the tree."));
        if (!statement_add_board(sheet, start, NULL, error))
            return FALSE;
    } else {
        add_table(sheet, start, task);
    }
    if (task_cuts(task)) {
        sheet_add_blank(sheet, statement_order_label(start, task), 1);
        sheet_add_blank(sheet, _("Cuts"), 2);
    }
    if (has_result) {
        sheet_add_blank(sheet, _("Value"), 1);
        sheet_add_blank(sheet, _("Best move"), 1);
    }
    return TRUE;
}

/* The remark is for the teacher, and is not printed. */
static void remark_on_lengths(Export *export, SearchMonitor *monitor)
{
    g_autoptr(GArray) tasks = homework_tasks(export->source, NULL);
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < tasks->len; i++) {
        const Task *task = &g_array_index(tasks, Task, i);
        if (ends_in_time(export->source->start, task, monitor))
            continue;
        g_string_append(names, names->len > 0 ? ", " : "");
        g_string_append_printf(names, _("%s goes on past step %u"), _(task->query.strategy->name),
                               task->steps);
    }
    if (names->len > 0)
        statement_add_remark(
            export,
            g_strdup_printf(_("The sheet stops early: %s. A node limit of up to %d sets the "
                              "number of steps."),
                            names->str, MOST_ASKED_STEPS));
}

static gboolean write_task(G_GNUC_UNUSED Export *export, Sheet *sheet, const Position *start,
                           const Task *task, const ExportMonitor *monitor, GError **error)
{
    const Problem *problem = position_problem(start);
    gboolean has_result = asks_for_result(start, task, monitor->monitor);

    if (problem_has(problem, TRAIT_VALUES))
        return add_game_blanks(sheet, start, task, has_result, error);
    if (problem_has(problem, TRAIT_PLAN)) {
        sheet_add_blank(sheet, _("Worst case"), 1);
        sheet_add_blank(sheet, _("Plan"), PLAN_LINES);
    } else {
        add_solution_blanks(sheet, start, task, has_result);
    }
    return TRUE;
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    if (!statement_prepare(export, TRUE, write_task, monitor, error))
        return FALSE;
    remark_on_lengths(export, monitor->monitor);
    return TRUE;
}

const ExportView export_worksheet = {
    .id = "worksheet",
    .name = N_("Worksheet"),
    .formats = 1 << FORMAT_PDF,
    .is_homework = TRUE,
    .prepare = prepare,
    .draw = sheet_draw_page,
    .content_size = sizeof(Sheet *),
    .clear_content = sheet_clear_content,
};
