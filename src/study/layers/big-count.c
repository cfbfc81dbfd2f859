#include "study/layers/big-count.h"

#include "puzzle/wording/report.h"

#include <math.h>

double big_count_log10(BigCount count)
{
    return log10((double)count.bits) + count.shift * log10(2);
}

char *big_count_format(BigCount count)
{
    return big_count_is_exact(count) ? report_count(count.bits)
                                     : report_magnitude(big_count_log10(count));
}
