/* A count that cannot overflow. It is exact up to 64 bits, and then keeps its top 64 bits. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 bits;
    guint32 shift; /* The count is bits × 2^shift. Unless this is 0, the top bit is set. */
} BigCount;

static inline gboolean big_count_is_exact(BigCount count)
{
    return count.shift == 0;
}

static inline BigCount big_count_add(BigCount a, BigCount b)
{
    guint32 shift = MAX(a.shift, b.shift);
    guint64 first = a.bits >> MIN(shift - a.shift, 63), second = b.bits >> MIN(shift - b.shift, 63);
    guint64 sum = first + second;
    guint32 carry = sum < first;
    return (BigCount){sum >> carry | (guint64)carry << 63, shift + carry};
}

/* Returns -INFINITY for a count of 0. */
double big_count_log10(BigCount count);

/* "181,440", or "3.65×10¹⁹" if it is not exact. */
char *big_count_format(BigCount count);
