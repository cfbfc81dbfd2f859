#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise(). */

#include "search/system/huge-pages.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize)2 << 20)

void advise_huge_pages(void *memory, gsize bytes)
{
    gsize skipped = -(guintptr)memory % HUGE_PAGE;
    if (bytes >= skipped + HUGE_PAGE)
        madvise((char *)memory + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
}
