#pragma once

#include <glib.h>

/* Asks for huge pages under a large table that is read at random. Call it before the memory is
 * first touched. It is only advice. */
void advise_huge_pages(void *memory, gsize bytes);
