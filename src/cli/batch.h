#pragma once

#include "cli/output.h"
#include "cli/request.h"

/* Answers each line of the --batch file. `status` gets the highest exit status of any line. Returns
 * FALSE if the file cannot be read or holds no positions. */
gboolean batch_run(const Request *request, const Output *output, ExitStatus *status,
                   GError **error);
