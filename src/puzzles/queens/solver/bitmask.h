/* What backtracking on bits shares with the count by halves. */
#pragma once

#include <glib.h>

/* The columns of a row where a queen may stand in a solution that extends `state`. */
guint64 queens_open_columns(guint size, const guint8 *state, guint row);
