#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS. */

#include "search/system/headroom.h"

#include "search/store/memory-budget.h"

#include <sys/mman.h>

#define HEADROOM (16 * MEBIBYTE)

/* Probing with malloc() would raise its mmap threshold, and make it keep large freed blocks. */
gboolean headroom_allows(gsize bytes)
{
    void *block = mmap(NULL, bytes + HEADROOM, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (block == MAP_FAILED)
        return FALSE;
    munmap(block, bytes + HEADROOM);
    return TRUE;
}

void *headroom_alloc0(gsize bytes)
{
    return headroom_allows(bytes) ? g_try_malloc0(bytes) : NULL;
}
