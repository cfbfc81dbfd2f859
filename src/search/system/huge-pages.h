#pragma once

#include <glib.h>

/* Asks for huge pages under a large table that is read at random. Call it before the memory is
 * first touched. It is only advice. */
void advise_huge_pages(void *memory, gsize bytes);

/* A block is memory that lies in huge pages once it is large, which also makes it much quicker to
 * fill and to free. Its owner must remember its size. These return NULL if the system has too
 * little memory or headroom_allows() refuses, and an old block then stays as it was. */
void *block_new_zeroed(gsize bytes);
void *block_grow(void *block, gsize bytes, gsize new_bytes);

/* The process keeps up to six freed blocks of less than 2 MiB, to use them again on any thread. */
void block_free(void *block, gsize bytes);
