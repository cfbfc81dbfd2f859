/* `train`: a game learns the weights of its evaluation function, and they are written to a file. */
#pragma once

#include "cli/request.h"

/* Returns FALSE on bad input, or if the file cannot be written. */
gboolean train_run(const Request *request, const Output *output, ExitStatus *status,
                   GError **error);
