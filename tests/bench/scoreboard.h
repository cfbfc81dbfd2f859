/* Prints each figure beside its target. */
#pragma once

#include <glib.h>

double milliseconds_since(gint64 start);

/* Sorts the values. */
double median(double *values, guint count);

void score_at_most(const char *what, double value, double target, const char *unit);
void score_at_least(const char *what, double value, double target, const char *unit);

/* The exit status: 1 if any target was missed. */
int scoreboard_status(void);
