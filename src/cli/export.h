/* The command `export`. */
#pragma once

#include "cli/request.h"

/* Refuses an --output that is also an input, which the export would destroy. */
gboolean export_check_output(const Arguments *arguments, GError **error);

/* Checks the export flags. Any other command must have none of them. */
gboolean export_check_flags(const Request *request, GError **error);

/* Returns FALSE on bad input. It prints any other failure itself, and sets the status. */
gboolean export_run(const Request *request, const Position *start, const Query *query,
                    const Output *output, ExitStatus *status, GError **error);
