/* The command `export`. */
#pragma once

#include "cli/request.h"

/* Refuses an --output that is also an input, which the export would destroy. */
gboolean export_check_output(const Arguments *arguments, GError **error);

/* Whether its flags are in order, which for another command means that there are none. */
gboolean export_check_flags(const Request *request, GError **error);

/* FALSE on bad input. Any other failure is told here, and sets the status. */
gboolean export_run(const Request *request, const Position *start, const Query *query,
                    const Output *output, ExitStatus *status, GError **error);
