#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise() and mremap(). */

#include "search/system/huge-pages.h"

#include "search/system/headroom.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE ((gsize)2 << 20)

#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT(bugprone-reserved-identifier): GCC 12 lacks it. */
#endif

/* AddressSanitizer guards only the blocks that come from malloc(). */
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define SMALLEST_MAPPED HUGE_PAGE
#else
#define SMALLEST_MAPPED ((gsize)32 << 10)
#endif

/* A block that is mapped, but smaller than a huge page, is called medium. It has a huge page's room
 * to grow in, of which only the small pages that it touches take memory. A few freed ones are kept,
 * as page faults would take a sixth of a short search, and such searches often follow one another.
 */
static void *_Atomic spare_blocks[6];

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

static gboolean is_medium(gsize bytes)
{
    return is_mapped(bytes) && bytes < HUGE_PAGE;
}

/* Returns a used block, or NULL if there is none for this size. */
static void *take_spare(gsize bytes)
{
    void *block = NULL;
    for (guint i = 0; is_medium(bytes) && block == NULL && i < G_N_ELEMENTS(spare_blocks); i++)
        block = atomic_exchange(&spare_blocks[i], NULL);
    return block;
}

static gboolean keep_spare(void *block, gsize bytes)
{
    for (guint i = 0; is_medium(bytes) && i < G_N_ELEMENTS(spare_blocks); i++)
        if (atomic_compare_exchange_strong(&spare_blocks[i], &(void *){NULL}, block))
            return TRUE;
    return FALSE;
}

static gboolean may_take(gsize bytes)
{
    return bytes < HEADROOM_STEP || headroom_allows(bytes);
}

static void *map_block(gsize bytes)
{
    if (!may_take(mapped_length(bytes)))
        return NULL;
    void *block = mmap(NULL, mapped_length(bytes), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return NULL;
    madvise(block, mapped_length(bytes), is_medium(bytes) ? MADV_NOHUGEPAGE : MADV_HUGEPAGE);
    return block;
}

void *block_new_zeroed(gsize bytes)
{
    if (!is_mapped(bytes))
        return may_take(bytes) ? g_try_malloc0(bytes) : NULL;
    void *spare = take_spare(bytes);
    return spare != NULL ? memset(spare, 0, bytes) : map_block(bytes);
}

void *block_grow(void *block, gsize bytes, gsize new_bytes)
{
    if (!is_mapped(new_bytes))
        return may_take(new_bytes - bytes) ? g_try_realloc(block, new_bytes) : NULL;
    if (is_medium(bytes) && is_medium(new_bytes))
        return block;
    if (bytes >= HUGE_PAGE) {
        if (!may_take(mapped_length(new_bytes) - mapped_length(bytes)))
            return NULL;
        void *moved = mremap(block, mapped_length(bytes), mapped_length(new_bytes), MREMAP_MAYMOVE);
        return moved != MAP_FAILED ? moved : NULL;
    }
    void *copy = take_spare(new_bytes);
    if (copy == NULL)
        copy = map_block(new_bytes);
    if (copy != NULL && block != NULL) {
        memcpy(copy, block, bytes);
        block_free(block, bytes);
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
