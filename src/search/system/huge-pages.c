#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise() and mremap(). */

#include "search/system/huge-pages.h"

#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE ((gsize)2 << 20)

void advise_huge_pages(void *memory, gsize bytes)
{
    gsize skipped = -(guintptr)memory % HUGE_PAGE;
    if (bytes >= skipped + HUGE_PAGE)
        madvise((char *)memory + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
}

/* A smaller block comes from malloc(). */
static gboolean is_mapped(gsize bytes)
{
    return bytes >= HUGE_PAGE;
}

/* Linux aligns a mapping to a huge page if its length is a whole number of them. */
static gsize mapped_length(gsize bytes)
{
    return (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

void *block_new_zeroed(gsize bytes)
{
    if (!is_mapped(bytes))
        return g_try_malloc0(bytes);
    void *block = mmap(NULL, mapped_length(bytes), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return NULL;
    madvise(block, mapped_length(bytes), MADV_HUGEPAGE);
    return block;
}

void *block_grow(void *block, gsize bytes, gsize new_bytes)
{
    if (!is_mapped(new_bytes))
        return g_try_realloc(block, new_bytes);
    if (is_mapped(bytes)) {
        void *moved = mremap(block, mapped_length(bytes), mapped_length(new_bytes), MREMAP_MAYMOVE);
        return moved != MAP_FAILED ? moved : NULL;
    }
    void *copy = block_new_zeroed(new_bytes);
    if (copy != NULL && block != NULL) {
        memcpy(copy, block, bytes);
        g_free(block);
    }
    return copy;
}

void block_free(void *block, gsize bytes)
{
    if (is_mapped(bytes))
        munmap(block, mapped_length(bytes));
    else
        g_free(block);
}
