/* The command `export`. */
#pragma once

#include "cli/request.h"

/* Refuses an --output that is also an input, which the export would destroy. */
gboolean export_check_output(const Arguments *arguments, GError **error);

/* Checks the export flags. Any other command must have none of them. */
gboolean export_check_flags(const Request *request, GError **error);

/* Whether the view is a worksheet or its key, for which --strategy may name several. */
gboolean export_is_homework(const Request *request);

/* Returns an array of Query, one for each strategy that such a sheet asks for. */
GArray *export_homework_queries(const Request *request, const Position *start, const Query *query,
                                GError **error);

/* Returns FALSE on bad input. It prints any other failure itself, and sets the status. */
gboolean export_run(const Request *request, const Position *start, const Query *query,
                    const Output *output, ExitStatus *status, GError **error);

/* Refuses a list in --strategy unless the command or the view takes one. */
gboolean export_check_strategy_list(const Request *request, GError **error);

/* The searches of a comparison: those that --strategy lists, or else every one that fits. */
GArray *export_compared_queries(const Request *request, const Position *start, const Query *query,
                                GError **error);
