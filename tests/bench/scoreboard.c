#include "bench/scoreboard.h"

#include <stdio.h>
#include <stdlib.h>

static gboolean missed;

double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, guint count)
{
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}

static void score(const char *what, double value, const char *relation, double target,
                  const char *unit, gboolean met)
{
    printf("%-46s %7.1f %-4s target %s %-4g %s\n", what, value, unit, relation, target,
           met ? "met" : "MISSED");
    fflush(stdout);
    missed |= !met;
}

void score_at_most(const char *what, double value, double target, const char *unit)
{
    score(what, value, "<=", target, unit, value <= target);
}

void score_at_least(const char *what, double value, double target, const char *unit)
{
    score(what, value, ">=", target, unit, value >= target);
}

int scoreboard_status(void)
{
    return missed;
}
