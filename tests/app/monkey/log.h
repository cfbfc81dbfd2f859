/* The log has a line for each action. Its last lines are printed if the test aborts or hangs. */
#pragma once

#include <glib.h>

void log_print_on_failure(guint seed);

void log_begin_line(guint number);
void log_append(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *log_current_line(void);
