/* What a worksheet and its key both print: the problem, and each search's rule and table. Nothing
 * here runs a task's search, so it cannot give an answer away. */
#pragma once

#include "export/homework/homework.h"
#include "export/homework/sheet.h"

/* Adds what a view has for one task, after the task's heading and rule. */
typedef gboolean (*TaskWriter)(Export *export, Sheet *sheet, const Position *start,
                               const Task *task, const ExportMonitor *monitor, GError **error);

/* Fills in the export with a Sheet. */
gboolean statement_prepare(Export *export, gboolean asks_for_name, TaskWriter write_task,
                           const ExportMonitor *monitor, GError **error);

/* Adds a picture as sheet_add_board() does, or refuses one that is too large. */
gboolean statement_add_board(Sheet *sheet, const Position *start, const SearchMarks *marks,
                             GError **error);

/* Adds a sentence to the export's remark, and takes it. */
void statement_add_remark(Export *export, char *sentence);

/* The task's table, with its columns and no rows. */
TablePicture *statement_table_new(const Position *start, const Task *task, double row_height);
guint statement_table_columns(const Position *start, const Task *task);

/* The label of the order of expansion, or of the placements or the leaves that stand for it. */
const char *statement_order_label(const Position *start, const Task *task);
/* The label of the path or the solution. */
const char *statement_solution_label(const Position *start, const Task *task);

static inline gboolean task_has_rounds(const Task *task)
{
    return task->query.strategy->pseudocode->has_rounds;
}

/* Whether it cuts branches off a game's tree. */
static inline gboolean task_cuts(const Task *task)
{
    return task->query.strategy == &strategy_alphabeta;
}
