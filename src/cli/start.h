/* The position that a request searches from. */
#pragma once

#include "cli/request.h"

/* Takes the document's position, or else `text`, or else the default, and applies --shuffle. It
 * prints the reader's warnings. Returns NULL on bad input. */
Position *start_choose(const Request *request, const char *text, GError **error);
