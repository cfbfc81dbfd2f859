#pragma once

#include "cli/output.h"
#include "cli/request.h"

/* Answers each line of the --batch file. `status` gets the highest that was seen. FALSE if the
 * file as a whole is of no use. */
gboolean batch_run(const Request *request, const Output *output, ExitStatus *status,
                   GError **error);
