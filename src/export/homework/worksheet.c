/* An exercise to print. The number of its blanks depends only on what the sheet shows. */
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
        return LONG_STATES_HEIGHT;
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

static void add_solution_blanks(Sheet *sheet, const Position *start, const Task *task)
{
    gboolean is_one = task->query.options.find == FIND_FIRST;
    gboolean is_short = position_puzzle(start)->moves_a_token ||
                        problem_has(position_problem(start), TRAIT_PLACES_PIECES);

    add_table(sheet, start, task);
    if (!task_has_rounds(task))
        sheet_add_blank(sheet, statement_order_label(start, task), is_short ? 1 : 2);
    sheet_add_blank(sheet, statement_solution_label(start, task), is_one ? 1 : 4);
    if (is_one && problem_has(position_problem(start), TRAIT_PATH))
        sheet_add_blank(sheet, _("Cost"), 1);
}

static gboolean add_game_blanks(Sheet *sheet, const Position *start, const Task *task,
                                GError **error)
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
    sheet_add_blank(sheet, _("Value"), 1);
    sheet_add_blank(sheet, _("Best move"), 1);
    return TRUE;
}

/* The remark is for the teacher, and is not printed. */
static void remark_on_length(Export *export, const Position *start, const Task *task,
                             SearchMonitor *monitor)
{
    if (export->remark != NULL || task->steps == G_MAXUINT)
        return;
    g_autoptr(WorkedSearch) search = worked_search_new(start, task, monitor);
    if (!worked_search_ends_in_time(search))
        export->remark = g_strdup_printf(
            _("“%s” goes on past step %u, where the sheet stops. A node limit of up to %d sets the "
              "number of steps."),
            _(task->query.strategy->name), task->steps, MOST_ASKED_STEPS);
}

static void remark_on_estimates(Export *export, const Position *start, const Task *task)
{
    if (export->remark == NULL && task->query.options.limits_depth &&
        position_game(start) != NULL && position_game(start)->evaluate != NULL)
        export->remark = g_strdup(
            _("The sheet does not define the evaluation function, so give it in the note."));
}

static gboolean write_task(Export *export, Sheet *sheet, const Position *start, const Task *task,
                           const ExportMonitor *monitor, GError **error)
{
    const Problem *problem = position_problem(start);

    remark_on_estimates(export, start, task);
    remark_on_length(export, start, task, monitor->monitor);
    if (problem_has(problem, TRAIT_VALUES))
        return add_game_blanks(sheet, start, task, error);
    if (problem_has(problem, TRAIT_PLAN)) {
        sheet_add_blank(sheet, _("Worst case"), 1);
        sheet_add_blank(sheet, _("Plan"), PLAN_LINES);
    } else {
        add_solution_blanks(sheet, start, task);
    }
    return TRUE;
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    return statement_prepare(export, write_task, monitor, error);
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
