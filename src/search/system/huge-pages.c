#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise() and mremap(). */

#include "search/system/huge-pages.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE ((gsize)2 << 20)
/* Faulting in this much, a small page at a time, takes about as long as one huge page. */
#define SMALLEST_MAPPED ((gsize)128 << 10)

/* Freed blocks of one huge page. Page faults would take a sixth of the time of a short search, and
 * such searches often follow one another. */
static void *_Atomic spare_pages[6];

void advise_huge_pages(void *memory, gsize bytes)
{
    gsize skipped = -(guintptr)memory % HUGE_PAGE;
    if (bytes >= skipped + HUGE_PAGE)
        madvise((char *)memory + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
}

/* A smaller block comes from malloc(). */
static gboolean is_mapped(gsize bytes)
{
    return bytes >= SMALLEST_MAPPED;
}

/* Linux aligns a mapping to a huge page if its length is a whole number of them. */
static gsize mapped_length(gsize bytes)
{
    return (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

/* Returns a used block, or NULL if none fits. */
static void *take_spare(gsize bytes)
{
    void *block = NULL;
    for (guint i = 0; bytes <= HUGE_PAGE && block == NULL && i < G_N_ELEMENTS(spare_pages); i++)
        block = atomic_exchange(&spare_pages[i], NULL);
    return block;
}

static gboolean keep_spare(void *block, gsize bytes)
{
    for (guint i = 0; bytes <= HUGE_PAGE && i < G_N_ELEMENTS(spare_pages); i++)
        if (atomic_compare_exchange_strong(&spare_pages[i], &(void *){NULL}, block))
            return TRUE;
    return FALSE;
}

static void *map_block(gsize bytes)
{
    void *block = mmap(NULL, mapped_length(bytes), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return NULL;
    madvise(block, mapped_length(bytes), MADV_HUGEPAGE);
    return block;
}

void *block_new_zeroed(gsize bytes)
{
    if (!is_mapped(bytes))
        return g_try_malloc0(bytes);
    void *spare = take_spare(bytes);
    return spare != NULL ? memset(spare, 0, bytes) : map_block(bytes);
}

void *block_grow(void *block, gsize bytes, gsize new_bytes)
{
    if (!is_mapped(new_bytes))
        return g_try_realloc(block, new_bytes);
    if (is_mapped(bytes)) {
        if (mapped_length(new_bytes) == mapped_length(bytes))
            return block;
        void *moved = mremap(block, mapped_length(bytes), mapped_length(new_bytes), MREMAP_MAYMOVE);
        return moved != MAP_FAILED ? moved : NULL;
    }
    void *copy = take_spare(new_bytes);
    if (copy == NULL)
        copy = map_block(new_bytes);
    if (copy != NULL && block != NULL) {
        memcpy(copy, block, bytes);
        g_free(block);
    }
    return copy;
}

void block_free(void *block, gsize bytes)
{
    if (!is_mapped(bytes))
        g_free(block);
    else if (!keep_spare(block, bytes))
        munmap(block, mapped_length(bytes));
}
