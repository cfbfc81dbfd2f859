#include "study/layers/big-count.h"

#include "puzzle/wording/report.h"

#include <math.h>

double tally_log10(Tally tally)
{
    return log10((double)tally.bits) + tally.shift * log10(2);
}

char *tally_format(Tally tally)
{
    return tally_is_exact(tally) ? report_count(tally.bits) : report_magnitude(tally_log10(tally));
}
